//! Finds the references to symbols.

use crate::builtin::{StringAttr, SymbolRef};
use crate::context::holds;
use crate::{Attribute, Operation};

impl<'ir> Operation<'ir> {
    /// Its inherent attributes, and then its discardable ones.
    #[track_caller]
    pub fn all_attributes(self) -> impl Iterator<Item = (StringAttr<'ir>, Attribute<'ir>)> {
        self.inherent_attributes().chain(self.dictionary().into_iter().flat_map(|entries| entries.iter()))
    }

    /// The references to symbols at any depth of its attributes, and of the types of the values that it defines.
    /// Those in text that is kept as it is written count too.
    #[track_caller]
    pub fn symbol_refs(self) -> impl Iterator<Item = SymbolRef<'ir>> {
        let parts = self.symbol_holders().flat_map(|holder| holder.walk_within(Attribute::holds_symbol_refs));
        parts.filter_map(Attribute::cast::<SymbolRef<'_>>)
    }

    /// The attributes, and the types of results and block arguments, that hold a reference.
    pub(crate) fn symbol_holders(self) -> impl Iterator<Item = Attribute<'ir>> {
        let attributes = (0..self.slot_count()).filter_map(move |slot| self.slot(slot));
        let blocks = self.all_regions().iter().flat_map(|region| region.blocks());
        let values = self.all_results().iter().chain(blocks.flat_map(|block| block.arguments()));
        let all =
            attributes.chain(self.dictionary().map(Attribute::from)).chain(values.map(|value| value.ty().0));
        all.filter(|holder| holder.holds_symbol_refs())
    }

    /// The symbols that it [refers to](Self::symbol_refs). `@kernels::@sum` gives the table `@kernels`, and then `@sum`.
    ///
    /// References are followed from the nearest symbol table around it. Those of a symbol table are followed from
    /// the table itself as well, since dialects differ in which they mean.
    #[track_caller]
    pub fn used_symbols(self) -> impl Iterator<Item = Operation<'ir>> {
        self.symbol_refs().flat_map(move |reference| self.symbols_meant_by(reference))
    }

    pub(crate) fn symbols_meant_by(self, reference: SymbolRef<'ir>) -> impl Iterator<Item = Operation<'ir>> {
        let is_both = self.symbol_scope(reference) != Some(self);
        self.symbols_along(reference).chain(follow(is_both.then_some(self), reference))
    }

    /// The ops that refer to the symbol that it defines, each once. It looks at all of the IR.
    #[track_caller]
    pub fn symbol_users(self) -> impl Iterator<Item = Operation<'ir>> {
        let root = self.ancestors().last().unwrap_or(self);
        root.walk().filter(move |user| user.used_symbols().any(|symbol| symbol == self))
    }

    /// The symbol that each name of `reference`, which this op holds, stands for.
    pub(crate) fn symbols_along(self, reference: SymbolRef<'ir>) -> impl Iterator<Item = Operation<'ir>> {
        follow(self.symbol_scope(reference), reference)
    }

    /// The table around it, unless only the op itself has the symbol.
    fn symbol_scope(self, reference: SymbolRef<'ir>) -> Option<Self> {
        let name = reference.root();
        let around = self.parent_op().and_then(|parent| parent.table_for(name));
        around.into_iter().chain([self]).find(|table| table.own_symbol(name).is_some())
    }
}

fn follow<'ir>(
    table: Option<Operation<'ir>>,
    reference: SymbolRef<'ir>,
) -> impl Iterator<Item = Operation<'ir>> {
    reference.path().iter().scan(table, |scope, name| {
        *scope = (*scope)?.own_symbol(name);
        *scope
    })
}

impl Attribute<'_> {
    pub(crate) fn holds_symbol_refs(self) -> bool {
        self.node().holds & holds::SYMBOL_REF != 0
    }
}
