//! What a field's table says of how it is written.

use super::{Arity, ConstraintDef, Detail, FieldDef, Rule, Sort, Syntax};
use crate::Starts;

impl ConstraintDef {
    /// Whether it is a `derive(Param)` struct, or an array of them.
    pub(crate) fn holds_param(&self) -> bool {
        match (self.syntax, self.rule) {
            (Syntax::Stripped(def), _) => def().sort == Sort::Param,
            (_, Rule::Elements(_, item)) => item.holds_param(),
            _ => false,
        }
    }
}

impl FieldDef {
    /// How an attribute or a parameter starts, or each of its items if it is a list without brackets.
    #[inline]
    pub(crate) fn starts(&self, is_qualified: bool) -> Starts {
        let constraint = self.item_constraint();
        match constraint.syntax {
            _ if self.arity == Arity::Flag => Starts::with("unit"),
            _ if !is_qualified => constraint.starts,
            Syntax::Stripped(def) if !constraint.holds_param() => {
                Starts::with(if constraint.is_type { "!" } else { "#" })
                    .then_maybe(if def().self_type.is_some() { ":" } else { "" })
            }
            _ => constraint.qualified_starts(),
        }
    }

    /// Whether a parameter has neither a default nor a way to be absent.
    pub(crate) fn is_required(&self) -> bool {
        matches!(self.arity, Arity::One | Arity::Variadic) && !matches!(self.detail, Detail::Default(_))
    }

    /// A parameter's constraint, or that of each item if it is a list without brackets.
    pub(crate) fn item_constraint(&self) -> &'static ConstraintDef {
        match (self.arity, self.constraint.rule) {
            (Arity::Variadic, Rule::Elements(_, item)) => item,
            _ => self.constraint,
        }
    }
}
