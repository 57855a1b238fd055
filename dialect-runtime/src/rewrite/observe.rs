//! Tells a log which patterns fire.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use crate::{Location, Operation, Position, Result, Rewrite};

/// A pattern that has just changed the IR. `Display` gives a line for a log.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fired<'a> {
    /// Its name. A fold goes by `fold`, and the conversion of an op that stays by `retype`.
    pub pattern: &'a str,
    /// The name of the op that it matched.
    pub op_name: &'a str,
    /// Where that op came from.
    pub position: Option<Position>,
}

impl fmt::Display for Fired<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = &self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "`{}` rewrote `{}`", self.pattern, self.op_name)
    }
}

type Observer = Rc<dyn Fn(&Fired<'_>)>;

thread_local! {
    static OBSERVERS: RefCell<Vec<Observer>> = const { RefCell::new(Vec::new()) };
}

/// Takes the latest observer away, also after a panic.
struct Leave;

impl Drop for Leave {
    fn drop(&mut self) {
        OBSERVERS.with_borrow_mut(Vec::pop);
    }
}

/// Calls `run`, and meanwhile shows `observer` each pattern that fires on this thread, under either driver.
///
/// Calls can be nested, and the innermost observer is the one that is told. A pipeline that `run` runs keeps to this
/// thread.
pub fn observe<R>(observer: impl Fn(&Fired<'_>) + 'static, run: impl FnOnce() -> R) -> R {
    OBSERVERS.with_borrow_mut(|all| all.push(Rc::new(observer)));
    let _leave = Leave;
    run()
}

/// Whether an observer would miss patterns that fire on other threads.
pub(crate) fn is_observed() -> bool {
    OBSERVERS.with_borrow(|all| !all.is_empty())
}

/// The op in a driver's hand, as it was before a pattern could erase it.
#[derive(Clone, Copy)]
pub(super) struct Subject<'ir> {
    op: Operation<'ir>,
    place: Location<'ir>,
}

impl<'ir> Subject<'ir> {
    pub(super) fn new(op: Operation<'ir>) -> Self {
        Self { op, place: op.loc() }
    }

    /// Passes on what `pattern` gave, and tells the observer if it applied.
    pub(super) fn report(self, pattern: &str, outcome: Result<Rewrite>) -> Result<Rewrite> {
        if matches!(outcome, Ok(Rewrite::Applied))
            && let Some(observer) = OBSERVERS.with_borrow(|all| all.last().cloned())
        {
            observer(&Fired {
                pattern,
                op_name: self.op.name_even_if_erased(),
                position: self.place.position(),
            });
        }
        outcome
    }
}
