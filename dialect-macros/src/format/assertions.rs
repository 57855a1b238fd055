//! Deferred checks as `const` items.

use dialect_model::{Checked, Condition, Source, TokenSet};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::Spans;

/// Const expressions for what a macro cannot see. They must be valid in a free `const` item, so without `Self`.
pub(crate) struct Facts<'a> {
    /// The path of `__private`.
    pub(crate) private: &'a TokenStream,
    /// The `&'static ConstraintDef` of a field; for a repeated one, of one item. Never asked of a region or successor.
    pub(crate) constraint: &'a dyn Fn(usize) -> TokenStream,
    /// The `Starts` of a directive, by its index in `Checked::directives`.
    pub(crate) directive: &'a dyn Fn(usize) -> TokenStream,
    /// A `bool`: whether the op is a terminator. Asked of ops only.
    pub(crate) is_terminator: TokenStream,
}

/// One item for each deferred check, which fails to compile at the user's token if the fault is there.
pub(crate) fn assertions(checked: &Checked, spans: &Spans<'_>, facts: &Facts<'_>) -> TokenStream {
    let items = checked.deferred.iter().map(|deferred| {
        let cases = deferred.cases.iter().map(|(fault, mistake)| {
            let (fault, message) = (facts.condition(fault), &mistake.message);
            // The parentheses put the whole call at the user's token.
            let private = facts.private;
            quote_spanned!(spans.of_mistake(mistake)=> (#private::refuse_if)(#fault, #message);)
        });
        quote!(const _: () = { #(#cases)* };)
    });
    items.collect()
}

/// A const expression for the `Starts` of an attribute's, a type's or a parameter's format.
/// It can also start with the words of `also`, such as the `#` of an attribute's full form.
pub(crate) fn starts(checked: &Checked, also: &str, facts: &Facts<'_>) -> TokenStream {
    let (private, outline) = (facts.private, &checked.outline);
    let also = (Condition::Known(true), TokenSet::Known(also.to_owned()));
    let first = facts.union(&[&outline.first[..], &[also]].concat());
    let trailing = facts.union(&outline.trailing);
    let starts = quote!(#private::model::starts::Starts::with(#first).then_maybe(#trailing));
    match &outline.empty {
        Condition::Known(false) => starts,
        Condition::Known(true) => quote!(#starts.optional()),
        empty => {
            let empty = facts.condition(empty);
            quote!({ let starts = #starts; if #empty { starts.optional() } else { starts } })
        }
    }
}

impl Facts<'_> {
    fn condition(&self, condition: &Condition) -> TokenStream {
        let private = self.private;
        match condition {
            Condition::Known(answer) => quote!(#answer),
            Condition::Terminator => self.is_terminator.clone(),
            Condition::Exact(field) => {
                let constraint = (self.constraint)(*field);
                quote!(#constraint.build.is_some())
            }
            Condition::Empty(source) => {
                let source = self.source(*source);
                quote!(#private::model::starts::is_optional(#source))
            }
            Condition::Overlap(a, b) => {
                let (a, b) = (self.tokens(a), self.tokens(b));
                quote!(#private::model::starts::overlap(#a, #b))
            }
            Condition::Not(inner) => {
                let inner = self.operand(inner);
                quote!(!#inner)
            }
            Condition::And(a, b) => {
                let (a, b) = (self.operand(a), self.operand(b));
                quote!(#a && #b)
            }
            Condition::Any(all) => {
                let all = all.iter().map(|condition| self.operand(condition));
                quote!(#(#all)||*)
            }
        }
    }

    fn operand(&self, condition: &Condition) -> TokenStream {
        let tokens = self.condition(condition);
        if matches!(condition, Condition::And(..) | Condition::Any(_)) { quote!((#tokens)) } else { tokens }
    }

    fn source(&self, source: Source) -> TokenStream {
        match source {
            Source::Field(field) => {
                let constraint = (self.constraint)(field);
                quote!(#constraint.starts)
            }
            Source::Qualified(field) => {
                let constraint = (self.constraint)(field);
                quote!(#constraint.qualified_starts())
            }
            Source::Directive(index) => (self.directive)(index),
        }
    }

    fn tokens(&self, set: &TokenSet) -> TokenStream {
        let private = self.private;
        let (part, source) = match set {
            TokenSet::Known(words) => return quote!(#words),
            TokenSet::First(source) => (quote!(first), self.source(*source)),
            TokenSet::Trailing(source) => (quote!(trailing), self.source(*source)),
        };
        quote!(#private::model::starts::#part(#source))
    }

    /// The sets whose conditions hold, as one string. What is known here is joined here.
    fn union(&self, sets: &[(Condition, TokenSet)]) -> TokenStream {
        let (mut known, mut parts) = (Vec::new(), Vec::new());
        for (condition, set) in sets {
            match (condition, set) {
                (Condition::Known(true), TokenSet::Known(words)) => known.push(words.as_str()),
                (Condition::Known(true), _) => parts.push(self.tokens(set)),
                _ => {
                    let (condition, tokens) = (self.condition(condition), self.tokens(set));
                    parts.push(quote!(if #condition { #tokens } else { "" }));
                }
            }
        }
        let known = known.join(" ");
        if !known.is_empty() || parts.is_empty() {
            parts.push(quote!(#known));
        }
        if let [only] = &parts[..] {
            return only.clone();
        }
        let private = self.private;
        let starts = quote!(#private::model::starts);
        quote!({
            const __SETS: &[#starts::Tokens] = &[#(#parts),*];
            #starts::as_tokens(&const { #starts::join::<{ #starts::joined_len(__SETS) }>(__SETS) })
        })
    }
}
