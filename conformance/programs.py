#!/usr/bin/env python3
"""Run random programs before and after each pass, and require that they print the same.

The programs of a batch share one module and one run. Each prints one line, which starts with its seed.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from random_programs import module

PIPELINES = [
    "canonicalize",
    "canonicalize{region-simplify=aggressive top-down=false}",
    "cse",
    "inline{default-pipeline=}",
    "sccp",
    "loop-invariant-code-motion",
    "mem2reg",
    "symbol-dce",
    "inline,mem2reg,sccp,loop-invariant-code-motion,cse,canonicalize,symbol-dce,strip-debuginfo",
]
LOWER = ["--arith-expand", "--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts"]


class StepError(Exception):
    """A tool refused its input, crashed or did not end."""


def output(command: list[str], text: str = "") -> str:
    try:
        done = subprocess.run(
            command, input=text, capture_output=True, encoding="utf-8", timeout=120, check=False
        )
    except subprocess.TimeoutExpired as error:
        raise StepError(f"{command[0]} did not end") from error
    if done.returncode != 0:
        raise StepError(f"{command[0]} exited with {done.returncode}: {done.stderr[:600]}")
    return done.stdout


def printed(text: str, seeds: range) -> list[str]:
    library = output(["llvm-config-22", "--libdir"]).strip() + "/libmlir_c_runner_utils.so"
    runner = ["mlir-runner-22", "-O0", "--entry-point-result=void", f"--shared-libs={library}"]
    lines = output(runner, output(["mlir-opt-22", "--mlir-disable-threading", *LOWER], text)).splitlines()
    if [line.partition(",")[0] for line in lines] != [str(seed) for seed in seeds]:
        raise StepError("the programs do not print one line each")
    return lines


def faults(tool: str, pipelines: list[str], seeds: range) -> list[tuple[int, str]]:
    """What goes wrong, by seed."""

    def halving(error: StepError, failed: list[str], step: str) -> list[tuple[int, str]]:
        """Finds the first program that keeps the batch from running."""
        half = len(seeds) // 2
        found = (faults(tool, failed, seeds[:half]) or faults(tool, failed, seeds[half:])) if half else []
        return found or [(seeds[0], f"{step}, in a batch of {len(seeds)}\n  {error}")]

    text, found = module(seeds), []
    try:
        expected = printed(text, seeds)
    except StepError as error:
        return halving(error, [], "before any pass")
    for pipeline in pipelines:
        # MLIR cannot read its own form of a `cf.switch` whose default passes on one of several results.
        command = [tool, "--mlir-print-op-generic", f"--pass-pipeline=builtin.module({pipeline})"]
        try:
            rows = zip(seeds, expected, printed(output(command, text), seeds), strict=True)
        except StepError as error:
            found += halving(error, [pipeline], f"after {pipeline}")
            continue
        found += [
            (seed, f"after {pipeline}\n  expected {want[:300]}\n  found    {got[:300]}")
            for seed, want, got in rows
            if want != got
        ]
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the path of dialect-opt")
    parser.add_argument("--count", type=int, default=48, help="how many programs")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first; the others count up")
    parser.add_argument("--batch", type=int, default=100, help="how many programs share a module")
    parser.add_argument("--pipeline", action="append", help="passes to try in place of the usual ones")
    parser.add_argument("--print", action="store_true", help="write the programs, and run nothing")
    arguments = parser.parse_args()
    if arguments.count < 1 or arguments.batch < 1 or arguments.seed < 0:
        parser.error("--count and --batch must be positive, and --seed must not be negative")
    seeds, pipelines = (
        range(arguments.seed, arguments.seed + arguments.count),
        arguments.pipeline or PIPELINES,
    )
    if arguments.print:
        print(module(seeds))
        return 0
    batches = [seeds[start : start + arguments.batch] for start in range(0, len(seeds), arguments.batch)]
    failed = set()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for found in pool.map(lambda batch: faults(arguments.tool, pipelines, batch), batches):
            for seed, fault in found:
                failed.add(seed)
                print(f"seed {seed}: {fault}", flush=True)
    verdict = f"{len(failed)} or more go wrong" if failed else "all print the same"
    print(f"{len(seeds)} programs, {len(pipelines)} pipelines: {verdict}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
