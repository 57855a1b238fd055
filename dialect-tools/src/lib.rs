//! The command-line tools, each as a library call.

pub mod import;
