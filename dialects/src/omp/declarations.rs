//! The recipes that clauses refer to by name, and the ops that say where variables live.

use dialect_runtime::prelude::*;

use super::rules::takes;
use super::types::{Positive, pointee};
use super::{DataSharing, PointerLike, YieldOp};
use crate::common::some_types;

/// Says how to make, fill and destroy a private copy of a variable.
///
/// ```mlir
/// omp.private {type = private} @own : i32
/// ```
#[op(
    format = [
        "$data_sharing_type $sym_name : $ty",
        "(`init` $init_region^)? (`copy` $copy_region^)? (`dealloc` $dealloc_region^)? attr-dict",
    ],
    traits(IsolatedFromAbove),
    verify_regions
)]
pub struct PrivateOp {
    sym_name: SymbolName,
    #[name = "type"]
    ty: AnyType,
    data_sharing_type: DataSharing,
    init_region: Option<Region>,
    copy_region: Option<Region>,
    dealloc_region: Option<Region>,
}

impl<'ir> PrivateOp<'ir> {
    /// The type by which its regions take a variable, if it has any region.
    pub fn argument_type(self) -> Option<Type<'ir>> {
        self.all_regions().iter().find_map(|region| region.arguments().types().first())
    }

    fn verify_regions(self) -> Result<()> {
        let ty = self.argument_type();
        let mut all = self.all_regions().iter().flat_map(|region| region.arguments().types());
        if let (Some(ty), Some(other)) = (ty, all.find(|&other| Some(other) != ty)) {
            bail!("expected region arguments of one type, found `{ty}` and `{other}`");
        }
        verify_recipe("init", self.init_region(), 2, ty)?;
        match (self.data_sharing_type(), self.copy_region()) {
            (DataSharing::Private, Some(_)) => bail!("expected no `copy` region for `private`, found one"),
            (DataSharing::FirstPrivate, None) => {
                bail!("expected a `copy` region for `firstprivate`, found none")
            }
            (_, copy) => verify_recipe("copy", copy, 2, ty)?,
        }
        verify_recipe("dealloc", self.dealloc_region(), 1, None)
    }
}

/// Checks a region of an `omp.private`, whose every exit yields a value of the type `yielded` or nothing.
fn verify_recipe<'ir>(
    name: &str,
    region: Option<Region<'ir>>,
    arguments: usize,
    yielded: Option<Type<'ir>>,
) -> Result<()> {
    let Some(region) = region else { return Ok(()) };
    takes(name, region, arguments, None)?;
    for exit in region.blocks().filter_map(Block::terminator).filter(|op| op.all_successors().is_empty()) {
        let found = exit.all_operands().types();
        let mistake = match yielded {
            _ if !exit.is::<YieldOp>() => format!("expected the `{name}` region to end with `omp.yield`"),
            Some(ty) if found != [ty] => {
                format!("expected the `{name}` region to yield `{ty}`, found `({found})`")
            }
            None if !found.is_empty() => {
                format!("expected the `{name}` region to yield nothing, found `({found})`")
            }
            _ => continue,
        };
        return Err(exit.error(mistake));
    }
    Ok(())
}

/// Says how to start a reduction and how to combine its partial results.
///
/// ```mlir
/// omp.declare_reduction @sum : i32 init {
/// ^bb0(%original: i32):
///   %zero = llvm.mlir.constant(0 : i32) : i32
///   omp.yield(%zero : i32)
/// } combiner {
/// ^bb0(%a: i32, %b: i32):
///   %sum = llvm.add %a, %b : i32
///   omp.yield(%sum : i32)
/// }
/// ```
#[op(
    format = [
        "$sym_name : $ty attr-dict-with-keyword (`alloc` $alloc^)? `init` $initializer `combiner` $combiner",
        "(`atomic` $atomic^)? (`cleanup` $cleanup^)? (`data_ptr_ptr` $data_ptr_ptr^)?",
    ],
    traits(IsolatedFromAbove, Symbol),
    verify_regions
)]
pub struct DeclareReductionOp {
    sym_name: SymbolName,
    #[name = "type"]
    ty: AnyType,
    byref_element_type: Option<AnyType>,
    #[name = "allocRegion"]
    alloc: Option<Region<AtMostOneBlock>>,
    #[name = "initializerRegion"]
    initializer: Region,
    #[name = "reductionRegion"]
    combiner: Region,
    #[name = "atomicReductionRegion"]
    atomic: Option<Region>,
    #[name = "cleanupRegion"]
    cleanup: Option<Region>,
    #[name = "dataPtrPtrRegion"]
    data_ptr_ptr: Option<Region<AtMostOneBlock>>,
}

impl<'ir> DeclareReductionOp<'ir> {
    /// The type by which its `atomic` region takes a variable, if it has that region.
    pub fn accumulator_type(self) -> Option<Type<'ir>> {
        self.atomic()?.arguments().types().first()
    }

    fn verify_regions(self) -> Result<()> {
        let ty = self.ty();
        // With `alloc`, the initializer also takes what that region yields.
        takes("init", self.initializer(), 1 + usize::from(self.alloc().is_some()), Some(ty))?;
        takes("combiner", self.combiner(), 2, Some(ty))?;
        let yielding = [
            ("alloc", self.alloc()),
            ("init", Some(self.initializer())),
            ("combiner", Some(self.combiner())),
        ];
        for (name, region) in yielding {
            for exit in region.into_iter().flat_map(Region::ops).filter_map(Operation::cast::<YieldOp>) {
                let found = exit.results().types();
                ensure!(found == [ty], "expected the `{name}` region to yield `{ty}`, found `({found})`");
            }
        }
        if let Some(atomic) = self.atomic() {
            takes("atomic", atomic, 2, self.accumulator_type())?;
            for address in atomic.arguments() {
                let fits =
                    address.ty().is::<dyn PointerLike>() && pointee(address).is_none_or(|found| found == ty);
                ensure!(
                    fits,
                    "expected the `atomic` region to take pointers to `{ty}`, found `{}`",
                    address.ty()
                );
            }
        }
        self.cleanup().map_or(Ok(()), |cleanup| takes("cleanup", cleanup, 1, Some(ty)))
    }
}

/// The address of the current thread's copy of a global variable.
///
/// ```mlir
/// %mine = omp.threadprivate %global : !llvm.ptr -> !llvm.ptr
/// ```
#[op(format = "$sym_addr : type($sym_addr) -> type($tls_addr) attr-dict")]
#[same_type(sym_addr, tls_addr)]
pub struct ThreadprivateOp {
    sym_addr: Operand<dyn PointerLike>,
    tls_addr: Res<dyn PointerLike>,
}

/// Says which allocator provides the memory of some variables, and how it is aligned.
///
/// ```mlir
/// omp.allocate_dir (%a : !llvm.ptr) align(16)
/// ```
#[op(
    format = [
        "`(` $variables : custom<some_types>(type($variables)) `)`",
        "oilist(`align` `(` $align `)` | `allocator` `(` $allocator `)`) attr-dict",
    ],
    verify
)]
pub struct AllocateDirOp {
    #[name = "varList"]
    variables: Vec<Operand>,
    align: Option<Positive>,
    allocator: Option<Operand<I64>>,
}

impl AllocateDirOp<'_> {
    fn verify(self) -> Result<()> {
        let align = self.align().unwrap_or(1);
        ensure!(align.count_ones() == 1, "expected an alignment that is a power of two, found {align}");
        Ok(())
    }
}
