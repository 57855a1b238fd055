//! Finds the references to symbols.

use crate::builtin::{StringAttr, SymbolRef};
use crate::{Attribute, Operation};

impl<'ir> Operation<'ir> {
    /// Its inherent attributes, and then its discardable ones.
    #[track_caller]
    pub fn all_attributes(self) -> impl Iterator<Item = (StringAttr<'ir>, Attribute<'ir>)> {
        self.inherent_attributes().chain(self.dictionary().into_iter().flat_map(|entries| entries.iter()))
    }

    /// The references to symbols at any depth of its attributes.
    #[track_caller]
    pub fn symbol_refs(self) -> impl Iterator<Item = SymbolRef<'ir>> {
        self.all_attributes().flat_map(|(_, value)| value.walk()).filter_map(Attribute::cast::<SymbolRef<'_>>)
    }

    /// The symbols that its attributes refer to. `@kernels::@sum` gives the table `@kernels`, and then `@sum`.
    ///
    /// References are followed from the nearest symbol table around it.
    #[track_caller]
    pub fn used_symbols(self) -> impl Iterator<Item = Operation<'ir>> {
        self.symbol_refs().flat_map(move |reference| self.symbols_along(reference))
    }

    /// The ops that refer to the symbol that it defines, each once. It looks at all of the IR.
    #[track_caller]
    pub fn symbol_users(self) -> impl Iterator<Item = Operation<'ir>> {
        let root = self.ancestors().last().unwrap_or(self);
        root.walk().filter(move |user| user.used_symbols().any(|symbol| symbol == self))
    }

    pub(crate) fn symbols_along(self, reference: SymbolRef<'ir>) -> impl Iterator<Item = Operation<'ir>> {
        let table = self.parent_op().unwrap_or(self).nearest_symbol_table();
        reference.path().iter().scan(table, |scope, name| {
            *scope = (*scope)?.own_symbol(name);
            *scope
        })
    }
}
