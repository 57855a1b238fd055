#!/usr/bin/env python3
"""Compile kernels with our tools, and require that they assemble for NVIDIA and AMD. None is run."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent / "examples" / "kernels"
TO_KERNELS = [
    *("--gpu-map-parallel-loops", "--convert-parallel-loops-to-gpu", "--convert-vector-to-gpu"),
    *("--lower-affine", "--canonicalize", "--gpu-kernel-outlining", "--canonicalize", "--convert-scf-to-cf"),
]
NVIDIA, AMD = "sm_80", "gfx942"


@dataclass(frozen=True)
class Kernel:
    """A source, with an instruction that its code must have for each maker that it is compiled for."""

    source: Path
    nvidia: str
    amd: str | None


KERNELS = [
    Kernel(EXAMPLES / "vector_sum.mlir", "add.rn.f32", "v_add_f32"),
    Kernel(EXAMPLES / "matrix_product.mlir", "mul.rn.f32", "mul_f32"),
    Kernel(EXAMPLES / "reduction.mlir", "atom.", "atomic_add"),
    Kernel(HERE / "kernels" / "all_reduce.mlir", "shfl.sync.bfly", "ds_bpermute_b32"),
    Kernel(HERE / "kernels" / "wmma.mlir", "wmma.mma.sync", None),
]


class Fault(Exception):
    """Why a kernel does not compile."""


def output(data: bytes, *command: str | Path) -> bytes:
    try:
        done = subprocess.run(command, input=data, capture_output=True, check=False)
    except OSError as error:
        raise Fault(str(error)) from error
    if done.returncode != 0:
        raise Fault(
            f"{command[0]}: exit status {done.returncode}\n{done.stderr.decode(errors='replace')[:600]}"
        )
    return done.stdout


def expect(code: bytes, *wanted: str) -> None:
    if missing := [text for text in wanted if text.encode() not in code]:
        raise Fault(f"the code lacks {', '.join(missing)}")


def llvm_ir(tool: Path, source: Path, lowering: str) -> bytes:
    lowered = output(source.read_bytes(), tool, *TO_KERNELS, lowering, "--reconcile-unrealized-casts")
    return output(lowered, tool.with_name("dialect-translate"), "--mlir-to-llvmir", "--gpu-module")


def for_nvidia(tool: Path, ptxas: str, source: Path, instruction: str) -> None:
    ptx = output(
        llvm_ir(tool, source, "--convert-gpu-to-nvvm"),
        "llc-22",
        "-mtriple=nvptx64-nvidia-cuda",
        f"-mcpu={NVIDIA}",
    )
    expect(ptx, ".entry", instruction)
    with tempfile.TemporaryDirectory() as folder:
        text, binary = Path(folder, "kernel.ptx"), Path(folder, "kernel.cubin")
        text.write_bytes(ptx)
        output(b"", ptxas, f"-arch={NVIDIA}", text, "-o", binary)
        expect(binary.read_bytes(), "\x7fELF", "_kernel")


def for_amd(tool: Path, source: Path, instruction: str) -> None:
    text = llvm_ir(tool, source, f"--convert-gpu-to-rocdl=chipset={AMD}")
    llc = ["llc-22", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={AMD}"]
    expect(output(text, *llc), ".amdhsa_kernel", instruction)
    expect(output(text, *llc, "-filetype=obj"), "\x7fELF", "_kernel.kd")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path, help="the path of dialect-opt, with dialect-translate beside it")
    parser.add_argument(
        "--ptxas", default="ptxas", help="the path of ptxas, which PyPI's nvidia-cuda-nvcc has"
    )
    arguments = parser.parse_args()
    failed = 0
    for kernel in KERNELS:
        try:
            for_nvidia(arguments.tool, arguments.ptxas, kernel.source, kernel.nvidia)
            if kernel.amd:
                for_amd(arguments.tool, kernel.source, kernel.amd)
            print(f"{kernel.source.stem}: assembled for {NVIDIA}{f' and {AMD}' if kernel.amd else ''}")
        except Fault as fault:
            failed += 1
            print(f"{kernel.source.stem}: {fault}")
    print(f"{len(KERNELS) - failed} of {len(KERNELS)} kernels assemble")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
