"""What one command costs."""

from __future__ import annotations

import resource
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    mib: float


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: Sequence[str], folder: Path | None = None) -> Cost:
    """GNU time gives the peak memory, since a child of Python would inherit Python's."""
    cpu, wall = children_cpu(), time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *command], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{done.stderr[:3000]}\n{' '.join(command)} failed")
    return Cost(children_cpu() - cpu, time.perf_counter() - wall, int(done.stderr.split()[-1]) / 1024)
