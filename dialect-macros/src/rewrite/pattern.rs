//! The left side of a rule.

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Result};
use syn::punctuated::Punctuated;
use syn::{Error, Lit, Path, Token, Type, braced, bracketed, parenthesized, token};

pub(super) enum Pattern {
    /// `_`
    Any,
    /// `x`, or `x @ ..`
    Name(Ident, Option<Box<Pattern>>),
    Op(OpPattern),
    /// `const x`, or `const x: FloatValue`
    Constant(Ident, Option<Box<Type>>),
    /// `const 0`
    Number(TokenStream),
    /// `x as I32`
    Typed(Box<Pattern>, Box<Type>),
    /// `[a, rest @ .., b]`
    List(Span, Vec<Item>),
    /// `Some(x)`
    Variant(Path, Vec<Pattern>),
    /// Literals, ranges and cases, joined by `|`. Rust matches them.
    Plain(Vec<TokenStream>),
}

pub(super) enum Item {
    One(Pattern),
    Rest(Option<Ident>),
}

pub(super) struct OpPattern {
    pub(super) path: Path,
    pub(super) fields: Vec<Field>,
    /// The result that the value must be.
    pub(super) result: Option<Ident>,
}

pub(super) enum Field {
    One(Accessor, Pattern),
    /// `either(lhs, rhs): (a, b)`
    Either([Accessor; 2], Box<[Pattern; 2]>),
}

/// A field, after the clauses that lead to it.
pub(super) type Accessor = Punctuated<Ident, Token![.]>;

impl Field {
    pub(super) fn parts(&self) -> Vec<(&Accessor, &Pattern)> {
        match self {
            Self::One(accessor, pattern) => vec![(accessor, pattern)],
            Self::Either(accessors, patterns) => accessors.iter().zip(patterns.iter()).collect(),
        }
    }
}

impl Pattern {
    /// What is left without `x @` and `as T`.
    pub(super) fn without_names(&self) -> &Self {
        match self {
            Self::Name(_, Some(inner)) | Self::Typed(inner, _) => inner.without_names(),
            _ => self,
        }
    }

    /// Calls `visit` on it and on each pattern inside, from left to right.
    pub(super) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Name(_, Some(inner)) | Self::Typed(inner, _) => inner.walk(visit),
            Self::Op(op) => op.fields.iter().flat_map(Field::parts).for_each(|(_, inner)| inner.walk(visit)),
            Self::Variant(_, parts) => parts.iter().for_each(|inner| inner.walk(visit)),
            Self::List(_, items) => items.iter().for_each(|item| {
                if let Item::One(inner) = item {
                    inner.walk(visit);
                }
            }),
            _ => {}
        }
    }
}

impl Parse for Pattern {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let pattern = untyped(input)?;
        Ok(match input.parse::<Option<Token![as]>>()? {
            Some(_) => Self::Typed(Box::new(pattern), input.parse()?),
            None => pattern,
        })
    }
}

fn untyped(input: ParseStream<'_>) -> Result<Pattern> {
    if input.parse::<Option<Token![_]>>()?.is_some() {
        return Ok(Pattern::Any);
    }
    if input.parse::<Option<Token![const]>>()?.is_some() {
        return constant(input);
    }
    if input.peek(token::Bracket) {
        return list(input);
    }
    if starts_a_name(input) {
        let name = input.parse()?;
        let inner = input.parse::<Option<Token![@]>>()?.map(|_| untyped(input)).transpose()?;
        return Ok(Pattern::Name(name, inner.map(Box::new)));
    }
    let ahead = input.fork();
    if ahead.parse::<Path>().is_ok() && (ahead.peek(token::Brace) || ahead.peek(token::Paren)) {
        let path = input.parse()?;
        if input.peek(token::Brace) {
            return op(path, input).map(Pattern::Op);
        }
        return variant(path, input);
    }
    plain(input)
}

/// A word in lower case that no `::` follows is a name, as in Rust by convention.
fn starts_a_name(input: ParseStream<'_>) -> bool {
    let is_lower = |word: Ident| !word.to_string().starts_with(char::is_uppercase);
    !input.peek2(Token![::]) && !input.peek2(token::Brace) && input.fork().parse().is_ok_and(is_lower)
}

fn constant(input: ParseStream<'_>) -> Result<Pattern> {
    if starts_a_name(input) {
        let name = input.parse()?;
        let ty = input.parse::<Option<Token![:]>>()?.map(|_| input.parse()).transpose()?;
        return Ok(Pattern::Constant(name, ty));
    }
    match input.fork().parse() {
        Ok(Lit::Int(_) | Lit::Float(_) | Lit::Bool(_)) => {
            Ok(Pattern::Number(input.parse::<Lit>()?.into_token_stream()))
        }
        _ => {
            Err(input.error("expected a name or a number after `const`\nhelp: write `const a` or `const 0`"))
        }
    }
}

fn list(input: ParseStream<'_>) -> Result<Pattern> {
    let inside;
    let span = bracketed!(inside in input).span.join();
    let item = |input: ParseStream<'_>| {
        let is_named = input.peek2(Token![@]) && input.peek3(Token![..]);
        if !is_named && !input.peek(Token![..]) {
            return input.parse().map(Item::One);
        }
        let name = is_named.then(|| input.parse()).transpose()?;
        input.parse::<Option<Token![@]>>()?;
        input.parse::<Token![..]>().map(|_| Item::Rest(name))
    };
    let items = Vec::from_iter(inside.parse_terminated(item, Token![,])?);
    if items.iter().filter(|item| matches!(item, Item::Rest(_))).count() > 1 {
        return Err(Error::new(
            span,
            "a list has at most one `..`\nhelp: bind the rest, and test it in a guard",
        ));
    }
    Ok(Pattern::List(span, items))
}

fn variant(path: Path, input: ParseStream<'_>) -> Result<Pattern> {
    if let Some(op) = path.segments.last().filter(|last| last.ident.to_string().ends_with("Op")) {
        let message = format!("an op's fields go by name\nhelp: write `{} {{ field: x }}`", op.ident);
        return Err(Error::new_spanned(&path, message));
    }
    let inside;
    parenthesized!(inside in input);
    Ok(Pattern::Variant(path, Vec::from_iter(inside.parse_terminated(Pattern::parse, Token![,])?)))
}

fn plain(input: ParseStream<'_>) -> Result<Pattern> {
    let mut cases = Vec::new();
    loop {
        let expected =
            input.error("expected a pattern\nhelp: write a name, `_`, an op, `const ..`, a list or a case");
        let is_simple = !input.peek(token::Paren) && !input.peek(Token![&]);
        let case =
            syn::Pat::parse_single(input).ok().filter(|_| is_simple).ok_or(expected)?.into_token_stream();
        if case.to_string().ends_with("Op") {
            let message = format!("an op is matched with braces\nhelp: write `{case} {{}}` for any such op");
            return Err(Error::new_spanned(&case, message.replace(" :: ", "::")));
        }
        cases.push(case);
        if input.parse::<Option<Token![|]>>()?.is_none() {
            return Ok(Pattern::Plain(cases));
        }
    }
}

fn op(path: Path, input: ParseStream<'_>) -> Result<OpPattern> {
    let inside;
    braced!(inside in input);
    let mut fields = Vec::new();
    while !inside.is_empty() && inside.parse::<Option<Token![..]>>()?.is_none() {
        fields.push(field(&inside)?);
        if !inside.is_empty() {
            inside.parse::<Token![,]>().map_err(|_| inside.error("expected `,` before the next field"))?;
        }
    }
    let result = input.parse::<Option<Token![.]>>()?.map(|_| input.parse()).transpose()?;
    if input.peek(Token![|]) {
        return Err(input.error("`|` joins cases and literals, not ops\nhelp: write a rule for each op"));
    }
    Ok(OpPattern { path, fields, result })
}

fn field(input: ParseStream<'_>) -> Result<Field> {
    if input.peek2(token::Paren) {
        return either(input);
    }
    let accessor = Accessor::parse_separated_nonempty(input)?;
    if input.peek(Token![=]) {
        return Err(input.error("expected `:` after the field's name\nhelp: write `field: pattern`"));
    }
    let pattern = match (input.parse::<Option<Token![:]>>()?, accessor.last()) {
        (None, Some(name)) => Pattern::Name(name.clone(), None),
        _ => input.parse()?,
    };
    Ok(Field::One(accessor, pattern))
}

fn either(input: ParseStream<'_>) -> Result<Field> {
    let word: Ident = input.parse()?;
    let wrong = || {
        Error::new(
            word.span(),
            "expected two fields and two patterns\nhelp: write `either(lhs, rhs): (a, b)`",
        )
    };
    let (names, patterns);
    parenthesized!(names in input);
    let names = Vec::from_iter(names.parse_terminated(Accessor::parse_separated_nonempty, Token![,])?);
    if word != "either" || input.parse::<Token![:]>().is_err() || !input.peek(token::Paren) {
        return Err(wrong());
    }
    parenthesized!(patterns in input);
    let patterns = Vec::from_iter(patterns.parse_terminated(Pattern::parse, Token![,])?);
    Ok(Field::Either(names.try_into().map_err(|_| wrong())?, patterns.try_into().map_err(|_| wrong())?))
}
