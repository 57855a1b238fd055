//! What all structured ops have in common: a nest of loops around a body of scalar ops.

use std::iter::zip;

use dialect_runtime::prelude::*;

use super::{IteratorType, NOTED_MAPS};
use crate::common::DestinationStyle;

/// An op that stands for a nest of loops over its operands.
///
/// At each step a map picks an element of each operand. The body gets those, and yields the outputs' new
/// elements.
#[interface(verify_regions = verify)]
pub trait Structured<'ir>: DestinationStyle<'ir> {
    /// For each operand, the map from the loops' counters to the indices of its element.
    fn operand_maps(&self) -> Vec<AffineMap<'ir>>;

    /// The kind of each loop, outermost first.
    fn loop_kinds(&self) -> Vec<IteratorType>;

    /// The operands before the destinations.
    fn sources(&self) -> Values<'ir> {
        let all = self.all_operands();
        all.slice(..all.len().saturating_sub(self.destinations().len()))
    }

    /// The block that computes on scalars. It has an argument for each operand.
    fn scalar_body(&self) -> Option<Block<'ir>> {
        self.all_regions().first()?.entry()
    }

    /// For each loop, an operand and a dimension of it whose size is the number of the loop's steps.
    fn loop_extents(&self) -> Option<Vec<(Value<'ir>, usize)>> {
        extents(self.all_operands(), &self.operand_maps(), self.loop_kinds().len())
    }
}

/// The sizes that an operand's map indexes. A vector counts as a scalar.
pub(super) fn shape(value: Value<'_>) -> &[i64] {
    let shaped = value.ty().cast::<ShapedType>().filter(|ty| !ty.is::<VectorType>());
    shaped.and_then(ShapedType::shape).unwrap_or_default()
}

/// Checks that `value` can have these sizes at run time.
pub(super) fn verify_sizes(value: Value<'_>, expected: &[i64]) -> Result<()> {
    let can_match = |(&size, &other): (&i64, &i64)| size == other || size == DYNAMIC || other == DYNAMIC;
    if shape(value).len() == expected.len() && zip(shape(value), expected).all(can_match) {
        return Ok(());
    }
    let sizes: Vec<_> =
        expected.iter().map(|&size| if size == DYNAMIC { "?".into() } else { size.to_string() }).collect();
    bail!("expected the shape {}, found `{}`", sizes.join("x"), value.ty())
}

/// The type that the body sees of an operand.
pub(super) fn scalar_type(ty: Type<'_>) -> Type<'_> {
    if ty.is::<AnyOf<(MemRefType, RankedTensorType)>>() { ty.element_or_self() } else { ty }
}

/// The types of the results that these outputs give.
pub(super) fn tensor_types<'c>(outputs: impl IntoIterator<Item = Type<'c>>) -> Vec<Type<'c>> {
    outputs.into_iter().filter(|ty| ty.is::<RankedTensorType>()).collect()
}

/// The map that gives the loops at these positions, which must be below `loops`.
pub(super) fn picking(
    context: &Context,
    loops: usize,
    positions: impl Iterator<Item = usize>,
) -> AffineMap<'_> {
    AffineMap::identity(context, loops)
        .with_results(positions.map(|position| AffineExpr::dim(context, position)))
}

/// Implements the destinations and the effects of a structured op, from the method that gives its outputs.
macro_rules! writes_to {
    ($op:ident, $outputs:ident) => {
        impl<'ir> DestinationStyle<'ir> for $op<'ir> {
            fn destinations(&self) -> Values<'ir> {
                self.$outputs()
            }
        }

        impl<'ir> ValueEffects<'ir> for $op<'ir> {
            fn value_effects(&self) -> Vec<(Effects, Value<'ir>)> {
                super::structured::effects(self)
            }
        }

        impl MemoryEffects for $op<'_> {
            fn own_effects(&self) -> Effects {
                self.value_effects().into_iter().fold(Effects::None, |all, (effect, _)| all | effect)
            }
        }
    };
}
pub(super) use writes_to;

/// Memrefs are written if they are outputs, and read if the body uses their elements.
pub(super) fn effects<'ir>(op: &dyn Structured<'ir>) -> Vec<(Effects, Value<'ir>)> {
    let elements = op.scalar_body().map(Block::arguments).unwrap_or_default();
    let read = op
        .all_operands()
        .iter()
        .enumerate()
        .filter(|&(index, _)| elements.get(index).is_none_or(Value::is_used));
    let written = op.destinations().iter().map(|output| (Effects::Write, output));
    let all = read.map(|(_, operand)| (Effects::Read, operand)).chain(written);
    all.filter(|(_, operand)| operand.ty().is::<BaseMemRefType>()).collect()
}

/// Calls the arguments of the body `%in`, and those for outputs `output`.
pub(super) fn name_elements<'ir>(op: &dyn Structured<'ir>, names: &mut Names<'ir>, output: &str) {
    for (index, element) in op.scalar_body().into_iter().flat_map(Block::arguments).enumerate() {
        names.value(element, if index < op.sources().len() { "in" } else { output });
    }
}

fn extents<'ir>(
    operands: Values<'ir>,
    maps: &[AffineMap<'ir>],
    loops: usize,
) -> Option<Vec<(Value<'ir>, usize)>> {
    let mut found = vec![None; loops];
    for (operand, map) in zip(operands, maps) {
        for (dimension, index) in map.results().iter().enumerate() {
            if let Some(position) = index.as_dim() {
                found.get_mut(position)?.get_or_insert((operand, dimension));
            }
        }
    }
    found.into_iter().collect()
}

pub(super) fn noted_maps(op: Operation<'_>) -> Option<Vec<AffineMap<'_>>> {
    op.attribute(NOTED_MAPS)?.cast::<ArrayOf<AffineMap>>().map(List::to_vec)
}

fn verify<'ir>(op: Dyn<'ir, dyn Structured<'ir>>) -> Result<()> {
    let operands = op.all_operands();
    let has = |is: fn(Type<'ir>) -> bool| operands.types().iter().any(is);
    ensure!(
        operands.is_empty() || has(Type::is::<TensorType>) != has(Type::is::<BaseMemRefType>),
        "expected either tensors or memrefs among its operands"
    );
    let (maps, loops) = (op.operand_maps(), op.loop_kinds().len());
    let verdict = verify_maps(operands, &maps, loops);
    match noted_maps(*op).filter(|noted| *noted != maps) {
        // MLIR goes by the maps that it has noted, so what fits those is let through.
        Some(outdated) => {
            verdict.or_else(|error| verify_maps(operands, &outdated, loops).map_err(|_| error))?;
            op.warn(format_args!(
                "has a `{NOTED_MAPS}` that is out of date; MLIR would go by it, and we do not"
            ));
        }
        None => verdict?,
    }
    let Some(body) = op.scalar_body() else { bail!("expected a body of one block") };
    verify_elements(operands, body.arguments())
}

/// Checks that the body has an argument for each operand, of the type of its elements.
pub(super) fn verify_elements<'ir>(operands: Values<'ir>, elements: Values<'ir>) -> Result<()> {
    let (expected, found) = (operands.len(), elements.len());
    ensure!(
        expected == found,
        "expected {expected} argument(s) in its body, one for each operand, found {found}"
    );
    for (index, (operand, found)) in zip(operands.types(), elements.types()).enumerate() {
        let expected = scalar_type(operand);
        ensure!(expected == found, "expected `{expected}` for argument {index} of its body, found `{found}`");
    }
    Ok(())
}

fn verify_maps<'ir>(operands: Values<'ir>, maps: &[AffineMap<'ir>], loops: usize) -> Result<()> {
    let (expected, found) = (operands.len(), maps.len());
    ensure!(expected == found, "expected {expected} indexing map(s), one for each operand, found {found}");
    for (index, (operand, map)) in zip(operands, maps).enumerate() {
        ensure!(
            map.dim_count() == loops && map.symbol_count() == 0,
            "expected a map from {loops} loop(s) and no symbol for operand {index}, found `{map}`"
        );
        let (rank, found) = (shape(operand).len(), map.results().len());
        ensure!(
            rank == found,
            "expected rank {found} for operand {index}, which `{map}` indexes, found {rank}"
        );
    }
    let Some(extents) = extents(operands, maps, loops) else {
        bail!("expected each loop to index some dimension by itself, which gives the loop its length");
    };
    let lengths = extents.iter().map(|&(operand, dimension)| shape(operand)[dimension]);
    let Some(last) = lengths.map(|length| length.checked_sub(1)).collect::<Option<Vec<_>>>() else {
        // Some length is dynamic.
        return Ok(());
    };
    zip(operands, maps)
        .enumerate()
        .try_for_each(|(index, (operand, &map))| verify_bounds(index, operand, map, &last))
}

/// Checks the indices of an operand at the first step, and at the one where the counters are `last`.
fn verify_bounds(operand: usize, value: Value<'_>, map: AffineMap<'_>, last: &[i64]) -> Result<()> {
    let first = vec![0; last.len()];
    for (dimension, (index, &size)) in zip(map.results(), shape(value)).enumerate() {
        let ends = index.evaluate(&first, &[]).zip(index.evaluate(last, &[]));
        let Some((start, end)) = ends.filter(|_| size > 0) else { continue };
        let (least, needed) = (start.min(end), start.max(end).saturating_add(1));
        let place = format_args!("dimension {dimension} of operand {operand}");
        ensure!(least >= 0, "expected no negative index, but `{map}` gives {least} for {place}");
        if index.as_dim().is_some() {
            ensure!(size == needed, "expected the size {needed} for {place}, found {size}");
        }
        ensure!(size >= needed, "expected a size of at least {needed} for {place}, found {size}");
    }
    Ok(())
}
