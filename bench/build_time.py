"""How long dialects take to compile."""

from __future__ import annotations

import shutil
import statistics
import subprocess
from pathlib import Path

from measure import ROOT, measure

OPS = 200
PROFILES = {"debug": [], "release": ["--release"]}

OURS_START = """
use dialect_runtime::prelude::*;
#[enum_attr(dialect = "bench", mnemonic = "mode")]
pub enum Mode { Up, Down, Across }
"""
OURS_OP = """
#[op(format = "$mode $lhs , $rhs (`bound` $bound^)? attr-dict : type($result)")]
pub struct Step{0}Op {{
    lhs: Operand<I32>, rhs: Operand<I32>, mode: Mode, bound: Option<i64>, result: Res<SignlessInteger>,
}}
"""
PLIRON_START = """
use pliron::builtin::attributes::IntegerAttr;
use pliron::builtin::op_interfaces::{NOpdsInterface, NResultsInterface};
use pliron::builtin::types::IntegerType;
use pliron::derive::{pliron_attr, pliron_op};
#[pliron_attr(name = "bench.mode", format, verifier = "succ")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mode { Up, Down, Across }
"""
PLIRON_OP = """
#[pliron_op(
    name = "bench.step{0}",
    format = "attr($mode{0}, $Mode) ` ` $0 `,` $1 \\
        opt_attr($bound{0}, $IntegerAttr, label($bound)) `:` type($0)",
    interfaces = [NOpdsInterface<2>, NResultsInterface<1>],
    operands = (lhs: IntegerType, rhs: IntegerType),
    results = (result: IntegerType),
    attributes = (mode{0}: Mode, bound{0}: IntegerAttr),
    verifier = "succ"
)]
pub struct Step{0}Op;
"""


def write_crate(folder: Path, dependency: str, source: str) -> Path:
    (folder / "src").mkdir(parents=True, exist_ok=True)
    package = '[package]\nname = "ops"\nversion = "0.1.0"\nedition = "2024"\n'
    (folder / "Cargo.toml").write_text(f"{package}[workspace]\n[dependencies]\n{dependency}\n")
    (folder / "src/lib.rs").write_text(source)
    return folder


def ours(work: Path) -> Path:
    names = ", ".join(f"Step{number}Op" for number in range(OPS))
    dialect = f'dialect! {{ pub static BENCH = "bench" {{ ops: [{names}], attrs: [Mode] }} }}\n'
    source = OURS_START + "".join(map(OURS_OP.format, range(OPS))) + dialect
    return write_crate(work / "ours", f'dialect-runtime.path = "{ROOT}/dialect-runtime"', source)


def pliron(work: Path) -> Path:
    return write_crate(
        work / "pliron", 'pliron = "0.20"', PLIRON_START + "".join(map(PLIRON_OP.format, range(OPS)))
    )


def build_dependencies(crate: Path, flags: list[str]) -> None:
    source = crate / "src/lib.rs"
    text = source.read_text()
    source.write_text("")
    measure(["cargo", "build", *flags], crate)
    source.write_text(text)


def cpu_of_own_code(crate: Path, flags: list[str]) -> float:
    """A build from nothing, with Cargo's defaults and the dependencies already built."""
    subprocess.run(["cargo", "clean", "-q", "-p", "ops", *flags], cwd=crate, check=True)
    return measure(["cargo", "build", *flags], crate).cpu


def beside_pliron(work: Path, runs: int) -> None:
    print(f"| {OPS} ops | Ours, CPU s | pliron, CPU s | Ratio |\n|---|---|---|---|")
    crates = ours(work), pliron(work)
    for name, flags in PROFILES.items():
        for crate in crates:
            build_dependencies(crate, flags)
        # In turns, so that a slow spell of the machine falls on both.
        rounds = [[cpu_of_own_code(crate, flags) for crate in crates] for _ in range(runs)]
        mine, theirs = map(statistics.median, zip(*rounds, strict=True))
        print(f"| {name} | {mine:.2f} | {theirs:.1f} | {theirs / mine:.1f}x |", flush=True)
    print()


def clean_builds(work: Path, project: Path) -> None:
    """What a newcomer waits for. `project` may be a checkout of another commit."""
    runtime = write_crate(work / "runtime", f'dialect-runtime.path = "{project}/dialect-runtime"', "")
    lines = (project / "README.md").read_text().splitlines()
    first = next(line for line in lines if line.startswith("cargo run")).split()
    install = ["cargo", "install", "--locked", "--force", "--path", "dialect-tools", "--root", str(work)]
    target = work / "clean"
    print("| From nothing | CPU s | Wall s |\n|---|---|---|")
    for name, folder, command in [
        ("A crate that depends on `dialect-runtime` alone", runtime, ["cargo", "build"]),
        ("The README's first command", project, first),
        ("`cargo install` of all the tools", project, install),
    ]:
        subprocess.run(["cargo", "fetch", "-q"], cwd=folder, check=True)
        shutil.rmtree(target, ignore_errors=True)
        cost = measure(["env", f"CARGO_TARGET_DIR={target}", *command], folder)
        print(f"| {name} | {cost.cpu:.0f} | {cost.wall:.0f} |", flush=True)
    shutil.rmtree(target)
