//! The properties of images.

use dialect_runtime::prelude::*;

/// The layout of an image's coordinates.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "dim",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_DimAttr",
    int_class = ""
)]
pub enum Dim {
    Dim1D,
    Dim2D,
    Dim3D,
    Cube,
    Rect,
    Buffer,
    SubpassData,
}

/// Whether an image holds depths.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "image_depth_info",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_DepthAttr",
    int_class = ""
)]
pub enum ImageDepthInfo {
    NoDepth,
    IsDepth,
    DepthUnknown,
}

/// Whether an image has layers.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "image_arrayed_info",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_ArrayedAttr",
    int_class = ""
)]
pub enum ImageArrayedInfo {
    NonArrayed,
    Arrayed,
}

/// Whether an image has several samples for each texel.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "image_sampling_info",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_SamplingAttr",
    int_class = ""
)]
pub enum ImageSamplingInfo {
    SingleSampled,
    MultiSampled,
}

/// Whether an image is read through a sampler.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "image_sampler_use_info",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_SamplerUseAttr",
    int_class = ""
)]
pub enum ImageSamplerUseInfo {
    SamplerUnknown,
    NeedSampler,
    NoSampler,
}

/// How an image stores a texel.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "image_format",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_ImageFormatAttr",
    int_class = ""
)]
pub enum ImageFormat {
    Unknown,
    Rgba32f,
    Rgba16f,
    R32f,
    Rgba8,
    Rgba8Snorm,
    Rg32f,
    Rg16f,
    R11fG11fB10f,
    R16f,
    Rgba16,
    Rgb10A2,
    Rg16,
    Rg8,
    R16,
    R8,
    Rgba16Snorm,
    Rg16Snorm,
    Rg8Snorm,
    R16Snorm,
    R8Snorm,
    Rgba32i,
    Rgba16i,
    Rgba8i,
    R32i,
    Rg32i,
    Rg16i,
    Rg8i,
    R16i,
    R8i,
    Rgba32ui,
    Rgba16ui,
    Rgba8ui,
    R32ui,
    Rgb10a2ui,
    Rg32ui,
    Rg16ui,
    Rg8ui,
    R16ui,
    R8ui,
    R64ui,
    R64i,
}

/// The optional arguments that follow an image op's own.
#[bit_enum_attr(
    dialect = "spirv",
    mnemonic = "image_operands",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_ImageOperandsAttr",
    int_class = ""
)]
pub enum ImageOperands {
    None = 0,
    Bias = 1,
    Lod = 2,
    Grad = 4,
    ConstOffset = 8,
    Offset = 0x10,
    ConstOffsets = 0x20,
    Sample = 0x40,
    MinLod = 0x80,
    MakeTexelAvailable = 0x100,
    MakeTexelVisible = 0x200,
    NonPrivateTexel = 0x400,
    VolatileTexel = 0x800,
    SignExtend = 0x1000,
    Offsets = 0x10000,
    ZeroExtend = 0x2000,
    Nontemporal = 0x4000,
}
