//! Gives values and blocks the names that MLIR gives them.

use std::fmt::Display;
use std::io::Write;

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::definition::Detail;
use crate::ir::BlockId;
use crate::op::OpInfo;
use crate::text::name_stack::NameStack;
use crate::{Block, Operation, Printer, Region, Value, Values};

/// Takes the names that an op's `names` hook suggests for its results, and for the arguments and blocks of its regions.
///
/// A name is mended where it could not be read, and gets a suffix where it is taken.
#[derive(Default)]
pub struct Names<'ir> {
    /// The suggestions, one after another.
    text: Vec<u8>,
    values: Vec<(Value<'ir>, usize, usize)>,
    blocks: Vec<(Block<'ir>, usize, usize)>,
}

impl<'ir> Names<'ir> {
    /// Suggests a name for `value`. Results up to the next named one share it, as `%name#0`, `%name#1` and so on.
    pub fn value(&mut self, value: Value<'ir>, name: impl Display) {
        let start = self.write(&name);
        self.values.push((value, start, self.text.len()));
    }

    /// Suggests a name for `block`.
    pub fn block(&mut self, block: Block<'ir>, name: impl Display) {
        let start = self.write(&name);
        self.blocks.push((block, start, self.text.len()));
    }

    fn write(&mut self, name: &dyn Display) -> usize {
        let start = self.text.len();
        // Writing to a vector fails only if a `Display` does, and then what it wrote will do.
        let _ = write!(self.text, "{name}");
        start
    }

    #[inline(never)]
    fn ask(&mut self, op: Operation<'ir>, info: &OpInfo) {
        self.text.clear();
        self.values.clear();
        self.blocks.clear();
        for &field in &info.results.fields {
            let def = &info.def.fields[usize::from(field)];
            if let (Detail::NamesResult, Some(first)) = (def.detail, op.field_items(info, field).first()) {
                let start = self.text.len();
                self.text.extend_from_slice(def.name.as_bytes());
                self.values.push((first, start, self.text.len()));
            }
        }
        if let Some(suggest) = info.hooks.names {
            suggest(op, self);
        }
    }
}

/// Set in a label that is an index in `NameTable::spans`, and not a number.
const TEXT: u32 = 1 << 31;
/// Set in a label that is a number with `arg` before it.
const ARGUMENT: u32 = 1 << 30;

#[derive(Default)]
pub(super) struct NameTable {
    /// By value id: its label plus 1, and its place plus 1 in a group of several results.
    values: Vec<[u32; 2]>,
    /// By block id: its place in its region.
    block_places: Vec<u32>,
    block_labels: HashMap<BlockId, u32>,
    text: Vec<u8>,
    spans: Vec<(u32, u32)>,
}

impl NameTable {
    /// Names all that is inside `root`. The generic form has no suggested names, and no number twice.
    pub(super) fn new(root: Operation<'_>, is_generic: bool) -> Self {
        let store = root.store;
        let table = Self {
            values: vec![[0; 2]; store.values.bound()],
            block_places: vec![0; store.blocks.bound()],
            ..Self::default()
        };
        let mut namer = Namer { table, is_generic, ..Namer::default() };
        namer.name_results(root);
        let mut pending: Vec<_> =
            root.all_regions().iter().map(|region| (region, namer.next, namer.taken.height())).collect();
        while let Some((region, next, taken)) = pending.pop() {
            if !is_generic {
                namer.next = next;
            }
            namer.taken.pop_to(taken);
            let first = pending.len();
            namer.name_region(region, |inner| pending.push((inner, next, 0)));
            pending[first..]
                .iter_mut()
                .for_each(|inner| (inner.1, inner.2) = (namer.next, namer.taken.height()));
            // Only the generic form's numbers depend on the order, and memory is quicker to read forward.
            if !is_generic {
                pending[first..].reverse();
            }
        }
        namer.table
    }

    #[inline]
    fn label_text(&self, index: u32) -> &[u8] {
        let (start, end) = self.spans[index as usize];
        &self.text[start as usize..end as usize]
    }

    /// Writes the name that `value` shares with its group, and gives its place there plus 1.
    #[inline]
    fn write_label(&self, printer: &mut Printer<'_>, value: Value<'_>) -> u32 {
        let [label, place] = self.values.get(value.id as usize).copied().unwrap_or_default();
        printer.out.push(b'%');
        match label.checked_sub(1) {
            Some(label) if label & TEXT == 0 => {
                if label & ARGUMENT != 0 {
                    printer.bytes(b"arg");
                }
                printer.short_number(label & !ARGUMENT);
            }
            Some(label) => printer.bytes(self.label_text(label & !TEXT)),
            None => printer.bytes(b"<out of scope>"),
        }
        place
    }

    #[inline]
    pub(super) fn write_value(&self, printer: &mut Printer<'_>, value: Value<'_>) {
        if let Some(place) = self.write_label(printer, value).checked_sub(1) {
            printer.out.push(b'#');
            printer.number(place);
        }
    }

    /// What `write_label` writes after the `%`.
    pub(super) fn label_of(&self, value: Value<'_>) -> Option<String> {
        self.values.get(value.id as usize).filter(|[label, _]| *label != 0)?;
        let mut printer = Printer::new(value.ty().context());
        self.write_label(&mut printer, value);
        Some(String::from_utf8_lossy(&printer.out[1..]).into_owned())
    }

    /// Writes `%a, %b:2 = `.
    pub(super) fn write_results(&self, printer: &mut Printer<'_>, op: Operation<'_>) {
        let mut rest = op.all_results();
        while let Some(first) = rest.first() {
            let mut count = 1;
            if self.write_label(printer, first) > 0 {
                count +=
                    rest.iter().skip(1).take_while(|other| self.values[other.id as usize][1] > 1).count();
                printer.out.push(b':');
                printer.number(count);
            }
            rest = rest.slice(count..);
            if rest.is_empty() { printer.bytes(b" = ") } else { printer.bytes(b", ") }
        }
    }

    pub(super) fn block_place(&self, block: Block<'_>) -> u32 {
        self.block_places.get(block.id().0 as usize).copied().unwrap_or_default()
    }

    pub(super) fn write_block(&self, printer: &mut Printer<'_>, block: Block<'_>) {
        printer.out.push(b'^');
        match self.block_labels.get(&block.id()) {
            Some(&label) => printer.bytes(self.label_text(label)),
            None => {
                printer.bytes(b"bb");
                printer.number(self.block_place(block));
            }
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

#[derive(Default)]
struct Namer<'ir> {
    table: NameTable,
    is_generic: bool,
    next: Counters,
    /// The labels with text in this region and those around it. Each `argN` that has been counted is taken too.
    taken: NameStack<u32>,
    /// Whether any of them has ever looked like an `argN`.
    has_false_arguments: bool,
    suggested: Names<'ir>,
}

impl<'ir> Namer<'ir> {
    fn name_region(&mut self, region: Region<'ir>, mut found: impl FnMut(Region<'ir>)) {
        if let Some(op) = region.parent_op()
            && let Some(suggested) = self.suggestions(op)
        {
            let is_here = |value: Value<'ir>| {
                value.is_argument() && value.parent_block().and_then(Block::parent_region) == Some(region)
            };
            for &(value, start, end) in suggested.values.iter().filter(|each| is_here(each.0)) {
                self.table.values[value.id as usize][0] = self.label(&suggested.text[start..end]) + 1;
            }
            for &(block, start, end) in
                suggested.blocks.iter().filter(|each| each.0.parent_region() == Some(region))
            {
                let label = self.label(&suggested.text[start..end]);
                self.table.block_labels.extend((label & TEXT != 0).then_some((block.id(), label & !TEXT)));
            }
            self.suggested = suggested;
        }
        for (place, block) in (0..).zip(region.blocks()) {
            self.table.block_places[block.id().0 as usize] = place;
            for argument in block.arguments() {
                if self.table.values[argument.id as usize][0] == 0 {
                    let label = if place == 0 { self.argument_label() } else { self.next_number() };
                    self.table.values[argument.id as usize][0] = label + 1;
                }
            }
            for op in block.ops() {
                self.name_results(op);
                op.all_regions().iter().for_each(&mut found);
            }
        }
    }

    /// The caller hands the list back, so that its memory is used again.
    #[inline(always)]
    fn suggestions(&mut self, op: Operation<'ir>) -> Option<Names<'ir>> {
        let info = op.readable_info().filter(|info| info.syntax.gives_names && !self.is_generic)?;
        self.suggested.ask(op, info);
        Some(std::mem::take(&mut self.suggested))
    }

    #[inline(always)]
    fn name_results(&mut self, op: Operation<'ir>) {
        let results = op.all_results();
        if results.is_empty() {
            return;
        }
        if !self.is_generic && op.readable_info().is_some_and(|info| info.syntax.gives_names) {
            return self.name_as_suggested(op);
        }
        let label = self.next_number();
        self.name_group(results, label);
    }

    #[inline(never)]
    fn name_as_suggested(&mut self, op: Operation<'ir>) {
        let results = op.all_results();
        let mut leaders = SmallVec::<[(usize, u32); 4]>::new();
        if let Some(suggested) = self.suggestions(op) {
            for &(value, start, end) in
                suggested.values.iter().filter(|each| each.0.defining_op() == Some(op))
            {
                leaders.push((value.index(), self.label(&suggested.text[start..end])));
            }
            leaders.sort_by_key(|leader| leader.0);
            self.suggested = suggested;
        }
        if leaders.first().is_none_or(|leader| leader.0 > 0) {
            leaders.insert(0, (0, self.next_number()));
        }
        for (index, &(start, label)) in leaders.iter().enumerate() {
            self.name_group(
                results.slice(start..leaders.get(index + 1).map_or(usize::MAX, |next| next.0)),
                label,
            );
        }
    }

    #[inline(always)]
    fn name_group(&mut self, group: Values<'ir>, label: u32) {
        // An op's results have ids in a row.
        for (place, id) in (1..).zip(group.start..group.end) {
            self.table.values[id as usize] = [label + 1, if group.len() > 1 { place } else { 0 }];
        }
    }

    #[inline]
    fn argument_label(&mut self) -> u32 {
        let mut label = ARGUMENT | self.next.argument;
        if self.has_false_arguments {
            label = self.label(format!("arg{}", self.next.argument).as_bytes());
        }
        self.next.argument += 1;
        label
    }

    #[inline]
    fn next_number(&mut self) -> u32 {
        self.next.value += 1;
        self.next.value - 1
    }

    /// The next number for an empty name; else the name, mended and made unique.
    #[inline]
    fn label(&mut self, name: &[u8]) -> u32 {
        let Some(first) = name.first() else { return self.next_number() };
        let text = &mut self.table.text;
        let start = text.len();
        text.extend(first.is_ascii_digit().then_some(b'_'));
        if name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            text.extend_from_slice(name);
            return self.claim(start);
        }
        for &byte in name {
            match byte {
                b' ' => text.push(b'_'),
                _ if byte.is_ascii_alphanumeric() || b"$._-".contains(&byte) => text.push(byte),
                _ => text.extend(format!("{byte:X}").bytes()),
            }
        }
        self.claim(start)
    }

    /// Makes a label of the text from `start` on, with a suffix if it is taken.
    fn claim(&mut self, start: usize) -> u32 {
        let stem_end = self.table.text.len();
        loop {
            let (table, name) = (&self.table, &self.table.text[start..]);
            let (key, argument) = (self.taken.key(name, name.len()), argument_number(name));
            if argument.is_none_or(|number| number >= self.next.argument)
                && self.taken.find(key, |&other| table.label_text(other) == name).is_none()
            {
                let index = table.spans.len() as u32;
                self.has_false_arguments |= argument.is_some();
                self.taken.push(key, index);
                self.table.spans.push((start as u32, self.table.text.len() as u32));
                return index | TEXT;
            }
            self.table.text.truncate(stem_end);
            self.table.text.push(b'_');
            self.push_number(self.next.conflict);
            self.next.conflict += 1;
        }
    }

    fn push_number(&mut self, number: u32) {
        self.table.text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }
}

/// The `N` of `argN`, if it is written as a number is.
#[inline]
fn argument_number(name: &[u8]) -> Option<u32> {
    let digits = name.strip_prefix(b"arg").filter(|digits| !matches!(digits, [b'0', _, ..]))?;
    str::from_utf8(digits).ok()?.parse().ok()
}
