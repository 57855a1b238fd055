//! Control that flows between an op and its regions, and the values that it carries.

use std::iter::once;

use super::branch::verify_flow;
use crate::prelude::*;

/// Where control comes from or goes to, as a [`RegionBranch`] sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlowPoint<'ir> {
    /// Around the op. Control comes from there with the op's operands, and goes there with its results.
    Outside,
    /// One of the op's regions.
    Inside(Region<'ir>),
}

/// An op that runs its regions, as a loop or a conditional does.
///
/// The defaults suit an op that runs one of its regions once, and gives what that yields. The verifier
/// checks that each way that control can go carries values of the types that its end takes. A region is left
/// by an op that is [`ReturnLike`] or a [`RegionExit`].
#[interface(verify_regions = verify_edges)]
pub trait RegionBranch<'ir> {
    /// Where control can go next, when the op starts or when it leaves a region.
    fn flows_to(&self, from: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        match from {
            FlowPoint::Outside => {
                self.all_regions().iter().filter(|region| !region.is_empty()).map(FlowPoint::Inside).collect()
            }
            FlowPoint::Inside(_) => vec![FlowPoint::Outside],
        }
    }

    /// The operands that it passes on when it starts. By default there are none.
    fn entry_operands(&self) -> Values<'ir> {
        Values::default()
    }

    /// The values that receive what is passed to `point`. By default these are all results, or all arguments.
    fn flow_inputs(&self, point: FlowPoint<'ir>) -> Values<'ir> {
        match point {
            FlowPoint::Outside => self.all_results(),
            FlowPoint::Inside(region) => region.arguments(),
        }
    }
}

/// A terminator that leaves the region of a [`RegionBranch`], and passes on only some of its operands.
#[interface]
pub trait RegionExit<'ir> {
    /// The operands that it passes on.
    fn exit_operands(&self) -> Values<'ir>;
}

/// What `op` passes on, if it leaves its region.
pub(crate) fn exit_operands(op: Operation<'_>) -> Option<Values<'_>> {
    match op.cast::<dyn RegionExit>() {
        Some(exit) => Some(exit.exit_operands()),
        None => op.has_trait::<ReturnLike>().then(|| op.all_operands()),
    }
}

fn verify_edges<'ir>(branch: Dyn<'ir, dyn RegionBranch<'ir>>) -> Result<()> {
    let regions = branch.all_regions();
    let exits = regions.iter().flat_map(|region| {
        let last_ops = region.blocks().filter_map(Block::last_op);
        last_ops.filter_map(move |op| Some((FlowPoint::Inside(region), op, exit_operands(op)?)))
    });
    for (from, sender, sent) in once((FlowPoint::Outside, *branch, branch.entry_operands())).chain(exits) {
        for to in branch.flows_to(from) {
            let (sent, expected) = (sent.types(), branch.flow_inputs(to).types());
            if sent == expected {
                continue;
            }
            let target = match regions.iter().position(|region| to == FlowPoint::Inside(region)) {
                Some(index) => format!("the arguments of region {index}"),
                None => "its results".to_owned(),
            };
            return match from {
                FlowPoint::Outside => verify_flow(sent, "its operands", expected, target),
                FlowPoint::Inside(_) => {
                    verify_flow(sent, format_args!("`{}`", sender.op_name()), expected, target).map_err(
                        |error| error.note(sender.loc().position(), "control leaves the region here"),
                    )
                }
            };
        }
    }
    Ok(())
}
