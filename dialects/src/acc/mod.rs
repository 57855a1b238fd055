//! OpenACC: offloading regions and loops to accelerators.

use dialect_runtime::prelude::*;

dialect! {
    /// The `acc` dialect.
    pub static ACC = "acc" {}
}
