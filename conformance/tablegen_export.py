#!/usr/bin/env python3
"""Check `dialect-gen tablegen` against mlir-tblgen 22, against C++ MLIR, and against `dialect-import`."""

from __future__ import annotations

import argparse
import difflib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import imports

ROOT = Path(__file__).resolve().parent.parent
LLVM = Path("/usr/lib/llvm-22")
PARTS = ["dialect", "enum", "attrdef", "typedef", "op"]
VERSIONS = {"hooks": [], "no-hooks": ["--no-hooks"]}
# Code, spacing, and the names that a definition has in Rust and in Python.
NOT_EXPORTED = {"hooks", "interfaces", "attachments", "format", "rust_name", "attr_class", "int_class"}
ILL_TYPED = {
    '%0 = "fixed.from_int"(%real) : (f32) -> !fixed.number<8>': "must be 32-bit signless integer",
    '%0 = "fixed.add"(%a, %b) : (!fixed.number<8>, !fixed.number<4>) -> !fixed.number<8>': "have same type",
}


def run(*command: str | Path, given: bytes = b"") -> bytes:
    """The command's output. A failure ends the script."""
    result = subprocess.run(command, input=given, capture_output=True, check=False, timeout=300)
    if result.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))}:\n{result.stderr.decode(errors='replace')}")
    return result.stdout


def require_equal(what: str, ours: str, theirs: str) -> None:
    if ours != theirs:
        sys.exit("\n".join([f"{what}:", *difflib.unified_diff(ours.split("\n"), theirs.split("\n"))]))


def generate_cpp(source: Path) -> None:
    """Runs each generator of mlir-tblgen, which writes beside the source."""
    for part in PARTS:
        for half in ("decls", "defs"):
            output = source.with_name(f"{part}-{half}.inc")
            run("mlir-tblgen-22", f"--gen-{part}-{half}", f"-I{LLVM}/include", source, "-o", output)


def check_shipped(tools: Path, work: Path, dialects: list[str]) -> None:
    for dialect in dialects:
        for version, flags in VERSIONS.items():
            source = work / f"{dialect}-{version}.td"
            run(tools / "dialect-gen", "tablegen", dialect, *flags, "-o", source)
            generate_cpp(source)
    print(f"mlir-tblgen accepts both versions of {len(dialects)} dialects")


def check_in_cpp(tools: Path, work: Path, compiler: list[str]) -> None:
    source, plugin = work / "fixed.td", work / "fixed.so"
    run(tools / "fixed-gen", "tablegen", "fixed", "--no-hooks", "-o", source)
    generate_cpp(source)
    options = ["-std=c++17", "-O0", "-shared", "-fPIC", f"-I{work}", f"-I{LLVM}/include"]
    run(*compiler, *options, ROOT / "conformance/fixed_plugin.cpp", "-o", plugin)
    theirs = ["mlir-opt-22", f"--load-dialect-plugin={plugin}"]
    ours = tools / "fixed-opt"

    example = (ROOT / "examples/standalone/tests/average.mlir").read_bytes()
    text = run(ours, given=example)
    bytecode = run(ours, "--emit-bytecode", given=example)
    generic = "--mlir-print-op-generic"
    for what, expected, found in [
        ("custom text", text, run(*theirs, given=text)),
        ("generic form", run(ours, generic, given=text), run(*theirs, generic, given=text)),
        ("our bytecode", text, run(*theirs, given=bytecode)),
        ("MLIR's bytecode", text, run(ours, given=run(*theirs, "--emit-bytecode", given=text))),
    ]:
        require_equal(what, expected.decode().strip(), found.decode().strip())
    for op, message in ILL_TYPED.items():
        function = f"func.func @f(%real: f32, %a: !fixed.number<8>, %b: !fixed.number<4>) {{ {op}\nreturn }}"
        result = subprocess.run(theirs, input=function, capture_output=True, text=True, check=False)
        if result.returncode != 1 or message not in result.stderr:
            sys.exit(f"MLIR did not refuse {op}:\n{result.stderr}")
    print("C++ MLIR reads the text and bytecode of `fixed`, prints the same, and refuses ill-typed ops")


def without_code(node: object) -> object:
    """A definition less its Rust code, the names that the importer chooses, and the spacing of formats."""
    if isinstance(node, list):
        return [without_code(each) for each in node if each != {"kind": "space"}]
    if not isinstance(node, dict):
        return node
    kept = {key: without_code(value) for key, value in node.items() if key not in NOT_EXPORTED}
    if kept.get("kind") == "defined":
        del kept["name"]
    if "traits" in kept:
        kept["traits"] = sorted(node["traits"])
    return kept


def check_import(tools: Path, work: Path) -> None:
    source = work / "hooked.td"
    run(tools / "fixed-gen", "tablegen", "fixed", "-o", source)
    built = imports.build()
    imports.WORK.mkdir(parents=True, exist_ok=True)
    run(built["dialect-import"], source, "-I", LLVM / "include", "-o", imports.WORK / "fixed.rs")
    imported = imports.compile_modules(built, "imported_fixed_gen", ["fixed"], "link", "Gen")
    documents = [json.loads(run(tool, "json", "fixed")) for tool in (tools / "fixed-gen", imported)]
    require_equal("imported", *(json.dumps(without_code(each), indent=1) for each in documents))
    print("importing the export of `fixed` gives the same definitions, but for Rust code")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="where dialect-gen, fixed-gen and fixed-opt are")
    parser.add_argument("--only", choices=["shipped", "cpp", "import"], help="run one of the checks")
    parser.add_argument("--compiler", default="clang++-22", help="the C++ compiler, with any options")
    arguments = parser.parse_args()
    sources = (ROOT / "dialects/src").iterdir()
    shipped = sorted(each.name for each in sources if each.is_dir() and each.name not in ("common", "passes"))
    with tempfile.TemporaryDirectory() as folder:
        tools, work = arguments.tools.resolve(), Path(folder)
        if arguments.only in (None, "shipped"):
            check_shipped(tools, work, shipped)
        if arguments.only in (None, "cpp"):
            check_in_cpp(tools, work, arguments.compiler.split())
        if arguments.only in (None, "import"):
            check_import(tools, work)


if __name__ == "__main__":
    main()
