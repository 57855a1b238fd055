//! Writes an op from its definition.

use dialect_runtime::prelude::*;
use dialect_runtime::reflect::{EnumDefinition, OpDefinition};
use dialects::spirv::{
    AddressOfOp, ConstantOp, EXTConstantCompositeReplicateOp, Encoding, FunctionCallOp,
    GenericCastToPtrExplicitOp, GraphConstantARMOp, Instruction, Opcode, PointerType, ReferenceOfOp,
    SpecConstantOperationOp, UndefOp,
};

use super::Writer;
use crate::spirv::layout::Form;
use crate::spirv::words::{Section, literal, string, word};

impl<'ir> Writer<'ir> {
    /// Writes an op that has no successors, and no regions of control flow.
    pub(super) fn instruction(&mut self, op: Operation<'ir>, out: &mut Section) -> Result<()> {
        let result = op.all_results().first();
        if let Some(id) = self.global_value(op)? {
            self.values.extend(result.map(|result| (result, id)));
            return Ok(());
        }
        let (opcode, mut operands) = self.encode(op)?;
        // These have a result in a binary even where they give nothing.
        let gives_void = op.is::<FunctionCallOp>() || opcode == word(Opcode::OpExtInst.value());
        if result.is_some() || gives_void {
            let ty = self.ty(result.map_or(NoneType.into_type(self.context), Value::ty))?;
            let id = self.fresh_id();
            operands.splice(..0, [ty, id]);
            self.values.extend(result.map(|result| (result, id)));
            self.decorate_as(id, op)?;
        }
        out.push_numbered(opcode, &operands)
    }

    /// The id of the op's result, if a binary declares that outside of functions.
    fn global_value(&mut self, op: Operation<'ir>) -> Result<Option<u32>> {
        let Some(ty) = op.all_results().types().first() else { return Ok(None) };
        Ok(Some(if let Some(constant) = op.cast::<ConstantOp>() {
            self.constant(constant.value(), ty)?
        } else if let Some(address) = op.cast::<AddressOfOp>() {
            self.symbol(address.variable().root())
        } else if let Some(reference) = op.cast::<ReferenceOfOp>() {
            self.symbol(reference.spec_const().root())
        } else if op.is::<UndefOp>() {
            self.undefined(ty)?
        } else if let Some(constant) = op.cast::<EXTConstantCompositeReplicateOp>() {
            self.replicated(constant.value(), ty)?
        } else if let Some(constant) = op.cast::<GraphConstantARMOp>() {
            let ty = self.ty(ty)?;
            self.declare(
                Opcode::OpGraphConstantARM,
                Some(ty),
                &[constant.graph_constant_id().cast_unsigned()],
            )?
        } else if let Some(inner) =
            op.cast::<SpecConstantOperationOp>().and_then(|outer| outer.body().ops().next())
        {
            let ((opcode, operands), ty) = (self.encode(inner)?, self.ty(ty)?);
            self.declare(Opcode::OpSpecConstantOp, Some(ty), &[vec![opcode], operands].concat())?
        } else {
            return Ok(None);
        }))
    }

    /// The op's opcode, and the words that follow its result.
    fn encode(&mut self, op: Operation<'ir>) -> Result<(u32, Vec<u32>)> {
        let encoding = op.cast::<dyn Instruction>().and_then(|instruction| instruction.encoding());
        let (opcode, mut words) = match encoding {
            Some(Encoding::Core(opcode)) => (word(opcode.value()), vec![]),
            Some(Encoding::Unlisted(opcode)) => (opcode.into(), vec![]),
            Some(Encoding::Extended { set, opcode }) => {
                (word(Opcode::OpExtInst.value()), vec![self.import(set)?, opcode])
            }
            _ => bail!("has no opcode, so a binary cannot hold it"),
        };
        if let Some(call) = op.cast::<FunctionCallOp>() {
            words.push(self.symbol(call.callee().root()));
            words.extend(self.value_ids(call.arguments())?);
        } else {
            self.fields(op, &mut words)?;
        }
        // The instruction repeats what its type says, so the op has no field for that.
        if let Some(cast) = op.cast::<GenericCastToPtrExplicitOp>() {
            words.extend(cast.result().ty().cast::<PointerType>().map(|ty| word(ty.storage_class().value())));
        }
        Ok((opcode, words))
    }

    fn fields(&mut self, op: Operation<'ir>, words: &mut Vec<u32>) -> Result<()> {
        let mut left_out = Vec::new();
        let Some(definition) = OpDefinition::behind(op) else { bail!("has no definition") };
        for &(field, form) in &self.layouts.get(definition, self.context)?.fields {
            let own = match field.attribute(op) {
                Some(attribute) => self.attribute(attribute, form)?,
                None => self.value_ids(field.values(op))?,
            };
            if own.is_empty() {
                left_out.push((field, form));
                continue;
            }
            // Only the end of an instruction can be missing, so flags that are absent before this are written as none.
            for (absent, form) in left_out.drain(..) {
                match form {
                    Form::Alignment(_) => {}
                    Form::Case(cases) if cases.attribute(self.context, 0).is_some() => words.push(0),
                    _ => {
                        bail!("has `{}` but no `{}`, which a binary cannot say", field.name(), absent.name())
                    }
                }
            }
            words.extend(own);
        }
        Ok(())
    }

    fn attribute(&mut self, attribute: Attribute<'ir>, form: Form<'ir>) -> Result<Vec<u32>> {
        let unfit =
            || Error::new(format!("has the attribute `{attribute}`, which does not fit an instruction"));
        let case = |cases: EnumDefinition| {
            cases.value(attribute).and_then(|value| u32::try_from(value).ok()).ok_or_else(unfit)
        };
        Ok(match form {
            Form::Case(cases) => vec![case(cases)?],
            Form::CaseById(cases) => vec![self.number(case(cases)?)?],
            Form::Type => vec![self.ty(attribute.cast::<AnyType>().ok_or_else(unfit)?)?],
            Form::Symbol => vec![self.symbol(attribute.cast::<FlatSymbolRef>().ok_or_else(unfit)?.root())],
            Form::Number(_) | Form::Alignment(_) => vec![literal(attribute)?],
            Form::Numbers(_) => attribute
                .cast::<ArrayAttr>()
                .ok_or_else(unfit)?
                .items()
                .iter()
                .map(literal)
                .collect::<Result<_>>()?,
            Form::Text => string(attribute.cast::<StringAttr>().ok_or_else(unfit)?)?,
            Form::Values => return Err(unfit()),
        })
    }

    fn import(&mut self, set: &'static str) -> Result<u32> {
        if let Some(&id) = self.imports.get(set) {
            return Ok(id);
        }
        let id = self.fresh_id();
        self.imports.insert(set, id);
        self.out.imports.push(Opcode::OpExtInstImport, &[vec![id], string(set)?].concat()).map(|()| id)
    }
}
