//! The C++ predicates on shapes and on the parameters of a dialect's types.

use heck::ToUpperCamelCase;
use lazy_regex::{regex, regex_captures};

use super::constraint::Constraint::{self, Number};
use super::constraint::Meaning;
use super::cpp;
use super::module::Module;

/// The tests of a vector, tensor or memref that need a function: C++, name, what it expects, base and body.
const TESTS: [[&str; 5]; 6] = [
    ["hasRank()", "Ranked", "a ranked type", "ShapedType", "value.shape().is_some()"],
    ["isScalable()", "ScalableVector", "a scalable vector", "VectorType", "value.is_scalable()"],
    [
        "isStrided()",
        "StridedMemRef",
        "a strided memref",
        "MemRefType",
        "value.strides_and_offset().is_some()",
    ],
    [
        "allDimsScalable()",
        "AllDimsScalable",
        "a vector whose dimensions are all scalable",
        "VectorType",
        "value.scalable_dims().all(|is_scalable| is_scalable)",
    ],
    [
        "getScalableDims().back()",
        "LastDimScalable",
        "a vector whose last dimension is scalable",
        "VectorType",
        "value.scalable_dims().last() == Some(true)",
    ],
    [
        "getLayout().isIdentity()",
        "PlainMemRef",
        "a memref without a layout",
        "MemRefType",
        "value.layout().is_none()",
    ],
];

/// `count` with the C++ comparison `operator`, where `exactly` makes the constraint for one count.
pub(super) fn counted(exactly: &'static str, operator: &str, count: i64) -> Option<Constraint> {
    let below = |end: i64| Constraint::any_of((0..end).map(|each| Number(exactly, each)).collect());
    match (operator, count) {
        ("==", 0..) => Some(Number(exactly, count)),
        (">=", 0) => Some(Constraint::builtin("AnyType")),
        (">=", 1..8) => Some(below(count).negated()),
        (">", 0..8) => Some(below(count + 1).negated()),
        ("<=", 0..8) => Some(below(count + 1)),
        _ => None,
    }
}

fn comparison(operator: &str) -> (&'static str, &'static str) {
    match operator {
        ">=" => ("AtLeast", "at least"),
        ">" => ("Above", "more than"),
        "<=" => ("AtMost", "at most"),
        _ => ("", "exactly"),
    }
}

impl Module<'_> {
    pub fn shape_test(&mut self, code: &str) -> Option<Constraint> {
        if regex!(r"^all_of\(cast<\w+>\(\$_self\)\.getShape\(\), \[\]\(auto v\) \{ return v != 0; \}\)$")
            .is_match(code)
        {
            let body = "value.shape().is_some_and(|shape| !shape.contains(&0))";
            return Some(self.test("NoEmptyDims", "a shape without a size of 0", "ShapedType", body));
        }
        if code == "is_contained(cast<VectorType>($_self).getScalableDims().drop_back(), true)" {
            let body = "let mut leading = value.scalable_dims().take(value.rank().saturating_sub(1));\n    \
                        leading.any(|is_scalable| is_scalable)";
            return Some(self.test(
                "LeadingDimScalable",
                "a vector with a leading scalable dimension",
                "VectorType",
                body,
            ));
        }
        let (_, call) = regex_captures!(
            r"^cast<(?:Shaped|Vector|MemRef|Tensor|RankedTensor)Type>\(\$_self\)\.(.*)$",
            code
        )?;
        if let Some([_, name, expected, base, body]) = TESTS.into_iter().find(|[test, ..]| *test == call) {
            return Some(self.test(name, expected, base, body));
        }
        if let Some((_, sizes)) =
            regex_captures!(r"^getShape\(\) == ArrayRef<int64_t>\(\{(\d{1,9}(?:, \d{1,9})*)\}\)$", call)
        {
            let (shape, body) = (sizes.replace(", ", "x"), format!("value.shape() == Some(&[{sizes}])"));
            return Some(self.test(
                &format!("Shape{shape}"),
                &format!("of shape {shape}"),
                "ShapedType",
                &body,
            ));
        }
        if call == "hasStaticShape()" {
            return Some(Constraint::builtin("StaticShape"));
        }
        let (_, what, operator, count) =
            regex_captures!(r"^get(Rank|NumElements)\(\) (==|>=|>|<=) (\d{1,9})$", call)?;
        let (name, words) = comparison(operator);
        match (what, operator) {
            ("Rank", _) => counted("Rank", operator, count.parse().ok()?),
            (_, "==") => Some(Number("Length", count.parse().ok()?)),
            _ => Some(self.test(
                &format!("Length{name}{count}"),
                &format!("of {words} {count} element(s)"),
                "ShapedType",
                &format!("matches!(value.element_count(), Some(count) if count {operator} {count})"),
            )),
        }
    }

    /// A number in a dialect's type, compared with a constant.
    pub fn parameter_test(&mut self, code: &str) -> Option<Constraint> {
        let (_, class, getter, operator, number) =
            regex_captures!(r"^cast<([\w:]+)>\(\$_self\)\.get(\w+)\(\) (==|>=|>|<=) (\d{1,9})$", code)?;
        // The compiler warns that an unsigned number is always at least zero.
        let base = self.class(class).filter(|_| (operator, number) != (">=", "0"))?;
        let accessor = &base.parameter(getter).filter(|parameter| parameter.is_number)?.accessor;
        let (name, words) = comparison(operator);
        let expected = format!("a type whose `{accessor}` is {words} {number}");
        let body = format!("value.{accessor}() {operator} {number}");
        let name = format!("{}{name}{number}", getter.to_upper_camel_case());
        Some(self.declare(&name, &expected, Meaning::Test { base, body, uses: None }))
    }

    /// `inner`, said of a type that the C++ expression `subject` takes from a dialect's type.
    pub fn part_test(&mut self, subject: &str, inner: &Constraint) -> Option<Constraint> {
        let (_, class, getter) = regex_captures!(r"^cast<([\w:]+)>\(\$_self\)\.get(\w+)\(\)$", subject)?;
        let base = self.class(class)?;
        let accessor =
            base.parameter(getter).filter(|found| found.is_type && !found.is_list)?.accessor.clone();
        let inner = self.with_placeholders(inner.clone(), &Constraint::builtin("AnyType"));
        let name = format!("{}Of{}", cpp::unqualified(class).trim_end_matches("Type"), inner.describe());
        let expected = format!("a type whose `{accessor}` is `{inner}`");
        let body = format!("value.{accessor}().is::<{inner}>()");
        Some(self.declare(
            &super::names::type_name(&name),
            &expected,
            Meaning::Test { base, body, uses: Some(inner) },
        ))
    }
}
