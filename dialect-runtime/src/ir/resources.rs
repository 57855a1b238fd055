//! The data of `dense_resource`s, and a file's entries for other tools.

use std::collections::HashMap;
use std::sync::Arc;

/// A blob starts with its alignment, in this many bytes.
pub(crate) const ALIGNMENT_BYTES: usize = 4;

/// What a file's metadata holds.
#[derive(Clone, Default)]
pub(crate) struct Resources {
    /// The blobs of `builtin`, by key.
    pub(crate) blobs: HashMap<Vec<u8>, Blob>,
    /// Those that came with ops from another `Ir`. They are added while the others are borrowed.
    pub(crate) imported: boxcar::Vec<(Vec<u8>, Blob)>,
    /// The groups of external entries, in the order of the file.
    pub(crate) external: Vec<Group>,
    /// Where each group is, by name.
    groups: HashMap<String, usize>,
}

/// The alignment and the data. Clones of an IR share them.
pub(crate) type Blob = Arc<Vec<u8>>;

#[derive(Clone)]
pub(crate) struct Group {
    pub(crate) name: String,
    pub(crate) entries: Vec<(Vec<u8>, Entry)>,
}

#[derive(Clone)]
pub(crate) enum Entry {
    Bool(bool),
    String(Vec<u8>),
    Blob(Blob),
}

impl Resources {
    /// The data of the `dense_resource`s with this key.
    pub(crate) fn data(&self, key: &[u8]) -> Option<&[u8]> {
        self.blob(key)?.get(ALIGNMENT_BYTES..)
    }

    pub(crate) fn has_data(&self) -> bool {
        !self.blobs.is_empty() || !self.imported.is_empty()
    }

    /// Shares the data that `other` has for `key`, unless it has some itself.
    pub(crate) fn copy_from(&self, other: &Self, key: &[u8]) {
        if let Some(blob) = other.blob(key).filter(|_| self.blob(key).is_none()) {
            self.imported.push((key.to_vec(), Arc::clone(blob)));
        }
    }

    pub(crate) fn blob(&self, key: &[u8]) -> Option<&Blob> {
        self.blobs
            .get(key)
            .or_else(|| self.imported.iter().find(|(_, entry)| entry.0 == key).map(|(_, entry)| &entry.1))
    }

    pub(crate) fn group(&mut self, name: &str) -> &mut Group {
        let index = *self.groups.entry(name.to_owned()).or_insert(self.external.len());
        if index == self.external.len() {
            self.external.push(Group { name: name.to_owned(), entries: Vec::new() });
        }
        &mut self.external[index]
    }
}
