//! Emits a dialect's `static`.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::Path;
use syn::spanned::Spanned;

use super::members::{Attachment, DialectInterface};
use super::read::Dialect;
use crate::shared::attributes::doc_text;
use crate::shared::constraint::implemented;
use crate::shared::runtime_path;

pub(super) fn item(dialect: &Dialect) -> TokenStream {
    let Dialect { attributes, visibility, ident, body, .. } = dialect;
    let runtime = runtime_path(body.crate_.as_deref());
    let private = quote!(#runtime::__private);
    let name = dialect.name.as_ref().map(syn::LitStr::value).unwrap_or_default();
    let doc = doc_text(attributes);

    // Each member is named once, so a wrong name gives one error.
    let listed = [&body.ops, &body.attrs, &body.types, &body.enums].map(|list| &list.items);
    let paths: Vec<&Path> = listed.into_iter().flatten().collect();
    let members = paths.iter().map(|path| quote!(<#path as __Listed>::MEMBER));
    let mut end = 0;
    let ranges = listed.map(|list| {
        end += list.len();
        end - list.len()..end
    });
    let ends = ranges.each_ref().map(|range| range.end);
    let checks = dialect.name.is_some().then(|| checks(&name, &paths, ends, &private));
    let lists = [
        ("ops", "listed_ops"),
        ("attrs", "listed_attrs"),
        ("types", "listed_attrs"),
        ("enums", "listed_enums"),
    ];
    let lists = lists.into_iter().zip(ranges).map(|((key, function), range)| {
        let (key, function) = (format_ident!("{key}"), format_ident!("{function}"));
        let (start, count) = (range.start, range.len());
        quote!(#key: #private::or_none(const { &#private::#function::<#count>(__MEMBERS, #start) }))
    });

    let depends = body.depends.items.iter().map(|path| quote_spanned!(path.span()=> || &#path));
    let attachments = body.attach.items.iter().map(|Attachment { interface, target }| {
        implemented(&runtime, interface, &target.to_token_stream(), "ATTACHMENT")
    });
    let interfaces = body.interfaces.items.iter().map(|DialectInterface { interface, value }| {
        quote_spanned!(value.span()=> &(&#value as &'static dyn #interface))
    });
    let [verify_attribute, constant] =
        [&body.verify_attribute, &body.constant].map(|hook| match hook.as_deref() {
            Some(hook) => quote!(::core::option::Option::Some(#hook)),
            None => quote!(::core::option::Option::None),
        });
    let [allow_unknown_ops, allow_unknown_types] = [&body.allow_unknown_ops, &body.allow_unknown_types]
        .map(|given| given.as_deref().is_some_and(syn::LitBool::value));
    quote! {
        #(#attributes)*
        #visibility static #ident: #runtime::Dialect = {
            #[allow(unused_imports)]
            use #runtime::DialectMember as __Listed;
            const __MEMBERS: &[#private::Member] = &[#(#members),*];
            #checks
            #[allow(trivial_casts, elided_lifetimes_in_paths)]
            const __DIALECT: #private::DialectDef = #private::DialectDef {
                name: #name,
                doc: #doc,
                #(#lists,)*
                depends: &[#(#depends),*],
                attachments: &[#(#attachments),*],
                interfaces: &[#(#interfaces),*],
                verify_attribute: #verify_attribute,
                constant: #constant,
                allow_unknown_ops: #allow_unknown_ops,
                allow_unknown_types: #allow_unknown_types,
            };
            #private::dialect(__DIALECT)
        };
    }
}

/// One `const` for the ops and one for the rest, with a call at each member that fails if the member is wrong.
fn checks(dialect: &str, paths: &[&Path], ends: [usize; 4], private: &TokenStream) -> TokenStream {
    let parts = [0..ends[0], ends[0]..paths.len()].into_iter().filter(|part| !part.is_empty()).map(|part| {
        let (start, end, slots) = (part.start, part.end, part.len() * 2 + 1);
        let calls = paths.iter().enumerate().take(end).skip(start);
        let calls = calls.map(|(position, path)| {
            let mut position = Literal::usize_unsuffixed(position);
            position.set_span(path.span());
            quote_spanned!(path.span()=> __ROLL.call(#position);)
        });
        quote! {
            const _: () = {
                const __ROLL: &#private::Roll = &#private::Roll::take::<#slots>(#dialect, __MEMBERS, [#(#ends),*], #start, #end);
                #(#calls)*
            };
        }
    });
    parts.collect()
}
