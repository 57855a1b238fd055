//! The named ops that compute each element of the output from the inputs' elements at the same place.

use dialect_runtime::families::family;
use dialect_runtime::interfaces::ValueEffects;
use dialect_runtime::prelude::*;

use super::definition::{Definition, Loops, derive_from, implied_body, results_for, settings};
use super::formulas::Formula::{self, Apply, Identity};
use super::structured::writes_to;
use super::syntax::ins_outs;
use super::{ElementwiseKind, ElementwiseKind as Kind, IteratorType, Structured, TypeFn, YieldOp};
use crate::common::DestinationStyle;

family! {
    /// An input of rank 0, or a scalar, stands for all its elements.
    ///
    /// ```mlir
    /// linalg.{name} ins({INPUTS}) outs(%result : {OUTPUT})
    /// ```
    #[op(
        format = [
            "custom<settings>(\"Self::DEFINITION\", attr-dict)",
            "custom<ins_outs>($inputs, type($inputs), $outputs, type($outputs))",
            "custom<implied_body>(\"Self::DEFINITION\", ref(attr-dict), ref(type($inputs)),",
            "ref(type($outputs)), type($result_tensors), $region)",
        ],
        traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
        interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects)
    )]
    pub struct Function<FORMULA, INPUTS = "%a : memref<8xf32>", OUTPUT = "memref<8xf32>"> {
        inputs: Vec<Operand>,
        outputs: Vec<Operand<ShapedType>>,
        result_tensors: Vec<Res<RankedTensorType>>,
        region: Region,
    }

    derive_from!(Function, Definition::new(Loops::Pointwise, FORMULA));

    impl<'ir> Function<'ir> {
        /// Builds one, and its body.
        ///
        /// # Errors
        /// If it does not take so many inputs, or cannot compute with their elements.
        pub fn create(at: InsertPoint<'ir>, inputs: &[Value<'ir>], output: Value<'ir>) -> Result<Self> {
            let op = Self::build(at).inputs(inputs.to_vec()).outputs([output]);
            let op = op.result_tensors(results_for(output)).finish();
            Self::DEFINITION.complete(at, *op).map(|()| op)
        }
    }

    /// Raises e to the power of each element.
    ExpOp<{ Apply(Kind::Exp) }>;
    /// The natural logarithm of each element.
    LogOp<{ Apply(Kind::Log) }>;
    /// The magnitude of each element.
    AbsOp<{ Apply(Kind::Abs) }>;
    /// Rounds each element up to a whole number.
    CeilOp<{ Apply(Kind::Ceil) }>;
    /// Rounds each element down to a whole number.
    FloorOp<{ Apply(Kind::Floor) }>;
    /// Flips the sign of each element.
    NegFOp<{ Apply(Kind::Negf) }> = "negf";
    /// Divides one by each element.
    ReciprocalOp<{ Apply(Kind::Reciprocal) }>;
    /// Rounds each element to the nearest whole number, and halves away from zero.
    RoundOp<{ Apply(Kind::Round) }>;
    /// The square root of each element.
    SqrtOp<{ Apply(Kind::Sqrt) }>;
    /// Divides one by the square root of each element.
    RsqrtOp<{ Apply(Kind::Rsqrt) }>;
    /// Multiplies each element by itself.
    SquareOp<{ Apply(Kind::Square) }>;
    /// The hyperbolic tangent of each element.
    TanhOp<{ Apply(Kind::Tanh) }>;
    /// The error function of each element.
    ErfOp<{ Apply(Kind::Erf) }>;
    /// Adds the elements of two inputs. On `i1` that is "or".
    AddOp<{ Apply(Kind::Add) }, "%a, %b : memref<8xf32>, memref<8xf32>">;
    /// Subtracts the elements of the second input from those of the first.
    SubOp<{ Apply(Kind::Sub) }, "%a, %b : memref<8xf32>, memref<8xf32>">;
    /// Multiplies the elements of two inputs. On `i1` that is "and".
    MulOp<{ Apply(Kind::Mul) }, "%a, %b : memref<8xf32>, memref<8xf32>">;
    /// Divides the elements of the first input by those of the second. Integers are signed.
    DivOp<{ Apply(Kind::Div) }, "%a, %b : memref<8xf32>, memref<8xf32>">;
    /// Divides unsigned integers, element by element.
    DivUnsignedOp<{ Apply(Kind::DivUnsigned) }, "%a, %b : memref<8xi32>, memref<8xi32>", "memref<8xi32>">;
    /// The greater of each pair of elements. Integers are signed.
    MaxOp<{ Apply(Kind::MaxSigned) }, "%a, %b : memref<8xf32>, memref<8xf32>">;
    /// The lesser of each pair of elements. Integers are signed.
    MinOp<{ Apply(Kind::MinSigned) }, "%a, %b : memref<8xf32>, memref<8xf32>">;
    /// Raises the elements of the first input to the powers in the second.
    PowFOp<{ Apply(Kind::Powf) }, "%a, %b : memref<8xf32>, memref<8xf32>"> = "powf";
    /// Takes each element from the second input where the first is true, and else from the third.
    SelectOp<{ Apply(Kind::Select) }, "%if, %a, %b : memref<8xi1>, memref<8xf32>, memref<8xf32>">;
    /// Sets each element to one scalar.
    FillOp<Identity, "%value : f32">, verify = verify_fill;
}

fn verify_fill(op: FillOp<'_>) -> Result<()> {
    let (Some([value]), Some([output])) = (op.inputs().types().exactly(), op.outputs().types().exactly())
    else {
        bail!("expected one input and one output");
    };
    let expected = output.element_or_self();
    ensure!(
        value == expected && !value.is::<AnyOf<(BaseMemRefType, TensorType)>>(),
        "expected a scalar of type `{expected}` to fill with, found `{value}`"
    );
    Ok(())
}

/// Copies each element, and converts it to the output's type as `cast` says.
///
/// ```mlir
/// linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%bytes : memref<8xi8>) outs(%floats : memref<8xf32>)
/// ```
#[op(
    format = [
        "custom<settings>(\"Self::DEFINITION\", attr-dict)",
        "custom<ins_outs>($inputs, type($inputs), $outputs, type($outputs))",
        "custom<implied_body>(\"Self::DEFINITION\", ref(attr-dict), ref(type($inputs)),",
        "ref(type($outputs)), type($result_tensors), $region)",
    ],
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
    interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects)
)]
pub struct CopyOp {
    inputs: Vec<Operand>,
    outputs: Vec<Operand<ShapedType>>,
    cast: Option<TypeFn>,
    result_tensors: Vec<Res<RankedTensorType>>,
    region: Region,
}

derive_from!(CopyOp, Definition::new(Loops::Pointwise, Formula::Convert));

impl<'ir> CopyOp<'ir> {
    /// Builds one, and its body.
    ///
    /// # Errors
    /// If the output holds complex integers, and the input does not.
    pub fn create(
        at: InsertPoint<'ir>,
        input: Value<'ir>,
        output: Value<'ir>,
        cast: Option<TypeFn>,
    ) -> Result<Self> {
        let op = Self::build(at)
            .inputs([input])
            .outputs([output])
            .cast(cast)
            .result_tensors(results_for(output))
            .finish();
        Self::DEFINITION.complete(at, *op).map(|()| op)
    }
}

/// Applies the function `kind` to the elements of its inputs, which `indexing_maps` can transpose and
/// broadcast.
///
/// ```mlir
/// linalg.elementwise kind=#linalg.elementwise_kind<add>
///   indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>]
///   ins(%rows, %bias : memref<4x8xf32>, memref<8xf32>) outs(%result : memref<4x8xf32>)
/// ```
#[op(
    format = [
        "custom<settings>(\"Self::DEFINITION\", attr-dict)",
        "custom<ins_outs>($inputs, type($inputs), $outputs, type($outputs))",
        "custom<implied_body>(\"Self::DEFINITION\", ref(attr-dict), ref(type($inputs)),",
        "ref(type($outputs)), type($result_tensors), $region)",
    ],
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
    interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects)
)]
pub struct ElementwiseOp {
    inputs: Vec<Operand>,
    outputs: Vec<Operand<ShapedType>>,
    kind: ElementwiseKind,
    indexing_maps: Option<ArrayOf<AffineMap>>,
    result_tensors: Vec<Res<RankedTensorType>>,
    region: Region,
}

derive_from!(ElementwiseOp, Definition { loops: Loops::UsuallyPointwise, formula: None });

impl<'ir> ElementwiseOp<'ir> {
    /// Builds one whose operands all have the same indices, and its body.
    ///
    /// # Errors
    /// If `kind` does not take so many inputs, or such elements.
    pub fn create(
        at: InsertPoint<'ir>,
        kind: ElementwiseKind,
        inputs: &[Value<'ir>],
        output: Value<'ir>,
    ) -> Result<Self> {
        let op = Self::build(at).inputs(inputs.to_vec()).outputs([output]).kind(kind);
        let op = op.result_tensors(results_for(output)).finish();
        Self::DEFINITION.complete(at, *op).map(|()| op)
    }
}
