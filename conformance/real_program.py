#!/usr/bin/env python3
"""Take real programs from source to MLIR with LLVM's tools, back to LLVM IR with ours, and run them.

The programs are Lua, whose source cargo fetches, and those in `sources/`.
Needs cargo, gdb, and Debian's clang-22, llvm-22 and mlir-22-tools.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCES = Path(__file__).parent / "sources"
MANIFEST = """\
[package]
name = "fetch"
version = "0.0.0"
edition = "2021"
[lib]
path = "lib.rs"
[dependencies]
lua-src = "=551.1.1"
[workspace]
"""
# The crate has Lua's library, and no interpreter.
HOST = """\
#include <stdio.h>
#include "lauxlib.h"
#include "lualib.h"
int main(int count, char **arguments) {
  lua_State *state = luaL_newstate();
  luaL_openlibs(state);
  if (count != 2 || luaL_dostring(state, arguments[1])) {
    fprintf(stderr, "%s\\n", lua_tostring(state, -1));
    return 1;
  }
  lua_close(state);
  return 0;
}
"""
SCRIPT = """
local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end
local words = {}
for word in ("the quick brown fox"):gmatch("%a+") do words[#words + 1] = word:upper() end
table.sort(words)
local squares = coroutine.wrap(function() for i = 1, 3 do coroutine.yield(i * i) end end)
local _, thrown = pcall(error, setmetatable({}, {__tostring = function() return "thrown" end}))
for i = 1, 100000 do local garbage = {i, tostring(i)} end
collectgarbage()
print(fib(25), table.concat(words, "-"), squares() + squares() + squares(), tostring(thrown))
print(("%.4f %x"):format(math.pi ^ 2, 7 // 2 << 4), utf8.char(955), string.unpack(">i2", "\\1\\2"))
"""
PRINTED = "75025\tBROWN-FOX-QUICK-THE\t14\tthrown\n9.8696 30\tλ\t258\t3\n"


def call(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode or "invalid debug info" in done.stderr:
        said = done.stdout[-2000:] + done.stderr[:2000]
        sys.exit(f"{' '.join(map(str, command))}: exit {done.returncode}\n{said}")
    return done.stdout


def fetch_lua(folder: Path) -> Path:
    (folder / "Cargo.toml").write_text(MANIFEST)
    (folder / "lib.rs").touch()
    metadata = json.loads(
        call("cargo", "metadata", "--format-version=1", "--manifest-path", folder / "Cargo.toml")
    )
    (crate,) = (
        Path(each["manifest_path"]).parent for each in metadata["packages"] if each["name"] == "lua-src"
    )
    return max(crate.glob("lua-5.4.*"))


def round_trip(translate: Path, source: Path, folder: Path, *flags: str) -> Path:
    """The object file of `source`, by way of MLIR."""
    theirs, mlir, ours, built = (folder / (source.stem + end) for end in (".in.ll", ".mlir", ".ll", ".o"))
    call("clang-22", "-g", "-O1", "-S", "-emit-llvm", *flags, source, "-o", theirs)
    call("mlir-translate-22", "--import-llvm", "--mlir-print-debuginfo", theirs, "-o", mlir)
    call(translate, "--mlir-to-llvmir", mlir, "-o", ours)
    call("llc-22", "-O1", "-relocation-model=pic", "-filetype=obj", ours, "-o", built)
    # Before linking, since GNU ld lets strings share their ends, which the verifier takes for a fault.
    call("llvm-dwarfdump-22", "--verify", built)
    return built


def check_lua(translate: Path, folder: Path) -> None:
    lua, host, program = fetch_lua(folder), folder / "host.c", folder / "lua"
    host.write_text(HOST)
    files = [*sorted(lua.glob("*.c")), host]
    with ThreadPoolExecutor(2) as pool:
        objects = list(pool.map(lambda file: round_trip(translate, file, folder, f"-I{lua}"), files))
    call("clang-22", *objects, "-lm", "-o", program)
    if (printed := call(program, SCRIPT)) != PRINTED:
        sys.exit(f"Lua printed {printed!r}, and not {PRINTED!r}")
    session = call("gdb", "-nx", "-batch", "-ex", "break luaB_print", "-ex", "run", "--args", program, SCRIPT)
    shown = re.search(r"Breakpoint 1, .* at \S*lbaselib\.c:(\d+)\n\1\t(.*)", session)
    if not shown or shown[2] != (lua / "lbaselib.c").read_text().split("\n")[int(shown[1]) - 1]:
        sys.exit(f"gdb showed no source line:\n{session}")
    print(f"{lua.name}: {len(files)} files; it runs, its DWARF is valid, and gdb shows line {shown[1]}")


def check_source(translate: Path, source: Path, folder: Path) -> None:
    """A program must print what Clang's own build does. A file with no `main` is only compiled."""
    flags = ["-std=c++20"] if source.suffix == ".cpp" else []
    built, ours, theirs = round_trip(translate, source, folder, *flags), folder / "ours", folder / "theirs"
    if not re.search(r"\bmain\(", source.read_text()):
        print(f"{source.name}: it compiles, and the DWARF is valid")
        return
    call("clang-22", built, "-lstdc++", "-lm", "-o", ours)
    call("clang-22", *flags, source, "-lstdc++", "-lm", "-o", theirs)
    if call(ours) != call(theirs):
        sys.exit(f"{source.name} printed other text than Clang's build of it")
    print(f"{source.name}: it prints what Clang's build prints, and the DWARF is valid")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("translate", type=Path, help="path of dialect-translate")
    cli.add_argument("--only", choices=["lua", "sources"])
    args = cli.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.only != "sources":
            check_lua(args.translate.resolve(), Path(folder))
        if args.only != "lua":
            for source in sorted(SOURCES.glob("*.c*")):
                check_source(args.translate.resolve(), source, Path(folder))


if __name__ == "__main__":
    main()
