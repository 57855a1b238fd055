//! Making masks, and running an op under one.

use dialect_runtime::prelude::*;

use super::shape::{Dim, Mask, dims, expect_type, vector_type};

/// An op that can stand in a [`MaskOp`].
#[interface]
pub trait Maskable<'ir> {
    /// The type of a mask for it, or `None` if the op is ill-formed.
    fn mask_type(&self) -> Option<VectorType<'ir>>;

    /// Whether the lanes of its result that are masked off can be taken from another value.
    fn takes_passthru(&self) -> bool {
        false
    }
}

/// A mask that is set in a box of constant size, which starts at the first element.
///
/// ```mlir
/// %first_three = vector.constant_mask [3] : vector<8xi1>
/// ```
#[op(format = "$mask_dim_sizes attr-dict : type($result)", traits(Pure), verify)]
pub struct ConstantMaskOp {
    mask_dim_sizes: DenseArray<i64>,
    result: Res<VectorOf<I1>>,
}

impl ConstantMaskOp<'_> {
    fn verify(self) -> Result<()> {
        let sizes = self.mask_dim_sizes();
        for (&size, dim) in sizes.iter().zip(bounded_dims(self.result(), sizes.len())?) {
            ensure!((0..=dim.size).contains(&size), "expected a size from 0 to {}, found {size}", dim.size);
            ensure!(
                !dim.is_scalable || size == 0 || size == dim.size,
                "expected none or all of the scalable dimension {dim}, found {size}"
            );
        }
        ensure!(
            !sizes.contains(&0) || sizes.iter().all(|&size| size == 0),
            "expected every size of an empty mask to be 0, found {sizes:?}"
        );
        Ok(())
    }
}

/// A mask that is set in a box whose sizes are operands, and which starts at the first element.
///
/// ```mlir
/// %first_n = vector.create_mask %n : vector<8xi1>
/// ```
#[op(format = "$operands attr-dict : type($result)", traits(Pure), verify)]
pub struct CreateMaskOp {
    operands: Vec<Operand<Index>>,
    result: Res<VectorOf<I1>>,
}

impl CreateMaskOp<'_> {
    fn verify(self) -> Result<()> {
        bounded_dims(self.result(), self.operands().len()).map(drop)
    }
}

/// The dimensions of a mask, which must be `count`. A mask of rank 0 counts as having one of size 1.
fn bounded_dims(mask: Value<'_>, count: usize) -> Result<Vec<Dim>> {
    let mut dims = dims(vector_type(mask)?);
    if dims.is_empty() {
        dims.push(Dim::fixed(1));
    }
    ensure!(dims.len() == count, "expected {} size(s) for `{}`, found {count}", dims.len(), mask.ty());
    Ok(dims)
}

/// Runs one [`Maskable`] op on only the lanes that a mask selects.
///
/// ```mlir
/// %sum = vector.mask %lanes { vector.reduction <add>, %v : vector<8xf32> into f32 } : vector<8xi1> -> f32
/// ```
#[op(
    format = [
        "$mask (, $passthru^)? custom<masked_op>($mask_region) attr-dict : type($mask)",
        "custom<result_types>(ref($passthru), type($passthru), type($results))",
    ],
    traits(SingleBlock, RecursiveEffects, NoRegionArguments),
    verify,
    verify_regions,
    default_results = crate::common::yielded_types
)]
pub struct MaskOp {
    mask: Operand<Mask>,
    passthru: Option<Operand>,
    results: Vec<Res>,
    #[name = "maskRegion"]
    mask_region: Region<SingleBlock>,
}

impl<'ir> MaskOp<'ir> {
    /// The op under the mask, unless the region only yields.
    pub fn masked_op(self) -> Option<Operation<'ir>> {
        self.mask_region().ops().next().filter(|first| first.next_op().is_some())
    }

    fn verify(self) -> Result<()> {
        let ops = self.mask_region().ops();
        let count = ops.clone().count().saturating_sub(1);
        ensure!(count <= 1, "expected one op to mask, found {count}");
        let Some(end) = ops.last().and_then(Operation::cast::<YieldOp>) else {
            bail!("expected its region to end with `vector.yield`");
        };
        let (yielded, results) = (end.operands(), self.results());
        ensure!(
            yielded.len() == results.len(),
            "expected {} yielded value(s), found {}",
            results.len(),
            yielded.len()
        );
        let Some(masked) = self.masked_op() else { return Ok(()) };
        let name = masked.op_name();
        ensure!(masked.is::<dyn Maskable>(), "expected an op that can be masked, found `{name}`");
        ensure!(masked.all_results() == yielded, "expected its region to yield the results of `{name}`");
        results.iter().zip(yielded).try_for_each(|(result, value)| expect_type("result", result, value.ty()))
    }

    fn verify_regions(self) -> Result<()> {
        let Some(masked) = self.masked_op().and_then(Operation::cast::<dyn Maskable>) else { return Ok(()) };
        let name = masked.op_name();
        let Some(mask_type) = masked.mask_type() else { bail!("has no mask that would fit this `{name}`") };
        expect_type("mask", self.mask(), mask_type)?;
        match (self.passthru(), self.results().exactly()) {
            (None, _) => Ok(()),
            (Some(passthru), Some([result])) if masked.takes_passthru() => {
                expect_type("pass-through value", passthru, result.ty())
            }
            _ => bail!("expected no pass-through value for `{name}`"),
        }
    }
}

/// `{ op }`, on one line. The yield of the op's results is implied.
mod masked_op {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("{");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Region<'c>> {
        let region = p.region()?;
        if let Some(block) = region.last_block() {
            let last = block.last_op();
            if !last.is_some_and(Operation::has_trait::<Terminator>) {
                let results = last.map(Operation::all_results).unwrap_or_default();
                YieldOp::build(p.at_end(block)).operands(results).finish();
            }
        }
        Ok(region)
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, region: Region<'c>) {
        let is_implied = |masked: Operation<'c>, end: Operation<'c>| {
            end.is::<YieldOp>()
                && end.all_operands() == masked.all_results()
                && end.discardable_attributes().is_empty()
        };
        let shown = match region.ops().collect::<Vec<_>>()[..] {
            [end] => end,
            [masked, end] if is_implied(masked, end) => masked,
            _ => return p.region(region),
        };
        p.text("{ ");
        p.op_without_results(shown);
        p.text(" }");
    }
}

/// `-> types`, if there are results. The first is also the type of the pass-through value.
mod result_types {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("->").optional();

    pub(super) fn parse<'c>(
        p: &mut OpParser<'c>,
        passthru: Option<OperandName<'c>>,
    ) -> Result<(Option<Type<'c>>, Vec<Type<'c>>)> {
        let results = if p.eat("->") { p.result_types()? } else { Vec::new() };
        if passthru.is_some() && results.is_empty() {
            return Err(p.error_at(p.op_mark(), "expected a result for the pass-through value to go to"));
        }
        Ok((passthru.and(results.first().copied()), results))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        _: Option<Value<'c>>,
        passthru: Option<Type<'c>>,
        results: Types<'c>,
    ) {
        if passthru.is_some() && passthru != results.first() {
            p.fall_back();
        } else if !results.is_empty() {
            p.text("-> ");
            p.result_types(results);
        }
    }
}

/// Ends the region of a [`MaskOp`], and gives its results.
///
/// ```mlir
/// %sum = vector.mask %lanes {
///   %part = vector.reduction <add>, %v : vector<8xf32> into f32
///   vector.yield %part : f32
/// } : vector<8xi1> -> f32
/// ```
#[op(format = "attr-dict ($operands^ : type($operands))?", traits(Pure, ReturnLike))]
pub struct YieldOp {
    operands: Vec<Operand>,
}
