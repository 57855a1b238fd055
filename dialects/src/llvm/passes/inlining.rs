//! Inlines `llvm.call`. A copy of the code is not enough: its frame and its metadata must fit their new place.

use dialect_runtime::interfaces::Inlining;
use dialect_runtime::prelude::*;

use super::{frames, scopes};
use crate::llvm::{
    BlockTagOp, BrOp, CallOp, DISubprogramAttr, FuncOp, Linkage, ReturnOp, TailCallKind, VaStartOp,
};
use crate::passes::InlinesItself;

/// The attributes of LLVM that tie code to a function of its own.
const BINDING: [&str; 6] =
    ["noduplicate", "noinline", "optnone", "presplitcoroutine", "returns_twice", "strictfp"];

/// A copy of the callee's blocks, which stands in the caller but is not yet joined to it.
pub(super) struct Copied<'ir> {
    pub(super) call: CallOp<'ir>,
    pub(super) callee: FuncOp<'ir>,
    pub(super) entry: Block<'ir>,
    pub(super) blocks: Vec<Block<'ir>>,
    pub(super) edit: Editor<'ir>,
}

impl<'ir> InlinesItself<'ir> for CallOp<'ir> {
    fn inline_callee(&self, edit: Editor<'ir>) -> bool {
        Copied::new(*self, edit).map(Copied::join).is_some()
    }
}

impl<'ir> Copied<'ir> {
    fn new(call: CallOp<'ir>, edit: Editor<'ir>) -> Option<Self> {
        let callee = call.called_function()?.cast::<FuncOp>()?;
        let (body, region) = (callee.function_body()?, call.parent_region()?);
        let entry = body.entry()?;
        let fits = call.call_arguments().types() == body.arguments().types()
            && (is_straight(entry) || call.parent_op()?.is::<dyn FunctionLike>());
        let is_allowed = allows_call(call, callee) && body.walk().all(|op| allows_op(op, *call));
        if !fits || !is_allowed || body.contains(*call) {
            return None;
        }
        let mut mapping = Mapping::new();
        edit.clone_blocks(body, region, &mut mapping);
        let blocks = body.blocks().map(|block| mapping.block(block)).collect();
        Some(Self { call, callee, entry: mapping.block(entry), blocks, edit })
    }

    /// Its ops, at any depth.
    pub(super) fn ops(&self) -> Vec<Operation<'ir>> {
        self.blocks.iter().flat_map(|block| block.ops()).flat_map(Operation::walk).collect()
    }

    pub(super) fn exits(&self) -> Vec<Operation<'ir>> {
        self.blocks.iter().filter_map(|block| block.last_op()).filter(|end| end.is::<ReturnOp>()).collect()
    }

    fn join(self) {
        let (call, edit, exits) = (*self.call, self.edit, self.exits());
        let is_straight = self.blocks.len() == 1 && !exits.is_empty();
        self.add_call_site();
        scopes::adapt(&self);
        let arguments = frames::arguments(&self);
        frames::merge(&self);

        let (at, mut results) = (edit.before(call), Vec::new());
        if !is_straight {
            let rest = edit.after(call).split_block();
            results.extend(call.all_results().types().iter().map(|ty| edit.add_argument(rest, ty)));
            self.blocks.iter().for_each(|&block| edit.move_block(block, rest));
            for &exit in &exits {
                BrOp::build(edit.before(exit))
                    .dest(rest)
                    .dest_operands(exit.all_operands().to_vec())
                    .finish();
            }
        }
        at.inline_block(self.entry, arguments);
        if is_straight {
            results.extend(exits.iter().flat_map(|exit| exit.all_operands()));
        }
        edit.erase_all(exits);
        edit.replace(call, results);
    }

    /// Says where the code was called from, in its locations and in those that its loops name.
    fn add_call_site(&self) {
        let (context, site) = (self.edit.context(), self.call.loc().to_attribute());
        let scope =
            self.call.enclosing::<FuncOp>().and_then(|caller| match caller.loc().to_attribute().kind() {
                LocationKind::Fused { metadata, .. } => metadata.filter(|it| it.is::<DISubprogramAttr>()),
                _ => None,
            });
        for op in self.ops() {
            self.edit.set_loc(
                op,
                self.edit.location(LocationAttr::call_site(context, op.loc().to_attribute(), site)),
            );
            if let Some(annotation) = op.attribute("loop_annotation").filter(|_| scope.is_some()) {
                let moved = annotation.replace(|part| {
                    let place = LocationAttr::call_site(context, part.cast::<LocationAttr>()?, site);
                    Some(LocationAttr::fused(context, [place], scope).into())
                });
                self.edit.set_attribute(op, "loop_annotation", moved);
            }
        }
    }
}

fn is_straight(entry: Block<'_>) -> bool {
    entry.next_block().is_none() && entry.last_op().is_some_and(Operation::is::<ReturnOp>)
}

fn allows_call<'ir>(call: CallOp<'ir>, callee: FuncOp<'ir>) -> bool {
    let mut words = callee.attribute("passthrough").into_iter().flat_map(Attribute::walk);
    let is_bound =
        words.any(|word| word.cast::<StringAttr>().is_some_and(|it| BINDING.contains(&it.as_str())));
    let is_special = callee.personality().is_some()
        || callee.garbage_collector().is_some()
        || callee.function_type().is_variadic()
        || callee
            .arg_attrs()
            .into_iter()
            .flatten()
            .any(|attributes| attributes.get("llvm.inalloca").is_some());
    let can_be_replaced = matches!(callee.linkage(), Linkage::Weak | Linkage::Linkonce);
    !(is_bound || is_special || can_be_replaced || callee.no_inline() || call.no_inline())
}

/// A tail call promises not to touch its caller's frame, which would become another.
fn allows_op<'ir>(op: Operation<'ir>, call: Operation<'ir>) -> bool {
    match op.dialect_name() {
        "llvm" => {
            let kind = op.cast::<CallOp>().map(|inner| inner.tail_call_kind());
            !op.is::<AnyOp<(BlockTagOp, VaStartOp)>>()
                && !matches!(kind, Some(TailCallKind::Tail | TailCallKind::MustTail))
        }
        name => {
            let rules = op.context().dialect(name).and_then(|dialect| dialect.interface::<dyn Inlining>());
            op.is::<UnrealizedConversionCastOp>() || rules.is_some_and(|rules| rules.allows_op(op, call))
        }
    }
}
