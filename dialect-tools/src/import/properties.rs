//! The native properties of an op.

use lazy_regex::regex_captures;

use super::constraint::Constraint::{self, Unknown};
use super::module::Module;
use super::records::Record;
use super::{cpp, enums, names};

/// Only a damaged dump wraps a property more often.
const MAX_WRAPPERS: usize = 8;

/// A property whose C++ is MLIR's own.
pub(super) struct Property<'r> {
    pub constraint: Constraint,
    pub is_optional: bool,
    /// The word before an enum's case, as in `hue<blue>`.
    pub word: Option<&'r str>,
}

impl<'r> Module<'r> {
    /// What `record` holds, unless it is read, written or stored by C++ of its own.
    pub fn property(&mut self, record: Record<'r>) -> Option<Property<'r>> {
        let layers = std::iter::successors(Some(record), |layer| layer.record("baseProperty"));
        let base = layers.take(MAX_WRAPPERS).last()?;
        let code = ["parser", "printer", "convertToAttribute", "convertFromAttribute"];
        if code.iter().any(|field| record.text(field) != base.text(field)) {
            return None;
        }
        let word = Some(base.text("mnemonic")).filter(|word| !word.is_empty());
        if word.is_some_and(|word| !names::is_mnemonic(word)) {
            return None;
        }
        let is_optional = base.is("OptionalProp");
        let own = match base.record("enum") {
            Some(info) => self.enum_property(base, info)?,
            None => plain_property(base)?,
        };
        let predicate = |of: Record<'r>| of.record("predicate");
        let is_test = |test: &Record<'_>| {
            test.has("predExpr") && test.text("predExpr") != "true" || !test.list("children").is_empty()
        };
        // An enum's own predicate says only that it holds one of its cases.
        let is_implied = |test: &Record<'_>| {
            base.record("enum").is_some() && predicate(base).is_some_and(|own| own.name == test.name)
        };
        let test = predicate(record).filter(|test| is_test(test) && !is_implied(test));
        let constraint = match test {
            Some(_) if own.is("Flag") => return None,
            Some(_) => Constraint::AllOf(vec![own, Unknown(record.text("summary").to_owned())]),
            None => own,
        };
        let constraint = self.with_placeholders(constraint, &Constraint::builtin("AnyAttr"));
        Some(Property { constraint, is_optional, word })
    }

    fn enum_property(&mut self, record: Record<'r>, info: Record<'r>) -> Option<Constraint> {
        // Only the integer form of a set of flags is written as one string.
        if enums::is_bit_enum(info) && info.flag("printBitEnumQuoted") {
            return self.defined(info).filter(|_| record.record("attrForm").is_none());
        }
        let attribute = record.record("attrForm").or(self.wrapper_of(info));
        let attribute = attribute.and_then(|attribute| self.defined(attribute)).filter(Constraint::is_enum);
        if record.flag("storeInCustomAttribute") {
            return Some(Constraint::apply("Keyword", attribute?));
        }
        let plain = || self.defined(info).filter(|_| record.record("attrForm").is_none());
        Some(Constraint::apply("EnumProp", attribute.or_else(plain)?))
    }
}

fn plain_property(record: Record<'_>) -> Option<Constraint> {
    let storage = cpp::tidy(record.text("storageType"));
    let optional = regex_captures!(r"^std::optional<(.*)>$", &storage).filter(|_| record.is("OptionalProp"));
    // Another optional is written `some<..>` or `none`.
    let is_delegated = optional.is_some() && !record.text("printer").contains("some<");
    let is_number = record.is("IntProp") || is_delegated;
    Some(Constraint::builtin(match optional.map_or(storage.as_str(), |(_, inner)| inner) {
        "bool" if record.text("printer").contains("unit_absent") && optional.is_none() => "Flag",
        "bool" if is_number => "bool",
        "int8_t" if is_number => "i8",
        "int16_t" if is_number => "i16",
        "int32_t" if is_number => "i32",
        "int64_t" if is_number => "i64",
        "std::string"
            if record.text("printer").contains("printString") && (is_delegated || optional.is_none()) =>
        {
            "String"
        }
        _ => return None,
    }))
}
