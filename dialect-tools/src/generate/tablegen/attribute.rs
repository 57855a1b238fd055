//! Translates a constraint on attributes into the narrowest ODS constraint that takes all of its members.

use dialect_runtime::__private::{AttrDef, Build, ConstraintDef, EnumStorage, Rule, Syntax};
use lazy_regex::regex_captures;

use super::cpp;
use super::record::{Record, list, phrase, string};
use super::types::{Translation, name_test};

/// The runtime's names for a class of attributes, ODS's constraint if it has one, and the C++ class.
const BUILTIN: [(&str, &str, &str); 28] = [
    ("bool", "BoolAttr", "BoolAttr"),
    ("i8 u8", "I8Attr", "IntegerAttr"),
    ("i16 u16", "I16Attr", "IntegerAttr"),
    ("i32 u32", "I32Attr", "IntegerAttr"),
    ("i64 u64", "I64Attr", "IntegerAttr"),
    ("f32", "F32Attr", "FloatAttr"),
    ("f64", "F64Attr", "FloatAttr"),
    ("IndexAttr", "IndexAttr", "IntegerAttr"),
    ("IntegerAttr", "APIntAttr", "IntegerAttr"),
    ("FloatAttr", "", "FloatAttr"),
    ("String StringAttr", "StrAttr", "StringAttr"),
    ("SymbolName", "SymbolNameAttr", "StringAttr"),
    ("SymbolRef", "SymbolRefAttr", "SymbolRefAttr"),
    ("Flag", "UnitAttr", "UnitAttr"),
    ("UnitAttr", "", "UnitAttr"),
    ("ArrayAttr", "ArrayAttr", "ArrayAttr"),
    ("DictionaryAttr", "DictionaryAttr", "DictionaryAttr"),
    ("AffineMap", "", "AffineMapAttr"),
    ("IntegerSet", "", "IntegerSetAttr"),
    ("StridedLayout", "", "StridedLayoutAttr"),
    ("ElementsAttr", "ElementsAttr", "ElementsAttr"),
    ("DenseElementsAttr", "", "DenseElementsAttr"),
    ("DenseResourceAttr", "", "DenseResourceElementsAttr"),
    ("DenseArrayAttr", "", "DenseArrayAttr"),
    ("LocationAttr", "LocationAttr", "LocationAttr"),
    ("DistinctAttr", "", "DistinctAttr"),
    ("TypedAttr", "TypedAttrInterface", "TypedAttr"),
    ("OpaqueAttr", "", "OpaqueAttr"),
];

fn is_flat_symbol(def: &ConstraintDef) -> bool {
    def.name == "FlatSymbolRef" && matches!(def.rule, Rule::Refined(base, _) if base.name == "SymbolRef")
}

impl Translation<'_, '_> {
    /// ODS's constraint, which may be empty, and the C++ class of a builtin class of attributes.
    pub(super) fn builtin_attribute(&self, def: &ConstraintDef) -> Option<(String, String)> {
        let name = match (def.rule, def.syntax) {
            _ if is_flat_symbol(def) => "FlatSymbolRefAttr".to_owned(),
            (Rule::Kind(_), Syntax::DenseArray(element)) => {
                match self.writer.definition.text(element).as_str() {
                    "i1" => "DenseBoolArrayAttr".to_owned(),
                    element => format!("Dense{}ArrayAttr", element.to_uppercase()),
                }
            }
            (Rule::Kind(_), _) => {
                let known = BUILTIN.iter().find(|known| known.0.split(' ').any(|name| name == def.name))?;
                return Some((known.1.to_owned(), format!("::mlir::{}", known.2)));
            }
            _ => return None,
        };
        Some((name.clone(), format!("::mlir::{name}")))
    }

    pub(super) fn attribute(&mut self, def: &ConstraintDef) -> String {
        if def.is_type {
            return match self.ty(def).as_str() {
                "AnyType" => "TypeAttr".to_owned(),
                ty => format!("TypeAttrOf<{ty}>"),
            };
        }
        match (def.rule, self.builtin_attribute(def)) {
            (_, Some((name, _))) if !name.is_empty() => name,
            (_, Some((_, class))) => {
                let parents = format!("Attr<CPred<\"::llvm::isa<{class}>($_self)\">, {}>", phrase(def));
                self.writer.share(def.name, &parents, stored_as(&class))
            }
            (Rule::Any, _) => "AnyAttr".to_owned(),
            (Rule::Defined(def), _) => self.defined_attribute(def()),
            (Rule::Enum(enumeration), _) => match (enumeration.storage, self.writer.enumeration(enumeration))
            {
                (EnumStorage::Attr(def), _) => self.defined_attribute(def()),
                (_, written) if written.is_integer() => written.record,
                (EnumStorage::Int(width), _) => self.loosely(format!("I{width}Attr")),
            },
            (Rule::AnyOf(parts), _) => {
                let parts: Vec<_> = parts.iter().map(|part| self.attribute(part)).collect();
                self.named(def, &format!("AnyAttrOf<{}, {}>", list(&parts), phrase(def)))
            }
            (Rule::AllOf([first, rest @ ..]), _) => {
                let first = self.attribute(first);
                let tests: Vec<_> = rest.iter().map(|part| self.test(part)).collect();
                self.named(def, &format!("ConfinedAttr<{first}, {}>", list(&tests)))
            }
            (Rule::AtLeast(_) | Rule::AtMost(_), _) => {
                format!("ConfinedAttr<APIntAttr, [{}]>", self.test(def))
            }
            (Rule::Not(other), _) => match self.exactly(|this| this.attribute(other)) {
                Some(other) => format!(
                    "ConfinedAttr<AnyAttr, [AttrConstraint<Neg<{other}.predicate>, {}>]>",
                    phrase(def)
                ),
                None => self.loosely("AnyAttr"),
            },
            (Rule::Elements(container, item), _) if container.name == "ArrayAttr" => {
                let item = self.attribute(item);
                self.named(def, &format!("TypedArrayAttrBase<{item}, {}>", phrase(def)))
            }
            (Rule::Elements(container, ty), _) if container.name == "IntegerAttr" => {
                let ty = self.ty(ty);
                match regex_captures!(r"^([SU]?)I<?\d", &ty).map(|found| found.1) {
                    Some("") => format!("SignlessIntegerAttrBase<{ty}, {}>", phrase(def)),
                    Some("S") => format!("SignedIntegerAttrBase<{ty}, {}>", phrase(def)),
                    Some(_) => format!("UnsignedIntegerAttrBase<{ty}, {}>", phrase(def)),
                    None => "IndexAttr".to_owned(),
                }
            }
            (Rule::Refined(base, _) | Rule::Elements(base, _), _) => {
                let base = self.attribute(base);
                self.loosely(base)
            }
            _ => self.loosely("AnyAttr"),
        }
    }

    /// A further test of an attribute that has met another constraint.
    fn test(&mut self, def: &ConstraintDef) -> String {
        let predicate = match (def.rule, def.name, def.expected.strip_prefix("of length ")) {
            (Rule::AtLeast(bound), ..) => return format!("IntMinValue<{bound}>"),
            (Rule::AtMost(bound), ..) => return format!("IntMaxValue<{bound}>"),
            (_, "Length", Some(count)) if count.parse::<u32>().is_ok() => {
                let sized =
                    [("ArrayAttr", "size"), ("DenseArrayAttr", "size"), ("ElementsAttr", "getNumElements")];
                let tests = sized.map(|(class, size)| {
                    let class = format!("<::mlir::{class}>($_self)");
                    format!("CPred<\"::llvm::isa{class} && ::llvm::cast{class}.{size}() == {count}\">")
                });
                format!("Or<{}>", list(&tests))
            }
            _ => format!("{}.predicate", self.attribute(def)),
        };
        format!("AttrConstraint<{predicate}, {}>", phrase(def))
    }

    fn defined_attribute(&mut self, def: &AttrDef) -> String {
        if let Some(record) = self.writer.own(def) {
            return record;
        }
        let Some(class) = self.writer.class(def) else { return self.loosely("AnyAttr") };
        let parents = format!("Attr<{}, {}>", name_test(def), phrase(def.full_name()));
        let Some(enumeration) = def.enumeration else {
            return self.writer.share(def.rust_name, &parents, stored_as(&class));
        };
        let mut record = Record::default();
        record.set("storageType", string(&class));
        record.set("returnType", string(&foreign_enum(def.dialect, enumeration.class)));
        record.set("constBuilderCall", string(&format!("{class}::get($_builder.getContext(), $0)")));
        self.writer.share(def.rust_name, &parents, record)
    }

    /// A default as C++ writes the plain value, if it is one.
    pub(super) fn plain_value(&mut self, def: &ConstraintDef, build: Build) -> Option<String> {
        let definition = self.writer.definition;
        if let Some(enumeration) = super::field::enumeration(def) {
            let value = enumeration.value_of(build(definition.context()))?;
            return Some(self.writer.enumeration(enumeration).value(value));
        }
        let text = definition.text(build);
        let is_plain = matches!(def.syntax, Syntax::Untyped(_) | Syntax::Unsigned(_) | Syntax::DenseArray(_));
        let (_, scalar, items) = regex_captures!(
            r#"^(?:(true|false|"[^\\$]*"|-?\d+)(?: : i\d+| : index)?|array<i\d+(?:: (.*))?>)$"#,
            &text
        )
        .filter(|_| is_plain)?;
        Some(if scalar.is_empty() { format!("{{{items}}}") } else { scalar.to_owned() })
    }

    /// The attribute's constraint in a form that can build its default, and the C++ that it builds it from.
    pub(super) fn with_default(&mut self, def: &ConstraintDef, build: Build) -> (String, String) {
        let (attribute, definition) = (self.attribute(def), self.writer.definition);
        if let Some(enumeration) = super::field::enumeration(def)
            && let EnumStorage::Attr(holder) = enumeration.storage
            && holder().dialect != definition.dialect.name
            && let Some(value) = enumeration.value_of(build(definition.context()))
        {
            return (
                attribute,
                format!("static_cast<{}>({value}u)", foreign_enum(holder().dialect, enumeration.class)),
            );
        }
        if let Some(value) = self.plain_value(def, build) {
            return (attribute, value);
        }
        let mut record = Record::default();
        let class = format!("{attribute}.storageType");
        record.set("storageType", &class);
        record.set("returnType", &class);
        record.set("valueType", format!("{attribute}.valueType"));
        record.set("convertFromStorage", string("$_self"));
        let parse = ">(::mlir::parseAttribute($0, $_builder.getContext()))";
        record.set("constBuilderCall", format!("!strconcat(\"::llvm::cast<\", {class}, \"{parse}\")"));
        let parents = format!("Attr<{attribute}.predicate, {}>", phrase(def));
        (self.writer.share("Parsed", &parents, record), string(&definition.text(build)))
    }
}

fn foreign_enum(dialect: &str, class: &str) -> String {
    format!("{}::{}", cpp::namespace(dialect), cpp::identifier(class))
}

/// The body of a constraint whose accessor gives the attribute itself.
fn stored_as(class: &str) -> Record {
    let mut record = Record::default();
    record.set("storageType", string(class));
    record.set("returnType", string(class));
    record.set("convertFromStorage", string("$_self"));
    record
}
