//! Emits a constraint's marker type and its impls.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit_mut::VisitMut;
use syn::{GenericParam, Generics, ItemFn, ItemType, Lifetime, Type, parse_quote};

use super::check::Form;
use crate::shared::constraint::checked_once;

/// Makes every lifetime `'static`, as a constraint's own lifetime means nothing.
struct EraseLifetimes;

impl VisitMut for EraseLifetimes {
    fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
        *lifetime = Lifetime::new("'static", Span::call_site());
    }
}

/// The alias, with `'static` for the lifetimes that the user left out.
pub(super) fn alias(mut alias: ItemType, runtime: &TokenStream) -> TokenStream {
    let ty = &alias.ty;
    let named = quote_spanned!(ty.span()=> <fn(&()) -> ::core::marker::PhantomData<#ty> as #runtime::__private::Marked>::Type);
    *alias.ty = Type::Verbatim(named);
    quote!(#[allow(elided_lifetimes_in_paths, clippy::type_complexity)] #alias)
}

/// The marker type and its impls. Without a form, it is a stub that fits wherever a constraint can stand.
pub(super) fn items(
    mut function: ItemFn,
    form: Option<Form>,
    expected: &str,
    runtime: &TokenStream,
) -> TokenStream {
    let private = quote!(#runtime::__private);
    let ident =
        std::mem::replace(&mut function.sig.ident, syn::Ident::new("__constraint", Span::call_site()));
    let visibility = std::mem::replace(&mut function.vis, syn::Visibility::Inherited);
    let docs: Vec<_> = function.attrs.extract_if(.., |attribute| attribute.path().is_ident("doc")).collect();
    let is_lifetime = |parameter: &GenericParam| matches!(parameter, GenericParam::Lifetime(_));
    let params =
        function.sig.generics.params.iter().filter(|parameter| !is_lifetime(parameter)).cloned().collect();
    let generics = Generics { params, ..function.sig.generics.clone() };
    let (impl_generics, arguments, bounds) = generics.split_for_impl();
    let call = arguments.as_turbofish();
    let call = quote!(__constraint #call);
    let type_names: Vec<_> = generics.type_params().map(|parameter| &parameter.ident).collect();
    let body = (!type_names.is_empty()).then(|| quote!((#(::core::marker::PhantomData<#type_names>),*)));
    let name = ident.unraw().to_string();

    // Named apart from the spanned tokens, whose hygiene is the user's.
    let (attribute, context) = (quote!(attribute), quote!(context));
    let exact = |base: Type, make: TokenStream| {
        let build = quote!(|#context| #private::store::<#runtime::AnyType>(#context, #make));
        (base, quote!(#runtime::AnyType), quote!(Set), quote!(exact::<Self>(#name, #expected, #build)), true)
    };
    let (mut base, storage, known, def, is_value) = match &form {
        Some(Form::Test(base)) => {
            let test =
                quote_spanned!(function.sig.inputs.span()=> #call(#private::read_base::<Self>(#attribute)));
            let def = quote!(refined::<Self>(#name, #expected, |#attribute| #test));
            (base.clone(), quote!(Self::Base), quote!(Unset), def, false)
        }
        Some(Form::Exact(base)) => {
            exact(base.clone(), quote_spanned!(function.sig.output.span()=> #call(#context)))
        }
        None => exact(parse_quote!(#runtime::AnyType), quote!(#runtime::builtin::NoneType)),
    };
    EraseLifetimes.visit_type_mut(&mut base);
    let base = quote_spanned!(base.span()=> <fn(&()) -> ::core::marker::PhantomData<#base> as #private::Marked>::Type);
    // The constant that does the check cannot name a generic parameter.
    let (alias, base) = if generics.params.is_empty() {
        let written = quote_spanned!(base.span()=> __Written);
        let probe = quote_spanned!(base.span()=> <#written as #runtime::Constraint>::Known);
        (
            quote!(#[allow(elided_lifetimes_in_paths)] type #written = #base;),
            checked_once(&private, &written, &probe),
        )
    } else {
        (quote!(), base)
    };
    let mut value_generics = generics.clone();
    value_generics.params.insert(0, parse_quote!('__c));
    let value_generics = value_generics.split_for_impl().0;
    let into_type = is_value.then(|| {
        quote! {
            #[automatically_derived]
            impl #value_generics #runtime::IntoType<'__c> for #ident #arguments #bounds {
                #[inline]
                fn into_type(self, context: &'__c #runtime::Context) -> #runtime::Type<'__c> {
                    #private::only_type::<Self>(context)
                }
            }
        }
    });
    let function = form.is_some().then_some(function);
    quote! {
        #(#docs)*
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug)]
        #[allow(dead_code)]
        #visibility struct #ident #impl_generics #body #bounds;

        const _: () = {
            #function
            #alias
            #into_type

            #[automatically_derived]
            #[allow(elided_lifetimes_in_paths)]
            impl #impl_generics #private::Refinement for #ident #arguments #bounds {
                type Base = #base;
                type Stored = #storage;
                type Known = #private::#known;
                const REFINED: &'static #private::ConstraintDef = &#private::#def;
            }
        };
    }
}
