#!/usr/bin/env python3
"""Fill fuzz/corpus from this repository's tests, and from any MLIR files that are given."""

import hashlib
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LONGEST = 1500
STRING = r'"((?:[^"\\]|\\.)*)"'
FORMATS = [
    "a? %x @( %y* n~ @) @( flag! @)\n$x oilist($c0 | $c1) ($a^)? attr-dict : type($x)\n"
    "`y` ( $y : type($y) ) $n\n`flag` $flag",
    "%x =y @same =z @derived {body? ^next* .p @infer @lossy @ambiguous\n"
    '$x custom<D>(type($x), ref($x), "1") $body $next prop-dict attr-dict-with-keyword',
    "@param a b? c*\n< struct($a, $b) , qualified($c) >",
    "@clause %x?\n(`if` $x^) : (`else`)?",
]


def mlir_pieces(paths: Iterable[Path]) -> Iterator[bytes]:
    for path in paths:
        for piece in path.read_bytes().split(b"// -----\n"):
            piece = re.sub(rb"(?m)// (expected|case).*$", b"", piece)
            yield piece
            yield from re.findall(rb"(?ms)^(?:func\.func|gpu\.module|module) .*?^}", piece)


def formats() -> Iterator[bytes]:
    yield from (text.encode() for text in FORMATS)
    for path in (ROOT / "dialect-model/tests").rglob("*.rs"):
        for kind, fields, text in re.findall(rf"(op|attr)\({STRING}\),\s*{STRING}", path.read_text()):
            yield f"@{kind} {fields}\n{text}".removeprefix("@op ").encode()


def binaries() -> Iterator[bytes]:
    tool = ["cargo", "run", "--quiet", "--bin", "dialect-translate", "--", "--serialize-spirv"]
    for path in (ROOT / "tests/spirv").glob("*.mlir"):
        yield subprocess.check_output([*tool, str(path)], cwd=ROOT)


def save(target: str, seeds: Iterable[bytes], longest: int = LONGEST) -> None:
    folder = ROOT / "fuzz/corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        if len(seed) <= longest:
            (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


if __name__ == "__main__":
    own = (ROOT / "tests/dialects").glob("*/*.mlir")
    save("mlir", mlir_pieces([*own, *map(Path, sys.argv[1:])]))
    save("format", formats())
    save("bytecode", (path.read_bytes() for path in (ROOT / "tests/bytecode").glob("*.mlirbc")), longest=8192)
    save("spirv", binaries(), longest=4096)
