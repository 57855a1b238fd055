//! What `scf.forall` asks of the attributes that tie its loops to a device.

use dialect_runtime::prelude::*;

/// An attribute that assigns one loop to a device's processors, such as `#gpu.thread<x>`.
#[interface(attr)]
pub trait DeviceMapping {}

/// An attribute of a dialect that is not loaded may be one.
impl DeviceMapping for OpaqueAttr<'_> {}

/// An attribute that says which of a device's processors take part in a loop nest.
#[interface(attr)]
pub trait DeviceMask {}
