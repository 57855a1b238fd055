//! What the macros on structs share: reading fields, and emitting their table, view and accessors.

mod attributes;
mod emit;
mod field;
mod item;
pub(crate) mod paths;
mod shape;
mod syntax;
mod view;

pub(crate) use field::{Field, Owner};
pub(crate) use item::{Item, MOST_FIELDS};
pub(crate) use shape::{Shape, last_name};
pub(crate) use syntax::Syntax;
pub(crate) use view::{Handle, scoped};

use dialect_model::Waiver;
use proc_macro2::Ident;

use crate::shared::options::{Keys, List, Options};
use crate::shared::{Errors, did_you_mean};

/// Reads `allow(..)`. After a mistake in it everything is waived, since what was meant is unknown.
pub(crate) fn read_waivers(
    options: &Options<impl Keys>,
    allow: Option<&List<Ident>>,
    errors: &mut Errors,
) -> Vec<Waiver> {
    const WAIVERS: [(&str, Waiver); 2] = [("ambiguous", Waiver::Ambiguous), ("lossy", Waiver::Lossy)];
    let names = allow.map_or(&[][..], |list| &list.0);
    let read = |name: &Ident| {
        let found = WAIVERS.iter().find(|(known, _)| name == known).map(|&(_, waiver)| waiver);
        if found.is_none() {
            let help = did_you_mean(&name.to_string(), WAIVERS.map(|(known, _)| known));
            errors.on(name, format!("unknown check `{name}`\nhelp: {help}"));
        }
        found
    };
    let waivers: Vec<_> = names.iter().map(read).collect();
    let waivers = waivers.into_iter().collect::<Option<Vec<_>>>();
    waivers
        .filter(|waivers| !waivers.is_empty() || options.lacks("allow"))
        .unwrap_or_else(|| WAIVERS.map(|(_, waiver)| waiver).into())
}
