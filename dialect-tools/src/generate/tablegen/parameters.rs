//! Writes an `AttrDef` or a `TypeDef`.

use dialect_runtime::__private::{Arity, AttrDef, ConstraintDef, Detail, FieldDef, Rule, Syntax};

use super::format::Format;
use super::record::{Record, column, string};
use super::types::{self, Translation, leader};
use super::{Writer, cpp, field};
use crate::generate::names::Scope;

/// A parameter's C++ type.
struct Held {
    class: String,
    /// It is an attribute or a type, which can be null.
    is_handle: bool,
    /// C++ writes it as Rust does.
    has_syntax: bool,
}

impl Writer<'_> {
    pub(super) fn attribute_or_type(&mut self, def: &'static AttrDef) {
        self.owner = def.full_name();
        let Some(class) = self.classes.get(&self.owner).cloned() else { return };
        let (dialect, kind) = (self.record_name("Dialect"), if def.is_type() { "Type" } else { "Attr" });
        let mut scope = Scope::default();
        let names: Vec<_> =
            def.fields.iter().map(|field| scope.claim(&cpp::identifier(field.name))).collect();
        let mut format = Format::of_parameters(def.fields, &names);
        let mut record = Record::documented(def.doc);
        let parent = if let Some(enumeration) = def.enumeration {
            record.set("cppClassName", string(&class));
            format!("EnumAttr<{dialect}, {}, {}>", self.enumeration(enumeration).record, string(def.mnemonic))
        } else {
            record.set("mnemonic", string(def.mnemonic));
            let traits = if def.self_type.is_some() { ", [TypedAttrInterface]" } else { "" };
            let stem = class.strip_suffix(kind).unwrap_or_else(|| {
                record.set("cppClassName", string(&class));
                &class
            });
            format!("{kind}Def<{dialect}, {}{traits}>", string(stem))
        };
        let mut parameters = Vec::new();
        for ((index, field), name) in (0..).zip(def.fields).zip(&names) {
            let (parameter, has_syntax) = match def.self_type {
                Some(own) if own == index => ("AttributeSelfTypeParameter<\"\">".to_owned(), true),
                _ => self.translate(field, |it| it.parameter(field)),
            };
            if !has_syntax {
                format.refuse(format!("C++ writes `{}` in another way", field.name));
            }
            parameters.push(format!("{parameter}:${name}"));
        }
        if !parameters.is_empty() {
            record.set("parameters", column("(ins ", &parameters, ")"));
        }
        match format.write(def.format) {
            Ok(text) if text.is_empty() => {}
            Ok(text) => record.set("assemblyFormat", string(&text)),
            Err(reason) if self.syntax_hook(&mut record, def.format_text, &reason) => {}
            Err(_) if names.len() > usize::from(def.self_type.is_some()) => {
                record.set("assemblyFormat", string("`<` struct(params) `>`"));
            }
            Err(_) if names.is_empty() => {}
            Err(_) => record.set("assemblyFormat", string("")),
        }
        if def.verify.is_some() && self.hook("its verifier", "verify") {
            record.set("genVerifyDecl", 1);
        }
        if def.alias.is_some() {
            self.warn("its alias is left out");
        }
        if def.mutable.is_some() {
            self.warn("its mutable parameter is a plain one, so it cannot hold itself");
        }
        for interface in def.interfaces {
            self.warn(format_args!("the interface `{}` is left out", interface.name));
        }
        self.define(&class, &parent, record);
    }
}

/// Whether a constraint names an attribute or a type, whose record may come later in the file.
fn names_definition(def: &ConstraintDef) -> bool {
    match def.rule {
        Rule::Defined(_) => true,
        Rule::Refined(inner, _) | Rule::Not(inner) | Rule::Elements(_, inner) => names_definition(inner),
        Rule::AnyOf(parts) | Rule::AllOf(parts) => parts.iter().any(|part| names_definition(part)),
        _ => false,
    }
}

impl Translation<'_, '_> {
    /// The parameter, and whether a format can write it.
    fn parameter(&mut self, field: &FieldDef) -> (String, bool) {
        let def = field.constraint;
        let default = if let Detail::Default(build) = field.detail { Some(build) } else { None };
        if field.arity == Arity::Variadic {
            let item = self.held(field::item(def).unwrap_or(def), true);
            let has_syntax = item.has_syntax && !item.class.ends_with("int8_t");
            return match self.writer.definition.default(field).as_deref() {
                None => (format!("ArrayRefParameter<{}>", string(&item.class)), has_syntax),
                Some(text) => (
                    format!("OptionalArrayRefParameter<{}>", string(&item.class)),
                    has_syntax && text == "[]",
                ),
            };
        }
        let is_optional = field.arity != Arity::One;
        if def.is_type && !is_optional && default.is_none() && !names_definition(def) {
            return (self.ty(def), true);
        }
        let value = default.and_then(|build| self.plain_value(def, build));
        let Held { class, is_handle, has_syntax } =
            self.held(def, is_optional || default.is_some() && value.is_none());
        let is_byte = class.ends_with("int8_t");
        let parameter = match (value.filter(|_| !is_handle), default) {
            (value, _) if class == "::llvm::StringRef" => {
                format!("StringRefParameter<\"\", {}>", string(&value.unwrap_or_default()))
            }
            (Some(value), _) => format!("DefaultValuedParameter<{}, {}>", string(&class), string(&value)),
            (None, Some(build)) if is_handle => {
                let text = string(&self.writer.definition.text(build));
                let value = format!("::llvm::cast<{class}>(::mlir::parseAttribute({text}, $_ctxt))");
                let value =
                    if def.is_type { value.replacen("parseAttribute", "parseType", 1) } else { value };
                format!("DefaultValuedParameter<{}, {}>", string(&class), string(&value))
            }
            _ if is_optional && is_handle => format!("OptionalParameter<{}>", string(&class)),
            _ if is_optional => format!("OptionalParameter<\"std::optional<{class}>\">"),
            _ if is_byte => format!("AttrOrTypeParameter<{}, \"\">", string(&class)),
            _ => string(&class),
        };
        if !is_byte {
            return (parameter, has_syntax);
        }
        // C++ would print a byte as a character.
        let mut record = Record::default();
        record.set("cppAccessorType", string(if is_optional { "std::optional<int>" } else { "int" }));
        (self.writer.share("Byte", &parameter, record), has_syntax)
    }

    /// With `wants_handle`, a string is held as an attribute.
    fn held(&mut self, def: &ConstraintDef, wants_handle: bool) -> Held {
        let plain = |class: &str| Held { class: class.to_owned(), is_handle: false, has_syntax: true };
        let first = if self.builtin_attribute(def).is_some() { def } else { leader(def) };
        self.is_loose |= !std::ptr::eq(first, def);
        let class = match (first.rule, first.name) {
            (Rule::Enum(enumeration), _) => return plain(&self.writer.enumeration(enumeration).class),
            (Rule::Kind(_), "bool") => return plain("bool"),
            (Rule::Kind(_), "IndexAttr") => return plain("int64_t"),
            (Rule::Kind(_), "i8" | "i16" | "i32" | "i64") => {
                return plain(&format!("int{}_t", &first.name[1..]));
            }
            (Rule::Kind(_), "u8" | "u16" | "u32" | "u64") => {
                return plain(&format!("uint{}_t", &first.name[1..]));
            }
            (Rule::Kind(_), "String") if !wants_handle => return plain("::llvm::StringRef"),
            (Rule::Defined(def), _) => self.writer.class(def()),
            (Rule::Any, _) => Some("::mlir::Attribute".to_owned()),
            _ => {
                types::builtin(first).map(|it| it.1).or_else(|| self.builtin_attribute(first).map(|it| it.1))
            }
        };
        let has_syntax = match def.syntax {
            Syntax::Attribute | Syntax::Type | Syntax::DenseArray(_) => {
                field::item(def).is_none_or(|item| !matches!(item.syntax, Syntax::Enum(_)))
            }
            Syntax::Stripped(_) => class.is_some() && matches!(first.rule, Rule::Defined(_)),
            _ => class.as_deref() == Some("::mlir::StringAttr") && !matches!(def.syntax, Syntax::SymbolName),
        };
        let class = class
            .unwrap_or_else(|| self.loosely(if def.is_type { "::mlir::Type" } else { "::mlir::Attribute" }));
        Held { class, is_handle: true, has_syntax }
    }
}
