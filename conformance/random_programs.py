"""Seeded random programs that end and have no undefined behaviour. What each prints follows from its seed."""

from __future__ import annotations

import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

WIDTHS = {"i1": 1, "i7": 7, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "index": 64}
FLOATS = {"f32": "i32", "f64": "i64"}
INTEGER_OPS = "addi addi subi subi muli andi ori xori maxsi minsi maxui minui".split()
DIVISIONS = "divsi divui remsi remui ceildivsi ceildivui floordivsi".split()
FLOAT_OPS = "addf subf mulf divf maximumf minimumf".split()
INTEGER_TESTS = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_TESTS = "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno".split()
PRELUDE = """func.func private @printI64(i64)
func.func private @printComma()
func.func private @printNewline()
func.func @show(%n: i64) attributes {no_inline} {
  call @printI64(%n) : (i64) -> ()
  call @printComma() : () -> ()
  return
}"""


@dataclass(frozen=True)
class Value:
    name: str
    type: str


@dataclass(frozen=True)
class Function:
    name: str
    parameters: list[str]
    results: list[str]


def names(values: Sequence[Value]) -> str:
    return ", ".join(value.name for value in values)


def types(values: Sequence[Value]) -> str:
    return ", ".join(value.type for value in values)


def passed(values: Sequence[Value]) -> str:
    return f"{names(values)} : {types(values)}" if values else ""


def declared(values: Sequence[Value]) -> str:
    return ", ".join(f"{value.name}: {value.type}" for value in values)


def assigned(arguments: Sequence[Value], values: Sequence[Value]) -> str:
    return ", ".join(
        f"{argument.name} = {value.name}" for argument, value in zip(arguments, values, strict=True)
    )


def target(block: str, values: Sequence[Value]) -> str:
    return f"{block}({passed(values)})" if values else block


class Arithmetic:
    """Writes ops without regions, on the values that are in scope."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.numbers = itertools.count()
        self.lines: list[str] = []
        self.scope: list[Value] = []
        # With few types in one program, its ops often meet.
        self.palette = [*self.random.sample(list(WIDTHS), 2), self.random.choice([*WIDTHS, *FLOATS, *FLOATS])]

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def some_type(self) -> str:
        return self.random.choice(self.palette)

    def fresh(self, kinds: Sequence[str]) -> list[Value]:
        return [Value(f"%v{next(self.numbers)}", kind) for kind in kinds]

    def emit(self, kind: str, text: str) -> Value:
        [value] = self.fresh([kind])
        self.lines.append(f"{value.name} = {text}")
        self.scope.append(value)
        return value

    def arith(self, op: str, *operands: Value) -> Value:
        return self.emit(operands[-1].type, f"arith.{op} {names(operands)} : {operands[-1].type}")

    def cast(self, op: str, value: Value, kind: str) -> Value:
        return self.emit(kind, f"arith.{op} {value.name} : {value.type} to {kind}")

    def compare(self, test: str, lhs: Value, rhs: Value) -> Value:
        return self.emit(
            "i1", f"arith.cmp{'f' if lhs.type in FLOATS else 'i'} {test}, {names([lhs, rhs])} : {lhs.type}"
        )

    def number(self, kind: str, number: float) -> Value:
        text = f"{number:e} : {kind}" if kind in FLOATS else f"{number} : {kind}"
        value = self.emit(kind, f"arith.constant {text}")
        self.scope.pop()
        return value

    def constant(self, kind: str) -> Value:
        if kind in FLOATS:
            return self.number(kind, self.random.choice([0.0, -0.0, 1.0, -1.0, 0.5, 3.0, 1e30, -7.25, 0.1]))
        half = 1 << WIDTHS[kind] - 1
        number = self.random.choice([0, 1, -1, 2, 3, half - 1, -half, self.random.randrange(-half, half)])
        return self.number(kind, (number + half) % (2 * half) - half)

    def pick(self, kind: str) -> Value:
        known = [value for value in self.scope if value.type == kind]
        if not known or self.chance(0.25):
            return self.constant(kind)
        return self.random.choice(known[-2:] if self.chance(0.6) else known)

    def below(self, kind: str, bound: int) -> Value:
        if self.chance(0.5):
            return self.number(kind, self.random.randrange(bound))
        return self.arith("remui", self.pick(kind), self.number(kind, bound))

    def condition(self) -> Value:
        if self.chance(0.4):
            known = self.pick("i1")
            return self.arith("xori", known, self.number("i1", 1)) if self.chance(0.3) else known
        kind = self.some_type()
        test = self.random.choice(FLOAT_TESTS if kind in FLOATS else INTEGER_TESTS)
        return self.compare(test, self.pick(kind), self.pick(kind))

    def convert(self, value: Value, kind: str) -> Value:
        is_signed, source = self.chance(0.5), value.type
        if source == kind:
            return value
        if source in FLOATS and kind in FLOATS:
            return self.cast("extf" if kind == "f64" else "truncf", value, kind)
        if source in FLOATS:
            low, high = self.number(source, -100.0), self.number(source, 100.0)
            fits = self.arith("andi", self.compare("ogt", value, low), self.compare("olt", value, high))
            return self.convert(self.cast("fptosi", self.arith("select", fits, value, low), "i32"), kind)
        if kind in FLOATS:
            integer = self.convert(value, "i64") if source == "index" else value
            return self.cast("sitofp" if is_signed else "uitofp", integer, kind)
        if "index" in (source, kind):
            return self.cast("index_cast" if is_signed else "index_castui", value, kind)
        return self.cast(
            "trunci" if WIDTHS[kind] < WIDTHS[source] else "extsi" if is_signed else "extui", value, kind
        )

    def compute(self) -> Value:
        kind, dice = self.some_type(), self.random.random()
        if dice < 0.18:
            return self.convert(self.pick(self.some_type()), kind)
        if dice < 0.28:
            return self.arith("select", self.condition(), self.pick(kind), self.pick(kind))
        lhs = self.pick(kind)
        if kind in FLOATS:
            op = self.random.choice(FLOAT_OPS)
            return self.arith("negf", lhs) if dice < 0.4 else self.arith(op, lhs, self.pick(kind))
        if kind != "i1" and dice < 0.38:
            divisor = self.arith("addi", self.below(kind, 9), self.number(kind, 1))
            if self.chance(0.3):
                divisor = self.number(kind, self.random.choice([-2, -5]))
            return self.arith(self.random.choice(DIVISIONS), lhs, divisor)
        if kind != "i1" and dice < 0.46:
            return self.arith(
                self.random.choice(["shli", "shrsi", "shrui"]), lhs, self.below(kind, WIDTHS[kind])
            )
        if kind == "index" and dice < 0.65:
            op = self.random.choice(["add", "sub", "mul", "and", "xor", "maxs", "minu"])
            return self.emit(kind, f"index.{op} {names([lhs, self.pick(kind)])}")
        return self.arith(self.random.choice(INTEGER_OPS), lhs, self.pick(kind))

    def show(self, value: Value) -> None:
        count = len(self.scope)
        if value.type in FLOATS:
            # The bits of a NaN are not defined.
            number = self.arith(
                "select", self.compare("uno", value, value), self.number(value.type, 42.0), value
            )
            value = self.cast("bitcast", number, FLOATS[value.type])
        self.lines.append(f"func.call @show({self.convert(value, 'i64').name}) : (i64) -> ()")
        del self.scope[count:]


class Program(Arithmetic):
    """Adds functions, control flow and memory."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.functions: list[Function] = []
        self.buffers: list[tuple[Value, str]] = []
        self.depth = 0
        self.takes_blocks = True
        for index in range(self.random.randrange(3)):
            helper = Function(f"@helper{seed}_{index}", self.some_types(), self.some_types())
            self.define(helper, "private", "", 2)
            self.functions.append(helper)
        # Its callers cannot see into it, so its arguments stay unknown.
        self.entry = Function(f"@program{seed}", [*self.palette, "i1"], [])
        self.define(self.entry, "", "attributes {no_inline}", 6)
        self.lines.append(f"func.func @run{seed}() attributes {{no_inline}} {{")
        self.show(self.number("i64", seed))
        for _ in range(3):
            self.scope = []
            self.call(self.entry)
        self.lines += ["func.call @printNewline() : () -> ()", "return }"]

    def some_types(self) -> list[str]:
        return [self.some_type() for _ in range(self.random.randrange(4))]

    def picks(self, kinds: Sequence[str]) -> list[Value]:
        return [self.pick(kind) for kind in kinds]

    def define(self, function: Function, visibility: str, attributes: str, length: int) -> None:
        self.scope, self.buffers = self.fresh(function.parameters), []
        signature = f"({declared(self.scope)}) -> ({', '.join(function.results)})"
        self.lines.append(f"func.func {visibility} {function.name}{signature} {attributes} {{")
        for _ in range(self.random.randrange(3)):
            self.allocate()
        self.statements(length)
        for value in [] if function.results else self.scope[-3:]:
            self.show(value)
        self.lines.append(f"return {passed(self.picks(function.results))} }}")
        self.scope = []

    def statements(self, count: int) -> None:
        plain: list[Callable[[], object]] = [*[self.compute] * 4, self.access, self.access, self.observe]
        plain += [lambda: self.call(self.random.choice(self.functions))] if self.functions else []
        nested = [self.conditional, self.conditional, self.counted_loop, self.while_loop, self.switch]
        nested += [self.branches, self.branches, self.branch_loop] if self.takes_blocks else [self.region]
        for _ in range(count):
            self.random.choice(nested if self.chance(0.45 / (1 + self.depth) ** 2) else plain)()

    def observe(self) -> None:
        self.show(self.pick(self.some_type()))

    def start(self, kinds: Sequence[str], text: str) -> list[Value]:
        """Begins an op, whose results come into scope when the caller has closed it."""
        results = self.fresh(kinds)
        self.lines.append(f"{names(results)} = {text}" if results else text)
        return results

    def call(self, function: Function) -> None:
        arguments = self.picks(function.parameters)
        signature = f"({types(arguments)}) -> ({', '.join(function.results)})"
        self.scope += self.start(
            function.results, f"func.call {function.name}({names(arguments)}) : {signature}"
        )

    def allocate(self) -> None:
        kind = self.some_type()
        if kind != "index" and self.chance(0.3):
            text = f"llvm.alloca {self.number('i32', 1).name} x {kind} : (i32) -> !llvm.ptr"
            buffer = self.emit("!llvm.ptr", text)
        else:
            shape = f"memref<{self.random.choice(['', '', '2x'])}{kind}>"
            buffer = self.emit(shape, f"memref.alloca() : {shape}")
        self.scope.pop()
        self.buffers.append((buffer, kind))
        for place in [self.number("index", at).name for at in range(2)] if "<2x" in buffer.type else [""]:
            self.store(buffer, kind, place)

    def store(self, buffer: Value, kind: str, place: str) -> None:
        stored = f"{self.pick(kind).name}, {buffer.name}"
        if buffer.type == "!llvm.ptr":
            self.lines.append(f"llvm.store {stored} : {kind}, !llvm.ptr")
        else:
            self.lines.append(f"memref.store {stored}[{place}] : {buffer.type}")

    def access(self) -> None:
        if not self.buffers:
            return
        buffer, kind = self.random.choice(self.buffers)
        place = self.below("index", 2).name if "<2x" in buffer.type else ""
        if self.chance(0.5):
            self.store(buffer, kind, place)
        elif buffer.type == "!llvm.ptr":
            self.emit(kind, f"llvm.load {buffer.name} : !llvm.ptr -> {kind}")
        else:
            self.emit(kind, f"memref.load {buffer.name}[{place}] : {buffer.type}")

    @contextmanager
    def inside(self, arguments: Sequence[Value] = (), takes_blocks: bool = False) -> Iterator[None]:
        """Writes a few statements, and keeps their values in scope for the terminator."""
        outer = self.scope, self.takes_blocks, self.depth
        self.scope, self.takes_blocks, self.depth = [*self.scope, *arguments], takes_blocks, self.depth + 1
        self.statements(self.random.randrange(4))
        yield
        self.scope, self.takes_blocks, self.depth = outer

    def arm(self, kinds: Sequence[str], arguments: Sequence[Value] = (), takes_blocks: bool = False) -> None:
        with self.inside(arguments, takes_blocks):
            self.lines.append(f"scf.yield {passed(self.picks(kinds))} }}")

    def conditional(self) -> None:
        condition = self.condition()
        for _ in range(self.random.choice([1, 1, 2])):
            self.choose(condition)

    def choose(self, condition: Value) -> None:
        kinds = self.some_types()
        results = self.start(kinds, f"scf.if {condition.name} -> ({', '.join(kinds)}) {{")
        self.arm(kinds)
        if kinds or self.chance(0.5):
            self.lines.append("else {")
            self.arm(kinds)
        self.scope += results

    def switch(self) -> None:
        kinds = self.some_types()
        arrow = f"-> {', '.join(kinds)}" if kinds else ""
        results = self.start(kinds, f"scf.index_switch {self.below('index', 3).name} {arrow}")
        for label in ["case 1", "default"]:
            self.lines.append(f"{label} {{")
            self.arm(kinds)
        self.scope += results

    def region(self) -> None:
        kinds = self.some_types()
        results = self.start(kinds, f"scf.execute_region -> ({', '.join(kinds)}) {{")
        self.arm(kinds, takes_blocks=True)
        self.scope += results

    def counted_loop(self) -> None:
        kinds, kind = self.some_types(), self.random.choice(["index", "i32"])
        lower, upper, step = (
            self.below(kind, 2),
            self.below(kind, 5),
            self.number(kind, self.random.choice([1, 1, 2])),
        )
        counter, *arguments = self.fresh([kind, *kinds])
        carried = (
            f"iter_args({assigned(arguments, self.picks(kinds))}) -> ({types(arguments)})" if kinds else ""
        )
        bounds = f"{counter.name} = {lower.name} to {upper.name} step {step.name}"
        results = self.start(kinds, f"scf.for {bounds} {carried} : {kind} {{")
        self.arm(kinds, [counter, *arguments])
        self.scope += results

    def while_loop(self) -> None:
        kinds, bound = self.some_types(), self.below("i32", 4)
        sent, before = self.some_types(), self.fresh(["i32", *kinds])
        after, initial = self.fresh(["i32", *sent]), [self.number("i32", 0), *self.picks(kinds)]
        header = f"({assigned(before, initial)}) : ({types(before)}) -> ({types(after)})"
        results = self.start(["i32", *sent], f"scf.while {header} {{")
        with self.inside(before):
            goes_on = self.compare("slt", before[0], bound)
            if self.chance(0.3):
                self.choose(goes_on)
            self.lines.append(f"scf.condition({goes_on.name}) {passed([before[0], *self.picks(sent)])}")
        self.lines.append(f"}} do {{ ^body({declared(after)}):")
        with self.inside(after):
            self.compare(self.random.choice(INTEGER_TESTS), after[0], bound)
            following = [self.arith("addi", after[0], self.number("i32", 1)), *self.picks(kinds)]
            self.lines.append(f"scf.yield {passed(following)} }}")
        self.scope += results

    def labels(self, count: int) -> list[str]:
        return [f"^b{next(self.numbers)}" for _ in range(count)]

    def block(self, label: str, kinds: Sequence[str]) -> list[Value]:
        arguments = self.fresh(kinds)
        self.lines.append(f"{label}({declared(arguments)}):")
        return arguments

    def branches(self) -> None:
        """Blocks that each go on to later ones, and the last of which joins them."""
        blocks = [(label, self.some_types()) for label in self.labels(self.random.randrange(2, 5))]
        conditions, flag = [self.condition(), self.pick("i1")], self.below("i32", 3)
        # MLIR does not lower a block that nothing leads to.
        reached: set[str] = set()

        def leave(later: list[tuple[str, list[str]]], dice: float) -> None:
            def way(block: tuple[str, list[str]] | None = None) -> str:
                label, kinds = block or self.random.choice(later)
                reached.add(label)
                return target(label, self.picks(kinds))

            if dice < 0.5:
                self.lines.append(
                    f"cf.cond_br {self.random.choice(conditions).name}, {way(later[0])}, {way()}"
                )
            elif dice < 0.7:
                self.lines.append(
                    f"cf.switch {flag.name} : i32, [default: {way(later[0])}, 0: {way()}, 2: {way()}]"
                )
            else:
                self.lines.append(f"cf.br {way(None if later[0][0] in reached else later[0])}")

        leave(blocks, 0.7 * self.random.random())
        for index, (label, kinds) in enumerate(blocks[:-1]):
            with self.inside(self.block(label, kinds), takes_blocks=True):
                leave(blocks[index + 1 :], 1.5 * self.random.random())
        self.scope += self.block(*blocks[-1])

    def branch_loop(self) -> None:
        (head, body, end), kinds, bound = self.labels(3), self.some_types(), self.below("i32", 4)
        self.lines.append(f"cf.br {target(head, [self.number('i32', 0), *self.picks(kinds)])}")
        arguments = self.block(head, ["i32", *kinds])
        self.scope += arguments
        self.lines += [
            f"cf.cond_br {self.compare('slt', arguments[0], bound).name}, {body}, {end}",
            f"{body}:",
        ]
        with self.inside(takes_blocks=True):
            following = [self.arith("addi", arguments[0], self.number("i32", 1)), *self.picks(kinds)]
            self.lines.append(f"cf.br {target(head, following)}")
        self.lines.append(f"{end}:")


def module(seeds: Sequence[int]) -> str:
    """The programs, and a `@main` that runs them in order."""
    programs = [line for seed in seeds for line in Program(seed).lines]
    calls = [f"call @run{seed}() : () -> ()" for seed in seeds]
    return "\n".join([PRELUDE, *programs, "func.func @main() {", *calls, "return }", ""])
