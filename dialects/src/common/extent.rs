//! Arithmetic on sizes, strides and offsets, any of which may be [`DYNAMIC`].

use std::fmt::{self, Display};

use dialect_runtime::prelude::*;

/// Shows a size, a stride or an offset as a type would.
pub(crate) struct Extent(pub(crate) i64);

impl Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == DYNAMIC { f.write_str("?") } else { self.0.fmt(f) }
    }
}

pub(crate) fn sum(a: i64, b: i64) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { a.wrapping_add(b) }
}

/// Zero times an unknown number is known.
pub(crate) fn product(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.wrapping_mul(b),
    }
}

/// Whether the two can be equal at run time.
pub(crate) fn may_be_equal(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}
