//! Recipes: the code that creates, combines and destroys private copies of a type.

use dialect_runtime::prelude::*;

use super::ReductionOperator;

type RecipeTraits = (IsolatedFromAbove, Symbol, AutomaticAllocationScope);

/// Says how to create and destroy a private copy.
///
/// ```mlir
/// acc.private.recipe @fresh : memref<i64> init {
/// ^bb0(%original: memref<i64>):
///   %copy = memref.alloca() : memref<i64>
///   acc.yield %copy : memref<i64>
/// }
/// ```
#[op(
    name = "private.recipe",
    format = "$sym_name : $ty attr-dict-with-keyword `init` $init (`destroy` $destroy^)?",
    traits(RecipeTraits),
    verify_regions
)]
pub struct PrivateRecipeOp {
    sym_name: SymbolName,
    #[name = "type"]
    ty: AnyType,
    init: Region,
    destroy: Option<Region>,
}

impl PrivateRecipeOp<'_> {
    fn verify_regions(self) -> Result<()> {
        verify_takes("init", self.init(), &[self.ty()])?;
        self.destroy().map_or(Ok(()), |destroy| verify_takes("destroy", destroy, &[self.ty()]))
    }
}

/// Says how to create a private copy, fill it from the original, and destroy it.
///
/// ```mlir
/// acc.firstprivate.recipe @filled : memref<i64> init {
/// ^bb0(%original: memref<i64>):
///   %copy = memref.alloca() : memref<i64>
///   acc.yield %copy : memref<i64>
/// } copy {
/// ^bb0(%original: memref<i64>, %copy: memref<i64>):
///   memref.copy %original, %copy : memref<i64> to memref<i64>
///   acc.terminator
/// }
/// ```
#[op(
    name = "firstprivate.recipe",
    format = "$sym_name : $ty attr-dict-with-keyword `init` $init `copy` $copy (`destroy` $destroy^)?",
    traits(RecipeTraits),
    verify_regions
)]
pub struct FirstprivateRecipeOp {
    sym_name: SymbolName,
    #[name = "type"]
    ty: AnyType,
    init: Region,
    copy: Region,
    destroy: Option<Region>,
}

impl FirstprivateRecipeOp<'_> {
    fn verify_regions(self) -> Result<()> {
        let (ty, count) = (self.ty(), self.copy().arguments().len());
        verify_takes("init", self.init(), &[ty])?;
        verify_takes("copy", self.copy(), &[ty])?;
        ensure!(
            count > 1,
            "expected the `copy` region to take the original and the copy, found one argument"
        );
        self.destroy().map_or(Ok(()), |destroy| verify_takes("destroy", destroy, &[ty]))
    }
}

/// Says how to create the private copy of a reduction, combine two, and destroy one.
///
/// ```mlir
/// acc.reduction.recipe @sum : i64 reduction_operator <add> init {
/// ^bb0(%original: i64):
///   %zero = arith.constant 0 : i64
///   acc.yield %zero : i64
/// } combiner {
/// ^bb0(%a: i64, %b: i64):
///   %sum = arith.addi %a, %b : i64
///   acc.yield %sum : i64
/// }
/// ```
#[op(
    name = "reduction.recipe",
    format = [
        "$sym_name : $ty attr-dict-with-keyword `reduction_operator` $operator",
        "`init` $init `combiner` $combiner (`destroy` $destroy^)?",
    ],
    traits(RecipeTraits),
    verify_regions
)]
pub struct ReductionRecipeOp {
    sym_name: SymbolName,
    #[name = "type"]
    ty: AnyType,
    #[name = "reductionOperator"]
    operator: ReductionOperator,
    init: Region,
    combiner: Region,
    destroy: Option<Region>,
}

impl ReductionRecipeOp<'_> {
    fn verify_regions(self) -> Result<()> {
        let ty = self.ty();
        verify_takes("init", self.init(), &[ty])?;
        verify_takes("combiner", self.combiner(), &[ty, ty])?;
        for exit in self.combiner().ops().filter(|op| op.is::<super::YieldOp>()) {
            let found = exit.all_operands().types();
            ensure!(found == [ty], "expected the `combiner` region to yield `({ty})`, found `({found})`");
        }
        Ok(())
    }
}

/// Checks the types of a region's first arguments. Bounds may follow them.
fn verify_takes<'c>(name: &str, region: Region<'c>, leading: &[Type<'c>]) -> Result<()> {
    ensure!(!region.is_empty(), "expected code in the `{name}` region, found none");
    let found = region.arguments().types();
    for (index, &expected) in leading.iter().enumerate() {
        ensure!(
            found.get(index) == Some(expected),
            "expected `{expected}` as argument {index} of the `{name}` region, found the arguments `({found})`"
        );
    }
    Ok(())
}
