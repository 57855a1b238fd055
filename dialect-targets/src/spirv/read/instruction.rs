//! Reads an op from its definition.

use std::collections::HashMap;

use dialect_runtime::prelude::*;
use dialect_runtime::reflect::{Field, FieldKind, OpDefinition};
use dialects::spirv::{
    Encoding, FunctionCallOp, InstructionSet, MemoryAccess, Opcode, SPIRV, StorageClass, VariableOp,
};

use super::{Global, Reader};
use crate::spirv::layout::{Form, Layouts};
use crate::spirv::words::{Operands, word};

/// The op for each opcode.
pub(super) struct Table<'ir> {
    /// By the name of the extended set, if any, and the number.
    ops: HashMap<(Option<&'ir [u8]>, u32), OpDefinition>,
    layouts: Layouts<'ir>,
}

impl<'ir> Table<'ir> {
    pub(super) fn new(context: &'ir Context) -> Self {
        // Of two ops for one opcode the later is kept, so `spirv` comes last.
        let sets = context
            .dialects()
            .chain(context.dialect(SPIRV.name()))
            .filter_map(Dialect::interface::<dyn InstructionSet>);
        let keyed = sets.flat_map(InstructionSet::instructions).filter_map(|each| match each.encoding? {
            Encoding::Core(opcode) => Some(((None, word(opcode.value())), each.op)),
            Encoding::Unlisted(opcode) => Some(((None, opcode.into()), each.op)),
            Encoding::Extended { set, opcode } => Some(((Some(set.as_bytes()), opcode), each.op)),
            _ => None,
        });
        let local_variable = ((None, word(Opcode::OpVariable.value())), OpDefinition::of::<VariableOp>());
        Self { ops: keyed.chain([local_variable]).collect(), layouts: Layouts::default() }
    }

    pub(super) fn core(&self, words: Operands<'_>) -> Result<OpDefinition> {
        let found = self.ops.get(&(None, words.number)).copied();
        found.ok_or_else(|| Error::new(format!("no loaded dialect has an op for {} here", words.name())))
    }

    fn extended(&self, set: StringAttr<'ir>, number: u32) -> Result<OpDefinition> {
        let found = self.ops.get(&(Some(set.as_bytes()), number)).copied();
        found.ok_or_else(|| {
            Error::new(format!("no loaded dialect has an op for instruction {number} of {set}"))
        })
    }
}

impl<'ir, 'b> Reader<'ir, 'b> {
    /// Reads an instruction that is no branch into the end of `block`.
    pub(super) fn instruction(&mut self, block: Block<'ir>, mut words: Operands<'b>) -> Result<()> {
        let opcode = words.opcode();
        let has_result = matches!(opcode, Some(Opcode::OpExtInst | Opcode::OpFunctionCall | Opcode::OpUndef))
            || self.table.layouts.get(self.table.core(words)?, self.context)?.has_result;
        let (ty, id) = if has_result { (Some(self.ty(words.word()?)?), words.word()?) } else { (None, 0) };
        let given = ty.filter(|ty| !ty.is::<NoneType>());
        let op = match (opcode, ty) {
            (Some(Opcode::OpUndef), Some(ty)) => return self.define(id, Global::Undefined(ty)),
            (Some(Opcode::OpFunctionCall), _) => {
                let (callee, arguments) =
                    (self.symbol(words.word()?, "spirv_fn"), self.values(block, words.all())?);
                let call = self.decorated::<FunctionCallOp>(block, id).attribute("callee", callee);
                call.operands(arguments).results(Vec::from_iter(given)).finish()?
            }
            (Some(Opcode::OpExtInst), _) => {
                let set = words.word()?;
                let Some(&name) = self.preamble.imports.get(&set) else {
                    bail!("expected %{set} to be an imported set")
                };
                self.build(block, self.table.extended(name, words.word()?)?, given, words)?
            }
            _ => self.build(block, self.table.core(words)?, ty, words)?,
        };
        let Some(result) = op.all_results().first() else { return Ok(()) };
        for (name, value) in self.decorations(id) {
            let is_field = OpDefinition::behind(op).is_some_and(|op| {
                op.fields().any(|field| field.name() == name && field.kind() == FieldKind::Attribute)
            });
            ensure!(!is_field, "`{}` has a field with the name of its decoration `{name}`", op.op_name());
            self.edit.set_attribute(op, name, value);
        }
        self.define_local(id, result)
    }

    /// Builds an op from the words that follow its result.
    pub(super) fn build(
        &mut self,
        block: Block<'ir>,
        definition: OpDefinition,
        result: Option<Type<'ir>>,
        mut words: Operands<'b>,
    ) -> Result<Operation<'ir>> {
        let (layout, name) =
            (self.table.layouts.get(definition, self.context)?, definition.name(self.context));
        ensure!(layout.has_result == result.is_some(), "`{name}` cannot have this result type");
        let mut op = self.at(block).generic_op(name).results(Vec::from_iter(result));
        let (mut sizes, mut open_lists, mut is_aligned) = (Vec::new(), 0, false);
        for &(field, form) in &layout.fields {
            let is_absent = !field.is_required() && words.is_empty();
            match form {
                Form::Values => {
                    let ids =
                        if is_absent || field.is_list() { words.all().to_vec() } else { vec![words.word()?] };
                    sizes.push(ids.len() as i32);
                    open_lists += usize::from(!field.is_required());
                    op = op.operands(self.values(block, &ids)?);
                }
                Form::Alignment(_) if !is_aligned => {}
                _ if is_absent => {}
                _ => {
                    let value = self.attribute(field, form, &mut words)?;
                    is_aligned = value
                        .cast::<MemoryAccess>()
                        .is_some_and(|flags| flags.contains(MemoryAccess::Aligned));
                    op = op.attribute(field.name(), value);
                }
            }
        }
        if open_lists > 1 {
            op = op.attribute("operandSegmentSizes", DenseArrayAttr::new(self.context, &sizes));
        }
        // The instruction repeats what its type says.
        if words.is(Opcode::OpGenericCastToPtrExplicit) {
            words.case(StorageClass::from_value)?;
        }
        words.end()?;
        op.finish()
    }

    fn attribute(
        &mut self,
        field: Field,
        form: Form<'ir>,
        words: &mut Operands<'b>,
    ) -> Result<Attribute<'ir>> {
        let context = self.context;
        let number = |ty, value: u32| IntegerAttr::new(context, ty, value.into());
        let (cases, value) = match form {
            Form::Case(cases) => (cases, words.word()?),
            Form::CaseById(cases) => (cases, self.number(words.word()?)?),
            Form::Type => return Ok(self.ty(words.word()?)?.into()),
            Form::Symbol => return Ok(self.declared_symbol(words.word()?)?.into()),
            Form::Number(ty) | Form::Alignment(ty) => return Ok(number(ty, words.word()?).into()),
            Form::Numbers(ty) => {
                return Ok(ArrayAttr::new(context, words.all().iter().map(|&each| number(ty, each))).into());
            }
            Form::Text => return Ok(StringAttr::new(context, words.string()?).into()),
            Form::Values => bail!("`{}` is no attribute", field.name()),
        };
        cases
            .attribute(context, value.into())
            .ok_or_else(|| Error::new(format!("{value} is not a known `{cases:?}`")))
    }
}
