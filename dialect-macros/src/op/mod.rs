//! `#[op]` and `#[clause]`.
//!
//! An op's table is flat, so `#[op]` must see the fields of its clauses, which may be in other crates.
//! Each clause therefore comes with a `macro_rules!` of its own name that hands back its definition.
//! An op with clauses passes its tokens through each of those in turn, and the last one calls [`resume`].

mod accessors;
mod builder;
mod check;
mod clause;
mod custom;
mod expand;
mod input;
mod layout;
mod mixed;
mod options;
mod read;
mod relation;
mod table;
mod typed;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use crate::fields::{Handle, Item, Owner};
use crate::shared::options::Options;
use crate::shared::{Errors, runtime_path};
use options::OpOptions;

pub(crate) use relation::{is_relation, misplaced as misplaced_relation, refuse as refuse_relations};

/// Expands `#[op]`.
pub(crate) fn expand(option_tokens: TokenStream, item_tokens: TokenStream) -> TokenStream {
    Errors::report(|errors| {
        let options = Options::read(option_tokens.clone(), errors);
        let Some(item) = Item::read(item_tokens.clone(), "op", Owner::Op, errors) else { return item_tokens };
        if item.fields.iter().any(|field| field.shape.clause.is_some()) {
            errors.leave_to_next_reading();
            return fetch_clauses(&options, item, &quote!({#option_tokens} {#item_tokens}));
        }
        let mut op = read::op(&options, item, Vec::new(), errors);
        check::op(&mut op, errors);
        let mut output = op.item.view(Handle::Operation, &op.runtime);
        output.extend(expand::op(&op));
        output
    })
}

/// The view, which is there even if a clause cannot be found, and the call that leads to [`resume`].
fn fetch_clauses(options: &OpOptions, mut item: Item, definition: &TokenStream) -> TokenStream {
    Errors::reported_elsewhere(|errors| relation::take(&mut item.attributes, errors));
    let runtime = runtime_path(options.crate_.as_deref());
    let view = item.view(Handle::Operation, &runtime);
    let mut clauses = item.fields.iter().filter_map(|field| field.shape.clause.as_ref());
    let first = clauses.next();
    quote! {
        #view
        #first! { #([#clauses])* [#runtime::__private::op_with_clauses] #definition }
    }
}

/// Finishes an op, given the options and the struct of the op and then of each clause, all in braces.
pub(crate) fn resume(input: TokenStream) -> TokenStream {
    let mut groups = input.into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => Some(group.stream()),
        _ => None,
    });
    let mut definitions = std::iter::from_fn(|| Some((groups.next()?, groups.next()?)));
    let (options, item) = definitions.next().unwrap_or_default();
    let clauses = definitions.filter_map(|(options, item)| {
        Errors::reported_elsewhere(|errors| {
            let mut clause = clause::read(options, item, errors)?;
            clause::check(&mut clause, errors);
            Some(clause)
        })
    });
    Errors::report(|errors| {
        let options = Options::read(options, errors);
        let Some(item) = Item::read(item, "op", Owner::Op, errors) else { return TokenStream::new() };
        let mut op = read::op(&options, item, clauses.collect(), errors);
        check::op(&mut op, errors);
        expand::op(&op)
    })
}

/// Expands `#[clause]`.
pub(crate) fn expand_clause(options: TokenStream, item: TokenStream) -> TokenStream {
    Errors::report(|errors| {
        let Some(mut clause) = clause::read(options.clone(), item.clone(), errors) else { return item };
        clause::check(&mut clause, errors);
        clause::expand(&clause, &quote!({#options} {#item}))
    })
}
