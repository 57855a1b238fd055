//! An enum that is written as its bare case.

use std::marker::PhantomData;

use super::Enumeration;
use crate::definition::{ConstraintDef, EnumDef, Flags, Rule, Syntax, Unset};
use crate::{AnyAttr, Constraint};

/// The enum `E`, written as its bare case whatever `E`'s own format is. Flags are written as a list.
///
/// It is stored and read as `E`. This is ODS's `EnumParameter`.
pub struct Keyword<E>(PhantomData<E>);

impl<E: Enumeration> Keyword<E> {
    const LISTED: &'static EnumDef = &E::ENUM.with_listed_flags();
}

impl EnumDef {
    /// The same enum, whose sets of flags are not held to one token.
    pub(crate) const fn with_listed_flags(&self) -> Self {
        match self.flags {
            Some(flags) => Self { flags: Some(Flags { one_token: false, ..flags }), ..*self },
            None => *self,
        }
    }
}

impl<E: Enumeration + Constraint> Constraint for Keyword<E> {
    type View<'c> = E::View<'c>;
    type Storage = E::Storage;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef =
        &ConstraintDef { rule: E::DEF.rule, ..keyword_constraint(Self::LISTED) };
}

/// The constraint of the bare case of `def`.
pub const fn keyword_constraint(def: &'static EnumDef) -> ConstraintDef {
    ConstraintDef {
        rule: Rule::Enum(def),
        name: def.rust_name,
        expected: "",
        syntax: Syntax::Enum(def),
        starts: def.starts(),
        build: None,
        is_type: false,
    }
}
