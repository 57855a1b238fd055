//! The records of a TableGen JSON dump.
//!
//! A field that is missing or of another kind reads as empty, so a dump of another LLVM version loses
//! detail and nothing more.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value};

#[derive(Default)]
pub(super) struct Records {
    by_name: Map<String, Value>,
    /// The names of the instances of each class.
    classes: HashMap<String, Vec<String>>,
    /// Where the anonymous records are defined.
    anonymous: HashSet<String>,
    dumps: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Record<'r> {
    records: &'r Records,
    pub name: &'r str,
    fields: &'r Map<String, Value>,
}

/// One argument of a dag: a record, or a string such as a C++ type.
#[derive(Clone, Copy)]
pub(super) struct Argument<'r> {
    pub name: &'r str,
    pub record: Option<Record<'r>>,
    pub text: &'r str,
}

impl Records {
    /// Adds the records of a dump that are new, or says why it is no dump.
    pub fn add(&mut self, json: &[u8]) -> Result<(), String> {
        // Each dump numbers its anonymous records from zero.
        self.dumps += 1;
        let json =
            String::from_utf8_lossy(json).replace("\"anonymous_", &format!("\"anonymous{}_", self.dumps));
        let mut records: Map<String, Value> =
            serde_json::from_str(&json).map_err(|error| format!("it is no JSON object: {error}"))?;
        let Some(Value::Object(classes)) = records.remove("!instanceof") else {
            return Err("it has no `!instanceof` key".into());
        };
        records.retain(|name, _| !self.by_name.contains_key(name));
        let place = |record: &Value| (record["!anonymous"] == true).then(|| record["!locs"].to_string());
        let places: HashMap<_, _> =
            records.iter().map(|(name, record)| (name.as_str(), place(record))).collect();
        let is_new = |name: &&str| {
            places.get(name).is_some_and(|place| place.as_ref().is_none_or(|at| !self.anonymous.contains(at)))
        };
        for (class, names) in &classes {
            let names = names.as_array().into_iter().flatten().filter_map(Value::as_str).filter(is_new);
            self.classes.entry(class.clone()).or_default().extend(names.map(str::to_owned));
        }
        self.anonymous.extend(places.into_values().flatten());
        self.by_name.append(&mut records);
        Ok(())
    }

    fn get(&self, name: &str) -> Option<Record<'_>> {
        let (name, fields) = self.by_name.get_key_value(name)?;
        Some(Record { records: self, name, fields: fields.as_object()? })
    }

    /// The instances of `class`, by file and line.
    pub fn instances(&self, class: &str) -> Vec<Record<'_>> {
        let mut found: Vec<_> =
            self.classes.get(class).into_iter().flatten().filter_map(|name| self.get(name)).collect();
        found.sort_by_cached_key(|record| record.position());
        found
    }
}

impl<'r> Record<'r> {
    fn field(self, name: &str) -> &'r Value {
        self.fields.get(name).unwrap_or(&Value::Null)
    }

    fn items(self, field: &str) -> impl DoubleEndedIterator<Item = &'r Value> + use<'r> {
        self.field(field).as_array().into_iter().flatten()
    }

    fn resolve(self, value: &Value) -> Option<Self> {
        self.records.get(value["def"].as_str()?)
    }

    pub fn is(self, class: &str) -> bool {
        self.items("!superclasses").any(|name| name == class)
    }

    /// Whether the input also has a record of this name.
    pub fn has_sibling(self, name: &str) -> bool {
        self.records.get(name).is_some()
    }

    /// The names of its fields that hold an instance of `class`.
    pub fn fields_holding(self, class: &str) -> impl Iterator<Item = &'r str> {
        let holds = move |value| self.resolve(value).is_some_and(|record| record.is(class));
        self.fields.iter().filter(move |(_, value)| holds(value)).map(|(name, _)| name.as_str())
    }

    pub fn is_anonymous(self) -> bool {
        self.flag("!anonymous")
    }

    /// Its own name, or the name of its class if it has none.
    pub fn title(self) -> &'r str {
        let class = self.items("!superclasses").next_back().and_then(Value::as_str);
        class.filter(|_| self.is_anonymous()).unwrap_or(self.name)
    }

    /// The file and line that define it.
    pub fn position(self) -> (&'r str, u64) {
        let place = self.items("!locs").next_back().and_then(|place| place.as_str()?.rsplit_once(':'));
        place.map_or(("", 0), |(file, line)| (file, line.parse().unwrap_or(0)))
    }

    /// A string field, with the white space around it.
    pub fn raw(self, field: &str) -> Option<&'r str> {
        self.field(field).as_str()
    }

    pub fn text(self, field: &str) -> &'r str {
        self.raw(field).unwrap_or_default().trim()
    }

    pub fn has(self, field: &str) -> bool {
        !self.text(field).is_empty()
    }

    pub fn has_items(self, field: &str) -> bool {
        self.items(field).any(|item| self.resolve(item).is_some())
    }

    pub fn texts(self, field: &str) -> Vec<&'r str> {
        self.items(field).filter_map(Value::as_str).collect()
    }

    pub fn number(self, field: &str) -> i64 {
        self.field(field).as_i64().unwrap_or(0)
    }

    pub fn flag(self, field: &str) -> bool {
        self.field(field) == true || self.number(field) != 0
    }

    pub fn record(self, field: &str) -> Option<Self> {
        self.resolve(self.field(field))
    }

    pub fn list(self, field: &str) -> Vec<Self> {
        self.items(field).filter_map(|item| self.resolve(item)).collect()
    }

    pub fn dag(self, field: &str) -> Vec<Argument<'r>> {
        let arguments = self.field(field)["args"].as_array().into_iter().flatten();
        arguments
            .map(|pair| Argument {
                name: pair[1].as_str().unwrap_or_default(),
                record: self.resolve(&pair[0]),
                text: pair[0].as_str().unwrap_or_default(),
            })
            .collect()
    }

    /// The name of the dialect that an op, attribute or type belongs to.
    pub fn dialect(self) -> &'r str {
        self.record("opDialect").or(self.record("dialect")).map_or("", |dialect| dialect.text("name"))
    }

    /// The C++ class of an op: the record's name after its first underscore.
    pub fn class_name(self) -> &'r str {
        self.name.split_once('_').map_or(self.name, |(_, name)| name)
    }
}
