//! The ops that make a variable available on the device. A data clause becomes one, and often an exit op too.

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

/// Defines an entry op, given its usual clause and further options for `#[op]`.
macro_rules! entry_op {
    ($(#[$doc:meta])* $name:ident for $clause:ident, $($option:tt)*) => {
        $(#[$doc])*
        #[op(
            format = [
                "$host oilist(`varPtrPtr` `(` $var_ptr_ptr : type($var_ptr_ptr) `)`",
                "| $section | $queue | `recipe` `(` $recipe `)`) -> type($acc_var) attr-dict",
            ],
            interfaces(DataEntry),
            $($option)*
        )]
        pub struct $name {
            host: Clause<HostVariable>,
            /// Where the pointer to the variable is kept, if that is a field which must be attached.
            #[name = "varPtrPtr"]
            var_ptr_ptr: Option<Operand<dyn PointerLike>>,
            section: Clause<Section>,
            queue: Clause<AsyncClause>,
            #[name = "dataClause"]
            #[default(DataClause::$clause)]
            data_clause: DataClause,
            origin: Clause<Origin>,
            recipe: Option<SymbolRef>,
            acc_var: Res<Variable>,
        }

        impl<'ir> DataEntry<'ir> for $name<'ir> {
            fn variable(&self) -> HostVariable<'ir> {
                self.host()
            }

            fn source_clause(&self) -> DataClause {
                self.data_clause()
            }
        }
    };
}

/// Entry ops whose result has the variable's type, with the clauses and modifiers that each can stem from.
macro_rules! mapping_ops {
    ($(
        $(#[$doc:meta])*
        $name:ident for $clause:ident $(| $other:ident)*, modifiers($($modifier:ident),*), traits$traits:tt;
    )*) => {$(
        entry_op!($(#[$doc])* $name for $clause, traits$traits, verify);

        impl $name<'_> {
            fn verify(self) -> Result<()> {
                verify_clause(self.data_clause(), &[DataClause::$clause $(, DataClause::$other)*])?;
                self.host().verify_mapped_to(self.acc_var())?;
                self.origin().verify_modifiers(&[$(DataClauseModifier::$modifier),*])
            }
        }
    )*};
}

mapping_ops! {
    /// Allocates a variable on the device, unless it is there already.
    CreateOp for Create | CreateZero | Copyout | CopyoutZero,
        modifiers(Zero, Always, Capture), traits(Reads, Writes);
    /// Finds a variable that must be on the device already.
    PresentOp for Present, modifiers(), traits(Reads, Writes);
    /// Finds a variable on the device, or else keeps to the host's.
    NocreateOp for NoCreate, modifiers(), traits(Reads, Writes);
    /// Points the device's copy of a pointer at the device's copy of its target.
    AttachOp for Attach, modifiers(), traits(Reads, Writes);
    /// States that a pointer already holds an address on the device.
    DeviceptrOp for Deviceptr, modifiers(), traits(Reads);
    /// Overwrites the device's copy of a variable with the host's.
    UpdateDeviceOp for UpdateDevice, modifiers(), traits(Reads, Writes);
    /// Gives host code the address that a variable has on the device.
    UseDeviceOp for UseDevice, modifiers(), traits(Reads);
    /// Allocates a declared variable on the device alone.
    DeclareDeviceResidentOp for DeclareDeviceResident, modifiers(), traits(Reads, Writes);
    /// Gives the device a link to a global variable, whose data is mapped later.
    DeclareLinkOp for DeclareLink, modifiers(), traits(Reads, Writes);
    /// Asks that a variable be kept in the device's fastest memory during a loop.
    CacheOp for Cache | CacheReadonly, modifiers(Readonly), traits(Reads);
}

entry_op! {
    /// Copies a variable to the device, unless it is there already.
    CopyinOp for Copyin, traits(Reads, Writes), verify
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

entry_op! {
    /// Finds a variable on the device, for an exit op whose entry op is out of sight. It can stem from any clause.
    GetdeviceptrOp for Getdeviceptr, traits(Reads)
}

/// Entry ops that make a private copy, which may have another type than the variable, and their recipes.
macro_rules! private_ops {
    ($($(#[$doc:meta])* $name:ident for $clause:ident $(by $recipe:ident)?;)*) => {$(
        entry_op!($(#[$doc])* $name for $clause, traits(Reads, Writes), verify);

        impl $name<'_> {
            fn verify(self) -> Result<()> {
                verify_clause(self.data_clause(), &[DataClause::$clause])?;
                self.host().verify_type()?;
                $(verify_recipe::<$recipe>(&self, self.recipe())?;)?
                self.origin().verify_modifiers(&[])
            }
        }
    )*};
}

private_ops! {
    /// Gives each gang or thread an uninitialized copy of a variable.
    PrivateOp for Private by PrivateRecipeOp;
    /// Gives each gang or thread a copy of a variable that starts with the host's value.
    FirstprivateOp for Firstprivate by FirstprivateRecipeOp;
    /// Brings to the device the value that firstprivate copies start with.
    FirstprivateMapOp for Firstprivate;
    /// Gives each gang or thread a copy of a variable, and combines the copies at the end.
    ReductionOp for Reduction by ReductionRecipeOp;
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
