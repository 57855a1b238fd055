//! Reads the body of `dialect!`.

use std::collections::HashSet;

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, LitBool, LitStr, Path, Token, Type, Visibility, braced, bracketed, token};

use crate::shared::options::until_comma;
use crate::shared::{Errors, did_you_mean, names};

const KEYS: [&str; 12] = [
    "ops",
    "attrs",
    "types",
    "enums",
    "depends",
    "attach",
    "interfaces",
    "verify_attribute",
    "constant",
    "allow_unknown_ops",
    "allow_unknown_types",
    "crate",
];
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

#[derive(Default)]
pub(super) struct Body {
    pub(super) ops: Vec<Path>,
    pub(super) attrs: Vec<Path>,
    pub(super) types: Vec<Path>,
    pub(super) enums: Vec<Path>,
    pub(super) depends: Vec<Path>,
    pub(super) attach: Vec<Attachment>,
    pub(super) interfaces: Vec<DialectInterface>,
    pub(super) verify_attribute: Option<Expr>,
    pub(super) constant: Option<Expr>,
    pub(super) allow_unknown_ops: bool,
    pub(super) allow_unknown_types: bool,
    pub(super) runtime: Option<Path>,
}

/// `Interface for Target`.
pub(super) struct Attachment {
    pub(super) interface: Path,
    pub(super) target: Type,
}

/// `Trait = value`.
pub(super) struct DialectInterface {
    pub(super) interface: Path,
    pub(super) value: Expr,
}

/// An item of a list.
trait Listed: Parse {
    /// Equal for two items that cannot both be in one list.
    fn identity(&self) -> TokenStream;
}

impl Listed for Path {
    fn identity(&self) -> TokenStream {
        self.to_token_stream()
    }
}

impl Listed for Attachment {
    fn identity(&self) -> TokenStream {
        let Self { interface, target } = self;
        quote::quote!(#interface for #target)
    }
}

impl Listed for DialectInterface {
    fn identity(&self) -> TokenStream {
        self.interface.to_token_stream()
    }
}

impl Parse for Attachment {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let interface = input.parse()?;
        input.parse::<Token![for]>()?;
        Ok(Self { interface, target: input.parse()? })
    }
}

impl Parse for DialectInterface {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let interface = input.parse()?;
        input.parse::<Token![=]>()?;
        Ok(Self { interface, value: input.parse()? })
    }
}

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
        dialect.name = Some(input.parse()?).filter(|name| names::check_dialect(name, errors));
        if !input.peek(token::Brace) {
            errors.push(input.error(format!("expected the dialect's members in braces; {SHAPE}")));
        }
    } else {
        errors.push(input.error(format!("expected `=` and the dialect's name as a string; {SHAPE}")));
    }
    while !input.is_empty() && !input.peek(token::Brace) {
        input.parse::<proc_macro2::TokenTree>()?;
    }
    if !input.is_empty() {
        let body;
        braced!(body in input);
        dialect.body.read(&body, errors)?;
    }
    input.parse::<Option<Token![;]>>()?;
    Ok(dialect)
}

impl Body {
    fn read(&mut self, input: ParseStream, errors: &mut Errors) -> syn::Result<()> {
        let mut seen = HashSet::new();
        while !input.is_empty() {
            if let Err(error) = self.read_entry(input, &mut seen, errors) {
                errors.push(error);
                until_comma(input)?;
            }
            if !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
                errors.push(input.error("expected `,` before this"));
                if !(input.peek(Ident::peek_any) && input.peek2(Token![:])) {
                    until_comma(input)?;
                    input.parse::<Option<Token![,]>>()?;
                }
            }
        }
        Ok(())
    }

    fn read_entry(
        &mut self,
        input: ParseStream,
        seen: &mut HashSet<String>,
        errors: &mut Errors,
    ) -> syn::Result<()> {
        let key = Ident::parse_any(input).map_err(|_| input.error("expected a key, as in `ops: [..]`"))?;
        let name = key.to_string();
        let refuse = |message: String| Err(syn::Error::new(key.span(), message));
        if !KEYS.contains(&name.as_str()) {
            let meant = match name.as_str() {
                "attributes" => "attrs",
                "operations" => "ops",
                "tys" => "types",
                "dependencies" => "depends",
                other => other,
            };
            return refuse(format!("unknown key `{name}`; {}", did_you_mean(meant, KEYS)));
        }
        if !seen.insert(name.clone()) {
            return refuse(format!("`{name}` is given twice; merge the two"));
        }
        // `crate = path` is how every other macro spells it.
        let assigned = name == "crate" && input.parse::<Option<Token![=]>>()?.is_some();
        if !assigned && input.parse::<Option<Token![:]>>()?.is_none() {
            return refuse(format!("expected `:` after `{name}`"));
        }
        match name.as_str() {
            "ops" => self.ops = list(input, "AddOp", errors)?,
            "attrs" => self.attrs = list(input, "Dimension", errors)?,
            "types" => self.types = list(input, "Token", errors)?,
            "enums" => self.enums = list(input, "Predicate", errors)?,
            "depends" => self.depends = list(input, "arith::ARITH", errors)?,
            "attach" => self.attach = list(input, "Interface for other::LoadOp", errors)?,
            "interfaces" => self.interfaces = list(input, "Inliner = MyInliner", errors)?,
            "verify_attribute" => self.verify_attribute = Some(input.parse()?),
            "constant" => self.constant = Some(input.parse()?),
            "allow_unknown_ops" => self.allow_unknown_ops = input.parse::<LitBool>()?.value,
            "allow_unknown_types" => self.allow_unknown_types = input.parse::<LitBool>()?.value,
            _ => self.runtime = Some(input.parse()?),
        }
        Ok(())
    }
}

/// Reads `[a, b]`, leaving out and reporting the items that are malformed or come twice.
fn list<T: Listed>(input: ParseStream, example: &str, errors: &mut Errors) -> syn::Result<Vec<T>> {
    if !input.peek(token::Bracket) {
        return Err(input.error(format!("expected a list in square brackets, as in `[{example}]`")));
    }
    let content;
    bracketed!(content in input);
    let (mut items, mut seen) = (Vec::new(), HashSet::new());
    while !content.is_empty() {
        let start: Span = content.span();
        match content.parse::<T>() {
            Ok(item) if content.is_empty() || content.peek(Token![,]) => {
                let identity = item.identity();
                let text = identity.to_string().replace(" :: ", "::");
                if seen.contains(&text) {
                    errors.on(identity, format!("`{text}` is listed twice; remove one"));
                } else {
                    seen.insert(text);
                    items.push(item);
                }
            }
            Ok(_) => errors.push(content.error("expected `,` before this")),
            Err(_) => errors.at(start, format!("expected an item such as `{example}`")),
        }
        until_comma(&content)?;
        content.parse::<Option<Token![,]>>()?;
    }
    Ok(items)
}
