"""Passes, translation and bytecode."""

from __future__ import annotations

import random
import subprocess
from pathlib import Path

import beside
from beside import ONE_THREAD, TRANSLATE

TO_LLVM = ["--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts"]


def kernel(number: int, rng: random.Random) -> str:
    """A filter over a row of floats. Some of its arithmetic folds, repeats or is not used."""
    floats, lines = ["%sum", "%zero", "%one"], []
    for at in range(rng.randrange(8, 40)):
        left, right = rng.choices(floats[-5:], k=2)
        lines += rng.choice(
            [
                [f"%x{at} = arith.{rng.choice(['addf', 'mulf', 'subf', 'maximumf'])} {left}, {right} : f32"],
                [f"%x{at} = arith.subf {left}, %one : f32"],
                [
                    f"%k{at} = arith.constant {rng.randrange(4)} : index",
                    f"%j{at} = arith.addi %i, %k{at} : index",
                    f"%x{at} = memref.load %in[%j{at}] : memref<?xf32>",
                ],
                [
                    f"%t{at} = arith.cmpf olt, {left}, %zero : f32",
                    f"scf.if %t{at} {{ memref.store {right}, %out[%i] : memref<?xf32> }}",
                    f"%x{at} = arith.select %t{at}, %zero, {left} : f32",
                ],
            ]
        )
        floats.append(f"%x{at}")
    body = "\n    ".join(lines)
    return f"""func.func @filter{number}(%in: memref<?xf32>, %out: memref<?xf32>, %n: index) -> f32 {{
  %first = arith.constant 0 : index
  %step = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %total = scf.for %i = %first to %n step %step iter_args(%sum = %zero) -> f32 {{
    {body}
    scf.yield {floats[-1]} : f32
  }}
  return %total : f32
}}
"""


def write_kernels(file: Path, size: int) -> Path:
    rng = random.Random(6)
    file.write_text("".join(kernel(number, rng) for number in range(size // 2400)))
    return file


def made_by_mlir(source: Path, name: str, *flags: str) -> Path:
    subprocess.run(["mlir-opt-22", source, *flags, "-o", source.with_name(name)], check=True)
    return source.with_name(name)


def of_like_size(reader: str, *flags: str) -> beside.Check:
    """The order of ops may differ, so the peer reads both outputs. Their lines must agree to 5%."""

    def check(*outputs: Path) -> bool:
        left, right = (subprocess.check_output([reader, *flags, file]).count(b"\n") for file in outputs)
        return abs(left - right) <= left / 20

    return check


def speed(folder: Path, size: int, runs: int) -> None:
    source = write_kernels(folder / "kernels.mlir", size)
    lowered = made_by_mlir(source, "lowered.mlir", *TO_LLVM)
    binary = made_by_mlir(source, "binary.mlirbc", "--emit-bytecode")
    mlir, llvm = of_like_size("mlir-opt-22"), of_like_size("opt-22", "-S")
    print(beside.HEADING)
    for name, passes in ("cse", "cse"), ("simplify", "canonicalize,cse"):
        beside.print_row(
            name, source, runs, f"--pass-pipeline=builtin.module(func.func({passes}))", check=mlir
        )
    beside.print_row("lower", source, runs, *TO_LLVM, check=mlir)
    beside.print_row("translate", lowered, runs, TRANSLATE, check=llvm)
    beside.print_row("bytecode", binary, runs, "--emit-bytecode", check=mlir)
    print()


def scaling(folder: Path, size: int, runs: int) -> None:
    """From loops to LLVM IR, at a size and at ten times that."""
    print("| Step | CPU s at ten times the size | Time | Memory |\n|---|---|---|---|")
    sources = [write_kernels(folder / f"kernels-{times}.mlir", size * times) for times in (1, 10)]
    for name, flags in ("lower", TO_LLVM), ("translate", [TRANSLATE]):
        small, large = (
            min((beside.ours(source, *flags, ONE_THREAD) for _ in range(runs)), key=lambda cost: cost.cpu)
            for source in sources
        )
        print(f"| {name} | {large.cpu:.2f} | {large.cpu / small.cpu:.1f}x | {large.mib / small.mib:.1f}x |")
        for source in sources:
            source.with_suffix(".ours").replace(source)
    print()
