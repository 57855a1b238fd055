//! What a ranked memref becomes.

use dialect_runtime::prelude::*;
use dialects::llvm::{self, GEPNoWrapFlags, IntegerOverflowFlags, StructType};

use super::emit::Emit;

pub(super) const ALLOCATED: i64 = 0;
pub(super) const ALIGNED: i64 = 1;
pub(super) const OFFSET: i64 = 2;
pub(super) const SIZES: i64 = 3;
pub(super) const STRIDES: i64 = 4;

/// The struct that a ranked memref becomes: the pointer to free, the aligned pointer, an offset from that, the sizes
/// and the strides. The offset and the strides count elements.
///
/// Its methods build ops at the place that it was made with.
#[derive(Clone, Copy)]
pub struct Descriptor<'ir> {
    pub(super) emit: Emit<'ir>,
    pub(super) ty: MemRefType<'ir>,
    /// The converted type of the elements.
    pub(super) element: Type<'ir>,
    value: Value<'ir>,
}

pub(super) fn ranked(ty: Type<'_>) -> Result<MemRefType<'_>> {
    ty.cast::<MemRefType>().ok_or_else(|| Error::new(format!("expected a ranked memref, found `{ty}`")))
}

/// The strides and the offset. A memref that has a descriptor has them.
pub(super) fn layout_of(ty: MemRefType<'_>) -> (Vec<i64>, i64) {
    ty.strides_and_offset().unwrap_or_else(|| (vec![DYNAMIC; ty.rank()], DYNAMIC))
}

/// The type of a pointer to the elements of `ty`, and its descriptor's.
pub(super) fn pointer_and_descriptor<'ir>(
    ty: MemRefType<'ir>,
    edit: &Lowering<'_, 'ir>,
) -> Result<(Type<'ir>, Type<'ir>)> {
    let converted = edit.converter().convert(*ty);
    let members = converted.cast::<StructType>().map(StructType::members).unwrap_or_default();
    match members.first().filter(|_| members.len() == if ty.rank() == 0 { 3 } else { 5 }) {
        Some(pointer) => Ok((pointer, converted)),
        None => {
            edit.converter().try_convert(*ty).and_then(|_| bail!("expected `{ty}` to become a descriptor"))
        }
    }
}

impl<'ir> Descriptor<'ir> {
    /// The descriptor of `memref`, which is a value in its old type.
    ///
    /// # Errors
    /// If that is no ranked memref, or one that has no descriptor.
    pub fn of(at: InsertPoint<'ir>, edit: &Lowering<'_, 'ir>, memref: Value<'ir>) -> Result<Self> {
        Self::with_value(at, edit, ranked(memref.ty())?, |_, _| edit.value(memref))
    }

    /// A descriptor for a memref of the type `ty`, in which nothing is set yet.
    ///
    /// # Errors
    /// If that type has no descriptor.
    pub fn blank(at: InsertPoint<'ir>, edit: &Lowering<'_, 'ir>, ty: MemRefType<'ir>) -> Result<Self> {
        Self::with_value(at, edit, ty, Emit::poison)
    }

    pub(super) fn with_value(
        at: InsertPoint<'ir>,
        edit: &Lowering<'_, 'ir>,
        ty: MemRefType<'ir>,
        value: impl FnOnce(Emit<'ir>, Type<'ir>) -> Value<'ir>,
    ) -> Result<Self> {
        let (emit, (_, converted)) = (Emit::new(at, edit), pointer_and_descriptor(ty, edit)?);
        Ok(Self { emit, ty, element: edit.ty(ty.element_type()), value: value(emit, converted) })
    }

    /// The descriptor of the memory at `pointer`.
    ///
    /// # Errors
    /// Unless the sizes, the strides and the offset of `ty` are all static.
    pub fn from_pointer(
        at: InsertPoint<'ir>,
        edit: &Lowering<'_, 'ir>,
        ty: MemRefType<'ir>,
        pointer: Value<'ir>,
    ) -> Result<Self> {
        ensure!(is_static(ty), "needs a static shape and layout to do with a pointer for `{ty}`");
        let ((strides, offset), blank) = (layout_of(ty), Self::blank(at, edit, ty)?);
        let (emit, dimensions) = (blank.emit, ty.shape().iter().zip(strides).enumerate());
        Ok(dimensions.fold(
            blank.with_buffer(pointer, pointer, emit.index(offset)),
            |whole, (place, (&size, stride))| {
                whole.with_dimension(place, emit.index(size), emit.index(stride))
            },
        ))
    }

    /// The struct.
    pub fn value(self) -> Value<'ir> {
        self.value
    }

    /// The pointer that the allocator gave.
    pub fn allocated(self) -> Value<'ir> {
        self.field(&[ALLOCATED])
    }

    /// The pointer that the offset counts from.
    pub fn aligned(self) -> Value<'ir> {
        self.field(&[ALIGNED])
    }

    /// How many elements lie before the first.
    pub fn offset(self) -> Value<'ir> {
        self.field(&[OFFSET])
    }

    /// The size of a dimension.
    ///
    /// # Panics
    /// If there is no such dimension.
    pub fn size(self, dimension: usize) -> Value<'ir> {
        self.field(&[SIZES, dimension as i64])
    }

    /// The stride of a dimension.
    ///
    /// # Panics
    /// If there is no such dimension.
    pub fn stride(self, dimension: usize) -> Value<'ir> {
        self.field(&[STRIDES, dimension as i64])
    }

    /// The address of the element at `indices`, which are converted values. With none, that of the first element.
    pub fn element_address(self, indices: &[Value<'ir>]) -> Value<'ir> {
        self.address(indices.iter().copied(), false)
    }

    /// The same descriptor with these pointers and this offset.
    #[must_use]
    pub fn with_buffer(self, allocated: Value<'ir>, aligned: Value<'ir>, offset: Value<'ir>) -> Self {
        self.with(&[ALLOCATED], allocated).with(&[ALIGNED], aligned).with(&[OFFSET], offset)
    }

    /// The same descriptor with another size and stride for one dimension.
    #[must_use]
    pub fn with_dimension(self, dimension: usize, size: Value<'ir>, stride: Value<'ir>) -> Self {
        self.with(&[SIZES, dimension as i64], size).with(&[STRIDES, dimension as i64], stride)
    }

    pub(super) fn field(self, position: &[i64]) -> Value<'ir> {
        self.emit.extract(self.value, position)
    }

    pub(super) fn with(self, position: &[i64], field: Value<'ir>) -> Self {
        Self { value: self.emit.insert(self.value, position, field), ..self }
    }

    /// The pointers, the offset, the sizes and the strides, in one list.
    pub(super) fn fields(self) -> Vec<Value<'ir>> {
        let (sizes, strides) = (0..self.ty.rank(), 0..self.ty.rank());
        let buffer = [self.allocated(), self.aligned(), self.offset()].into_iter();
        buffer.chain(sizes.map(|it| self.size(it))).chain(strides.map(|it| self.stride(it))).collect()
    }

    /// The reverse of [`fields`](Self::fields).
    pub(super) fn with_fields(self, fields: &[Value<'ir>]) -> Self {
        let [allocated, aligned, offset, ref lists @ ..] = *fields else { return self };
        let (sizes, strides) = lists.split_at(lists.len() / 2);
        let dimensions = sizes.iter().zip(strides).enumerate();
        dimensions.fold(self.with_buffer(allocated, aligned, offset), |whole, (place, (&size, &stride))| {
            whole.with_dimension(place, size, stride)
        })
    }

    /// An address that `is_in_bounds` lets LLVM assume that nothing wraps around on the way to it.
    pub(super) fn address(
        self,
        indices: impl IntoIterator<Item = Value<'ir>>,
        is_in_bounds: bool,
    ) -> Value<'ir> {
        let (emit, (strides, offset)) = (self.emit, layout_of(self.ty));
        let first = match offset {
            0 => self.aligned(),
            DYNAMIC => emit.advance(self.aligned(), self.element, self.offset()),
            _ => emit.advance(self.aligned(), self.element, emit.index(offset)),
        };
        let (sums, step) =
            match is_in_bounds && strides.iter().all(|&stride| stride >= 0 || stride == DYNAMIC) {
                true => (
                    IntegerOverflowFlags::Nsw | IntegerOverflowFlags::Nuw,
                    GEPNoWrapFlags::Inbounds | GEPNoWrapFlags::Nuw,
                ),
                false => (IntegerOverflowFlags::None, GEPNoWrapFlags::None),
            };
        let terms = indices.into_iter().zip(strides).enumerate().map(|(dimension, (index, stride))| {
            let stride = match stride {
                1 => return index,
                DYNAMIC => self.stride(dimension),
                _ => emit.index(stride),
            };
            llvm::MulOp::build(emit.at).lhs(index).rhs(stride).overflow_flags(sums).finish().res()
        });
        let sum = terms.reduce(|sum, term| {
            llvm::AddOp::build(emit.at).lhs(sum).rhs(term).overflow_flags(sums).finish().res()
        });
        sum.map_or(first, |count| emit.advance_with(first, self.element, count, step))
    }
}

/// Whether the type tells all that a descriptor would, but the address.
pub(super) fn is_static(ty: MemRefType<'_>) -> bool {
    let (strides, offset) = layout_of(ty);
    ty.has_static_shape() && offset != DYNAMIC && !strides.contains(&DYNAMIC)
}
