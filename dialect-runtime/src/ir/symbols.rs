//! Symbols, and finding them by name.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use foldhash::HashMap;
use smallvec::SmallVec;

use super::{BlockId, OpId, Store};
use crate::builtin::{StringAttr, SymbolRef};
use crate::context::{Id, NONE};
use crate::op::{Usual, flag};
use crate::{Block, Operation, Result, bail, ensure};

/// A symbol table of more ops than this is cached.
const FEW_OPS: usize = 8;

/// Who can refer to a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Visibility {
    /// Anything, inside this IR or not.
    Public,
    /// Only ops in the same symbol table.
    Private,
    /// Only ops in this IR.
    Nested,
}

/// The symbols of each long block that has been searched. Edits keep it up to date.
#[derive(Default)]
pub(crate) struct SymbolCache {
    tables: RwLock<HashMap<BlockId, Table>>,
    in_use: AtomicBool,
}

#[derive(Default)]
struct Table {
    ops: HashMap<Id, OpId>,
    has_duplicates: bool,
}

impl SymbolCache {
    fn write(&self) -> RwLockWriteGuard<'_, HashMap<BlockId, Table>> {
        self.tables.write().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Table {
    fn add(&mut self, name: StringAttr<'_>, op: Operation<'_>) {
        self.has_duplicates |= *self.ops.entry(name.id).or_insert(op.id()) != op.id();
    }
}

impl Store {
    /// Call after records have changed behind the cache's back.
    pub(crate) fn forget_symbols(&self) {
        self.symbols.write().clear();
    }

    /// Call after an op enters a block or gets a name.
    #[inline(always)]
    pub(crate) fn symbol_added(&self, op: OpId) {
        if self.symbols.in_use.load(Relaxed) {
            self.cache_symbol(op);
        }
    }

    #[inline(never)]
    fn cache_symbol(&self, op: OpId) {
        if let Some((op, name, block)) = self.cached_symbol(op)
            && let Some(table) = self.symbols.write().get_mut(&block.id())
        {
            table.add(name, op);
        }
    }

    /// Call before an op leaves its block or its name.
    pub(crate) fn symbol_removed(&self, op: OpId) {
        let Some((_, name, block)) = self.cached_symbol(op) else { return };
        let mut tables = self.symbols.write();
        match tables.get_mut(&block.id()) {
            Some(table) if !table.has_duplicates => drop(table.ops.remove(&name.id)),
            _ => drop(tables.remove(&block.id())),
        }
    }

    #[inline]
    fn cached_symbol(&self, op: OpId) -> Option<(Operation<'_>, StringAttr<'_>, Block<'_>)> {
        let op = self.symbols.in_use.load(Relaxed).then(|| Operation::new(self, op))?;
        Some((op, op.symbol_name()?, op.parent_block()?))
    }
}

impl<'ir> Operation<'ir> {
    /// The name of the symbol that it defines: its `sym_name`.
    #[inline]
    #[track_caller]
    pub fn symbol_name(self) -> Option<StringAttr<'ir>> {
        let may_have_one = self.might_have(flag::MAY_BE_NAMED) || self.words.attributes().get() != NONE;
        if may_have_one { self.find_symbol_name() } else { None }
    }

    fn find_symbol_name(self) -> Option<StringAttr<'ir>> {
        self.usual_attribute(Usual::SymbolName)?.cast::<StringAttr>()
    }

    /// Whether its traits make it a symbol.
    #[track_caller]
    pub fn is_symbol(self) -> bool {
        self.symbol_name().is_some()
            && (self.has_trait::<crate::Symbol>() || self.has_trait::<crate::OptionalSymbol>())
    }

    /// Who can refer to the symbol that it defines: its `sym_visibility`.
    #[track_caller]
    pub fn symbol_visibility(self) -> Visibility {
        match self.usual_attribute(Usual::Visibility).and_then(|word| word.cast::<String>()) {
            Some("private") => Visibility::Private,
            Some("nested") => Visibility::Nested,
            _ => Visibility::Public,
        }
    }

    /// The nearest symbol table, which may be this op.
    ///
    /// There is none if an unregistered op that could be one comes first.
    #[track_caller]
    pub fn nearest_symbol_table(self) -> Option<Self> {
        self.possible_tables().next().filter(|op| op.is_registered())
    }

    /// The op that `symbol` refers to, from the [nearest symbol table](Self::nearest_symbol_table).
    ///
    /// An unregistered op on the way there is taken for a table if it holds the symbol. A lookup takes constant time,
    /// also between edits.
    #[track_caller]
    pub fn lookup_symbol(self, symbol: SymbolRef<'ir>) -> Option<Self> {
        symbol.path().iter().try_fold(self.table_for(symbol.root())?, Self::own_symbol)
    }

    /// The table in which a reference from inside this op looks for `name`.
    pub(crate) fn table_for(self, name: StringAttr<'ir>) -> Option<Self> {
        self.possible_tables().find(|op| op.is_registered() || op.own_symbol(name).is_some())
    }

    pub(crate) fn possible_tables(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(self.ancestors()).filter(|op| op.may_be_symbol_table())
    }

    fn may_be_symbol_table(self) -> bool {
        match self.info() {
            Some(info) => info.has(flag::SYMBOL_TABLE),
            None => self.all_regions().len() == 1 && self.context().dialect(self.dialect_name()).is_none(),
        }
    }

    /// The symbol of this name that stands directly in this op, which is a symbol table or unregistered.
    #[track_caller]
    pub fn own_symbol(self, name: StringAttr<'ir>) -> Option<Self> {
        let block = self.symbol_block()?;
        // Looking at each of a few ops is quicker than making a table.
        if is_short(block) {
            return block.ops().find(|op| op.symbol_name() == Some(name));
        }
        with_table(block, |table| table.ops.get(&name.id).map(|&id| Self::new(self.store, id)))
    }

    /// Whether two ops that stand directly in this symbol table may have the same name.
    pub(crate) fn has_symbol_twice(self) -> bool {
        let Some(block) = self.symbol_block().filter(|block| block.first_op() != block.last_op()) else {
            return false;
        };
        if !is_short(block) {
            return with_table(block, |table| table.has_duplicates);
        }
        let mut names = SmallVec::<[Id; FEW_OPS]>::new();
        block.ops().filter_map(Self::symbol_name).any(|name| {
            let is_taken = names.contains(&name.id);
            names.push(name.id);
            is_taken
        })
    }

    fn symbol_block(self) -> Option<Block<'ir>> {
        self.all_regions().first().filter(|_| self.may_be_symbol_table())?.entry()
    }
}

fn is_short(block: Block<'_>) -> bool {
    block.ops().nth(FEW_OPS).is_none()
}

fn with_table<R>(block: Block<'_>, read: impl FnOnce(&Table) -> R) -> R {
    let cache = &block.store.symbols;
    if let Some(table) = cache.tables.read().unwrap_or_else(PoisonError::into_inner).get(&block.id()) {
        return read(table);
    }
    let symbols: Vec<_> = block.ops().filter_map(|op| Some((op.symbol_name()?, op))).collect();
    let mut table = Table::default();
    table.ops.reserve(symbols.len());
    symbols.into_iter().for_each(|(name, op)| table.add(name, op));
    cache.in_use.store(true, Relaxed);
    read(cache.write().entry(block.id()).or_insert(table))
}

/// The rules of the `Symbol` trait.
pub(crate) fn verify_symbol(op: Operation<'_>) -> Result<()> {
    ensure!(op.symbol_name().is_some(), "is a symbol, so it needs a string attribute `sym_name`");
    if let Some(visibility) = op.usual_attribute(Usual::Visibility) {
        let known = matches!(visibility.cast::<String>(), Some("public" | "private" | "nested"));
        ensure!(known, r#"`sym_visibility` must be "public", "private" or "nested", but is `{visibility}`"#);
    }
    match op.parent_op() {
        Some(parent) if !parent.might_have(flag::SYMBOL_TABLE) => {
            bail!("is a symbol, so it must stand in a symbol table, which `{}` is not", parent.op_name())
        }
        _ => Ok(()),
    }
}
