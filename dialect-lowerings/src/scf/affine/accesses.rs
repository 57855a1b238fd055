//! Accesses, whose subscripts are computed first.

use std::iter::once;

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::affine::{self, Access, DmaPlace};
use dialects::{memref, vector};

use super::Arithmetic;

/// The rules name no operand, since in a conversion a name would stand for the converted value.
pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        op @ affine::LoadOp {} => memref::LoadOp {
            memref: op.access().memref(), indices: subscripts(at, op.access())?, nontemporal: false,
        },
        op @ affine::StoreOp {} => memref::StoreOp {
            value: op.value(), memref: op.access().memref(), indices: subscripts(at, op.access())?,
            nontemporal: false,
        },
        op @ affine::VectorLoadOp {} => vector::LoadOp {
            base: op.access().memref(), indices: subscripts(at, op.access())?, result: op.result().ty(),
            nontemporal: false,
        },
        op @ affine::VectorStoreOp {} => vector::StoreOp {
            value_to_store: op.value(), base: op.access().memref(), indices: subscripts(at, op.access())?,
            nontemporal: false,
        },
        op @ affine::PrefetchOp {} => memref::PrefetchOp {
            memref: op.access().memref(), indices: subscripts(at, op.access())?,
            is_write: op.is_write(), locality_hint: op.locality_hint(), is_data_cache: op.is_data_cache(),
        },
    }
}

fn subscripts<'ir>(at: InsertPoint<'ir>, access: Access<'ir>) -> Result<Vec<Value<'ir>>> {
    Arithmetic(at).results(access.map(), access.indices())
}

/// The memref, and then its subscripts.
fn element<'ir>(at: InsertPoint<'ir>, place: DmaPlace<'ir>) -> Result<Vec<Value<'ir>>> {
    Ok(once(place.memref).chain(Arithmetic(at).results(place.map, place.indices)?).collect())
}

pub(super) fn lower_dma_start<'ir>(op: affine::DmaStartOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (at, (places, counts)) = (edit.before(op), op.parts()?);
    let [source, target, tag] = places[..] else { bail!("expected a source, a target and a tag") };
    let (count, stride) = (counts.slice(..1).to_vec(), counts.slice(1..).to_vec());
    let operands = [element(at, source)?, element(at, target)?, count, element(at, tag)?, stride];
    edit.replace(op, memref::DmaStartOp::build(at).operands(operands.concat()).finish());
    Ok(Rewrite::Applied)
}

pub(super) fn lower_dma_wait<'ir>(op: affine::DmaWaitOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (at, (places, counts)) = (edit.before(op), op.parts()?);
    let (&[tag], Some(count)) = (&places[..], counts.last()) else { bail!("expected a tag and a count") };
    let indices = Arithmetic(at).results(tag.map, tag.indices)?;
    edit.replace(
        op,
        memref::DmaWaitOp::build(at).tag(tag.memref).tag_indices(indices).num_elements(count).finish(),
    );
    Ok(Rewrite::Applied)
}
