//! Collects mistakes and words their messages.

use std::fmt::Write;

use crate::mistake::Complaint;
use crate::{Condition, Deferred, Definition, Mistake, Place, Site, Waiver};

/// How many characters of a long format are shown before the token, and in all.
const BEFORE: usize = 60;
const WIDTH: usize = 110;

pub(crate) struct Report<'a> {
    definition: &'a Definition,
    format: &'a str,
    pub(crate) mistakes: Vec<Mistake>,
    pub(crate) deferred: Vec<Deferred>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(definition: &'a Definition, format: &'a str) -> Self {
        Self { definition, format, mistakes: Vec::new(), deferred: Vec::new() }
    }

    pub(crate) fn at(&mut self, site: &Site, complaint: Complaint) {
        self.first_of(Place::Format(site.clone()), vec![(Condition::Known(true), complaint)]);
    }

    /// Reports the first of `cases` that holds: now if one is known to, else once the types are known.
    /// A place gets one mistake at most.
    pub(crate) fn first_of(&mut self, place: Place, mut cases: Vec<(Condition, Complaint)>) {
        let is_waived = |waiver| self.definition.waivers.contains(&waiver);
        cases.retain(|(fault, complaint)| {
            *fault != Condition::Known(false) && !complaint.waiver.is_some_and(is_waived)
        });
        if cases.is_empty() || self.mistakes.iter().any(|mistake| mistake.place == place) {
            return;
        }
        if let Some((_, complaint)) = cases.iter().find(|(fault, _)| *fault == Condition::Known(true)) {
            self.mistakes.push(self.word(&place, complaint));
        } else {
            let cases: Vec<_> =
                cases.into_iter().map(|(fault, complaint)| (fault, self.word(&place, &complaint))).collect();
            let is_here =
                |deferred: &&mut Deferred| deferred.cases.first().is_some_and(|(_, it)| it.place == place);
            match self.deferred.iter_mut().find(is_here) {
                Some(earlier) => earlier.cases.extend(cases),
                None => self.deferred.push(Deferred { cases }),
            }
        }
    }

    /// The text at `site`, in backticks unless it has its own.
    pub(crate) fn quote(&self, site: &Site) -> String {
        let text = self.text(site.clause).get(site.range.clone()).unwrap_or_default();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.contains('`') { text } else { format!("`{text}`") }
    }

    fn text(&self, clause: Option<usize>) -> &'a str {
        match clause.and_then(|clause| self.definition.clauses.get(clause)) {
            Some(clause) => clause.format.as_deref().unwrap_or_default(),
            None => self.format,
        }
    }

    fn word(&self, place: &Place, complaint: &Complaint) -> Mistake {
        let mut message = complaint.what.clone();
        if let Place::Format(site) = place {
            if let Some(clause) = site.clause.and_then(|clause| self.definition.clauses.get(clause)) {
                let _ = write!(message, "\nin the format of clause `{}`:", clause.name);
            }
            let other = complaint.other.as_ref().filter(|other| other.clause == site.clause);
            message += &excerpt(self.text(site.clause), site, other);
        }
        let _ = write!(message, "\nhelp: {}", complaint.help);
        if let Some(waiver) = complaint.waiver.filter(|_| self.definition.has_op_format()) {
            let name = if waiver == Waiver::Lossy { "lossy" } else { "ambiguous" };
            let _ = write!(
                message,
                "\nnote: with `allow({name})`, an op that this affects is printed in generic form"
            );
        }
        Mistake { place: place.clone(), message, waiver: complaint.waiver }
    }
}

/// The format on one line, with `^` under `site` and `-` under `other`.
fn excerpt(text: &str, site: &Site, other: Option<&Site>) -> String {
    let mut columns: Vec<(char, char)> = Vec::new();
    let mut in_literal = false;
    for (at, c) in text.char_indices() {
        in_literal ^= c == '`';
        let is_blank = c.is_whitespace();
        if is_blank && !in_literal && columns.last().is_none_or(|&(last, _)| last == ' ') {
            continue;
        }
        let in_other = other.is_some_and(|other| other.range.contains(&at));
        let mark = if site.range.contains(&at) {
            '^'
        } else if in_other {
            '-'
        } else {
            ' '
        };
        columns.push((if is_blank { ' ' } else { c }, mark));
    }
    let caret = columns.iter().position(|&(_, mark)| mark == '^').unwrap_or_else(|| {
        columns.push((' ', '^'));
        columns.len() - 1
    });
    let start = caret.saturating_sub(BEFORE).min(columns.len().saturating_sub(WIDTH));
    let (line, marks): (String, String) = columns.iter().skip(start).take(WIDTH).copied().unzip();
    let (lead, pad) = if start > 0 { ("...", "   ") } else { ("", "") };
    let tail = if start + WIDTH < columns.len() { "..." } else { "" };
    format!("\n  {lead}{}{tail}\n  {pad}{}", line.trim_end(), marks.trim_end())
}
