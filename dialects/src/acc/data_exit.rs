//! The ops that end a variable's stay on the device, or bring its value back.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::DataClause::*;
use super::variable::verify_clause;
use super::{
    AsyncClause, DataClause, DataClauseModifier as Modifier, DeviceVariable, HostVariable, Origin, Section,
};

family! {
    /// ```mlir
    /// acc.{name} accPtr(%on_device : memref<8xf32>) to varPtr(%a : memref<8xf32>)
    /// ```
    #[op(format = "$device ($section^)? ($queue^)? `to` $host attr-dict", traits(Reads, Writes), verify)]
    pub struct ToHost<CLAUSE, OTHERS, MODIFIERS = {}> {
        device: Clause<DeviceVariable>,
        host: Clause<HostVariable>,
        section: Clause<Section>,
        queue: Clause<AsyncClause>,
        #[name = "dataClause"]
        #[default(CLAUSE)]
        data_clause: DataClause,
        origin: Clause<Origin>,
    }

    impl ToHost<'_> {
        fn verify(self) -> Result<()> {
            verify_clause(self.data_clause(), &[CLAUSE, OTHERS])?;
            self.host().verify_mapped_to(self.device().acc_var())?;
            self.origin().verify_modifiers(&[MODIFIERS])
        }
    }

    /// Copies a variable back to the host, and frees it on the device, when its last use there ends.
    CopyoutOp<
        Copyout,
        { CopyoutZero, Copy, Reduction },
        { Modifier::Zero, Modifier::Always, Modifier::Capture },
    >;
    /// Overwrites the host's copy of a variable with the device's.
    UpdateHostOp<UpdateHost, { UpdateSelf }>;
}

family! {
    /// ```mlir
    /// acc.{name} accPtr(%on_device : memref<8xf32>)
    /// ```
    #[op(format = "$device ($section^)? ($queue^)? attr-dict", traits(Reads, Writes), verify)]
    pub struct OnDevice<CLAUSE, OTHERS, MODIFIERS = {}> {
        device: Clause<DeviceVariable>,
        section: Clause<Section>,
        queue: Clause<AsyncClause>,
        #[name = "dataClause"]
        #[default(CLAUSE)]
        data_clause: DataClause,
        origin: Clause<Origin>,
    }

    impl OnDevice<'_> {
        fn verify(self) -> Result<()> {
            verify_clause(self.data_clause(), &[CLAUSE, OTHERS])?;
            self.origin().verify_modifiers(&[MODIFIERS])
        }
    }

    /// Frees a variable on the device when its last use there ends.
    DeleteOp<
        Delete,
        { Create, CreateZero, Copyin, CopyinReadonly, Present, NoCreate, DeclareDeviceResident, DeclareLink },
        { Modifier::Zero, Modifier::Readonly, Modifier::Always, Modifier::Capture },
    >;
    /// Gives the device's copy of a pointer its host value again.
    DetachOp<Detach, { Attach }>;
}
