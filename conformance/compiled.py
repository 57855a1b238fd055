#!/usr/bin/env python3
"""Compile C and C++ with Clang, import the LLVM IR, and require that the tool prints it as mlir-opt does."""

from __future__ import annotations

import argparse
import difflib
import itertools
import re
import subprocess
import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parent / "sources"
LEVELS = ["-O0", "-O2"]
LOCATIONS = "--mlir-print-debuginfo"


def output(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout


def imported(source: Path, level: str) -> str:
    llvm_ir = output(["clang-22", "-g", level, "-S", "-emit-llvm", "-o", "-", str(source)])
    return output(["mlir-translate-22", "--import-llvm", LOCATIONS], llvm_ir)


def lines(text: str) -> list[str]:
    """mlir-opt prints stray doubled and trailing spaces."""
    return [re.sub(r"(?<=\S) +", " ", line).rstrip() for line in text.splitlines()]


def faults(tool: str, module: str) -> list[str]:
    ours = subprocess.run([tool, LOCATIONS], input=module, capture_output=True, encoding="utf-8", check=False)
    if ours.returncode != 0 or ours.stderr:
        return [f"exit status {ours.returncode}", *ours.stderr.splitlines()]
    theirs = output(["mlir-opt-22", LOCATIONS], module)
    return list(difflib.unified_diff(lines(theirs), lines(ours.stdout), "mlir-opt", tool, n=0, lineterm=""))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the path of dialect-opt")
    parser.add_argument("sources", nargs="*", type=Path, help="files to use in place of the project's own")
    arguments = parser.parse_args()
    cases = list(itertools.product(arguments.sources or sorted(SOURCES.iterdir()), LEVELS))
    failed = 0
    for source, level in cases:
        try:
            found = faults(arguments.tool, imported(source, level))
        except subprocess.CalledProcessError as error:
            found = [f"{error.cmd[0]} failed", *error.stderr.splitlines()]
        if found:
            failed += 1
            print(f"{source.name} at {level}:", *(line[:300] for line in found[:8]), sep="\n  ")
    print(f"{len(cases) - failed} of {len(cases)} imports print as in mlir-opt")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
