#!/usr/bin/env python3
"""Follows docs/tutorial.md in a fresh folder, as a reader would: writes its files and runs its commands."""

import argparse
import difflib
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

TUTORIAL = Path(__file__).resolve().parents[2] / "docs" / "tutorial.md"
BLOCK = re.compile(r"(?P<lead>[^\n]*)\n\n```(?P<language>\w+)[^\n]*\n(?P<body>.*?)```", re.DOTALL)


def follow(page: str, folder: Path) -> None:
    """Each block is commands, a file that the line before it names, or the output of the last commands."""
    output = ""
    for block in BLOCK.finditer(page):
        lead, body = block["lead"], block["body"]
        if block["language"] == "sh":
            print(body, end="", flush=True)
            shell = subprocess.run(
                ["bash", "-ec", body + "pwd"], cwd=folder, stdout=subprocess.PIPE, text=True
            )
            output, _, last_line = shell.stdout.rstrip("\n").rpartition("\n")
            print(output, flush=True)
            if shell.returncode != 0:
                sys.exit(f"{last_line}\nthese commands of the tutorial failed:\n{body}")
            folder = Path(last_line)
        elif named := re.search(r"Write `(.+)`:$", lead):
            (folder / named[1]).write_text(body)
        elif lead == "It prints:":
            shown, printed = body.strip().splitlines(), output.strip().splitlines()
            if difference := "\n".join(
                difflib.unified_diff(shown, printed, "tutorial", "output", lineterm="")
            ):
                sys.exit(difference)
        else:
            sys.exit(f"expected a file's name or `It prints:` before a block, found: {lead}")


def use_packages(page: str, folder: Path, packages: Path) -> str:
    """Makes the unpacked crates stand in for published ones, and gives the page that adds them."""
    patches = (f'{crate.name} = {{ path = "{crate}" }}\n' for crate in sorted(packages.iterdir()))
    (folder / ".cargo").mkdir()
    (folder / ".cargo" / "config.toml").write_text("[patch.crates-io]\n" + "".join(patches))
    return re.sub(r'--git "\$REPO" (\S+)', lambda add: f"--path {shlex.quote(str(packages / add[1]))}", page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--git", metavar="URL", help="take the crates from this repository")
    source.add_argument("--packages", metavar="DIR", type=Path, help="take them from DIR/NAME")
    arguments = parser.parse_args()
    page = TUTORIAL.read_text()
    with tempfile.TemporaryDirectory() as name:
        if arguments.git:
            os.environ["REPO"] = arguments.git
        else:
            page = use_packages(page, Path(name), arguments.packages.resolve())
        follow(page, Path(name))


if __name__ == "__main__":
    main()
