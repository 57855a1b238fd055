//! The sets of types that SPIR-V's instructions take, and ways to look inside them.

use dialect_runtime::prelude::*;

use super::*;

#[constraint(expected = "an integer of 8, 16, 32 or 64 bits")]
pub fn Integer(ty: IntegerType<'_>) -> bool {
    matches!(ty.width(), 8 | 16 | 32 | 64)
}

#[constraint(expected = "an integer of 32 bits")]
pub fn Integer32(ty: IntegerType<'_>) -> bool {
    ty.width() == 32
}

#[constraint(expected = "a signless or unsigned integer of 8, 16, 32 or 64 bits", of = Integer)]
pub fn Unsigned(ty: IntegerType<'_>) -> bool {
    ty.signedness() != Signedness::Signed
}

#[constraint(expected = "of 2, 3, 4, 8 or 16 elements")]
pub fn LegalLength(ty: VectorType<'_>) -> bool {
    matches!(ty.element_count(), Some(2 | 3 | 4 | 8 | 16))
}

#[constraint(expected = "not scalable")]
pub fn Fixed(ty: VectorType<'_>) -> bool {
    !ty.is_scalable()
}

#[constraint(expected = "a cooperative matrix of the same")]
pub fn CooperativeOf<E: Constraint>(ty: CooperativeMatrixType<'_>) -> bool {
    ty.element_type().is::<E>()
}

/// A type that another can be made of.
#[constraint(
    expected = "a SPIR-V type, a float, an integer of 1, 8, 16, 32 or 64 bits, or a vector of up to 4"
)]
pub fn Component(ty: Type<'_>) -> bool {
    ty.is::<AnyOf<(I1, Integer, FloatType, Aggregate, Opaque)>>()
        || ty.cast::<VectorType>().is_some_and(|vector| matches!(vector.shape(), [..=4]))
}

#[constraint(expected = "a scalar, a vector of 2, 3, 4, 8 or 16 scalars, or a SPIR-V type")]
pub fn SpirvType(ty: Type<'_>) -> bool {
    ty.is::<AnyOf<(Scalar, Vector, Aggregate, Opaque, NoneType)>>()
}

#[constraint(expected = "a vector, an array, a struct, a matrix or a tensor")]
pub fn Composite(ty: Type<'_>) -> bool {
    ty.is::<AnyOf<(Vector, Aggregate)>>()
}

#[constraint(expected = "an integer that is a power of two", of = i32)]
pub fn Alignment(bytes: i32) -> bool {
    u32::try_from(bytes).is_ok_and(u32::is_power_of_two)
}

#[constraint(expected = "a stride above zero")]
pub fn Stride(bytes: u32) -> bool {
    bytes > 0
}

#[constraint(expected = "a vector of 2, 3 or 4 floats")]
pub fn Column(ty: VectorType<'_>) -> bool {
    matches!(ty.shape(), [2..=4]) && ty.element_type().is::<FloatType>()
}

#[constraint(expected = "at most one of `Acquire`, `Release`, `AcquireRelease` and `SequentiallyConsistent`")]
pub fn OneOrdering(semantics: MemorySemantics) -> bool {
    use MemorySemantics as M;
    let orderings = semantics & (M::Acquire | M::Release | M::AcquireRelease | M::SequentiallyConsistent);
    orderings.value().count_ones() <= 1
}

#[constraint(expected = "`Workgroup` or `Subgroup`")]
pub fn GroupScope(scope: Scope) -> bool {
    matches!(scope, Scope::Workgroup | Scope::Subgroup)
}

#[constraint(expected = "`Subgroup`")]
pub fn SubgroupScope(scope: Scope) -> bool {
    scope == Scope::Subgroup
}

#[constraint(expected = "a `Generic` pointer")]
pub fn GenericPointer(ty: Type<'_>) -> bool {
    storage_class(ty) == Some(StorageClass::Generic)
}

#[constraint(expected = "a `Workgroup`, `CrossWorkgroup` or `Function` pointer")]
pub fn SpecificPointer(ty: Type<'_>) -> bool {
    use StorageClass::{CrossWorkgroup, Function, Workgroup};
    matches!(storage_class(ty), Some(Workgroup | CrossWorkgroup | Function))
}

#[constraint(expected = "a `TaskPayloadWorkgroupEXT` pointer")]
pub fn PayloadPointer(ty: Type<'_>) -> bool {
    storage_class(ty) == Some(StorageClass::TaskPayloadWorkgroupEXT)
}

#[constraint(expected = "a pointer to any storage class but `Generic` and `Function`")]
pub fn GlobalPointer(ty: Type<'_>) -> bool {
    storage_class(ty).is_some_and(|class| !matches!(class, StorageClass::Generic | StorageClass::Function))
}

pub type Float = AnyOf<(F16, F32, F64)>;
pub type AnyFloat = AnyOf<(F16, F32, F64, BF16)>;
pub type Number = AnyOf<(Integer, AnyFloat)>;
pub type Scalar = AnyOf<(Number, I1)>;
pub type Vector = AllOf<(VectorOf<Scalar>, LegalLength)>;
pub type Vectors<E> = AllOf<(VectorOf<E>, LegalLength, Fixed)>;
pub type VectorN<E, const N: usize> = AllOf<(VectorOf<E>, Length<N>)>;
/// `E`, or a vector of it.
pub type Lanes<E> = AnyOf<(E, Vectors<E>)>;
/// `E`, or a vector or cooperative matrix of it.
pub type Elements<E> = AnyOf<(E, Vectors<E>, CooperativeOf<E>)>;

// Under `AnyOf`, a format writes these types in full, with their `!spirv.` prefix.
pub type Pointer = AnyOf<(PointerType<'static>,)>;
pub type Struct = AnyOf<(StructType<'static>,)>;
pub type Matrix = AnyOf<(MatrixType<'static>,)>;
pub type Cooperative = AnyOf<(CooperativeMatrixType<'static>,)>;
pub type Image = AnyOf<(ImageType<'static>,)>;
pub type SampledImage = AnyOf<(SampledImageType<'static>,)>;
pub type Tensor = AnyOf<(TensorArmType<'static>,)>;

type Aggregate = AnyOf<(ArrayType<'static>, RuntimeArrayType<'static>, Struct, Matrix, Cooperative, Tensor)>;
type Opaque = AnyOf<(Pointer, Image, SampledImage)>;

/// The type of a value as the view `C`. A verifier asks for what the field's constraint has promised.
pub(super) fn type_of<C: Constraint>(value: Value<'_>) -> Result<C::View<'_>> {
    value.ty().cast::<C>().ok_or_else(|| Error::new(format!("cannot work with the type `{}`", value.ty())))
}

/// Checks that `what` has the type that the rest of the op calls for.
pub(super) fn expect_type<'c>(what: &str, expected: Type<'c>, found: Type<'c>) -> Result<()> {
    ensure!(expected == found, "expected `{expected}` for {what}, found `{found}`");
    Ok(())
}

/// The length of a vector, or 1.
pub(super) fn lane_count(ty: Type<'_>) -> i64 {
    ty.cast::<VectorType>().and_then(VectorType::element_count).unwrap_or(1)
}

/// The bits in a whole scalar or vector, or 0 for any other type.
pub(super) fn total_bits(ty: Type<'_>) -> i64 {
    lane_count(ty).saturating_mul(ty.element_or_self().bit_width().map_or(0, i64::from))
}

pub(super) fn lane_type(ty: Type<'_>) -> Option<Type<'_>> {
    Some(ty.cast::<VectorType>().map_or(ty, VectorType::element_type))
}

pub(super) fn pointee(ty: Type<'_>) -> Option<Type<'_>> {
    ty.cast::<PointerType>().map(PointerType::pointee_type)
}

pub(super) fn storage_class(ty: Type<'_>) -> Option<StorageClass> {
    ty.cast::<PointerType>().map(PointerType::storage_class)
}

/// What is directly inside a composite type.
#[derive(Clone, Copy)]
pub(super) enum Parts<'c> {
    /// Parts of one type, and their number if the type says it.
    Alike(Type<'c>, Option<i64>),
    Members(List<'c, Member<'c>>),
}

impl<'c> Parts<'c> {
    pub(super) fn of(ty: Type<'c>) -> Result<Self> {
        Ok(if let Some(array) = ty.cast::<ArrayType>() {
            Self::Alike(array.element_type(), Some(array.length().into()))
        } else if let Some(array) = ty.cast::<RuntimeArrayType>() {
            Self::Alike(array.element_type(), None)
        } else if let Some(matrix) = ty.cast::<MatrixType>() {
            Self::Alike(matrix.column_type().into(), Some(matrix.columns().into()))
        } else if let Some(matrix) = ty.cast::<CooperativeMatrixType>() {
            Self::Alike(matrix.element_type(), None)
        } else if let Some(record) = ty.cast::<StructType>() {
            Self::Members(record.members())
        } else if let Some(shaped) = ty.cast::<AllOf<(ShapedType, Composite, AnyOf<(Rank<1>, Tensor)>)>>() {
            Self::Alike(shaped.element_type(), shaped.element_count())
        } else {
            bail!("expected a composite type, found `{ty}`")
        })
    }

    pub(super) fn count(self) -> Option<usize> {
        match self {
            Self::Alike(_, count) => count?.try_into().ok(),
            Self::Members(members) => Some(members.len()),
        }
    }

    pub(super) fn get(self, index: i64) -> Result<Type<'c>> {
        let part = match self {
            Self::Alike(ty, count) => count.is_none_or(|count| (0..count).contains(&index)).then_some(ty),
            Self::Members(all) => {
                usize::try_from(index).ok().and_then(|at| all.get(at)).map(|found| found.ty)
            }
        };
        let count = self.count().unwrap_or_default();
        part.ok_or_else(|| Error::new(format!("expected an index from 0 to below {count}, found {index}")))
    }

    /// Checks that `types` are those of the parts, one for each.
    pub(super) fn expect(self, types: impl ExactSizeIterator<Item = Type<'c>>) -> Result<()> {
        let Some(count) = self.count() else { bail!("expected a composite type whose length is known") };
        ensure!(types.len() == count, "expected {count} constituent(s), found {}", types.len());
        (0..).zip(types).try_for_each(|(index, ty)| expect_type("a constituent", self.get(index)?, ty))
    }
}
