//! What `affine` folds to, and its canonical patterns.

mod applied;
mod bases;
mod computations;
mod control;
mod ranges;

pub(super) use computations::fold_extreme;
pub use computations::{folded_apply, folded_max, folded_min};
use dialect_runtime::prelude::*;

use self::applied::Applied;
use super::*;
use crate::common::simplify::{applied_if, flat_position};
use crate::memref::{GetGlobalOp, bypass_casts};

pub(super) fn patterns() -> Patterns<'static> {
    computations::patterns()
        .merge(control::patterns())
        .merge(bases::patterns())
        .add::<AnyOp<(LoadOp, PrefetchOp, DmaStartOp, DmaWaitOp)>>(|op, edit| bypass_casts(op, 0, edit))
        .named("affine::access_through_cast")
        .add::<StoreOp>(|op, edit| bypass_casts(*op, 1, edit))
        .named("affine::store_through_cast")
        .add::<Clause<Access>>(simplify_subscripts)
}

fn simplify_subscripts<'ir>(access: Access<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let simpler = Applied::new(access.map(), access.indices()).simpler();
    if let Some(Applied { map, operands }) = &simpler {
        access.set_map(edit, *map);
        access.set_indices(edit, operands.iter().copied());
    }
    applied_if(simpler.is_some())
}

impl<'ir> LoadOp<'ir> {
    /// An element of a global that never changes is a constant.
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let global = self
            .access()
            .memref()
            .defined_by::<GetGlobalOp>()?
            .global()
            .filter(|global| global.constant())?;
        let elements = global.initial_value()?.cast::<DenseElementsAttr>()?;
        let subscripts = self.access().map().results().iter().map(AffineExpr::as_constant);
        let element =
            elements.splat_value().or_else(|| elements.get(flat_position(global.ty().shape(), subscripts)?));
        element.map(Folded::Constant)
    }
}
