//! Forgetting where ops come from.

use dialect_runtime::prelude::*;

/// Makes the location of each op and of each block's argument unknown.
#[pass(name = "strip-debuginfo")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StripDebugInfo {}

impl StripDebugInfo {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let unknown = edit.location(LocationAttr::unknown(edit.context()));
        for op in root.walk() {
            edit.set_loc(op, unknown);
            for block in op.all_regions().iter().flat_map(Region::blocks) {
                // A new argument takes the location of the op that holds its block.
                for old in block.arguments().to_vec() {
                    edit.replace_uses(old, edit.add_argument(block, old.ty()));
                    edit.erase_argument(old);
                }
            }
        }
        Ok(())
    }
}
