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
    # The second round drops the few pieces whose text mlir-opt cannot read back.
    for is_first in (True, False):
        done = subprocess.run(
            [*command, *flags], input=text, capture_output=True, encoding="latin-1", check=is_first
        )
        text = done.stdout
    once = "".join(f"module {{\n{p}}}\n" for p in text.split(MARKER) if p and not FILE_WIDE.search(p))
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


def integers(size: int) -> str:
    rng = random.Random(3)
    rows = (", ".join(str(rng.randrange(-9999, 9999)) for _ in range(64)) for _ in range(size // 470))
    return "".join(f"memref.global @t{at} : memref<64xi32> = dense<[{row}]>\n" for at, row in enumerate(rows))


def resources(size: int) -> str:
    """A model's weights, as blobs after the ops."""
    rng, keys = random.Random(4), [f"layer{at}" for at in range(max(1, size // 800_000))]
    uses = "".join(f"memref.global @{key} : memref<100000xf32> = dense_resource<{key}>\n" for key in keys)
    blobs = ",\n".join(f'{key}: "0x04000000{rng.randbytes(400_000).hex().upper()}"' for key in keys)
    return f"{uses}{{-# dialect_resources: {{ builtin: {{\n{blobs}\n}} }} #-}}\n"


def maps(size: int) -> str:
    """About half of them differ from all before."""
    rng, form = random.Random(5), "(d0, d1, d2)[s0] -> (d0 * {} + s0, d1 floordiv {}, d2 + {})"
    bodies = (form.format(*rng.choices(range(2, 50), k=3)) for _ in range(size // 103))
    return "".join(f'"my.op"() {{map = affine_map<{body}>}} : () -> ()\n' for body in bodies)


def located(size: int) -> str:
    """Loops as a front end prints them, with an alias for the location of each op."""
    loop = [
        "scf.for %i = %n to %n step %n {\n      %a = memref.load %m[%i] : memref<?xf32>",
        "  %b = math.exp %a : f32",
        "  memref.store %b, %m[%i] : memref<?xf32>",
        "}",
    ]
    lines, aliases = list[str](), list[str]()
    for function in range(size // 4500):
        lines.append(f"func.func @k{function}(%m: memref<?xf32>, %n: index) {{")
        for op in loop * 10:
            lines.append(f"    {op} loc(#loc{len(aliases)})")
            aliases.append(f'#loc{len(aliases)} = loc("model/layer{function % 50}.py":{len(aliases)}:8)')
        lines.append("  return\n}")
    return "\n".join([*lines, *aliases, ""])


def unregistered(size: int) -> str:
    lines = []
    for at in range(size // 150):
        ty = f"tensor<{at // 20 % 97 + 1}x4xf32>"
        attributes = f'axis = {at % 4} : i64, name = "node{at}", pads = [1, 2, {at % 20}]'
        lines.append(f'%v{at} = "my.source"() : () -> {ty}')
        lines.append(f'"my.op{at % 30}"(%v{at}) {{{attributes}}} : ({ty}) -> ()')
    return "\n".join([*lines, ""])


SHAPES: dict[str, Callable[[int], str]] = {
    shape.__name__: shape for shape in (ops, blocks, arguments, attributes, symbols)
}


def for_speed(size: int) -> Iterator[tuple[str, str, list[str]]]:
    """Each with its name and the flags that it is run with."""
    yield "dialects", dialects(size, []), []
    yield "generic", dialects(size, [GENERIC]), [GENERIC]
    yield "one-function", ops(size // 50), []
    yield "functions", symbols(size // 68), []
    yield "blocks", blocks(size // 45), []
    yield "located", located(size), []
    yield "located-kept", located(size), ["--mlir-print-debuginfo"]
    yield "unregistered", unregistered(size), []
    yield "weights", weights(size), []
    yield "integers", integers(size), []
    yield "resources", resources(size), []
    yield "maps", maps(size), []
