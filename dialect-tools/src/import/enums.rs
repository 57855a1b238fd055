//! Enums, stored as a dialect's attribute or as an integer.

use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};
use lazy_regex::regex;

use super::constraint::{Case, Defined};
use super::format::{self, Tokens};
use super::item::Item;
use super::module::Module;
use super::names::{self, Names};
use super::records::Record;
use super::summary::Gap;

type Rename = fn(&str) -> String;

/// The values of `rename_all`. The first is the default.
const RENAMES: [(&str, Rename); 6] = [
    ("snake_case", |name| name.to_snake_case()),
    ("PascalCase", str::to_owned),
    ("lowercase", str::to_lowercase),
    ("UPPERCASE", str::to_uppercase),
    ("SCREAMING_SNAKE_CASE", |name| name.to_shouty_snake_case()),
    ("camelCase", |name| name.to_lower_camel_case()),
];

/// The enum that `record` is, or that it wraps as an attribute.
pub(super) fn info(record: Record<'_>) -> Option<Record<'_>> {
    if record.is("AttrOrTypeDef") {
        record.record("enum").filter(|_| record.is("EnumAttr") && record.dag("parameters").len() == 1)
    } else {
        Some(record).filter(|record| record.has("className"))
    }
}

fn is_bit_enum(info: Record<'_>) -> bool {
    info.is("BitEnumBase") || info.is("BitEnumAttr")
}

/// The cases, less those that repeat an earlier one's value or spelling.
pub(super) fn cases(info: Record<'_>) -> Vec<Case> {
    let mut names = Names::default();
    names.claim("Self", "");
    let mask = u64::MAX >> (64 - width(info));
    let mut cases: Vec<Case> = Vec::new();
    for case in info.list("enumerants") {
        let (symbol, spelling) = (case.text("symbol"), case.raw("str").unwrap_or_default());
        // ODS takes -1 to mean the value after the last.
        let next = cases.last().map_or(0, |last| last.value.wrapping_add(1));
        let number = case.number("value");
        let value = if number == -1 { next } else { number.cast_unsigned() } & mask;
        if cases.iter().all(|earlier| earlier.value != value && earlier.spelling != spelling) {
            let keeps_case = symbol.contains(char::is_lowercase);
            let name = if keeps_case { names::type_name(symbol) } else { names::camel(symbol) };
            let variant = names.claim(&name, &format!("{name}Case"));
            cases.push(Case { symbol: symbol.to_owned(), spelling: spelling.to_owned(), variant, value });
        }
    }
    cases
}

fn width(info: Record<'_>) -> u32 {
    let bits = regex!(r"\d+").find(info.text("underlyingType")).and_then(|bits| bits.as_str().parse().ok());
    bits.filter(|bits| [8, 16, 32].contains(bits)).unwrap_or(64)
}

pub(super) fn tokens(record: Record<'_>, info: Record<'_>) -> Tokens {
    let separator = if is_bit_enum(info) { info.text("separator") } else { "" };
    Tokens::of_enum(&format::rewrite(record.text("assemblyFormat"), &[]), &cases(info), separator)
}

impl<'r> Module<'r> {
    pub fn enum_item(&mut self, record: Record<'r>, info: Record<'r>, defined: &Defined) -> Item {
        let macro_name = if is_bit_enum(info) { "bit_enum_attr" } else { "enum_attr" };
        let mut item = self.item(info, &defined.path, macro_name, "enum");
        if record.is("AttrOrTypeDef") {
            self.attribute_options(record, &mut item);
        } else {
            item.options.push(format!("int = i{}", width(info)));
        }
        if is_bit_enum(info) {
            if let Some(separator) = info.raw("separator").filter(|separator| *separator != "|") {
                item.option("separator", separator);
            }
            item.options.extend(info.flag("printBitEnumPrimaryGroups").then(|| "groups_first".to_owned()));
        }
        if info.text("className") != item.name {
            item.option("class", info.text("className"));
        }
        if record.name != format!("{}Attr", item.name) && !record.is_anonymous() {
            item.option("attr_class", record.name);
        }
        if defined.cases.len() < info.list("enumerants").len() {
            let all = info.list("enumerants").into_iter().map(|case| case.text("symbol"));
            for symbol in all.filter(|symbol| defined.cases.iter().all(|case| case.symbol != *symbol)) {
                item.gap(Gap::Code, format!("case `{symbol}` repeats another"));
            }
        }
        write_cases(&mut item, &defined.cases, is_bit_enum(info));
        item
    }

    fn attribute_options(&mut self, record: Record<'r>, item: &mut Item) {
        item.option("dialect", self.name);
        item.option("mnemonic", record.text("mnemonic"));
        let text = format::rewrite(record.text("assemblyFormat"), &[]);
        if text.is_empty() || text.contains("custom<") {
            item.gap(Gap::Syntax, format!("custom assembly format {text}"));
        } else if text != "$value" {
            item.set_format(&text);
        }
        self.attribute_traits(record, item);
    }
}

fn write_cases(item: &mut Item, cases: &[Case], is_bit_enum: bool) {
    let misses = |rename: Rename| cases.iter().filter(|case| rename(&case.variant) != case.spelling).count();
    let (style, rename) = RENAMES.into_iter().min_by_key(|(_, rename)| misses(*rename)).unwrap_or(RENAMES[0]);
    if style != RENAMES[0].0 {
        item.option("rename_all", style);
    }
    let counts_up = !is_bit_enum && cases.iter().zip(0..).all(|(case, position)| case.value == position);
    for Case { symbol, spelling, variant, value } in cases {
        if rename(variant) != *spelling {
            item.lines.push(format!("#[name = {spelling:?}]"));
        }
        if symbol != spelling {
            item.lines.push(format!("#[symbol = {symbol:?}]"));
        }
        item.lines.push(match value {
            _ if counts_up => format!("{variant},"),
            10.. if is_bit_enum => format!("{variant} = {value:#x},"),
            _ => format!("{variant} = {value},"),
        });
    }
}
