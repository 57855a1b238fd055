//! What `llvm` folds to, and its canonical patterns. LLVM itself does the real optimizing, so they are few.

use std::iter::successors;

use dialect_runtime::constant::{IntValue, number, splat};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::ICmpPredicate::{Eq, Ne};
use super::*;

/// LLVM's builders keep a constant index in so many bits.
const INDEX_BITS: u32 = 29;

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        BitcastOp { arg: BitcastOp { arg } } => BitcastOp { arg, res: _ },
        AddrSpaceCastOp { arg: AddrSpaceCastOp { arg } } => AddrSpaceCastOp { arg, res: _ },
        ShuffleVectorOp { v1, mask, res } if mask == [0] && v1.ty() == res.ty() && !is_scalable(res.ty()) => v1,

        op @ ExtractValueOp { container: ExtractValueOp { container, position: outer }, position } => {
            op.set_position(**edit, &[outer, position].concat()[..]);
            op.set_container(**edit, container);
            op
        }
        op @ ExtractValueOp { container, position }
            if let Some((earlier, _)) = holders(container, position).into_iter().rfind(|it| it.1 == position)
                && earlier != container => {
            op.set_container(**edit, earlier);
            op
        }

        op @ GEPOp { dynamic_indices } if dynamic_indices.iter().any(|index| small_index(index).is_some()) => {
            let mut numbers = dynamic_indices.iter().map(small_index);
            let write = |&raw: &i32| if raw == GEPOp::DYNAMIC_INDEX { numbers.next().flatten().unwrap_or(raw) } else { raw };
            op.set_raw_constant_indices(**edit, &Vec::from_iter(op.raw_constant_indices().iter().map(write))[..]);
            op.set_dynamic_indices(**edit, Vec::from_iter(dynamic_indices.iter().filter(|&it| small_index(it).is_none())));
            op
        }
    }
}

/// The constant that `value` is. `llvm.mlir.constant` may spell it in another type, such as `index` or a tensor.
fn written(value: Value<'_>) -> Option<Attribute<'_>> {
    value.constant::<AnyAttr>().or_else(|| Some(value.defined_by::<ConstantOp>()?.value()))
}

fn integer(value: Value<'_>) -> Option<IntValue<'_>> {
    let (width, written) = (value.ty().cast::<IntegerType>()?.width(), written(value)?);
    let is_signed =
        written.cast::<IntegerAttr>()?.ty().is::<AllOf<(AnyOf<(SignlessInteger, Index)>, Not<I1>)>>();
    let found = number::<IntValue<'_>>(written)?;
    (is_signed || found.width() == width || !found.is_negative()).then(|| found.signed_resize(width))
}

fn small_index(index: Value<'_>) -> Option<i32> {
    let found = i32::try_from(integer(index)?.to_i64()?).ok()?;
    (-(1 << (INDEX_BITS - 1))..1 << (INDEX_BITS - 1)).contains(&found).then_some(found)
}

/// The values that hold the member of `container` at `position`, and where, back through the insertions before it.
fn holders<'ir>(container: Value<'ir>, position: &'ir [i64]) -> Vec<(Value<'ir>, &'ir [i64])> {
    let all = successors(Some((container, position)), |&(container, position)| {
        let insert = container.defined_by::<InsertValueOp>()?;
        match position.strip_prefix(insert.position()) {
            Some(rest) => Some((insert.value(), rest)),
            None => (!insert.position().starts_with(position)).then(|| (insert.container(), position)),
        }
    });
    let mut found: Vec<(Value<'ir>, _)> = Vec::new();
    for place in all {
        // In a graph, insertions can form a ring.
        if found.get(found.len() / 2).is_some_and(|halfway| halfway.0 == place.0) {
            return vec![(container, position)];
        }
        found.push(place);
    }
    found
}

fn member<'c>(constant: Attribute<'c>, &index: &i64) -> Option<Attribute<'c>> {
    let place = usize::try_from(index).ok()?;
    if let Some(list) = constant.cast::<ArrayAttr>() {
        return list.items().get(place);
    }
    if constant.is::<AnyOf<(ZeroAttr, UndefAttr, PoisonAttr)>>() {
        return Some(constant);
    }
    let ty = constant.cast::<ElementsAttr>()?.ty();
    ty.rank().filter(|&rank| rank == 1)?;
    let Some(sparse) = constant.cast::<SparseElementsAttr>() else {
        return constant.cast::<DenseElementsAttr>()?.get(place);
    };
    match sparse.indices().iter().position(|listed| number(listed) == Some(index)) {
        Some(row) => Attribute::from(sparse.values()).cast::<DenseElementsAttr>()?.get(row),
        None => splat(ty.element_type(), 0),
    }
}

impl<'ir> ExtractValueOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        let (holder, rest) = holders(self.container(), self.position()).pop()?;
        if rest.is_empty() {
            return Some(holder.into());
        }
        rest.iter().try_fold(written(holder)?, member).map(Folded::Constant)
    }
}

impl<'ir> GEPOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        let &[raw] = self.raw_constant_indices() else { return None };
        let is_zero =
            raw == 0 || self.dynamic_indices().first().and_then(integer).is_some_and(IntValue::is_zero);
        (is_zero && self.base().ty() == self.res().ty()).then(|| self.base().into())
    }
}

impl<'ir> ICmpOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        let is_slot_and_null = |a: Value<'ir>, b: Value<'ir>| {
            a.defined_by::<AllocaOp>().is_some() && b.defined_by::<ZeroOp>().is_some()
        };
        let (lhs, rhs) = (self.lhs(), self.rhs());
        let is_known = lhs == rhs || is_slot_and_null(lhs, rhs) || is_slot_and_null(rhs, lhs);
        let truth = match self.predicate() {
            Eq if is_known => lhs == rhs,
            Ne if is_known => lhs != rhs,
            _ => return None,
        };
        splat(self.res().ty(), truth).map(Folded::Constant)
    }
}

impl<'ir> OrOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        splat(self.res().ty(), integer(self.lhs())? | integer(self.rhs())?).map(Folded::Constant)
    }
}

impl<'ir> ShlOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        splat(self.res().ty(), integer(self.lhs())?.shift_left(integer(self.rhs())?)?).map(Folded::Constant)
    }
}

impl<'ir> ZExtOp<'ir> {
    pub(super) fn fold(self) -> Option<Folded<'ir>> {
        let ty = self.res().ty();
        splat(ty, integer(self.arg())?.unsigned_resize(ty.bit_width()?)).map(Folded::Constant)
    }
}

/// A cast to the type that its operand has.
pub(super) fn same_type(cast: Operation<'_>) -> Option<Folded<'_>> {
    let [arg] = cast.all_operands().exactly()?;
    (cast.all_results().types() == [arg.ty()]).then(|| arg.into())
}
