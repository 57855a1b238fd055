//! OpenMP: parallel regions, tasks and offloading.

use dialect_runtime::prelude::*;

dialect! {
    /// The `omp` dialect.
    pub static OMP = "omp" {}
}
