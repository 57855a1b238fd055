//! Starts the threads that large IR is shared out to, if the system allows it.

use std::error::Error;
use std::sync::OnceLock;
use std::{env, thread};

/// The address space that a thread may take: its stack, and a heap of its own from the allocator.
const SPACE_EACH: usize = 80 << 20;

/// How many threads work can be given to. It is 1 if they cannot be started, and then rayon must not be called.
pub(crate) fn count() -> usize {
    static ARE_RUNNING: OnceLock<bool> = OnceLock::new();
    let is_in_pool = rayon::current_thread_index().is_some();
    if is_in_pool || *ARE_RUNNING.get_or_init(start) { rayon::current_num_threads() } else { 1 }
}

/// Starts rayon's threads, which rayon itself would do with a panic on failure.
fn start() -> bool {
    let asked =
        env::var("RAYON_NUM_THREADS").ok().and_then(|text| text.parse().ok()).filter(|&count| count > 0);
    if !have_space(asked.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))) {
        return false;
    }
    // Only a failure of the system has a source. Otherwise the program has started the threads itself.
    rayon::ThreadPoolBuilder::new().build_global().err().is_none_or(|error| error.source().is_none())
}

/// Whether so many more threads leave address space for the work. One that starts without any aborts the program.
pub(crate) fn have_space(count: usize) -> bool {
    let size = count.saturating_add(1).saturating_mul(SPACE_EACH);
    memmap2::MmapOptions::new().len(size).no_reserve_swap().map_anon().is_ok()
}
