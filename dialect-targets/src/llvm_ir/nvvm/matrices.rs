//! Matrices that a warp holds in its registers.

use dialect_runtime::prelude::*;
use dialects::llvm::StructType;
use dialects::nvvm::*;

use super::choice::{Intrinsic, chosen, space_of};

chosen! {
    |op|
    LdMatrixOp => transfer("ldmatrix", op.shape(), op.num() as usize, op.layout(), op.elt_type()).on(op),
    StMatrixOp => transfer("stmatrix", op.shape(), op.sources().len(), op.layout(), op.elt_type()).on(op),

    WMMALoadOp => {
        let call = Intrinsic::named("wmma").part(sizes(op.m(), op.n(), op.k())).part("load").part(op.frag());
        strided(call, op.layout(), op.eltype(), op.ptr()).on(op)
    },
    WMMAStoreOp => {
        let call = Intrinsic::named("wmma").part(sizes(op.m(), op.n(), op.k())).part("store.d");
        strided(call, op.layout(), op.eltype(), op.ptr()).on(op)
    },
    WMMAMmaOp => {
        let call = Intrinsic::named("wmma").part(sizes(op.m(), op.n(), op.k())).part("mma").parts([op.layout_a(), op.layout_b()]);
        call.parts(signature([op.eltype_a(), op.eltype_a(), op.eltype_b(), op.eltype_b()])).on(op)
    },

    MmaOp => {
        let bitwise = op.b1_op().filter(|&it| it != MMAB1Op::None).map(|it| it.as_str().replace('_', "."));
        let call = Intrinsic::named("mma").parts(bitwise).part(shape(op.matrices())).parts([op.layout_a(), op.layout_b()]);
        let call = call.part_if(op.int_overflow_behavior() == Some(MMAIntOverflow::Satfinite), "satfinite");
        call.parts(signature(elements(op.matrices(), op.res())?)).on(op)
    },
    MmaSpOp => {
        let call = Intrinsic::named("mma.sp").part_if(op.sparsity().ordered_metadata(), "ordered.metadata");
        let call = call.part(shape(op.matrices())).part("row.col").part_if(op.kind().is_some(), "kind.f8f6f4");
        let call = call.part_if(op.int_overflow_behavior() == Some(MMAIntOverflow::Satfinite), "satfinite");
        call.parts(signature(elements(op.matrices(), op.res())?)).on(op)
    },
    MmaBlockScaleOp => block_scaled("mma", op.matrices(), op.scaling(), op.res())?.on(op),
    MmaSpBlockScaleOp => block_scaled("mma.sp.ordered.metadata", op.matrices(), op.scaling(), op.res())?.on(op),
}

fn transfer<'ir>(
    name: &str,
    shape: LdStMatrixShapeAttr<'_>,
    count: usize,
    layout: MMALayout,
    elements: LdStMatrixEltType,
) -> Intrinsic<'ir> {
    let call =
        Intrinsic::named(name).part(format_args!("sync.aligned.m{}n{}.x{count}", shape.m(), shape.n()));
    call.part_if(layout == MMALayout::Col, "trans").part(elements).part("p3")
}

fn strided<'ir>(
    call: Intrinsic<'ir>,
    layout: MMALayout,
    elements: MMATypes,
    pointer: Value<'ir>,
) -> Intrinsic<'ir> {
    call.part(format_args!("{layout}.stride.{elements}.p{}", space_of(pointer)))
}

fn block_scaled<'ir>(
    name: &str,
    matrices: MmaMatrices<'ir>,
    scaling: MmaScaling<'ir>,
    sum: Value<'ir>,
) -> Result<Intrinsic<'ir>> {
    let call =
        Intrinsic::named(name).part("block.scale").part(shape(matrices)).part("row.col").part(scaling.kind());
    let call = call.part(format_args!("scale.{}x", 1 << scaling.scale_vec_size() as u32));
    Ok(call.parts(signature(elements(matrices, sum)?)).part(scaling.block_scale_format()))
}

fn sizes(m: i32, n: i32, k: i32) -> String {
    format!("m{m}n{n}k{k}")
}

fn shape(matrices: MmaMatrices<'_>) -> String {
    let shape = matrices.shape();
    sizes(shape.m(), shape.n(), shape.k())
}

/// The elements of `A`, `B`, `C` and `D`, in `D = A * B + C`.
fn elements<'ir>(matrices: MmaMatrices<'ir>, sum: Value<'ir>) -> Result<[MMATypes; 4]> {
    let in_register = |register: Option<Type<'_>>| match register?.element_or_self() {
        ty if ty.is::<F16>() => Some(MMATypes::F16),
        ty if ty.is::<F32>() => Some(MMATypes::F32),
        ty if ty.is::<F64>() => Some(MMATypes::F64),
        _ => Some(MMATypes::S32),
    };
    let of = |registers: Values<'ir>| in_register(registers.types().first());
    let d = in_register(sum.ty().cast::<StructType>().and_then(|ty| ty.members().first()));
    match (
        matrices.a_type().or(of(matrices.a())),
        matrices.b_type().or(of(matrices.b())),
        of(matrices.c()),
        d,
    ) {
        (Some(a), Some(b), Some(c), Some(d)) => Ok([a, b, c, d]),
        _ => bail!("expected registers for each matrix"),
    }
}

/// Those of the four types that tell one intrinsic from another.
fn signature([a, b, c, d]: [MMATypes; 4]) -> Vec<MMATypes> {
    use MMATypes::{E2m1, E2m3, E3m2, E4m3, E5m2, F16};
    match a {
        F16 => vec![d, c],
        E2m1 | E2m3 | E3m2 | E4m3 | E5m2 => vec![d, a, b, c],
        _ if a == b => vec![a],
        _ => vec![a, b],
    }
}
