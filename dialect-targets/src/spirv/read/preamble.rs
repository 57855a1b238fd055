//! Gathers what a binary says of its ids before it defines them.

use std::collections::HashMap;

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode::*;
use dialects::spirv::{
    AddressingModel, Capability, Extension, MemoryModel, ModuleOp, VerCapExtAttr, Version,
};

use super::Reader;
use crate::spirv::decorations::{self, Decoded};
use crate::spirv::words::Operands;

#[derive(Default)]
pub(super) struct Preamble<'ir> {
    pub(super) names: HashMap<u32, Vec<u8>>,
    pub(super) decorations: HashMap<u32, Vec<Decoded<'ir>>>,
    pub(super) member_decorations: HashMap<(u32, u32), Vec<Decoded<'ir>>>,
    pub(super) imports: HashMap<u32, StringAttr<'ir>>,
    /// What each pointer type points to, for those that are used before they are declared.
    pub(super) pointees: HashMap<u32, u32>,
    strings: HashMap<u32, StringAttr<'ir>>,
    capabilities: Vec<Capability>,
    extensions: Vec<Extension>,
    models: Option<(AddressingModel, MemoryModel)>,
}

impl<'ir, 'b> Reader<'ir, 'b> {
    /// Builds the empty module, and gives the instructions that are left to read.
    pub(super) fn read_preamble(
        &mut self,
        top: Block<'ir>,
        all: &[Operands<'b>],
    ) -> Result<(Block<'ir>, Vec<Operands<'b>>)> {
        self.offset = 1;
        let [_, minor, major, _] = self.words.get(1).copied().unwrap_or_default().to_le_bytes();
        let Some(version) = Version::from_value(minor.into()).filter(|_| major == 1) else {
            bail!("expected a version from 1.0 to 1.6, found {major}.{minor}")
        };
        let mut left = Vec::new();
        for &words in all {
            self.offset = words.offset;
            if !self.note(words)? {
                left.push(words);
            }
        }
        self.offset = self.words.len();
        let Some((addressing, memory)) = self.preamble.models else {
            bail!("the binary ends with no `OpMemoryModel`")
        };
        let Preamble { capabilities, extensions, .. } = &self.preamble;
        let triple = VerCapExtAttr::new(self.context, version, capabilities.clone(), extensions.clone());
        self.offset = 0;
        let module = ModuleOp::build(self.at(top))
            .addressing_model(addressing)
            .memory_model(memory)
            .vce_triple(triple);
        let body = module.finish().body();
        Ok((body.entry().unwrap_or_else(|| self.edit.append_block(body, Types::default())), left))
    }

    /// Tells whether that is all there is to do for the instruction.
    fn note(&mut self, mut words: Operands<'b>) -> Result<bool> {
        let (context, known) = (self.context, &mut self.preamble);
        match words.opcode() {
            Some(OpCapability) => add_once(&mut known.capabilities, words.case(Capability::from_value)?),
            Some(OpExtension) => {
                let name = words.string()?;
                let Ok(extension) = String::from_utf8_lossy(&name).parse() else {
                    bail!("\"{}\" is not a known `Extension`", name.escape_ascii())
                };
                add_once(&mut known.extensions, extension);
            }
            Some(OpMemoryModel) => {
                known.models =
                    Some((words.case(AddressingModel::from_value)?, words.case(MemoryModel::from_value)?));
            }
            Some(OpExtInstImport) => {
                _ = known.imports.insert(words.word()?, StringAttr::new(context, words.string()?))
            }
            Some(OpString) => {
                _ = known.strings.insert(words.word()?, StringAttr::new(context, words.string()?))
            }
            Some(OpName) => _ = known.names.insert(words.word()?, words.string()?),
            Some(OpDecorate) => {
                known
                    .decorations
                    .entry(words.word()?)
                    .or_default()
                    .push(decorations::decode(context, &mut words)?);
            }
            Some(OpMemberDecorate) => {
                let member = known.member_decorations.entry((words.word()?, words.word()?)).or_default();
                member.push(decorations::decode(context, &mut words)?);
            }
            Some(
                OpNop | OpSource | OpSourceContinued | OpSourceExtension | OpMemberName | OpModuleProcessed,
            ) => {
                return Ok(true);
            }
            Some(OpExtInst) => {
                let set = words.rest.get(2).and_then(|set| known.imports.get(set));
                return Ok(set.is_some_and(|name| name.as_bytes().starts_with(b"NonSemantic.")));
            }
            Some(OpTypePointer) => {
                if let [id, _, pointee] = *words.rest {
                    known.pointees.insert(id, pointee);
                }
                return Ok(false);
            }
            Some(opcode @ (OpEntryPoint | OpGraphEntryPointARM)) => {
                if opcode == OpEntryPoint {
                    words.word()?;
                }
                return self.name_entry_point(words.word()?, words.string()?).map(|()| false);
            }
            _ => return Ok(false),
        }
        words.end().map(|()| true)
    }

    /// Starts on an instruction, and tells whether it only says where those after it come from.
    pub(super) fn is_line(&mut self, mut words: Operands<'b>) -> Result<bool> {
        self.offset = words.offset;
        self.line = match words.opcode() {
            Some(OpNoLine) => None,
            Some(OpLine) => {
                let id = words.word()?;
                let Some(&file) = self.preamble.strings.get(&id) else {
                    bail!("expected %{id} to be a string")
                };
                Some(LocationAttr::file(self.context, file, words.word()?, words.word()?))
            }
            _ => return Ok(false),
        };
        Ok(true)
    }
}

fn add_once<T: PartialEq>(all: &mut Vec<T>, item: T) {
    if !all.contains(&item) {
        all.push(item);
    }
}
