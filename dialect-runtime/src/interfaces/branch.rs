//! Values that travel with control: to another block, into a region, or out of one.

use std::fmt::Display;

use crate::prelude::*;

/// A terminator that passes values to the blocks it branches to.
///
/// The verifier checks them against each block's arguments.
#[interface(verify = verify_branch)]
pub trait Branch<'ir> {
    /// The values that it passes to the successor at `index`.
    fn successor_operands(&self, index: usize) -> Values<'ir>;
}

fn verify_branch<'ir>(branch: Dyn<'ir, dyn Branch<'ir>>) -> Result<()> {
    branch.all_successors().iter().enumerate().try_for_each(|(index, successor)| {
        let sent = branch.successor_operands(index).types();
        verify_flow(sent, "its operands", successor.arguments().types(), format_args!("successor {index}"))
    })
}

/// The op's results are the operands of whichever [`ReturnLike`] op leaves one of its regions.
#[derive(Clone, Copy, Debug)]
pub enum YieldsResults {}

impl OpTrait for YieldsResults {
    fn verify_regions(op: Operation<'_>) -> Result<()> {
        let results = op.all_results().types();
        op.all_regions().iter().try_for_each(|region| verify_yields(region, results, "its results"))
    }
}

/// Checks that values of the types `sent` can become values of the types `expected`.
///
/// # Errors
/// If the lists differ. The message calls the two ends `source` and `target`.
pub fn verify_flow<'c>(
    sent: Types<'c>,
    source: impl Display,
    expected: Types<'c>,
    target: impl Display,
) -> Result<()> {
    ensure!(sent == expected, "expected `({expected})` for {target}, found `({sent})` in {source}");
    Ok(())
}

/// Checks that each [`ReturnLike`] op that leaves `region` has operands of the types `expected`.
///
/// # Errors
/// If one does not. The message calls the receiving end `target`, and has a note at that op.
pub fn verify_yields<'ir>(region: Region<'ir>, expected: Types<'ir>, target: impl Display) -> Result<()> {
    let mut exits = region.blocks().filter_map(Block::last_op).filter(|op| op.has_trait::<ReturnLike>());
    exits.try_for_each(|exit| {
        verify_flow(exit.all_operands().types(), format_args!("`{}`", exit.op_name()), expected, &target)
            .map_err(|error| error.note(exit.loc().position(), "control leaves the region here"))
    })
}
