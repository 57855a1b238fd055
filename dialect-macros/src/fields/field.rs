//! Reads one field and the attributes on it.

use dialect_model::table::{Arity, Role};
use proc_macro2::{Ident, Span};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit_mut::VisitMut;
use syn::{Attribute, Expr, LitStr};

use super::{Shape, paths};
use crate::shared::Errors;
use crate::shared::names::is_keyword;
use crate::shared::options::DefaultValue;

/// What a field belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    /// An op or a clause.
    Op,
    Attribute,
    Type,
    Param,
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
    /// The keyword that a property is written with.
    pub(crate) named: Option<String>,
    pub(crate) default: Option<DefaultValue>,
    pub(crate) self_type: bool,
    pub(crate) mutable: bool,
    /// It has an accessor for its type.
    pub(crate) is_typed: bool,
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
            named: None,
            default: None,
            self_type: false,
            mutable: false,
            is_typed: false,
            has_accessor: true,
        };
        if owner != Owner::Op {
            field.make_parameter(errors);
        }
        if let Some((_, value)) = &input.default {
            errors
                .on(value, "a default is an attribute of the field\nhelp: write `#[default(..)]` before it");
        }
        field.read_attributes(&input.attrs, owner, errors);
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
            default_has_items: matches!(&self.default, Some(DefaultValue::Given(value)) if !is_empty_list(value)),
            has_quoted_key: !is_keyword(&self.mlir_name()),
            named: self.named.clone(),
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
}

/// Whether `value` is plainly a list without items, such as `[]`, `[0; 0]`, `vec![]` or `Vec::new()`.
fn is_empty_list(value: &Expr) -> bool {
    match value {
        Expr::Array(array) => array.elems.is_empty(),
        Expr::Repeat(repeat) => repeat.len.to_token_stream().to_string() == "0",
        Expr::Macro(call) => call.mac.path.is_ident("vec") && call.mac.tokens.is_empty(),
        Expr::Call(call) => {
            call.args.is_empty() && call.func.to_token_stream().to_string().starts_with("Vec ::")
        }
        Expr::Cast(syn::ExprCast { expr, .. })
        | Expr::Closure(syn::ExprClosure { body: expr, .. })
        | Expr::Group(syn::ExprGroup { expr, .. })
        | Expr::Reference(syn::ExprReference { expr, .. }) => is_empty_list(expr),
        _ => false,
    }
}
