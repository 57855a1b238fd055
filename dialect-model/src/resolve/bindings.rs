//! Which parts of a definition the format has printed so far.

use std::collections::HashMap;
use std::ops::Range;

use super::Resolver;
use crate::Site;
use crate::mistake::Complaint;
use crate::table::{Role, Subject};

/// Something that a format prints at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Value(u16),
    Type(u16),
    AttrDict,
    PropDict,
}

#[derive(Default)]
pub(crate) struct Bindings {
    sites: HashMap<Part, Site>,
    pub(super) clauses: Vec<usize>,
    /// Fields that a refused element probably meant.
    pub(super) excused: Vec<u16>,
    /// `operands` has read them all as one list.
    pub(super) has_operand_list: bool,
    /// A refused element may have meant anything.
    pub(super) is_unclear: bool,
}

impl Bindings {
    /// Whether `part` is left out, and no mistake already reported explains why.
    pub(crate) fn lacks(&self, part: Part) -> bool {
        let is_excused =
            matches!(part, Part::Value(field) | Part::Type(field) if self.excused.contains(&field));
        !(self.is_unclear || is_excused || self.sites.contains_key(&part))
    }
}

impl Resolver<'_, '_> {
    pub(super) fn all(&self, role: Role) -> Vec<Part> {
        self.definition.with_role(role).map(Part::Value).collect()
    }

    pub(super) fn types_of(&self, subject: Subject) -> Vec<Part> {
        self.definition.members(subject).into_iter().map(Part::Type).collect()
    }

    pub(super) fn bind(&mut self, parts: &[Part], range: &Range<usize>) -> Option<()> {
        let site = self.site(range);
        let repeated = parts.iter().find_map(|part| Some((*part, self.bindings.sites.get(part)?.clone())));
        for part in parts {
            self.bindings.sites.entry(*part).or_insert_with(|| site.clone());
        }
        let Some((part, earlier)) = repeated else { return Some(()) };
        // The second mention is often a slip for a field that now seems to be left out.
        self.bindings.is_unclear |= matches!(part, Part::Value(_) | Part::Type(_));
        let what = format!("{} is already printed by {}", self.describe(part), self.report.quote(&earlier));
        let help = "keep one of the two; a custom directive can look at an earlier one through `ref(..)`";
        self.report.at(&site, Complaint { other: Some(earlier), ..Complaint::new(what, help) });
        None
    }

    pub(super) fn require_bound(&mut self, parts: &[Part], range: &Range<usize>) -> Option<()> {
        let Some(&part) = parts.iter().find(|part| self.bindings.lacks(**part)) else { return Some(()) };
        if let Part::Value(field) | Part::Type(field) = part {
            self.bindings.excused.push(field);
        }
        let what = format!("`ref` needs {} to be read earlier in the format", self.describe(part));
        self.refuse(
            range,
            what,
            "move it before this directive, or remove `ref` so that the directive reads it",
        )
    }

    fn describe(&self, part: Part) -> String {
        match part {
            Part::Value(field) => self.definition.describe(field),
            Part::Type(field) => format!("the type of {}", self.definition.describe(field)),
            Part::AttrDict => "the attribute dictionary".to_owned(),
            Part::PropDict => "the property dictionary".to_owned(),
        }
    }
}
