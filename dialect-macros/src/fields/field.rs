//! Reads one field and the attributes on it.

use dialect_model::table::{Arity, Role};
use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit_mut::VisitMut;
use syn::{Attribute, Expr, LitStr, Meta};

use super::{Shape, paths};
use crate::shared::attributes::string_literal;
use crate::shared::{Errors, did_you_mean};

/// Attributes of the language that go on to the accessor.
const FORWARDED: [&str; 7] = ["doc", "allow", "expect", "warn", "deny", "forbid", "deprecated"];

/// What a field belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    /// An op or a clause.
    Op,
    Attribute,
    Type,
    Param,
}

impl Owner {
    fn attributes(self) -> &'static [&'static str] {
        match self {
            Self::Op => &["name", "default", "prop", "segments", "mixed"],
            Self::Attribute => &["name", "default", "mutable", "self_type"],
            Self::Type => &["name", "default", "mutable"],
            Self::Param => &["name", "default"],
        }
    }
}

/// The value of `#[default]`.
#[derive(Clone)]
pub(crate) enum DefaultValue {
    /// `#[default]` alone.
    OfView(Span),
    Given(Box<Expr>),
}

/// One field of a definition.
#[derive(Clone)]
pub(crate) struct Field {
    pub(crate) ident: Ident,
    pub(crate) shape: Shape,
    /// The whole type as it is written.
    pub(crate) ty: syn::Type,
    /// Where a mistake in the constraint is shown.
    pub(crate) constraint_span: Span,
    /// Generated signatures name the constraint, so it needs an alias.
    pub(crate) is_named: bool,
    pub(crate) forwarded: Vec<Attribute>,
    pub(crate) renamed: Option<LitStr>,
    /// Its name under `rename_all`. Unlike `#[name]`, that does not make a lone result go by it in text.
    pub(crate) respelled: Option<String>,
    pub(crate) segments: Option<LitStr>,
    /// The field with the numbers of the list that these operands are part of.
    pub(crate) mixed: Option<Ident>,
    pub(crate) default: Option<DefaultValue>,
    pub(crate) self_type: bool,
    pub(crate) mutable: bool,
    /// False where its name is that of another function.
    pub(crate) has_accessor: bool,
}

impl Field {
    pub(crate) fn read(
        ident: Ident,
        input: &syn::Field,
        parent: &Ident,
        owner: Owner,
        errors: &mut Errors,
    ) -> Self {
        let shape = Shape::read(&input.ty, errors);
        let mut field = Self {
            ident,
            constraint_span: shape.constraint.as_ref().unwrap_or(&input.ty).span(),
            is_named: shape.role != Role::Operand,
            shape,
            ty: input.ty.clone(),
            forwarded: Vec::new(),
            renamed: None,
            respelled: None,
            segments: None,
            mixed: None,
            default: None,
            self_type: false,
            mutable: false,
            has_accessor: true,
        };
        if owner != Owner::Op {
            field.make_parameter(errors);
        }
        if let Some((_, value)) = &input.default {
            errors
                .on(value, "a default is an attribute of the field\nhelp: write `#[default(..)]` before it");
        }
        let mut seen = Vec::new();
        for attribute in &input.attrs {
            let Some(name) = field.recognize(attribute, owner, errors) else { continue };
            if seen.contains(&name) {
                errors.on(attribute, format!("`#[{name}]` is given twice\nhelp: remove this one"));
            } else if let Err(message) = field.apply(name, attribute) {
                errors.on(attribute, message);
            }
            seen.push(name);
        }
        let mut this = paths::ReplaceSelf(parent);
        if let Some(constraint) = &mut field.shape.constraint {
            this.visit_type_mut(constraint);
        }
        if let Some(DefaultValue::Given(value)) = &mut field.default {
            this.visit_expr_mut(value);
        }
        field
    }

    /// The name that formats and relations use.
    pub(crate) fn name(&self) -> String {
        self.ident.unraw().to_string()
    }

    /// The name in MLIR text.
    pub(crate) fn mlir_name(&self) -> String {
        self.renamed
            .as_ref()
            .map(LitStr::value)
            .filter(|name| !name.is_empty())
            .or_else(|| self.respelled.clone())
            .unwrap_or_else(|| self.name())
    }

    /// The attribute that holds the sizes of a `Vec<Vec<Operand>>`.
    pub(crate) fn segments_name(&self) -> Option<String> {
        let name =
            || self.segments.as_ref().map_or_else(|| format!("{}_segments", self.name()), LitStr::value);
        (self.shape.arity == Arity::Nested).then(name)
    }

    /// The message about two fields that have one name in MLIR.
    pub(crate) fn name_clash(first: &str, second: &str, name: &str) -> String {
        let help = "give one of them another name with `#[name = \"..\"]`";
        format!("`{first}` and `{second}` both use the name `{name}` in MLIR\nhelp: {help}")
    }

    pub(crate) fn is_attribute(&self) -> bool {
        matches!(self.shape.role, Role::Attribute | Role::Property) && self.shape.clause.is_none()
    }

    pub(crate) fn is_result(&self) -> bool {
        self.shape.role == Role::Result
    }

    pub(crate) fn is_value(&self) -> bool {
        matches!(self.shape.role, Role::Operand | Role::Result)
    }

    /// Whether an op or a clause has a setter for it.
    pub(crate) fn has_op_setter(&self) -> bool {
        self.is_attribute() || self.shape.role == Role::Operand
    }

    pub(crate) fn setter(&self) -> Ident {
        Ident::new(&format!("set_{}", self.name()), self.ident.span())
    }

    /// The field as the format checker sees it.
    pub(crate) fn to_model(&self) -> dialect_model::Field {
        dialect_model::Field {
            has_default: self.default.is_some(),
            self_type: self.self_type,
            ..dialect_model::Field::new(self.name(), self.shape.role, self.shape.arity)
        }
    }

    fn make_parameter(&mut self, errors: &mut Errors) {
        if !self.is_attribute() {
            let help = "write a constraint, such as `i64`, `String` or `AnyType`";
            errors.on(
                &self.ty,
                format!("only an op has operands, results, regions, successors and clauses\nhelp: {help}"),
            );
            self.shape.role = Role::Attribute;
            self.shape.arity = Arity::One;
            self.shape.clause = None;
        }
        if self.shape.is_array && self.shape.arity == Arity::One {
            self.shape.arity = Arity::Variadic;
        }
    }

    /// Which of ours `attribute` is. A misspelt one is reported, then taken for what was meant.
    fn recognize(
        &mut self,
        attribute: &Attribute,
        owner: Owner,
        errors: &mut Errors,
    ) -> Option<&'static str> {
        let name = attribute.path().get_ident().map(Ident::to_string);
        let known = owner.attributes();
        match name.as_deref() {
            Some(name) if let Some(&found) = known.iter().find(|known| **known == name) => {
                return Some(found);
            }
            // A derive shares the struct with other macros.
            _ if owner == Owner::Param && name.as_deref() != Some("doc") => {}
            Some("cfg" | "cfg_attr") => {
                errors.on(attribute, "a field cannot be conditional\nhelp: put `#[cfg]` on the whole struct");
            }
            Some(name) if !FORWARDED.contains(&name) => {
                let help = did_you_mean(name, known);
                errors
                    .on(attribute.path(), format!("`#[{name}]` is no attribute of this field\nhelp: {help}"));
                return dialect_model::closest(name, known.iter().copied());
            }
            _ => self.forwarded.push(attribute.clone()),
        }
        None
    }

    fn apply(&mut self, name: &str, attribute: &Attribute) -> Result<(), String> {
        if self.shape.clause.is_some() {
            return Err(format!("a clause takes no `#[{name}]`\nhelp: put it on a field of the clause"));
        }
        match name {
            "name" => {
                let text = text_of(name, attribute)?;
                if text.value().is_empty() && self.shape.role != Role::Result {
                    return Err(
                        "only a result can go without a name\nhelp: write the field's name in MLIR".into()
                    );
                }
                self.renamed = Some(text);
            }
            "segments" if self.shape.arity == Arity::Nested => {
                self.segments = Some(text_of(name, attribute)?)
            }
            "segments" => return Err(only_for(name, "a `Vec<Vec<Operand>>`")),
            "mixed" if (self.shape.role, self.shape.arity) == (Role::Operand, Arity::Variadic) => {
                let help = "expected the field that holds the numbers\nhelp: write `#[mixed(static_sizes)]`";
                self.mixed = Some(attribute.parse_args().map_err(|_| help)?);
            }
            "mixed" => return Err(only_for(name, "a `Vec<Operand>`")),
            _ if !self.is_attribute() => return Err(only_for(name, "an attribute")),
            "default" => self.apply_default(attribute)?,
            _ if !matches!(attribute.meta, Meta::Path(_)) => {
                return Err(format!("`#[{name}]` takes no value\nhelp: write `#[{name}]` alone"));
            }
            "prop" => self.shape.role = Role::Property,
            "self_type" if self.shape.is_array || self.shape.arity == Arity::Flag => {
                return Err(only_for(name, "one type, such as `AnyType`"));
            }
            "self_type" => self.self_type = true,
            _ if self.shape.arity == Arity::Optional => self.mutable = true,
            _ => return Err("a mutable parameter starts out unset\nhelp: make its type `Option<..>`".into()),
        }
        Ok(())
    }

    fn apply_default(&mut self, attribute: &Attribute) -> Result<(), String> {
        if self.shape.arity == Arity::Flag {
            return Err(
                "a `Flag` is absent by default\nhelp: remove `#[default]`, or make the field a `bool`".into(),
            );
        }
        // Set even after a mistake, so that the format is judged as the user meant it.
        self.default = Some(DefaultValue::OfView(attribute.path().span()));
        if !matches!(attribute.meta, Meta::Path(_)) {
            let value = attribute.parse_args().map_err(|_| {
                "expected one expression in parentheses\nhelp: write `#[default(0)]`, or `#[default]` alone"
            });
            self.default = Some(DefaultValue::Given(value.inspect_err(|_| self.shape.constraint = None)?));
        }
        Ok(())
    }
}

fn text_of(name: &str, attribute: &Attribute) -> Result<LitStr, String> {
    let text = attribute.meta.require_name_value().ok().and_then(|pair| string_literal(&pair.value));
    text.cloned().ok_or_else(|| format!("expected a string\nhelp: write `#[{name} = \"..\"]`"))
}

fn only_for(name: &str, what: &str) -> String {
    format!("`#[{name}]` is for {what}, which this field is not\nhelp: remove it, or change the field's type")
}
