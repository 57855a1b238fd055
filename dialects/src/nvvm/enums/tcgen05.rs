//! The options of fifth-generation tensor core instructions.

use dialect_runtime::prelude::*;

/// Whether an instruction acts for one CTA or for a pair.
#[enum_attr(dialect = "nvvm", mnemonic = "cta_group", format = "< $value >")]
pub enum CTAGroupKind {
    #[name = "cta_1"]
    #[symbol = "CTA_1"]
    Cta1,
    #[name = "cta_2"]
    #[symbol = "CTA_2"]
    Cta2,
}

/// On which side of a thread synchronization a fence stands.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_fence", format = "< $value >")]
pub enum Tcgen05FenceKind {
    #[name = "before"]
    #[symbol = "BEFORE_THREAD_SYNC"]
    BeforeThreadSync,
    #[name = "after"]
    #[symbol = "AFTER_THREAD_SYNC"]
    AfterThreadSync,
}

/// Whether to wait for loads from tensor memory or for stores to it.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_wait", format = "< $value >")]
pub enum Tcgen05WaitKind {
    #[symbol = "LOAD"]
    Load,
    #[symbol = "STORE"]
    Store,
}

/// The lanes and bits of a copy into tensor memory.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_cp_shape", format = "< $value >")]
pub enum Tcgen05CpShape {
    #[name = "shape_128x256b"]
    #[symbol = "SHAPE_128x256b"]
    Shape128x256b,
    #[name = "shape_4x256b"]
    #[symbol = "SHAPE_4x256b"]
    Shape4x256b,
    #[name = "shape_128x128b"]
    #[symbol = "SHAPE_128x128b"]
    Shape128x128b,
    #[name = "shape_64x128b"]
    #[symbol = "SHAPE_64x128b"]
    Shape64x128b,
    #[name = "shape_32x128b"]
    #[symbol = "SHAPE_32x128b"]
    Shape32x128b,
}

/// Which warps receive the same data from a copy into tensor memory.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_cp_multicast", format = "< $value >")]
pub enum Tcgen05CpMulticast {
    #[symbol = "NONE"]
    None,
    #[name = "warpx2_02_13"]
    #[symbol = "WARPX2_02_13"]
    Warpx20213,
    #[name = "warpx2_01_23"]
    #[symbol = "WARPX2_01_23"]
    Warpx20123,
    #[symbol = "WARPX4"]
    Warpx4,
}

/// The packed format that a copy into tensor memory widens to bytes.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_cp_src_fmt", format = "< $value >")]
pub enum Tcgen05CpSrcFormat {
    #[symbol = "B6x16_P32"]
    B6x16P32,
    #[symbol = "B4x16_P64"]
    B4x16P64,
}

/// The lanes and bits of one access to tensor memory.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_ldst_shape", format = "< $value >")]
pub enum Tcgen05LdStShape {
    #[name = "shape_16x64b"]
    #[symbol = "SHAPE_16X64B"]
    Shape16x64b,
    #[name = "shape_16x128b"]
    #[symbol = "SHAPE_16X128B"]
    Shape16x128b,
    #[name = "shape_16x256b"]
    #[symbol = "SHAPE_16X256B"]
    Shape16x256b,
    #[name = "shape_32x32b"]
    #[symbol = "SHAPE_32X32B"]
    Shape32x32b,
    #[name = "shape_16x32bx2"]
    #[symbol = "SHAPE_16X32BX2"]
    Shape16x32bx2,
}

/// The family of element types in a product.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_mma_kind", format = "< $value >")]
pub enum Tcgen05MMAKind {
    #[symbol = "F8F6F4"]
    F8f6f4 = 2,
    #[symbol = "I8"]
    I8 = 3,
    #[symbol = "F16"]
    F16 = 0,
    #[symbol = "TF32"]
    Tf32 = 1,
}

/// What a product does with the buffer that keeps an input for reuse.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_mma_collectorop", format = "< $value >")]
pub enum Tcgen05MMACollectorOp {
    #[symbol = "DISCARD"]
    Discard,
    #[symbol = "LASTUSE"]
    Lastuse,
    #[symbol = "FILL"]
    Fill,
    #[symbol = "USE"]
    Use,
}

/// How many elements share a scale factor.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_mma_block_scale", format = "< $value >")]
pub enum Tcgen05MMABlockScale {
    #[symbol = "DEFAULT"]
    Default,
    #[symbol = "BLOCK16"]
    Block16,
    #[symbol = "BLOCK32"]
    Block32,
}

/// The buffer in which a weight-stationary product keeps B.
#[enum_attr(dialect = "nvvm", mnemonic = "tcgen05_mma_collectorb", format = "< $value >")]
pub enum Tcgen05MMACollectorBBuffer {
    #[symbol = "B0"]
    B0,
    #[symbol = "B1"]
    B1,
    #[symbol = "B2"]
    B2,
    #[symbol = "B3"]
    B3,
}
