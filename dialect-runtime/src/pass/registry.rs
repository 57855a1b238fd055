//! Finds passes by name.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::text::{call, split};
use super::tree::{ANY, ROOT};
use super::{Pass, Pipeline};
use crate::{Error, Result, bail, ensure};

/// Levels of ops in a pipeline's text.
const NESTING: usize = 100;

/// The passes that a pipeline's text can name.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PassRegistry {
    passes: BTreeMap<&'static str, Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    help: fn() -> String,
    make: fn(&str) -> Result<Pipeline>,
}

impl PassRegistry {
    /// A registry without passes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the pass `P`, in place of any other of its name.
    pub fn add<P: Pass>(mut self) -> Self {
        self.passes.insert(P::DEF.facts.name, Entry { help: help::<P>, make: make::<P> });
        self
    }

    /// The name of each pass, and a text on it and its options.
    pub fn descriptions(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.passes.iter().map(|(&name, entry)| (name, (entry.help)()))
    }

    /// A pipeline of the one pass `name`, with options written as `key=value other=value`.
    ///
    /// # Errors
    /// If there is no such pass or option, or a value does not fit its option.
    pub fn create(&self, name: &str, options: &str) -> Result<Pipeline> {
        match self.passes.get(name) {
            Some(entry) => (entry.make)(options),
            None => bail!("there is no pass `{name}`; {}", hint(name, self.passes.keys().copied())),
        }
    }

    /// Reads a pipeline as `mlir-opt` takes it: `builtin.module(cse, func.func(canonicalize{key=value}))`.
    ///
    /// # Errors
    /// If the text is not of that form, or as for [`create`](Self::create).
    pub fn parse(&self, text: &str) -> Result<Pipeline> {
        split(text, |_| false)?;
        match call(text.trim(), '(', ')') {
            Some((ROOT | ANY, inside)) => self.parse_list(inside, 0),
            _ => bail!("expected a pipeline as in `builtin.module(cse)`, found `{text}`"),
        }
    }

    fn parse_list(&self, text: &str, depth: usize) -> Result<Pipeline> {
        ensure!(depth < NESTING, "this pipeline is nested too deeply: the limit is {NESTING} levels");
        split(text, |c| c == ',')?.into_iter().try_fold(Pipeline::new(), |pipeline, item| {
            if let Some((op_name, inside)) = call(item, '(', ')') {
                ensure!(
                    op_name == ANY || op_name.contains('.'),
                    "expected an op's full name or `any` before `(`, found `{op_name}`"
                );
                return Ok(pipeline.nest(op_name, self.parse_list(inside, depth + 1)?));
            }
            let (name, options) = call(item, '{', '}').unwrap_or((item, ""));
            Ok(pipeline.chain(self.create(name, options)?))
        })
    }
}

fn make<P: Pass>(options: &str) -> Result<Pipeline> {
    let (mut pass, name) = (P::default(), P::DEF.facts.name);
    let mut written = Vec::new();
    for given in split(options, char::is_whitespace)? {
        let (key, value) = given.split_once('=').unwrap_or((given, ""));
        let Some(option) = P::DEF.options.iter().find(|option| option.name == key) else {
            bail!(
                "the pass `{name}` has no option `{key}`; {}",
                hint(key, P::DEF.options.iter().map(|option| option.name))
            );
        };
        (option.set)(&mut pass, value).map_err(|cause| {
            Error::new(format!("the pass `{name}` cannot take `{given}`: {}", cause.message()))
        })?;
        written.push((key, value));
    }
    Ok(Pipeline::new().then_as_written(pass, &written))
}

fn help<P: Pass>() -> String {
    let summary = |doc: &str| doc.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    P::DEF.options.iter().fold(summary(P::DEF.doc), |mut text, option| {
        let _ = write!(text, "\n  {}: {}", option.name, summary(option.doc));
        text
    })
}

fn hint<'a>(found: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    match (dialect_model::closest(found, known.clone()), known.collect::<Vec<_>>()) {
        (Some(meant), _) => format!("did you mean `{meant}`?"),
        (None, all) if all.is_empty() => "there are none".to_owned(),
        (None, all) => format!("expected one of `{}`", all.join("`, `")),
    }
}
