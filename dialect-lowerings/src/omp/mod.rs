//! Lowerings to `omp`.

mod parallel;
mod reduction;

use dialect_runtime::prelude::*;
use dialects::{llvm, memref, omp, scf};

/// Patterns that share the iterations of each `scf.parallel` out to a team of threads.
///
/// With a `num_threads` of 0, OpenMP's runtime picks their number. Reductions are declared in the nearest symbol table.
pub fn from_scf(num_threads: u32) -> Patterns<'static> {
    Patterns::new()
        .add::<scf::ParallelOp>(move |op, edit| parallel::lower(op, num_threads, edit))
        .named("parallel_to_openmp")
}

/// Lowers scf.parallel to OpenMP's parallel regions and worksharing loops.
#[pass(label = "ConvertSCFToOpenMPPass", one_thread, depends(llvm::LLVM, memref::MEMREF, omp::OMP))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertScfToOpenmp {
    /// The number of threads, or 0 to leave it to OpenMP's runtime.
    pub num_threads: u32,
}

impl ConvertScfToOpenmp {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        Conversion::default().patterns(from_scf(self.num_threads)).apply(root, edit)
    }
}

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes.add::<ConvertScfToOpenmp>()
}
