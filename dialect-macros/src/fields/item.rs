//! Reads the struct under a macro.

use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::{Attribute, Data, DeriveInput, ExprPath, Fields, LitStr, Visibility};

use super::{Field, Owner, paths};
use crate::enums::rename_rule;
use crate::shared::{Errors, did_you_mean};

/// Tables count fields in 16 bits, and a builder has a type parameter for each.
pub(crate) const MOST_FIELDS: usize = 1024;

/// A struct, with its valid fields.
pub(crate) struct Item {
    pub(crate) attributes: Vec<Attribute>,
    pub(crate) vis: Visibility,
    pub(crate) ident: Ident,
    pub(crate) fields: Vec<Field>,
    /// No field had to be dropped, so a format can be checked against them.
    pub(crate) is_whole: bool,
}

impl Item {
    /// Reads the struct that becomes a view. `None` if not even its name is known.
    pub(crate) fn read(
        tokens: TokenStream,
        macro_name: &str,
        owner: Owner,
        errors: &mut Errors,
    ) -> Option<Self> {
        let input = syn::parse2::<DeriveInput>(tokens).map_err(|error| {
            errors.at(
                error.span(),
                format!("`#[{macro_name}]` expects a struct\nhelp: write `struct Name {{ .. }}`"),
            );
        });
        let mut input = input.ok()?;
        if let Some(parameter) = input.generics.params.first() {
            let help = match parameter {
                syn::GenericParam::Lifetime(_) => "leave the lifetime out: the macro adds it",
                _ => "remove the parameters, and define several such structs with `family!`",
            };
            errors.on(
                &input.generics,
                format!("a struct under `#[{macro_name}]` cannot be generic\nhelp: {help}"),
            );
        } else if let Some(bounds) = &input.generics.where_clause {
            errors.on(
                bounds.where_token,
                "the struct has no parameters to bound\nhelp: remove the `where` clause",
            );
        }
        input.attrs.retain(|attribute| {
            let is_derive = attribute.path().is_ident("derive");
            if is_derive {
                let help = "remove it: the view is `Copy`, `Eq`, `Hash` and `Debug` already";
                errors.on(
                    attribute,
                    format!("a struct under `#[{macro_name}]` takes no derives\nhelp: {help}"),
                );
            }
            !is_derive
        });
        let mut item = Self::of(&input, macro_name, owner, errors);
        if input.generics.params.len() > input.generics.lifetimes().count() {
            item.fields.iter_mut().for_each(|field| (field.shape.constraint, field.default) = (None, None));
            item.is_whole = false;
        }
        Some(item)
    }

    /// Reads the fields of `input`.
    pub(crate) fn of(input: &DeriveInput, macro_name: &str, owner: Owner, errors: &mut Errors) -> Self {
        let mut item = Self {
            attributes: input.attrs.clone(),
            vis: input.vis.clone(),
            ident: input.ident.clone(),
            fields: Vec::new(),
            is_whole: false,
        };
        match &input.data {
            Data::Struct(data) => item.read_fields(&data.fields, owner, errors),
            _ => {
                let help = "write `struct Name { .. }`, or put `#[enum_attr]` on an enum";
                errors.on(&input.ident, format!("`#[{macro_name}]` expects a struct\nhelp: {help}"));
            }
        }
        item
    }

    /// Applies the option `rename_all` to the fields.
    pub(crate) fn rename_all(&mut self, given: Option<&LitStr>, errors: &mut Errors) {
        let Some(given) = given else { return };
        let rename = rename_rule(Some(given), errors);
        self.fields.iter_mut().for_each(|field| field.respelled = Some(rename(&field.name())));
    }

    /// The struct's name, without `r#`.
    pub(crate) fn name(&self) -> String {
        self.ident.unraw().to_string()
    }

    /// The struct's name less `suffix`, unless that is all of it.
    pub(crate) fn stem(&self, suffix: &str) -> String {
        let name = self.name();
        name.strip_suffix(suffix).filter(|stem| !stem.is_empty()).unwrap_or(&name).to_owned()
    }

    /// Reports each field whose accessor would have the name of another function, and leaves it without one.
    pub(crate) fn hide_clashes<'a>(
        &mut self,
        generated: &[&str],
        hooks: impl IntoIterator<Item = &'a ExprPath>,
        has_setter: fn(&Field) -> bool,
        errors: &mut Errors,
    ) {
        let generated =
            generated.iter().map(|name| ((*name).to_owned(), "a function that the macro defines"));
        let hooks = hooks.into_iter().filter_map(paths::own_function).map(|name| (name, "a hook"));
        let setters = self.fields.iter().filter(|field| has_setter(field));
        let setters = setters.map(|field| (field.setter().to_string(), "another field's setter"));
        let taken: Vec<_> = generated.chain(hooks).chain(setters).collect();
        for field in &mut self.fields {
            let name = field.name();
            if let Some((_, owner)) = taken.iter().find(|(taken, _)| *taken == name) {
                let help = format!("rename the field, and keep its name in MLIR with `#[name = \"{name}\"]`");
                errors.on(&field.ident, format!("`{name}` is the name of {owner}\nhelp: {help}"));
                field.has_accessor = false;
            }
        }
    }

    fn read_fields(&mut self, fields: &Fields, owner: Owner, errors: &mut Errors) {
        if matches!(fields, Fields::Unnamed(_)) {
            return errors.on(fields, "fields need names\nhelp: write `{ name: Type, .. }`");
        }
        if fields.len() > MOST_FIELDS {
            let message = format!(
                "expected at most {MOST_FIELDS} fields, found {}\nhelp: group them in a `Vec`",
                fields.len()
            );
            return errors.on(&self.ident, message);
        }
        self.is_whole = true;
        for input in fields {
            let Some(ident) = input.ident.clone() else { continue };
            let field = Field::read(ident, input, &self.ident, owner, errors);
            if self.fields.iter().any(|earlier| earlier.name() == field.name()) {
                errors.on(
                    &field.ident,
                    format!("there is a field `{}` already\nhelp: rename one of them", field.name()),
                );
                self.is_whole = false;
            } else {
                self.fields.push(field);
            }
        }
        self.check_mixed(errors);
    }

    /// Reports and drops each `#[mixed(..)]` that names no attribute, or whose accessor's name is taken.
    fn check_mixed(&mut self, errors: &mut Errors) {
        let names: Vec<_> = self.fields.iter().map(Field::name).collect();
        let attributes = self.fields.iter().filter(|field| field.is_attribute());
        let attributes: Vec<_> = attributes.map(Field::name).collect();
        for field in &mut self.fields {
            let Some(numbers) = field.mixed.take() else { continue };
            let (name, accessor) = (numbers.unraw().to_string(), format!("mixed_{}", field.name()));
            if !attributes.contains(&name) {
                let help = match attributes.is_empty() {
                    true => format!("add the field `{name}: DenseArray<i64>`"),
                    false => did_you_mean(&name, &attributes),
                };
                errors
                    .on(numbers, format!("there is no attribute `{name}` to hold the numbers\nhelp: {help}"));
            } else if names.contains(&accessor) {
                errors.on(
                    numbers,
                    format!("`{accessor}` is the name of a field already\nhelp: rename that field"),
                );
            } else {
                field.mixed = Some(numbers);
            }
        }
    }
}
