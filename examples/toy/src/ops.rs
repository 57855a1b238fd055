//! The dialect's type and ops.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::shapes::InferShape;

/// A matrix of `f64`, written `!toy.matrix<2, 3>`. Until its shape is inferred, it is `!toy.matrix`.
#[ty(dialect = "toy", format = "(< $shape^ >)?")]
pub struct Matrix {
    /// The numbers of rows and of columns, or nothing.
    shape: Vec<i64>,
}

/// Gives the matrix that has these elements, row by row.
#[op(
    format = "$elements `in` $rows `rows` attr-dict : type($result)",
    traits(Pure),
    interfaces(InferShape),
    verify
)]
pub struct LiteralOp {
    elements: DenseArray<f64>,
    rows: AllOf<(i64, AtLeast<1>)>,
    result: Res<Matrix>,
}

impl LiteralOp<'_> {
    fn verify(self) -> Result<()> {
        let (count, rows) = (self.elements().len() as i64, self.rows());
        ensure!(count > 0 && count % rows == 0, "cannot put {count} element(s) in {rows} row(s)");
        Ok(())
    }
}

/// Exchanges rows and columns.
#[op(format = "$input attr-dict : functional-type(operands, results)", traits(Pure), interfaces(InferShape))]
pub struct TransposeOp {
    input: Operand<Matrix>,
    result: Res<Matrix>,
}

family! {
    #[op(
        format = "$lhs , $rhs attr-dict : functional-type(operands, results)",
        traits(Pure),
        interfaces(InferShape)
    )]
    pub struct Binary {
        lhs: Operand<Matrix>,
        rhs: Operand<Matrix>,
        result: Res<Matrix>,
    }

    /// Adds element by element.
    AddOp;
    /// Subtracts element by element.
    SubOp;
    /// Multiplies element by element.
    MulOp;
    /// The matrix product.
    ProductOp;
}

/// Prints a matrix, with a line for each row.
#[op(format = "$input attr-dict : type($input)", traits(Writes))]
pub struct ShowOp {
    input: Operand<Matrix>,
}

/// Calls C's `printf`.
#[op(format = "$format `(` $numbers `)` attr-dict", traits(Writes))]
pub struct PrintfOp {
    format: String,
    numbers: Vec<Operand<F64>>,
}
