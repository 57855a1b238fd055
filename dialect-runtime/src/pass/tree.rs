//! Pipelines: passes, nested under the ops that they run on.

use std::fmt::{self, Write};
use std::sync::Arc;

use super::{Pass, Runner};
use crate::pass::definition::PassFacts;
use crate::{Context, Dialect, Editor, Ir, Operation, Result};

/// In a pipeline, every op that is isolated from above.
pub(super) const ANY: &str = "any";
pub(super) const ROOT: &str = "builtin.module";

/// Passes that run one after another. The IR is verified after each.
///
/// `Display` writes it as [`PassRegistry::parse`](super::PassRegistry::parse) reads it.
#[derive(Clone, Default)]
#[must_use]
pub struct Pipeline {
    pub(super) nodes: Vec<Node>,
}

#[derive(Clone)]
pub(super) enum Node {
    Pass(Arc<Configured>),
    /// Passes for each op of this name.
    Nest(String, Pipeline),
}

type Run = dyn for<'ir> Fn(Operation<'ir>, Editor<'ir>) -> Result<()> + Send + Sync;

/// A pass with its options.
pub(super) struct Configured {
    pub(super) facts: &'static PassFacts,
    /// As in `key=value other=value`.
    options: String,
    pub(super) run: Box<Run>,
}

impl Configured {
    /// The name of the op that it runs on, if its `on` names one of a loaded dialect.
    pub(super) fn op_name<'c>(&self, context: &'c Context) -> Option<&'c str> {
        Some(&context.op_info(context.registry().op_defined_by(self.facts.on.op?)?).name)
    }

    /// The op that it looks for by itself, when it is given one of the name `outer`.
    pub(super) fn implicit_nest<'c>(&self, context: &'c Context, outer: &str) -> Option<&'c str> {
        self.op_name(context).filter(|&own| own != outer && outer != ANY)
    }
}

impl Pipeline {
    /// A pipeline that does nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `pass` at the end.
    pub fn then<P: Pass>(self, pass: P) -> Self {
        self.then_as_written(pass, &[])
    }

    /// `given` has the text of options, for those whose type cannot be displayed.
    pub(super) fn then_as_written<P: Pass>(mut self, pass: P, given: &[(&str, &str)]) -> Self {
        let written = |name| given.iter().rfind(|(key, _)| *key == name).map(|(_, text)| (*text).to_owned());
        let values = P::DEF
            .options
            .iter()
            .map(|option| (option.name, (option.get)(&pass).or_else(|| written(option.name))));
        let mut options: Vec<_> =
            values.filter_map(|(name, value)| Some(format!("{name}={}", value?))).collect();
        options.sort();
        let run: Box<Run> = Box::new(move |op, edit| (P::DEF.run)(&pass, op, edit));
        self.nodes.push(Node::Pass(Arc::new(Configured {
            facts: &P::DEF.facts,
            options: options.join(" "),
            run,
        })));
        self
    }

    /// Adds the passes of `other` at the end.
    pub fn chain(mut self, other: Self) -> Self {
        self.nodes.extend(other.nodes);
        self
    }

    /// Adds the passes of `inner` at the end, to run on each op of this name that stands directly in the root.
    ///
    /// The name `any` stands for every op that is isolated from above.
    pub fn nest(mut self, op_name: &str, inner: Self) -> Self {
        self.nodes.push(Node::Nest(op_name.to_owned(), inner));
        self
    }

    /// The dialects that its passes name under `depends`. [`run`](Self::run) loads those that the IR's context lacks.
    pub fn dialects(&self) -> Vec<&'static Dialect> {
        let of_node = |node: &Node| match node {
            Node::Pass(pass) => pass.facts.depends.iter().map(|dialect| dialect()).collect(),
            Node::Nest(_, inner) => inner.dialects(),
        };
        self.nodes.iter().flat_map(of_node).collect()
    }

    /// Runs the passes. A [`Runner`] does the same with hooks.
    ///
    /// # Errors
    /// The first that a pass returns, or that verification finds after one. The IR stays as that pass left it.
    pub fn run(&self, ir: &mut Ir) -> Result<()> {
        Runner::new().run(self, ir)
    }

    /// Shows it with a line for each pass, as `--dump-pass-pipeline` does. A pass that has `on` stands under that op.
    pub fn dump(&self, context: &Context) -> String {
        let mut text = format!("Pass Manager with {} passes:\n", self.nodes.len());
        // A string takes all that is written to it.
        let _ = self.explicit(context, ROOT).write(&mut text, ROOT, Some(0));
        text
    }

    fn explicit(&self, context: &Context, outer: &str) -> Self {
        let explicit = |node: &Node| match node {
            Node::Nest(name, inner) => Node::Nest(name.clone(), inner.explicit(context, name)),
            Node::Pass(pass) => match pass.implicit_nest(context, outer) {
                Some(name) => Node::Nest(name.to_owned(), Self { nodes: vec![node.clone()] }),
                None => node.clone(),
            },
        };
        Self { nodes: self.nodes.iter().map(explicit).collect() }
    }

    /// With an indentation, each pass gets a line.
    fn write(&self, out: &mut dyn Write, op_name: &str, indent: Option<usize>) -> fmt::Result {
        let line = |indent: Option<usize>| indent.map(|width| format!("\n{:width$}", "")).unwrap_or_default();
        let inner_indent = indent.map(|width| width + 2);
        write!(out, "{op_name}(")?;
        for (index, node) in self.nodes.iter().enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { "," }, line(inner_indent))?;
            match node {
                Node::Nest(name, inner) => inner.write(out, name, inner_indent)?,
                Node::Pass(pass) if pass.options.is_empty() => out.write_str(pass.facts.name)?,
                Node::Pass(pass) => write!(out, "{}{{{}}}", pass.facts.name, pass.options)?,
            }
        }
        let gap = if self.nodes.is_empty() && indent.is_some() { "\n" } else { "" };
        write!(out, "{gap}{})", line(indent))
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, ROOT, None)
    }
}

impl fmt::Debug for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
