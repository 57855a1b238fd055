//! Emits `impl Constraint`.
