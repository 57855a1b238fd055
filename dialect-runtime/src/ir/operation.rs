//! The untyped view of an op.

use std::any::TypeId;
use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::store::{OpRecord, UseRecord, ValueRecord, state};
use super::{Access, OpId, Store, handle};
use crate::builtin::{DictionaryAttr, StringAttr};
use crate::context::{Id, NONE};
use crate::definition::OpDef;
use crate::list::Source;
use crate::op::{OpInfo, Usual};
use crate::{
    Attribute, Block, Context, Diagnostic, Error, List, Location, OpClass, OpTrait, Region, Severity, Values,
};

handle! {
    /// Any op. A typed op derefs to this, and [`cast`](Self::cast) leads back.
    ///
    /// Using a view of an op that has been erased panics at the caller's line.
    Operation, OpRecord = op(OpId)
}

impl<'ir> Operation<'ir> {
    /// Its full name, such as `gpu.shuffle`.
    #[track_caller]
    pub fn op_name(self) -> &'ir str {
        self.record();
        self.name_even_if_erased()
    }

    pub(crate) fn name_even_if_erased(self) -> &'ir str {
        let (context, name) = (self.context(), self.words.name().get());
        match self.words.state().get() & state::UNREGISTERED {
            0 => &context.op_info(name).name,
            _ => StringAttr(context.attribute(name)).as_str(),
        }
    }

    /// The part of its name before the first dot.
    #[track_caller]
    pub fn dialect_name(self) -> &'ir str {
        match self.info() {
            Some(info) => info.dialect_name,
            None => self.op_name().split('.').next().unwrap_or_default(),
        }
    }

    /// Whether a loaded dialect defines it.
    #[inline]
    #[track_caller]
    pub fn is_registered(self) -> bool {
        self.record().state().get() & state::UNREGISTERED == 0
    }

    /// Whether it has been erased. This is the one thing that an erased op can be asked.
    #[inline]
    pub fn is_erased(self) -> bool {
        self.words.state().get() & state::ERASED != 0
    }

    /// The context of its types and attributes.
    #[inline]
    pub fn context(self) -> &'ir Context {
        &self.store.context
    }

    /// Where it comes from.
    #[track_caller]
    pub fn loc(self) -> Location<'ir> {
        Location { store: self.store, raw: self.record().location().get() }
    }

    /// The op as a `T`, which is an op or `dyn Interface`.
    ///
    /// It is `None` also for a `T` that lacks a field, which verification refuses. So typed accessors cannot fail.
    #[inline]
    #[track_caller]
    pub fn cast<T: OpClass + ?Sized>(self) -> Option<T::View<'ir>> {
        T::try_view(self)
    }

    /// Whether it can be cast to `T`.
    #[inline]
    #[track_caller]
    pub fn is<T: OpClass + ?Sized>(self) -> bool {
        self.cast::<T>().is_some()
    }

    /// Whether its definition claims the trait `T`.
    #[inline]
    #[track_caller]
    pub fn has_trait<T: OpTrait>(self) -> bool {
        // A trait that has a flag and brings no other is the only one to set it.
        match const { if T::DEF.members.is_empty() { T::DEF.flags } else { 0 } } {
            0 => self.has_trait_of(TypeId::of::<T>()),
            flag => self.has(flag),
        }
    }

    #[track_caller]
    fn has_trait_of(self, id: TypeId) -> bool {
        self.info().is_some_and(|info| info.trait_ids.contains(&id))
    }

    /// Every operand.
    #[inline]
    #[track_caller]
    pub fn all_operands(self) -> Values<'ir> {
        let record = self.record();
        list(Source::Operands(self.store), record.operands().get(), record.operand_count().get())
    }

    /// Every result.
    #[inline]
    #[track_caller]
    pub fn all_results(self) -> Values<'ir> {
        let record = self.record();
        list(Source::Results(self.store), record.results().get(), record.result_count().get())
    }

    /// Whether any op uses one of its results.
    #[inline]
    #[track_caller]
    pub fn has_used_results(self) -> bool {
        match self.record().result_count().get() {
            0 => false,
            1 => self.store.value(self.words.results().get()).first_use().get() != NONE,
            _ => self.has_any_of_several_used(),
        }
    }

    fn has_any_of_several_used(self) -> bool {
        let results = self.all_results();
        let Some(first) = results.first() else { return false };
        // Starting where the last search ended keeps the work linear while the users of many results are erased.
        let (cursor, count) = (first.record().location(), results.len());
        let start = cursor.get() as usize % count;
        let is_used = |&index: &usize| results.get(index).is_some_and(crate::Value::is_used);
        (start..count).chain(0..start).find(is_used).inspect(|&index| cursor.set(index as u32)).is_some()
    }

    /// Every region.
    #[inline]
    #[track_caller]
    pub fn all_regions(self) -> List<'ir, Region<'ir>> {
        let record = self.record();
        list(Source::Pool(self.store), record.regions().get(), record.region_count().get())
    }

    /// Every successor.
    #[inline]
    #[track_caller]
    pub fn all_successors(self) -> List<'ir, Block<'ir>> {
        let (source, count) = (Source::Operands(self.store), self.record().successors().get());
        list(source, count + 1, if count == NONE { 0 } else { self.store.use_at(count).target().get() })
    }

    /// The inherent or discardable attribute of this name.
    #[inline]
    #[track_caller]
    pub fn attribute(self, name: &str) -> Option<Attribute<'ir>> {
        self.mind_fence(Access::Read);
        let inherent = match self.info() {
            Some(info) => info.slot_named(name.as_bytes()).and_then(|slot| self.slot(slot)),
            None => self.unregistered_properties().and_then(|properties| properties.get(name)),
        };
        inherent.or_else(|| self.dictionary()?.get(name))
    }

    /// As `attribute`, but quicker.
    #[inline]
    #[track_caller]
    pub(crate) fn usual_attribute(self, which: Usual) -> Option<Attribute<'ir>> {
        let Some(info) = self.info() else { return self.attribute(which.name()) };
        let inherent = info.usual_slots[which as usize].and_then(|slot| self.slot(slot));
        inherent.or_else(|| self.dictionary()?.get(which.name()))
    }

    /// The attributes that its definition has fields for, by name. For an unregistered op, its properties.
    #[track_caller]
    pub fn inherent_attributes(self) -> impl Iterator<Item = (StringAttr<'ir>, Attribute<'ir>)> {
        let slots = (0..).zip(self.info().map_or(&[][..], |info| &info.slots));
        let name = move |id| StringAttr(self.context().attribute(id));
        let defined = slots.filter_map(move |(index, slot)| Some((name(slot.name_id), self.slot(index)?)));
        defined.chain(self.unregistered_properties().into_iter().flat_map(DictionaryAttr::iter))
    }

    /// The attributes that its definition knows nothing of.
    #[track_caller]
    pub fn discardable_attributes(self) -> DictionaryAttr<'ir> {
        self.mind_fence(Access::Read);
        self.dictionary().unwrap_or_else(|| DictionaryAttr::empty(self.context()))
    }

    /// The block that holds it.
    #[inline]
    #[track_caller]
    pub fn parent_block(self) -> Option<Block<'ir>> {
        Block::optional(self.store, self.record().block().get())
    }

    /// The region that holds it.
    #[inline]
    #[track_caller]
    pub fn parent_region(self) -> Option<Region<'ir>> {
        self.parent_block()?.parent_region()
    }

    /// The op that holds it.
    #[inline(always)]
    #[track_caller]
    pub fn parent_op(self) -> Option<Self> {
        self.parent_region()?.parent_op()
    }

    /// The ops around it, nearest first.
    #[track_caller]
    pub fn ancestors(self) -> impl Iterator<Item = Operation<'ir>> {
        std::iter::successors(self.parent_op(), |op| op.parent_op())
    }

    /// The nearest `T` around it.
    #[track_caller]
    pub fn enclosing<T: OpClass + ?Sized>(self) -> Option<T::View<'ir>> {
        self.ancestors().find_map(Self::cast::<T>)
    }

    /// The op after it in its block.
    #[inline]
    #[track_caller]
    pub fn next_op(self) -> Option<Self> {
        self.mind_fence(Access::Traverse);
        Self::optional(self.store, self.record().next().get())
    }

    /// The op before it in its block.
    #[track_caller]
    pub fn previous_op(self) -> Option<Self> {
        self.mind_fence(Access::Traverse);
        Self::optional(self.store, self.record().previous().get())
    }

    /// Whether `other` comes later in the same block.
    #[track_caller]
    pub fn is_before(self, other: Self) -> bool {
        let Some(block) = self.parent_block().filter(|&block| Some(block) == other.parent_block()) else {
            return false;
        };
        block.put_in_order();
        self.record().order().get() < other.record().order().get()
    }

    /// An error at this op. Its name comes before `message`.
    #[cold]
    #[track_caller]
    pub fn error(self, message: impl Into<String>) -> Error {
        self.locate(Error::new(message))
    }

    /// Reports a warning at this op. [`Ir::take_warnings`](crate::Ir::take_warnings) hands it on.
    #[track_caller]
    pub fn warn(self, message: impl fmt::Display) {
        self.report(Severity::Warning, &message);
    }

    /// Reports a remark at this op, as [`warn`](Self::warn) does a warning.
    #[track_caller]
    pub fn remark(self, message: impl fmt::Display) {
        self.report(Severity::Remark, &message);
    }

    #[track_caller]
    fn report(self, severity: Severity, message: &dyn fmt::Display) {
        let message = format!("`{}` {message}", self.op_name());
        self.store.report([Diagnostic::new(severity, self.loc().position(), message)]);
    }

    /// Puts an error that has no place at this op.
    #[cold]
    pub(crate) fn locate(self, error: Error) -> Error {
        error.or_about(self.id().0).or_at(format_args!("`{}` ", self.op_name()), || self.loc().position())
    }

    #[inline(always)]
    #[track_caller]
    pub(crate) fn record(self) -> OpRecord<'ir> {
        let record = self.words;
        if record.state().get() & state::ERASED != 0 {
            self.used_after_erasure();
        }
        record
    }

    #[cold]
    #[track_caller]
    fn used_after_erasure(self) -> ! {
        let location = Location { store: self.store, raw: self.store.op(self.id()).location().get() };
        panic!("the op from {location} was used after it had been erased")
    }

    #[inline]
    #[track_caller]
    pub(crate) fn info(self) -> Option<&'ir OpInfo> {
        let record = self.record();
        (record.state().get() & state::UNREGISTERED == 0).then(|| self.context().op_info(record.name().get()))
    }

    /// Whether it is registered, and has the shape that its definition describes.
    #[inline]
    pub(crate) fn is_readable(self) -> bool {
        self.words.state().get() & state::READABLE != 0
    }

    /// The definition, if the op has the shape that it describes.
    #[inline]
    #[track_caller]
    pub(crate) fn readable_info(self) -> Option<&'ir OpInfo> {
        let record = self.record();
        (record.state().get() & state::READABLE != 0).then(|| self.context().op_info(record.name().get()))
    }

    /// The definition behind a typed view.
    #[inline]
    #[track_caller]
    pub(crate) fn typed_info(self) -> &'ir OpInfo {
        let Some(info) = self.readable_info() else { self.unreadable() };
        info
    }

    #[cold]
    #[track_caller]
    fn unreadable(self) -> ! {
        let why = self.info().and_then(|info| self.check_shape(info, true).err());
        panic!(
            "a typed view cannot read this `{}`: {}",
            self.op_name(),
            why.as_ref().map_or("", Error::message)
        )
    }

    #[track_caller]
    pub(crate) fn is_defined_by(self, def: &'static OpDef) -> bool {
        let record = self.record();
        record.state().get() & state::READABLE != 0
            && std::ptr::eq(self.context().registry().op_def(record.name().get()), def)
    }

    /// As `is_defined_by`, but whatever its shape.
    pub(crate) fn has_definition(self, def: &'static OpDef) -> bool {
        self.info().is_some_and(|info| std::ptr::eq(info.def, def))
    }

    #[inline]
    pub(crate) fn has_successors(self) -> bool {
        self.words.successors().get() != NONE
    }

    /// Whether it is registered and has any of these trait flags.
    #[inline]
    #[track_caller]
    pub(crate) fn has(self, flags: u32) -> bool {
        self.record().state().get() & state::of_flags(flags) != 0
    }

    /// Whether it has any of these trait flags, or is unregistered and so might.
    #[inline]
    pub(crate) fn might_have(self, flags: u32) -> bool {
        self.record().state().get() & (state::of_flags(flags) | state::UNREGISTERED) != 0
    }

    /// Whether its inherent attributes are known to meet their constraints, and none is long, can change or get an alias.
    #[inline]
    pub(crate) fn has_plain_attributes(self) -> bool {
        self.words.state().get() & state::PLAIN_ATTRIBUTES != 0
    }

    /// Notes, after a change, whether the op can be cast.
    #[inline]
    pub(crate) fn refresh_shape(self, with_results: bool) {
        if let Some(info) = self.info() {
            self.note_shape(info, with_results);
        }
    }

    /// As `refresh_shape`, with its definition at hand.
    pub(crate) fn note_shape(self, info: &OpInfo, with_results: bool) {
        let is_plain = info.are_plain(self.context(), self.slot_ids(info.slots.len()));
        let is_readable = (is_plain || self.check_attributes(info).is_ok())
            && self.check_counts(info, with_results).is_ok();
        let bit = |is_set, bit| if is_set { bit } else { 0 };
        let shape = bit(is_plain, state::PLAIN_ATTRIBUTES) | bit(is_readable, state::READABLE);
        self.words.state().set(shape | state::of_flags(info.flags));
    }

    /// An inherent attribute. An unregistered op has one slot, for its properties.
    #[inline]
    pub(crate) fn slot(self, slot: u16) -> Option<Attribute<'ir>> {
        self.context().optional_attribute(self.slot_word(slot).get())
    }

    #[inline]
    pub(crate) fn slot_word(self, slot: u16) -> super::arena::Word<'ir> {
        let record = self.words;
        self.store.pooled(record.regions().get() + record.region_count().get() + u32::from(slot))
    }

    /// The ids in its slots.
    #[inline]
    pub(crate) fn slot_ids(self, count: usize) -> impl ExactSizeIterator<Item = Id> + Clone {
        self.slot_words(count).iter().map(|word| word.load(Relaxed))
    }

    #[inline]
    pub(crate) fn slot_words(self, count: usize) -> &'ir [AtomicU32] {
        let first = self.words.regions().get() + self.words.region_count().get();
        self.store.pool.run(first, count as u32).as_flattened()
    }

    /// The ids of all its attributes. They are equal just if the attributes are.
    pub(crate) fn attribute_ids(self) -> impl Iterator<Item = Id> {
        self.slot_ids(self.slot_count().into()).chain([self.words.attributes().get()])
    }

    /// The ids of its operands.
    #[inline]
    pub(crate) fn operand_ids(self) -> impl ExactSizeIterator<Item = u32> + Clone {
        let uses = self.store.uses.run(self.words.operands().get(), self.words.operand_count().get());
        uses.iter().map(|words| UseRecord(words).target().get())
    }

    #[inline]
    pub(crate) fn operand_type_ids(self) -> impl ExactSizeIterator<Item = Id> + Clone {
        self.operand_ids().map(move |value| self.store.value(value).ty().get())
    }

    #[inline]
    pub(crate) fn result_type_ids(self) -> impl ExactSizeIterator<Item = Id> + Clone {
        let results = self.store.values.run(self.words.results().get(), self.words.result_count().get());
        results.iter().map(|words| ValueRecord(words).ty().get())
    }

    #[inline]
    pub(crate) fn slot_count(self) -> u16 {
        self.info().map_or(1, |info| info.slots.len() as u16)
    }

    #[inline]
    pub(crate) fn dictionary(self) -> Option<DictionaryAttr<'ir>> {
        self.context().optional_attribute(self.record().attributes().get()).map(DictionaryAttr)
    }

    pub(crate) fn unregistered_name(self) -> StringAttr<'ir> {
        StringAttr(self.context().attribute(self.record().name().get()))
    }

    pub(crate) fn unregistered_properties(self) -> Option<DictionaryAttr<'ir>> {
        self.info().is_none().then(|| self.slot(0)?.cast::<DictionaryAttr>())?
    }
}

#[inline]
fn list<T>(source: Source<'_>, first: u32, count: u32) -> List<'_, T> {
    List::new(source, first..first + count)
}

impl fmt::Debug for Operation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.id() == OpId::NONE || self.is_erased() {
            return f.write_str("<erased op>");
        }
        write!(f, "`{}` at {}", self.op_name(), self.loc())
    }
}
