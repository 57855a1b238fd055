//! Pairs a member's arguments with the template's parameters.

use proc_macro2::{Ident, TokenStream};
use syn::{Error, Result};

use super::read::{Member, Template};

/// What each parameter stands for in `member`.
pub(super) fn arguments(template: &Template, member: &Member) -> Result<Vec<(Ident, TokenStream)>> {
    let (family, ident) = (&template.ident, &member.ident);
    if let Some(extra) = member.arguments.get(template.parameters.len()) {
        let count = template.parameters.len();
        let message = format!("`{family}` has {count} parameter(s), and this is one more\nhelp: remove it");
        return Err(Error::new_spanned(extra, message));
    }
    let pairs = template.parameters.iter().enumerate().map(|(index, parameter)| {
        let name = &parameter.ident;
        let argument = member.arguments.get(index).or(parameter.default.as_ref()).ok_or_else(|| {
            let help = format!("write `{ident}<..>`, or give a default, as in `{family}<{name} = ..>`");
            Error::new(ident.span(), format!("`{ident}` does not say what `{name}` is\nhelp: {help}"))
        })?;
        Ok((name.clone(), argument.clone()))
    });
    pairs.collect()
}
