//! Notices text that the parser would read as something else.
//!
//! The format checker rules most of that out. Two things are left to the printer: a bare op name that the end
//! of the op before it could swallow, and the formats that waive a check.

use dialect_model::starts::{self, Tokens};
use dialect_model::table::{Element, Role, Subject};
use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::OpPrinter;
use super::directive::equals_default;
use super::format::is_present;
use crate::Operation;
use crate::definition::info::tokens::{first_tokens, starts_with_literals};
use crate::ir::OpId;
use crate::op::OpInfo;
use crate::text::lexer::{TokenKind, token_at};

/// Places in the output where the parser would take one of some tokens as more of what it is reading.
#[derive(Default)]
pub(super) struct Openings {
    /// Those of the ops being written, the innermost last.
    inside: Vec<Opening>,
    /// Those at the very end of the op that was written last.
    trailing: Vec<Tokens>,
    /// Whether the custom form reads back, for ops that were tried ahead of their turn.
    reads_back: HashMap<OpId, bool>,
}

#[derive(Clone, Copy)]
struct Opening {
    at: usize,
    tokens: Tokens,
    /// Elements of which so many leading literals must follow too, if the parser looks that far.
    ahead: Option<(&'static [Element], u8)>,
}

impl Openings {
    pub(super) fn start_op(&self) -> usize {
        self.inside.len()
    }

    /// Ends the op whose openings start at `first`, and whose text ends at `end`.
    #[inline]
    pub(super) fn end_op(&mut self, first: usize, end: usize) {
        self.trailing.clear();
        self.trailing.extend(
            self.inside.drain(first..).filter(|opening| opening.at >= end).map(|opening| opening.tokens),
        );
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
            self.openings.inside.push(Opening { at: self.position(), tokens, ahead: None });
        }
    }

    /// Notes that the parser will look for the group or clause that `elements` make up.
    pub(super) fn note_skipped(&mut self, info: &OpInfo, elements: &'static [Element], lookahead: u8) {
        let (tokens, ahead) =
            (first_tokens(info, elements), (lookahead > 1).then_some((elements, lookahead)));
        self.openings.inside.push(Opening { at: self.position(), tokens, ahead });
    }

    /// Whether a token that was written for `op`, or the one after it, falls into one of its openings.
    pub(super) fn is_misread(&mut self, op: Operation<'c>, first_opening: usize) -> bool {
        (first_opening..self.openings.inside.len()).any(|index| {
            let Opening { at, tokens, ahead } = self.openings.inside[index];
            let rest = self.out.get(at - self.flushed..).unwrap_or_default();
            let token = token_at(rest, 0);
            match token.kind {
                TokenKind::End => self.is_followed_by(op, tokens),
                _ => {
                    starts::contains(tokens, &rest[token.start as usize..token.end as usize])
                        && ahead.is_none_or(|(elements, count)| {
                            starts_with_literals(rest, 0, elements, count) != Some(false)
                        })
                }
            }
        })
    }

    /// Whether what comes after `op` may start with one of `tokens`.
    fn is_followed_by(&mut self, op: Operation<'c>, tokens: Tokens) -> bool {
        let takes = |token: &str| starts::contains(tokens, token.as_bytes());
        if self.options.debug_info {
            return takes("loc");
        }
        let Some(next) = op.next_op() else {
            let is_last_block = op.parent_block().and_then(|block| block.next_block()).is_none();
            return takes(if is_last_block { "}" } else { "^" });
        };
        match next.readable_info().filter(|info| info.def.format.is_some()) {
            _ if !next.all_results().is_empty() => takes("%"),
            Some(info) if takes(&info.name) => true,
            Some(info) if info.syntax.is_waived => takes("\"") && !self.keeps_custom_form(next),
            Some(_) => takes("\"") && !self.keeps_its_form(next),
            None => takes("\""),
        }
    }

    /// Whether `first`, which has a waiver, is sure not to end up in the generic form.
    ///
    /// That can depend on the op after it, so a run of such ops is tried from its end. Ops with regions are
    /// not tried, which keeps the work linear.
    fn keeps_custom_form(&mut self, first: Operation<'c>) -> bool {
        let untried = |op: Operation<'c>| {
            let info =
                op.readable_info().filter(|info| info.syntax.is_waived && op.all_regions().is_empty())?;
            (!self.openings.reads_back.contains_key(&op.id())).then_some((op, info))
        };
        let run: Vec<_> = std::iter::successors(Some(first), |op| op.next_op()).map_while(untried).collect();
        let end = self.out.len();
        for (op, info) in run.into_iter().rev() {
            let reads_back = self.custom_op(op, info);
            self.out.truncate(end);
            self.openings.reads_back.insert(op.id(), reads_back);
        }
        self.openings.reads_back.get(&first.id()) == Some(&true)
    }

    /// Falls back to the generic form if the branch that a group did not take holds anything.
    pub(super) fn check_nothing_skipped(&mut self, op: Operation<'c>, info: &OpInfo, skipped: &[Element]) {
        for &element in skipped {
            let subjects: SmallVec<[Subject; 4]> = match element {
                Element::Field(field) | Element::Qualified(field) | Element::SetFlag(field) => {
                    smallvec![Subject::Field(field)]
                }
                Element::Types(subject) | Element::QualifiedTypes(subject) => smallvec![subject],
                Element::Custom(index) => {
                    let custom = &info.def.customs[usize::from(index)];
                    let fields = custom.binds.iter().map(|field| field.saturating_add(custom.base));
                    fields
                        .filter(|&field| usize::from(field) < info.places.len())
                        .map(Subject::Field)
                        .collect()
                }
                Element::Group(group) => {
                    self.check_nothing_skipped(op, info, group.then);
                    self.check_nothing_skipped(op, info, group.otherwise);
                    continue;
                }
                _ => continue,
            };
            // An attribute that is lost at its default still means the same.
            let is_default = |subject| match subject {
                Subject::Field(field) => {
                    matches!(info.places[usize::from(field)].role, Role::Attribute | Role::Property)
                        && equals_default(op, info, field)
                }
                _ => false,
            };
            for subject in
                subjects.into_iter().filter(|&subject| is_present(op, info, subject) && !is_default(subject))
            {
                self.fall_back_for(match subject {
                    Subject::Field(field) => info.def.fields[usize::from(field)].name,
                    Subject::Operands => "operands",
                    Subject::Results => "results",
                });
            }
        }
    }
}
