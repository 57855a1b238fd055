//! Stores, reads and writes the cases of enums.

mod keyword;
mod names;

use std::fmt;

pub use keyword::{Keyword, keyword_constraint};

use crate::builtin::{I8, I16, I32, I64};
use crate::context::Kind;
use crate::definition::{AttrDef, Case, Element, EnumDef, EnumStorage, Flags};
use crate::{Attribute, Context, Starts};

/// An enum declared with `#[enum_attr]` or `#[bit_enum_attr]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an enum attribute",
    note = "declare it with `#[enum_attr]` or `#[bit_enum_attr]`"
)]
pub trait Enumeration {
    /// Its table.
    const ENUM: &'static EnumDef;
}

/// The definition of the dialect attribute that holds a case of `def`.
pub const fn enum_attribute(
    def: &'static EnumDef,
    dialect: &'static str,
    mnemonic: &'static str,
    format_text: &'static str,
    format: &'static [Element],
) -> AttrDef {
    let (rust_name, doc) = (def.rust_name, def.doc);
    AttrDef {
        dialect,
        mnemonic,
        rust_name,
        doc,
        format_text,
        format,
        enumeration: Some(def),
        ..AttrDef::EMPTY
    }
}

impl EnumDef {
    /// The value that `attribute` holds, if it is a case or a set of flags of this enum.
    #[inline]
    pub fn value_of(&self, attribute: Attribute<'_>) -> Option<u64> {
        let node = attribute.node();
        match self.storage {
            EnumStorage::Attr(def) => node
                .words()
                .first()
                .copied()
                .filter(|_| node.def.is_some_and(|found| std::ptr::eq(found, def()))),
            EnumStorage::Int(width)
                if node.kind == Kind::Integer && attribute.child(0).id == integer_type(width) =>
            {
                node.words().first().copied().filter(|&value| self.has_value(value))
            }
            EnumStorage::Int(_) => None,
        }
    }

    pub(crate) fn has_value(&self, value: u64) -> bool {
        match &self.flags {
            Some(flags) => value & !flags.all == 0,
            None => self.position(value).is_some(),
        }
    }

    /// The attribute that holds `value`, which is a case or a set of flags.
    pub fn make<'c>(&self, context: &'c Context, value: u64) -> Attribute<'c> {
        let bytes = value.to_ne_bytes();
        match self.storage {
            EnumStorage::Attr(def) => context.intern_defined(def(), &[], &bytes),
            EnumStorage::Int(width) => context.intern(Kind::Integer, &[integer_type(width)], &bytes),
        }
    }

    /// The value in `attribute`, which the caller knows to meet the enum's constraint.
    #[inline]
    #[track_caller]
    pub fn read<E>(&self, attribute: Attribute<'_>, from_value: fn(u64) -> Option<E>) -> E {
        match attribute.node().words().first().copied().and_then(from_value) {
            Some(value) => value,
            None => self.not_a_case(attribute),
        }
    }

    #[cold]
    #[track_caller]
    fn not_a_case(&self, attribute: Attribute<'_>) -> ! {
        panic!("`{attribute}` is not a case of `{}`; verify the IR before reading it", self.rust_name)
    }

    /// Where the case with this value is declared.
    #[inline]
    const fn position(&self, value: u64) -> Option<usize> {
        // Most enums count up from zero.
        if value < self.cases.len() as u64 && self.cases[value as usize].value == value {
            return Some(value as usize);
        }
        self.search(value)
    }

    /// The standard binary search is not `const`.
    const fn search(&self, value: u64) -> Option<usize> {
        let (mut low, mut high) = (0, self.by_value.len());
        while low < high {
            let middle = low.midpoint(high);
            let position = self.by_value[middle] as usize;
            match self.cases[position].value {
                found if found < value => low = middle + 1,
                found if found > value => high = middle,
                _ => return Some(position),
            }
        }
        None
    }

    /// The one of `all`, which is in the order of the cases, that has this value.
    #[inline]
    pub const fn pick<E: Copy>(&self, all: &[E], value: u64) -> Option<E> {
        match self.position(value) {
            Some(position) if position < all.len() => Some(all[position]),
            _ => None,
        }
    }

    /// The spelling of the case with this value, or nothing if there is none.
    #[inline]
    pub const fn spelling(&self, value: u64) -> &'static str {
        match self.position(value) {
            Some(position) => self.cases[position].spelling,
            None => "",
        }
    }

    fn case_spelled(&self, spelling: &[u8]) -> Option<&'static Case> {
        let case = |position: &u16| &self.cases[usize::from(*position)];
        // Spellings are short, and most differ at once, so a call of `memcmp` would cost more than it saves.
        let found = self
            .by_spelling
            .binary_search_by(|position| case(position).spelling.bytes().cmp(spelling.iter().copied()));
        self.by_spelling.get(found.ok()?).map(case)
    }

    /// The cases that name `value`, in the order that ODS writes them.
    ///
    /// Unless groups come first, a complete group is named along with its members.
    pub(crate) fn parts(&self, value: u64) -> impl Iterator<Item = &'static Case> + Clone + use<> {
        let (whole, flags) = match self.flags {
            Some(_) if value != 0 => (None, self.cases),
            _ => (self.position(value).map(|position| &self.cases[position]), &[][..]),
        };
        let groups_first = self.flags.is_some_and(|flags| flags.groups_first);
        let is_group = |case: &&Case| case.value.count_ones() > 1;
        let groups = if groups_first { flags } else { &[] }.iter().rev().filter(is_group);
        let mut left = value;
        let named = groups.chain(flags).filter(move |case| {
            let is_set = case.value != 0 && left & case.value == case.value;
            if is_set && groups_first {
                left &= !case.value;
            }
            is_set
        });
        whole.into_iter().chain(named)
    }

    fn separator(&self) -> &'static str {
        self.flags.map_or("", |flags| flags.separator)
    }

    /// The spellings of `value`, joined by the separator.
    pub(crate) fn joined(&self, value: u64) -> String {
        self.parts(value).map(|case| case.spelling).collect::<Vec<_>>().join(self.separator())
    }

    /// Writes `value` as in MLIR text, without quotes.
    pub fn display(&self, value: u64, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.flags {
            Some(_) => formatter.pad(&self.joined(value)),
            None => formatter.pad(self.spelling(value)),
        }
    }

    /// Writes `value` with the names of the Rust variants.
    pub fn debug(&self, value: u64, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = |case: &Case| self.variants.split(' ').nth(self.position(case.value)?);
        let variants = self.parts(value).filter_map(variant).collect::<Vec<_>>().join(" | ");
        match self.flags {
            Some(_) => write!(formatter, "{}({variants})", self.rust_name),
            None => formatter.pad(&variants),
        }
    }

    /// How the bare case starts.
    pub const fn starts(&self) -> Starts {
        let starts = Starts::with(self.first_tokens);
        match &self.flags {
            Some(flags) if flags.is_list() => starts.then_maybe(flags.separator.trim_ascii()),
            _ => starts,
        }
    }
}

impl Flags {
    /// Whether a set is written as several tokens.
    pub(crate) const fn is_list(&self) -> bool {
        !self.quoted && !self.one_token
    }
}

/// The id of the signless integer type of this width.
fn integer_type(width: u32) -> u32 {
    match width {
        8 => I8::ID,
        16 => I16::ID,
        32 => I32::ID,
        _ => I64::ID,
    }
}
