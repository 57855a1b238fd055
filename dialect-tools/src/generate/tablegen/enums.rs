//! Writes enums, and names their values in C++.

use dialect_runtime::__private::{Case, EnumDef, EnumStorage};

use super::record::{self, Record, column, list, phrase, string};
use super::{Writer, cpp};
use crate::generate::names::Scope;

#[derive(Clone)]
pub(super) struct Enum {
    def: &'static EnumDef,
    pub record: String,
    /// In full.
    pub class: String,
    symbols: Vec<String>,
}

impl Enum {
    /// Whether its record is also an integer attribute's.
    pub(super) fn is_integer(&self) -> bool {
        matches!(self.def.storage, EnumStorage::Int(_))
    }

    pub(super) fn value(&self, value: u64) -> String {
        match self.def.cases.iter().zip(&self.symbols).find(|(case, _)| case.value == value) {
            Some((_, symbol)) => format!("{}::{symbol}", self.class),
            None => format!("static_cast<{}>({value}u)", self.class),
        }
    }

    /// `EnumProp` has a copy of the table, so the address does not tell.
    fn is(&self, other: &EnumDef) -> bool {
        let cases = |def: &EnumDef| def.cases.iter().map(|case| (case.spelling, case.value));
        self.def.rust_name == other.rust_name && cases(self.def).eq(cases(other))
    }
}

impl Writer<'_> {
    /// Writes the enum unless that is done. One of another dialect is copied, since only its numbers are stored.
    pub(super) fn enumeration(&mut self, def: &'static EnumDef) -> Enum {
        if let Some(known) = self.enums.iter().find(|known| known.is(def)) {
            return known.clone();
        }
        let name = self.names.claim(&cpp::identifier(def.class));
        let mut scope = Scope::default();
        let symbols: Vec<_> =
            def.cases.iter().map(|case| scope.claim(&cpp::identifier(case.symbol))).collect();
        let (summary, description) = record::split_doc(def.doc);
        let mut record = Record::default();
        record.set("cppNamespace", string(&self.namespace));
        // ODS's own description would list the cases.
        record
            .set("description", if description.is_empty() { string("") } else { record::block(description) });
        if let Some(flags) = def.flags {
            record.set("separator", string(flags.separator));
            record.set("printBitEnumPrimaryGroups", u8::from(flags.groups_first));
            record.set("printBitEnumQuoted", u8::from(flags.quoted || flags.one_token));
        }
        let kind = if def.flags.is_some() { "BitEnum" } else { "IntEnum" };
        let cases: Vec<_> =
            def.cases.iter().zip(&symbols).map(|case| case_record(def, case, &symbols)).collect();
        let arguments = format!("{}, {}, {}", string(&name), phrase(summary), column("[", &cases, "]"));
        let parent = match def.storage {
            EnumStorage::Int(width) => {
                record.set("specializedAttrClassName", string(&self.names.claim(&format!("{name}Attr"))));
                format!("{kind}Attr<I{width}, {arguments}>")
            }
            EnumStorage::Attr(_) => format!("{kind}<{arguments}, {}>", def.int_width),
        };
        if let Some(case) = def.cases.iter().find(|case| case.value.cast_signed() < 0) {
            let (name, case) = (def.rust_name, case.spelling);
            self.warnings
                .push(format!("{name}: `{case}` may get another value, as TableGen's numbers have a sign"));
        }
        let class = format!("{}::{name}", self.namespace);
        let written = Enum { def, record: self.define(&name, &parent, record), class, symbols };
        self.enums.push(written.clone());
        written
    }
}

fn case_record(def: &EnumDef, (case, symbol): (&Case, &String), symbols: &[String]) -> String {
    let width = if let EnumStorage::Int(width) = def.storage { width } else { def.int_width };
    // `mlir-tblgen` puts a spelling between quotes as it is, so it gets C++'s escapes as well.
    let escaped = string(case.spelling);
    let spelling = string(&escaped[1..escaped.len() - 1]);
    let (symbol, value) = (string(symbol), case.value.cast_signed());
    match (def.flags, def.storage, case.value.count_ones()) {
        (None, EnumStorage::Int(_), _) => {
            format!("IntEnumAttrCaseBase<I{width}, {symbol}, {spelling}, {value}>")
        }
        (None, ..) => format!("EnumCase<{symbol}, {value}, {spelling}, {width}>"),
        (_, _, 0) => format!("BitEnumCaseNone<{symbol}, {spelling}, {width}>"),
        (_, _, 1) => format!("BitEnumCaseBit<{symbol}, {}, {spelling}, {width}>", value.trailing_zeros()),
        _ => {
            let is_member = |flag: &Case| flag.value.is_power_of_two() && flag.value & case.value != 0;
            let members = def.cases.iter().zip(symbols).filter(|(flag, _)| is_member(flag));
            let members: Vec<_> = members.map(|flag| case_record(def, flag, symbols)).collect();
            if members.len() == case.value.count_ones() as usize {
                format!("BitEnumCaseGroup<{symbol}, {}, {spelling}>", list(&members))
            } else {
                format!("BitEnumCaseBase<{symbol}, {value}, {spelling}, {width}>")
            }
        }
    }
}
