//! Interfaces that many dialects share: functions, calls, control flow, loops, memory effects, folding and inlining.

mod branch;
mod call;
mod effects;
mod effects_by_value;
pub(crate) mod fold;
mod function;
mod inlining;
mod loops;
mod python;
mod region_branch;
mod speculation;

pub use branch::{Branch, YieldsResults, verify_flow, verify_yields};
pub use call::{Call, Callee};
pub use effects::{Allocates, Effects, Frees, MemoryEffects, Reads, Writes};
pub use effects_by_value::{Effect, ValueEffects};
pub use fold::{Choice, Fold, Way};
pub use function::FunctionLike;
pub use inlining::{Freely, InlinableCall, Inlining, Jump};
pub use loops::{Carried, Induction, Loop};
pub use python::PythonNames;
pub(crate) use region_branch::exit_operands;
pub use region_branch::{FlowPoint, RegionBranch, RegionExit};
pub use speculation::{DialectSpeculation, PureOps, Speculatable, Speculation};

#[doc(inline)]
pub use crate::__value_effects as value_effects;

pub use crate::builtin::float_encoding::FloatEncoding;
pub use crate::text::directives::{function_body, signature, visibility};
