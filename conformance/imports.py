#!/usr/bin/env python3
"""Import the dialects of libmlir-22-dev, compile them, and compare how their ops print with mlir-opt 22."""

from __future__ import annotations

import argparse
import json
import os
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from differential import GENERIC, REFERENCE, outputs
from op_instances import instances
from tablegen_dialects import FILES, dumps

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target/imports"
# The dialects that are compared by default, each with the least number of ops that must print alike.
EXPECTED = {"complex": 29, "mpi": 15, "rocdl": 280}
UNSHIPPED = [dialect for dialect in FILES if not (ROOT / "dialects/src" / dialect).is_dir()]


def build() -> dict[str, Path]:
    """Builds the importer, and finds it and the libraries that imported modules use."""
    # This is what the tests build. Any other choice of packages has other features, and builds all again.
    command = ["cargo", "test", "--workspace", "--no-run", "--test", "import"]
    command.append("--message-format=json-render-diagnostics")
    messages = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout
    artifacts = [each for each in map(json.loads, messages.splitlines()) if "filenames" in each]
    return {
        each["target"]["name"]: Path(each["filenames"][0])
        for each in artifacts
        if not each["profile"]["test"]
    }


def import_dialect(importer: Path, dialect: str) -> tuple[str, list[str]]:
    """Writes the dialect's module. Returns the summary, and the other imported dialects that it uses."""
    options = [f"--map={other}=crate::r#{other}" for other in UNSHIPPED if other != dialect]
    options += [f"--dialect={dialect}", f"--output={WORK / dialect}.rs"]
    command = [str(importer), *options, *map(str, dumps(dialect, WORK / "dumps"))]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{dialect}: {result.stderr}")
    return result.stderr, re.findall(r"crate::r#(\w+)", result.stderr)


def compile_modules(
    built: dict[str, Path], name: str, dialects: list[str], emit: str, tool: str = "Opt"
) -> Path:
    """Compiles a `dialect-opt`, or another tool, that has the imported dialects, and stops at any warning."""
    modules = "".join(f"mod r#{dialect};\n" for dialect in dialects)
    statics = ", ".join(f"&r#{dialect}::{dialect.upper()}" for dialect in dialects)
    # A shipped dialect must not stand in for the imported one of its name.
    others = f"dialects::all().filter(|shipped| !{json.dumps(dialects)}.contains(&shipped.name()))"
    main = f"dialect_tools::{tool}::new({others}.chain([{statics}])).main()"
    source = WORK / f"{name}.rs"
    source.write_text(f"{modules}fn main() -> std::process::ExitCode {{ {main} }}\n")
    # rustc can use the libraries that are built already. A second Cargo project would build its own.
    libraries = [
        f"--extern={each}={built[each]}" for each in ("dialect_runtime", "dialects", "dialect_tools")
    ]
    command = ["rustc", "--edition=2024", "-Dwarnings", f"--emit={emit}", f"--out-dir={WORK}", *libraries]
    command += [f"-Ldependency={built['dialects'].parent}", str(source)]
    environment = {"CARGO": "cargo", **os.environ, "CARGO_MANIFEST_DIR": str(ROOT / "dialect-tools")}
    if subprocess.run(command, env=environment, check=False).returncode != 0:
        sys.exit("the imported modules do not compile without a warning")
    return WORK / name


def canonical(text: str | None) -> str:
    """`text` with its values numbered in order, and without stray spaces."""
    names: dict[str, int] = {}
    text = re.sub(r"%[\w$.-]+", lambda found: f"%{names.setdefault(found[0], len(names))}", text or "")
    return re.sub(r" +", " ", re.sub(r" +\n", "\n", text)).strip()


def compare(tool: str, dialect: str) -> bool:
    """Prints how the ops compare. One that keeps its syntax must print alike, and read what MLIR prints."""
    names, cases = [], []
    for dump in dumps(dialect, WORK / "dumps"):
        more_names, more_cases = instances(dump, dialect)
        names += more_names
        cases += more_cases
    cases = sorted(set(cases))
    texts = [text for _, text in cases]
    custom, generic = outputs(REFERENCE, [], texts), outputs(REFERENCE, GENERIC, texts)
    printed, printed_generic = outputs(tool, [], texts), outputs(tool, GENERIC, texts)
    read_back = outputs(tool, GENERIC, [text or "" for text in custom])
    their_read_back = outputs(REFERENCE, GENERIC, [text or "" for text in custom])
    verdicts = dict.fromkeys(names, "without an instance")
    for index, (op, text) in enumerate(cases):
        pairs = [(generic[index], printed_generic[index])]
        is_generic = f'"{op}"(' in (printed[index] or "") and f'"{op}"(' not in (custom[index] or "")
        if not is_generic:
            pairs.append((custom[index], printed[index]))
        if not is_generic and their_read_back[index]:
            pairs.append((their_read_back[index], read_back[index]))
        difference = next(((a, b) for a, b in pairs if canonical(a) != canonical(b)), None)
        if difference:
            lines = [
                [line.strip() for line in (each or "").splitlines() if op in line] for each in difference
            ]
            print(f"{text.splitlines()[2]}\n    mlir-opt: {lines[0]}\n    imported: {lines[1]}")
            verdicts[op] = "different"
        elif verdicts[op] in ("without an instance", "alike"):
            verdicts[op] = "in generic form only" if is_generic else "alike"
    counts = Counter(verdicts.values())
    print(
        f"{dialect}: {len(verdicts)} ops,",
        ", ".join(f"{n} {verdict}" for verdict, n in sorted(counts.items())),
    )
    return counts["different"] == 0 and counts["alike"] >= EXPECTED.get(dialect, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compile", nargs="*", choices=FILES, default=list(FILES), metavar="DIALECT")
    parser.add_argument("--compare", nargs="*", choices=FILES, default=list(EXPECTED), metavar="DIALECT")
    arguments = parser.parse_args()
    built = build()
    imported: dict[str, tuple[str, list[str]]] = {}

    def with_dependencies(dialects: list[str]) -> list[str]:
        new = [dialect for dialect in dict.fromkeys(dialects) if dialect not in imported]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(lambda dialect: import_dialect(built["dialect-import"], dialect), new)
            imported.update(zip(new, results, strict=True))
        needed = sorted({*dialects, *(other for dialect in dialects for other in imported[dialect][1])})
        return needed if needed == dialects else with_dependencies(needed)

    if arguments.compile:
        modules = with_dependencies(arguments.compile)
        print(f"{'dialect':14} {'ops':>5} {'syntax':>7} {'complete':>9}")
        totals = [0, 0, 0]
        for dialect in arguments.compile:
            (syntax, ops), (complete, _) = re.findall(r": (\d+) of (\d+)", imported[dialect][0])
            totals = [total + int(n) for total, n in zip(totals, (ops, syntax, complete), strict=True)]
            print(f"{dialect:14} {ops:>5} {syntax:>7} {complete:>9}")
        print(f"{'all':14} {totals[0]:>5} {totals[1]:>7} {totals[2]:>9}", flush=True)
        compile_modules(built, "checked", modules, "metadata")
    if arguments.compare:
        tool = compile_modules(built, "compared", with_dependencies(arguments.compare), "link")
        failed = [dialect for dialect in arguments.compare if not compare(str(tool), dialect)]
        if failed:
            sys.exit(f"these do not print as in {REFERENCE}: {', '.join(failed)}")


if __name__ == "__main__":
    main()
