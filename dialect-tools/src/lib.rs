//! The command-line tools, each as a library call.

mod files;
pub mod import;
mod opt;

pub use opt::Opt;
