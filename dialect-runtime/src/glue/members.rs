//! Sorts and checks the members of a `dialect!` at compile time.

use crate::Op;
use crate::definition::{AttrDef, EnumDef, OpDef, Sort};

/// An op, attribute, type or enum: what `dialect!` can list. The macros implement it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a member of a dialect",
    label = "not an op, attribute, type or enum",
    note = "declare it with `#[op]`, `#[attr]`, `#[ty]`, `#[enum_attr]` or `#[bit_enum_attr]`, or remove it from the \
            list; clauses, constraints and parameters are not listed"
)]
pub trait DialectMember {
    #[doc(hidden)]
    const MEMBER: Member;
}

#[diagnostic::do_not_recommend]
impl<T: Op> DialectMember for T {
    const MEMBER: Member = Member::Op(T::DEF);
}

#[derive(Clone, Copy)]
pub enum Member {
    Op(&'static OpDef),
    Attr(&'static AttrDef),
    /// An enum that is stored as an integer.
    Enum(&'static EnumDef),
    /// A stub, whose mistake is already reported.
    Unknown,
}

/// Declares a function that takes `N` definitions of one variant, from `start` on.
///
/// It gives `None` if another variant is among them, which [`Roll`] reports.
macro_rules! definitions {
    ($($name:ident: $variant:ident($def:ty);)*) => {$(
        pub const fn $name<const N: usize>(members: &[Member], start: usize) -> Option<[&'static $def; N]> {
            if N == 0 {
                return [].first_chunk().copied();
            }
            let Member::$variant(first) = members[start] else { return None };
            let (mut defs, mut at) = ([first; N], 1);
            while at < N {
                let Member::$variant(def) = members[start + at] else { return None };
                defs[at] = def;
                at += 1;
            }
            Some(defs)
        }
    )*};
}

definitions! {
    listed_ops: Op(OpDef);
    listed_attrs: Attr(AttrDef);
    listed_enums: Enum(EnumDef);
}

/// What one of the functions above gave.
pub const fn or_none<T, const N: usize>(defs: &'static Option<[T; N]>) -> &'static [T] {
    match defs {
        Some(defs) => defs,
        None => &[],
    }
}

const KEYS: [&str; 4] = ["ops", "attrs", "types", "enums"];
const KINDS: [&str; 4] = ["an op", "an attribute", "a type", "an enum that is stored as an integer"];

/// What the checks ask of a member.
#[derive(Clone, Copy)]
struct Entry {
    /// The list that it belongs in, as an index into `KEYS`.
    list: usize,
    rust_name: &'static str,
    /// Its name in MLIR text, without the dialect's.
    name: &'static str,
    dialect: Option<&'static str>,
}

impl Member {
    const fn entry(self) -> Option<Entry> {
        Some(match self {
            Self::Op(def) => Entry { list: 0, rust_name: def.rust_name, name: def.name, dialect: None },
            Self::Attr(def) => {
                let list = if matches!(def.sort, Sort::Type) { 2 } else { 1 };
                Entry { list, rust_name: def.rust_name, name: def.mnemonic, dialect: Some(def.dialect) }
            }
            Self::Enum(def) => Entry { list: 3, rust_name: def.rust_name, name: def.class, dialect: None },
            Self::Unknown => return None,
        })
    }
}

/// The first mistake among some members. Later ones wait, as one wrong dialect name would be all of them.
pub struct Roll {
    position: usize,
    message: [u8; 512],
    length: usize,
}

impl Roll {
    const SOUND: Self = Self { position: usize::MAX, message: [0; 512], length: 0 };

    /// Checks `members[start..end]`. `ends` says where each list ends, and `SLOTS` exceeds the number checked.
    ///
    /// Names go through a hash table, because comparing every pair of 300 would take seconds to evaluate.
    pub const fn take<const SLOTS: usize>(
        dialect: &str,
        members: &[Member],
        ends: [usize; 4],
        start: usize,
        end: usize,
    ) -> Self {
        let mut seen = [None::<Entry>; SLOTS];
        let (mut position, mut list) = (start, 0);
        while position < end {
            while position >= ends[list] {
                list += 1;
            }
            if let Some(entry) = members[position].entry() {
                let Entry { rust_name, name, .. } = entry;
                if entry.list != list {
                    let (kind, from, to) = (KINDS[entry.list], KEYS[list], KEYS[entry.list]);
                    return Self::fault(
                        position,
                        &["`", rust_name, "` is ", kind, "; move it from `", from, "` to `", to, "`"],
                    );
                }
                if let Some(own) = entry.dialect
                    && !same(own, dialect)
                {
                    let mend = "\"; make the two names agree, or list it in its own dialect";
                    let parts = [
                        "`",
                        rust_name,
                        "` has `dialect = \"",
                        own,
                        "\"`, but is listed in \"",
                        dialect,
                        mend,
                    ];
                    return Self::fault(position, &parts);
                }
                if let Some(first) = insert(&mut seen, entry) {
                    if same(first, rust_name) {
                        return Self::fault(position, &["`", first, "` is listed twice; remove one"]);
                    }
                    let option = ["name", "mnemonic", "mnemonic", "class"][list];
                    let both = [
                        "`",
                        first,
                        "` and `",
                        rust_name,
                        "` are both named `",
                        name,
                        "`; remove one, or give it another `",
                        option,
                        "`",
                    ];
                    return Self::fault(position, &both);
                }
            }
            position += 1;
        }
        Self::SOUND
    }

    const fn fault(position: usize, mut parts: &[&str]) -> Self {
        let mut roll = Self { position, ..Self::SOUND };
        while let [part, later @ ..] = parts {
            let (_, free) = roll.message.split_at_mut(roll.length);
            if let Some((room, _)) = free.split_at_mut_checked(part.len()) {
                room.copy_from_slice(part.as_bytes());
                roll.length += part.len();
            }
            parts = later;
        }
        roll
    }

    /// Fails to compile, at the caller, if the member at `position` is the wrong one.
    #[track_caller]
    pub const fn call(&self, position: usize) {
        if position == self.position
            && let Ok(message) = str::from_utf8(self.message.split_at(self.length).0)
        {
            panic!("{}", message);
        }
    }
}

/// Adds `entry` to an open hash table. If its list has its name already, gives the Rust name of that member.
const fn insert(seen: &mut [Option<Entry>], entry: Entry) -> Option<&'static str> {
    let (mut hash, mut bytes) = (0, entry.name.as_bytes());
    while let [byte, rest @ ..] = bytes {
        hash = (hash * 31 + *byte as usize) & 0xff_ffff;
        bytes = rest;
    }
    loop {
        let slot = &mut seen[hash % seen.len()];
        match *slot {
            Some(other) if other.list == entry.list && same(other.name, entry.name) => {
                return Some(other.rust_name);
            }
            Some(_) => hash += 1,
            None => {
                *slot = Some(entry);
                return None;
            }
        }
    }
}

const fn same(a: &str, b: &str) -> bool {
    dialect_model::starts::same_bytes(a.as_bytes(), b.as_bytes())
}
