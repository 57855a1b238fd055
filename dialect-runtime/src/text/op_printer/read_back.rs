//! Notices text that the parser would read as something else.
//!
//! The format checker rules most of that out. Two things are left to the printer: a bare op name that the end
//! of the op before it could swallow, and the formats that waive a check.

use dialect_model::starts::{self, Tokens};
use dialect_model::table::{Element, Subject};

use super::OpPrinter;
use super::format::is_present;
use crate::Operation;
use crate::op::OpInfo;
use crate::text::lexer::{TokenKind, token_at};

/// Places in the output where the parser would take one of some tokens as more of what it is reading.
#[derive(Default)]
pub(super) struct Openings {
    /// Those of the ops being written, the innermost last.
    inside: Vec<(usize, Tokens)>,
    /// Those at the very end of the op that was written last.
    trailing: Vec<Tokens>,
}

impl Openings {
    pub(super) fn start_op(&self) -> usize {
        self.inside.len()
    }

    /// Ends the op whose openings start at `first`, and whose text ends at `end`.
    #[inline]
    pub(super) fn end_op(&mut self, first: usize, end: usize) {
        self.trailing.clear();
        self.trailing
            .extend(self.inside.drain(first..).filter(|&(at, _)| at >= end).map(|(_, tokens)| tokens));
    }

    /// Goes on after text that was written apart.
    pub(super) fn continue_from(&mut self, other: Self) {
        self.trailing = other.trailing;
    }

    pub(super) fn forget_trailing(&mut self) {
        self.trailing.clear();
    }

    #[inline]
    pub(super) fn would_swallow(&self, name: &str) -> bool {
        !self.trailing.is_empty()
            && !name.contains('.')
            && self.trailing.iter().any(|tokens| starts::contains(tokens, name.as_bytes()))
    }
}

impl<'c> OpPrinter<'c> {
    #[inline]
    pub(super) fn note_opening(&mut self, tokens: Tokens) {
        if !tokens.is_empty() {
            self.openings.inside.push((self.inner.out.len(), tokens));
        }
    }

    /// Whether a token that was written for `op`, or the one after it, falls into one of its openings.
    pub(super) fn is_misread(&self, op: Operation<'c>, first_opening: usize) -> bool {
        self.openings.inside[first_opening..].iter().any(|&(at, tokens)| {
            let rest = self.out.get(at..).unwrap_or_default();
            let token = token_at(rest, 0);
            match token.kind {
                TokenKind::End => {
                    self.tokens_after(op).iter().any(|next| starts::contains(tokens, next.as_bytes()))
                }
                _ => starts::contains(tokens, &rest[token.start as usize..token.end as usize]),
            }
        })
    }

    /// What may come after `op`. An op with a waiver may itself end up in the generic form.
    fn tokens_after(&self, op: Operation<'c>) -> [&'c str; 2] {
        let Some(next) = op.next_op().filter(|_| !self.options.debug_info) else {
            let is_last_block = op.parent_block().and_then(|block| block.next_block()).is_none();
            return [
                if self.options.debug_info {
                    "loc"
                } else if is_last_block {
                    "}"
                } else {
                    "^"
                },
                "",
            ];
        };
        match next.readable_info().filter(|info| info.def.format.is_some()) {
            _ if !next.all_results().is_empty() => ["%", ""],
            Some(info) => [&info.name, if info.is_waived { "\"" } else { "" }],
            None => ["\"", ""],
        }
    }

    /// Falls back to the generic form if the branch that a group did not take holds anything.
    pub(super) fn check_nothing_skipped(&mut self, op: Operation<'c>, info: &OpInfo, skipped: &[Element]) {
        for &element in skipped {
            let holds = |field| is_present(op, info, Subject::Field(field));
            self.current.needs_generic_form |= match element {
                Element::Field(field) | Element::Qualified(field) | Element::SetFlag(field) => holds(field),
                Element::Types(subject) | Element::QualifiedTypes(subject) => is_present(op, info, subject),
                Element::Custom(index) => {
                    let custom = &info.def.customs[usize::from(index)];
                    let fields = custom.binds.iter().map(|field| field.saturating_add(custom.base));
                    fields.filter(|&field| usize::from(field) < info.places.len()).any(holds)
                }
                Element::Group(group) => {
                    self.check_nothing_skipped(op, info, group.then);
                    self.check_nothing_skipped(op, info, group.otherwise);
                    self.current.needs_generic_form
                }
                _ => false,
            };
        }
    }
}
