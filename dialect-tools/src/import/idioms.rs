//! The C++ predicates that are understood.

use lazy_regex::{regex, regex_captures};

use super::constraint::Constraint::{self, Number, Unknown};
use super::constraint::{BUILTIN_SCALARS, Meaning};
use super::module::Module;
use super::names::is_listed;
use super::{cpp, shapes, shipped};

/// C++ classes that the prelude has under the same name.
const SAME_NAME: &str = "IntegerType FloatType ComplexType TupleType FunctionType ShapedType VectorType TensorType \
    RankedTensorType UnrankedTensorType MemRefType UnrankedMemRefType NoneType TypedAttr IntegerAttr FloatAttr \
    ArrayAttr DictionaryAttr ElementsAttr DenseElementsAttr DenseArrayAttr LocationAttr DistinctAttr AffineMap \
    BaseMemRefType IntegerSet UnitAttr";

/// The builtin type without parameters that has this name, as in `isF32` and `getIndexType`.
pub(super) fn builtin_scalar(name: &str) -> Option<Constraint> {
    match name {
        "None" => Some(Constraint::builtin("NoneType")),
        _ if is_listed(BUILTIN_SCALARS, name) => Some(Constraint::builtin(name)),
        _ => integer_type("I", name.strip_prefix('I')?.parse().ok()?),
    }
}

/// The integer type of a width. `sign` is `I`, `Si` or `Ui`.
pub(super) fn integer_type(sign: &str, width: i64) -> Option<Constraint> {
    match (sign, width) {
        (_, 8 | 16 | 32 | 64) | ("I", 1 | 4 | 128) => Some(Constraint::Builtin(format!("{sign}{width}"))),
        ("I", 0..=0xff_ffff) => Some(Number("Int", width)),
        _ => None,
    }
}

/// The builtin constraint for a C++ class.
pub(super) fn builtin_class(class: &str) -> Option<Constraint> {
    if let Some(found) = regex!(r"^Dense(Bool|[IF]\d+)ArrayAttr$").captures(class) {
        return Some(Constraint::apply("DenseArray", Constraint::Builtin(found[1].to_lowercase())));
    }
    if let Some(found) = regex!(r"^(B?)Float(\d+(?:E\w+)?)Type$").captures(class) {
        return builtin_scalar(&format!("{}F{}", &found[1], &found[2]));
    }
    Some(Constraint::builtin(match class {
        _ if is_listed(SAME_NAME, class) => class,
        "Type" | "TypeAttr" => "AnyType",
        "Attribute" => "AnyAttr",
        "IndexType" => "Index",
        "StridedLayoutAttr" => "StridedLayout",
        "FloatTF32Type" => "TF32",
        "BoolAttr" => "bool",
        "StringAttr" => "String",
        "SymbolRefAttr" => "SymbolRef",
        "FlatSymbolRefAttr" => "FlatSymbolRef",
        "AffineMapAttr" => "AffineMap",
        "IntegerSetAttr" => "IntegerSet",
        _ => return None,
    }))
}

fn any_builtin(names: &[&str]) -> Constraint {
    Constraint::any_of(names.iter().copied().map(Constraint::builtin).collect())
}

fn signedness(word: &str) -> &'static str {
    match word {
        "Signed" => "Si",
        "Unsigned" => "Ui",
        _ => "I",
    }
}

impl Module<'_> {
    /// The constraint that the C++ expression `code` puts on `$_self`.
    pub fn condition(&mut self, code: &str) -> Constraint {
        // A type attribute is its type.
        let code = cpp::tidy(code).replace("cast<TypeAttr>($_self).getValue()", "$_self");
        for (operator, combine) in [("||", Constraint::any_of as fn(_) -> _), ("&&", Constraint::all_of)] {
            if let parts @ [_, _, ..] = &cpp::split(&code, operator)[..] {
                return combine(parts.iter().map(|part| self.condition(part)).collect());
            }
        }
        if let Some(negated) = code.strip_prefix('!') {
            return self.condition(negated).negated();
        }
        if let Some(test) =
            code.strip_suffix("($_self)").and_then(shipped::by_test).and_then(|test| self.shipped(test))
        {
            return test;
        }
        let known =
            self.class_test(&code).or_else(|| self.type_test(&code)).or_else(|| self.shape_test(&code));
        known
            .or_else(|| self.parameter_test(&code))
            .or_else(|| self.attribute_test(&code))
            .unwrap_or(Unknown(code))
    }

    fn class_test(&mut self, code: &str) -> Option<Constraint> {
        let found = regex!(r"^(?:isa(?:_and_\w+)?<([\w:, ]+)>\(\$_self\)|\$_self\.isa<([\w:, ]+)>\(\))$")
            .captures(code)?;
        let classes = found.get(1).or(found.get(2))?.as_str().split(',').map(str::trim);
        let members =
            classes.map(|class| self.class(class).unwrap_or(Unknown(format!("isa<{class}>($_self)"))));
        Some(Constraint::any_of(members.collect()))
    }

    /// The constraint that admits the instances of a C++ class.
    pub fn class(&mut self, class: &str) -> Option<Constraint> {
        match class {
            "FixedVectorType" => Some(self.test(
                "FixedVector",
                "a vector of fixed length",
                "VectorType",
                "!value.is_scalable()",
            )),
            "ScalableVectorType" => {
                Some(self.test("ScalableVector", "a scalable vector", "VectorType", "value.is_scalable()"))
            }
            "DenseIntElementsAttr" => {
                let body = "value.ty().element_type().is::<AnyOf<(IntegerType, Index)>>()";
                Some(self.test("DenseIntElements", "dense integer elements", "DenseElementsAttr", body))
            }
            "DenseFPElementsAttr" => {
                let body = "value.ty().element_type().is::<FloatType>()";
                Some(self.test("DenseFloatElements", "dense float elements", "DenseElementsAttr", body))
            }
            _ => builtin_class(class).or_else(|| self.defined_class(class)),
        }
    }

    /// A `#[constraint]` function, declared once.
    pub fn test(&mut self, name: &str, expected: &str, base: &str, body: &str) -> Constraint {
        let meaning = Meaning::Test { base: Constraint::builtin(base), body: body.to_owned(), uses: None };
        self.declare(name, expected, meaning)
    }

    fn type_test(&mut self, code: &str) -> Option<Constraint> {
        if let Some(found) =
            regex!(r"^\$_self\.is(Signless|Signed|Unsigned|)Integer\((\d*)\)$").captures(code)
        {
            let sign = &found[1];
            let Ok(width) = found[2].parse() else {
                let class = if sign.is_empty() { "IntegerType".into() } else { format!("{sign}Integer") };
                return Some(Constraint::Builtin(class));
            };
            if sign.is_empty() {
                let (name, expected) = (format!("AnyInt{width}"), format!("an integer type of {width} bits"));
                return Some(self.test(
                    &name,
                    &expected,
                    "IntegerType",
                    &format!("value.width() == {width}"),
                ));
            }
            return integer_type(signedness(sign), width).or_else(|| {
                let width = self.condition(&format!("$_self.isInteger({width})"));
                Some(Constraint::all_of(vec![width, Constraint::Builtin(format!("{sign}Integer"))]))
            });
        }
        if let Some(found) = regex!(r"^\$_self\.is((?:F|BF|TF)\d\w*|Index)\(\)$").captures(code) {
            return builtin_scalar(&found[1]);
        }
        Some(any_builtin(match code {
            "true" | "$_self" => &["AnyType"],
            "$_self.isSignlessIntOrIndex()" => &["SignlessInteger", "Index"],
            "$_self.isSignlessIntOrFloat()" => &["SignlessInteger", "FloatType"],
            "$_self.isSignlessIntOrIndexOrFloat()" => &["SignlessInteger", "Index", "FloatType"],
            "$_self.isIntOrIndex()" => &["IntegerType", "Index"],
            "$_self.isIntOrFloat()" => &["IntegerType", "FloatType"],
            "$_self.isIntOrIndexOrFloat()" => &["IntegerType", "Index", "FloatType"],
            "$_self.hasTrait<ValueSemantics>()" => &["VectorType", "TensorType"],
            _ => return None,
        }))
    }

    fn attribute_test(&mut self, code: &str) -> Option<Constraint> {
        if let Some((_, numbers)) =
            regex_captures!(r"^is_contained\(\{(.*)\}, cast<IntegerAttr>\(\$_self\)\.getInt\(\)\)$", code)
        {
            let numbers =
                numbers.split(',').map(|number| Some(number.trim().parse::<i64>().ok()?.to_string()));
            let numbers = numbers.collect::<Option<Vec<_>>>()?;
            let name = format!("OneOf{}", numbers.join("Or").replace('-', "Minus"));
            let body = format!("matches!(value.to_i64(), Some({}))", numbers.join(" | "));
            return Some(self.test(&name, &format!("one of {}", numbers.join(", ")), "IntegerAttr", &body));
        }
        if code == "isa<IndexType>(cast<IntegerAttr>($_self).getType())" {
            return Some(Constraint::builtin("IndexAttr"));
        }
        let found = regex!(r"^cast<(\w+)>\(\$_self\)\.(.*)$").captures(code)?;
        let (class, call) = (&found[1], &found[2]);
        if let Some(test) =
            call.strip_prefix("getType().getElementType().").filter(|_| class.ends_with("ElementsAttr"))
        {
            let element = self.type_test(&format!("$_self.{test}"))?;
            let (name, expected) =
                (format!("ElementsOf{}", element.describe()), format!("elements of `{element}`"));
            let body = format!("value.ty().element_type().is::<{element}>()");
            let base = Constraint::builtin("ElementsAttr");
            return Some(self.declare(&name, &expected, Meaning::Test { base, body, uses: Some(element) }));
        }
        if let Some(test) =
            call.strip_prefix("getType().").filter(|_| is_listed("IntegerAttr FloatAttr", class))
        {
            return match self.type_test(&format!("$_self.{test}"))? {
                ty if ty.is("I8 I16 I32 I64 F32 F64") => {
                    Some(Constraint::Builtin(ty.to_string().to_lowercase()))
                }
                ty if ty.is("I1") => Some(Constraint::builtin("bool")),
                ty if ty.is_exact() && class == "IntegerAttr" => Some(Constraint::apply("IntAttr", ty)),
                ty => {
                    let (name, expected) =
                        (format!("{}Attr", ty.describe()), format!("a number of type `{ty}`"));
                    let (base, body) = (Constraint::builtin(class), format!("value.ty().is::<{ty}>()"));
                    Some(self.declare(&name, &expected, Meaning::Test { base, body, uses: Some(ty) }))
                }
            };
        }
        if let Some(found) = regex!(r"^(getInt|size)\(\) (==|!=|>=|<=) (-?\d{1,18})$").captures(call) {
            let number: i64 = found[3].parse().ok()?;
            let exactly = || Constraint::all_of(vec![Number("AtLeast", number), Number("AtMost", number)]);
            return match (&found[1], &found[2], number) {
                ("getInt", ">=", _) => Some(Number("AtLeast", number)),
                ("getInt", "<=", _) => Some(Number("AtMost", number)),
                ("getInt", "==", _) => Some(exactly()),
                ("getInt", "!=", _) => Some(exactly().negated()),
                ("size", operator, _) => shapes::counted("Length", operator, number),
                _ => None,
            };
        }
        match (class, call) {
            ("IntegerAttr", "getValue().isNegative()") => Some(Number("AtLeast", 0).negated()),
            ("IntegerAttr", "getValue().isStrictlyPositive()") => Some(Number("AtLeast", 1)),
            ("IntegerAttr", "getValue().isPowerOf2()") => {
                let body = "value.to_u64().is_some_and(u64::is_power_of_two)";
                Some(self.test("PowerOfTwo", "a power of two", "IntegerAttr", body))
            }
            _ => None,
        }
    }
}
