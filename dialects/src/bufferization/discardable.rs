//! The attributes that other dialects' ops and function arguments carry for bufferization.

use dialect_runtime::prelude::*;

pub(super) fn verify<'ir>(site: AttrSite<'ir>, name: &str, value: Attribute<'ir>) -> Result<()> {
    match site {
        AttrSite::Op(op) => verify_on_op(op, name),
        AttrSite::Argument(op, _) => verify_on_argument(op, name, value),
        _ => Ok(()),
    }
}

fn verify_on_op(op: Operation<'_>, name: &str) -> Result<()> {
    ensure!(
        name == "bufferization.manual_deallocation",
        "expected `bufferization.manual_deallocation`, found `{name}`, which is not for ops"
    );
    let own_effects = op.effects().filter(|_| !op.has_trait::<RecursiveEffects>());
    ensure!(
        own_effects.is_some_and(|effects| effects.intersects(Effects::Allocate | Effects::Free)),
        "cannot have `{name}`, since it is not known to allocate or free"
    );
    Ok(())
}

fn verify_on_argument(op: Operation<'_>, name: &str, value: Attribute<'_>) -> Result<()> {
    let Some(function) = op.cast::<dyn FunctionLike>() else {
        bail!("cannot have `{name}`, which is for the arguments of a function");
    };
    match name {
        "bufferization.writable" => {
            ensure!(value.is::<bool>(), "expected `{name}` to be `true` or `false`, found `{value}`");
            ensure!(!function.is_declaration(), "has an argument with `{name}`, so it needs a body");
        }
        "bufferization.access" => ensure!(
            matches!(value.cast::<String>(), Some("none" | "read" | "write" | "read-write")),
            r#"expected `{name}` to be "none", "read", "write" or "read-write", found `{value}`"#
        ),
        "bufferization.buffer_layout" => ensure!(
            value.is::<AnyOf<(AffineMap, StridedLayout, dyn MemRefLayout)>>(),
            "expected `{name}` to be the layout of a memref, found `{value}`"
        ),
        _ => bail!(
            "expected `bufferization.writable`, `bufferization.access` or `bufferization.buffer_layout` on an \
             argument, found `{name}`"
        ),
    }
    Ok(())
}
