//! How the elements of a format start and end.

use crate::table::{Arity, Role, Subject};
use crate::tree::{Group, Guards, Item, Node, Scope, inside};
use crate::{Condition, Site, Source, TokenSet};

pub(super) const ALWAYS: Condition = Condition::Known(true);
pub(super) const NEVER: Condition = Condition::Known(false);

/// Tokens that can come next.
#[derive(Clone)]
pub(super) struct Lead<'n> {
    pub(super) tokens: TokenSet,
    pub(super) when: Condition,
    pub(super) origin: Origin,
    /// What follows a literal in its own sequence. Past that, and after anything else, any token may come.
    pub(super) after: &'n [Node],
}

#[derive(Clone, PartialEq)]
pub(super) enum Origin {
    Element(Site),
    NextOp,
    EndOfOp,
    /// Whatever follows an attribute or type. The format that holds it asks about that.
    Outside,
}

/// How some elements start and end.
pub(super) struct Shape<'n> {
    pub(super) first: Vec<Lead<'n>>,
    pub(super) empty: Condition,
    pub(super) trailing: Vec<TokenSet>,
}

pub(super) fn provided<'n>(leads: &[Lead<'n>], condition: &Condition) -> impl Iterator<Item = Lead<'n>> {
    let leads = leads.iter().map(|lead| Lead { when: condition.and(&lead.when), ..lead.clone() });
    leads.filter(|lead| lead.when != NEVER)
}

impl<'n> Shape<'n> {
    pub(super) fn new(node: &Node, first: TokenSet) -> Self {
        let first = vec![Lead {
            tokens: first,
            when: ALWAYS,
            origin: Origin::Element(node.site.clone()),
            after: &[],
        }];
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
    pub(super) fn before(mut self, follow: &[Lead<'n>]) -> Vec<Lead<'n>> {
        self.first.extend(provided(follow, &self.empty));
        self.first
    }
}

impl Scope<'_> {
    pub(super) fn opening<'n>(self, nodes: &'n [Node], guards: &Guards) -> Shape<'n> {
        let mut all = Shape::nothing(ALWAYS);
        for (at, node) in nodes.iter().enumerate() {
            if all.empty == NEVER {
                break;
            }
            let shape = self.shape_before(node, &nodes[at + 1..], guards);
            all.first.extend(provided(&shape.first, &all.empty));
            all.empty = all.empty.and(&shape.empty);
        }
        all
    }

    /// The shape of `node`, which `after` follows in its sequence.
    pub(super) fn shape_before<'n>(self, node: &'n Node, after: &'n [Node], guards: &Guards) -> Shape<'n> {
        let mut shape = self.shape(node, guards);
        if let (Item::Literal(_), [lead]) = (&node.item, &mut shape.first[..]) {
            lead.after = after;
        }
        shape
    }

    /// Whether the text of `nodes`, and whatever follows them, can start with `literals`.
    pub(super) fn can_spell(self, nodes: &[Node], literals: &[&str]) -> Condition {
        let Some((literal, rest)) = literals.split_first() else { return ALWAYS };
        // Without their guards, more elements count as possibly empty.
        let Shape { first, empty, .. } = self.opening(nodes, &[]);
        let ways = first.iter().map(|lead| {
            match lead.when.and(&Condition::overlap(&lead.tokens, &TokenSet::known(literal))) {
                Condition::Known(false) => NEVER,
                starts => starts.and(&self.can_spell(lead.after, rest)),
            }
        });
        Condition::any(ways.chain([empty]))
    }

    pub(super) fn shape<'n>(self, node: &'n Node, guards: &Guards) -> Shape<'n> {
        let known = |words: &str| Shape::new(node, TokenSet::known(words));
        let shape = match &node.item {
            Item::Space | Item::NoSpace | Item::Newline | Item::EndOfField | Item::SetFlag(_) => {
                return Shape::nothing(ALWAYS);
            }
            Item::Invalid => Shape::nothing(NEVER),
            Item::Literal(text) => known(text),
            Item::Field { field, qualified } => self.field_shape(node, *field, *qualified, guards),
            Item::Types { subject: Subject::Field(field), qualified } => match self.field(*field).arity {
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
                let mut is_optional = entries.iter().map(|(field, _)| self.field(*field).can_be_left_out());
                let trailing =
                    is_optional.clone().any(|it| it).then(|| TokenSet::known(",")).into_iter().collect();
                let is_quoted = entries.iter().any(|(field, _)| self.field(*field).has_quoted_key);
                let keys = known(if is_quoted { "<keyword> <string>" } else { "<keyword>" });
                Shape { empty: Condition::Known(is_optional.all(|it| it)), trailing, ..keys }
            }
        };
        if self.is_guarded(node, guards) && !self.is_set_when_empty(node) {
            Shape { empty: NEVER, ..shape }
        } else {
            shape
        }
    }

    fn field_shape(self, node: &Node, index: u16, qualified: bool, guards: &Guards) -> Shape<'static> {
        let known = |words: &str| Shape::new(node, TokenSet::known(words));
        let field = self.field(index);
        let one = match field.role {
            Role::Operand if field.arity == Arity::Nested => known("("),
            Role::Operand | Role::Result => known("%"),
            Role::Region => known("{"),
            Role::Successor => known("^"),
            _ if field.arity == Arity::Flag => known("unit"),
            _ => Shape::declared(node, Source::of_field(index, qualified)),
        };
        if self.is_implicit_group(node, guards) {
            Shape { empty: ALWAYS, ..self.leading(node, one.repeated(field.arity)) }
        } else if field.is_attribute() && field.arity != Arity::Variadic {
            // An op's optional attribute is either guarded or reported as such.
            one
        } else {
            one.repeated(field.arity)
        }
    }

    fn list<'n>(self, one: Shape<'n>, role: Role) -> Shape<'n> {
        let mut fields = self.definition.with_role(role);
        let empty = Condition::Known(fields.all(|field| self.field(field).arity != Arity::One));
        Shape { empty, ..one.repeated(Arity::Variadic) }
    }

    /// The element by which the parser tells that `group` is there.
    pub(super) fn lead<'n>(self, group: &'n Group, guards: &Guards) -> Option<(&'n Node, Shape<'n>)> {
        let [(then, anchors), _] = group.branches();
        let at = then.iter().position(Node::takes_text)?;
        let shape = self.shape_before(&then[at], &then[at + 1..], &inside(guards, anchors));
        Some((&then[at], self.leading(&then[at], shape)))
    }

    /// Where nothing else shows that its group is there, an empty list is written `[]`.
    fn leading<'n>(self, node: &Node, mut shape: Shape<'n>) -> Shape<'n> {
        if self.is_set_when_empty(node) {
            shape.first.extend(Shape::new(node, TokenSet::known("[")).first);
            shape.empty = NEVER;
        }
        shape
    }
}
