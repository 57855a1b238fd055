//! Writes the template out for one member.

use heck::ToSnakeCase;
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, LitStr};

use super::read::{Member, Template};
use crate::shared::attributes::string_literal;

pub(super) fn member(
    template: &Template,
    member: &Member,
    arguments: &[(Ident, TokenStream)],
) -> TokenStream {
    let Template { definition, attributes, visibility, rest, .. } = template;
    let Member { docs, attributes: own_attributes, ident, options, .. } = member;
    let mut replacements = arguments.to_vec();
    replacements.push((template.ident.clone(), ident.to_token_stream()));
    let filled = |tokens| replaced(tokens, &replacements);

    let path = definition.path();
    let is_op = path.segments.last().is_some_and(|last| last.ident == "op");
    let key = if is_op { quote!(name) } else { quote!(mnemonic) };
    let name = member.name.as_ref().map(|name| quote!(#key = #name));
    let shared = definition.meta.require_list().map(|list| filled(list.tokens.clone())).unwrap_or_default();
    let options = [name.unwrap_or_default(), shared, options.clone()].into_iter().filter_map(without_comma);

    let shared_docs = shared_docs(template, member, arguments);
    let (attributes, rest) = (filled(quote!(#(#attributes)*)), filled(rest.clone()));
    quote! {
        #(#docs)* #shared_docs
        #[#path(#(#options),*)]
        #attributes #(#own_attributes)*
        #visibility struct #ident #rest
    }
}

/// `options` less a last comma, unless there are none.
fn without_comma(options: TokenStream) -> Option<TokenStream> {
    let mut tokens = Vec::from_iter(options);
    tokens.pop_if(|last| matches!(last, TokenTree::Punct(comma) if comma.as_char() == ','));
    (!tokens.is_empty()).then(|| tokens.into_iter().collect())
}

fn replaced(tokens: TokenStream, replacements: &[(Ident, TokenStream)]) -> TokenStream {
    let replace = |token: TokenTree| match &token {
        TokenTree::Ident(word) => {
            let found = replacements.iter().find(|(name, _)| name == word);
            found.map_or_else(|| token.clone().into(), |(_, replacement)| replacement.clone())
        }
        TokenTree::Group(group) => {
            let mut filled = Group::new(group.delimiter(), replaced(group.stream(), replacements));
            filled.set_span(group.span());
            filled.into_token_stream()
        }
        _ => token.into(),
    };
    tokens.into_iter().map(replace).collect()
}

/// The template's docs as a further paragraph, with `{name}` and the parameters in braces filled in.
fn shared_docs(template: &Template, member: &Member, arguments: &[(Ident, TokenStream)]) -> TokenStream {
    let has_example = member.docs.iter().filter_map(text_of).any(|line| line.value().contains("```"));
    if template.docs.is_empty() || has_example {
        return TokenStream::new();
    }
    let ident = member.ident.to_string();
    let default_name = || ident.strip_suffix("Op").unwrap_or(&ident).to_snake_case();
    let mut words =
        vec![("{name}".to_owned(), member.name.as_ref().map_or_else(default_name, LitStr::value))];
    words.extend(arguments.iter().map(|(name, tokens)| {
        let text = syn::parse2::<LitStr>(tokens.clone()).map_or_else(|_| tokens.to_string(), |it| it.value());
        (format!("{{{name}}}"), text)
    }));
    let line = |doc: &Attribute| {
        let Some(line) = text_of(doc) else { return doc.to_token_stream() };
        let text = words.iter().fold(line.value(), |text, (key, word)| text.replace(key, word));
        let text = LitStr::new(&text, line.span());
        quote!(#[doc = #text])
    };
    let gap = (!member.docs.is_empty()).then(|| quote!(#[doc = ""]));
    gap.into_iter().chain(template.docs.iter().map(line)).collect()
}

fn text_of(doc: &Attribute) -> Option<&LitStr> {
    string_literal(&doc.meta.require_name_value().ok()?.value)
}
