//! Reads the body of `dialect!`.

use darling::FromMeta;
use proc_macro2::{Ident, TokenTree};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Expr, LitBool, LitStr, Meta, Path, Token, Visibility, braced, token};

use super::members::{Attachment, DialectInterface, Members};
use crate::shared::options::{Keys, Options, Refusal, Value, name_value, until_comma, with_keys};
use crate::shared::{Errors, did_you_mean};

const SHAPE: &str = "write `pub static GPU = \"gpu\" { ops: [..], attrs: [..], types: [..] }`";

/// One `static` of a `dialect!`.
pub(super) struct Dialect {
    pub(super) attributes: Vec<Attribute>,
    pub(super) visibility: Visibility,
    pub(super) ident: Ident,
    /// `None` once a mistake in it is reported.
    pub(super) name: Option<LitStr>,
    pub(super) body: Body,
}

with_keys!(
    #[derive(Default, FromMeta)]
    pub(super) struct Body {
        /// Its ops.
        pub(super) ops: Members<Path>,
        /// Its attributes, with the enums that are stored as such.
        pub(super) attrs: Members<Path>,
        /// Its types.
        pub(super) types: Members<Path>,
        /// Its enums that are stored as integers.
        pub(super) enums: Members<Path>,
        /// The dialects that are loaded with it.
        pub(super) depends: Members<Path>,
        /// The interfaces that it gives to definitions from elsewhere.
        pub(super) attach: Members<Attachment>,
        /// The interfaces of the dialect itself.
        pub(super) interfaces: Members<DialectInterface>,
        /// Checks each attribute whose name has the dialect's prefix.
        pub(super) verify_attribute: Option<Value<Expr>>,
        /// Makes an op for a constant that a fold gave.
        pub(super) constant: Option<Value<Expr>>,
        /// Ops that it does not list are kept.
        pub(super) allow_unknown_ops: Option<Value<LitBool>>,
        /// Types that it does not list are kept.
        pub(super) allow_unknown_types: Option<Value<LitBool>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        pub(super) crate_: Option<Value<Path>>,
    }
);

/// Reads one dialect. It fails only if not even the static's name is known.
pub(super) fn read(input: ParseStream, errors: &mut Errors) -> syn::Result<Dialect> {
    let attributes = Attribute::parse_outer(input)?;
    let visibility = input.parse()?;
    if input.parse::<Option<Token![static]>>()?.is_none() {
        let error = input.error(format!("expected `static`; {SHAPE}"));
        if input.parse::<Option<Token![const]>>()?.is_none()
            && !(input.peek(syn::Ident) && input.peek2(Token![=]))
        {
            return Err(error);
        }
        errors.push(error);
    }
    let ident: Ident =
        input.parse().map_err(|_| input.error(format!("expected the static's name; {SHAPE}")))?;
    let mut dialect = Dialect { attributes, visibility, ident, name: None, body: Body::default() };
    if input.parse::<Option<Token![=]>>()?.is_some() && input.peek(LitStr) {
        dialect.name = Some(input.parse()?);
        if !input.peek(token::Brace) {
            errors.push(input.error(format!("expected the dialect's members in braces; {SHAPE}")));
        }
    } else {
        errors.push(input.error(format!("expected `=` and the dialect's name as a string; {SHAPE}")));
    }
    while !input.is_empty() && !input.peek(token::Brace) {
        input.parse::<TokenTree>()?;
    }
    if !input.is_empty() {
        let content;
        braced!(content in input);
        dialect.body = body(entries(&content, errors)?, errors);
    }
    input.parse::<Option<Token![;]>>()?;
    Ok(dialect)
}

fn body(entries: Vec<Meta>, errors: &mut Errors) -> Body {
    let options = Options::<Body>::from_items(entries, |_, key, refusal| {
        let name = darling::util::path_to_string(key);
        let meant = match name.as_str() {
            "attributes" => "attrs",
            "operations" => "ops",
            "tys" => "types",
            "dependencies" => "depends",
            other => other,
        };
        match refusal {
            Refusal::Unknown => {
                errors.on(key, format!("unknown key `{name}`; {}", did_you_mean(meant, Body::keys())))
            }
            Refusal::Repeated => errors.on(key, format!("`{name}` is given twice; merge the two")),
            Refusal::Value(error) => {
                errors.at(error.span(), error.to_string().replace(&format!("{name} ="), &format!("{name}:")))
            }
        }
    });
    options.into_inner()
}

/// Each `key: value`, as the `key = value` that darling reads.
fn entries(input: ParseStream, errors: &mut Errors) -> syn::Result<Vec<Meta>> {
    let mut entries = Vec::new();
    while !input.is_empty() {
        match errors.take(entry(input)) {
            Some(entry) => entries.push(entry),
            None => until_comma(input)?,
        }
        if !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
            errors.push(input.error("expected `,` before this"));
            if !(input.peek(Ident::peek_any) && input.peek2(Token![:])) {
                until_comma(input)?;
                input.parse::<Option<Token![,]>>()?;
            }
        }
    }
    Ok(entries)
}

fn entry(input: ParseStream) -> syn::Result<Meta> {
    let key = Ident::parse_any(input).map_err(|_| input.error("expected a key, as in `ops: [..]`"))?;
    // `crate = path` is how every other macro spells it.
    let assigned = key == "crate" && input.parse::<Option<Token![=]>>()?.is_some();
    if !assigned && input.parse::<Option<Token![:]>>()?.is_none() {
        return Err(syn::Error::new(key.span(), format!("expected `:` after `{key}`")));
    }
    // The items of a list need not be expressions.
    let value = if input.peek(token::Bracket) {
        Expr::Verbatim(input.parse::<TokenTree>()?.into())
    } else {
        input.parse()?
    };
    Ok(name_value(key.into(), value))
}
