//! Splits the input into rules, and reads each.

use darling::FromAttributes;
use proc_macro2::{Group, Ident, Spacing, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::parse::{ParseStream, Parser, Result};
use syn::{Attribute, Error, Expr, Token};

use super::pattern::{OpPattern, Pattern};
use crate::shared::Errors;

/// The name of the macro call that stands for `const ..` on the right, so that syn can read that side.
pub(super) const CONSTANT: &str = "__constant";

/// What `#[rule(..)]` says.
#[derive(FromAttributes)]
#[darling(attributes(rule))]
struct Options {
    /// Rules of a higher priority are tried first.
    #[darling(default)]
    priority: i32,
}

pub(super) struct Rule {
    /// Its `#[cfg(..)]` attributes.
    pub(super) conditions: Vec<Attribute>,
    pub(super) priority: i32,
    pub(super) name: Option<Ident>,
    /// The name that the rule gives the op which it starts from.
    pub(super) binding: Option<Ident>,
    pub(super) root: OpPattern,
    pub(super) guard: Option<Expr>,
    pub(super) result: Expr,
}

/// The rules that can be read.
pub(super) fn rules(input: TokenStream, errors: &mut Errors) -> Vec<Rule> {
    let all = |input: ParseStream<'_>| {
        let mut rules = Vec::new();
        while !input.is_empty() {
            let left = take_until(input, |input| input.peek(Token![=>]))?;
            let Some(arrow) = input.parse::<Option<Token![=>]>>()? else {
                let message = "this rule has no `=>`\nhelp: a rule reads `Op { field: x } => result,`";
                errors.on(left, message);
                break;
            };
            let right = right_side(input)?;
            rules.extend(errors.take(rule(left, arrow, right)));
        }
        Ok(rules)
    };
    let rules = all.parse2(input);
    errors.take(rules).unwrap_or_default()
}

fn take_until(input: ParseStream<'_>, is_end: impl Fn(ParseStream<'_>) -> bool) -> Result<TokenStream> {
    let mut tokens = TokenStream::new();
    while !input.is_empty() && !is_end(input) {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok(tokens)
}

/// As in a `match`, it ends at a comma, which a block can do without.
fn right_side(input: ParseStream<'_>) -> Result<TokenStream> {
    let tokens = match input.peek(syn::token::Brace) {
        true => input.parse::<TokenTree>()?.into(),
        false => take_until(input, |input| input.peek(Token![,]))?,
    };
    input.parse::<Option<Token![,]>>()?;
    Ok(tokens)
}

fn rule(left: TokenStream, arrow: Token![=>], right: TokenStream) -> Result<Rule> {
    if left.is_empty() || right.is_empty() {
        let help = "a rule reads `Op { field: x } => result,`, and the result `()` erases the op";
        return Err(Error::new_spanned(arrow, format!("one side of this rule is missing\nhelp: {help}")));
    }
    let read_result = |input: ParseStream<'_>| {
        let result: Expr = input.parse()?;
        let wrong = "expected `,` at the end of the rule";
        if input.is_empty() { Ok(result) } else { Err(input.error(wrong)) }
    };
    let read = |input: ParseStream<'_>| {
        let (conditions, priority) = attributes(input)?;
        let is_named = input.peek2(Token![:]) && !input.peek2(Token![::]);
        let name = is_named.then(|| input.parse()).transpose()?;
        input.parse::<Option<Token![:]>>()?;
        let (binding, root) = root(input)?;
        let guard = input.parse::<Option<Token![if]>>()?.map(|_| input.parse()).transpose()?;
        if !input.is_empty() {
            return Err(input.error("expected `=>`, or `if` and a guard"));
        }
        let result = read_result.parse2(with_constants_wrapped(right))?;
        Ok(Rule { conditions, priority, name, binding, root, guard, result })
    };
    read.parse2(left)
}

fn attributes(input: ParseStream<'_>) -> Result<(Vec<Attribute>, i32)> {
    let mut attributes = input.call(Attribute::parse_outer)?;
    let is_known =
        |attribute: &&Attribute| ["doc", "cfg", "rule"].iter().any(|it| attribute.path().is_ident(it));
    if let Some(unknown) = attributes.iter().find(|attribute| !is_known(attribute)) {
        let help = "a rule takes docs, `#[cfg(..)]` and `#[rule(priority = 1)]`";
        return Err(Error::new_spanned(unknown.path(), format!("unknown attribute\nhelp: {help}")));
    }
    let Options { priority } = Options::from_attributes(&attributes)?;
    attributes.retain(|attribute| attribute.path().is_ident("cfg"));
    Ok((attributes, priority))
}

fn root(input: ParseStream<'_>) -> Result<(Option<Ident>, OpPattern)> {
    let wrong = input
        .error("a rule starts from an op\nhelp: write `AddOp { lhs: x }`, or `op @ AddOp {}` to name it");
    let (binding, pattern) = match input.parse()? {
        Pattern::Name(name, Some(inner)) => (Some(name), *inner),
        pattern => (None, pattern),
    };
    match pattern {
        Pattern::Op(OpPattern { result: Some(result), .. }) => {
            let help = "remove this, and give a list with a value for each";
            Err(Error::new(result.span(), format!("a rule replaces all results of its op\nhelp: {help}")))
        }
        Pattern::Op(op) => Ok((binding, op)),
        _ => Err(wrong),
    }
}

/// `tokens` with `__constant!((number) (type))` for each `const number: type`.
fn with_constants_wrapped(tokens: TokenStream) -> TokenStream {
    let is = |token: &TokenTree, signs: &str| matches!(token, TokenTree::Punct(it) if signs.contains(it.as_char()));
    let (mut tokens, mut output) = (tokens.into_iter().peekable(), TokenStream::new());
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Ident(word) if word == "const" => {
                let rest: Vec<_> = std::iter::from_fn(|| tokens.next_if(|token| !is(token, ",;"))).collect();
                let is_joint = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ':' && it.spacing() == Spacing::Joint);
                let is_colon =
                    |&at: &usize| is(&rest[at], ":") && !rest[at.saturating_sub(1)..=at].iter().any(is_joint);
                let (number, ty) = rest.split_at((0..rest.len()).find(is_colon).unwrap_or(rest.len()));
                let (name, ty) = (Ident::new(CONSTANT, word.span()), ty.iter().skip(1));
                let parts = quote!((#(#number)*) (#(#ty)*));
                output.extend(quote_spanned!(word.span()=> #name!(#parts)));
            }
            TokenTree::Group(group) => {
                let mut wrapped = Group::new(group.delimiter(), with_constants_wrapped(group.stream()));
                wrapped.set_span(group.span());
                output.extend([TokenTree::from(wrapped)]);
            }
            other => output.extend([other]),
        }
    }
    output
}
