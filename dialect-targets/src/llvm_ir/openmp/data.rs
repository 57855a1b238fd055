//! The variables of which a thread or a task has its own copy.

use dialect_runtime::prelude::*;
use dialects::llvm::{AddrSpaceCastOp, AddressOfOp, GlobalOp, PointerType};
use dialects::omp::*;

use crate::llvm_ir::{LlvmValue, Writer};

/// A variable of a `private` clause.
#[derive(Clone, Copy)]
pub(super) struct Private<'ir> {
    pub recipe: PrivateOp<'ir>,
    original: Value<'ir>,
    /// The region's argument that stands for the copy.
    pub argument: Value<'ir>,
}

/// A variable of a `reduction` clause.
#[derive(Clone, Copy)]
struct Reduced<'ir> {
    recipe: DeclareReductionOp<'ir>,
    original: LlvmValue<'ir>,
    copy: LlvmValue<'ir>,
    /// Whether the recipe's regions take addresses, and not values.
    is_by_reference: bool,
}

/// The copies that one construct has made.
pub(super) struct Copies<'ir> {
    op: Operation<'ir>,
    reduced: Vec<Reduced<'ir>>,
}

fn declaration<'ir, T: OpClass>(user: Operation<'ir>, name: Option<SymbolRef<'ir>>) -> Result<T::View<'ir>> {
    let found = name.and_then(|name| user.lookup_symbol(name)?.cast::<T>());
    found.ok_or_else(|| Error::new("names a privatizer or a reduction that the module does not declare"))
}

pub(super) fn privates(op: Operation<'_>) -> Result<Vec<Private<'_>>> {
    let Some(clause) = op.cast::<Clause<PrivateClause>>() else { return Ok(Vec::new()) };
    let names = clause.private_syms().unwrap_or_default();
    let variables = clause.private_vars().iter().zip(clause.arguments()).enumerate();
    variables
        .map(|(index, (original, argument))| {
            Ok(Private { recipe: declaration::<PrivateOp>(op, names.get(index))?, original, argument })
        })
        .collect()
}

/// The operands that a construct's copies are made from.
pub(super) fn originals(op: Operation<'_>) -> impl Iterator<Item = Value<'_>> {
    let private = op.cast::<Clause<PrivateClause>>().map(PrivateClause::private_vars);
    let reduced = op.cast::<Clause<ReductionClause>>().map(ReductionClause::reduction_vars);
    private.into_iter().chain(reduced).flatten()
}

fn present(region: Option<Region<'_>>) -> Option<Region<'_>> {
    region.filter(|region| !region.is_empty())
}

fn needed(yielded: Option<LlvmValue<'_>>) -> Result<LlvmValue<'_>> {
    yielded.ok_or_else(|| Error::new("uses a reduction with a region that yields nothing"))
}

impl<'ir> Private<'ir> {
    /// Makes the copy at `storage`, and binds the argument.
    pub(super) fn create(self, storage: LlvmValue<'ir>, out: &mut Writer<'ir>) -> Result<()> {
        let (original, ty) = (out.value(self.original)?, self.argument.ty());
        let mut copy = if ty.is::<PointerType>() { storage } else { out.undef(ty)? };
        if let Some(init) = present(self.recipe.init_region()) {
            copy = out.evaluate_declared(init, &[original, copy])?.unwrap_or(copy);
        }
        if let Some(assign) = present(self.recipe.copy_region()) {
            copy = out
                .evaluate_declared(assign, &[original, copy])?
                .filter(|_| !ty.is::<PointerType>())
                .unwrap_or(copy);
        }
        ensure!(copy.ty() == ty, "expected a private copy of type `{ty}`, found `{}`", copy.ty());
        out.bind(self.argument, copy);
        Ok(())
    }

    pub(super) fn destroy(self, out: &mut Writer<'ir>) -> Result<()> {
        let Some(dealloc) = present(self.recipe.dealloc_region()) else { return Ok(()) };
        let copy = out.value(self.argument)?;
        out.evaluate_declared(dealloc, &[copy]).map(drop)
    }
}

impl<'ir> Reduced<'ir> {
    fn create(
        recipe: DeclareReductionOp<'ir>,
        original: LlvmValue<'ir>,
        is_by_reference: bool,
        out: &mut Writer<'ir>,
    ) -> Result<Self> {
        let mold = match recipe.initializer().arguments().first() {
            Some(mold) if is_by_reference && mold.ty() == original.ty() => original,
            Some(mold) if mold.is_used() => out.load(mold.ty(), original)?,
            _ => out.poison(recipe.ty())?,
        };
        let mut arguments = vec![mold];
        if let Some(alloc) = present(recipe.alloc()) {
            let start = out.body.text.len();
            arguments.push(needed(out.evaluate_declared(alloc, &[mold])?)?);
            // Otherwise the stack would grow each time that a loop around reaches the construct.
            if alloc.arguments().is_empty()
                && alloc.ops().all(|op| op.dialect_name() == "llvm" && !op.is::<dyn Call>())
            {
                out.hoist(start);
            }
        }
        let mut copy = needed(out.evaluate_declared(recipe.initializer(), &arguments)?)?;
        if !is_by_reference {
            let slot = out.slot(copy.ty())?;
            out.store(std::mem::replace(&mut copy, slot), slot);
        }
        Ok(Self { recipe, original, copy, is_by_reference })
    }

    /// What the recipe's regions take for the variable at `address`.
    fn operand(self, address: LlvmValue<'ir>, out: &mut Writer<'ir>) -> Result<LlvmValue<'ir>> {
        if self.is_by_reference { Ok(address) } else { out.load(self.recipe.ty(), address) }
    }

    fn combine(self, out: &mut Writer<'ir>) -> Result<()> {
        let operands = [self.operand(self.original, out)?, self.operand(self.copy, out)?];
        let combined = out.evaluate_declared(self.recipe.combiner(), &operands)?;
        if !self.is_by_reference {
            out.store(needed(combined)?, self.original);
        }
        Ok(())
    }

    fn destroy(self, out: &mut Writer<'ir>) -> Result<()> {
        let Some(cleanup) = present(self.recipe.cleanup()) else { return Ok(()) };
        let copy = self.operand(self.copy, out)?;
        out.evaluate_declared(cleanup, &[copy]).map(drop)
    }
}

impl<'ir> Copies<'ir> {
    /// Makes the copies for the `private` and `reduction` clauses of `op`, and binds its region's arguments.
    pub(super) fn create(op: Operation<'ir>, out: &mut Writer<'ir>) -> Result<Self> {
        super::reject_unsupported(op)?;
        for private in privates(op)? {
            let storage = out.slot(private.recipe.ty())?;
            private.create(storage, out)?;
        }
        let mut reduced = Vec::new();
        if let Some(clause) = op.cast::<Clause<ReductionClause>>() {
            for (index, (original, argument)) in
                clause.reduction_vars().iter().zip(clause.arguments()).enumerate()
            {
                let recipe = declaration::<DeclareReductionOp>(
                    op,
                    clause.reduction_syms().and_then(|all| all.get(index)),
                )?;
                let is_by_reference = clause.reduction_byref().and_then(|all| all.get(index)) == Some(&true);
                let variable = Reduced::create(recipe, out.value(original)?, is_by_reference, out)?;
                out.bind(argument, variable.copy);
                reduced.push(variable);
            }
        }
        // Only one thread is inside of a `single`.
        if op.cast::<Clause<PrivateClause>>().is_some_and(PrivateClause::private_needs_barrier)
            && op.is::<AnyOp<(ParallelOp, WsloopOp, SectionsOp)>>()
        {
            out.barrier()?;
        }
        Ok(Self { op, reduced })
    }

    /// Adds the reductions' copies to their originals, and frees all copies.
    pub(super) fn finish(self, out: &mut Writer<'ir>) -> Result<()> {
        let combine =
            |out: &mut Writer<'ir>| self.reduced.iter().try_for_each(|variable| variable.combine(out));
        if self.reduced.is_empty() || self.op.is::<SimdOp>() {
            combine(out)?;
        } else {
            super::regions::exclusively(".reduction", 0, out, combine)?;
        }
        self.reduced.iter().try_for_each(|variable| variable.destroy(out))?;
        privates(self.op)?.into_iter().try_for_each(|private| private.destroy(out))
    }
}

pub(super) fn threadprivate<'ir>(op: ThreadprivateOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let address = op.sym_addr().defined_by::<AddrSpaceCastOp>().map_or(op.sym_addr(), AddrSpaceCastOp::arg);
    let global = address
        .defined_by::<AddressOfOp>()
        .and_then(|of| op.lookup_symbol(of.global_name())?.cast::<GlobalOp>());
    let Some(global) = global else { bail!("expected the address of a global, from `llvm.mlir.addressof`") };
    // The cache of a global that other modules see must be theirs too.
    let is_local = matches!(global.linking().linkage().as_str(), "private" | "internal");
    let definition = (if is_local { "internal" } else { "common" }, " global ptr null");
    let cache = out.shared_global(&format!("{}.cache", global.sym_name().as_str()), definition)?;
    let size = out.size_of(global.global_type())?;
    out.runtime("threadprivate_cached")?.argument(op.sym_addr()).argument([size, cache]).finish()
}
