//! The names in an op's class, and the parameters of its builder.

use dialect_runtime::__private::{Arity, Aspect, Build, Detail, Extra, FieldDef, OpDef, Role};
use lazy_regex::{regex_is_match, regex_replace_all};

use super::keys::key;
use crate::generate::definition::{Definition, Relation, field_doc, relations};
use crate::generate::names::Scope;
use crate::generate::python::is_keyword;

/// What an `OpView` or its builder has already.
const TAKEN: &str = "DIALECT_NAMESPACE OPERATION_NAME attributes build_generic context create get_asm ip loc \
    operands operation print regions results self verify";

pub(super) struct Signature<'d> {
    pub definition: &'d Definition,
    pub op: &'static OpDef,
    pub class: String,
    pub function: String,
    /// In the op's order, and then the sizes of nested operands.
    pub fields: Vec<Field>,
    /// The type of each result, if the builder does not ask for them.
    pub inferred: Option<Vec<Source>>,
}

pub(super) struct Field {
    pub def: FieldDef,
    pub name: String,
    pub doc: &'static str,
    /// That of an attribute's builder.
    pub key: String,
}

/// Where a result's type comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// It is that of the operand or attribute with this index.
    Field(usize),
    Exact(Build),
    /// Only the dialect's code knows.
    Code,
}

pub(super) struct Parameter {
    pub name: String,
    pub is_keyword: bool,
}

impl Field {
    pub(super) fn is_list(&self) -> bool {
        matches!(self.def.arity, Arity::Variadic | Arity::Nested)
    }

    /// Whether the number of its values, regions or successors varies.
    pub(super) fn varies(&self) -> bool {
        self.is_list() || self.def.arity == Arity::Optional && self.def.role != Role::Region
    }

    fn may_be_left_out(&self) -> bool {
        matches!(self.def.arity, Arity::Optional | Arity::Flag)
            || matches!(self.def.detail, Detail::Default(_))
    }
}

impl<'d> Signature<'d> {
    pub(super) fn new(
        definition: &'d Definition,
        op: &'static OpDef,
        globals: &mut Scope,
        warnings: &mut Vec<String>,
    ) -> Self {
        let (names, owner) = (definition.python, definition.op_name(op));
        for def in op.fields.iter().filter(|def| def.role == Role::Property) {
            warnings
                .push(format!("{owner}: `{}` is left out: Python cannot set a native property", def.name));
        }
        let mut claim = |scope: &mut Scope, wanted: &str| {
            let name = scope.claim(&identifier(wanted));
            if name.trim_end_matches('_') != wanted.trim_end_matches('_') {
                warnings.push(format!("{owner}: `{wanted}` is called `{name}` in Python"));
            }
            name
        };
        let class = claim(globals, names.class(op.name).unwrap_or(op.rust_name));
        let function = claim(globals, &op.name.replace('.', "_"));
        let mut members = Scope::default();
        let mut field = |def: FieldDef, doc, key| {
            let wanted = names.field(op.name, def.name);
            Field { def, name: claim(&mut members, wanted.as_deref().unwrap_or(def.name)), doc, key }
        };
        let mut fields = Vec::new();
        for (index, def) in op.fields.iter().enumerate() {
            let key =
                if def.role == Role::Attribute { key(definition, def.constraint) } else { String::new() };
            fields.push(field(*def, field_doc(op, index), key));
        }
        for def in op.fields {
            if let Detail::Segments(name) = def.detail {
                let sizes =
                    FieldDef { name, role: Role::Attribute, arity: Arity::One, detail: Detail::None, ..*def };
                fields.push(field(sizes, "", "DenseI32ArrayAttr".to_owned()));
            }
        }
        let inferred = result_sources(op).filter(|_| names.infers_results(op.name));
        Self { definition, op, class, function, fields, inferred }
    }

    pub(super) fn with_role(&self, role: Role) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.def.role == role)
    }

    /// Those of `__init__`, after `self`.
    pub(super) fn parameters(&self) -> Vec<Parameter> {
        let first = self.definition.python.first_arguments(self.op.name);
        let is_argument = |field: &&Field| matches!(field.def.role, Role::Operand | Role::Attribute);
        let mut arguments: Vec<_> = self.fields.iter().filter(is_argument).collect();
        arguments
            .sort_by_key(|field| first.iter().position(|&name| name == field.def.name).unwrap_or(usize::MAX));
        let (optional, required): (Vec<_>, Vec<_>) =
            arguments.into_iter().partition(|field| field.may_be_left_out());

        let results = self.with_role(Role::Result).filter(|_| self.inferred.is_none());
        let given = results.chain(required).chain(self.with_role(Role::Successor));
        let counts = self.with_role(Role::Region).filter(|field| field.is_list());
        let positional = given.map(|field| field.name.clone()).chain(counts.map(count_name));
        let common = ["results", "loc", "ip"].into_iter().skip(usize::from(self.inferred.is_none()));
        let keywords = optional.into_iter().map(|field| field.name.clone()).chain(common.map(str::to_owned));
        positional
            .map(|name| Parameter { name, is_keyword: false })
            .chain(keywords.map(|name| Parameter { name, is_keyword: true }))
            .collect()
    }
}

/// The parameter that says how many regions a list has.
pub(super) fn count_name(field: &Field) -> String {
    format!("num_{}", field.name)
}

/// `None` unless every result's type follows from the op's arguments.
fn result_sources(op: &OpDef) -> Option<Vec<Source>> {
    // MLIR infers types before an op has its regions.
    let has_regions = op.fields.iter().any(|field| field.role == Role::Region);
    let is_coded = !has_regions && op.extras.iter().any(|extra| matches!(extra, Extra::Infer(_)));
    let given = |(index, field): (usize, &FieldDef)| match field.role {
        _ if field.arity != Arity::One => None,
        Role::Operand | Role::Attribute => Some(Source::Field(index)),
        _ => field.constraint.build.filter(|_| !has_regions).map(Source::Exact),
    };
    let mut sources: Vec<_> = op.fields.iter().enumerate().map(given).collect();
    // A result's type can follow from that of another.
    while let Some((target, source)) = relations(op).find_map(|relation| next_source(op, &sources, &relation))
    {
        *sources.get_mut(target)? = Some(source);
    }
    let results = op.fields.iter().zip(sources).filter(|(field, _)| field.role == Role::Result);
    let sources: Option<Vec<_>> =
        results.map(|(_, source)| source.or(is_coded.then_some(Source::Code))).collect();
    sources.filter(|sources| !sources.is_empty())
}

/// A result that has no source yet, and the one that `relation` gives it.
fn next_source(op: &OpDef, sources: &[Option<Source>], relation: &Relation) -> Option<(usize, Source)> {
    let known = |&index: &usize| sources.get(index).copied().flatten();
    let is_open = |index: &usize| {
        let is_result = |field: &FieldDef| field.role == Role::Result && field.arity == Arity::One;
        op.fields.get(*index).is_some_and(is_result) && known(index).is_none()
    };
    match relation {
        Relation::Same(Aspect::Type | Aspect::Compatible, fields) => {
            Some((fields.iter().copied().find(is_open)?, fields.iter().find_map(known)?))
        }
        Relation::Derived { target, source } if is_open(target) => {
            known(source).map(|_| (*target, Source::Code))
        }
        _ => None,
    }
}

fn identifier(text: &str) -> String {
    let name = regex_replace_all!(r"[^A-Za-z0-9_]", text, "_");
    if regex_is_match!(r"^(__|_ods_|_ODS_|$)", &name) {
        format!("v{name}")
    } else if name.starts_with(|first: char| first.is_ascii_digit()) {
        format!("_{name}")
    } else if is_keyword(&name) || TAKEN.split_whitespace().any(|word| word == name) {
        format!("{name}_")
    } else {
        name.into_owned()
    }
}

/// What an op's function calls a parameter of its class. A digit starts no word.
pub(super) fn snake_case(name: &str) -> String {
    let name = regex_replace_all!(r"([A-Z])([A-Z][a-z])", name, |_, last, word| format!("{last}_{word}"));
    let name = regex_replace_all!(r"([a-z0-9])([A-Z])", &name, |_, last, first| format!("{last}_{first}"));
    let name = name.to_lowercase();
    if is_keyword(&name) { format!("{name}_") } else { name }
}
