//! Putting composites together, and taking them apart.

use dialect_runtime::prelude::*;

use crate::spirv::directives::no_attributes;
use crate::spirv::*;

/// Makes a composite of its parts. A vector can be made of shorter ones, and a cooperative matrix repeats one
/// number.
///
/// ```mlir
/// %pair = spirv.CompositeConstruct %x, %y : (f32, f32) -> vector<2xf32>
/// ```
#[op(
    name = "CompositeConstruct",
    format = "$constituents attr-dict : `(` type(operands) `)` -> type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct CompositeConstructOp {
    constituents: Vec<Operand<SpirvType>>,
    result: Res<Composite>,
}

impl CompositeConstructOp<'_> {
    fn verify(self) -> Result<()> {
        let (ty, given) = (self.result().ty(), self.constituents().types());
        if let Some(matrix) = ty.cast::<CooperativeMatrixType>() {
            return Parts::Alike(matrix.element_type(), Some(1)).expect(given.iter());
        }
        let parts = Parts::of(ty)?;
        if !ty.is::<VectorType>() || parts.count() == Some(given.len()) {
            return parts.expect(given.iter());
        }
        let (wanted, found) = (lane_count(ty), given.iter().map(lane_count).sum::<i64>());
        ensure!(found == wanted, "expected {wanted} elements in all, found {found}");
        let mut elements = given.iter().filter_map(lane_type);
        elements.try_for_each(|element| expect_type("each element", ty.element_or_self(), element))
    }
}

/// One part of a composite, at any depth.
///
/// ```mlir
/// %x = spirv.CompositeExtract %pair[0 : i32] : vector<2xf32>
/// ```
#[op(
    name = "CompositeExtract",
    format = "$composite `` $indices : type($composite) custom<no_attributes>(attr-dict)",
    traits(Pure, UsableInSpecConstantOp),
    interfaces(Instruction),
    infer,
    fold
)]
pub struct CompositeExtractOp {
    composite: Operand<Composite>,
    indices: Vec<i32>,
    component: Res<SpirvType>,
}

impl<'ir> CompositeExtractOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        Ok(vec![part_at(self.composite().ty(), self.indices())?])
    }
}

/// A composite with one part replaced.
///
/// ```mlir
/// %new = spirv.CompositeInsert %x, %pair[1 : i32] : f32 into vector<2xf32>
/// ```
#[op(
    name = "CompositeInsert",
    format = [
        "$object , $composite `` $indices : type($object) `into` type($composite)",
        "custom<no_attributes>(attr-dict)",
    ],
    traits(Pure, UsableInSpecConstantOp),
    interfaces(Instruction),
    verify
)]
#[same_type(composite, result)]
pub struct CompositeInsertOp {
    object: Operand<SpirvType>,
    composite: Operand<Composite>,
    indices: Vec<i32>,
    result: Res<Composite>,
}

impl CompositeInsertOp<'_> {
    fn verify(self) -> Result<()> {
        expect_type("the object", part_at(self.composite().ty(), self.indices())?, self.object().ty())
    }
}

fn part_at<'c>(composite: Type<'c>, indices: List<'c, i32>) -> Result<Type<'c>> {
    ensure!(!indices.is_empty(), "expected at least one index");
    indices.iter().try_fold(composite, |ty, index| Parts::of(ty)?.get(index.into()))
}

/// The element of a vector at an index that is known only at run time.
///
/// ```mlir
/// %x = spirv.VectorExtractDynamic %v[%lane] : vector<4xf32>, i32
/// ```
#[op(
    name = "VectorExtractDynamic",
    format = "$vector [ $index ] attr-dict : type($vector) , type($index)",
    traits(Pure),
    interfaces(Instruction)
)]
#[derived_type(result = lane_type(vector))]
pub struct VectorExtractDynamicOp {
    vector: Operand<Vector>,
    index: Operand<Integer>,
    result: Res<Scalar>,
}

/// A vector with one element replaced, at an index that is known only at run time.
///
/// ```mlir
/// %new = spirv.VectorInsertDynamic %x, %v[%lane] : vector<4xf32>, i32
/// ```
#[op(
    name = "VectorInsertDynamic",
    format = "$component , $vector [ $index ] attr-dict : type($vector) , type($index)",
    traits(Pure),
    interfaces(Instruction)
)]
#[derived_type(component = lane_type(vector))]
#[same_type(vector, result)]
pub struct VectorInsertDynamicOp {
    vector: Operand<Vector>,
    component: Operand<Scalar>,
    index: Operand<Integer>,
    result: Res<Vector>,
}

/// Picks elements from two vectors, numbered as if joined. A component of -1 is left undefined.
///
/// ```mlir
/// %ends = spirv.VectorShuffle [0 : i32, 7 : i32] %a, %b : vector<4xf32>, vector<4xf32> -> vector<2xf32>
/// ```
#[op(
    name = "VectorShuffle",
    format = "attr-dict $components $vector1 , $vector2 : type($vector1) , type($vector2) -> type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
#[same_element_type]
pub struct VectorShuffleOp {
    vector1: Operand<Vector>,
    vector2: Operand<Vector>,
    components: Vec<i32>,
    result: Res<Vector>,
}

impl VectorShuffleOp<'_> {
    fn verify(self) -> Result<()> {
        let (wanted, found) = (lane_count(self.result().ty()), self.components().len());
        ensure!(usize::try_from(wanted) == Ok(found), "expected {wanted} components, found {found}");
        let count = lane_count(self.vector1().ty()) + lane_count(self.vector2().ty());
        match self.components().iter().find(|&index| !(-1..count).contains(&index.into())) {
            Some(index) => bail!("expected a component below {count}, or -1, found {index}"),
            None => Ok(()),
        }
    }
}
