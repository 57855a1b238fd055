//! Transfers between buffers that run while the program goes on.

use dialect_runtime::prelude::*;

use super::layout::verify_indices;
use crate::common::no_attributes;

/// Starts a transfer, which [`DmaWaitOp`] awaits through the same element of the tag buffer.
///
/// The operands are the source and its indices, the target and its indices, the number of elements,
/// the tag and its indices, and perhaps a stride and the number of elements per stride.
///
/// ```mlir
/// memref.dma_start %from[%i], %to[%j], %count, %tag[%k] : memref<?xf32>, memref<64xf32, 1>, memref<1xi32>
/// ```
#[op(format = "custom<transfer>($operands, type($operands)) `` custom<no_attributes>(attr-dict)", verify)]
pub struct DmaStartOp {
    operands: Vec<Operand>,
}

impl DmaStartOp<'_> {
    fn verify(self) -> Result<()> {
        Transfer::of(self.operands()).map(drop)
    }
}

/// Waits for a transfer to end.
///
/// ```mlir
/// memref.dma_wait %tag[%k], %count : memref<1xi32>
/// ```
#[op(format = "$tag `[` $tag_indices `]` , $num_elements attr-dict : type($tag)", verify)]
pub struct DmaWaitOp {
    #[name = "tagMemRef"]
    tag: Operand<MemRefType>,
    #[name = "tagIndices"]
    tag_indices: Vec<Operand<Index>>,
    #[name = "numElements"]
    num_elements: Operand<Index>,
}

impl DmaWaitOp<'_> {
    fn verify(self) -> Result<()> {
        verify_indices(self.tag(), self.tag_indices())
    }
}

/// A memref and an index for each of its dimensions.
type Element<'ir> = (Value<'ir>, Values<'ir>);

/// The operands of a [`DmaStartOp`]. Only the ranks of the memrefs tell where each part ends.
struct Transfer<'ir> {
    source: Element<'ir>,
    target: Element<'ir>,
    count: Values<'ir>,
    tag: Element<'ir>,
    stride: Values<'ir>,
}

impl<'ir> Transfer<'ir> {
    fn of(mut rest: Values<'ir>) -> Result<Self> {
        let source = take_element(&mut rest, "the source")?;
        let target = take_element(&mut rest, "the target")?;
        let count = take_indices(&mut rest, 1, "the number of elements")?;
        let tag = take_element(&mut rest, "the tag")?;
        let stride = if rest.is_empty() { rest } else { take_indices(&mut rest, 2, "the stride")? };
        ensure!(rest.is_empty(), "expected no operand after the stride, found {}", rest.len());
        Ok(Self { source, target, count, tag, stride })
    }
}

fn take_element<'ir>(rest: &mut Values<'ir>, role: &str) -> Result<Element<'ir>> {
    let Some(memref) = rest.first() else { bail!("expected an operand for {role}") };
    let Some(ty) = memref.ty().cast::<MemRefType>() else {
        bail!("expected a ranked memref for {role}, found `{}`", memref.ty())
    };
    *rest = rest.slice(1..);
    Ok((memref, take_indices(rest, ty.rank(), role)?))
}

fn take_indices<'ir>(rest: &mut Values<'ir>, count: usize, role: &str) -> Result<Values<'ir>> {
    let indices = rest.slice(..count);
    let types = indices.types();
    ensure!(
        types.len() == count && types.iter().all(Type::is::<Index>),
        "expected {count} operand(s) of type `index` for {role}, found `({types})`"
    );
    *rest = rest.slice(count..);
    Ok(indices)
}

/// `%source[%i], %target[%j], %count, %tag[%k], %stride, %per_stride : memref, memref, memref`
mod transfer {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("%");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<Type<'c>>)> {
        let mut operands = Vec::new();
        let source = parse_element(p, &mut operands)?;
        p.expect(",")?;
        let target = parse_element(p, &mut operands)?;
        p.expect(",")?;
        operands.push(p.operand()?);
        p.expect(",")?;
        let tag = parse_element(p, &mut operands)?;
        if p.eat(",") {
            operands.push(p.operand()?);
            p.expect(",")?;
            operands.push(p.operand()?);
        }

        let mut types = vec![Index.into_type(p.context()); operands.len()];
        for (separator, position) in [(":", source), (",", target), (",", tag)] {
            p.expect(separator)?;
            types[position] = p.ty()?;
        }
        Ok((operands, types))
    }

    /// Gives the position of the memref among the operands.
    fn parse_element<'c>(p: &mut OpParser<'c>, operands: &mut Vec<OperandName<'c>>) -> Result<usize> {
        let position = operands.len();
        operands.push(p.operand()?);
        operands.extend(p.list("[", "]", OpParser::operand)?);
        Ok(position)
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, operands: Values<'c>, _: Types<'c>) {
        let Ok(Transfer { source, target, count, tag, stride }) = Transfer::of(operands) else {
            return p.fall_back();
        };
        p.separated([source, target], print_element);
        p.text(", ");
        p.values(count);
        p.text(", ");
        print_element(p, tag);
        if !stride.is_empty() {
            p.text(", ");
            p.values(stride);
        }
        p.text(" : ");
        p.types([source, target, tag].map(|(memref, _)| memref.ty()));
    }

    fn print_element<'c>(p: &mut OpPrinter<'c>, (memref, indices): Element<'c>) {
        p.value(memref);
        p.text("[");
        p.values(indices);
        p.text("]");
    }
}
