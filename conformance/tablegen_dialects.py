"""The dialects whose ops are in libmlir-22-dev, and their JSON dumps."""

from __future__ import annotations

import subprocess
from pathlib import Path

INCLUDE = Path("/usr/lib/llvm-22/include")

# Each dialect's files, as patterns under mlir/Dialect.
FILES = {
    "acc": "OpenACC/OpenACCOps.td",
    "affine": "Affine/IR/AffineOps.td",
    "amdgpu": "AMDGPU/IR/AMDGPU.td",
    "amx": "AMX/AMX.td",
    "arith": "Arith/IR/ArithOps.td",
    "arm_neon": "ArmNeon/ArmNeon.td",
    "arm_sme": "ArmSME/IR/ArmSME*Ops.td",
    "arm_sve": "ArmSVE/IR/ArmSVE.td",
    "async": "Async/IR/AsyncOps.td",
    "bufferization": "Bufferization/IR/BufferizationOps.td",
    "cf": "ControlFlow/IR/ControlFlowOps.td",
    "complex": "Complex/IR/ComplexOps.td Complex/IR/ComplexAttributes.td",
    "emitc": "EmitC/IR/EmitC.td",
    "func": "Func/IR/FuncOps.td",
    "gpu": "GPU/IR/GPUOps.td",
    "index": "Index/IR/IndexOps.td",
    "irdl": "IRDL/IR/IRDLOps.td",
    "linalg": "Linalg/IR/Linalg*Ops.td",
    "llvm": "LLVMIR/LLVMIntrinsicOps.td LLVMIR/LLVMOps.td",
    "math": "Math/IR/MathOps.td",
    "memref": "MemRef/IR/MemRefOps.td",
    "ml_program": "MLProgram/IR/MLProgramOps.td",
    "mpi": "MPI/IR/MPIOps.td",
    "nvgpu": "NVGPU/IR/NVGPUOps.td",
    "nvvm": "LLVMIR/NVVMOps.td",
    "omp": "OpenMP/OpenMPOps.td",
    "pdl": "PDL/IR/PDLOps.td",
    "pdl_interp": "PDLInterp/IR/PDLInterpOps.td",
    "ptr": "Ptr/IR/PtrOps.td",
    "quant": "Quant/IR/QuantOps.td",
    "rocdl": "LLVMIR/ROCDLOps.td",
    "scf": "SCF/IR/SCFOps.td",
    "shape": "Shape/IR/ShapeOps.td",
    "shard": "Shard/IR/ShardOps.td",
    "smt": "SMT/IR/SMT.td",
    "sparse_tensor": "SparseTensor/IR/SparseTensorOps.td",
    "spirv": "SPIRV/IR/SPIRVOps.td",
    "tensor": "Tensor/IR/TensorOps.td",
    "tosa": "Tosa/IR/TosaOps.td",
    "transform": "Transform/IR/TransformOps.td Transform/*Extension/*Ops.td */TransformOps/*Ops.td",
    "ub": "UB/IR/UBOps.td",
    "vcix": "LLVMIR/VCIXOps.td",
    "vector": "Vector/IR/VectorOps.td",
    "wasmssa": "WasmSSA/IR/WasmSSAOps.td",
    "x86vector": "X86Vector/X86Vector.td",
    "xegpu": "XeGPU/IR/XeGPUOps.td",
    "xevm": "LLVMIR/XeVMOps.td",
}


def dumps(dialect: str, cache: Path) -> list[Path]:
    """The dump of each of the dialect's files. Those that `cache` lacks are made."""
    root = INCLUDE / "mlir/Dialect"
    files = [file for pattern in FILES[dialect].split() for file in sorted(root.glob(pattern))]
    outputs = [cache / f"{dialect}-{file.stem}.json" for file in files]
    cache.mkdir(parents=True, exist_ok=True)
    for file, output in zip(files, outputs, strict=True):
        if not output.exists():
            command = ["llvm-tblgen-22", "--dump-json", f"-I{INCLUDE}", f"-I{file.parent}", f"-o={output}"]
            subprocess.run([*command, file], check=True)
    return outputs
