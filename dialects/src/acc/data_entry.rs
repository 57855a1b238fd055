//! The ops that make a variable available on the device. A data clause becomes one, and often an exit op too.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::variable::verify_clause;
use super::{
    AsyncClause, DataClause, DataClauseModifier, FirstprivateRecipeOp, HostVariable, Mappable, Origin,
    PointerLike, PrivateRecipeOp, ReductionRecipeOp, Section, Variable,
};

/// An op whose one result is the device's copy of a variable.
#[interface]
pub trait DataEntry<'ir> {
    /// The variable on the host.
    fn variable(&self) -> HostVariable<'ir>;
    /// The clause that the op stems from.
    fn source_clause(&self) -> DataClause;
}

family! {
    /// ```mlir
    /// %on_device = acc.{name} varPtr(%a : memref<8xf32>) -> memref<8xf32>
    /// ```
    #[op(
        format = [
            "$host oilist(`varPtrPtr` `(` $var_ptr_ptr : type($var_ptr_ptr) `)`",
            "| $section | $queue | `recipe` `(` $recipe `)`) -> type($acc_var) attr-dict",
        ],
        traits(Reads),
        interfaces(DataEntry)
    )]
    pub struct Entry<CLAUSE> {
        host: Clause<HostVariable>,
        /// Where the pointer to the variable is kept, if that is a field which must be attached.
        #[name = "varPtrPtr"]
        var_ptr_ptr: Option<Operand<dyn PointerLike>>,
        section: Clause<Section>,
        queue: Clause<AsyncClause>,
        #[name = "dataClause"]
        #[default(DataClause::CLAUSE)]
        data_clause: DataClause,
        origin: Clause<Origin>,
        recipe: Option<SymbolRef>,
        acc_var: Res<Variable>,
    }

    impl<'ir> DataEntry<'ir> for Entry<'ir> {
        fn variable(&self) -> HostVariable<'ir> {
            self.host()
        }

        fn source_clause(&self) -> DataClause {
            self.data_clause()
        }
    }

    /// Allocates a variable on the device, unless it is there already.
    CreateOp<Create>, traits(Writes), verify;
    /// Finds a variable that must be on the device already.
    PresentOp<Present>, traits(Writes), verify;
    /// Finds a variable on the device, or else keeps to the host's.
    NocreateOp<NoCreate>, traits(Writes), verify;
    /// Points the device's copy of a pointer at the device's copy of its target.
    AttachOp<Attach>, traits(Writes), verify;
    /// States that a pointer already holds an address on the device.
    DeviceptrOp<Deviceptr>, verify;
    /// Overwrites the device's copy of a variable with the host's.
    UpdateDeviceOp<UpdateDevice>, traits(Writes), verify;
    /// Gives host code the address that a variable has on the device.
    UseDeviceOp<UseDevice>, verify;
    /// Allocates a declared variable on the device alone.
    DeclareDeviceResidentOp<DeclareDeviceResident>, traits(Writes), verify;
    /// Gives the device a link to a global variable, whose data is mapped later.
    DeclareLinkOp<DeclareLink>, traits(Writes), verify;
    /// Asks that a variable be kept in the device's fastest memory during a loop.
    CacheOp<Cache>, verify;
    /// Copies a variable to the device, unless it is there already.
    CopyinOp<Copyin>, traits(Writes), verify;
    /// Finds a variable on the device, for an exit op whose entry op is out of sight. It can stem from any clause.
    GetdeviceptrOp<Getdeviceptr>;
    /// Gives each gang or thread an uninitialized copy of a variable.
    ///
    /// ```mlir
    /// acc.private.recipe @how : memref<i64> init {
    /// ^bb0(%original: memref<i64>):
    ///   %copy = memref.alloca() : memref<i64>
    ///   acc.yield %copy : memref<i64>
    /// }
    /// %mine = acc.private varPtr(%x : memref<i64>) recipe(@how) -> memref<i64>
    /// ```
    PrivateOp<Private>, traits(Writes), verify;
    /// Gives each gang or thread a copy of a variable that starts with the host's value.
    ///
    /// ```mlir
    /// acc.firstprivate.recipe @how : memref<i64> init {
    /// ^bb0(%original: memref<i64>):
    ///   %copy = memref.alloca() : memref<i64>
    ///   acc.yield %copy : memref<i64>
    /// } copy {
    /// ^bb0(%original: memref<i64>, %copy: memref<i64>):
    ///   memref.copy %original, %copy : memref<i64> to memref<i64>
    ///   acc.terminator
    /// }
    /// %mine = acc.firstprivate varPtr(%x : memref<i64>) recipe(@how) -> memref<i64>
    /// ```
    FirstprivateOp<Firstprivate>, traits(Writes), verify;
    /// Brings to the device the value that firstprivate copies start with.
    FirstprivateMapOp<Firstprivate>, traits(Writes), verify;
    /// Gives each gang or thread a copy of a variable, and combines the copies at the end.
    ///
    /// ```mlir
    /// acc.reduction.recipe @how : memref<i64> reduction_operator <max> init {
    /// ^bb0(%original: memref<i64>):
    ///   %copy = memref.alloca() : memref<i64>
    ///   acc.yield %copy : memref<i64>
    /// } combiner {
    /// ^bb0(%a: memref<i64>, %b: memref<i64>):
    ///   acc.yield %a : memref<i64>
    /// }
    /// %mine = acc.reduction varPtr(%x : memref<i64>) recipe(@how) -> memref<i64>
    /// ```
    ReductionOp<Reduction>, traits(Writes), verify;
}

/// The verifiers of ops that map a variable: the clauses that each can stem from, and its modifiers.
macro_rules! verify_mappings {
    ($($op:ident: [$($clause:ident),*], [$($modifier:ident),*];)*) => {$(
        impl $op<'_> {
            fn verify(self) -> Result<()> {
                verify_clause(self.data_clause(), &[$(DataClause::$clause),*])?;
                self.host().verify_mapped_to(self.acc_var())?;
                self.origin().verify_modifiers(&[$(DataClauseModifier::$modifier),*])
            }
        }
    )*};
}

verify_mappings! {
    CreateOp: [Create, CreateZero, Copyout, CopyoutZero], [Zero, Always, Capture];
    PresentOp: [Present], [];
    NocreateOp: [NoCreate], [];
    AttachOp: [Attach], [];
    DeviceptrOp: [Deviceptr], [];
    UpdateDeviceOp: [UpdateDevice], [];
    UseDeviceOp: [UseDevice], [];
    DeclareDeviceResidentOp: [DeclareDeviceResident], [];
    DeclareLinkOp: [DeclareLink], [];
    CacheOp: [Cache, CacheReadonly], [Readonly];
}

impl CopyinOp<'_> {
    fn verify(self) -> Result<()> {
        use DataClause::{Copy, Copyin, CopyinReadonly, Reduction};
        if !self.origin().implicit() {
            verify_clause(self.data_clause(), &[Copyin, CopyinReadonly, Copy, Reduction])?;
        }
        self.host().verify_mapped_to(self.acc_var())?;
        let modifiers =
            [DataClauseModifier::Readonly, DataClauseModifier::Always, DataClauseModifier::Capture];
        self.origin().verify_modifiers(&modifiers)
    }
}

/// The verifiers of ops that make a private copy, which may have another type than the variable.
macro_rules! verify_private_copies {
    ($($op:ident: $clause:ident $(by $recipe:ident)?;)*) => {$(
        impl $op<'_> {
            fn verify(self) -> Result<()> {
                verify_clause(self.data_clause(), &[DataClause::$clause])?;
                self.host().verify_type()?;
                $(verify_recipe::<$recipe>(&self, self.recipe())?;)?
                self.origin().verify_modifiers(&[])
            }
        }
    )*};
}

verify_private_copies! {
    PrivateOp: Private by PrivateRecipeOp;
    FirstprivateOp: Firstprivate by FirstprivateRecipeOp;
    FirstprivateMapOp: Firstprivate;
    ReductionOp: Reduction by ReductionRecipeOp;
}

fn verify_recipe<'ir, Recipe: OpClass>(
    op: &impl DataEntry<'ir>,
    recipe: Option<SymbolRef<'ir>>,
) -> Result<()> {
    // A mappable type knows how to copy itself, but not how to combine copies.
    if op.variable().var().ty().is::<dyn Mappable>() && op.source_clause() != DataClause::Reduction {
        return Ok(());
    }
    let expected = || Recipe::describe(op.context());
    let Some(recipe) = recipe else { bail!("expected a `recipe` that names an {}, found none", expected()) };
    match op.lookup_symbol(recipe) {
        Some(found) if found.is::<Recipe>() => Ok(()),
        Some(found) => bail!("expected `{recipe}` to name an {}, found `{}`", expected(), found.op_name()),
        None => bail!("expected `{recipe}` to name an {}, found no such symbol", expected()),
    }
}
