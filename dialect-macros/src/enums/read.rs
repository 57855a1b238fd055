//! Reads the options of an enum.

use darling::FromMeta;
use proc_macro2::{Ident, TokenStream};
use syn::{ItemEnum, LitStr, Path, Type};

use super::{Enum, Flags, Storage, cases};
use crate::format::FormatText;
use crate::shared::options::{Flag, Format, Options, Value, with_keys};
use crate::shared::{Errors, did_you_mean, names, runtime_path};

with_keys!(
    #[derive(Default, FromMeta)]
    struct EnumOptions {
        /// The name of the dialect that lists the attribute.
        dialect: Option<Value<LitStr>>,
        /// The name after `#dialect.`.
        mnemonic: Option<Value<LitStr>>,
        /// The syntax after the mnemonic, in which `$value` is the case.
        format: Option<Format>,
        /// The enum is stored as an integer attribute of this type, and is no dialect attribute.
        int: Option<Value<Type>>,
        /// How MLIR spells the cases.
        rename_all: Option<Value<LitStr>>,
        /// The name that ODS gives the enum.
        class: Option<Value<LitStr>>,
        /// The name that ODS gives its attribute.
        attr_class: Option<Value<LitStr>>,
        /// The name that ODS gives a dialect attribute's value as an integer attribute.
        int_class: Option<Value<LitStr>>,
        /// The type of that integer.
        int_type: Option<Value<Type>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        crate_: Option<Value<Path>>,
        /// What stands between the flags of a bit enum.
        separator: Option<Value<LitStr>>,
        /// A bit enum prints its groups in place of their flags.
        groups_first: Flag,
        /// A bit enum is written in quotes.
        quoted: Flag,
    }
);

const BIT_OPTIONS: [&str; 3] = ["separator", "groups_first", "quoted"];
const WIDTHS: [(&str, u32); 4] = [("i8", 8), ("i16", 16), ("i32", 32), ("i64", 64)];

pub(super) fn read(options: TokenStream, item: ItemEnum, is_bit_enum: bool, errors: &mut Errors) -> Enum {
    let options = Options::<EnumOptions>::read(options, errors);
    if !item.generics.params.is_empty() {
        errors.on(&item.generics, "an enum attribute cannot be generic; remove the parameters");
    }
    let rename = cases::rename_rule(options.rename_all.as_deref(), errors);
    Enum {
        runtime: runtime_path(options.crate_.as_deref()),
        storage: storage(&options, &item.ident, errors),
        checked_format: dialect_model::Checked::default(),
        flags: flags(&options, is_bit_enum, errors),
        class: options.class.as_deref().cloned(),
        attr_class: options.attr_class.as_deref().cloned(),
        int_class: options.int_class.as_deref().cloned(),
        int_width: int_type(&options, errors),
        cases: cases::read(item.variants.into_iter().collect(), rename, is_bit_enum, errors),
        attributes: item.attrs,
        visibility: item.vis,
        ident: item.ident,
    }
}

fn storage(options: &Options<EnumOptions>, ident: &Ident, errors: &mut Errors) -> Storage {
    if let Some(int) = &options.int {
        if let Some(extra) =
            ["dialect", "mnemonic", "format"].iter().find_map(|key| options.key(key)?.get_ident())
        {
            let problem =
                format!("`{extra}` is for a dialect attribute, but `int` stores an integer attribute");
            errors.on(extra, format!("{problem}; keep either `int`, or `dialect` and `mnemonic`"));
            return Storage::Unknown;
        }
        return width(int, errors).map_or(Storage::Unknown, Storage::Int);
    }
    let suggested = heck::AsSnakeCase(ident.to_string());
    let missing = match (options.lacks("dialect"), options.lacks("mnemonic")) {
        (true, true) => {
            format!("`dialect = \"..\", mnemonic = \"{suggested}\"`, or `int = i32` to store an integer")
        }
        (true, false) => "`dialect = \"..\"`, the name of the dialect that lists it".to_owned(),
        (false, true) => format!("`mnemonic = \"{suggested}\"`, the name after `#dialect.`"),
        (false, false) => String::new(),
    };
    if !missing.is_empty() && options.lacks("int") {
        errors.on(ident, format!("`{ident}` has no name in MLIR text; add the option {missing}"));
    }
    let dialect = options.dialect.as_deref().cloned().filter(|name| names::check_dialect(name, errors));
    let mnemonic = options.mnemonic.as_deref().cloned().filter(|name| names::check_mnemonic(name, errors));
    let format = Format::text(options.format.as_ref(), errors);
    let format = format.unwrap_or_else(|| FormatText::new("$value", ident.span()));
    match dialect.zip(mnemonic) {
        Some((dialect, mnemonic)) => Storage::Dialect { dialect, mnemonic, format },
        None => Storage::Unknown,
    }
}

fn int_type(options: &Options<EnumOptions>, errors: &mut Errors) -> Option<u32> {
    if let Some((key, _)) = options.key("int_type").zip(options.key("int")) {
        errors.on(key, "`int` gives the integer's type already; remove `int_type`");
    }
    width(options.int_type.as_deref()?, errors)
}

fn width(given: &Type, errors: &mut Errors) -> Option<u32> {
    let name = quote::ToTokens::to_token_stream(given).to_string();
    let width = WIDTHS.iter().find(|(known, _)| *known == name).map(|(_, width)| *width);
    if width.is_none() {
        let hint = did_you_mean(&name, WIDTHS.map(|(known, _)| known));
        errors.on(given, format!("an enum cannot be stored as `{name}`; {hint}"));
    }
    width
}

fn flags(options: &Options<EnumOptions>, is_bit_enum: bool, errors: &mut Errors) -> Option<Flags> {
    if !is_bit_enum {
        if let Some(key) = BIT_OPTIONS.iter().find_map(|key| options.key(key)?.get_ident()) {
            errors.on(key, format!("`{key}` is for sets of flags; remove it, or use `#[bit_enum_attr]`"));
        }
        return None;
    }
    let separator = options.separator.as_deref().filter(|given| is_separator(given, errors));
    Some(Flags {
        separator: separator.map_or_else(|| "|".to_owned(), LitStr::value),
        groups_first: options.groups_first.0,
        quoted: options.quoted.0,
    })
}

fn is_separator(given: &LitStr, errors: &mut Errors) -> bool {
    let valid = matches!(given.value().trim_matches(' '), "|" | ",");
    if !valid {
        let found = given.value();
        errors.on(
            given,
            format!("expected the separator \"|\" or \",\", with any spaces around it, found {found:?}"),
        );
    }
    valid
}
