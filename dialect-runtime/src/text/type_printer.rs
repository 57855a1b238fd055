//! Writes builtin types.

use crate::builtin::{
    COMMON_SPELLINGS, DYNAMIC, FunctionType, IntegerType, ShapedType, Signedness, StridedLayout, TupleType,
    VectorType,
};
use crate::context::Kind;
use crate::{Printer, Type};

impl<'c> Printer<'c> {
    /// Writes types, with commas between.
    pub fn types(&mut self, types: impl IntoIterator<Item = Type<'c>>) {
        self.separated(types, Self::ty);
    }

    /// Writes what follows an arrow: one type alone, or else a list in parentheses.
    pub fn result_types(&mut self, types: impl IntoIterator<Item = Type<'c>>) {
        let mut rest = types.into_iter();
        match [rest.next(), rest.next()] {
            [Some(only), None] if only.kind() != Kind::FunctionType => self.ty(only),
            front => {
                self.bytes(b"(");
                self.types(front.into_iter().flatten().chain(rest));
                self.bytes(b")");
            }
        }
    }

    /// Writes `(inputs) -> results`.
    pub fn function_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type<'c>>,
        results: impl IntoIterator<Item = Type<'c>>,
    ) {
        self.bytes(b"(");
        self.types(inputs);
        self.bytes(b") -> ");
        self.result_types(results);
    }

    /// Writes each size with an `x` after it: `4x?x`.
    pub fn dimensions(&mut self, shape: &[i64]) {
        for &size in shape {
            self.size(size);
            self.bytes(b"x");
        }
    }

    /// Writes `ty` itself, even if it has an alias.
    pub(crate) fn builtin_type(&mut self, ty: Type<'c>) {
        if let Some(spelling) = COMMON_SPELLINGS.get(ty.id() as usize - 1) {
            return self.bytes(spelling.as_bytes());
        }
        match ty.kind() {
            Kind::IntegerType => return self.integer_type(IntegerType(ty)),
            Kind::FunctionType => {
                return self.function_type(FunctionType(ty).inputs(), FunctionType(ty).results());
            }
            Kind::TupleType => {
                self.bytes(b"tuple<");
                self.types(TupleType(ty).types());
            }
            Kind::ComplexType => {
                self.bytes(b"complex<");
                self.ty(Type(ty.0.child(0)));
            }
            Kind::VectorType => self.open_vector(VectorType(ty)),
            Kind::RankedTensorType | Kind::UnrankedTensorType => {
                self.open_shaped(b"tensor<", ShapedType(ty));
                if let Some(encoding) = ty.0.optional_child(1) {
                    self.bytes(b", ");
                    self.attribute(encoding);
                }
            }
            _ => {
                self.open_shaped(b"memref<", ShapedType(ty));
                for layout_or_space in [1, 2].into_iter().filter_map(|index| ty.0.optional_child(index)) {
                    self.bytes(b", ");
                    self.attribute_without_default_type(layout_or_space);
                }
            }
        }
        self.bytes(b">");
    }

    pub(crate) fn strided_layout(&mut self, layout: StridedLayout<'c>) {
        self.bytes(b"strided<[");
        self.separated(layout.strides(), |p, &stride| p.size(stride));
        self.bytes(b"]");
        if layout.offset() != 0 {
            self.bytes(b", offset: ");
            self.size(layout.offset());
        }
        self.bytes(b">");
    }

    fn integer_type(&mut self, ty: IntegerType<'c>) {
        self.bytes(match ty.signedness() {
            Signedness::Signless => b"i",
            Signedness::Signed => b"si",
            Signedness::Unsigned => b"ui",
        });
        self.number(ty.width());
    }

    fn open_vector(&mut self, vector: VectorType<'c>) {
        self.bytes(b"vector<");
        for (&size, is_scalable) in vector.shape().iter().zip(vector.scalable_dims()) {
            self.bytes(if is_scalable { b"[" } else { b"" });
            self.number(size);
            self.bytes(if is_scalable { b"]x" } else { b"x" });
        }
        self.ty(vector.element_type());
    }

    fn open_shaped(&mut self, opening: &[u8], ty: ShapedType<'c>) {
        self.bytes(opening);
        match ty.shape() {
            Some(shape) => self.dimensions(shape),
            None => self.bytes(b"*x"),
        }
        self.ty(ty.element_type());
    }

    fn size(&mut self, size: i64) {
        if size == DYNAMIC { self.bytes(b"?") } else { self.number(size) }
    }
}
