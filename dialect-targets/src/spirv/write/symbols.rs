//! Writes what stands directly in a module.

use std::mem::take;

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode::*;
use dialects::spirv::{
    Decoration, EXTSpecConstantCompositeReplicateOp, EntryPointOp, ExecutionModeOp, FuncOp, GlobalVariableOp,
    GraphARMOp, GraphEntryPointARMOp, GraphOutputsARMOp, ModuleOp, Opcode, PointerType,
    SpecConstantCompositeOp, SpecConstantOp,
};

use super::constants::scalar;
use super::types::size;
use super::{Writer, at};
use crate::spirv::decorations;
use crate::spirv::words::{Section, string, word};

/// A binary declares each thing before those that name it, where a module may have any order.
fn turn(op: Operation<'_>) -> u8 {
    match op {
        _ if op.is::<SpecConstantOp>() => 0,
        _ if op.is::<AnyOp<(SpecConstantCompositeOp, EXTSpecConstantCompositeReplicateOp)>>() => 1,
        _ if op.is::<GraphARMOp>() || op.is::<FuncOp>() => 3,
        _ => 2,
    }
}

impl<'ir> Writer<'ir> {
    pub(super) fn symbols(&mut self, module: ModuleOp<'ir>) -> Result<()> {
        let mut ops: Vec<_> = module.body().ops().collect();
        ops.sort_by_cached_key(|&op| turn(op));
        for op in ops {
            if let Some(function) = op.cast::<FuncOp>() {
                self.function(function)?;
            } else if let Some(graph) = op.cast::<GraphARMOp>() {
                self.graph(graph)?;
            } else {
                at(op, self.declaration(op))?;
            }
        }
        Ok(())
    }

    fn declaration(&mut self, op: Operation<'ir>) -> Result<()> {
        if let Some(constant) = op.cast::<SpecConstantOp>() {
            let value = constant.default_value();
            let (opcode, words) =
                scalar(value.into(), [OpSpecConstantTrue, OpSpecConstantFalse, OpSpecConstant])?;
            self.global(op, opcode, value.ty(), &words)
        } else if let Some(composite) = op.cast::<SpecConstantCompositeOp>() {
            let parts = self.symbol_ids(composite.constituents());
            self.global(op, OpSpecConstantComposite, composite.ty(), &parts)
        } else if let Some(composite) = op.cast::<EXTSpecConstantCompositeReplicateOp>() {
            let part = self.symbol(composite.constituent().root());
            self.global(op, OpSpecConstantCompositeReplicateEXT, composite.ty(), &[part])
        } else if let Some(variable) = op.cast::<GlobalVariableOp>() {
            let class = variable.ty().cast::<PointerType>().map(|ty| word(ty.storage_class().value()));
            let words: Vec<_> = class.into_iter().chain(self.symbol_ids(variable.initializer())).collect();
            self.global(op, OpVariable, variable.ty(), &words)
        } else if let Some(entry) = op.cast::<EntryPointOp>() {
            let words = self.entry_point(entry.function(), entry.interface())?;
            self.out
                .entry_points
                .push(OpEntryPoint, &[vec![word(entry.execution_model().value())], words].concat())
        } else if let Some(entry) = op.cast::<GraphEntryPointARMOp>() {
            let words = self.entry_point(entry.graph(), entry.interface())?;
            self.out.graphs.push(OpGraphEntryPointARM, &words)
        } else if let Some(mode) = op.cast::<ExecutionModeOp>() {
            let name = mode.function();
            ensure!(
                op.lookup_symbol(name).is_some_and(Operation::is::<FuncOp>),
                "expected `{name}` to name a `spirv.func`"
            );
            let mut modes = take(&mut self.out.modes);
            self.instruction(op, &mut modes).map(|()| self.out.modes = modes)
        } else {
            let mut code = Section::default();
            self.instruction(op, &mut code)?;
            ensure!(code.0.is_empty(), "cannot stand outside of a function in a binary");
            Ok(())
        }
    }

    fn symbol_ids(&mut self, names: impl IntoIterator<Item = SymbolRef<'ir>>) -> Vec<u32> {
        names.into_iter().map(|name| self.symbol(name.root())).collect()
    }

    fn entry_point(
        &mut self,
        name: SymbolRef<'ir>,
        interface: List<'ir, SymbolRef<'ir>>,
    ) -> Result<Vec<u32>> {
        Ok([self.symbol_ids([name]), string(name.root())?, self.symbol_ids(interface)].concat())
    }

    fn global(&mut self, op: Operation<'ir>, opcode: Opcode, ty: Type<'ir>, operands: &[u32]) -> Result<()> {
        let (ty, id) = (self.ty(ty)?, self.introduce(op)?);
        self.out.globals.push(opcode, &[&[ty, id], operands].concat())?;
        self.decorate_as(id, op)
    }

    /// The id of the symbol `op`, which gets its name and the decorations that are its fields.
    fn introduce(&mut self, op: Operation<'ir>) -> Result<u32> {
        let Some(name) = op.symbol_name() else { bail!("has no name") };
        let id = self.symbol(name);
        self.name(id, name)?;
        self.decorate_with(id, op.inherent_attributes()).map(|()| id)
    }

    /// Decorates `id` with those of `attributes` that name a decoration.
    fn decorate_with(
        &mut self,
        id: u32,
        attributes: impl Iterator<Item = (StringAttr<'ir>, Attribute<'ir>)>,
    ) -> Result<()> {
        let mut all =
            attributes.filter_map(|(name, value)| Some((decorations::named(name.as_str())?, value)));
        all.try_for_each(|(decoration, value)| self.decorate(id, decoration, Some(value)))
    }

    fn function(&mut self, function: FuncOp<'ir>) -> Result<()> {
        let mut code = at(*function, self.signature(function))?;
        if let Some(entry) = function.body().entry() {
            self.body(*function, entry, &mut code)?;
        }
        code.push(OpFunctionEnd, &[])?;
        if function.is_declaration() { &mut self.out.prototypes } else { &mut self.out.functions }
            .append(&code);
        Ok(())
    }

    fn signature(&mut self, function: FuncOp<'ir>) -> Result<Section> {
        let result = self.ty(function.result_types().first().unwrap_or(NoneType.into_type(self.context)))?;
        let parameters = self.type_ids(function.argument_types())?;
        let ty = self.declare(OpTypeFunction, None, &[&[result], &parameters[..]].concat())?;
        let (id, mut code) = (self.introduce(*function)?, Section::default());
        self.decorate_with(id, function.discardable_attributes().iter())?;
        code.push(OpFunction, &[result, id, word(function.function_control().value()), ty])?;
        for (index, ty) in parameters.into_iter().enumerate() {
            let id = self.fresh_id();
            code.push(OpFunctionParameter, &[ty, id])?;
            self.values.extend(function.body().arguments().get(index).map(|argument| (argument, id)));
            let decoration = function.argument_attributes(index).get("spirv.decoration");
            if let Some(decoration) = decoration.and_then(Attribute::cast::<Decoration>) {
                self.decorate(id, decoration, None)?;
            }
        }
        Ok(code)
    }

    fn graph(&mut self, graph: GraphARMOp<'ir>) -> Result<()> {
        let mut code = at(*graph, self.graph_inputs(graph))?;
        for op in graph.body().ops() {
            match op.cast::<GraphOutputsARMOp>() {
                Some(outputs) => {
                    for (index, output) in (0..).zip(self.value_ids(outputs.value())?) {
                        code.push(OpGraphSetOutputARM, &[output, self.number(index)?])?;
                    }
                }
                None => at(op, self.instruction(op, &mut code))?,
            }
        }
        code.push(OpGraphEndARM, &[])?;
        self.out.graphs.append(&code);
        Ok(())
    }

    fn graph_inputs(&mut self, graph: GraphARMOp<'ir>) -> Result<Section> {
        ensure!(graph.body().has_one_block(), "needs a body of one block in a binary");
        let (inputs, outputs) =
            (self.type_ids(graph.argument_types())?, self.type_ids(graph.result_types())?);
        let ty =
            self.declare(OpTypeGraphARM, None, &[&[size(inputs.len())?], &inputs[..], &outputs].concat())?;
        let mut code = Section::default();
        code.push(OpGraphARM, &[ty, self.introduce(*graph)?])?;
        for ((index, ty), argument) in (0..).zip(inputs).zip(graph.body().arguments()) {
            let id = self.fresh_id();
            self.values.insert(argument, id);
            code.push(OpGraphInputARM, &[ty, id, self.number(index)?])?;
        }
        Ok(code)
    }
}
