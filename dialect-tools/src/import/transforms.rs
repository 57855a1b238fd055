//! The C++ that derives one type from another, as Rust functions for `#[derived_type]`.

use heck::ToSnakeCase;
use lazy_regex::{regex, regex_captures};

use super::constraint::Constraint;
use super::module::Module;
use super::names::Names;
use super::{cpp, idioms};

/// Only damaged input nests deeper.
const MAX_CALLS: usize = 32;

/// A function from the type `ty`.
#[derive(Clone, Default)]
pub(super) struct Transform {
    /// Empty if the C++ suggests none.
    pub name: String,
    /// Whether it gives several types.
    pub is_list: bool,
    pub lines: Vec<String>,
    pub uses: Vec<Constraint>,
}

impl Transform {
    pub fn source(&self) -> String {
        let result = if self.is_list { "Vec<Type<'_>>" } else { "Type<'_>" };
        format!(
            "fn {}(ty: Type<'_>) -> Option<{result}> {{\n    {}\n}}",
            self.name,
            self.lines.join("\n    ")
        )
    }
}

/// Translates an expression, with a `let` for each part of it.
struct Translator<'a, 'r> {
    module: &'a mut Module<'r>,
    /// The whole expression.
    whole: String,
    variables: Names,
    function: Transform,
}

impl Module<'_> {
    /// The function that does what the C++ expression `code` does to `$_self`.
    pub fn transform(&mut self, code: &str) -> Option<Transform> {
        if code.matches('(').count() > MAX_CALLS {
            return None;
        }
        let mut translator = Translator {
            module: self,
            whole: cpp::tidy(code),
            variables: Names::default(),
            function: Transform::default(),
        };
        translator.variables.claim("ty", "");
        let result = translator.list(code).or_else(|| translator.ty(code))?;
        translator.function.lines.push(match result.strip_suffix('?') {
            Some(optional) => optional.to_owned(),
            None => format!("Some({result})"),
        });
        Some(translator.function)
    }
}

impl Translator<'_, '_> {
    fn bind(&mut self, name: &str, value: &str) -> String {
        if regex!(r"^\w+$").is_match(value) {
            return value.to_owned();
        }
        let name = self.variables.claim(name, name);
        let annotation = if value.ends_with(".into()") { ": Type<'_>" } else { "" };
        self.function.lines.push(format!("let {name}{annotation} = {value};"));
        name
    }

    /// A variable that holds the type `code`.
    fn operand(&mut self, name: &str, code: &str) -> Option<String> {
        let value = self.ty(code)?;
        Some(self.bind(name, &value))
    }

    /// Names the function, if this step works on its parameter.
    fn suggest(&mut self, subject: &str, name: &str) {
        self.function.name = if subject == "ty" { name.to_owned() } else { String::new() };
    }

    fn list(&mut self, code: &str) -> Option<String> {
        let repeated = regex!(
            r"^SmallVector<Type(, \d+)?>\(cast<\w+>\(\$_self\)\.getNumElements\(\), cast<\w+>\(\$_self\)\.getElementType\(\)\)$"
        );
        let (name, result) = if repeated.is_match(code) {
            self.bind("shaped", "ty.cast::<ShapedType>()?");
            // The bound keeps a huge shape from filling the memory.
            self.bind("count", "shaped.element_count().filter(|count| *count < 1 << 24)?");
            ("one_for_each_element".to_owned(), "vec![shaped.element_type(); count as usize]".to_owned())
        } else {
            let (_, class, getter) = regex_captures!(r"^cast<([\w:]+)>\(\$_self\)\.get(\w+)\(\)$", code)?;
            let whole = self.module.class(class)?;
            let accessor = match getter {
                "Inputs" | "Results" if whole.is("FunctionType") => getter.to_lowercase(),
                "Types" if whole.is("TupleType") => getter.to_lowercase(),
                _ => whole.parameter(getter).filter(|found| found.is_type && found.is_list)?.accessor.clone(),
            };
            let result = format!("ty.cast::<{whole}>()?.{accessor}().iter().collect()");
            self.function.uses.push(whole);
            (format!("{}_of", getter.to_snake_case()), result)
        };
        (self.function.name, self.function.is_list) = (name, true);
        Some(result)
    }

    /// A Rust expression of type `Type`.
    fn ty(&mut self, code: &str) -> Option<String> {
        let code = cpp::tidy(code);
        if code == "$_self" {
            return Some("ty".into());
        }
        if let Some(exact) = self.module.exact_type(&code) {
            let value = format!("{}.into_type(ty.context())", exact.to_string().replace('<', "::<"));
            self.function.uses.push(exact);
            return Some(value);
        }
        let (callee, arguments) = cpp::call(&code)?;
        if let Some((receiver, method)) = callee.rsplit_once('.') {
            return self.method(receiver, method, &arguments);
        }
        match (cpp::unqualified(callee), &arguments[..]) {
            (_, [inner]) if callee.starts_with("cast<") => self.ty(inner),
            ("getI1SameShape" | "getUnaryOpResultType", [inner]) => {
                // Its early return would skip what is done with the result.
                if code != self.whole {
                    return None;
                }
                let inner = self.operand("inner", inner)?;
                self.suggest(&inner, "i1_of_same_shape");
                self.function.lines.extend([
                    format!("let Some(shaped) = {inner}.cast::<ShapedType>() else {{"),
                    "    return Some(I1.into_type(ty.context()));".to_owned(),
                    "};".to_owned(),
                ]);
                Some("shaped.with_element_type(I1).ok()?.into()".into())
            }
            ("getElementTypeOrSelf", [inner]) => {
                let inner = self.operand("inner", inner)?;
                self.suggest(&inner, "element_or_self");
                Some(format!("{inner}.element_or_self()"))
            }
            ("get", _) => self.construction(callee.strip_suffix("::get")?, &arguments),
            _ => None,
        }
    }

    fn method(&mut self, receiver: &str, method: &str, arguments: &[&str]) -> Option<String> {
        let (cast, inner) = cpp::call(receiver)?;
        let whole = self.module.class(cast.strip_prefix("cast<")?.strip_suffix('>')?)?;
        let subject = self.operand("inner", inner.first()?)?;
        let is_builtin = matches!(whole, Constraint::Builtin(_));
        let (name, result) = match (method, arguments) {
            ("getElementType", []) if whole.is("ComplexType") => {
                ("part_type_of".to_owned(), format!("{subject}.cast::<ComplexType>()?.element_type()"))
            }
            ("getElementType", []) if is_builtin => {
                ("element_type_of".to_owned(), format!("{subject}.cast::<ShapedType>()?.element_type()"))
            }
            ("clone", [element]) | ("cloneWith", ["{}" | "std::nullopt", element]) if is_builtin => {
                let element = self.operand("element", element)?;
                let shaped = self.bind("shaped", &format!("{subject}.cast::<ShapedType>()?"));
                (String::new(), format!("{shaped}.with_element_type({element}).ok()?.into()"))
            }
            ("scaleElementBitwidth", [factor]) if is_builtin => {
                let factor: u8 = factor.parse().ok()?;
                let shaped = self.bind("shaped", &format!("{subject}.cast::<ShapedType>()?"));
                let width =
                    self.bind("width", &format!("{shaped}.element_type().cast::<IntegerType>()?.width()"));
                let element =
                    self.bind("element", &integer_of_width(&format!("{width}.checked_mul({factor})?")));
                (String::new(), format!("{shaped}.with_element_type({element}).ok()?.into()"))
            }
            (_, []) => {
                let getter = method.strip_prefix("get")?;
                let parameter = whole.parameter(getter).filter(|found| found.is_type && !found.is_list)?;
                let owner = cpp::unqualified(&whole.to_string()).to_snake_case();
                let result = format!("{subject}.cast::<{whole}>()?.{}()", parameter.accessor);
                self.function.uses.push(whole.clone());
                (format!("{}_of_{owner}", getter.to_snake_case()), result)
            }
            _ => return None,
        };
        self.suggest(&subject, &name);
        Some(result)
    }

    /// `class::get(arguments)`.
    fn construction(&mut self, class: &str, arguments: &[&str]) -> Option<String> {
        let arguments: Vec<_> =
            arguments.iter().filter(|argument| !argument.ends_with(".getContext()")).collect();
        let class = self.module.class(class)?;
        let result = match (&class, &arguments[..]) {
            (_, [width]) if class.is("IntegerType") => {
                let width = self.number(width)?;
                let width = self
                    .bind("width", &format!("u32::try_from({width}).ok().filter(|width| *width < 1 << 24)?"));
                integer_of_width(&width)
            }
            (_, [shape, element]) if class.is("VectorType RankedTensorType") => {
                let sizes = cpp::split(shape.strip_prefix('{')?.strip_suffix('}')?, ",");
                let sizes = sizes.into_iter().map(|size| self.number(size)).collect::<Option<Vec<_>>>()?;
                let shape = self.bind("shape", &format!("[{}]", sizes.join(", ")));
                let element = self.operand("element", element)?;
                format!("{class}::new(ty.context(), &{shape}, {element}).ok()?.into()")
            }
            (Constraint::Defined(defined), [inner]) => {
                let [parameter] = &defined.parameters.as_ref()?[..] else { return None };
                let inner =
                    self.operand("inner", inner).filter(|_| parameter.is_type && !parameter.is_list)?;
                self.suggest(&inner, &format!("in_{}", cpp::unqualified(&defined.path).to_snake_case()));
                self.function.uses.push(class.clone());
                return Some(format!("{class}::new(ty.context(), {inner}).into()"));
            }
            _ => return None,
        };
        self.function.name.clear();
        Some(result)
    }

    /// A Rust expression of type `i64`.
    fn number(&mut self, code: &str) -> Option<String> {
        let code = cpp::tidy(code);
        if let Ok(number) = code.parse::<u32>() {
            return Some(format!("{number}_i64"));
        }
        let size = regex!(
            r"^cast<\w+>\(\$_self\)\.(?:getShape\(\)\[(\d{1,3})\]|getDimSize\((\d{1,3})\))(?: ?([*/]) ?([1-9]\d{0,8}))?$"
        );
        let found = size.captures(&code)?;
        let size = match found.get(1).or(found.get(2))?.as_str() {
            "0" => "first()".to_owned(),
            dimension => format!("get({dimension})"),
        };
        let size = self.bind("size", &format!("*ty.cast::<ShapedType>()?.shape()?.{size}?"));
        Some(match found.get(3).map(|operator| operator.as_str()) {
            Some("*") => format!("{size}.checked_mul({})?", &found[4]),
            Some(_) => format!("{size} / {}", &found[4]),
            None => size,
        })
    }
}

fn integer_of_width(width: &str) -> String {
    format!("Type::from(IntegerType::new(ty.context(), {width}))")
}

impl Module<'_> {
    /// The type without parameters that the C++ expression `code` builds.
    pub fn exact_type(&mut self, code: &str) -> Option<Constraint> {
        if let Some((_, name)) =
            regex_captures!(r"^\$_builder\.get((?:I|F|BF|TF)\d+|Index|None)Type\(\)$", code)
        {
            return idioms::builtin_scalar(name);
        }
        let (callee, mut arguments) = cpp::call(code)?;
        arguments.retain(|argument| !argument.ends_with(".getContext()") && *argument != "$_ctxt");
        let class = match callee {
            "$_builder.getIntegerType" => "IntegerType",
            _ => callee
                .strip_suffix("::get")
                .or_else(|| callee.strip_prefix("$_builder.getType<")?.strip_suffix('>'))?,
        };
        match (class, &arguments[..]) {
            ("IntegerType", [width, sign @ ..]) => {
                let sign = match sign.first().map(|sign| cpp::unqualified(sign)) {
                    None | Some("Signless") => "I",
                    Some("Signed" | "true") => "Si",
                    Some("Unsigned" | "false") => "Ui",
                    Some(_) => return None,
                };
                idioms::integer_type(sign, width.parse().ok()?)
            }
            (_, []) => self.class(class).filter(|ty| ty.is_exact() && ty.is_on_types()),
            _ => None,
        }
    }
}
