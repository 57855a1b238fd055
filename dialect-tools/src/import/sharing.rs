//! What passes between the modules of several dialects: named constraints, and the dialects that load each other.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use lazy_regex::{Captures, regex};

use super::constraint::{Constraint, Defined, Meaning, Named};
use super::item::line;
use super::module::Module;
use super::names::is_listed;
use super::records::{Record, Records};
use super::{cpp, enums, names, shipped};

/// The names that mean something else to Rust or to the macros, even at the end of a path.
const MEANINGFUL: &str = "Self String Option Vec Flag Clause Operand Res Region Successor";

/// For each file, the dialects that its records belong to.
pub(super) type FileOwners<'r> = HashMap<&'r str, BTreeSet<&'r str>>;

pub(super) fn file_owners(records: &Records) -> FileOwners<'_> {
    let mut owners = FileOwners::new();
    for class in ["Dialect", "Op", "DialectType", "DialectAttr", "AttrOrTypeDef"] {
        for record in records.instances(class).into_iter().filter(|record| !record.is_anonymous()) {
            let dialect = if class == "Dialect" { record.text("name") } else { record.dialect() };
            owners.entry(record.position().0).or_default().insert(dialect);
        }
    }
    owners
}

/// Whether `record` is a named constraint that no `#[attr]` or `#[ty]` stands for.
fn is_shareable(record: Record<'_>) -> bool {
    let is_integer_enum = enums::info(record).is_some() && record.flag("genSpecializedAttr");
    let wraps_another = record.record("baseType").or(record.record("baseAttr")).is_some();
    let is_plain = !record.has("className") && !wraps_another;
    !record.is_anonymous() && !record.is("AttrOrTypeDef") && (is_integer_enum || is_plain)
}

/// Other modules see only part of a dialect, so they can rely on no name but TableGen's.
fn shared_name(record: Record<'_>) -> String {
    let name = names::ascii(record.name);
    if name.starts_with(char::is_uppercase) && !is_listed(MEANINGFUL, &name) {
        name
    } else {
        format!("V{name}")
    }
}

impl<'r> Module<'r> {
    /// Whether `record` is in a file that also defines some of the dialect.
    pub fn is_own_file(&self, record: Record<'r>) -> bool {
        self.file_owners.get(record.position().0).is_some_and(|owners| owners.contains(self.name))
    }

    /// The constraints that this module offers: those that are defined in the dialect's own files.
    pub fn offered_constraints(&mut self, records: &'r Records) -> Vec<(String, Constraint)> {
        let mut all = [records.instances("TypeConstraint"), records.instances("Attr")].concat();
        all.retain(|record| is_shareable(*record) && self.is_own_file(*record));
        let mut seen = BTreeSet::new();
        all.retain(|record| seen.insert(shared_name(*record)));
        all.into_iter().map(|record| (shared_name(record), self.constraint(record))).collect()
    }

    /// The mapped dialect whose module offers `record`, and its path there.
    pub fn offered_elsewhere(&self, record: Record<'r>) -> Option<(&'r str, String)> {
        let owners = self.file_owners.get(record.position().0).filter(|owners| owners.len() == 1)?;
        let dialect = *owners.first()?;
        let is_offered =
            dialect != self.name && self.importer.paths.contains_key(dialect) && is_shareable(record);
        is_offered.then(|| {
            (dialect, format!("{}::constraints::{}", names::module_name(dialect), shared_name(record)))
        })
    }

    /// `constraint`, which is what `record` means, by its name in another module if that saves declaring it here.
    pub fn shared(&self, record: Record<'r>, constraint: Constraint) -> Constraint {
        let is_declared = |part: &Constraint| matches!(part, Constraint::Named(_));
        match self.offered_elsewhere(record).filter(|_| constraint.contains(&is_declared)) {
            Some((dialect, name)) => {
                let (meaning, foreign) = (Meaning::Alias(constraint), Some(dialect.to_owned()));
                Constraint::Named(Rc::new(Named { name, summary: String::new(), meaning, foreign }))
            }
            None => constraint,
        }
    }

    /// The integer enum `record` in the module of a mapped dialect.
    pub fn shared_enum(&self, record: Record<'r>) -> Option<Constraint> {
        let (dialect, path) = self.offered_elsewhere(record)?;
        let defined = Defined { foreign: Some(dialect.to_owned()), ..enums::describe(record, record, path) };
        Some(Constraint::Defined(Rc::new(defined)))
    }

    /// The dialects in `dependentDialects`: those that are shipped or mapped, and the others.
    pub fn dependent_dialects(&self, records: &'r Records) -> (Vec<String>, Vec<String>) {
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        let mapped = self.importer.paths.keys().map(String::as_str);
        let at_hand: Vec<&str> = mapped.chain(shipped::dialects().map(|name| -> &str { name })).collect();
        let defined = records.instances("Dialect");
        let known =
            defined.iter().map(|dialect| (dialect.text("name"), cpp::tidy(dialect.text("cppNamespace"))));
        let known: Vec<_> = known.chain(at_hand.iter().map(|name| (*name, String::new()))).collect();
        let names = self.dialect.texts("dependentDialects").into_iter().map(|class| {
            let class = cpp::tidy(class);
            let (namespace, class) = class.rsplit_once("::").unwrap_or(("", &class));
            let (namespace, stem) = (cpp::unqualified(namespace), class.trim_end_matches("Dialect"));
            let by_name = |word: &str| known.iter().find(|(name, _)| plain(name) == plain(word));
            let by_namespace =
                || known.iter().find(|(_, own)| !own.is_empty() && cpp::unqualified(own) == namespace);
            let guess = || if namespace.is_empty() { stem } else { namespace }.to_lowercase();
            let found = by_name(stem).or_else(by_namespace).or_else(|| by_name(namespace));
            found.map_or_else(guess, |(name, _)| (*name).to_owned())
        });
        let others = names.filter(|name| name != self.name && name != "builtin");
        others.partition(|name| at_hand.contains(&name.as_str()))
    }
}

/// Writes the module `constraints`.
pub(super) fn write_offered(out: &mut String, offered: &[(String, Constraint)]) {
    if offered.is_empty() {
        return;
    }
    line(
        out,
        0,
        "\n// The constraints by their names in TableGen, for the modules that are imported with `--map`.",
    );
    line(out, 0, "#[allow(dead_code, non_camel_case_types)]\npub mod constraints {");
    for (name, constraint) in offered {
        let text = format!("{constraint:#}");
        let outside = regex!(r"'?[A-Za-z_][\w#:]*").replace_all(&text, |word: &Captures<'_>| {
            let is_global = regex!(r"^('static|String|bool|[iuf]\d+)$").is_match(&word[0]);
            format!("{}{}", if is_global { "" } else { "super::" }, &word[0])
        });
        line(out, 1, &format!("pub type {name} = {outside};"));
    }
    line(out, 0, "}");
}
