"""Changes to one op in MLIR's generic form."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

HEAD = re.compile(r'( *)(?:(%\S+) = )?"([\w.]+)"\(([^)]*)\)(\[[^\]]*\])?(?: <\{(.*?)\}>(?= [({:]))?(.*)')
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|->|>=|<=|.')
ENUM_CASE = re.compile(r"(#[\w.]+<(?:\w+ )?)(\w+)(?=>)")
SCALAR = re.compile(r"(?<![a-wyz_])(?:[su]?i\d+|b?f\d+|index)\b")
NUMBER = re.compile(r"(?<![A-Za-wyz_\d.])\d+(?![\d.])")
SCALARS = ("i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64", "index", "si32")


def split(text: str, separator: str = ", ") -> list[str]:
    """Split where no bracket or string is open."""
    parts, depth, start = [], 0, 0
    for token in TOKEN.finditer(text):
        depth += (token[0] in ("(", "[", "{", "<")) - (token[0] in (")", "]", "}", ">"))
        if depth == 0 and token.start() >= start and text.startswith(separator, token.start()):
            parts.append(text[start : token.start()])
            start = token.start() + len(separator)
    return [*parts, text[start:]] if text else []


@dataclass(frozen=True)
class Site:
    """An op, which stands on `lines[first : last + 1]`."""

    lines: Sequence[str]
    first: int
    last: int
    name: str
    binding: str
    operands: list[str]
    successors: str
    properties: list[str]
    middle: str
    operand_types: list[str]
    result_types: list[str]
    before: str = ""
    after: str = ""

    @staticmethod
    def read(lines: Sequence[str], first: int) -> Site | None:
        head = HEAD.fullmatch(lines[first])
        if not head:
            return None
        indent, binding, name, operands, successors, properties, rest = head.groups("")
        last = first
        while lines[last].endswith("{") or (last > first and not lines[last].startswith(indent + "})")):
            last += 1
        *start, signature = split(rest if last == first else "({" + lines[last].lstrip(), " : ")
        whole = "\n".join([rest, *lines[first + 1 : last + 1]])
        sides = split(signature, " -> ")
        if not start or len(sides) != 2:
            return None
        inputs, results = (split(side[1:-1] if side.startswith("(") else side) for side in sides)
        middle = whole.removesuffix(" : " + signature)
        parts = (split(operands), successors, split(properties), middle, inputs, results)
        return Site(lines, first, last, name, binding, *parts)

    def text(self) -> str:
        binding = f"{self.binding} = " if self.binding else ""
        properties = f" <{{{', '.join(self.properties)}}}>" if self.properties else ""
        head = f'{binding}"{self.name}"({", ".join(self.operands)}){self.successors}{properties}'
        return f"{head}{self.middle} : ({', '.join(self.operand_types)}) -> ({', '.join(self.result_types)})"


def changed(items: list[str], index: int, *new: str) -> list[str]:
    return [*items[:index], *new, *items[index + 1 :]]


def swap(pattern: re.Pattern[str], text: str, choices: Sequence[str], rng: random.Random) -> str:
    found = list(pattern.finditer(text))
    if not found:
        return text
    match = rng.choice(found)
    return text[: match.start()] + rng.choice(choices) + text[match.end() :]


class Corpus:
    """Files in generic form, and the types, properties and enum cases that they hold."""

    def __init__(self, texts: Sequence[str]) -> None:
        files = [text.split("\n") for text in texts]
        read = (Site.read(lines, index) for lines in files for index in range(1, len(lines)))
        self.sites = [site for site in read if site]
        self.types = sorted({ty for site in self.sites for ty in site.result_types + site.operand_types})
        self.cases: dict[str, list[str]] = defaultdict(list)
        for prefix, case in sorted(set(ENUM_CASE.findall("".join(texts)))):
            self.cases[prefix].append(case)
        self.properties: dict[str, list[str]] = defaultdict(list)
        for site in self.sites:
            self.properties[site.name] += site.properties

    def mutate(self, site: Site, rng: random.Random) -> tuple[str, str] | None:
        """The changed op on one line, and the changed file."""
        kinds = [self.retype_operand, self.retype_result, self.retype_all, self.drop_operand]
        kinds += [self.drop_property, self.change_property, self.borrow_property]
        new = rng.choice(kinds)(site, rng)
        if new.text() == site.text():
            return None
        lines = [*site.lines[: site.first], new.before, new.text(), new.after, *site.lines[site.last + 1 :]]
        return " ".join(replace(new, middle=new.middle[:80]).text().split()), "\n".join(lines)

    def other_type(self, ty: str, rng: random.Random) -> str:
        near = swap(SCALAR, ty, SCALARS, rng)
        return rng.choice([near, near, swap(NUMBER, ty, "12348", rng), rng.choice(self.types)])

    def retype_operand(self, site: Site, rng: random.Random) -> Site:
        if not site.operands:
            return site
        index = rng.randrange(len(site.operands))
        types = changed(site.operand_types, index, self.other_type(site.operand_types[index], rng))
        return with_types(site, types, site.result_types)

    def retype_result(self, site: Site, rng: random.Random) -> Site:
        if not site.result_types:
            return site
        index = rng.randrange(len(site.result_types))
        types = changed(site.result_types, index, self.other_type(site.result_types[index], rng))
        return with_types(site, site.operand_types, types)

    def retype_all(self, site: Site, rng: random.Random) -> Site:
        old = rng.choice(site.operand_types + site.result_types or [""])
        new = self.other_type(old, rng)
        lists = (
            [new if ty == old else ty for ty in types] for types in (site.operand_types, site.result_types)
        )
        return with_types(site, *lists)

    def drop_operand(self, site: Site, rng: random.Random) -> Site:
        if not site.operands:
            return site
        index = rng.randrange(len(site.operands))
        properties = [shorten_segment(entry, index) for entry in site.properties]
        operands, types = changed(site.operands, index), changed(site.operand_types, index)
        return replace(site, operands=operands, operand_types=types, properties=properties)

    def drop_property(self, site: Site, rng: random.Random) -> Site:
        return replace(site, properties=changed(site.properties, rng.randrange(len(site.properties) or 1)))

    def change_property(self, site: Site, rng: random.Random) -> Site:
        if not site.properties:
            return site
        index = rng.randrange(len(site.properties))
        entry = site.properties[index]
        new = ENUM_CASE.sub(lambda case: case[1] + rng.choice(self.cases[case[1]]), entry, count=1)
        new = new if new != entry else swap(NUMBER, entry, "0123457", rng)
        return replace(site, properties=changed(site.properties, index, new))

    def borrow_property(self, site: Site, rng: random.Random) -> Site:
        """Take a property from another op of the same kind."""
        if not self.properties[site.name]:
            return site
        entry = rng.choice(self.properties[site.name])
        kept = [old for old in site.properties if old.split()[0] != entry.split()[0]]
        return site if entry in site.properties else replace(site, properties=[*kept, entry])


def with_types(site: Site, operand_types: list[str], result_types: list[str]) -> Site:
    """Unregistered ops supply the new operands and stand in for the old results."""
    operands, before = list(site.operands), ""
    for index, (old, new) in enumerate(zip(site.operand_types, operand_types, strict=True)):
        if old != new:
            operands[index] = f"%changed{index}"
            before += f'%changed{index} = "demo.value"() : () -> ({new})\n'
    site = replace(site, operands=operands, operand_types=operand_types, before=before)
    if result_types == site.result_types:
        return site
    after = f'{site.binding} = "demo.value"() : () -> ({", ".join(site.result_types)})'
    return replace(site, binding=f"%changed:{len(result_types)}", result_types=result_types, after=after)


def shorten_segment(entry: str, operand: int) -> str:
    sizes = re.fullmatch(r"operandSegmentSizes = array<i32: (.*)>", entry)
    if not sizes:
        return entry
    lengths = []
    for length in map(int, sizes[1].split(", ")):
        lengths.append(str(length - (0 <= operand < length)))
        operand -= length
    return f"operandSegmentSizes = array<i32: {', '.join(lengths)}>"
