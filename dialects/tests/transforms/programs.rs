//! Writes random programs that pass tuples through branches, loops and calls, and that always end.

use fastrand::Rng;

/// Each with the places of its items in this list.
const TYPES: [(&str, &[usize]); 5] = [
    ("i64", &[]),
    ("tuple<>", &[]),
    ("tuple<i64>", &[0]),
    ("tuple<i64, i64>", &[0, 0]),
    ("tuple<tuple<>, i64, tuple<i64, i64>>", &[1, 0, 3]),
];
const INTEGER: usize = 0;

/// A name, and a place in `TYPES`.
type Named = (String, usize);

struct Writer {
    random: Rng,
    names: usize,
    scope: Vec<Named>,
    /// The blocks of the function in hand. Text goes to the last.
    blocks: Vec<String>,
    /// The arguments and results of the functions so far.
    functions: Vec<(Vec<usize>, Vec<usize>)>,
}

/// Some private functions, and `@main`, which takes two integers.
pub fn program(seed: u64) -> String {
    let mut writer = Writer {
        random: Rng::with_seed(seed),
        names: 0,
        scope: Vec::new(),
        blocks: Vec::new(),
        functions: Vec::new(),
    };
    let mut text = String::new();
    for index in 0..3 {
        let arguments = writer.types();
        text += &writer.function(&format!("private @f{index}"), arguments);
    }
    text + &writer.function("@main", vec![INTEGER; 2])
}

fn spelled(types: &[usize]) -> String {
    types.iter().map(|&ty| TYPES[ty].0).collect::<Vec<_>>().join(", ")
}

fn listed(values: &[Named]) -> String {
    values.iter().map(|value| &*value.0).collect::<Vec<_>>().join(", ")
}

fn declared(values: &[Named]) -> String {
    values.iter().map(|(name, ty)| format!("{name}: {}", TYPES[*ty].0)).collect::<Vec<_>>().join(", ")
}

impl Writer {
    fn types(&mut self) -> Vec<usize> {
        (0..self.random.usize(..4)).map(|_| self.random.usize(..TYPES.len())).collect()
    }

    fn name(&mut self, sigil: char) -> String {
        self.names += 1;
        format!("{sigil}n{}", self.names)
    }

    fn fresh(&mut self, types: &[usize]) -> Vec<Named> {
        types.iter().map(|&ty| (self.name('%'), ty)).collect()
    }

    fn line(&mut self, text: &str) {
        *self.blocks.last_mut().unwrap() += &format!("{text}\n");
    }

    /// Writes an op whose one result is not offered to later ones.
    fn helper(&mut self, op: &str) -> String {
        let name = self.name('%');
        self.line(&format!("{name} = {op}"));
        name
    }

    /// Writes the start of an op. Its results are for the caller to put in scope.
    fn define(&mut self, types: &[usize], op: &str) -> Vec<Named> {
        let results = self.fresh(types);
        self.line(&if results.is_empty() { op.to_owned() } else { format!("{} = {op}", listed(&results)) });
        results
    }

    fn value(&mut self, ty: usize) -> String {
        let fitting: Vec<_> = self.scope.iter().filter(|value| value.1 == ty).cloned().collect();
        if !fitting.is_empty() && self.random.u8(..4) > 0 {
            return fitting[self.random.usize(..fitting.len())].0.clone();
        }
        let op = match TYPES[ty] {
            _ if ty == INTEGER => format!("arith.constant {} : i64", self.random.u8(..4)),
            (name, items) => format!("t.pack({}) : ({}) -> {name}", self.values(items), spelled(items)),
        };
        let name = self.helper(&op);
        self.scope.push((name.clone(), ty));
        name
    }

    fn values(&mut self, types: &[usize]) -> String {
        types.iter().map(|&ty| self.value(ty)).collect::<Vec<_>>().join(", ")
    }

    /// `%a, %b : i64, i64`, or nothing.
    fn typed_values(&mut self, types: &[usize]) -> String {
        if types.is_empty() { String::new() } else { format!("{} : {}", self.values(types), spelled(types)) }
    }

    fn target(&mut self, block: &str, types: &[usize]) -> String {
        if types.is_empty() { block.to_owned() } else { format!("{block}({})", self.typed_values(types)) }
    }

    fn condition(&mut self) -> String {
        let operands = self.values(&[INTEGER; 2]);
        self.helper(&format!("arith.cmpi slt, {operands} : i64"))
    }

    fn function(&mut self, name: &str, arguments: Vec<usize>) -> String {
        let results = self.types();
        (self.scope, self.blocks) = (self.fresh(&arguments), vec![String::new()]);
        let head = format!("func.func {name}({}) -> ({})", declared(&self.scope), spelled(&results));
        for _ in 0..self.random.usize(..3) {
            self.statements(2);
            if self.random.bool() { self.fork(&results) } else { self.counted_cycle() }
        }
        self.end_with("func.return", &results, 2);
        // A value is then often used in the text before it is defined.
        self.random.shuffle(&mut self.blocks[1..]);
        self.functions.push((arguments, results));
        format!("{head} {{\n{}}}\n", self.blocks.concat())
    }

    fn start_block(&mut self, name: &str, types: &[usize]) -> Vec<Named> {
        let arguments = self.fresh(types);
        self.blocks.push(format!("{name}({}):\n", declared(&arguments)));
        self.scope.extend(arguments.clone());
        arguments
    }

    /// A branch to several blocks that meet again, or return.
    fn fork(&mut self, results: &[usize]) {
        let arms: Vec<_> = (0..self.random.usize(2..5)).map(|_| (self.name('^'), self.types())).collect();
        let targets: Vec<_> = arms.iter().map(|(block, types)| self.target(block, types)).collect();
        let branch = if let [yes, no] = &targets[..] {
            format!("cf.cond_br {}, {yes}, {no}", self.condition())
        } else {
            let cases = targets[1..].iter().enumerate().map(|(case, target)| format!(", {case}: {target}"));
            format!(
                "cf.switch {} : i64, [default: {}{}]",
                self.value(INTEGER),
                targets[0],
                cases.collect::<String>()
            )
        };
        self.line(&branch);
        let (join, joined, visible) = (self.name('^'), self.types(), self.scope.len());
        for (index, (block, types)) in arms.iter().enumerate() {
            self.start_block(block, types);
            if index > 0 && self.random.u8(..4) == 0 {
                self.end_with("func.return", results, 1);
            } else {
                self.statements(1);
                let target = self.target(&join, &joined);
                self.line(&format!("cf.br {target}"));
            }
            self.scope.truncate(visible);
        }
        self.start_block(&join, &joined);
    }

    /// A block that branches to itself twice.
    fn counted_cycle(&mut self) {
        let (body, exit, carried) = (self.name('^'), self.name('^'), self.types());
        let all = [&[INTEGER], &carried[..]].concat();
        let pass = |writer: &mut Self, counter: &str| {
            let values = carried.iter().map(|&ty| format!(", {}", writer.value(ty))).collect::<String>();
            format!("{body}({counter}{values} : {})", spelled(&all))
        };
        let [zero, one, three] =
            [0, 1, 3].map(|number| self.helper(&format!("arith.constant {number} : i64")));
        let target = pass(self, &zero);
        self.line(&format!("cf.br {target}"));
        let counter = self.start_block(&body, &all).remove(0).0;
        self.statements(1);
        let next = self.helper(&format!("arith.addi {counter}, {one} : i64"));
        let (goes_on, again) =
            (self.helper(&format!("arith.cmpi slt, {next}, {three} : i64")), pass(self, &next));
        let target = self.target(&exit, &carried);
        self.line(&format!("cf.cond_br {goes_on}, {again}, {target}"));
        self.start_block(&exit, &carried);
    }

    fn end_with(&mut self, terminator: &str, types: &[usize], depth: usize) {
        self.statements(depth);
        let values = self.typed_values(types);
        self.line(&format!("{terminator} {values}"));
    }

    fn yielding(&mut self, arguments: Vec<Named>, types: &[usize], depth: usize) {
        let visible = self.scope.len();
        self.scope.extend(arguments);
        self.end_with("scf.yield", types, depth);
        self.scope.truncate(visible);
    }

    fn statements(&mut self, depth: usize) {
        for _ in 0..self.random.usize(1..4) {
            let results = self.statement(depth);
            self.scope.extend(results);
        }
    }

    fn statement(&mut self, depth: usize) -> Vec<Named> {
        let types = self.types();
        match self.random.usize(..if depth == 0 { 4 } else { 7 }) {
            0 => {
                let (name, operands) =
                    (["addi", "muli", "xori"][self.random.usize(..3)], self.values(&[INTEGER; 2]));
                self.define(&[INTEGER], &format!("arith.{name} {operands} : i64"))
            }
            1 => {
                let ty = self.random.usize(1..TYPES.len());
                let (tuple, (name, items)) = (self.value(ty), TYPES[ty]);
                self.define(items, &format!("t.unpack {tuple} : ({name}) -> ({})", spelled(items)))
            }
            2 if !self.functions.is_empty() => {
                let callee = self.random.usize(..self.functions.len());
                let (arguments, results) = self.functions[callee].clone();
                let (values, from, to) = (self.values(&arguments), spelled(&arguments), spelled(&results));
                self.define(&results, &format!("func.call @f{callee}({values}) : ({from}) -> ({to})"))
            }
            4 => {
                let condition = self.condition();
                let results = self.define(&types, &format!("scf.if {condition} -> ({}) {{", spelled(&types)));
                for end in ["} else {", "}"] {
                    self.yielding(Vec::new(), &types, depth - 1);
                    self.line(end);
                }
                results
            }
            5 if !types.is_empty() => {
                let bounds = [0, self.random.u8(..3), 1]
                    .map(|number| self.helper(&format!("arith.constant {number} : i64")));
                let (counter, carried) = (self.name('%'), self.fresh(&types));
                let (starts, [from, to, step]) = (self.assignments(&carried), bounds);
                let head = format!("scf.for {counter} = {from} to {to} step {step} iter_args({starts})");
                let results = self.define(&types, &format!("{head} -> ({}) : i64 {{", spelled(&types)));
                self.yielding([&carried[..], &[(counter, INTEGER)]].concat(), &types, depth - 1);
                self.line("}");
                results
            }
            6 => self.while_loop(&types, depth - 1),
            _ => {
                let values = self.values(&types);
                self.define(&[], &format!("t.show({values}) : ({})", spelled(&types)))
            }
        }
    }

    fn assignments(&mut self, carried: &[Named]) -> String {
        carried
            .iter()
            .map(|(name, ty)| format!("{name} = {}", self.value(*ty)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Its second region runs once, and takes other types than the first.
    fn while_loop(&mut self, carried: &[usize], depth: usize) -> Vec<Named> {
        let [yes, no] = ["true", "false"].map(|truth| self.helper(&format!("arith.constant {truth}")));
        let (flag, before, passed) = (self.name('%'), self.fresh(carried), self.types());
        let comma = if carried.is_empty() { "" } else { ", " };
        let (starts, types) = (self.assignments(&before), format!("i1{comma}{}", spelled(carried)));
        let head =
            format!("scf.while ({flag} = {yes}{comma}{starts}) : ({types}) -> ({}) {{", spelled(&passed));
        let (results, visible) = (self.define(&passed, &head), self.scope.len());
        self.scope.extend(before);
        self.end_with(&format!("scf.condition({flag})"), &passed, depth);
        self.scope.truncate(visible);
        let after = self.fresh(&passed);
        self.line(&format!("}} do {{\n^body({}):", declared(&after)));
        self.scope.extend(after);
        self.statements(depth);
        let values = self.values(carried);
        self.line(&format!("scf.yield {no}{comma}{values} : {types}\n}}"));
        self.scope.truncate(visible);
        results
    }
}
