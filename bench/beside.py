"""Our tools beside MLIR's, on the same file with the same flags."""

from __future__ import annotations

import statistics
from collections.abc import Callable
from pathlib import Path

from measure import ROOT, Cost, measure

ONE_THREAD = "--mlir-disable-threading"
TRANSLATE = "--mlir-to-llvmir"
HEADING = "| Workload | MLIR, CPU s | MiB | One thread | All threads | Memory |\n|---|---|---|---|---|---|"

# Says whether MLIR's output and ours agree.
Check = Callable[[Path, Path], bool]


def ours(source: Path, *flags: str) -> Cost:
    tool = ROOT / "target/release" / ("dialect-translate" if TRANSLATE in flags else "dialect-opt")
    return run([str(tool)], source, ".ours", flags)


def theirs(source: Path, *flags: str) -> Cost:
    # Without this flag mlir-opt verifies twice.
    tool = ["mlir-translate-22"] if TRANSLATE in flags else ["mlir-opt-22", "--mlir-print-assume-verified"]
    return run(tool, source, ".theirs", flags)


def run(tool: list[str], source: Path, ending: str, flags: tuple[str, ...]) -> Cost:
    output = source.with_suffix(ending)
    return measure([*tool, str(source), "--allow-unregistered-dialect", *flags, "-o", str(output)])


def same_words(left: Path, right: Path) -> bool:
    return left.read_bytes().split() == right.read_bytes().split()


def pairs(source: Path, runs: int, *flags: str, check: Check = same_words) -> list[tuple[Cost, Cost]]:
    costs = [(theirs(source, *flags), ours(source, *flags)) for _ in range(runs)]
    if not check(source.with_suffix(".theirs"), source.with_suffix(".ours")):
        raise SystemExit(f"the outputs differ on {source} with {' '.join(flags)}")
    return costs


def ratio(costs: list[tuple[Cost, Cost]], figure: Callable[[Cost], float]) -> str:
    return f"{statistics.median(figure(left) / figure(right) for left, right in costs):.1f}x"


def print_row(name: str, source: Path, runs: int, *flags: str, check: Check = same_words) -> None:
    single = pairs(source, runs, *flags, ONE_THREAD, check=check)
    threaded = pairs(source, runs, *flags, check=check)
    base = min((cost for cost, _ in single), key=lambda cost: cost.cpu)
    ratios = ratio(single, lambda c: c.cpu), ratio(threaded, lambda c: c.wall), ratio(single, lambda c: c.mib)
    print(f"| {name} | {base.cpu:.2f} | {base.mib:.0f} | {' | '.join(ratios)} |", flush=True)
