//! Writes a dialect as ODS, and warns of all that is Rust code.

mod attribute;
mod cpp;
mod enums;
mod field;
mod format;
mod op;
mod parameters;
mod record;
mod relations;
mod traits;
mod types;

use std::collections::HashMap;
use std::fmt::Display;

use dialect_runtime::__private::{AttrDef, Sort};

use super::definition::Definition;
use super::names::Scope;
use record::{Record, list, string};

const INCLUDES: [&str; 9] = [
    "IR/EnumAttr",
    "IR/BuiltinAttributeInterfaces",
    "IR/OpAsmInterface",
    "IR/OpBase",
    "IR/RegionKindInterface",
    "IR/SymbolInterfaces",
    "Interfaces/ControlFlowInterfaces",
    "Interfaces/InferTypeOpInterface",
    "Interfaces/SideEffectInterfaces",
];

/// What becomes of Rust code that ODS has a hook for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hooks {
    Declared,
    LeftOut,
}

struct Writer<'a> {
    definition: &'a Definition,
    hooks: Hooks,
    warnings: &'a mut Vec<String>,
    /// What is being written, as warnings name it.
    owner: String,
    prefix: String,
    namespace: String,
    /// The names taken in the namespace. A record has such a name after the prefix.
    names: Scope,
    /// The class of each of the dialect's attributes and types, by its full name.
    classes: HashMap<String, String>,
    /// The class of each op, by its name.
    op_classes: HashMap<&'static str, String>,
    enums: Vec<enums::Enum>,
    /// The name of each record that fields share, by its text.
    shared: HashMap<String, String>,
    /// Each record comes after those that it uses.
    records: Vec<String>,
}

pub(super) fn dialect(definition: &Definition, hooks: Hooks, warnings: &mut Vec<String>) -> String {
    let dialect = definition.dialect;
    let prefix = cpp::prefix(dialect.name);
    let mut names = Scope::with(&["Dialect", &format!("{prefix}Dialect")]);
    let defs = [dialect.types, dialect.attrs].concat();
    let mut writer = Writer {
        definition,
        hooks,
        warnings,
        owner: dialect.name.to_owned(),
        namespace: cpp::namespace(dialect.name),
        classes: defs.iter().map(|def| (def.full_name(), names.claim(&cpp::class(def)))).collect(),
        op_classes: dialect
            .ops
            .iter()
            .map(|op| (op.name, names.claim(&cpp::identifier(op.rust_name))))
            .collect(),
        prefix,
        names,
        enums: Vec::new(),
        shared: HashMap::new(),
        records: Vec::new(),
    };
    writer.dialect();
    for def in &definition.enums {
        writer.enumeration(def);
    }
    for def in defs {
        writer.attribute_or_type(def);
    }
    for op in dialect.ops {
        writer.op(op);
    }
    let guard = format!("{}_GENERATED_TD", writer.prefix.to_uppercase());
    let includes = INCLUDES.map(|file| format!("include \"mlir/{file}.td\"\n")).concat();
    format!(
        "// Written by dialect-gen. Change the dialect, and not this file.\n\n\
         #ifndef {guard}\n#define {guard}\n\n{includes}\n{}\n#endif // {guard}\n",
        writer.records.join("\n")
    )
}

impl Writer<'_> {
    fn dialect(&mut self) {
        let dialect = self.definition.dialect;
        let mut record = Record::documented(dialect.doc);
        record.set("name", string(dialect.name));
        record.set("cppNamespace", string(&self.namespace));
        let class = |name| string(&format!("{}::{}Dialect", cpp::namespace(name), cpp::prefix(name)));
        let depends: Vec<_> = dialect.depends.iter().map(|other| class(other().name())).collect();
        if !depends.is_empty() {
            record.set("dependentDialects", list(&depends));
        }
        for (defs, field) in [
            (dialect.types, "useDefaultTypePrinterParser"),
            (dialect.attrs, "useDefaultAttributePrinterParser"),
        ] {
            if !defs.is_empty() {
                record.set(field, 1);
            }
        }
        if dialect.constant.is_some() && self.hook("its maker of constants", "materializeConstant") {
            record.set("hasConstantMaterializer", 1);
        }
        let functions = "verifyOperationAttribute`, `verifyRegionArgAttribute`, `verifyRegionResultAttribute";
        if dialect.verify_attribute.is_some() && self.hook("its check of discardable attributes", functions) {
            for site in ["Operation", "RegionArg", "RegionResult"] {
                record.set(&format!("has{site}AttrVerify"), 1);
            }
        }
        for (is_allowed, what) in
            [(dialect.allow_unknown_ops, "Operations"), (dialect.allow_unknown_types, "Types")]
        {
            if is_allowed {
                self.warn(format_args!("ODS cannot say `allowUnknown{what}()`, so call it in `initialize`"));
            }
        }
        for attachment in dialect.attachments {
            self.warn(format_args!(
                "an attachment of the interface `{}` is left out",
                attachment.interface.name
            ));
        }
        self.define("Dialect", "Dialect", record);
    }

    fn warn(&mut self, message: impl Display) {
        let warning = format!("{}: {message}", self.owner);
        let mut of_owner = self.warnings.iter().rev().take_while(|earlier| earlier.starts_with(&self.owner));
        if !of_owner.any(|earlier| *earlier == warning) {
            self.warnings.push(warning);
        }
    }

    /// Lists a piece of Rust code, and tells whether to declare the C++ function that takes its place.
    fn hook(&mut self, what: impl Display, function: &str) -> bool {
        match self.hooks {
            Hooks::Declared => self.warn(format_args!("{what} is a hook: define `{function}` in C++")),
            Hooks::LeftOut => self.warn(format_args!("{what} is left out")),
        }
        self.hooks == Hooks::Declared
    }

    fn record_name(&self, name: &str) -> String {
        format!("{}_{name}", self.prefix)
    }

    fn define(&mut self, name: &str, parents: &str, record: Record) -> String {
        let name = self.record_name(name);
        self.records.push(record.finish(&name, parents));
        name
    }

    /// The name of a record that is written once, however many fields use it.
    fn share(&mut self, wanted: &str, parents: &str, record: Record) -> String {
        let text = record.finish("", parents);
        if let Some(name) = self.shared.get(&text) {
            return name.clone();
        }
        let name = self.names.claim(&format!("{}Constraint", cpp::identifier(wanted)));
        let name = self.record_name(&name);
        self.records.push(text.replacen("def ", &format!("def {name}"), 1));
        self.shared.insert(text, name.clone());
        name
    }

    /// The record of an attribute or type, if the dialect lists it.
    fn own(&self, def: &AttrDef) -> Option<String> {
        self.classes.get(&def.full_name()).map(|class| self.record_name(class))
    }

    /// The C++ class of an attribute or type, if it has one.
    fn class(&mut self, def: &AttrDef) -> Option<String> {
        if let Some(class) = self.classes.get(&def.full_name()) {
            return Some(format!("{}::{class}", self.namespace));
        }
        let dialect = self.definition.dialect.name;
        if def.sort == Sort::Param || def.dialect == dialect {
            return None;
        }
        let class = format!("{}::{}", cpp::namespace(def.dialect), cpp::class(def));
        let warning = format!("{dialect}: `{}` is taken to be the C++ class `{class}`", def.full_name());
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
        Some(class)
    }
}
