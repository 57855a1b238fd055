//! A format with its names looked up and its clauses spliced in.

use crate::table::{Arity, Role, Subject};
use crate::{Definition, Directive, Field, Kind, Site, Target};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) item: Item,
    pub(crate) site: Site,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Literal(String),
    Space,
    NoSpace,
    Newline,
    /// The end of the literals that a named property is written with. What follows is spaced as after a field.
    EndOfField,
    Field {
        field: u16,
        qualified: bool,
    },
    SetFlag(u16),
    Types {
        subject: Subject,
        qualified: bool,
    },
    FunctionalType(Subject, Subject),
    Operands,
    Regions,
    Successors,
    AttrDict {
        keyword: bool,
    },
    PropDict,
    Custom(u16),
    Group(Group),
    Oilist(Vec<Vec<Node>>),
    Struct(Vec<(u16, Node)>),
    /// Already reported. The rules take it for text that conflicts with nothing.
    Invalid,
}

#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) anchors: Vec<Subject>,
    pub(crate) inverted: bool,
    pub(crate) then: Vec<Node>,
    pub(crate) otherwise: Vec<Node>,
}

impl Group {
    /// Each branch, with the anchors of which one is present when it is printed.
    pub(crate) fn branches(&self) -> [(&[Node], &[Subject]); 2] {
        let (then, otherwise): (&[_], &[_]) =
            if self.inverted { (&[], &self.anchors) } else { (&self.anchors, &[]) };
        [(&self.then, then), (&self.otherwise, otherwise)]
    }
}

impl Node {
    pub(crate) fn takes_text(&self) -> bool {
        !matches!(
            self.item,
            Item::Space | Item::NoSpace | Item::Newline | Item::EndOfField | Item::SetFlag(_)
        )
    }
}

/// The anchors of the branches around an element, outermost first. An empty list is a branch without the anchor.
pub(crate) type Guards = [Vec<Subject>];

pub(crate) fn inside(guards: &Guards, anchors: &[Subject]) -> Vec<Vec<Subject>> {
    [guards, &[anchors.to_vec()]].concat()
}

/// What the nodes of a format refer to.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub(crate) definition: &'a Definition,
    pub(crate) directives: &'a [Directive],
}

impl<'a> Scope<'a> {
    pub(crate) fn field(self, field: u16) -> &'a Field {
        &self.definition.fields[usize::from(field)]
    }

    /// The fields whose values or types `nodes` print, each once.
    pub(crate) fn printed(self, nodes: &[Node]) -> Vec<Subject> {
        let mut all = Vec::new();
        for subject in nodes.iter().flat_map(|node| self.printed_by(node)) {
            if !all.contains(&subject) {
                all.push(subject);
            }
        }
        all
    }

    fn printed_by(self, node: &Node) -> Vec<Subject> {
        match &node.item {
            Item::Field { field, .. } | Item::SetFlag(field) => vec![Subject::Field(*field)],
            Item::Types { subject, .. } => vec![*subject],
            Item::FunctionalType(inputs, results) => vec![*inputs, *results],
            Item::Operands => vec![Subject::Operands],
            Item::Custom(index) => {
                let arguments = self.directives[usize::from(*index)].arguments.iter();
                let subjects = arguments.filter(|argument| !argument.is_ref).filter_map(|argument| {
                    match argument.target {
                        Target::Field(field) => u16::try_from(field).ok().map(Subject::Field),
                        Target::Types(subject) => Some(subject),
                        Target::Operands => Some(Subject::Operands),
                        _ => None,
                    }
                });
                subjects.collect()
            }
            Item::Group(group) => [self.printed(&group.then), self.printed(&group.otherwise)].concat(),
            Item::Oilist(clauses) => clauses.iter().flat_map(|clause| self.printed(clause)).collect(),
            Item::Struct(entries) => entries.iter().map(|(field, _)| Subject::Field(*field)).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether `node` is reached only when it has something to print.
    pub(crate) fn is_guarded(self, node: &Node, guards: &Guards) -> bool {
        let printed = self.printed_by(node);
        guards
            .iter()
            .any(|anchors| !anchors.is_empty() && anchors.iter().all(|anchor| printed.contains(anchor)))
    }

    /// Whether `node` is a list that differs from its default when it is empty.
    pub(crate) fn is_set_when_empty(self, node: &Node) -> bool {
        let is_such = |field: &Field| field.default_has_items && field.arity == Arity::Variadic;
        matches!(node.item, Item::Field { field, .. } if is_such(self.field(field)))
    }

    /// Whether `node` is a parameter that is left out, as if it had a group of its own, when absent or at its default.
    pub(crate) fn is_implicit_group(self, node: &Node, guards: &Guards) -> bool {
        let Item::Field { field, .. } = node.item else { return false };
        !self.definition.has_op_format()
            && self.field(field).can_be_left_out()
            && !self.is_guarded(node, guards)
    }
}

impl Field {
    pub(crate) fn is_attribute(&self) -> bool {
        matches!(self.role, Role::Attribute | Role::Property)
    }

    pub(crate) fn is_value(&self) -> bool {
        matches!(self.role, Role::Operand | Role::Result)
    }

    /// Whether the text of an attribute or type need not give this parameter.
    pub(crate) fn can_be_left_out(&self) -> bool {
        self.has_default || matches!(self.arity, Arity::Optional | Arity::Flag)
    }

    /// Whether some instance has nothing to print for it. Any region can be empty.
    pub(crate) fn can_be_absent(&self) -> bool {
        self.arity != Arity::One || self.has_default || self.role == Role::Region
    }
}

impl Definition {
    pub(crate) fn has_op_format(&self) -> bool {
        matches!(self.kind, Kind::Op | Kind::Clause)
    }

    pub(crate) fn numbered(&self) -> impl Iterator<Item = (u16, &Field)> {
        (0..=u16::MAX).zip(&self.fields)
    }

    pub(crate) fn with_role(&self, role: Role) -> impl Iterator<Item = u16> {
        self.numbered().filter(move |(_, field)| field.role == role).map(|(index, _)| index)
    }

    pub(crate) fn members(&self, subject: Subject) -> Vec<u16> {
        match subject {
            Subject::Field(field) => vec![field],
            Subject::Operands => self.with_role(Role::Operand).collect(),
            Subject::Results => self.with_role(Role::Result).collect(),
        }
    }

    /// The name that the definition's own format knows a field by.
    pub(crate) fn path(&self, field: u16) -> String {
        let field = usize::from(field);
        let name = &self.fields[field].name;
        match self.clauses.iter().find(|clause| clause.fields.contains(&field)) {
            Some(clause) => format!("{}.{name}", clause.name),
            None => name.clone(),
        }
    }

    /// A field as messages name it: ``operand `lhs` ``.
    pub(crate) fn describe(&self, field: u16) -> String {
        let noun = match self.fields[usize::from(field)].role {
            _ if !self.has_op_format() => "parameter",
            Role::Operand => "operand",
            Role::Result => "result",
            Role::Attribute => "attribute",
            Role::Property => "property",
            Role::Region => "region",
            Role::Successor => "successor",
        };
        format!("{noun} `{}`", self.path(field))
    }
}
