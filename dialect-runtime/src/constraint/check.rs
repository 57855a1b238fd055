//! Evaluates and describes a constraint's table.

use std::cmp::Ordering;
use std::fmt;

use dialect_model::starts;

use crate::builtin::IntegerAttr;
use crate::definition::{ConstraintDef, EnumDef, EnumStorage, Rule, Syntax};
use crate::{Attribute, Starts, interface};

impl ConstraintDef {
    /// How a member starts under `qualified(..)`.
    pub const fn qualified_starts(&self) -> Starts {
        match self.syntax {
            // A `Param` has no other form than its body, and a constant cannot tell it from an attribute.
            Syntax::Attribute | Syntax::Type | Syntax::Stripped(_) => self.starts,
            Syntax::Enum(EnumDef { storage: EnumStorage::Attr(_), .. }) => Starts::with("#"),
            Syntax::Enum(_) => Starts::with("<number>"),
            Syntax::DenseArray(_) => Starts::with("array"),
            Syntax::Untyped(_) | Syntax::Unsigned(_)
                if !starts::overlap(starts::first(self.starts), "<string>") =>
            {
                self.starts
            }
            Syntax::Untyped(_) | Syntax::Unsigned(_) | Syntax::SymbolName => {
                Starts::with("<string>").then_maybe(":")
            }
        }
    }

    /// Whether `attribute` is a member.
    pub fn accepts(&self, attribute: Attribute<'_>) -> bool {
        match self.rule {
            Rule::Any => true,
            Rule::Common(id) => attribute.id == id,
            Rule::Exact => self.build.is_some_and(|build| build(attribute.context).id == attribute.id),
            Rule::Kind(test) => test(attribute),
            Rule::Defined(def) => attribute.node().def.is_some_and(|found| std::ptr::eq(found, def())),
            Rule::Enum(def) => def.value_of(attribute).is_some(),
            Rule::Interface(table) => interface::find_on_attribute(attribute, table()).is_some(),
            Rule::Refined(base, test) => base.accepts(attribute) && test(attribute),
            Rule::AtLeast(bound) => compare(attribute, bound).is_some_and(Ordering::is_ge),
            Rule::AtMost(bound) => compare(attribute, bound).is_some_and(Ordering::is_le),
            Rule::AnyOf(options) => options.iter().any(|option| option.accepts(attribute)),
            Rule::AllOf(parts) => parts.iter().all(|part| part.accepts(attribute)),
            Rule::Not(other) => self.can_read(attribute) && !other.accepts(attribute),
            Rule::Elements(container, element) => {
                container.accepts(attribute) && elements(attribute).all(|inner| element.accepts(inner))
            }
        }
    }

    /// Whether the constraint's view can read `attribute`, which may yet break a finer rule.
    pub(crate) fn can_read(&self, attribute: Attribute<'_>) -> bool {
        match self.rule {
            Rule::Refined(base, _) | Rule::AllOf(&[base, ..]) => base.can_read(attribute),
            Rule::AtLeast(_) | Rule::AtMost(_) => attribute.is::<IntegerAttr>(),
            Rule::AnyOf(_) | Rule::Not(_) => !self.is_type || attribute.kind().is_type(),
            Rule::Elements(container, element) => {
                container.can_read(attribute)
                    && (self.is_type || elements(attribute).all(|inner| element.can_read(inner)))
            }
            _ => self.accepts(attribute),
        }
    }
}

impl ConstraintDef {
    /// As its `Display`, but an exact constraint that has no words of its own shows its one member.
    pub(crate) fn described(&self, context: &crate::Context) -> String {
        Described(self, Some(context)).to_string()
    }
}

/// How an integer attribute compares with `bound`.
fn compare(attribute: Attribute<'_>, bound: i64) -> Option<Ordering> {
    let integer = attribute.cast::<IntegerAttr>()?;
    let beyond = if integer.is_negative() { Ordering::Less } else { Ordering::Greater };
    Some(integer.to_i64().map_or(beyond, |value| value.cmp(&bound)))
}

/// The members of a tuple or an array; else the element type, which is always the first child.
fn elements(container: Attribute<'_>) -> impl Iterator<Item = Attribute<'_>> {
    use crate::context::Kind;
    let node = container.node();
    let count = if matches!(node.kind, Kind::TupleType | Kind::Array) { usize::MAX } else { 1 };
    node.children().iter().take(count).map(move |&id| container.context.attribute(id))
}

/// Says what a member is, to follow "expected" or "must be".
impl fmt::Display for ConstraintDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Described(self, None).fmt(f)
    }
}

/// With a context, an exact constraint is shown as its member. Its Rust name lacks its parameters.
struct Described<'a>(&'a ConstraintDef, Option<&'a crate::Context>);

impl fmt::Display for Described<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(def, context) = self;
        let inner = |part| Described(part, context);
        let mut list = |parts: &[&'static ConstraintDef], last: &str| {
            parts.iter().map(|&part| inner(part)).enumerate().try_for_each(|(index, part)| match index {
                0 => write!(f, "{part}"),
                _ if index + 1 == parts.len() => write!(f, " {last} {part}"),
                _ => write!(f, ", {part}"),
            })
        };
        match def.rule {
            _ if !def.expected.is_empty() => f.write_str(def.expected),
            Rule::Exact if let Some((build, context)) = def.build.zip(context) => {
                write!(f, "`{}`", build(context))
            }
            Rule::AtLeast(bound) => write!(f, "at least {bound}"),
            Rule::AtMost(bound) => write!(f, "at most {bound}"),
            Rule::AnyOf(options) => list(options, "or"),
            Rule::AllOf(parts) => list(parts, "and"),
            Rule::Not(other) => write!(f, "not {}", inner(other)),
            Rule::Elements(container, element) if matches!(element.rule, Rule::AnyOf(_) | Rule::AllOf(_)) => {
                write!(f, "{} of ({})", inner(container), inner(element))
            }
            Rule::Elements(container, element) => write!(f, "{} of {}", inner(container), inner(element)),
            Rule::Defined(def) => write!(f, "`{}`", def().full_name()),
            Rule::Enum(def) => f.write_str(&def.choices()),
            _ => write!(f, "`{}`", def.name),
        }
    }
}
