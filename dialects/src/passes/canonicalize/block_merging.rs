//! Makes one block of several that do the same.

use dialect_runtime::prelude::*;
use foldhash::HashMap;

use super::block_arguments::edges_into;

/// An op, less its operands that come from outside its block. The others are numbered.
#[derive(PartialEq, Eq, Hash)]
struct Outline<'ir> {
    name: &'ir str,
    attributes: Vec<(StringAttr<'ir>, Attribute<'ir>)>,
    operands: Vec<(Type<'ir>, Option<usize>)>,
    results: Vec<Type<'ir>>,
    successors: Vec<Block<'ir>>,
}

/// An operand that comes from outside its block.
type Input<'ir> = (Operation<'ir>, usize, Value<'ir>);

/// The types of a block's arguments, and its ops.
type Kind<'ir> = (Vec<Type<'ir>>, Vec<Outline<'ir>>);

/// What `block` does, and its inputs, unless it has regions or defines something that is used outside it.
fn outline(block: Block<'_>) -> Option<(Kind<'_>, Vec<Input<'_>>)> {
    let own = block.arguments().iter().chain(block.ops().flat_map(Operation::all_results));
    let numbers: HashMap<_, _> = own.zip(0..).collect();
    let is_closed =
        numbers.keys().flat_map(|value| value.users()).all(|user| user.parent_block() == Some(block));
    (is_closed && block.ops().all(|op| op.all_regions().is_empty())).then_some(())?;
    let ops = block.ops().map(|op| Outline {
        name: op.op_name(),
        attributes: op.inherent_attributes().chain(op.discardable_attributes().iter()).collect(),
        operands: op.all_operands().iter().map(|value| (value.ty(), numbers.get(&value).copied())).collect(),
        results: op.all_results().types().to_vec(),
        successors: op.all_successors().to_vec(),
    });
    let operands =
        block.ops().flat_map(|op| op.all_operands().iter().enumerate().map(move |(at, it)| (op, at, it)));
    let inputs = operands.filter(|input| !numbers.contains_key(&input.2)).collect();
    Some(((block.arguments().types().to_vec(), ops.collect()), inputs))
}

/// Merges the first two blocks of each kind. Inputs in which they differ become arguments.
pub(super) fn merge_alike<'ir>(region: Region<'ir>, edit: Editor<'ir>) -> Result<bool> {
    let (mut firsts, mut changed) = (HashMap::default(), false);
    for block in Vec::from_iter(region.blocks().skip(1)) {
        let Some((kind, _)) = outline(block) else { continue };
        let first = *firsts.entry(kind).or_insert(block);
        changed |= first != block && merge(first, block, edit)?;
    }
    Ok(changed)
}

/// Tells whether it could.
fn merge<'ir>(kept: Block<'ir>, other: Block<'ir>, edit: Editor<'ir>) -> Result<bool> {
    // An earlier merge may have changed either.
    let alike = outline(kept).zip(outline(other)).filter(|(own, theirs)| own.0 == theirs.0);
    let Some(((_, own), (_, theirs))) = alike else { return Ok(false) };
    let differing = Vec::from_iter(own.into_iter().zip(theirs).filter(|(own, theirs)| own.2 != theirs.2));
    if !differing.is_empty() {
        let Some((own_edges, their_edges)) = edges_into(kept).zip(edges_into(other)) else {
            return Ok(false);
        };
        let comes_from_a_branch =
            |value: Value<'_>| value.defining_op().is_some_and(|op| !op.all_successors().is_empty());
        if differing.iter().flat_map(|(own, theirs)| [own.2, theirs.2]).any(comes_from_a_branch) {
            return Ok(false);
        }
        let (mut arguments, mut extra) = (HashMap::default(), [Vec::new(), Vec::new()]);
        for ((op, index, own), (_, _, theirs)) in differing {
            let argument = *arguments.entry((own, theirs)).or_insert_with(|| {
                extra[0].push(own);
                extra[1].push(theirs);
                edit.add_argument(kept, own.ty())
            });
            edit.set_operand(op, index, argument);
        }
        for (edges, extra) in [own_edges, their_edges].into_iter().zip(&extra) {
            for (branch, way) in edges {
                let passed =
                    Vec::from_iter(branch.successor_operands(way).iter().chain(extra.iter().copied()));
                edit.set_successor_operands(branch, way, passed)?;
            }
        }
    }
    edit.redirect_branches(other, kept);
    edit.erase_blocks([other]);
    Ok(true)
}
