//! A lowered format as tokens.

use dialect_model::table::{Element, Subject};
use dialect_model::{Checked, Step};
use proc_macro2::TokenStream;
use quote::quote;

/// An expression of type `&'static [Element]`, for a `static` or `const`. `private` is the path of `__private`.
pub(crate) fn elements(checked: &Checked, private: &TokenStream) -> TokenStream {
    Table { private }.steps(&checked.steps)
}

struct Table<'a> {
    private: &'a TokenStream,
}

impl Table<'_> {
    fn steps(&self, steps: &[Step]) -> TokenStream {
        let private = self.private;
        let variants = steps.iter().map(|step| self.variant(step));
        quote!(&[#(#private::Element::#variants),*])
    }

    fn variant(&self, step: &Step) -> TokenStream {
        let private = self.private;
        match step {
            Step::Plain(element) => self.plain(*element),
            Step::Literal(text) => quote!(Literal(#text)),
            Step::Group { anchors, inverted, lookahead, then, otherwise } => {
                let (anchors, then, otherwise) =
                    (self.anchors(anchors), self.steps(then), self.steps(otherwise));
                quote!(Group(&#private::model::table::Group {
                    anchors: #anchors, inverted: #inverted, lookahead: #lookahead, then: #then, otherwise: #otherwise,
                }))
            }
            Step::Oilist(clauses) => {
                let clauses = clauses.iter().map(|(anchors, lookahead, steps)| {
                    let (anchors, elements) = (self.anchors(anchors), self.steps(steps));
                    quote!(#private::model::table::Clause { anchors: #anchors, lookahead: #lookahead, elements: #elements })
                });
                quote!(Oilist(&[#(#clauses),*]))
            }
            Step::Struct(entries) => {
                let fields = entries.iter().map(|(field, _)| field);
                let values = entries.iter().map(|(_, steps)| self.steps(steps));
                quote!(Struct(&[#(#private::model::table::Entry { field: #fields, value: #values }),*]))
            }
        }
    }

    fn plain(&self, element: Element) -> TokenStream {
        match element {
            Element::Types(subject) => self.with_subjects(&quote!(Types), &[subject]),
            Element::QualifiedTypes(subject) => self.with_subjects(&quote!(QualifiedTypes), &[subject]),
            Element::FunctionalType(inputs, results) => {
                self.with_subjects(&quote!(FunctionalType), &[inputs, results])
            }
            other => spelled(other),
        }
    }

    fn with_subjects(&self, variant: &TokenStream, subjects: &[Subject]) -> TokenStream {
        let subjects = self.subjects(subjects);
        quote!(#variant(#subjects))
    }

    fn anchors(&self, anchors: &[Subject]) -> TokenStream {
        let subjects = self.subjects(anchors);
        quote!(&[#subjects])
    }

    fn subjects(&self, subjects: &[Subject]) -> TokenStream {
        let private = self.private;
        let variants = subjects.iter().map(spelled);
        quote!(#(#private::Subject::#variants),*)
    }
}

/// A variant that holds at most a number, whose `Debug` text is therefore its Rust spelling.
fn spelled(variant: impl std::fmt::Debug) -> TokenStream {
    format!("{variant:?}").parse().unwrap_or_default()
}
