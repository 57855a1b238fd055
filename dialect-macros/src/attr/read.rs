//! Reads an attribute, a type or a parameter struct, and checks it.

use dialect_model::table::Arity;
use dialect_model::{Checked, Kind};
use heck::ToSnakeCase;
use proc_macro2::{Span, TokenStream};
use syn::spanned::Spanned;
use syn::{Expr, ExprPath, LitStr, Path};

use crate::fields::{Field, Item, Owner, read_format, read_waivers};
use crate::format::{self, FormatText, Spans};
use crate::op::refuse_relations;
use crate::shared::attributes::{string_literal, ungrouped};
use crate::shared::options::Options;
use crate::shared::{Errors, names};

const OPTIONS: [&str; 8] =
    ["dialect", "mnemonic", "format", "verify", "alias", "interfaces", "allow", "crate"];

/// How an attribute or type is named at the top of a file.
pub(super) enum Alias {
    Fixed(LitStr),
    Computed(ExprPath),
}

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
    pub(super) format: Option<(FormatText, Checked)>,
}

impl Definition {
    /// Reads `#[attr]` or `#[ty]`. `None` if the item is no struct.
    pub(super) fn read(
        owner: Owner,
        options: TokenStream,
        item: TokenStream,
        errors: &mut Errors,
    ) -> Option<Self> {
        let macro_name = if owner == Owner::Type { "ty" } else { "attr" };
        let options = Options::read_repeating(options, &OPTIONS, &["verify", "interfaces"], errors);
        let mut item = Item::read(item, macro_name, owner, errors)?;
        refuse_relations(&mut item.attributes, errors);
        let mut definition = Self::new(owner, item, &options, errors);
        definition.read_names(&options, macro_name, errors);
        definition.alias = read_alias(&options, errors);
        definition.interfaces = options.list("interfaces", "DeviceMapping", errors);
        let computed = definition.alias.iter().filter_map(|alias| match alias {
            Alias::Computed(path) => Some(path),
            Alias::Fixed(_) => None,
        });
        let hooks = definition.verifiers.iter().chain(computed);
        definition.item.hide_clashes(&["new"], hooks, |field| field.mutable, errors);

        let written = definition.item.fields.iter().find(|field| !field.self_type);
        let text = if !options.lacks("format") {
            read_format(&options, errors)
        } else if let Some(field) = written {
            let help =
                "add `format = \"< params >\"`, or `format = \"< struct(params) >\"` for `key = value` pairs";
            errors.on(&field.ident, format!("nothing says how `{}` is written\nhelp: {help}", field.name()));
            None
        } else {
            Some(FormatText::new("", definition.item.ident.span()))
        };
        definition.check_format(text, &options, errors);
        Some(definition)
    }

    /// What the three macros read alike.
    pub(super) fn new(owner: Owner, item: Item, options: &Options, errors: &mut Errors) -> Self {
        at_most_one(&item, "self_type", |field| field.self_type, errors);
        at_most_one(&item, "mutable", |field| field.mutable, errors);
        mutable_is_plain(&item, errors);
        keys_differ(&item, errors);
        Self {
            owner,
            runtime: options.runtime(errors),
            dialect: String::new(),
            mnemonic: String::new(),
            verifiers: options.hooks("verify", errors),
            alias: None,
            interfaces: Vec::new(),
            format: None,
            item,
        }
    }

    /// Calls `with` on the tokens that errors about `format` are placed at.
    pub(super) fn with_spans<T>(&self, format: &FormatText, with: impl FnOnce(&Spans<'_>) -> T) -> T {
        let fields: Vec<Span> = self.item.fields.iter().map(|field| field.ident.span()).collect();
        with(&Spans { format, fields: &fields, clauses: &[] })
    }

    pub(super) fn check_format(&mut self, text: Option<FormatText>, options: &Options, errors: &mut Errors) {
        let model = dialect_model::Definition {
            kind: if self.owner == Owner::Param { Kind::Param } else { Kind::AttrOrType },
            fields: self.item.fields.iter().map(Field::to_model).collect(),
            waivers: read_waivers(options, errors),
            ..Default::default()
        };
        let Some(text) = text.filter(|_| self.item.is_whole) else { return };
        let checked = errors.take(self.with_spans(&text, |spans| format::check(&model, spans)));
        self.format = checked.map(|checked| (text, checked));
    }

    /// Whether its dialect is known, so that `dialect!` can check its place.
    pub(super) fn is_named(&self) -> bool {
        !self.dialect.is_empty()
    }

    fn read_names(&mut self, options: &Options, macro_name: &str, errors: &mut Errors) {
        if options.lacks("dialect") {
            let help = format!("write `#[{macro_name}(dialect = \"..\")]`");
            errors.on(
                &self.item.ident,
                format!("`{}` needs the name of its dialect\nhelp: {help}", self.item.name()),
            );
        }
        let dialect = options.string("dialect", "gpu", errors);
        self.dialect = dialect
            .filter(|name| names::check_dialect(name, errors))
            .map(|name| name.value())
            .unwrap_or_default();
        let mnemonic = options.string("mnemonic", "async.token", errors);
        let mnemonic = mnemonic.filter(|name| names::check_mnemonic(name, errors)).map(|name| name.value());
        self.mnemonic = mnemonic.unwrap_or_else(|| {
            let suffix = if self.owner == Owner::Type { "Type" } else { "Attr" };
            self.item.stem(suffix).to_snake_case()
        });
    }
}

fn read_alias(options: &Options, errors: &mut Errors) -> Option<Alias> {
    if options.is_bare("alias") {
        return options.hooks("alias", errors).pop().map(Alias::Computed);
    }
    let value: Expr = options.value("alias", "\"map\"", errors)?;
    match (string_literal(&value), ungrouped(&value)) {
        (Some(name), _) => names::check_alias(name, errors).then(|| Alias::Fixed(name.clone())),
        (None, Expr::Path(path)) => Some(Alias::Computed(path.clone())),
        _ => {
            errors.at(
                value.span(),
                "expected a name or a function\nhelp: write `alias = \"map\"` or `alias = Self::alias`",
            );
            None
        }
    }
}

fn at_most_one(item: &Item, attribute: &str, has: fn(&Field) -> bool, errors: &mut Errors) {
    for extra in item.fields.iter().filter(|field| has(field)).skip(1) {
        errors.on(
            &extra.ident,
            format!("only one field can be `#[{attribute}]`\nhelp: remove it from this one"),
        );
    }
}

fn mutable_is_plain(item: &Item, errors: &mut Errors) {
    let is_more = |field: &&Field| field.default.is_some() || field.self_type;
    for field in item
        .fields
        .iter()
        .filter(|field| field.mutable && field.shape.arity == Arity::Optional)
        .filter(is_more)
    {
        let message =
            "a mutable parameter has no default and is no self type\nhelp: leave `#[mutable]` alone on it";
        errors.on(&field.ident, message);
    }
}

fn keys_differ(item: &Item, errors: &mut Errors) {
    for (index, field) in item.fields.iter().enumerate() {
        let name = field.mlir_name();
        if let Some(first) = item.fields[..index].iter().find(|earlier| earlier.mlir_name() == name) {
            errors.on(&field.ident, Field::name_clash(&first.name(), &field.name(), &name));
        }
    }
}
