//! LLVM's data layout string, from a `dlti.dl_spec`.

use dialect_runtime::prelude::*;
use dialects::dlti::{DataLayout, DataLayoutSpecAttr, FunctionPointerAlignmentAttr};
use dialects::llvm::PointerType;

use super::text::{Joined, Piece};

pub(super) fn of<'ir>(module: Operation<'ir>, rules: &DataLayout<'ir>) -> Result<Option<String>> {
    let Some(spec) = module.attribute("dlti.dl_spec").and_then(Attribute::cast::<DataLayoutSpecAttr>) else {
        return Ok(None);
    };
    let (mut properties, mut types) = (Vec::new(), Vec::new());
    for entry in spec.entries() {
        if let Some(ty) = entry.key().cast::<AnyType>() {
            types.extend(of_type(ty, rules)?);
        } else if let Some(key) = entry.key().cast::<String>() {
            let unfit = || {
                Error::new(format!(
                    "has `{key}` = `{}` in its data layout, which LLVM's lacks",
                    entry.value()
                ))
            };
            properties.push(property(key, entry.value()).ok_or_else(unfit)?);
        }
    }
    let parts = properties.into_iter().chain(types).filter(|part| !part.is_empty());
    Ok(Some(Joined(parts, "-").into_string()).filter(|layout| !layout.is_empty()))
}

/// It is empty if it says what LLVM assumes, and `None` if LLVM cannot say it.
fn property(key: &str, value: Attribute<'_>) -> Option<String> {
    let unless_zero = |letters: &str, number: u64| (number != 0).then_some((letters, number)).into_string();
    let number = |letter| Some(unless_zero(letter, value.cast::<IntegerAttr>()?.to_u64()?));
    match key.strip_prefix("dlti.")? {
        "endianness" => Some(if value.cast::<String>()? == "little" { "e" } else { "E" }.into()),
        "mangling_mode" => Some(("m:", value.cast::<String>()?).into_string()),
        "program_memory_space" => number("P"),
        "global_memory_space" => number("G"),
        "alloca_memory_space" => number("A"),
        "stack_alignment" => number("S"),
        "default_memory_space" => Some(String::new()),
        "function_pointer_alignment" => {
            let rule = value.cast::<FunctionPointerAlignmentAttr>()?;
            Some(unless_zero(if rule.function_dependent() { "Fn" } else { "Fi" }, rule.alignment()))
        }
        "legal_int_widths" => {
            let widths = value.cast::<DenseArray<i32>>()?;
            Some((!widths.is_empty()).then(|| ("n", Joined(widths.iter().copied(), ":"))).into_string())
        }
        _ => None,
    }
}

fn of_type<'ir>(ty: Type<'ir>, rules: &DataLayout<'ir>) -> Result<Option<String>> {
    if ty.is::<Index>() {
        return Ok(None);
    }
    let layout = rules.of(ty).filter(|_| ty.is::<AnyOf<(SignlessInteger, FloatType, PointerType)>>());
    let Some(layout) = layout else { bail!("has `{ty}` in its data layout, for which LLVM's has no entry") };
    let (required, preferred) = (layout.alignment * 8, layout.preferred_alignment * 8);
    let numbers = (layout.bits, ":", required);
    Ok(Some(match ty.cast::<PointerType>() {
        Some(pointer) => {
            ("p", pointer.address_space(), ":", numbers, ":", preferred, ":", pointer.index_width(rules))
                .into_string()
        }
        None => {
            let letter = if ty.is::<FloatType>() { "f" } else { "i" };
            (letter, numbers, (preferred != required).then_some((":", preferred))).into_string()
        }
    }))
}
