//! The bounds of array sections.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::{DataBoundsType, IntOrIndex};

/// Describes one dimension of an array section, counting from zero.
///
/// ```mlir
/// %section = acc.bounds lowerbound(%first : index) extent(%count : index)
/// ```
#[op(
    name = "bounds",
    format = [
        "oilist(`lowerbound` `(` $lowerbound : type($lowerbound) `)`",
        "| `upperbound` `(` $upperbound : type($upperbound) `)`",
        "| `extent` `(` $extent : type($extent) `)`",
        "| `stride` `(` $stride : type($stride) `)`",
        "| `startIdx` `(` $start_index : type($start_index) `)`) attr-dict",
    ],
    traits(Pure),
    verify
)]
pub struct DataBoundsOp {
    lowerbound: Option<Operand<IntOrIndex>>,
    upperbound: Option<Operand<IntOrIndex>>,
    extent: Option<Operand<IntOrIndex>>,
    stride: Option<Operand<IntOrIndex>>,
    #[name = "strideInBytes"]
    #[default(false)]
    stride_in_bytes: bool,
    /// The index of the array's first element in the source language.
    #[name = "startIdx"]
    start_index: Option<Operand<IntOrIndex>>,
    result: Res<DataBoundsType>,
}

impl DataBoundsOp<'_> {
    fn verify(self) -> Result<()> {
        let has_end = self.extent().or(self.upperbound()).is_some();
        ensure!(has_end, "expected an `extent` or an `upperbound`, found neither");
        Ok(())
    }
}

family! {
    /// ```mlir
    /// %n = acc.{name} %bounds : (!acc.data_bounds_ty) -> index
    /// ```
    #[op(format = "$bounds attr-dict : `(` type($bounds) `)` -> type($result)", traits(Pure))]
    pub struct BoundsQuery {
        bounds: Operand<DataBoundsType>,
        result: Res<Index>,
    }

    /// The first index of a section.
    GetLowerboundOp;
    /// The last index of a section.
    GetUpperboundOp;
    /// The distance between the elements of a section.
    GetStrideOp;
    /// The number of elements in a section.
    GetExtentOp;
}
