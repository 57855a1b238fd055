//! Dead symbol elimination.

use dialect_runtime::prelude::*;
use dialect_runtime::symbols::UsedSymbols;
use foldhash::HashSet;

/// Erases the symbols that nothing can refer to from outside, and that nothing live refers to.
///
/// A reference counts wherever it stands: in an attribute, in a type, or in the text of a dialect that is not loaded.
#[pass(label = "SymbolDCE")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SymbolDce {}

impl SymbolDce {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        ensure!(root.has_trait::<SymbolTable>(), "is not a symbol table, so it has no symbols to erase");
        let (mut live, mut pending) = (HashSet::default(), vec![root]);
        let mut used = UsedSymbols::new();
        let is_inside =
            |op: Operation<'ir>| root.parent_op().is_none() || op.ancestors().any(|outer| outer == root);
        while let Some(op) = pending.pop() {
            let needed = children(op).filter(|&child| !can_go(child, root));
            pending.extend(
                needed
                    .chain(used.add_user(op).into_iter().filter(|&symbol| is_inside(symbol)))
                    .filter(|&next| live.insert(next)),
            );
        }
        let holders = root.walk().filter(|op| *op == root || live.contains(op));
        edit.erase_all(holders.flat_map(children).filter(|op| !live.contains(op)).collect::<Vec<_>>());
        Ok(())
    }
}

fn children(op: Operation<'_>) -> impl Iterator<Item = Operation<'_>> {
    op.all_regions().iter().flat_map(Region::ops)
}

/// Whether `op` is a symbol that only ops inside `root` can refer to.
fn can_go<'ir>(op: Operation<'ir>, root: Operation<'ir>) -> bool {
    let hides_inside =
        |table: Operation<'ir>| !table.is_symbol() || table.symbol_visibility() == Visibility::Private;
    let is_hidden = || {
        let mut inner_tables = op.ancestors().take_while(|&table| table != root);
        root.parent_op().is_none() || hides_inside(root) || inner_tables.any(hides_inside)
    };
    let in_table = op.parent_op().is_some_and(Operation::has_trait::<SymbolTable>);
    op.is_symbol()
        && in_table
        && !op.has_used_results()
        && match op.symbol_visibility() {
            Visibility::Public => false,
            Visibility::Private => true,
            Visibility::Nested => is_hidden(),
        }
}
