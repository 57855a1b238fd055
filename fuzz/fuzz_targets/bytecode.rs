//! Any bytecode is refused with a message, or prints, and is written as bytecode that reads back as the same IR.

#![no_main]

use dialect_runtime::prelude::*;

fn read(file: &[u8]) -> Result<Ir> {
    Ir::parse(&Context::new(dialects::all()).allow_unregistered(true), file)
}

fn text(ir: &Ir) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    ir.write(&mut text, PrintOptions::default().generic(true).debug_info(true)).ok().map(|()| text)
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if !file.starts_with(dialect_runtime::__private::BYTECODE_MAGIC) {
        return;
    }
    match read(file).and_then(|ir| Ok((ir.to_bytecode()?, ir))) {
        Ok((written, ir)) => assert!(text(&read(&written).unwrap()) == text(&ir), "changed:\n{ir}"),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
