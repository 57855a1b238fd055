//! Every context starts with `builtin`.

use super::{BUILTIN, intern_common_types};
use crate::{Context, Dialect};

impl Context {
    /// A context with `builtin`, these dialects and those that they depend on.
    ///
    /// Of two dialects with one name, the later wins. A dialect costs nothing until it is used.
    pub fn new(dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        let context = Self::bare(dialects.into_iter().chain([&BUILTIN]).collect());
        intern_common_types(&context);
        context
    }
}
