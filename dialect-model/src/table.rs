//! A lowered format: the table that the runtime interprets.
//!
//! Fields are numbered in declaration order, with clauses spliced in.

/// What a field of an op, attribute or type holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// SSA operands.
    Operand,
    /// SSA results.
    Result,
    /// An inherent attribute of an op, or a parameter of an attribute or type.
    Attribute,
    /// A native property: an inherent attribute that `attr-dict` never holds.
    Property,
    /// Regions.
    Region,
    /// Successor blocks.
    Successor,
}

/// How many items a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    One,
    /// One or none. An optional region is one that may be empty.
    Optional,
    /// Any number. For a parameter, an array that is written without brackets.
    Variadic,
    /// Any number of groups of operands.
    Nested,
    /// A unit attribute, present or absent.
    Flag,
}

/// The values whose types a directive speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One operand or result field.
    Field(u16),
    /// Every operand.
    Operands,
    /// Every result.
    Results,
}

/// One step of a format. Spacing is explicit: the printer adds none of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// A keyword or one punctuation token.
    Literal(&'static str),
    /// One space. The printer never doubles it, nor leaves it at the end of a line.
    Space,
    /// A line break at the op's indentation.
    Newline,
    /// A field. Dialect attributes and types are written without their `#dialect.mnemonic`.
    Field(u16),
    /// An attribute field or parameter in its full form.
    Qualified(u16),
    /// A flag that is set by reaching this place, and takes no text.
    SetFlag(u16),
    /// `type(..)`.
    Types(Subject),
    /// `qualified(type(..))`.
    QualifiedTypes(Subject),
    /// `functional-type(inputs, results)`.
    FunctionalType(Subject, Subject),
    /// `operands`.
    Operands,
    /// `regions`.
    Regions,
    /// `successors`.
    Successors,
    /// `attr-dict`. It prints its own leading space.
    AttrDict,
    /// `attr-dict-with-keyword`. It prints its own leading space.
    AttrDictWithKeyword,
    /// `prop-dict`. It prints its own leading space.
    PropDict,
    /// A custom directive, by its index in the format's list of them.
    Custom(u16),
    /// An optional group.
    Group(&'static Group),
    /// Clauses in any order. Each starts with a keyword, perhaps after a space.
    Oilist(&'static [Clause]),
    /// `key = value` pairs in any order, each keyed by its field's MLIR name.
    Struct(&'static [Entry]),
}

/// An optional group. It is read when the next token can start the first element of `then` that takes text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// `then` is printed when any of these is present and differs from its default.
    pub anchors: &'static [Subject],
    /// The anchor is in the else branch, so `then` is printed when no anchor is present.
    pub inverted: bool,
    /// If this is above 1, the group is read only when so many of its leading literals come next.
    pub lookahead: u8,
    /// The first branch.
    pub then: &'static [Element],
    /// The else branch.
    pub otherwise: &'static [Element],
}

/// One clause of an `oilist`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    /// The clause is printed when any of these is present and differs from its default. With none it is only read.
    pub anchors: &'static [Subject],
    /// As [`Group::lookahead`].
    pub lookahead: u8,
    /// Its keyword, then the rest.
    pub elements: &'static [Element],
}

/// One pair of a `struct(..)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The parameter. The pair is left out when it is absent or has its default.
    pub field: u16,
    /// What follows `key = `.
    pub value: &'static [Element],
}

/// The first `count` literals of `elements`.
pub fn leading_literals(elements: &[Element], count: u8) -> impl Iterator<Item = &'static str> {
    let literals = elements.iter().filter_map(|element| match element {
        Element::Literal(text) => Some(*text),
        _ => None,
    });
    literals.take(count.into())
}
