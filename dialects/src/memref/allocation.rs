//! Getting memory and giving it back.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::layout::{verify_identity_layouts, verify_same_space};
use crate::common::{allocation, arrow_types};

/// An alignment in bytes.
#[constraint(expected = "a positive power of two of type `i64`")]
pub fn Alignment(bytes: i64) -> bool {
    u64::try_from(bytes).is_ok_and(u64::is_power_of_two)
}

family! {
    /// ```mlir
    /// %buffer = memref.{name}(%rows) {alignment = 16} : memref<?x8xf32>
    /// ```
    #[op(
        format = "`(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? attr-dict : type($memref)",
        traits(Allocates),
        verify
    )]
    pub struct Allocation<RESULT> {
        #[name = "dynamicSizes"]
        dynamic_sizes: Vec<Operand<Index>>,
        #[name = "symbolOperands"]
        symbol_operands: Vec<Operand<Index>>,
        alignment: Option<Alignment>,
        #[name = RESULT]
        memref: Res<MemRefType>,
    }

    impl Allocation<'_> {
        fn verify(self) -> Result<()> {
            allocation::verify_sizes(self.memref(), self.dynamic_sizes())?;
            allocation::verify_symbols(self.memref(), self.symbol_operands())
        }
    }

    /// Allocates a buffer on the heap.
    AllocOp<"alloc">;
    /// Allocates a buffer that lives until control leaves the nearest [`AutomaticAllocationScope`].
    AllocaOp<"alloca">, verify = verify_in_scope;
}

fn verify_in_scope(op: Operation<'_>) -> Result<()> {
    ensure!(
        op.ancestors().any(|outer| (!outer.is_registered() && outer.symbol_name().is_some())
            || outer.has_trait::<AutomaticAllocationScope>()),
        "must stand inside a function or another op that frees automatic allocations"
    );
    Ok(())
}

/// Changes the size of a buffer of rank 1, and keeps the elements that still fit.
///
/// ```mlir
/// %longer = memref.realloc %buffer(%length) : memref<16xf32> to memref<?xf32>
/// ```
#[op(
    format = "$source (`(` $dynamic_result_size^ `)`)? attr-dict : type($source) `to` type($result)",
    traits(Frees, Allocates),
    verify
)]
#[same_element_type(source, result)]
pub struct ReallocOp {
    source: Operand<AllOf<(MemRefType, Rank<1>)>>,
    #[name = "dynamicResultSize"]
    dynamic_result_size: Option<Operand<Index>>,
    alignment: Option<Alignment>,
    result: Res<AllOf<(MemRefType, Rank<1>)>>,
}

impl ReallocOp<'_> {
    fn verify(self) -> Result<()> {
        verify_identity_layouts([self.source(), self.result()])?;
        verify_same_space(self.source(), self.result())?;
        allocation::verify_sizes(self.result(), self.all_operands().slice(1..))
    }
}

/// Frees a buffer that [`AllocOp`] made.
///
/// ```mlir
/// memref.dealloc %buffer : memref<?xf32>
/// ```
#[op(format = "$memref attr-dict : type($memref)", traits(Frees))]
pub struct DeallocOp {
    memref: Operand<BaseMemRefType>,
}

/// Runs its body, then frees what [`AllocaOp`] allocated there.
///
/// ```mlir
/// %r = memref.alloca_scope -> (f32) {
///   %slot = memref.alloca() : memref<f32>
///   memref.store %x, %slot[] : memref<f32>
///   %y = memref.load %slot[] : memref<f32>
///   memref.alloca_scope.return %y : f32
/// }
/// ```
#[op(
    format = "custom<arrow_types>(type($results)) $body attr-dict",
    traits(AutomaticAllocationScope, ImplicitTerminator<AllocaScopeReturnOp>, NoRegionArguments),
    traits(RecursiveEffects, YieldsResults),
    default_results = crate::common::yielded_types
)]
pub struct AllocaScopeOp {
    results: Vec<Res>,
    #[name = "bodyRegion"]
    body: Region<SingleBlock>,
}

/// Ends the body of an [`AllocaScopeOp`] and gives it its results.
///
/// ```mlir
/// %r = memref.alloca_scope -> (f32) {
///   %slot = memref.alloca() : memref<f32>
///   memref.store %x, %slot[] : memref<f32>
///   %y = memref.load %slot[] : memref<f32>
///   memref.alloca_scope.return %y : f32
/// }
/// ```
#[op(
    name = "alloca_scope.return",
    format = "attr-dict ($results^ : type($results))?",
    traits(Parent<AllocaScopeOp>, Pure, ReturnLike)
)]
pub struct AllocaScopeReturnOp {
    results: Vec<Operand>,
}
