//! An op in the making. The parser and the builders both fill one in, and share its inference.

mod inference;

use std::cell::Cell;
use std::ops::Range;

use dialect_model::table::Arity;
use smallvec::SmallVec;

pub(crate) use inference::{related_type, underivable};

use super::{Name, Parts, Store, dictionary};
use crate::context::{Id, NONE};
use crate::definition::{ALL_OPERANDS, ALL_RESULTS};
use crate::op::{OpInfo, sizes_attribute};
use crate::{Context, Operation, Region, Result, Value, bail};

pub(crate) type Ids = SmallVec<[u32; 8]>;
/// Names and values, as ids.
pub(crate) type NamedIds = Vec<(Id, Id)>;

/// A registered op, field by field.
pub(crate) struct Draft<'ir> {
    pub(crate) info: &'ir OpInfo,
    /// One for all results and one for all operands, then one for each field.
    spans: Vec<Span>,
    /// Values, regions and blocks. The parser puts the index of an operand's name here until it has the value.
    pub(crate) items: Vec<u32>,
    types: Vec<Id>,
    pub(crate) slots: Vec<Id>,
    /// What a dictionary gave. Those that are inherent go to their slots at the end.
    pub(crate) attributes: NamedIds,
}

#[derive(Clone, Copy, Default)]
struct Span {
    items: Part,
    types: Part,
}

/// A range or nothing. Nothing is all zeros, so a draft is emptied quickly.
#[derive(Clone, Copy, Default)]
struct Part {
    start: u32,
    after_end: u32,
}

impl Part {
    #[inline]
    fn of(range: Range<usize>) -> Self {
        Self { start: range.start as u32, after_end: range.end as u32 + 1 }
    }

    #[inline]
    fn or_empty(self) -> Range<usize> {
        self.start as usize..self.after_end.saturating_sub(1) as usize
    }

    #[inline]
    fn range(self) -> Option<Range<usize>> {
        Some(self.start as usize..self.after_end.checked_sub(1)? as usize)
    }
}

/// The memory of a draft's lists.
#[derive(Default)]
struct Spare(Vec<Span>, [Vec<u32>; 3]);

thread_local! {
    /// That of the last builder.
    static SPARE: Cell<Option<Spare>> = const { Cell::new(None) };
}

impl<'ir> Draft<'ir> {
    #[inline]
    pub(crate) fn new(info: &'ir OpInfo) -> Self {
        let Spare(spans, [items, types, slots]) =
            SPARE.try_with(Cell::take).ok().flatten().unwrap_or_default();
        let mut draft = Self { info, spans, items, types, slots, attributes: Vec::new() };
        draft.restart(info);
        draft
    }

    /// Leaves its memory to the next draft of this thread.
    #[inline]
    pub(crate) fn recycle(self) {
        let spare = Spare(self.spans, [self.items, self.types, self.slots]);
        _ = SPARE.try_with(|place| place.set(Some(spare)));
    }

    /// Empties the draft, and keeps its memory.
    #[inline]
    pub(crate) fn restart(&mut self, info: &'ir OpInfo) {
        self.info = info;
        refill(&mut self.spans, info.places.len() + 2, Span::default());
        refill(&mut self.slots, info.slots.len(), NONE);
        self.items.clear();
        self.types.clear();
        self.attributes.clear();
    }

    #[inline]
    fn span_index(field: u16) -> usize {
        const { assert!(ALL_RESULTS == u16::MAX - 1 && ALL_OPERANDS == u16::MAX) };
        field.wrapping_add(2).into()
    }

    /// Whether anything was given for all operands or all results.
    #[inline]
    pub(crate) fn has_flat_lists(&self) -> bool {
        self.spans[..2].iter().any(|span| span.items.after_end | span.types.after_end != 0)
    }

    #[inline]
    pub(crate) fn items_and_types(&self, field: u16) -> (&[u32], &[Id]) {
        let span = self.spans[Self::span_index(field)];
        (&self.items[span.items.or_empty()], &self.types[span.types.or_empty()])
    }

    #[inline]
    pub(crate) fn item_range(&self, field: u16) -> Option<Range<usize>> {
        self.spans[Self::span_index(field)].items.range()
    }

    #[inline]
    pub(crate) fn items(&self, field: u16) -> &[u32] {
        &self.items[self.item_range(field).unwrap_or_default()]
    }

    /// Gives `field` the items from `first` on.
    #[inline]
    pub(crate) fn close_items(&mut self, field: u16, first: usize) {
        let index = Self::span_index(field);
        self.spans[index].items = Part::of(first..self.items.len());
    }

    #[inline]
    pub(crate) fn set_items(&mut self, field: u16, items: impl Iterator<Item = u32>) {
        let first = self.items.len();
        items.for_each(|item| self.items.push(item));
        self.close_items(field, first);
    }

    /// Appends to a variadic field, and replaces any other.
    pub(crate) fn add_region(&mut self, field: u16, region: Region<'_>) {
        let is_variadic = self.info.places[usize::from(field)].is_variable;
        let earlier = Ids::from_slice(if is_variadic { self.items(field) } else { &[] });
        self.set_items(field, earlier.into_iter().chain([region.id().0]));
    }

    #[inline]
    pub(crate) fn types(&self, field: u16) -> Option<&[Id]> {
        self.spans[Self::span_index(field)].types.range().map(|range| &self.types[range])
    }

    #[inline]
    pub(crate) fn set_types(&mut self, field: u16, types: impl Iterator<Item = Id>) {
        let (index, first) = (Self::span_index(field), self.types.len());
        types.for_each(|ty| self.types.push(ty));
        self.spans[index].types = Part::of(first..self.types.len());
    }

    /// Gives a field of values their types, and adds them to `operands`.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn type_operands(&mut self, store: &Store, field: u16, operands: &mut Ids) {
        let (span, first) = (&mut self.spans[Self::span_index(field)], self.types.len());
        for &value in &self.items[span.items.or_empty()] {
            self.types.push(Value::new(store, value).record().ty().get());
            operands.push(value);
        }
        span.types = Part::of(first..self.types.len());
    }

    pub(crate) fn attribute(&self, field: u16) -> Id {
        self.slots[usize::from(self.info.places[usize::from(field)].index)]
    }

    #[inline]
    pub(crate) fn set_attribute(&mut self, field: u16, value: Option<Id>) {
        self.slots[usize::from(self.info.places[usize::from(field)].index)] = value.unwrap_or(NONE);
    }

    pub(crate) fn set_group_sizes(
        &mut self,
        context: &Context,
        field: u16,
        sizes: impl Iterator<Item = usize>,
    ) {
        self.slots[usize::from(self.info.places[usize::from(field)].groups)] =
            sizes_attribute(context, sizes).id;
    }

    #[inline]
    pub(crate) fn settle_attributes(&mut self) {
        self.info.settle_attributes(&mut self.attributes, &mut self.slots);
    }

    /// Shares out what was given for all operands or all results among their fields, so that relations see it.
    #[inline(never)]
    pub(crate) fn share_out(&mut self, context: &Context) {
        for (all, layout) in [(ALL_OPERANDS, &self.info.operands), (ALL_RESULTS, &self.info.results)] {
            let whole = self.spans[Self::span_index(all)];
            let (items, types) = (whole.items.range(), whole.types.range());
            if items.is_none() && types.is_none() {
                continue;
            }
            let stored =
                layout.segments.and_then(|slot| context.optional_attribute(self.slots[usize::from(slot)]));
            let mut sizes = stored
                .and_then(|sizes| sizes.cast::<crate::builtin::DenseArray<i32>>())
                .unwrap_or_default()
                .to_vec();
            if stored.is_none() {
                sizes.extend(layout.fields.iter().map(|&field| self.items(field).len() as i32));
            }
            for &field in &layout.fields {
                let part = |whole: &Range<usize>| {
                    let range = layout.range(self.info, field, whole.len(), &sizes);
                    let at = |offset: usize| whole.start + offset.min(whole.len());
                    Part::of(at(range.start)..at(range.end))
                };
                let span = &self.spans[Self::span_index(field)];
                let items = items.as_ref().map_or(span.items, part);
                let types = types.as_ref().map_or(span.types, part);
                self.spans[Self::span_index(field)] = Span { items, types };
            }
        }
    }

    /// Makes the op, in no block yet. Its operands are `operands`, and its attributes are settled.
    pub(crate) fn create(
        &mut self,
        store: &'ir Store,
        location: u32,
        operands: &[u32],
    ) -> Result<Operation<'ir>> {
        let (info, context) = (self.info, &store.context);
        if info.has_sizes {
            self.store_sizes(context);
        }
        let mut regions = Ids::new();
        for &field in &info.regions.fields {
            match self.items(field) {
                [] if !info.places[usize::from(field)].is_variable => regions.push(store.add_region().0),
                given => given.iter().for_each(|&region| regions.push(region)),
            }
        }
        let mut successors = Ids::new();
        for &field in &info.successors.fields {
            self.items(field).iter().for_each(|&block| successors.push(block));
        }
        let attributes =
            if self.attributes.is_empty() { NONE } else { dictionary(context, &mut self.attributes) };
        let parts = Parts {
            location,
            operands,
            regions: &regions,
            successors: &successors,
            slots: &self.slots,
            attributes,
        };
        let op = store.create_op(Name::Registered(info.number), &parts);
        self.give_results(op).inspect_err(|_| store.discard(op))?;
        op.note_shape(info, true);
        Ok(op)
    }

    #[inline]
    fn give_results(&self, op: Operation<'ir>) -> Result<()> {
        let (info, store, context) = (self.info, op.store, op.context());
        let fields = &info.results.fields;
        if let Some(all) = self.types(ALL_RESULTS) {
            store.give_results(op.id(), all);
        } else if let Some(infer) =
            info.hooks.infer.filter(|_| fields.iter().any(|&field| self.types(field).is_none()))
        {
            op.check_shape(info, false)?;
            op.note_shape(info, false);
            let types: Ids = infer(op)?.into_iter().map(|ty| context.id_of(ty)).collect();
            store.give_results(op.id(), &types);
        } else if let [only] = fields[..]
            && let Some(types) = self.types(only)
        {
            store.give_results(op.id(), types);
        } else if !fields.is_empty() {
            let mut types = Ids::new();
            for &field in fields {
                match self.types(field) {
                    Some(given) => given.iter().for_each(|&ty| types.push(ty)),
                    None if self.value_count(field) == 0 => {}
                    None => bail!(
                        "gives no way to tell the type of `{}`",
                        info.def.fields[usize::from(field)].name
                    ),
                }
            }
            store.give_results(op.id(), &types);
        }
        Ok(())
    }

    #[inline(never)]
    fn store_sizes(&mut self, context: &Context) {
        let info = self.info;
        // A flat list leaves the sizes to the dictionary. As in MLIR, a size for each field there always counts.
        let is_whole = |sizes| {
            let sizes =
                context.optional_attribute(sizes).and_then(|it| it.cast::<crate::builtin::DenseArray<i32>>());
            sizes.is_some_and(|sizes| sizes.len() == info.operands.fields.len())
        };
        if let Some(slot) = info.operands.segments.filter(|_| self.item_range(ALL_OPERANDS).is_none())
            && !is_whole(self.slots[usize::from(slot)])
        {
            let sizes = info.operands.fields.iter().map(|&field| self.items(field).len());
            self.slots[usize::from(slot)] = sizes_attribute(context, sizes).id;
        }
        if let Some(slot) = info.results.segments.filter(|_| self.types(ALL_RESULTS).is_none()) {
            let length = |&field: &u16| self.types(field).map_or(self.value_count(field), <[_]>::len);
            self.slots[usize::from(slot)] =
                sizes_attribute(context, info.results.fields.iter().map(length)).id;
        }
        for &field in &info.operands.fields {
            let is_nested = info.places[usize::from(field)].arity == Arity::Nested;
            if is_nested && self.slots[usize::from(info.places[usize::from(field)].groups)] == NONE {
                self.set_group_sizes(context, field, std::iter::empty());
            }
        }
    }
}

/// Makes `list` so many of `item`. Most lists are short, and a write of fixed size needs no call.
#[inline(always)]
fn refill<T: Copy>(list: &mut Vec<T>, length: usize, item: T) {
    list.clear();
    if length <= 8 {
        list.extend_from_slice(&[item; 8]);
        list.truncate(length);
    } else {
        list.resize(length, item);
    }
}

impl OpInfo {
    /// Moves the inherent ones among `attributes` to their slots, and fills in the defaults.
    #[inline(always)]
    pub(crate) fn settle_attributes(&self, attributes: &mut NamedIds, slots: &mut [Id]) {
        if !attributes.is_empty() {
            self.move_to_slots(attributes, slots);
        }
        for &(slot, default) in &self.defaults {
            let stored = &mut slots[usize::from(slot)];
            if *stored == NONE {
                *stored = default;
            }
        }
    }

    #[inline(never)]
    fn move_to_slots(&self, attributes: &mut NamedIds, slots: &mut [Id]) {
        attributes.retain(|&(name, value)| {
            let slot = self.slot_of(name).map(usize::from);
            slot.filter(|&slot| !self.slots[slot].is_property).map(|slot| slots[slot] = value).is_none()
        });
    }
}
