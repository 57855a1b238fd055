//! Runs the random programs. It knows their ops by themselves, and asks no interface or fold that is under test.

use std::collections::HashMap;

use dialects::arith::{AddIOp, CmpIOp, ConstantOp, MulIOp, XOrIOp};

use super::*;

/// What a value holds: its integers, whatever tuples they stand in.
type Numbers = Vec<i64>;

/// Told of each value and each block that the program comes to.
pub trait Witness<'ir> {
    fn defined(&mut self, _value: Value<'ir>, _numbers: &[i64]) {}
    fn entered(&mut self, _block: Block<'ir>) {}
}

impl Witness<'_> for () {}

struct Machine<'a, 'ir> {
    values: HashMap<Value<'ir>, Numbers>,
    shown: Numbers,
    witness: &'a mut dyn Witness<'ir>,
}

/// All that `@main` shows and returns, for some pairs of arguments.
pub fn run<'ir>(ir: &'ir Ir, witness: &mut dyn Witness<'ir>) -> Numbers {
    let main =
        ir.walk().of::<func::FuncOp>().find(|function| function.sym_name().as_str() == "main").unwrap();
    let mut machine = Machine { values: HashMap::new(), shown: Vec::new(), witness };
    for arguments in [[0, 1], [1, 0], [2, 2], [-7, 3]] {
        let returned = machine.region(main.body(), &arguments);
        machine.shown.extend(returned);
    }
    machine.shown
}

fn width(ty: Type<'_>) -> usize {
    ty.cast::<TupleType>().map_or(1, |tuple| tuple.types().iter().map(width).sum())
}

impl<'ir> Machine<'_, 'ir> {
    fn read(&self, values: Values<'ir>) -> Numbers {
        values.iter().flat_map(|value| self.values[&value].clone()).collect()
    }

    fn write(&mut self, values: Values<'ir>, mut numbers: &[i64]) {
        for value in values {
            let own = numbers.split_off(..width(value.ty())).unwrap();
            self.witness.defined(value, own);
            self.values.insert(value, own.to_vec());
        }
        assert!(numbers.is_empty());
    }

    /// Gives the operands of the op that leaves it.
    fn region(&mut self, region: Region<'ir>, arguments: &[i64]) -> Numbers {
        let (mut block, mut arguments) = (region.entry().unwrap(), arguments.to_vec());
        loop {
            self.witness.entered(block);
            self.write(block.arguments(), &arguments);
            let end = block.last_op().unwrap();
            for op in block.ops().filter(|&op| op != end) {
                let results = self.op(op);
                self.write(op.all_results(), &results);
            }
            let operands = self.read(end.all_operands());
            let passed;
            (block, passed) = if let Some(op) = end.cast::<cf::BranchOp>() {
                (op.dest(), op.dest_operands())
            } else if let Some(op) = end.cast::<cf::CondBranchOp>() {
                [(op.false_dest(), op.false_dest_operands()), (op.true_dest(), op.true_dest_operands())]
                    [operands[0] as usize]
            } else if let Some(op) = end.cast::<cf::SwitchOp>() {
                let case = op.case_destinations().iter().zip(op.case_operands()).nth(operands[0] as usize);
                case.unwrap_or((op.default_destination(), op.default_operands()))
            } else {
                return operands;
            };
            arguments = self.read(passed);
        }
    }

    fn op(&mut self, op: Operation<'ir>) -> Numbers {
        let mut operands = self.read(op.all_operands());
        if let Some(constant) = op.cast::<ConstantOp>() {
            return vec![constant.value().cast::<IntegerAttr>().unwrap().words()[0] as i64];
        } else if let Some(call) = op.cast::<func::CallOp>() {
            return self
                .region(op.lookup_symbol(call.callee()).unwrap().all_regions().first().unwrap(), &operands);
        } else if op.is::<scf::IfOp>() {
            return self.region(op.all_regions().get(1 - operands[0] as usize).unwrap(), &[]);
        } else if let Some(op) = op.cast::<scf::ForOp>() {
            let counters = operands[0]..operands[1];
            return counters.fold(operands.split_off(3), |carried, at| {
                self.region(op.region(), &[vec![at], carried].concat())
            });
        } else if let Some(op) = op.cast::<scf::WhileOp>() {
            loop {
                let mut passed = self.region(op.before(), &operands);
                if passed.remove(0) == 0 {
                    return passed;
                }
                operands = self.region(op.after(), &passed);
            }
        }
        match operands[..] {
            [a, b] if op.is::<AddIOp>() => vec![a.wrapping_add(b)],
            [a, b] if op.is::<MulIOp>() => vec![a.wrapping_mul(b)],
            [a, b] if op.is::<XOrIOp>() => vec![a ^ b],
            [a, b] if op.is::<CmpIOp>() => vec![(a < b).into()],
            _ if op.is::<ShowOp>() => {
                self.shown.append(&mut operands);
                operands
            }
            _ if op.is::<AnyOp<(PackOp, UnpackOp, UnrealizedConversionCastOp)>>() => operands,
            _ => panic!("{op:?} cannot be run"),
        }
    }
}
