//! Hints about a loop, which go on the branch back to its start.

use dialect_runtime::prelude::*;
use dialects::llvm::LoopAnnotationAttr;

use super::Metadata;
use crate::llvm_ir::text::{Joined, Piece, commas};
use crate::llvm_ir::{Writer, recurse};

/// What follows the name of a hint, if the hint is given.
#[derive(Clone, Copy)]
enum Hint<'ir> {
    Bare(Option<bool>),
    Truth(Option<bool>),
    Count(Option<IntegerAttr<'ir>>),
    Followup(Option<LoopAnnotationAttr<'ir>>),
}

fn hints(all: LoopAnnotationAttr<'_>) -> Vec<(&'static str, Hint<'_>)> {
    use Hint::{Bare, Count, Followup, Truth};
    let not = |flag: Option<bool>| flag.map(|flag| !flag);
    let is_vectorized = all.is_vectorized().map(|flag| IntegerAttr::new(all.context(), I32, flag.into()));
    let mut hints = vec![
        ("loop.disable_nonforced", Bare(all.disable_nonforced())),
        ("loop.mustprogress", Bare(all.must_progress())),
        ("loop.isvectorized", Count(is_vectorized)),
        ("loop.interleave.count", Count(all.interleave().map(|it| it.count()))),
        ("licm.disable", Bare(all.licm().and_then(|it| it.disable()))),
        ("loop.licm_versioning.disable", Bare(all.licm().and_then(|it| it.versioning_disable()))),
        ("loop.pipeline.disable", Truth(all.pipeline().and_then(|it| it.disable()))),
        ("loop.pipeline.initiationinterval", Count(all.pipeline().and_then(|it| it.initiationinterval()))),
        ("loop.peeled.count", Count(all.peeled().and_then(|it| it.count()))),
        ("loop.unswitch.partial.disable", Bare(all.unswitch().and_then(|it| it.partial_disable()))),
    ];
    hints.extend(all.vectorize().into_iter().flat_map(|it| {
        [
            ("loop.vectorize.enable", Truth(not(it.disable()))),
            ("loop.vectorize.predicate.enable", Truth(it.predicate_enable())),
            ("loop.vectorize.scalable.enable", Truth(it.scalable_enable())),
            ("loop.vectorize.width", Count(it.width())),
            ("loop.vectorize.followup_vectorized", Followup(it.followup_vectorized())),
            ("loop.vectorize.followup_epilogue", Followup(it.followup_epilogue())),
            ("loop.vectorize.followup_all", Followup(it.followup_all())),
        ]
    }));
    hints.extend(all.unroll().into_iter().flat_map(|it| {
        [
            ("loop.unroll.disable", Bare(it.disable())),
            ("loop.unroll.enable", Bare(not(it.disable()))),
            ("loop.unroll.count", Count(it.count())),
            ("loop.unroll.runtime.disable", Truth(it.runtime_disable())),
            ("loop.unroll.full", Bare(it.full())),
            ("loop.unroll.followup_unrolled", Followup(it.followup_unrolled())),
            ("loop.unroll.followup_remainder", Followup(it.followup_remainder())),
            ("loop.unroll.followup_all", Followup(it.followup_all())),
        ]
    }));
    hints.extend(all.unroll_and_jam().into_iter().flat_map(|it| {
        [
            ("loop.unroll_and_jam.disable", Bare(it.disable())),
            ("loop.unroll_and_jam.enable", Bare(not(it.disable()))),
            ("loop.unroll_and_jam.count", Count(it.count())),
            ("loop.unroll_and_jam.followup_outer", Followup(it.followup_outer())),
            ("loop.unroll_and_jam.followup_inner", Followup(it.followup_inner())),
            ("loop.unroll_and_jam.followup_remainder_outer", Followup(it.followup_remainder_outer())),
            ("loop.unroll_and_jam.followup_remainder_inner", Followup(it.followup_remainder_inner())),
            ("loop.unroll_and_jam.followup_all", Followup(it.followup_all())),
        ]
    }));
    hints.extend(all.distribute().into_iter().flat_map(|it| {
        [
            ("loop.distribute.enable", Truth(not(it.disable()))),
            ("loop.distribute.followup_coincident", Followup(it.followup_coincident())),
            ("loop.distribute.followup_sequential", Followup(it.followup_sequential())),
            ("loop.distribute.followup_fallback", Followup(it.followup_fallback())),
            ("loop.distribute.followup_all", Followup(it.followup_all())),
        ]
    }));
    hints
}

impl<'ir> Writer<'ir> {
    pub(in crate::llvm_ir) fn attach_loop(
        &mut self,
        annotation: Option<LoopAnnotationAttr<'ir>>,
    ) -> Result<()> {
        if let Some(annotation) = annotation {
            let node = self.loop_node(annotation)?;
            self.attach("llvm.loop", node);
        }
        Ok(())
    }

    fn loop_node(&mut self, annotation: LoopAnnotationAttr<'ir>) -> Result<Metadata> {
        if let Some(&known) = self.nodes.by_attribute.get(&annotation.into()) {
            return Ok(known);
        }
        let mut items = Vec::new();
        for location in [annotation.start_loc(), annotation.end_loc()].into_iter().flatten() {
            items.extend(self.scoped_location(location)?);
        }
        for (name, hint) in hints(annotation) {
            let value = match hint {
                Hint::Bare(Some(true)) => String::new(),
                Hint::Truth(Some(flag)) => (", i1 ", flag).into_string(),
                Hint::Count(Some(count)) => (", ", self.constant(count, I32)?).into_string(),
                Hint::Followup(Some(next)) => (", ", recurse(|| self.loop_node(next))?).into_string(),
                _ => continue,
            };
            items.push(self.tuple(("!\"llvm.", name, "\"", value)));
        }
        let groups: Vec<_> =
            annotation.parallel_accesses().iter().map(|group| self.access_group(group)).collect();
        if !groups.is_empty() {
            items.push(self.tuple(("!\"llvm.loop.parallel_accesses\", ", commas(groups))));
        }
        Ok(self.node_of(annotation, |out| {
            out.self_referring(Joined(items.into_iter().map(|item| (", ", item)), ""))
        }))
    }
}
