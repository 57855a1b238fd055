//! Transfers between buffers that run while the program goes on.
//!
//! MLIR keeps the maps of these two ops among the discardable attributes, and only the maps tell where each part of
//! the operands ends. So neither can be a field.

use dialect_runtime::interfaces::ValueEffects;
use dialect_runtime::prelude::*;

use super::inputs::verify_roles;
use super::syntax::{Names, subscripts};

/// Starts a transfer of some elements from a place in one memref to a place in another.
///
/// A [`DmaWaitOp`] awaits it through the same element of the tag buffer. A stride and the number of elements for
/// each stride may follow the count.
///
/// ```mlir
/// affine.dma_start %far[%i * 64], %near[0], %tag[0], %count : memref<?xf32>, memref<64xf32, 1>, memref<1xi32>
/// ```
#[op(
    format = "custom<transfer>(\"START\", $operands, type($operands), attr-dict)",
    traits(Reads, Writes),
    interfaces(ValueEffects),
    verify
)]
pub struct DmaStartOp {
    operands: Vec<Operand>,
}

impl<'ir> DmaStartOp<'ir> {
    /// The source, the target and the tag; and then the count, perhaps with the two operands of a stride.
    ///
    /// # Errors
    /// If the op does not have these, which a verified one does.
    pub fn parts(self) -> Result<(Vec<DmaPlace<'ir>>, Values<'ir>)> {
        split(*self, START)
    }

    fn verify(self) -> Result<()> {
        let found = verify_places(*self, START)?.len();
        ensure!(
            found == 1 || found == 3,
            "expected a count and perhaps two operands for a stride, found {found} operand(s)"
        );
        Ok(())
    }
}

/// Waits for the transfer of so many elements that has this element of a tag buffer.
///
/// ```mlir
/// affine.dma_wait %tag[0], %count : memref<1xi32>
/// ```
#[op(format = "custom<transfer>(\"WAIT\", $operands, type($operands), attr-dict)", verify)]
pub struct DmaWaitOp {
    operands: Vec<Operand>,
}

impl<'ir> DmaWaitOp<'ir> {
    /// The tag, and the count.
    ///
    /// # Errors
    /// If the op does not have a tag, which a verified one does.
    pub fn parts(self) -> Result<(Vec<DmaPlace<'ir>>, Values<'ir>)> {
        split(*self, WAIT)
    }

    fn verify(self) -> Result<()> {
        verify_places(*self, WAIT).map(drop)
    }
}

/// An element of a memref that a transfer names.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DmaPlace<'ir> {
    /// The memref.
    pub memref: Value<'ir>,
    /// Gives the element's indices.
    pub map: AffineMap<'ir>,
    /// The dimensions of the map, then its symbols.
    pub indices: Values<'ir>,
}

/// What one of the two ops is made of.
#[derive(Clone, Copy)]
struct Layout {
    /// For each place, the attribute that holds its map.
    maps: &'static [&'static str],
    /// How many operands can follow the places.
    counts: &'static [usize],
}

const START: Layout = Layout { maps: &["src_map", "dst_map", "tag_map"], counts: &[1, 3] };
const WAIT: Layout = Layout { maps: &["tag_map"], counts: &[1] };

fn split(op: Operation<'_>, layout: Layout) -> Result<(Vec<DmaPlace<'_>>, Values<'_>)> {
    let (mut places, mut rest) = (Vec::new(), op.all_operands());
    for name in layout.maps {
        let Some(map) = op.attribute(name).and_then(Attribute::cast::<AffineMap>) else {
            bail!("expected an affine map in the attribute `{name}`");
        };
        let (memref, indices) = (rest.first(), rest.slice(1..).slice(..map.input_count()));
        let Some(memref) = memref.filter(|memref| memref.ty().is::<MemRefType>()) else {
            bail!("expected a ranked memref before the operands of `{name}`");
        };
        ensure!(indices.len() == map.input_count(), "expected {} operand(s) for `{name}`", map.input_count());
        places.push(DmaPlace { memref, map, indices });
        rest = rest.slice(1 + indices.len()..);
    }
    Ok((places, rest))
}

/// Gives the operands after the places.
fn verify_places(op: Operation<'_>, layout: Layout) -> Result<Values<'_>> {
    let (places, rest) = split(op, layout)?;
    places.iter().try_for_each(|place| verify_roles(op, place.indices, place.indices.len()))?;
    Ok(rest)
}

/// `%source[%i], %target[%j], %tag[0], %count, %stride, %per_stride : memref, memref, memref`
mod transfer {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("%");

    pub(super) fn parse<'c>(
        p: &mut OpParser<'c>,
        layout: Layout,
    ) -> Result<(Names<'c>, Vec<Type<'c>>, DictionaryAttr<'c>)> {
        let (mut operands, mut maps, mut memrefs) = (Vec::new(), Vec::new(), Vec::new());
        for &name in layout.maps {
            memrefs.push(operands.len());
            operands.push(p.operand()?);
            let (map, indices) = subscripts::parse(p)?;
            maps.push((name, map));
            operands.extend(indices);
            p.expect(",")?;
        }
        let (mark, counts) = (p.mark(), p.separated(OpParser::operand)?);
        if !layout.counts.contains(&counts.len()) {
            let stride =
                if layout.counts.len() > 1 { ", and perhaps two operands for a stride" } else { " alone" };
            return Err(p.error_at(mark, format!("expected the number of elements{stride}")));
        }
        operands.extend(counts);

        let mut types = vec![Index.into_type(p.context()); operands.len()];
        for position in memrefs {
            p.expect(if position == 0 { ":" } else { "," })?;
            types[position] = p.ty()?;
        }
        Ok((operands, types, DictionaryAttr::new(p.context(), maps)))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        layout: Layout,
        _: Values<'c>,
        _: Types<'c>,
        attributes: AttrDict<'c>,
    ) {
        let Ok((places, counts)) = split(p.op(), layout) else { return p.fall_back() };
        let others = layout.maps.iter().fold(attributes, |others, name| others.without(name));
        if !(others.is_empty()
            && layout.counts.contains(&counts.len())
            && counts.types().iter().all(Type::is::<Index>))
        {
            return p.fall_back();
        }
        for place in &places {
            p.value(place.memref);
            subscripts::print(p, place.map, place.indices);
            p.text(", ");
        }
        p.values(counts);
        p.text(" : ");
        p.types(places.iter().map(|place| place.memref.ty()));
    }
}
