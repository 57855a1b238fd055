//! Translates a constraint on types into the narrowest ODS constraint that takes all of its members.

use dialect_runtime::__private::{AttrDef, ConstraintDef, FieldDef, Rule, Syntax};
use lazy_regex::{regex_captures, regex_is_match};

use super::Writer;
use super::record::{Record, list, phrase, string};

/// The runtime's name for a class of types, ODS's constraint, and the C++ class.
const BUILTIN: [(&str, &str, &str); 15] = [
    ("AnyType", "AnyType", "Type"),
    ("IntegerType", "AnyInteger", "IntegerType"),
    ("FloatType", "AnyFloat", "FloatType"),
    ("ComplexType", "AnyComplex", "ComplexType"),
    ("FunctionType", "FunctionType", "FunctionType"),
    ("TupleType", "AnyTuple", "TupleType"),
    ("VectorType", "AnyVectorOfAnyRank", "VectorType"),
    ("TensorType", "AnyTensor", "TensorType"),
    ("RankedTensorType", "AnyRankedTensor", "RankedTensorType"),
    ("UnrankedTensorType", "UnrankedTensorOf<[AnyType]>", "UnrankedTensorType"),
    ("MemRefType", "AnyMemRef", "MemRefType"),
    ("UnrankedMemRefType", "AnyUnrankedMemRef", "UnrankedMemRefType"),
    ("BaseMemRefType", "AnyRankedOrUnrankedMemRef", "BaseMemRefType"),
    ("ShapedType", "AnyShaped", "ShapedType"),
    (
        "OpaqueType",
        "Type<CPred<\"::llvm::isa<::mlir::OpaqueType>($_self)\">, \"an opaque type\">",
        "OpaqueType",
    ),
];

pub(super) fn builtin(def: &ConstraintDef) -> Option<(&'static str, String)> {
    let found = BUILTIN.iter().find(|known| known.0 == def.name && matches!(def.rule, Rule::Kind(_)));
    found.map(|known| (known.1, format!("::mlir::{}", known.2)))
}

/// The constraint that gives `def` its view.
pub(super) fn leader(def: &ConstraintDef) -> &ConstraintDef {
    match def.rule {
        Rule::Refined(base, _) | Rule::AllOf(&[base, ..]) | Rule::Elements(base, _) => leader(base),
        _ => def,
    }
}

/// ODS's name for a builtin type without parameters.
fn scalar(text: &str) -> Option<String> {
    Some(match regex_captures!(r"^([su]?i)(\d+)$", text) {
        Some((_, "i", "1" | "8" | "16" | "32" | "64" | "128") | (_, _, "8" | "16" | "32" | "64")) => {
            text.to_uppercase()
        }
        Some((_, sign, width)) => format!("{}<{width}>", sign.to_uppercase()),
        None if text == "index" => "Index".to_owned(),
        None if text == "none" => "NoneType".to_owned(),
        None if regex_is_match!(r"^[bt]?f\d\w*$", text) => text.to_uppercase(),
        None => return None,
    })
}

/// One translation, which notes whether it has let in more than the constraint does.
pub(super) struct Translation<'w, 'a> {
    pub writer: &'w mut Writer<'a>,
    pub is_loose: bool,
    /// A format drops the type's prefix, which takes its C++ class.
    pub needs_class: bool,
}

impl<'a> Writer<'a> {
    /// Runs one translation for a field, and warns if it is loose.
    pub(super) fn translate<T>(
        &mut self,
        field: &FieldDef,
        run: impl FnOnce(&mut Translation<'_, 'a>) -> T,
    ) -> T {
        let mut translation = Translation { writer: self, is_loose: false, needs_class: false };
        let result = run(&mut translation);
        if translation.is_loose {
            self.warn(format_args!("`{}` is not fully checked to be {}", field.name, field.constraint));
        }
        result
    }
}

impl Translation<'_, '_> {
    pub(super) fn loosely(&mut self, wider: impl Into<String>) -> String {
        self.is_loose = true;
        wider.into()
    }

    pub(super) fn ty(&mut self, def: &ConstraintDef) -> String {
        match (def.rule, def.build) {
            (Rule::Defined(def), _) if def().is_type() => self.defined_type(def()),
            (_, Some(build)) if def.is_type => self.exact_type(def, &self.writer.definition.text(build)),
            (Rule::Any, _) => "AnyType".to_owned(),
            (Rule::Refined(base, _), _) => self.refined_type(def, base),
            (Rule::AnyOf(parts), _) => {
                self.needs_class = false;
                let parts: Vec<_> = parts.iter().map(|part| self.ty(part)).collect();
                if parts.iter().any(|part| part == "AnyType") {
                    return "AnyType".to_owned();
                }
                self.named(def, &format!("AnyTypeOf<{}, {}>", list(&parts), phrase(def)))
            }
            (Rule::AllOf(parts), _) => {
                let mut parts: Vec<_> = parts.iter().map(|part| self.ty(part)).collect();
                parts.retain(|part| part != "AnyType");
                match parts.as_slice() {
                    [] => "AnyType".to_owned(),
                    [only] => only.clone(),
                    [first, ..] => self.named(
                        def,
                        &format!("AllOfType<{}, {}, {first}.cppType>", list(&parts), phrase(def)),
                    ),
                }
            }
            (Rule::Not(other), _) => match self.exactly(|this| this.ty(other)) {
                Some(other) => self.named(def, &format!("Type<Neg<{other}.predicate>, {}>", phrase(def))),
                None => self.loosely("AnyType"),
            },
            (Rule::Elements(container, element), _) => self.container(def, container, element),
            _ => builtin(def).map_or_else(|| self.loosely("AnyType"), |(name, _)| name.to_owned()),
        }
    }

    /// The translation, unless it is loose. The opposite of a loose one would refuse too much.
    pub(super) fn exactly(&mut self, translate: impl FnOnce(&mut Self) -> String) -> Option<String> {
        let was_loose = std::mem::take(&mut self.is_loose);
        let translated = translate(self);
        (!std::mem::replace(&mut self.is_loose, was_loose)).then_some(translated)
    }

    pub(super) fn named(&mut self, def: &ConstraintDef, parents: &str) -> String {
        let class = if def.is_type { "Type" } else { "Attr" };
        self.writer.share(if def.name.is_empty() { class } else { def.name }, parents, Record::default())
    }

    fn defined_type(&mut self, def: &AttrDef) -> String {
        if let Some(record) = self.writer.own(def) {
            return record;
        }
        let class = if self.needs_class { self.writer.class(def) } else { None };
        let (test, class) = (name_test(def), string(class.as_deref().unwrap_or("::mlir::Type")));
        let mut parents = format!("Type<{test}, {}, {class}>", phrase(def.full_name()));
        if def.fields.is_empty() {
            parents += &format!(", BuildableType<{}>", parsed_type(&def.full_name(), "$_builder"));
        }
        self.writer.share(def.rust_name, &parents, Record::default())
    }

    fn exact_type(&mut self, def: &ConstraintDef, text: &str) -> String {
        if let Some(name) = scalar(text) {
            return name;
        }
        let vector = regex_captures!(r"^vector<(\d+)x(\w+)>$", text);
        let parents = if let Some((length, element)) =
            vector.and_then(|(_, length, of)| Some((length, scalar(of)?)))
        {
            format!(
                "AllOfType<[FixedVectorOfLengthAndType<[{length}], [{element}]>, VectorOfRank<[1]>], {}>,\n    \
                 BuildableType<!strconcat(\"::mlir::VectorType::get({{{length}}}, \", {element}.builderCall, \")\")>",
                phrase(text)
            )
        } else {
            let class = match def.syntax {
                Syntax::Stripped(def) if self.needs_class => self.writer.class(def()),
                _ => None,
            };
            let class = string(class.as_deref().unwrap_or("::mlir::Type"));
            let (same, built) = (parsed_type(text, "$_self"), parsed_type(text, "$_builder"));
            format!(
                "Type<CPred<\"$_self == \" # {same}>, {}, {class}>,\n    BuildableType<{built}>",
                phrase(text)
            )
        };
        self.named(def, &parents)
    }

    /// The runtime's own tests are known by what they expect. Any other is Rust code.
    fn refined_type(&mut self, def: &ConstraintDef, base: &ConstraintDef) -> String {
        let shaped = |test: &str| format!("Type<{test}, {}, \"::mlir::ShapedType\">", phrase(def));
        match (def.name, def.expected.rsplit_once(' ').unwrap_or_default()) {
            ("SignlessInteger", ("a signless integer", _)) => "AnySignlessInteger".to_owned(),
            ("SignedInteger", ("a signed integer", _)) => "AnySignedInteger".to_owned(),
            ("UnsignedInteger", ("an unsigned integer", _)) => "AnyUnsignedInteger".to_owned(),
            ("Rank", ("of rank", rank)) if rank.parse::<u32>().is_ok() => {
                shaped(&format!("HasAnyRankOfPred<[{rank}]>"))
            }
            ("StaticShape", ("of static", "shape")) => shaped("And<[IsShapedTypePred, HasStaticShapePred]>"),
            ("Length", ("of length", count)) if count.parse::<u32>().is_ok() => shaped(&format!(
                "And<[IsShapedTypePred, HasStaticShapePred, \
                 CPred<\"::llvm::cast<::mlir::ShapedType>($_self).getNumElements() == {count}\">]>"
            )),
            _ => {
                let base = self.ty(base);
                self.loosely(base)
            }
        }
    }

    fn container(
        &mut self,
        def: &ConstraintDef,
        container: &ConstraintDef,
        element: &ConstraintDef,
    ) -> String {
        self.needs_class = false;
        let (whole, element) = (self.ty(container), self.ty(element));
        let parents = match builtin(container) {
            _ if element == "AnyType" => return whole,
            None => return self.loosely(whole),
            Some(("AnyTuple", _)) => format!("TupleOf<[{element}]>"),
            Some(("AnyComplex", _)) => format!("Complex<{element}>"),
            Some((_, class)) => {
                let (noun, class) = (phrase(container), string(&class));
                format!("ShapedContainerType<[{element}], {whole}.predicate, {noun}, {class}>")
            }
        };
        self.named(def, &parents)
    }
}

/// Tests for another dialect's attribute or type by its name, which takes none of that dialect's headers.
pub(super) fn name_test(def: &AttrDef) -> String {
    let class = if def.is_type() { "Type" } else { "Attribute" };
    let name = string(&format!("{}.{}", def.dialect, def.mnemonic));
    format!("CPred<{}>", string(&format!("$_self.getAbstract{class}().getName() == {name}")))
}

fn parsed_type(text: &str, context_of: &str) -> String {
    string(&format!("::mlir::parseType({}, {context_of}.getContext())", string(text)))
}
