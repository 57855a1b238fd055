//! The structured ops whose loops follow from the ranks of their operands and a list of dimensions.

use std::iter::{repeat_n, zip};

use dialect_runtime::interfaces::ValueEffects;
use dialect_runtime::prelude::*;

use super::IteratorType::{self, Parallel, Reduction};
use super::compact_syntax::{self as compact, Body, Syntax};
use super::constraints::Ranked;
use super::definition::results_for;
use super::generic::fill_body;
use super::structured::{name_elements, picking, shape, tensor_types, verify_elements, writes_to};
use super::{Structured, YieldOp};
use crate::common::DestinationStyle;

/// Computes each element of `init` from the elements at the same place in inputs of the same shape.
///
/// A body of one op that takes the inputs in order is written as just that op's name.
///
/// ```mlir
/// %sum = linalg.map { arith.addf } ins(%a, %b : tensor<8xf32>, tensor<8xf32>) outs(%empty : tensor<8xf32>)
/// ```
#[op(
    format = "custom<compact>(\"Self::SYNTAX\", operands, type(operands), type($result), attr-dict, $mapper)",
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
    interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects),
    verify,
    names
)]
pub struct MapOp {
    inputs: Vec<Operand<Ranked>>,
    init: Operand<Ranked>,
    result: Vec<Res<TensorType>>,
    mapper: Region<SingleBlock>,
}

impl<'ir> MapOp<'ir> {
    const SYNTAX: Syntax = Syntax { list: None, body: Body::OfInputs };

    /// Builds one. `body` gets the elements of the inputs and then of `init`, and returns the new element.
    pub fn create<R: IntoValues<'ir>>(
        at: InsertPoint<'ir>,
        inputs: &[Value<'ir>],
        init: Value<'ir>,
        body: impl FnOnce(InsertPoint<'ir>, Values<'ir>) -> R,
    ) -> Self {
        let op = Self::build(at).inputs(inputs.to_vec()).init(init).result(results_for(init)).finish();
        fill_body(at, *op, body);
        op
    }

    fn last_operand(self) -> Values<'ir> {
        self.all_operands().slice(self.inputs().len()..)
    }

    fn verify(self) -> Result<()> {
        verify_elements(self.all_operands(), self.mapper().arguments())?;
        verify_one_shape(self.all_operands(), "operands")
    }

    fn names(self, names: &mut Names<'ir>) {
        name_result(self.result(), names, "mapped");
        name_elements(&self, names, "init");
    }
}

writes_to!(MapOp, last_operand);

impl<'ir> Structured<'ir> for MapOp<'ir> {
    fn operand_maps(&self) -> Vec<AffineMap<'ir>> {
        vec![AffineMap::identity(self.context(), shape(self.init()).len()); self.all_operands().len()]
    }

    fn loop_kinds(&self) -> Vec<IteratorType> {
        vec![Parallel; shape(self.init()).len()]
    }
}

/// Combines the elements of each input along some `dimensions`, starting from what its init holds.
///
/// A body of one op that takes the init and then the input is written as just that op's name.
///
/// ```mlir
/// %sums = linalg.reduce { arith.addf } ins(%rows : tensor<4x8xf32>) outs(%zeros : tensor<4xf32>) dimensions = [1]
/// ```
#[op(
    format = "custom<compact>(\"Self::SYNTAX\", operands, type(operands), type($results), attr-dict, $combiner)",
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>, SameVariadicOperandSize),
    interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects),
    verify,
    names
)]
pub struct ReduceOp {
    inputs: Vec<Operand<Ranked>>,
    inits: Vec<Operand<Ranked>>,
    dimensions: DenseArray<i64>,
    results: Vec<Res<TensorType>>,
    combiner: Region<SingleBlock>,
}

impl<'ir> ReduceOp<'ir> {
    const SYNTAX: Syntax = Syntax { list: Some("dimensions"), body: Body::InitFirst };

    /// Builds one. `body` gets the elements of the inputs and then of the inits, and returns the inits' new
    /// elements.
    pub fn create<R: IntoValues<'ir>>(
        at: InsertPoint<'ir>,
        inputs: &[Value<'ir>],
        inits: &[Value<'ir>],
        dimensions: &[i64],
        body: impl FnOnce(InsertPoint<'ir>, Values<'ir>) -> R,
    ) -> Self {
        let op = Self::build(at).inputs(inputs.to_vec()).inits(inits.to_vec()).dimensions(dimensions);
        let op = op.results(tensor_types(inits.iter().map(|init| init.ty()))).finish();
        fill_body(at, *op, body);
        op
    }

    fn rank(self) -> usize {
        self.inputs().first().map_or(0, |input| shape(input).len())
    }

    fn verify(self) -> Result<()> {
        let dimensions = self.dimensions();
        ensure!(dimensions.is_sorted(), "expected `dimensions` in rising order, found {dimensions:?}");
        let (inputs, inits) = (self.inputs(), self.inits());
        let Some((input, init)) = inputs.first().zip(inits.first()) else {
            bail!("expected at least one input")
        };
        verify_one_shape(inputs, "inputs")?;
        verify_one_shape(inits, "inits")?;
        verify_without(input, dimensions, init)?;
        verify_elements(self.all_operands(), self.combiner().arguments())
    }

    fn names(self, names: &mut Names<'ir>) {
        name_result(self.results(), names, "reduced");
        name_elements(&self, names, "init");
    }
}

writes_to!(ReduceOp, inits);

impl<'ir> Structured<'ir> for ReduceOp<'ir> {
    fn operand_maps(&self) -> Vec<AffineMap<'ir>> {
        let (context, rank) = (self.context(), self.rank());
        let kept = picking(context, rank, others(rank, self.dimensions()));
        let inputs = repeat_n(AffineMap::identity(context, rank), self.inputs().len());
        inputs.chain(repeat_n(kept, self.inits().len())).collect()
    }

    fn loop_kinds(&self) -> Vec<IteratorType> {
        let mut kinds = vec![Reduction; self.rank()];
        others(self.rank(), self.dimensions()).for_each(|kept| kinds[kept] = Parallel);
        kinds
    }
}

/// Reorders dimensions: dimension `i` of `init` is dimension `permutation[i]` of the input.
///
/// ```mlir
/// %t = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%empty : tensor<4x2x3xf32>) permutation = [2, 0, 1]
/// ```
#[op(
    format = "custom<compact>(\"Self::SYNTAX\", operands, type(operands), type($result), attr-dict, $region)",
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
    interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects),
    verify,
    names
)]
pub struct TransposeOp {
    input: Operand<Ranked>,
    init: Operand<Ranked>,
    permutation: DenseArray<i64>,
    result: Vec<Res<TensorType>>,
    region: Region<SingleBlock>,
}

impl<'ir> TransposeOp<'ir> {
    const SYNTAX: Syntax = Syntax { list: Some("permutation"), body: Body::Implied };

    /// Builds one, and its body.
    pub fn create(at: InsertPoint<'ir>, input: Value<'ir>, init: Value<'ir>, permutation: &[i64]) -> Self {
        let op = Self::build(at)
            .input(input)
            .init(init)
            .permutation(permutation)
            .result(results_for(init))
            .finish();
        fill_body(at, *op, |_, elements| elements.slice(..1));
        op
    }

    fn last_operand(self) -> Values<'ir> {
        self.all_operands().slice(1..)
    }

    fn verify(self) -> Result<()> {
        let (sizes, order) = (shape(self.input()), self.permutation());
        let Some(order) = positions(order, sizes.len()).filter(|order| order.len() == sizes.len()) else {
            bail!("expected a permutation of {} dimension(s), found {order:?}", sizes.len());
        };
        let (from, to) = (self.input().ty(), self.init().ty());
        let fits = order.iter().map(|&position| &sizes[position]).eq(shape(self.init()));
        ensure!(fits, "expected the sizes of `{from}` in the order {order:?}, found `{to}`");
        Ok(())
    }

    fn names(self, names: &mut Names<'ir>) {
        name_result(self.result(), names, "transposed");
    }
}

writes_to!(TransposeOp, last_operand);

impl<'ir> Structured<'ir> for TransposeOp<'ir> {
    fn operand_maps(&self) -> Vec<AffineMap<'ir>> {
        let (context, rank) = (self.context(), shape(self.init()).len());
        let mut loops: Vec<_> = zip(self.permutation(), 0..rank).collect();
        loops.sort_unstable();
        vec![
            picking(context, rank, loops.into_iter().map(|(_, position)| position)),
            AffineMap::identity(context, rank),
        ]
    }

    fn loop_kinds(&self) -> Vec<IteratorType> {
        vec![Parallel; shape(self.init()).len()]
    }
}

/// Repeats the input along the `dimensions` of `init` that it lacks.
///
/// ```mlir
/// %rows = linalg.broadcast ins(%row : tensor<8xf32>) outs(%empty : tensor<4x8xf32>) dimensions = [0]
/// ```
#[op(
    format = "custom<compact>(\"Self::SYNTAX\", operands, type(operands), type($result), attr-dict, $region)",
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
    interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects),
    verify,
    names
)]
pub struct BroadcastOp {
    input: Operand<Ranked>,
    init: Operand<Ranked>,
    dimensions: DenseArray<i64>,
    result: Vec<Res<TensorType>>,
    region: Region<SingleBlock>,
}

impl<'ir> BroadcastOp<'ir> {
    const SYNTAX: Syntax = Syntax { list: Some("dimensions"), body: Body::Implied };

    /// Builds one, and its body.
    pub fn create(at: InsertPoint<'ir>, input: Value<'ir>, init: Value<'ir>, dimensions: &[i64]) -> Self {
        let op =
            Self::build(at).input(input).init(init).dimensions(dimensions).result(results_for(init)).finish();
        fill_body(at, *op, |_, elements| elements.slice(..1));
        op
    }

    fn last_operand(self) -> Values<'ir> {
        self.all_operands().slice(1..)
    }

    fn verify(self) -> Result<()> {
        verify_without(self.init(), self.dimensions(), self.input())
    }

    fn names(self, names: &mut Names<'ir>) {
        name_result(self.result(), names, "broadcasted");
    }
}

writes_to!(BroadcastOp, last_operand);

impl<'ir> Structured<'ir> for BroadcastOp<'ir> {
    fn operand_maps(&self) -> Vec<AffineMap<'ir>> {
        let (context, rank) = (self.context(), shape(self.init()).len());
        vec![picking(context, rank, others(rank, self.dimensions())), AffineMap::identity(context, rank)]
    }

    fn loop_kinds(&self) -> Vec<IteratorType> {
        vec![Parallel; shape(self.init()).len()]
    }
}

fn name_result<'ir>(results: Values<'ir>, names: &mut Names<'ir>, name: &str) {
    results.first().into_iter().for_each(|result| names.value(result, name));
}

/// The dimensions as positions, if all are below `rank` and none is there twice.
pub(super) fn positions(dimensions: &[i64], rank: usize) -> Option<Vec<usize>> {
    let mut is_free = vec![true; rank];
    let mut take = |dimension: i64| {
        let position = usize::try_from(dimension).ok()?;
        std::mem::take(is_free.get_mut(position)?).then_some(position)
    };
    dimensions.iter().map(|&dimension| take(dimension)).collect()
}

/// The positions below `rank` that are not among `dimensions`.
fn others(rank: usize, dimensions: &[i64]) -> impl Iterator<Item = usize> {
    let listed: foldhash::HashSet<_> = dimensions.iter().copied().collect();
    (0..rank).filter(move |&position| !listed.contains(&(position as i64)))
}

/// Checks that `small` has the sizes of `large`, less those of `dimensions`.
fn verify_without(large: Value<'_>, dimensions: &[i64], small: Value<'_>) -> Result<()> {
    let (sizes, large, found) = (shape(large), large.ty(), small.ty());
    ensure!(
        positions(dimensions, sizes.len()).is_some(),
        "expected different dimensions of `{large}`, found {dimensions:?}"
    );
    ensure!(
        others(sizes.len(), dimensions).map(|kept| &sizes[kept]).eq(shape(small)),
        "expected the sizes of `{large}` without the dimensions {dimensions:?}, found `{found}`"
    );
    Ok(())
}

fn verify_one_shape(values: Values<'_>, noun: &str) -> Result<()> {
    match zip(values, values.slice(1..)).find(|&(first, next)| shape(first) != shape(next)) {
        Some((first, next)) => {
            bail!("expected {noun} of one shape, found `{}` and `{}`", first.ty(), next.ty())
        }
        None => Ok(()),
    }
}
