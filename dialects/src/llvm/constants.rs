//! Constants. In LLVM IR they are no instructions, hence the `mlir.` in their names.

use dialect_runtime::constant::{self, splat};
use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::*;

/// A number, a string, or a vector, array or struct of numbers.
///
/// ```mlir
/// %answer = llvm.mlir.constant(42 : i32) : i32
/// ```
#[op(
    name = "mlir.constant",
    format = "`(` $value `)` attr-dict : type($res)",
    traits(Pure, ConstantLike),
    verify,
    fold
)]
pub struct ConstantOp {
    value: AnyAttr,
    res: Res<LlvmType>,
}

impl<'ir> ConstantOp<'ir> {
    fn verify(self) -> Result<()> {
        let (value, ty) = (self.value(), self.res().ty());
        if let Some(text) = value.cast::<StringAttr>() {
            return verify_string_type(text, ty);
        }
        if let Some(record) = ty.cast::<StructType>() {
            return verify_struct(value, record);
        }
        ensure!(!ty.is::<TargetExtType>(), "expected a type that has constants, found `{ty}`");
        if let Some(float) = value.cast::<FloatAttr>() {
            verify_holds_float(ty, float.ty())
        } else if let Some(elements) = value.cast::<ElementsAttr>() {
            verify_elements(elements, ty)
        } else if value.is::<ArrayAttr>() {
            ensure!(ty.is::<ArrayType>(), "expected an array or struct type for a list, found `{ty}`");
            verify_array_of_structs(value, ty)
        } else {
            ensure!(
                value.is::<IntegerAttr>(),
                "expected a number, a string, elements or a list, found `{value}`"
            );
            ensure!(ty.is::<IntegerType>(), "expected an integer type for `{value}`, found `{ty}`");
            Ok(())
        }
    }

    fn fold(self) -> Option<Folded<'ir>> {
        // An integer may be written in another width than the result's.
        let (value, ty) = (self.value(), self.res().ty());
        let Some(written) = value.cast::<IntegerAttr>().filter(|it| it.ty() != ty) else {
            return Some(value.into());
        };
        let (number, width) =
            (constant::number::<constant::IntValue<'_>>(value)?, ty.cast::<IntegerType>()?.width());
        let is_unsigned = written.width() == 1 || written.ty().is::<UnsignedInteger>();
        let number = if is_unsigned { number.unsigned_resize(width) } else { number.signed_resize(width) };
        splat(ty, number).map(Folded::from)
    }
}

/// The array of bytes that is as long as `text`.
pub(super) fn string_type(text: StringAttr<'_>) -> Type<'_> {
    ArrayType::new(text.context(), I8, text.as_bytes().len() as u64).into()
}

pub(super) fn verify_string_type<'c>(text: StringAttr<'c>, ty: Type<'c>) -> Result<()> {
    let expected = string_type(text);
    ensure!(ty == expected, "expected `{expected}` for this string, found `{ty}`");
    Ok(())
}

/// The items of `value`, which must be a list of `count` for the aggregate `ty`.
fn items<'c>(value: Attribute<'c>, count: u64, ty: Type<'c>) -> Result<List<'c, Attribute<'c>>> {
    let items = value.cast::<ArrayAttr>().map(ArrayAttr::items).filter(|items| items.len() as u64 == count);
    items.ok_or_else(|| Error::new(format!("expected a list of {count} for `{ty}`, found `{value}`")))
}

fn verify_struct<'c>(value: Attribute<'c>, ty: StructType<'c>) -> Result<()> {
    for (item, member) in items(value, ty.members().len() as u64, ty.into())?.iter().zip(ty.members()) {
        let is_number = item.is::<AnyOf<(IntegerAttr, FloatAttr)>>()
            && member.is::<AnyOf<(SignlessInteger, Index, FloatType, PPCFP128Type)>>();
        ensure!(
            is_number && item.ty() == Some(member),
            "expected a number of type `{member}`, found `{item}`"
        );
    }
    Ok(())
}

/// Only the lengths are checked. An array of numbers must be written as elements instead.
fn verify_array_of_structs<'c>(value: Attribute<'c>, ty: Type<'c>) -> Result<()> {
    if let Some(record) = ty.cast::<StructType>() {
        return items(value, record.members().len() as u64, ty).map(drop);
    }
    let array = ty.cast::<ArrayType>().filter(|array| array.element_type().is::<AnyAggregate>());
    let Some(array) = array else { bail!("expected an array of structs for a list, found `{ty}`") };
    let mut spelled_out = items(value, array.num_elements(), ty)?
        .iter()
        .filter(|item| !item.is::<AnyOf<(ZeroAttr, UndefAttr)>>());
    spelled_out.try_for_each(|item| verify_array_of_structs(item, array.element_type()))
}

/// A float that LLVM has no type for is kept in an integer of its width.
fn verify_holds_float<'c>(ty: Type<'c>, float: Type<'c>) -> Result<()> {
    let fits = match ty.is::<IntegerType>() {
        true => ty.bit_width() == float.bit_width(),
        false => ty == float || !ty.is::<AnyOf<(FloatType, PPCFP128Type)>>(),
    };
    ensure!(fits, "expected `{float}` or an integer type of its width, found `{ty}`");
    Ok(())
}

fn verify_elements<'c>(value: ElementsAttr<'c>, ty: Type<'c>) -> Result<()> {
    let (mut inner, mut count) = (ty, 1_u64);
    while let Some(array) = inner.cast::<ArrayType>() {
        (inner, count) = (array.element_type(), count.saturating_mul(array.num_elements()));
    }
    if is_scalable(inner) {
        let is_splat = value.cast::<DenseElementsAttr>().is_some_and(DenseElementsAttr::is_splat);
        ensure!(is_splat, "expected one value for all elements of the scalable `{ty}`");
        return Ok(());
    }
    ensure!(
        ty.is::<AnyOf<(VectorType, ArrayType)>>(),
        "expected a vector or array type for elements, found `{ty}`"
    );
    let expected = count.saturating_mul(vector_length(inner).map_or(1, |(length, _)| length.unsigned_abs()));
    let found = value.ty().element_count().map_or(u64::MAX, i64::unsigned_abs);
    ensure!(expected == found, "expected {expected} element(s) for `{ty}`, found {found}");

    let (given, held) = (value.ty().element_type(), inner.element_or_self());
    if given.is::<AnyOf<(FloatType, PPCFP128Type)>>() {
        return verify_holds_float(held, given);
    }
    ensure!(
        !given.is::<IntegerType>() || held.is::<IntegerType>(),
        "expected a type that holds integers, found `{ty}`"
    );
    Ok(())
}

family! {
    /// ```mlir
    /// %x = llvm.{name} : i32
    /// ```
    #[op(format = "attr-dict : type($res)", traits(Pure, ConstantLike), fold)]
    pub struct SpecialValue<VALUE> {
        res: Res<LlvmType>,
    }

    impl<'ir> SpecialValue<'ir> {
        fn fold(self) -> Option<Folded<'ir>> {
            let value = Attribute::from(VALUE::new(self.context()));
            let number = value.is::<ZeroAttr>().then(|| splat(self.res().ty(), 0)).flatten();
            Some(number.unwrap_or(value).into())
        }
    }

    /// An arbitrary value, which may differ from one use to the next.
    UndefOp<UndefAttr> = "mlir.undef";
    /// A value that taints whatever is computed from it.
    PoisonOp<PoisonAttr> = "mlir.poison";
    /// The value whose bits are all zero, such as the null pointer.
    ZeroOp<ZeroAttr> = "mlir.zero", verify = verify_has_zero;
}

fn verify_has_zero(op: ZeroOp<'_>) -> Result<()> {
    let ty = op.res().ty();
    ensure!(
        ty.cast::<TargetExtType>().is_none_or(TargetExtType::is_spirv),
        "expected a type that has a zero, found `{ty}`"
    );
    Ok(())
}

/// The empty token.
///
/// ```mlir
/// %token = llvm.mlir.none : !llvm.token
/// ```
#[op(name = "mlir.none", format = "attr-dict : type($res)", traits(Pure))]
pub struct NoneTokenOp {
    res: Res<TokenType>,
}

/// Builds the op that folds to `value`.
pub(super) fn materialize<'ir>(
    at: InsertPoint<'ir>,
    value: Attribute<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    if let Some(name) = value.cast::<FlatSymbolRef>().filter(|_| ty.is::<PointerType>()) {
        Some(AddressOfOp::build(at).global_name(name).res(ty).finish().res())
    } else if value.is::<UndefAttr>() {
        Some(UndefOp::build(at).res(ty).finish().res())
    } else if value.is::<PoisonAttr>() {
        Some(PoisonOp::build(at).res(ty).finish().res())
    } else if value.is::<ZeroAttr>() {
        Some(ZeroOp::build(at).res(ty).finish().res())
    } else {
        let fits = value.is::<AnyOf<(IntegerAttr, FloatAttr, ElementsAttr)>>()
            && value.ty() == Some(ty)
            && is_compatible(ty);
        fits.then(|| ConstantOp::build(at).value(value).res(ty).finish().res())
    }
}
