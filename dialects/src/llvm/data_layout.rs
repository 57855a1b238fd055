//! Checks LLVM's data layout strings, such as `e-p:64:64-i64:64-n32:64-S128`.

use dialect_runtime::prelude::*;

pub fn verify(layout: &str) -> Result<()> {
    layout.split('-').filter(|_| !layout.is_empty()).try_for_each(|entry| {
        verify_entry(entry).map_err(|error| {
            Error::new(format!("{}, in the entry {entry:?} of `llvm.data_layout`", error.message()))
        })
    })
}

fn verify_entry(entry: &str) -> Result<()> {
    if let Some(spaces) = entry.strip_prefix("ni:") {
        return spaces.split(':').try_for_each(|space| positive(space).map(drop));
    }
    let (kind, rest) = entry.split_at_checked(1).unwrap_or_default();
    let parts: Vec<_> = rest.split(':').collect();
    match (kind, parts.as_slice()) {
        // `s` is obsolete, and ignored.
        ("e" | "E", [""]) | ("s", _) | ("m", ["", "a" | "e" | "l" | "m" | "o" | "w" | "x"]) => Ok(()),
        ("P" | "A" | "G", [space]) => number(space, 24).map(drop),
        ("S", [stack]) => alignment(stack).map(drop),
        ("F", [pointer]) if pointer.starts_with(['i', 'n']) => alignment(&pointer[1..]).map(drop),
        ("n", widths) => widths.iter().try_for_each(|width| positive(width).map(drop)),
        ("i" | "f" | "v", [size, abi, preferred @ ..]) if preferred.len() <= 1 => {
            let (size, abi) = (positive(size)?, alignment(abi)?);
            ensure!(
                kind != "i" || size != 8 || abi == 8,
                "expected `i8` to be aligned to 8 bits, found {abi}"
            );
            verify_preferred(abi, preferred.first())
        }
        ("a", [size, abi, preferred @ ..]) if preferred.len() <= 1 => {
            ensure!(size.bytes().all(|digit| digit == b'0'), "expected no size, found `{size}`");
            let abi = if number(abi, 16)? == 0 { 8 } else { alignment(abi)? };
            verify_preferred(abi, preferred.first())
        }
        ("p", [space, size, abi, optional @ ..]) if optional.len() <= 2 => {
            verify_pointer_space(space)?;
            let size = positive(size)?;
            verify_preferred(alignment(abi)?, optional.first())?;
            let index = optional.get(1).map_or(Ok(size), |index| positive(index))?;
            ensure!(index <= size, "expected an index of at most {size} bits, found {index}");
            Ok(())
        }
        _ => bail!("expected a known letter and the fields that go with it"),
    }
}

/// The flags `u` and `e`, a number and a name in parentheses, any of which may be missing.
fn verify_pointer_space(text: &str) -> Result<()> {
    let unflagged = text.trim_start_matches(['u', 'e']);
    let named = unflagged.strip_suffix(')').and_then(|rest| rest.split_once('('));
    let digits = named
        .filter(|(_, name)| !matches!(*name, "" | "P" | "A" | "G"))
        .map_or(unflagged, |(digits, _)| digits);
    let space = if digits.is_empty() { 0 } else { number(digits, 24)? };
    ensure!(space != 0 || unflagged == text, "expected no flags on address space 0");
    Ok(())
}

fn verify_preferred(abi: u32, preferred: Option<&&str>) -> Result<()> {
    let preferred = preferred.map_or(Ok(abi), |text| alignment(text))?;
    ensure!(preferred >= abi, "expected a preferred alignment of at least {abi}, found {preferred}");
    Ok(())
}

fn alignment(text: &str) -> Result<u32> {
    let bits = number(text, 16)?;
    ensure!(bits >= 8 && bits.is_power_of_two(), "expected an alignment of 8, 16, 32, .. bits, found {bits}");
    Ok(bits)
}

fn positive(text: &str) -> Result<u32> {
    let value = number(text, 24)?;
    ensure!(value > 0, "expected a number above 0, found 0");
    Ok(value)
}

fn number(text: &str, bits: u32) -> Result<u32> {
    let value = text.parse::<u32>().ok().filter(|value| value >> bits == 0 && !text.starts_with('+'));
    value.ok_or_else(|| Error::new(format!("expected a number of at most {bits} bits, found `{text}`")))
}
