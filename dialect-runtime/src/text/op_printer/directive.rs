//! What a custom directive can write.

use std::sync::atomic::Ordering::Relaxed;

use dialect_model::table::Arity;
use smallvec::SmallVec;

use super::{OpPrinter, RegionStyle};
use crate::builtin::{DictionaryAttr, StringAttr};
use crate::context::{Id, NONE};
use crate::op::OpInfo;
use crate::{Block, Context, IntoAttr, Operation, Region, Value};

/// The attributes that `attr-dict` writes: those that nothing else in the format says, less the defaults.
#[derive(Clone)]
pub struct AttrDict<'c> {
    context: &'c Context,
    /// Names and values, sorted by name.
    entries: SmallVec<[(Id, Id); 4]>,
}

impl<'c> AttrDict<'c> {
    #[inline(always)]
    pub(super) fn is_surely_empty(op: Operation<'c>, info: &OpInfo) -> bool {
        op.dictionary().is_none()
            && (info.syntax.dictionary_slots.is_empty() || Self::inherent(op, info).next().is_none())
    }

    /// The slots and values of the inherent attributes that it holds.
    #[inline(always)]
    fn inherent(op: Operation<'c>, info: &OpInfo) -> impl Iterator<Item = (u16, Id)> {
        let slots = op.slot_words(info.slots.len());
        let stored = info
            .syntax
            .dictionary_slots
            .iter()
            .map(|&index| (index, slots[usize::from(index)].load(Relaxed)));
        stored.filter(move |&(index, value)| value != NONE && is_left_to_dictionary(op, info, index))
    }

    #[inline]
    pub(crate) fn of(op: Operation<'c>, info: &OpInfo) -> Self {
        let mut dictionary = Self { context: op.context(), entries: SmallVec::new() };
        for (index, value) in Self::inherent(op, info) {
            dictionary.entries.push((info.slots[usize::from(index)].name_id, value));
        }
        if let Some(discardable) = op.dictionary() {
            dictionary.entries.extend(discardable.iter().map(|(name, value)| (name.id, value.id)));
            dictionary.sort();
        }
        dictionary
    }

    /// The same but for the attribute `name`, which the directive writes itself.
    #[must_use]
    pub fn without(mut self, name: &str) -> Self {
        self.entries.retain(|&mut (other, _)| self.context.node(other).bytes() != name.as_bytes());
        self
    }

    /// The same with one more attribute, which the directive has no other way to write.
    #[must_use]
    pub fn with(self, name: &str, value: impl IntoAttr<'c>) -> Self {
        let (context, mut dictionary) = (self.context, self.without(name));
        dictionary.entries.push((StringAttr::new(context, name).id, context.id_of(value.into_attr(context))));
        dictionary.sort();
        dictionary
    }

    /// Whether there is nothing to write.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn sort(&mut self) {
        self.entries.sort_by_key(|&(name, _)| self.context.node(name).bytes());
    }
}

/// Whether a slot that is set would be lost if no dictionary held it.
#[inline]
pub(super) fn is_left_to_dictionary(op: Operation<'_>, info: &OpInfo, index: u16) -> bool {
    let slot = &info.slots[usize::from(index)];
    !slot.in_format && slot.field.is_none_or(|field| !has_default(op, info, field))
}

#[inline]
pub(super) fn has_default(op: Operation<'_>, info: &OpInfo, field: u16) -> bool {
    // Reading stores no default in an optional field, so there it has to be written.
    info.places[usize::from(field)].arity != Arity::Optional && equals_default(op, info, field)
}

#[inline]
pub(super) fn equals_default(op: Operation<'_>, info: &OpInfo, field: u16) -> bool {
    op.field_attribute(info, field).is_some_and(|value| value.id == info.places[usize::from(field)].given)
}

impl<'c> OpPrinter<'c> {
    /// The op that is being written.
    pub fn op(&self) -> Operation<'c> {
        self.current.op
    }

    /// Writes a value's name.
    #[inline]
    pub fn value(&mut self, value: Value<'c>) {
        if let Some(names) = self.names {
            names.write_value(&mut self.inner, value);
        }
    }

    /// The name that `value` is written with, without `%` and without a result number.
    ///
    /// It differs from what a `names` hook suggested where that had to be mended or was taken. There is none for a
    /// value outside what is being written, nor in the pass that only collects aliases, whose text is thrown away.
    pub fn value_name(&self, value: Value<'c>) -> Option<String> {
        self.names?.label_of(value)
    }

    /// Writes the names of values, with commas between.
    #[inline]
    pub fn values(&mut self, values: impl IntoIterator<Item = Value<'c>>) {
        self.separated(values, Self::value);
    }

    /// Writes `%x` for an argument of the next region, which then leaves out the label of its first block.
    pub fn argument(&mut self, argument: Value<'c>) {
        self.bind(argument);
        self.value(argument);
    }

    /// As [`argument`](Self::argument), but writes `%x: type`, and the location where those are written.
    pub fn typed_argument(&mut self, argument: Value<'c>) {
        self.argument_with_attributes(argument, None);
    }

    /// As [`typed_argument`](Self::typed_argument), with `attributes` after the type unless there are none.
    pub fn argument_with_attributes(&mut self, argument: Value<'c>, attributes: Option<DictionaryAttr<'c>>) {
        self.bind(argument);
        self.write_argument(argument, attributes);
    }

    /// Writes `{ .. }`. An implicit terminator that holds nothing is left out.
    pub fn region(&mut self, region: Region<'c>) {
        self.write_region(region, RegionStyle::Short);
    }

    /// Writes `{ .. }`, with even an implicit terminator.
    pub fn region_with_terminator(&mut self, region: Region<'c>) {
        self.write_region(region, RegionStyle::WithTerminator);
    }

    /// Writes what [`OpParser::wrapped_op`](crate::OpParser::wrapped_op) reads, or falls back if `region` is more than that.
    pub fn wrapped_op(&mut self, region: Region<'c>) {
        let is_plain = region.has_one_block() && region.arguments().is_empty();
        let mut ops = region.ops();
        match (ops.next(), ops.next(), ops.next()) {
            (Some(op), Some(end), None)
                if is_plain && end.all_operands() == op.all_results() && end.dictionary().is_none() =>
            {
                self.generic_op(op);
                if self.options.debug_info {
                    self.space();
                    self.location(op.loc().to_attribute());
                }
            }
            _ => self.fall_back(),
        }
    }

    /// Writes a block's name.
    pub fn successor(&mut self, block: Block<'c>) {
        if let Some(names) = self.names {
            names.write_block(&mut self.inner, block);
        }
    }

    /// Writes a space and `{ .. }`, unless there is nothing in it.
    #[inline]
    pub fn attr_dict(&mut self, dictionary: &AttrDict<'c>) {
        self.dictionary_after(" {", dictionary);
    }

    /// Writes a space and `attributes { .. }`, unless there is nothing in it.
    pub fn attr_dict_with_keyword(&mut self, dictionary: &AttrDict<'c>) {
        self.dictionary_after(" attributes {", dictionary);
    }

    /// Writes each item, with commas between.
    #[inline]
    pub fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut item: impl FnMut(&mut Self, T)) {
        for (index, each) in items.into_iter().enumerate() {
            if index > 0 {
                self.bytes(b", ");
            }
            item(self, each);
        }
    }

    /// Has this op written in the generic form, with a warning, because its own would not read back as the same op.
    pub fn fall_back(&mut self) {
        self.current.needs_generic_form = true;
    }

    fn bind(&mut self, argument: Value<'c>) {
        self.current.bound_block = argument.record().block().get();
    }

    pub(super) fn write_argument(&mut self, argument: Value<'c>, attributes: Option<DictionaryAttr<'c>>) {
        self.value(argument);
        self.bytes(b": ");
        self.ty(argument.ty());
        if let Some(attributes) = attributes.filter(|all| !all.is_empty() && !self.passes_over(all.0)) {
            self.space();
            self.attribute(attributes);
        }
        if self.options.debug_info {
            self.space();
            self.argument_location(argument.loc().to_attribute());
        }
    }

    #[inline]
    fn dictionary_after(&mut self, opening: &str, dictionary: &AttrDict<'c>) {
        if !dictionary.is_empty() {
            self.text(opening);
            self.separated(&dictionary.entries, |printer, &(name, value)| {
                printer.named_attribute(name, value)
            });
            self.bytes(b"}");
        }
    }
}
