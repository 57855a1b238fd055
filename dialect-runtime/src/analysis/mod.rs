//! Facts about a program that take more than a look at one op.
//!
//! Each analysis describes the IR as it was when it was made. A [`Cache`] makes it anew after an edit.

mod cache;
mod call_graph;
mod constants;
mod dataflow;
mod equivalence;
mod liveness;
mod post_dominance;

pub use cache::{Analysis, Cache};
pub use call_graph::CallGraph;
pub use constants::ConstantPropagation;
pub use dataflow::{Solution, SparseAnalysis};
pub use liveness::Liveness;
pub use post_dominance::PostDominance;

#[doc(no_inline)]
pub use crate::Dominance;
