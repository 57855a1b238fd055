//! Any bytes are refused with a message, or print in both forms as text that reads back as the same IR.

#![no_main]

mod tokens;

use dialect_runtime::{Context, Ir, PrintOptions};

fn read(text: &[u8]) -> dialect_runtime::Result<Ir> {
    Ir::parse(&Context::new(dialects::all()).allow_unregistered(true), text)
}

fn print(ir: &Ir, options: PrintOptions) -> Vec<u8> {
    let mut text = Vec::new();
    ir.write(&mut text, options).unwrap();
    text
}

/// The generic form lets a mutation reach what no custom syntax can say.
fn mutate(text: &[u8], random: &mut fastrand::Rng) -> Option<Vec<u8>> {
    match random.u8(..16) {
        0 => read(text).ok().map(|ir| print(&ir, PrintOptions::default().generic(true))),
        1..5 => None,
        _ => tokens::mutate(text, random),
    }
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    match mutate(&data[..size], &mut fastrand::Rng::with_seed(seed.into())) {
        Some(text) if text.len() <= max_size => {
            data[..text.len()].copy_from_slice(&text);
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
});

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let ir = match read(text) {
        Ok(ir) => ir,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let custom = PrintOptions::default();
    let generic = custom.generic(true);
    let meaning = print(&ir, generic);
    for options in [generic, custom, custom.debug_info(true)] {
        let printed = print(&ir, options);
        let shown = String::from_utf8_lossy;
        let again = read(&printed).unwrap_or_else(|error| panic!("unreadable: {error}\n{}", shown(&printed)));
        let again = print(&again, generic);
        assert!(again == meaning, "changed:\n{}\n{}\n{}", shown(&meaning), shown(&printed), shown(&again));
    }
});
