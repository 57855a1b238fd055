//! Any bytes are refused with a message, or print in both forms as text that reads back as the same IR.

#![no_main]

mod tokens;

use dialect_runtime::prelude::*;

fn read(text: &[u8]) -> Result<Ir> {
    Ir::parse(&Context::new(dialects::all()).allow_unregistered(true), text)
}

fn print(ir: &Ir, options: PrintOptions) -> Vec<u8> {
    let mut text = Vec::new();
    ir.write(&mut text, options).unwrap();
    text
}

/// Whether an op may have the attribute on one side only: a custom form leaves defaults out, or fills them in.
fn may_be_implied(name: &str, value: Attribute<'_>) -> bool {
    let is_blank = |value: Attribute<'_>| {
        matches!(&*value.to_string(), "{}" | "array<i64>")
            || value.cast::<IntegerAttr>().is_some_and(IntegerAttr::is_zero)
    };
    name.ends_with("indexing_maps")
        || is_blank(value)
        || value.to_string().ends_with("none>")
        || value.cast::<ArrayAttr>().is_some_and(|list| list.items().iter().all(is_blank))
}

/// The generic form of the IR that `text` spells, less the attributes that may be implied.
fn meaning(text: &[u8]) -> Vec<u8> {
    let mut ir =
        read(text).unwrap_or_else(|error| panic!("unreadable: {error}\n{}", String::from_utf8_lossy(text)));
    ir.edit(|root, edit| {
        for op in root.walk().filter(|op| op.is_registered()) {
            let implied = op.all_attributes().filter(|&(name, value)| may_be_implied(name.as_str(), value));
            implied.collect::<Vec<_>>().into_iter().for_each(|(name, _)| edit.remove_attribute(op, name));
        }
    });
    print(&ir, PrintOptions::default().generic(true))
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
    let exact = print(&ir, generic);
    assert!(read(&exact).is_ok_and(|again| print(&again, generic) == exact), "changed:\n{ir}");
    let expected = meaning(text);
    for options in [custom, custom.debug_info(true)] {
        let printed = print(&ir, options);
        let shown = String::from_utf8_lossy;
        let again = meaning(&printed);
        assert!(again == expected, "changed:\n{}\n{}\n{}", shown(&expected), shown(&printed), shown(&again));
    }
});
