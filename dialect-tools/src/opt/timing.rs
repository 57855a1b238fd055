//! `--mlir-timing`: where the time of a run goes.

use std::time::{Duration, Instant};

use dialect_runtime::Error;
use dialect_runtime::pipeline::{Instrument, Step};

use super::debugging::TimingDisplay;

pub(super) struct Timing {
    start: Instant,
    rows: Vec<Row>,
    /// The row for the next part of the piece of the file that is in hand. All pieces add to the same rows.
    next: usize,
    /// The nests that the last step stood in, each with its row.
    open: Vec<(String, usize)>,
    output: Duration,
}

struct Row {
    depth: usize,
    name: String,
    time: Duration,
}

impl Timing {
    pub(super) fn start() -> Self {
        Self { start: Instant::now(), rows: Vec::new(), next: 0, open: Vec::new(), output: Duration::ZERO }
    }

    /// Starts a piece of the file.
    pub(super) fn reading<R>(&mut self, read: impl FnOnce() -> R) -> R {
        (self.next, self.open) = (0, Vec::new());
        let (row, start) = (self.next_row("Parser".to_owned()), Instant::now());
        let result = read();
        self.rows[row].time += start.elapsed();
        result
    }

    pub(super) fn writing<R>(&mut self, write: impl FnOnce() -> R) -> R {
        let start = Instant::now();
        let result = write();
        self.output += start.elapsed();
        result
    }

    fn next_row(&mut self, name: String) -> usize {
        if self.next == self.rows.len() {
            self.rows.push(Row { depth: self.open.len(), name, time: Duration::ZERO });
        }
        self.next += 1;
        self.next - 1
    }

    pub(super) fn report(self, display: TimingDisplay) -> String {
        let (total, mut rows) = (self.start.elapsed(), self.rows);
        let outermost = |name: &str, time| Row { depth: 0, name: name.to_owned(), time };
        rows.push(outermost("Output", self.output));
        let counted = rows.iter().filter(|row| row.depth == 0).map(|row| row.time).sum();
        if display == TimingDisplay::List {
            rows = by_name(rows);
        }
        rows.extend([outermost("Rest", total.saturating_sub(counted)), outermost("Total", total)]);

        let (rule, total) = (format!("==={}===", "-".repeat(73)), total.as_secs_f64());
        let head = format!(
            "{rule}\n{:25}... Execution time report ...\n{rule}\n  Total Execution Time: {total:.4} seconds\n\n  \
             ----Wall Time----  ----Name----",
            ""
        );
        rows.into_iter().fold(head, |text, Row { depth, name, time }| {
            let (seconds, indent) = (time.as_secs_f64(), "  ".repeat(depth));
            text + &format!("\n  {seconds:8.4} ({:5.1}%)  {indent}{name}", 100.0 * seconds / total)
        })
    }
}

/// One row for each name, the slowest first.
fn by_name(rows: Vec<Row>) -> Vec<Row> {
    let mut merged = Vec::<Row>::new();
    for row in rows {
        match merged.iter_mut().find(|other| other.name == row.name) {
            Some(other) => other.time += row.time,
            None => merged.push(Row { depth: 0, ..row }),
        }
    }
    merged.sort_by_key(|row| std::cmp::Reverse(row.time));
    merged
}

impl Instrument for Timing {
    fn watches_ops(&self) -> bool {
        false
    }

    fn after_step(&mut self, step: &Step<'_>, time: Duration, _: Option<&Error>) {
        let shared = self.open.iter().zip(step.path()).take_while(|((open, _), name)| open == *name).count();
        self.open.truncate(shared);
        for name in &step.path()[shared..] {
            let row = self.next_row(format!("'{name}' Pipeline"));
            self.open.push((name.clone(), row));
        }
        let own = self.next_row(step.label().to_owned());
        self.open.iter().map(|&(_, row)| row).chain([own]).for_each(|row| self.rows[row].time += time);
    }
}
