//! A field's constraint, as it will be written in Rust.

use std::fmt;
use std::rc::Rc;

use lazy_regex::regex;

use super::names::is_listed;
use super::tokens::Tokens;

/// The builtin constraints that are views, and so have a lifetime.
pub(super) const BUILTIN_VIEWS: &str = "IntegerType FloatType ComplexType TupleType FunctionType ShapedType \
    VectorType TensorType RankedTensorType UnrankedTensorType MemRefType UnrankedMemRefType BaseMemRefType StringAttr \
    SymbolRef TypedAttr IntegerAttr FloatAttr ArrayAttr DictionaryAttr AffineMap IntegerSet ElementsAttr \
    DenseElementsAttr DenseArrayAttr LocationAttr DistinctAttr UnitAttr StridedLayout DenseResourceAttr";

/// The builtin types without parameters.
pub(super) const BUILTIN_SCALARS: &str = "I1 I4 I8 I16 I32 I64 I128 Si8 Si16 Si32 Si64 Ui8 Ui16 Ui32 Ui64 Index \
    F16 BF16 F32 F64 F80 F128 TF32 F8E5M2 F8E4M3 F8E4M3FN F8E5M2FNUZ F8E4M3FNUZ F8E4M3B11FNUZ F8E3M4 F8E8M0FNU \
    F6E2M3FN F6E3M2FN F4E2M1FN NoneType";

/// Each container, with the combinator that constrains its elements.
const CONTAINERS: [(&str, &str); 9] = [
    ("ShapedType", "ShapedOf"),
    ("BaseMemRefType", "BaseMemRefOf"),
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
    /// The tokens of an enum's bare case.
    pub keyword: Option<Tokens>,
    pub is_type: bool,
    /// Whether it refuses some text that MLIR reads.
    pub is_lacking: bool,
    /// Whether it has a lifetime.
    pub is_view: bool,
    /// Whether a format writes it without its dialect's prefix.
    pub has_body: bool,
    /// What `new` takes, unless the body is kept as text.
    pub parameters: Option<Vec<Parameter>>,
    /// The cases of an enum.
    pub cases: Vec<Case>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Parameter {
    pub accessor: String,
    /// Whether it is read as a plain `Type`, or as several.
    pub is_type: bool,
    /// Whether it is one integer of 32 bits or more.
    pub is_number: bool,
    /// Whether there may be more or fewer than one.
    pub is_list: bool,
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
    /// The dialect whose module declares it, if that is another.
    pub foreign: Option<String>,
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
        uses: Option<Constraint>,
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
                Meaning::Test { base, uses, .. } => [base].into_iter().chain(uses).collect(),
                Meaning::Exact { view, uses, .. } => [view].into_iter().chain(uses).collect(),
            },
            _ => Vec::new(),
        }
    }

    /// Whether it or any part of it passes `test`.
    pub fn contains(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().into_iter().any(|part| part.contains(test))
    }

    /// The classes that a member, or an element of one, can be of.
    pub fn classes(&self) -> Vec<&Self> {
        match self.leader() {
            AnyOf(members) => members.iter().flat_map(Self::classes).collect(),
            Apply("Not", _) => Vec::new(),
            container @ Apply(_, element) => [container].into_iter().chain(element.classes()).collect(),
            class => vec![class],
        }
    }

    /// Whether it admits no type that has a shape.
    pub fn is_scalar(&self) -> bool {
        match self.leader() {
            AnyOf(members) => members.iter().all(Self::is_scalar),
            Self::Defined(defined) => defined.is_view,
            Apply("ComplexOf", _) | Number("Int", _) => true,
            other => {
                other.is(BUILTIN_SCALARS)
                    || other
                        .is("IntegerType SignlessInteger SignedInteger UnsignedInteger FloatType ComplexType")
            }
        }
    }

    pub fn is_enum(&self) -> bool {
        matches!(self, Self::Defined(defined) if defined.keyword.is_some())
    }

    /// Whether another dialect's module declares it.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Named(named) if named.foreign.is_some())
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
            Builtin(name) => is_listed(BUILTIN_SCALARS, name),
            Number(name, _) => *name == "Int",
            Self::Defined(defined) => defined.parameters.as_ref().is_some_and(Vec::is_empty),
            AllOf(members) => members.first().is_some_and(Self::is_exact),
            Self::Named(named) => match &named.meaning {
                Meaning::Alias(inner) => inner.is_exact(),
                meaning => matches!(meaning, Meaning::Exact { .. }),
            },
            _ => false,
        }
    }

    /// The parameter that C++ reads with `get` and this name.
    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        let Self::Defined(defined) = self else { return None };
        let accessor = super::names::identifier(&heck::AsSnakeCase(name).to_string());
        defined.parameters.as_ref()?.iter().find(|parameter| parameter.accessor == accessor)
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
        // A dialect's type can have a shape in C++, but has none here.
        if members.iter().any(Self::is_dialect_class) {
            for test in members.iter_mut().filter(|member| member.tests_shape()) {
                *test = Unknown(format!("its shape meets {test}"));
            }
        }
        let all = members.clone();
        members.retain(|member| !all.iter().any(|other| other != member && other.implies(member)));
        merge_unknowns(&mut members, " && ");
        members
            .sort_by_key(|member| member.leader().is_any() || matches!(member, Unknown(_) | Apply("Not", _)));
        if members.is_empty() { Self::builtin("AnyType") } else { combine(members, AllOf) }
    }

    fn is_dialect_class(&self) -> bool {
        match self.leader() {
            Self::Defined(defined) => defined.is_view,
            Unknown(cpp) => regex!(r"^isa<\w+::\w+>\(\$_self\)( &&|$)").is_match(cpp),
            _ => false,
        }
    }

    fn tests_shape(&self) -> bool {
        match self {
            Apply("Element" | "ShapedOf", _) | Number("Rank" | "Length", _) => true,
            Self::Named(named) if matches!(named.meaning, Meaning::Test { .. }) => {
                self.leader().is("ShapedType")
            }
            Builtin(_) => self.is("ShapedType StaticShape"),
            _ => self.parts().first().is_some_and(|first| first.tests_shape()),
        }
    }

    fn implies(&self, wider: &Self) -> bool {
        match self {
            _ if wider.is_any() => true,
            Number("Rank", 1..) | Number("Length", 2..) => *wider == Number("Rank", 0).negated(),
            AnyOf(members) => members.iter().all(|member| member.implies(wider)),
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
            Builtin(name) if name == "UnrankedTensorType" => Some(narrowed("TensorOf")),
            Builtin(name) if name == "UnrankedMemRefType" => Some(narrowed("BaseMemRefOf")),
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

/// `{:#}` gives views their lifetime, which only the macros can leave out.
impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_lifetimes = f.alternate();
        let text = |part: &Self| if has_lifetimes { format!("{part:#}") } else { part.to_string() };
        let list = |members: &[Self]| members.iter().map(text).collect::<Vec<_>>().join(", ");
        match self {
            Builtin(name) if has_lifetimes && is_listed(BUILTIN_VIEWS, name) => write!(f, "{name}<'static>"),
            Builtin(text) | Unknown(text) => f.write_str(text),
            Apply(name, inner) => write!(f, "{name}<{}>", text(inner)),
            Number(name, number) => write!(f, "{name}<{number}>"),
            AnyOf(members) => write!(f, "AnyOf<({})>", list(members)),
            AllOf(members) => write!(f, "AllOf<({})>", list(members)),
            Self::Defined(defined) if has_lifetimes && defined.is_view => {
                write!(f, "{}<'static>", defined.path)
            }
            Self::Defined(defined) => f.write_str(&defined.path),
            Self::Named(named) => f.write_str(&named.name),
        }
    }
}
