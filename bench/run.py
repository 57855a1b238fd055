#!/usr/bin/env python3
"""Measure speed, memory and build time beside mlir-opt 22 and pliron. Prints Markdown tables."""

from __future__ import annotations

import argparse
import statistics
import subprocess
from collections.abc import Callable
from pathlib import Path

import build_time
import workloads
from measure import ROOT, Cost, measure

TOOL = str(ROOT / "target/release/dialect-opt")
REFERENCE = "mlir-opt-22"
ONE_THREAD = "--mlir-disable-threading"


def run_tool(tool: str, source: Path, *flags: str) -> Cost:
    # Without this flag mlir-opt verifies twice.
    once = ["--mlir-print-assume-verified"] if tool == REFERENCE else []
    output = source.with_suffix(".theirs" if tool == REFERENCE else ".ours")
    return measure([tool, str(source), "--allow-unregistered-dialect", *once, *flags, "-o", str(output)])


def pairs(source: Path, runs: int, *flags: str) -> list[tuple[Cost, Cost]]:
    costs = [(run_tool(REFERENCE, source, *flags), run_tool(TOOL, source, *flags)) for _ in range(runs)]
    theirs, ours = (source.with_suffix(ending).read_bytes().split() for ending in (".theirs", ".ours"))
    if theirs != ours:
        raise SystemExit(f"the outputs differ on {source}")
    return costs


def ratio(costs: list[tuple[Cost, Cost]], figure: Callable[[Cost], float]) -> str:
    return f"{statistics.median(figure(theirs) / figure(ours) for theirs, ours in costs):.1f}x"


def speed(folder: Path, megabytes: int, runs: int) -> None:
    print(
        "| Workload | mlir-opt CPU s | MiB | One thread | All threads | Memory |\n|---|---|---|---|---|---|"
    )
    for name, text, flags in workloads.for_speed(megabytes * 1_000_000):
        source = folder / f"{name}.mlir"
        source.write_text(text, "latin-1")
        single, threaded = pairs(source, runs, *flags, ONE_THREAD), pairs(source, runs, *flags)
        base = single[0][0]
        ratios = (
            ratio(single, lambda c: c.cpu),
            ratio(threaded, lambda c: c.wall),
            ratio(single, lambda c: c.mib),
        )
        print(f"| {name} | {base.cpu:.2f} | {base.mib:.0f} | {' | '.join(ratios)} |", flush=True)
    tiny = folder / "tiny.mlir"
    tiny.write_text(workloads.SHAPES["ops"](10))
    print(f"\nStart-up: {ratio(pairs(tiny, 21), lambda c: c.wall)}\n")


def scaling(folder: Path, runs: int) -> None:
    print("| Ten times the | CPU s at 500,000 | Time | Memory |\n|---|---|---|---|")
    for name, make in workloads.SHAPES.items():
        costs = []
        for count in (50_000, 500_000):
            source = folder / f"{name}-{count}.mlir"
            source.write_text(make(count))
            costs.append(min((run_tool(TOOL, source, ONE_THREAD) for _ in range(runs)), key=lambda c: c.cpu))
        small, large = costs
        print(
            f"| {name} | {large.cpu:.2f} | {large.cpu / small.cpu:.1f}x | {large.mib / small.mib:.1f}x |",
            flush=True,
        )
    print()


def main() -> None:
    parts = ["speed", "scaling", "editing", "build", "clean-build"]
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--only", nargs="+", choices=parts, default=parts)
    cli.add_argument("--megabytes", type=int, default=20, help="size of each workload")
    cli.add_argument("--runs", type=int, default=3)
    cli.add_argument("--work", type=Path, default=ROOT / "target/bench", help="folder for generated files")
    args = cli.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)

    if {"speed", "scaling"} & set(args.only):
        subprocess.run(
            ["cargo", "build", "-q", "--release", "-p", "dialect-tools", "--bin", "dialect-opt"],
            cwd=ROOT,
            check=True,
        )
    if "speed" in args.only:
        speed(args.work, args.megabytes, args.runs)
    if "scaling" in args.only:
        scaling(args.work, args.runs)
    if "editing" in args.only:
        subprocess.run(
            ["cargo", "bench", "-q", "-p", "dialect-runtime", "--bench", "editing"], cwd=ROOT, check=True
        )
    if "build" in args.only:
        build_time.beside_pliron(args.work, args.runs)
    if "clean-build" in args.only:
        build_time.shipped_dialects(args.work)


if __name__ == "__main__":
    main()
