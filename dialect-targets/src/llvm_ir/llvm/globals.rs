//! What a module holds, and the addresses of that.

use dialect_runtime::prelude::*;
use dialects::llvm::*;

use super::instructions::constant;
use crate::llvm_ir::attributes::passthrough;
use crate::llvm_ir::dispatch::translations;
use crate::llvm_ir::metadata::string;
use crate::llvm_ir::module::{Linked, comdat};
use crate::llvm_ir::text::{Name, Piece, Quoted, address_space, alignment, commas, when};
use crate::llvm_ir::{LlvmValue, Writer};

translations! {
    pub(super) const OPS;
    FuncOp => |op, out| out.write_function(op);
    GlobalOp => |op, out| global(op, out);
    AliasOp => |op, out| {
        let (ty, target) = (out.spell(op.alias_type())?, initial_value(op.initializer(), out)?);
        let keywords = linked(op.linking(), op.dso_local(), true);
        (out.symbol(op.sym_name())?, " =", keywords, " alias ", ty, ", ", target, "\n").put(&mut out.sections.globals);
        Ok(())
    };
    IFuncOp => |op, out| {
        let linkage = Some(op.linkage()).filter(|&linkage| linkage != Linkage::External);
        let keywords = (Linked { linkage, is_local: op.dso_local(), visibility: op.visibility() }, op.unnamed_addr());
        let resolver = (out.spell(op.resolver_type())?, " ", out.symbol(op.resolver().root())?);
        (out.symbol(op.sym_name())?, " =", keywords, " ifunc ", out.spell(op.i_func_type())?, ", ", resolver, "\n")
            .put(&mut out.sections.globals);
        Ok(())
    };
    GlobalCtorsOp => |op, out| structors(0, op.ctors(), op.priorities(), op.data(), out);
    GlobalDtorsOp => |op, out| structors(1, op.dtors(), op.priorities(), op.data(), out);
    ComdatOp => |op, out| op.body().ops().try_for_each(|selector| out.write_op(selector));
    ComdatSelectorOp => |op, out| {
        ensure!(out.sections.comdats.insert(op.sym_name()), "has the name of another selector, but LLVM has one table of them");
        ("$", Name(op.sym_name()), " = comdat ", op.comdat().as_str(), "\n").put(&mut out.sections.globals);
        Ok(())
    };
    LinkerOptionsOp => |op, out| {
        let node = out.tuple(commas(op.options().iter().map(string)));
        out.add_named_metadata("llvm.linker.options", node);
        Ok(())
    };
    ModuleFlagsOp => |op, out| op.flags().iter().try_for_each(|flag| out.write_module_flag(flag));

    AddressOfOp => |op, out| constant(op.res(), out, |out, ty| out.constant(op.global_name(), ty));
    DSOLocalEquivalentOp => |op, out| constant(op.res(), out, |out, ty| {
        let function = out.symbol(op.function_name().root())?;
        out.expression(ty, ("dso_local_equivalent ", function))
    });
    BlockAddressOp => |op, out| constant(op.res(), out, |out, ty| block_address(op.block_addr(), ty, out));
}

/// `external` is spelled only for a declaration.
fn linked(linking: Linking<'_>, is_local: bool, is_defined: bool) -> impl Piece {
    let linkage = Some(linking.linkage()).filter(|&linkage| linkage != Linkage::External || !is_defined);
    let seen = Linked { linkage, is_local, visibility: linking.visibility() };
    (seen, when(linking.thread_local(), " thread_local"), linking.unnamed_addr())
}

/// The constant that the region of a global or an alias returns.
fn initial_value<'ir>(region: Region<'ir>, out: &mut Writer<'ir>) -> Result<LlvmValue<'ir>> {
    ensure!(!out.body.is_function, "is inside of a function, which LLVM IR does not allow");
    let outer = std::mem::take(&mut out.body.values);
    let mut returned = None;
    out.write_region(region, &mut |out, last| {
        returned = last.all_operands().first().map(|value| out.value(value)).transpose()?;
        Ok(())
    })?;
    out.body.values = outer;
    returned.ok_or_else(|| Error::new("expected an initializer that returns a value"))
}

fn global<'ir>(op: GlobalOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let (ty, linkage) = (out.spell(op.global_type())?, op.linking().linkage());
    let value = match op.value() {
        _ if linkage == Linkage::ExternWeak => None,
        _ if !op.initializer().is_empty() => Some(initial_value(op.initializer(), out)?),
        Some(value) => Some(out.constant(value, ty.ty)?),
        None if linkage == Linkage::External => None,
        None => Some(out.undef(ty.ty)?),
    };
    op.dbg_exprs().into_iter().flatten().try_for_each(|variable| out.attach_global_variable(variable))?;
    passthrough(op.target_specific_attrs(), &mut out.decorations.attributes)?;
    let keywords = (
        linked(op.linking(), op.dso_local(), value.is_some()),
        address_space(op.addr_space().cast_unsigned()),
        when(op.externally_initialized(), " externally_initialized"),
        if op.constant() { " constant " } else { " global " },
    );
    let placement = (
        op.section().map(|name| (", section ", Quoted(name))),
        op.comdat().map(|selector| (", ", comdat(selector))),
        alignment(op.alignment())?,
    );
    let (name, value) = (out.symbol(op.sym_name())?, value.map(|value| (" ", value.text)));
    let decorations = (&out.decorations.metadata, &out.decorations.attributes);
    (name, " =", keywords, ty, value, placement, decorations, "\n").put(&mut out.sections.globals);
    Ok(())
}

fn structors<'ir>(
    table: usize,
    functions: List<'ir, SymbolRef<'ir>>,
    priorities: List<'ir, i32>,
    data: List<'ir, Attribute<'ir>>,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let pointer = PointerType::new(out.context, 0);
    let mut entries = out.sections.structors[table].take().unwrap_or_default();
    for ((function, priority), data) in functions.iter().zip(priorities).zip(data) {
        let (function, data) = (out.constant(function, pointer)?, out.constant(data, pointer)?);
        entries.push(("{ i32, ptr, ptr } { i32 ", priority, ", ", function, ", ", data, " }").into_string());
    }
    out.sections.structors[table] = Some(entries);
    Ok(())
}

fn block_address<'ir>(
    address: BlockAddressAttr<'ir>,
    ty: Type<'ir>,
    out: &mut Writer<'ir>,
) -> Result<LlvmValue<'ir>> {
    let (name, tag) = (address.function(), address.tag().id());
    let Some(function) = out.module.lookup_symbol(name).and_then(Operation::cast::<FuncOp>) else {
        bail!("expected `{name}` to be a function of the module")
    };
    let places = out.tagged_blocks.entry(*function).or_insert_with(|| {
        let tags = |(place, block): (u32, Block<'ir>)| {
            block.ops().filter_map(move |op| Some((op.cast::<BlockTagOp>()?.tag().id(), place)))
        };
        (0..).zip(function.body().blocks()).flat_map(tags).collect()
    });
    let Some(&place) = places.get(&tag) else { bail!("expected a block with the tag {tag} in `{name}`") };
    let function = out.symbol(name.root())?;
    out.expression(ty, ("blockaddress(", function, ", %b", place, ")"))
}
