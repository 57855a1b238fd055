//! Following the references of many ops to their symbols.

use foldhash::HashSet;

use crate::builtin::SymbolRef;
use crate::context::Id;
use crate::{Attribute, Operation};

/// Finds the symbols that a set of ops uses. An attribute or type that several of them share is searched once.
///
/// ```
/// use dialect_runtime::prelude::*;
/// use dialect_runtime::symbols::UsedSymbols;
///
/// let text = r#"module @data {}  "my.read"() {from = @data} : () -> ()  "my.read"() {from = @data} : () -> ()"#;
/// let ir = Ir::parse(&Context::new([]).allow_unregistered(true), text)?;
/// let mut used = UsedSymbols::new();
/// assert_eq!(ir.walk().flat_map(|op| used.add_user(op)).count(), 1);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Default)]
pub struct UsedSymbols<'ir> {
    /// The parts that have been searched, each with the nearest table and whether that is the user itself.
    searched: HashSet<((Operation<'ir>, bool), Id)>,
}

impl<'ir> UsedSymbols<'ir> {
    /// No ops yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `user` to the set. It gives the [symbols that it uses](Operation::used_symbols), and may leave out those
    /// that an earlier call gave.
    #[track_caller]
    pub fn add_user(&mut self, user: Operation<'ir>) -> Vec<Operation<'ir>> {
        let (mut pending, mut found): (Vec<Attribute<'ir>>, _) =
            (user.symbol_holders().collect(), Vec::new());
        if pending.is_empty() {
            return found;
        }
        let scope = user.possible_tables().next().map(|table| (table, table == user));
        let Some(scope) = scope else { return found };
        while let Some(part) = pending.pop() {
            if part.holds_symbol_refs() && self.searched.insert((scope, part.id)) {
                match part.cast::<SymbolRef<'_>>() {
                    Some(reference) => found.extend(user.symbols_meant_by(reference)),
                    None => pending.extend(part.parts()),
                }
            }
        }
        found
    }
}
