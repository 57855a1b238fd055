//! The passes that lower one dialect each.

use dialect_runtime::prelude::*;
use dialects::{arith, cf, func, index, memref, scf, spirv};

use super::driver::Scope;
use super::{
    Options, Target, arith_patterns, cf_patterns, func_patterns, index_patterns, memref_patterns,
    scf_patterns,
};

/// Declares passes whose options say which scalars are emulated.
macro_rules! emulating {
    ($($(#[$meta:meta])* $name:ident;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub struct $name {
            /// Whether a narrow scalar that the target lacks is held in 32 bits.
            #[default(true)]
            pub emulate_lt_32_bit_scalar_types: bool,
            /// Whether a float of 8 bits is held as an integer.
            #[default(true)]
            pub emulate_unsupported_float_types: bool,
        }

        impl $name {
            fn target(&self, root: Operation<'_>) -> Target {
                let options = Options {
                    emulate_narrow_scalars: self.emulate_lt_32_bit_scalar_types,
                    emulate_unsupported_floats: self.emulate_unsupported_float_types,
                    ..Options::default()
                };
                Target::around(root, options)
            }
        }
    )*};
}

emulating! {
    /// Lowers arith to spirv.
    #[pass(name = "convert-arith-to-spirv", depends(spirv::SPIRV), label = "ConvertArithToSPIRVPass")]
    ConvertArithToSpirv;
    /// Lowers the branches of cf to spirv.
    #[pass(name = "convert-cf-to-spirv", depends(spirv::SPIRV), label = "ConvertControlFlowToSPIRVPass")]
    ConvertCfToSpirv;
    /// Lowers functions, calls and returns to spirv.
    #[pass(name = "convert-func-to-spirv", depends(spirv::SPIRV), label = "ConvertFuncToSPIRVPass")]
    ConvertFuncToSpirv;
}

impl ConvertArithToSpirv {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let target = self.target(root);
        target.lower(root, edit, arith_patterns(&target), Scope::AllOf(&arith::ARITH))?;
        target.check(root)
    }
}

impl ConvertCfToSpirv {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        self.target(root).lower(root, edit, cf_patterns(), Scope::SomeOf(&[&cf::CF]))
    }
}

impl ConvertFuncToSpirv {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        self.target(root).lower(root, edit, func_patterns(), Scope::SomeOf(&[&func::FUNC]))
    }
}

/// Lowers index to spirv.
#[pass(name = "convert-index-to-spirv", depends(spirv::SPIRV), label = "ConvertIndexToSPIRVPass")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertIndexToSpirv {
    /// Whether an index has 64 bits, and not 32.
    #[default(false)]
    pub use_64bit_index: bool,
}

impl ConvertIndexToSpirv {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let target =
            Target::around(root, Options { use_64bit_index: self.use_64bit_index, ..Options::default() });
        target.lower(root, edit, index_patterns(&target), Scope::AllOf(&index::INDEX))
    }
}

/// Lowers allocations, loads, stores and casts of memrefs to spirv.
#[pass(name = "convert-memref-to-spirv", depends(spirv::SPIRV), label = "ConvertMemRefToSPIRVPass")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertMemrefToSpirv {
    /// The bits that a boolean takes up in memory: 8, 16 or 32.
    #[default(8)]
    pub bool_num_bits: u32,
    /// Whether an index has 64 bits, and not 32.
    #[default(false)]
    pub use_64bit_index: bool,
}

impl ConvertMemrefToSpirv {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let (bool_bits, use_64bit_index) = (self.bool_num_bits, self.use_64bit_index);
        let target = Target::around(root, Options { bool_bits, use_64bit_index, ..Options::default() });
        target.lower(root, edit, memref_patterns(&target), Scope::SomeOf(&[&memref::MEMREF]))?;
        target.check(root)
    }
}

/// Lowers scf to spirv, with the arith, func, index and memref ops around it.
#[pass(name = "convert-scf-to-spirv", depends(spirv::SPIRV), label = "SCFToSPIRV")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertScfToSpirv {}

impl ConvertScfToSpirv {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let target = Target::around(root, Options::default());
        let patterns = scf_patterns()
            .merge(arith_patterns(&target))
            .merge(func_patterns())
            .merge(index_patterns(&target))
            .merge(memref_patterns(&target));
        let dialects = [&scf::SCF, &arith::ARITH, &func::FUNC, &index::INDEX, &memref::MEMREF];
        target.lower(root, edit, patterns, Scope::SomeOf(&dialects))?;
        target.check(root)
    }
}
