//! Writes a dialect's reference in Markdown.

use dialect_runtime::__private::{
    Arity, AttrDef, Detail, EnumDef, EnumStorage, Extra, FieldDef, OpDef, Role, Sort,
};

use super::definition::{self, Definition};
use super::markdown::{code, code_block, inline, prose, table};
use super::syntax::Syntax;

const ROLES: [(Role, &str); 6] = [
    (Role::Operand, "Operand"),
    (Role::Attribute, "Attribute"),
    (Role::Property, "Property"),
    (Role::Result, "Result"),
    (Role::Region, "Region"),
    (Role::Successor, "Successor"),
];

pub(super) fn reference(definition: &Definition) -> String {
    let dialect = definition.dialect;
    let mut page = Page { definition, blocks: Vec::new() };
    page.add(format!("# The {} dialect", code(dialect.name)));
    page.add(prose(dialect.doc));
    page.list("Depends on", dialect.depends.iter().map(|dialect| dialect().name()));
    page.section("Operations", dialect.ops, |op| op.name, Page::op);
    page.section("Types", dialect.types, |def| def.mnemonic, Page::attribute);
    page.section("Attributes", dialect.attrs, |def| def.mnemonic, Page::attribute);
    page.section("Parameters", &definition.params, |def| def.rust_name, Page::attribute);
    let mut integers = definition.enums.clone();
    integers.retain(|def| matches!(def.storage, EnumStorage::Int(_)));
    page.section("Enums", &integers, |def| def.rust_name, Page::integer_enum);
    page.blocks.join("\n\n") + "\n"
}

struct Page<'a> {
    definition: &'a Definition,
    blocks: Vec<String>,
}

impl Page<'_> {
    fn add(&mut self, block: String) {
        if !block.is_empty() {
            self.blocks.push(block);
        }
    }

    fn section<T>(&mut self, title: &str, members: &[&T], key: fn(&T) -> &str, write: fn(&mut Self, &T)) {
        if !members.is_empty() {
            self.add(format!("## {title}"));
        }
        let mut members = members.to_vec();
        members.sort_by_key(|&member| key(member));
        members.into_iter().for_each(|member| write(self, member));
    }

    fn head(&mut self, name: &str, doc: &str) {
        self.add(format!("### {}", code(name)));
        self.add(prose(doc));
    }

    fn list(&mut self, label: &str, names: impl Iterator<Item = impl AsRef<str>>) {
        let names: Vec<_> = names.map(|name| code(name.as_ref())).collect();
        if !names.is_empty() {
            self.add(format!("{label}: {}", names.join(", ")));
        }
    }

    fn syntax(&mut self, label: &str, name: &str, format: &str) {
        self.add(format!("{label}:"));
        self.add(code_block("", format!("{name} {format}").trim()));
    }

    fn op(&mut self, op: &OpDef) {
        let name = self.definition.op_name(op);
        self.head(&name, op.doc);
        if let Some(format) = op.format {
            self.syntax("Syntax", &name, op.format_text);
            if op.extras.iter().any(|extra| matches!(extra, Extra::Clause(..))) {
                let syntax = Syntax { fields: op.fields, customs: op.customs };
                self.syntax("With its clauses written out", &name, &syntax.text(format));
            }
        } else {
            self.add("Syntax: the generic form.".to_owned());
        }
        for (role, title) in ROLES {
            let fields = op.fields.iter().enumerate().filter(|(_, field)| field.role == role);
            self.fields(title, fields.map(|(index, field)| (field, definition::field_doc(op, index))));
        }
        for relation in definition::relations(op) {
            self.add(format!("Rule: {}.", relation.describe(op, code)));
        }
        self.list("Traits", definition::traits(op).into_iter().map(definition::trait_name));
        self.list("Interfaces", definition::interfaces(op));
    }

    fn fields<'f>(&mut self, title: &str, fields: impl Iterator<Item = (&'f FieldDef, &'f str)>) {
        let row = |(field, doc): (&FieldDef, &str)| {
            let default = self.definition.default(field).map(|text| code(&text)).unwrap_or_default();
            [code(field.name), count(field.arity).to_owned(), holds(field), default, inline(doc)]
        };
        let rows: Vec<_> = fields.map(row).collect();
        if !rows.is_empty() {
            self.add(table([title, "Count", "Holds", "Default", "Description"], &rows));
        }
    }

    fn attribute(&mut self, def: &AttrDef) {
        let name = def.full_name();
        self.head(&name, def.doc);
        if def.sort == Sort::Param {
            self.syntax("Syntax", "", &Syntax { fields: def.fields, customs: &[] }.text(def.format));
        } else if !def.format_text.is_empty() {
            self.syntax("Syntax after the mnemonic", "", def.format_text);
        }
        self.fields("Parameter", def.fields.iter().map(|field| (field, "")));
        if let Some(enumeration) = def.enumeration {
            self.add(format!("It holds the enum {}.", code(enumeration.rust_name)));
            self.cases(enumeration);
        }
        self.list("Interfaces", def.interfaces.iter().map(|interface| interface.name));
    }

    fn integer_enum(&mut self, def: &EnumDef) {
        self.head(def.rust_name, def.doc);
        if let EnumStorage::Int(width) = def.storage {
            self.add(format!("It is stored as an integer of type `i{width}`."));
        }
        self.cases(def);
    }

    fn cases(&mut self, def: &EnumDef) {
        if let Some(flags) = def.flags {
            self.add(format!("A value is a set of cases, joined by {}.", code(flags.separator.trim())));
        }
        let rows: Vec<_> =
            def.cases.iter().map(|case| [code(case.spelling), case.value.to_string()]).collect();
        self.add(table(["Case", "Value"], &rows));
    }
}

fn count(arity: Arity) -> &'static str {
    match arity {
        Arity::One => "one",
        Arity::Optional | Arity::Flag => "optional",
        Arity::Variadic => "any number",
        Arity::Nested => "any number of groups",
    }
}

fn holds(field: &FieldDef) -> String {
    match (field.role, field.detail) {
        (_, Detail::Blocks(1, 1)) => "one block".to_owned(),
        (_, Detail::Blocks(least, u32::MAX)) => format!("{least} or more blocks"),
        (_, Detail::Blocks(least, most)) => format!("{least} to {most} blocks"),
        (Role::Region | Role::Successor, _) => String::new(),
        _ if field.arity == Arity::Flag => "`unit`".to_owned(),
        _ => inline(&field.constraint.to_string()),
    }
}
