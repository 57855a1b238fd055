//! The ops that end a variable's stay on the device, or bring its value back.

use dialect_runtime::prelude::*;

use super::variable::verify_clause;
use super::{AsyncClause, DataClause, DataClauseModifier, DeviceVariable, HostVariable, Origin, Section};

/// Exit ops, with the clauses and modifiers that each can stem from. One that copies back names its `host` field.
macro_rules! exit_ops {
    ($format:literal $(
        $(#[$doc:meta])*
        $name:ident $(to $host:ident)?: $clause:ident $(| $other:ident)*, modifiers($($modifier:ident),*);
    )*) => {$(
        $(#[$doc])*
        #[op(format = $format, traits(Reads, Writes), verify)]
        pub struct $name {
            device: Clause<DeviceVariable>,
            $($host: Clause<HostVariable>,)?
            section: Clause<Section>,
            queue: Clause<AsyncClause>,
            #[name = "dataClause"]
            #[default(DataClause::$clause)]
            data_clause: DataClause,
            origin: Clause<Origin>,
        }

        impl $name<'_> {
            fn verify(self) -> Result<()> {
                verify_clause(self.data_clause(), &[DataClause::$clause $(, DataClause::$other)*])?;
                $(self.$host().verify_mapped_to(self.device().acc_var())?;)?
                self.origin().verify_modifiers(&[$(DataClauseModifier::$modifier),*])
            }
        }
    )*};
}

exit_ops! {
    "$device ($section^)? ($queue^)? `to` $host attr-dict"
    /// Copies a variable back to the host, and frees it on the device, when its last use there ends.
    CopyoutOp to host: Copyout | CopyoutZero | Copy | Reduction, modifiers(Zero, Always, Capture);
    /// Overwrites the host's copy of a variable with the device's.
    UpdateHostOp to host: UpdateHost | UpdateSelf, modifiers();
}

exit_ops! {
    "$device ($section^)? ($queue^)? attr-dict"
    /// Frees a variable on the device when its last use there ends.
    DeleteOp: Delete | Create | CreateZero | Copyin | CopyinReadonly | Present | NoCreate
        | DeclareDeviceResident | DeclareLink, modifiers(Zero, Readonly, Always, Capture);
    /// Gives the device's copy of a pointer its host value again.
    DetachOp: Detach | Attach, modifiers();
}
