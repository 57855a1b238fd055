//! Constants and casts.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::simplify::fold_cast;

/// An index that is known at compile time.
///
/// ```mlir
/// %eight = index.constant 8
/// ```
#[op(format = "attr-dict $value", traits(ConstantLike, Pure), names, fold = fold_to_value)]
pub struct ConstantOp {
    value: IndexAttr,
    result: Res<Index>,
}

impl<'ir> ConstantOp<'ir> {
    fn names(self, names: &mut Names<'ir>) {
        names.value(self.result(), format_args!("idx{}", self.value()));
    }
}

/// `true` or `false`.
///
/// ```mlir
/// %yes = index.bool.constant true
/// ```
#[op(
    name = "bool.constant",
    format = "attr-dict $value",
    traits(ConstantLike, Pure),
    names,
    fold = fold_to_value
)]
pub struct BoolConstantOp {
    value: bool,
    result: Res<I1>,
}

impl<'ir> BoolConstantOp<'ir> {
    fn names(self, names: &mut Names<'ir>) {
        names.value(self.result(), self.value());
    }
}

fn fold_to_value(constant: Operation<'_>) -> Option<Folded<'_>> {
    constant.attribute("value").map(Folded::Constant)
}

pub(super) fn build_constant<'ir>(
    at: InsertPoint<'ir>,
    value: Attribute<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    match (value.cast::<IndexAttr>(), value.cast::<bool>()) {
        (Some(index), _) if ty.is::<Index>() => Some(ConstantOp::build(at).value(index).finish().result()),
        (_, Some(truth)) if ty.is::<I1>() => Some(BoolConstantOp::build(at).value(truth).finish().result()),
        _ => None,
    }
}

/// The number of bits in an index on the target.
///
/// ```mlir
/// %bits = index.sizeof
/// ```
#[op(name = "sizeof", format = "attr-dict", traits(Pure))]
pub struct SizeOfOp {
    result: Res<Index>,
}

family! {
    /// ```mlir
    /// %r = index.{name} %a : index to i32
    /// ```
    #[op(format = "$input attr-dict : type($input) `to` type($output)", traits(Pure), verify, fold = fold_cast)]
    pub struct Cast {
        input: Operand<AnyOf<(IntegerType, Index)>>,
        output: Res<AnyOf<(IntegerType, Index)>>,
    }

    impl Cast<'_> {
        fn verify(self) -> Result<()> {
            verify_cast(self.input().ty(), self.output().ty())
        }
    }

    /// Converts between an index and an integer. A wider result is filled with the sign bit.
    CastSOp = "casts";
    /// Converts between an index and an integer. A wider result is filled with zeros.
    CastUOp = "castu";
}

fn verify_cast(from: Type<'_>, to: Type<'_>) -> Result<()> {
    ensure!(
        from.is::<Index>() != to.is::<Index>(),
        "expected `index` on exactly one side of the cast, found `{from}` and `{to}`"
    );
    Ok(())
}
