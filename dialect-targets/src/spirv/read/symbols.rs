//! Reads what stands directly in a module.

use std::collections::HashSet;

use dialect_runtime::prelude::*;
use dialect_runtime::reflect::OpDefinition;
use dialects::spirv::Opcode::*;
use dialects::spirv::{
    Decoration, EntryPointOp, ExecutionModeOp, ExecutionModel, FuncOp, FunctionControl, GlobalVariableOp,
    GraphARMOp, GraphEntryPointARMOp, GraphOutputsARMOp, Opcode, PointerType, StorageClass,
};

use super::{Global, Reader};
use crate::spirv::words::Operands;

impl<'ir, 'b> Reader<'ir, 'b> {
    pub(super) fn module(&mut self, top: Block<'ir>, all: &[Operands<'b>]) -> Result<()> {
        let (module, left) = self.read_preamble(top, all)?;
        let graph_entries: HashSet<_> = left
            .iter()
            .filter(|words| words.is(OpGraphEntryPointARM))
            .filter_map(|words| words.rest.first())
            .collect();
        let (mut rest, mut entry_points) = (&left[..], Vec::new());
        while let Some((&words, after)) = rest.split_first() {
            rest = after;
            if self.is_line(words)? {
                continue;
            }
            match words.opcode() {
                // They name what is declared later.
                Some(OpEntryPoint | OpExecutionMode | OpGraphEntryPointARM) => entry_points.push(words),
                Some(OpFunction) => self.function(module, words, until(OpFunctionEnd, &mut rest)?)?,
                Some(OpGraphARM) => {
                    let is_entry = words.rest.get(1).is_some_and(|id| graph_entries.contains(id));
                    self.graph(module, words, until(OpGraphEndARM, &mut rest)?, is_entry)?;
                }
                Some(OpVariable) => self.variable(module, words)?,
                _ if self.declare_type(words)? || self.declare_constant(module, words)? => {}
                _ => bail!("cannot read {} outside of a function", words.name()),
            }
            self.locals = Default::default();
        }
        self.expect_structs_complete()?;
        self.line = None;
        entry_points.into_iter().try_for_each(|words| self.entry_point(module, words))
    }

    /// The host finds an entry point by this name, so its function gets it before any other symbol can.
    pub(super) fn name_entry_point(&mut self, id: u32, name: Vec<u8>) -> Result<()> {
        let symbol = SymbolRef::new(self.context, &name);
        match self.symbols.insert(id, symbol) {
            Some(other) => ensure!(
                other == symbol,
                "%{id} is both `{other}` and `{symbol}`, but a function has one name"
            ),
            None => ensure!(self.symbol_names.insert(name), "two functions are the entry point `{symbol}`"),
        }
        Ok(())
    }

    /// The symbol for `id`. Its `kind` is part of the name if the binary gives none.
    pub(super) fn symbol(&mut self, id: u32, kind: &str) -> SymbolRef<'ir> {
        *self.symbols.entry(id).or_insert_with(|| {
            let given = self.preamble.names.remove(&id).filter(|name| !name.is_empty());
            let mut name = given.unwrap_or_else(|| format!("{kind}_{id}").into());
            while !self.symbol_names.insert(name.clone()) {
                name.extend(format!("_{id}").bytes());
            }
            SymbolRef::new(self.context, name)
        })
    }

    /// The symbol of a function, a variable or a specialization constant that has been declared.
    pub(super) fn declared_symbol(&mut self, id: u32) -> Result<SymbolRef<'ir>> {
        let is_symbol =
            matches!(self.global(id)?, Global::Function | Global::Variable(_) | Global::Specialized(_));
        ensure!(is_symbol, "expected %{id} to be a function, a variable or a specialization constant");
        Ok(self.symbol(id, "spirv"))
    }

    fn entry_point(&mut self, module: Block<'ir>, mut words: Operands<'b>) -> Result<()> {
        self.offset = words.offset;
        if words.is(OpExecutionMode) {
            return self.build(module, OpDefinition::of::<ExecutionModeOp>(), None, words).map(drop);
        }
        let model = words.is(OpEntryPoint).then(|| words.case(ExecutionModel::from_value)).transpose()?;
        let name = self.declared_symbol(words.word()?)?;
        words.string()?;
        let interface = words.all().iter().map(|&id| self.declared_symbol(id)).collect::<Result<Vec<_>>>()?;
        let at = self.at(module);
        match model {
            Some(model) => {
                _ = EntryPointOp::build(at)
                    .execution_model(model)
                    .function(name)
                    .interface(interface)
                    .finish()
            }
            None => _ = GraphEntryPointARMOp::build(at).graph(name).interface(interface).finish(),
        }
        Ok(())
    }

    fn variable(&mut self, module: Block<'ir>, mut words: Operands<'b>) -> Result<()> {
        let (ty, id, class) = (self.ty(words.word()?)?, words.word()?, words.case(StorageClass::from_value)?);
        let is_of_class = ty.cast::<PointerType>().is_some_and(|pointer| pointer.storage_class() == class);
        ensure!(is_of_class, "expected a pointer to `{class}` as the type of a variable");
        self.define(id, Global::Variable(ty))?;
        let name = self.symbol(id, "spirv_var").root();
        let mut op =
            self.decorated::<GlobalVariableOp>(module, id).attribute("type", ty).attribute("sym_name", name);
        if !words.is_empty() {
            op = op.attribute("initializer", self.declared_symbol(words.word()?)?);
        }
        words.end()?;
        op.finish().map(drop)
    }

    fn signature(&mut self, ty: u32, id: u32) -> Result<FunctionType<'ir>> {
        self.define(id, Global::Function)?;
        let Some(signature) = self.ty(ty)?.cast::<FunctionType>() else {
            bail!("expected %{ty} to be a signature")
        };
        self.budget.spend(signature.inputs().len() + signature.results().len()).map(|()| signature)
    }

    fn function(&mut self, module: Block<'ir>, mut words: Operands<'b>, body: &[Operands<'b>]) -> Result<()> {
        let (result, id, control) =
            (self.ty(words.word()?)?, words.word()?, words.case(FunctionControl::from_value)?);
        let signature = self.signature(words.word()?, id)?;
        words.end()?;
        let returned = signature.results().first().unwrap_or(NoneType.into_type(self.context));
        ensure!(result == returned, "expected the result type `{returned}` of the function's signature");
        let name = self.symbol(id, "spirv_fn").root();
        let op = self
            .decorated::<FuncOp>(module, id)
            .attribute("sym_name", name)
            .attribute("function_type", signature);
        let function = op.attribute("function_control", control).regions(1).finish()?;

        let (parameters, blocks) =
            body.split_at(body.iter().position(|words| words.is(OpLabel)).unwrap_or(body.len()));
        let region = function.all_regions().first().filter(|_| !blocks.is_empty());
        let entry = region.map(|region| self.edit.append_block(region, signature.inputs()));
        let mut attributes = Vec::new();
        for &(mut words) in parameters {
            if self.is_line(words)? {
                continue;
            }
            ensure!(words.is(OpFunctionParameter), "expected a parameter or a label, found {}", words.name());
            let (ty, id, index) = (self.ty(words.word()?)?, words.word()?, attributes.len());
            ensure!(
                signature.inputs().get(index) == Some(ty),
                "the function's signature has no such parameter"
            );
            if let Some(argument) = entry.and_then(|entry| entry.arguments().get(index)) {
                self.define_local(id, argument)?;
            }
            attributes.push(self.parameter_attributes(id)?);
        }
        self.offset = words.offset;
        let (wanted, found) = (signature.inputs().len(), attributes.len());
        ensure!(wanted == found, "expected {wanted} parameter(s), found {found}");
        if attributes.iter().any(|each| !each.is_empty()) {
            self.edit.set_attribute(function, "arg_attrs", ArrayAttr::new(self.context, attributes));
        }
        region.zip(entry).map_or(Ok(()), |(region, entry)| self.body(region, entry, blocks))
    }

    fn parameter_attributes(&mut self, id: u32) -> Result<DictionaryAttr<'ir>> {
        let decoration: Option<Decoration> = match self.preamble.decorations.remove(&id).unwrap_or_default()[..]
        {
            [] => None,
            [(decoration, value)] if value.is::<UnitAttr>() => Some(decoration),
            _ => bail!("the dialect gives a parameter at most one decoration, and that has no value"),
        };
        Ok(DictionaryAttr::new(self.context, decoration.map(|decoration| ("spirv.decoration", decoration))))
    }

    fn graph(
        &mut self,
        module: Block<'ir>,
        mut words: Operands<'b>,
        body: &[Operands<'b>],
        is_entry: bool,
    ) -> Result<()> {
        let (ty, id) = (words.word()?, words.word()?);
        let (signature, name) = (self.signature(ty, id)?, self.symbol(id, "spirv_graph").root());
        let graph =
            GraphARMOp::build(self.at(module)).function_type(signature).sym_name(name).entry_point(is_entry);
        let block = self.edit.append_block(graph.finish().body(), signature.inputs());
        let mut outputs = vec![None; signature.results().len()];
        for &(mut words) in body {
            if self.is_line(words)? {
                continue;
            }
            if words.is(OpGraphInputARM) {
                let (_, id, index) = (words.word()?, words.word()?, self.number(words.word()?)?);
                let Some(input) = block.arguments().get(index as usize) else {
                    bail!("the graph has no input {index}")
                };
                self.define_local(id, input)?;
                words.end()?;
            } else if words.is(OpGraphSetOutputARM) {
                let (value, index) = (self.value(block, words.word()?)?, self.number(words.word()?)?);
                let Some(output) = outputs.get_mut(index as usize) else {
                    bail!("the graph has no output {index}")
                };
                *output = Some(value);
                words.end()?;
            } else {
                self.instruction(block, words)?;
            }
        }
        self.offset = words.offset;
        let Some(outputs) = outputs.into_iter().collect::<Option<Vec<_>>>() else {
            bail!("the graph leaves an output unset")
        };
        GraphOutputsARMOp::build(self.at(block)).value(outputs).finish();
        Ok(())
    }
}

/// Takes the instructions up to the next `end`, which is dropped.
fn until<'a, 'b>(end: Opcode, rest: &mut &'a [Operands<'b>]) -> Result<&'a [Operands<'b>]> {
    let Some(count) = rest.iter().position(|words| words.is(end)) else {
        bail!("the binary ends before the `{end}` for this")
    };
    let body = &rest[..count];
    *rest = &rest[count + 1..];
    Ok(body)
}
