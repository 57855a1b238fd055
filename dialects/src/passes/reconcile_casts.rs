//! Cancelling the casts that conversions leave behind.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

type Cast<'ir> = UnrealizedConversionCastOp<'ir>;

/// Skips each chain of `builtin.unrealized_conversion_cast` that ends in the types it starts from, and erases unused casts.
#[pass]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReconcileUnrealizedCasts {}

impl ReconcileUnrealizedCasts {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let casts: Vec<_> = root.walk().skip(1).filter_map(Operation::cast::<Cast>).collect();
        for &cast in &casts {
            for (old, new) in cast.outputs().iter().zip(originals(cast).unwrap_or_default()) {
                edit.replace_uses(old, new);
            }
        }
        let casts: Vec<_> = casts.into_iter().map(|cast| *cast).collect();
        let mut unneeded: HashSet<_> = casts.iter().copied().collect();
        let users = casts.iter().flat_map(|cast| cast.all_results()).flat_map(Value::users);
        let mut needing: Vec<_> = users.filter(|user| !unneeded.contains(user)).collect();
        while let Some(user) = needing.pop() {
            let sources = user.all_operands().iter().filter_map(Value::defining_op);
            needing.extend(sources.filter(|source| unneeded.remove(source)));
        }
        edit.erase_all(casts.into_iter().filter(|cast| unneeded.contains(cast)));
        Ok(())
    }
}

/// The nearest values up the chain that have the types of the results of `cast`.
fn originals(cast: Cast<'_>) -> Option<Values<'_>> {
    // In a graph, casts can form a ring.
    let (mut link, mut seen) = (cast, HashSet::default());
    while link.inputs().types() != cast.outputs().types() {
        let inputs = link.inputs();
        link =
            inputs.first()?.defined_by::<Cast>().filter(|it| it.outputs() == inputs && seen.insert(**it))?;
    }
    Some(link.inputs()).filter(|inputs| inputs.iter().all(|input| input.defining_op() != Some(*cast)))
}
