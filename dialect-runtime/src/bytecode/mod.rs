//! MLIR's bytecode. [`Ir::read`](crate::Ir::read) knows it by its first bytes, and
//! [`Ir::to_bytecode`](crate::Ir::to_bytecode) writes it.
//!
//! A dialect needs no code for it. Properties are laid out from each op's fields, and types and attributes are stored
//! as their text. This module is for a dialect whose C++ twin stores something in another way.

mod attributes;
mod builtin_attributes;
mod builtin_types;
mod compact;
mod fields;
mod op_reader;
mod op_writer;
mod properties;
mod reader;
mod resources;
mod use_order;
mod wire;
mod writer;

pub use compact::CompactAttribute;
pub(crate) use reader::read;
pub(crate) use writer::write;

use crate::attribute::Spelled;
use crate::context::Id;
use crate::lexer::BYTECODE_MAGIC as MAGIC;
use crate::{Attribute, Context, Result};

/// A dialect interface for what bytecode cannot tell from the dialect's definitions. Its answers are a stored format.
pub trait Encodings: Sync {
    /// The attributes that have a binary form, by their codes.
    fn compact_attributes(&self) -> &'static [CompactAttribute] {
        &[]
    }

    /// The optional attributes that are stored as required ones, since their op's verifier demands them. Each is
    /// given by the name of its op, without the dialect's, and its own.
    fn required_attributes(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }
}

/// How the name of the writer starts in our files. Only in those does `distinct[N]` in a text mean attribute `N`.
const PRODUCER: &str = "dialect-runtime";

/// The version of the format that first had each feature.
mod since {
    pub(super) const DIALECT_VERSIONS: u64 = 1;
    pub(super) const REGION_SECTIONS: u64 = 2;
    pub(super) const USE_ORDERS: u64 = 3;
    pub(super) const OPTIONAL_LOCATIONS: u64 = 4;
    pub(super) const PROPERTIES: u64 = 5;
    pub(super) const PACKED_SEGMENTS: u64 = 6;
}

/// The version that MLIR 22.1 writes.
const VERSION: u64 = 6;

mod section {
    pub(super) const STRINGS: u8 = 0;
    pub(super) const DIALECTS: u8 = 1;
    pub(super) const ATTRIBUTES: u8 = 2;
    pub(super) const ATTRIBUTE_SIZES: u8 = 3;
    pub(super) const OPS: u8 = 4;
    pub(super) const RESOURCES: u8 = 5;
    pub(super) const RESOURCE_SIZES: u8 = 6;
    pub(super) const DIALECT_VERSION: u8 = 7;
    pub(super) const PROPERTIES: u8 = 8;
    pub(super) const COUNT: usize = 9;
}

/// The bits that say which parts an op has.
mod has {
    pub(super) const ATTRIBUTES: u8 = 1;
    pub(super) const RESULTS: u8 = 2;
    pub(super) const OPERANDS: u8 = 4;
    pub(super) const SUCCESSORS: u8 = 8;
    pub(super) const REGIONS: u8 = 16;
    pub(super) const USE_ORDERS: u8 = 32;
    pub(super) const PROPERTIES: u8 = 64;
}

/// Reads and writes the text of a type or attribute that has no binary form. The caller knows how.
#[derive(Clone, Copy)]
pub(crate) struct Spelling {
    pub(crate) read: fn(&Context, &[u8], is_type: bool) -> Result<Spelled>,
    pub(crate) write: Spell,
}

/// It is given the number of each distinct attribute, and the most bytes that the text may take.
type Spell = fn(Attribute<'_>, &[(Id, usize)], u64) -> Option<Vec<u8>>;
