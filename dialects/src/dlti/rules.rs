//! Checks the `dlti.*` attributes of ops.

use dialect_runtime::prelude::*;

use super::layout::{endianness, entry_numbers, own_spec};
use super::*;

const PROPERTIES: [&str; 9] = [
    "dlti.alloca_memory_space",
    "dlti.default_memory_space",
    "dlti.endianness",
    "dlti.function_pointer_alignment",
    "dlti.global_memory_space",
    "dlti.legal_int_widths",
    "dlti.mangling_mode",
    "dlti.program_memory_space",
    "dlti.stack_alignment",
];

pub fn verify<'ir>(site: AttrSite<'ir>, name: &str, value: Attribute<'ir>) -> Result<()> {
    let AttrSite::Op(op) = site else { return Ok(()) };
    let fits = match name {
        DATA_LAYOUT => value.is::<DataLayoutSpecAttr>(),
        "dlti.map" => value.is::<MapAttr>(),
        "dlti.target_system_spec" => value.is::<TargetSystemSpecAttr>(),
        _ => bail!("expected `{DATA_LAYOUT}`, `dlti.map` or `dlti.target_system_spec`, found `{name}`"),
    };
    ensure!(fits, "expected a `#{name}` for `{name}`, found `{value}`");
    own_spec(op).filter(|_| name == DATA_LAYOUT).map_or(Ok(()), |spec| verify_spec(op, spec))
}

fn verify_spec<'ir>(module: Operation<'ir>, spec: DataLayoutSpecAttr<'ir>) -> Result<()> {
    let (inner, outer) = (DataLayout::at(module), module.parent_op().map(DataLayout::at).unwrap_or_default());
    for entry in spec.entries() {
        let (key, value) = (entry.key(), entry.value());
        if let Some(ty) = key.cast::<AnyType>() {
            verify_type_entry(ty, value)?;
            verify_refines(ty, &inner, &outer)?;
        } else if let Some(name) = key.cast::<String>() {
            verify_property(name, value)?;
            if let Some(around) = outer.property(name).filter(|&around| around != value) {
                bail!("expected `{around}` for {key}, as in the module around it, found `{value}`");
            }
        }
    }
    Ok(())
}

fn verify_property(name: &str, value: Attribute<'_>) -> Result<()> {
    ensure!(
        !name.starts_with("dlti.") || PROPERTIES.contains(&name),
        "expected one of {}, found `{name}`",
        PROPERTIES.map(|known| format!("`{known}`")).join(", ")
    );
    ensure!(
        name != "dlti.endianness" || endianness(value).is_some(),
        r#"expected "little" or "big" for `{name}`, found `{value}`"#
    );
    Ok(())
}

fn verify_type_entry<'c>(ty: Type<'c>, value: Attribute<'c>) -> Result<()> {
    if let Some(own) = ty.cast::<dyn TypeLayout>() {
        return own.verify_entry(value);
    }
    if ty.is::<Index>() {
        ensure!(value.is::<IntegerAttr>(), "expected the width of `index` as an integer, found `{value}`");
        return Ok(());
    }
    // A dialect that is not loaded may know what to do with its entry.
    if ty.is::<OpaqueType>() {
        return Ok(());
    }
    ensure!(ty.bit_width().is_some(), "expected a type that a data layout can describe, found `{ty}`");
    match entry_numbers(value).as_deref() {
        Some(alignments @ ([_] | [_, _])) => verify_alignments(ty, alignments),
        _ => bail!("expected 1 or 2 dense `i64` alignments for `{ty}`, found `{value}`"),
    }
}

/// Checks a required alignment, and the preferred one that may follow it.
pub(crate) fn verify_alignments(ty: Type<'_>, alignments: &[u64]) -> Result<()> {
    ensure!(
        alignments.is_sorted(),
        "expected the preferred alignment of `{ty}` to be at least its required one"
    );
    Ok(())
}

/// Data that the outer module lays out must still be usable inside: the size stays, and the alignment may
/// only relax.
fn verify_refines<'c>(ty: Type<'c>, inner: &DataLayout<'c>, outer: &DataLayout<'c>) -> Result<()> {
    let is_described = || outer.entries().any(|entry| entry.key().dialect_name() == ty.dialect_name());
    if ty.is::<dyn TypeLayout>()
        && is_described()
        && let Some((new, old)) = inner.of(ty).zip(outer.of(ty))
    {
        ensure!(
            new.bits == old.bits && old.alignment.is_multiple_of(new.alignment),
            "expected `{ty}` to take {} bits and be aligned to at most {} byte(s), as in the module around it",
            old.bits,
            old.alignment
        );
    }
    Ok(())
}
