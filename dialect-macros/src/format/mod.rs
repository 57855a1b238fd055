//! The bridge to `dialect-model`: reads a `format` option, reports its mistakes and emits its table.

mod assertions;
mod table;
mod text;

use dialect_model::{Checked, Definition, Mistake, Place, Site};
use proc_macro2::Span;

pub(crate) use assertions::{Facts, assertions, starts};
pub(crate) use table::elements;
pub(crate) use text::FormatText;

/// The user's tokens, to place errors at.
pub(crate) struct Spans<'a> {
    pub(crate) format: &'a FormatText,
    /// One for each of `Definition::fields`. For a clause's field, that of the op's `Clause<X>` field.
    pub(crate) fields: &'a [Span],
    /// One for each of `Definition::clauses`.
    pub(crate) clauses: &'a [Span],
}

impl Spans<'_> {
    /// The token that holds `site`. A directive's path takes this span, so that it resolves where it is written.
    pub(crate) fn of_site(&self, site: &Site) -> Span {
        let clause = site.clause.and_then(|clause| self.clauses.get(clause).copied());
        clause.unwrap_or_else(|| self.format.span_at(site.range.start))
    }

    fn of_mistake(&self, mistake: &Mistake) -> Span {
        match &mistake.place {
            Place::Format(site) => self.of_site(site),
            Place::Field(field) => self.fields.get(*field).copied().unwrap_or_else(|| self.format.span_at(0)),
        }
    }
}

/// Checks and lowers `spans.format`. The error holds one message for each mistake.
pub(crate) fn check(definition: &Definition, spans: &Spans<'_>) -> syn::Result<Checked> {
    dialect_model::check(definition, spans.format.as_str()).map_err(|mistakes| {
        let errors = mistakes.iter().map(|mistake| syn::Error::new(spans.of_mistake(mistake), mistake));
        let all = errors.reduce(|mut all, error| {
            all.combine(error);
            all
        });
        all.unwrap_or_else(|| syn::Error::new(spans.format.span_at(0), "this format is not valid"))
    })
}
