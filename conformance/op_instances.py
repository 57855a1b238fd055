"""Finds, for each op in a TableGen dump, instances in generic form that mlir-opt 22 accepts.

It guesses types and attributes, and learns from each refusal which of them a constraint excludes.
"""

from __future__ import annotations

import json
import random
import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any

from differential import MARKER, REFERENCE, run

Record = dict[str, Any]

ROUNDS = 25
# The guesses of a round are shared among the ops that have no instance yet.
GUESSES = 30
# The search ends after so many rounds that find nothing.
PATIENCE = 6
SCALARS = ["i32", "f32", "i64", "i1", "index", "f16", "bf16", "i8", "i16", "f64", "f8E4M3FN", "si32"]
TYPES = [
    *SCALARS,
    *(f"vector<{size}x{scalar}>" for size in (2, 4, 8, 16, 32, "[4]") for scalar in SCALARS[:10]),
    *(f"{kind}<{'4x' * rank}{scalar}>" for kind in ("tensor", "memref") for rank in (1, 2, 3, 4)
      for scalar in ("f32", "i32", "i1")),
    *("!llvm.ptr", *(f"!llvm.ptr<{space}>" for space in (1, 3, 7, 8)), "vector<3xi32>", "vector<6xi32>"),
    *("complex<f32>", "tensor<1xf32>", "tensor<1xi32>", "tensor<1xi8>", "tensor<?xindex>"),
    "memref<4xf32, 3>",
    *("!ptr.ptr<#ptr.generic_space>", "vector<4x!ptr.ptr<#ptr.generic_space>>", "!smt.bv<8>"),
    *("!smt.array<[!smt.int -> !smt.bool]>", "!emitc.array<4xi32>", "!async.token",
    "!llvm.struct<(i32, i32)>", "!pdl.range<value>"),
]  # fmt: skip
ATTRIBUTES = [
    *(f"{number} : {kind}" for number in (1, 16) for kind in ("i32", "i64", "i16", "i8", "index", "ui32")),
    *("true", "unit", '"text"', "@name", "1.5 : f32", "1.5 : f64", "f32", "[]", "[1, 2]", "[1.5, 2.5]"),
    *("[1.5 : f32, 2.5 : f32]", "{}", "affine_map<(d0) -> (d0)>", "dense<1> : tensor<4xi32>", "() -> ()"),
    *(f"array<{kind}: {items}>" for kind in ("i32", "i64") for items in ("0", "1, 1", "0, 0, 0, 0")),
]
PROPERTIES = {"bool": ["unit", "false"], "std::optional<int64_t>": ["[]", "[4]"]}


@dataclass
class Candidates:
    """The values that may meet one constraint."""

    untried: list[str]
    accepted: list[str] = field(default_factory=list)

    def settle(self, value: str, is_accepted: bool) -> None:
        if value in self.untried:
            self.untried.remove(value)
            self.accepted.extend([value] if is_accepted else [])


@dataclass
class Guess:
    op: str
    text: str
    # How a message names each attribute, operand and result, in the order in which they are verified.
    slots: dict[str, tuple[Candidates, str]]


class Search:
    def __init__(self, dump: Path, dialect: str) -> None:
        self.records: dict[str, Any] = json.loads(dump.read_text())
        self.random = random.Random(0)
        self.candidates: dict[str, Candidates] = {}
        self.ops = {
            f"{dialect}.{op['opName']}": op
            for op in self.instances("Op")
            if self.get(op["opDialect"])["name"] == dialect
        }
        definitions = [*self.instances("TypeDef"), *self.instances("AttrDef")]
        samples = [self.sample(each) for each in definitions if each["mnemonic"] for _ in range(3)]
        usable = [ty for ty in TYPES if {*re.findall(r"!(\w+)", ty)} <= {dialect, "llvm"}]
        known = list(dict.fromkeys(samples + usable))
        refused = errors([f'"x.x"() {{a = {value}}} : () -> ()\n' for value in known])
        known = [value for value, error in zip(known, refused, strict=True) if error is None]
        self.types = [value for value in known if not value.startswith("#")]
        self.attributes = [value for value in known if value.startswith("#")] + ATTRIBUTES

    def get(self, reference: Record) -> Record:
        record: Record = self.records[reference["def"]]
        return record

    def instances(self, name: str) -> list[Record]:
        return [self.records[each] for each in self.records["!instanceof"].get(name, [])]

    def sample(self, definition: Record) -> str:
        """An attribute or type, written as its format says."""
        values = {name: self.parameter(kind) for kind, name in definition["parameters"]["args"]}

        def pairs(names: str) -> str:
            keys = list(values) if names == "params" else re.findall(r"\$(\w+)", names)
            return ", ".join(f"{key} = {values.get(key)}" for key in keys)

        body = re.sub(
            r"struct\(([^)]*)\)", lambda found: f"`{pairs(found[1])}`", definition["assemblyFormat"] or ""
        )
        parts = re.findall(r"`([^`]*)`|\$(\w+)", body)
        text = " ".join(literal or values.get(name, "") for literal, name in parts)
        sigil = "!" if "TypeDef" in definition["!superclasses"] else "#"
        return f"{sigil}{self.get(definition['dialect'])['name']}<{definition['mnemonic']} {text}>"

    def parameter(self, kind: str | Record) -> str:
        cpp = kind if isinstance(kind, str) else self.get(kind)["cppType"]
        for enum in self.instances("EnumInfo"):
            if cpp.split("::")[-1] == enum["className"]:
                return str(self.get(self.random.choice(enum["enumerants"]))["str"])
        examples = {"Type": ["i32", "f32", "memref<4xf32, 3>"], "String": ['"text"'], "bool": ["true"]}
        return self.random.choice(next((each for word, each in examples.items() if word in cpp), ["2", "4"]))

    def choose(self, constraint: Record, earlier: list[str]) -> tuple[Candidates, str]:
        while base := constraint.get("baseType") or constraint.get("baseAttr"):
            if "ConfinedAttr" in constraint["!superclasses"] or "enumerants" in constraint:
                break
            constraint = self.get(base)
        pool = self.types if "TypeConstraint" in constraint["!superclasses"] else self.attributes
        if "enumerants" in constraint:
            cases = map(self.get, constraint["enumerants"])
            pool = [f"{case['value']} : i{constraint['bitwidth']}" for case in cases]
        key = constraint["predicate"]["def"] if constraint.get("predicate") else constraint["!name"]
        if key not in self.candidates:
            # Names in the record, such as `I32` or `vector`, hint at what it accepts.
            hints = set(re.findall(r"[a-z]+|\d+", f"{constraint['!name']} {constraint['summary']}".lower()))
            self.candidates[key] = Candidates(sorted(pool, key=lambda value: -score(value, hints)))
        candidates = self.candidates[key]
        possible = candidates.accepted + candidates.untried
        repeated = [value for value in earlier if value in possible]
        chances = (
            (0.6, repeated),
            (0.8, candidates.accepted),
            (0.8, candidates.untried[:3]),
            (1, possible or pool),
        )
        values = next(values for chance, values in chances if values and self.random.random() < chance)
        return candidates, self.random.choice(values)

    def guess(self, name: str, optional_share: float) -> Guess:
        op = self.ops[name]
        slots: dict[str, tuple[Candidates, str]] = {}
        types: dict[str, list[str]] = {"operand": [], "result": []}
        sizes: dict[str, list[int]] = {"operand": [], "result": []}
        properties: dict[str, str] = {}
        variables: list[Any] = [("operand", *each) for each in op["arguments"]["args"]]
        for role, reference, key in variables + [("result", *each) for each in op["results"]["args"]]:
            record = self.get(reference)
            record = self.get(record["constraint"]) if "constraint" in record else record
            classes, is_wanted = record["!superclasses"], self.random.random() < optional_share
            if "TypeConstraint" in classes:
                sizes[role].append(int(is_wanted or not {"Optional", "Variadic"} & set(classes)))
                if sizes[role][-1]:
                    slot = self.choose(record, types["operand"] + types["result"])
                    slots[f"{role} #{len(types[role])}"] = slot
                    types[role].append(slot[1])
            elif "Property" in classes and (is_wanted or not record["defaultValue"]):
                width = re.search(r"\$_ctxt, (\d+)", record["convertToAttribute"])
                values = [f"1 : i{width[1]}"] if width else PROPERTIES.get(record["storageType"], ["1"])
                properties[key] = self.random.choice(values)
            elif "Attr" in classes and (is_wanted or not (record["isOptional"] or record["defaultValue"])):
                slots[f"attribute '{key}'"] = self.choose(record, [])
                properties[key] = slots[f"attribute '{key}'"][1]
        for role, counts in sizes.items():
            if f"AttrSized{role.title()}Segments" in json.dumps(op["traits"]):
                properties[f"{role}SegmentSizes"] = f"array<i32: {', '.join(map(str, counts))}>"
        ordered = dict(sorted(slots.items(), key=lambda slot: slot[0][0]))
        return Guess(name, write(name, properties, types["operand"], types["result"]), ordered)

    def solve(self, optional_share: float) -> dict[str, str]:
        """An instance of as many ops as can be found. Each optional part is there with this probability."""
        found: dict[str, str] = {}
        progress: list[int] = []
        while len(progress) < ROUNDS and progress.count(len(found)) < PATIENCE:
            progress.append(len(found))
            wanted = [name for name, op in self.ops.items() if name not in found and is_flat(op)]
            tries = max(GUESSES // (len(wanted) or 1), 1)
            guesses = [self.guess(name, optional_share) for name in wanted for _ in range(tries)]
            for guess, error in zip(guesses, errors([guess.text for guess in guesses]), strict=True):
                if error is None:
                    found.setdefault(guess.op, guess.text)
                learn(guess, error)
        return found


def score(value: str, hints: set[str]) -> float:
    words = re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[\d\]])x", " ", value))
    return sum(1 if word in hints else -0.3 for word in words)


def is_flat(op: Record) -> bool:
    return not op["regions"]["args"] and not op["successors"]["args"]


def write(name: str, properties: dict[str, str], operands: list[str], results: list[str]) -> str:
    arguments = ", ".join(f"%a{index}: {ty}" for index, ty in enumerate(operands))
    values = ", ".join(f"%a{index}" for index in range(len(operands)))
    entries = ", ".join(f"{key} = {value}" for key, value in properties.items())
    entries = entries and f"<{{{entries}}}>"
    line = f'"{name}"({values}) {entries} : ({", ".join(operands)}) -> ({", ".join(results)})'
    return f'"x.scope"() ({{\n^entry({arguments}):\n  {line}\n  "x.end"() : () -> ()\n}}) : () -> ()\n'


def learn(guess: Guess, error: str | None) -> None:
    pattern = r"(?:operand|result) #\d+(?= must be)|attribute '\w+'(?= failed)|(?<=Invalid attribute `)\w+"
    blamed = re.search(pattern, error or "")
    if blamed and " " not in blamed[0]:
        candidates, value = guess.slots.get(f"attribute '{blamed[0]}'", (Candidates([]), ""))
        candidates.settle(value, False)
        return
    for slot, (candidates, value) in guess.slots.items():
        is_blamed = blamed is not None and slot == blamed[0]
        candidates.settle(value, not is_blamed)
        if is_blamed:
            return


def errors(texts: list[str]) -> list[str | None]:
    """Why mlir-opt refuses each text, if it does."""
    if not texts:
        return []
    result = run(REFERENCE, ["--split-input-file"], MARKER.join(texts))
    printed = result.stdout.split(MARKER)
    if result.returncode not in (0, 1) or len(printed) != len(texts):
        half = len(texts) // 2
        return errors(texts[:half]) + errors(texts[half:]) if half else ["it crashed"]
    starts = list(accumulate((text.count("\n") + 1 for text in texts), initial=1))
    messages: dict[int, str] = defaultdict(str)
    for line, message in re.findall(r"^<stdin>:(\d+):\d+: error: (.*)", result.stderr, re.MULTILINE):
        messages[bisect_right(starts, int(line)) - 1] += message
    return [None if output.strip() else messages[index] for index, output in enumerate(printed)]


def instances(dump: Path, dialect: str) -> tuple[list[str], list[tuple[str, str]]]:
    """The names of the ops, and instances with few and with many optional parts, cached beside the dump."""
    cache = dump.with_suffix(".instances")
    if not cache.exists():
        search = Search(dump, dialect)
        found = {*search.solve(0.1).items(), *search.solve(0.8).items()}
        cache.write_text(json.dumps([list(search.ops), sorted(found)]))
    names, pairs = json.loads(cache.read_text())
    return names, [(name, text) for name, text in pairs]
