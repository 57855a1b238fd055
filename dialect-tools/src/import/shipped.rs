//! Finds types and attributes in the tables of the shipped dialects.

use super::constraint::Defined;
use super::records::Record;

/// The shipped item for `record`, of which `guess` is the import.
pub(super) fn find(_record: Record<'_>, _guess: Defined) -> Option<Defined> {
    None
}
