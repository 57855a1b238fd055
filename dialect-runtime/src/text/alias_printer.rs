//! Chooses, orders, numbers and writes aliases as MLIR does.
//!
//! The IR is printed twice. The first time the text is thrown away, and each type and attribute that would be
//! written is noted once, with the depth of the aliases in it. Definitions are ordered by that depth, so each
//! comes after those that it uses.

use std::borrow::Cow;
use std::fmt::Write;
use std::mem;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::attribute_printer::TypeSuffix;
use crate::context::{Id, Kind, may_have_alias};
use crate::{Attribute, Printer, Type};

/// A tuple with more members than this gets an alias.
pub(crate) const SHORT_TUPLE: usize = 16;

#[derive(Default)]
pub(super) struct Aliases<'c> {
    collector: Option<Box<Collector<'c>>>,
    /// `None` where no alias is used.
    chosen: Option<Arc<Chosen<'c>>>,
    /// How many of the definitions have been written, and so can be referred to.
    usable: usize,
    /// The definitions that go before the IR, as text.
    preamble: Vec<u8>,
    distinct_numbers: Option<Arc<HashMap<Id, usize>>>,
}

struct Chosen<'c> {
    /// In the order in which they are written, those that are deferred last.
    definitions: Vec<Definition<'c>>,
    positions: HashMap<Id, usize>,
}

struct Definition<'c> {
    /// With its `#` or `!`.
    name: String,
    value: Attribute<'c>,
    is_deferred: bool,
}

#[derive(Default)]
struct Collector<'c> {
    uses_aliases: bool,
    /// In the order in which they were first met.
    met: Vec<Met<'c>>,
    positions: HashMap<Id, usize>,
    /// The one that is being written.
    parent: Option<usize>,
    /// Whether an op's location is being written.
    defers: bool,
}

struct Met<'c> {
    value: Attribute<'c>,
    name: Option<Cow<'static, str>>,
    /// The greatest depth of a part.
    inner_depth: u32,
    /// Whether only the locations of ops use it, so that its definition can follow the IR.
    is_deferred: bool,
    /// The parts, while it is deferred.
    parts: Vec<usize>,
}

impl Met<'_> {
    /// Zero if there is no alias in it at all.
    fn depth(&self) -> u32 {
        self.inner_depth + u32::from(self.inner_depth > 0 || self.name.is_some())
    }
}

impl Attribute<'_> {
    /// The stem of the alias that the printer gives it.
    pub(super) fn alias_name(self) -> Option<Cow<'static, str>> {
        let node = self.node();
        Some(Cow::Borrowed(match node.kind {
            Kind::AffineMap => "map",
            Kind::IntegerSet => "set",
            Kind::Distinct if self.child(0).kind() != Kind::Unit => "distinct",
            Kind::TupleType if node.children().len() > SHORT_TUPLE => "tuple",
            kind if kind.is_location() => "loc",
            _ => return node.def?.alias?(self).filter(|name| !name.is_empty()).map(legal_name),
        }))
    }
}

/// `name` with only what an alias can hold. A dot would make it the name of a dialect's attribute.
fn legal_name(name: Cow<'static, str>) -> Cow<'static, str> {
    let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || b"$_-".contains(&byte);
    let starts_with_digit = name.starts_with(|first: char| first.is_ascii_digit());
    if !starts_with_digit && name.bytes().all(is_legal) {
        return name;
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

impl<'c> Collector<'c> {
    /// The position of `value`, and whether it is new.
    fn meet(&mut self, value: Attribute<'c>) -> (usize, bool) {
        let next = self.met.len();
        let position = *self.positions.entry(value.id).or_insert(next);
        if position == next {
            let name = self.uses_aliases.then(|| value.alias_name()).flatten();
            self.met.push(Met { value, name, inner_depth: 0, is_deferred: self.defers, parts: Vec::new() });
        } else if !self.defers && self.met[position].is_deferred {
            let mut pending = vec![position];
            while let Some(met) = pending.pop().map(|at| &mut self.met[at]) {
                met.is_deferred = false;
                pending.append(&mut met.parts);
            }
        }
        (position, position == next)
    }

    /// Notes the one at `position` as a part of the one being written, `extra_depth` levels further down.
    fn adopt(&mut self, position: usize, extra_depth: u32) {
        let depth = self.met[position].depth();
        let Some(parent) = self.parent.map(|at| &mut self.met[at]) else { return };
        if depth > 0 {
            parent.inner_depth = parent.inner_depth.max(depth + extra_depth);
        }
        if parent.is_deferred {
            parent.parts.push(position);
        }
    }

    fn choose(&self) -> Chosen<'c> {
        let mut named: Vec<_> = self.met.iter().filter_map(|met| Some((met.name.as_deref()?, met))).collect();
        named.sort_by_key(|&(stem, met)| (met.depth(), !met.value.kind().is_type(), stem));

        let (mut taken, mut counts) = (HashSet::default(), HashMap::<&str, usize>::default());
        let mut definitions = Vec::with_capacity(named.len());
        for (stem, met) in named {
            let sigil = if met.value.kind().is_type() { '!' } else { '#' };
            let joint = if stem.ends_with(|last: char| last.is_ascii_digit()) { "_" } else { "" };
            let mut name = stem.to_owned();
            while taken.contains(&name) {
                name = format!(
                    "{stem}{joint}{}",
                    counts.entry(stem).and_modify(|count| *count += 1).or_insert(1)
                );
            }
            let (value, is_deferred) = (met.value, met.is_deferred);
            definitions.push(Definition { name: format!("{sigil}{name}"), value, is_deferred });
            taken.insert(name);
        }
        definitions.sort_by_key(|definition| definition.is_deferred);
        let positions = definitions.iter().map(|definition| definition.value.id).zip(0..).collect();
        Chosen { definitions, positions }
    }
}

impl<'c> Printer<'c> {
    /// Starts the pass whose text is thrown away. Without `uses_aliases` it only numbers distinct attributes
    /// and notes resources.
    pub(crate) fn start_collecting_aliases(&mut self, uses_aliases: bool) {
        self.state.aliases.collector = Some(Box::new(Collector { uses_aliases, ..Collector::default() }));
    }

    /// Ends that pass, and fixes the aliases.
    pub(crate) fn finish_collecting_aliases(&mut self) {
        let Some(collector) = self.state.aliases.collector.take() else { return };
        self.state.aliases.chosen = collector.uses_aliases.then(|| Arc::new(collector.choose()));
        self.out.clear();
        self.write_definitions(false);
        self.state.aliases.preamble = mem::take(&mut self.out);
        for met in collector.met.iter().filter(|met| met.value.kind() == Kind::Distinct && !met.is_deferred) {
            self.distinct_number(met.value);
        }
        self.state.aliases.usable = usize::MAX;
    }

    /// Writes the definitions that go before the IR, or else the deferred ones that follow it, one a line.
    pub(crate) fn alias_definitions(&mut self, deferred: bool) {
        if deferred {
            self.write_definitions(true);
        } else {
            self.out.append(&mut self.state.aliases.preamble);
        }
    }

    fn write_definitions(&mut self, deferred: bool) {
        let Some(chosen) = self.state.aliases.chosen.clone() else { return };
        for (position, definition) in chosen.definitions.iter().enumerate() {
            if definition.is_deferred == deferred {
                self.state.aliases.usable = position;
                self.bytes(definition.name.as_bytes());
                self.bytes(b" = ");
                self.unaliased(definition.value, TypeSuffix::Always);
                self.bytes(b"\n");
            }
        }
        self.state.aliases.usable = usize::MAX;
    }

    /// An empty printer with the same aliases and indentation, for another thread.
    pub(crate) fn fork(&self) -> Self {
        let Aliases { chosen, usable, distinct_numbers, .. } = &self.state.aliases;
        let mut fork = Self::new(self.context);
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

    /// Writes the alias of `value` if it has one. True means that nothing more is to be written.
    #[inline]
    pub(super) fn alias(&mut self, value: Attribute<'c>) -> bool {
        self.collects(value) || (may_have_alias(value.id) && self.chosen_alias(value))
    }

    fn chosen_alias(&mut self, value: Attribute<'c>) -> bool {
        let Aliases { chosen: Some(chosen), usable, .. } = &self.state.aliases else { return false };
        let Some(&position) = chosen.positions.get(&value.id).filter(|&position| position < usable) else {
            return false;
        };
        self.out.extend_from_slice(chosen.definitions[position].name.as_bytes());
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

    fn collect(&mut self, value: Attribute<'c>, extra_depth: u32) -> bool {
        let Some(collector) = &mut self.state.aliases.collector else { return false };
        if !may_have_alias(value.id) {
            return true;
        }
        let (position, is_new) = collector.meet(value);
        let parent = collector.parent.replace(position);
        if is_new {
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
}
