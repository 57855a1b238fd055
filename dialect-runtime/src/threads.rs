//! Starts the threads that large IR is shared out to, if the system allows it.

use std::error::Error;
use std::sync::OnceLock;
use std::{io, thread};

/// The address space that must be left when a thread starts. One that starts with none aborts the program.
const HEADROOM: usize = 64 << 20;

/// How many threads work can be given to. It is 1 if they cannot be started, and then rayon must not be called.
pub(crate) fn count() -> usize {
    static ARE_RUNNING: OnceLock<bool> = OnceLock::new();
    let is_in_pool = rayon::current_thread_index().is_some();
    if is_in_pool || *ARE_RUNNING.get_or_init(start) { rayon::current_num_threads() } else { 1 }
}

/// Starts rayon's threads, which rayon itself would do with a panic on failure.
fn start() -> bool {
    let mut started = Vec::new();
    let pool = rayon::ThreadPoolBuilder::new().spawn_handler(|worker| {
        check_headroom()?;
        started.push(thread::Builder::new().spawn(|| worker.run())?);
        Ok(())
    });
    // Only a failure of the system has a source. Otherwise the program has started the threads itself.
    let has_failed = pool.build_global().is_err_and(|error| error.source().is_some());
    if has_failed {
        // Rayon has told them to end, and the work needs their memory.
        started.into_iter().for_each(|thread| drop(thread.join()));
    }
    !has_failed
}

/// Fails if memory is too short for one more thread.
pub(crate) fn check_headroom() -> io::Result<()> {
    // A stack is mapped and unmapped by the system, whereas an allocator may keep what it is asked for.
    let probe = thread::Builder::new().stack_size(HEADROOM).spawn(|| {})?;
    drop(probe.join());
    Ok(())
}
