//! Writes ops, and so whole files.

mod affine;
mod aliased;
mod blocks;
mod directive;
mod fallback;
mod file;
mod format;
mod loose_types;
mod names;
mod read_back;
mod sink;

use std::ops::{Deref, DerefMut};

use dialect_model::starts::same_bytes;
use foldhash::HashSet;
use smallvec::SmallVec;

pub use directive::AttrDict;
pub use file::PrintOptions;
use names::NameTable;
pub use names::Names;
use read_back::Openings;

use crate::context::NONE;
use crate::ir::{BlockId, OpId};
use crate::op::native;
use crate::op::{OpInfo, flag};
use crate::{Block, Diagnostic, Operation, Printer, Region, Severity};

/// Writes the custom form of an op. A custom directive gets one. It derefs to [`Printer`].
pub struct OpPrinter<'c> {
    inner: Printer<'c>,
    options: PrintOptions,
    /// `None` while aliases are being collected, when the text is thrown away.
    names: Option<&'c NameTable>,
    current: Current<'c>,
    /// The dialect whose prefix may be left out here.
    default_dialect: &'static str,
    openings: Openings,
    /// The ops that were found not to read back from their custom form.
    fallen_back: HashSet<OpId>,
    /// The fields that kept an op from its custom form, until its warning is given.
    culprits: Vec<(OpId, &'static str)>,
    warnings: Vec<Diagnostic>,
    sink: Option<sink::Sink<'c>>,
    /// The bytes that have gone to the sink.
    flushed: usize,
    /// Whether regions are left empty, as only the form of an op is asked for.
    is_rehearsal: bool,
    uses_threads: bool,
    /// While aliases are being collected: which ops must be looked at, by id. Empty if all must.
    needs_care: Vec<bool>,
}

/// The op whose custom form is being written.
#[derive(Clone, Copy)]
struct Current<'c> {
    op: Operation<'c>,
    /// The block whose arguments the op's syntax has named.
    bound_block: BlockId,
    /// Where its last directive stopped writing.
    directive_end: usize,
    needs_generic_form: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RegionStyle {
    Generic,
    /// Without what the parser adds by itself.
    Short,
    WithTerminator,
}

impl<'c> OpPrinter<'c> {
    fn new(
        inner: Printer<'c>,
        options: PrintOptions,
        names: Option<&'c NameTable>,
        op: Operation<'c>,
    ) -> Self {
        Self {
            inner,
            options,
            names,
            current: Current { op, bound_block: BlockId::NONE, directive_end: 0, needs_generic_form: false },
            default_dialect: "builtin",
            openings: Openings::default(),
            fallen_back: HashSet::default(),
            culprits: Vec::new(),
            warnings: Vec::new(),
            sink: None,
            flushed: 0,
            is_rehearsal: false,
            uses_threads: false,
            needs_care: Vec::new(),
        }
    }

    /// Writes an op with its results and location.
    #[inline(always)]
    fn operation(&mut self, op: Operation<'c>) {
        let Some(names) = self.names else { return self.collect_aliases(op) };
        if !op.all_results().is_empty() {
            names.write_results(&mut self.inner, op);
        }
        self.located_op(op);
    }

    /// Writes an op of a region on the current line, without the names of its results.
    pub fn op_without_results(&mut self, op: Operation<'c>) {
        if self.names.is_some() { self.located_op(op) } else { self.collect_aliases(op) }
    }

    #[inline(always)]
    fn located_op(&mut self, op: Operation<'c>) {
        self.op_body(op);
        if self.options.debug_info {
            self.space();
            self.location(op.loc().to_attribute());
        }
    }

    /// The definition of `op`, if its custom form is to be tried.
    #[inline(always)]
    fn custom_info(&self, op: Operation<'c>) -> Option<&'c OpInfo> {
        if self.options.generic || !self.fallen_back.is_empty() && self.fallen_back.contains(&op.id()) {
            return None;
        }
        op.readable_info().filter(|info| info.syntax.format.is_some())
    }

    #[inline(always)]
    fn op_body(&mut self, op: Operation<'c>) {
        let Some(info) = self.custom_info(op) else { return self.generic_op(op) };
        let start = self.position();
        if !self.custom_op(op, info) {
            self.write_again(op, info, start);
        }
    }

    #[cold]
    fn write_again(&mut self, op: Operation<'c>, info: &OpInfo, start: usize) {
        self.inner.out.truncate(start.saturating_sub(self.flushed));
        self.fallen_back.insert(op.id());
        let message =
            format!("`{}` is written in the generic form, as {}", info.name, self.reason_to_fall_back(op));
        self.warnings.push(Diagnostic::new(Severity::Warning, op.loc().position(), message));
        self.generic_op(op);
    }

    /// Whether the text reads back as `op`.
    fn custom_op(&mut self, op: Operation<'c>, info: &'c OpInfo) -> bool {
        if info.hooks.has_loose_types && !loose_types::read_back(op, info) {
            return false;
        }
        let name = self.written_name(info);
        let name =
            if name.len() < info.name.len() && self.openings.would_swallow(name) { &info.name } else { name };
        self.bytes(name.as_bytes());
        let outer = std::mem::replace(
            &mut self.current,
            Current { op, bound_block: BlockId::NONE, directive_end: 0, needs_generic_form: false },
        );
        if info.syntax.is_waived || info.syntax.has_openings && self.comes_before_bare_name(op) {
            self.watching_openings(op, info);
        } else {
            self.formatted(op, info);
            self.trim_end();
            self.openings.forget_trailing();
        }
        !std::mem::replace(&mut self.current, outer).needs_generic_form
    }

    #[inline(never)]
    fn watching_openings(&mut self, op: Operation<'c>, info: &'c OpInfo) {
        let (first_opening, flushed) = (self.openings.start_op(), self.flushed);
        self.with_openings(op, info, info.syntax.format.unwrap_or_default());
        self.trim_end();
        // Text is let go only inside an op that has passed its rehearsal.
        if !info.syntax.has_plain_name
            || info.syntax.is_waived && self.flushed == flushed && self.is_misread(op, first_opening)
        {
            self.fall_back();
        }
        // A format may end in a line break.
        self.openings.end_op(first_opening, self.flushed + self.out.trim_ascii_end().len());
    }

    fn comes_before_bare_name(&self, op: Operation<'c>) -> bool {
        let next = op.next_op().filter(|_| !self.default_dialect.is_empty()).and_then(Operation::info);
        next.is_some_and(|next| self.written_name(next).len() < next.name.len())
    }

    #[inline]
    fn written_name(&self, info: &'c OpInfo) -> &'c str {
        let is_short = !info.syntax.needs_prefix
            && same_bytes(info.dialect_name.as_bytes(), self.default_dialect.as_bytes());
        if is_short { &info.name[info.dialect_name.len() + 1..] } else { &info.name }
    }

    #[inline(never)]
    fn generic_op(&mut self, op: Operation<'c>) {
        let info = op.info();
        match info {
            Some(info) if !info.syntax.has_plain_name => self.string(&info.name),
            Some(info) => {
                self.bytes(b"\"");
                self.bytes(info.name.as_bytes());
                self.bytes(b"\"");
            }
            None => self.string(op.unregistered_name()),
        }
        self.bytes(b"(");
        self.values(op.all_operands());
        self.bytes(b")");
        if !op.all_successors().is_empty() {
            self.bytes(b"[");
            self.separated(op.all_successors(), Self::successor);
            self.bytes(b"]");
        }
        let moves_attributes = self.options.properties_as_attributes;
        match info {
            Some(info) => self
                .properties(op, info, |slot| !moves_attributes || info.slots[usize::from(slot)].is_property),
            None => op.slot(0).into_iter().for_each(|properties| {
                self.bytes(b" <");
                self.attribute(properties);
                self.bytes(b">");
            }),
        }
        if !op.all_regions().is_empty() {
            self.bytes(b" (");
            self.separated(op.all_regions(), |printer, region| {
                printer.write_region(region, RegionStyle::Generic)
            });
            self.bytes(b")");
        }
        let dictionary = match info.filter(|_| moves_attributes) {
            Some(info) => with_inherent_attributes(op, info),
            None => op.dictionary(),
        };
        if let Some(dictionary) = dictionary {
            self.bytes(b" ");
            self.attribute(dictionary);
        }
        self.bytes(b" : ");
        self.function_type(op.all_operands().types(), op.all_results().types());
        self.openings.forget_trailing();
    }

    /// Writes ` <{..}>` with the slots that are set and `shown`, if there are any.
    fn properties(&mut self, op: Operation<'c>, info: &OpInfo, shown: impl Fn(u16) -> bool) {
        let mut any = false;
        for ((index, slot), stored) in (0..).zip(&info.slots).zip(op.slot_ids(info.slots.len())) {
            let is_shown = (stored != NONE || slot.is_property) && shown(index);
            if let Some(value) = is_shown.then(|| native::written(op, info, index)).flatten() {
                self.text(if std::mem::replace(&mut any, true) { ", " } else { " <{" });
                if slot.is_word {
                    self.bytes(slot.name.as_bytes())
                } else {
                    self.string(slot.name)
                }
                self.entry_value(value);
            }
        }
        self.bytes(if any { b"}>" } else { b"" });
    }

    fn write_region(&mut self, region: Region<'c>, style: RegionStyle) {
        let owner = region.parent_op().and_then(Operation::info).filter(|_| style != RegionStyle::Generic);
        let outer_dialect = std::mem::replace(
            &mut self.default_dialect,
            owner.map_or("", |info| info.syntax.default_dialect),
        );
        let bound_block = std::mem::replace(&mut self.current.bound_block, BlockId::NONE);
        let adds_block = owner.is_some_and(|info| info.has(flag::SINGLE_BLOCK));
        self.current.needs_generic_form |= adds_block && region.is_empty();

        self.bytes(b"{");
        let entry = region.entry().filter(|_| !self.is_rehearsal);
        crate::limits::recurse(|| {
            let mut is_first = true;
            for block in std::iter::successors(entry, |block| block.next_block()) {
                let is_entry = std::mem::take(&mut is_first);
                let is_implied = match block.arguments().is_empty() {
                    true => !block.is_empty() || adds_block,
                    false => block.id() == bound_block,
                };
                if !(is_implied && is_entry) {
                    self.newline();
                    self.block_header(block);
                }
                let terminator =
                    owner.and_then(|info| info.terminator).filter(|_| style == RegionStyle::Short);
                let implied =
                    terminator.and_then(|def| block.last_op().filter(|last| last.has_definition(def)));
                self.block_ops(block, implied.filter(|&last| holds_nothing(last)));
            }
        });
        self.newline();
        self.bytes(b"}");
        self.default_dialect = outer_dialect;
    }

    #[inline(never)]
    fn block_header(&mut self, block: Block<'c>) {
        self.successor(block);
        if !block.arguments().is_empty() {
            self.bytes(b"(");
            self.separated(block.arguments(), |printer, argument| printer.write_argument(argument, None));
            self.bytes(b")");
        }
        self.bytes(b":");
        let mut predecessors: SmallVec<[Block<'c>; 4]> = block.predecessors().collect();
        predecessors.sort_by_key(|&from| self.names.map(|names| names.block_place(from)));
        match predecessors.len() {
            0 if block.is_entry() => {}
            0 => self.bytes(b"  // no predecessors"),
            1 => self.bytes(b"  // pred: "),
            count => write!(self, "  // {count} preds: "),
        }
        self.separated(predecessors, Self::successor);
    }
}

/// Whether the parser would make this very terminator by itself.
fn holds_nothing(op: Operation<'_>) -> bool {
    op.all_operands().is_empty()
        && op.all_results().is_empty()
        && op.dictionary().is_none()
        && (0..op.slot_count()).all(|slot| op.slot(slot).is_none())
        && op
            .all_regions()
            .iter()
            .all(|region| region.ops().next().is_none() && region.arguments().is_empty())
}

impl<'c> Deref for OpPrinter<'c> {
    type Target = Printer<'c>;

    #[inline]
    fn deref(&self) -> &Printer<'c> {
        &self.inner
    }
}

impl DerefMut for OpPrinter<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.inner
    }
}

/// The op's dictionary, with all that it stores but for native properties.
fn with_inherent_attributes<'c>(
    op: Operation<'c>,
    info: &OpInfo,
) -> Option<crate::builtin::DictionaryAttr<'c>> {
    let slots = info.slots.iter().zip(op.slot_ids(info.slots.len()));
    let inherent =
        slots.filter(|&(slot, id)| id != NONE && !slot.is_property).map(|(slot, id)| (slot.name_id, id));
    let discardable = op.discardable_attributes().iter().map(|(name, value)| (name.id, value.id));
    let all = crate::ir::dictionary(op.context(), &mut discardable.chain(inherent).collect());
    op.context().optional_attribute(all).map(crate::builtin::DictionaryAttr)
}
