#![doc = include_str!("../README.md")]

mod driver;
mod files;
mod generate;
pub mod import;
mod opt;
mod report;
#[cfg(feature = "targets")]
mod spirv_translations;
pub mod translate;

pub use generate::{Gen, Generated, Generator};
pub use opt::Opt;
pub use translate::Translate;
