//! Where ops may stand, and how they read their operands.

use dialect_runtime::prelude::*;

use super::GraphARMOp;

macro_rules! markers {
    ($($(#[$doc:meta])* $name:ident $(if $holds:expr, $place:literal)?;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub enum $name {}

        impl OpTrait for $name {$(
            fn verify(op: Operation<'_>) -> Result<()> {
                ensure!($holds(op), "expected to stand {}", $place);
                Ok(())
            }
        )?}
    )*};
}

markers! {
    /// The op stands inside a function, at any depth.
    InFunctionScope if is_inside::<dyn FunctionLike>, "inside a function";
    /// The op stands inside a graph, at any depth.
    InGraphScope if is_inside::<GraphARMOp>, "inside a `spirv.ARM.Graph`";
    /// The op stands directly inside a module, or another table of symbols.
    InModuleScope if is_in_symbol_table, "directly inside a module";
    /// The op reads its integer operands as signed.
    SignedOp;
    /// The op reads its integer operands as unsigned.
    UnsignedOp;
    /// A `spirv.SpecConstantOperation` can wrap the op.
    UsableInSpecConstantOp;
}

/// An unregistered op with a symbol's name may be a function of any kind.
fn is_inside<T: OpClass + ?Sized>(op: Operation<'_>) -> bool {
    let around = std::iter::successors(op.parent_op(), |outer| outer.parent_op());
    around
        .take_while(|outer| !outer.has_trait::<SymbolTable>())
        .any(|outer| outer.is::<T>() || (!outer.is_registered() && outer.symbol_name().is_some()))
}

fn is_in_symbol_table(op: Operation<'_>) -> bool {
    op.parent_op().is_some_and(Operation::has_trait::<SymbolTable>)
}
