//! Checks a definition's format, and keeps what its expansion needs.

use dialect_model::{Checked, Definition};
use proc_macro2::Ident;

use super::paths::Custom;
use crate::format::{self, FormatText, Spans};
use crate::shared::Errors;

/// A format that has passed its checks.
pub(crate) struct Syntax {
    pub(crate) text: FormatText,
    pub(crate) checked: Checked,
    /// The directives that are written in it, and not in one of its clauses.
    pub(crate) customs: Vec<Custom>,
}

impl Syntax {
    /// Checks `spans.format`, which belongs to the struct `owner`. `None` after a mistake.
    pub(crate) fn check(
        definition: &Definition,
        spans: &Spans<'_>,
        owner: &Ident,
        errors: &mut Errors,
    ) -> Option<Self> {
        let checked = errors.take(format::check(definition, spans))?;
        let own = checked.directives.iter().filter(|directive| directive.site.clause.is_none());
        let customs = Custom::read_all(own, spans, owner, errors)?;
        Some(Self { text: spans.format.clone(), checked, customs })
    }
}
