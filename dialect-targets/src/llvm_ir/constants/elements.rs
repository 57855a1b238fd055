//! Arrays and vectors that are given as `dense`, `sparse` or `dense_resource` elements.

use dialect_runtime::constant::{FloatValue, IntValue};
use dialect_runtime::prelude::*;
use dialects::llvm::{ArrayType, StructType};

use super::scalars::{self, Number};
use super::{Constant, MOST_MEMBERS, brackets, listed_count};
use crate::llvm_ir::text::{Piece, when};
use crate::llvm_ir::types::{member_count, member_type};
use crate::llvm_ir::{LlvmValue, Writer, recurse};

/// The numbers of an attribute, in order. A complex element counts as two.
#[derive(Clone, Copy)]
pub(in crate::llvm_ir) struct Source<'ir> {
    get: &'ir dyn Fn(usize) -> Option<Constant<'ir>>,
    /// Whether all are the same.
    is_uniform: bool,
}

/// How many numbers a constant of type `ty` holds.
fn number_count(mut ty: Type<'_>) -> u64 {
    let mut count = 1_u64;
    while let Ok(member) = member_type(ty, 0) {
        (count, ty) = (count.saturating_mul(member_count(ty).unwrap_or(1)), member);
    }
    if ty.is::<StructType>() { 0 } else { count }
}

/// The number of type `ty` with these bits.
fn from_bits(ty: Type<'_>, bits: u128) -> Constant<'_> {
    match FloatValue::kind_of(ty) {
        Some(kind) => Constant::Float(FloatValue::from_bits(kind, bits)),
        None => Constant::Int(IntValue::from_bits(ty.context(), ty.bit_width().unwrap_or(64), bits)),
    }
}

/// The number at `index` of `dense`, whose elements have `parts` numbers each.
fn dense_number(dense: DenseElementsAttr<'_>, parts: usize, index: usize) -> Option<Constant<'_>> {
    let element = dense.get(index / parts)?;
    scalars::read(element.cast::<ArrayAttr>().map_or(Some(element), |pair| pair.items().get(index % parts))?)
}

impl<'ir> Writer<'ir> {
    fn source(&self, get: impl Fn(usize) -> Option<Constant<'ir>> + Copy + 'ir) -> Source<'ir> {
        Source { get: self.arena.alloc(get), is_uniform: false }
    }

    pub(super) fn bytes(&self, bytes: &'ir [u8]) -> Source<'ir> {
        self.slice(bytes, I8.into_type(self.context), u128::from)
    }

    fn slice<T: Copy>(&self, values: &'ir [T], ty: Type<'ir>, bits: fn(T) -> u128) -> Source<'ir> {
        self.source(move |index| Some(from_bits(ty, bits(*values.get(index)?))))
    }

    /// The usual types are read in place, with no attribute for each element.
    fn dense(&self, dense: DenseElementsAttr<'ir>, ty: Type<'ir>, parts: usize) -> Source<'ir> {
        if let (true, Some(only)) = (dense.is_splat() && parts == 1, dense_number(dense, 1, 0)) {
            return Source { is_uniform: true, ..self.source(move |_| Some(only)) };
        }
        (dense.as_slice().map(|values| self.slice(values, ty, |value: f32| value.to_bits().into())))
            .or_else(|| Some(self.slice(dense.as_slice()?, ty, |value: f64| value.to_bits().into())))
            .or_else(|| Some(self.slice(dense.as_slice()?, ty, |value: i8| value.cast_unsigned().into())))
            .or_else(|| Some(self.slice(dense.as_slice()?, ty, |value: i32| value.cast_unsigned().into())))
            .or_else(|| Some(self.slice(dense.as_slice()?, ty, |value: i64| value.cast_unsigned().into())))
            .unwrap_or_else(|| self.source(move |index| dense_number(dense, parts, index)))
    }

    fn resource(&self, resource: DenseResourceAttr<'ir>, ty: Type<'ir>, count: u64) -> Result<Source<'ir>> {
        let key = String::from_utf8_lossy(resource.key());
        let Some(data) = self.ir.resource(resource.key()) else {
            bail!("needs the resource `{key}`, which the file lacks")
        };
        let size = ty.bit_width().unwrap_or(64).div_ceil(8) as usize;
        ensure!(
            size <= 16 && count.checked_mul(size as u64) == Some(data.len() as u64),
            "expected {count} numbers of type `{ty}` in the resource `{key}`, found {} bytes",
            data.len()
        );
        Ok(self.source(move |index| {
            let bytes = data.get(index * size..(index + 1) * size)?;
            Some(from_bits(ty, bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte))))
        }))
    }

    fn sparse(&self, sparse: SparseElementsAttr<'ir>, ty: Type<'ir>, parts: usize) -> Option<Source<'ir>> {
        let (shape, values) = (sparse.ty().shape()?, sparse.values().cast::<DenseElementsAttr>()?);
        let coordinates: Vec<_> =
            sparse.indices().iter().map(|index| index.cast::<i64>()).collect::<Option<_>>()?;
        let flat = |point: &[i64]| {
            shape.iter().zip(point).fold(0_i64, |flat, (&size, &at)| flat.wrapping_mul(size).wrapping_add(at))
                as usize
        };
        let places =
            self.arena.alloc_slice_fill_iter(coordinates.chunks(shape.len().max(1)).map(flat).enumerate());
        places.sort_by_key(|&(_, place)| place);
        let places = &*places;
        Some(self.source(move |index| {
            match places.get(places.partition_point(|&(_, place)| place < index / parts)) {
                Some(&(stored, place)) if place == index / parts => {
                    dense_number(values, parts, stored * parts + index % parts)
                }
                _ => Some(from_bits(ty, 0)),
            }
        }))
    }

    pub(super) fn elements(&mut self, value: ElementsAttr<'ir>, ty: Type<'ir>) -> Result<LlvmValue<'ir>> {
        let element = value.ty().element_type();
        let (number, parts) =
            element.cast::<ComplexType>().map_or((element, 1), |pair| (pair.element_type(), 2));
        let count =
            value.ty().element_count().unwrap_or_default().cast_unsigned().saturating_mul(parts as u64);
        let source = match (value.cast::<DenseElementsAttr>(), value.cast::<DenseResourceAttr>()) {
            (Some(dense), _) => Some(self.dense(dense, number, parts)),
            (_, Some(resource)) => Some(self.resource(resource, number, count)?),
            _ => value.cast::<SparseElementsAttr>().and_then(|sparse| self.sparse(sparse, number, parts)),
        };
        let Some(source) = source else { bail!("expected elements that are numbers, found `{value}`") };
        let needed = number_count(ty);
        ensure!(
            source.is_uniform || count == needed,
            "expected {needed} number(s) for `{ty}`, found {count}"
        );
        self.element_member(source, 0, ty, 0)
    }

    /// The constant of type `ty` that is number `index` of those that start at `first`.
    pub(super) fn element_member(
        &mut self,
        source: Source<'ir>,
        first: usize,
        ty: Type<'ir>,
        index: usize,
    ) -> Result<LlvmValue<'ir>> {
        let count = number_count(ty);
        let first = first.saturating_add(index.saturating_mul(count as usize));
        if !ty.is::<AnyOf<(ArrayType, StructType, VectorType)>>() {
            return self.number(ty, source.number(first, ty)?);
        }
        if count == 0 || source.is_uniform && (source.get)(0).is_some_and(scalars::is_zero) {
            return self.zero(ty);
        }
        if let Some(vector) = ty.cast::<VectorType>().filter(|_| source.is_uniform) {
            let item = self.element_member(source, 0, vector.element_type(), 0)?;
            return self.splat(ty, item);
        }
        ensure!(
            count <= MOST_MEMBERS,
            "has a constant with {count} numbers to write out, but the limit is {MOST_MEMBERS}"
        );
        let mut text = String::new();
        self.write_elements(source, &mut { first }, ty, &mut text)?;
        self.made(ty, text, Constant::Elements(source, first))
    }

    fn write_elements(
        &mut self,
        source: Source<'ir>,
        next: &mut usize,
        ty: Type<'ir>,
        out: &mut String,
    ) -> Result<()> {
        let (count, (open, close)) = (listed_count(ty)?, brackets(ty));
        let member = self.spell(member_type(ty, 0)?)?;
        let is_alike = ty
            .cast::<StructType>()
            .is_none_or(|record| record.members().iter().all(|each| each == member.ty));
        ensure!(is_alike, "expected members of one type for elements, found `{ty}`");
        let is_nested = member.ty.is::<AnyOf<(ArrayType, StructType, VectorType)>>();
        out.push_str(open);
        for index in 0..count {
            (when(index > 0, ", "), member, " ").put(out);
            if is_nested {
                recurse(|| self.write_elements(source, next, member.ty, out))?;
            } else {
                Number(source.number(*next, member.ty)?, member.ty).put(out);
                *next += 1;
            }
        }
        out.push_str(close);
        Ok(())
    }
}

impl<'ir> Source<'ir> {
    fn number(self, index: usize, ty: Type<'ir>) -> Result<Constant<'ir>> {
        let Some(number) = (self.get)(index) else { bail!("has too few numbers in a constant") };
        scalars::fit(number, ty)
    }
}
