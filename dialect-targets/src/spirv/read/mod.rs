//! Reads a binary into a module.

mod budget;
mod constants;
mod function;
mod instruction;
mod preamble;
mod structure;
mod symbols;
mod types;

use std::collections::{HashMap, HashSet};

use dialect_runtime::GenericBuilder;
use dialect_runtime::prelude::*;
use dialect_runtime::reflect::OpDefinition;
use dialects::spirv::SPIRV;

use super::decorations;
use super::words::{HEADER_WORDS, MAGIC, Operands};

/// The verified IR of a binary in either byte order: a module that holds one `spirv.module`.
///
/// An opcode may be that of any op whose dialect is in `context` and has an [`InstructionSet`].
///
/// # Errors
/// If the binary is cut short or corrupt, or has what the dialect cannot say. The message starts with the offset of
/// the instruction, as in `word 57: `.
///
/// [`InstructionSet`]: dialects::spirv::InstructionSet
pub fn deserialize(context: &Context, binary: &[u8]) -> Result<Ir> {
    ensure!(context.dialect(SPIRV.name()).is_some(), "expected a context that has the `spirv` dialect");
    let words = to_words(binary)?;
    let ir = read(context, &words, Locations::OfSource)?;
    let Err(error) = ir.verify() else { return Ok(ir) };
    // The ops do not know their offsets, so they are read again with those in place of lines.
    let error = read(context, &words, Locations::Offsets)?.verify().err().unwrap_or(error);
    Err(at_word(error.position().map_or(0, |position| position.line() as usize), error.message()))
}

fn at_word(offset: usize, message: impl std::fmt::Display) -> Error {
    Error::new(format!("word {offset}: {message}"))
}

fn to_words(binary: &[u8]) -> Result<Vec<u32>> {
    let (words, rest) = binary.as_chunks();
    let decode = match words.first() {
        Some(&first) if first == MAGIC.to_le_bytes() => u32::from_le_bytes,
        Some(&first) if first == MAGIC.to_be_bytes() => u32::from_be_bytes,
        _ => return Err(at_word(0, "expected the magic number of a SPIR-V binary")),
    };
    if words.len() < HEADER_WORDS || !rest.is_empty() {
        let part = if rest.is_empty() { "its header" } else { "a word" };
        return Err(at_word(words.len(), format_args!("the binary ends inside {part}")));
    }
    Ok(words.iter().copied().map(decode).collect())
}

fn split(words: &[u32]) -> Result<Vec<Operands<'_>>> {
    let (mut all, mut offset) = (Vec::new(), HEADER_WORDS);
    while let Some(&first) = words.get(offset) {
        let (length, number) = ((first >> 16) as usize, first & 0xFFFF);
        let Some(rest) = words.get(offset + 1..offset + length) else {
            let left = words.len() - offset;
            return Err(at_word(
                offset,
                format_args!("expected an instruction of 1 to {left} words, found one of {length}"),
            ));
        };
        all.push(Operands { offset, number, rest });
        offset += length;
    }
    Ok(all)
}

fn read(context: &Context, words: &[u32], locations: Locations) -> Result<Ir> {
    let instructions = split(words)?;
    let mut ir = Ir::new(context);
    ir.edit(|root, edit| {
        let Some(top) = root.cast::<ModuleOp>().map(ModuleOp::body) else { bail!("expected a module") };
        let mut reader = Reader::new(edit, words, locations);
        reader.module(top, &instructions).map_err(|error| at_word(reader.offset, error.message()))
    })?;
    Ok(ir)
}

#[derive(Clone, Copy, PartialEq)]
enum Locations {
    OfSource,
    Offsets,
}

/// What an id stands for outside of functions. A value is built anew at each use.
#[derive(Clone, Copy)]
enum Global<'ir, 'b> {
    Type(Type<'ir>),
    Constant(Attribute<'ir>, Type<'ir>),
    Replicated(Attribute<'ir>, Type<'ir>),
    /// A constant that no attribute can hold, by the ids of its parts.
    Composite(&'b [u32], Type<'ir>),
    Undefined(Type<'ir>),
    Variable(Type<'ir>),
    Specialized(Type<'ir>),
    /// An `OpSpecConstantOp`, as the instruction that it wraps.
    Computed(Operands<'b>, Type<'ir>),
    GraphConstant(u32, Type<'ir>),
    Function,
}

struct Reader<'ir, 'b> {
    edit: Editor<'ir>,
    context: &'ir Context,
    words: &'b [u32],
    /// Where the instruction that is being read starts.
    offset: usize,
    locations: Locations,
    /// What the last `OpLine` said.
    line: Option<LocationAttr<'ir>>,
    budget: budget::Budget,
    preamble: preamble::Preamble<'ir>,
    table: instruction::Table<'ir>,
    globals: HashMap<u32, Global<'ir, 'b>>,
    locals: HashMap<u32, Value<'ir>>,
    symbols: HashMap<u32, SymbolRef<'ir>>,
    symbol_names: HashSet<Vec<u8>>,
    structs: types::Structs<'ir>,
    /// How many constants are being built, each for the one before.
    depth: usize,
}

impl<'ir, 'b> Reader<'ir, 'b> {
    fn new(edit: Editor<'ir>, words: &'b [u32], locations: Locations) -> Self {
        let (preamble, globals, locals, symbols, symbol_names, structs) = Default::default();
        Self {
            edit,
            context: edit.context(),
            words,
            offset: 0,
            locations,
            line: None,
            budget: budget::Budget::new(words.len()),
            preamble,
            table: instruction::Table::new(edit.context()),
            globals,
            locals,
            symbols,
            symbol_names,
            structs,
            depth: 0,
        }
    }

    fn expect_new(&self, id: u32) -> Result<()> {
        let bound = self.words.get(3).copied().unwrap_or_default();
        ensure!(
            id > 0 && id < bound,
            "expected an id from 1 to below the header's bound {bound}, found {id}"
        );
        ensure!(!self.globals.contains_key(&id) && !self.locals.contains_key(&id), "%{id} is defined twice");
        Ok(())
    }

    fn define(&mut self, id: u32, global: Global<'ir, 'b>) -> Result<()> {
        self.expect_new(id)?;
        self.globals.insert(id, global);
        Ok(())
    }

    fn define_local(&mut self, id: u32, value: Value<'ir>) -> Result<()> {
        self.expect_new(id)?;
        self.locals.insert(id, value);
        Ok(())
    }

    fn global(&self, id: u32) -> Result<Global<'ir, 'b>> {
        self.globals
            .get(&id)
            .copied()
            .ok_or_else(|| Error::new(format!("%{id} is not defined before this use")))
    }

    fn ty(&self, id: u32) -> Result<Type<'ir>> {
        let Global::Type(ty) = self.global(id)? else { bail!("expected %{id} to be a type") };
        Ok(ty)
    }

    /// The end of `block`, with the location of the current instruction.
    fn at(&self, block: Block<'ir>) -> InsertPoint<'ir> {
        let location = match self.locations {
            Locations::OfSource => self.line.unwrap_or_else(|| LocationAttr::unknown(self.context)),
            Locations::Offsets => {
                LocationAttr::file(self.context, "", self.offset.try_into().unwrap_or(u32::MAX), 1)
            }
        };
        self.edit.at_end(block).with_loc(self.edit.location(location))
    }

    /// Starts the op `T`, with the decorations of `id`.
    fn decorated<T: Op>(&mut self, block: Block<'ir>, id: u32) -> GenericBuilder<'ir> {
        let op = self.at(block).generic_op(OpDefinition::of::<T>().name(self.context));
        self.decorations(id).into_iter().fold(op, |op, (name, value)| op.attribute(name, value))
    }

    fn decorations(&mut self, id: u32) -> Vec<(String, Attribute<'ir>)> {
        decorations::attributes(self.context, self.preamble.decorations.remove(&id).unwrap_or_default())
    }
}
