//! What `spirv` folds to, and its canonical patterns.

mod folds;
mod rules;

pub(super) use rules::patterns;
