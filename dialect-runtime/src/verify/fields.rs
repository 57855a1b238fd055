//! The rules that an op's fields and relations state.

use std::sync::atomic::Ordering::Relaxed;

use dialect_model::table::{Arity, Role};

use crate::builtin::{RankedTensorType, ShapedType};
use crate::context::{Id, NONE, needs_care};
use crate::definition::{Aspect, Detail, Extra, FieldDef, TypeBuffer};
use crate::ir::{state, underivable};
use crate::op::{Layout, OpInfo};
use crate::{Operation, Region, Result, Type, Types, bail, ensure};

#[inline(always)]
pub(super) fn verify(op: Operation<'_>, info: &OpInfo) -> Result<()> {
    let state = op.words.state();
    if state.get() & state::FITS != 0 {
        return verify_block_counts(op, info);
    }
    if op.readable_info().is_none() {
        op.check_shape(info, true)?;
    }
    if info.has_one_type && op.has_plain_attributes() && has_only_type(op, info.passed_by_all.load(Relaxed)) {
        state.set(state.get() | state::FITS);
        return verify_block_counts(op, info);
    }
    let context = op.context();
    let attributes_pass = || {
        let mut slots = info.slots.iter().zip(op.slot_ids(info.slots.len()));
        slots.all(|(slot, id)| id == NONE || slot.field.is_none_or(|field| info.accepts(context, field, id)))
    };
    // The types are all the same just if these two end up equal.
    let (mut in_any, mut in_all) = (0, Id::MAX);
    let mut note = |&ty: &Id| (in_any, in_all) = (in_any | ty, in_all & ty);
    let all_pass = (op.has_plain_attributes() || attributes_pass())
        && values_pass(op, info, &info.operands, op.operand_type_ids().inspect(&mut note))
        && values_pass(op, info, &info.results, op.result_type_ids().inspect(&mut note));
    if !all_pass {
        find_mismatch(op, info)?;
    }
    verify_block_counts(op, info)?;
    let has_one_type = all_pass && in_any == in_all;
    if !(info.hooks.relations.is_empty() || has_one_type && info.hooks.allows_one_type) {
        verify_relations(op, info)?;
    }
    // Any other type or attribute may hold a body that is set later.
    if all_pass && op.is_readable() && op.has_plain_attributes() && !needs_care(in_any) {
        state.set(state.get() | state::FITS);
        if info.has_one_type && has_one_type {
            info.passed_by_all.store(in_any, Relaxed);
        }
    }
    Ok(())
}

#[inline(always)]
fn has_only_type(op: Operation<'_>, ty: Id) -> bool {
    ty != NONE && op.result_type_ids().all(|own| own == ty) && op.operand_type_ids().all(|own| own == ty)
}

#[inline(always)]
fn verify_block_counts(op: Operation<'_>, info: &OpInfo) -> Result<()> {
    for &(field, least, most) in &info.hooks.block_counts {
        for region in op.field_items::<Region<'_>>(info, field) {
            let count = if region.has_one_block() { 1 } else { region.blocks().count() };
            if !(least as usize..=most as usize).contains(&count) {
                verify_blocks(&info.def.fields[usize::from(field)], count)?;
            }
        }
    }
    Ok(())
}

#[inline(always)]
fn values_pass(
    op: Operation<'_>,
    info: &OpInfo,
    layout: &Layout,
    mut types: impl ExactSizeIterator<Item = Id>,
) -> bool {
    let accepts = |field, ty| info.accepts(op.context(), field, ty);
    if types.len() == 0 {
        return true;
    }
    if let [only] = layout.fields[..] {
        return types.all(|ty| accepts(only, ty));
    }
    if layout.variable == 0 {
        return layout.fields.iter().zip(types).all(|(&field, ty)| accepts(field, ty));
    }
    let lengths = layout.lengths(info, types.len(), op.segment_sizes(layout));
    layout
        .fields
        .iter()
        .zip(lengths)
        .all(|(&field, length)| types.by_ref().take(length).all(|ty| accepts(field, ty)))
}

/// Says which field breaks its constraint.
#[cold]
fn find_mismatch(op: Operation<'_>, info: &OpInfo) -> Result<()> {
    op.all_operands().types().iter().chain(op.all_results().types()).try_for_each(Type::verify)?;
    for (field, def) in (0..).zip(info.def.fields) {
        match def.role {
            Role::Operand | Role::Result => {
                let types: Types<'_> = op.field_items(info, field);
                if let Some(wrong) = types.iter().find(|ty| !def.constraint.accepts(ty.0)) {
                    return Err(def.mismatch(wrong.0));
                }
            }
            Role::Attribute | Role::Property => match op.field_attribute(info, field) {
                Some(wrong) if !def.constraint.accepts(wrong) => return Err(def.mismatch(wrong)),
                Some(found) if def.arity == Arity::Flag && found.kind() != crate::context::Kind::Unit => {
                    bail!("attribute `{}` is a flag, so it cannot have the value `{found}`", def.name)
                }
                Some(found) => found.verify()?,
                None => {}
            },
            Role::Region | Role::Successor => {}
        }
    }
    Ok(())
}

#[inline(never)]
fn verify_relations(op: Operation<'_>, info: &OpInfo) -> Result<()> {
    info.hooks.relations.iter().try_for_each(|extra| match *extra {
        Extra::Same(_, fields) if have_one_type(op, info, info.related_fields(fields)) => Ok(()),
        Extra::Same(aspect, fields) => verify_same(op, info, aspect, info.related_fields(fields)),
        Extra::Derived { target, source, derive } => verify_derived(op, info, target, source, derive),
        _ => Ok(()),
    })
}

/// Whether each of `fields` is one value in a fixed place, and all have the same type.
#[inline]
fn have_one_type(op: Operation<'_>, info: &OpInfo, fields: &[u16]) -> bool {
    let mut common = NONE;
    fields.iter().all(|&field| {
        let Some(ty) = op.fixed_value(info, field).map(|value| value.ty().id()) else { return false };
        [NONE, ty].contains(&std::mem::replace(&mut common, ty))
    })
}

#[cold]
fn verify_blocks(def: &FieldDef, count: usize) -> Result<()> {
    let Detail::Blocks(least, most) = def.detail else { return Ok(()) };
    let name = def.name;
    let may_be_empty = def.arity == Arity::Optional && count == 0;
    ensure!(
        count >= least as usize || may_be_empty,
        "region `{name}` needs at least {least} block(s), but has {count}"
    );
    ensure!(count <= most as usize, "region `{name}` takes at most {most} block(s), but has {count}");
    Ok(())
}

fn verify_same(op: Operation<'_>, info: &OpInfo, aspect: Aspect, fields: &[u16]) -> Result<()> {
    let types = || fields.iter().flat_map(|&field| info.related_types(op, field).map(move |ty| (field, ty)));
    // Compatibility does not carry over from one pair to the next, and MLIR compares all with the first result.
    let is_result = |&(field, _): &(u16, _)| info.places[usize::from(field)].role == Role::Result;
    let result = (aspect == Aspect::Compatible).then(|| types().find(is_result)).flatten();
    let Some((first_field, first_type)) = result.or_else(|| types().next()) else { return Ok(()) };
    let Some((field, ty)) = types().find(|&(_, ty)| ty != first_type && !agree(aspect, first_type, ty))
    else {
        return Ok(());
    };
    let what = match aspect {
        Aspect::Type => "the same type",
        Aspect::Compatible => "compatible types",
        Aspect::Shape => "the same shape",
        Aspect::ElementType => "the same element type",
        Aspect::Rank => "the same rank",
        Aspect::ElementCount => "the same number of elements",
    };
    let [a, b] = [first_field, field].map(|field| info.def.fields[usize::from(field)].name);
    ensure!(a != b, "needs {what} for all of `{a}`, but has `{first_type}` and `{ty}`");
    bail!("needs {what} for `{a}` and `{b}`, but has `{first_type}` and `{ty}`")
}

/// Whether two different types agree in `aspect`. What is unknown agrees with anything.
fn agree<'c>(aspect: Aspect, a: Type<'c>, b: Type<'c>) -> bool {
    let shaped = |ty: Type<'c>| ty.cast::<ShapedType>();
    match aspect {
        Aspect::Type => false,
        Aspect::Compatible => {
            let encoding = |ty: Type<'c>| ty.cast::<RankedTensorType>().map(RankedTensorType::encoding);
            let keeps_encoding = encoding(a)
                .flatten()
                .is_none_or(|ours| encoding(b).is_none_or(|theirs| theirs == Some(ours)));
            agree(Aspect::ElementType, a, b) && agree(Aspect::Shape, a, b) && keeps_encoding
        }
        Aspect::Shape => a.has_compatible_shape(b),
        Aspect::ElementType => a.element_or_self() == b.element_or_self(),
        Aspect::Rank => {
            let rank = |ty| shaped(ty).map_or(Some(0), |shaped| shaped.shape().map(<[_]>::len));
            rank(a).zip(rank(b)).is_none_or(|(a, b)| a == b)
        }
        Aspect::ElementCount => {
            let count = |ty| shaped(ty).map_or(Some(1), ShapedType::element_count);
            count(a).zip(count(b)).is_none_or(|(a, b)| a == b)
        }
    }
}

fn verify_derived(
    op: Operation<'_>,
    info: &OpInfo,
    target: u16,
    source: u16,
    derive: for<'c> fn(Type<'c>, &mut TypeBuffer<'c>) -> bool,
) -> Result<()> {
    if let Some((value, from)) = op.fixed_value(info, target).zip(op.fixed_value(info, source)) {
        let mut wanted = TypeBuffer::new();
        if derive(from.ty(), &mut wanted) && wanted[..] == [value.ty()] {
            return Ok(());
        }
    }
    let def = &info.def.fields[usize::from(target)];
    let found: TypeBuffer<'_> = info.related_types(op, target).collect();
    let Some(from) = info.related_types(op, source).next() else { return Ok(()) };
    if found.is_empty() && def.arity != Arity::Variadic {
        return Ok(());
    }
    let mut wanted = TypeBuffer::new();
    if !derive(from, &mut wanted) {
        return Err(underivable(info.def, target, source, from));
    }
    let source = info.def.fields[usize::from(source)].name;
    ensure!(
        found == wanted,
        "`{}` must be {} to suit `{source}`, but is {}",
        def.name,
        show(&wanted),
        show(&found)
    );
    Ok(())
}

pub(super) fn verify_inferred<'ir>(op: Operation<'ir>, inferred: &[Type<'ir>]) -> Result<()> {
    let found = op.all_results().types();
    ensure!(
        found.iter().eq(inferred.iter().copied())
            || op
                .info()
                .and_then(|info| info.hooks.compatible_results)
                .is_some_and(|accepts| accepts(op, inferred)),
        "must give {}, but gives {}",
        show(inferred),
        show(&found.to_vec())
    );
    Ok(())
}

fn show(types: &[Type<'_>]) -> String {
    match types {
        [one] => format!("`{one}`"),
        _ => format!("`({})`", types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ")),
    }
}
