//! Turns a rule's left side into statements that bind its names, or `continue`.

use std::collections::HashSet;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{BinOp, Expr};

use super::pattern::{Accessor, Field, Item, OpPattern, Pattern};

enum Step {
    Statement(TokenStream),
    /// The head of a loop around all later steps, which tries each order of two operands.
    Loop(TokenStream),
}

#[derive(Default)]
pub(super) struct Matcher {
    steps: Vec<Step>,
    /// The names that are bound so far.
    pub(super) names: HashSet<Ident>,
    temporaries: usize,
}

impl Matcher {
    /// The statements, with `matched` where all have passed. They must stand in a loop.
    pub(super) fn around(self, matched: TokenStream) -> TokenStream {
        self.steps.into_iter().rfold(matched, |rest, step| match step {
            Step::Statement(statement) => quote!(#statement #rest),
            Step::Loop(head) => quote!(#head { #rest }),
        })
    }

    fn push(&mut self, statement: TokenStream) {
        self.steps.push(Step::Statement(statement));
    }

    /// A variable that the user's code cannot see, whose errors show at `span`.
    fn temporary(&mut self, span: Span) -> Ident {
        self.temporaries += 1;
        format_ident!("part{}", self.temporaries, span = Span::mixed_site().located_at(span))
    }

    pub(super) fn name(&mut self, name: &Ident, subject: &impl ToTokens) {
        self.bind_or_compare(name, &quote!(#subject));
    }

    fn bind_or_compare(&mut self, name: &Ident, subject: &TokenStream) {
        let statement = match self.names.insert(name.clone()) {
            true => quote!(let #name = #subject;),
            false => quote_spanned!(name.span()=> if #name != #subject { continue }),
        };
        self.push(statement);
    }

    pub(super) fn fields(&mut self, op: &OpPattern, view: &Ident) {
        for field in &op.fields {
            match field {
                Field::One(accessor, pattern) => {
                    let part = self.read(view, accessor);
                    self.pattern(pattern, &part);
                }
                Field::Either(accessors, patterns) => {
                    let [a, b] = accessors.each_ref().map(|accessor| self.read(view, accessor));
                    self.steps.push(Step::Loop(quote!(for [#a, #b] in [[#a, #b], [#b, #a]])));
                    self.pattern(&patterns[0], &a);
                    self.pattern(&patterns[1], &b);
                }
            }
        }
    }

    fn read(&mut self, view: &Ident, accessor: &Accessor) -> Ident {
        let (part, names) = (self.temporary(accessor.span()), accessor.iter());
        // With the whole call at the field, rustc underlines nothing else.
        let mut view = view.clone();
        view.set_span(view.span().located_at(accessor.span()));
        self.push(quote_spanned!(accessor.span()=> let #part = #view #(.#names())*;));
        part
    }

    fn pattern(&mut self, pattern: &Pattern, subject: &Ident) {
        let value = quote_spanned!(subject.span()=> __p::matched_value(#subject));
        match pattern {
            Pattern::Any => {}
            Pattern::Name(name, inner) => match inner.as_deref() {
                Some(Pattern::Op(op)) => self.op(op, Some(name), &value),
                inner => {
                    self.name(name, subject);
                    inner.into_iter().for_each(|inner| self.pattern(inner, subject));
                }
            },
            Pattern::Op(op) => self.op(op, None, &value),
            Pattern::Constant(name, ty) => {
                let ty = ty.as_ref().map_or(quote!(__rt::constant::IntValue<'_>), ToTokens::to_token_stream);
                let number = self.temporary(name.span());
                self.unwrap(&number, &quote!(__rt::constant::uniform::<#ty>(#value)));
                self.name(name, &number);
            }
            Pattern::Number(number) => {
                self.push(quote!(if !__rt::constant::is(#value, #number) { continue }))
            }
            Pattern::Typed(inner, ty) => {
                self.push(quote!(if !#value.ty().is::<#ty>() { continue }));
                self.pattern(inner, subject);
            }
            Pattern::List(span, items) => self.list(*span, items, subject),
            Pattern::Variant(path, patterns) => {
                let parts: Vec<_> = patterns.iter().map(|_| self.temporary(subject.span())).collect();
                self.push(quote_spanned!(path.span()=> let #path(#(#parts),*) = #subject else { continue };));
                patterns.iter().zip(&parts).for_each(|(pattern, part)| self.pattern(pattern, part));
            }
            Pattern::Plain(cases) => self.push(quote!(match #subject { #(#cases)|* => {} _ => continue })),
        }
    }

    fn unwrap(&mut self, name: &Ident, option: &TokenStream) {
        self.push(quote!(let ::core::option::Option::Some(#name) = #option else { continue };));
    }

    fn op(&mut self, op: &OpPattern, name: Option<&Ident>, value: &TokenStream) {
        let (path, view) = (&op.path, self.temporary(op.path.span()));
        self.unwrap(&view, &quote!(#value.defined_by::<#path>()));
        if let Some(result) = &op.result {
            self.push(quote!(if #view.#result() != #value { continue }));
        }
        match name {
            Some(name) if self.names.contains(name) => self.push(quote!(if *#name != *#view { continue })),
            Some(name) => self.name(name, &view),
            None => {}
        }
        self.fields(op, &view);
    }

    fn list(&mut self, span: Span, items: &[Item], subject: &Ident) {
        let (list, length) = (self.temporary(span), self.temporary(span));
        let rest = items.iter().position(|item| matches!(item, Item::Rest(_)));
        let fixed = items.len() - usize::from(rest.is_some());
        let is_wrong = if rest.is_some() { quote!(< #fixed) } else { quote!(!= #fixed) };
        self.push(quote_spanned!(subject.span()=> let (#list, #length) = __p::matched_list(#subject);));
        self.push(quote!(if #length #is_wrong { continue }));
        for (index, item) in items.iter().enumerate() {
            let after = items.len() - index - 1;
            match item {
                Item::One(pattern) => {
                    let is_late = rest.is_some_and(|rest| rest < index);
                    let place = if is_late { quote!(#length - #after - 1) } else { quote!(#index) };
                    let part = self.temporary(span);
                    self.unwrap(&part, &quote!((#list.item)(#list.list, #place)));
                    self.pattern(pattern, &part);
                }
                Item::Rest(Some(name)) => {
                    self.bind_or_compare(name, &quote!((#list.part)(#list.list, #index..#length - #after)))
                }
                Item::Rest(None) => {}
            }
        }
    }

    /// Each `let` of a chain becomes a statement, so that chains work in every edition.
    pub(super) fn guard(&mut self, guard: &Expr) {
        match guard {
            Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => {
                self.guard(&both.left);
                self.guard(&both.right);
            }
            Expr::Let(syn::ExprLet { pat, expr, .. }) => {
                let part = self.temporary(expr.span());
                self.push(quote!(let #part = #expr; let (#pat) = #part else { continue };));
            }
            _ => self.push(quote!(if #guard {} else { continue })),
        }
    }
}
