//! The `_mlir_ciface_` functions, through which C passes each descriptor by its address.

use dialect_runtime::prelude::*;
use dialects::func;
use dialects::llvm::{self, Linkage, StructType};

use super::convention::Convention;
use super::emit::Emit;
use super::func::describe;
use super::symbols::function_type;

/// A function that has just been lowered.
pub(super) struct Wrapped<'a, 'ir> {
    pub(super) old: func::FuncOp<'ir>,
    pub(super) new: llvm::FuncOp<'ir>,
    pub(super) name: StringAttr<'ir>,
    /// What each old argument has become.
    pub(super) arguments: &'a [Vec<Type<'ir>>],
    /// For each old argument, whether it arrives as a pointer already.
    pub(super) pointees: &'a [Option<Type<'ir>>],
}

impl<'ir> Wrapped<'_, 'ir> {
    /// A definition gets a wrapper that calls it. A declaration gets a body that calls C's function.
    pub(super) fn wrap(&self, edit: &Lowering<'_, 'ir>) -> Result<()> {
        let (emit, context) = (Emit::before(self.old, edit), edit.context());
        let name = StringAttr::new(context, [b"_mlir_ciface_", self.name.as_bytes()].concat());
        if let Some(taken) = self.old.parent_op().and_then(|table| table.own_symbol(name)) {
            return Err(Error::new(format!("needs the name {name} for C"))
                .note(taken.loc(), "the name is taken here"));
        }
        // C gets a struct through a pointer, which comes first.
        let result = self.new.function_type().result_types().first();
        let stored = result.filter(|ty| ty.is::<StructType>());
        let mut types = Vec::from_iter(stored.map(|_| emit.pointer()));
        let mut attributes = Vec::from_iter(stored.map(|_| DictionaryAttr::empty(context)));
        for (index, (memref, new)) in self.inputs().enumerate() {
            types.extend(memref.map_or_else(|| new.to_vec(), |_| vec![emit.pointer()]));
            attributes.resize(types.len(), self.old.argument_attributes(index));
        }
        let ty = function_type(context, &types, result.filter(|_| stored.is_none()), false);
        let wrapper = llvm::FuncOp::build(emit.at).sym_name(name).function_type(ty).finish();
        describe(self.old, wrapper, edit);
        if self.old.arg_attrs().is_some() {
            wrapper.set_arg_attrs(**edit, attributes);
        }
        if let Some(attributes) = self.new.res_attrs().filter(|_| stored.is_none()) {
            wrapper.set_res_attrs(**edit, attributes.to_vec());
        }

        if self.new.is_declaration() {
            self.new.set_linkage(**edit, Linkage::Private);
            let body = edit.append_block(self.new.body(), self.new.function_type().params());
            self.call_c(emit.at_end(body), edit, wrapper, stored)
        } else {
            self.serve_c(emit.at_end(edit.append_block(wrapper.body(), types)), edit, stored.is_some())
        }
    }

    /// For each old argument, its type if it is passed as a descriptor, and the types that it has become.
    fn inputs(&self) -> impl Iterator<Item = (Option<Type<'ir>>, &[Type<'ir>])> {
        let old = self.old.function_type().inputs().iter().zip(self.pointees);
        let memrefs = old.map(|(ty, pointee)| (ty.is::<BaseMemRefType>() && pointee.is_none()).then_some(ty));
        memrefs.zip(self.arguments.iter().map(Vec::as_slice))
    }

    fn serve_c(&self, emit: Emit<'ir>, edit: &Lowering<'_, 'ir>, stores_result: bool) -> Result<()> {
        let (mut given, mut arguments) = (emit.at.block().arguments().iter(), Vec::new());
        let slot = stores_result.then(|| given.next()).flatten();
        for (memref, new) in self.inputs() {
            match memref.and_then(|ty| Some((ty, given.next()?))) {
                Some((ty, address)) => {
                    arguments.extend(Convention::Descriptors.pass(
                        emit,
                        edit,
                        ty,
                        emit.load(edit.ty(ty), address),
                    )?);
                }
                None => arguments.extend(given.by_ref().take(new.len())),
            }
        }
        let result = self.new.function_type().result_types().first();
        let result = emit.call(SymbolRef::new(emit.context(), self.name), &arguments, result).result();
        if let Some((result, slot)) = result.zip(slot) {
            emit.store(result, slot);
        }
        llvm::ReturnOp::build(emit.at).arg(result.filter(|_| !stores_result)).finish();
        Ok(())
    }

    fn call_c(
        &self,
        emit: Emit<'ir>,
        edit: &Lowering<'_, 'ir>,
        callee: llvm::FuncOp<'ir>,
        stored: Option<Type<'ir>>,
    ) -> Result<()> {
        let slot = stored.map(|ty| emit.alloca(ty, emit.index(1)));
        let (mut given, mut arguments) = (emit.at.block().arguments().iter(), Vec::from_iter(slot));
        for (memref, new) in self.inputs() {
            let fields: Vec<_> = given.by_ref().take(new.len()).collect();
            match memref {
                Some(ty) => {
                    let descriptor = Convention::Descriptors.receive(emit.at, edit, ty, &fields)?;
                    arguments.extend(descriptor.into_iter().map(|descriptor| emit.spill(descriptor)));
                }
                None => arguments.extend(fields),
            }
        }
        let name = SymbolRef::new(emit.context(), callee.sym_name());
        let returned = emit.call(name, &arguments, callee.function_type().result_types().first()).result();
        let loaded = stored.zip(slot).map(|(ty, slot)| emit.load(ty, slot));
        llvm::ReturnOp::build(emit.at).arg(returned.or(loaded)).finish();
        Ok(())
    }
}
