//! A memref as a buffer, an offset, sizes and strides.

use std::iter::zip;

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialects::affine::folded_apply;
use dialects::memref::{ExtractStridedMetadataOp, ReinterpretCastOp};

pub(super) struct Parts<'ir> {
    pub(super) base: Value<'ir>,
    pub(super) offset: Mixed<'ir>,
    pub(super) sizes: Vec<Mixed<'ir>>,
    pub(super) strides: Vec<Mixed<'ir>>,
}

impl<'ir> Parts<'ir> {
    /// Those of a buffer of rank 0.
    pub(super) fn scalar(base: Value<'ir>) -> Self {
        Self { base, offset: 0.into(), sizes: Vec::new(), strides: Vec::new() }
    }

    /// Takes `memref` apart. What its type says is a number.
    pub(super) fn extract(at: InsertPoint<'ir>, memref: Value<'ir>) -> Result<Self> {
        let layout = Layout::of(memref)?;
        let op = ExtractStridedMetadataOp::build(at).source(memref).finish();
        let mixed = |values: Values<'ir>| values.iter().map(Mixed::Value).collect();
        let (sizes, strides) = (mixed(op.sizes()), mixed(op.strides()));
        Ok(Self { base: op.base_buffer(), offset: op.offset().into(), sizes, strides }.knowing(&layout))
    }

    /// Puts them together as a memref of the type of `model`.
    pub(super) fn assemble(self, at: InsertPoint<'ir>, model: Value<'ir>) -> Result<Value<'ir>> {
        let Self { base, offset, sizes, strides } = self.knowing(&Layout::of(model)?);
        let op = ReinterpretCastOp::build(at).source(base).result(model.ty());
        Ok(op.mixed_offsets([offset]).mixed_sizes(sizes).mixed_strides(strides).finish().result())
    }

    fn knowing(mut self, layout: &Layout<'_>) -> Self {
        let entries = [&mut self.offset].into_iter().chain(&mut self.sizes).chain(&mut self.strides);
        for (entry, &number) in
            zip(entries, [&layout.offset].into_iter().chain(layout.sizes).chain(&layout.strides))
        {
            if number != DYNAMIC {
                *entry = number.into();
            }
        }
        self
    }
}

/// What a memref's type says.
pub(super) struct Layout<'c> {
    pub(super) offset: i64,
    pub(super) sizes: &'c [i64],
    pub(super) strides: Vec<i64>,
}

impl<'c> Layout<'c> {
    pub(super) fn of(memref: Value<'c>) -> Result<Self> {
        let layout = memref.ty().cast::<MemRefType>().and_then(|ty| {
            let (strides, offset) = ty.strides_and_offset()?;
            Some(Self { offset, sizes: ty.shape(), strides })
        });
        layout.ok_or_else(|| Error::new(format!("expected a strided layout, found `{}`", memref.ty())))
    }
}

/// The value of `formula`, which gets a symbol for each of `inputs`.
pub(super) fn compute<'ir>(
    at: InsertPoint<'ir>,
    inputs: &[Mixed<'ir>],
    formula: impl FnOnce(&[AffineExpr<'ir>]) -> AffineExpr<'ir>,
) -> Result<Mixed<'ir>> {
    let symbols: Vec<_> =
        (0..inputs.len()).map(|position| AffineExpr::symbol(at.context(), position)).collect();
    folded_apply(at, AffineMap::new(at.context(), 0, inputs.len(), [formula(&symbols)])?, inputs)
}

pub(super) fn product<'ir>(at: InsertPoint<'ir>, factors: &[Mixed<'ir>]) -> Result<Mixed<'ir>> {
    let one = AffineExpr::constant(at.context(), 1);
    compute(at, factors, |symbols| symbols.iter().fold(one, |product, &factor| product * factor))
}
