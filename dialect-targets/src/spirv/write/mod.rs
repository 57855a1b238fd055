//! Writes a module as a binary.

mod constants;
mod function;
mod instruction;
mod symbols;
mod types;

use std::collections::HashMap;

use dialect_runtime::prelude::*;
use dialects::spirv::{Decoration, ModuleOp, Opcode};

use super::layout::Layouts;
use super::words::{MAGIC, Section, string, word};
use super::{MAX_DEPTH, decorations};

/// The words of the binary for `op`, which is a verified `spirv.module` or holds just one.
///
/// # Errors
/// At the first op that has no form in a binary, or at a module that does not say what it `requires`.
pub fn serialize<'ir>(op: impl Into<Operation<'ir>>) -> Result<Vec<u32>> {
    let op = op.into();
    let mut modules = op.walk().of::<ModuleOp>();
    let module = modules.next().ok_or_else(|| op.error("holds no `spirv.module`"))?;
    if let Some(second) = modules.next() {
        return Err(second.error("is the second module here, but a binary holds just one"));
    }
    let Some(triple) = module.vce_triple() else {
        return Err(module.error("needs `requires #spirv.vce<..>`, which `--spirv-update-vce` can work out"));
    };
    let mut writer = Writer::new(module.context());
    writer.symbols(module)?;

    let version = 1 << 16 | word(triple.version().value()) << 8;
    let mut binary = Section(vec![MAGIC, version, 0, writer.last_id + 1, 0]);
    for capability in triple.capabilities() {
        binary.push(Opcode::OpCapability, &[word(capability.value())])?;
    }
    for extension in triple.extensions() {
        binary.push(Opcode::OpExtension, &string(extension.as_str())?)?;
    }
    binary.append(&writer.out.imports);
    let models = [module.addressing_model().value(), module.memory_model().value()];
    binary.push(Opcode::OpMemoryModel, &models.map(word))?;
    let Sections { entry_points, modes, names, decorations, globals, prototypes, functions, graphs, .. } =
        &writer.out;
    for section in [entry_points, modes, names, decorations, globals, prototypes, functions, graphs] {
        binary.append(section);
    }
    Ok(binary.0)
}

#[derive(Default)]
struct Sections {
    imports: Section,
    entry_points: Section,
    modes: Section,
    names: Section,
    decorations: Section,
    /// Types, constants and variables.
    globals: Section,
    prototypes: Section,
    functions: Section,
    graphs: Section,
}

struct Writer<'ir> {
    context: &'ir Context,
    out: Sections,
    last_id: u32,
    /// How many types or constants are being declared, each for the one before.
    depth: usize,
    /// The ids of types and constants, by their words.
    declared: HashMap<Vec<u32>, u32>,
    types: types::Known<'ir>,
    constants: HashMap<(Attribute<'ir>, Type<'ir>), u32>,
    symbols: HashMap<StringAttr<'ir>, u32>,
    values: HashMap<Value<'ir>, u32>,
    imports: HashMap<&'static str, u32>,
    layouts: Layouts<'ir>,
}

impl<'ir> Writer<'ir> {
    fn new(context: &'ir Context) -> Self {
        let (out, declared, types, constants, symbols, values, imports, layouts) = Default::default();
        Self {
            context,
            out,
            last_id: 0,
            depth: 0,
            declared,
            types,
            constants,
            symbols,
            values,
            imports,
            layouts,
        }
    }

    fn fresh_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    /// Declares a part of a type or a constant.
    fn deeper(&mut self, declare: impl FnOnce(&mut Self) -> Result<u32>) -> Result<u32> {
        ensure!(self.depth < MAX_DEPTH, "has more than {MAX_DEPTH} types or constants inside each other");
        self.depth += 1;
        declare(self).inspect(|_| self.depth -= 1)
    }

    /// The id of the type or constant with these operands. It is declared once, and a constant has a `ty`.
    fn declare(&mut self, opcode: Opcode, ty: Option<u32>, operands: &[u32]) -> Result<u32> {
        self.declare_variant(opcode, ty, operands, 0).map(|(id, _)| id)
    }

    /// As `declare`, but each `variant` gets an id of its own. It also tells whether the id is new.
    fn declare_variant(
        &mut self,
        opcode: Opcode,
        ty: Option<u32>,
        operands: &[u32],
        variant: u32,
    ) -> Result<(u32, bool)> {
        let key = [&[word(opcode.value()), variant], ty.as_slice(), operands].concat();
        if let Some(&id) = self.declared.get(&key) {
            return Ok((id, false));
        }
        let id = self.fresh_id();
        self.out.globals.push(opcode, &[ty.as_slice(), &[id], operands].concat())?;
        self.declared.insert(key, id);
        Ok((id, true))
    }

    fn symbol(&mut self, name: StringAttr<'ir>) -> u32 {
        *self.symbols.entry(name).or_insert_with(|| {
            self.last_id += 1;
            self.last_id
        })
    }

    /// In verified IR, only code that never runs can use a value that has not been written.
    fn value(&mut self, value: Value<'ir>) -> Result<u32> {
        match self.values.get(&value) {
            Some(&id) => Ok(id),
            None => self.undefined(value.ty()),
        }
    }

    fn value_ids(&mut self, values: Values<'ir>) -> Result<Vec<u32>> {
        values.iter().map(|value| self.value(value)).collect()
    }

    fn name(&mut self, id: u32, name: impl AsRef<[u8]>) -> Result<()> {
        self.out.names.push(Opcode::OpName, &[vec![id], string(name)?].concat())
    }

    fn decorate(&mut self, id: u32, decoration: Decoration, value: Option<Attribute<'ir>>) -> Result<()> {
        let mut all = decorations::encode(decoration, value)?.into_iter();
        all.try_for_each(|words| self.out.decorations.push(Opcode::OpDecorate, &[vec![id], words].concat()))
    }

    /// Decorates `id` with the attributes of `op` that have no field. Each has to name a decoration.
    fn decorate_as(&mut self, id: u32, op: Operation<'ir>) -> Result<()> {
        op.discardable_attributes().iter().try_for_each(|(name, value)| {
            match decorations::named(name.as_str()) {
                Some(decoration) => self.decorate(id, decoration, Some(value)),
                None => bail!(
                    "has the attribute `{}`, which is no decoration's name in snake case",
                    name.as_str()
                ),
            }
        })
    }
}

/// Puts an error at `op`.
fn at<T>(op: Operation<'_>, result: Result<T>) -> Result<T> {
    result.map_err(|error| op.error(error.message()))
}
