//! Turns a checked format into steps, with the spaces that ODS's generated printers emit.
//!
//! ODS decides each space once, from the element written before, whether or not that one is printed.

use crate::lexer::is_keyword;
use crate::mistake::Complaint;
use crate::report::Report;
use crate::rules::lookahead::Lookaheads;
use crate::table::{Arity, Element, Role, Subject};
use crate::tree::{Group, Guards, Item, Node, Scope, inside};
use crate::{Condition, Kind, Place, Source, Step, TokenSet};

const SPACE: Step = Step::Plain(Element::Space);

pub(crate) fn lower(
    scope: Scope<'_>,
    nodes: &[Node],
    lookaheads: &Lookaheads,
    report: &mut Report<'_>,
) -> Vec<Step> {
    // An op, an attribute and a type are printed right after their name.
    let after_name = scope.definition.kind != Kind::Param;
    let after_word = Condition::Known(after_name);
    Lowering {
        scope,
        lookaheads,
        report,
        wants_space: after_name,
        after_punctuation: !after_name,
        is_joined: false,
        after_word,
    }
    .sequence(nodes, &[])
}

struct Lowering<'a, 'r, 'd> {
    scope: Scope<'a>,
    lookaheads: &'a Lookaheads,
    report: &'r mut Report<'d>,
    wants_space: bool,
    after_punctuation: bool,
    /// An empty literal has asked for no space here.
    is_joined: bool,
    /// Whether the text so far can end in a letter or digit, on any path.
    after_word: Condition,
}

impl Lowering<'_, '_, '_> {
    fn sequence(&mut self, nodes: &[Node], guards: &Guards) -> Vec<Step> {
        let mut steps = Vec::new();
        for node in nodes {
            match node.item {
                Item::Field { field, .. } if self.scope.is_implicit_group(node, guards) => {
                    let (anchors, before) = (vec![Subject::Field(field)], self.after_word.clone());
                    let then = self.sequence(std::slice::from_ref(node), &inside(guards, &anchors));
                    self.or_after_word(before);
                    steps.push(Step::Group {
                        anchors,
                        inverted: false,
                        lookahead: 1,
                        then,
                        otherwise: Vec::new(),
                    });
                }
                _ => self.node(node, guards, &mut steps),
            }
        }
        steps
    }

    fn or_after_word(&mut self, other: Condition) {
        self.after_word = Condition::any([self.after_word.clone(), other]);
    }

    fn node(&mut self, node: &Node, guards: &Guards, steps: &mut Vec<Step>) {
        let is_op = self.scope.definition.has_op_format();
        let step = match &node.item {
            Item::Invalid => {
                self.after_word = Condition::Known(false);
                return;
            }
            Item::Literal(text) => return self.literal(node, text, steps),
            Item::NoSpace => {
                (self.wants_space, self.after_punctuation, self.is_joined) = (false, true, true);
                return;
            }
            Item::EndOfField => {
                self.after_punctuation = false;
                return;
            }
            Item::Space => {
                (self.wants_space, self.after_word) = (false, Condition::Known(false));
                self.after_punctuation &= !is_op;
                SPACE
            }
            Item::Newline => {
                self.wants_space &= is_op;
                self.after_word = Condition::Known(false);
                Step::Plain(Element::Newline)
            }
            Item::SetFlag(field) => Step::Plain(Element::SetFlag(*field)),
            Item::AttrDict { keyword } => {
                self.after_punctuation = false;
                Step::Plain(if *keyword { Element::AttrDictWithKeyword } else { Element::AttrDict })
            }
            Item::PropDict => {
                self.after_punctuation = false;
                Step::Plain(Element::PropDict)
            }
            Item::Group(group) => self.group(group, guards),
            Item::Oilist(clauses) => {
                let clauses = clauses.iter().map(|clause| {
                    let (anchors, before) = (self.scope.printed(clause), self.after_word.clone());
                    let steps = self.sequence(clause, &inside(guards, &anchors));
                    self.or_after_word(before);
                    (anchors, self.lookaheads.of(clause), steps)
                });
                Step::Oilist(clauses.collect())
            }
            _ => return self.content(node, steps),
        };
        steps.push(step);
    }

    fn group(&mut self, group: &Group, guards: &Guards) -> Step {
        let [(then, then_anchors), (otherwise, else_anchors)] = group.branches();
        let (spacing, word_before) = ((self.wants_space, self.after_punctuation), self.after_word.clone());
        let lookahead = self.lookaheads.of(then);
        let then = self.sequence(then, &inside(guards, then_anchors));
        // In an attribute or type, ODS goes on as if the first branch had not been printed.
        if !self.scope.definition.has_op_format() {
            (self.wants_space, self.after_punctuation) = spacing;
        }
        let word_after_then = std::mem::replace(&mut self.after_word, word_before);
        let otherwise = self.sequence(otherwise, &inside(guards, else_anchors));
        self.or_after_word(word_after_then);
        Step::Group { anchors: group.anchors.clone(), inverted: group.inverted, lookahead, then, otherwise }
    }

    fn literal(&mut self, node: &Node, text: &str, steps: &mut Vec<Step>) {
        let tight = if self.after_punctuation { ">)}]," } else { "<>(){}[]," };
        let is_tight = text.len() == 1 && tight.contains(text);
        let is_word = Condition::Known(is_keyword(text));
        self.separate(node, self.wants_space && !is_tight, &is_word, steps);
        steps.push(Step::Literal(text.to_owned()));
        self.wants_space = !matches!(text, "<" | "(" | "{" | "[");
        self.after_punctuation = !is_keyword(text);
        self.after_word = is_word;
    }

    /// An element that prints data.
    fn content(&mut self, node: &Node, steps: &mut Vec<Step>) {
        let starts = |source, words| Condition::overlap(&TokenSet::First(source), &TokenSet::known(words));
        let known = |starts, ends| (Condition::Known(starts), Condition::Known(ends));
        let (starts_word, ends_word) = match node.item {
            Item::Field { field, qualified } => match self.scope.field(field).role {
                Role::Region => known(false, false),
                Role::Operand | Role::Result | Role::Successor => known(false, true),
                Role::Attribute | Role::Property => {
                    let source = Source::of_field(field, qualified);
                    // In full, a number ends with its type.
                    let ends_word = if qualified { "<keyword> @ # ! <number>" } else { "<keyword> @ # !" };
                    (starts(source, "<keyword> <number>"), starts(source, ends_word))
                }
            },
            Item::Types { subject: Subject::Field(field), qualified: false } => {
                let source = Source::Field(field.into());
                (starts(source, "<keyword>"), starts(source, "<keyword> !"))
            }
            Item::Types { .. } | Item::Struct(_) => known(true, true),
            Item::Operands | Item::Successors | Item::FunctionalType(..) => known(false, true),
            // A directive may print a space of its own.
            _ => known(false, false),
        };
        self.separate(node, self.wants_space || !self.after_punctuation, &starts_word, steps);
        steps.extend(self.step(node));
        (self.wants_space, self.after_punctuation, self.after_word) = (true, false, ends_word);
    }

    /// Adds a space, or else makes sure that two words do not become one.
    fn separate(&mut self, node: &Node, spaced: bool, starts_word: &Condition, steps: &mut Vec<Step>) {
        let is_joined = std::mem::take(&mut self.is_joined);
        let fault = self.after_word.and(starts_word);
        let can_merge = fault != Condition::Known(false);
        // After some groups ODS leaves out a space that is needed.
        if spaced || can_merge && !is_joined {
            steps.push(SPACE);
        } else if can_merge {
            let what = format!("{} can run together with the word before it", self.report.quote(&node.site));
            let complaint =
                Complaint::new(what, "remove the empty literal before it, or put the literal ` ` there");
            self.report.first_of(Place::Format(node.site.clone()), vec![(fault, complaint)]);
        }
    }

    fn step(&self, node: &Node) -> Option<Step> {
        Some(Step::Plain(match node.item {
            Item::Field { field, qualified: false } => Element::Field(field),
            Item::Field { field, qualified: true } => Element::Qualified(field),
            Item::Types { subject, qualified: false } => Element::Types(subject),
            Item::Types { subject, qualified: true } => Element::QualifiedTypes(subject),
            Item::FunctionalType(inputs, results) => Element::FunctionalType(inputs, results),
            Item::Operands => Element::Operands,
            Item::Regions => Element::Regions,
            Item::Successors => Element::Successors,
            Item::Custom(index) => Element::Custom(index),
            Item::Struct(ref entries) => return Some(self.pairs(entries)),
            _ => return None,
        }))
    }

    /// ODS prints an array bare, and cannot read it back if another pair follows. Only then does it get brackets.
    fn pairs(&self, entries: &[(u16, Node)]) -> Step {
        let pairs = entries.iter().enumerate().map(|(at, (field, value))| {
            let bare: Vec<_> = self.step(value).into_iter().collect();
            let mut later = entries.iter().skip(at + 1).map(|(later, _)| *later);
            let anchors: Vec<_> = later.clone().map(Subject::Field).collect();
            let is_array =
                matches!(value.item, Item::Field { .. }) && self.scope.field(*field).arity == Arity::Variadic;
            if !is_array || anchors.is_empty() {
                return (*field, bare);
            }
            let then =
                [&[Step::Literal("[".to_owned())], &bare[..], &[Step::Literal("]".to_owned())]].concat();
            if later.any(|later| !self.scope.field(later).can_be_left_out()) {
                return (*field, then);
            }
            (*field, vec![Step::Group { anchors, inverted: false, lookahead: 1, then, otherwise: bare }])
        });
        Step::Struct(pairs.collect())
    }
}
