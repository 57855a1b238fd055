//! A compiler for a small language of matrices. `docs/toy.md` walks through it.
//!
//! ```text
//! def gram(m) = m @ m'
//! show gram([1, 2; 3, 4]) * 2
//! ```

mod front;
mod loops;
mod ops;
mod printf;
mod rules;
mod shapes;

use dialect_lowerings::cf::ConvertScfToCf;
use dialect_lowerings::llvm::{ConvertToLlvm, ToLlvm};
use dialect_lowerings::scf::LowerAffine;
use dialect_runtime::interfaces::{Freely, Inlining};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
use dialects::passes::{Canonicalize, Cse, Inline};

pub use front::parse;
pub use loops::LowerToLoops;
pub use ops::*;
pub use shapes::{InferShape, InferShapes, Shape};

dialect! {
    /// Matrices as values.
    pub static TOY = "toy" {
        ops: [LiteralOp, TransposeOp, AddOp, SubOp, MulOp, ProductOp, ShowOp, PrintfOp],
        types: [Matrix],
        interfaces: [Inlining = Freely, Canonical = rules::identities, ToLlvm = printf::to_llvm],
    }
}

/// How far a program is compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Stage {
    /// As it was read.
    Parsed,
    /// One function, simplified, in which each shape is known.
    Shaped,
    /// Affine loops over buffers.
    Loops,
    /// The llvm dialect.
    Llvm,
}

/// The passes that take a program that has just been read to `stage`.
pub fn pipeline(stage: Stage) -> Pipeline {
    let mut passes = Pipeline::new();
    if stage >= Stage::Shaped {
        // Simplifying waits for the shapes, so that an error is about what the program says.
        let mut inline = Inline::default();
        inline.default_pipeline.clear();
        passes = passes.then(inline).then(InferShapes).then(Canonicalize::default()).then(Cse::default());
    }
    if stage >= Stage::Loops {
        passes = passes.then(LowerToLoops).then(Cse::default());
    }
    if stage >= Stage::Llvm {
        passes = passes.then(LowerAffine::default()).then(ConvertScfToCf::default());
        passes = passes.then(ConvertToLlvm::default());
    }
    passes
}
