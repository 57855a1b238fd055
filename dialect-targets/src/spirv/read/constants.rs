//! Reads the declarations of constants, and builds the values that ids stand for.

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode::*;
use dialects::spirv::{
    AddressOfOp, ArrayType, CompositeConstructOp, ConstantOp, CooperativeMatrixType, Decoration,
    EXTConstantCompositeReplicateOp, EXTSpecConstantCompositeReplicateOp, GraphConstantARMOp, ReferenceOfOp,
    SpecConstantCompositeOp, SpecConstantOp, SpecConstantOperationOp, UndefOp, YieldOp,
};

use super::budget::STEPS_PER_OP;
use super::{Global, Reader};
use crate::spirv::MAX_DEPTH;
use crate::spirv::words::{Operands, literal};

impl<'ir, 'b> Reader<'ir, 'b> {
    /// Tells whether the instruction declares a constant.
    pub(super) fn declare_constant(&mut self, module: Block<'ir>, mut words: Operands<'b>) -> Result<bool> {
        let is_constant = |name: &str| {
            ["OpConstant", "OpSpecConstant", "OpGraphConstant", "OpUndef"]
                .iter()
                .any(|start| name.starts_with(start))
        };
        let Some(opcode) = words.opcode().filter(|opcode| is_constant(opcode.as_str())) else {
            return Ok(false);
        };
        let (ty, id) = (self.ty(words.word()?)?, words.word()?);
        self.expect_new(id)?;
        let global = match opcode {
            OpUndef => Global::Undefined(ty),
            OpConstantTrue | OpConstantFalse | OpConstant => {
                Global::Constant(self.scalar(ty, &mut words)?, ty)
            }
            OpConstantNull => Global::Constant(self.zero(ty)?, ty),
            OpConstantComposite => self.composite(id, ty, words.all())?,
            OpConstantCompositeReplicateEXT => match self.global(words.word()?)? {
                Global::Constant(value, _) | Global::Replicated(value, _) => Global::Replicated(value, ty),
                _ => bail!("expected a constant to replicate"),
            },
            OpGraphConstantARM => Global::GraphConstant(words.word()?, ty),
            OpSpecConstantOp => {
                Global::Computed(Operands { number: words.word()?, rest: words.all(), ..words }, ty)
            }
            _ => self.specialized(module, id, ty, &mut words)?,
        };
        words.end()?;
        self.define(id, global).map(|()| true)
    }

    fn specialized(
        &mut self,
        module: Block<'ir>,
        id: u32,
        ty: Type<'ir>,
        words: &mut Operands<'b>,
    ) -> Result<Global<'ir, 'b>> {
        let op = if words.is(OpSpecConstantComposite) {
            let parts = words.all();
            let is_scalar = |&part: &u32| matches!(self.global(part), Ok(Global::Specialized(ty)) if ty.bit_width().is_some());
            if !parts.iter().all(is_scalar) {
                ensure!(
                    self.decorations(id).is_empty(),
                    "the dialect cannot decorate a composite with such parts"
                );
                return Ok(Global::Composite(parts, ty));
            }
            let names = parts.iter().map(|&part| self.declared_symbol(part)).collect::<Result<Vec<_>>>()?;
            let op = self.decorated::<SpecConstantCompositeOp>(module, id).attribute("type", ty);
            op.attribute("constituents", ArrayAttr::new(self.context, names))
        } else if words.is(OpSpecConstantCompositeReplicateEXT) {
            let op = self.decorated::<EXTSpecConstantCompositeReplicateOp>(module, id).attribute("type", ty);
            op.attribute("constituent", self.declared_symbol(words.word()?)?)
        } else {
            // As with the values in a struct's decorations, the text has a bare number here.
            for (_, value) in self
                .preamble
                .decorations
                .get_mut(&id)
                .into_iter()
                .flatten()
                .filter(|each| each.0 == Decoration::SpecId)
            {
                *value = IntegerAttr::new(self.context, I64, literal(*value)?.into()).into();
            }
            self.decorated::<SpecConstantOp>(module, id).attribute("default_value", self.scalar(ty, words)?)
        };
        op.attribute("sym_name", self.symbol(id, "spirv_spec_const").root()).finish()?;
        Ok(Global::Specialized(ty))
    }

    /// The number or the truth that the instruction has next.
    pub(super) fn scalar(&self, ty: Type<'ir>, words: &mut Operands<'b>) -> Result<Attribute<'ir>> {
        let truth = match words.opcode() {
            Some(OpConstantTrue | OpSpecConstantTrue) => Some(1),
            Some(OpConstantFalse | OpSpecConstantFalse) => Some(0),
            _ => None,
        };
        let bits = match (truth, ty.bit_width()) {
            (Some(truth), Some(1)) => truth,
            (None, Some(2..=32)) => words.word()?.into(),
            (None, Some(_)) if !ty.is::<I1>() => u64::from(words.word()?) | u64::from(words.word()?) << 32,
            _ => bail!("{} cannot have the type `{ty}`", words.name()),
        };
        self.with_bits(ty, bits)
    }

    fn with_bits(&self, ty: Type<'ir>, bits: u64) -> Result<Attribute<'ir>> {
        if let Some(float) = ty.cast::<FloatType>() {
            return Ok(
                FloatAttr::from_bits(self.context, ty, u128::from(bits) & ((1 << float.width()) - 1)).into()
            );
        }
        ensure!(ty.is::<IntegerType>(), "the dialect has no such constant of the type `{ty}`");
        Ok(IntegerAttr::from_words(self.context, ty, &[bits]).into())
    }

    fn zero(&self, ty: Type<'ir>) -> Result<Attribute<'ir>> {
        let (mut element, mut shape) = (ty, Vec::new());
        while let Some(array) = element.cast::<ArrayType>() {
            shape.push(array.length().into());
            element = array.element_type();
        }
        let (whole, element) = match ty.cast::<ShapedType>() {
            Some(shaped) => (ty, shaped.element_type()),
            None if shape.is_empty() => return self.with_bits(ty, 0),
            None => (RankedTensorType::new(self.context, &shape, element)?.into(), element),
        };
        Ok(DenseElementsAttr::new(self.context, whole, [self.with_bits(element, 0)?])?.into())
    }

    fn composite(&mut self, id: u32, ty: Type<'ir>, ids: &'b [u32]) -> Result<Global<'ir, 'b>> {
        let mut parts = Vec::new();
        for &part in ids {
            let Global::Constant(value, _) = self.global(part)? else {
                return Ok(Global::Composite(ids, ty));
            };
            parts.push(value);
        }
        self.budget.spelling(id).parts = ids.to_vec();
        self.budget.weigh(id)?;
        if let Some(array) = ty.cast::<ArrayType>() {
            ensure!(
                array.length() as usize == ids.len(),
                "expected {} constituents, found {}",
                array.length(),
                ids.len()
            );
            return Ok(Global::Constant(ArrayAttr::new(self.context, parts).into(), ty));
        }
        let Some(shaped) = ty.cast::<ShapedType>() else { return Ok(Global::Composite(ids, ty)) };
        let count =
            if ty.is::<CooperativeMatrixType>() { Some(&1) } else { shaped.shape().and_then(<[_]>::first) };
        ensure!(
            count == i64::try_from(ids.len()).ok().as_ref(),
            "`{ty}` does not have {} constituents",
            ids.len()
        );
        // The parts of a tensor are tensors with one dimension fewer.
        let mut elements = Vec::new();
        for part in parts {
            match part.cast::<DenseElementsAttr>() {
                Some(row) => self.budget.spend(row.len()).map(|()| elements.extend(row.iter()))?,
                None => elements.push(part),
            }
        }
        Ok(Global::Constant(DenseElementsAttr::new(self.context, ty, elements)?.into(), ty))
    }

    /// The integer constant `id`.
    pub(super) fn number(&self, id: u32) -> Result<u32> {
        match self.global(id)? {
            Global::Constant(value, _) if value.is::<IntegerAttr>() => literal(value),
            _ => bail!("expected %{id} to be an integer that is known now"),
        }
    }

    /// The value `id`. If it is declared outside of functions, it is built at the end of `block`.
    pub(super) fn value(&mut self, block: Block<'ir>, id: u32) -> Result<Value<'ir>> {
        self.budget.spend(1)?;
        if let Some(&value) = self.locals.get(&id) {
            return Ok(value);
        }
        ensure!(self.depth < MAX_DEPTH, "more than {MAX_DEPTH} constants are inside each other");
        self.depth += 1;
        let value = self.build_global(block, id)?;
        self.depth -= 1;
        Ok(value)
    }

    pub(super) fn values(&mut self, block: Block<'ir>, ids: &[u32]) -> Result<Vec<Value<'ir>>> {
        ids.iter().map(|&id| self.value(block, id)).collect()
    }

    fn build_global(&mut self, block: Block<'ir>, id: u32) -> Result<Value<'ir>> {
        self.budget.spend(STEPS_PER_OP)?;
        let at = self.at(block);
        Ok(match self.global(id)? {
            Global::Constant(value, ty) => {
                // The verifier walks a list at each use.
                let steps = if value.is::<ArrayAttr>() { self.budget.spelling(id).total } else { 0 };
                self.budget.spend(steps / STEPS_PER_OP)?;
                ConstantOp::build(at).value(value).constant(ty).finish().constant()
            }
            Global::Replicated(value, ty) => EXTConstantCompositeReplicateOp::build(at)
                .value(value)
                .replicated_constant(ty)
                .finish()
                .replicated_constant(),
            Global::Composite(parts, ty) => {
                let parts = self.values(block, parts)?;
                CompositeConstructOp::build(at).constituents(parts).result(ty).finish().result()
            }
            Global::Undefined(ty) => UndefOp::build(at).result(ty).finish().result(),
            Global::Variable(ty) => {
                AddressOfOp::build(at).variable(self.declared_symbol(id)?).pointer(ty).finish().pointer()
            }
            Global::Specialized(ty) => ReferenceOfOp::build(at)
                .spec_const(self.declared_symbol(id)?)
                .reference(ty)
                .finish()
                .reference(),
            Global::GraphConstant(number, ty) => GraphConstantARMOp::build(at)
                .graph_constant_id(number.cast_signed())
                .output(ty)
                .finish()
                .output(),
            Global::Computed(words, ty) => self.computed(block, words, ty)?,
            Global::Type(_) | Global::Function => bail!("expected %{id} to be a value"),
        })
    }

    fn computed(&mut self, block: Block<'ir>, words: Operands<'b>, ty: Type<'ir>) -> Result<Value<'ir>> {
        self.budget.spend(words.rest.len())?;
        let user = std::mem::replace(&mut self.offset, words.offset);
        let inner = self.build(block, self.table.core(words)?, Some(ty), words)?;
        let outer =
            SpecConstantOperationOp::build(self.at(block)).result(ty).body(Types::default(), |at, _| {
                at.move_op(inner);
                inner.all_results().iter().for_each(|result| _ = YieldOp::build(at).operand(result).finish());
            });
        self.offset = user;
        Ok(outer.finish().result())
    }
}
