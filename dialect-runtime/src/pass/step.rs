//! One pass at its place in a pipeline, and the ops that it runs on there.

use std::fmt;

use super::tree::{ANY, Configured, Node, Pipeline, ROOT};
use crate::op::flag;
use crate::{Context, Error, Operation, Region, Result};

/// One pass at its place in a pipeline. It runs on all of its ops before the next step starts.
pub struct Step<'a> {
    pub(super) pass: &'a Configured,
    path: Vec<String>,
    /// How much of the path the pipeline names. The rest comes from the pass's `on`.
    named: usize,
    /// For each op of the path, the number of the first of the steps in a row that go as deep; then its own number.
    pub(super) groups: Vec<usize>,
}

impl<'a> Step<'a> {
    /// The name of the pass, such as `symbol-dce`.
    pub fn name(&self) -> &'static str {
        self.pass.facts.name
    }

    /// What reports call the pass, such as `SymbolDCE`.
    pub fn label(&self) -> &'static str {
        self.pass.facts.label
    }

    /// The names of the ops that lead from the root to where it runs.
    pub fn path(&self) -> &[String] {
        &self.path
    }

    pub(super) fn all_of(pipeline: &'a Pipeline, context: &Context) -> Vec<Self> {
        let mut steps = Vec::new();
        Self::collect(pipeline, context, &[], &mut steps);
        steps
    }

    fn collect(pipeline: &'a Pipeline, context: &Context, outer: &[String], steps: &mut Vec<Self>) {
        for node in &pipeline.nodes {
            match node {
                Node::Nest(name, inner) => {
                    Self::collect(inner, context, &[outer, std::slice::from_ref(name)].concat(), steps);
                }
                Node::Pass(pass) => {
                    let implicit = pass.implicit_nest(context, outer.last().map_or(ROOT, String::as_str));
                    let path: Vec<_> = outer.iter().cloned().chain(implicit.map(str::to_owned)).collect();
                    let group = |depth: usize| match steps.last() {
                        Some(last) if last.path.len() > depth && last.path[..depth] == path[..depth] => {
                            last.groups[depth]
                        }
                        _ => steps.len(),
                    };
                    let groups = (0..path.len()).map(group).chain([steps.len()]).collect();
                    steps.push(Self { pass, path, named: outer.len(), groups });
                }
            }
        }
    }

    /// The ops that it runs on, in order.
    pub(super) fn targets<'ir>(&self, root: Operation<'ir>) -> Result<Vec<Operation<'ir>>> {
        let children = |op: Operation<'ir>| op.all_regions().iter().flat_map(Region::ops);
        let given = self.path[..self.named].iter().fold(vec![root], |outer, name| {
            let inner = outer.into_iter().flat_map(children);
            inner.filter(|op| if name == ANY { op.is_isolated() } else { op.op_name() == name }).collect()
        });
        let (accepts, mut targets) = (self.pass.facts.on.accepts, Vec::new());
        for &op in &given {
            if accepts(op) {
                targets.push(op);
            } else {
                targets.extend(children(op).filter(|&child| accepts(child)));
            }
        }
        if targets.is_empty() {
            self.check_nesting(root.context(), given.first().copied())?;
        }
        Ok(targets)
    }

    /// Tells a pass that stands under the wrong op from one that this file gives nothing to do.
    fn check_nesting(&self, context: &Context, given: Option<Operation<'_>>) -> Result<()> {
        let ([.., outer], [own]) = self.path.split_at(self.named) else { return Ok(()) };
        let has = |name: &str, flag| context.op_named(name.as_bytes()).map(|info| info.has(flag));
        let may_hold_it = given.is_none() && has(outer, flag::SYMBOL_TABLE) != Some(false);
        if outer == ROOT || may_hold_it || has(own, flag::ISOLATED) != Some(true) {
            return Ok(());
        }
        let message =
            format!("the pass `{}` runs on `{own}`, but the pipeline nests it under `{outer}`", self.name());
        Err(Error::new(message).or_at(format_args!(""), || given?.loc().position()))
    }
}

impl fmt::Debug for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Step").field("name", &self.name()).field("path", &self.path).finish()
    }
}
