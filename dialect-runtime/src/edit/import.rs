//! Copying ops from one `Ir` to another.

use foldhash::HashMap;

use super::clone::Copier;
use super::{Change, Editor, InsertPoint};
use crate::builtin::{DenseResourceAttr, ModuleOp};
use crate::{Attribute, Ir, Op, Operation, Result, Value, bail, ensure};

impl<'ir> InsertPoint<'ir> {
    /// Puts a copy of `op`, which may belong to another [`Ir`], here. The two must share their context.
    ///
    /// `outer` gives what stands for each value that `op` uses and does not define. Locations and the data of
    /// `dense_resource`s come along. The symbols that it refers to do not.
    ///
    /// # Errors
    /// If the contexts differ, if nothing stands for a value or a successor, or if a resource has other data here.
    /// Nothing has then changed.
    #[track_caller]
    pub fn import_op<'from>(
        self,
        op: impl Into<Operation<'from>>,
        mut outer: impl FnMut(Value<'from>) -> Option<Value<'ir>>,
    ) -> Result<Operation<'ir>> {
        let (op, block) = (op.into(), self.block());
        let captured = op.all_regions().iter().flat_map(|region| region.values_from_above());
        let (mut values, mut blocks) = (HashMap::default(), HashMap::default());
        for value in op.all_operands().iter().chain(captured).filter(|value| value.defining_op() != Some(op))
        {
            let Some(stand_in) = outer(value) else {
                return Err(op.error(format!("uses {value:?}, for which the other `Ir` has no value")));
            };
            self.store().own_value(stand_in);
            values.insert(value, stand_in);
        }
        for key in self.missing_resources(op).map_err(|error| op.locate(error))? {
            self.store().resources.copy_from(&op.store.resources, key);
        }
        let mut copier = Copier::new(self.editor, &mut values, &mut blocks);
        let copy = copier.copy_op(op);
        copier.finish();
        self.link(copy, block, Change::Made);
        Ok(copy)
    }

    /// Checks that `op` can be copied, and gives the keys of the resources that must come with it.
    fn missing_resources<'from>(self, op: Operation<'from>) -> Result<Vec<&'from [u8]>> {
        ensure!(self.context().is_same(op.context()), "belongs to another `Context`");
        let stays_inside = |inner: Operation<'from>| {
            inner
                .all_successors()
                .iter()
                .all(|block| inner != op && block.parent_region() == inner.parent_region())
        };
        ensure!(op.walk().all(stays_inside), "branches to a block that is not copied");
        let (theirs, mut keys) = (&op.store.resources, Vec::new());
        if !theirs.has_data() {
            return Ok(keys);
        }
        let parts = op.walk().flat_map(Operation::all_attributes).flat_map(|(_, attribute)| attribute.walk());
        for key in parts.filter_map(Attribute::cast::<DenseResourceAttr<'_>>).map(DenseResourceAttr::key) {
            match (theirs.data(key), self.store().resources.data(key)) {
                (Some(_), None) => keys.push(key),
                (Some(new), Some(old)) if !std::ptr::eq(new, old) && new != old => {
                    bail!(
                        "uses the resource `{}`, which has other data in the other `Ir`",
                        key.escape_ascii()
                    )
                }
                _ => {}
            }
        }
        Ok(keys)
    }
}

impl Ir {
    /// A new `Ir` with a copy of `op`, as [`InsertPoint::import_op`] makes it. A module becomes the root, and any other
    /// op is put in one.
    ///
    /// # Errors
    /// If `op` uses a value or a block from outside it.
    #[track_caller]
    pub fn copy_of<'from>(op: impl Into<Operation<'from>>) -> Result<Self> {
        let op = op.into();
        let mut ir = Self::new(op.context());
        // `Ir::edit` may renumber the ops when it ends, and the root is about to change.
        let body = ModuleOp::wrap(ir.root()).body();
        let copy = Editor::of(&ir.store).at_end(body).import_op(op, |_| None)?;
        if let Some(module) = copy.is::<ModuleOp<'_>>().then(|| copy.id()) {
            ir.store.unlink_op(module);
            ir.root = module;
        }
        Ok(ir)
    }
}
