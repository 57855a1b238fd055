//! Turns a rule's right side into calls of builders.

use std::collections::HashSet;

use proc_macro2::{Group, Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, ExprMacro, ExprStruct, FieldValue, Member, Path, Stmt};

use super::expand::Variables;
use super::read::CONSTANT;
use crate::shared::Errors;

pub(super) struct Builder<'a> {
    pub(super) variables: &'a Variables,
    /// The names that the left side binds.
    pub(super) names: &'a HashSet<Ident>,
    /// The name that the rule gives its root.
    pub(super) root_name: Option<&'a Ident>,
    pub(super) root_path: &'a Path,
    pub(super) errors: &'a mut Errors,
}

impl Builder<'_> {
    /// Makes `result` replace the root, and give the pattern's outcome.
    pub(super) fn replacement(&mut self, result: &mut Expr) {
        let owner = self.root_path;
        self.each_end(result, &mut |this, end| {
            let Variables { root, edit, .. } = this.variables;
            if matches!(end, Expr::Path(it) if this.root_name.is_some_and(|name| it.path.is_ident(name))) {
                return *end = Expr::Verbatim(quote!(__p::edited(#end)));
            }
            let span = end.span();
            this.input(end, owner);
            *end = Expr::Verbatim(quote_spanned!(span=> __p::replace(#edit, #root, #end)));
        });
    }

    /// Calls `finish` on each expression that may give the value of `expr`, and visits all else.
    fn each_end(&mut self, expr: &mut Expr, finish: &mut dyn FnMut(&mut Self, &mut Expr)) {
        match expr {
            Expr::Block(block) if block.label.is_none() => self.block_end(&mut block.block, finish),
            Expr::If(syn::ExprIf { cond, then_branch, else_branch: Some((_, otherwise)), .. }) => {
                self.visit_expr_mut(cond);
                self.block_end(then_branch, finish);
                self.each_end(otherwise, finish);
            }
            Expr::Match(choice) => {
                self.visit_expr_mut(&mut choice.expr);
                choice.arms.iter_mut().for_each(|arm| self.each_end(&mut arm.body, finish));
            }
            _ => finish(self, expr),
        }
    }

    fn block_end(&mut self, block: &mut syn::Block, finish: &mut dyn FnMut(&mut Self, &mut Expr)) {
        let mut last = match block.stmts.pop_if(|last| matches!(last, Stmt::Expr(_, None))) {
            Some(Stmt::Expr(last, _)) => last,
            _ => Expr::Verbatim(quote_spanned!(block.brace_token.span.close()=> ())),
        };
        self.visit_block_mut(block);
        self.each_end(&mut last, finish);
        block.stmts.push(Stmt::Expr(last, None));
    }

    /// Prepares what goes into a field of the op `owner`: bound values are converted, and constants built.
    fn input(&mut self, expr: &mut Expr, owner: &Path) {
        let Variables { root, edit, .. } = self.variables;
        let is_bound = |expr: &Expr| matches!(expr, Expr::Path(it) if it.path.get_ident().is_some_and(|name| self.names.contains(name)));
        let new = match &mut *expr {
            Expr::Infer(blank) => quote_spanned!(blank.span()=> __p::result_type(#edit, #root)?),
            name if is_bound(name) => quote_spanned!(name.span()=> (&__p::Old(#name)).converted(#edit)),
            Expr::MethodCall(call)
                if is_bound(&call.receiver) && (call.method == "ty" || call.method == "types") =>
            {
                quote_spanned!(call.span()=> (&__p::Old(#call)).converted(#edit))
            }
            Expr::Macro(constant) if is_constant(constant) => self.constant(constant, owner),
            Expr::Array(list) => {
                for item in &mut list.elems {
                    self.each_end(item, &mut |this, end| {
                        let is_op = matches!(end, Expr::Struct(_));
                        this.input(end, owner);
                        if is_op {
                            *end =
                                Expr::Verbatim(quote_spanned!(end.span()=> __p::IntoValue::into_value(#end)));
                        }
                    });
                }
                return;
            }
            _ => return self.visit_expr_mut(expr),
        };
        *expr = Expr::Verbatim(new);
    }

    fn constant(&mut self, constant: &ExprMacro, owner: &Path) -> TokenStream {
        let Variables { root, edit, at } = self.variables;
        let span = constant.mac.path.span();
        let parts =
            |input: ParseStream<'_>| Ok((input.parse::<Group>()?.stream(), input.parse::<Group>()?.stream()));
        let (number, ty) = parts.parse2(constant.mac.tokens.clone()).unwrap_or_default();
        let missing_value = quote!(::core::option::Option::<__rt::Value<'_>>::None.unwrap());
        if number.is_empty() {
            self.errors
                .at(span, "expected a number after `const`\nhelp: write `const 0`, or `const a + b: x.ty()`");
            return missing_value;
        }
        let ty = if ty.is_empty() { quote_spanned!(span=> _) } else { ty };
        let [Some(number), Some(mut ty)] =
            [number, ty].map(|tokens| self.errors.take(syn::parse2::<Expr>(tokens)))
        else {
            return missing_value;
        };
        self.input(&mut ty, owner);
        quote_spanned!(span=> __p::constant::<#owner>(#at, #root, &(#number), __rt::IntoType::into_type(#ty, #edit.context()))?)
    }

    fn new_op(&mut self, op: &mut ExprStruct) -> TokenStream {
        let (path, at) = (op.path.clone(), &self.variables.at);
        let mut at = at.to_token_stream();
        for attribute in &op.attrs {
            match attribute.meta.require_list().ok().filter(|list| list.path.is_ident("loc")) {
                Some(syn::MetaList { tokens, .. }) => at = quote!(#at.with_loc(#tokens)),
                None => self.errors.on(attribute, "a new op takes only `#[loc(..)]`\nhelp: remove this"),
            }
        }
        if let Some(dots) = &op.dot2_token {
            let help = "give each field that it needs; `result: _` takes the type of the op that is replaced";
            self.errors.on(dots, format!("a new op has no `..`\nhelp: {help}"));
        }
        let mut seen = HashSet::new();
        let mut calls = TokenStream::new();
        for FieldValue { member, expr, .. } in &mut op.fields {
            let is_region =
                matches!(expr, Expr::Tuple(pair) if matches!(pair.elems.last(), Some(Expr::Closure(_))));
            match &*member {
                Member::Named(name) if is_region || seen.insert(name.clone()) => {}
                Member::Named(name) => {
                    self.errors.on(name, format!("`{name}` is given twice\nhelp: remove one"))
                }
                Member::Unnamed(index) => {
                    self.errors.on(index, "an op's fields go by name");
                    continue;
                }
            }
            self.each_end(expr, &mut |this, end| this.input(end, &path));
            let arguments = if is_region { quote!(#expr) } else { quote_spanned!(member.span()=> (#expr)) };
            calls.extend(quote_spanned!(member.span()=> .#member #arguments));
        }
        let last = path.segments.last().map_or(path.span(), |last| last.ident.span());
        quote_spanned!(last=> #path::build(#at) #calls .finish())
    }
}

fn is_constant(call: &ExprMacro) -> bool {
    call.mac.path.is_ident(CONSTANT)
}

impl VisitMut for Builder<'_> {
    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        let new = match expr {
            Expr::Struct(op) => self.new_op(op),
            Expr::Macro(constant) if is_constant(constant) => self.constant(constant, self.root_path),
            // `Op { .. }.high` picks a result.
            Expr::Field(field) if matches!(*field.base, Expr::Struct(_)) => {
                self.visit_expr_mut(&mut field.base);
                quote_spanned!(field.member.span()=> #field())
            }
            // Parentheses keep a struct from being taken for an op.
            Expr::Paren(syn::ExprParen { expr: inner, .. }) if matches!(**inner, Expr::Struct(_)) => {
                visit_mut::visit_expr_mut(self, inner);
                inner.to_token_stream()
            }
            _ => return visit_mut::visit_expr_mut(self, expr),
        };
        *expr = Expr::Verbatim(new);
    }
}
