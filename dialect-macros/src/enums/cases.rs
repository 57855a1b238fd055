//! Reads the variants of an enum: their spellings and values.

use darling::FromMeta;
use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};
use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, BinOp, Expr, ExprLit, Lit, LitStr, Meta, UnOp, Variant};

use crate::shared::attributes::ungrouped;
use crate::shared::options::{Keys, Options, Value, with_keys};
use crate::shared::{Errors, closest, did_you_mean};

/// One variant.
pub(super) struct Case {
    pub(super) ident: Ident,
    /// Its attributes, less those of the macro.
    pub(super) attributes: Vec<Attribute>,
    pub(super) spelling: String,
    pub(super) spelling_span: Span,
    pub(super) symbol: Option<LitStr>,
    /// `None` once a mistake in it is reported.
    pub(super) value: Option<u64>,
    pub(super) value_span: Span,
    /// The value follows from the cases before.
    pub(super) implicit: bool,
}

/// Makes a spelling from a variant's name.
pub(super) type Rename = fn(&str) -> String;

const RENAMES: [(&str, Rename); 6] = [
    ("snake_case", str::to_snake_case),
    ("PascalCase", str::to_owned),
    ("camelCase", str::to_lower_camel_case),
    ("lowercase", str::to_lowercase),
    ("UPPERCASE", str::to_uppercase),
    ("SCREAMING_SNAKE_CASE", str::to_shouty_snake_case),
];

/// The rule that `rename_all` names.
pub(crate) fn rename_rule(given: Option<&LitStr>, errors: &mut Errors) -> Rename {
    let Some(given) = given else { return str::to_snake_case };
    let name = given.value();
    RENAMES.iter().find(|(known, _)| *known == name).map(|(_, rule)| *rule).unwrap_or_else(|| {
        let hint = did_you_mean(&name, RENAMES.map(|(known, _)| known));
        errors.on(given, format!("unknown way to rename `{name}`; {hint}"));
        str::to_owned
    })
}

/// Reads `variants`. In a bit enum, `flags`, a variant without a value takes the next free bit.
pub(super) fn read(variants: Vec<Variant>, rename: Rename, flags: bool, errors: &mut Errors) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::with_capacity(variants.len());
    for variant in variants {
        let ident = variant.ident;
        if !matches!(variant.fields, syn::Fields::Unit) {
            let mend = "remove the fields, or define a struct with `#[attr]`";
            errors.on(&variant.fields, format!("the case `{ident}` cannot hold data; {mend}"));
        }
        let (value, value_span) = match &variant.discriminant {
            Some((_, given)) => (evaluate(given, &cases, errors), given.span()),
            None => (implicit_value(&ident, &cases, flags, errors), ident.span()),
        };
        let mut case = Case {
            spelling: rename(&ident.unraw().to_string()),
            spelling_span: ident.span(),
            attributes: Vec::new(),
            symbol: None,
            implicit: variant.discriminant.is_none(),
            ident,
            value,
            value_span,
        };
        read_attributes(variant.attrs, &mut case, errors);
        cases.push(case);
    }
    cases
}

with_keys!(
    #[derive(Default, FromMeta)]
    struct CaseAttributes {
        /// Its spelling in MLIR.
        name: Option<Value<LitStr>>,
        /// The name that ODS gives it.
        symbol: Option<Value<LitStr>>,
    }
);

fn read_attributes(attributes: Vec<Attribute>, case: &mut Case, errors: &mut Errors) {
    let mut ours = Vec::new();
    for attribute in attributes {
        let key = attribute.path().get_ident().map(Ident::to_string).unwrap_or_default();
        let meant = match key.as_str() {
            "doc" => None,
            "rename" => Some("name".to_owned()),
            _ => closest(&key, CaseAttributes::keys()),
        };
        match (meant, &attribute.meta) {
            (Some(meant), _) if meant == key => ours.push(attribute),
            (Some(meant), Meta::NameValue(pair)) => {
                errors.on(&pair.path, format!("unknown attribute `{key}`; did you mean `{meant}`?"));
            }
            _ if key == "cfg" => {
                errors.on(
                    &attribute,
                    "a case cannot be conditional; remove `#[cfg]`, or put it on the whole enum",
                );
            }
            _ => case.attributes.push(attribute),
        }
    }
    let CaseAttributes { name, symbol } =
        Options::<CaseAttributes>::of_attributes(&ours, errors).into_inner();
    case.symbol = symbol.map(|symbol| symbol.0);
    if let Some(name) = name {
        (case.spelling, case.spelling_span) = (name.value(), name.span());
    }
}

fn implicit_value(ident: &Ident, earlier: &[Case], flags: bool, errors: &mut Errors) -> Option<u64> {
    let next = if flags {
        let used = earlier.iter().try_fold(0, |bits, case| Some(bits | case.value?))?;
        // Nobody means the first bit by `None`.
        if ident == "None" { Some(0) } else { 1u64.checked_shl(u64::BITS - used.leading_zeros()) }
    } else {
        match earlier.last() {
            Some(last) => last.value?.checked_add(1),
            None => Some(0),
        }
    };
    if next.is_none() {
        errors.on(
            ident,
            format!("the value of `{ident}` would not fit in 64 bits; give it one: `{ident} = 1`"),
        );
    }
    next
}

/// Computes a value from numbers, earlier cases, `|`, `<<` and `+`.
fn evaluate(expression: &Expr, earlier: &[Case], errors: &mut Errors) -> Option<u64> {
    let too_large = "this value does not fit in 64 bits; choose a smaller one";
    let unknown = "expected a number, an earlier case, or these joined by `|`, `<<` or `+`";
    let problem = match ungrouped(expression) {
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) if !number.base10_digits().starts_with('-') => {
            match number.base10_parse() {
                Ok(value) => return Some(value),
                Err(_) => too_large.to_owned(),
            }
        }
        Expr::Lit(ExprLit { lit: Lit::Int(_), .. })
        | Expr::Unary(syn::ExprUnary { op: UnOp::Neg(_), .. }) => {
            "values are unsigned; write the bits of a negative one, as in `0xffff_ffff`".to_owned()
        }
        Expr::Paren(inner) => return evaluate(&inner.expr, earlier, errors),
        Expr::Path(path) => {
            let name = &path.path.segments.last()?.ident;
            if let Some(case) = earlier.iter().find(|case| case.ident == *name) {
                return case.value;
            }
            match closest(&name.to_string(), earlier.iter().map(|case| case.ident.to_string())) {
                Some(meant) => format!("`{name}` is not an earlier case; did you mean `{meant}`?"),
                None => format!("`{name}` is not an earlier case; write the number"),
            }
        }
        Expr::Binary(binary) if matches!(binary.op, BinOp::BitOr(_) | BinOp::Shl(_) | BinOp::Add(_)) => {
            let sides = (evaluate(&binary.left, earlier, errors), evaluate(&binary.right, earlier, errors));
            let (left, right) = (sides.0?, sides.1?);
            let value = match binary.op {
                BinOp::BitOr(_) => Some(left | right),
                BinOp::Add(_) => left.checked_add(right),
                _ => u32::try_from(right).ok().and_then(|by| left.checked_mul(1u64.checked_shl(by)?)),
            };
            if value.is_some() {
                return value;
            }
            too_large.to_owned()
        }
        _ => unknown.to_owned(),
    };
    errors.on(expression, problem);
    None
}
