//! Sets of patterns.

use std::any::type_name_of_val;
use std::borrow::Cow;
use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use super::needs::{Definers, Needs};
use super::op_index::{Class, KindMap, OpIndex, OpKind};
use crate::prelude::*;

type Run<'a> = dyn for<'ir> Fn(Operation<'ir>, &Lowering<'_, 'ir>) -> Result<Rewrite> + Send + Sync + 'a;
type Filter<'a> = dyn Fn(&str) -> bool + Send + Sync + 'a;

/// A set of rewrites, indexed by the op that each starts from. Any number of threads can apply one set at once.
///
/// ```
/// use dialect_runtime::prelude::*;
///
/// #[op(format = "$input attr-dict")]
/// pub struct NotOp { input: Operand<I1>, result: Res<I1> }
///
/// dialect! { pub static LOGIC = "logic" { ops: [NotOp] } }
///
/// let patterns = Patterns::new().add::<NotOp>(|op, edit| {
///     let Some(inner) = op.input().defined_by::<NotOp>() else { return Ok(Rewrite::Skipped) };
///     edit.replace(op, inner.input());
///     Ok(Rewrite::Applied)
/// });
///
/// let context = Context::new([&LOGIC]).allow_unregistered(true);
/// let mut ir = Ir::parse(&context, r#"%a = "my.flag"() : () -> i1  %b = logic.not %a  %c = logic.not %b"#)?;
/// ir.edit(|root, edit| patterns.apply(root, edit, RewriteOptions::default()))?;
/// assert_eq!(ir.walk().of::<NotOp>().count(), 1);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Patterns<'a> {
    list: Vec<Pattern<'a>>,
    index: OpIndex,
    /// Where what was added last starts.
    latest: usize,
}

#[derive(Clone)]
struct Pattern<'a> {
    name: Cow<'static, str>,
    priority: i32,
    class: Class,
    body: Body<'a>,
}

#[derive(Clone)]
enum Body<'a> {
    Run(Arc<Run<'a>>, Needs),
    /// Those canonical patterns whose names pass the filters. Which there are depends on the context.
    Canonical(Vec<Arc<Filter<'a>>>),
}

/// A pattern that may match the ops of one kind.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub(super) name: &'a str,
    pub(super) priority: i32,
    pub(super) needs: Definers,
    pub(super) action: Action<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Action<'a> {
    Added(&'a Run<'a>),
    Declared(for<'ir> fn(Operation<'ir>, Editor<'ir>) -> Result<Rewrite>),
}

impl Candidate<'_> {
    #[inline]
    pub(super) fn run<'ir>(self, op: Operation<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
        match self.action {
            Action::Added(run) => run(op, edit),
            Action::Declared(run) if op.is_readable() => run(op, **edit),
            Action::Declared(_) => Ok(Rewrite::Skipped),
        }
    }
}

impl<'a> Patterns<'a> {
    /// No patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// The patterns that ops declare with `canonicalize(..)`, and then those that the loaded dialects attach through
    /// [`Canonical`](super::Canonical).
    pub fn canonical() -> Self {
        let (class, body) = (Class::of::<Operation<'_>>(), Body::Canonical(Vec::new()));
        Self::new().with([Pattern { name: "canonical".into(), priority: 0, class, body }])
    }

    /// Adds a pattern for each `T`, which is an op, `dyn Interface` or `Operation`. Earlier ones are tried first.
    ///
    /// A function goes by its path, and a closure by the file and line of this call.
    #[must_use]
    #[track_caller]
    #[expect(clippy::should_implement_trait, reason = "it takes a type as well, which `+` cannot")]
    pub fn add<T: OpClass + ?Sized + 'a>(
        self,
        pattern: impl for<'ir> Fn(T::View<'ir>, Editor<'ir>) -> Result<Rewrite> + Send + Sync + 'a,
    ) -> Self {
        let path = type_name_of_val(&pattern);
        let run: Arc<Run<'a>> = Arc::new(move |op, edit| {
            op.cast::<T>().map_or(Ok(Rewrite::Skipped), |view| pattern(view, **edit))
        });
        self.with_one(path, Class::of::<T>(), run)
    }

    /// As [`add`](Self::add), for a pattern that converts types when it serves in a [`Conversion`].
    ///
    /// Under [`apply`](Self::apply) each type stays as it is.
    #[must_use]
    #[track_caller]
    pub fn add_converting<T: OpClass + ?Sized + 'a>(
        self,
        pattern: impl for<'ir> Fn(T::View<'ir>, &Lowering<'_, 'ir>) -> Result<Rewrite> + Send + Sync + 'a,
    ) -> Self {
        let path = type_name_of_val(&pattern);
        let run: Arc<Run<'a>> =
            Arc::new(move |op, edit| op.cast::<T>().map_or(Ok(Rewrite::Skipped), |view| pattern(view, edit)));
        self.with_one(path, Class::of::<T>(), run)
    }

    /// The part of adding that does not have to be compiled again for each pattern.
    #[inline(never)]
    #[track_caller]
    fn with_one(self, path: &'static str, class: Class, run: Arc<Run<'a>>) -> Self {
        self.with([Pattern {
            name: name_of(path),
            priority: 0,
            class,
            body: Body::Run(run, Needs::default()),
        }])
    }

    /// Adds the patterns of `other` after its own.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        self.with(other.list)
    }

    /// Names the pattern that was added last, for logs, errors and [`retain`](Self::retain).
    #[must_use]
    pub fn named(mut self, name: impl Into<Cow<'static, str>>) -> Self {
        if let Some(last) = self.list.last_mut() {
            last.name = name.into();
        }
        self
    }

    /// Raises the priority of the pattern or the set that was added last by this much. A pattern starts at 0, and
    /// those of a higher priority are tried first.
    #[must_use]
    pub fn priority(mut self, more: i32) -> Self {
        let latest = &mut self.list[self.latest..];
        latest.iter_mut().for_each(|pattern| pattern.priority = pattern.priority.saturating_add(more));
        self
    }

    /// Keeps the patterns whose names pass `keep`, canonical ones included.
    #[must_use]
    pub fn retain(mut self, keep: impl Fn(&str) -> bool + Send + Sync + 'a) -> Self {
        let keep: Arc<Filter<'a>> = Arc::new(keep);
        self.list.retain_mut(|pattern| match &mut pattern.body {
            Body::Run(..) => keep(&pattern.name),
            Body::Canonical(filters) => {
                filters.push(Arc::clone(&keep));
                true
            }
        });
        Self::new().with(self.list)
    }

    /// Says what the pattern that was added last cannot match without.
    pub(crate) fn needing(mut self, all: Needs) -> Self {
        if let Some(Pattern { body: Body::Run(_, needs), .. }) = self.list.last_mut() {
            *needs = all;
        }
        self
    }

    fn with(mut self, patterns: impl IntoIterator<Item = Pattern<'a>>) -> Self {
        self.latest = self.list.len();
        for pattern in patterns {
            self.index.add(&pattern.class, self.list.len());
            self.list.push(pattern);
        }
        self
    }

    /// The classes of the patterns that were added one by one.
    pub(super) fn classes(&self) -> impl Iterator<Item = &Class> {
        self.list.iter().filter(|pattern| matches!(pattern.body, Body::Run(..))).map(|pattern| &pattern.class)
    }

    /// The patterns for ops of the kind of `op`, in the order in which they were added.
    pub(super) fn candidates(&self, op: Operation<'_>, with_canonical: bool) -> Vec<Candidate<'_>> {
        let mut found = Vec::new();
        for Pattern { name, priority, body, .. } in self
            .index
            .places(OpKind::of(op))
            .iter()
            .map(|&at| &self.list[at])
            .filter(|pattern| pattern.class.admits_kind(op))
        {
            match body {
                Body::Run(run, needs) => found.push(Candidate {
                    name,
                    priority: *priority,
                    needs: needs.definers(op),
                    action: Action::Added(&**run),
                }),
                Body::Canonical(filters) if with_canonical => {
                    let all = super::canonical::candidates(op);
                    found.reserve(all.len());
                    let kept = all.iter().copied().filter(|each| filters.iter().all(|keep| keep(each.name)));
                    found.extend(
                        kept.map(|each| Candidate {
                            priority: each.priority.saturating_add(*priority),
                            ..each
                        }),
                    );
                }
                Body::Canonical(_) => {}
            }
        }
        found
    }
}

impl fmt::Debug for Patterns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.list.iter().map(|pattern| &pattern.name)).finish()
    }
}

#[track_caller]
pub(super) fn name_of(path: &'static str) -> Cow<'static, str> {
    let caller = std::panic::Location::caller();
    if path.contains(['{', '(']) {
        format!("{}:{}", caller.file(), caller.line()).into()
    } else {
        path.into()
    }
}

/// The patterns for each kind of op that a driver has met, in the order in which they are tried.
pub(super) struct Agenda<'a> {
    patterns: &'a Patterns<'a>,
    known: KindMap<Vec<Candidate<'a>>>,
}

impl<'a> Agenda<'a> {
    pub(super) fn new(patterns: &'a Patterns<'a>) -> Self {
        Self { patterns, known: KindMap::default() }
    }

    #[inline]
    pub(super) fn for_op(&mut self, op: Operation<'_>) -> &[Candidate<'a>] {
        let patterns = self.patterns;
        self.known.of(op, || {
            let mut candidates = patterns.candidates(op, true);
            candidates.sort_by_key(|each| Reverse(each.priority));
            candidates
        })
    }
}
