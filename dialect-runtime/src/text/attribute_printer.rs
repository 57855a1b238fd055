//! Writes attributes.

use super::alias_printer::Aliases;
use crate::builtin::{
    AffineExpr, AffineMap, COMMON_SPELLINGS, DictionaryAttr, F64, I1, I64, IntegerSet, LocationAttr,
    NoneType, StridedLayout, SymbolRef,
};
use crate::context::{Id, Kind};
use crate::{Attribute, List, Printer, Type};

/// What the printer remembers across a file.
#[derive(Default)]
pub(crate) struct PrintState {
    /// The resource attributes that were written, in order.
    pub(crate) used_resources: Vec<Id>,
    pub(super) aliases: Aliases,
    /// The dialect attributes and types whose bodies are being written, outermost first.
    pub(super) open_bodies: Vec<Id>,
    pub(super) inner_sums: super::affine_printer::InnerSums,
    /// Where the name of the attribute or type being written ends. A `<` there belongs to it.
    pub(super) mnemonic_end: Option<usize>,
    /// Whether the last `@name` that was written ends a symbol reference, which `::` would extend.
    pub(super) last_symbol_is_reference: bool,
    /// Set while the ops of a file are written, when the aliases no longer change.
    pub(crate) written: Option<Box<Written>>,
    /// Whether the length of the text is checked beforehand, so that none of it is left out.
    pub(super) is_measured: bool,
    /// The data of a constant with more elements is left out.
    pub(super) most_elements: Option<usize>,
    pub(super) repeats: super::abridge::Repeats,
}

/// The text of types and attributes that tend to come again.
#[derive(Default)]
pub(crate) struct Written {
    places: foldhash::HashMap<(Id, TypeSuffix), (u32, u32)>,
    text: Vec<u8>,
}

impl Written {
    const LONGEST: usize = 3_000;
    const MOST_BYTES: usize = 1 << 20;

    fn keep(&mut self, key: (Id, TypeSuffix), text: &[u8]) {
        // A line break is followed by the indentation of its place.
        if text.len() <= Self::LONGEST && self.text.len() < Self::MOST_BYTES && !text.contains(&b'\n') {
            self.places.insert(key, (self.text.len() as u32, (self.text.len() + text.len()) as u32));
            self.text.extend_from_slice(text);
        }
    }
}

/// Whether an attribute's `: type` is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum TypeSuffix {
    Always,
    /// Unless a bare literal would get that type.
    UnlessDefault,
    Never,
}

impl<'c> Printer<'c> {
    /// Writes a type in full, or its alias.
    #[inline]
    pub fn ty(&mut self, ty: impl Into<Type<'c>>) {
        let ty = ty.into();
        match COMMON_SPELLINGS.get(ty.id() as usize - 1) {
            Some(spelling) => self.bytes(spelling.as_bytes()),
            None if self.alias(ty.0) => {}
            None => self.repeated(ty.0, TypeSuffix::Never),
        }
    }

    /// Writes an attribute in full, or its alias.
    pub fn attribute(&mut self, attribute: impl Into<Attribute<'c>>) {
        self.attribute_with(attribute.into(), TypeSuffix::Always);
    }

    /// Writes an attribute without its `: type`, for [`Parser::attribute_of`](crate::Parser::attribute_of) to read.
    pub fn attribute_without_type(&mut self, attribute: impl Into<Attribute<'c>>) {
        self.attribute_with(attribute.into(), TypeSuffix::Never);
    }

    /// Writes an attribute without `: i64` or `: f64`, as an item of an array or a memory space is written.
    pub(crate) fn attribute_without_default_type(&mut self, attribute: Attribute<'c>) {
        self.attribute_with(attribute, TypeSuffix::UnlessDefault);
    }

    /// Writes one entry of a dictionary.
    pub(crate) fn named_attribute(&mut self, name: Id, value: Id) {
        self.keyword_or_string(self.context.node(name).bytes());
        self.entry_value(self.context.attribute(value));
    }

    /// Writes what follows the name of an entry.
    #[inline]
    pub(crate) fn entry_value(&mut self, value: Attribute<'c>) {
        if value.kind() != Kind::Unit {
            self.bytes(b" = ");
            self.attribute(value);
        }
    }

    fn attribute_with(&mut self, attribute: Attribute<'c>, suffix: TypeSuffix) {
        match attribute.as_type() {
            Some(ty) if self.collects_type_attribute(ty) => {}
            Some(ty) => self.ty(ty),
            None if self.alias(attribute) => {}
            None => self.unaliased(attribute, suffix),
        }
    }

    /// Writes the type or attribute itself. What is inside it may still have aliases.
    pub(super) fn unaliased(&mut self, attribute: Attribute<'c>, suffix: TypeSuffix) {
        let kind = attribute.kind();
        if kind.is_type()
            || matches!(kind, Kind::DialectAttr | Kind::DenseArray | Kind::AffineMap | Kind::Array)
        {
            self.repeated(attribute, suffix);
        } else {
            self.spell_out(attribute, suffix);
        }
    }

    /// As `unaliased`, for what tends to come again.
    fn repeated(&mut self, attribute: Attribute<'c>, suffix: TypeSuffix) {
        let (key, start) = ((attribute.id, suffix), self.out.len());
        let Some(written) = self.state.written.as_ref().filter(|_| self.state.open_bodies.is_empty()) else {
            return self.spell_out(attribute, suffix);
        };
        if let Some(&(from, to)) = written.places.get(&key) {
            return self.out.extend_from_slice(&written.text[from as usize..to as usize]);
        }
        self.spell_out(attribute, suffix);
        if let Some((written, text)) = self.state.written.as_mut().zip(self.out.get(start..)) {
            written.keep(key, text);
        }
    }

    fn spell_out(&mut self, attribute: Attribute<'c>, suffix: TypeSuffix) {
        let start = self.out.len();
        self.nested(|printer| printer.value(attribute));
        let Some(ty) = attribute.ty().filter(|_| suffix != TypeSuffix::Never) else { return };
        let is_implied = match (attribute.kind(), ty.id()) {
            (_, NoneType::ID) | (Kind::Integer, I1::ID) => true,
            _ if suffix == TypeSuffix::Always => false,
            (Kind::Integer, I64::ID) => true,
            (Kind::Float, F64::ID) => !self.out[start..].starts_with(b"0x"),
            _ => false,
        };
        if !is_implied {
            self.bytes(b" : ");
            self.ty(ty);
        }
    }

    fn value(&mut self, attribute: Attribute<'c>) {
        let node = attribute.node();
        if let Some(def) = node.def {
            return self.defined(def, attribute);
        }
        match node.kind {
            Kind::Unit => self.bytes(b"unit"),
            Kind::Integer | Kind::Float => drop(self.number_attr(attribute)),
            Kind::String => self.string(node.bytes()),
            Kind::SymbolRef => {
                for (index, name) in SymbolRef(attribute).path().iter().enumerate() {
                    self.bytes(if index == 0 { b"" } else { b"::" });
                    self.symbol_name(name);
                }
                self.state.last_symbol_is_reference = true;
            }
            Kind::Array => {
                self.bytes(b"[");
                self.separated(List::children(attribute), Self::attribute_without_default_type);
                self.bytes(b"]");
            }
            Kind::Dictionary => {
                self.bytes(b"{");
                let entries = DictionaryAttr(attribute).iter();
                self.separated(entries, |printer, (name, value)| printer.named_attribute(name.id, value.id));
                self.bytes(b"}");
            }
            Kind::DenseArray => self.dense_array_attr(attribute),
            Kind::DenseElements | Kind::DenseStrings | Kind::SparseElements if self.is_collecting() => {}
            Kind::DenseElements | Kind::DenseStrings | Kind::SparseElements | Kind::DenseResource => {
                self.elements_attr(attribute);
            }
            Kind::AffineExpr => self.affine_expr(AffineExpr(attribute)),
            Kind::AffineMap => self.affine_map_attr(AffineMap(attribute)),
            Kind::IntegerSet => self.integer_set_attr(IntegerSet(attribute)),
            Kind::StridedLayout => self.strided_layout(StridedLayout(attribute)),
            Kind::Distinct => self.distinct(attribute),
            Kind::OpaqueAttr | Kind::OpaqueType => {
                let dialect = attribute.child(0).node().bytes();
                self.prefixed(node.kind.is_type(), dialect, true, |printer| printer.bytes(node.bytes()));
            }
            kind if kind.is_location() => self.location_attr(LocationAttr(attribute)),
            _ => self.builtin_type(Type(attribute)),
        }
    }

    fn distinct(&mut self, attribute: Attribute<'c>) {
        let number = self.distinct_number(attribute);
        write!(self, "distinct[{number}]<");
        if attribute.child(0).kind() != Kind::Unit {
            self.attribute(attribute.child(0));
        }
        self.bytes(b">");
    }
}
