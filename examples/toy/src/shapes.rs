//! Shape inference: an interface, and a pass that knows ops only through it.

use std::fmt;

use dialect_runtime::prelude::*;
use dialects::func::FuncOp;

use crate::ops::*;

/// The numbers of rows and of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(pub i64, pub i64);

impl Shape {
    /// That of a single number, which can stand for a matrix of any shape.
    pub const NUMBER: Self = Self(1, 1);

    /// The shape of `matrix`, if that has been inferred.
    pub fn of(matrix: Value<'_>) -> Result<Self> {
        match matrix.ty().cast::<Matrix>().and_then(|ty| ty.shape().exactly()) {
            Some([rows, columns]) => Ok(Self(rows, columns)),
            _ => bail!("has a matrix of unknown shape: inline its function, then infer shapes"),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

/// An op whose result has a shape that follows from those of its operands.
#[interface]
pub trait InferShape<'ir> {
    /// That shape. By default the op works element by element.
    fn infer_shape(&self) -> Result<Shape> {
        self.all_operands().iter().try_fold(Shape::NUMBER, |so_far, operand| {
            match (so_far, Shape::of(operand)?) {
                (Shape::NUMBER, shape) | (shape, Shape::NUMBER) => Ok(shape),
                (lhs, rhs) if lhs == rhs => Ok(lhs),
                (lhs, rhs) => bail!("cannot pair the elements of a {lhs} matrix with those of a {rhs} one"),
            }
        })
    }
}

impl<'ir> InferShape<'ir> for AddOp<'ir> {}
impl<'ir> InferShape<'ir> for SubOp<'ir> {}
impl<'ir> InferShape<'ir> for MulOp<'ir> {}

impl<'ir> InferShape<'ir> for LiteralOp<'ir> {
    fn infer_shape(&self) -> Result<Shape> {
        Ok(Shape(self.rows(), self.elements().len() as i64 / self.rows()))
    }
}

impl<'ir> InferShape<'ir> for TransposeOp<'ir> {
    fn infer_shape(&self) -> Result<Shape> {
        let Shape(rows, columns) = Shape::of(self.input())?;
        Ok(Shape(columns, rows))
    }
}

impl<'ir> InferShape<'ir> for ProductOp<'ir> {
    fn infer_shape(&self) -> Result<Shape> {
        let (lhs, rhs) = (Shape::of(self.lhs())?, Shape::of(self.rhs())?);
        ensure!(lhs.1 == rhs.0, "cannot multiply a {lhs} matrix by a {rhs} one");
        Ok(Shape(lhs.0, rhs.1))
    }
}

/// Gives each matrix the type that says its shape.
#[pass(on = FuncOp)]
pub struct InferShapes;

impl InferShapes {
    fn run<'ir>(&self, function: FuncOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        // A value is defined before it is used, so one walk is enough.
        for op in function.walk().of::<dyn InferShape>() {
            let Shape(rows, columns) = op.infer_shape().map_err(|error| op.error(error.message()))?;
            for result in op.all_results() {
                edit.set_type(result, Matrix::new(edit.context(), [rows, columns]));
            }
        }
        Ok(())
    }
}
