//! The rules that an op's fields and relations state.

use dialect_model::table::{Arity, Role};

use crate::__private::{Aspect, Detail, Extra, FieldDef, TypeBuffer};
use crate::builtin::ShapedType;
use crate::context::{Id, NONE};
use crate::ir::{related_type, underivable};
use crate::op::{Layout, OpInfo};
use crate::{Operation, Region, Result, Type, Types, bail, ensure};

#[inline(always)]
pub(super) fn verify(op: Operation<'_>, info: &OpInfo) -> Result<()> {
    if op.readable_info().is_none() {
        op.check_shape(info, true)?;
    }
    let context = op.context();
    let attributes_pass = || {
        let mut slots = info.slots.iter().zip(op.slot_ids(info.slots.len()));
        slots.all(|(slot, id)| id == NONE || slot.field.is_none_or(|field| info.accepts(context, field, id)))
    };
    let all_pass = (op.has_plain_attributes() || attributes_pass())
        && values_pass(op, info, &info.operands, op.operand_type_ids())
        && values_pass(op, info, &info.results, op.result_type_ids());
    if !all_pass {
        find_mismatch(op, info)?;
    }
    for &(field, least, most) in &info.hooks.block_counts {
        for region in op.field_items::<Region<'_>>(info, field) {
            let count = if region.has_one_block() { 1 } else { region.blocks().count() };
            if !(least as usize..=most as usize).contains(&count) {
                verify_blocks(&info.def.fields[usize::from(field)], count)?;
            }
        }
    }
    if info.hooks.relations.is_empty() { Ok(()) } else { verify_relations(op, info) }
}

#[inline]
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
    let first = op.result_type_ids().next().or_else(|| op.operand_type_ids().next());
    let has_one_type =
        op.operand_type_ids().all(|ty| Some(ty) == first) && op.result_type_ids().all(|ty| Some(ty) == first);
    let is_value =
        |&field: &u16| matches!(info.places[usize::from(field)].role, Role::Operand | Role::Result);
    info.hooks.relations.iter().try_for_each(|extra| match *extra {
        Extra::Same(_, fields) if has_one_type && fields.iter().all(is_value) => Ok(()),
        Extra::Same(aspect, []) => verify_same(op, info, aspect, info.value_fields.iter()),
        Extra::Same(aspect, fields) => verify_same(op, info, aspect, fields.iter()),
        Extra::Derived { target, source, derive } => verify_derived(op, info, target, source, derive),
        _ => Ok(()),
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

/// The types by which a field takes part in a relation.
#[inline]
fn types_of<'ir>(
    op: Operation<'ir>,
    info: &OpInfo,
    field: u16,
) -> impl Iterator<Item = Type<'ir>> + use<'ir> {
    let (values, attribute): (Types<'ir>, _) = match info.places[usize::from(field)].role {
        Role::Operand | Role::Result => (op.field_items(info, field), None),
        _ => (Types::default(), op.field_attribute(info, field).and_then(related_type)),
    };
    values.iter().chain(attribute)
}

fn verify_same<'a>(
    op: Operation<'_>,
    info: &OpInfo,
    aspect: Aspect,
    fields: impl Iterator<Item = &'a u16>,
) -> Result<()> {
    let mut first = None;
    for &field in fields {
        for ty in types_of(op, info, field) {
            let (first_field, first_type) = *first.get_or_insert((field, ty));
            if ty != first_type && !agree(aspect, first_type, ty) {
                let name = |field: u16| info.def.fields[usize::from(field)].name;
                let what = match aspect {
                    Aspect::Type => "type",
                    Aspect::Shape => "shape",
                    Aspect::ElementType => "element type",
                    Aspect::Rank => "rank",
                    Aspect::ElementCount => "number of elements",
                };
                let (a, b) = (name(first_field), name(field));
                bail!("needs the same {what} for `{a}` and `{b}`, but has `{first_type}` and `{ty}`");
            }
        }
    }
    Ok(())
}

/// Whether two different types agree in `aspect`. What is unknown agrees with anything.
fn agree<'c>(aspect: Aspect, a: Type<'c>, b: Type<'c>) -> bool {
    let shaped = |ty: Type<'c>| ty.cast::<ShapedType>();
    match aspect {
        Aspect::Type => false,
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
    let def = &info.def.fields[usize::from(target)];
    let found: TypeBuffer<'_> = types_of(op, info, target).collect();
    let Some(from) = types_of(op, info, source).next() else { return Ok(()) };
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
        found.iter().eq(inferred.iter().copied()),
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
