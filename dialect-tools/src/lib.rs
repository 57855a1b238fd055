//! The command-line tools, each as a library call.

mod files;
mod generate;
pub mod import;
mod opt;
mod report;

pub use generate::{Gen, Generated, Generator};
pub use opt::Opt;
