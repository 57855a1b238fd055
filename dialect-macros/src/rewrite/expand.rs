//! Emits a pattern for each rule.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::build::Builder;
use super::matcher::Matcher;
use super::pattern::{Field, OpPattern, Pattern};
use super::read::Rule;
use crate::shared::{Errors, runtime_path};

/// The variables that the right side is built with.
pub(super) struct Variables {
    /// The `Operation` that is replaced.
    pub(super) root: Ident,
    pub(super) edit: Ident,
    /// The user sees this one, so that a region's closure can have its own.
    pub(super) at: Ident,
}

/// An expression of type `Patterns`.
pub(super) fn patterns(rules: &[Rule], errors: &mut Errors) -> TokenStream {
    let (runtime, all) = (runtime_path(None), Ident::new("patterns", Span::mixed_site()));
    let each = rules.iter().map(|rule| {
        let Rule { conditions, priority, .. } = rule;
        let (path, name, body) = (&rule.root.path, name_of(rule), closure(rule, errors));
        let add = quote_spanned!(path.span()=> #all.add_converting::<#path>(#body));
        let added = needing(quote!(#add.named(#name).priority(#priority)), &rule.root);
        quote!(#(#conditions)* let #all = #added;)
    });
    let each: Vec<_> = each.collect();
    quote! {
        #[allow(unused_imports)]
        use #runtime::{self as __rt, generated::rules::{self as __p, ConvertsOld as _, KeepsOld as _, NoOp as _}};
        let #all = __rt::Patterns::new();
        #(#each)*
        #all
    }
}

/// Tells the last of `patterns` which ops and constants its root's own fields must be.
fn needing(patterns: TokenStream, root: &OpPattern) -> TokenStream {
    let (mut fields, mut definers, mut constant) = (Vec::new(), Vec::new(), false);
    for field in &root.fields {
        let parts = field.parts();
        let needed_before = (definers.len(), constant);
        for (_, pattern) in parts.iter().filter(|_| parts.iter().all(|(accessor, _)| accessor.len() == 1)) {
            match pattern.without_names() {
                Pattern::Op(op) => definers.push(&op.path),
                Pattern::Constant(..) | Pattern::Number(_) => constant = true,
                _ => {}
            }
        }
        if (definers.len(), constant) != needed_before {
            fields.extend(parts.iter().map(|(accessor, _)| accessor[0].unraw().to_string()));
        }
    }
    if fields.is_empty() {
        return patterns;
    }
    let definers = quote!(#(__p::Definer::<#definers>(::core::marker::PhantomData).definition()),*);
    quote!(__p::needing(#patterns, &[#(#fields),*], &[#definers], #constant))
}

/// The name that the rule is given, or else the ops that it matches, as in `SubOp(AddOp)`.
pub(super) fn name_of(rule: &Rule) -> String {
    rule.name.as_ref().map_or_else(|| outline(&rule.root), Ident::to_string)
}

fn outline(op: &OpPattern) -> String {
    let name =
        |op: &OpPattern| op.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
    let mut inner = Vec::new();
    for (_, pattern) in op.fields.iter().flat_map(Field::parts) {
        pattern.walk(&mut |pattern| match pattern {
            Pattern::Op(op) => inner.push(name(op)),
            Pattern::Constant(..) => inner.push("const".to_owned()),
            Pattern::Number(number) => inner.push(number.to_string()),
            _ => {}
        });
    }
    if inner.is_empty() { name(op) } else { format!("{}({})", name(op), inner.join(", ")) }
}

fn closure(rule: &Rule, errors: &mut Errors) -> TokenStream {
    let hidden = |name| Ident::new(name, Span::mixed_site());
    // These take the span of the user's tokens, so that a rule which another macro writes can use them too.
    let shown = |name| Ident::new(name, Span::call_site().resolved_at(rule.root.path.span()));
    let mut matcher = Matcher::default();
    let view = hidden("view");
    rule.binding.iter().for_each(|name| matcher.name(name, &view));
    matcher.fields(&rule.root, &view);
    rule.guard.iter().for_each(|guard| matcher.guard(guard));

    let names = &matcher.names;
    let at = if names.contains(&shown("at")) { hidden("at") } else { shown("at") };
    let variables = Variables { root: hidden("root"), edit: hidden("edit"), at };
    let mut result = rule.result.clone();
    let (root_name, root_path) = (rule.binding.as_ref(), &rule.root.path);
    Builder { variables: &variables, names, root_name, root_path, errors }.replacement(&mut result);

    let (Variables { root, edit, at }, shown_edit) = (&variables, shown("edit"));
    let body = matcher.around(quote! {
        #[allow(unused_variables)]
        let #at = #edit.before(#root);
        return #result;
    });
    quote! {
        move |#view, #edit| {
            #[allow(unused_variables)]
            let (#root, #shown_edit) = (__rt::Operation::from(#view), #edit);
            #[allow(irrefutable_let_patterns, unreachable_patterns, unused_parens, unused_braces, clippy::never_loop)]
            for () in [()] { #body }
            ::core::result::Result::Ok(__rt::Rewrite::Skipped)
        }
    }
}
