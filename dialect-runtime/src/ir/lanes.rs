//! Lets several threads edit one store, each inside an isolated op of its own.
//!
//! Such ops share no record, so nothing is locked. A fence around each notices the first step that leaves it.
//! Going up is free, since the ops above change only past a fence. Going down or sideways from there is not.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::facts::Facts;
use super::journal::Journal;
use super::{BlockId, OpId, RegionId, Store};
use crate::context::NONE;
use crate::{Block, Diagnostic, Operation, Region};

thread_local! {
    /// The place of this thread in the crew that started it.
    static MEMBER: Cell<Option<usize>> = const { Cell::new(None) };
}

/// The place of this thread in its crew.
#[inline]
pub(crate) fn member() -> Option<usize> {
    MEMBER.get()
}

/// Does `work` on a thread that adds records beside others, each of which has another `place`.
pub(crate) fn as_member<R>(place: usize, work: impl FnOnce() -> R) -> R {
    struct Restore(Option<usize>);
    impl Drop for Restore {
        fn drop(&mut self) {
            MEMBER.set(self.0);
        }
    }
    let _restore = Restore(MEMBER.replace(Some(place)));
    work()
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What each editing thread keeps for itself. No two share a cache line.
#[derive(Default)]
#[repr(align(128))]
pub(crate) struct Lane {
    pub(crate) journal: Journal,
    pub(crate) warnings: Mutex<Vec<Diagnostic>>,
    /// How many verifications are under way.
    pub(crate) verifying: AtomicU32,
    pub(crate) facts: Facts,
    /// How many ops have left their block since garbage was last looked for.
    pub(super) unlinked: AtomicUsize,
    /// The op that the fence is around, if there is one.
    fenced: AtomicU32,
    has_read_above: AtomicBool,
    has_left: AtomicBool,
    has_edited_outside: AtomicBool,
}

/// What a thread is about to do with an op, a block or a region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// To go to the ops beside it, or in it.
    Traverse,
    /// To read an op's attributes, which needs no turn.
    Read,
    Edit,
}

/// How far a thread has gone from its op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Inside,
    Outside,
    /// It has edited an op, a block or a region that holds its own.
    EditedAbove,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Working,
    Waiting,
    Gone,
}

/// The threads that edit at once.
pub(crate) struct Crew {
    lanes: Box<[Lane]>,
    statuses: Mutex<Vec<Status>>,
    changed: Condvar,
    is_stopping: AtomicBool,
}

impl Crew {
    /// Does `work` as the member at `place`, on a thread that does nothing else. `work` must not unwind.
    pub(crate) fn serve(&self, place: usize, work: impl FnOnce()) {
        as_member(place, work);
        self.dismiss(place);
    }

    /// Notes that a member has ended, or could not be started.
    pub(crate) fn dismiss(&self, place: usize) {
        drop(self.announce(place, Status::Gone));
    }

    /// Whether members should take on no more ops.
    pub(crate) fn is_stopping(&self) -> bool {
        self.is_stopping.load(Relaxed)
    }

    pub(crate) fn stop(&self) {
        self.is_stopping.store(true, Relaxed);
    }

    /// Returns once each member has ended, or waits at its fence.
    pub(crate) fn wait_for_quiet(&self) {
        drop(self.changed.wait_while(lock(&self.statuses), |all| all.contains(&Status::Working)));
    }

    /// Lets a member that waits at its fence go on alone, and returns when it has ended.
    pub(crate) fn let_through(&self, place: usize) {
        drop(self.announce(place, Status::Working));
        self.wait_for_quiet();
    }

    fn wait_for_turn(&self, place: usize) {
        self.stop();
        drop(
            self.changed
                .wait_while(self.announce(place, Status::Waiting), |all| all[place] == Status::Waiting),
        );
    }

    fn announce(&self, place: usize, status: Status) -> MutexGuard<'_, Vec<Status>> {
        let mut statuses = lock(&self.statuses);
        statuses[place] = status;
        self.changed.notify_all();
        statuses
    }
}

impl Lane {
    /// Whether the last fenced work read the attributes of an op above its own before it left the fence.
    pub(crate) fn has_read_above(&self) -> bool {
        self.has_read_above.load(Relaxed)
    }
}

/// Takes a fence down, also after a panic.
struct Fence<'a>(&'a Lane);

impl Drop for Fence<'_> {
    fn drop(&mut self) {
        self.0.fenced.store(NONE, Relaxed);
    }
}

impl Store {
    /// The calling thread's lane.
    #[inline]
    pub(crate) fn lane(&self) -> &Lane {
        self.crew.as_ref().and_then(|crew| crew.lanes.get(member()?)).unwrap_or(&self.home)
    }

    /// Prepares for `size` threads to edit. Each must then serve or be dismissed.
    pub(crate) fn hire(&mut self, size: usize) {
        self.share_arenas(size);
        self.symbols = Default::default();
        self.crew = Some(Box::new(Crew {
            lanes: (0..size).map(|_| Lane::default()).collect(),
            statuses: Mutex::new(vec![Status::Working; size]),
            changed: Condvar::new(),
            is_stopping: AtomicBool::new(false),
        }));
    }

    /// Goes back to one editing thread.
    pub(crate) fn disband(&mut self) {
        self.share_arenas(0);
        self.symbols = Default::default();
        self.home.journal = Journal::default();
        let lanes = self.crew.take().into_iter().flat_map(|crew| crew.lanes);
        *self.home.unlinked.get_mut() += lanes.map(|lane| lane.unlinked.into_inner()).sum::<usize>();
    }

    /// Does `work` with a fence around `op`, which [stands alone](Operation::stands_alone).
    pub(crate) fn fenced<R>(&self, op: Operation<'_>, work: impl FnOnce() -> R) -> (R, Reach) {
        let Fence(lane) = &Fence(self.lane());
        lane.has_read_above.store(false, Relaxed);
        lane.has_left.store(false, Relaxed);
        lane.has_edited_outside.store(false, Relaxed);
        lane.fenced.store(op.id().0, Relaxed);
        let result = work();
        let reach = match (lane.has_left.load(Relaxed), lane.has_edited_outside.load(Relaxed)) {
            (false, _) => Reach::Inside,
            (true, false) => Reach::Outside,
            (true, true) => Reach::EditedAbove,
        };
        (result, reach)
    }

    /// Call before using something that all threads share. It returns when it is this thread's turn.
    pub(crate) fn leave_fence(&self) {
        let lane = self.lane();
        if lane.fenced.load(Relaxed) != NONE
            && !lane.has_left.swap(true, Relaxed)
            && let Some((crew, place)) = self.crew.as_ref().zip(member())
        {
            crew.wait_for_turn(place);
        }
    }

    /// Leaves the fence if `is_meant` holds of the fenced op, its block and its region, or of those further out.
    #[inline]
    fn leave_fence_at(&self, access: Access, is_meant: impl Fn(OpId, BlockId, RegionId) -> bool) {
        let lane = self.lane();
        let mut op = OpId(lane.fenced.load(Relaxed));
        while op != OpId::NONE {
            // Record 0 of each arena is all zeros.
            let block = self.op(op).block().get();
            let region = self.block(block).region().get();
            if is_meant(op, block, region) {
                if access == Access::Read {
                    lane.has_read_above.fetch_or(!lane.has_left.load(Relaxed), Relaxed);
                    return;
                }
                lane.has_edited_outside.fetch_or(access == Access::Edit, Relaxed);
                return self.leave_fence();
            }
            op = self.region(region).owner().get();
        }
    }
}

impl Operation<'_> {
    /// Whether a fence can be put around it: nothing links it to the rest of the IR but its place in plain modules.
    pub(crate) fn stands_alone(self) -> bool {
        let is_unlinked =
            |op: Self| op.all_operands().is_empty() && op.all_results().is_empty() && !op.has_successors();
        let is_plain = |op: Self| {
            let region = op.all_regions().exactly();
            is_unlinked(op)
                && region.is_some_and(|[region]| region.has_one_block() && region.arguments().is_empty())
        };
        self.is_isolated() && is_unlinked(self) && self.ancestors().all(is_plain)
    }

    #[inline(always)]
    pub(crate) fn mind_fence(self, access: Access) {
        if self.store.has_fences && self.words.region_count().get() != 0 {
            self.check_fence(access);
        }
    }

    #[cold]
    #[inline(never)]
    fn check_fence(self, access: Access) {
        if access == Access::Traverse || self.store.lane().fenced.load(Relaxed) != self.id().0 {
            self.store.leave_fence_at(access, |op, _, _| op == self.id());
        }
    }
}

impl Block<'_> {
    #[inline(always)]
    pub(crate) fn mind_fence(self, access: Access) {
        if self.store.has_fences && self.words.argument_count().get() == 0 {
            self.check_fence(access);
        }
    }

    #[cold]
    #[inline(never)]
    fn check_fence(self, access: Access) {
        self.store.leave_fence_at(access, |_, block, _| block == self.id());
    }
}

impl Region<'_> {
    pub(crate) fn mind_fence(self, access: Access) {
        if self.store.has_fences {
            self.store.leave_fence_at(access, |_, _, region| region == self.id());
        }
    }
}
