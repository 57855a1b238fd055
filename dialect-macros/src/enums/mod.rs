//! `#[enum_attr]` and `#[bit_enum_attr]`.

mod cases;
mod check;
mod expand;
mod read;
mod table;

use proc_macro2::{Ident, TokenStream};
use syn::{Attribute, ItemEnum, LitStr, Visibility};

pub(crate) use self::cases::rename_rule;
use crate::format::FormatText;
use crate::shared::{Errors, wrong_item};

/// An enum, as the user defined it.
struct Enum {
    runtime: TokenStream,
    attributes: Vec<Attribute>,
    visibility: Visibility,
    ident: Ident,
    cases: Vec<cases::Case>,
    storage: Storage,
    /// The format of a dialect attribute, once it has passed its checks.
    checked_format: dialect_model::Checked,
    /// Present for a bit enum.
    flags: Option<Flags>,
    class: Option<LitStr>,
    attr_class: Option<LitStr>,
    int_class: Option<LitStr>,
    int_width: Option<u32>,
}

enum Storage {
    Dialect {
        dialect: LitStr,
        mnemonic: LitStr,
        format: FormatText,
    },
    /// An integer attribute of this width.
    Int(u32),
    /// A mistake in the options is reported.
    Unknown,
}

struct Flags {
    separator: String,
    groups_first: bool,
    quoted: bool,
}

pub(crate) fn expand(options: TokenStream, item: TokenStream, is_bit_enum: bool) -> TokenStream {
    let Ok(parsed) = syn::parse2::<ItemEnum>(item.clone()) else {
        let name = if is_bit_enum { "bit_enum_attr" } else { "enum_attr" };
        return wrong_item(
            &item,
            &format!("`#[{name}]` goes on an enum; for a struct, use `#[attr]` or `#[ty]`"),
        );
    };
    Errors::report(|errors| {
        let mut model = read::read(options, parsed, is_bit_enum, errors);
        check::check(&mut model, errors);
        expand::items(&model, &table::tables(&model))
    })
}
