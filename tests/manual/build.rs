//! Takes the tutorial's first Rust block, its `src/lib.rs`, for this crate's library.

use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let page = "../../docs/tutorial.md";
    println!("cargo::rerun-if-changed={page}");
    let text = fs::read_to_string(page)?;
    let block = text.split("```").find_map(|block| block.strip_prefix("rust"));
    let target = PathBuf::from(env::var("OUT_DIR")?).join("tutorial.rs");
    Ok(fs::write(target, block.ok_or("the tutorial has no Rust block")?)?)
}
