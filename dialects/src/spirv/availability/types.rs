//! What types ask of a target.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

use super::needs;
use crate::spirv::*;

enum Step<'c> {
    Visit(Type<'c>, Option<StorageClass>),
    Add(Availability),
}

impl Availability {
    /// What a type and the types inside it ask of a target. Narrow numbers ask for other things in some classes of
    /// `storage` than as plain values.
    pub fn of_type<'c>(ty: impl Into<Type<'c>>, storage: Option<StorageClass>) -> Self {
        let ty = ty.into();
        if ty.is::<AnyOf<(IntegerType, FloatType)>>() {
            return of_scalar(ty, storage);
        }
        let (mut all, mut seen) = (Self::default(), HashSet::default());
        let mut steps = vec![Step::Visit(ty, storage)];
        while let Some(step) = steps.pop() {
            match step {
                Step::Add(more) => all = all.and(more),
                Step::Visit(ty, storage) if seen.insert((ty, storage)) => {
                    steps.extend(steps_for(ty, storage).into_iter().rev());
                }
                Step::Visit(..) => {}
            }
        }
        // The version is left to the capabilities, which have their own.
        Self { capabilities: all.capabilities, extensions: all.extensions, ..Self::default() }
    }
}

fn steps_for(ty: Type<'_>, storage: Option<StorageClass>) -> Vec<Step<'_>> {
    let around = |inner, own| vec![Step::Visit(inner, storage), Step::Add(own)];
    if let Some(pointer) = ty.cast::<PointerType>() {
        let class = pointer.storage_class();
        vec![Step::Visit(pointer.pointee_type(), Some(class)), Step::Add(class.availability())]
    } else if let Some(vector) = ty.cast::<VectorType>() {
        let is_long = matches!(vector.element_count(), Some(8 | 16));
        around(vector.element_type(), if is_long { needs!(capability[Vector16]) } else { needs!() })
    } else if let Some(array) = ty.cast::<ArrayType>() {
        around(array.element_type(), needs!())
    } else if let Some(array) = ty.cast::<RuntimeArrayType>() {
        around(array.element_type(), needs!(capability[Shader]))
    } else if let Some(record) = ty.cast::<StructType>() {
        record.members().iter().map(|member| Step::Visit(member.ty, storage)).collect()
    } else if let Some(matrix) = ty.cast::<MatrixType>() {
        around(matrix.column_type().into(), needs!(capability[Matrix]))
    } else if let Some(matrix) = ty.cast::<CooperativeMatrixType>() {
        around(
            matrix.element_type(),
            needs!(capability[CooperativeMatrixKHR], extension[SpvKhrCooperativeMatrix]),
        )
    } else if let Some(tensor) = ty.cast::<TensorArmType>() {
        around(tensor.element_type(), needs!(capability[TensorsARM], extension[SpvArmTensors]))
    } else if let Some(image) = ty.cast::<ImageType>() {
        let own = image.dim().availability().and(image.format().availability());
        vec![Step::Add(own), Step::Visit(image.element_type(), storage)]
    } else if let Some(sampled) = ty.cast::<SampledImageType>() {
        around(sampled.image_type().into(), needs!())
    } else {
        vec![Step::Add(of_scalar(ty, storage))]
    }
}

fn of_scalar(ty: Type<'_>, storage: Option<StorageClass>) -> Availability {
    use StorageClass::{Input, Output, PushConstant, StorageBuffer, Uniform};
    let is_float = ty.is::<FloatType>();
    let own = if ty.is::<BF16>() { needs!(extension[SpvKhrBfloat16]) } else { needs!() };
    own.and(match (ty.bit_width().unwrap_or(32), storage) {
        (8, Some(PushConstant)) => needs!(capability[StoragePushConstant8], extension[SpvKhr8bitStorage]),
        (8, Some(StorageBuffer)) => needs!(capability[StorageBuffer8BitAccess], extension[SpvKhr8bitStorage]),
        (8, Some(Uniform)) => {
            needs!(capability[UniformAndStorageBuffer8BitAccess], extension[SpvKhr8bitStorage])
        }
        (16, Some(PushConstant)) => needs!(capability[StoragePushConstant16], extension[SpvKhr16bitStorage]),
        (16, Some(StorageBuffer)) => {
            needs!(capability[StorageBuffer16BitAccess], extension[SpvKhr16bitStorage])
        }
        (16, Some(Uniform)) => needs!(capability[StorageUniform16], extension[SpvKhr16bitStorage]),
        (16, Some(Input | Output)) => needs!(capability[StorageInputOutput16], extension[SpvKhr16bitStorage]),
        (16, _) if ty.is::<BF16>() => needs!(capability[BFloat16TypeKHR]),
        (16, _) if is_float => needs!(capability[Float16]),
        (64, _) if is_float => needs!(capability[Float64]),
        (8, _) if !is_float => needs!(capability[Int8]),
        (16, _) => needs!(capability[Int16]),
        (64, _) => needs!(capability[Int64]),
        _ => needs!(),
    })
}
