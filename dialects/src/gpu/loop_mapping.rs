//! The pass that assigns parallel loops to blocks and threads.

use dialect_runtime::prelude::*;

use super::{LoopDimMap, Processor};
use crate::func::FuncOp;
use crate::scf::ParallelOp;

const MAPPING: &str = "mapping";

/// Which of a loop's dimensions runs along x.
#[enum_attr(int = i8)]
pub enum MappingPolicy {
    /// The first.
    #[name = "outermost-first"]
    OutermostFirst,
    /// The last of the first three.
    #[name = "innermost-first"]
    InnermostFirst,
}

/// Maps each outermost `scf.parallel` to blocks, those directly inside it to threads, and the rest to plain loops.
#[pass(name = "gpu-map-parallel-loops", on = FuncOp, depends(super::GPU), label = "GpuMapParallelLoopsPass")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapParallelLoops {
    /// Which dimension of a loop runs along x: outermost-first or innermost-first.
    #[default(MappingPolicy::OutermostFirst)]
    pub mapping_policy: MappingPolicy,
}

impl MapParallelLoops {
    fn run<'ir>(&self, function: FuncOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        use Processor::*;
        const LEVELS: [[Processor; 3]; 2] = [[BlockX, BlockY, BlockZ], [ThreadX, ThreadY, ThreadZ]];

        let outermost =
            function.walk().of::<ParallelOp>().filter(|op| op.enclosing::<ParallelOp>().is_none());
        let mut pending: Vec<_> = outermost.map(|op| (op, 0)).collect();
        let identity = AffineMap::identity(edit.context(), 1);
        while let Some((op, level)) = pending.pop() {
            if op.attribute(MAPPING).is_some() {
                continue;
            }
            let processor =
                |place| LEVELS.get(level).and_then(|all| all.get(place).copied()).unwrap_or(Sequential);
            let places = 0..op.step().len();
            let mut mapping: Vec<_> = places
                .map(|place| LoopDimMap::new(edit.context(), processor(place), identity, identity))
                .collect();
            if self.mapping_policy == MappingPolicy::InnermostFirst {
                mapping[..op.step().len().min(3)].reverse();
            }
            edit.set_attribute(op, MAPPING, ArrayAttr::new(edit.context(), mapping));
            pending.extend(
                op.region().ops().filter_map(Operation::cast::<ParallelOp>).map(|inner| (inner, level + 1)),
            );
        }
        Ok(())
    }
}
