#!/usr/bin/env python3
"""Checks that no module of dialect-runtime imports from a floor above its own."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "dialect-runtime" / "src"
FLOORS = [
    "diagnostic lexer limits threads",
    "attribute context definition dialect",
    "builtin constant constraint enums interface ir list op parameters properties traverse",
    "analysis edit interfaces mixed reflect symbols verify",
    "bytecode rewrite text",
    "file pass",
    "generated glue",
]
FLOOR = {module: floor for floor, modules in enumerate(FLOORS) for module in modules.split()}
# The modules of this floor do not import each other either.
APART = 4
# These only re-export, so no module imports from them but for the prelude's glob.
FACADES = {"__private", "families", "lib", "prelude"}
# The tables hold pointers to hooks, and so name the types that those take.
SIGNATURES = "definition/signatures.rs"

NOT_CODE = re.compile(r"""//[^\n]*|\br(#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL)
USE = re.compile(r"(\bpub\s+)?\buse\s+([^;]+);")
Route = tuple[str, ...]


def code_of(file: Path) -> str:
    """The file without comments, strings and unit tests. Lines keep their numbers."""
    code = NOT_CODE.sub(lambda found: "\n" * found[0].count("\n"), file.read_text(encoding="utf-8"))
    return re.split(r"#\[cfg\(test\)\]\s*mod \w+ \{", code)[0]


def routes(tree: str) -> list[Route]:
    """Each path that the tree of a `use` spells."""
    found: list[Route] = []
    prefixes: list[Route] = [()]
    route: Route = ()
    for token in [*re.findall(r"[\w*]+|[{},]", re.sub(r"\bas\s+\w+", "", tree)), ","]:
        if token == "{":
            prefixes.append(prefixes[-1] + route)
        elif token not in ",}":
            route += (token,)
            continue
        elif route:
            found.append(prefixes[-1] + route)
        if token == "}":
            prefixes.pop()
        route = ()
    return found


def module_of(file: Path) -> Route:
    return tuple(
        part for part in file.relative_to(SOURCE).with_suffix("").parts if part not in ("mod", "lib")
    )


def from_root(route: Route, module: Route) -> Route:
    """`route`, which `module` spells, from the crate's root. It is empty if it starts any other way."""
    if route[0] == "crate":
        return route[1:]
    ups = route.count("super")
    return module[: len(module) - ups] + route[ups:] if 0 < ups <= len(module) else ()


def re_exports(files: list[Path]) -> dict[Route, Route]:
    """What each `pub use` leads to."""
    targets = {}
    for file in files:
        module = module_of(file)
        for use in USE.finditer(code_of(file)):
            for route in routes(use[2]) if use[1] else []:
                target = from_root(route, module) or (
                    route if not module and route[0] in {*FLOOR, "dialect_model"} else ()
                )
                if target and module != ("__private",):
                    targets[(*module, route[-1])] = target
    return targets


def owner(route: Route, targets: dict[Route, Route]) -> str:
    """The module that defines what `route` names."""
    for length in range(len(route), 0, -1):
        if targets.get(route[:length], route[:length]) != route[:length]:
            return owner(targets[route[:length]], targets)
    if route[0] in FLOOR or route[0] in FACADES - {"prelude"}:
        return route[0]
    if route[0] == "dialect_model":
        return "definition"
    # The root has the rest of its types through globs of floor 2, and its macros belong to no floor.
    return "op" if route[-1][0].isupper() else "diagnostic"


def imports(file: Path, targets: dict[Route, Route]) -> Iterator[tuple[int, Route]]:
    """The offset and the path of all that `file` names in other modules, but for each `pub use`."""
    code, module = code_of(file), module_of(file)
    for use in USE.finditer(code):
        for route in [] if use[1] else routes(use[2]):
            yield use.start(), from_root(route, module)
    has_prelude = "crate::prelude::*" in code
    code = USE.sub(lambda use: " " * len(use[0]), code)
    for path in re.finditer(r"\b(?:crate|super)(?:::\w+)+", code):
        yield path.start(), from_root(tuple(path[0].split("::")), module)
    for name in re.finditer(r"(?<![\w:])[A-Z]\w*", code if has_prelude else ""):
        is_own = re.search(
            rf"^\s+{name[0]}(\(.*\))?,$|\b(struct|enum|type|trait) {name[0]}\b", code, re.MULTILINE
        )
        if ("prelude", name[0]) in targets and not is_own:
            yield name.start(), ("prelude", name[0])


def faults(file: Path, targets: dict[Route, Route]) -> Iterator[str]:
    name, module, code = file.relative_to(SOURCE).as_posix(), (*module_of(file), "lib")[0], code_of(file)
    if module == "__private" or name == SIGNATURES:
        allowed = "use" if module == "__private" else "use|type"
        rest = re.sub(rf"#!?\[.*\]|(pub\S*\s+)?({allowed})\s[^;]*(;[^;\n]*\][^;]*)?;", "", code).strip()
        yield from [f"{name}: holds more than `{allowed}` items: {rest[:40]}"] if rest else []
    elif module not in FLOOR and module not in FACADES:
        yield f"{name}: `{module}` has no floor; give it one here and in docs/architecture.md"
    elif module in FLOOR:
        for offset, route in imports(file, targets):
            other = owner(route, targets) if route else module
            line = code.count("\n", 0, offset) + 1
            if other in FACADES:
                yield f"{name}:{line}: `{'::'.join(route)}` is a re-export; import it from its own module"
            elif FLOOR[other] > FLOOR[module] or (other != module and FLOOR[other] == FLOOR[module] == APART):
                yield f"{name}:{line}: `{module}` must not know `{route[-1]}`, which belongs to `{other}`"


def main() -> int:
    files = sorted(SOURCE.rglob("*.rs"))
    targets = re_exports(files)
    found = list(dict.fromkeys(fault for file in files for fault in faults(file, targets)))
    print(*found, f"{len(files)} files, {len(found)} imports against the floors", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
