//! The members that only MLIR's Python bindings have.

use dialect_runtime::interfaces::PythonNames;

pub(super) struct Names;

impl PythonNames for Names {
    fn aliases(&self, class: &str) -> &'static [(&'static str, u64)] {
        match class {
            "DIFlags" => {
                &[("Bit0", 1), ("Bit1", 2), ("MultipleInheritance", 1 << 16), ("VirtualInheritance", 1 << 16)]
            }
            _ => &[],
        }
    }
}
