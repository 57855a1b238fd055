//! What the code generated for ops calls. A field is named by its index in the op's table.

use crate::builtin::DictionaryAttr;
use crate::definition::{Detail, InterfaceImpl, TraitDef};
use crate::ir::{BlockId, RegionId};
use crate::op::flag;
use crate::op::values::values;
use crate::{AttrDict, Attribute, Block, List, OpParser, OperandName, Operation, Region, Type, Types, Value};

pub const fn is_terminator(traits: &[&TraitDef]) -> bool {
    match traits {
        [] => false,
        [first, rest @ ..] => first.flags & flag::TERMINATOR != 0 || is_terminator(rest),
    }
}

/// The op's table of an interface.
#[track_caller]
pub fn interface_table<T: std::any::Any>(op: Operation<'_>) -> Option<&'static T> {
    implementation(op, std::any::TypeId::of::<T>())?.table()
}

#[track_caller]
fn implementation(op: Operation<'_>, table: std::any::TypeId) -> Option<&InterfaceImpl> {
    let info = op.readable_info()?;
    info.interfaces.get(info.interface_ids.iter().position(|&id| id == table)?)
}

// Accessors. A typed view exists only for an op of the right shape, so only an untyped edit can make one panic.

#[cold]
#[track_caller]
fn missing(op: Operation<'_>, field: u16) -> ! {
    let name = op.typed_info().def.fields[usize::from(field)].name;
    panic!("this `{}` op has no `{name}`", op.op_name())
}

#[inline(never)]
#[track_caller]
pub fn value(op: Operation<'_>, field: u16) -> Value<'_> {
    let Some(value) = optional_value(op, field) else { missing(op, field) };
    value
}

/// As `value`, for a field that is always the operand at `index`.
#[track_caller]
pub fn operand_at(op: Operation<'_>, field: u16, index: u32) -> Value<'_> {
    if !op.is_readable() {
        return value(op, field);
    }
    Value::new(op.store, op.store.use_at(op.words.operands().get() + index).target().get())
}

/// As `value`, for a field that is always the result at `index`.
#[track_caller]
pub fn result_at(op: Operation<'_>, field: u16, index: u32) -> Value<'_> {
    // While results are being inferred, there are none.
    if !op.is_readable() || op.words.result_count().get() == 0 {
        return value(op, field);
    }
    Value::new(op.store, op.words.results().get() + index)
}

#[track_caller]
pub fn optional_value(op: Operation<'_>, field: u16) -> Option<Value<'_>> {
    op.fixed_value(op.typed_info(), field).or_else(|| values(op, field).first())
}

/// An attribute that is required or has a default.
#[track_caller]
pub fn attribute(op: Operation<'_>, field: u16) -> Attribute<'_> {
    let info = op.typed_info();
    let default = || op.context().optional_attribute(info.places[usize::from(field)].given);
    let Some(attribute) = op.field_attribute(info, field).or_else(default) else { missing(op, field) };
    attribute
}

/// An optional attribute or a flag.
#[track_caller]
pub fn optional_attribute(op: Operation<'_>, field: u16) -> Option<Attribute<'_>> {
    op.field_attribute(op.typed_info(), field)
}

#[track_caller]
pub fn regions(op: Operation<'_>, field: u16) -> List<'_, Region<'_>> {
    op.field_items(op.typed_info(), field)
}

#[track_caller]
pub fn region(op: Operation<'_>, field: u16) -> Region<'_> {
    let Some(region) = regions(op, field).first() else { missing(op, field) };
    region
}

#[track_caller]
pub fn optional_region(op: Operation<'_>, field: u16) -> Option<Region<'_>> {
    Some(region(op, field)).filter(|region| !region.is_empty())
}

#[track_caller]
pub fn successors(op: Operation<'_>, field: u16) -> List<'_, Block<'_>> {
    op.field_items(op.typed_info(), field)
}

#[track_caller]
pub fn successor(op: Operation<'_>, field: u16) -> Block<'_> {
    let Some(block) = successors(op, field).first() else { missing(op, field) };
    block
}

/// What `attr-dict` prints.
pub fn attr_dict(op: Operation<'_>) -> AttrDict<'_> {
    AttrDict::of(op, op.typed_info())
}

// What a directive's glue stores after `parse`, and reads for `ref(..)`.

pub fn put_operands<'c>(p: &mut OpParser<'c>, field: u16, names: &[OperandName<'c>]) {
    p.put_operands(field, names);
}

pub fn put_operand_groups<'c>(p: &mut OpParser<'c>, field: u16, groups: &[Vec<OperandName<'c>>]) {
    p.put_operand_groups(field, groups);
}

pub fn put_types<'c>(p: &mut OpParser<'c>, field: u16, types: &[Type<'c>]) {
    p.draft().set_types(field, types.iter().map(|ty| ty.id()));
}

pub fn put_type_groups<'c>(p: &mut OpParser<'c>, field: u16, groups: &[Vec<Type<'c>>]) {
    put_types(p, field, &groups.concat());
}

pub fn put_attribute<'c>(p: &mut OpParser<'c>, field: u16, value: Option<Attribute<'c>>) {
    if let Some(value) = value {
        p.draft().set_attribute(field, Some(value.id));
    }
}

pub fn put_regions<'c>(p: &mut OpParser<'c>, field: u16, regions: &[Region<'c>]) {
    p.draft().set_items(field, regions.iter().map(|region| region.id().0));
}

pub fn put_successors<'c>(p: &mut OpParser<'c>, field: u16, blocks: &[Block<'c>]) {
    p.draft().set_items(field, blocks.iter().map(|block| block.id().0));
}

pub fn put_attr_dict<'c>(p: &mut OpParser<'c>, dictionary: DictionaryAttr<'c>) {
    p.draft().attributes.extend(dictionary.iter().map(|(name, value)| (name.id, value.id)));
}

pub fn parsed_operands<'c>(p: &mut OpParser<'c>, field: u16) -> Vec<OperandName<'c>> {
    p.parsed_operands(field)
}

pub fn parsed_operand_groups<'c>(p: &mut OpParser<'c>, field: u16) -> Vec<Vec<OperandName<'c>>> {
    let all = p.parsed_operands(field);
    p.in_groups(field, all)
}

pub fn parsed_types<'c>(p: &mut OpParser<'c>, field: u16) -> Vec<Type<'c>> {
    let context = p.context();
    p.draft().types(field).unwrap_or_default().iter().map(|&id| Type(context.attribute(id))).collect()
}

pub fn parsed_type_groups<'c>(p: &mut OpParser<'c>, field: u16) -> Vec<Vec<Type<'c>>> {
    let all = parsed_types(p, field);
    p.in_groups(field, all)
}

/// What was read, or else the default. It is an error if the field's view could not read it.
pub fn parsed_attribute<'c>(p: &mut OpParser<'c>, field: u16) -> crate::Result<Option<Attribute<'c>>> {
    let context = p.context();
    let draft = p.draft();
    let def = &draft.info.def.fields[usize::from(field)];
    match (context.optional_attribute(draft.attribute(field)), def.detail) {
        (Some(found), _) if !def.constraint.can_read(found) => Err(def.mismatch(found)),
        (None, Detail::Default(default)) => Ok(Some(default(context))),
        (found, _) => Ok(found),
    }
}

pub fn parsed_regions<'c>(p: &mut OpParser<'c>, field: u16) -> Vec<Region<'c>> {
    let store = p.store;
    p.draft().items(field).iter().map(|&id| Region::new(store, RegionId(id))).collect()
}

pub fn parsed_successors<'c>(p: &mut OpParser<'c>, field: u16) -> Vec<Block<'c>> {
    let store = p.store;
    p.draft().items(field).iter().map(|&id| Block::new(store, BlockId(id))).collect()
}

pub fn parsed_attr_dict<'c>(p: &mut OpParser<'c>) -> DictionaryAttr<'c> {
    let context = p.context();
    let id = crate::ir::dictionary(context, &mut p.draft().attributes.clone());
    context.optional_attribute(id).map_or_else(|| DictionaryAttr::empty(context), DictionaryAttr)
}

/// What a `derived_type` function can return inside its `Option`.
#[diagnostic::on_unimplemented(
    message = "a `derived_type` function cannot give `{Self}`",
    note = "return `Option<Type>`, or `Option<Vec<Type>>` for a variadic field"
)]
pub trait DerivedTypes<'c> {
    fn push_to(self, types: &mut crate::definition::TypeBuffer<'c>);
}

impl<'c, T: Into<Type<'c>>> DerivedTypes<'c> for T {
    fn push_to(self, types: &mut crate::definition::TypeBuffer<'c>) {
        types.push(self.into());
    }
}

impl<'c> DerivedTypes<'c> for Vec<Type<'c>> {
    fn push_to(self, types: &mut crate::definition::TypeBuffer<'c>) {
        types.extend(self);
    }
}

impl<'c> DerivedTypes<'c> for Types<'c> {
    fn push_to(self, types: &mut crate::definition::TypeBuffer<'c>) {
        types.extend(self);
    }
}
