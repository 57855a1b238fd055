//! Writes an `Op`.

use dialect_runtime::__private::{Arity, Detail, Element, FieldDef, OpDef, Role, Subject};

use super::format::{Format, flattened};
use super::record::{Record, block, column, string};
use super::{Writer, cpp};
use crate::generate::definition::{self, is_value};
use crate::generate::names::Scope;

/// An op as far as it is written. The lists that are not text have an item for each field.
pub(super) struct Op {
    pub def: &'static OpDef,
    pub class: String,
    pub names: Vec<String>,
    pub traits: Vec<String>,
    /// The members that its class gets, and their names.
    pub declarations: Vec<String>,
    pub functions: Scope,
    /// Whether the format names the field's type, or the attribute itself. ODS infers types only from those.
    pub is_written: Vec<bool>,
    /// Whether a trait gives ODS the field's type.
    pub is_inferred: Vec<bool>,
    pub infers_results: bool,
}

fn is_stored(field: &FieldDef) -> bool {
    matches!(field.role, Role::Attribute | Role::Property)
}

fn has_types(element: &Element, subject: Subject) -> bool {
    match *element {
        Element::Types(of) | Element::QualifiedTypes(of) => of == subject,
        Element::FunctionalType(from, to) => from == subject || to == subject,
        _ => false,
    }
}

impl Writer<'_> {
    pub(super) fn op(&mut self, def: &'static OpDef) {
        self.owner = self.definition.op_name(def);
        let Some(class) = self.op_classes.get(def.name).cloned() else { return };
        let elements = flattened(def.format.unwrap_or_default());
        let is_written = (0..).zip(def.fields).map(|(index, field)| {
            elements.iter().any(|element| match *element {
                Element::Field(own) | Element::Qualified(own) => is_stored(field) && own == index,
                _ => has_types(element, Subject::Field(index)),
            })
        });
        let mut op = Op {
            def,
            class,
            names: self.field_names(def),
            traits: Vec::new(),
            declarations: Vec::new(),
            functions: Scope::default(),
            is_written: is_written.collect(),
            is_inferred: vec![false; def.fields.len()],
            infers_results: false,
        };
        let mut record = Record::documented(def.doc);
        self.fields(&op, &elements, &mut record);
        self.traits(&mut op);
        self.relations(&mut op);
        self.op_hooks(&mut op, &mut record);
        self.format(&op, &mut record);
        if self.is_implicit_terminator(def) && def.fields.iter().any(|field| field.role == Role::Operand) {
            record.set("builders", "[OpBuilder<(ins), [{ /* It is built empty. */ }]>]");
        }
        if !op.declarations.is_empty() {
            record.set("extraClassDeclaration", block(&op.declarations.join("\n")));
        }
        let (dialect, traits) = (self.record_name("Dialect"), column("[", &op.traits, "]"));
        self.define(&op.class, &format!("Op<{dialect}, {}, {traits}>", string(def.name)), record);
    }

    fn is_implicit_terminator(&self, def: &OpDef) -> bool {
        let is_terminator =
            definition::traits(def).iter().any(|it| definition::trait_name(it) == "Terminator");
        let traits = self.definition.dialect.ops.iter().flat_map(|op| definition::traits(op));
        is_terminator && traits.filter_map(|it| it.terminator).any(|named| named().rust_name == def.rust_name)
    }

    /// Only an attribute's name is in the IR, so attributes choose first.
    fn field_names(&mut self, def: &OpDef) -> Vec<String> {
        let (mut scope, mut names) = (Scope::default(), vec![String::new(); def.fields.len()]);
        let (stored, others): (Vec<_>, Vec<_>) =
            def.fields.iter().enumerate().partition(|it| is_stored(it.1));
        for (index, field) in stored.into_iter().chain(others) {
            let is_kept = is_stored(field) && cpp::is_identifier(field.name);
            let wanted = if is_kept { field.name.to_owned() } else { cpp::identifier(field.name) };
            // Two names must not give one accessor, as `first` and `First` would.
            let accessor = cpp::accessor(&wanted);
            names[index] = wanted + &scope.claim(&accessor)[accessor.len()..].replace('_', "_v");
            if is_stored(field) && names[index] != field.name {
                self.warn(format_args!(
                    "ODS cannot name an attribute `{}`, so it is `{}`",
                    field.name, names[index]
                ));
            }
        }
        names
    }

    fn fields(&mut self, op: &Op, elements: &[Element], record: &mut Record) {
        let lists: [(&str, &str, &[Role]); 4] = [
            ("arguments", "(ins ", &[Role::Operand, Role::Attribute, Role::Property]),
            ("results", "(outs ", &[Role::Result]),
            ("regions", "(region ", &[Role::Region]),
            ("successors", "(successor ", &[Role::Successor]),
        ];
        for (list, open, roles) in lists {
            let (mut entries, mut sizes) = (Vec::new(), Vec::new());
            for (index, field) in op.def.fields.iter().enumerate().filter(|it| roles.contains(&it.1.role)) {
                let is_stripped = |element: &Element| matches!(*element, Element::Types(Subject::Field(own)) if usize::from(own) == index);
                let constraint = self.field(field, elements.iter().any(is_stripped));
                let documented = match (field.role, definition::field_doc(op.def, index)) {
                    (Role::Region | Role::Successor, _) | (_, "") => constraint,
                    (Role::Result, doc) => format!("Res<{constraint}, {}>", string(doc)),
                    (_, doc) => format!("Arg<{constraint}, {}>", string(doc)),
                };
                entries.push(format!("{documented}:${}", op.names[index]));
                if let Detail::Segments(name) = field.detail {
                    sizes.push(format!("DenseI32ArrayAttr:${name}"));
                }
            }
            entries.append(&mut sizes);
            if !entries.is_empty() {
                record.set(list, column(open, &entries, ")"));
            }
        }
    }

    fn format(&mut self, op: &Op, record: &mut Record) {
        let Some(elements) = op.def.format else { return };
        let mut format = Format::of_op(op.def, &op.names);
        let all = flattened(elements);
        let fields = || op.def.fields.iter().enumerate();
        let has_results = fields().any(|(index, field)| field.role == Role::Result && op.is_written[index]);
        let unknown = fields().find(|&(index, field)| {
            let is_derived = op.is_inferred[index] || field.constraint.build.is_some();
            let is_known = match field.role {
                Role::Result => is_derived && field.arity == Arity::One || op.infers_results && !has_results,
                _ => is_derived && field.arity != Arity::Nested,
            };
            let whole = if field.role == Role::Result { Subject::Results } else { Subject::Operands };
            let is_written = op.is_written[index] || all.iter().any(|element| has_types(element, whole));
            is_value(field) && !is_written && !is_known
        });
        let terminator = definition::traits(op.def).into_iter().find_map(|def| def.terminator);
        if terminator.is_some_and(|terminator| self.own_op(terminator()).is_none()) {
            format.refuse("another dialect's terminator is implicit");
        }
        let written = format.write(elements).and_then(|text| match unknown {
            Some((_, field)) => Err(format!("ODS cannot find the type of `{}`", field.name)),
            None => Ok(text),
        });
        match written {
            Ok(text) => record.set("assemblyFormat", string(&text)),
            Err(reason) => _ = self.syntax_hook(record, op.def.format_text, &reason),
        }
    }
}
