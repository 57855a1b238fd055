//! Regions that are filled before their op is made.

use super::Editor;
use crate::Region;
use crate::ir::{Ids, OpId, RegionId};

/// The regions that a builder has made. Dropping it erases those that no op has taken.
pub(crate) struct Detached<'ir> {
    edit: Editor<'ir>,
    regions: Ids,
}

impl<'ir> Detached<'ir> {
    pub(crate) fn new(edit: Editor<'ir>) -> Self {
        Self { edit, regions: Ids::new() }
    }

    pub(crate) fn add(&mut self, region: Region<'ir>) {
        self.regions.push(region.id().0);
    }

    fn erase_abandoned(&self) {
        let regions = self.regions.iter().map(|&id| Region::new(self.edit.store, RegionId(id)));
        let abandoned = regions.filter(|region| region.words.owner().get() == OpId::NONE);
        if let Err(user) = self.edit.erase_regions(&abandoned.collect::<Vec<_>>()) {
            assert!(std::thread::panicking(), "a builder was dropped, but {user:?} uses what it had made");
        }
    }
}

impl Drop for Detached<'_> {
    #[inline]
    fn drop(&mut self) {
        if !self.regions.is_empty() {
            self.erase_abandoned();
        }
    }
}
