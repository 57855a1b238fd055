//! SPIR-V binaries, written from a `spirv.module` and read into one.
//!
//! An op's words follow from its opcode and its fields, so an op that [`dialects::spirv::instructions!`] lists needs
//! no code here.
//!
//! ```
//! use dialect_runtime::prelude::*;
//! use dialect_targets::spirv::{deserialize, serialize};
//!
//! let context = Context::new([&dialects::spirv::SPIRV]);
//! let ir = Ir::parse(&context, "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {}")?;
//! let words = serialize(ir.root())?;
//! let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
//! assert_eq!(deserialize(&context, &bytes)?.to_string(), ir.to_string());
//! # Ok::<(), Error>(())
//! ```

mod decorations;
mod layout;
mod read;
mod words;
mod write;

pub use read::deserialize;
pub use write::serialize;

/// The most types or constants inside each other. The specification allows as many levels of structs.
const MAX_DEPTH: usize = 255;
