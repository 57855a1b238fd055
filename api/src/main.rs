//! Lists a crate's public API. Usage: `api-snapshot full|compact FILE`, where `FILE` is rustdoc's JSON. The crate's
//! expanded source lies beside it, with the extension `rs`.
//!
//! The full form has each item, with its members and impls below it. The compact form has one line an item, with a
//! word for each member or impl: its name, and a checksum of what the full form would say of it. So under
//! `git diff --word-diff`, a new word is an addition, and a word that changes or goes may break a user.

mod builders;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use lazy_regex::{regex_captures, regex_is_match, regex_replace_all};
use public_api::{Builder, PublicApi, PublicItem};

/// The lines of each item's members and impls, by the item's own line.
type Listing = BTreeMap<(String, String), BTreeSet<String>>;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, form, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("expected `full` or `compact`, and rustdoc's JSON file".into());
    };
    let api = Builder::from_rustdoc_json(file).omit_blanket_impls(true).build()?;
    let mut listing = list(&api);
    builders::add(&mut listing, &fs::read_to_string(Path::new(file).with_extension("rs"))?)?;
    let mut out = io::BufWriter::new(io::stdout());
    for ((_, item), members) in listing {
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
    // An item's members go below its shortest path, or the first of those, and never below its copy in the prelude.
    let mut originals: Vec<_> = lines.iter().filter(|(_, line)| !line.contains("::prelude::")).collect();
    originals.sort_by_cached_key(|(_, line)| Reverse((path_in(line).matches("::").count(), path_in(line))));
    let by_id: HashMap<_, _> =
        originals.into_iter().map(|(item, line)| (item.id(), (*item, line.as_str()))).collect();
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

fn path_in(line: &str) -> &str {
    regex_captures!(r"\w+(?:::[\w#]+)+", line).unwrap_or_default()
}

/// The item's path, to sort by, and its line.
fn heading(line: &str) -> (String, String) {
    let path = path_in(line);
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

/// Nearly every item has these impls, so they share the item's own checksum.
const COMMON: &[&str] =
    &["Clone", "Copy", "Debug", "Deref", "Display", "Eq", "Hash", "Op", "PartialEq", "Send", "Sync"];

fn compact(item: &str, members: &BTreeSet<String>) -> String {
    let item = item.replace("pub ", "").replace("dialects::", "");
    if members.is_empty() {
        return item;
    }
    let mut groups = BTreeMap::from([("", crc32fast::Hasher::new())]);
    for member in members {
        groups.entry(word_for(member).unwrap_or_default()).or_default().update(member.as_bytes());
    }
    let words = groups.into_iter().map(|(name, lines)| format!("{name}#{:04x}", lines.finalize() as u16));
    format!("{item} {}", Vec::from_iter(words).join(" "))
}

/// The name of a member, or the trait of an impl. A field's accessor, setter and builder method share one.
fn word_for(member: &str) -> Option<&str> {
    if member.starts_with("impl") {
        let (_, name) = regex_captures!(r"^impl(?:<.*?>)? (?:strum::)?(\w+)(?:<.*>)? for ", member)?;
        return (!COMMON.contains(&name)).then_some(name);
    }
    let (_, name) = regex_captures!(r"pub .*?::([\w#]+)(?:[(<:]| =|$)", member)?;
    let name = name.trim_start_matches("r#");
    (!member.starts_with("pub type ")).then(|| name.strip_prefix("set_").unwrap_or(name))
}
