#!/usr/bin/env python3
"""Measure speed, memory and build time beside mlir-opt 22 and pliron. Prints Markdown tables."""

from __future__ import annotations

import argparse
import subprocess
from pathlib import Path

import beside
import build_time
import pipelines
import real_module
import workloads
from beside import ONE_THREAD
from measure import ROOT


def speed(folder: Path, size: int, runs: int) -> None:
    print(beside.HEADING)
    for name, text, flags in workloads.for_speed(size):
        source = folder / f"{name}.mlir"
        source.write_text(text, "latin-1")
        beside.print_row(name, source, runs, *flags)
    tiny = folder / "tiny.mlir"
    tiny.write_text(workloads.SHAPES["ops"](10))
    print(f"\nStart-up: {beside.ratio(beside.pairs(tiny, 21), lambda c: c.wall)}\n")


def real(folder: Path, runs: int) -> None:
    module = real_module.sqlite(folder)
    print(beside.HEADING)
    beside.print_row("sqlite", module, runs)
    beside.print_row("sqlite-kept", module, runs, "--mlir-print-debuginfo")
    print()


def scaling(folder: Path, runs: int) -> None:
    print("| Ten times the | CPU s at 500,000 | Time | Memory |\n|---|---|---|---|")
    for name, make in workloads.SHAPES.items():
        costs = []
        for count in (50_000, 500_000):
            source = folder / f"{name}-{count}.mlir"
            source.write_text(make(count))
            costs.append(min((beside.ours(source, ONE_THREAD) for _ in range(runs)), key=lambda c: c.cpu))
        small, large = costs
        print(
            f"| {name} | {large.cpu:.2f} | {large.cpu / small.cpu:.1f}x | {large.mib / small.mib:.1f}x |",
            flush=True,
        )
    print()


def main() -> None:
    parts = ["speed", "real", "pipelines", "scaling", "editing", "build", "clean-build"]
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--only", nargs="+", choices=parts, default=parts)
    cli.add_argument("--megabytes", type=int, default=20, help="size of each workload")
    cli.add_argument("--runs", type=int, default=3)
    cli.add_argument("--work", type=Path, default=ROOT / "target/bench", help="folder for generated files")
    cli.add_argument("--project", type=Path, default=ROOT, help="the checkout that clean-build builds")
    args = cli.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)

    size = args.megabytes * 1_000_000
    if {"speed", "real", "pipelines", "scaling"} & set(args.only):
        subprocess.run(["cargo", "build", "-q", "--release", "-p", "dialect-tools"], cwd=ROOT, check=True)
    if "speed" in args.only:
        speed(args.work, size, args.runs)
    if "real" in args.only:
        real(args.work, args.runs)
    if "pipelines" in args.only:
        pipelines.speed(args.work, size // 2, args.runs)
    if "scaling" in args.only:
        scaling(args.work, args.runs)
        pipelines.scaling(args.work, size // 2, args.runs)
    if "editing" in args.only:
        subprocess.run(
            ["cargo", "bench", "-q", "-p", "dialect-runtime", "--bench", "editing"], cwd=ROOT, check=True
        )
    if "build" in args.only:
        build_time.beside_pliron(args.work, args.runs)
    if "clean-build" in args.only:
        build_time.clean_builds(args.work.resolve(), args.project.resolve())


if __name__ == "__main__":
    main()
