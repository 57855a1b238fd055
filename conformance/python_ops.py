#!/usr/bin/env python3
"""Compare the modules of `dialect-gen python-ops` with those of mlir-tblgen 22.

With --python, build IR from ours in MLIR's own Python bindings, and read it back:

    micromamba create -y -p target/bindings -c conda-forge mlir-python-bindings
    conformance/python_ops.py target/debug --python target/bindings/bin/python
"""

from __future__ import annotations

import argparse
import ast
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from python_enums import INCLUDE, SOURCES, load, output

DIALECTS = ("arith", "gpu", "nvvm")
HERE = Path(__file__).parent
# The keys of the builders that the bindings bring.
BUILTIN_KEY = re.compile(
    r"(Dense)?([SU]?I\d+|F\d+|Bool|Index|Str|Dict|Dictionary|Type|AffineMap|SymbolName|(Flat)?SymbolRef|)"
    r"(Array)?Attr"
)
# Each program of python_programs.py: the generator and reader of its dialects, and those dialects.
PROGRAMS = {
    "fixed": ("fixed-gen", "fixed-opt", ["fixed"]),
    "shipped": ("dialect-gen", "dialect-opt", ["arith", "cf", "gpu", "nvvm", "scf", "vector"]),
}


def builder_keys(function: ast.FunctionDef) -> Iterator[tuple[str, str]]:
    """Each parameter that goes to an attribute builder, and that builder's key."""
    for node in ast.walk(function):
        if isinstance(node, ast.Call) and node.args:
            if isinstance(node.func, ast.Name) and node.func.id == "_ods_attribute":
                yield ast.unparse(node.args[0]), ast.literal_eval(node.args[1])
            elif isinstance(node.func, ast.Call):
                yield ast.unparse(node.args[0]), ast.literal_eval(node.func.args[0])


def class_facts(cls: ast.ClassDef) -> Iterator[tuple[str, str]]:
    for node in cls.body:
        if isinstance(node, ast.Assign):
            yield f"{cls.name}.{ast.unparse(node.targets[0])}", ast.unparse(node.value)
        elif isinstance(node, ast.FunctionDef) and node.name == "__init__":
            yield f"{cls.name}.__init__", ast.unparse(node.args)
            # The two keys make the same attribute.
            for name, key in builder_keys(node):
                yield f"{cls.name}.{name} key", "BoolAttr" if key == "I1Attr" else key
        # Every op has `result` from its base class.
        elif isinstance(node, ast.FunctionDef) and node.name != "result":
            kind = getattr(node.decorator_list[0], "attr", "property")
            yield f"{cls.name}.{node.name} {kind}", "present"


def facts(source: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef):
            found.update(class_facts(node))
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith("_ods_"):
            found[f"{node.name}()"] = ast.unparse(node.args)
    return found


def compare(tool: str, dialect: str) -> bool:
    source = f"{INCLUDE}/mlir/Dialect/{SOURCES[dialect]}"
    flags = ["--gen-python-op-bindings", f"--bind-dialect={dialect}", "-I", INCLUDE]
    theirs = facts(output("mlir-tblgen-22", *flags, source))
    ours = facts(output(tool, "python-ops", dialect))
    enum_keys = load(output(tool, "python-enums", dialect)).builders

    def matters(fact: str) -> bool:
        """A key that has no builder does nothing."""
        key = theirs.get(fact, "")
        return not fact.endswith(" key") or key in enum_keys or bool(BUILTIN_KEY.fullmatch(key))

    compared = sorted(filter(matters, ours.keys() | theirs.keys()))
    wrong = [fact for fact in compared if ours.get(fact) != theirs.get(fact)]
    for fact in wrong:
        print(f"{dialect}: {fact}: expected {theirs.get(fact)}, found {ours.get(fact)}")
    classes = sum(fact.endswith(".__init__") for fact in ours)
    print(f"{dialect}: {classes} classes, {len(compared)} facts, {len(wrong)} differences")
    return not wrong


def run_program(name: str, tools: Path, python: str) -> bool:
    generator, reader, dialects = PROGRAMS[name]
    with tempfile.TemporaryDirectory() as folder:
        for dialect in dialects:
            for kind, suffix in (("python-ops", "ops"), ("python-enums", "enum")):
                output(str(tools / generator), kind, dialect, "-o", f"{folder}/_{dialect}_{suffix}_gen.py")
        # The bindings find an op's class by importing its dialect's module. They bring those of the others.
        Path(folder, "fixed.py").write_text("from ._fixed_ops_gen import *\n", encoding="utf-8")
        built = output(python, "-B", str(HERE / "python_programs.py"), folder, name)
    read = subprocess.run([tools / reader], input=built, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    is_expected = read.stdout.strip() == (HERE / f"python_{name}.mlir").read_text(encoding="utf-8").strip()
    print(f"{name}: {reader} read what Python built" if is_expected else f"{name}: found\n{read.stdout}")
    return is_expected


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "tools", type=Path, help="the folder of dialect-gen, dialect-opt, fixed-gen and fixed-opt"
    )
    parser.add_argument(
        "--dialect", action="append", choices=SOURCES, help=f"by default, {', '.join(DIALECTS)}"
    )
    parser.add_argument("--python", help="a Python that has the bindings")
    arguments = parser.parse_args()
    if arguments.python:
        verdicts = [run_program(name, arguments.tools, arguments.python) for name in PROGRAMS]
    else:
        verdicts = [
            compare(str(arguments.tools / "dialect-gen"), name) for name in arguments.dialect or DIALECTS
        ]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
