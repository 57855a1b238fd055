//! The context: loaded dialects, and uniqued types and attributes.

mod id_table;
mod interner;
mod memos;
mod nodes;
mod registry;
mod unlisted;
mod verdicts;

use std::fmt;
use std::sync::Arc;

use interner::Interner;
pub(crate) use interner::{
    Id, Key, Kind, NONE, Node, SHORT_TUPLE, holds, is_long, may_have_alias, needs_care, number_of,
};
use memos::Memos;
pub(crate) use registry::Registry;
use verdicts::Verdicts;

use crate::definition::AttrDef;
use crate::{Attribute, Dialect};

/// The dialects in use, and the owner of every type and attribute.
///
/// A clone is cheap and shares everything. Any number of threads can use one context at once.
#[derive(Clone)]
pub struct Context {
    shared: Arc<Shared>,
    registry: Arc<Registry>,
    allows_unregistered: bool,
    uses_threads: bool,
}

struct Shared {
    interner: Interner,
    verdicts: Verdicts,
    memos: Memos,
    empty_dictionary: std::sync::OnceLock<Id>,
}

impl Context {
    /// A context with these dialects and those that they depend on, and no type yet.
    pub(crate) fn bare(dialects: Vec<&'static Dialect>) -> Self {
        let shared = Shared {
            interner: Interner::new(),
            verdicts: Verdicts::default(),
            memos: Memos::default(),
            empty_dictionary: Default::default(),
        };
        let registry = Arc::new(Registry::new(dialects));
        Self { shared: Arc::new(shared), registry, allows_unregistered: false, uses_threads: true }
    }

    /// Says whether ops, types and attributes of dialects that are not loaded are kept as they are written.
    /// By default they are errors.
    #[must_use]
    pub fn allow_unregistered(self, allow: bool) -> Self {
        Self { allows_unregistered: allow, ..self }
    }

    /// Says whether large IR is read, verified and printed on several threads. By default it is. The result is the same.
    #[must_use]
    pub fn use_threads(self, uses_threads: bool) -> Self {
        Self { uses_threads, ..self }
    }

    /// A context with the same types and attributes, and these dialects too. Its ops have other numbers.
    pub(crate) fn with_dialects(&self, mut more: Vec<&'static Dialect>) -> Self {
        more.extend(self.dialects());
        Self { registry: Arc::new(Registry::new(more)), ..self.clone() }
    }

    pub(crate) fn uses_threads(&self) -> bool {
        self.uses_threads
    }

    /// The loaded dialects, by name.
    pub fn dialects(&self) -> impl Iterator<Item = &'static Dialect> {
        self.registry().dialects()
    }

    /// The loaded dialect of this name.
    pub fn dialect(&self, name: &str) -> Option<&'static Dialect> {
        self.registry().dialect(name.as_bytes())
    }

    pub(crate) fn allows_unregistered(&self) -> bool {
        self.allows_unregistered
    }

    /// Whether an op of this full name, which no loaded dialect lists, is kept.
    pub(crate) fn keeps_unknown_op(&self, name: &[u8]) -> bool {
        let dot = memchr::memchr(b'.', name).filter(|dot| dot + 1 < name.len());
        let dialect = dot.and_then(|dot| self.registry().dialect(&name[..dot]));
        dialect.map_or(self.allows_unregistered, |dialect| dialect.def().allow_unknown_ops)
    }

    #[inline]
    pub(crate) fn registry(&self) -> &Registry {
        &self.registry
    }

    #[inline]
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared)
    }

    #[inline]
    pub(crate) fn node(&self, id: Id) -> &Node {
        self.shared.interner.node(id)
    }

    #[inline]
    pub(crate) fn attribute(&self, id: Id) -> Attribute<'_> {
        Attribute { context: self, id }
    }

    #[inline]
    pub(crate) fn optional_attribute(&self, id: Id) -> Option<Attribute<'_>> {
        (id != NONE).then(|| self.attribute(id))
    }

    /// The id of `attribute`, to be stored in this context or in IR that uses it.
    #[inline]
    #[track_caller]
    pub(crate) fn id_of<'a>(&self, attribute: impl Into<Attribute<'a>>) -> Id {
        let attribute = attribute.into();
        assert!(self.is_same(attribute.context), "`{attribute}` belongs to another `Context`");
        attribute.id
    }

    pub(crate) fn intern(&self, kind: Kind, children: &[Id], bytes: &[u8]) -> Attribute<'_> {
        self.intern_key(Key { kind, def: None, children, bytes })
    }

    pub(crate) fn intern_defined(
        &self,
        def: &'static AttrDef,
        children: &[Id],
        bytes: &[u8],
    ) -> Attribute<'_> {
        let kind = if def.is_type() { Kind::DialectType } else { Kind::DialectAttr };
        self.intern_key(Key { kind, def: Some(def), children, bytes })
    }

    pub(crate) fn intern_key(&self, key: Key<'_>) -> Attribute<'_> {
        self.attribute(self.shared.interner.intern(key))
    }

    #[inline]
    pub(crate) fn verdicts(&self) -> &Verdicts {
        &self.shared.verdicts
    }

    /// It is asked for once for each argument of each function.
    #[inline]
    pub(crate) fn empty_dictionary(&self) -> Id {
        *self.shared.empty_dictionary.get_or_init(|| self.intern(Kind::Dictionary, &[], &[]).id)
    }

    /// Whether any id is long.
    pub(crate) fn has_long_nodes(&self) -> bool {
        self.shared.interner.has_long_nodes()
    }

    /// A number that sets a node apart from every other.
    pub(crate) fn fresh_number(&self) -> u32 {
        self.shared.interner.fresh_number()
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("dialects", &self.dialects().collect::<Vec<_>>()).finish()
    }
}
