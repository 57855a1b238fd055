//! Emits a pass's `Default` and its table.

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::Field;
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::read::{FieldAttributes, Pass};
use crate::fields::paths::located;
use crate::fields::{last_name, scoped};
use crate::shared::attributes::{doc_text, string_literal};
use crate::shared::options::{DefaultValue, Options};
use crate::shared::runtime_path;

pub(super) fn items(pass: &Pass) -> TokenStream {
    let Pass { options, item, attributes } = pass;
    let (name, on) = (pass.name(), options.on.as_deref());
    let defaults = item.fields.iter().zip(attributes).map(|(field, given)| default(field, given));
    let (ident, doc) = (&item.ident, doc_text(&item.attrs));
    let fields: Vec<_> = item.fields.iter().filter_map(|field| field.ident.as_ref()).collect();
    let keys: Vec<_> = fields.iter().map(|field| field.unraw().to_string().to_kebab_case()).collect();
    let docs = item.fields.iter().map(|field| doc_text(&field.attrs));
    let readers = item.fields.iter().map(reader);
    let writers = item.fields.iter().map(writer);
    let label = options.label.as_deref().map_or_else(|| ident.unraw().to_string(), syn::LitStr::value);
    let depends = options.depends.iter().flat_map(|list| &list.0);
    let depends = depends.map(|path| quote_spanned!(path.span()=> || &#path));
    let one_thread = options.one_thread.0;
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
                facts: __p::PassFacts {
                    name: #name,
                    label: #label,
                    depends: &[#(#depends),*],
                    one_thread: #one_thread,
                    on: __p::PassAnchor::of::<#on>(),
                },
                doc: #doc,
                options: &[#(__p::OptionDef {
                    name: #keys,
                    doc: #docs,
                    set: #readers,
                    get: #writers,
                }),*],
                run: |__pass, __op, __edit| __p::run_pass::<Self, #on>(__pass, __op, __edit, #run),
            };
        }
    };
    let impls = scoped(&runtime_path(options.crate_.as_deref()), &impls);
    quote!(#item #impls)
}

fn default(field: &Field, given: &Options<FieldAttributes>) -> TokenStream {
    match &given.default {
        Some(DefaultValue::Given(value)) if string_literal(value).is_some() => {
            quote!(::core::convert::Into::into(#value))
        }
        Some(DefaultValue::Given(value)) => quote!(#value),
        None if !given.lacks("default") => quote!(loop {}),
        _ => quote_spanned!(field.ty.span()=> ::core::default::Default::default()),
    }
}

/// The closure that gives the text of `field`.
fn writer(field: &Field) -> TokenStream {
    let (ident, container) = (&field.ident, last_name(&field.ty));
    let is_list = container.as_deref() == Some("Vec");
    let values = match container.as_deref() {
        Some("Option" | "Vec") => quote!(__pass.#ident.as_slice()),
        _ => quote!(::core::slice::from_ref(&__pass.#ident)),
    };
    quote!(|__pass| {
        #[allow(unused_imports)]
        use __p::NoOptionText as _;
        __p::OptionValues { values: #values, is_list: #is_list }.option_text()
    })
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
