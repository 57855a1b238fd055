//! Interfaces of ops on memrefs and tensors.

use dialect_runtime::prelude::*;

/// An op whose one result is the size of a dimension.
#[interface]
pub trait ShapedDim<'ir> {
    /// The memref or tensor, and the position of the dimension.
    fn shaped_and_dimension(&self) -> (Value<'ir>, Value<'ir>);

    /// Whether the position is a constant below a known rank, so that the op cannot fail.
    fn is_known_dimension(&self) -> bool {
        let (shaped, dimension) = self.shaped_and_dimension();
        let rank = shaped.ty().cast::<ShapedType>().and_then(ShapedType::rank).unwrap_or(0);
        dimension.constant::<IndexAttr>().is_some_and(|position| (0..rank as i64).contains(&position))
    }
}

/// An op that is given the places that it writes to.
///
/// A memref among them is changed in place. A tensor is not: for each, in order, the op has a result of the same
/// type that holds the changed copy.
#[interface(verify = verify_destinations)]
pub trait DestinationStyle<'ir> {
    /// The operands that it writes to.
    fn destinations(&self) -> Values<'ir>;

    /// The operand that `result` is a changed copy of.
    fn destination_of(&self, result: Value<'ir>) -> Option<Value<'ir>> {
        copied_destination(self.all_results(), self.destinations(), result)
    }
}

/// Outside the trait, so that it is not compiled again for each op.
fn copied_destination<'ir>(
    results: Values<'ir>,
    destinations: Values<'ir>,
    result: Value<'ir>,
) -> Option<Value<'ir>> {
    let position = results.iter().position(|own| own == result)?;
    destinations.iter().filter(|destination| destination.ty().is::<TensorType>()).nth(position)
}

fn verify_destinations<'ir>(op: Dyn<'ir, dyn DestinationStyle<'ir>>) -> Result<()> {
    let (destinations, results) = (op.destinations().types(), op.all_results().types());
    if let Some(other) = destinations.iter().find(|ty| !ty.is::<AnyOf<(TensorType, BaseMemRefType)>>()) {
        bail!("expected a tensor or a memref to write to, found `{other}`");
    }
    let is_tensor = |ty: &Type<'_>| ty.is::<TensorType>();
    ensure!(
        destinations.iter().filter(is_tensor).eq(results.iter().filter(is_tensor)),
        "expected a result for each tensor that it writes to, `({destinations})`, found `({results})`"
    );
    Ok(())
}
