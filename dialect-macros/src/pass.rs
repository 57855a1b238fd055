//! `#[pass]`: a struct of options becomes a pass.

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, Field, ItemStruct, Type};

use crate::fields::paths::located;
use crate::fields::{last_name, scoped};
use crate::shared::attributes::{doc_text, string_literal};
use crate::shared::options::Options;
use crate::shared::{Errors, wrong_item};

pub(crate) fn expand(options: TokenStream, tokens: TokenStream) -> TokenStream {
    let item = syn::parse2::<ItemStruct>(tokens.clone()).ok();
    let is_plain = |item: &ItemStruct| {
        item.generics.params.is_empty() && !matches!(item.fields, syn::Fields::Unnamed(_))
    };
    let Some(mut item) = item.filter(is_plain) else {
        return wrong_item(
            &tokens,
            "`#[pass]` goes on a struct that is not generic and has named fields or none",
        );
    };
    let mut errors = Errors::default();
    let options = Options::read(options, &["name", "on", "crate"], &mut errors);
    let name = read_name(&item, &options, &mut errors);
    let on = options.value::<Type>("on", "FuncOp", &mut errors);
    let defaults: Vec<_> = item.fields.iter_mut().map(|field| take_default(field, &mut errors)).collect();

    let (ident, doc) = (&item.ident, doc_text(&item.attrs));
    let fields: Vec<_> = item.fields.iter().filter_map(|field| field.ident.as_ref()).collect();
    let keys: Vec<_> = fields.iter().map(|field| field.unraw().to_string().to_kebab_case()).collect();
    let docs = item.fields.iter().map(|field| doc_text(&field.attrs));
    let readers = item.fields.iter().map(reader);
    // A wrong `on` has been reported, and `run` would only be said not to fit.
    let run = if on.is_some() || options.lacks("on") {
        quote_spanned!(located(ident.span())=> |__pass, __op, __edit| #ident::run(__pass, __op, __edit))
    } else {
        quote!(|_, _, _| loop {})
    };
    let on = on.map_or_else(|| quote!(__rt::Operation<'_>), |on| quote!(#on));
    let impls = quote! {
        impl ::core::default::Default for #ident {
            fn default() -> Self { Self { #(#fields: #defaults),* } }
        }
        impl __rt::Pass for #ident {
            const DEF: &'static __p::PassDef<Self> = &__p::PassDef {
                name: #name,
                doc: #doc,
                options: &[#(__p::OptionDef {
                    name: #keys,
                    doc: #docs,
                    set: #readers,
                }),*],
                run: |__pass, __op, __edit| __p::run_pass::<Self, #on>(__pass, __op, __edit, #run),
            };
        }
    };
    let impls = scoped(&options.runtime(&mut errors), &impls);
    quote!(#errors #item #impls)
}

fn read_name(item: &ItemStruct, options: &Options, errors: &mut Errors) -> String {
    let Some(given) = options.string("name", "my-pass", errors) else {
        let name = item.ident.unraw().to_string();
        return name.strip_suffix("Pass").filter(|rest| !rest.is_empty()).unwrap_or(&name).to_kebab_case();
    };
    let name = given.value();
    if !name.starts_with(char::is_alphabetic)
        || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
    {
        errors.on(given, "a pass's name is also its flag; write a letter, then letters, digits, `-` or `_`");
    }
    name
}

fn take_default(field: &mut Field, errors: &mut Errors) -> TokenStream {
    let given: Vec<_> =
        field.attrs.extract_if(.., |attribute| attribute.path().is_ident("default")).collect();
    if let Some(second) = given.get(1) {
        errors.on(second, "the field has two defaults; remove one");
    }
    let list = given.first().filter(|attribute| !matches!(attribute.meta, syn::Meta::Path(_)));
    match list.map(syn::Attribute::parse_args::<Expr>) {
        None => quote_spanned!(field.ty.span()=> ::core::default::Default::default()),
        Some(Ok(value)) if string_literal(&value).is_some() => quote!(::core::convert::Into::into(#value)),
        Some(Ok(value)) => quote!(#value),
        Some(Err(error)) => {
            errors.at(error.span(), "expected a value, as in `#[default(4)]`");
            quote!(loop {})
        }
    }
}

/// The closure that sets `field` from an option's text.
fn reader(field: &Field) -> TokenStream {
    let (ident, span) = (&field.ident, located(field.ty.span()));
    let function = match last_name(&field.ty).as_deref() {
        Some("bool") => {
            return quote_spanned!(span=> |__pass, __text| __p::read_switch(&mut __pass.#ident, __text));
        }
        Some("Option") => quote!(read_optional_option),
        Some("Vec") => quote!(read_list_option),
        _ => quote!(read_option),
    };
    quote_spanned!(span=> |__pass, __text| __p::#function(&mut __pass.#ident, __text, <_ as __p::OptionValue>::read))
}
