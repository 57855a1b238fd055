//! Reads and writes that may permute, broadcast and run past the end of a memref or tensor.

use dialect_runtime::prelude::*;

use super::Maskable;
use super::shape::{
    Dim, Mask, as_vector, dim_position, dims, expect_type, mask_of, row_bits, vector_type, verify_indices,
};
use crate::dlti::DataLayout;

const MAP: &str = "permutation_map";
const IN_BOUNDS: &str = "in_bounds";

/// Reads a vector from `indices` on. Lanes that are out of bounds or masked off get `padding`.
///
/// `permutation_map` gives the dimension of `base` that each of the vector's runs along, or 0 to broadcast.
///
/// ```mlir
/// %tile = vector.transfer_read %matrix[%i, %j], %padding : memref<?x?xf32>, vector<2x4xf32>
/// ```
#[op(
    format = [
        "$base [ $indices ] , $padding (, $mask^)?",
        "custom<read_types>(ref($mask), attr-dict, type($base), type($vector), type($mask))",
    ],
    interfaces(Maskable, MemoryEffects),
    verify
)]
#[derived_type(padding = element_type(base))]
pub struct TransferReadOp {
    base: Operand<AnyOf<(MemRefType, RankedTensorType)>>,
    indices: Vec<Operand<Index>>,
    permutation_map: AffineMap,
    padding: Operand,
    mask: Option<Operand<Mask>>,
    in_bounds: Vec<bool>,
    vector: Res<VectorType>,
}

impl TransferReadOp<'_> {
    fn verify(self) -> Result<()> {
        verify_indices(self.base(), self.indices())?;
        refuse_old_flags(*self)?;
        let padding = self.padding().ty();
        ensure!(
            padding.is::<VectorType>() || VectorType::new(self.context(), &[], padding).is_ok(),
            "expected padding that a vector can hold, found `{padding}`"
        );
        Transfer::new(self.base(), self.vector(), self.permutation_map())?.verify(
            *self,
            self.mask(),
            self.in_bounds(),
        )
    }
}

impl<'ir> Maskable<'ir> for TransferReadOp<'ir> {
    fn mask_type(&self) -> Option<VectorType<'ir>> {
        Transfer::new(self.base(), self.vector(), self.permutation_map()).and_then(Transfer::mask_type).ok()
    }

    fn takes_passthru(&self) -> bool {
        true
    }
}

impl MemoryEffects for TransferReadOp<'_> {
    fn own_effects(&self) -> Effects {
        if self.base().ty().is::<MemRefType>() { Effects::Read } else { Effects::None }
    }
}

fn element_type(ty: Type<'_>) -> Option<Type<'_>> {
    ty.cast::<ShapedType>().map(ShapedType::element_type)
}

/// Writes a vector from `indices` on, but for lanes that are out of bounds or masked off.
///
/// For a tensor it gives the changed copy. `permutation_map` is as in [`TransferReadOp`], without broadcasts.
///
/// ```mlir
/// vector.transfer_write %tile, %matrix[%i, %j] {in_bounds = [true, true]} : vector<2x4xf32>, memref<?x?xf32>
/// ```
#[op(
    format = [
        "$value_to_store , $base [ $indices ] (, $mask^)?",
        "custom<write_types>(ref($mask), attr-dict, type($base), type($value_to_store), type($mask))",
    ],
    interfaces(Maskable, MemoryEffects),
    infer,
    verify
)]
pub struct TransferWriteOp {
    #[name = "valueToStore"]
    value_to_store: Operand<VectorType>,
    base: Operand<AnyOf<(MemRefType, RankedTensorType)>>,
    indices: Vec<Operand<Index>>,
    permutation_map: AffineMap,
    mask: Option<Operand<Mask>>,
    in_bounds: Vec<bool>,
    result: Option<Res<RankedTensorType>>,
}

impl<'ir> TransferWriteOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        Ok(Vec::from_iter(Some(self.base().ty()).filter(|base| base.is::<RankedTensorType>())))
    }

    fn verify(self) -> Result<()> {
        verify_indices(self.base(), self.indices())?;
        refuse_old_flags(*self)?;
        let map = self.permutation_map();
        ensure!(
            map.results().iter().all(|result| result.as_constant().is_none()),
            "expected a map without a broadcast, found `{map}`"
        );
        Transfer::new(self.base(), self.value_to_store(), map)?.verify(*self, self.mask(), self.in_bounds())
    }
}

impl<'ir> Maskable<'ir> for TransferWriteOp<'ir> {
    fn mask_type(&self) -> Option<VectorType<'ir>> {
        Transfer::new(self.base(), self.value_to_store(), self.permutation_map())
            .and_then(Transfer::mask_type)
            .ok()
    }
}

impl MemoryEffects for TransferWriteOp<'_> {
    fn own_effects(&self) -> Effects {
        if self.base().ty().is::<MemRefType>() { Effects::Write } else { Effects::None }
    }
}

/// Old files say `masked`, which meant the opposite of `in_bounds` and must not be ignored in silence.
fn refuse_old_flags(transfer: Operation<'_>) -> Result<()> {
    ensure!(transfer.attribute("masked").is_none(), "expected `{IN_BOUNDS}`, found the older `masked`");
    Ok(())
}

/// What a read and a write have in common.
#[derive(Clone, Copy)]
struct Transfer<'c> {
    base_rank: usize,
    /// The element type of the base, which may itself be a vector.
    element: Type<'c>,
    vector: VectorType<'c>,
    map: AffineMap<'c>,
}

impl<'c> Transfer<'c> {
    fn new(base: Value<'c>, vector: Value<'c>, map: AffineMap<'c>) -> Result<Self> {
        Self::of_types(base.ty(), vector_type(vector)?, Some(map))
    }

    /// Without a `map`, the vector runs along the last dimensions of the base.
    fn of_types(base: Type<'c>, vector: VectorType<'c>, map: Option<AffineMap<'c>>) -> Result<Self> {
        let shaped = base.cast::<ShapedType>().filter(|_| !base.is::<VectorType>());
        let Some(base_rank) = shaped.and_then(ShapedType::rank) else {
            bail!("expected a ranked memref or tensor, found `{base}`");
        };
        let element = base.element_or_self();
        let map = match map {
            Some(map) => map,
            None => {
                trailing_dims(base.context(), base_rank, mapped_rank(vector, element)?).ok_or_else(|| {
                    Error::new(format!("expected a `{MAP}`, as `{vector}` has more dimensions than `{base}`"))
                })?
            }
        };
        Ok(Self { base_rank, element, vector, map })
    }

    fn verify(self, op: Operation<'c>, mask: Option<Value<'c>>, in_bounds: List<'c, bool>) -> Result<()> {
        let Self { base_rank, element, vector, map } = self;
        let rules = DataLayout::at(op);
        if let Some((unit, row)) = row_bits(element, &rules).zip(row_bits(vector, &rules)) {
            ensure!(
                row == unit || row.checked_rem(unit) == Some(0),
                "expected a multiple of {unit} bits along the vector's last dimension, found {row}"
            );
        }
        self.verify_map()?;
        ensure!(
            map.dim_count() == base_rank && map.symbol_count() == 0,
            "expected a map of {base_rank} dimension(s) and no symbol, found `{map}`"
        );
        if let Some(mask) = mask {
            expect_type("mask", mask, self.operand_mask_type()?)?;
        }
        let (rank, flags) = (map.results().len(), in_bounds.len());
        ensure!(flags == rank, "expected {rank} flag(s) in `{IN_BOUNDS}`, found {flags}");
        Ok(())
    }

    fn verify_map(self) -> Result<()> {
        let (map, rank) = (self.map, mapped_rank(self.vector, self.element)?);
        ensure!(map.results().len() == rank, "expected a map with {rank} result(s), found `{map}`");
        let mut seen = Vec::new();
        for result in map.results().iter().filter(|result| result.as_constant() != Some(0)) {
            ensure!(dim_position(result).is_some(), "expected a dimension or 0 in the map, found `{result}`");
            ensure!(
                !seen.contains(&result),
                "expected each dimension at most once in the map, found `{map}`"
            );
            seen.push(result);
        }
        Ok(())
    }

    /// A mask has the vector's dimensions in the order of the base's, without those that are broadcast.
    fn mask_type(self) -> Result<VectorType<'c>> {
        self.verify_map()?;
        let mapped = self.map.results().iter().zip(dims(self.vector));
        let mut mapped: Vec<_> =
            mapped.filter_map(|(result, dim)| Some((dim_position(result)?, dim))).collect();
        mapped.sort_by_key(|&(position, _)| position);
        let mut dims: Vec<_> = mapped.into_iter().map(|(_, dim)| dim).collect();
        if dims.is_empty() {
            dims.push(Dim::fixed(1));
        }
        mask_of(self.vector.context(), &dims).ok_or_else(|| Error::new("has no mask that would fit"))
    }

    /// The type of the op's own `mask` operand.
    fn operand_mask_type(self) -> Result<VectorType<'c>> {
        ensure!(!self.element.is::<VectorType>(), "expected no mask, as the elements are `{}`", self.element);
        self.mask_type()
    }
}

/// How many of a vector's dimensions run along the base, and not inside one `element`.
fn mapped_rank(vector: VectorType<'_>, element: Type<'_>) -> Result<usize> {
    let inner = element.cast::<VectorType>().map_or(0, VectorType::rank);
    let missing = || Error::new(format!("expected a vector of rank {inner} or more, found `{vector}`"));
    vector.rank().checked_sub(inner).ok_or_else(missing)
}

/// The map that keeps the last `kept` of `count` dimensions.
fn trailing_dims(context: &Context, count: usize, kept: usize) -> Option<AffineMap<'_>> {
    let results = (count.checked_sub(kept)?..count).map(|position| AffineExpr::dim(context, position));
    AffineMap::new(context, count, 0, results).ok()
}

/// The attributes, and the types of the base, the vector and the mask.
type Parsed<'c> = (DictionaryAttr<'c>, Type<'c>, Type<'c>, Option<Type<'c>>);

/// Directives for `{attributes} : type, type`. The usual map and flags are left out, as is the mask's type.
macro_rules! directives {
    ($($name:ident: |$base:ident, $vector:ident| $order:tt;)*) => {$(
        mod $name {
            use super::*;

            pub(super) const STARTS: Starts = Starts::with("{ :");

            pub(super) fn parse<'c>(
                p: &mut OpParser<'c>,
                mask: Option<OperandName<'c>>,
            ) -> Result<Parsed<'c>> {
                let (attributes, mark) = (p.optional_dictionary()?, p.mark());
                p.expect(":")?;
                let Ok($order) = <[_; 2]>::try_from(p.separated(|p| p.ty())?) else {
                    return Err(p.error_at(mark, "expected two types: those of the base and the vector"));
                };
                complete(attributes, $base, $vector, mask.is_some())
                    .map_err(|error| p.error_at(mark, error.message()))
            }

            pub(super) fn print<'c>(
                p: &mut OpPrinter<'c>,
                _: Option<Value<'c>>,
                attributes: AttrDict<'c>,
                $base: Type<'c>,
                $vector: Type<'c>,
                _: Option<Type<'c>>,
            ) {
                let attributes = without_implied(p.op(), attributes);
                p.attr_dict(&attributes);
                p.text(" : ");
                p.types($order);
            }
        }
    )*};
}

directives! {
    read_types: |base, vector| [base, vector];
    write_types: |base, vector| [vector, base];
}

/// Adds what the text of a transfer may leave out.
fn complete<'c>(
    written: DictionaryAttr<'c>,
    base: Type<'c>,
    vector: Type<'c>,
    has_mask: bool,
) -> Result<Parsed<'c>> {
    let as_map = |map: Attribute<'c>| {
        map.cast::<AffineMap>()
            .ok_or_else(|| Error::new(format!("expected an affine map for `{MAP}`, found `{map}`")))
    };
    let transfer = Transfer::of_types(base, as_vector(vector)?, written.get(MAP).map(as_map).transpose()?)?;
    let mask = has_mask.then(|| transfer.operand_mask_type()).transpose()?;

    let context = base.context();
    let unchecked = ArrayAttr::new(context, transfer.map.results().iter().map(|_| false));
    let implied = [(MAP, transfer.map.into()), (IN_BOUNDS, unchecked.into())];
    let implied = implied.into_iter().filter(|(name, _)| written.get(name).is_none());
    let all = written.iter().chain(implied.map(|(name, value)| (StringAttr::new(context, name), value)));
    Ok((DictionaryAttr::new(context, all), base, vector, mask.map(Into::into)))
}

fn without_implied<'c>(transfer: Operation<'c>, mut attributes: AttrDict<'c>) -> AttrDict<'c> {
    let map = transfer.attribute(MAP).and_then(Attribute::cast::<AffineMap>);
    if map.is_some_and(|map| Some(map) == trailing_dims(map.context(), map.dim_count(), map.results().len()))
    {
        attributes = attributes.without(MAP);
    }
    let in_bounds = transfer.attribute(IN_BOUNDS).and_then(Attribute::cast::<Vec<bool>>);
    if in_bounds.is_some_and(|flags| !flags.contains(true)) {
        attributes = attributes.without(IN_BOUNDS);
    }
    attributes
}
