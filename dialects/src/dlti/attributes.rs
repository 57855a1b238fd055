//! Tables from names and types to attributes.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

/// What an entry is found by: a type or a string.
type EntryKey = AnyOf<(StringAttr<'static>, AnyType)>;

type Entries<'c> = List<'c, DataLayoutEntryAttr<'c>>;

/// One row of a table: `#dlti.dl_entry<index, 32>`. Inside a table it is written `index = 32`.
#[attr(dialect = "dlti", mnemonic = "dl_entry", format = "< $key , $value >")]
pub struct DataLayoutEntryAttr {
    key: EntryKey,
    value: AnyAttr,
}

/// The sizes and alignments that hold in a module: `#dlti.dl_spec<index = 32, "dlti.endianness" = "big">`.
#[attr(dialect = "dlti", mnemonic = "dl_spec", format = "`` custom<table>($entries)", verify)]
pub struct DataLayoutSpecAttr {
    entries: Vec<DataLayoutEntryAttr>,
}

impl<'c> DataLayoutSpecAttr<'c> {
    /// The value of the entry with this key.
    pub fn get(self, key: impl IntoAttr<'c>) -> Option<Attribute<'c>> {
        find(self.entries(), key.into_attr(self.context()))
    }

    fn verify(self) -> Result<()> {
        verify_keys(self.entries())
    }
}

/// Any facts about a target: `#dlti.map<"cores" = 8>`.
#[attr(dialect = "dlti", format = "`` custom<table>($entries)", verify)]
pub struct MapAttr {
    entries: Vec<DataLayoutEntryAttr>,
}

impl<'c> MapAttr<'c> {
    /// The value of the entry with this key.
    pub fn get(self, key: impl IntoAttr<'c>) -> Option<Attribute<'c>> {
        find(self.entries(), key.into_attr(self.context()))
    }

    fn verify(self) -> Result<()> {
        verify_keys(self.entries())
    }
}

/// The properties of one device, by name: `#dlti.target_device_spec<"lanes" = 32>`.
#[attr(dialect = "dlti", format = "`` custom<table>($entries)", verify)]
pub struct TargetDeviceSpecAttr {
    entries: Vec<DataLayoutEntryAttr>,
}

impl<'c> TargetDeviceSpecAttr<'c> {
    /// The property of this name.
    pub fn get(self, name: &str) -> Option<Attribute<'c>> {
        find(self.entries(), StringAttr::new(self.context(), name).into())
    }

    fn verify(self) -> Result<()> {
        verify_names(self.entries())
    }
}

/// The devices of a system, by name:
/// `#dlti.target_system_spec<"GPU" = #dlti.target_device_spec<"lanes" = 32>>`.
#[attr(dialect = "dlti", format = "`` custom<table>($entries)", verify)]
pub struct TargetSystemSpecAttr {
    entries: Vec<DataLayoutEntryAttr>,
}

impl<'c> TargetSystemSpecAttr<'c> {
    /// The device of this name.
    pub fn get(self, name: &str) -> Option<TargetDeviceSpecAttr<'c>> {
        find(self.entries(), StringAttr::new(self.context(), name).into())?.cast::<TargetDeviceSpecAttr>()
    }

    fn verify(self) -> Result<()> {
        verify_names(self.entries())?;
        match self.entries().iter().find(|entry| !entry.value().is::<TargetDeviceSpecAttr>()) {
            Some(entry) => {
                bail!("expected a `#dlti.target_device_spec` for {}, found `{}`", entry.key(), entry.value())
            }
            None => Ok(()),
        }
    }
}

/// The alignment of pointers to functions, in bits, and whether a function's own alignment can raise it.
#[attr(dialect = "dlti", format = "< $alignment , `function_dependent` = $function_dependent >")]
pub struct FunctionPointerAlignmentAttr {
    alignment: u64,
    function_dependent: bool,
}

fn find<'c>(entries: Entries<'c>, key: Attribute<'c>) -> Option<Attribute<'c>> {
    entries.iter().find(|entry| entry.key() == key).map(DataLayoutEntryAttr::value)
}

fn verify_keys(entries: Entries<'_>) -> Result<()> {
    let mut seen = HashSet::default();
    for key in entries.iter().map(DataLayoutEntryAttr::key) {
        let is_empty = key.cast::<StringAttr>().is_some_and(|name| name.as_bytes().is_empty());
        ensure!(!is_empty, "expected a key that is not empty");
        ensure!(seen.insert(key), "expected each key once, found `{key}` twice");
    }
    Ok(())
}

fn verify_names(entries: Entries<'_>) -> Result<()> {
    ensure!(!entries.is_empty(), "expected at least one entry");
    if let Some(entry) = entries.iter().find(|entry| !entry.key().is::<StringAttr>()) {
        bail!("expected a string as the key, found `{}`", entry.key());
    }
    verify_keys(entries)
}

/// `<i32 = 1, "name" = 2>`. An entry may also be written as an attribute of its own.
mod table {
    use super::*;

    pub const STARTS: Starts = Starts::with("<");

    pub fn parse<'c>(p: &mut Parser<'c>) -> Result<Vec<DataLayoutEntryAttr<'c>>> {
        p.list("<", ">", |p| {
            let (mark, key) = (p.mark(), p.attribute()?);
            if let Some(entry) = key.cast::<DataLayoutEntryAttr>() {
                return Ok(entry);
            }
            if !key.is::<EntryKey>() {
                return Err(p.error_at(mark, format!("expected a type, a string or an entry, found `{key}`")));
            }
            p.expect("=")?;
            Ok(DataLayoutEntryAttr::new(p.context(), key, p.attribute()?))
        })
    }

    pub fn print<'c>(p: &mut Printer<'c>, entries: Entries<'c>) {
        p.text("<");
        p.separated(entries, |p, entry| {
            p.attribute(entry.key());
            p.text(" = ");
            p.attribute(entry.value());
        });
        p.text(">");
    }
}
