//! Naming symbols.

use super::Editor;
use crate::builtin::{StringAttr, SymbolRef};
use crate::{Attribute, Block, Operation, Region};

impl<'ir> Editor<'ir> {
    /// A name that no symbol in the table `table` has: `wanted` itself, or else that with a number, as in `main_0`.
    #[track_caller]
    pub fn unused_symbol_name(
        self,
        table: impl Into<Operation<'ir>>,
        wanted: impl AsRef<[u8]>,
    ) -> StringAttr<'ir> {
        let (table, wanted) = (table.into(), wanted.as_ref());
        self.store.own_op(table);
        let mut name = StringAttr::new(self.context(), wanted);
        while table.own_symbol(name).is_some() {
            self.store.leave_fence();
            let suffix = self.store.suffix.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            name = StringAttr::new(self.context(), [wanted, format!("_{suffix}").as_bytes()].concat());
        }
        name
    }

    /// Gives the symbol that `op` defines another name, there and in each reference to it.
    ///
    /// The first call reads all of the IR. Later ones in the same [`Ir::edit`](crate::Ir::edit) or pass look only at
    /// the symbol's users and at what has changed.
    #[track_caller]
    pub fn rename_symbol(self, op: impl Into<Operation<'ir>>, name: impl AsRef<[u8]>) {
        let (op, name) = (op.into(), StringAttr::new(self.context(), name));
        self.store.own_op(op);
        let (mut attributes, mut types) = (Vec::new(), Vec::new());
        for user in self.possible_users(op) {
            let renamed = |attribute: Attribute<'ir>| {
                let reference = attribute.cast::<SymbolRef<'_>>()?;
                let mut path = reference.path().to_vec();
                path[user.symbols_along(reference).position(|step| step == op)?] = name;
                Some(SymbolRef::nested(self.context(), path[0], path[1..].iter().copied()).into())
            };
            let changed = |old: Attribute<'ir>| Some(old.replace(renamed)).filter(|&new| new != old);
            attributes
                .extend(user.all_attributes().filter_map(|(key, old)| Some((user, key, changed(old)?))));
            let arguments = user.all_regions().iter().flat_map(Region::blocks).flat_map(Block::arguments);
            let values = user.all_results().iter().chain(arguments);
            types.extend(values.filter_map(|value| Some((value, changed(value.ty().into())?.as_type()?))));
        }
        attributes.into_iter().for_each(|(user, key, value)| self.set_attribute(user, key, value));
        types.into_iter().for_each(|(value, ty)| self.set_type(value, ty));
        self.set_attribute(op, "sym_name", name);
    }
}
