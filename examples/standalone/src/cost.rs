//! An interface, and a pass that knows ops only through it.

use dialect_runtime::prelude::*;
use dialects::{arith, func};

use crate::{AddOp, MulOp, Rounding};

/// An op that knows how long it takes.
#[interface]
pub trait Cost {
    /// Its time in cycles.
    fn cycles(&self) -> u64 {
        1
    }
}

impl Cost for AddOp<'_> {}

impl Cost for arith::AddIOp<'_> {}

impl Cost for MulOp<'_> {
    fn cycles(&self) -> u64 {
        match self.rounding() {
            Rounding::Down => 4,
            Rounding::Nearest => 5,
        }
    }
}

/// Tells how many cycles the ops of each function take.
#[pass(on = func::FuncOp)]
pub struct ReportCost {
    /// A function that takes more than this is an error.
    pub budget: Option<u64>,
}

impl ReportCost {
    fn run<'ir>(&self, function: func::FuncOp<'ir>, _: Editor<'ir>) -> Result<()> {
        let cycles: u64 = function.walk().of::<dyn Cost>().map(|op| op.cycles()).sum();
        ensure!(
            self.budget.is_none_or(|budget| cycles <= budget),
            "takes {cycles} cycles, which is over budget"
        );
        function.remark(format_args!("takes {cycles} cycles"));
        Ok(())
    }
}
