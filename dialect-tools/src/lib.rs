#![doc = include_str!("../README.md")]

mod files;
mod generate;
pub mod import;
mod opt;
mod report;

pub use generate::{Gen, Generated, Generator};
pub use opt::Opt;
