//! Device code that is compiled as one unit, and what it is compiled for.

use dialect_runtime::prelude::*;

/// An attribute that describes a device to compile for, such as `#nvvm.target`.
#[interface(attr)]
pub trait Target<'ir> {
    /// Checks a module that lists this target.
    ///
    /// # Errors
    /// If the module holds something that the device cannot run.
    fn verify_module(&self, _module: GpuModuleOp<'ir>) -> Result<()> {
        Ok(())
    }
}

/// A [`Target`], or an attribute of a dialect that is not loaded, which may be one.
#[constraint(expected = "a GPU target")]
pub fn AnyTarget(attribute: Attribute<'_>) -> bool {
    attribute.is::<dyn Target>() || attribute.is::<OpaqueAttr>()
}

/// An attribute that says how compiled code gets into the host program, and how its kernels are launched.
#[interface(attr)]
pub trait OffloadingHandler {}

/// Holds the functions and globals of a device.
///
/// ```mlir
/// gpu.module @kernels [#nvvm.target<chip = "sm_90">] {
/// }
/// ```
#[op(
    name = "module",
    format = "$sym_name (`<` $offloading_handler^ `>`)? ($targets^)? attr-dict-with-keyword $body_region",
    traits(
        Symbol,
        SymbolTable,
        IsolatedFromAbove,
        NoRegionArguments,
        NoTerminator,
        SingleBlock,
        GraphRegions
    ),
    verify
)]
pub struct GpuModuleOp {
    sym_name: SymbolName,
    targets: Option<Vec<AnyTarget>>,
    #[name = "offloadingHandler"]
    offloading_handler: Option<dyn OffloadingHandler>,
    #[name = "bodyRegion"]
    body_region: Region<SingleBlock>,
}

impl<'ir> GpuModuleOp<'ir> {
    /// Its one block.
    ///
    /// # Panics
    /// If it has none, which verification refuses. A builder adds the block when it is given `body_region`.
    #[track_caller]
    pub fn body(self) -> Block<'ir> {
        self.body_region().entry().expect("a `gpu.module` has one block")
    }

    fn verify(self) -> Result<()> {
        let Some(targets) = self.targets() else { return Ok(()) };
        ensure!(!targets.is_empty(), "expected at least one target in the list");
        targets
            .iter()
            .filter_map(Attribute::cast::<dyn Target>)
            .try_for_each(|target| target.verify_module(self))
    }
}
