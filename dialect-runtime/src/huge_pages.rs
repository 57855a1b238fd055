//! Asks for huge pages behind large tables. Filling one then takes a fault for each 2 MiB, and not for each 4 KiB.

const HUGE_PAGE: usize = 2 << 20;

/// Advises the system that `memory`, which has not been touched yet, will be filled from its start.
///
/// Its start keeps small pages, so that a table that stays nearly empty takes little memory.
pub fn prefer_huge_pages<T>(memory: &[T]) {
    let (start, size) = (memory.as_ptr().cast::<u8>(), size_of_val(memory));
    let skipped = (start.addr() + HUGE_PAGE / 4).next_multiple_of(HUGE_PAGE) - start.addr();
    let length = size.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "it saves up to a tenth of the tools' time, and no crate has it safely")]
    if length > 0 {
        // SAFETY: the range lies inside `memory`, and this advice changes neither its bytes nor its mapping.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
    }
    _ = length;
}
