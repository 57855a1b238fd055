//! A memref in the storage class `Image` is a sampled image with one channel.

use dialect_runtime::prelude::*;
use dialects::spirv::{
    self, Dim, ImageArrayedInfo, ImageDepthInfo, ImageFormat, ImageSamplerUseInfo, ImageSamplingInfo,
    ImageType, SampledImageType, StorageClass,
};

use super::emit::{composite, load, part, pointer_to};

pub(super) fn pointer(memref: MemRefType<'_>) -> Result<Type<'_>> {
    let element = memref.element_type();
    let dim = match memref.rank() {
        1 => Dim::Dim1D,
        2 => Dim::Dim2D,
        3 => Dim::Dim3D,
        _ => bail!("an image has 1, 2 or 3 dimensions"),
    };
    let format = match element {
        _ if element.is::<F16>() => ImageFormat::R16f,
        _ if element.is::<F32>() => ImageFormat::R32f,
        _ if element.is::<AnyOf<(I16, Si16)>>() => ImageFormat::R16i,
        _ if element.is::<AnyOf<(I32, Si32)>>() => ImageFormat::R32i,
        _ if element.is::<Ui16>() => ImageFormat::R16ui,
        _ if element.is::<Ui32>() => ImageFormat::R32ui,
        _ => bail!("an image holds numbers of 16 or 32 bits"),
    };
    let image = ImageType::new(
        element.context(),
        element,
        dim,
        ImageDepthInfo::DepthUnknown,
        ImageArrayedInfo::NonArrayed,
        ImageSamplingInfo::SingleSampled,
        ImageSamplerUseInfo::NeedSampler,
        format,
    );
    Ok(pointer_to(SampledImageType::new(element.context(), image).into(), StorageClass::UniformConstant))
}

/// The indices as an image's coordinates, of which the first changes fastest, if `memref` is an image.
pub(super) fn coordinates<'ir>(memref: Value<'ir>, indices: Values<'ir>) -> Option<Vec<Value<'ir>>> {
    let ty = memref.ty().cast::<MemRefType>()?;
    (ty.memory_space()?.cast::<StorageClass>()? == StorageClass::Image).then_some(())?;
    let Some(layout) = ty.layout() else { return Some(indices.iter().rev().collect()) };
    let order = layout.cast::<AffineMap>().filter(|map| map.is_permutation())?.results();
    let index = |expr: AffineExpr<'_>| match expr.kind() {
        AffineExprKind::Dim(position) => indices.get(position),
        _ => None,
    };
    order.iter().rev().map(index).collect()
}

pub(super) fn fetch<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    memref: Value<'ir>,
    coordinates: Vec<Value<'ir>>,
) -> Result<Value<'ir>> {
    edit.converter().try_convert(memref.ty())?;
    let place = VectorType::new(at.context(), &[i64::try_from(coordinates.len()).unwrap_or(1)], Index)?;
    let coordinate = composite(at, edit.values(coordinates), edit.ty(place));
    let image = spirv::ImageOp::build(at).sampled_image(load(at, edit.value(memref))).finish();
    let texel = VectorType::new(at.context(), &[4], memref.ty().element_or_self())?;
    let fetched = spirv::ImageFetchOp::build(at).image(image).coordinate(coordinate).result(texel).finish();
    Ok(part(at, fetched.result(), 0))
}
