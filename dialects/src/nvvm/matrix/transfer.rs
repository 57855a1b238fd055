//! Moving small matrices between shared memory and the registers that `mma` ops take.

use dialect_runtime::prelude::*;

use super::fragment::{Fragment, Register};
use crate::nvvm::LdStMatrixEltType::{self, B8, B8x16B4x16P64, B8x16B6x16P32, B16};
use crate::nvvm::MMALayout::{self, Col, Row};
use crate::nvvm::constraints::SharedPointer;

/// The rows and columns of a matrix that is loaded or stored.
#[attr(dialect = "nvvm", mnemonic = "ld_st_matrix_shape", format = "< struct(params) >")]
pub struct LdStMatrixShapeAttr {
    m: i32,
    n: i32,
}

/// Loads `num` matrices.
///
/// ```mlir
/// %mine = nvvm.ldmatrix %tile {
///   num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>,
///   eltType = #nvvm.ld_st_matrix_elt_type<b16>
/// } : (!llvm.ptr<3>) -> i32
/// ```
#[op(name = "ldmatrix", format = "$ptr attr-dict : functional-type($ptr, $res)", verify)]
pub struct LdMatrixOp {
    ptr: Operand<SharedPointer>,
    num: u32,
    layout: MMALayout,
    shape: LdStMatrixShapeAttr,
    #[name = "eltType"]
    elt_type: LdStMatrixEltType,
    res: Res<AnyType>,
}

impl LdMatrixOp<'_> {
    fn verify(self) -> Result<()> {
        let (shape, elements, layout, count) = (self.shape(), self.elt_type(), self.layout(), self.num());
        let registers_each = match (shape.m(), shape.n(), elements, layout) {
            (8, 8, B16, _) | (8, 16, B8x16B4x16P64 | B8x16B6x16P32, Row) => 1,
            (16, 16, B8 | B8x16B4x16P64 | B8x16B6x16P32, Col) => 2,
            _ => return Err(unsupported(shape, elements, layout)),
        };
        verify_count(count as usize)?;
        match Fragment(count as usize * registers_each, Register::Word) {
            lone @ Fragment(1, _) => lone.verify_unwrapped(self.res()),
            Fragment(8, _) => bail!("expected 1 or 2 matrices of 16 by 16, found {count}"),
            several => Fragment::verify_result(&[several], self.res()),
        }
    }
}

/// Stores one matrix for each of `sources`.
///
/// ```mlir
/// nvvm.stmatrix %tile, %mine {
///   layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>,
///   eltType = #nvvm.ld_st_matrix_elt_type<b16>
/// } : !llvm.ptr<3>, i32
/// ```
#[op(name = "stmatrix", format = "$ptr , $sources attr-dict : type(operands)", verify)]
pub struct StMatrixOp {
    ptr: Operand<SharedPointer>,
    sources: Vec<Operand<I32>>,
    layout: MMALayout,
    shape: LdStMatrixShapeAttr,
    #[name = "eltType"]
    elt_type: LdStMatrixEltType,
}

impl StMatrixOp<'_> {
    fn verify(self) -> Result<()> {
        let (shape, elements, layout) = (self.shape(), self.elt_type(), self.layout());
        match (shape.m(), shape.n(), elements, layout) {
            (8, 8, B16, _) | (16, 8, B8, Col) => verify_count(self.sources().len()),
            _ => Err(unsupported(shape, elements, layout)),
        }
    }
}

fn verify_count(count: usize) -> Result<()> {
    ensure!(matches!(count, 1 | 2 | 4), "expected 1, 2 or 4 matrices, found {count}");
    Ok(())
}

fn unsupported(shape: LdStMatrixShapeAttr<'_>, elements: LdStMatrixEltType, layout: MMALayout) -> Error {
    Error::new(format!("has no m{}n{} form for `{elements}` in the layout `{layout}`", shape.m(), shape.n()))
}
