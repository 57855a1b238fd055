//! Reads `key`, `key = value` and `key(list)` options one by one, so that a wrong one does not lose the others.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{ExprPath, LitStr, Token, parse_quote_spanned};

use super::{Errors, closest, did_you_mean, runtime_path};

/// What someone who knows ODS may write, and the option that does it here.
const ODS_NAMES: [(&str, &str); 9] = [
    ("assemblyFormat", "format"),
    ("assembly_format", "format"),
    ("hasVerifier", "verify"),
    ("genVerifyDecl", "verify"),
    ("hasRegionVerifier", "verify_regions"),
    ("hasFolder", "fold"),
    ("hasCanonicalizer", "canonicalize"),
    ("mnemonic", "name"),
    ("name", "mnemonic"),
];

/// The options given to a macro.
pub(crate) struct Options {
    given: Vec<Given>,
    /// Some option could not be read, so one that seems missing may only be mistyped.
    garbled: bool,
    /// The options that unknown ones were probably meant to be.
    meant: Vec<String>,
}

struct Given {
    key: Ident,
    value: Option<TokenStream>,
    /// It is written `key(value)`.
    is_list: bool,
}

impl Options {
    /// Reads `tokens`, reporting options that are not among `known` or that come twice.
    pub(crate) fn read(tokens: TokenStream, known: &[&str], errors: &mut Errors) -> Self {
        Self::read_repeating(tokens, known, &[], errors)
    }

    /// As [`Self::read`], but the options in `repeating` may come more than once.
    pub(crate) fn read_repeating(
        tokens: TokenStream,
        known: &[&str],
        repeating: &[&str],
        errors: &mut Errors,
    ) -> Self {
        let mut options = Self { given: Vec::new(), garbled: false, meant: Vec::new() };
        let all = |input: ParseStream| {
            while !input.is_empty() {
                match read_one(input) {
                    Ok(given) if repeating.iter().any(|key| given.key == key) => options.given.push(given),
                    Ok(given) => options.add(given, known, errors),
                    Err(error) => {
                        errors.push(error);
                        options.garbled = true;
                        until_comma(input)?;
                    }
                }
                input.parse::<Option<Token![,]>>()?;
            }
            Ok(())
        };
        let result = all.parse2(tokens);
        errors.take(result);
        options
    }

    fn add(&mut self, given: Given, known: &[&str], errors: &mut Errors) {
        let key = given.key.to_string();
        if !known.contains(&key.as_str()) {
            let ours = ODS_NAMES.iter().find(|(theirs, ours)| *theirs == key && known.contains(ours));
            let meant = ours.map_or(key.as_str(), |(_, ours)| ours);
            let help = match meant {
                "summary" | "description" => "write a doc comment instead".to_owned(),
                "dialect" => "remove it: an op is in the dialect whose `dialect!` lists it".to_owned(),
                _ => did_you_mean(meant, known),
            };
            errors.on(&given.key, format!("unknown option `{key}`; {help}"));
            self.meant.extend(closest(meant, known));
        } else if self.key(&key).is_some() {
            errors.on(&given.key, format!("the option `{key}` is given twice; remove one"));
        } else {
            self.given.push(given);
        }
    }

    /// The key of the option, if it is given.
    pub(crate) fn key(&self, key: &str) -> Option<&Ident> {
        self.given.iter().map(|given| &given.key).find(|given| *given == key)
    }

    /// Whether the option is surely not given, not even mistyped.
    pub(crate) fn lacks(&self, key: &str) -> bool {
        !self.garbled && self.key(key).is_none() && !self.meant.iter().any(|meant| meant == key)
    }

    /// Whether an option that takes no value is given.
    pub(crate) fn flag(&self, key: &str, errors: &mut Errors) -> bool {
        let Some(given) = self.given.iter().find(|given| given.key == key) else { return false };
        if let Some(value) = &given.value {
            errors.on(value, format!("`{key}` takes no value; write `{key}` alone or leave it out"));
        }
        true
    }

    /// The value of an option. `example` is a right value, for the message about a wrong one.
    pub(crate) fn value<T: Parse>(&self, key: &str, example: &str, errors: &mut Errors) -> Option<T> {
        self.given.iter().find(|given| given.key == key)?.value(example, errors)
    }

    /// Whether the option is given without a value.
    pub(crate) fn is_bare(&self, key: &str) -> bool {
        self.given.iter().any(|given| given.key == key && given.value.is_none())
    }

    /// The functions that a hook names. `key` alone means `Self::key`.
    pub(crate) fn hooks(&self, key: &str, errors: &mut Errors) -> Vec<ExprPath> {
        let hook = |given: &Given| match given {
            Given { key, value: None, .. } => Some(parse_quote_spanned!(key.span()=> Self::#key)),
            _ => given.value("path::to::function", errors),
        };
        self.given.iter().filter(|given| given.key == key).filter_map(hook).collect()
    }

    /// The items of every `key(a, b)`.
    pub(crate) fn list<T: Parse>(&self, key: &str, example: &str, errors: &mut Errors) -> Vec<T> {
        let mut items = Vec::new();
        for given in self.given.iter().filter(|given| given.key == key) {
            let tokens = given.value.clone().filter(|_| given.is_list);
            let parsed = tokens.map(|tokens| Punctuated::<T, Token![,]>::parse_terminated.parse2(tokens));
            let message = format!("expected a list in parentheses, as in `{key}({example})`");
            match parsed {
                Some(Ok(list)) => items.extend(list),
                Some(Err(error)) => errors.at(error.span(), message),
                None => errors.on(&given.key, message),
            }
        }
        items
    }

    /// The value of an option that is a string.
    pub(crate) fn string(&self, key: &str, example: &str, errors: &mut Errors) -> Option<LitStr> {
        self.value(key, &format!("{example:?}"), errors)
    }

    /// The path of the runtime, which the `crate` option overrides.
    pub(crate) fn runtime(&self, errors: &mut Errors) -> TokenStream {
        runtime_path(self.value("crate", "path::to::dialect_runtime", errors).as_ref())
    }
}

impl Given {
    fn value<T: Parse>(&self, example: &str, errors: &mut Errors) -> Option<T> {
        let key = &self.key;
        let Some(tokens) = self.value.as_ref().filter(|_| !self.is_list) else {
            errors.on(key, format!("`{key}` needs a value, as in `{key} = {example}`"));
            return None;
        };
        let value = syn::parse2(tokens.clone()).ok();
        if value.is_none() {
            errors.on(tokens, format!("expected a value as in `{key} = {example}`, found `{tokens}`"));
        }
        value
    }
}

fn read_one(input: ParseStream) -> syn::Result<Given> {
    if !input.peek(Ident::peek_any) {
        return Err(input.error("expected an option, written `name` or `name = value`"));
    }
    let key = Ident::parse_any(input)?;
    if at_end(input) {
        return Ok(Given { key, value: None, is_list: false });
    }
    if input.peek(syn::token::Paren) {
        let items;
        syn::parenthesized!(items in input);
        let value = Some(items.parse()?);
        if !at_end(input) {
            return Err(input.error("expected `,` between options"));
        }
        return Ok(Given { key, value, is_list: true });
    }
    if input.parse::<Option<Token![=]>>()?.is_none() {
        return Err(input.error(format!("expected `=` or `,` after `{key}`")));
    }
    // A type may hold commas that no bracket hides: `Pair<A, B>`.
    let ahead = input.fork();
    let value = if ahead.parse::<syn::Type>().is_ok() && at_end(&ahead) {
        input.parse::<syn::Type>()?.into_token_stream()
    } else if input.peek(syn::Lit) && input.peek2(Ident::peek_any) {
        input.parse::<syn::Lit>()?;
        return Err(input.error("expected `,` between options"));
    } else {
        until_comma(input)?
    };
    Ok(Given { key, value: Some(value).filter(|value| !value.is_empty()), is_list: false })
}

fn at_end(input: ParseStream) -> bool {
    input.is_empty() || input.peek(Token![,])
}

/// Takes the tokens up to the next comma.
pub(crate) fn until_comma(input: ParseStream) -> syn::Result<TokenStream> {
    let mut tokens = TokenStream::new();
    while !at_end(input) {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok(tokens)
}
