//! Uniqued storage for types and attributes.
//!
//! Each is a node: a kind, child ids and plain bytes. One shape for all of them means that hashing,
//! walking, replacing and measuring are written once.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use foldhash::fast::RandomState;
use smallvec::SmallVec;

use super::id_table::IdTable;
use super::nodes::Nodes;
use crate::definition::AttrDef;

/// A node's number in its context, with `ALIASED` and `LONG`.
pub(crate) type Id = u32;
/// Set in the id of a node that holds something that the printer may give an alias or a file-wide number.
/// Most hold nothing of the kind, and need not be looked at to tell.
const ALIASED: Id = 1 << 30;
/// Set in the id of a node whose text may be longer than `SHORT_TEXT`. Only these can make a file's text explode.
const LONG: Id = 1 << 29;
const SHORT_TEXT: u16 = 1_024;

/// A tuple with more members than this gets an alias.
pub(crate) const SHORT_TUPLE: usize = 16;

/// Whether the text of the node, if there is one, may be long. It may if it holds a mutable body.
#[inline]
pub(crate) fn is_long(id: Id) -> bool {
    id & LONG != 0
}

/// Whether the node, if there is one, holds something that may get an alias. It does if it holds a mutable body.
#[inline(always)]
pub(crate) fn may_have_alias(id: Id) -> bool {
    id & ALIASED != 0
}

/// Whether the printer has to look at the node before it writes any text.
#[inline(always)]
pub(crate) fn needs_care(id: Id) -> bool {
    id & (ALIASED | LONG) != 0
}

/// Nodes are numbered from 1, in the order in which they are made.
#[inline(always)]
pub(crate) fn number_of(id: Id) -> usize {
    (id & !(ALIASED | LONG)) as usize
}

/// Stands for an absent child, value, op or block.
pub(crate) const NONE: u32 = 0;

/// What a node is taken to add to the text of its children and its bytes.
const PUNCTUATION: usize = 4;
const SHARDS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Kind {
    IntegerType,
    IndexType,
    FloatType,
    NoneType,
    ComplexType,
    TupleType,
    FunctionType,
    VectorType,
    RankedTensorType,
    UnrankedTensorType,
    MemRefType,
    UnrankedMemRefType,
    OpaqueType,
    DialectType,

    Unit,
    Integer,
    Float,
    String,
    SymbolRef,
    Array,
    Dictionary,
    DenseArray,
    DenseElements,
    DenseStrings,
    DenseResource,
    SparseElements,
    AffineExpr,
    AffineMap,
    IntegerSet,
    StridedLayout,
    Distinct,
    OpaqueAttr,
    DialectAttr,

    UnknownLoc,
    FileLoc,
    NameLoc,
    CallSiteLoc,
    FusedLoc,
}

impl Kind {
    pub(crate) fn is_type(self) -> bool {
        self <= Self::DialectType
    }

    pub(crate) fn is_location(self) -> bool {
        self >= Self::UnknownLoc
    }
}

/// What a node or anything inside it may be. Each lets a whole walk be skipped.
pub(crate) mod holds {
    /// Something that the printer may give an alias or a file-wide number.
    pub(crate) const ALIAS: u8 = 1;
    pub(crate) const SYMBOL_REF: u8 = 2;
    /// A dialect's attribute or type, which has rules to verify.
    pub(crate) const DIALECT: u8 = 4;
    /// A body that can be set later, so anything at all.
    pub(crate) const MUTABLE: u8 = 8;
}

pub(crate) struct Node {
    pub(crate) kind: Kind,
    pub(crate) holds: u8,
    pub(crate) verified: AtomicBool,
    /// Whether a verdict is remembered that may rest on its mutable body.
    pub(crate) watched: AtomicBool,
    /// Levels of nesting, this one included. It saturates.
    pub(crate) depth: u16,
    /// Roughly the bytes of its text without aliases. It saturates.
    pub(crate) length: u16,
    /// The mutable parameter.
    pub(crate) body: AtomicU32,
    pub(crate) def: Option<&'static AttrDef>,
    child_count: u32,
    byte_count: usize,
    /// The children, then the bytes, each padded to whole words.
    words: SmallVec<[u64; 3]>,
}

impl Node {
    #[inline]
    pub(crate) fn children(&self) -> &[Id] {
        &bytemuck::cast_slice(&self.words)[..self.child_count as usize]
    }

    /// The plain data, padded with zeros to whole words.
    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words[self.child_count.div_ceil(2) as usize..]
    }

    /// Roughly the bytes of its text, without those of its children.
    pub(crate) fn own_length(&self) -> usize {
        PUNCTUATION + self.byte_count
    }

    /// The plain data, aligned to eight bytes.
    #[inline(always)]
    pub(crate) fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(self.words())[..self.byte_count]
    }
}

/// What makes a node itself.
#[derive(Clone, Copy)]
pub(crate) struct Key<'a> {
    pub(crate) kind: Kind,
    pub(crate) def: Option<&'static AttrDef>,
    pub(crate) children: &'a [Id],
    pub(crate) bytes: &'a [u8],
}

impl Key<'_> {
    fn def_address(&self) -> usize {
        self.def.map_or(0, |def| std::ptr::from_ref(def).addr())
    }

    #[inline(always)]
    fn matches(&self, node: &Node) -> bool {
        self.kind == node.kind
            && self.def.map(std::ptr::from_ref) == node.def.map(std::ptr::from_ref)
            && self.children.len() == node.child_count as usize
            && self.children.iter().zip(node.children()).all(|(ours, theirs)| ours == theirs)
            && self.bytes.len() == node.byte_count
            && match (self.bytes, node.words()) {
                ([], _) => true,
                // Numbers and enums are one word, which needs no call of `memcmp`.
                (&[a, b, c, d, e, f, g, h], &[word]) => u64::from_ne_bytes([a, b, c, d, e, f, g, h]) == word,
                (bytes, _) => bytes == node.bytes(),
            }
    }

    fn holds(&self) -> u8 {
        match (self.kind, self.def) {
            (_, Some(def)) if def.mutable.is_some() => u8::MAX,
            (_, Some(def)) if def.alias.is_some() => holds::DIALECT | holds::ALIAS,
            (_, Some(_)) => holds::DIALECT,
            (Kind::SymbolRef, _) => holds::SYMBOL_REF,
            (Kind::AffineMap | Kind::IntegerSet | Kind::Distinct | Kind::DenseResource, _) => holds::ALIAS,
            (Kind::TupleType, _) if self.children.len() > SHORT_TUPLE => holds::ALIAS,
            (kind, _) if kind.is_location() => holds::ALIAS,
            _ => 0,
        }
    }
}

pub(crate) struct Interner {
    nodes: Nodes,
    shards: [IdTable; SHARDS],
    hasher: RandomState,
    distinct_count: AtomicU32,
    has_long_nodes: AtomicBool,
}

impl Interner {
    pub(crate) fn new() -> Self {
        Self {
            nodes: Nodes::new(),
            shards: Default::default(),
            hasher: RandomState::default(),
            distinct_count: AtomicU32::new(0),
            has_long_nodes: AtomicBool::new(false),
        }
    }

    #[inline(always)]
    pub(crate) fn node(&self, id: Id) -> &Node {
        self.nodes.get(number_of(id) - 1)
    }

    pub(crate) fn has_long_nodes(&self) -> bool {
        self.has_long_nodes.load(Relaxed)
    }

    /// A number that no earlier call gave.
    pub(crate) fn fresh_number(&self) -> u32 {
        self.distinct_count.fetch_add(1, Relaxed)
    }

    pub(crate) fn intern(&self, key: Key<'_>) -> Id {
        let mut hasher = self.hasher.build_hasher();
        (key.kind as usize ^ key.def_address()).hash(&mut hasher);
        for part in [bytemuck::cast_slice(key.children), key.bytes] {
            if !part.is_empty() {
                hasher.write(part);
            }
        }
        let hash = hasher.finish();
        let shard = &self.shards[(hash >> 32) as usize % SHARDS];
        let known = shard.find(hash as u32, |id| key.matches(self.node(id)));
        known.unwrap_or_else(|| self.find_or_add(key, shard, hash as u32))
    }

    #[inline(never)]
    fn find_or_add(&self, key: Key<'_>, shard: &IdTable, hash: u32) -> Id {
        shard.find_or_add(hash, |id| key.matches(self.node(id)), || self.add(key))
    }

    fn add(&self, key: Key<'_>) -> Id {
        let node = self.make(key);
        let mut mark = if node.holds & holds::ALIAS == 0 { 0 } else { ALIASED };
        if node.length > SHORT_TEXT || node.holds & holds::MUTABLE != 0 {
            mark |= LONG;
            self.has_long_nodes.store(true, Relaxed);
        }
        let number = self.nodes.push(node) + 1;
        assert!(number < LONG as usize, "a `Context` holds fewer than 2^29 types and attributes");
        number as Id | mark
    }

    fn make(&self, key: Key<'_>) -> Node {
        let child_words = key.children.len().div_ceil(2);
        let mut words = SmallVec::from_elem(0u64, child_words + key.bytes.len().div_ceil(8));
        let (children, bytes) = words.split_at_mut(child_words);
        bytemuck::cast_slice_mut(children)[..key.children.len()].copy_from_slice(key.children);
        bytemuck::cast_slice_mut(bytes)[..key.bytes.len()].copy_from_slice(key.bytes);

        let (mut holds, mut depth) = (key.holds(), 0_u16);
        let mut length = PUNCTUATION + key.bytes.len();
        for child in key.children.iter().filter(|&&id| id != NONE).map(|&id| self.node(id)) {
            holds |= child.holds;
            depth = depth.max(child.depth);
            length = length.saturating_add(child.length.into());
        }
        Node {
            kind: key.kind,
            holds,
            verified: AtomicBool::new(holds & holds::DIALECT == 0),
            watched: AtomicBool::new(false),
            depth: depth.saturating_add(1),
            length: length.try_into().unwrap_or(u16::MAX),
            body: AtomicU32::new(NONE),
            def: key.def,
            child_count: key.children.len() as u32,
            byte_count: key.bytes.len(),
            words,
        }
    }
}
