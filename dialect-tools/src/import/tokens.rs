//! What the text of a field starts and ends with.
//!
//! The macros leave part of checking a format to the compiler, which knows these. The importer must give the same
//! answers beforehand. Where it cannot, it names too many tokens, which at worst costs a needless waiver.

use std::collections::BTreeSet;

use dialect_model::starts;
use dialect_runtime::__private::ConstraintDef;
use dialect_runtime::prelude::{Constraint as _, *};

use super::constraint::{Case, Constraint};

/// What some syntax starts with, and what it would go on to read at its end.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Tokens {
    pub first: String,
    pub trailing: String,
    pub optional: bool,
    /// The attributes and types whose own tokens these are made from.
    pub sources: BTreeSet<String>,
}

impl From<Starts> for Tokens {
    fn from(of: Starts) -> Self {
        Self { optional: starts::is_optional(of), ..Self::new(starts::first(of), starts::trailing(of)) }
    }
}

impl Tokens {
    pub fn new(first: &str, trailing: &str) -> Self {
        Self { first: first.to_owned(), trailing: trailing.to_owned(), ..Self::default() }
    }

    /// Of an attribute or type whose format is not known.
    pub fn unknown() -> Self {
        Self { optional: true, ..Self::new("< ( * ? <attribute> <keyword>", ", : < |") }
    }

    /// Of the bare case of an enum, whose flags if any are joined by `separator`.
    pub fn of_cases(cases: &[Case], separator: &str) -> Self {
        let is_keyword =
            |case: &&Case| lazy_regex::regex_is_match!(r"^[A-Za-z_][\w$.&&[:ascii:]]*$", &case.spelling);
        let mut words: Vec<_> = cases.iter().filter(is_keyword).map(|case| case.spelling.as_str()).collect();
        if words.len() < cases.len() || !separator.is_empty() {
            words.push("<string>");
        }
        Self::new(&words.join(" "), separator.trim())
    }

    /// Of a field, as `$field` or as `qualified($field)`.
    pub fn of(constraint: &Constraint, is_qualified: bool) -> Self {
        // The module that declares it may understand more of it than this one.
        if constraint.is_shared() && constraint.is_partial() && !is_qualified {
            let known = Self::of(constraint.leader(), false);
            return Self { first: format!("{} <", known.first), ..known };
        }
        match constraint.leader() {
            Constraint::Defined(defined) if defined.keyword.is_some() && is_qualified => {
                Self::new("# <number>", "")
            }
            Constraint::Defined(defined) => {
                let mut tokens = defined.tokens.clone();
                tokens.sources.insert(defined.path.clone());
                tokens
            }
            Constraint::Apply("Keyword" | "EnumProp", _) if is_qualified => Self::new("# <number>", ""),
            Constraint::Apply("Keyword" | "EnumProp", inner) => match inner.leader() {
                Constraint::Defined(defined) => defined.keyword.clone().unwrap_or_else(Self::unknown),
                _ => Self::unknown(),
            },
            other if is_qualified => table(other).qualified_starts().into(),
            other => table(other).starts.into(),
        }
    }
}

impl Constraint {
    /// Whether the runtime takes it for a constraint on types, as that of an operand must be.
    pub fn is_on_types(&self) -> bool {
        match self.leader() {
            Self::Defined(defined) => defined.is_type,
            other => table(other).is_type,
        }
    }
}

macro_rules! by_name {
    ($name:expr, $($known:ident)*) => {
        match $name {
            $(stringify!($known) => <$known>::DEF,)*
            _ => AnyType::DEF,
        }
    };
}

/// The runtime's table for a constraint that is read and written as `leader` is.
fn table(leader: &Constraint) -> &'static ConstraintDef {
    let class = |member: &Constraint| if member.is_on_types() { AnyType::DEF } else { AnyAttr::DEF };
    match leader {
        Constraint::Builtin(name) => by_name!(
            name.as_str(),
            AnyAttr bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 IndexAttr String StringAttr SymbolName FlatSymbolRef
            SymbolRef TypedAttr IntegerAttr FloatAttr ArrayAttr DictionaryAttr AffineMap IntegerSet ElementsAttr
            DenseElementsAttr DenseArrayAttr LocationAttr DistinctAttr UnitAttr StridedLayout DenseResourceAttr Flag
        ),
        Constraint::Apply("ArrayOf", _) => ArrayOf::<AnyAttr>::DEF,
        Constraint::Apply("DenseArray", _) => DenseArray::<i64>::DEF,
        Constraint::Apply("IntAttr", _) => IntAttr::<I32>::DEF,
        Constraint::Apply("Keyword" | "EnumProp", _) => AnyAttr::DEF,
        Constraint::Apply("Not", inner) => class(inner),
        Constraint::AnyOf(members) => members.first().map_or(AnyType::DEF, class),
        Constraint::Number("AtLeast" | "AtMost", _) => AtLeast::<0>::DEF,
        Constraint::Number("Length", _) => Length::<0>::DEF,
        _ => AnyType::DEF,
    }
}
