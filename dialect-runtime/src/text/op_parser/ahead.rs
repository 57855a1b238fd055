//! Reads a long run of ops, such as a module's functions, on several threads.
//!
//! The lines of the text suggest where ops start, and each thread reads a piece from such a place. A piece counts
//! only if the parser arrives at its very start, and ends before the first op that shares anything with those around
//! it. All else is read in its turn, so a wrong guess costs time and changes nothing.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{LateLocation, OpParser};
use crate::context::Id;
use crate::ir::{OpId, as_member, lock};
use crate::parameters::{forget_body, noting_bodies};
use crate::text::lexer::TokenKind;
use crate::text::scan;
use crate::{Block, Parser, Result, Source, limits, threads};

/// About how many bytes a thread reads at a time.
const PIECE: u32 = 1 << 15;
/// Fewer are read sooner than threads can start.
const FEW_PIECES: usize = 8;
/// An op that is longer is read in its turn, so that the ops inside it can be shared out.
const LONGEST_OP: u32 = 1 << 20;
/// Deeper blocks are not shared out, as each level would survey the same lines again.
const DEEPEST: u32 = 8;

/// What a thread has read.
#[derive(Default)]
struct Piece {
    start: u32,
    /// Where its last op ends.
    end: u32,
    /// Whether it goes right up to the next piece.
    is_whole: bool,
    ops: Vec<OpId>,
    late_locations: Vec<LateLocation>,
    /// The bytes that it has copied out of aliases.
    copied: u64,
    new_bodies: Vec<Id>,
}

/// Where pieces seem to start in the run of ops that begins at `from`, and last where its last op does.
fn survey(text: &[u8], line_starts: &[u32], from: u32) -> Vec<u32> {
    let (mut cuts, mut last_cut, mut last_op) = (vec![from], from, from);
    let (mut next, mut depth, mut is_continued) = (from, 0, false);
    for &end in &line_starts[line_starts.partition_point(|&start| start <= from)..] {
        let start = scan::spaces_end(text, std::mem::replace(&mut next, end) as usize) as u32;
        let line = text[start as usize..end as usize].trim_ascii_end();
        match (line, depth) {
            ([] | [b'/', ..], _) => continue,
            ([b'}', ..], 0) => break,
            ([b'}', ..], _) => depth -= 1,
            (_, 1..) if start - last_op > LONGEST_OP => break,
            _ if depth > 0 || is_continued => {}
            ([b'%' | b'^' | b'#' | b'!', ..], _) => break,
            ([b'"' | b'a'..=b'z', ..], _) => last_op = start,
            _ => {}
        }
        if last_op - last_cut >= PIECE {
            cuts.push(last_op);
            last_cut = last_op;
        }
        depth += u32::from(line.ends_with(b"{"));
        is_continued = matches!(line, [.., b'(' | b',']);
    }
    cuts.extend((last_op > last_cut).then_some(last_op));
    cuts
}

impl<'c> OpParser<'c> {
    pub(super) fn allow_threads(&mut self) {
        let is_long = self.text.len() > FEW_PIECES * PIECE as usize;
        if is_long && self.context.uses_threads() && crate::ir::member().is_none() && threads::count() > 1 {
            self.surveyed = 0;
        }
    }

    /// Reads the next op onto the end of `block`, and perhaps many after it.
    #[inline]
    pub(super) fn next_ops(&mut self, block: Block<'c>) -> Result<()> {
        if self.token.start >= self.surveyed && self.has_no_values() && self.depth <= DEEPEST {
            return self.ops_on_threads(block);
        }
        self.operation(block)
    }

    #[inline(never)]
    fn ops_on_threads(&mut self, block: Block<'c>) -> Result<()> {
        let cuts = survey(self.text, &self.lines.starts, self.token.start);
        self.surveyed = cuts.last().map_or(u32::MAX, |last_op| last_op + 1);
        if cuts.len() <= FEW_PIECES {
            return self.operation(block);
        }
        let pieces = self.read_pieces(&cuts);
        // Of two bodies for one type the later is at fault, which only reading in order can tell.
        let bodies = || pieces.iter().flat_map(|piece| &piece.new_bodies);
        if bodies().next().is_some() && pieces.iter().any(|piece| !piece.is_whole) {
            bodies().for_each(|&owner| forget_body(self.context.attribute(owner)));
            return self.operation(block);
        }
        for piece in pieces {
            while self.token.start < piece.start && self.is_at_op() {
                self.operation(block)?;
            }
            self.adopt(piece, block);
        }
        Ok(())
    }

    fn is_at_op(&self) -> bool {
        matches!(self.token.kind, TokenKind::Word | TokenKind::String | TokenKind::Value)
    }

    fn adopt(&mut self, mut piece: Piece, block: Block<'c>) {
        let copied = self.file.aliases.copied.saturating_add(piece.copied);
        let fits = self.token.start == piece.start
            && self.has_no_values()
            && copied <= limits::expansion(self.lines.file_size());
        if fits && !piece.ops.is_empty() {
            piece.ops.into_iter().for_each(|op| self.store.link_op(op, block.id(), OpId::NONE));
            self.late_locations.append(&mut piece.late_locations);
            self.file.aliases.copied = copied;
            self.resume_at(piece.end);
        }
    }

    /// The pieces between `cuts`, in order.
    fn read_pieces(&self, cuts: &[u32]) -> Vec<Piece> {
        let (store, text, enclosing, depth) = (self.store, self.text, self.enclosing, self.depth);
        let aliases = &self.file.aliases;
        let new_parser = || {
            let mut tokens =
                Parser::new(&store.context, Source { name: "", text, first_line: 1 }, &store.lines);
            (tokens.depth, tokens.file.aliases, tokens.file.is_ahead) = (depth, aliases.fork(), true);
            OpParser::new(tokens, store, enclosing)
        };
        let (next, pieces) = (AtomicUsize::new(0), Mutex::new(Vec::with_capacity(cuts.len())));
        let work = || {
            let mut parser = new_parser();
            while let Some(&[start, end, ..]) = cuts.get(next.fetch_add(1, Relaxed)..) {
                let (piece, new_bodies) = noting_bodies(|| parser.piece(start, end));
                if !piece.is_whole {
                    parser = new_parser();
                }
                lock(&pieces).push(Piece { new_bodies, ..piece });
            }
        };
        let count = threads::count().min(cuts.len());
        store.share_arenas(count);
        rayon::in_place_scope(|scope| {
            (1..count).for_each(|place| scope.spawn(move |_| as_member(place, work)));
            as_member(0, work);
        });
        store.share_arenas(0);
        let mut pieces = std::mem::take(&mut *lock(&pieces));
        pieces.sort_unstable_by_key(|piece| piece.start);
        pieces
    }

    fn piece(&mut self, start: u32, end: u32) -> Piece {
        let (mut piece, copied_before) = (Piece { start, ..Piece::default() }, self.file.aliases.copied);
        self.resume_at(start);
        while self.token.start < end {
            let Some(op) = self.unplaced_operation().ok().filter(|_| self.has_left_no_trace()) else {
                return piece;
            };
            piece.ops.push(op);
            piece.late_locations.append(&mut self.late_locations);
            (piece.end, piece.copied) = (self.previous_end, self.file.aliases.copied - copied_before);
        }
        Piece { is_whole: self.token.start == end, ..piece }
    }

    /// Whether the ops so far have left nothing that bears on how others are read.
    fn has_left_no_trace(&self) -> bool {
        self.has_no_values()
            && !self.has_named_blocks()
            && self.warnings.is_empty()
            && self.file.distinct.is_empty()
            && self.file.wide_integer_bytes == 0
    }
}
