//! Reads `#[op]` and checks it.

use dialect_model::{Checked, DerivedType, Kind, Waiver};
use heck::ToSnakeCase;
use proc_macro2::{Span, TokenStream};
use syn::{ExprPath, LitStr, Path, Type};

use super::check;
use super::clause::Clause;
use super::layout::Layout;
use super::relation::{self, Relation, Resolver};
use crate::fields::{Field, Item, read_format, read_waivers};
use crate::format::{self, FormatText, Spans};
use crate::shared::Errors;
use crate::shared::attributes::ungrouped_type;
use crate::shared::options::Options;

const OPTIONS: [&str; 16] = [
    "name",
    "format",
    "traits",
    "interfaces",
    "default_dialect",
    "verify",
    "verify_regions",
    "verify_symbols",
    "infer",
    "compatible_results",
    "names",
    "fold",
    "canonicalize",
    "allow",
    "rename_all",
    "crate",
];
const REPEATING: [&str; 6] =
    ["traits", "interfaces", "verify", "verify_regions", "verify_symbols", "canonicalize"];
const HOOKS: [&str; 7] =
    ["verify", "verify_regions", "verify_symbols", "infer", "compatible_results", "names", "fold"];
/// The runtime's interfaces of ops.
const INTERFACES: [&str; 6] =
    ["Branch", "Call", "FunctionLike", "MemoryEffects", "RegionBranch", "RegionExit"];

/// An op's definition. After a mistake it holds what could be made out.
pub(super) struct Op {
    pub(super) item: Item,
    pub(super) runtime: TokenStream,
    pub(super) name: String,
    pub(super) layout: Layout,
    pub(super) traits: Vec<Type>,
    pub(super) interfaces: Vec<Path>,
    pub(super) default_dialect: Option<LitStr>,
    /// Each function, after the option that names it.
    pub(super) hooks: Vec<(&'static str, ExprPath)>,
    pub(super) waivers: Vec<Waiver>,
    pub(super) relations: Vec<Relation>,
    /// An `infer` hook is given, or a mistake hides which result types follow from others.
    pub(super) infers: bool,
    pub(super) format: Option<(FormatText, Checked)>,
}

pub(super) fn options(tokens: TokenStream, errors: &mut Errors) -> Options {
    Options::read_repeating(tokens, &OPTIONS, &REPEATING, errors)
}

impl Op {
    pub(super) fn read(options: &Options, mut item: Item, clauses: Vec<Clause>, errors: &mut Errors) -> Self {
        item.rename_all(options, errors);
        let hooks = read_hooks(options, errors);
        item.hide_clashes(
            &["build", "finish"],
            hooks.iter().map(|(_, path)| path),
            Field::has_op_setter,
            errors,
        );
        let mut layout = Layout::new(&item.fields, clauses);
        layout.is_whole &= item.is_whole;
        let written = relation::take(&mut item.attributes, errors);
        let mut resolver = Resolver { layout: &layout, errors };
        let read = written
            .iter()
            .map(|(name, attribute)| layout.is_whole.then(|| resolver.read(name, attribute))?);
        let relations: Vec<_> = read.collect();
        let knows_relations = relations.iter().all(Option::is_some);
        let mut op = Self {
            runtime: options.runtime(errors),
            name: read_name(options, &item, errors),
            traits: read_traits(options, errors),
            interfaces: options.list("interfaces", "Call", errors),
            default_dialect: options.string("default_dialect", "func", errors),
            hooks,
            waivers: read_waivers(options, errors),
            relations: relations.into_iter().flatten().flatten().collect(),
            infers: !options.lacks("infer") || !knows_relations,
            format: None,
            layout,
            item,
        };
        let required = op.required_slots();
        for (index, slot) in op.layout.slots.iter_mut().enumerate().filter(|(_, slot)| slot.field.is_result())
        {
            slot.field.is_named = required.contains(&index);
        }
        check::op(&op, errors);
        let text = read_format(options, errors).filter(|_| op.layout.is_whole);
        op.format = text.and_then(|text| op.check_format(text, knows_relations, errors));
        op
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

    fn check_format(
        &self,
        text: FormatText,
        knows_relations: bool,
        errors: &mut Errors,
    ) -> Option<(FormatText, Checked)> {
        let mut definition = self.layout.to_model(Kind::Op);
        definition.same_types = self.same_types();
        definition.derived_types = self.derived_types();
        definition.infers_results = self.infers;
        definition.waivers.clone_from(&self.waivers);
        if !knows_relations {
            // The relation in error may be the one that gives a type, so take every type as following from any other.
            definition.same_types.push(self.layout.indices(Field::is_value));
        }
        let checked = errors.take(self.with_spans(&text, |spans| format::check(&definition, spans)))?;
        Some((text, checked))
    }
}

fn read_name(options: &Options, item: &Item, errors: &mut Errors) -> String {
    let Some(given) = options.string("name", "thread_id", errors) else {
        return item.stem("Op").to_snake_case();
    };
    let name = given.value();
    let stray = name.chars().find(|&c| !c.is_ascii_alphanumeric() && !"_$.".contains(c));
    if name.is_empty() || stray.is_some() {
        let found = stray.map_or("be empty".to_owned(), |stray| format!("hold `{stray}`"));
        errors
            .on(given, format!("an op's name cannot {found}\nhelp: write letters, digits, `_`, `$` and `.`"));
    }
    name
}

/// ODS has one list for traits and interfaces, and rustc's advice on an interface here is to add `dyn`.
fn read_traits(options: &Options, errors: &mut Errors) -> Vec<Type> {
    let mut traits: Vec<Type> = options.list("traits", "Pure, Terminator", errors);
    traits.retain(|ty| {
        let Type::Path(named) = ungrouped_type(ty) else { return true };
        let Some(name) = INTERFACES.iter().find(|name| named.path.is_ident(name)) else { return true };
        let help = format!("move it to `interfaces({name})`. For a trait of this name, write `self::{name}`");
        errors.on(ty, format!("`{name}` is an interface, not a trait\nhelp: {help}"));
        false
    });
    traits
}

fn read_hooks(options: &Options, errors: &mut Errors) -> Vec<(&'static str, ExprPath)> {
    let mut hooks = Vec::new();
    for option in HOOKS {
        hooks.extend(options.hooks(option, errors).into_iter().map(|path| (option, path)));
    }
    let patterns = options.list("canonicalize", "Self::first, Self::second", errors);
    hooks.extend(patterns.into_iter().map(|path| ("canonicalize", path)));
    hooks
}
