//! How `llvm` takes part in inlining, and in the promotion of its variables.

mod bits;
mod frames;
mod inlining;
mod scopes;
mod slots;
