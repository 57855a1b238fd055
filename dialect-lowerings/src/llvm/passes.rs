//! The passes. Each leaves alone what it cannot lower.

use dialect_runtime::prelude::*;
use dialects::llvm::LLVM;
use dialects::vector::VECTOR;

use super::folding::fold_and_convert;
use super::func::warn_of_variadic_wrappers;
use super::{Options, ToLlvm, patterns, type_rules};

fn lowering(options: &Options, patterns: Patterns<'static>) -> Conversion<'static> {
    Conversion::new(type_rules(options)).patterns(patterns).partial()
}

/// Lowers `arith` to `llvm`.
#[pass(depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertArithToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
}

impl ConvertArithToLlvm {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options::at(root, self.index_bitwidth)?;
        fold_and_convert(&lowering(&options, patterns::arith()), &["arith"], root, edit)
    }
}

/// Lowers `cf` to `llvm`.
#[pass(on = ModuleOp, depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertCfToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
}

impl ConvertCfToLlvm {
    fn run<'ir>(&self, root: ModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options::at(root, self.index_bitwidth)?;
        fold_and_convert(&lowering(&options, patterns::cf()), &["cf"], *root, edit)
    }
}

/// Lowers the parts and the basic arithmetic of `complex` to `llvm`.
#[pass(depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertComplexToLlvm {}

impl ConvertComplexToLlvm {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options::at(root, 0)?;
        fold_and_convert(&lowering(&options, patterns::complex()), &["complex"], root, edit)
    }
}

/// Lowers `func` to `llvm`.
#[pass(on = ModuleOp, depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertFuncToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
    /// Pass each memref as one pointer. Its shape, strides and offset must be static.
    pub use_bare_ptr_memref_call_conv: bool,
}

impl ConvertFuncToLlvm {
    fn run<'ir>(&self, root: ModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options {
            use_bare_pointers: self.use_bare_ptr_memref_call_conv,
            ..Options::at(root, self.index_bitwidth)?
        };
        fold_and_convert(&lowering(&options, patterns::func(&options)), &["func"], *root, edit)?;
        warn_of_variadic_wrappers(*root);
        Ok(())
    }
}

/// Lowers `index` to `llvm`.
#[pass(depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertIndexToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
}

impl ConvertIndexToLlvm {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options::at(root, self.index_bitwidth)?;
        fold_and_convert(&lowering(&options, patterns::index()), &["index"], root, edit)
    }
}

/// Lowers `math` to LLVM's intrinsics.
#[pass(depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertMathToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
    /// Lower `math.log1p` to `log(1 + x)`, which is imprecise near 0.
    #[default(true)]
    pub approximate_log1p: bool,
}

impl ConvertMathToLlvm {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options::at(root, self.index_bitwidth)?;
        fold_and_convert(&lowering(&options, patterns::math(self.approximate_log1p)), &["math"], root, edit)
    }
}

/// Gives the ops of `omp` the types of `llvm`, and lowers `arith`, `cf`, `func` and `memref` with them.
#[pass(on = ModuleOp, depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertOpenmpToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
}

impl ConvertOpenmpToLlvm {
    fn run<'ir>(&self, root: ModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options::at(root, self.index_bitwidth)?;
        fold_and_convert(
            &lowering(
                &options,
                patterns::arith()
                    .merge(patterns::cf())
                    .merge(patterns::func(&options))
                    .merge(patterns::memref(&options)),
            )
            .merge(patterns::omp()),
            &["arith", "cf", "func", "memref"],
            *root,
            edit,
        )
    }
}

/// Lowers `ub` to `llvm`.
#[pass(depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertUbToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
}

impl ConvertUbToLlvm {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options::at(root, self.index_bitwidth)?;
        fold_and_convert(&lowering(&options, patterns::ub()), &["ub"], root, edit)
    }
}

/// Lowers `memref` to `llvm`. Run `expand-strided-metadata` first, for subviews and their like.
#[pass(on = ModuleOp, depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FinalizeMemrefToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
    /// Allocate with `aligned_alloc`, and not with `malloc`.
    pub use_aligned_alloc: bool,
    /// Call `_mlir_memref_to_llvm_alloc` and its like, and not C's functions.
    pub use_generic_functions: bool,
}

impl FinalizeMemrefToLlvm {
    fn run<'ir>(&self, root: ModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options {
            use_aligned_alloc: self.use_aligned_alloc,
            use_generic_functions: self.use_generic_functions,
            ..Options::at(root, self.index_bitwidth)?
        };
        fold_and_convert(&lowering(&options, patterns::memref(&options)), &["memref"], *root, edit)
    }
}

/// Lowers each loaded dialect that has a lowering to `llvm`, all in one conversion.
///
/// An op of `vector` that cannot be lowered is an error.
#[pass(depends(LLVM))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertToLlvm {
    /// The width of the integer that `index` becomes, or 0 for that of the data layout.
    pub index_bitwidth: u32,
    /// Pass each memref as one pointer. Its shape, strides and offset must be static.
    pub use_bare_ptr_memref_call_conv: bool,
    /// Lower only these dialects, if any are given.
    pub filter_dialects: Vec<String>,
}

impl ConvertToLlvm {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = Options {
            use_bare_pointers: self.use_bare_ptr_memref_call_conv,
            ..Options::at(root, self.index_bitwidth)?
        };
        let (mut all, mut lowered) = (lowering(&options, Patterns::new()), Vec::new());
        let is_chosen =
            |name: &str| self.filter_dialects.is_empty() || self.filter_dialects.iter().any(|it| it == name);
        for dialect in root.context().dialects().filter(|dialect| is_chosen(dialect.name())) {
            let own = dialect.interface::<dyn ToLlvm>().map(|own| own.conversion(&options));
            if let Some(conversion) = own.or_else(|| shipped(dialect.name(), &options)) {
                all = all.merge(conversion);
                lowered.push(dialect.name());
            }
        }
        if let Some(name) = self.filter_dialects.iter().find(|name| !lowered.contains(&name.as_str())) {
            bail!("has no loaded dialect `{name}` with a lowering to `llvm`, which `filter-dialects` names");
        }
        fold_and_convert(&all, &lowered, root, edit)?;
        warn_of_variadic_wrappers(root);
        Ok(())
    }
}

/// The shipped dialects cannot depend on this crate, so they cannot name their lowerings themselves.
pub(crate) fn shipped(dialect: &str, options: &Options) -> Option<Conversion<'static>> {
    let patterns = match dialect {
        "arith" => patterns::arith(),
        "cf" => patterns::cf(),
        "complex" => patterns::complex(),
        "func" => patterns::func(options),
        "index" => patterns::index(),
        "math" => patterns::math(true),
        "memref" => patterns::memref(options),
        "omp" => return Some(patterns::omp()),
        "ub" => patterns::ub(),
        "vector" => return Some(Conversion::default().illegal_dialect(&VECTOR).patterns(patterns::vector())),
        _ => return None,
    };
    Some(Conversion::default().patterns(patterns))
}
