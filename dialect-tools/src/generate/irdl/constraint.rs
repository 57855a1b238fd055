//! Translates a constraint into the narrowest IRDL constraint that takes all of its members.

use std::ptr;

use dialect_runtime::__private::{AttrDef, Build, ConstraintDef, EnumDef, EnumStorage, Rule};
use lazy_regex::regex_is_match;

use super::Writer;

const FLOATS: &str = "f16 bf16 tf32 f32 f64 f80 f128 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ \
    f8E3M4 f8E8M0FNU f6E2M3FN f6E3M2FN f4E2M1FN";

/// The names under which MLIR registers the members of a builtin constraint, and whether those hold no others.
fn builtin_bases(name: &str) -> Option<(&'static str, bool)> {
    let whole = match name {
        "IntegerType" => "integer",
        "FloatType" => FLOATS,
        "ComplexType" => "complex",
        "FunctionType" => "function",
        "TupleType" => "tuple",
        "VectorType" => "vector",
        "RankedTensorType" => "tensor",
        "UnrankedTensorType" => "unranked_tensor",
        "TensorType" => "tensor unranked_tensor",
        "MemRefType" => "memref",
        "UnrankedMemRefType" => "unranked_memref",
        "BaseMemRefType" => "memref unranked_memref",
        "ShapedType" => "vector tensor unranked_tensor memref unranked_memref",
        "OpaqueType" | "OpaqueAttr" => "opaque",
        "IntegerAttr" => "integer",
        "FloatAttr" => "float",
        "StringAttr" | "String" | "SymbolName" => "string",
        "SymbolRef" => "symbol_ref",
        "UnitAttr" | "Flag" => "unit",
        "ArrayAttr" => "array",
        "DictionaryAttr" => "dictionary",
        "AffineMap" => "affine_map",
        "IntegerSet" => "integer_set",
        "StridedLayout" => "strided_layout",
        "i8" | "i16" | "i32" | "i64" | "u8" | "u16" | "u32" | "u64" | "IndexAttr" => {
            return Some(("integer", false));
        }
        "f32" | "f64" => return Some(("float", false)),
        "DenseArray" => return Some(("dense_array", false)),
        _ => return None,
    };
    Some((whole, true))
}

#[derive(Clone, PartialEq)]
pub(super) enum Constraint {
    Any,
    /// This one type or attribute.
    Is(String),
    /// Any instance of the definition with this name or symbol.
    Base(String),
    AnyOf(Vec<Constraint>),
    AllOf(Vec<Constraint>),
}

impl Constraint {
    fn any_of(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = distinct(parts.into_iter().flat_map(|part| match part {
            Self::AnyOf(inner) => inner,
            part => vec![part],
        }));
        match parts.as_slice() {
            _ if parts.contains(&Self::Any) => Self::Any,
            [only] => only.clone(),
            _ => Self::AnyOf(parts),
        }
    }

    pub(super) fn all_of(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = distinct(parts.into_iter().filter(|part| *part != Self::Any));
        match parts.as_slice() {
            [] => Self::Any,
            [only] => only.clone(),
            _ => Self::AllOf(parts),
        }
    }
}

fn distinct(parts: impl Iterator<Item = Constraint>) -> Vec<Constraint> {
    let mut all = Vec::new();
    for part in parts {
        if !all.contains(&part) {
            all.push(part);
        }
    }
    all
}

/// One translation, which notes whether it has let in more than the constraint does.
pub(super) struct Translation<'a> {
    pub writer: &'a Writer<'a>,
    pub is_loose: bool,
}

impl Translation<'_> {
    pub(super) fn of(&mut self, def: &ConstraintDef) -> Constraint {
        match (def.rule, def.build) {
            (Rule::Defined(def), _) => self.defined(def()),
            (_, Some(build)) => self.exact(build),
            (Rule::Any, _) => Constraint::Any,
            (Rule::Kind(_), _) => self.builtin(def.name, def.is_type),
            (Rule::Enum(def), _) => self.enumeration(def),
            (Rule::AnyOf(parts), _) => Constraint::any_of(parts.iter().map(|part| self.of(part))),
            (Rule::AllOf(parts), _) => Constraint::all_of(parts.iter().map(|part| self.of(part))),
            (Rule::Elements(base, element), _) if matches!(element.name, "AnyType" | "AnyAttr") => {
                self.of(base)
            }
            (Rule::Refined(base, _) | Rule::Elements(base, _), _) => {
                self.is_loose = true;
                self.of(base)
            }
            (Rule::AtLeast(_) | Rule::AtMost(_), _) => self.integer(),
            (Rule::Common(_) | Rule::Exact | Rule::Interface(_) | Rule::Not(_), _) => self.anything(),
        }
    }

    fn anything(&mut self) -> Constraint {
        self.is_loose = true;
        Constraint::Any
    }

    fn integer(&mut self) -> Constraint {
        self.is_loose = true;
        self.builtin("IntegerAttr", false)
    }

    fn defined(&mut self, def: &AttrDef) -> Constraint {
        if self.writer.declared.iter().any(|&known| ptr::eq(known, def)) {
            Constraint::Base(format!("@{}::@{}", super::symbol(def.dialect), super::symbol(def.mnemonic)))
        } else {
            self.anything()
        }
    }

    fn exact(&mut self, build: Build) -> Constraint {
        let text = self.writer.definition.text(build);
        // A dialect's type would keep the whole file from loading in a tool that lacks the dialect.
        if !regex_is_match!("[!#]", &text) {
            return Constraint::Is(text);
        }
        self.is_loose = true;
        let name = text.split('<').next().unwrap_or_default();
        let own = self.writer.declared.iter().find(|def| def.full_name() == name);
        own.map_or(Constraint::Any, |def| self.defined(def))
    }

    fn builtin(&mut self, name: &str, is_type: bool) -> Constraint {
        let sigil = if is_type { '!' } else { '#' };
        match (name, builtin_bases(name)) {
            ("AnyType", _) => Constraint::Any,
            ("bool", _) => Constraint::any_of(["true", "false"].map(|text| Constraint::Is(text.to_owned()))),
            (_, Some((bases, is_whole))) => {
                self.is_loose |= !is_whole;
                let base = |base| Constraint::Base(format!("\"{sigil}builtin.{base}\""));
                Constraint::any_of(bases.split_whitespace().map(base))
            }
            (_, None) => self.anything(),
        }
    }

    fn enumeration(&mut self, def: &EnumDef) -> Constraint {
        match (def.storage, def.flags) {
            (EnumStorage::Int(width), None) => Constraint::any_of(
                def.cases.iter().map(|case| Constraint::Is(format!("{} : i{width}", case.value))),
            ),
            (EnumStorage::Int(_), Some(_)) => self.integer(),
            (EnumStorage::Attr(_), _) => self.anything(),
        }
    }
}
