//! `affine.apply`, `affine.min` and `affine.max`.

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use foldhash::HashSet;

use super::applied::{Applied, Inputs, position};
use crate::affine::{ApplyOp, MaxOp, MinOp};
use crate::common::simplify::{folded_index, number};
use crate::ub::PoisonAttr;

/// Gives the one result of `map` at `operands`, each an `i64`, a value or a [`Mixed`].
///
/// The maps of operands that an `affine.apply` gives become part of it. An [`ApplyOp`] is built only if what is left
/// is neither a number nor one of the values.
///
/// # Errors
/// Unless `map` has one result, and there is an operand for each of its dimensions and symbols.
#[track_caller]
pub fn folded_apply<'ir>(
    at: InsertPoint<'ir>,
    map: AffineMap<'ir>,
    operands: impl IntoIterator<Item: Into<Mixed<'ir>>>,
) -> Result<Mixed<'ir>> {
    ensure!(map.results().len() == 1, "expected a map with one result, found `{map}`");
    build_folded(map, operands, i64::min, |map, operands| {
        ApplyOp::build(at).map(map).map_operands(operands).finish().result()
    })
}

/// As [`folded_apply`], for the least result of `map`. What it may build is a [`MinOp`].
///
/// # Errors
/// Unless `map` has a result, and there is an operand for each of its dimensions and symbols.
#[track_caller]
pub fn folded_min<'ir>(
    at: InsertPoint<'ir>,
    map: AffineMap<'ir>,
    operands: impl IntoIterator<Item: Into<Mixed<'ir>>>,
) -> Result<Mixed<'ir>> {
    build_folded(map, operands, i64::min, |map, operands| {
        MinOp::build(at).map(map).operands(operands).finish().result()
    })
}

/// As [`folded_apply`], for the greatest result of `map`. What it may build is a [`MaxOp`].
///
/// # Errors
/// Unless `map` has a result, and there is an operand for each of its dimensions and symbols.
#[track_caller]
pub fn folded_max<'ir>(
    at: InsertPoint<'ir>,
    map: AffineMap<'ir>,
    operands: impl IntoIterator<Item: Into<Mixed<'ir>>>,
) -> Result<Mixed<'ir>> {
    build_folded(map, operands, i64::max, |map, operands| {
        MaxOp::build(at).map(map).operands(operands).finish().result()
    })
}

fn build_folded<'ir>(
    map: AffineMap<'ir>,
    operands: impl IntoIterator<Item: Into<Mixed<'ir>>>,
    pick: fn(i64, i64) -> i64,
    build: impl FnOnce(AffineMap<'ir>, Vec<Value<'ir>>) -> Value<'ir>,
) -> Result<Mixed<'ir>> {
    let mut inputs = Inputs::new(map.context());
    let given = operands.into_iter().enumerate().map(|(position, operand)| match operand.into() {
        Mixed::Constant(number) => AffineExpr::constant(map.context(), number),
        Mixed::Value(value) => inputs.add(value, position < map.dim_count(), false),
    });
    let given = Vec::from_iter(given);
    let (expected, found) = (map.input_count(), given.len());
    ensure!(expected == found, "expected {expected} operand(s) for `{map}`, found {found}");
    let (dims, symbols) = given.split_at(map.dim_count());
    let plain = inputs.finish(map.results().iter().map(|result| result.substitute(dims, symbols)));
    let Some(plain) = plain.filter(|_| !map.results().is_empty()) else {
        bail!("expected a result in `{map}`")
    };
    let applied = plain.composed().unwrap_or(plain);
    if let Some(number) = applied.map.evaluate(&[], &[]).and_then(|numbers| numbers.into_iter().reduce(pick))
    {
        return Ok(number.into());
    }
    let operand = applied.map.results().exactly().and_then(|[result]| applied.operand(result));
    Ok(operand.unwrap_or_else(|| build(applied.map, applied.operands)).into())
}

/// `result` with numbers for the constant operands.
fn partly_evaluated<'ir>(
    result: AffineExpr<'ir>,
    map: AffineMap<'ir>,
    operands: Values<'ir>,
) -> AffineExpr<'ir> {
    result.replace_inputs(|input| {
        Some(AffineExpr::constant(map.context(), number(operands.get(position(map, input)?)?)?))
    })
}

/// What `pick` leaves of the results of `map`, if that is an operand or they are all constants.
pub(crate) fn fold_extreme<'ir>(
    map: AffineMap<'ir>,
    operands: Values<'ir>,
    pick: fn(i64, i64) -> i64,
) -> Option<Folded<'ir>> {
    if let Some(place) = map.results().exactly().and_then(|[result]| position(map, result)) {
        return operands.get(place).map(Into::into);
    }
    let mut numbers =
        map.results().iter().map(|result| partly_evaluated(result, map, operands).as_constant());
    let first = numbers.next()??;
    Some(folded_index(map.context(), numbers.try_fold(first, |best, next| Some(pick(best, next?)))?))
}

impl<'ir> ApplyOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let (map, operands) = (self.map(), self.map_operands());
        fold_extreme(map, operands, i64::min).or_else(|| {
            let result = partly_evaluated(map.results().first()?, map, operands);
            divides_wrongly(result).then(|| PoisonAttr::new(self.context()).into())
        })
    }
}

/// Whether it has only numbers, and a quotient by zero or a remainder by a number that is not positive.
fn divides_wrongly(expr: AffineExpr<'_>) -> bool {
    let outcome = expr.fold(
        |leaf| leaf.as_constant().map(|number| (Some(number), false)),
        |operator, lhs, rhs| {
            let ((_, lhs_is_wrong), (divisor, rhs_is_wrong)) = (lhs?, rhs?);
            let is_wrong = matches!((operator, divisor), (FloorDiv | CeilDiv, Some(0)) | (Mod, Some(..1)));
            Some((None, is_wrong || lhs_is_wrong || rhs_is_wrong))
        },
    );
    outcome.is_some_and(|(_, is_wrong)| is_wrong)
}

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        op @ ApplyOp { map, map_operands } if let Some(new) = Applied::new(map, map_operands).simpler() => {
            op.set_map(**edit, new.map);
            op.set_map_operands(**edit, new.operands);
            op
        },
        MinOp { map, operands } if can_apply(map, operands) => ApplyOp { map, map_operands: operands },
        MaxOp { map, operands } if can_apply(map, operands) => ApplyOp { map, map_operands: operands },
    };
    rules.add::<AnyOp<(MinOp, MaxOp)>>(simplify_extreme)
}

/// Whether there is one result, which stays affine when each operand has the role that `affine.apply` demands.
fn can_apply<'ir>(map: AffineMap<'ir>, operands: Values<'ir>) -> bool {
    map.results().len() == 1 && Applied::new(map, operands).tidied().is_some()
}

fn simplify_extreme<'ir>(op: Operation<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let parts = |op: Operation<'ir>| {
        let map = op.cast::<MinOp>().map(MinOp::map).or_else(|| op.cast::<MaxOp>().map(MaxOp::map))?;
        Some(Applied::new(map, op.all_operands()))
    };
    let is_alike = |inner: &Operation<'ir>| *inner != op && inner.is::<MinOp>() == op.is::<MinOp>();
    let new = parts(op).and_then(|old| {
        (without_repeats(&old))
            .or_else(|| merged(&old, |value| parts(value.defining_op().filter(is_alike)?)))
            .or_else(|| old.simpler())
            .or_else(|| sorted(&old))
    });
    let Some(Applied { map, operands }) = new else { return Ok(Rewrite::Skipped) };
    edit.set_attribute(op, "map", map);
    edit.set_operands(op, operands);
    Ok(Rewrite::Applied)
}

fn without_repeats<'ir>(old: &Applied<'ir>) -> Option<Applied<'ir>> {
    let mut seen = HashSet::default();
    let results = Vec::from_iter(old.map.results().iter().filter(|&result| seen.insert(result)));
    (results.len() < old.map.results().len()).then(|| old.clone().with_results(results))
}

/// With the results of each op that `alike` finds behind a result, in place of that result.
fn merged<'ir>(
    old: &Applied<'ir>,
    alike: impl Fn(Value<'ir>) -> Option<Applied<'ir>>,
) -> Option<Applied<'ir>> {
    let producer = |result| alike(old.operand(result)?);
    let producers = Vec::from_iter(old.map.results().iter().filter_map(producer));
    if producers.is_empty() {
        return None;
    }
    let mut inputs = Inputs::new(old.map.context());
    let mut results = inputs.absorb(old);
    results.retain(|&result| producer(result).is_none());
    results.extend(producers.iter().flat_map(|inner| inputs.absorb(inner)));
    inputs.finish(results)
}

/// With linear results in the order of their coefficients, so that equal ops look alike.
fn sorted<'ir>(old: &Applied<'ir>) -> Option<Applied<'ir>> {
    let count = old.map.input_count();
    let leaf = |leaf: AffineExpr<'ir>| {
        let mut coefficients = vec![0; count + 1];
        *coefficients.get_mut(position(old.map, leaf).unwrap_or(count))? = leaf.as_constant().unwrap_or(1);
        Some(coefficients)
    };
    let combine = |operator, lhs: Option<Vec<i64>>, rhs: Option<Vec<i64>>| -> Option<Vec<i64>> {
        let (lhs, rhs) = (lhs?, rhs?);
        match (operator, rhs.split_last()?) {
            (Add, _) => lhs.iter().zip(&rhs).map(|(a, &b)| a.checked_add(b)).collect(),
            (Mul, (&factor, rest)) if rest.iter().all(|&it| it == 0) => {
                lhs.iter().map(|a| a.checked_mul(factor)).collect()
            }
            _ => None,
        }
    };
    let keyed = old.map.results().iter().map(|result| Some((result.fold(leaf, combine)?, result)));
    let mut keyed =
        keyed.collect::<Option<Vec<_>>>().filter(|keyed| !keyed.is_sorted_by(|a, b| a.0 <= b.0))?;
    keyed.sort_by(|a, b| a.0.cmp(&b.0));
    Some(old.clone().with_results(keyed.into_iter().map(|(_, result)| result)))
}
