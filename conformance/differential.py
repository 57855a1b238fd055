#!/usr/bin/env python3
"""Change valid MLIR files in one place, and compare a tool's verdicts with mlir-opt 22's.

Changes are made to the generic form and keep it well typed, so a refusal comes from a verifier.
"""

from __future__ import annotations

import argparse
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mutations import Corpus, Site

REFERENCE = "mlir-opt-22"
MARKER = "// -----\n"
GENERIC = ("--mlir-print-op-generic", "--mlir-print-local-scope")
BATCH = 50


@dataclass(frozen=True)
class Mutant:
    op: str
    line: str
    text: str


def run(tool: str, flags: Sequence[str], text: str) -> subprocess.CompletedProcess[str]:
    command = [tool, "--allow-unregistered-dialect", "--mlir-disable-threading", *flags]
    return subprocess.run(command, input=text, capture_output=True, encoding="latin-1", check=False)


def outputs(tool: str, flags: Sequence[str], texts: Sequence[str]) -> list[str | None]:
    """What the tool prints for each text: nothing if it refuses, and None if it crashes."""
    if 0 < len(texts) <= BATCH:
        result = run(tool, [*flags, "--split-input-file"], MARKER.join(texts))
        parts = result.stdout.split(MARKER)
        if result.returncode in (0, 1) and len(parts) == len(texts):
            return list(parts)
    if len(texts) <= 1:
        return [None] * len(texts)
    half = len(texts) // 2
    return outputs(tool, flags, texts[:half]) + outputs(tool, flags, texts[half:])


def make_mutants(texts: Sequence[str], count: int, only: str, rng: random.Random) -> list[Mutant]:
    """Each kind of op is changed equally often, however common it is."""
    corpus = Corpus(texts)
    sites: dict[str, list[Site]] = defaultdict(list)
    for site in corpus.sites:
        if re.search(only, site.name):
            sites[site.name].append(site)
    names = sorted(sites)
    mutants: dict[str, Mutant] = {}
    for _ in range(count * 20):
        if len(mutants) == count or not names:
            break
        site = rng.choice(sites[rng.choice(names)])
        if changed := corpus.mutate(site, rng):
            line, text = changed
            mutants[text] = Mutant(site.name, line, text)
    return list(mutants.values())


def first_error(tool: str, text: str) -> str:
    lines = run(tool, [], text).stderr.strip().splitlines()
    return " ".join(lines[: 2 if lines and "panicked" in lines[0] else 1])[:300] or "accepts it"


def main() -> int:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("tool", help="the binary under test")
    cli.add_argument("files", nargs="+", type=Path, help="valid MLIR, in pieces split by // -----")
    cli.add_argument("--count", type=int, default=1000, help="how many changed files to try")
    cli.add_argument("--seed", type=int, default=0)
    cli.add_argument("--ops", default="^(?!demo)", help="change only ops whose name matches this pattern")
    cli.add_argument("--show", type=int, default=0, help="explain this many differences a group")
    cli.add_argument("--min", type=float, default=99, help="percentage that each group must reach")
    args = cli.parse_args()

    pieces = [p for file in args.files for p in file.read_text("latin-1").split(MARKER) if len(p) < 12_000]
    texts = [text for text in outputs(REFERENCE, GENERIC, pieces) if text]
    # A file that the tool cannot read unchanged says nothing of the change.
    readable = [text for text, ours in zip(texts, outputs(args.tool, GENERIC, texts), strict=True) if ours]
    print(f"the tool reads {len(readable)} of {len(texts)} unchanged files")
    mutants = make_mutants(readable, args.count, args.ops, random.Random(args.seed))
    texts = [mutant.text for mutant in mutants]
    rows = list(
        zip(mutants, outputs(REFERENCE, GENERIC, texts), outputs(args.tool, GENERIC, texts), strict=True)
    )

    groups = {
        "accepted": [(mutant, ours == theirs) for mutant, theirs, ours in rows if theirs],
        "refused": [(mutant, ours == "") for mutant, theirs, ours in rows if theirs == ""],
        "survived, though the reference crashes": [
            (mutant, ours is not None) for mutant, theirs, ours in rows if theirs is None
        ],
    }
    passed = bool(rows)
    for name, group in groups.items():
        wrong = [mutant for mutant, agrees in group if not agrees]
        for mutant in wrong[: args.show]:
            print(f"--- {mutant.line[:600]}")
            print(f"  reference: {first_error(REFERENCE, mutant.text)}")
            print(f"  tool:      {first_error(args.tool, mutant.text)}")
        percent = 100 * (1 - len(wrong) / len(group)) if group else 100
        kinds = ", ".join(f"{op} {n}" for op, n in Counter(m.op for m in wrong).most_common(12))
        print(f"{name}: {len(group) - len(wrong)} / {len(group)} {percent:.1f}%  {kinds}")
        passed &= percent >= args.min
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
