//! Giving a buffer another type.

use std::iter::zip;

use dialect_runtime::mixed::index_list;
use dialect_runtime::prelude::*;

use super::StridedMemRef;
use super::layout::{ranked, strides_and_offset, verify_same_space};
use crate::common::extent::{Extent, may_be_equal};
use crate::common::window::Window;

/// Forgets or asserts a memref's rank, or some of its sizes and strides.
///
/// ```mlir
/// %any_length = memref.cast %buffer : memref<8xf32> to memref<?xf32>
/// ```
#[op(format = "$source attr-dict : type($source) `to` type($dest)", traits(Pure), verify, fold)]
#[same_shape(source, dest)]
#[same_element_type(source, dest)]
pub struct CastOp {
    source: Operand<BaseMemRefType>,
    #[name = "cast"]
    dest: Res<BaseMemRefType>,
}

impl CastOp<'_> {
    fn verify(self) -> Result<()> {
        verify_same_space(self.source(), self.dest())?;
        match (self.source().ty().cast::<MemRefType>(), self.dest().ty().cast::<MemRefType>()) {
            (None, None) => bail!("expected a ranked memref on at least one side"),
            (Some(from), Some(to)) if from.layout() != to.layout() => {
                let (from_strides, from_offset) = strides_and_offset(from)?;
                let (to_strides, to_offset) = strides_and_offset(to)?;
                ensure!(
                    may_be_equal(from_offset, to_offset)
                        && zip(from_strides, to_strides).all(|(from, to)| may_be_equal(from, to)),
                    "expected a layout that can equal that of `{from}`, found `{to}`"
                );
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// Refers to the same buffer through another memory space.
///
/// ```mlir
/// %generic = memref.memory_space_cast %shared : memref<8xf32, 3> to memref<8xf32>
/// ```
#[op(format = "$source attr-dict : type($source) `to` type($dest)", traits(Pure), verify, fold)]
#[same_element_type(source, dest)]
pub struct MemorySpaceCastOp {
    source: Operand<BaseMemRefType>,
    #[name = "memspacecast"]
    dest: Res<BaseMemRefType>,
}

impl<'ir> MemorySpaceCastOp<'ir> {
    fn verify(self) -> Result<()> {
        let geometry = |ty: Type<'ir>| ty.cast::<MemRefType>().map(|ty| (ty.shape(), ty.layout()));
        let (from, to) = (self.source().ty(), self.dest().ty());
        ensure!(geometry(from) == geometry(to), "expected the shape and layout of `{from}`, found `{to}`");
        Ok(())
    }
}

/// Gives a buffer a new offset, sizes and strides, whatever it had before.
///
/// ```mlir
/// %matrix = memref.reinterpret_cast %buffer to offset: [0], sizes: [%rows, 4], strides: [4, 1]
///     : memref<?xf32> to memref<?x4xf32>
/// ```
#[op(
    format = [
        "$source `to` `offset` `` : custom<index_list>($window.offsets, $window.static_offsets)",
        "`` , `sizes` `` : custom<index_list>($window.sizes, $window.static_sizes)",
        "`` , `strides` `` : custom<index_list>($window.strides, $window.static_strides)",
        "attr-dict : type($source) `to` type($result)",
    ],
    traits(Pure),
    verify, fold
)]
#[same_element_type(source, result)]
pub struct ReinterpretCastOp {
    source: Operand<BaseMemRefType>,
    window: Clause<Window>,
    #[name = "reinterpret_cast"]
    result: Res<StridedMemRef>,
}

impl ReinterpretCastOp<'_> {
    fn verify(self) -> Result<()> {
        let (window, ty) = (self.window(), ranked(self.result())?);
        window.verify_lengths(1, ty.rank())?;
        verify_same_space(self.source(), self.result())?;
        let (strides, offset) = strides_and_offset(ty)?;
        for (what, given, in_type) in [
            ("size", window.static_sizes(), ty.shape()),
            ("offset", window.static_offsets(), &[offset]),
            ("stride", window.static_strides(), &strides),
        ] {
            for (&given, &in_type) in zip(given, in_type) {
                ensure!(
                    in_type == DYNAMIC || in_type == given,
                    "expected the {what} {} in `{ty}`, found {in_type}",
                    Extent(given)
                );
            }
        }
        Ok(())
    }
}
