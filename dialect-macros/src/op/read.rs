//! Reads `#[op]`.

use dialect_model::{DerivedType, Waiver};
use heck::ToSnakeCase;
use proc_macro2::{Span, TokenStream};
use syn::{ExprPath, LitStr, Path, Type};

use super::clause::Clause;
use super::layout::Layout;
use super::options::OpOptions;
use super::relation::{self, Relation, Resolver};
use crate::fields::{Field, Item, Syntax, read_waivers};
use crate::format::{FormatText, Spans};
use crate::shared::options::{Format, List, Options};
use crate::shared::{Errors, runtime_path};

/// An op's definition. After a mistake it holds what could be made out.
pub(super) struct Op {
    pub(super) item: Item,
    pub(super) runtime: TokenStream,
    pub(super) given_name: Option<LitStr>,
    pub(super) layout: Layout,
    pub(super) traits: Vec<Type>,
    pub(super) interfaces: Vec<Path>,
    pub(super) default_dialect: Option<LitStr>,
    /// Each function, after the option that names it.
    pub(super) hooks: Vec<(&'static str, ExprPath)>,
    pub(super) waivers: Vec<Waiver>,
    pub(super) relations: Vec<Relation>,
    /// No relation had to be dropped.
    pub(super) knows_relations: bool,
    /// An `infer` hook is given, or a mistake hides which result types follow from others.
    pub(super) infers: bool,
    pub(super) format: Option<FormatText>,
    /// The format, once it has passed its checks.
    pub(super) syntax: Option<Syntax>,
    /// It has passed all checks.
    pub(super) is_sound: bool,
}

pub(super) fn op(
    options: &Options<OpOptions>,
    mut item: Item,
    clauses: Vec<Clause>,
    errors: &mut Errors,
) -> Op {
    item.rename_all(options.rename_all.as_deref(), errors);
    let hooks = options.hooks();
    item.hide_clashes(&["build", "finish"], hooks.iter().map(|(_, path)| path), Field::has_op_setter, errors);
    super::typed::check(&mut item.fields, errors);
    let mut layout = Layout::new(&item.fields, clauses);
    layout.is_whole &= item.is_whole;
    let written = relation::take(&mut item.attributes, errors);
    let mut resolver = Resolver { layout: &layout, errors };
    let read =
        written.iter().map(|(name, attribute)| layout.is_whole.then(|| resolver.read(name, attribute))?);
    let relations: Vec<_> = read.collect();
    let knows_relations = relations.iter().all(Option::is_some);
    let mut op = Op {
        runtime: runtime_path(options.crate_.as_deref()),
        given_name: options.name.as_deref().cloned(),
        traits: List::joined(&options.traits),
        interfaces: List::joined(&options.interfaces),
        default_dialect: options.default_dialect.as_deref().cloned(),
        hooks,
        waivers: read_waivers(options, options.allow.as_ref(), errors),
        relations: relations.into_iter().flatten().flatten().collect(),
        knows_relations,
        infers: !options.lacks("infer") || !knows_relations,
        format: Format::text(options.format.as_ref(), errors),
        syntax: None,
        is_sound: false,
        layout,
        item,
    };
    let required = op.required_slots();
    for (index, slot) in op.layout.slots.iter_mut().enumerate().filter(|(_, slot)| slot.field.is_result()) {
        slot.field.is_named = slot.field.is_typed || required.contains(&index);
    }
    op
}

impl Op {
    /// The name after the dialect's.
    pub(super) fn name(&self) -> String {
        self.given_name.as_ref().map_or_else(|| self.item.stem("Op").to_snake_case(), LitStr::value)
    }

    pub(super) fn hook(&self, option: &str) -> Option<&ExprPath> {
        self.hooks.iter().find(|(name, _)| *name == option).map(|(_, path)| path)
    }

    /// The groups of slots that a parser or a builder gives one type.
    pub(super) fn same_types(&self) -> Vec<Vec<usize>> {
        let groups = self.relations.iter().filter_map(|relation| match relation {
            Relation::Same { aspect: "Type" | "Compatible", fields } if fields.is_empty() => {
                Some(self.layout.indices(Field::is_value))
            }
            Relation::Same { aspect: "Type" | "Compatible", fields } => Some(fields.clone()),
            _ => None,
        });
        groups.collect()
    }

    pub(super) fn derived_types(&self) -> Vec<DerivedType> {
        let derived = self.relations.iter().filter_map(|relation| match *relation {
            Relation::Derived { target, source, .. } => Some(DerivedType { target, source }),
            Relation::Same { .. } => None,
        });
        derived.collect()
    }

    /// Calls `with` on the tokens that errors about `format` are placed at.
    pub(super) fn with_spans<T>(&self, format: &FormatText, with: impl FnOnce(&Spans<'_>) -> T) -> T {
        let fields: Vec<Span> = self.layout.slots.iter().map(|slot| slot.span).collect();
        let clauses: Vec<Span> = self.layout.clauses.iter().map(|used| used.field.ident.span()).collect();
        with(&Spans { format, fields: &fields, clauses: &clauses })
    }
}
