//! Reads the options of an enum.

use proc_macro2::{Ident, TokenStream};
use syn::{ItemEnum, LitStr};

use super::{Enum, Flags, Storage, cases};
use crate::format::FormatText;
use crate::shared::options::Options;
use crate::shared::{Errors, did_you_mean, names};

const OPTIONS: [&str; 13] = [
    "dialect",
    "mnemonic",
    "format",
    "int",
    "rename_all",
    "class",
    "attr_class",
    "int_class",
    "int_type",
    "crate",
    "separator",
    "groups_first",
    "quoted",
];
const BIT_OPTIONS: [&str; 3] = ["separator", "groups_first", "quoted"];
const WIDTHS: [(&str, u32); 4] = [("i8", 8), ("i16", 16), ("i32", 32), ("i64", 64)];

pub(super) fn read(options: TokenStream, item: ItemEnum, is_bit_enum: bool, errors: &mut Errors) -> Enum {
    let options = Options::read(options, &OPTIONS, errors);
    if !item.generics.params.is_empty() {
        errors.on(&item.generics, "an enum attribute cannot be generic; remove the parameters");
    }
    let rename = cases::rename_rule(options.string("rename_all", "PascalCase", errors).as_ref(), errors);
    Enum {
        runtime: options.runtime(errors),
        storage: storage(&options, &item.ident, errors),
        flags: flags(&options, is_bit_enum, errors),
        class: options.string("class", "CppName", errors),
        attr_class: options.string("attr_class", "DefName", errors),
        int_class: options.string("int_class", "DefName", errors),
        int_width: int_type(&options, errors),
        cases: cases::read(item.variants.into_iter().collect(), rename, is_bit_enum, errors),
        attributes: item.attrs,
        visibility: item.vis,
        ident: item.ident,
    }
}

fn storage(options: &Options, ident: &Ident, errors: &mut Errors) -> Storage {
    if options.key("int").is_some() {
        if let Some(extra) = ["dialect", "mnemonic", "format"].iter().find_map(|key| options.key(key)) {
            let problem =
                format!("`{extra}` is for a dialect attribute, but `int` stores an integer attribute");
            errors.on(extra, format!("{problem}; keep either `int`, or `dialect` and `mnemonic`"));
            return Storage::Unknown;
        }
        return width(options, "int", errors).map_or(Storage::Unknown, Storage::Int);
    }
    let suggested = heck::AsSnakeCase(ident.to_string());
    let missing = match (options.lacks("dialect"), options.lacks("mnemonic")) {
        (true, true) => {
            format!("`dialect = \"..\", mnemonic = \"{suggested}\"`, or `int = i32` to store an integer")
        }
        (true, false) => "`dialect = \"..\"`, the name of the dialect that lists it".to_owned(),
        (false, true) => format!("`mnemonic = \"{suggested}\"`, the name after `#dialect.`"),
        (false, false) => String::new(),
    };
    if !missing.is_empty() {
        errors.on(ident, format!("`{ident}` has no name in MLIR text; add the option {missing}"));
    }
    let dialect = options.string("dialect", "gpu", errors).filter(|name| names::check_dialect(name, errors));
    let mnemonic =
        options.string("mnemonic", "dim", errors).filter(|name| names::check_mnemonic(name, errors));
    let format = options.value("format", "\"< $value >\"", errors);
    let format = format.and_then(|format| errors.take(FormatText::read(&format)));
    let format = format.unwrap_or_else(|| FormatText::new("$value", ident.span()));
    match dialect.zip(mnemonic) {
        Some((dialect, mnemonic)) => Storage::Dialect { dialect, mnemonic, format },
        None => Storage::Unknown,
    }
}

fn int_type(options: &Options, errors: &mut Errors) -> Option<u32> {
    if let Some((key, _)) = options.key("int_type").zip(options.key("int")) {
        errors.on(key, "`int` gives the integer's type already; remove `int_type`");
    }
    width(options, "int_type", errors)
}

fn width(options: &Options, key: &str, errors: &mut Errors) -> Option<u32> {
    let given: syn::Type = options.value(key, "i32", errors)?;
    let name = quote::ToTokens::to_token_stream(&given).to_string();
    let width = WIDTHS.iter().find(|(known, _)| *known == name).map(|(_, width)| *width);
    if width.is_none() {
        let hint = did_you_mean(&name, WIDTHS.map(|(known, _)| known));
        errors.on(&given, format!("an enum cannot be stored as `{name}`; {hint}"));
    }
    width
}

fn flags(options: &Options, is_bit_enum: bool, errors: &mut Errors) -> Option<Flags> {
    if !is_bit_enum {
        if let Some(key) = BIT_OPTIONS.iter().find_map(|key| options.key(key)) {
            errors.on(key, format!("`{key}` is for sets of flags; remove it, or use `#[bit_enum_attr]`"));
        }
        return None;
    }
    let separator = options.string("separator", ", ", errors).filter(|given| is_separator(given, errors));
    Some(Flags {
        separator: separator.map_or_else(|| "|".to_owned(), |given| given.value()),
        groups_first: options.flag("groups_first", errors),
        quoted: options.flag("quoted", errors),
    })
}

fn is_separator(given: &LitStr, errors: &mut Errors) -> bool {
    let valid = matches!(given.value().trim_matches(' '), "|" | ",");
    if !valid {
        let found = given.value();
        errors.on(
            given,
            format!("expected the separator \"|\" or \",\", with any spaces around it, found {found:?}"),
        );
    }
    valid
}
