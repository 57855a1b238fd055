//! A field's constraint, as it will be written in Rust.

use std::fmt;
use std::rc::Rc;

use lazy_regex::regex;

use super::format::Tokens;
use super::names::is_listed;

pub(super) const BUILTIN_NAMES: &str = "AnyType AnyAttr I1 I4 I8 I16 I32 I64 I128 Si8 Si16 Si32 Si64 Ui8 Ui16 Ui32 \
    Ui64 Index F16 BF16 F32 F64 F80 F128 TF32 NoneType IntegerType SignlessInteger SignedInteger UnsignedInteger \
    FloatType ComplexType TupleType FunctionType ShapedType VectorType TensorType RankedTensorType \
    UnrankedTensorType MemRefType UnrankedMemRefType AnyMemRef StaticShape IndexAttr String StringAttr SymbolName \
    SymbolRef FlatSymbolRef TypedAttr IntegerAttr FloatAttr ArrayAttr DictionaryAttr AffineMap IntegerSet \
    ElementsAttr DenseElementsAttr DenseArrayAttr LocationAttr DistinctAttr UnitAttr";

/// Each container, with the combinator that constrains its elements.
const CONTAINERS: [(&str, &str); 7] = [
    ("VectorType", "VectorOf"),
    ("TensorType", "TensorOf"),
    ("RankedTensorType", "RankedTensorOf"),
    ("MemRefType", "MemRefOf"),
    ("ComplexType", "ComplexOf"),
    ("TupleType", "TupleOf"),
    ("ArrayAttr", "ArrayOf"),
];

/// The runtime's longest tuple.
const MAX_MEMBERS: usize = 24;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Constraint {
    /// A name from the prelude.
    Builtin(String),
    /// A generic constraint from the prelude, such as `VectorOf`, with its argument.
    Apply(&'static str, Box<Constraint>),
    /// One with a number, such as `Rank`.
    Number(&'static str, i64),
    AnyOf(Vec<Constraint>),
    AllOf(Vec<Constraint>),
    /// An enum, attribute or type of some dialect.
    Defined(Rc<Defined>),
    /// A constraint that the module declares.
    Named(Rc<Named>),
    /// C++ that is not understood. It becomes a [`Meaning::Placeholder`] before it is written.
    Unknown(String),
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Defined {
    pub path: String,
    /// The other dialect that it belongs to, if any.
    pub foreign: Option<String>,
    pub tokens: Tokens,
    /// How many parameters `new` takes, unless the body is kept as text.
    pub parameters: Option<usize>,
    /// The cases of an enum.
    pub cases: Vec<Case>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Case {
    pub symbol: String,
    pub spelling: String,
    pub variant: String,
    pub value: u64,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Named {
    pub name: String,
    pub summary: String,
    pub meaning: Meaning,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Meaning {
    Alias(Constraint),
    /// Stands for a C++ predicate, and admits everything that `widest` does.
    Placeholder {
        cpp: String,
        widest: Constraint,
    },
    /// A `#[constraint]` function that tests a member of `base`.
    Test {
        base: Constraint,
        body: String,
    },
    /// A `#[constraint]` function that builds the one member, of type `view`.
    Exact {
        view: Constraint,
        body: String,
        uses: Vec<Constraint>,
    },
}

use Constraint::{AllOf, AnyOf, Apply, Builtin, Number, Unknown};

impl Constraint {
    pub fn builtin(name: &str) -> Self {
        Builtin(name.to_owned())
    }

    pub fn apply(name: &'static str, argument: Self) -> Self {
        Apply(name, Box::new(argument))
    }

    pub fn is(&self, names: &str) -> bool {
        matches!(self, Builtin(name) if is_listed(names, name))
    }

    pub fn is_any(&self) -> bool {
        self.is("AnyType AnyAttr")
    }

    /// The constraints that it is made of.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Apply(_, inner) => vec![inner],
            AnyOf(members) | AllOf(members) => members.iter().collect(),
            Self::Named(named) => match &named.meaning {
                Meaning::Alias(inner) | Meaning::Placeholder { widest: inner, .. } => vec![inner],
                Meaning::Test { base, .. } => vec![base],
                Meaning::Exact { view, uses, .. } => [view].into_iter().chain(uses).collect(),
            },
            _ => Vec::new(),
        }
    }

    /// Whether it admits more than the original, since some C++ was left out.
    pub fn is_partial(&self) -> bool {
        match self {
            Unknown(_) => true,
            Self::Named(named) if matches!(named.meaning, Meaning::Placeholder { .. }) => true,
            _ => self.parts().into_iter().any(Self::is_partial),
        }
    }

    /// The part that decides how a member is read and written.
    pub fn leader(&self) -> &Self {
        match self {
            AllOf(_) | Self::Named(_) => self.parts().first().map_or(self, |first| first.leader()),
            _ => self,
        }
    }

    /// Whether it has one member, which a parser can build.
    pub fn is_exact(&self) -> bool {
        match self {
            Builtin(name) => regex!(r"^((I|Si|Ui|F|BF|TF)\d\w*|Index|NoneType)$").is_match(name),
            Number(name, _) => *name == "Int",
            Self::Defined(defined) => defined.parameters == Some(0),
            AllOf(members) => members.first().is_some_and(Self::is_exact),
            Self::Named(named) => match &named.meaning {
                Meaning::Alias(inner) => inner.is_exact(),
                meaning => matches!(meaning, Meaning::Exact { .. }),
            },
            _ => false,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Unknown(cpp) => Unknown(format!("!({cpp})")),
            // The opposite of a constraint that admits too much would refuse valid IR.
            partial if partial.is_partial() => Unknown(format!("not {partial}")),
            Apply("Not", inner) => *inner,
            other => Self::apply("Not", other),
        }
    }

    pub fn any_of(members: Vec<Self>) -> Self {
        let mut members =
            flatten(members, |member| if let AnyOf(inner) = member { Ok(inner) } else { Err(member) });
        if let Some(any) = members.iter().find(|member| member.is_any()) {
            return any.clone();
        }
        merge_unknowns(&mut members, " || ");
        for scalar in members.clone() {
            let [vector, tensor] = ["VectorOf", "TensorOf"].map(|name| Self::apply(name, scalar.clone()));
            if members.contains(&vector) {
                let name = if members.contains(&tensor) { "Like" } else { "ScalarOrVectorOf" };
                members.retain(|member| *member != vector && *member != tensor);
                for member in members.iter_mut().filter(|member| **member == scalar) {
                    *member = Self::apply(name, scalar.clone());
                }
            }
        }
        combine(members, AnyOf)
    }

    /// `members` may hold `Apply("Element", ..)`, which takes its container from the others.
    pub fn all_of(members: Vec<Self>) -> Self {
        let mut members =
            flatten(members, |member| if let AllOf(inner) = member { Ok(inner) } else { Err(member) });
        while let Some(at) = members.iter().position(|member| matches!(member, Apply("Element", _)))
            && let Some(container) = members[..at].iter().position(|member| member.holding(member).is_some())
        {
            if let Apply(_, element) = members.remove(at)
                && !element.is_any()
                && let Some(holding) = members[container].holding(&element)
            {
                members[container] = holding;
            }
        }
        members = flatten(members, |member| if let AllOf(inner) = member { Ok(inner) } else { Err(member) });
        let all = members.clone();
        members.retain(|member| !all.iter().any(|other| other != member && other.implies(member)));
        merge_unknowns(&mut members, " && ");
        members
            .sort_by_key(|member| member.leader().is_any() || matches!(member, Unknown(_) | Apply("Not", _)));
        if members.is_empty() { Self::builtin("AnyType") } else { combine(members, AllOf) }
    }

    fn implies(&self, wider: &Self) -> bool {
        match self {
            _ if wider.is_any() => true,
            Builtin(name) if regex!(r"^(i\d+|bool|IndexAttr)$").is_match(name) => wider.is("IntegerAttr"),
            Builtin(name) if name == "f32" || name == "f64" => wider.is("FloatAttr"),
            Apply("IntAttr", _) => wider.is("IntegerAttr"),
            Apply(name, _) => CONTAINERS.iter().any(|(bare, of)| of == name && wider.is(bare)),

            _ => false,
        }
    }

    /// This container, holding `element`.
    pub fn holding(&self, element: &Self) -> Option<Self> {
        let of = |name| Self::apply(name, element.clone());
        let narrowed = |name| AllOf(vec![self.clone(), of(name)]);
        match self {
            Builtin(name) if name == "ShapedType" => {
                Some(AnyOf(["VectorOf", "TensorOf", "MemRefOf"].map(of).into()))
            }
            Builtin(name) if name == "UnrankedTensorType" => Some(narrowed("TensorOf")),
            Builtin(name) if name == "UnrankedMemRefType" || name == "AnyMemRef" => {
                Some(if element.is_any() { self.clone() } else { narrowed("ShapedOf") })
            }
            Builtin(name) => CONTAINERS.iter().find(|(bare, _)| bare == name).map(|(_, name)| of(name)),
            AnyOf(members) => {
                members.iter().map(|member| member.holding(element)).collect::<Option<_>>().map(Self::any_of)
            }
            Apply(name, _) => CONTAINERS.iter().find(|(_, of)| of == name).map(|(_, name)| narrowed(name)),
            AllOf(_) | Self::Named(_) => {
                let holding = self.leader().holding(element)?;
                Some(AllOf(vec![holding, self.clone()]))
            }
            _ => None,
        }
    }

    /// A name made of its parts, such as `VectorOfF32`.
    pub fn describe(&self) -> String {
        let words =
            |members: &[Self], joint| members.iter().map(Self::describe).collect::<Vec<_>>().join(joint);
        match self {
            Apply("Not", _) => String::new(),
            Apply(name, inner) => format!("{name}{}", inner.describe()),
            Number(name, number) => format!("{name}{}", number.unsigned_abs()),
            AnyOf(members) => words(members, "Or"),
            AllOf(members) => words(members, ""),
            other => super::names::type_name(super::cpp::unqualified(&other.to_string())),
        }
    }
}

fn flatten(
    members: Vec<Constraint>,
    open: fn(Constraint) -> Result<Vec<Constraint>, Constraint>,
) -> Vec<Constraint> {
    let mut flat = Vec::new();
    for member in members.into_iter().flat_map(|member| open(member).unwrap_or_else(|one| vec![one])) {
        if !flat.contains(&member) {
            flat.push(member);
        }
    }
    flat
}

fn merge_unknowns(members: &mut Vec<Constraint>, operator: &str) {
    let unknown: Vec<_> =
        members.extract_if(.., |member| matches!(member, Unknown(_))).map(|cpp| cpp.to_string()).collect();
    if !unknown.is_empty() {
        members.push(Unknown(unknown.join(operator)));
    }
}

fn combine(mut members: Vec<Constraint>, wrap: fn(Vec<Constraint>) -> Constraint) -> Constraint {
    if members.len() > MAX_MEMBERS {
        let rest = members.split_off(MAX_MEMBERS - 1);
        members.push(combine(rest, wrap));
    }
    match <[_; 1]>::try_from(members) {
        Ok([only]) => only,
        Err(none) if none.is_empty() => Unknown("false".into()),
        Err(members) => wrap(members),
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |members: &[Self]| members.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Builtin(text) | Unknown(text) => f.write_str(text),
            Apply(name, inner) => write!(f, "{name}<{inner}>"),
            Number(name, number) => write!(f, "{name}<{number}>"),
            AnyOf(members) => write!(f, "AnyOf<({})>", list(members)),
            AllOf(members) => write!(f, "AllOf<({})>", list(members)),
            Self::Defined(defined) => f.write_str(&defined.path),
            Self::Named(named) => f.write_str(&named.name),
        }
    }
}
