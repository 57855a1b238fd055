//! The kinds of loops and of scalar functions.

use dialect_runtime::prelude::*;

/// How the steps of a loop relate.
#[enum_attr(
    dialect = "linalg",
    mnemonic = "iterator_type",
    format = "< $value >",
    attr_class = "IteratorTypeEnum"
)]
pub enum IteratorType {
    /// Each step writes elements of its own.
    Parallel,
    /// The steps combine their values into the same elements.
    Reduction,
}

/// How an integer is read when a scalar is converted to another type.
#[enum_attr(dialect = "linalg", mnemonic = "type_fn", format = "< $value >")]
pub enum TypeFn {
    CastSigned,
    CastUnsigned,
}

/// A function of one float.
#[enum_attr(dialect = "linalg", mnemonic = "unary_fn", format = "< $value >")]
pub enum UnaryFn {
    Exp,
    Log,
    Abs,
    Ceil,
    Floor,
    Negf,
    Reciprocal,
    Round,
    Sqrt,
    Rsqrt,
    Square,
    Tanh,
    Erf,
}

/// A function of two numbers.
#[enum_attr(dialect = "linalg", mnemonic = "binary_fn", format = "< $value >")]
pub enum BinaryFn {
    Add,
    Sub,
    Mul,
    Div,
    DivUnsigned,
    MaxSigned,
    MinSigned,
    MaxUnsigned,
    MinUnsigned,
    Powf,
}

/// A function of three scalars.
#[enum_attr(dialect = "linalg", mnemonic = "ternary_fn", format = "< $value >")]
pub enum TernaryFn {
    Select,
}

/// Any [`UnaryFn`], [`BinaryFn`] or [`TernaryFn`].
#[enum_attr(dialect = "linalg", mnemonic = "elementwise_kind", format = "< $value >")]
pub enum ElementwiseKind {
    Exp,
    Log,
    Abs,
    Ceil,
    Floor,
    Negf,
    Reciprocal,
    Round,
    Sqrt,
    Rsqrt,
    Square,
    Tanh,
    Erf,
    Add,
    Sub,
    Mul,
    Div,
    DivUnsigned,
    MaxSigned,
    MinSigned,
    MaxUnsigned,
    MinUnsigned,
    Powf,
    Select,
}

impl ElementwiseKind {
    /// How many scalars it takes.
    pub fn arity(self) -> usize {
        1 + usize::from(self >= Self::Add) + usize::from(self >= Self::Select)
    }
}

/// The variant F(m, r) of Winograd's convolution: a tile gives m outputs a side, with a filter of r a side.
#[enum_attr(int = i32, attr_class = "WinogradConv2DFmr")]
pub enum WinogradConv2DFmr {
    #[name = "F_2_3"]
    F2x3,
    #[name = "F_4_3"]
    F4x3,
    #[name = "F_2_5"]
    F2x5,
}

impl WinogradConv2DFmr {
    /// Its m and r.
    pub fn sizes(self) -> (i64, i64) {
        match self {
            Self::F2x3 => (2, 3),
            Self::F4x3 => (4, 3),
            Self::F2x5 => (2, 5),
        }
    }
}
