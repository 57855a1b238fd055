//! Chooses, orders, numbers and writes aliases as MLIR does.
//!
//! The IR is printed twice. The first time the text is thrown away, and each type and attribute that would be
//! written is noted once, with the depth of the aliases in it. Definitions are ordered by that depth, so each
//! comes after those that it uses.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::attribute_printer::TypeSuffix;
use super::id_map::IdMap;
use crate::context::{Id, Kind, SHORT_TUPLE, is_long, may_have_alias};
use crate::{Attribute, Printer, Result, Type};

#[derive(Default)]
pub(super) struct Aliases {
    collector: Option<Box<Collector>>,
    /// `None` where no alias is used.
    chosen: Option<Arc<Chosen>>,
    /// How many of the definitions have been written, and so can be referred to.
    usable: usize,
    /// The definitions that go before the IR, as text.
    preamble: Vec<u8>,
    distinct_numbers: Option<Arc<HashMap<Id, usize>>>,
}

struct Chosen {
    /// In the order in which they are written, those that are deferred last.
    definitions: Vec<Definition>,
    first_deferred: usize,
    positions: IdMap,
    names: Vec<u8>,
}

struct Definition {
    /// Where its name is in `names`, with its `#` or `!`.
    name: Range<usize>,
    value: Id,
}

#[derive(Default)]
struct Collector {
    uses_aliases: bool,
    /// In the order in which they were first met.
    met: Vec<Met>,
    /// Each stem that an alias is to have, and its number.
    stems: HashMap<Cow<'static, str>, u32>,
    /// A part of a deferred one, and the `last_part` that this had before.
    parts: Vec<(u32, u32)>,
    positions: IdMap,
    /// The one that is being written.
    parent: Option<usize>,
    /// Whether an op's location is being written.
    defers: bool,
}

struct Met {
    value: Id,
    kind: Kind,
    stem: Option<u32>,
    /// The greatest depth of a part.
    inner_depth: u32,
    /// Whether only the locations of ops use it, so that its definition can follow the IR.
    is_deferred: bool,
    /// While it is deferred, the place of its last part in `Collector::parts`, from 1.
    last_part: u32,
}

impl Chosen {
    fn name(&self, position: usize) -> &[u8] {
        &self.names[self.definitions[position].name.clone()]
    }
}

impl Met {
    /// Zero if there is no alias in it at all.
    fn depth(&self) -> u32 {
        self.inner_depth + u32::from(self.inner_depth > 0 || self.stem.is_some())
    }
}

impl Attribute<'_> {
    /// The stem of the alias that the printer gives it, which may not be legal yet.
    pub(super) fn alias_name(self) -> Option<Cow<'static, str>> {
        let node = self.node();
        Some(Cow::Borrowed(match node.kind {
            Kind::AffineMap => "map",
            Kind::IntegerSet => "set",
            Kind::Distinct if self.child(0).kind() != Kind::Unit => "distinct",
            Kind::TupleType if node.children().len() > SHORT_TUPLE => "tuple",
            kind if kind.is_location() => "loc",
            _ => return node.def?.alias?(self).filter(|name| !name.is_empty()),
        }))
    }

    /// Whether it holds a distinct attribute or a resource, which mean something only in a whole file.
    pub(super) fn holds_file_wide_part(self) -> bool {
        let mut parts = self.walk_within(|part| may_have_alias(part.id));
        parts.any(|part| matches!(part.kind(), Kind::Distinct | Kind::DenseResource))
    }

    /// Whether writing it can bring up another alias or a resource.
    fn may_show_more_to_collector(self) -> bool {
        let node = self.node();
        node.def.is_some()
            || node.kind == Kind::DenseResource
            || node.children().iter().any(|&id| may_have_alias(id))
    }
}

/// `name` with only what an alias can hold. A dot would make it the name of a dialect's attribute.
fn legal_name(name: &str) -> Cow<'_, str> {
    let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || b"$_-".contains(&byte);
    let starts_with_digit = name.starts_with(|first: char| first.is_ascii_digit());
    if !starts_with_digit && name.bytes().all(is_legal) {
        return name.into();
    }
    let mut legal = String::from(if starts_with_digit { "_" } else { "" });
    for byte in name.bytes() {
        match byte {
            b' ' => legal.push('_'),
            _ if is_legal(byte) => legal.push(byte.into()),
            _ => drop(write!(legal, "{byte:X}")),
        }
    }
    if legal.starts_with(|first: char| first.is_ascii_digit()) {
        legal.insert(0, '_');
    }
    legal.into()
}

impl Collector {
    /// The position of `value`, and whether it is new.
    fn meet(&mut self, value: Attribute<'_>) -> (usize, bool) {
        let next = self.met.len();
        let position = self.positions.get(value.id).unwrap_or(next);
        if position == next {
            self.positions.insert(value.id, position);
            let name = self.uses_aliases.then(|| value.alias_name()).flatten();
            let next_stem = self.stems.len() as u32;
            let stem = name.map(|name| *self.stems.entry(name).or_insert(next_stem));
            let (kind, is_deferred) = (value.kind(), self.defers);
            self.met.push(Met { value: value.id, kind, stem, inner_depth: 0, is_deferred, last_part: 0 });
        } else if !self.defers && self.met[position].is_deferred {
            let mut pending = vec![position];
            while let Some(met) = pending.pop().map(|at| &mut self.met[at]) {
                met.is_deferred = false;
                while let Some(&(part, earlier)) = self.parts.get((met.last_part as usize).wrapping_sub(1)) {
                    pending.push(part as usize);
                    met.last_part = earlier;
                }
            }
        }
        (position, position == next)
    }

    /// Notes the one at `position` as a part of the one being written, `extra_depth` levels further down.
    fn adopt(&mut self, position: usize, extra_depth: i32) {
        let depth = self.met[position].depth();
        let Some(parent) = self.parent.map(|at| &mut self.met[at]) else { return };
        if depth > 0 {
            parent.inner_depth = parent.inner_depth.max(depth.saturating_add_signed(extra_depth));
        }
        if parent.is_deferred {
            self.parts.push((position as u32, parent.last_part));
            parent.last_part = self.parts.len() as u32;
        }
    }

    /// The legal stems in order, and the place among them of each that was met.
    fn sorted_stems(&self) -> (Vec<Cow<'_, str>>, Vec<usize>) {
        let mut legal: Vec<_> = self.stems.keys().map(|stem| legal_name(stem)).collect();
        legal.sort_unstable();
        legal.dedup();
        let mut ranks = vec![0; self.stems.len()];
        for (stem, &number) in &self.stems {
            let stem = legal_name(stem);
            ranks[number as usize] = legal.partition_point(|other| *other < stem);
        }
        (legal, ranks)
    }

    fn choose(&self) -> Chosen {
        let (stems, ranks) = self.sorted_stems();
        // There are few groups, however many aliases there are.
        let mut groups = BTreeMap::<_, Vec<&Met>>::new();
        for met in &self.met {
            if let Some(stem) = met.stem {
                groups.entry((met.depth(), !met.kind.is_type(), ranks[stem as usize])).or_default().push(met);
            }
        }

        // Names of different stems can be alike only if a stem ends in a digit, as `map1` does.
        let ends_in_digit = |stem: &str| stem.ends_with(|last: char| last.is_ascii_digit());
        let mut taken = stems.iter().any(|stem| ends_in_digit(stem)).then(HashSet::default);
        let (mut counts, mut names) = (vec![0_usize; stems.len()], Vec::new());
        let (mut definitions, mut deferred) = (Vec::with_capacity(self.met.len()), Vec::new());
        for (rank, met) in groups.iter().flat_map(|(key, group)| group.iter().map(|met| (key.2, met))) {
            let (start, stem, count) = (names.len(), &stems[rank], &mut counts[rank]);
            names.push(if met.kind.is_type() { b'!' } else { b'#' });
            loop {
                names.extend_from_slice(stem.as_bytes());
                if *count > 0 {
                    names.extend(ends_in_digit(stem).then_some(b'_'));
                    names.extend_from_slice(itoa::Buffer::new().format(*count).as_bytes());
                }
                *count += 1;
                if taken.as_mut().is_none_or(|taken| taken.insert(names[start + 1..].to_vec())) {
                    break;
                }
                names.truncate(start + 1);
            }
            let list = if met.is_deferred { &mut deferred } else { &mut definitions };
            list.push(Definition { name: start..names.len(), value: met.value });
        }
        let (first_deferred, mut positions) = (definitions.len(), IdMap::default());
        definitions.append(&mut deferred);
        for (position, definition) in definitions.iter().enumerate() {
            positions.insert(definition.value, position);
        }
        Chosen { definitions, first_deferred, positions, names }
    }
}

impl<'c> Printer<'c> {
    /// Starts the pass whose text is thrown away. Without `uses_aliases` it only numbers distinct attributes
    /// and notes resources.
    pub(crate) fn start_collecting_aliases(&mut self, uses_aliases: bool) {
        self.state.aliases.collector = Some(Box::new(Collector { uses_aliases, ..Collector::default() }));
    }

    /// Ends that pass, and fixes the aliases. `check` sees them before any definition is written.
    pub(crate) fn finish_collecting_aliases(
        &mut self,
        check: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<()> {
        let Some(collector) = self.state.aliases.collector.take() else { return Ok(()) };
        self.state.aliases.chosen = collector.uses_aliases.then(|| Arc::new(collector.choose()));
        check(self)?;
        self.out.clear();
        (0..self.deferred_definitions().start).for_each(|position| self.alias_definition(position));
        self.state.aliases.preamble = mem::take(&mut self.out);
        for met in collector.met.iter().filter(|met| met.kind == Kind::Distinct && !met.is_deferred) {
            self.distinct_number(self.context.attribute(met.value));
        }
        self.state.aliases.usable = usize::MAX;
        Ok(())
    }

    /// Writes the definitions that go before the IR. They are the first text of a file.
    pub(crate) fn leading_definitions(&mut self) {
        self.out = mem::take(&mut self.state.aliases.preamble);
    }

    /// The positions of the definitions that follow the IR.
    pub(crate) fn deferred_definitions(&self) -> Range<usize> {
        self.state
            .aliases
            .chosen
            .as_ref()
            .map_or(0..0, |chosen| chosen.first_deferred..chosen.definitions.len())
    }

    /// Writes the line that defines the alias at `position`.
    pub(crate) fn alias_definition(&mut self, position: usize) {
        let Some(chosen) = &self.state.aliases.chosen else { return };
        let value = self.context.attribute(chosen.definitions[position].value);
        self.out.extend_from_slice(chosen.name(position));
        self.bytes(b" = ");
        self.state.aliases.usable = position;
        self.unaliased(value, TypeSuffix::Always);
        self.state.aliases.usable = usize::MAX;
        self.bytes(b"\n");
    }

    /// An empty printer with the same aliases and indentation, for another thread.
    pub(crate) fn fork(&self) -> Self {
        let Aliases { chosen, usable, distinct_numbers, .. } = &self.state.aliases;
        let mut fork = Self::new(self.context);
        fork.state.is_measured = self.state.is_measured;
        fork.state.most_elements = self.state.most_elements;
        fork.indent = self.indent;
        fork.state.written = Some(Box::default());
        fork.state.aliases = Aliases {
            chosen: chosen.clone(),
            usable: *usable,
            distinct_numbers: distinct_numbers.clone(),
            ..Aliases::default()
        };
        fork
    }

    /// Writes an op's location, whose aliases can be defined after the IR.
    pub(crate) fn deferred_location(&mut self, location: impl Into<Attribute<'c>>) {
        self.set_defers(true);
        self.location(location);
        self.set_defers(false);
    }

    fn set_defers(&mut self, defers: bool) {
        if let Some(collector) = &mut self.state.aliases.collector {
            collector.defers = defers && collector.uses_aliases;
        }
    }

    #[inline]
    pub(crate) fn is_collecting(&self) -> bool {
        self.state.aliases.collector.is_some()
    }

    /// Whether to write the node in an op could change the aliases.
    #[inline]
    pub(crate) fn is_news_to_collector(&self, id: Id) -> bool {
        let is_settled = |all: &Collector| all.positions.get(id).is_some_and(|at| !all.met[at].is_deferred);
        may_have_alias(id) && !self.state.aliases.collector.as_deref().is_some_and(is_settled)
    }

    /// Writes the alias of `value` if it has one. True means that nothing more is to be written.
    #[inline]
    pub(super) fn alias(&mut self, value: Attribute<'c>) -> bool {
        self.collects(value) || (may_have_alias(value.id) && self.chosen_alias(value)) || self.abridges(value)
    }

    /// Whether `value` is written as an alias.
    pub(super) fn has_alias(&self, value: Attribute<'c>) -> bool {
        self.state.aliases.chosen.as_ref().is_some_and(|chosen| chosen.positions.get(value.id).is_some())
    }

    fn chosen_alias(&mut self, value: Attribute<'c>) -> bool {
        let Aliases { chosen: Some(chosen), usable, .. } = &self.state.aliases else { return false };
        let Some(position) = chosen.positions.get(value.id).filter(|position| position < usable) else {
            return false;
        };
        self.out.extend_from_slice(chosen.name(position));
        true
    }

    /// Notes `value` if aliases are being collected, and says whether they are.
    #[inline]
    pub(super) fn collects(&mut self, value: Attribute<'c>) -> bool {
        self.is_collecting() && self.collect(value, 0)
    }

    /// The same for a type that stands as an attribute, which MLIR counts as one more level.
    pub(super) fn collects_type_attribute(&mut self, ty: Type<'c>) -> bool {
        self.collect(ty.0, 1)
    }

    /// Whether the attributes of a named argument are hidden from the collector. MLIR gives them no aliases.
    pub(crate) fn passes_over(&self, attributes: Attribute<'c>) -> bool {
        self.is_collecting() && !attributes.holds_file_wide_part()
    }

    /// Notes a type without its prefix, which MLIR does not count as a level. A short one is written out.
    pub(super) fn collects_unprefixed(&mut self, ty: Type<'c>) -> bool {
        self.is_collecting() && is_long(ty.id()) && ty.0.alias_name().is_none() && self.collect(ty.0, -1)
    }

    fn collect(&mut self, value: Attribute<'c>, extra_depth: i32) -> bool {
        let Some(collector) = &mut self.state.aliases.collector else { return false };
        if !may_have_alias(value.id) {
            return true;
        }
        let (position, is_new) = collector.meet(value);
        let parent = collector.parent.replace(position);
        if is_new && value.may_show_more_to_collector() {
            let start = self.out.len();
            self.unaliased(value, TypeSuffix::Always);
            self.out.truncate(start);
        }
        if let Some(collector) = &mut self.state.aliases.collector {
            collector.parent = parent;
            collector.adopt(position, extra_depth);
        }
        true
    }

    /// Distinct attributes are numbered in the order in which they are written.
    pub(super) fn distinct_number(&mut self, distinct: Attribute<'c>) -> usize {
        if self.is_collecting() {
            return 0;
        }
        let numbers = self.state.aliases.distinct_numbers.get_or_insert_default();
        numbers.get(&distinct.id).copied().unwrap_or_else(|| {
            let next = numbers.len();
            Arc::make_mut(numbers).insert(distinct.id, next);
            next
        })
    }

    /// Gives distinct attributes these numbers.
    pub(super) fn number_distinct(&mut self, numbers: &[(Id, usize)]) {
        self.state.aliases.distinct_numbers = Some(Arc::new(numbers.iter().copied().collect()));
    }
}
