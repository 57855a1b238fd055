//! The dialect's attributes, which are mostly LLVM's metadata.

mod aliasing;
mod debug_enums;
mod debug_expression;
mod debug_scopes;
mod debug_types;
mod dwarf;
mod loops;
mod module_flags;
mod symbols;

pub use aliasing::*;
pub use debug_enums::*;
pub use debug_expression::*;
pub use debug_scopes::*;
pub use debug_types::*;
pub use dwarf::*;
pub use loops::*;
pub use module_flags::*;
pub use symbols::*;
