//! Reading, writing and sampling images.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::spirv::directives::Quoted;
use crate::spirv::*;

type Numbers = Lanes<AnyOf<(Float, Integer)>>;
type Texel = VectorN<AnyOf<(Float, Integer)>, 4>;

/// The optional arguments of an image op: flags, and then the values of each flag in turn.
#[clause(format = "(` ` [ custom<Self>($image_operands)^ ])? (, $operand_arguments^)?")]
pub struct ImageOptions {
    image_operands: Option<ImageOperands>,
    operand_arguments: Vec<Operand<SpirvType>>,
}

/// How an op picks the level of detail.
#[derive(Clone, Copy)]
enum Detail<'ir> {
    /// It does not sample.
    Unused,
    Implicit,
    /// From its options, for a coordinate of this type.
    Explicit(Type<'ir>),
}

impl<'ir> ImageOptions<'ir> {
    const STARTS: Starts = Starts::with("<string>");

    fn parse(p: &mut OpParser<'ir>) -> Result<Option<ImageOperands>> {
        Quoted::parse(p).map(Some)
    }

    fn print(p: &mut OpPrinter<'ir>, flags: Option<ImageOperands>) {
        Quoted::print(p, flags.unwrap_or_default());
    }

    fn check(self, image: ImageType<'ir>, detail: Detail<'ir>) -> Result<()> {
        use ImageOperands as Flags;
        let flags = self.image_operands().unwrap_or_default();
        let level = flags & (Flags::Bias | Flags::Lod | Flags::Grad);
        let (fits, expected) = match detail {
            Detail::Unused => (level.is_empty(), "none of `Bias`, `Lod` and `Grad`"),
            Detail::Implicit => (!level.intersects(Flags::Lod | Flags::Grad), "neither `Lod` nor `Grad`"),
            Detail::Explicit(_) => {
                (level == Flags::Lod || level == Flags::Grad, "either `Lod` or `Grad`, and no `Bias`")
            }
        };
        ensure!(fits, "expected {expected} in its image operands, found `{flags}`");

        let arguments = self.operand_arguments().types();
        let count = if level == Flags::Grad { 2 } else { usize::from(!level.is_empty()) };
        ensure!(
            arguments.len() == count,
            "expected {count} argument(s) for `{flags}`, found {}",
            arguments.len()
        );
        let lanes = match detail {
            _ if level.is_empty() => return Ok(()),
            Detail::Explicit(coordinate) if level == Flags::Grad => {
                (lane_count(coordinate) - layer_count(image)).max(1)
            }
            _ => expect_dim(image, |dim| matches!(dim, Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Cube))
                .map(|()| 1)?,
        };
        match arguments.iter().find(|&ty| lane_count(ty) != lanes || !ty.is::<ScalarOrVectorOf<FloatType>>())
        {
            Some(ty) => bail!("expected {lanes} float(s) in each argument of `{level}`, found `{ty}`"),
            None => Ok(()),
        }
    }
}

/// 1 if coordinates end with the number of a layer, and else 0.
fn layer_count(image: ImageType<'_>) -> i64 {
    (image.arrayed() == ImageArrayedInfo::Arrayed).into()
}

fn expect_dim(image: ImageType<'_>, fits: impl Fn(Dim) -> bool) -> Result<()> {
    ensure!(fits(image.dim()), "cannot work like this on an image whose dimension is `{}`", image.dim());
    Ok(())
}

/// The image inside a sampled one, which must have one sample for each texel.
fn sampled(value: Value<'_>) -> Result<ImageType<'_>> {
    let image = type_of::<SampledImageType>(value)?.image_type();
    ensure!(
        image.sampling() == ImageSamplingInfo::SingleSampled,
        "expected a `SingleSampled` image, found `{image}`"
    );
    Ok(image)
}

/// An image that can be read and written without a sampler.
fn storage(value: Value<'_>) -> Result<ImageType<'_>> {
    let image = type_of::<ImageType>(value)?;
    let is_direct = image.sampler_use() != ImageSamplerUseInfo::NeedSampler;
    ensure!(is_direct, "expected a `SamplerUnknown` or `NoSampler` image, found `{image}`");
    Ok(image)
}

fn expect_texel<'ir>(image: ImageType<'ir>, texel: Value<'ir>) -> Result<()> {
    expect_type("a texel's components", image.element_type(), texel.ty().element_or_self())
}

/// The image inside a sampled image.
///
/// ```mlir
/// !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>
/// %image = spirv.Image %sampled : !spirv.sampled_image<!image>
/// ```
#[op(
    name = "Image",
    format = "$sampled_image attr-dict : type($sampled_image)",
    traits(Pure),
    interfaces(Instruction)
)]
#[derived_type(result = image_inside(sampled_image))]
pub struct ImageOp {
    sampled_image: Operand<SampledImage>,
    result: Res<Image>,
}

fn image_inside(ty: Type<'_>) -> Option<Type<'_>> {
    Some(ty.cast::<SampledImageType>()?.image_type().into())
}

/// The size of an image in each dimension, and then its number of layers if it has any.
///
/// ```mlir
/// !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>
/// %size = spirv.ImageQuerySize %image : !image -> vector<2xi32>
/// ```
#[op(
    name = "ImageQuerySize",
    format = "$image attr-dict : type($image) -> type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct ImageQuerySizeOp {
    image: Operand<Image>,
    result: Res<Lanes<Integer>>,
}

impl ImageQuerySizeOp<'_> {
    fn verify(self) -> Result<()> {
        let (image, result) = (type_of::<ImageType>(self.image())?, self.result().ty());
        expect_dim(image, |dim| dim != Dim::SubpassData)?;
        if !matches!(image.dim(), Dim::Buffer | Dim::Rect)
            && image.sampling() == ImageSamplingInfo::SingleSampled
        {
            // Otherwise it has levels of detail, and so no one size.
            storage(self.image())?;
        }
        let axes = match image.dim() {
            Dim::Dim1D | Dim::Buffer => 1,
            Dim::Dim3D => 3,
            _ => 2,
        };
        let count = axes + layer_count(image);
        ensure!(lane_count(result) == count, "expected a result of {count} integer(s), found `{result}`");
        Ok(())
    }
}

/// Reads a texel of a storage image.
///
/// ```mlir
/// !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>
/// %texel = spirv.ImageRead %image, %at : !image, vector<2xi32> -> vector<4xf32>
/// ```
#[op(
    name = "ImageRead",
    format = [
        "$image , $coordinate $options attr-dict : type($image) , type($coordinate)",
        "(, type($options.operand_arguments)^)? -> type($result)",
    ],
    interfaces(Instruction),
    verify
)]
pub struct ImageReadOp {
    image: Operand<Image>,
    coordinate: Operand<Numbers>,
    options: Clause<ImageOptions>,
    result: Res<Numbers>,
}

impl ImageReadOp<'_> {
    fn verify(self) -> Result<()> {
        let image = storage(self.image())?;
        expect_texel(image, self.result())?;
        self.options().check(image, Detail::Unused)
    }
}

/// Writes a texel of a storage image.
///
/// ```mlir
/// !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>
/// spirv.ImageWrite %image, %at, %texel : !image, vector<2xi32>, vector<4xf32>
/// ```
#[op(
    name = "ImageWrite",
    format = [
        "$image , $coordinate , $texel $options attr-dict : type($image) , type($coordinate) , type($texel)",
        "(, type($options.operand_arguments)^)?",
    ],
    interfaces(Instruction),
    verify
)]
pub struct ImageWriteOp {
    image: Operand<Image>,
    coordinate: Operand<Numbers>,
    texel: Operand<Numbers>,
    options: Clause<ImageOptions>,
}

impl ImageWriteOp<'_> {
    fn verify(self) -> Result<()> {
        let image = storage(self.image())?;
        expect_dim(image, |dim| dim != Dim::SubpassData)?;
        expect_texel(image, self.texel())?;
        self.options().check(image, Detail::Unused)
    }
}

/// Reads one texel, unfiltered, of an image that is meant for sampling.
///
/// ```mlir
/// !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>
/// %texel = spirv.ImageFetch %image, %at : !image, vector<2xi32> -> vector<4xf32>
/// ```
#[op(
    name = "ImageFetch",
    format = [
        "$image , $coordinate $options attr-dict : type($image) , type($coordinate)",
        "(, type($options.operand_arguments)^)? -> type($result)",
    ],
    interfaces(Instruction),
    verify
)]
pub struct ImageFetchOp {
    image: Operand<Image>,
    coordinate: Operand<Lanes<Integer>>,
    options: Clause<ImageOptions>,
    result: Res<Texel>,
}

impl ImageFetchOp<'_> {
    fn verify(self) -> Result<()> {
        let image = type_of::<ImageType>(self.image())?;
        expect_dim(image, |dim| dim != Dim::Cube)?;
        let is_sampled = image.sampler_use() == ImageSamplerUseInfo::NeedSampler;
        ensure!(is_sampled, "expected a `NeedSampler` image, found `{image}`");
        expect_texel(image, self.result())?;
        self.options().check(image, Detail::Unused)
    }
}

family! {
    /// ```mlir
    /// !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
    /// %texel = spirv.{name} %image, %at {OPTIONS}
    ///     : !spirv.sampled_image<!image>, vector<2xf32>, f32 -> vector<4xf32>
    /// ```
    #[op(
        format = [
            "$sampled_image , $coordinate $options attr-dict : type($sampled_image) , type($coordinate)",
            "(, type($options.operand_arguments)^)? -> type($result)",
        ],
        interfaces(Instruction),
        verify
    )]
    pub struct Sampling<COORDINATE, OPTIONS> {
        sampled_image: Operand<SampledImage>,
        coordinate: Operand<COORDINATE>,
        options: Clause<ImageOptions>,
        result: Res<Texel>,
    }

    /// Samples an image, at the level of detail that neighbouring invocations imply.
    ImageSampleImplicitLodOp<Lanes<Float>, r#"["Bias"], %bias"#> = "ImageSampleImplicitLod";
    /// Samples an image, at the level of detail that its options give.
    ImageSampleExplicitLodOp<Numbers, r#"["Lod"], %level"#> = "ImageSampleExplicitLod";
}

family! {
    /// ```mlir
    /// !image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
    /// %r = spirv.{name} %image, %at, %depth
    ///     : !spirv.sampled_image<!image>, vector<4xf32>, f32 -> {EXAMPLE}
    /// ```
    #[op(
        format = [
            "$sampled_image , $coordinate , $dref $options attr-dict : type($sampled_image) ,",
            "type($coordinate) , type($dref) (, type($options.operand_arguments)^)? -> type($result)",
        ],
        interfaces(Instruction),
        verify
    )]
    pub struct DepthSampling<COORDINATE, RESULT, EXAMPLE> {
        sampled_image: Operand<SampledImage>,
        coordinate: Operand<COORDINATE>,
        dref: Operand<F32>,
        options: Clause<ImageOptions>,
        result: Res<RESULT>,
    }

    /// Samples an image at a projected coordinate, and compares the depth there with `dref`.
    ImageSampleProjDrefImplicitLodOp<Numbers, AnyOf<(Integer, Float)>, "f32"> =
        "ImageSampleProjDrefImplicitLod";
    /// Compares the depths of the four texels around a coordinate with `dref`.
    ImageDrefGatherOp<Lanes<Float>, Texel, "vector<4xf32>"> = "ImageDrefGather", traits(Pure);
}

fn verify_sampling<'ir>(
    source: Value<'ir>,
    result: Value<'ir>,
    options: ImageOptions<'ir>,
    detail: Detail<'ir>,
) -> Result<()> {
    let image = sampled(source)?;
    expect_texel(image, result)?;
    options.check(image, detail)
}

impl ImageSampleImplicitLodOp<'_> {
    fn verify(self) -> Result<()> {
        verify_sampling(self.sampled_image(), self.result(), self.options(), Detail::Implicit)
    }
}

impl ImageSampleExplicitLodOp<'_> {
    fn verify(self) -> Result<()> {
        let detail = Detail::Explicit(self.coordinate().ty());
        verify_sampling(self.sampled_image(), self.result(), self.options(), detail)
    }
}

impl ImageSampleProjDrefImplicitLodOp<'_> {
    fn verify(self) -> Result<()> {
        verify_sampling(self.sampled_image(), self.result(), self.options(), Detail::Implicit)
    }
}

impl ImageDrefGatherOp<'_> {
    fn verify(self) -> Result<()> {
        expect_dim(sampled(self.sampled_image())?, |dim| matches!(dim, Dim::Dim2D | Dim::Cube | Dim::Rect))?;
        verify_sampling(self.sampled_image(), self.result(), self.options(), Detail::Unused)
    }
}
