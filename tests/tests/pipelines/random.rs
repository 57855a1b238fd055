//! Random pipelines give the same on one thread and on many.

use super::*;

#[pass]
struct Simplify;

impl Simplify {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        Patterns::canonical().apply(root, edit, RewriteOptions::default()).map(drop)
    }
}

/// Edits each unit, and does something more in some.
#[pass(on = UnitOp)]
struct Meddle {
    action: u8,
    from: usize,
    every: usize,
}

impl Meddle {
    fn run<'ir>(&self, unit: UnitOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let number = |number: usize| IntegerAttr::new(edit.context(), I64, number as i64);
        for op in unit.walk().of::<AddOp>().step_by(3) {
            let at = edit.before(op);
            let one = NumberOp::build(at).number(1).finish().result();
            let sum = AddOp::build(at).lhs(op.lhs()).rhs(one).finish().sum();
            edit.replace(op, AddOp::build(at).lhs(sum).rhs(op.rhs()).finish());
        }
        if number_of(unit) < self.from || !number_of(unit).is_multiple_of(self.every) {
            return Ok(());
        }
        let mark =
            |op: Operation<'_>| op.attribute("x.mark").and_then(|mark| mark.cast::<i64>()).unwrap_or(0);
        let size = |op: Operation<'_>| op.walk().count() + mark(op) as usize % 1000;
        let module = unit.parent_op().unwrap();
        match self.action {
            0 => unit.warn(format_args!("has {} ops", size(*unit))),
            1 => edit.set_attribute(unit, "x.mark", number(size(*unit) + mark(module) as usize)),
            2 => {
                let callees = unit.walk().of::<CallOp>().filter_map(CallOp::unit);
                edit.set_attribute(unit, "x.mark", number(callees.map(size).sum()));
            }
            3 => unit.remark(format_args!(
                "is between {:?}",
                [unit.previous_op(), unit.next_op()].map(|op| op.map(size))
            )),
            4 => unit.remark(format_args!(
                "is among {} marks",
                module.all_regions().iter().flat_map(Region::ops).filter(|&op| mark(op) > 0).count()
            )),
            5 => {
                let name = edit.unused_symbol_name(module, "u0");
                edit.before(unit).generic_op("x.helper").attribute("sym_name", name).finish()?;
            }
            6 => edit.set_attribute(module, "x.mark", number(size(*unit))),
            7 if number_of(unit) % 2 == 1 => bail!("is refused beside {:?}", unit.next_op().map(size)),
            7 => unit.warn(format_args!("is let through beside {:?}", unit.next_op().map(size))),
            8 => bail!("is refused"),
            _ => unit.walk().of::<AddOp>().for_each(|op| edit.set_type(op.sum(), F32)),
        }
        Ok(())
    }
}

#[test]
fn threads_change_neither_text_nor_diagnostics() {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = program(MANY, &mut random);
        let is_nested = seed % 4 == 3;
        if is_nested {
            text = format!("module {{ {text} }} module {{ {} }}", program(9, &mut random));
        }
        let mut pipeline = Pipeline::new();
        for step in (0..3).rev() {
            let action = if step == 0 { seed as u8 % 10 } else { random.u8(..7) };
            let meddle = Meddle { action, from: random.usize(..MANY), every: random.usize(1..4) };
            pipeline = pipeline.then(meddle);
            if random.u8(..4) == 0 {
                pipeline = pipeline.nest("any", Pipeline::new().then(Simplify));
            }
        }
        if is_nested {
            pipeline = Pipeline::new().nest("builtin.module", pipeline);
        }
        assert!(
            outcome(&pipeline, &text, true) == outcome(&pipeline, &text, false),
            "seed {seed}: {pipeline}"
        );
    }
}
