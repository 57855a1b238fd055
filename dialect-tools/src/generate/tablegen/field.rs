//! Writes the constraint of one field of an op, with its arity and its default.

use dialect_runtime::__private::{
    Arity, ConstraintDef, Detail, EnumDef, EnumStorage, FieldDef, Role, Rule, Syntax,
};

use super::Writer;
use super::record::{Record, phrase, string};
use super::types::{Translation, leader};

pub(super) fn enumeration(def: &ConstraintDef) -> Option<&'static EnumDef> {
    match leader(def).rule {
        Rule::Enum(def) => Some(def),
        Rule::Defined(def) => def().enumeration,
        _ => None,
    }
}

/// The items of a `Vec`.
pub(super) fn item(def: &ConstraintDef) -> Option<&'static ConstraintDef> {
    match def.rule {
        Rule::Elements(container, item) if container.name == "ArrayAttr" => Some(item),
        _ => None,
    }
}

impl Writer<'_> {
    /// `is_stripped` says that the format writes the field's types without `qualified`.
    pub(super) fn field(&mut self, field: &FieldDef, is_stripped: bool) -> String {
        match (field.role, field.arity) {
            (Role::Successor, Arity::Variadic) => "VariadicSuccessor<AnySuccessor>".to_owned(),
            (Role::Successor, _) => "AnySuccessor".to_owned(),
            (Role::Region, Arity::Variadic) => format!("VariadicRegion<{}>", region(field)),
            (Role::Region, _) => region(field),
            (Role::Attribute, Arity::Flag) => "UnitAttr".to_owned(),
            (Role::Property, Arity::Flag) => "UnitProp".to_owned(),
            (Role::Attribute, _) => self.translate(field, |it| it.op_attribute(field)),
            (Role::Property, _) => self.translate(field, |it| it.op_property(field)),
            (Role::Operand | Role::Result, arity) => {
                let ty = self.translate(field, |it| {
                    it.needs_class = is_stripped;
                    it.ty(field.constraint)
                });
                match (arity, field.detail) {
                    (_, Detail::Segments(sizes)) => format!("VariadicOfVariadic<{ty}, {}>", string(sizes)),
                    (Arity::One, _) => ty,
                    (Arity::Optional, _) => format!("Optional<{ty}>"),
                    _ => format!("Variadic<{ty}>"),
                }
            }
        }
    }
}

fn region(field: &FieldDef) -> String {
    let Detail::Blocks(least, most) = field.detail else { return "AnyRegion".to_owned() };
    match (if field.arity == Arity::Optional { 0 } else { least }, most) {
        (0, u32::MAX) => "AnyRegion".to_owned(),
        (0, _) => format!("MaxSizedRegion<{most}>"),
        (_, u32::MAX) => format!("MinSizedRegion<{least}>"),
        _ if least == most => format!("SizedRegion<{most}>"),
        _ => format!(
            "Region<And<[MinSizedRegion<{least}>.predicate, MaxSizedRegion<{most}>.predicate]>, \
             \"a region of {least} to {most} blocks\">"
        ),
    }
}

impl Translation<'_, '_> {
    fn op_attribute(&mut self, field: &FieldDef) -> String {
        let optional = if field.arity == Arity::Optional { "Optional" } else { "" };
        match field.detail {
            Detail::Default(build) => {
                let (attribute, value) = self.with_default(field.constraint, build);
                format!("DefaultValued{optional}Attr<{attribute}, {}>", string(&value))
            }
            _ if optional.is_empty() => self.attribute(field.constraint),
            _ => format!("OptionalAttr<{}>", self.attribute(field.constraint)),
        }
    }

    fn op_property(&mut self, field: &FieldDef) -> String {
        let property = self.property(field.constraint);
        let Detail::Default(build) = field.detail else {
            return if field.arity == Arity::Optional {
                format!("OptionalProp<{property}>")
            } else {
                property
            };
        };
        let is_empty = || (self.writer.definition.text(build) == "[]").then(|| "{}".to_owned());
        match is_empty().or_else(|| self.plain_value(field.constraint, build)) {
            Some(value) => format!("DefaultValuedProp<{property}, {}>", string(&value)),
            None => {
                self.writer.warn(format_args!("the default of `{}` is left out", field.name));
                property
            }
        }
    }

    /// The property that has the same bytecode.
    fn property(&mut self, def: &ConstraintDef) -> String {
        self.is_loose |= matches!(def.rule, Rule::Refined(..) | Rule::AllOf(_));
        if let Some(enumeration) = enumeration(def) {
            let record = self.writer.enumeration(enumeration).record;
            let EnumStorage::Attr(holder) = enumeration.storage else { return format!("EnumProp<{record}>") };
            let Some(holder) = self.writer.own(holder()) else {
                return self.loosely(format!("EnumProp<{record}>"));
            };
            let mut body = Record::default();
            body.set("storeInCustomAttribute", 1);
            return self.writer.share(
                enumeration.class,
                &format!("EnumPropWithAttrForm<{record}, {holder}>"),
                body,
            );
        }
        if let Some(item) = item(def) {
            return format!("ArrayProp<{}>", self.property(item));
        }
        let scalar = |ty| match self.writer.definition.text(ty).as_str() {
            "none" => Some("StringProp"),
            "i1" => Some("BoolProp"),
            "i8" => Some("IntProp<\"int8_t\">"),
            "i16" => Some("IntProp<\"int16_t\">"),
            "i32" | "si32" | "ui32" => Some("I32Prop"),
            "i64" | "si64" | "ui64" | "index" => Some("I64Prop"),
            _ => None,
        };
        let native = match def.syntax {
            Syntax::Untyped(ty) | Syntax::Unsigned(ty) => scalar(ty).map(str::to_owned),
            Syntax::DenseArray(ty) => scalar(ty).map(|item| format!("IntArrayProp<{item}>")),
            _ => None,
        };
        native.unwrap_or_else(|| {
            let mut body = Record::default();
            body.set("convertToAttribute", string("return $_storage;"));
            body.set("convertFromAttribute", string("$_storage = $_attr; return ::mlir::success();"));
            body.set("hashProperty", string("::mlir::hash_value($_storage)"));
            body.set("predicate", format!("And<[CPred<\"!!$_self\">, {}.predicate]>", self.attribute(def)));
            self.writer.share("Property", &format!("Property<\"::mlir::Attribute\", {}>", phrase(def)), body)
        })
    }
}
