//! Makes an `Ir` from text.

use super::op_parser::read_file;
use crate::ir::lock;
use crate::{Context, Ir, Result, Source};

impl Ir {
    /// Reads and verifies MLIR text. Messages call it `<input>`; [`read`](Self::read) takes a name.
    ///
    /// # Errors
    /// If the text is not valid MLIR.
    pub fn parse(context: &Context, text: &(impl AsRef<[u8]> + ?Sized)) -> Result<Self> {
        Self::read(context, Source::new("<input>", text))
    }

    /// Reads and verifies a file's text. Unless that is one `builtin.module`, its ops are put in one.
    ///
    /// # Errors
    /// If the text is not valid MLIR.
    pub fn read(context: &Context, source: Source<'_>) -> Result<Self> {
        let verified = read_file(context, source).and_then(|ir| ir.verify().map(|()| ir));
        let ir = verified.map_err(|error| source.annotated(error))?;
        source.annotate(&mut lock(&ir.store.home.warnings));
        Ok(ir)
    }
}
