//! Reduces across a workgroup in two steps: each subgroup by shuffles, and then their results likewise.

use dialect_runtime::prelude::*;
use dialects::arith::{self, CmpIPredicate, ConstantOp};
use dialects::cf::{BranchOp, CondBranchOp};
use dialects::gpu::{self, AllReduceOp, AllReduceOperation, Dimension, GpuFuncOp, ShuffleMode};
use dialects::{memref, scf};

/// Lanes that shuffle together. Its square is the largest workgroup that can be reduced.
const LANES: i64 = 32;

macro_rules! binary {
    ($at:expr, $op:ident, $lhs:expr, $rhs:expr) => {{
        let (lhs, rhs) = ($lhs, $rhs);
        arith::$op::build($at).lhs(lhs).rhs(rhs).finish().result()
    }};
}

pub(super) fn expand<'ir>(op: AllReduceOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    // Barriers are safe only where every thread arrives.
    let Some(function) = op.enclosing::<GpuFuncOp>().filter(|_| op.uniform()) else {
        return Ok(Rewrite::Skipped);
    };
    let buffer = super::add_workgroup_buffer(function, &[LANES], op.result().ty(), edit)?;
    if op.parent_op() != Some(*function) {
        isolate(op, edit);
    }
    let start = edit.before(op).block();
    let rest = edit.before(op).split_block();
    let mut reduction = Reduction { op, rest, at: edit.at_end(start).with_loc(op.loc()) };
    reduction.across_workgroup(buffer);
    // The op's own block goes on where the reduction ends.
    reduction.at.inline_block(rest, Values::default());
    let at = edit.before(op);
    let first = ConstantOp::integer(at, Index, 0).result();
    edit.replace(op, memref::LoadOp::build(at).nontemporal(false).memref(buffer).indices([first]).finish());
    Ok(Rewrite::Applied)
}

/// Puts `op` where blocks may be added. A barrier follows it, lest the next turn of a loop overwrite its buffer early.
fn isolate<'ir>(op: AllReduceOp<'ir>, edit: Editor<'ir>) {
    let wrapper = scf::ExecuteRegionOp::build(edit.before(op)).results([op.result().ty()]);
    let wrapper = wrapper.region(Types::default(), |_, _| {}).finish();
    for (result, block) in wrapper.results().iter().zip(wrapper.region().blocks()) {
        edit.replace_uses(op.result(), result);
        let at = edit.at_end(block);
        at.move_op(op);
        gpu::BarrierOp::build(at).finish();
        scf::YieldOp::build(at).results([op.result()]).finish();
    }
}

struct Reduction<'ir> {
    op: AllReduceOp<'ir>,
    /// New blocks go before this one.
    rest: Block<'ir>,
    at: InsertPoint<'ir>,
}

impl<'ir> Reduction<'ir> {
    /// Leaves the result in the first element of `buffer`.
    fn across_workgroup(&mut self, buffer: Value<'ir>) {
        let at = self.at;
        let narrow = |index| arith::IndexCastOp::build(at).input(index).out(I32).finish().out();
        let dimensions = [Dimension::X, Dimension::Y, Dimension::Z];
        let [nx, ny, nz] =
            dimensions.map(|it| narrow(gpu::BlockDimOp::build(at).dimension(it).finish().result()));
        let [x, y, z] =
            dimensions.map(|it| narrow(gpu::ThreadIdOp::build(at).dimension(it).finish().result()));
        let row = binary!(at, AddIOp, binary!(at, MulIOp, z, ny), y);
        let thread = binary!(at, AddIOp, binary!(at, MulIOp, row, nx), x);
        let threads = binary!(at, MulIOp, binary!(at, MulIOp, nx, ny), nz);
        let lane = binary!(at, AndIOp, thread, self.number(LANES - 1));
        let is_first_lane = self.compare(CmpIPredicate::Eq, lane, self.number(0));
        let remaining = binary!(at, SubIOp, threads, binary!(at, SubIOp, thread, lane));

        let partial = self.across_subgroup(self.op.value(), remaining);
        self.when(is_first_lane, |this| {
            let subgroup = this.widen(binary!(this.at, DivSIOp, thread, this.number(LANES)));
            memref::StoreOp::build(this.at)
                .nontemporal(false)
                .value(partial)
                .memref(buffer)
                .indices([subgroup])
                .finish();
        });
        gpu::BarrierOp::build(self.at).finish();

        let rounded_up = binary!(self.at, AddIOp, threads, self.number(LANES - 1));
        let subgroups = binary!(self.at, DivSIOp, rounded_up, self.number(LANES));
        self.when(self.compare(CmpIPredicate::Slt, thread, subgroups), |this| {
            let place = this.widen(thread);
            let partial =
                memref::LoadOp::build(this.at).nontemporal(false).memref(buffer).indices([place]).finish();
            let total = this.across_subgroup(partial.result(), subgroups);
            let first = ConstantOp::integer(this.at, Index, 0).result();
            memref::StoreOp::build(this.at)
                .nontemporal(false)
                .value(total)
                .memref(buffer)
                .indices([first])
                .finish();
        });
        gpu::BarrierOp::build(self.at).finish();
    }

    /// The first lane gets the result. If `width` is below [`LANES`], only so many lanes take part.
    fn across_subgroup(&mut self, value: Value<'ir>, width: Value<'ir>) -> Value<'ir> {
        let distances = || (0..LANES.ilog2()).map(|step| 1 << step);
        let all = self.number(LANES);
        self.choose(
            self.compare(CmpIPredicate::Slt, width, all),
            |this| {
                distances().fold(value, |own, distance| {
                    let other = this.exchange(own, distance, width);
                    this.choose(other.valid(), |this| this.combine(own, other.result()), |_| own)
                })
            },
            |this| {
                distances().fold(value, |own, distance| {
                    let other = this.exchange(own, distance, all);
                    this.combine(own, other.result())
                })
            },
        )
    }

    fn exchange(&self, value: Value<'ir>, distance: i64, width: Value<'ir>) -> gpu::ShuffleOp<'ir> {
        let offset = self.number(distance);
        gpu::ShuffleOp::build(self.at)
            .value(value)
            .offset(offset)
            .width(width)
            .mode(ShuffleMode::Xor)
            .finish()
    }

    fn combine(&mut self, a: Value<'ir>, b: Value<'ir>) -> Value<'ir> {
        use AllReduceOperation::*;
        let (at, is_float) = (self.at, a.ty().is::<FloatType>());
        match self.op.op() {
            None => self.run_body(a, b),
            Some(Add) if is_float => binary!(at, AddFOp, a, b),
            Some(Mul) if is_float => binary!(at, MulFOp, a, b),
            Some(Add) => binary!(at, AddIOp, a, b),
            Some(Mul) => binary!(at, MulIOp, a, b),
            Some(MinUi) => binary!(at, MinUIOp, a, b),
            Some(MinSi) => binary!(at, MinSIOp, a, b),
            Some(MinNumF) => binary!(at, MinNumFOp, a, b),
            Some(MinimumF) => binary!(at, MinimumFOp, a, b),
            Some(MaxUi) => binary!(at, MaxUIOp, a, b),
            Some(MaxSi) => binary!(at, MaxSIOp, a, b),
            Some(MaxNumF) => binary!(at, MaxNumFOp, a, b),
            Some(MaximumF) => binary!(at, MaximumFOp, a, b),
            Some(And) => binary!(at, AndIOp, a, b),
            Some(Or) => binary!(at, OrIOp, a, b),
            Some(Xor) => binary!(at, XOrIOp, a, b),
        }
    }

    fn run_body(&mut self, a: Value<'ir>, b: Value<'ir>) -> Value<'ir> {
        let edit = self.at.editor();
        let Some(copy) = self.at.clone_op(self.op, &mut Mapping::new()).cast::<AllReduceOp>() else {
            return a;
        };
        let (join, result) = self.block_taking(a.ty());
        for exit in copy.body().ops().filter_map(Operation::cast::<gpu::YieldOp>) {
            edit.replace(
                exit,
                BranchOp::build(edit.before(exit)).dest_operands(exit.values()).dest(join).finish(),
            );
        }
        if let Some(entry) = copy.body().entry() {
            BranchOp::build(self.at).dest_operands([a, b]).dest(entry).finish();
        }
        edit.inline_region(copy.body(), join);
        edit.erase(copy);
        self.enter(join);
        result
    }

    fn choose(
        &mut self,
        condition: Value<'ir>,
        then: impl FnOnce(&mut Self) -> Value<'ir>,
        otherwise: impl FnOnce(&mut Self) -> Value<'ir>,
    ) -> Value<'ir> {
        let ((join, result), after) = (self.block_taking(self.op.result().ty()), self.rest);
        self.rest = join;
        self.fork(condition, |this| Some(then(this)), |this| Some(otherwise(this)));
        self.rest = after;
        result
    }

    fn when(&mut self, condition: Value<'ir>, then: impl FnOnce(&mut Self)) {
        let after = self.rest;
        self.rest = self.block();
        let then = |this: &mut Self| {
            then(this);
            None
        };
        self.fork(condition, then, |_| None);
        self.rest = after;
    }

    /// Builds two arms that meet at `rest`, and goes on there.
    fn fork(
        &mut self,
        condition: Value<'ir>,
        then: impl FnOnce(&mut Self) -> Option<Value<'ir>>,
        otherwise: impl FnOnce(&mut Self) -> Option<Value<'ir>>,
    ) {
        let start = self.at;
        let (then, otherwise) = (self.arm(then), self.arm(otherwise));
        CondBranchOp::build(start).condition(condition).true_dest(then).false_dest(otherwise).finish();
        self.enter(self.rest);
    }

    fn arm(&mut self, fill: impl FnOnce(&mut Self) -> Option<Value<'ir>>) -> Block<'ir> {
        let block = self.block();
        self.enter(block);
        let result = Vec::from_iter(fill(self));
        BranchOp::build(self.at).dest_operands(result).dest(self.rest).finish();
        block
    }

    fn block(&self) -> Block<'ir> {
        self.at.editor().insert_block(self.rest, Types::default())
    }

    fn block_taking(&self, ty: Type<'ir>) -> (Block<'ir>, Value<'ir>) {
        let block = self.block();
        (block, self.at.editor().add_argument(block, ty))
    }

    fn enter(&mut self, block: Block<'ir>) {
        self.at = self.at.editor().at_end(block).with_loc(self.op.loc());
    }

    fn number(&self, value: i64) -> Value<'ir> {
        ConstantOp::integer(self.at, I32, value).result()
    }

    fn widen(&self, number: Value<'ir>) -> Value<'ir> {
        arith::IndexCastOp::build(self.at).input(number).out(Index).finish().out()
    }

    fn compare(&self, predicate: CmpIPredicate, lhs: Value<'ir>, rhs: Value<'ir>) -> Value<'ir> {
        arith::CmpIOp::build(self.at).predicate(predicate).lhs(lhs).rhs(rhs).finish().result()
    }
}
