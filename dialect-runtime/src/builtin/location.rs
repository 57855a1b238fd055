//! Source locations, as attributes.

use std::iter;

use foldhash::HashSet;

use super::{StringAttr, view};
use crate::context::{Id, Kind, NONE};
use crate::list::Source;
use crate::{Attribute, Context, List, Position, Starts};

/// A diagnostic notes at most this many calls, as in MLIR.
const CALLERS_SHOWN: usize = 10;

view! {
    /// Where something comes from: `loc("model.py":3:14)`.
    attr LocationAttr, "a location", |attribute| attribute.kind().is_location(), starts: Starts::with("loc")
}

/// What a [`LocationAttr`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LocationKind<'c> {
    /// `unknown`.
    Unknown,
    /// `"file":1:2`, or the range `"file":1:2 to 3:4`.
    File {
        /// The file's name.
        name: StringAttr<'c>,
        /// The first line and column.
        start: (u32, u32),
        /// The last line and column. For a single place they are those of `start`.
        end: (u32, u32),
    },
    /// `"name"(inner)`.
    Name {
        /// The name.
        name: StringAttr<'c>,
        /// What it names, perhaps unknown.
        inner: LocationAttr<'c>,
    },
    /// `callsite(callee at caller)`.
    CallSite {
        /// The place in the function that was called.
        callee: LocationAttr<'c>,
        /// The call.
        caller: LocationAttr<'c>,
    },
    /// `fused<metadata>[parts]`.
    Fused {
        /// The locations that were merged.
        parts: List<'c, LocationAttr<'c>>,
        /// Why they were.
        metadata: Option<Attribute<'c>>,
    },
}

impl<'c> LocationAttr<'c> {
    /// The location `unknown`.
    pub fn unknown(context: &'c Context) -> Self {
        Self(context.intern(Kind::UnknownLoc, &[], &[]))
    }

    /// A place in a file.
    pub fn file(context: &'c Context, name: impl AsRef<[u8]>, line: u32, column: u32) -> Self {
        Self::range(context, name, (line, column), (line, column))
    }

    /// A part of a file, from one line and column to another.
    pub fn range(context: &'c Context, name: impl AsRef<[u8]>, start: (u32, u32), end: (u32, u32)) -> Self {
        let (name, numbers) = (StringAttr::new(context, name).id, [start.0, start.1, end.0, end.1]);
        Self(context.intern(Kind::FileLoc, &[name], bytemuck::cast_slice(&numbers)))
    }

    /// A name, and the place of what it names if that is known.
    pub fn name(context: &'c Context, name: impl AsRef<[u8]>, inner: Option<Self>) -> Self {
        let inner = context.id_of(inner.unwrap_or_else(|| Self::unknown(context)));
        Self(context.intern(Kind::NameLoc, &[StringAttr::new(context, name).id, inner], &[]))
    }

    /// A place in a function, as reached from one call.
    pub fn call_site(context: &'c Context, callee: Self, caller: Self) -> Self {
        Self(context.intern(Kind::CallSiteLoc, &[context.id_of(callee), context.id_of(caller)], &[]))
    }

    /// Several places as one. Unknown and repeated ones are left out, and fused ones with the same metadata
    /// are spliced in. Without metadata, a single place stays as it is.
    pub fn fused(
        context: &'c Context,
        parts: impl IntoIterator<Item = Self>,
        metadata: Option<Attribute<'c>>,
    ) -> Self {
        let mut ids = Vec::new();
        for part in parts {
            match part.kind() {
                LocationKind::Unknown => {}
                LocationKind::Fused { parts, metadata: inner } if inner == metadata => {
                    let known = parts.iter().filter(|part| part.0.kind() != Kind::UnknownLoc);
                    ids.extend(known.map(|part| context.id_of(part)));
                }
                _ => ids.push(context.id_of(part)),
            }
        }
        let mut seen = HashSet::default();
        ids.retain(|&id| seen.insert(id));
        if ids.is_empty() {
            ids.push(Self::unknown(context).id);
        }
        if let ([only], None) = (&ids[..], metadata) {
            return Self(context.attribute(*only));
        }
        let metadata = metadata.map_or(NONE, |metadata| context.id_of(metadata));
        Self(context.intern(Kind::FusedLoc, &iter::once(metadata).chain(ids).collect::<Vec<Id>>(), &[]))
    }

    /// What it says.
    pub fn kind(self) -> LocationKind<'c> {
        let (node, child) = (self.0.node(), |index| self.0.child(index));
        match (node.kind, bytemuck::cast_slice(node.words())) {
            (Kind::FileLoc, &[line, column, end_line, end_column]) => {
                let (start, end) = ((line, column), (end_line, end_column));
                LocationKind::File { name: StringAttr(child(0)), start, end }
            }
            (Kind::NameLoc, _) => LocationKind::Name { name: StringAttr(child(0)), inner: Self(child(1)) },
            (Kind::CallSiteLoc, _) => {
                LocationKind::CallSite { callee: Self(child(0)), caller: Self(child(1)) }
            }
            (Kind::FusedLoc, _) => LocationKind::Fused {
                parts: List::new(
                    Source::Children(self.0.context, self.0.id),
                    1..node.children().len() as u32,
                ),
                metadata: self.0.optional_child(0),
            },
            _ => LocationKind::Unknown,
        }
    }

    /// Where a diagnostic is shown, and the calls that lead there.
    pub(crate) fn position(self) -> Option<Position> {
        let position = self.first_place()?;
        let calls = iter::successors(self.caller(), |call| call.caller()).take(CALLERS_SHOWN);
        let callers: Vec<_> =
            calls.filter_map(Self::first_place).skip_while(|call| *call == position).collect();
        Some(Position { callers: (!callers.is_empty()).then(|| callers.into()), ..position })
    }

    /// The first place in a file, a callee's before its caller's.
    fn first_place(self) -> Option<Position> {
        self.kinds().find_map(|kind| match kind {
            LocationKind::File { name, start, .. } => Some(Position::new(name.as_str(), start.0, start.1)),
            _ => None,
        })
    }

    /// The caller of the first call site in it.
    fn caller(self) -> Option<Self> {
        self.kinds().find_map(|kind| match kind {
            LocationKind::CallSite { caller, .. } => Some(caller),
            _ => None,
        })
    }

    fn kinds(self) -> impl Iterator<Item = LocationKind<'c>> {
        self.0.walk_within(|inner| inner.kind().is_location()).map(|inner| Self(inner).kind())
    }
}
