//! `#[clause]`: fields and syntax that several ops share.

use std::hash::{DefaultHasher, Hash, Hasher};

use dialect_model::Kind;
use proc_macro2::{Literal, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{ExprPath, Path, Visibility};

use super::layout::Layout;
use super::options::ClauseOptions;
use super::{accessors, custom, relation, table};
use crate::fields::paths::{self, located};
use crate::fields::{Field, Handle, Item, Owner, Syntax, scoped};
use crate::format::{FormatText, Spans};
use crate::shared::options::{Format, Options};
use crate::shared::{Errors, runtime_path};

/// A clause's definition, which is read where it stands and again at each op that uses it.
pub(super) struct Clause {
    pub(super) item: Item,
    given_runtime: Option<Path>,
    pub(super) format: Option<FormatText>,
    /// The format, once it has passed its checks.
    syntax: Option<Syntax>,
    pub(super) verifiers: Vec<ExprPath>,
    /// It has no mistake, so an op's format can be checked against it.
    pub(super) is_sound: bool,
}

/// `None` if the item is no struct.
pub(super) fn read(options: TokenStream, item: TokenStream, errors: &mut Errors) -> Option<Clause> {
    let options = Options::<ClauseOptions>::read(options, errors).into_inner();
    let mut item = Item::read(item, "clause", Owner::Op, errors)?;
    item.rename_all(options.rename_all.as_deref(), errors);
    Some(Clause {
        item,
        given_runtime: options.crate_.map(|path| path.0),
        format: Format::text(options.format.as_ref(), errors),
        syntax: None,
        verifiers: options.verify.into_iter().map(|hook| hook.0).collect(),
        is_sound: false,
    })
}

/// `errors` must hold those of this clause alone.
pub(super) fn check(clause: &mut Clause, errors: &mut Errors) {
    let item = &mut clause.item;
    relation::refuse(&mut item.attributes, errors);
    for nested in item.fields.extract_if(.., |field| field.shape.clause.is_some()) {
        errors.on(&nested.ty, "a clause cannot hold another\nhelp: give the op both");
        item.is_whole = false;
    }
    item.hide_clashes(&["finish"], &clause.verifiers, Field::has_op_setter, errors);
    super::typed::check(&mut item.fields, errors);
    let layout = Layout::new(&item.fields, Vec::new());
    super::check::layout(&layout, errors);
    if let Some(format) = clause.format.as_ref().filter(|_| item.is_whole) {
        let fields: Vec<Span> = item.fields.iter().map(|field| field.ident.span()).collect();
        let spans = Spans { format, fields: &fields, clauses: &[] };
        clause.syntax = Syntax::check(&layout.to_model(Kind::Clause), &spans, &item.ident, errors);
    }
    clause.is_sound = errors.is_empty();
}

impl Clause {
    /// The rows and glue that ops copy into their tables, and the constraints that their builders name.
    fn impls(&self, layout: &Layout) -> TokenStream {
        let ident = &self.item.ident;
        let fields = || self.item.fields.iter().enumerate();
        let aliases = fields().filter_map(|(index, field)| field.alias(index));
        let rows = fields().map(|(index, field)| field.row(index, None));
        let customs =
            self.syntax.iter().flat_map(|syntax| &syntax.customs).map(|custom| custom::glue(custom, layout));
        let verifiers = self.verifiers.iter().map(|hook| {
            let function = paths::function(hook, ident);
            let view = quote!(#ident { __handle: __op, __base });
            quote_spanned!(located(hook.span())=> |__op, __base| #function(__p::Receiver::of(&#view)))
        });
        let named = fields().filter(|(_, field)| {
            field.is_attribute() || field.is_result() || field.is_named && field.is_value()
        });
        let constraints = named.map(|(index, field)| {
            let (constraint, index) = (field.item_constraint(index), Literal::usize_unsuffixed(index));
            quote!(impl __p::ClauseField<#index> for #ident<'_> { type Constraint = #constraint; })
        });
        let type_checks = table::TypeChecks::new(layout, &quote!(<#ident as __p::IsClause>::FIELDS)).items;
        let advice = paths::hook_advice(self.verifiers.iter());
        quote! {
            #advice
            #(#aliases)*
            impl<'ir> __p::IsClause<'ir> for #ident<'ir> {
                type View<'other> = #ident<'other>;
                const NAME: &'static ::core::primitive::str = ::core::stringify!(#ident);
                const ID: fn() -> ::core::any::TypeId = ::core::any::TypeId::of::<#ident<'static>>;
                const FIELDS: &'static [__p::FieldDef] = &[#(#rows),*];
                const CUSTOMS: &'static [__p::OpCustom] = &[#(#customs),*];
                const VERIFIERS: &'static [__p::ClauseCheck] = &[#(#verifiers),*];
                #[inline]
                fn view(__handle: __rt::Operation<'ir>, __base: ::core::primitive::u16) -> Self { Self { __handle, __base } }
            }
            #(#constraints)*
            #type_checks
        }
    }
}

/// `definition` is the clause's options and struct as they were written, each in braces.
pub(super) fn expand(clause: &Clause, definition: &TokenStream) -> TokenStream {
    let runtime = runtime_path(clause.given_runtime.as_ref());
    let callback = callback(&clause.item, definition);
    let (item, ident) = (&clause.item, &clause.item.ident);
    let layout = Layout::new(&item.fields, Vec::new());
    let (markers, view_impls, impls) =
        (item.marker_uses(), item.view_impls(Handle::Clause), clause.impls(&layout));
    let accessors = accessors::all(&layout, Handle::Clause);
    let inner = scoped(&runtime, &quote!(#markers #view_impls #impls impl<'ir> #ident<'ir> { #accessors }));
    let view = item.view(Handle::Clause, &runtime);
    quote!(#view #callback #inner)
}

/// A macro of the clause's name, so that one `use` imports both. It appends `definition` and calls the next macro.
fn callback(item: &Item, definition: &TokenStream) -> TokenStream {
    let Item { vis, ident, .. } = item;
    // Exported macros share the crate's root, so the name must differ from that of every other clause.
    let mut hasher = DefaultHasher::new();
    let place = proc_macro::is_available().then(|| ident.span().unwrap());
    (place.map(|place| (place.file(), place.line(), place.column())), definition.to_string())
        .hash(&mut hasher);
    let hidden = format_ident!("__clause_{}_{:x}", item.name(), hasher.finish());
    let export = matches!(vis, Visibility::Public(_)).then(|| quote!(#[macro_export]));
    quote! {
        #[doc(hidden)]
        #[allow(unused_macros, non_local_definitions, clippy::crate_in_macro_def)]
        #export
        macro_rules! #hidden {
            ([$($next:tt)*] $($rest:tt)*) => { $($next)*! { $($rest)* #definition } };
        }
        #[doc(hidden)]
        #[allow(unused_imports, unreachable_pub, clippy::single_component_path_imports)]
        #vis use #hidden as #ident;
    }
}
