//! Makes an `Ir` from a file of text or of bytecode, and writes bytecode, which holds some text.

use std::sync::atomic::Ordering::Relaxed;

use crate::bytecode::{self, Spelling};
use crate::ir::lock;
use crate::lexer::BYTECODE_MAGIC;
use crate::text::{lone, op_parser};
use crate::{Context, Ir, Result, Source, ensure, limits};

const SPELLING: Spelling = Spelling { read: lone::read, write: lone::write };

impl Ir {
    /// Reads and verifies MLIR text or bytecode. Messages call it `<input>`; [`read`](Self::read) takes a name.
    ///
    /// # Errors
    /// If it is not valid MLIR.
    pub fn parse(context: &Context, text: &(impl AsRef<[u8]> + ?Sized)) -> Result<Self> {
        Self::read(context, Source::new("<input>", text))
    }

    /// Reads and verifies a file of text or of bytecode. Unless that is one `builtin.module`, its ops are put in one.
    ///
    /// # Errors
    /// If it is not valid MLIR.
    pub fn read(context: &Context, source: Source<'_>) -> Result<Self> {
        let (name, limit) = (source.name, limits::FILE_SIZE);
        ensure!(source.text.len() < limit, "{name} is too large: the limit is {limit} bytes");
        let read = match source.text.starts_with(BYTECODE_MAGIC) {
            true => bytecode::read(context, name, source.text, SPELLING),
            false => op_parser::read_file(context, source),
        };
        let ir = read.and_then(|ir| ir.verify().map(|()| ir)).map_err(|error| source.annotated(error))?;
        source.annotate(&mut lock(&ir.store.home.warnings));
        Ok(ir)
    }

    /// The IR as the bytecode of MLIR 22.1, with its locations and resources.
    ///
    /// # Errors
    /// If the IR does not verify, or if parts that are shared would make the text of its attributes explode.
    pub fn to_bytecode(&self) -> Result<Vec<u8>> {
        if !self.store.verified.load(Relaxed) {
            self.verify()?;
        }
        bytecode::write(self, SPELLING)
    }
}
