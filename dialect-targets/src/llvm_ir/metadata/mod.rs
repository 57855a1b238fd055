//! Metadata: the numbered nodes at the end of a module.

mod aliasing;
mod debug_info;
mod locations;
mod loops;
mod module_flags;

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use dialect_runtime::prelude::*;
use foldhash::{HashMap, HashSet};

use super::Writer;
use super::text::{Piece, Quoted, commas};
pub(super) use debug_info::{DebugInfo, expression as debug_expression};
pub(super) use locations::Place;

/// A node of metadata. It displays as `!7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Metadata(usize);

impl Piece for Metadata {
    fn put(self, out: &mut String) {
        ("!", self.0).put(out);
    }
}

impl Display for Metadata {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "!{}", self.0)
    }
}

#[derive(Default)]
pub(super) struct Nodes<'ir> {
    /// The text of each, by its number.
    all: Vec<&'ir str>,
    by_text: HashMap<&'ir str, Metadata>,
    by_attribute: HashMap<Attribute<'ir>, Metadata>,
    named: BTreeMap<String, Vec<Metadata>>,
    flag_keys: HashSet<String>,
}

impl<'ir> Nodes<'ir> {
    fn add(&mut self, text: &'ir str) -> Metadata {
        self.all.push(text);
        Metadata(self.all.len() - 1)
    }

    pub(super) fn write(&self, out: &mut String) {
        out.push('\n');
        for (name, nodes) in &self.named {
            ("!", name, " = !{", commas(nodes.iter().copied()), "}\n").put(out);
        }
        for (number, &text) in self.all.iter().enumerate() {
            ("!", number, " = ", text, "\n").put(out);
        }
    }
}

/// `!"text"`.
pub(super) fn string(text: impl AsRef<[u8]>) -> impl Piece {
    ("!", Quoted(text))
}

impl<'ir> Writer<'ir> {
    /// The node `!{items}`, where `items` is such as `!"name", i32 4`.
    pub fn metadata(&mut self, items: impl Display) -> Metadata {
        self.tuple(format_args!("{items}"))
    }

    /// Adds `node` to the module's list `!name`.
    pub fn add_named_metadata(&mut self, name: &str, node: Metadata) {
        self.nodes.named.entry(name.into()).or_default().push(node);
    }

    /// The one node with this text.
    fn node(&mut self, text: impl Piece) -> Metadata {
        let text = text.into_string();
        if let Some(&known) = self.nodes.by_text.get(text.as_str()) {
            return known;
        }
        let text = self.arena.alloc_str(&text);
        let node = self.nodes.add(text);
        self.nodes.by_text.insert(text, node);
        node
    }

    pub(super) fn tuple(&mut self, items: impl Piece) -> Metadata {
        self.node(("!{", items, "}"))
    }

    pub(super) fn attach_tuple(&mut self, kind: &str, items: impl Piece) {
        let node = self.tuple(items);
        self.attach(kind, node);
    }

    /// A node like no other.
    pub(super) fn distinct(&mut self, text: impl Piece) -> Metadata {
        let text = self.keep(("distinct ", text));
        self.nodes.add(text)
    }

    /// A tuple whose first item is itself, and whose others each have a comma before them.
    pub(super) fn self_referring(&mut self, items: impl Piece) -> Metadata {
        self.distinct(("!{", Metadata(self.nodes.all.len()), items, "}"))
    }

    /// The node of an attribute, which `make` is asked for once.
    fn node_of(
        &mut self,
        key: impl Into<Attribute<'ir>>,
        make: impl FnOnce(&mut Self) -> Metadata,
    ) -> Metadata {
        let key = key.into();
        if let Some(&known) = self.nodes.by_attribute.get(&key) {
            return known;
        }
        let node = super::recurse(|| make(self));
        self.nodes.by_attribute.insert(key, node);
        node
    }
}
