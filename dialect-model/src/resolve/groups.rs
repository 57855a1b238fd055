//! Optional groups and oilists: their anchors, and what they may hold.

use std::ops::Range;

use super::Resolver;
use crate::grammar::{Form, Syntax};
use crate::mistake::Complaint;
use crate::table::{Arity, Role, Subject};
use crate::tree::{Group, Item, Node};

#[derive(Clone, Copy, PartialEq)]
enum Position {
    Anchor,
    InGroup,
    InOilist,
}

impl Resolver<'_, '_> {
    pub(super) fn group(
        &mut self,
        then: &[Syntax<'_>],
        otherwise: &[Syntax<'_>],
        range: &Range<usize>,
    ) -> Option<Item> {
        let mistakes_before = self.report.mistakes.len();
        let mut group =
            Group { anchors: Vec::new(), inverted: false, then: Vec::new(), otherwise: Vec::new() };
        let mut is_anchored = false;
        for (is_else, branch) in [(false, then), (true, otherwise)] {
            for (at, syntax) in branch.iter().enumerate() {
                let mut nodes = self.element(syntax);
                match &syntax.anchor {
                    Some(mark) if is_anchored => {
                        let help = "keep the `^` on the field whose presence decides, or give each field its own group";
                        self.refuse::<()>(mark, "this group already has an anchor", help);
                    }
                    Some(_) => {
                        (is_anchored, group.inverted) = (true, is_else);
                        group.anchors = self.anchors(syntax, &nodes).unwrap_or_default();
                        if at > 0 {
                            self.elide_flag(&mut nodes);
                        }
                    }
                    None => nodes.iter().for_each(|node| self.admit(node, Position::InGroup)),
                }
                if is_else { &mut group.otherwise } else { &mut group.then }.extend(nodes);
            }
        }
        if !is_anchored && self.report.mistakes.len() == mistakes_before {
            let example = match self.scope().printed(&group.then).first() {
                Some(Subject::Field(field)) if self.scope().field(*field).role == Role::Result => {
                    format!("type(${})^", self.definition.path(*field))
                }
                Some(Subject::Field(field)) => format!("${}^", self.definition.path(*field)),
                _ => "$x^".to_owned(),
            };
            let help =
                format!("put `^` after the field whose presence decides whether it is printed: `{example}`");
            return self.refuse(range, "this optional group has no anchor", help);
        }
        if self.report.mistakes.len() > mistakes_before {
            return None;
        }
        self.require_lead(then, &group.then, range)?;
        Some(Item::Group(group))
    }

    fn require_lead(&mut self, syntax: &[Syntax<'_>], nodes: &[Node], range: &Range<usize>) -> Option<()> {
        let written =
            syntax.iter().find(|syntax| !matches!(syntax.form, Form::Literal("" | " " | "\\n" | "\n")));
        let is_params = written.is_some_and(|syntax| matches!(syntax.form, Form::Word("params")));
        match nodes.iter().find(|node| node.takes_text()).map(|node| &node.item) {
            Some(Item::Literal(_) | Item::Field { .. } | Item::Custom(_)) if !is_params => Some(()),
            _ => self.refuse(
                written.map_or(range, |syntax| &syntax.range),
                "an optional group must start with a literal, a field or a custom directive",
                "put a keyword or a punctuation mark first, by which the parser can tell that the group is there",
            ),
        }
    }

    /// The keyword before a flag says all there is to say.
    fn elide_flag(&self, nodes: &mut [Node]) {
        if let [node] = nodes
            && let Item::Field { field, .. } = node.item
            && self.scope().field(field).arity == Arity::Flag
        {
            node.item = Item::SetFlag(field);
        }
    }

    fn anchors(&mut self, syntax: &Syntax<'_>, nodes: &[Node]) -> Option<Vec<Subject>> {
        if nodes.iter().any(|node| matches!(node.item, Item::Invalid)) {
            return None;
        }
        let anchors = self.scope().printed(nodes);
        if anchors.is_empty() || matches!(syntax.form, Form::Group { .. } | Form::Oilist(_)) {
            let what = "an anchor must be a field, its type, or a directive that prints a field";
            return self.refuse(
                &syntax.range,
                what,
                "move the `^` to the optional field; a keyword alone needs a `Flag`",
            );
        }
        nodes.iter().for_each(|node| self.admit(node, Position::Anchor));
        Some(anchors)
    }

    /// Refuses `node` if it must be there in every instance.
    fn admit(&mut self, node: &Node, position: Position) {
        let container = if position == Position::InOilist { "an `oilist`" } else { "an optional group" };
        let is_lenient = self.definition.has_op_format() && position != Position::Anchor;
        let subjects = match node.item {
            Item::Group(_) => return,
            Item::Custom(_) if is_lenient => return,
            Item::Operands | Item::Regions | Item::Successors | Item::AttrDict { .. } | Item::PropDict => {
                None
            }
            Item::Oilist(_) => None,
            _ => Some(self.scope().printed(std::slice::from_ref(node))),
        };
        let field_of = |subject: &Subject| match *subject {
            Subject::Field(field) if self.scope().field(field).role != Role::Successor => Some(field),
            _ => None,
        };
        let Some(fields) = subjects.and_then(|all| all.iter().map(field_of).collect::<Option<Vec<_>>>())
        else {
            let what = format!("{} cannot be in {container}", self.report.quote(&node.site));
            return self
                .report
                .at(&node.site, Complaint::new(what, "move it out, so that it is always printed"));
        };
        // A required attribute beside the anchor is left to the rule on lost data, which can be waived.
        let is_required = |&field: &u16| {
            let field = self.scope().field(field);
            !(field.can_be_absent() || is_lenient && position == Position::InGroup && field.is_attribute())
        };
        if let Some(field) = fields.into_iter().find(is_required) {
            let place = if position == Position::Anchor { "the anchor of" } else { "in" };
            let what = format!(
                "{} is always present, so it cannot be {place} {container}",
                self.definition.describe(field)
            );
            let other =
                if self.scope().field(field).is_value() { "a `Vec`" } else { "give it a `#[default(..)]`" };
            let help = format!("make the field an `Option` or {other}, or move it out");
            self.report.at(&node.site, Complaint::new(what, help));
        }
    }

    pub(super) fn oilist(&mut self, clauses: &[Vec<Syntax<'_>>], range: &Range<usize>) -> Option<Item> {
        self.require_op("oilist", range)?;
        let clauses = clauses.iter().filter_map(|clause| self.oilist_entry(clause));
        Some(Item::Oilist(clauses.flatten().collect()))
    }

    /// One clause, or several if it is a `#[clause]` whose format is an `oilist` of its own.
    fn oilist_entry(&mut self, clause: &[Syntax<'_>]) -> Option<Vec<Vec<Node>>> {
        let mistakes_before = self.report.mistakes.len();
        let mut nodes = self.sequence(clause);
        if let [Node { item: Item::Oilist(inner), site }] = &mut nodes[..]
            && site.clause != self.clause
        {
            return Some(std::mem::take(inner));
        }
        let range = clause.first()?.range.start..clause.last()?.range.end;
        nodes.iter().for_each(|node| self.admit(node, Position::InOilist));
        if self.report.mistakes.len() > mistakes_before {
            return None;
        }
        let [Node { item: Item::Literal(_), .. }, rest @ ..] = &mut nodes[..] else {
            let help = "put a keyword first, as in oilist(`size` $size | `fast` $fast)";
            return self.refuse(&range, "a clause of an `oilist` must start with a literal", help);
        };
        self.elide_flag(rest);
        Some(vec![nodes])
    }
}
