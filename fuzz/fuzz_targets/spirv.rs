//! Any bytes are refused with the offset of a word, or are a SPIR-V module that prints and can be offered to the writer.

#![no_main]

use dialect_runtime::prelude::*;
use dialect_targets::spirv::{deserialize, serialize};

/// Most operands are small ids, which changing bytes at random seldom hits.
fn mutate(words: &mut [[u8; 4]], random: &mut fastrand::Rng) -> bool {
    if words.len() <= 5 || random.bool() {
        return false;
    }
    let [place, other] = [(); 2].map(|()| random.usize(5..words.len()));
    words[place] = if random.bool() { words[other] } else { random.u32(..64).to_le_bytes() };
    true
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    if size <= max_size && mutate(data[..size].as_chunks_mut().0, &mut random) {
        size
    } else {
        libfuzzer_sys::fuzzer_mutate(data, size, max_size)
    }
});

libfuzzer_sys::fuzz_target!(|binary: &[u8]| {
    match deserialize(&Context::new([&dialects::spirv::SPIRV]), binary) {
        Ok(ir) => {
            // Both may refuse what would be too long, and neither may panic.
            let _ = ir.write(std::io::sink(), PrintOptions::default());
            let _ = serialize(ir.root());
        }
        Err(error) => assert!(error.message().starts_with("word "), "{error}"),
    }
});
