//! Adds the methods of the ops' builders. A builder stands in an anonymous constant, where rustdoc does not look, so
//! they are read from the expanded source.

use std::collections::HashMap;

use lazy_regex::{regex, regex_captures, regex_replace_all};

use crate::Listing;

/// The signatures of each builder's methods, by the outermost module around it and its name.
type Builders = HashMap<String, Vec<String>>;

/// Lists each builder's methods below the op whose `build` returns it.
pub(crate) fn add(listing: &mut Listing, source: &str) -> Result<(), String> {
    let builders = read(source)?;
    for ((path, _), members) in listing {
        let Some(name) = members.iter().find_map(|member| builder_returned_by(member)) else { continue };
        let module = path.split("::").nth(1).unwrap_or_default();
        let methods = builders.get(&format!("{module}::{name}")).filter(|methods| !methods.is_empty());
        let methods = methods.ok_or_else(|| format!("the expanded source has no builder for `{path}`"))?;
        members.extend(methods.iter().cloned());
    }
    Ok(())
}

fn builder_returned_by(member: &str) -> Option<&str> {
    regex_captures!(r"^pub fn .*::build\(InsertPoint<'ir>\) -> (\w+Builder)<", member).map(|(_, name)| name)
}

fn read(source: &str) -> Result<Builders, String> {
    let (mut builders, mut module) = (Builders::new(), "");
    // Only the outermost modules start their lines.
    let starts = regex!(r"(?m)^(?:pub\S* )?mod (\w+)|\bimpl<'ir[\w\s,]*>\s+(\w+Builder)<'ir[\w\s,]*>\s*\{");
    for found in starts.captures_iter(source) {
        let Some(name) = found.get(2).map(|name| name.as_str()) else {
            module = found.get(1).map_or("", |name| name.as_str());
            continue;
        };
        let body = &source[found.get(0).map_or(0, |head| head.end())..];
        let methods = outline(body);
        let methods = regex!(r"pub fn (.*?) ?\{\}(?: |$)").captures_iter(&methods);
        let methods = methods.map(|method| format!("pub fn {name}::{}", tidy(&method[1]))).collect();
        if builders.insert(format!("{module}::{name}"), methods).is_some() {
            return Err(format!("the module `{module}` has two builders named `{name}`"));
        }
    }
    Ok(builders)
}

/// The text before the `}` that closes `body`, on one line and with nothing between braces.
fn outline(body: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0);
    for letter in body.chars() {
        match (letter, depth) {
            ('}', 0) => break,
            ('{', 0) => kept.push_str("{}"),
            (_, 0) => kept.push(letter),
            _ => {}
        }
        depth += i32::from(letter == '{') - i32::from(letter == '}');
    }
    Vec::from_iter(kept.split_whitespace()).join(" ")
}

/// Drops what may change freely: modules, the names of parameters, and the numbers of fields.
fn tidy(signature: &str) -> String {
    let short = regex_replace_all!(r"(?:::)?\b(?:[a-z_][a-z_0-9]*::)+|\b[a-z_]+: ", signature, "");
    regex_replace_all!(r"\b(?:HasField|__C)\d+", short.trim_end_matches(" where"), "_").into_owned()
}
