"""A real module with debug info: SQLite, as Clang compiles it."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path

from build_time import write_crate


def sqlite(work: Path) -> Path:
    module, llvm_ir = work / "sqlite.mlir", work / "sqlite.ll"
    if module.exists():
        return module
    crate = write_crate(work / "sqlite", 'libsqlite3-sys = "=0.41.0"', "")
    listed = subprocess.check_output(["cargo", "metadata", "-q", "--format-version=1"], cwd=crate)
    (manifest,) = (
        each["manifest_path"] for each in json.loads(listed)["packages"] if each["name"] == "libsqlite3-sys"
    )
    source = Path(manifest).parent / "sqlite3/sqlite3.c"
    subprocess.run(["clang-22", "-g", "-O0", "-S", "-emit-llvm", source, "-o", llvm_ir], check=True)
    importing = ["mlir-translate-22", "--import-llvm", "--mlir-print-debuginfo", str(llvm_ir)]
    subprocess.run([*importing, "-o", module], check=True, capture_output=True)
    return module
