//! Interfaces that many dialects share: functions, calls, control flow and memory effects.

mod branch;
mod call;
mod effects;
mod float;
mod function;
pub mod function_body;
mod region_branch;
pub mod signature;
pub mod visibility;

pub use branch::{Branch, YieldsResults, verify_flow, verify_yields};
pub use call::{Call, Callee};
pub use effects::{Allocates, Effects, Frees, MemoryEffects, Reads, Writes};
pub use float::FloatEncoding;
pub use function::FunctionLike;
pub use region_branch::{FlowPoint, RegionBranch, RegionExit};
