"""Builds IR in MLIR's Python bindings from generated modules, and prints it. python_ops.py runs it."""

from __future__ import annotations

import importlib
import sys
from types import SimpleNamespace
from typing import Any
from unittest import TestCase

FOLDER, PROGRAM = sys.argv[1:]
ir: Any = importlib.import_module("mlir.ir")


def generated(dialect: str) -> SimpleNamespace:
    """The dialect's enums and ops, from our modules and not from those that the bindings bring."""
    names: dict[str, Any] = {}
    for kind in ("enum", "ops"):
        module = importlib.import_module(f"mlir.dialects._{dialect}_{kind}_gen")
        assert str(module.__file__).startswith(FOLDER)
        names.update(vars(module))
    return SimpleNamespace(**names)


def fixed_program() -> None:
    """A dialect that MLIR does not have."""
    fixed = generated("fixed")
    number = ir.Type.parse("!fixed.number<8>")
    half = fixed.ConstantOp(number, 64)
    half.bits = ir.IntegerAttr.get(ir.IntegerType.get_signless(32), 128)
    total = fixed.AddOp(half, fixed.constant(number, -3))
    assert total.lhs == half.result and total.sum.type == number
    product = fixed.mul(total, half, fixed.Rounding.nearest)
    assert isinstance(product.owner.opview, fixed.MulOp)
    fixed.from_int(number, fixed.to_int(product))


def shipped_program() -> None:
    """Segments, optional results, flags, regions and successors."""
    arith, cf, gpu, nvvm, scf = map(generated, ["arith", "cf", "gpu", "nvvm", "scf"])
    i32, index = ir.IntegerType.get_signless(32), ir.IndexType.get()
    token, buffer = ir.Type.parse("!gpu.async.token"), ir.Type.parse("memref<?xf32>")
    one = arith.constant(ir.IntegerAttr.get(i32, 1))
    total = arith.addi(one, nvvm.read_ptx_sreg_tid_x(i32), overflow_flags=arith.IntegerOverflowFlags.nsw)
    is_less = arith.cmpi(arith.CmpIPredicate.slt, total, one)
    shuffled, _ = gpu.shuffle(total, one, one, gpu.ShuffleMode.XOR)
    size = gpu.thread_id(gpu.Dimension.y)

    # Rust infers this op's type, and MLIR does not.
    with TestCase().assertRaisesRegex(ValueError, "give `results`"):
        generated("vector").transfer_write(one, one, [], ir.AffineMap.get_empty(), [])

    start = gpu.wait(token, [])
    alloc = gpu.AllocOp(buffer, token, [start], [size], [])
    assert [*alloc.dynamicSizes] == [size] and len(alloc.symbolOperands) == 0 and not alloc.hostShared
    assert gpu.wait(None, [alloc.asyncToken]).asyncToken is None
    shared = gpu.AllocOp(buffer, None, [], [size], [], hostShared=True)
    del shared.hostShared
    assert not shared.hostShared
    shared.hostShared = True

    switch = scf.IndexSwitchOp([], arith.index_cast(index, shuffled), [4, 7], 2)
    for region in [switch.defaultRegion, *switch.caseRegions]:
        with ir.InsertionPoint(region.blocks.append()):
            scf.yield_([])

    region = scf.ExecuteRegionOp([i32]).region
    entry, last = region.blocks.append(), region.blocks.append(i32)
    with ir.InsertionPoint(entry):
        branch = cf.CondBranchOp(is_less, [one], [total], last, last)
        assert branch.condition == is_less and [*branch.falseDestOperands] == [total]
    with ir.InsertionPoint(last):
        scf.yield_(last.arguments)


def main() -> None:
    dialects = importlib.import_module("mlir.dialects")
    dialects.__path__ = [FOLDER, *dialects.__path__]
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = PROGRAM == "fixed"
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            {"fixed": fixed_program, "shipped": shipped_program}[PROGRAM]()
        assert module.operation.verify()
        print(module.operation.get_asm(print_generic_op_form=True))


if __name__ == "__main__":
    main()
