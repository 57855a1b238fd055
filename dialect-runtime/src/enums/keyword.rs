//! An enum that is written as its bare case.

use std::marker::PhantomData;

use super::Enumeration;
use crate::__private::{ConstraintDef, EnumDef, Flags, Rule, Syntax, Unset};
use crate::{AnyAttr, Constraint};

/// The enum `E`, written as its bare case whatever `E`'s own format is. Flags are written as a list.
///
/// It is stored and read as `E`. This is ODS's `EnumParameter`.
pub struct Keyword<E>(PhantomData<E>);

impl<E: Enumeration> Keyword<E> {
    const LISTED: &'static EnumDef = &EnumDef {
        flags: match E::ENUM.flags {
            Some(flags) => Some(Flags { one_token: false, ..flags }),
            None => None,
        },
        ..*E::ENUM
    };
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
