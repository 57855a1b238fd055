//! Enums, stored as a dialect's attribute or as an integer.

use std::rc::Rc;

use dialect_model::table::{Arity, Role};
use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase};
use lazy_regex::regex;

use super::checker::{Accepted, Checker};
use super::constraint::{Case, Constraint, Defined};
use super::field::Field;
use super::format;
use super::item::Item;
use super::module::Module;
use super::names::{self, Names};
use super::records::Record;
use super::summary::Gap;
use super::tokens::Tokens;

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

/// The enum that `record` is, or that it wraps as an attribute. A wrapper whose syntax is C++ counts as none.
pub(super) fn info(record: Record<'_>) -> Option<Record<'_>> {
    let info = if record.is("AttrOrTypeDef") {
        let info =
            record.record("enum").filter(|_| record.is("EnumAttr") && record.dag("parameters").len() == 1)?;
        let format = record.text("assemblyFormat");
        let is_declared =
            !format.is_empty() && !format.contains("custom<") && !record.flag("hasCustomAssemblyFormat");
        Some(info).filter(|_| is_declared)
    } else {
        Some(record).filter(|record| record.has("className"))
    };
    info.filter(|info| info.has_items("enumerants"))
}

pub(super) fn is_bit_enum(info: Record<'_>) -> bool {
    info.is("BitEnumBase") || info.is("BitEnumAttr")
}

/// What goes between flags. It is empty for an enum that has none.
fn separator(info: Record<'_>) -> &str {
    let given = info.raw("separator").filter(|separator| matches!(separator.trim_matches(' '), "|" | ","));
    if is_bit_enum(info) { given.unwrap_or("|") } else { "" }
}

/// The cases, less those that repeat an earlier one's value or spelling, and flags that would not read back.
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
    if is_bit_enum(info) {
        let is_readable = |Case { spelling, value, .. }: &Case| {
            !spelling.contains(separator(info).trim())
                && spelling.trim() == spelling
                && (*value == 0 || !spelling.is_empty())
        };
        cases.retain(is_readable);
        let bits = cases.iter().map(|case| case.value).filter(|value| value.is_power_of_two()).sum::<u64>();
        cases.retain(|case| case.value & !bits == 0);
        if cases.is_empty() {
            cases.push(Case {
                symbol: "none".into(),
                spelling: "none".into(),
                variant: "None".into(),
                value: 0,
            });
        }
    }
    cases
}

fn width(info: Record<'_>) -> u32 {
    let bits = regex!(r"\d+").find(info.text("underlyingType")).and_then(|bits| bits.as_str().parse().ok());
    bits.filter(|bits| [8, 16, 32].contains(bits)).unwrap_or(64)
}

/// The format of an enum attribute, whose bare case has the tokens `keyword`.
pub(super) fn checked_format(text: &str, keyword: &Tokens) -> Result<Accepted, String> {
    let case = Constraint::Defined(Rc::new(Defined { tokens: keyword.clone(), ..Defined::default() }));
    let value = [Field::new(&mut Names::default(), "value", Role::Attribute, Arity::One, case)];
    let mut accepted = Checker::of_parameters(&value).accept(text)?;
    accepted.tokens.first += " #";
    accepted.tokens.sources.clear();
    // An enum takes no waivers.
    if accepted.waivers.is_some() { Err("the format would not read back".into()) } else { Ok(accepted) }
}

fn own_format(wrapper: Record<'_>, keyword: &Tokens) -> Result<Accepted, String> {
    let name = wrapper.dag("parameters").first().map_or("value", |parameter| parameter.name);
    let text = format::rewrite(wrapper.text("assemblyFormat"), &[]);
    checked_format(&text.replace(&format!("${name}"), "$value"), keyword)
}

/// How fields see the enum `info`, which `record` is or wraps.
pub(super) fn describe(record: Record<'_>, info: Record<'_>, path: String) -> Defined {
    let cases = cases(info);
    let keyword = Tokens::of_cases(&cases, separator(info));
    let format = record.is("AttrOrTypeDef").then(|| own_format(record, &keyword));
    let lacks_case =
        |case: &Record<'_>| cases.iter().all(|kept| kept.spelling != case.raw("str").unwrap_or_default());
    let is_lacking = matches!(format, Some(Err(_))) || info.list("enumerants").iter().any(lacks_case);
    let tokens = match format {
        Some(Ok(accepted)) => accepted.tokens,
        Some(Err(_)) => Tokens { first: format!("# {}", keyword.first), ..keyword.clone() },
        // Stored as an integer, a set of flags is one token.
        None => Tokens::new(&keyword.first, ""),
    };
    Defined { path, tokens, keyword: Some(keyword), cases, has_body: true, is_lacking, ..Defined::default() }
}

impl<'r> Module<'r> {
    pub fn enum_item(&mut self, record: Record<'r>, info: Record<'r>, defined: &Defined) -> Item {
        let macro_name = if is_bit_enum(info) { "bit_enum_attr" } else { "enum_attr" };
        let mut item = self.item(info, &defined.path, macro_name, "enum");
        if record.is("AttrOrTypeDef") {
            self.attribute_options(record, info, defined, &mut item);
        } else {
            item.options.push(format!("int = i{}", width(info)));
        }
        if is_bit_enum(info) {
            if separator(info) != "|" {
                item.option("separator", separator(info));
            }
            // The older classes bring a printer of their own, which never quotes.
            let is_quoted = info.flag("printBitEnumQuoted") && !info.is("EnumAttrInfo");
            item.options.extend((is_quoted && record.is("AttrOrTypeDef")).then(|| "quoted".to_owned()));
            item.options.extend(info.flag("printBitEnumPrimaryGroups").then(|| "groups_first".to_owned()));
        }
        let class = info.text("className");
        let is_rival = |(other, named): &(Record<'_>, Rc<Defined>)| {
            other.name != record.name
                && !other.is("AttrOrTypeDef")
                && (other.text("className") == class || named.path == class)
        };
        let keeps_class = class != item.name && !self.own.iter().any(is_rival);
        if keeps_class {
            item.option("class", class);
        }
        if record.name != format!("{}Attr", item.name) && !record.is_anonymous() {
            item.option("attr_class", record.name);
        }
        if record.is("AttrOrTypeDef") {
            // Python gets a builder of the integer if the enum is an attribute too, and no other item has it.
            let is_own_item = self.own.iter().any(|(other, _)| other.name == info.name);
            let key = if info.is("Attr") && !info.is_anonymous() && !is_own_item { info.name } else { "" };
            if key != if keeps_class { class } else { &item.name } {
                item.option("int_class", key);
            }
        }
        if defined.cases.len() < info.list("enumerants").len() {
            let all = info.list("enumerants").into_iter().map(|case| case.text("symbol"));
            for symbol in all.filter(|symbol| defined.cases.iter().all(|case| case.symbol != *symbol)) {
                item.gap(Gap::Code, format!("case `{symbol}`, which repeats another or would not read back"));
            }
        }
        write_cases(&mut item, &defined.cases, is_bit_enum(info));
        item
    }

    fn attribute_options(
        &mut self,
        record: Record<'r>,
        info: Record<'r>,
        defined: &Defined,
        item: &mut Item,
    ) {
        item.option("dialect", self.name);
        item.option("mnemonic", record.text("mnemonic"));
        match own_format(record, &defined.keyword.clone().unwrap_or_default()) {
            Ok(accepted) => {
                accepted.apply(item);
                item.options.retain(|option| option != r#"format = "$value""#);
            }
            Err(why) => item.gap(Gap::Syntax, why),
        }
        if width(info) != 32 {
            item.options.push(format!("int_type = i{}", width(info)));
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
