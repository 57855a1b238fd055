//! Naming symbols.

use super::Editor;
use crate::builtin::{StringAttr, SymbolRef};
use crate::{Attribute, Operation};

impl<'ir> Editor<'ir> {
    /// A name that no symbol in the table `table` has: `wanted` itself, or else that with a number, as in `main_0`.
    #[track_caller]
    pub fn unused_symbol_name(
        self,
        table: impl Into<Operation<'ir>>,
        wanted: impl AsRef<[u8]>,
    ) -> StringAttr<'ir> {
        let (table, wanted) = (table.into(), wanted.as_ref());
        let mut name = StringAttr::new(self.context(), wanted);
        while table.own_symbol(name).is_some() {
            let suffix = self.store.journal.suffix.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            name = StringAttr::new(self.context(), [wanted, format!("_{suffix}").as_bytes()].concat());
        }
        name
    }

    /// Gives the symbol that `op` defines another name, there and in each reference to it.
    #[track_caller]
    pub fn rename_symbol(self, op: impl Into<Operation<'ir>>, name: impl AsRef<[u8]>) {
        let (op, name) = (op.into(), StringAttr::new(self.context(), name));
        self.store.own_op(op);
        let mut changes = Vec::new();
        for user in op.symbol_users() {
            let renamed = |attribute: Attribute<'ir>| {
                let reference = attribute.cast::<SymbolRef<'_>>()?;
                let mut path = reference.path().to_vec();
                path[user.symbols_along(reference).position(|step| step == op)?] = name;
                Some(SymbolRef::nested(self.context(), path[0], path[1..].iter().copied()).into())
            };
            changes.extend(user.all_attributes().map(|(key, value)| (user, key, value.replace(renamed))));
        }
        for (user, key, value) in changes {
            self.set_attribute(user, key, value);
        }
        self.set_attribute(op, "sym_name", name);
    }
}
