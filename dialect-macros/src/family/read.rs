//! Reads a family's template and its members.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Result};
use syn::{Attribute, Error, Lit, LitStr, Token, Type, Visibility, token};

pub(super) struct Family {
    pub(super) template: Template,
    pub(super) members: Vec<Result<Member>>,
}

/// What the members share.
pub(super) struct Template {
    pub(super) docs: Vec<Attribute>,
    /// `#[op(..)]`, or another of the macros that define a struct.
    pub(super) definition: Attribute,
    /// The relations, and whatever else stands below `definition`.
    pub(super) attributes: Vec<Attribute>,
    pub(super) visibility: Visibility,
    pub(super) ident: Ident,
    pub(super) parameters: Vec<Parameter>,
    /// The fields, and the items that follow the struct.
    pub(super) rest: TokenStream,
}

pub(super) struct Parameter {
    pub(super) ident: Ident,
    pub(super) default: Option<TokenStream>,
}

pub(super) struct Member {
    pub(super) docs: Vec<Attribute>,
    pub(super) attributes: Vec<Attribute>,
    pub(super) ident: Ident,
    pub(super) arguments: Vec<TokenStream>,
    pub(super) name: Option<LitStr>,
    pub(super) options: TokenStream,
}

impl Parse for Family {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let template: Template = input.parse()?;
        let mut members = Vec::new();
        while !input.is_empty() {
            let (tokens, end) = through(input, |input| input.peek(Token![;]))?;
            members.push(match end {
                Some(end) => syn::parse2(tokens.into_iter().chain([end]).collect()),
                None => Err(Error::new_spanned(tokens, "a member ends with `;`")),
            });
        }
        if members.is_empty() {
            let help = "list them after it, as in `AddOp = \"add\";`";
            return Err(Error::new(
                template.ident.span(),
                format!("this family has no members\nhelp: {help}"),
            ));
        }
        Ok(Self { template, members })
    }
}

impl Parse for Template {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (docs, mut attributes) = docs_and_attributes(input)?;
        let visibility = input.parse()?;
        if attributes.is_empty() || !input.peek(Token![struct]) {
            let help = "begin with `#[op(..)] pub struct Template { .. }`";
            return Err(input.error(format!("expected the definition that the members share\nhelp: {help}")));
        }
        input.parse::<Token![struct]>()?;
        let (ident, parameters) = (input.parse()?, in_angle_brackets(input, Parameter::parse)?);
        let mut rest = TokenStream::new();
        loop {
            let (tokens, end) = through(input, |input| input.peek(token::Brace) || input.peek(Token![;]))?;
            rest.extend(tokens.into_iter().chain(end));
            if !starts_an_item(input) {
                break;
            }
        }
        Ok(Self { docs, definition: attributes.remove(0), attributes, visibility, ident, parameters, rest })
    }
}

impl Parse for Parameter {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let ident = input.parse()?;
        let default = input.parse::<Option<Token![=]>>()?.map(|_| argument(input)).transpose()?;
        Ok(Self { ident, default })
    }
}

impl Parse for Member {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (docs, attributes) = docs_and_attributes(input)?;
        let (ident, arguments) = (input.parse()?, in_angle_brackets(input, argument)?);
        let name = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
        if input.parse::<Option<Token![,]>>()?.is_none() && !input.peek(Token![;]) {
            let help = "a member reads `AddOp<Arguments> = \"add\", options;`, and all but its first word is optional";
            return Err(input.error(format!("expected `,` or `;`\nhelp: {help}")));
        }
        let (options, _) = through(input, |input| input.peek(Token![;]))?;
        Ok(Self { docs, attributes, ident, arguments, name, options })
    }
}

fn docs_and_attributes(input: ParseStream<'_>) -> Result<(Vec<Attribute>, Vec<Attribute>)> {
    let attributes = input.call(Attribute::parse_outer)?;
    Ok(attributes.into_iter().partition(|attribute| attribute.path().is_ident("doc")))
}

/// Whether an `impl` or the call of a macro comes next.
fn starts_an_item(input: ParseStream<'_>) -> bool {
    let ahead = input.fork();
    ahead.call(Attribute::parse_outer).is_ok() && (ahead.peek(Token![impl]) || ahead.peek2(Token![!]))
}

/// The tokens before the first that `is_end`, and that one.
fn through(
    input: ParseStream<'_>,
    is_end: fn(ParseStream<'_>) -> bool,
) -> Result<(TokenStream, Option<TokenTree>)> {
    let mut tokens = TokenStream::new();
    while !input.is_empty() && !is_end(input) {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok((tokens, input.parse()?))
}

fn in_angle_brackets<T>(input: ParseStream<'_>, item: fn(ParseStream<'_>) -> Result<T>) -> Result<Vec<T>> {
    let mut items = Vec::new();
    if input.parse::<Option<Token![<]>>()?.is_some() {
        while !input.peek(Token![>]) {
            items.push(item(input)?);
            if !input.peek(Token![>]) {
                input.parse::<Token![,]>()?;
            }
        }
        input.parse::<Token![>]>()?;
    }
    Ok(items)
}

/// A type or a path, a literal, or any tokens in braces.
fn argument(input: ParseStream<'_>) -> Result<TokenStream> {
    if input.peek(token::Brace) {
        Ok(input.parse::<Group>()?.stream())
    } else if input.peek(Lit) {
        Ok(input.parse::<Lit>()?.into_token_stream())
    } else {
        Ok(input.parse::<Type>()?.into_token_stream())
    }
}
