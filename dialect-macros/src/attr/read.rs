//! Reads an attribute, a type or a parameter struct.

use dialect_model::Waiver;
use heck::ToSnakeCase;
use proc_macro2::{Span, TokenStream};
use syn::{DeriveInput, ExprPath, LitStr, Meta, Path};

use super::options::{Alias, AttrOptions, ParamOptions};
use crate::fields::{Item, Owner, Syntax, read_waivers};
use crate::format::{FormatText, Spans};
use crate::shared::options::{Format, Hook, List, Options};
use crate::shared::{Errors, names, runtime_path};

/// A definition. After a mistake it holds what could be made out.
pub(super) struct Definition {
    pub(super) owner: Owner,
    pub(super) item: Item,
    pub(super) runtime: TokenStream,
    pub(super) dialect: String,
    pub(super) mnemonic: String,
    pub(super) verifiers: Vec<ExprPath>,
    pub(super) alias: Option<Alias>,
    pub(super) interfaces: Vec<Path>,
    pub(super) waivers: Vec<Waiver>,
    pub(super) format: Option<FormatText>,
    /// The format, once it has passed its checks.
    pub(super) syntax: Option<Syntax>,
}

/// Reads `#[attr]` or `#[ty]`. `None` if the item is no struct.
pub(super) fn attr(
    owner: Owner,
    options: TokenStream,
    item: TokenStream,
    errors: &mut Errors,
) -> Option<Definition> {
    let (macro_name, suffix) = if owner == Owner::Type { ("ty", "Type") } else { ("attr", "Attr") };
    let options = Options::<AttrOptions>::read(options, errors);
    let item = Item::read(item, macro_name, owner, errors)?;
    if options.lacks("dialect") {
        let help = format!("write `#[{macro_name}(dialect = \"..\")]`");
        errors.on(&item.ident, format!("`{}` needs the name of its dialect\nhelp: {help}", item.name()));
    }
    let dialect = options.dialect.as_deref().filter(|name| names::check_dialect(name, errors));
    let mnemonic = options.mnemonic.as_deref().filter(|name| names::check_mnemonic(name, errors));
    let own_mnemonic = item.stem(suffix).to_snake_case();
    if options.lacks("mnemonic") && !names::is_keyword(&own_mnemonic) {
        let help = "give it another with `mnemonic = \"..\"`";
        errors.on(
            &item.ident,
            format!("`{own_mnemonic}` is no identifier in MLIR, so it cannot be a mnemonic\nhelp: {help}"),
        );
    }
    Some(Definition {
        owner,
        runtime: runtime_path(options.crate_.as_deref()),
        dialect: dialect.map(LitStr::value).unwrap_or_default(),
        mnemonic: mnemonic.map_or(own_mnemonic, LitStr::value),
        verifiers: functions(&options.verify),
        alias: options.alias.clone(),
        interfaces: List::joined(&options.interfaces),
        waivers: read_waivers(&options, options.allow.as_ref(), errors),
        format: match options.lacks("format") {
            true => empty_format(&item, errors),
            false => Format::text(options.format.as_ref(), errors),
        },
        syntax: None,
        item,
    })
}

/// Reads a struct that derives `Param`.
pub(super) fn param(input: &DeriveInput, errors: &mut Errors) -> Definition {
    let mut tokens = TokenStream::new();
    for attribute in input.attrs.iter().filter(|attribute| attribute.path().is_ident("param")) {
        match &attribute.meta {
            Meta::List(list) if tokens.is_empty() => tokens = list.tokens.clone(),
            _ => {
                errors.on(attribute, "expected one list of options\nhelp: write `#[param(format = \"..\")]`")
            }
        }
    }
    let options = Options::<ParamOptions>::read(tokens, errors);
    let item = Item::of(input, "derive(Param)", Owner::Param, errors);
    let format = if options.lacks("format") {
        let fields: Vec<_> = item.fields.iter().map(|field| format!("${}", field.name())).collect();
        Some(FormatText::new(fields.join(" `,` "), input.ident.span()))
    } else {
        Format::text(options.format.as_ref(), errors)
    };
    Definition {
        owner: Owner::Param,
        runtime: runtime_path(options.crate_.as_deref()),
        dialect: String::new(),
        mnemonic: String::new(),
        verifiers: functions(&options.verify),
        alias: None,
        interfaces: Vec::new(),
        waivers: read_waivers(&options, options.allow.as_ref(), errors),
        format,
        syntax: None,
        item,
    }
}

fn functions(hooks: &[Hook]) -> Vec<ExprPath> {
    hooks.iter().map(|hook| hook.0.clone()).collect()
}

/// The format of a definition that gives none, if it has nothing to write.
fn empty_format(item: &Item, errors: &mut Errors) -> Option<FormatText> {
    let Some(field) = item.fields.iter().find(|field| !field.self_type) else {
        return Some(FormatText::new("", item.ident.span()));
    };
    let help = "add `format = \"< params >\"`, or `format = \"< struct(params) >\"` for `key = value` pairs";
    errors.on(&field.ident, format!("nothing says how `{}` is written\nhelp: {help}", field.name()));
    None
}

impl Definition {
    /// Calls `with` on the tokens that errors about `format` are placed at.
    pub(super) fn with_spans<T>(&self, format: &FormatText, with: impl FnOnce(&Spans<'_>) -> T) -> T {
        let fields: Vec<Span> = self.item.fields.iter().map(|field| field.ident.span()).collect();
        with(&Spans { format, fields: &fields, clauses: &[] })
    }

    /// The functions that its options name.
    pub(super) fn functions(&self) -> impl Iterator<Item = &ExprPath> {
        let computed = self.alias.iter().filter_map(|alias| match alias {
            Alias::Computed(path) => Some(path),
            Alias::Fixed(_) => None,
        });
        self.verifiers.iter().chain(computed)
    }

    /// Whether its dialect is known, so that `dialect!` can check its place.
    pub(super) fn is_named(&self) -> bool {
        !self.dialect.is_empty()
    }
}
