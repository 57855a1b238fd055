//! Expresses some ops of `gpu` with simpler ones.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::arith::{
    self, AddIOp, AndIOp, BitcastOp, DivUIOp, ExtUIOp, MulIOp, OrIOp, ShLIOp, ShRUIOp, TruncIOp,
};
use dialects::gpu::Dimension::{X, Y, Z};
use dialects::gpu::{
    AllReduceOp, BlockDimOp, BlockIdOp, GlobalIdOp, ShuffleOp, SubgroupIdOp, SubgroupSizeOp, ThreadIdOp,
};
use dialects::passes::{Canonicalize, RegionSimplify};
use dialects::{cf, memref, scf};

/// Rewrites `gpu.all_reduce`, `gpu.global_id`, `gpu.subgroup_id` and 64-bit shuffles with simpler ops.
#[pass(name = "gpu-rewrite", depends(arith::ARITH, cf::CF, memref::MEMREF, scf::SCF))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GpuRewrite {}

impl GpuRewrite {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        rewrite_patterns().apply(root, edit, RewriteOptions::default())?;
        if !root.walk().flat_map(Operation::all_regions).any(|region| region.blocks().nth(1).is_some()) {
            return Ok(());
        }
        // A reduction's region leaves blocks that only pass a value on. No pattern has an empty name.
        let mut tidy = Canonicalize::default();
        (tidy.enable_patterns, tidy.region_simplify) = (vec![String::new()], RegionSimplify::Aggressive);
        tidy.run_on(root, edit)
    }
}

/// The patterns of [`GpuRewrite`]. They build ops of `arith`, `cf`, `memref` and `scf`.
pub fn rewrite_patterns() -> Patterns<'static> {
    let rules = rewrite! {
        GlobalIdOp { dimension } => AddIOp {
            lhs: ThreadIdOp { dimension: dimension },
            rhs: MulIOp { lhs: BlockIdOp { dimension: dimension }, rhs: BlockDimOp { dimension: dimension } },
        },
        SubgroupIdOp { .. } => DivUIOp {
            lhs: AddIOp {
                lhs: ThreadIdOp { dimension: X },
                rhs: MulIOp {
                    lhs: BlockDimOp { dimension: X },
                    rhs: AddIOp {
                        lhs: MulIOp { lhs: BlockDimOp { dimension: Y }, rhs: ThreadIdOp { dimension: Z } },
                        rhs: ThreadIdOp { dimension: Y },
                    },
                },
            },
            rhs: SubgroupSizeOp { result: Index },
        },
        shuffle_bits_of_double: ShuffleOp { value: value as F64, offset, width, mode } => {
            let bits = ShuffleOp { value: BitcastOp { input: value, out: I64 }, offset: offset, width: width, mode: mode };
            [BitcastOp { input: bits.result(), out: F64 }.out, bits.valid()]
        },
        shuffle_halves: ShuffleOp { value: value as I64, offset, width, mode } => {
            let places = arith::ConstantOp::integer(at, I64, 32).result();
            let [low, high] = [value, ShRUIOp { lhs: value, rhs: places }.result].map(|half| ShuffleOp {
                value: TruncIOp { input: half, out: I32 },
                offset: offset,
                width: width,
                mode: mode,
            });
            let whole = OrIOp {
                lhs: ShLIOp { lhs: ExtUIOp { input: high.result(), out: I64 }, rhs: places },
                rhs: ExtUIOp { input: low.result(), out: I64 },
            };
            [whole.result(), AndIOp { lhs: low.valid(), rhs: high.valid() }.result]
        },
    };
    rules.add::<AllReduceOp>(crate::gpu::all_reduce::expand)
}
