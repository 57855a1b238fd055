//! Reads and replaces parts of vectors, structs and arrays that are values.

use dialect_runtime::prelude::*;

use super::*;

/// One element of a vector.
///
/// ```mlir
/// %x = llvm.extractelement %v[%lane : i32] : vector<4xf32>
/// ```
#[op(
    name = "extractelement",
    format = "$vector [ $position : type($position) ] attr-dict : type($vector)",
    traits(Pure)
)]
#[derived_type(res = element_type(vector))]
pub struct ExtractElementOp {
    vector: Operand<AnyVector>,
    position: Operand<SignlessInteger>,
    res: Res<LlvmType>,
}

/// A vector with one element replaced.
///
/// ```mlir
/// %new = llvm.insertelement %x, %v[%lane : i32] : vector<4xf32>
/// ```
#[op(
    name = "insertelement",
    format = "$value , $vector [ $position : type($position) ] attr-dict : type($vector)",
    traits(Pure)
)]
#[same_type(vector, res)]
#[derived_type(value = element_type(vector))]
pub struct InsertElementOp {
    vector: Operand<AnyVector>,
    value: Operand<Primitive>,
    position: Operand<SignlessInteger>,
    res: Res<AnyVector>,
}

fn element_type(vector: Type<'_>) -> Option<Type<'_>> {
    vector.cast::<VectorType>().map(VectorType::element_type)
}

/// Picks elements from two vectors that are numbered as one.
///
/// ```mlir
/// %ends = llvm.shufflevector %a, %b [0, 7] : vector<4xf32>
/// ```
#[op(
    name = "shufflevector",
    format = "$v1 , $v2 $mask attr-dict : type($v1) `` custom<Self>(ref(type($v1)), ref($mask), type($res))",
    traits(Pure),
    verify
)]
#[same_type(v1, v2)]
pub struct ShuffleVectorOp {
    v1: Operand<AnyVector>,
    v2: Operand<AnyVector>,
    mask: DenseArray<i32>,
    res: Res<AnyVector>,
}

impl<'c> ShuffleVectorOp<'c> {
    fn verify(self) -> Result<()> {
        let is_splat = self.mask().iter().all(|&index| index == 0);
        ensure!(is_splat || !is_scalable(self.v1().ty()), "expected a mask of zeros for scalable vectors");
        Ok(())
    }

    fn result_type(source: Type<'c>, mask: &[i32]) -> Result<Type<'c>> {
        ensure!(source.is::<AnyVector>(), "expected an LLVM vector, found `{source}`");
        let (shape, element) = ([mask.len() as i64], source.element_or_self());
        VectorType::with_scalable_dims(source.context(), &shape, element, &[is_scalable(source)])
            .map(Into::into)
    }

    const STARTS: Starts = Starts::with("").optional();

    fn parse(_: &mut OpParser<'c>, source: Type<'c>, mask: &[i32]) -> Result<Type<'c>> {
        Self::result_type(source, mask)
    }

    fn print(p: &mut OpPrinter<'c>, source: Type<'c>, mask: &[i32], result: Type<'c>) {
        if Self::result_type(source, mask).ok() != Some(result) {
            p.fall_back();
        }
    }
}

/// The member of a struct or array at a path of indices.
///
/// ```mlir
/// %x = llvm.extractvalue %record[1, 0] : !llvm.struct<(i8, array<2 x f32>)>
/// ```
#[op(
    name = "extractvalue",
    format = [
        "$container `` $position attr-dict : type($container)",
        "`` custom<implied_member>(ref(type($container)), ref($position), type($res))",
    ],
    traits(Pure),
    infer,
    fold
)]
pub struct ExtractValueOp {
    container: Operand<AnyAggregate>,
    position: DenseArray<i64>,
    res: Res<LlvmType>,
}

impl<'c> ExtractValueOp<'c> {
    fn infer(self) -> Result<Vec<Type<'c>>> {
        Ok(vec![type_at(self.container().ty(), self.position())?])
    }
}

/// A struct or array with the member at a path of indices replaced.
///
/// ```mlir
/// %new = llvm.insertvalue %x, %record[1] : !llvm.struct<(i8, f32)>
/// ```
#[op(
    name = "insertvalue",
    format = [
        "$value , $container `` $position attr-dict : type($container)",
        "`` custom<implied_member>(ref(type($container)), ref($position), type($value))",
    ],
    traits(Pure),
    verify
)]
#[same_type(container, res)]
pub struct InsertValueOp {
    container: Operand<AnyAggregate>,
    value: Operand<Primitive>,
    position: DenseArray<i64>,
    res: Res<AnyAggregate>,
}

impl InsertValueOp<'_> {
    fn verify(self) -> Result<()> {
        let (expected, found) = (type_at(self.container().ty(), self.position())?, self.value().ty());
        ensure!(expected == found, "expected a value of type `{expected}`, found `{found}`");
        Ok(())
    }
}

fn type_at<'c>(container: Type<'c>, position: &[i64]) -> Result<Type<'c>> {
    ensure!(is_compatible(container), "expected an LLVM-compatible type, found `{container}`");
    position.iter().copied().try_fold(container, member_type)
}

/// The type of the member of a struct or array at `index`.
pub(super) fn member_type(container: Type<'_>, index: i64) -> Result<Type<'_>> {
    let member = match (container.cast::<ArrayType>(), container.cast::<StructType>()) {
        (Some(array), _) => {
            u64::try_from(index).is_ok_and(|index| index < array.num_elements()).then(|| array.element_type())
        }
        (_, Some(record)) => usize::try_from(index).ok().and_then(|index| record.members().get(index)),
        _ => bail!("expected a struct or an array to index into, found `{container}`"),
    };
    member.ok_or_else(|| Error::new(format!("expected an index within `{container}`, found {index}")))
}

/// The type of a member, which takes no text.
mod implied_member {
    use super::*;

    pub const STARTS: Starts = Starts::with("").optional();

    pub fn parse<'c>(_: &mut OpParser<'c>, container: Type<'c>, position: &[i64]) -> Result<Type<'c>> {
        type_at(container, position)
    }

    pub fn print(_: &mut OpPrinter<'_>, _: Type<'_>, _: &[i64], _: Type<'_>) {}
}
