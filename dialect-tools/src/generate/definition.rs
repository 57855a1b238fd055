//! Answers the questions that several generators ask of a dialect's tables.

use std::ptr;

use dialect_runtime::__private::{
    Aspect, AttrDef, Build, ConstraintDef, Detail, DialectDef, EnumDef, EnumStorage, Extra, FieldDef, OpDef,
    Role, Rule, Sort, TraitDef, dialect_def,
};
use dialect_runtime::interfaces::PythonNames;
use dialect_runtime::{Context, Dialect};
use lazy_regex::regex_replace_all;

pub(super) struct Definition {
    pub dialect: &'static DialectDef,
    /// Those that the dialect lists, then the integer enums that its fields use and no dependency lists.
    pub enums: Vec<&'static EnumDef>,
    /// The `derive(Param)` structs that its fields use.
    pub params: Vec<&'static AttrDef>,
    pub python: &'static dyn PythonNames,
    context: Context,
}

/// For a dialect that has no other names in Python.
struct RustNames;

impl PythonNames for RustNames {}

impl Definition {
    pub(super) fn new(dialect: &'static Dialect) -> Self {
        let python = dialect.interface::<dyn PythonNames>().unwrap_or(&RustNames);
        let (context, dialect) = (Context::new([dialect]), dialect_def(dialect));
        let enums = dialect.attrs.iter().filter_map(|attr| attr.enumeration);
        let enums = enums.chain(dialect.enums.iter().copied()).collect();
        let mut definition = Self { dialect, enums, params: Vec::new(), python, context };
        let of_ops = dialect.ops.iter().flat_map(|op| op.fields);
        let parameters = dialect.attrs.iter().chain(dialect.types).flat_map(|def| def.fields);
        of_ops.chain(parameters).for_each(|field| definition.collect(field.constraint));
        definition
    }

    fn collect(&mut self, constraint: &ConstraintDef) {
        match constraint.rule {
            Rule::Enum(def) if matches!(def.storage, EnumStorage::Int(_)) => {
                let listed = self.context.dialects().flat_map(|dialect| dialect_def(dialect).enums);
                if !listed.copied().chain(self.enums.iter().copied()).any(|known| ptr::eq(known, def)) {
                    self.enums.push(def);
                }
            }
            Rule::Defined(def) => {
                let def = def();
                if def.sort == Sort::Param && !self.params.iter().any(|&known| ptr::eq(known, def)) {
                    self.params.push(def);
                    def.fields.iter().for_each(|field| self.collect(field.constraint));
                }
            }
            Rule::Refined(inner, _) | Rule::Not(inner) | Rule::Elements(_, inner) => self.collect(inner),
            Rule::AnyOf(parts) | Rule::AllOf(parts) => parts.iter().for_each(|part| self.collect(part)),
            _ => {}
        }
    }

    pub(super) fn context(&self) -> &Context {
        &self.context
    }

    pub(super) fn op_name(&self, op: &OpDef) -> String {
        format!("{}.{}", self.dialect.name, op.name)
    }

    /// A fixed type or attribute, in MLIR text.
    pub(super) fn text(&self, build: Build) -> String {
        build(&self.context).to_string()
    }

    pub(super) fn default(&self, field: &FieldDef) -> Option<String> {
        if let Detail::Default(build) = field.detail { Some(self.text(build)) } else { None }
    }
}

/// An op's traits and those that they imply, once each.
pub(super) fn traits(op: &OpDef) -> Vec<&'static TraitDef> {
    fn add(defs: &[&'static TraitDef], all: &mut Vec<&'static TraitDef>) {
        for &def in defs {
            let is_tuple = (def.name)().starts_with('(');
            if !is_tuple && all.iter().all(|known| (known.id)() != (def.id)()) {
                all.push(def);
            }
            add(def.members, all);
        }
    }
    let mut all = Vec::new();
    add(op.traits, &mut all);
    all
}

/// A trait's Rust name, without paths and lifetimes.
pub(super) fn trait_name(def: &TraitDef) -> String {
    regex_replace_all!(r"\w+::|<'_>", (def.name)(), "").into_owned()
}

pub(super) fn interfaces(op: &OpDef) -> impl Iterator<Item = &'static str> {
    op.extras
        .iter()
        .filter_map(|extra| if let Extra::Interface(found) = extra { Some(found.name) } else { None })
}

pub(super) fn field_doc(op: &OpDef, index: usize) -> &'static str {
    let doc = op.extras.iter().find_map(|extra| match *extra {
        Extra::FieldDoc(field, doc) if usize::from(field) == index => Some(doc),
        _ => None,
    });
    doc.unwrap_or_default()
}

pub(super) fn field_name(fields: &[FieldDef], index: impl Into<usize>) -> &'static str {
    // An enum attribute has no fields, but its format names one.
    fields.get(index.into()).map_or("value", |field| field.name)
}

pub(super) fn is_value(field: &FieldDef) -> bool {
    matches!(field.role, Role::Operand | Role::Result)
}

/// A rule about the types of several fields.
pub(super) enum Relation {
    Same(Aspect, Vec<usize>),
    Derived { target: usize, source: usize },
}

pub(super) fn relations(op: &OpDef) -> impl Iterator<Item = Relation> {
    op.extras.iter().filter_map(|extra| match *extra {
        Extra::Same(aspect, []) => {
            let values = op.fields.iter().enumerate().filter(|(_, field)| is_value(field));
            Some(Relation::Same(aspect, values.map(|(index, _)| index).collect()))
        }
        Extra::Same(aspect, fields) => {
            Some(Relation::Same(aspect, fields.iter().map(|&i| i.into()).collect()))
        }
        Extra::Derived { target, source, .. } => {
            Some(Relation::Derived { target: target.into(), source: source.into() })
        }
        _ => None,
    })
}

pub(super) fn aspect_name(aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::Type => "type",
        Aspect::Compatible => "type, as far as shapes are known",
        Aspect::Shape => "shape",
        Aspect::ElementType => "element type",
        Aspect::Rank => "rank",
        Aspect::ElementCount => "element count",
    }
}

impl Relation {
    /// The rule as a clause, with each field's name as `quote` writes it.
    pub(super) fn describe(&self, op: &OpDef, quote: fn(&str) -> String) -> String {
        let name = |&index: &usize| quote(field_name(op.fields, index));
        match self {
            Self::Same(aspect, fields) => {
                let names: Vec<_> = fields.iter().map(name).collect();
                format!("{} agree in {}", names.join(", "), aspect_name(*aspect))
            }
            Self::Derived { target, source } => {
                format!("the type of {} follows from that of {}", name(target), name(source))
            }
        }
    }
}
