//! What a lowering is for: a device, and the choices that it leaves open.

use dialect_runtime::prelude::*;
use dialects::spirv::{Capability, TargetEnv, TargetEnvAttr};

/// How to hold the types that SPIR-V lacks.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Whether an index has 64 bits. By default it has 32.
    pub use_64bit_index: bool,
    /// The bits that a boolean takes up in memory: 8 by default, or 16 or 32.
    pub bool_bits: u32,
    /// Whether a scalar of 8 or 16 bits that the target lacks is held in 32, as it is by default.
    pub emulate_narrow_scalars: bool,
    /// Whether a float of 8 bits is held as an integer, as it is by default.
    pub emulate_unsupported_floats: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            use_64bit_index: false,
            bool_bits: 8,
            emulate_narrow_scalars: true,
            emulate_unsupported_floats: true,
        }
    }
}

/// A target environment with the options of a lowering. Type rules and patterns borrow it.
#[derive(Clone, Debug)]
pub struct Target {
    pub(super) env: TargetEnv,
    pub(super) subgroup_size: i32,
    pub(super) options: Options,
}

impl Target {
    /// The target that the attribute describes.
    pub fn new(env: TargetEnvAttr<'_>, options: Options) -> Self {
        Self { env: TargetEnv::new(env), subgroup_size: env.limits().subgroup_size(), options }
    }

    /// The target of the nearest `spirv.target_env` on or around `op`, or else version 1.0 with `Shader`.
    pub fn around(op: Operation<'_>, options: Options) -> Self {
        let least = || Self { env: TargetEnv::default(), subgroup_size: 32, options };
        TargetEnvAttr::around(op).map_or_else(least, |env| Self::new(env, options))
    }

    pub(super) fn has(&self, capability: Capability) -> bool {
        self.env.has_capability(capability)
    }

    /// Whether functions such as `max` come from OpenCL's instructions, and not from GLSL's.
    pub(super) fn is_open_cl(&self) -> bool {
        self.has(Capability::Kernel) && !self.has(Capability::Shader)
    }

    pub(super) fn index_width(&self) -> u32 {
        if self.options.use_64bit_index { 64 } else { 32 }
    }
}
