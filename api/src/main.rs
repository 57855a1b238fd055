//! Lists a crate's public API from rustdoc's JSON. Usage: `api-snapshot full|compact FILE`.
//!
//! The full form has each item, with its members and impls below it. The compact form has one line an item: the names
//! of its members, and a checksum of what the full form would say of it. Builders cannot be named, and
//! so are not listed: their methods follow from the fields, as the accessors do.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::error::Error;
use std::io::{self, Write};

use lazy_regex::{regex_captures, regex_is_match, regex_replace_all};
use public_api::{Builder, PublicApi, PublicItem};

/// The lines of each item's members and impls, by the item's own line.
type Listing = BTreeMap<(String, String), BTreeSet<String>>;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, form, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("expected `full` or `compact`, and rustdoc's JSON file".into());
    };
    let api = Builder::from_rustdoc_json(file).omit_blanket_impls(true).build()?;
    let mut out = io::BufWriter::new(io::stdout());
    for ((_, item), members) in list(&api) {
        if form == "compact" {
            writeln!(out, "{}", compact(&item, &members))?;
        } else {
            writeln!(out, "{item}")?;
            members.iter().try_for_each(|member| writeln!(out, "    {member}"))?;
        }
    }
    Ok(out.flush()?)
}

fn list(api: &PublicApi) -> Listing {
    let lines: Vec<_> = api.items().map(|item| (item, item.to_string())).collect();
    // An item's members go below its own path, and not below its copy in the prelude.
    let originals = lines.iter().filter(|(_, line)| !line.contains("::prelude::"));
    let by_id: HashMap<_, _> = originals.map(|(item, line)| (item.id(), (*item, line.as_str()))).collect();
    let parent = |item: &PublicItem| by_id.get(&item.parent_id()?).copied();
    let mut listing = Listing::new();
    for (item, line) in &lines {
        let owners = std::iter::successors(parent(item), |(item, _)| parent(item));
        let owners: Vec<_> =
            owners.map(|(_, line)| line).take_while(|line| !line.starts_with("pub mod ")).collect();
        match (owners.first(), owners.last()) {
            (Some(nearest), _) if is_implied(line, nearest) => {}
            (_, Some(owner)) => listing.entry(heading(owner)).or_default().extend([without_modules(line)]),
            (_, None) => _ = listing.entry(heading(line)).or_default(),
        }
    }
    listing
}

/// Whether the line tells nothing: a member that its trait fixes, the head of a plain `impl`, or an auto trait
/// other than `Send` and `Sync`.
fn is_implied(line: &str, parent: &str) -> bool {
    (regex_is_match!("^pub (fn|const) ", line) && regex_is_match!("^impl.* for ", parent))
        || (line.starts_with("impl") && !regex_is_match!(" for |: ", line))
        || regex_is_match!(r"^impl.*::(Freeze|\w*Unpin|\w*UnwindSafe|StructuralPartialEq) for ", line)
}

/// The item's path, to sort by, and its line.
fn heading(line: &str) -> (String, String) {
    let path = regex_captures!(r"\w+(?:::[\w#]+)+", line).unwrap_or_default();
    let (before, after) = line.split_once(path).unwrap_or_default();
    (path.to_owned(), format!("{before}{path}{}", without_modules(after)))
}

/// rustdoc names a type by the private module that defines it, which may change freely. The crate stays
/// unless it is ours or the standard library, so that a dependency in a signature stands out.
fn without_modules(line: &str) -> String {
    let short = regex_replace_all!(r"\b([a-z]\w*)::(?:[a-z_][a-z_0-9]*::)*", line, |_, first| match first {
        "core" | "alloc" | "std" | "dialect_runtime" | "dialects" | "dialect_lowerings"
        | "dialect_targets" | "dialect_tools" => String::new(),
        other => format!("{other}::"),
    });
    short.into_owned()
}

fn compact(item: &str, members: &BTreeSet<String>) -> String {
    let item = item.replace("pub ", "").replace("dialects::", "");
    if members.is_empty() {
        return item;
    }
    let checksum = crc32fast::hash(members.iter().cloned().collect::<String>().as_bytes());
    let named = members.iter().filter(|member| !member.starts_with("pub type "));
    let names = named.filter_map(|member| regex_captures!(r"^pub .*?::([\w#]+)(?:[(<:]| =|$)", member));
    let names: BTreeSet<_> = names.map(|(_, name)| name).filter(|name| !name.starts_with("set_")).collect();
    format!("{item} {checksum:08x}: {}", Vec::from_iter(names).join(" "))
}
