//! Hands finished text to the output, so that little of it is held in memory.
//!
//! An op that falls back to the generic form takes its text back. So before text inside an op is let go,
//! that op is rehearsed without the contents of its regions, which have no say in the matter.

use std::io;

use foldhash::HashSet;

use super::OpPrinter;
use crate::Operation;

/// The bytes that are gathered before they go to the output.
const BUFFER: usize = 1 << 16;

pub(super) struct Sink<'c> {
    out: &'c mut (dyn io::Write + 'c),
    pub outcome: io::Result<()>,
    /// The length of the text in hand at which to try next.
    threshold: usize,
    /// The ops that keep their form, as do all around them.
    settled: HashSet<Operation<'c>>,
}

impl<'c> Sink<'c> {
    pub(super) fn new(out: &'c mut (dyn io::Write + 'c)) -> Self {
        Self { out, outcome: Ok(()), threshold: BUFFER, settled: HashSet::default() }
    }
}

impl<'c> OpPrinter<'c> {
    /// How many bytes have been written, those that were let go included.
    #[inline]
    pub(super) fn position(&self) -> usize {
        self.flushed + self.out.len()
    }

    #[inline]
    pub(super) fn flush_before(&mut self, op: Operation<'c>) {
        if self.sink.as_ref().is_some_and(|sink| self.out.len() >= sink.threshold) {
            self.flush_if_settled(op);
        }
    }

    #[inline(never)]
    fn flush_if_settled(&mut self, op: Operation<'c>) {
        let Some(mut sink) = self.sink.take() else { return };
        let open: Vec<_> = op.ancestors().take_while(|outer| !sink.settled.contains(outer)).collect();
        let is_settled =
            open.into_iter().rev().all(|outer| self.keeps_its_form(outer) && sink.settled.insert(outer));
        sink.threshold = if is_settled { BUFFER } else { 2 * self.out.len() };
        self.sink = Some(sink);
        if is_settled {
            self.trim_end();
            self.flush();
        }
    }

    pub(super) fn keeps_its_form(&self, op: Operation<'c>) -> bool {
        self.custom_info(op).is_none_or(|info| {
            let stand_in = OpPrinter::new(self.inner.fork(), self.options, self.names, op);
            OpPrinter { is_rehearsal: true, ..stand_in }.custom_op(op, info)
        })
    }

    /// For text outside all ops.
    pub(super) fn flush_if_full(&mut self) {
        if self.out.len() >= BUFFER {
            self.flush();
        }
    }

    /// As `hex_string`, for text outside all ops.
    pub(crate) fn flushed_hex_string(&mut self, bytes: &[u8]) {
        self.bytes(b"\"0x");
        for part in bytes.chunks(BUFFER) {
            self.flush_if_full();
            self.hex_digits(part);
        }
        self.out.push(b'"');
    }

    pub(super) fn flush(&mut self) {
        if let Some(sink) = &mut self.sink {
            if sink.outcome.is_ok() {
                sink.outcome = sink.out.write_all(&self.inner.out);
            }
            self.flushed += self.inner.out.len();
            self.inner.out.clear();
        }
    }
}
