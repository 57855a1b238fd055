//! Writes a dialect's ops as a module for MLIR's Python bindings.

mod class;
mod keys;
mod signature;

use super::definition::Definition;
use super::names::Scope;
use super::python::string;
use signature::Signature;

/// Its names start with `_ods_`, which no field's can. An op's function may hide any builtin, such as `max`.
const HEADER: &str = r#"# Written by dialect-gen. Change the dialect, and not this file.

from __future__ import annotations

import builtins as _ods_builtins

from ._ods_common import _cext as _ods_cext
from ._ods_common import get_default_loc_context as _ods_context
from ._ods_common import get_op_result_or_value as _ods_value
from ._ods_common import get_op_results_or_values as _ods_values

_ods_ir = _ods_cext.ir
_ods_property = _ods_builtins.property


def _ods_attribute(value, key, loc):
    """The attribute that the builder with this key makes of a Python value."""
    is_ready = value is None or _ods_builtins.isinstance(value, _ods_ir.Attribute)
    if is_ready or not _ods_ir.AttrBuilder.contains(key):
        return value
    return _ods_ir.AttrBuilder.get(key)(value, context=_ods_context(loc))


def _ods_flag(is_set, context):
    return _ods_ir.UnitAttr.get(context) if is_set else None


def _ods_present(*items):
    return [item for item in items if item is not None]


def _ods_build(op, loc, ip, results, operands=(), attributes=None, successors=None, regions=None):
    if results is None:
        try:
            _ods_ir.InferTypeOpInterface(op.__class__, _ods_context(loc))
        except ValueError:
            raise ValueError(f"give `results`: MLIR cannot infer the types of {op.OPERATION_NAME}") from None
    built = op.build_generic(
        results=results,
        operands=[*operands],
        attributes={name: value for name, value in (attributes or {}).items() if value is not None},
        successors=successors,
        regions=regions,
        loc=loc,
        ip=ip,
    )
    _ods_ir.OpView.__init__(op, built)


def _ods_field(items, arities, index, sizes=None):
    """A field's part of the items. Each field is `1`, `?` or `*`. Without sizes, those that vary are equally long."""
    if sizes is None:
        fixed = arities.count("1")
        each = (_ods_builtins.len(items) - fixed) // (_ods_builtins.len(arities) - fixed)
        sizes = [1 if arity == "1" else each for arity in arities]
    else:
        sizes = [*_ods_ir.DenseI32ArrayAttr(sizes)]
    start = _ods_builtins.sum(sizes[:index])
    if arities[index] == "*":
        return items[start : start + sizes[index]]
    return items[start] if sizes[index] else None


def _ods_get(op, name):
    attributes = op.operation.attributes
    return attributes[name] if name in attributes else None


def _ods_set(op, name, value, is_required=False):
    attributes = op.operation.attributes
    if value is not None:
        attributes[name] = value
    elif is_required:
        raise ValueError(f"expected an attribute for `{name}`, found None")
    elif name in attributes:
        del attributes[name]


def _ods_outcome(op):
    """The op if it has no results, and else its result or results."""
    results = op.operation.results
    count = _ods_builtins.len(results)
    return op if count == 0 else op.operation.result if count == 1 else results
"#;

pub(super) fn module(definition: &Definition, warnings: &mut Vec<String>) -> String {
    let namespace = string(definition.dialect.name);
    let dialect = format!(
        "@_ods_cext.register_dialect\nclass _Dialect(_ods_ir.Dialect):\n    DIALECT_NAMESPACE = {namespace}\n"
    );
    let mut parts = vec![HEADER.to_owned(), dialect];
    let mut globals = Scope::with(&["_Dialect", "ValueError"]);
    for op in definition.dialect.ops {
        let signature = Signature::new(definition, op, &mut globals, warnings);
        parts.extend([class::class(&signature), class::function(&signature)]);
    }
    parts.join("\n\n")
}
