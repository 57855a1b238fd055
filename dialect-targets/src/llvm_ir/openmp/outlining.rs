//! Cuts a region out into a function of its own, which gets the values that it uses in one struct.

use std::mem::{replace, take};

use dialect_runtime::prelude::*;
use dialects::llvm::{FuncOp, StructType};
use foldhash::HashSet;

use crate::llvm_ir::function::target_attributes;
use crate::llvm_ir::text::{Piece, commas};
use crate::llvm_ir::{LlvmValue, Writer};

/// A struct that starts with members of the caller's choice, and then holds values.
pub(super) struct Environment<'ir> {
    pub ty: Type<'ir>,
    /// Each with its place in the struct.
    stored: Vec<(usize, Value<'ir>)>,
    constants: Vec<(Value<'ir>, LlvmValue<'ir>)>,
}

impl<'ir> Writer<'ir> {
    /// For what `region` uses from outside, and `more`. Those of `more` that are its arguments are bound later.
    pub(super) fn environment(
        &mut self,
        mut members: Vec<Type<'ir>>,
        region: Region<'ir>,
        more: impl IntoIterator<Item = Value<'ir>>,
    ) -> Result<Environment<'ir>> {
        let (mut seen, mut stored, mut constants) = (HashSet::default(), Vec::new(), Vec::new());
        for value in region.values_from_above().into_iter().chain(more).filter(|&value| seen.insert(value)) {
            let known = (value.parent_block() != region.entry()).then(|| self.value(value)).transpose()?;
            if let Some(constant) = known.filter(|known| known.constant.is_some()) {
                constants.push((value, constant));
            } else {
                stored.push((members.len(), value));
                members.push(value.ty());
            }
        }
        Ok(Environment { ty: StructType::literal(self.context, members).into(), stored, constants })
    }

    /// Stores the values at `address`. `libomp` aligns a task only as it needs to itself.
    pub(super) fn fill(&mut self, environment: &Environment<'ir>, address: LlvmValue<'ir>) -> Result<()> {
        for &(index, value) in &environment.stored {
            let (value, field) = (self.value(value)?, self.field(environment.ty, address, index)?);
            self.line(("store ", value, ", ", field, ", align 1"));
        }
        Ok(())
    }

    /// Writes a function that takes the `leading` parameters and then the environment's address, which `body` gets.
    /// It returns a zero of type `result`, if there is one.
    pub(super) fn outline(
        &mut self,
        environment: &Environment<'ir>,
        (leading, result): (&[Type<'ir>], Option<Type<'ir>>),
        body: impl FnOnce(&mut Self, LlvmValue<'ir>) -> Result<()>,
    ) -> Result<LlvmValue<'ir>> {
        self.ensure_undeclared()?;
        let op = self.op;
        let Some(function) = op.enclosing::<FuncOp>() else {
            bail!("expected to be inside of an `llvm.func`")
        };
        let name = loop {
            self.sections.outlined += 1;
            let name =
                format!("{}.{}.{}", function.sym_name().as_str(), op.op_name(), self.sections.outlined);
            let name = StringAttr::new(self.context, name);
            if self.module.own_symbol(name).is_none() {
                break name;
            }
        };
        let symbol = self.symbol(name)?;
        let subprogram = self.artificial_subprogram(name)?;

        let decorations = take(&mut self.decorations);
        let outer = replace(&mut self.body, take(&mut self.spare_body).reused());
        self.body.place.scope = outer.place.scope.filter(|_| subprogram.is_some());
        self.body.place.inlined_at = subprogram.map(|subprogram| self.no_line(subprogram, None));
        self.locate(op.loc())?;
        let mut parameters = leading.iter().map(|&ty| self.fresh(ty)).collect::<Result<Vec<_>>>()?;
        let address = self.fresh(self.pointer_type())?;
        parameters.push(address);
        self.body.values.extend(environment.constants.iter().copied());
        for &(index, value) in &environment.stored {
            let (ty, field) = (self.spell(value.ty())?, self.field(environment.ty, address, index)?);
            self.define(value, ("load ", ty, ", ", field, ", align 1"))?;
        }
        body(self, address)?;
        let result = result.map(|ty| self.zero(ty)).transpose()?;
        let returned = result.map_or("void", |zero| zero.ty.text);
        self.line(("ret ", returned, result.map(|zero| (" ", zero.text))));

        let mut header =
            ("\ndefine internal ", returned, " ", symbol, "(", commas(parameters), ")").into_string();
        target_attributes(function, &mut header);
        if let Some(personality) = function.personality() {
            (" personality ptr ", self.symbol(personality.root())?).put(&mut header);
        }
        self.end_function((header, subprogram.map(|subprogram| (" !dbg ", subprogram))));
        self.spare_body = replace(&mut self.body, outer);
        (self.op, self.decorations) = (op, decorations);
        self.expression(self.pointer_type(), symbol)
    }
}
