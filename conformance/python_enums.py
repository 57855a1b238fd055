#!/usr/bin/env python3
"""Run the modules of `dialect-gen python-enums` and of mlir-tblgen 22, and compare what they do.

With --bindings, run one of ours in MLIR's own Python bindings, which this Python must have:

    micromamba create -y -p target/bindings -c conda-forge mlir-python-bindings
    target/bindings/bin/python conformance/python_enums.py target/debug/dialect-gen --bindings
"""

from __future__ import annotations

import argparse
import enum
import importlib
import itertools
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import ModuleType, SimpleNamespace
from typing import Any

INCLUDE = "/usr/lib/llvm-22/include"
# mlir-tblgen refuses the enums of acc and omp, whose formats it does not know.
SOURCES = {
    "arith": "Arith/IR/ArithOps.td",
    "gpu": "GPU/IR/GPUOps.td",
    "index": "Index/IR/IndexOps.td",
    "linalg": "Linalg/IR/LinalgOps.td",
    "llvm": "LLVMIR/LLVMOps.td",
    "nvvm": "LLVMIR/NVVMOps.td",
    "spirv": "SPIRV/IR/SPIRVOps.td",
    "vector": "Vector/IR/VectorOps.td",
}
# mlir-tblgen repeats the enums of each file that is included.
INCLUDED = {"vector": "arith"}
# Enums that MLIR keeps in C++ alone, and so not in Python.
OURS_ALONE = ("Dwarf", "MappingPolicy", "MmaOperand")
# Facts that differ, by how their names start. docs/generators.md says why.
KNOWN = {
    "linalg": ("ElementwiseArityGroup", "ElementwiseCaseLimits"),
    "llvm": ("DIFlags(", "RoundingMode(", "RoundingMode.Invalid"),
}

Builder = Callable[[Any, Any], Any]


@dataclass
class Module:
    classes: dict[str, Any] = field(default_factory=dict)
    builders: dict[str, Builder] = field(default_factory=dict)


def output(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def execute(source: str, package: str) -> dict[str, Any]:
    """The enum classes that the source defines as a module of the package."""
    names: dict[str, Any] = {"__name__": f"{package}.generated", "__package__": package}
    exec(source, names)
    return {
        name: value
        for name, value in names.items()
        if isinstance(value, enum.EnumMeta) and value.__module__ != "enum"
    }


def load(source: str) -> Module:
    """Run the source over a stand-in for the bindings, whose attributes are their MLIR text."""
    module = Module()
    ir = SimpleNamespace(
        Attribute=SimpleNamespace(parse=lambda text, context: text),
        IntegerAttr=SimpleNamespace(get=lambda ty, value: f"{value} : {ty}"),
        IntegerType=SimpleNamespace(get_signless=lambda width, context: f"i{width}"),
    )

    def register(key: str) -> Callable[[Builder], Builder]:
        return lambda builder: module.builders.setdefault(key, builder)

    contents: dict[str, dict[str, Any]] = {
        "mock": {},
        "mock.ir": {"register_attribute_builder": register},
        "mock.dialects": {},
        "mock.dialects._ods_common": {"_cext": SimpleNamespace(ir=ir)},
    }
    for name, values in contents.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(values)
    module.classes = execute(source, "mock.dialects")
    return module


def values(cls: Any) -> list[Any]:  # noqa: ANN401
    """Each member and, of flags, each pair."""
    members = list(cls.__members__.values())
    pairs = itertools.combinations(members, 2) if issubclass(cls, enum.IntFlag) else []
    return members + [first | second for first, second in pairs]


def facts(module: Module) -> Iterator[tuple[str, object]]:
    for name, cls in module.classes.items():
        yield f"class {name}", cls.__base__.__name__
        for member, value in cls.__members__.items():
            yield f"{name}.{member}", int(value)
        for value in values(cls):
            parts = sorted(map(int, value)) if isinstance(value, enum.IntFlag) else []
            yield f"{name}({int(value)})", (str(value), f"{value}", parts)
    # A builder uses only `str` and `int` of its argument, so one value shows all that it does.
    probe = enum.IntEnum("probe", {"case": 1})
    type.__setattr__(probe, "__str__", lambda _: "case")
    for key, builder in module.builders.items():
        # The key of a nameless TableGen record changes with every edit, so nothing can use it.
        if not key.startswith("anonymous_"):
            yield f"builder {key}", builder(probe(1), None)


def reference(dialect: str) -> dict[str, object]:
    source = f"{INCLUDE}/mlir/Dialect/{SOURCES[dialect]}"
    found = dict(facts(load(output("mlir-tblgen-22", "--gen-python-enum-bindings", "-I", INCLUDE, source))))
    included = reference(INCLUDED[dialect]) if dialect in INCLUDED else {}
    return {key: value for key, value in found.items() if key not in included}


def compare(tool: str, dialect: str) -> bool:
    module = load(output(tool, "python-enums", dialect))
    ours = {key: value for key, value in facts(module) if not key.split()[-1].startswith(OURS_ALONE)}
    theirs = reference(dialect)
    wrong = sorted(key for key in ours.keys() | theirs.keys() if ours.get(key) != theirs.get(key))
    unexpected = [key for key in wrong if not key.split()[-1].startswith(KNOWN.get(dialect, ()))]
    for key in unexpected:
        print(f"{dialect}: {key}: expected {theirs.get(key)}, found {ours.get(key)}")
    print(
        f"{dialect}: {len(module.classes)} classes, {len(module.builders)} builders, {len(wrong)} differences"
    )
    return not unexpected


def run_in_bindings(tool: str) -> bool:
    """Build each value of arith's enums, then an op, with our builders in place of the bindings' own."""
    ir = importlib.import_module("mlir.ir")
    arith = importlib.import_module("mlir.dialects.arith")
    keys = {
        "FastMathFlags": "Arith_FastMathAttr",
        "IntegerOverflowFlags": "Arith_IntegerOverflowAttr",
        "CmpIPredicate": "Arith_CmpIPredicateAttr",
        "CmpFPredicate": "Arith_CmpFPredicateAttr",
        "RoundingMode": "Arith_RoundingModeAttr",
        "AtomicRMWKind": "AtomicRMWKindAttr",
    }
    with ir.Context() as context, ir.Location.unknown():
        own = {key: ir.AttrBuilder.get(key) for key in keys.values()}
        register = ir.register_attribute_builder
        vars(ir)["register_attribute_builder"] = lambda key: register(key, replace=True)
        classes = execute(output(tool, "python-enums", "arith"), "mlir.dialects")
        same = [
            ir.AttrBuilder.get(key) is not own[key]
            and ir.AttrBuilder.get(key)(value, context) == own[key](value, context)
            for name, key in keys.items()
            for value in values(classes[name])
        ]
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            one = arith.ConstantOp(ir.F32Type.get(), 1.0)
            flags = classes["FastMathFlags"]
            arith.CmpFOp(classes["CmpFPredicate"].OLT, one, one, fastmath=flags.nnan | flags.ninf)
        text = str(module)
        is_built = module.operation.verify() and "arith.cmpf olt, %cst, %cst fastmath<nnan,ninf>" in text
    print(f"{text}{sum(same)} of {len(same)} attributes equal those of the bindings' own builders")
    return all(same) and bool(is_built)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tool", help="the dialect-gen to run")
    parser.add_argument("--dialect", action="append", choices=SOURCES, help="by default, all")
    parser.add_argument("--bindings", action="store_true", help="use MLIR's Python bindings")
    arguments = parser.parse_args()
    if arguments.bindings:
        return int(not run_in_bindings(arguments.tool))
    verdicts = [compare(arguments.tool, dialect) for dialect in arguments.dialect or SOURCES]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
