//! Checks the `llvm.*` attributes that any op, and any function's arguments and results, can carry.

use dialect_runtime::prelude::*;

use super::{PointerType, data_layout, is_compatible};

/// Those that say something about an argument, and make no sense on a result.
const ONLY_ON_ARGUMENTS: [&str; 15] = [
    "alignstack",
    "allocalign",
    "allocptr",
    "byref",
    "byval",
    "inalloca",
    "nest",
    "nocapture",
    "nofree",
    "preallocated",
    "readnone",
    "readonly",
    "returned",
    "sret",
    "writeonly",
];

pub fn verify<'ir>(site: AttrSite<'ir>, name: &str, value: Attribute<'ir>) -> Result<()> {
    let key = name.strip_prefix("llvm.").unwrap_or(name);
    let function = site.op().cast::<dyn FunctionLike>();
    let ty = match site {
        AttrSite::Op(_) if key == "data_layout" => {
            let Some(layout) = value.cast::<String>() else {
                bail!("expected a string for `{name}`, found `{value}`")
            };
            return data_layout::verify(layout);
        }
        AttrSite::Argument(_, index) => function.and_then(|function| function.argument_types().get(index)),
        AttrSite::Result(_, index) => {
            ensure!(
                !ONLY_ON_ARGUMENTS.contains(&key),
                "expected `{name}` on an argument, found it on a result"
            );
            function.and_then(|function| function.result_types().get(index))
        }
        _ => None,
    };
    ty.map_or(Ok(()), |ty| verify_parameter(key, value, ty))
}

fn verify_parameter(key: &str, value: Attribute<'_>, ty: Type<'_>) -> Result<()> {
    let unit = (value.is::<UnitAttr>(), "no value");
    let integer = (value.is::<IntegerAttr>(), "an integer");
    let on_pointer = (ty.is::<PointerType>(), "a pointer");
    let on_anything = (true, "anything");
    let ((value_fits, expected_value), (type_fits, expected_type)) = match key {
        "noalias" | "readonly" | "readnone" | "writeonly" | "nest" | "nocapture" | "nofree" | "nonnull" => {
            (unit, on_pointer)
        }
        "sret" | "byval" | "byref" | "elementtype" | "inalloca" | "preallocated" => {
            ((value.is::<AnyType>(), "a type"), on_pointer)
        }
        "signext" | "zeroext" => (unit, (ty.is::<IntegerType>(), "an integer")),
        "align" | "dereferenceable" | "dereferenceable_or_null" => (integer, on_pointer),
        "alignstack" => (integer, on_anything),
        "noundef" | "inreg" | "returned" => (unit, on_anything),
        _ => return Ok(()),
    };
    ensure!(value_fits, "expected {expected_value} for `llvm.{key}`, found `{value}`");
    // There is no telling what a type that is yet to be lowered will become.
    ensure!(type_fits || !is_compatible(ty), "expected `llvm.{key}` on {expected_type}, found it on `{ty}`");
    Ok(())
}
