#![doc = include_str!("../README.md")]

mod checked;
mod deferred;
mod definition;
mod grammar;
mod lexer;
mod lower;
mod mistake;
mod report;
mod resolve;
mod rules;
pub mod starts;
pub mod table;
mod tree;

pub use checked::{Argument, Checked, Directive, Step, Target};
pub use deferred::{Condition, Deferred, Facts, Outline, Source, TokenSet};
pub use definition::{Clause, Definition, DerivedType, Field, Kind, Waiver};
pub use mistake::{Mistake, Place, Site, closest};

use mistake::Complaint;
use report::Report;
use resolve::Resolved;
use tree::Scope;

/// Bound the checker's work. Real formats are far smaller.
const MAX_FORMAT_BYTES: usize = 8192;
const MAX_FIELDS: usize = 1024;

/// Checks `format` against `definition` and lowers it.
///
/// # Errors
/// Every independent mistake that can be found without knowing the fields' types, in the order of the text.
pub fn check(definition: &Definition, format: &str) -> Result<Checked, Vec<Mistake>> {
    let mut report = Report::new(definition, format);
    let end = Site { clause: None, range: format.len()..format.len() };
    let clause_formats = definition.clauses.iter().filter_map(|clause| clause.format.as_ref());
    let bytes = format.len() + clause_formats.map(String::len).sum::<usize>();
    if bytes > MAX_FORMAT_BYTES || definition.fields.len() > MAX_FIELDS {
        let what = format!("a format can have at most {MAX_FORMAT_BYTES} bytes and {MAX_FIELDS} fields");
        report.at(&end, Complaint::new(what, "move part of it into an attribute or a custom directive"));
        return Err(report.mistakes);
    }

    let Resolved { nodes, directives, bindings } = resolve::resolve(definition, format, &mut report);
    let scope = Scope { definition, directives: &directives };
    let (mut steps, mut outline) = (Vec::new(), Outline::default());
    // The other rules depend on where in an op a clause is used.
    if definition.kind != Kind::Clause {
        if definition.kind == Kind::Op {
            rules::types::check(definition, &bindings, &mut report);
        } else if report.mistakes.is_empty() && directives.is_empty() {
            // A directive may open or close a bracket itself.
            rules::brackets::check(&nodes, &mut report);
        }
        rules::coverage::check(definition, &bindings, &end, &mut report);
        rules::loss::check(scope, &nodes, &mut report);
        let lookaheads;
        (outline, lookaheads) = rules::ambiguity::check(scope, &nodes, &mut report);
        steps = lower::lower(scope, &nodes, &lookaheads, &mut report);
    }

    let Report { mut mistakes, deferred, .. } = report;
    mistakes.sort_by_key(|mistake| match &mistake.place {
        Place::Format(site) => (false, site.clause, site.range.start),
        Place::Field(field) => (true, None, *field),
    });
    if mistakes.is_empty() { Ok(Checked { steps, directives, deferred, outline }) } else { Err(mistakes) }
}
