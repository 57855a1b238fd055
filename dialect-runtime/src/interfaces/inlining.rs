//! Which calls can be replaced by the code that they call.

use crate::op::flag;
use crate::prelude::*;

/// Builds a branch to a block that passes it these values.
pub type Jump = for<'ir> fn(InsertPoint<'ir>, Block<'ir>, &[Value<'ir>]);

/// The dialect interface that lets a dialect's ops be inlined. Without it, none is.
///
/// `interfaces: [Inlining = Freely]` takes every default.
pub trait Inlining: Sync {
    /// Whether `op`, which is of this dialect, can be copied to the place of `call`. By default it can.
    fn allows_op<'ir>(&self, _op: Operation<'ir>, _call: Operation<'ir>) -> bool {
        true
    }

    /// Whether the code of `callee` can replace `call`. The dialects of both are asked.
    ///
    /// By default it can, unless one of them has the attribute `no_inline`.
    fn allows_call<'ir>(&self, call: Operation<'ir>, callee: Operation<'ir>) -> bool {
        [call, callee].iter().all(|op| op.attribute("no_inline").is_none())
    }

    /// The branch that takes the place of a return, in a function of this dialect that has several blocks.
    ///
    /// By default there is none, and such a function is not inlined.
    fn jump(&self, _context: &Context) -> Option<Jump> {
        None
    }
}

/// The [`Inlining`] that takes every default.
#[derive(Clone, Copy, Debug)]
pub struct Freely;

impl Inlining for Freely {}

fn rules(op: Operation<'_>) -> Option<&'static dyn Inlining> {
    if op.is::<UnrealizedConversionCastOp<'_>>() {
        return Some(&Freely);
    }
    op.info()?.dialect.interface::<dyn Inlining>()
}

/// A call that can be replaced by the code of its callee.
#[derive(Clone, Copy, Debug)]
pub struct InlinableCall<'ir> {
    call: Dyn<'ir, dyn Call<'ir>>,
    body: Region<'ir>,
    /// Unless the body is one block that returns.
    jump: Option<Jump>,
}

impl<'ir> InlinableCall<'ir> {
    /// `op`, if it is a [`Call`] of a function with a body, the types fit, and each dialect that is involved agrees.
    ///
    /// A function is not inlined into itself, and several blocks only where the region can take them.
    #[track_caller]
    pub fn new(op: impl Into<Operation<'ir>>) -> Option<Self> {
        let op = op.into();
        let call = op.cast::<dyn Call<'_>>().filter(|_| !op.might_have(flag::TERMINATOR))?;
        let callee = call.called_function()?;
        let body = callee.function_body().filter(|body| !body.contains(op))?;
        let exits = || body.blocks().filter_map(Block::last_op).filter(|end| end.has_trait::<ReturnLike>());
        let fits = call.call_arguments().types() == body.arguments().types()
            && exits().all(|exit| exit.all_operands().types() == op.all_results().types());
        let is_allowed = rules(op)?.allows_call(op, *callee)
            && rules(*callee)?.allows_call(op, *callee)
            && body.walk().all(|inner| rules(inner).is_some_and(|rules| rules.allows_op(inner, op)));
        if !(fits && is_allowed) {
            return None;
        }
        if body.has_one_block() && exits().next().is_some() {
            return Some(Self { call, body, jump: None });
        }
        let jump = rules(*callee)?.jump(op.context()).filter(|_| takes_blocks(op).unwrap_or(false))?;
        Some(Self { call, body, jump: Some(jump) })
    }

    /// Replaces the call by a copy of the code, whose ops get call-site locations.
    #[track_caller]
    pub fn inline(self, edit: Editor<'ir>) {
        let (call, mut mapping) = (*self.call, Mapping::new());
        let (at, caller) = (edit.before(call), call.loc().to_attribute());
        let Some((entry, region)) = self.body.entry().zip(call.parent_region()) else { return };
        edit.clone_blocks(self.body, region, &mut mapping);
        let copies: Vec<_> = self.body.blocks().map(|block| mapping.block(block)).collect();
        for op in copies.iter().flat_map(|block| block.ops()).flat_map(Operation::walk) {
            let location = LocationAttr::call_site(edit.context(), op.loc().to_attribute(), caller);
            edit.set_loc(op, edit.location(location));
        }
        let ends = copies.iter().filter_map(|block| block.last_op());
        let exits: Vec<_> = ends.filter(|end| end.has_trait::<ReturnLike>()).collect();
        let mut results = Vec::new();
        if let Some(jump) = self.jump {
            let rest = edit.after(call).split_block();
            results.extend(call.all_results().types().iter().map(|ty| edit.add_argument(rest, ty)));
            copies.iter().for_each(|&block| edit.move_block(block, rest));
            exits.iter().for_each(|&exit| jump(edit.before(exit), rest, &exit.all_operands().to_vec()));
        }
        at.inline_block(mapping.block(entry), self.call.call_arguments());
        if self.jump.is_none() {
            results.extend(exits.iter().flat_map(|exit| exit.all_operands()));
        }
        edit.erase_all(exits);
        edit.replace(call, results);
    }
}

/// Whether the region of `op` may have several blocks.
fn takes_blocks(op: Operation<'_>) -> Option<bool> {
    let (region, holder) = (op.parent_region()?, op.parent_op()?);
    let info = holder.readable_info()?;
    let mut bounded = info.hooks.block_counts.iter().filter(|&&(_, _, most)| most != u32::MAX);
    let is_bounded =
        bounded.any(|&(field, ..)| holder.field_items::<Region<'_>>(info, field).contains(region));
    Some(!is_bounded && !info.has(flag::SINGLE_BLOCK | flag::GRAPH_REGIONS | flag::NO_TERMINATOR))
}
