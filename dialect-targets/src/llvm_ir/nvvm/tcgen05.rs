//! The fifth generation of tensor cores, and their memory.

use dialect_runtime::prelude::*;
use dialects::nvvm::*;

use super::choice::{Intrinsic, chosen};
use crate::llvm_ir::Writer;
use crate::llvm_ir::device::cast;
use crate::llvm_ir::dispatch::translations;

chosen! {
    |op|
    Tcgen05AllocOp => Intrinsic::named("tcgen05.alloc").shared_if(op.addr()).part(group(op.group())).on(op),
    Tcgen05DeallocOp => Intrinsic::named("tcgen05.dealloc").part(group(op.group())).on(op),
    Tcgen05RelinquishAllocPermitOp => Intrinsic::named("tcgen05.relinq.alloc.permit").part(group(op.group())),
    Tcgen05WaitOp => Intrinsic::named("tcgen05.wait").part(if op.kind() == Tcgen05WaitKind::Load { "ld" } else { "st" }),
    Tcgen05CommitOp => {
        let call = Intrinsic::named("tcgen05.commit").part_if(op.multicast_mask().is_some(), "mc");
        call.shared_if(op.addr()).part(group(op.group())).on(op)
    },
    Tcgen05ShiftOp => Intrinsic::named("tcgen05.shift.down").part(group(op.group())).on(op),
    Tcgen05CpOp => {
        let call = match (shape(op.shape().as_str()), op.multicast()) {
            (shape, Tcgen05CpMulticast::None) => Intrinsic::named("tcgen05.cp").part(shape),
            (shape, warps) => Intrinsic::named("tcgen05.cp").part(format_args!("{shape}_{warps}")),
        };
        call.parts(op.src_format()).part(group(op.group())).on(op)
    },
    Tcgen05LdOp => transfer("tcgen05.ld", op.shape(), op.res()).on(op).flag(op.pack()),
    Tcgen05StOp => {
        let call = transfer("tcgen05.st", op.shape(), op.val());
        call.with([op.tmem_addr()]).with(op.offset()).with([op.val()]).flag(op.unpack())
    },

    Tcgen05MMAOp => plain(product("mma", op.product(), None), op.product(), op.options()),
    Tcgen05MMASparseOp => plain(product("mma", op.product(), Some(op.sparse_metadata())), op.product(), op.options()),
    Tcgen05MMABlockScaleOp => scaled(product("mma", op.product(), None), op.product(), op.scaling()),
    Tcgen05MMASparseBlockScaleOp => scaled(product("mma", op.product(), Some(op.sparse_metadata())), op.product(), op.scaling()),
    Tcgen05MMAWsOp => stationary(product("mma.ws", op.product(), None), op.product(), op.options()),
    Tcgen05MMAWsSparseOp => stationary(product("mma.ws", op.product(), Some(op.sparse_metadata())), op.product(), op.options()),
}

/// How many blocks work together.
pub(super) fn size(group: CTAGroupKind) -> i64 {
    group as i64 + 1
}

fn group(group: CTAGroupKind) -> String {
    format!("cg{}", size(group))
}

fn shape(case: &str) -> &str {
    case.trim_start_matches("shape_")
}

fn transfer<'ir>(name: &str, lanes: Tcgen05LdStShape, registers: Value<'ir>) -> Intrinsic<'ir> {
    let count = registers.ty().cast::<VectorType>().and_then(VectorType::element_count).unwrap_or(1);
    let repeats = match lanes {
        Tcgen05LdStShape::Shape16x128b => count / 2,
        Tcgen05LdStShape::Shape16x256b => count / 4,
        _ => count,
    };
    Intrinsic::named(name).part(format_args!("{}.x{repeats}", shape(lanes.as_str())))
}

fn product<'ir>(name: &str, it: Tcgen05Product<'ir>, sparsity: Option<Value<'ir>>) -> Intrinsic<'ir> {
    let place_of_a = if it.matrix_a().ty().is::<I64>() { "shared" } else { "tensor" };
    let call = Intrinsic::named("tcgen05").part(name).part_if(sparsity.is_some(), "sp").part(place_of_a);
    call.with([it.matrix_d(), it.matrix_a(), it.matrix_b(), it.idesc(), it.enable_input_d()]).with(sparsity)
}

fn plain<'ir>(
    call: Intrinsic<'ir>,
    product: Tcgen05Product<'ir>,
    options: Tcgen05Options<'ir>,
) -> Intrinsic<'ir> {
    let call = call.part_if(options.scale_input_d().is_some(), "scale_d").with(options.scale_input_d());
    let call = call.with(options.disable_output_lane()).number(32, options.kind() as i64);
    let call = match options.disable_output_lane() {
        Some(_) => call.part("disable_output_lane").part(group(options.cta_group())),
        None => call.number(32, size(options.cta_group())),
    };
    call.part_if(options.a_shift(), "ashift").number(32, product.collector_op() as i64)
}

fn scaled<'ir>(
    call: Intrinsic<'ir>,
    product: Tcgen05Product<'ir>,
    scaling: Tcgen05Scaling<'ir>,
) -> Intrinsic<'ir> {
    call.part(scaling.kind())
        .part("block_scale")
        .part_if(scaling.block_scale() != Tcgen05MMABlockScale::Default, scaling.block_scale())
        .with([scaling.scale_a(), scaling.scale_b()])
        .number(32, size(scaling.cta_group()))
        .number(32, product.collector_op() as i64)
}

fn stationary<'ir>(
    call: Intrinsic<'ir>,
    product: Tcgen05Product<'ir>,
    options: Tcgen05Stationary<'ir>,
) -> Intrinsic<'ir> {
    call.part_if(options.zero_col_mask().is_some(), "zero_col_mask")
        .with(options.zero_col_mask())
        .number(32, options.kind() as i64)
        .number(32, options.collector_b_buffer() as i64)
        .number(32, product.collector_op() as i64)
}

translations! {
    pub(super) const DESCRIPTOR;
    Tcgen05MmaSmemDescOp => |op, out| descriptor(op, out);
}

/// Packs what says where a matrix lies in shared memory into 64 bits.
fn descriptor<'ir>(op: Tcgen05MmaSmemDescOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    // Each has its operand, its width and its lowest bit. Bit 46 is always set.
    let fields = [
        (Some(op.start_addr()), 14, 0),
        (Some(op.leading_dim_offset()), 14, 16),
        (Some(op.stride_dim_offset()), 14, 32),
        (None, 1, 46),
        (Some(op.base_offset()), 3, 49),
        (Some(op.leading_dim_mode()), 1, 52),
        (Some(op.swizzle_mode()), 3, 61),
    ];
    let [word, wide] = [32, 64].map(|width| Type::from(IntegerType::new(op.context(), width)));
    let mut all = out.constant(IntegerAttr::new(op.context(), wide, 0), wide)?;
    for (operand, width, lowest) in fields {
        let mask = (1_i64 << width) - 1;
        let field = match operand {
            None => out.constant(IntegerAttr::new(op.context(), wide, mask << lowest), wide)?,
            Some(operand) => {
                let field = cast(out.value(operand)?, word, out)?;
                let field = cast(out.instruction(word, format_args!("and {field}, {mask}"))?, wide, out)?;
                out.instruction(wide, format_args!("shl {field}, {lowest}"))?
            }
        };
        all = out.instruction(wide, format_args!("or {all}, {}", field.untyped()))?;
    }
    out.bind(op.res(), all);
    Ok(())
}
