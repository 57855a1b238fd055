"""MLIR text to measure on."""

from __future__ import annotations

import random
import re
import subprocess
from collections.abc import Callable, Iterator

from measure import ROOT

MARKER = "// -----\n"
GENERIC = "--mlir-print-op-generic"
# These have one identity in a whole file, so pieces that hold them cannot be repeated.
FILE_WIDE = re.compile(r'distinct\[|dense_resource|struct<"|!spirv\.struct<\w|recId|\{-#')


def dialects(size: int, flags: list[str]) -> str:
    """The dialects' own test files, over and over."""
    text = MARKER.join(
        path.read_text("latin-1") for path in sorted(ROOT.glob("tests/dialects/*/valid*.mlir"))
    )
    command = [
        "mlir-opt-22",
        "--allow-unregistered-dialect",
        "--split-input-file",
        "--mlir-print-local-scope",
    ]
    printed = subprocess.run(
        [*command, *flags], input=text, capture_output=True, encoding="latin-1", check=True
    )
    once = "".join(f"module {{\n{p}}}\n" for p in printed.stdout.split(MARKER) if not FILE_WIDE.search(p))
    return once * (size // len(once) + 1)


def ops(count: int) -> str:
    rng = random.Random(1)
    forms = ("arith.addi {}, {} : i64", "arith.xori {}, {} : i64", "arith.shli {}, {} overflow<nuw> : i64")
    lines = ["func.func @long(%x0: i64) -> i64 {"]
    for at in range(1, count):
        operands = (f"%x{rng.randrange(max(0, at - 20), at)}" for _ in range(2))
        form = rng.choice(forms) if at % 5 else f"arith.constant {rng.getrandbits(16)} : i64"
        lines.append(f"  %x{at} = {form.format(*operands)}")
    return "\n".join([*lines, f"  return %x{count - 1} : i64", "}\n"])


def blocks(count: int) -> str:
    body = (f"^b{at}:\n  cf.cond_br %c, ^b{at + 1}, ^b{at // 2}\n" for at in range(count))
    return f"func.func @maze(%c: i1) {{\n  cf.br ^b0\n{''.join(body)}^b{count}:\n  return\n}}\n"


def arguments(count: int) -> str:
    return f"func.func @wide({', '.join(f'%a{at}: i32' for at in range(count))}) {{\n  return\n}}\n"


def attributes(count: int) -> str:
    return f"module attributes {{{', '.join(f'my.key{at} = {at}' for at in range(count))}}} {{}}\n"


def symbols(count: int) -> str:
    return "".join(
        f"func.func @f{at}() {{\n  call @f{at // 2}() : () -> ()\n  return\n}}\n" for at in range(count)
    )


def weights(size: int) -> str:
    rng = random.Random(2)
    rows = (", ".join(f"{rng.uniform(-4, 4):.7f}" for _ in range(96)) for _ in range(size // 1100))
    return "".join(f"memref.global @w{at} : memref<96xf32> = dense<[{row}]>\n" for at, row in enumerate(rows))


SHAPES: dict[str, Callable[[int], str]] = {
    shape.__name__: shape for shape in (ops, blocks, arguments, attributes, symbols)
}


def for_speed(size: int) -> Iterator[tuple[str, str, list[str]]]:
    """Each with its name and the flags that it is run with."""
    yield "dialects", dialects(size, []), []
    yield "generic", dialects(size, [GENERIC]), [GENERIC]
    yield "one-function", ops(size // 50), []
    yield "functions", symbols(size // 68), []
    yield "weights", weights(size), []
