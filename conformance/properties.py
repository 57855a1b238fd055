#!/usr/bin/env python3
"""Checks that the fields of each shipped op give the layout that MLIR's bytecode has for its properties."""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

INCLUDE = Path("/usr/lib/llvm-22/include/mlir")
SEGMENTS = {"operandSegmentSizes", "resultSegmentSizes"}
# What a dialect lists in `Encodings::required_attributes`.
DEMANDED = {("spirv.ImageSampleExplicitLod", "image_operands")}
OP_NAME = re.compile(
    r"^class (\w+) : public ::mlir::Op<.*?return ::llvm::StringLiteral\(\"([^\"]+)\"\)", re.M | re.S
)
WRITER = re.compile(r"^void (\w+)::writeProperties\(.*?\n}\n\n(?! )", re.M | re.S)
STEP = re.compile(r"write(Optional)?Attribute\(prop\.(\w+)\)|propStorage = prop\.(\w+);")


def their_layouts() -> dict[str, list[str]]:
    """For each op that has properties, what its generated C++ writes. `?` marks an optional attribute."""
    layouts = {}
    for source in INCLUDE.rglob("*.cpp.inc"):
        writers = list(WRITER.finditer(source.read_text()))
        header = source.with_name(source.name.replace(".cpp.inc", ".h.inc"))
        names = dict(OP_NAME.findall(header.read_text())) if writers else {}
        for writer in writers:
            steps = [
                native or name + "?" * bool(optional) for optional, name, native in STEP.findall(writer[0])
            ]
            layouts[names[writer[1]]] = [step for step in steps if step not in SEGMENTS]
    return layouts


def our_layout(op: dict[str, Any]) -> list[str]:
    def mark(field: dict[str, Any]) -> str:
        is_optional = field["arity"] != "one" or field["default"] is not None
        return "?" * (is_optional and (op["name"], field["name"]) not in DEMANDED)

    attributes = [(field["name"], mark(field)) for field in op["fields"] if field["role"] == "attribute"]
    attributes += [(field["segments"], "") for field in op["fields"] if field["segments"]]
    natives = [field["name"] for field in op["fields"] if field["role"] == "property"]
    return [name + mark for name, mark in sorted(attributes)] + natives


def main() -> int:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("gen", type=Path, help="path of dialect-gen; dialect-opt is taken from the same folder")
    gen = cli.parse_args().gen
    listed = subprocess.check_output([gen.with_name("dialect-opt"), "--show-dialects"], text=True)
    theirs, compared, differing = their_layouts(), 0, 0
    for dialect in listed.split(":")[1].strip().split(","):
        for op in json.loads(subprocess.check_output([gen, "json", dialect]))["ops"]:
            ours, wanted = our_layout(op), theirs.get(op["name"], [])
            compared += 1
            if ours != wanted:
                differing += 1
                print(f"{op['name']}: only here {[it for it in ours if it not in wanted]}", end=", ")
                print(f"only in MLIR {[it for it in wanted if it not in ours]}")
    print(f"{compared - differing} of {compared} ops have MLIR's layout")
    return 1 if differing or not compared else 0


if __name__ == "__main__":
    sys.exit(main())
