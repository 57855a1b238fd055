//! Attributes and types.

use std::rc::Rc;

use dialect_model::table::{Arity, Role};
use lazy_regex::regex;

use super::checker::Checker;
use super::constraint::Constraint::{self, Unknown};
use super::constraint::{Defined, Parameter};
use super::field::{Field, default_value};
use super::item::Item;
use super::module::Module;
use super::names::Names;
use super::records::{Argument, Record};
use super::summary::Gap;
use super::tokens::Tokens;
use super::{cpp, enums, format, names};

/// How an attribute or type was translated.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Body {
    pub name: String,
    pub tokens: Tokens,
    /// `None` if it is kept as text.
    pub parameters: Option<Vec<Parameter>>,
    /// Whether it is kept as text, and nothing shows where that ends when an op drops its prefix.
    pub is_open: bool,
}

impl<'r> Module<'r> {
    /// Translates the attributes and types, only to learn how they turn out.
    pub fn translate_bodies(mut self) -> Vec<(&'r str, Body)> {
        let own = self.own.clone();
        let body = |(record, defined): (Record<'r>, Rc<Defined>)| match enums::info(record) {
            Some(_) => (record.name, Body { name: defined.path.clone(), ..Body::default() }),
            None => (record.name, self.definition_item(record, &defined.path).1),
        };
        own.into_iter().filter(|(record, _)| record.is("AttrOrTypeDef")).map(body).collect()
    }

    pub fn definition_item(&mut self, record: Record<'r>, name: &str) -> (Item, Body) {
        let mut item = self.item(record, name, if record.is("TypeDef") { "ty" } else { "attr" }, "struct");
        item.option("dialect", self.name);
        item.option("mnemonic", record.text("mnemonic"));
        let mut names = Names::of_fields();
        for parameter in record.dag("parameters") {
            let field = self.parameter(parameter, &mut names, &mut item);
            item.fields.push(field);
        }
        let original = record.text("assemblyFormat");
        let text = format::rewrite(original, &item.fields);
        if text.contains("struct(") {
            item.fields.iter_mut().for_each(Field::keep_name);
        }
        for directive in format::directives(original) {
            item.gap(Gap::Syntax, format!("custom<{directive}>"));
        }
        if record.flag("hasCustomAssemblyFormat")
            || original.is_empty() && item.fields.iter().any(|field| !field.model.self_type)
        {
            item.gap(Gap::Syntax, "custom assembly format");
        }
        let mut tokens = Tokens::default();
        if !has_syntax_gap(&item) {
            match Checker::of_parameters(&item.fields).accept(&text) {
                // The compiler cannot work out how text starts that starts with itself.
                Ok(accepted) if accepted.tokens.sources.contains(name) => {
                    item.gap(Gap::Syntax, "the format starts or ends with a value of its own kind");
                    tokens.sources = accepted.tokens.sources;
                }
                Ok(accepted) => {
                    accepted.apply(&mut item);
                    tokens = accepted.tokens;
                }
                Err(why) => item.gap(Gap::Syntax, why),
            }
        }
        let parameters = item.fields.iter().map(|field| Parameter {
            accessor: field.identifier(),
            is_type: field.constraint.leader().is("AnyType") && field.model.arity != Arity::Optional,
            is_number: field.model.arity == Arity::One && field.constraint.leader().is("i32 u32 i64 u64"),
            is_list: field.model.arity != Arity::One,
        });
        let parameters = (!has_syntax_gap(&item)).then(|| parameters.collect());
        if has_syntax_gap(&item) {
            tokens = Tokens { sources: tokens.sources, ..keep_as_text(&mut item, &text) };
        }
        tokens.first += if record.is("TypeDef") { " !" } else { " #" };
        if record.flag("genMnemonicAlias") {
            item.option("alias", &names::ascii(record.text("mnemonic")));
        }
        self.attribute_traits(record, &mut item);
        let is_enclosed = regex!(r"^\(?(`` )?([<\[{]|`\(`).*([>\]}]|`\)`)(\)\?)?$").is_match(&text);
        let is_open = has_syntax_gap(&item) && !text.is_empty() && !is_enclosed;
        (item, Body { name: name.to_owned(), tokens, parameters, is_open })
    }

    /// The verifier, traits and interfaces of an attribute or type.
    pub fn attribute_traits(&mut self, record: Record<'r>, item: &mut Item) {
        if record.flag("genVerifyDecl") {
            item.gap(Gap::Verifier, "genVerifyDecl");
        }
        for entry in super::traits::flatten(record) {
            if entry.has("cppInterfaceName") {
                self.implement(entry, item);
            } else {
                item.gap(Gap::Trait, super::traits::describe(entry));
            }
        }
    }

    fn parameter(&mut self, parameter: Argument<'r>, names: &mut Names, item: &mut Item) -> Field {
        let record = parameter.record;
        let cpp_type = cpp::tidy(record.map_or(parameter.text, |record| record.text("cppType")));
        let unwrapped =
            |pattern: &lazy_regex::Regex, text: &str| Some(pattern.captures(text)?[1].trim().to_owned());
        let optional = unwrapped(regex!(r"^std::optional<(.*)>$"), &cpp_type);
        let list = unwrapped(regex!(r"^(?:ArrayRef|SmallVector|std::vector)<(.*)>$"), &cpp_type);
        let element = list.as_ref().or(optional.as_ref()).unwrap_or(&cpp_type);
        let constraint = match record {
            Some(record) if record.is("Constraint") && list.is_none() => Some(self.constraint(record)),
            _ => self.parameter_type(element, record.is_some_and(|record| record.has("printer"))),
        };
        let has_own_syntax = record.is_some_and(|record| {
            (record.has("parser") || record.has("printer"))
                && !record.is("EnumParameter")
                && !record.is("StringRefParameter")
        });
        if has_own_syntax || constraint.is_none() {
            item.gap(Gap::Syntax, format!("parameter `{}` of type `{cpp_type}`", parameter.name));
        }
        let is_self_type = record.is_some_and(|record| record.is("AttributeSelfTypeParameter"));
        let constraint = match constraint {
            // It stays a field even if the rest is kept as text.
            own if is_self_type => {
                own.filter(Constraint::is_on_types).unwrap_or(Constraint::builtin("AnyType"))
            }
            own => own.unwrap_or(Unknown(element.clone())),
        };

        let code = record.map_or("", |record| record.text("defaultValue"));
        if is_self_type && !code.is_empty() && !code.contains("NoneType") {
            item.gap(Gap::Default, format!("{} = {}", parameter.name, cpp::excerpt(code)));
        }
        // A null attribute or type is an absent one, even where we read it as a number or a string.
        let is_null = code == "nullptr"
            || code == "std::nullopt"
            || code.ends_with("()") && (optional.is_some() || element.ends_with("Attr"));
        let default = match &list {
            _ if code.is_empty() || is_self_type => None,
            Some(_) => regex!(r"(\(\)|\{\})$").is_match(code).then(String::new),
            None if is_null => None,
            None => default_value(&constraint, code),
        };
        let is_optional = !code.is_empty() && default.is_none() && !is_self_type;
        if is_optional && !is_null && !code.ends_with("()") {
            item.gap(Gap::Default, format!("{} = {}", parameter.name, cpp::excerpt(code)));
        }
        let arity = match list {
            _ if is_self_type => Arity::One,
            Some(_) => Arity::Variadic,
            None if is_optional || optional.is_some() => Arity::Optional,
            None => Arity::One,
        };
        let mut field = Field::new(names, parameter.name, Role::Attribute, arity, constraint);
        if let Some(value) = default.or_else(|| (is_optional && list.is_some()).then(String::new)) {
            field.set_default(&value);
        }
        if is_self_type {
            field.model.self_type = true;
            field.options.push("self_type".into());
        }
        field
    }

    fn parameter_type(&mut self, cpp_type: &str, has_printer: bool) -> Option<Constraint> {
        if let Some(found) = regex!(r"^(?:std::)?(u?)int(8|16|32|64)_t$").captures(cpp_type) {
            let sign = if found[1].is_empty() { "i" } else { "u" };
            return Some(Constraint::Builtin(format!("{sign}{}", &found[2])));
        }
        Some(Constraint::builtin(match cpp_type {
            "bool" => "bool",
            "int" => "i32",
            "unsigned" | "unsigned int" => "u32",
            "size_t" => "u64",
            "float" => "f32",
            "double" => "f64",
            "StringRef" | "std::string" => "String",
            // These parse as attributes in full, and the affine ones as themselves.
            "DenseIntElementsAttr" | "DenseFPElementsAttr" => "DenseElementsAttr",
            "FusedLoc" | "Location" => "LocationAttr",
            _ => {
                return self.class(cpp_type).or_else(|| self.enum_class(cpp_type, has_printer)).or_else(
                    || {
                        let widest = match cpp_type {
                            _ if regex!(r"Attr(Interface)?$").is_match(cpp_type) => "AnyAttr",
                            _ if regex!(r"Type(Interface)?$").is_match(cpp_type) => "AnyType",
                            _ => return None,
                        };
                        let test = Unknown(format!("isa<{cpp_type}>($_self)"));
                        Some(self.with_placeholders(test, &Constraint::builtin(widest)))
                    },
                );
            }
        }))
    }
}

pub(super) fn has_syntax_gap(item: &Item) -> bool {
    item.gaps.iter().any(|(gap, _)| *gap == Gap::Syntax)
}

/// Replaces the parameters with the text of the body, and keeps them in a comment.
fn keep_as_text(item: &mut Item, format: &str) -> Tokens {
    const FORMAT: &str = "`` custom<Verbatim>($text)";
    item.remarks.extend((!format.is_empty()).then(|| format!("format = {format:?}")));
    item.remarks
        .extend((!item.fields.is_empty()).then(|| "The body is kept as text. Its parameters are:".into()));
    for field in &item.fields {
        let options: String = field.options.iter().map(|option| format!("#[{option}] ")).collect();
        item.remarks.push(format!("    {options}{}: {},", field.identifier(), field.rust_type()));
    }
    item.set_format(FORMAT);
    // The type after the colon is no part of the body.
    item.fields.retain(|field| field.model.self_type);
    let text = Constraint::builtin("StringAttr");
    item.fields.insert(0, Field::new(&mut Names::default(), "text", Role::Attribute, Arity::One, text));
    Checker::of_parameters(&item.fields).accept(FORMAT).map_or(Tokens::unknown(), |accepted| accepted.tokens)
}
