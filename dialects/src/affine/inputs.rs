//! Which values can be the dimensions and the symbols of a map.

use std::iter::successors;

use dialect_runtime::prelude::*;
use foldhash::HashSet;

use super::{ApplyOp, DelinearizeIndexOp, ForOp, LinearizeIndexOp, ParallelOp};
use crate::common::ShapedDim;
use crate::memref;

/// The region around `block` that belongs to the nearest [`AffineScope`], such as the body of a function.
fn scope(block: Block<'_>) -> Option<Region<'_>> {
    successors(block.parent_region(), |region| region.parent_op()?.parent_region())
        .find(|&region| is_scope(region))
}

/// Whether `value` can be a symbol for an op in `block`: an `index` that no loop in its scope changes.
///
/// The scope is the region of the nearest [`AffineScope`], such as the body of a function.
/// A symbol is a value that is defined at the top of the scope or outside it, a constant, a pure
/// function of symbols, or the size of a memref or tensor that is fixed in one of these ways.
pub fn is_symbol<'ir>(value: Value<'ir>, block: Block<'ir>) -> bool {
    Check::new(Some(block)).holds(value, Role::Symbol)
}

/// Whether `value` can be a dimension for an op in `block`.
///
/// That holds for a symbol, for the counter of an affine loop, and for what `affine.apply`,
/// `affine.linearize_index` and `affine.delinearize_index` make of dimensions.
pub fn is_dim<'ir>(value: Value<'ir>, block: Block<'ir>) -> bool {
    Check::new(Some(block)).holds(value, Role::Dim)
}

/// Checks that the first `dim_count` of `operands` are dimensions, and the rest symbols.
pub(super) fn verify_roles<'ir>(user: Operation<'ir>, operands: Values<'ir>, dim_count: usize) -> Result<()> {
    let mut check = Check::new(user.parent_block());
    for (position, operand) in operands.iter().enumerate() {
        let role = if position < dim_count { Role::Dim } else { Role::Symbol };
        match role {
            _ if check.holds(operand, role) => {}
            Role::Dim => bail!(
                "expected a symbol, the counter of an affine loop or an affine function of those \
                 for the dimension `d{position}`"
            ),
            Role::Symbol => bail!(
                "expected a value from the top of the function, a constant or a pure function of those \
                 for the symbol `s{}`",
                position - dim_count
            ),
        }
    }
    Ok(())
}

/// Checks that there is an operand for each input of `map`.
pub(super) fn verify_count(map: AffineMap<'_>, operands: Values<'_>) -> Result<()> {
    let (expected, found) = (map.input_count(), operands.len());
    ensure!(
        expected == found,
        "expected {expected} operand(s), one for each dimension and symbol, found {found}"
    );
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Dim,
    Symbol,
}

/// A value fits a role if all that it is made from do, so a list of those still to look at replaces recursion.
struct Check<'ir> {
    scope: Option<Region<'ir>>,
    pending: Vec<(Value<'ir>, Role)>,
    /// Results that have been looked at. Values are shared, and before they are verified can form cycles.
    seen: HashSet<(Value<'ir>, Role)>,
}

impl<'ir> Check<'ir> {
    fn new(block: Option<Block<'ir>>) -> Self {
        Self { scope: block.and_then(scope), pending: Vec::new(), seen: HashSet::default() }
    }

    fn holds(&mut self, value: Value<'ir>, role: Role) -> bool {
        let mut next = Some((value, role));
        while let Some((value, role)) = next {
            if !self.may_fit(value, role) {
                return false;
            }
            next = self.pending.pop();
        }
        true
    }

    /// Whether `value` fits, provided that what this adds to `pending` does.
    fn may_fit(&mut self, value: Value<'ir>, role: Role) -> bool {
        if !value.ty().is::<Index>() {
            return false;
        }
        if (role == Role::Dim && is_counter(value)) || self.is_outside_loops(value) {
            return true;
        }
        let Some(op) = value.defining_op() else { return false };
        if op.has_trait::<ConstantLike>() || !self.seen.insert((value, role)) {
            return true;
        }
        if let Some(dim) = op.cast::<dyn ShapedDim>() {
            let (shaped, dimension) = dim.shaped_and_dimension();
            return region_of(shaped).is_some_and(is_scope) || self.may_be_fixed_size(shaped, dimension);
        }
        let keeps_role = op.is::<AnyOp<(ApplyOp, DelinearizeIndexOp, LinearizeIndexOp)>>();
        let role = if keeps_role { role } else { Role::Symbol };
        self.pending.extend(op.all_operands().iter().map(|operand| (operand, role)));
        keeps_role || (op.is_effect_free() && op.is_speculatable())
    }

    /// Whether `value` is defined at the top of the scope, or in a region around it that it can see.
    fn is_outside_loops(&self, value: Value<'ir>) -> bool {
        let outer = |region: &Region<'ir>| {
            region.parent_op().filter(|op| !op.has_trait::<IsolatedFromAbove>())?.parent_region()
        };
        let home = region_of(value);
        successors(self.scope, outer).any(|region| Some(region) == home)
    }

    /// The size of a new buffer or view is a symbol if the operand that gave it is.
    fn may_be_fixed_size(&mut self, mut shaped: Value<'ir>, dimension: Value<'ir>) -> bool {
        let mut casts = HashSet::default();
        while let Some(cast) = shaped.defined_by::<memref::CastOp>() {
            shaped = cast.source();
            if !shaped.ty().is::<MemRefType>() || !casts.insert(shaped) {
                return false;
            }
        }
        let position = dimension.constant::<IntegerAttr>().and_then(IntegerAttr::to_u64);
        let shape = shaped.ty().cast::<MemRefType>().map_or(&[][..], MemRefType::shape);
        let sizes_so_far = position.and_then(|position| shape.get(..=usize::try_from(position).ok()?));
        let (Some([earlier @ .., size]), Some(operands)) = (sizes_so_far, dynamic_sizes(shaped)) else {
            return false;
        };
        if *size != DYNAMIC {
            return true;
        }
        let operand = operands.get(earlier.iter().filter(|&&size| size == DYNAMIC).count());
        self.pending.extend(operand.map(|operand| (operand, Role::Symbol)));
        operand.is_some()
    }
}

fn dynamic_sizes(memref: Value<'_>) -> Option<Values<'_>> {
    let op = memref.defining_op()?;
    op.cast::<memref::AllocOp>()
        .map(memref::AllocOp::dynamic_sizes)
        .or_else(|| op.cast::<memref::ViewOp>().map(memref::ViewOp::sizes))
        .or_else(|| op.cast::<memref::SubViewOp>().map(|view| view.window().sizes()))
}

fn is_counter(value: Value<'_>) -> bool {
    let owner = value.parent_block().and_then(Block::parent_op).filter(|_| value.is_argument());
    owner.is_some_and(|op| (op.is::<ForOp>() && value.index() == 0) || op.is::<ParallelOp>())
}

fn is_scope(region: Region<'_>) -> bool {
    region.parent_op().is_some_and(Operation::has_trait::<AffineScope>)
}

fn region_of(value: Value<'_>) -> Option<Region<'_>> {
    value.parent_block()?.parent_region()
}
