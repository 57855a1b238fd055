//! The one rule that makes a format read back: wherever an element could stop, it must not go on to read a
//! token that can also follow it. The parser decides by the next token, or by the leading literals of a group.

use super::lookahead::{Lookaheads, leading_literals};
use super::shape::{ALWAYS, Lead, NEVER, Origin, Shape, provided};
use crate::mistake::Complaint;
use crate::report::Report;
use crate::table::{Arity, Subject};
use crate::tree::{Group, Guards, Item, Node, Scope, inside};
use crate::{Condition, Kind, Outline, Place, Source, TokenSet, Waiver};

/// Each optional element is compared with all that can come next, so their number is bounded.
const MAX_CHOICES: usize = 100;

/// The start of another op: a result, or a name in generic or custom form.
const NEXT_OP: &str = "% <string> dialect.op";
/// What can follow a terminator as well: a block, the end of the region, or the op's own location.
const END_OF_OP: &str = "^ } loc";

pub(crate) fn check(scope: Scope<'_>, nodes: &[Node], report: &mut Report<'_>) -> (Outline, Lookaheads) {
    let lead = |words, when, origin| Lead { tokens: TokenSet::known(words), when, origin, after: &[] };
    let follow = if scope.definition.kind == Kind::Op {
        vec![
            lead(NEXT_OP, Condition::Terminator.negated(), Origin::NextOp),
            lead(END_OF_OP, ALWAYS, Origin::EndOfOp),
        ]
    } else {
        vec![lead("", ALWAYS, Origin::Outside)]
    };
    let mut checker = Checker { scope, report, trailing: Vec::new(), lookaheads: Lookaheads::default() };
    checker.sequence(nodes, follow, &[]);
    let Shape { first, empty, .. } = scope.opening(nodes, &[]);
    if scope.definition.fields.iter().any(|field| field.self_type) {
        checker.trailing.push((ALWAYS, TokenSet::known(":")));
    }
    // An attribute or type can fall back on its full form. A parameter has none.
    if let (Kind::Param, Some(node)) = (scope.definition.kind, nodes.first()) {
        let complaint = Complaint::new(
            "this format can print nothing, so a format that holds the parameter could not tell that it is there",
            "put it in brackets, or start it with a keyword",
        );
        let cases = vec![(empty.clone(), complaint.waived_by(Waiver::Ambiguous))];
        checker.report.first_of(Place::Format(node.site.clone()), cases);
    }
    let outline = Outline {
        first: first.into_iter().map(|lead| (lead.when, lead.tokens)).collect(),
        trailing: checker.trailing,
        empty,
    };
    (outline, checker.lookaheads)
}

struct Checker<'a, 'r, 'd> {
    scope: Scope<'a>,
    report: &'r mut Report<'d>,
    trailing: Vec<(Condition, TokenSet)>,
    lookaheads: Lookaheads,
}

impl Checker<'_, '_, '_> {
    /// Checks `nodes`, after which `follow` can come.
    fn sequence<'n>(&mut self, nodes: &'n [Node], mut follow: Vec<Lead<'n>>, guards: &Guards) {
        for (at, node) in nodes.iter().enumerate().rev().filter(|(_, node)| node.takes_text()) {
            let shape = self.scope.shape_before(node, &nodes[at + 1..], guards);
            match &node.item {
                Item::Group(group) => self.group(node, group, &follow, guards),
                Item::Oilist(clauses) => self.oilist(clauses, follow.clone(), guards),
                Item::Struct(entries) => {
                    self.element(node, &shape, &follow);
                    self.pairs(node, entries, follow.clone());
                }
                _ => {
                    self.items(node);
                    if self.scope.is_implicit_group(node, guards) {
                        self.empty_list(node);
                    }
                    self.element(node, &shape, &follow);
                }
            }
            follow = shape.before(&follow);
            if follow.len() > MAX_CHOICES {
                let what = format!("more than {MAX_CHOICES} optional elements follow one another here");
                return self.report.at(&node.site, Complaint::new(what, "put a required literal among them"));
            }
        }
    }

    fn element(&mut self, node: &Node, shape: &Shape<'_>, follow: &[Lead<'_>]) {
        // Nearly every op ends with a type. The printer keeps it from reading on into these, and not asking
        // saves build time.
        let is_no_type = |lead: &Lead<'_>| matches!(&lead.tokens, TokenSet::Known(words) if ["%", "^", "{", NEXT_OP, END_OF_OP].contains(&words.as_str()));
        let is_type = matches!(node.item, Item::Types { .. });
        let follow: Vec<_> = follow.iter().filter(|lead| !(is_type && is_no_type(lead))).cloned().collect();
        let mut cases =
            self.conflicts(node, &provided(&shape.first, &shape.empty).collect::<Vec<_>>(), &follow, true);
        let origin = Origin::Element(node.site.clone());
        let trailing = shape.trailing.iter().map(|set| Lead {
            tokens: set.clone(),
            when: ALWAYS,
            origin: origin.clone(),
            after: &[],
        });
        cases.extend(self.conflicts(node, &trailing.collect::<Vec<_>>(), &follow, false));
        self.report.first_of(Place::Format(node.site.clone()), cases);
    }

    /// The items of an array parameter must stop at the commas between them.
    fn items(&mut self, node: &Node) {
        let Item::Field { field, qualified } = node.item else { return };
        if self.scope.field(field).is_attribute() && self.scope.field(field).arity == Arity::Variadic {
            let trailing = TokenSet::Trailing(Source::of_field(field, qualified));
            let name = self.scope.definition.describe(field);
            let complaint = Complaint::new(
                format!("an item of {name} would take the comma after it for more of itself"),
                "put brackets in the item's own format, or write the items in full with `qualified(..)`",
            );
            let fault = Condition::overlap(&trailing, &TokenSet::known(","));
            self.report.first_of(
                Place::Format(node.site.clone()),
                vec![(fault, complaint.waived_by(Waiver::Ambiguous))],
            );
        }
    }

    /// A list that starts its group is written `[]` when it is empty and its default is not.
    fn empty_list(&mut self, node: &Node) {
        let Item::Field { field, qualified } = node.item else { return };
        if self.scope.is_set_when_empty(node) {
            let name = self.scope.definition.describe(field);
            let complaint = Complaint::new(
                format!(
                    "when {name} is empty and so differs from its default, its `[]` would be read as an item"
                ),
                "put it after a keyword or in brackets, in an optional group",
            );
            let first = TokenSet::First(Source::of_field(field, qualified));
            let fault = Condition::overlap(&first, &TokenSet::known("["));
            let cases = vec![(fault, complaint.waived_by(Waiver::Ambiguous))];
            self.report.first_of(Place::Format(node.site.clone()), cases);
        }
    }

    /// The leads of `instead` that the parser could take for `optional`.
    /// It looks at the fewest leading literals that rule out as much as all of them do.
    fn look_ahead<'n>(&mut self, optional: &[Node], instead: &[Lead<'n>]) -> Vec<Lead<'n>> {
        let (scope, literals) = (self.scope, leading_literals(optional));
        let [first, rest @ ..] = &literals[..] else { return instead.to_vec() };
        let first = TokenSet::known(first);
        let is_alike = |lead: &Lead<'_>| Condition::overlap(&first, &lead.tokens) != NEVER;
        let goes_on = |count: usize| -> Vec<Condition> {
            let spells = |lead: &Lead<'_>| {
                if is_alike(lead) { scope.can_spell(lead.after, &rest[..count]) } else { ALWAYS }
            };
            instead.iter().map(spells).collect()
        };
        let best = goes_on(rest.len());
        let count = (0..rest.len()).find(|&count| goes_on(count) == best).unwrap_or(rest.len());
        self.lookaheads.set(optional, count + 1);
        let narrowed = instead
            .iter()
            .zip(&best)
            .flat_map(|(lead, goes_on)| provided(std::slice::from_ref(lead), goes_on));
        narrowed.collect()
    }

    fn group(&mut self, node: &Node, group: &Group, follow: &[Lead<'_>], guards: &Guards) {
        let [(then, then_anchors), (otherwise, else_anchors)] = group.branches();
        let else_guards = inside(guards, else_anchors);
        if let Some((lead, shape)) = self.scope.lead(group, guards) {
            let instead = self.scope.opening(otherwise, &else_guards).before(follow);
            let instead = self.look_ahead(then, &instead);
            self.empty_list(lead);
            let cases = self.conflicts(node, &shape.first, &instead, true);
            self.report.first_of(Place::Format(node.site.clone()), cases);
            let what = format!(
                "the parser knows this group by {}, which can be empty",
                self.report.quote(&lead.site)
            );
            let complaint = Complaint::new(what, "start the group with a keyword or with its anchor");
            let cases = vec![(shape.empty, complaint.waived_by(Waiver::Ambiguous))];
            self.report.first_of(Place::Format(lead.site.clone()), cases);
        }
        self.sequence(then, follow.to_vec(), &inside(guards, then_anchors));
        self.sequence(otherwise, follow.to_vec(), &else_guards);
    }

    /// Clauses are printed in the order given, so only the later ones can follow one.
    fn oilist<'n>(&mut self, clauses: &'n [Vec<Node>], mut follow: Vec<Lead<'n>>, guards: &Guards) {
        for clause in clauses.iter().rev() {
            let Some(keyword) = clause.first() else { continue };
            let first = self.scope.opening(clause, guards).first;
            let instead = self.look_ahead(clause, &follow);
            let cases = self.conflicts(keyword, &first, &instead, true);
            self.report.first_of(Place::Format(keyword.site.clone()), cases);
            self.sequence(clause, follow.clone(), &inside(guards, &self.scope.printed(clause)));
            follow.splice(0..0, first);
        }
    }

    fn pairs(&mut self, node: &Node, entries: &[(u16, Node)], mut follow: Vec<Lead<'_>>) {
        let comma = Shape::new(node, TokenSet::known(",")).first;
        let mut can_be_last = true;
        for (at, (field, value)) in entries.iter().enumerate().rev() {
            let is_array =
                matches!(value.item, Item::Field { .. }) && self.scope.field(*field).arity == Arity::Variadic;
            let is_optional = self.scope.field(*field).can_be_left_out();
            let guards = if is_optional { vec![vec![Subject::Field(*field)]] } else { Vec::new() };
            let shape = self.scope.shape(value, &guards);
            let is_last = at + 1 == entries.len();
            self.items(value);
            if !is_array && !is_last {
                self.element(value, &shape, &[&comma[..], &follow].concat());
            } else if can_be_last {
                // An array is in brackets when another pair follows, so its items must not start with one.
                let bracket = if is_last { Vec::new() } else { Shape::new(node, TokenSet::known("[")).first };
                let mut cases = self.conflicts(value, &shape.first, &bracket, true);
                // Nor must what follows, for a bare array may be empty.
                let if_empty: Vec<_> = provided(&bracket, &shape.empty).collect();
                cases.extend(self.conflicts(value, &if_empty, &follow, true));
                self.report.first_of(Place::Format(value.site.clone()), cases);
                self.element(value, &shape, &follow);
            }
            if !is_optional {
                can_be_last = false;
                follow.clear();
            }
        }
    }

    /// One case for each lead of `follow` that `node` could take for its own. `own` is how it starts, or else goes on.
    fn conflicts(
        &mut self,
        node: &Node,
        own: &[Lead<'_>],
        follow: &[Lead<'_>],
        is_start: bool,
    ) -> Vec<(Condition, Complaint)> {
        let mut cases = Vec::new();
        for next in follow {
            if next.origin == Origin::Outside {
                self.trailing.extend(provided(own, &next.when).map(|lead| (lead.when, lead.tokens)));
                continue;
            }
            let shared =
                own.iter().map(|lead| lead.when.and(&Condition::overlap(&lead.tokens, &next.tokens)));
            let fault = Condition::any(shared).and(&next.when);
            if fault != NEVER {
                cases.push((fault, self.complaint(node, next, is_start).waived_by(Waiver::Ambiguous)));
            }
        }
        cases
    }

    fn complaint(&self, node: &Node, next: &Lead<'_>, is_start: bool) -> Complaint {
        let own = match (&node.item, self.report.quote(&node.site)) {
            (Item::Field { field, .. }, text) if !text.contains('$') => {
                self.scope.definition.describe(*field)
            }
            (Item::Group(_), text) if text.contains('?') => "this group".to_owned(),
            (Item::Literal(_), text) => format!("the clause {text}"),
            (_, text) => text,
        };
        let (other, site) = match &next.origin {
            Origin::Element(site) if *site == node.site => ("what comes after it".to_owned(), None),
            Origin::Element(site) => (self.report.quote(site), Some(site.clone())),
            Origin::NextOp => ("the start of the next op".to_owned(), None),
            _ => ("the label, `}` or location after the op".to_owned(), None),
        };
        let what = if is_start {
            format!("when {own} is left out, the parser would take {other} for it")
        } else {
            format!("at the end of {own}, the parser would take {other} for more of it")
        };
        let help = match (&node.item, &next.origin) {
            (Item::AttrDict { keyword: false }, _) => {
                "write `attr-dict-with-keyword`, or put a literal between the two"
            }
            (Item::Literal(_), _) => "give each clause a keyword that nothing after it starts with",
            (_, Origin::NextOp) if is_start => {
                "start it with a keyword in an optional group, put it in brackets, or make the op a `Terminator`"
            }
            _ if is_start => "start one of the two with a keyword of its own, or put the first in brackets",
            _ => "put it in brackets, change the order, or follow it with another token",
        };
        Complaint { other: site, ..Complaint::new(what, help) }
    }
}
