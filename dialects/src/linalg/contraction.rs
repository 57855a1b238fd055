//! Matrix products whose operands can be transposed and broadcast, and the rules of all contractions.

use std::iter::zip;

use dialect_runtime::families::family;
use dialect_runtime::interfaces::ValueEffects;
use dialect_runtime::prelude::*;
use foldhash::HashSet;

use super::definition::{Definition, Loops, derive_from, implied_body, pattern_maps, results_for, settings};
use super::formulas::Formula;
use super::structured::writes_to;
use super::syntax::ins_outs;
use super::{IteratorType, Structured, TypeFn, YieldOp};
use crate::common::DestinationStyle;

/// Marks a [`Structured`] op that adds products of its two inputs to its one output.
#[derive(Clone, Copy, Debug)]
pub enum Contraction {}

impl OpTrait for Contraction {
    fn verify_regions(op: Operation<'_>) -> Result<()> {
        let Some(op) = op.cast::<dyn Structured>() else { bail!("expected a structured op") };
        ensure!(
            op.sources().len() == 2 && op.destinations().len() == 1,
            "expected two inputs and one output"
        );
        ensure!(op.loop_kinds().contains(&IteratorType::Reduction), "expected a loop that the output lacks");
        if let Some(map) = op.operand_maps().into_iter().find(|map| !map.is_projected_permutation()) {
            bail!("expected each index to be a loop of its own, found `{map}`");
        }
        ensure!(
            op.scalar_body().is_some_and(adds_product),
            "expected a body that adds a product to the output"
        );
        Ok(())
    }
}

fn adds_product(body: Block<'_>) -> bool {
    const PAIRS: [(&str, &str); 4] = [
        ("arith.mulf", "arith.addf"),
        ("arith.muli", "arith.addi"),
        ("arith.andi", "arith.ori"),
        ("complex.mul", "complex.add"),
    ];
    let matches = || {
        let ([a, b, old], [new]) = (body.arguments().exactly()?, body.last_op()?.all_operands().exactly()?);
        let (sum, terms) = binary(unconverted(new))?;
        let (product, factors) = binary(terms[1 - terms.iter().position(|&term| term == old)?])?;
        Some(PAIRS.contains(&(product, sum)) && (factors == [a, b] || factors == [b, a]))
    };
    matches() == Some(true)
}

/// The name and the operands of the binary op that gives `value`.
fn binary(value: Value<'_>) -> Option<(&str, [Value<'_>; 2])> {
    let op = value.defining_op()?;
    Some((op.op_name(), op.all_operands().exactly()?.map(unconverted)))
}

/// Looks back through pure ops of one operand.
fn unconverted(mut value: Value<'_>) -> Value<'_> {
    // Dominance is checked later, so the ops may still form a cycle.
    let mut seen = HashSet::default();
    while let Some(op) = value.defining_op()
        && let Some([operand]) = op.all_operands().exactly()
        && op.is_effect_free()
        && seen.insert(op)
    {
        value = operand;
    }
    value
}

family! {
    /// Its loops are `{LOOPS}`. Other `indexing_maps` can transpose an input, or broadcast it along any loop
    /// but `k`. The inputs are converted to the output's type first, as `cast` says.
    ///
    /// ```mlir
    /// %c = linalg.{name} ins(%a, %b : {INPUTS}) outs(%sums : {OUTPUT}) -> {OUTPUT}
    /// ```
    #[op(
        format = [
            "custom<settings>(\"Self::DEFINITION\", attr-dict)",
            "custom<ins_outs>($inputs, type($inputs), $outputs, type($outputs))",
            "custom<implied_body>(\"Self::DEFINITION\", ref(attr-dict), ref(type($inputs)),",
            "ref(type($outputs)), type($result_tensors), $region)",
        ],
        traits(RecursiveEffects, ImplicitTerminator<YieldOp>, Contraction),
        interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects),
        verify
    )]
    pub struct Product<LOOPS, INPUTS, OUTPUT> {
        inputs: Vec<Operand>,
        outputs: Vec<Operand<ShapedType>>,
        indexing_maps: Option<ArrayOf<AffineMap>>,
        cast: Option<TypeFn>,
        result_tensors: Vec<Res<RankedTensorType>>,
        region: Region,
    }

    derive_from!(Product, Definition::new(Loops::Usually(LOOPS), Formula::MultiplyAdd));

    impl<'ir> Product<'ir> {
        /// Builds one with the usual maps, and its body.
        ///
        /// # Errors
        /// If the elements cannot be multiplied and added.
        pub fn create(at: InsertPoint<'ir>, inputs: [Value<'ir>; 2], output: Value<'ir>) -> Result<Self> {
            let op = Self::build(at).inputs(inputs).outputs([output]);
            let op = op.result_tensors(results_for(output)).finish();
            Self::DEFINITION.complete(at, *op).map(|()| op)
        }

        fn verify(self) -> Result<()> {
            verify_variant(&self.operand_maps(), &pattern_maps(self.context(), LOOPS, &|_| None))
        }
    }

    /// Adds the product of two matrices to a third.
    MatmulOp<"mnk: m k, k n -> m n", "tensor<4x8xf32>, tensor<8x2xf32>", "tensor<4x2xf32>">;
    /// Adds the product of each pair in a batch of matrices to a matrix of its own.
    BatchMatmulOp<"bmnk: b m k, b k n -> b m n", "tensor<3x4x8xf32>, tensor<3x8x2xf32>", "tensor<3x4x2xf32>">;
    /// Adds the products of all pairs in a batch of matrices to one matrix.
    BatchReduceMatmulOp<
        "bmnk: b m k, b k n -> m n", "tensor<3x4x8xf32>, tensor<3x8x2xf32>", "tensor<4x2xf32>"
    >;
}

/// Checks that `maps` only transpose or broadcast the inputs of the `usual` ones.
fn verify_variant(maps: &[AffineMap<'_>], usual: &[AffineMap<'_>]) -> Result<()> {
    ensure!(maps.len() == 3, "expected 3 indexing maps, found {}", maps.len());
    let loops = usual.first().map_or(0, |map| map.dim_count());
    let (is_batched, summed) = (loops == 4, loops - 1);
    for (map, usual) in zip(maps, usual).take(2) {
        let allowed = usual.as_projection().unwrap_or_default();
        let Some(indices) =
            map.as_projection().filter(|indices| indices.iter().all(|each| allowed.contains(each)))
        else {
            bail!("expected only the indices of `{usual}` for an input, found `{map}`");
        };
        if indices.len() < allowed.len() {
            let is_in_order = allowed.iter().filter(|each| indices.contains(each)).eq(&indices);
            ensure!(
                is_in_order && indices.contains(&summed),
                "expected a broadcast of `{usual}` to keep `d{summed}` and the order, found `{map}`"
            );
        } else {
            ensure!(
                !is_batched || indices.first() == Some(&0),
                "expected the batch `d0` first, found `{map}`"
            );
        }
    }
    let (output, usual) = (maps[2], usual[2]);
    ensure!(
        !is_batched || output.as_projection() == usual.as_projection(),
        "expected `{usual}` for the output, found `{output}`"
    );
    Ok(())
}

/// Adds products of two inputs to an output, over any loops. Those that the output lacks are summed over.
///
/// The inputs are converted to the output's type first, as `cast` says.
///
/// ```mlir
/// %y = linalg.contract
///   indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>]
///   ins(%a, %x : tensor<8x4xf32>, tensor<8xf32>) outs(%sums : tensor<4xf32>) -> tensor<4xf32>
/// ```
#[op(
    format = [
        "custom<settings>(\"Self::DEFINITION\", attr-dict)",
        "custom<ins_outs>($inputs, type($inputs), $outputs, type($outputs))",
        "custom<implied_body>(\"Self::DEFINITION\", ref(attr-dict), ref(type($inputs)),",
        "ref(type($outputs)), type($result_tensors), $combiner)",
    ],
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>, Contraction),
    interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects),
    verify
)]
pub struct ContractOp {
    inputs: Vec<Operand>,
    outputs: Vec<Operand<ShapedType>>,
    indexing_maps: ArrayOf<AffineMap>,
    cast: Option<TypeFn>,
    result_tensors: Vec<Res<ShapedType>>,
    combiner: Region<SingleBlock>,
}

derive_from!(ContractOp, Definition::new(Loops::Given, Formula::MultiplyAdd));

impl<'ir> ContractOp<'ir> {
    /// Builds one from its operands with the map of each, and gives it its body.
    ///
    /// # Errors
    /// If the elements cannot be multiplied and added.
    pub fn create(
        at: InsertPoint<'ir>,
        [(a, a_map), (b, b_map)]: [(Value<'ir>, AffineMap<'ir>); 2],
        (output, output_map): (Value<'ir>, AffineMap<'ir>),
        cast: Option<TypeFn>,
    ) -> Result<Self> {
        let op = Self::build(at).inputs([a, b]).outputs([output]).indexing_maps([a_map, b_map, output_map]);
        let op = op.cast(cast).result_tensors(results_for(output)).finish();
        Self::DEFINITION.complete(at, *op).map(|()| op)
    }

    fn verify(self) -> Result<()> {
        let Some([a, b, output]) = self.indexing_maps().exactly().map(|maps| maps.map(AffineMap::used_dims))
        else {
            bail!("expected 3 indexing maps, found {}", self.indexing_maps().len());
        };
        let has = |loops: &[usize], position: &usize| loops.binary_search(position).is_ok();
        let mut summed = a.iter().chain(&b).filter(|position| !has(&output, position));
        match summed.find(|position| !has(&a, position) || !has(&b, position)) {
            Some(position) => {
                bail!("expected `d{position}` to index both inputs or the output, found it on one input")
            }
            None => Ok(()),
        }
    }
}
