//! The tutorial's dialect, and the pages of the manual as doctests.

include!(concat!(env!("OUT_DIR"), "/tutorial.rs"));

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tutorial.md")]
mod tutorial {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/analyses.md")]
mod analyses {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/control-flow.md")]
mod control_flow {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/conversion.md")]
mod conversion {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/lowering.md")]
mod lowering {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/patterns.md")]
mod patterns {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/passes.md")]
mod passes {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/simplifying.md")]
mod simplifying {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/spirv-binaries.md")]
mod spirv_binaries {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/pipelines.md")]
mod pipelines {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/dialect-opt.md")]
mod dialect_opt {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/translating.md")]
mod translating {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/generators.md")]
mod generators {}

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
mod readme {}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/lowering-to-llvm.md")]
mod lowering_to_llvm {}
