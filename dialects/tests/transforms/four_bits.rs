//! The integer folds and rules of `arith`, on every input of 4 bits.
//!
//! An expression is written with its operands first. `x` and `y` are arguments of type `i4`, and `c` is one of `i1`.
//! `A` and `B` stand for each constant, `F` for each promise about overflow, and `P` for each predicate.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::rc::Rc;
use std::sync::Mutex;

use dialect_runtime::rewrite::{Canonical, observe};
use dialects::arith::ARITH;
use dialects::passes::Canonicalize;

use super::*;

const BINARY: &str = "addi subi muli divui divsi ceildivui ceildivsi floordivsi remui remsi andi ori xori shli shrui \
    shrsi maxsi minsi maxui minui cmpi:P addui_extended mulsi_extended mului_extended";

const CASTS: [&str; 7] = [
    "A extui:i8",
    "A extsi:i8",
    "A trunci:i2",
    "A index_cast:index",
    "A index_castui:index",
    "A trunci:i1 x y select",
    "A bitcast:i4",
];

const RULES: &str = "
    x y subi y addi; y x y subi addi; x y addi y subi; y x addi y subi; x y subi:F x subi:F
    x y -1 muli addi; y -1 muli x addi
    x A addi:F B addi:F; x A subi:F B addi:F; A x subi:F B addi:F; x A addi:F B subi:F; B x A addi:F subi:F
    x A subi:F B subi:F; A x subi:F B subi:F; B x A subi:F subi:F; B A x subi:F subi:F; x A muli:F B muli:F
    x y muli:F y divui; y x muli:F y divui; x y muli:F y divsi; y x muli:F y divsi
    x y addui_extended drop; x y mulsi_extended drop; x y mului_extended drop; x A mulsi_extended
    x x A xori andi; x A xori x ori; x x y andi andi; y x andi x andi; x y xori y xori; x x y xori xori
    x extui:i6 extui:i8; x extsi:i6 extsi:i8; x extui:i6 extsi:i8; x trunci:i3 trunci:i2
    x extui:i8 trunci:i6; x extui:i8 trunci:i4; x extui:i8 trunci:i2
    x extsi:i8 trunci:i6; x extsi:i8 trunci:i4; x extsi:i8 trunci:i2
    x A shrsi trunci:i1; x A shrsi trunci:i2; x A shrsi trunci:i3
    x extui:i8 y extui:i8 andi; x extui:i8 y extui:i8 ori; x extui:i8 y extui:i8 xori
    x extsi:i8 y extsi:i8 andi; x extsi:i8 y extsi:i8 ori; x extsi:i8 y extsi:i8 xori
    x index_cast:index index_cast:i4; x index_castui:index index_castui:i4
    x extsi:i8 index_cast:index; x extui:i8 index_castui:index
    A x cmpi:P; c 1:i1 cmpi:P; c 0:i1 cmpi:P; c extui:i4 A cmpi:P; c extsi:i4 A cmpi:P
    x extui:i8 y extui:i8 cmpi:P; x extsi:i8 y extsi:i8 cmpi:P; x y cmpi:P 1:i1 xori
    x y cmpi:P x y select; y x cmpi:P x y select; c 1:i1 xori x y select
    c c x y select A select; c A c x y select select
    c 1:i1 0:i1 select; c 0:i1 1:i1 select; c 1 A select; c 0 A select";

/// Each expression that `pattern` stands for.
fn instances(pattern: &str) -> Vec<String> {
    let constants = Vec::from_iter((-8..8).map(|number| number.to_string()));
    let words = |list: &str| Vec::from_iter(list.split(' ').map(str::to_owned));
    let holes = [
        ("A", constants.clone()),
        ("B", constants),
        ("F", words("none nsw nuw")),
        ("P", words("eq ne slt sle sgt sge ult ule ugt uge")),
    ];
    holes.iter().filter(|(hole, _)| pattern.contains(hole)).fold(
        vec![pattern.to_owned()],
        |all, (hole, fillings)| {
            all.iter().flat_map(|text| fillings.iter().map(|filling| text.replace(hole, filling))).collect()
        },
    )
}

fn function(number: usize, expression: &str) -> String {
    let (mut stack, mut body) = (Vec::<(String, &str)>::new(), String::new());
    for (place, word) in expression.split(' ').enumerate() {
        let (op, detail) = word.split_once(':').unwrap_or((word, ""));
        let mut take = |count: usize| {
            let taken = stack.split_off(stack.len() - count);
            (Vec::from_iter(taken.iter().map(|it| it.0.as_str())).join(", "), taken[count - 1].1)
        };
        let (text, results) = match op {
            "x" | "y" | "c" => {
                stack.push((format!("%{op}"), if op == "c" { "i1" } else { "i4" }));
                continue;
            }
            "drop" => {
                take(1);
                continue;
            }
            _ if op.parse::<i64>().is_ok() => {
                let ty = if detail.is_empty() { "i4" } else { detail };
                (format!("constant {op} : {ty}"), vec![ty])
            }
            _ if detail.starts_with('i') => {
                let (input, ty) = take(1);
                (format!("{op} {input} : {ty} to {detail}"), vec![detail])
            }
            _ => match (op, take(if op == "select" { 3 } else { 2 })) {
                ("cmpi", (inputs, ty)) => (format!("cmpi {detail}, {inputs} : {ty}"), vec!["i1"]),
                ("addui_extended", (inputs, ty)) => (format!("{op} {inputs} : {ty}, i1"), vec![ty, "i1"]),
                (_, (inputs, ty)) if detail.is_empty() => {
                    (format!("{op} {inputs} : {ty}"), vec![ty; 1 + usize::from(op.ends_with("extended"))])
                }
                (_, (inputs, ty)) => (format!("{op} {inputs} overflow<{detail}> : {ty}"), vec![ty]),
            },
        };
        writeln!(body, "%v{place}:{} = arith.{text}", results.len()).unwrap();
        stack.extend(results.into_iter().enumerate().map(|(index, ty)| (format!("%v{place}#{index}"), ty)));
    }
    let (values, types): (Vec<_>, Vec<_>) = stack.into_iter().unzip();
    let (values, types) = (values.join(", "), types.join(", "));
    format!(
        "func.func @f{number}(%x: i4, %y: i4, %c: i1) -> ({types}) {{ {body} return {values} : {types} }}\n"
    )
}

/// The bits of an integer, or `None` for poison and for what is undefined.
type Bits = Option<i128>;

/// An op, apart from the IR. Its operands are places in the list of all values so far.
struct Step {
    name: String,
    /// Its attributes, as text.
    details: String,
    constant: Bits,
    operands: Vec<usize>,
    /// The widths of its last operand and of its first result.
    widths: [u32; 2],
}

fn steps(function: Operation<'_>) -> Vec<Step> {
    let body = function.all_regions().first().unwrap();
    let values = body.arguments().iter().chain(body.ops().flat_map(Operation::all_results));
    let places: HashMap<_, _> = values.zip(0..).collect();
    let width = |value: Option<Value<'_>>| value.and_then(|value| value.ty().bit_width()).unwrap_or(64);
    let step = |op: Operation<'_>| Step {
        name: op.op_name().trim_start_matches("arith.").to_owned(),
        details: match op.cast::<dialects::arith::CmpIOp>() {
            Some(comparison) => comparison.predicate().to_string(),
            None => op.attribute("overflowFlags").map(|flags| flags.to_string()).unwrap_or_default(),
        },
        constant: op
            .attribute("value")
            .and_then(Attribute::cast::<IntegerAttr>)
            .map(|it| it.words()[0].into()),
        operands: op.all_operands().iter().map(|value| places[&value]).collect(),
        widths: [width(op.all_operands().last()), width(op.all_results().first())],
    };
    body.ops().map(step).collect()
}

impl Step {
    /// Its first result, and the second if it has one, as unbounded integers.
    fn compute(&self, inputs: &[Bits]) -> Option<(i128, i128)> {
        let width = self.widths[0];
        let signed = |bits: i128| bits - ((bits >> (width - 1)) << width);
        match self.name.as_str() {
            "constant" => return Some((self.constant?, 0)),
            "select" => return Some((inputs[if inputs[0]? == 1 { 1 } else { 2 }]?, 0)),
            _ => {}
        }
        let (a, b) = (inputs[0]?, inputs[inputs.len() - 1]?);
        let (s, t, half) = (signed(a), signed(b), 1 << (width - 1));
        let promised = |op: fn(i128, i128) -> i128| {
            let breaks = |flag, kept: bool| self.details.contains(flag) && !kept;
            let is_poison = breaks("nsw", (-half..half).contains(&op(s, t)))
                || breaks("nuw", (0..2 * half).contains(&op(a, b)));
            (!is_poison).then(|| op(a, b))
        };
        let quotient = |a: i128, b: i128, round: fn(f64) -> f64| {
            (b != 0 && (a, b) != (-half, -1)).then(|| round(a as f64 / b as f64) as i128)
        };
        let places = || (b < width.into()).then_some(b);
        let first = match self.name.as_str() {
            "addui_extended" => return Some((a + b, (a + b) >> width)),
            "mulsi_extended" => return Some((s * t, (s * t) >> width)),
            "mului_extended" => return Some((a * b, (a * b) >> width)),
            "addi" => promised(|a, b| a + b)?,
            "subi" => promised(|a, b| a - b)?,
            "muli" => promised(|a, b| a * b)?,
            "divui" => quotient(a, b, f64::trunc)?,
            "divsi" => quotient(s, t, f64::trunc)?,
            "ceildivui" => quotient(a, b, f64::ceil)?,
            "ceildivsi" => quotient(s, t, f64::ceil)?,
            "floordivsi" => quotient(s, t, f64::floor)?,
            "remui" => a.checked_rem(b)?,
            "remsi" => s.checked_rem(t)?,
            "andi" => a & b,
            "ori" => a | b,
            "xori" => a ^ b,
            "shli" => a << places()?,
            "shrui" => a >> places()?,
            "shrsi" => s >> places()?,
            "maxsi" => s.max(t),
            "minsi" => s.min(t),
            "maxui" => a.max(b),
            "minui" => a.min(b),
            "extsi" | "index_cast" => s,
            "extui" | "index_castui" | "trunci" | "bitcast" => a,
            "cmpi" => {
                let (a, b) = if self.details.starts_with('s') { (s, t) } else { (a, b) };
                let holds = [
                    ("eq", a == b),
                    ("ne", a != b),
                    ("lt", a < b),
                    ("le", a <= b),
                    ("gt", a > b),
                    ("ge", a >= b),
                ];
                holds.iter().find(|(test, _)| self.details.ends_with(test)).unwrap().1.into()
            }
            name => panic!("`{name}` cannot be evaluated"),
        };
        Some((first, 0))
    }
}

fn evaluate(steps: &[Step], arguments: [i128; 3]) -> Vec<Bits> {
    let mut values = arguments.map(Some).to_vec();
    for step in steps {
        let inputs = Vec::from_iter(step.operands.iter().map(|&place| values[place]));
        if step.name == "func.return" {
            return inputs;
        }
        let (results, mask) = (step.compute(&inputs), (1 << step.widths[1]) - 1);
        values.push(results.map(|it| it.0 & mask));
        if step.name.ends_with("extended") {
            values.push(results.map(|it| it.1 & mask));
        }
    }
    unreachable!("a function returns")
}

/// What canonicalizing did to the instances of a pattern.
struct Outcome {
    fired: BTreeSet<String>,
    /// The instances that are defined for some input, and still have an op that is no constant.
    unfolded: Vec<String>,
}

/// Each instance must give what it gave, wherever that was defined.
fn check(context: &Context, pattern: &str) -> Outcome {
    let all = instances(pattern);
    let text = String::from_iter(all.iter().enumerate().map(|(number, it)| function(number, it)));
    let mut ir = Ir::parse(context, &text).unwrap_or_else(|error| panic!("{pattern}: {error}"));
    let functions = |ir: &Ir| Vec::from_iter(ir.walk().of::<func::FuncOp>().map(|function| steps(*function)));
    let (before, fired) = (functions(&ir), Rc::new(RefCell::new(BTreeSet::new())));
    let log = Rc::clone(&fired);
    let canonicalize = || Pipeline::new().then(Canonicalize::default()).run(&mut ir);
    observe(move |it| _ = log.borrow_mut().insert(it.pattern.to_owned()), canonicalize).unwrap();

    let range = |name, count| 0..if pattern.split(' ').any(|word| word == name) { count } else { 1 };
    let pairs = range("x", 16).flat_map(|x| range("y", 16).map(move |y| (x, y)));
    let inputs = Vec::from_iter(pairs.flat_map(|(x, y)| range("c", 2).map(move |c| [x, y, c])));
    let mut unfolded = Vec::new();
    for ((expression, before), after) in all.into_iter().zip(before).zip(functions(&ir)) {
        let mut is_defined = false;
        for &input in &inputs {
            for (old, new) in evaluate(&before, input).into_iter().zip(evaluate(&after, input)) {
                assert!(
                    old.is_none() || old == new,
                    "`{expression}` of {input:?} was {old:?}, and is {new:?}"
                );
                is_defined |= old.is_some();
            }
        }
        if is_defined && after.iter().any(|step| step.constant.is_none() && step.name != "func.return") {
            unfolded.push(expression);
        }
    }
    Outcome { fired: fired.take(), unfolded }
}

fn context() -> Context {
    Context::new([&func::FUNC, &ARITH])
}

#[test]
fn ops_on_constants_fold_to_what_they_compute() {
    let (context, binary) = (context(), BINARY.split(' ').map(|op| format!("A B {op}")));
    for pattern in binary.chain(CASTS.map(str::to_owned)) {
        let mut unfolded = check(&context, &pattern).unfolded;
        // Like MLIR, this fold leaves the least number alone.
        unfolded.retain(|it| !(it.ends_with("ceildivsi") && it.contains("-8")));
        assert_eq!(unfolded, [""; 0]);
    }
}

#[test]
fn the_shortcuts_for_one_constant_and_for_equal_operands_are_right() {
    let context = context();
    for op in BINARY.split(' ') {
        let patterns = ["x A", "A x", "x x"].map(|operands| format!("{operands} {op}"));
        let folded = patterns.map(|it| instances(&it).len() - check(&context, &it).unfolded.len());
        assert_ne!(folded, [0; 3], "`{op}` has no shortcut");
    }
}

#[test]
fn each_rule_on_integers_fires_and_keeps_the_result() {
    let (context, mut fired) = (context(), BTreeSet::new());
    for pattern in RULES.trim().split([';', '\n']).map(str::trim) {
        let mut own = check(&context, pattern).fired;
        own.remove("fold");
        assert!(!own.is_empty(), "no rule fires on `{pattern}`");
        fired.append(&mut own);
    }
    // A cast of bits to another type leads through floats.
    let is_on_floats = |name: &str| ["FOp", "FP", "BitcastOp"].iter().any(|part| name.contains(part));
    let idle = Mutex::new(Vec::new());
    let rules: Patterns<'_> = ARITH.interface::<dyn Canonical>().unwrap().patterns();
    drop(rules.retain(|name| {
        idle.lock().unwrap().extend((!fired.contains(name) && !is_on_floats(name)).then(|| name.to_owned()));
        true
    }));
    assert_eq!(idle.into_inner().unwrap(), [""; 0], "these rules never fired");
}
