//! Options, as structs that darling reads.
//!
//! darling gives all of a struct or nothing. One wrong option must lose none of the others, so after a refusal the
//! options are offered again one at a time.

mod syntax;
mod values;

use std::ops::Deref;

use darling::FromMeta;
use darling::ast::NestedMeta;
use proc_macro2::TokenStream;
use syn::{Attribute, Meta, Path};

pub(crate) use self::syntax::{name_value, until_comma};
pub(crate) use self::values::{DefaultValue, Flag, Format, Hook, List, Value, refusal};
use super::{Errors, closest, did_you_mean};

/// What someone who knows ODS may write, and the option that does it here.
const ODS_NAMES: [(&str, &str); 9] = [
    ("assemblyFormat", "format"),
    ("assembly_format", "format"),
    ("hasVerifier", "verify"),
    ("genVerifyDecl", "verify"),
    ("hasRegionVerifier", "verify_regions"),
    ("hasFolder", "fold"),
    ("hasCanonicalizer", "canonicalize"),
    ("mnemonic", "name"),
    ("name", "mnemonic"),
];

/// A struct of options. [`with_keys`] implements it.
pub(crate) trait Keys: FromMeta + Default {
    const FIELDS: &'static [&'static str];

    /// The names of the options. The field for a keyword, such as `crate`, ends in `_`.
    fn keys() -> impl Iterator<Item = &'static str> + Clone {
        Self::FIELDS.iter().map(|field| field.trim_end_matches('_'))
    }
}

/// Notes the names of a struct's fields, which darling keeps to itself, for messages.
macro_rules! with_keys {
    (@note $(#[$outer:meta])* $vis:vis struct $name:ident { $($(#[$inner:meta])* $field_vis:vis $field:ident: $ty:ty),* $(,)? }) => {
        impl $crate::shared::options::Keys for $name {
            const FIELDS: &'static [&'static str] = &[$(stringify!($field)),*];
        }
    };
    ($($item:tt)*) => {
        $($item)*
        $crate::shared::options::with_keys!(@note $($item)*);
    };
}
pub(crate) use with_keys;

/// The options that could be read. It derefs to them.
pub(crate) struct Options<T> {
    given: T,
    accepted: Vec<NestedMeta>,
    /// The options that were refused, by the names that were probably meant.
    refused: Vec<String>,
    /// Some tokens were no option at all, so any that seems missing may only be mistyped.
    is_garbled: bool,
}

/// Why darling did not take an option.
pub(crate) enum Refusal {
    Unknown,
    Repeated,
    Value(syn::Error),
}

impl<T: Keys> Options<T> {
    /// Reads the options of a macro.
    pub(crate) fn read(tokens: TokenStream, errors: &mut Errors) -> Self {
        let (items, is_garbled) = syntax::split(tokens, errors);
        let options = Self::from_items(items, |_, path, refusal| {
            let key = darling::util::path_to_string(path);
            match refusal {
                Refusal::Unknown => {
                    errors.on(path, format!("unknown option `{key}`; {}", Self::advice(&key)))
                }
                Refusal::Repeated => {
                    errors.on(path, format!("the option `{key}` is given twice; remove one"))
                }
                Refusal::Value(error) => errors.push(error),
            }
        });
        Self { is_garbled, ..options }
    }

    /// Reads the attributes of a field or a variant. Each must be one of the keys.
    pub(crate) fn of_attributes(attributes: &[Attribute], errors: &mut Errors) -> Self {
        let items = attributes.iter().map(|attribute| attribute.meta.clone()).collect();
        Self::from_items(items, |index, path, refusal| {
            let message = match refusal {
                Refusal::Value(error) => error.to_string(),
                _ => format!(
                    "`#[{}]` is given twice\nhelp: remove this one",
                    darling::util::path_to_string(path)
                ),
            };
            errors.on(&attributes[index], message);
        })
    }

    /// Reads `items`, and calls `report` with the position and the key of each that is refused.
    pub(crate) fn from_items(items: Vec<Meta>, mut report: impl FnMut(usize, &Path, Refusal)) -> Self {
        let items: Vec<_> = items.into_iter().map(NestedMeta::Meta).collect();
        let with = |given, accepted| Self { given, accepted, refused: Vec::new(), is_garbled: false };
        if let Ok(given) = T::from_list(&items) {
            return with(given, items);
        }
        let mut options = with(T::default(), Vec::new());
        for (index, item) in items.iter().enumerate() {
            options.accepted.push(item.clone());
            if let Ok(given) = T::from_list(&options.accepted) {
                options.given = given;
                continue;
            }
            options.accepted.pop();
            let Some(path) = key_of(item) else { continue };
            let refusal = match T::from_list(std::slice::from_ref(item)) {
                Ok(_) => Refusal::Repeated,
                Err(error) if T::keys().any(|key| path.is_ident(key)) => Refusal::Value(error.into()),
                Err(_) => Refusal::Unknown,
            };
            options
                .refused
                .extend(closest(Self::translated(&darling::util::path_to_string(path)), T::keys()));
            report(index, path, refusal);
        }
        options
    }

    /// The key of the option, if it was read.
    pub(crate) fn key(&self, key: &str) -> Option<&Path> {
        self.accepted.iter().filter_map(key_of).find(|path| path.is_ident(key))
    }

    /// Whether the option is surely not given, not even mistyped.
    pub(crate) fn lacks(&self, key: &str) -> bool {
        !self.is_garbled && self.key(key).is_none() && !self.refused.iter().any(|refused| refused == key)
    }

    pub(crate) fn into_inner(self) -> T {
        self.given
    }

    /// Our name for an option that ODS calls `key`.
    fn translated(key: &str) -> &str {
        let is_ours = |name: &str| T::keys().any(|known| known == name);
        ODS_NAMES.iter().find(|(theirs, ours)| *theirs == key && is_ours(ours)).map_or(key, |(_, ours)| ours)
    }

    fn advice(unknown: &str) -> String {
        let is_op = T::keys().any(|key| key == "traits");
        match Self::translated(unknown) {
            "summary" | "description" => "write a doc comment instead".to_owned(),
            "dialect" if is_op => "remove it: an op is in the dialect whose `dialect!` lists it".to_owned(),
            _ if is_op && crate::op::is_relation(unknown) => {
                format!("a relation is an attribute, so write `#[{unknown}]` below `#[op(..)]`")
            }
            meant
                if is_op && meant.starts_with(char::is_uppercase) && closest(meant, T::keys()).is_none() =>
            {
                format!("list it in `traits({meant})`, or in `interfaces({meant})` if it is an interface")
            }
            meant => did_you_mean(meant, T::keys()),
        }
    }
}

impl<T> Deref for Options<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.given
    }
}

fn key_of(item: &NestedMeta) -> Option<&Path> {
    match item {
        NestedMeta::Meta(meta) => Some(meta.path()),
        _ => None,
    }
}
