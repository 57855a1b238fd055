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
mod input;
mod layout;
mod mixed;
mod read;
mod relation;
mod table;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use crate::fields::{Handle, Item, Owner, scoped};
use crate::shared::Errors;
use crate::shared::options::Options;
use clause::Clause;
use read::Op;

pub(crate) use clause::expand as expand_clause;
pub(crate) use relation::{misplaced as misplaced_relation, refuse as refuse_relations};

/// Expands `#[op]`.
pub(crate) fn expand(option_tokens: TokenStream, item_tokens: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let options = read::options(option_tokens.clone(), &mut errors);
    let Some(mut item) = Item::read(item_tokens.clone(), "op", Owner::Op, &mut errors) else {
        return quote!(#errors #item_tokens);
    };
    let clauses: Vec<_> = item.fields.iter().filter_map(|field| field.shape.clause.clone()).collect();
    let Some((first, others)) = clauses.split_first() else {
        let op = Op::read(&options, item, Vec::new(), &mut errors);
        let (view, rest) = (op.item.view(Handle::Operation, &op.runtime), op.expand(&mut errors));
        return quote!(#errors #view #rest);
    };
    // The view is here even if a clause cannot be found. The second reading reports the mistakes.
    relation::take(&mut item.attributes, &mut errors);
    let runtime = options.runtime(&mut errors);
    let view = item.view(Handle::Operation, &runtime);
    quote! {
        #view
        #first! { #([#others])* [#runtime::__private::op_with_clauses] {#option_tokens} {#item_tokens} }
    }
}

/// Finishes an op, given the options and the struct of the op and then of each clause, all in braces.
pub(crate) fn resume(input: TokenStream) -> TokenStream {
    let mut groups = input.into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => Some(group.stream()),
        _ => None,
    });
    let mut definitions = std::iter::from_fn(|| Some((groups.next()?, groups.next()?)));
    let mut errors = Errors::default();
    let (options, item) = definitions.next().unwrap_or_default();
    let options: Options = read::options(options, &mut errors);
    let clauses = definitions
        .filter_map(|(options, item)| Clause::read(options, item, &mut Errors::default()))
        .collect();
    let item = Item::read(item, "op", Owner::Op, &mut errors);
    let rest = item.map(|item| Op::read(&options, item, clauses, &mut errors).expand(&mut errors));
    quote!(#errors #rest)
}

impl Op {
    /// All but the view's struct.
    fn expand(&self, errors: &mut Errors) -> TokenStream {
        let (item, ident) = (&self.item, &self.item.ident);
        let (markers, impls) = (item.marker_uses(), item.view_impls(Handle::Operation));
        let table = self.table(errors);
        let accessors = accessors::all(&self.layout, Handle::Operation);
        let (build, builder) = builder::emit(self);
        scoped(
            &self.runtime,
            &quote! {
                #markers #table #impls #builder
                impl<'ir> #ident<'ir> { #build #accessors }
            },
        )
    }
}
