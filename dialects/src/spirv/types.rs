//! SPIR-V's types, but for structs. Scalars and vectors are the builtin ones.

use dialect_runtime::prelude::*;

use super::*;

/// A fixed number of elements: `!spirv.array<4 x f32, stride=4>`. The stride is in bytes.
#[ty(
    dialect = "spirv",
    format = "< custom<count>($length) $element_type (, `stride` `` = `` $stride^)? >",
    verify
)]
pub struct ArrayType {
    length: u32,
    element_type: Component,
    stride: Option<Stride>,
}

impl ArrayType<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.length() > 0, "expected an array of at least one element");
        Ok(())
    }
}

/// An array whose length is known only at run time: `!spirv.rtarray<f32>`.
#[ty(dialect = "spirv", mnemonic = "rtarray", format = "< $element_type (, `stride` `` = `` $stride^)? >")]
pub struct RuntimeArrayType {
    element_type: Component,
    stride: Option<Stride>,
}

/// A pointer into one kind of memory: `!spirv.ptr<f32, Function>`.
#[ty(dialect = "spirv", mnemonic = "ptr", format = "< $pointee_type , $storage_class >")]
pub struct PointerType {
    pointee_type: Component,
    storage_class: Keyword<StorageClass>,
}

/// Two to four columns of floats: `!spirv.matrix<3 x vector<4xf32>>`.
#[ty(dialect = "spirv", format = "< custom<count>($columns) $column_type >", verify)]
pub struct MatrixType {
    columns: u32,
    column_type: Column,
}

impl<'c> MatrixType<'c> {
    /// The length of each column.
    pub fn rows(self) -> u32 {
        lane_count(self.column_type().into()).try_into().unwrap_or(u32::MAX)
    }

    /// The type of each number.
    pub fn element_type(self) -> Type<'c> {
        self.column_type().element_type()
    }

    fn verify(self) -> Result<()> {
        ensure!((2..=4).contains(&self.columns()), "expected 2, 3 or 4 columns, found {}", self.columns());
        Ok(())
    }
}

/// A matrix that the invocations of a scope hold together: `!spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>`.
#[ty(
    dialect = "spirv",
    mnemonic = "coopmatrix",
    format = "< custom<Self>($shape, $element_type) , $scope , $usage >",
    interfaces(Shaped),
    verify
)]
pub struct CooperativeMatrixType {
    shape: DenseArray<i64>,
    element_type: Component,
    scope: Keyword<Scope>,
    usage: Keyword<CooperativeMatrixUseKHR>,
}

impl<'c> CooperativeMatrixType<'c> {
    /// The number of rows.
    pub fn rows(self) -> i64 {
        self.shape().first().copied().unwrap_or_default()
    }

    /// The number of columns.
    pub fn columns(self) -> i64 {
        self.shape().last().copied().unwrap_or_default()
    }

    fn verify(self) -> Result<()> {
        ensure!(matches!(self.shape(), [(0..), (0..)]), "expected a fixed number of rows and of columns");
        Ok(())
    }

    const STARTS: Starts = Starts::with("<number>");

    fn parse(p: &mut Parser<'c>) -> Result<(Vec<i64>, Type<'c>)> {
        Ok((p.dimensions()?, p.ty()?))
    }

    fn print(p: &mut Printer<'c>, shape: &[i64], element: Type<'c>) {
        p.dimensions(shape);
        p.ty(element);
    }
}

impl<'c> Shaped<'c> for CooperativeMatrixType<'c> {
    fn sizes(&self) -> Option<&'c [i64]> {
        Some(self.shape())
    }

    fn element(&self) -> Type<'c> {
        self.element_type()
    }
}

/// A tensor of Arm's extension: `!spirv.arm.tensor<2x3xi8>`. It has every size, only a rank, or neither.
#[ty(
    dialect = "spirv",
    mnemonic = "arm.tensor",
    format = "< custom<Self>($shape, $element_type) >",
    interfaces(Shaped),
    verify
)]
pub struct TensorArmType {
    shape: Option<DenseArray<i64>>,
    element_type: Component,
}

impl<'c> TensorArmType<'c> {
    fn verify(self) -> Result<()> {
        let Some(shape) = self.shape() else { return Ok(()) };
        ensure!(!shape.is_empty(), "expected a tensor of at least one dimension");
        ensure!(
            shape.iter().all(|&size| size > 0) || shape.iter().all(|&size| size == DYNAMIC),
            "expected a tensor's sizes to be all positive, or all `?`"
        );
        Ok(())
    }

    const STARTS: Starts = Starts::with("<number> ? *");

    fn parse(p: &mut Parser<'c>) -> Result<(Option<Vec<i64>>, Type<'c>)> {
        Ok((p.dimensions_if_ranked()?, p.ty()?))
    }

    fn print(p: &mut Printer<'c>, shape: Option<&[i64]>, element: Type<'c>) {
        match shape {
            Some(shape) => p.dimensions(shape),
            None => p.text("*x"),
        }
        p.ty(element);
    }
}

impl<'c> Shaped<'c> for TensorArmType<'c> {
    fn sizes(&self) -> Option<&'c [i64]> {
        self.shape()
    }

    fn element(&self) -> Type<'c> {
        self.element_type()
    }
}

/// A grid of texels: `!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>`.
#[ty(
    dialect = "spirv",
    format = "< $element_type , $dim , $depth , $arrayed , $sampling , $sampler_use , $format >"
)]
pub struct ImageType {
    element_type: Component,
    dim: Keyword<Dim>,
    depth: Keyword<ImageDepthInfo>,
    arrayed: Keyword<ImageArrayedInfo>,
    sampling: Keyword<ImageSamplingInfo>,
    sampler_use: Keyword<ImageSamplerUseInfo>,
    format: Keyword<ImageFormat>,
}

/// An image together with a sampler: `!spirv.sampled_image<!spirv.image<..>>`.
#[ty(dialect = "spirv", format = "< qualified($image_type) >", verify)]
pub struct SampledImageType {
    image_type: ImageType,
}

impl SampledImageType<'_> {
    fn verify(self) -> Result<()> {
        let dim = self.image_type().dim();
        ensure!(
            !matches!(dim, Dim::SubpassData | Dim::Buffer),
            "expected an image that can be sampled, found `{dim}`"
        );
        Ok(())
    }
}

/// `4 x`
mod count {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<number>");

    pub(super) fn parse(p: &mut Parser<'_>) -> Result<u32> {
        let mark = p.mark();
        let count = <[i64; 1]>::try_from(p.dimensions()?).ok().and_then(|[count]| count.try_into().ok());
        count.ok_or_else(|| p.error_at(mark, "expected one number of elements, and then `x`"))
    }

    pub(super) fn print(p: &mut Printer<'_>, count: u32) {
        write!(p, "{count} x");
    }
}
