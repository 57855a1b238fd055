//! What each type becomes.

use dialect_runtime::prelude::*;
use dialects::gpu::{MmaMatrixType, MmaOperand};
use dialects::spirv::{
    self, ArrayType, Capability, CooperativeMatrixType, CooperativeMatrixUseKHR, Member, RuntimeArrayType,
    Scope, StorageClass, StructBody, StructType,
};

use super::emit::{pointer_to, width};
use super::{Target, images};

type SpirvType = AnyOf<(
    AnyOf<(ArrayType<'static>, RuntimeArrayType<'static>, StructType<'static>, spirv::PointerType<'static>)>,
    AnyOf<(spirv::MatrixType<'static>, CooperativeMatrixType<'static>, spirv::TensorArmType<'static>)>,
    AnyOf<(spirv::ImageType<'static>, spirv::SampledImageType<'static>)>,
)>;

impl Target {
    /// The rules that give each type one that this target has. They refuse a type that they do not know.
    pub fn type_rules(&self) -> TypeConverter<'_> {
        TypeConverter::new().try_rule(|ty, _| Ok(Some(vec![self.convert(ty)?])))
    }

    fn convert<'c>(&self, ty: Type<'c>) -> Result<Type<'c>> {
        if ty.is::<SpirvType>() {
            Ok(ty)
        } else if let Some(memref) = ty.cast::<MemRefType>() {
            self.memref(memref)
        } else if let Some(tensor) = ty.cast::<TensorType>() {
            self.tensor(tensor)
        } else if let Some(matrix) = ty.cast::<MmaMatrixType>() {
            Ok(cooperative_matrix(matrix))
        } else {
            self.numbers(ty, None)
        }
    }

    /// A scalar, a vector or a complex number, in a register or in memory of that class.
    fn numbers<'c>(&self, ty: Type<'c>, class: Option<StorageClass>) -> Result<Type<'c>> {
        if let Some(complex) = ty.cast::<ComplexType>() {
            let part = complex.element_type();
            ensure!(self.scalar(part, class)? == part, "the target has no `{part}`");
            return Ok(VectorType::new(ty.context(), &[2], part)?.into());
        }
        let Some(vector) = ty.cast::<VectorType>() else { return self.scalar(ty, class) };
        ensure!(!vector.is_scalable(), "SPIR-V has no scalable vectors");
        let element = self.scalar(vector.element_type(), class)?;
        match vector.shape() {
            [] | [1] => Ok(element),
            shape @ [2 | 3 | 4 | 8 | 16] => Ok(VectorType::new(ty.context(), shape, element)?.into()),
            _ => bail!("SPIR-V's vectors have one dimension, of 2, 3, 4, 8 or 16 elements"),
        }
    }

    fn scalar<'c>(&self, ty: Type<'c>, class: Option<StorageClass>) -> Result<Type<'c>> {
        if ty.is::<Index>() && class.is_none() {
            return Ok(self.as_stored(ty));
        }
        let (context, ty) = (ty.context(), self.as_stored(ty));
        let wider = match ty.cast::<IntegerType>() {
            Some(integer) if matches!(integer.width(), 1 | 2 | 4 | 8 | 16 | 32 | 64) => {
                IntegerType::with_signedness(context, 32, integer.signedness()).into()
            }
            None if ty.is::<AnyOf<(F16, BF16, F32, F64)>>() => F32.into_type(context),
            _ => bail!("SPIR-V has nothing like `{ty}`"),
        };
        match width(ty) {
            2 | 4 => Ok(wider),
            _ if self.env.allows_type(ty, class) => Ok(ty),
            ..32 if self.options.emulate_narrow_scalars => Ok(wider),
            _ => {
                bail!("the target has no `{ty}`{}", class.map(|it| format!(" in `{it}`")).unwrap_or_default())
            }
        }
    }

    /// The integer that stands for an index or for a float of 8 bits.
    fn as_stored<'c>(&self, ty: Type<'c>) -> Type<'c> {
        match ty.cast::<FloatType>().map(FloatType::width) {
            Some(8) if self.options.emulate_unsupported_floats => I8.into_type(ty.context()),
            _ if ty.is::<Index>() => IntegerType::new(ty.context(), self.index_width()).into(),
            _ => ty,
        }
    }

    /// The bits that an element of a memref takes up, however the target holds it.
    pub(super) fn bits_in_memory(&self, element: Type<'_>) -> i64 {
        let (count, scalar) = match (element.cast::<VectorType>(), element.cast::<ComplexType>()) {
            (Some(vector), _) => (vector.element_count().unwrap_or(0), vector.element_type()),
            (_, Some(complex)) => (2, complex.element_type()),
            _ if element.is::<I1>() => return self.options.bool_bits.into(),
            _ => (1, element),
        };
        count.saturating_mul(width(self.as_stored(scalar)).into())
    }

    fn tensor<'c>(&self, tensor: TensorType<'c>) -> Result<Type<'c>> {
        let Some(count) = tensor.element_count() else { bail!("an array needs a static shape") };
        ensure!(width(self.as_stored(tensor.element_type())) >= 8, "an array needs elements of whole bytes");
        let element = self.scalar(tensor.element_type(), None)?;
        Ok(ArrayType::new(element.context(), length(count)?, element, None).into())
    }

    /// OpenCL gets a pointer to the elements. Vulkan's buffers are structs, with the array as their one member.
    fn memref<'c>(&self, memref: MemRefType<'c>) -> Result<Type<'c>> {
        let (context, old) = (memref.element_type().context(), memref.element_type());
        let Some(class) = storage_class(memref.into()) else {
            bail!(
                "its memory space is no storage class, which `map-memref-spirv-storage-class` would give it"
            )
        };
        if class == StorageClass::Image {
            return images::pointer(memref);
        }
        let element = if old.is::<I1>() {
            ensure!(matches!(self.options.bool_bits, 8 | 16 | 32), "a boolean is stored in 8, 16 or 32 bits");
            self.scalar(IntegerType::new(context, self.options.bool_bits).into(), Some(class))?
        } else if old.is::<FloatType>() && self.as_stored(old) != old {
            self.as_stored(old)
        } else {
            ensure!(!old.element_or_self().is::<I1>(), "a vector of booleans cannot be stored");
            self.numbers(old, Some(class))?
        };
        let bytes = self.bits_in_memory(element) / 8;
        let stride = has_explicit_layout(class).then(|| length(bytes)).transpose()?;
        let is_kernel = self.has(Capability::Kernel);
        let array: Type<'c> = if memref.has_static_shape() {
            let bits = extent(memref)?.saturating_mul(self.bits_in_memory(old));
            let count = bits.saturating_add(8 * bytes - 1) / (8 * bytes);
            ArrayType::new(context, length(count)?, element, stride).into()
        } else if is_kernel {
            element
        } else {
            RuntimeArrayType::new(context, element, stride).into()
        };
        if is_kernel {
            return Ok(pointer_to(array, class));
        }
        let body = StructBody::new(context, [Member::new(array, stride.map(|_| 0), [])], []);
        Ok(pointer_to(StructType::new(context, None, Some(body)).into(), class))
    }
}

pub(super) fn storage_class(memref: Type<'_>) -> Option<StorageClass> {
    memref.cast::<BaseMemRefType>()?.memory_space()?.cast::<StorageClass>()
}

fn has_explicit_layout(class: StorageClass) -> bool {
    use StorageClass::{PhysicalStorageBuffer, PushConstant, StorageBuffer, Uniform};
    matches!(class, PhysicalStorageBuffer | PushConstant | StorageBuffer | Uniform)
}

/// The strides and the offset of a memref, if its type gives them all.
pub(super) fn static_layout(memref: MemRefType<'_>) -> Option<(Vec<i64>, i64)> {
    memref.strides_and_offset().filter(|(strides, offset)| *offset != DYNAMIC && !strides.contains(&DYNAMIC))
}

/// How many elements lie between the start of a memref's buffer and its end.
fn extent(memref: MemRefType<'_>) -> Result<i64> {
    let Some((strides, offset)) = static_layout(memref) else {
        bail!("its strides and offset are not static")
    };
    let dimensions = || memref.shape().iter().zip(&strides);
    let widest = dimensions().map(|(size, &stride)| size.saturating_mul(stride)).max().unwrap_or(1);
    // Where rows overlap, the last element lies beyond the widest dimension.
    let reach = dimensions().map(|(size, &stride)| (size - 1).saturating_mul(stride.max(0)));
    let beyond_last = if memref.shape().contains(&0) { 0 } else { reach.fold(1, i64::saturating_add) };
    Ok(offset.saturating_add(widest.max(beyond_last)))
}

fn length(count: i64) -> Result<u32> {
    let length = u32::try_from(count).ok().filter(|&length| length > 0);
    length.ok_or_else(|| Error::new(format!("an array cannot have {count} elements")))
}

fn cooperative_matrix(matrix: MmaMatrixType<'_>) -> Type<'_> {
    let usage = match matrix.operand() {
        MmaOperand::AOp => CooperativeMatrixUseKHR::MatrixA,
        MmaOperand::BOp => CooperativeMatrixUseKHR::MatrixB,
        MmaOperand::COp => CooperativeMatrixUseKHR::MatrixAcc,
    };
    let (shape, element) = ([matrix.rows(), matrix.columns()], matrix.element_type());
    CooperativeMatrixType::new(element.context(), shape, element, Scope::Subgroup, usage).into()
}
