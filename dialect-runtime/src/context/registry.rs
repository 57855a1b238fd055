//! Finds loaded dialects and their members by name. Each index is built when it is first needed.

use std::sync::OnceLock;

use dialect_model::starts::same_bytes;
use foldhash::HashMap;

use super::unlisted::{self, Mentioned};
use crate::Dialect;
use crate::definition::info::OpInfo;
use crate::definition::{Attachment, AttrDef, OpDef};

struct Loaded {
    dialect: &'static Dialect,
    /// The number of the dialect's first op among all loaded ops.
    first_op: u32,
    ops: OnceLock<HashMap<&'static [u8], u32>>,
    members: OnceLock<HashMap<(bool, &'static [u8]), &'static AttrDef>>,
}

pub(crate) struct Registry {
    /// Sorted by name.
    loaded: Vec<Loaded>,
    attachments: Vec<&'static Attachment>,
    mentioned: OnceLock<Mentioned>,
    op_numbers: OnceLock<HashMap<usize, u32>>,
    op_defs: Vec<&'static OpDef>,
    op_infos: Vec<OnceLock<Box<OpInfo>>>,
}

impl Registry {
    pub(crate) fn new(mut dialects: Vec<&'static Dialect>) -> Self {
        // The first of each name is kept, so a later request beats an earlier one, and any beats a dependency.
        dialects.reverse();
        let mut chosen: Vec<&'static Dialect> = Vec::new();
        let mut next = 0;
        while let Some(&dialect) = dialects.get(next) {
            next += 1;
            if chosen.iter().all(|other| other.name() != dialect.name()) {
                chosen.push(dialect);
                dialects.extend(dialect.def().depends.iter().map(|dependency| dependency()));
            }
        }
        chosen.sort_by_key(|dialect| dialect.name());

        let mut op_count = 0;
        let load = |dialect: &&'static Dialect| {
            let first_op = op_count;
            op_count += dialect.def().ops.len() as u32;
            Loaded { dialect, first_op, ops: OnceLock::new(), members: OnceLock::new() }
        };
        let loaded = chosen.iter().map(load).collect();
        let attachments = chosen.iter().flat_map(|dialect| dialect.def().attachments).collect();
        let op_infos = (0..op_count).map(|_| OnceLock::new()).collect();
        let op_defs = chosen.iter().flat_map(|dialect| dialect.def().ops).copied().collect();
        Self {
            loaded,
            attachments,
            mentioned: OnceLock::new(),
            op_numbers: OnceLock::new(),
            op_defs,
            op_infos,
        }
    }

    pub(crate) fn dialects(&self) -> impl Iterator<Item = &'static Dialect> {
        self.loaded.iter().map(|loaded| loaded.dialect)
    }

    fn find(&self, name: &[u8]) -> Option<&Loaded> {
        self.loaded.iter().find(|loaded| same_bytes(loaded.dialect.name().as_bytes(), name))
    }

    pub(crate) fn dialect(&self, name: &[u8]) -> Option<&'static Dialect> {
        self.find(name).map(|loaded| loaded.dialect)
    }

    pub(crate) fn attachments(&self) -> &[&'static Attachment] {
        &self.attachments
    }

    /// The type (or else the attribute) that `dialect` has under `mnemonic`.
    pub(crate) fn member(&self, dialect: &[u8], is_type: bool, mnemonic: &[u8]) -> Option<&'static AttrDef> {
        let loaded = self.find(dialect)?;
        let members = loaded.members.get_or_init(|| {
            let def = loaded.dialect.def();
            let all = def.attrs.iter().chain(def.types);
            all.map(|&member| ((member.is_type(), member.mnemonic.as_bytes()), member)).collect()
        });
        members.get(&(is_type, mnemonic)).copied()
    }

    /// As `member`, and else one that is not listed, but that a field of some loaded definition names.
    pub(crate) fn any_member(
        &self,
        dialect: &[u8],
        is_type: bool,
        mnemonic: &[u8],
    ) -> Option<&'static AttrDef> {
        self.member(dialect, is_type, mnemonic).or_else(|| {
            let mentioned = self.mentioned.get_or_init(|| unlisted::mentioned(self.dialects()));
            mentioned.get(&(dialect, is_type, mnemonic)).copied()
        })
    }

    /// The number of the op that `dialect` has under `name`.
    pub(crate) fn op_named(&self, dialect: &[u8], name: &[u8]) -> Option<u32> {
        let loaded = self.find(dialect)?;
        let names = || loaded.dialect.def().ops.iter().map(|op| op.name.as_bytes());
        loaded.ops.get_or_init(|| names().zip(loaded.first_op..).collect()).get(name).copied()
    }

    #[inline]
    pub(crate) fn op_def(&self, number: u32) -> &'static OpDef {
        self.op_defs[number as usize]
    }

    /// What has been worked out for the op of this number, if it has been used.
    #[inline]
    pub(crate) fn op_info(&self, number: u32) -> Option<&OpInfo> {
        self.op_infos[number as usize].get().map(Box::as_ref)
    }

    pub(crate) fn make_op_info(
        &self,
        number: u32,
        make: impl FnOnce(&'static Dialect, &'static OpDef) -> OpInfo,
    ) -> &OpInfo {
        self.op_infos[number as usize].get_or_init(|| {
            let loaded = &self.loaded[self.loaded.partition_point(|loaded| loaded.first_op <= number) - 1];
            Box::new(make(loaded.dialect, self.op_def(number)))
        })
    }

    /// The number of an op, if a loaded dialect lists it.
    pub(crate) fn op_defined_by(&self, def: &'static OpDef) -> Option<u32> {
        let address = |def: &'static OpDef| std::ptr::from_ref(def).addr();
        let all = || self.op_defs.iter().map(|&op| address(op));
        self.op_numbers.get_or_init(|| all().zip(0..).collect()).get(&address(def)).copied()
    }
}
