//! The one rule that makes a format read back: wherever an element could stop, it must not go on to read a
//! token that can also follow it. The parser decides by the next token alone.

use crate::mistake::Complaint;
use crate::report::Report;
use crate::table::{Arity, Role, Subject};
use crate::tree::{Group, Guards, Item, Node, Scope, inside};
use crate::{Condition, Kind, Outline, Place, Site, Source, TokenSet, Waiver};

const ALWAYS: Condition = Condition::Known(true);
const NEVER: Condition = Condition::Known(false);

/// Each optional element is compared with all that can come next, so their number is bounded.
const MAX_CHOICES: usize = 100;

/// The start of another op: a result, or a name in generic or custom form.
const NEXT_OP: &str = "% <string> dialect.op";
/// What can follow a terminator as well: a block, the end of the region, or the op's own location.
const END_OF_OP: &str = "^ } loc";

/// Tokens that can come next.
#[derive(Clone)]
struct Lead {
    tokens: TokenSet,
    when: Condition,
    origin: Origin,
}

#[derive(Clone, PartialEq)]
enum Origin {
    Element(Site),
    NextOp,
    EndOfOp,
    /// Whatever follows an attribute or type. The format that holds it asks about that.
    Outside,
}

/// How some elements start and end.
struct Shape {
    first: Vec<Lead>,
    empty: Condition,
    trailing: Vec<TokenSet>,
}

pub(crate) fn check(scope: Scope<'_>, nodes: &[Node], report: &mut Report<'_>) -> Outline {
    let lead = |words, when, origin| Lead { tokens: TokenSet::known(words), when, origin };
    let follow = if scope.definition.kind == Kind::Op {
        vec![
            lead(NEXT_OP, Condition::Terminator.negated(), Origin::NextOp),
            lead(END_OF_OP, ALWAYS, Origin::EndOfOp),
        ]
    } else {
        vec![lead("", ALWAYS, Origin::Outside)]
    };
    let mut checker = Checker { scope, report, trailing: Vec::new() };
    checker.sequence(nodes, follow, &[]);
    let Shape { first, empty, .. } = checker.opening(nodes, &[]);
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
    Outline {
        first: first.into_iter().map(|lead| (lead.when, lead.tokens)).collect(),
        trailing: checker.trailing,
        empty,
    }
}

fn provided<'a>(leads: &'a [Lead], condition: &'a Condition) -> impl Iterator<Item = Lead> + 'a {
    let leads = leads.iter().map(|lead| Lead { when: condition.and(&lead.when), ..lead.clone() });
    leads.filter(|lead| lead.when != NEVER)
}

impl Shape {
    fn new(node: &Node, first: TokenSet) -> Self {
        let first = vec![Lead { tokens: first, when: ALWAYS, origin: Origin::Element(node.site.clone()) }];
        Self { first, empty: NEVER, trailing: Vec::new() }
    }

    fn nothing(empty: Condition) -> Self {
        Self { first: Vec::new(), empty, trailing: Vec::new() }
    }

    fn declared(node: &Node, source: Source) -> Self {
        Self { trailing: vec![TokenSet::Trailing(source)], ..Self::new(node, TokenSet::First(source)) }
    }

    fn repeated(mut self, arity: Arity) -> Self {
        if matches!(arity, Arity::Variadic | Arity::Nested) {
            self.trailing.insert(0, TokenSet::known(","));
        }
        Self { empty: Condition::Known(arity != Arity::One), ..self }
    }

    /// What can come next just before these elements.
    fn before(mut self, follow: &[Lead]) -> Vec<Lead> {
        self.first.extend(provided(follow, &self.empty));
        self.first
    }
}

struct Checker<'a, 'r, 'd> {
    scope: Scope<'a>,
    report: &'r mut Report<'d>,
    trailing: Vec<(Condition, TokenSet)>,
}

impl Checker<'_, '_, '_> {
    fn opening(&self, nodes: &[Node], guards: &Guards) -> Shape {
        let mut all = Shape::nothing(ALWAYS);
        for node in nodes {
            if all.empty == NEVER {
                break;
            }
            let shape = self.shape(node, guards);
            all.first.extend(provided(&shape.first, &all.empty));
            all.empty = all.empty.and(&shape.empty);
        }
        all
    }

    fn shape(&self, node: &Node, guards: &Guards) -> Shape {
        let known = |words: &str| Shape::new(node, TokenSet::known(words));
        let shape = match &node.item {
            Item::Space | Item::NoSpace | Item::Newline | Item::SetFlag(_) => return Shape::nothing(ALWAYS),
            Item::Invalid => Shape::nothing(NEVER),
            Item::Literal(text) => known(text),
            Item::Field { field, qualified } => self.field(node, *field, *qualified, guards),
            Item::Types { subject: Subject::Field(field), qualified } => match self.scope.field(*field).arity
            {
                Arity::Nested => known("(").repeated(Arity::Nested),
                Arity::One if !qualified => Shape::declared(node, Source::Field((*field).into())),
                arity => known("<type>").repeated(arity),
            },
            Item::Types { subject: Subject::Operands, .. } => self.list(known("<type>"), Role::Operand),
            Item::Types { subject: Subject::Results, .. } => self.list(known("<type>"), Role::Result),
            Item::FunctionalType(..) => known("("),
            Item::Operands => self.list(known("%"), Role::Operand),
            Item::Regions => self.list(known("{"), Role::Region),
            Item::Successors => self.list(known("^"), Role::Successor),
            Item::AttrDict { keyword } => {
                known(if *keyword { "attributes" } else { "{" }).repeated(Arity::Optional)
            }
            Item::PropDict => known("<").repeated(Arity::Optional),
            Item::Custom(index) => {
                let source = Source::Directive((*index).into());
                Shape { empty: Condition::Empty(source), ..Shape::declared(node, source) }
            }
            Item::Group(group) => {
                let [_, (otherwise, anchors)] = group.branches();
                let mut shape = self.opening(otherwise, &inside(guards, anchors));
                shape.first.extend(self.lead(group, guards).map(|(_, lead)| lead.first).unwrap_or_default());
                return shape;
            }
            Item::Oilist(clauses) => {
                let first = clauses.iter().flat_map(|clause| self.opening(clause, guards).first).collect();
                return Shape { first, ..Shape::nothing(ALWAYS) };
            }
            Item::Struct(entries) => {
                let mut is_optional =
                    entries.iter().map(|(field, _)| self.scope.field(*field).can_be_left_out());
                let trailing =
                    is_optional.clone().any(|it| it).then(|| TokenSet::known(",")).into_iter().collect();
                Shape { empty: Condition::Known(is_optional.all(|it| it)), trailing, ..known("<keyword>") }
            }
        };
        if self.scope.is_guarded(node, guards) { Shape { empty: NEVER, ..shape } } else { shape }
    }

    fn field(&self, node: &Node, index: u16, qualified: bool, guards: &Guards) -> Shape {
        let known = |words: &str| Shape::new(node, TokenSet::known(words));
        let field = self.scope.field(index);
        let one = match field.role {
            Role::Operand if field.arity == Arity::Nested => known("("),
            Role::Operand | Role::Result => known("%"),
            Role::Region => known("{"),
            Role::Successor => known("^"),
            _ if field.arity == Arity::Flag => known("unit"),
            _ => Shape::declared(node, Source::of_field(index, qualified)),
        };
        if self.scope.is_implicit_group(node, guards) {
            Shape { empty: ALWAYS, ..one.repeated(field.arity) }
        } else if field.is_attribute() && field.arity != Arity::Variadic {
            // An op's optional attribute is either guarded or reported as such.
            one
        } else {
            one.repeated(field.arity)
        }
    }

    fn list(&self, one: Shape, role: Role) -> Shape {
        let mut fields = self.scope.definition.with_role(role);
        let empty = Condition::Known(fields.all(|field| self.scope.field(field).arity != Arity::One));
        Shape { empty, ..one.repeated(Arity::Variadic) }
    }

    /// The element by which the parser tells that `group` is there.
    fn lead<'n>(&self, group: &'n Group, guards: &Guards) -> Option<(&'n Node, Shape)> {
        let [(then, anchors), _] = group.branches();
        let node = then.iter().find(|node| node.takes_text())?;
        Some((node, self.shape(node, &inside(guards, anchors))))
    }

    /// Checks `nodes`, after which `follow` can come.
    fn sequence(&mut self, nodes: &[Node], mut follow: Vec<Lead>, guards: &Guards) {
        for node in nodes.iter().rev().filter(|node| node.takes_text()) {
            let shape = self.shape(node, guards);
            match &node.item {
                Item::Group(group) => self.group(node, group, &follow, guards),
                Item::Oilist(clauses) => self.oilist(clauses, follow.clone(), guards),
                Item::Struct(entries) => {
                    self.element(node, &shape, &follow);
                    self.pairs(node, entries, follow.clone());
                }
                _ => {
                    self.items(node);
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

    fn element(&mut self, node: &Node, shape: &Shape, follow: &[Lead]) {
        // Nearly every op ends with a type. The printer keeps it from reading on into these, and not asking
        // saves build time.
        let is_no_type = |lead: &Lead| matches!(&lead.tokens, TokenSet::Known(words) if ["%", "^", "{", NEXT_OP, END_OF_OP].contains(&words.as_str()));
        let is_type = matches!(node.item, Item::Types { .. });
        let follow: Vec<_> = follow.iter().filter(|lead| !(is_type && is_no_type(lead))).cloned().collect();
        let mut cases =
            self.conflicts(node, &provided(&shape.first, &shape.empty).collect::<Vec<_>>(), &follow, true);
        let origin = Origin::Element(node.site.clone());
        let trailing = shape.trailing.iter().map(|set| Lead {
            tokens: set.clone(),
            when: ALWAYS,
            origin: origin.clone(),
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

    fn group(&mut self, node: &Node, group: &Group, follow: &[Lead], guards: &Guards) {
        let [(then, then_anchors), (otherwise, else_anchors)] = group.branches();
        let else_guards = inside(guards, else_anchors);
        if let Some((lead, shape)) = self.lead(group, guards) {
            let instead = self.opening(otherwise, &else_guards).before(follow);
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
    fn oilist(&mut self, clauses: &[Vec<Node>], mut follow: Vec<Lead>, guards: &Guards) {
        for clause in clauses.iter().rev() {
            let Some(keyword) = clause.first() else { continue };
            let first = self.shape(keyword, guards).first;
            let cases = self.conflicts(keyword, &first, &follow, true);
            self.report.first_of(Place::Format(keyword.site.clone()), cases);
            self.sequence(clause, follow.clone(), &inside(guards, &self.scope.printed(clause)));
            follow.splice(0..0, first);
        }
    }

    fn pairs(&mut self, node: &Node, entries: &[(u16, Node)], mut follow: Vec<Lead>) {
        let comma = Shape::new(node, TokenSet::known(",")).first;
        let mut can_be_last = true;
        for (at, (field, value)) in entries.iter().enumerate().rev() {
            let is_array =
                matches!(value.item, Item::Field { .. }) && self.scope.field(*field).arity == Arity::Variadic;
            let is_optional = self.scope.field(*field).can_be_left_out();
            let guards = if is_optional { vec![vec![Subject::Field(*field)]] } else { Vec::new() };
            let shape = self.shape(value, &guards);
            let is_last = at + 1 == entries.len();
            self.items(value);
            if !is_array && !is_last {
                self.element(value, &shape, &[&comma[..], &follow].concat());
            } else if can_be_last {
                // An array is in brackets when another pair follows, so its items must not start with one.
                let bracket = if is_last { Vec::new() } else { Shape::new(node, TokenSet::known("[")).first };
                let cases = self.conflicts(value, &shape.first, &bracket, true);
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
        own: &[Lead],
        follow: &[Lead],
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

    fn complaint(&self, node: &Node, next: &Lead, is_start: bool) -> Complaint {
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
