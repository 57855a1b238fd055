//! The ops that stand for LLVM's own intrinsics.

use dialect_runtime::prelude::*;
use dialects::llvm::*;

use crate::llvm_ir::dispatch::{listed_intrinsics, translations};
use crate::llvm_ir::metadata::debug_expression;
use crate::llvm_ir::text::Piece;
use crate::llvm_ir::{Call, Writer};

listed_intrinsics! {
    pub(super) const PLAIN;
    FAbsOp = "llvm.fabs", SqrtOp = "llvm.sqrt", ExpOp = "llvm.exp", Exp2Op = "llvm.exp2",
        Exp10Op = "llvm.exp10", LogOp = "llvm.log", Log2Op = "llvm.log2", Log10Op = "llvm.log10",
        FCeilOp = "llvm.ceil", FFloorOp = "llvm.floor", FTruncOp = "llvm.trunc", RoundOp = "llvm.round",
        RoundEvenOp = "llvm.roundeven", RintOp = "llvm.rint", NearbyintOp = "llvm.nearbyint",
        SinOp = "llvm.sin", CosOp = "llvm.cos", TanOp = "llvm.tan", ASinOp = "llvm.asin",
        ACosOp = "llvm.acos", ATanOp = "llvm.atan", SinhOp = "llvm.sinh", CoshOp = "llvm.cosh",
        TanhOp = "llvm.tanh", CopySignOp = "llvm.copysign", PowOp = "llvm.pow", ATan2Op = "llvm.atan2",
        MaxNumOp = "llvm.maxnum", MinNumOp = "llvm.minnum", MaximumOp = "llvm.maximum",
        MinimumOp = "llvm.minimum", FMAOp = "llvm.fma", FMulAddOp = "llvm.fmuladd" => overloads(res);
    LoadExpOp = "llvm.ldexp", PowIOp = "llvm.powi" => overloads(val, power);
    FractionExpOp = "llvm.frexp" => overloads(res[0], res[1]);
    SincosOp = "llvm.sincos", IsConstantOp = "llvm.is.constant" => overloads(val);
    LroundOp = "llvm.lround", LlroundOp = "llvm.llround", LrintOp = "llvm.lrint", LlrintOp = "llvm.llrint"
        => overloads(res, val);
    IsFPClassOp = "llvm.is.fpclass" => overloads(input) arguments(input, bit);

    BitReverseOp = "llvm.bitreverse", ByteSwapOp = "llvm.bswap", CtPopOp = "llvm.ctpop", FshlOp = "llvm.fshl",
        FshrOp = "llvm.fshr", SMaxOp = "llvm.smax", SMinOp = "llvm.smin", UMaxOp = "llvm.umax",
        UMinOp = "llvm.umin", SAddSatOp = "llvm.sadd.sat", UAddSatOp = "llvm.uadd.sat",
        SSubSatOp = "llvm.ssub.sat", USubSatOp = "llvm.usub.sat", SShlSatOp = "llvm.sshl.sat",
        UShlSatOp = "llvm.ushl.sat" => overloads(res);
    AbsOp = "llvm.abs" => overloads(input) arguments(input, is_int_min_poison);
    CountLeadingZerosOp = "llvm.ctlz", CountTrailingZerosOp = "llvm.cttz"
        => overloads(input) arguments(input, is_zero_poison);
    SCmpOp = "llvm.scmp", UCmpOp = "llvm.ucmp" => overloads(res, a);
    SAddWithOverflowOp = "llvm.sadd.with.overflow", UAddWithOverflowOp = "llvm.uadd.with.overflow",
        SSubWithOverflowOp = "llvm.ssub.with.overflow", USubWithOverflowOp = "llvm.usub.with.overflow",
        SMulWithOverflowOp = "llvm.smul.with.overflow", UMulWithOverflowOp = "llvm.umul.with.overflow"
        => overloads(res[0]);

    TrapOp = "llvm.trap", DebugTrapOp = "llvm.debugtrap";
    UBSanTrapOp = "llvm.ubsantrap" => arguments(failure_kind);
    AssumeOp = "llvm.assume" => arguments(cond);
    ExpectOp = "llvm.expect", SSACopyOp = "llvm.ssa.copy" => overloads(res);
    ExpectWithProbabilityOp = "llvm.expect.with.probability" => overloads(val) arguments(val, expected, prob);
    VarAnnotationOp = "llvm.var.annotation" => overloads(val, annotation);
    PtrAnnotationOp = "llvm.ptr.annotation", AnnotationOp = "llvm.annotation" => overloads(res, file_name);
    EhTypeidForOp = "llvm.eh.typeid.for" => overloads(type_info);

    MemcpyOp = "llvm.memcpy", MemmoveOp = "llvm.memmove", MemcpyInlineOp = "llvm.memcpy.inline"
        => overloads(dst, src, len) arguments(dst, src, len, is_volatile);
    MemsetOp = "llvm.memset", MemsetInlineOp = "llvm.memset.inline"
        => overloads(dst, len) arguments(dst, val, len, is_volatile);
    PrefetchOp = "llvm.prefetch" => overloads(addr) arguments(addr, rw, hint, cache);
    PtrMaskOp = "llvm.ptrmask" => overloads(ptr, mask);
    ThreadlocalAddressOp = "llvm.threadlocal.address" => overloads(global);
    LifetimeStartOp = "llvm.lifetime.start", LifetimeEndOp = "llvm.lifetime.end",
        StackRestoreOp = "llvm.stackrestore", LaunderInvariantGroupOp = "llvm.launder.invariant.group",
        StripInvariantGroupOp = "llvm.strip.invariant.group" => overloads(ptr);
    StackSaveOp = "llvm.stacksave" => overloads(res);
    InvariantStartOp = "llvm.invariant.start" => overloads(ptr) arguments(size, ptr);
    InvariantEndOp = "llvm.invariant.end" => overloads(ptr) arguments(start, size, ptr);
    VaStartOp = "llvm.va_start", VaEndOp = "llvm.va_end" => overloads(arg_list);
    VaCopyOp = "llvm.va_copy" => overloads(dest_list);

    CoroIdOp = "llvm.coro.id", CoroBeginOp = "llvm.coro.begin", CoroSaveOp = "llvm.coro.save",
        CoroSuspendOp = "llvm.coro.suspend", CoroEndOp = "llvm.coro.end", CoroFreeOp = "llvm.coro.free",
        CoroResumeOp = "llvm.coro.resume", CoroPromiseOp = "llvm.coro.promise";
    CoroSizeOp = "llvm.coro.size", CoroAlignOp = "llvm.coro.align" => overloads(res);

    VectorReduceAddOp = "llvm.vector.reduce.add", VectorReduceMulOp = "llvm.vector.reduce.mul",
        VectorReduceAndOp = "llvm.vector.reduce.and", VectorReduceOrOp = "llvm.vector.reduce.or",
        VectorReduceXorOp = "llvm.vector.reduce.xor", VectorReduceSMaxOp = "llvm.vector.reduce.smax",
        VectorReduceSMinOp = "llvm.vector.reduce.smin", VectorReduceUMaxOp = "llvm.vector.reduce.umax",
        VectorReduceUMinOp = "llvm.vector.reduce.umin", VectorReduceFMaxOp = "llvm.vector.reduce.fmax",
        VectorReduceFMinOp = "llvm.vector.reduce.fmin",
        VectorReduceFMaximumOp = "llvm.vector.reduce.fmaximum",
        VectorReduceFMinimumOp = "llvm.vector.reduce.fminimum",
        VectorReduceFAddOp = "llvm.vector.reduce.fadd", VectorReduceFMulOp = "llvm.vector.reduce.fmul"
        => overloads(input);
    VscaleOp = "llvm.vscale", StepVectorOp = "llvm.stepvector",
        VectorInterleave2Op = "llvm.vector.interleave2", MaskedExpandLoadOp = "llvm.masked.expandload"
        => overloads(res);
    VectorDeinterleave2Op = "llvm.vector.deinterleave2" => overloads(vec);
    VectorInsertOp = "llvm.vector.insert" => overloads(res, srcvec) arguments(dstvec, srcvec, pos);
    VectorExtractOp = "llvm.vector.extract" => overloads(res, srcvec) arguments(srcvec, pos);
    GetActiveLaneMaskOp = "llvm.get.active.lane.mask" => overloads(res, base);
    MaskedCompressStoreOp = "llvm.masked.compressstore" => overloads(value);
    MatrixMultiplyOp = "llvm.matrix.multiply"
        => overloads(res, lhs, rhs) arguments(lhs, rhs, lhs_rows, lhs_columns, rhs_columns);
    MatrixTransposeOp = "llvm.matrix.transpose" => overloads(res) arguments(matrix, rows, columns);

    VPAddOp = "llvm.vp.add", VPSubOp = "llvm.vp.sub", VPMulOp = "llvm.vp.mul", VPSDivOp = "llvm.vp.sdiv",
        VPUDivOp = "llvm.vp.udiv", VPSRemOp = "llvm.vp.srem", VPURemOp = "llvm.vp.urem",
        VPAShrOp = "llvm.vp.ashr", VPLShrOp = "llvm.vp.lshr", VPShlOp = "llvm.vp.shl", VPOrOp = "llvm.vp.or",
        VPAndOp = "llvm.vp.and", VPXOrOp = "llvm.vp.xor", VPSMaxOp = "llvm.vp.smax",
        VPSMinOp = "llvm.vp.smin", VPUMaxOp = "llvm.vp.umax", VPUMinOp = "llvm.vp.umin",
        VPFAddOp = "llvm.vp.fadd", VPFSubOp = "llvm.vp.fsub", VPFMulOp = "llvm.vp.fmul",
        VPFDivOp = "llvm.vp.fdiv", VPFRemOp = "llvm.vp.frem", VPFNegOp = "llvm.vp.fneg",
        VPFMulAddOp = "llvm.vp.fmuladd", VPFMAOp = "llvm.vp.fma" => overloads(res);
    VPReduceAddOp = "llvm.vp.reduce.add", VPReduceMulOp = "llvm.vp.reduce.mul",
        VPReduceAndOp = "llvm.vp.reduce.and", VPReduceOrOp = "llvm.vp.reduce.or",
        VPReduceXorOp = "llvm.vp.reduce.xor", VPReduceSMaxOp = "llvm.vp.reduce.smax",
        VPReduceSMinOp = "llvm.vp.reduce.smin", VPReduceUMaxOp = "llvm.vp.reduce.umax",
        VPReduceUMinOp = "llvm.vp.reduce.umin", VPReduceFAddOp = "llvm.vp.reduce.fadd",
        VPReduceFMulOp = "llvm.vp.reduce.fmul", VPReduceFMaxOp = "llvm.vp.reduce.fmax",
        VPReduceFMinOp = "llvm.vp.reduce.fmin" => overloads(val);
    VPSelectOp = "llvm.vp.select", VPMergeOp = "llvm.vp.merge" => overloads(true_val);
    VPTruncOp = "llvm.vp.trunc", VPZExtOp = "llvm.vp.zext", VPSExtOp = "llvm.vp.sext",
        VPUIToFPOp = "llvm.vp.uitofp", VPSIToFPOp = "llvm.vp.sitofp", VPIntToPtrOp = "llvm.vp.inttoptr",
        VPFPTruncOp = "llvm.vp.fptrunc", VPFPExtOp = "llvm.vp.fpext", VPFPToUIOp = "llvm.vp.fptoui",
        VPFPToSIOp = "llvm.vp.fptosi", VPPtrToIntOp = "llvm.vp.ptrtoint" => overloads(res, src);
    VPLoadOp = "llvm.vp.load" => overloads(res, ptr);
    VPStoreOp = "llvm.vp.store" => overloads(val, ptr);
    VPStridedLoadOp = "llvm.experimental.vp.strided.load" => overloads(res, ptr, stride);
    VPStridedStoreOp = "llvm.experimental.vp.strided.store" => overloads(val, ptr, stride);
}

translations! {
    pub(super) const SPECIAL;
    ConstrainedUIToFPOp, ConstrainedSIToFPOp, ConstrainedFPTruncOp =>
        |op, out| constrained(op.res(), op.arg(), Some(op.roundingmode()), op.exceptions(), out);
    ConstrainedFPExtOp => |op, out| constrained(op.res(), op.arg(), None, op.exceptions(), out);
    NoAliasScopeDeclOp => |op, out| {
        let scopes = out.alias_scopes([op.scope()]);
        out.intrinsic("llvm.experimental.noalias.scope.decl").argument(scopes).finish()
    };

    DbgDeclareOp => |op, out| variable_record("declare", op.addr(), op.var_info(), op.location_expr(), out);
    DbgValueOp => |op, out| variable_record("value", op.value(), op.var_info(), op.location_expr(), out);
    DbgLabelOp => |op, out| record("label", out, |out| out.debug_node(op.label()));

    MaskedLoadOp => |op, out| {
        if op.nontemporal() {
            out.attach_tuple("nontemporal", "i32 1");
        }
        masked_read("llvm.masked.load", [op.res(), op.data(), op.mask()], op.pass_thru(), op.alignment(), out)
    };
    MaskedGatherOp => |op, out| {
        masked_read("llvm.masked.gather", [op.res(), op.ptrs(), op.mask()], op.pass_thru().first(), op.alignment(), out)
    };
    MaskedStoreOp => |op, out| masked_write("llvm.masked.store", [op.value(), op.data(), op.mask()], op.alignment(), out);
    MaskedScatterOp => |op, out| {
        masked_write("llvm.masked.scatter", [op.value(), op.ptrs(), op.mask()], op.alignment(), out)
    };
    MatrixColumnMajorLoadOp => |op, out| {
        let bytes = element_alignment(op.res(), out);
        let call = out.intrinsic("llvm.matrix.column.major.load").overload(op.res()).overload(op.stride());
        let call = aligned(call, op.data(), bytes)?.argument(op.stride());
        call.argument(op.is_volatile()).argument([op.rows(), op.columns()]).finish()
    };
    MatrixColumnMajorStoreOp => |op, out| {
        let bytes = element_alignment(op.matrix(), out);
        let call = out.intrinsic("llvm.matrix.column.major.store").overload(op.matrix()).overload(op.stride());
        let call = aligned(call.argument(op.matrix()), op.data(), bytes)?.argument(op.stride());
        call.argument(op.is_volatile()).argument([op.rows(), op.columns()]).finish()
    };
}

fn constrained<'ir>(
    result: Value<'ir>,
    operand: Value<'ir>,
    rounding: Option<RoundingMode>,
    exceptions: FPExceptionBehavior,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let rounding = rounding.map(|mode| format!("round.{mode}"));
    out.add_attribute("strictfp");
    let call = out.intrinsic(&out.op.op_name().replace(".intr.", ".")).overload(result).overload(operand);
    call.argument(operand)
        .argument(rounding.as_deref())
        .argument(format!("fpexcept.{exceptions}").as_str())
        .finish()
}

/// Writes a debug record, which LLVM has only with a location.
fn record<'ir, P: Piece>(
    kind: &str,
    out: &mut Writer<'ir>,
    operands: impl FnOnce(&mut Writer<'ir>) -> Result<P>,
) -> Result<()> {
    let location = match out.body.place.current {
        _ if out.body.place.is_fixed => None,
        None => out.scoped_location(out.op.loc().into())?,
        known => known,
    };
    if let Some(location) = location {
        ("    #dbg_", kind, "(", operands(out)?, ", ", location, ")\n").put(&mut out.body.text);
    }
    Ok(())
}

fn variable_record<'ir>(
    kind: &str,
    value: Value<'ir>,
    variable: DILocalVariableAttr<'ir>,
    expression: DIExpressionAttr<'ir>,
    out: &mut Writer<'ir>,
) -> Result<()> {
    record(kind, out, |out| {
        Ok((out.value(value)?, ", ", out.debug_node(variable)?, ", ", debug_expression(Some(expression))))
    })
}

/// Adds an address that is a multiple of `bytes`, which is 0 if nothing is known.
fn aligned<'w, 'ir>(call: Call<'w, 'ir>, address: Value<'ir>, bytes: i32) -> Result<Call<'w, 'ir>> {
    ensure!(
        bytes >= 0 && bytes.count_ones() <= 1,
        "expected an alignment that is a power of two, found {bytes}"
    );
    let call = call.argument(address);
    Ok(if bytes == 0 { call } else { call.with_attribute(format_args!("align {bytes}")) })
}

fn element_alignment<'ir>(vector: Value<'ir>, out: &Writer<'ir>) -> i32 {
    out.layout
        .of(vector.ty().element_or_self())
        .and_then(|layout| layout.alignment.try_into().ok())
        .unwrap_or(1)
}

fn masked_read<'ir>(
    name: &str,
    [result, address, mask]: [Value<'ir>; 3],
    otherwise: Option<Value<'ir>>,
    bytes: i32,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let otherwise = match otherwise {
        Some(value) => out.value(value)?,
        None => out.poison(result.ty())?,
    };
    let call = out.intrinsic(name).overload(result).overload(address);
    aligned(call, address, bytes)?.argument(mask).argument(otherwise).finish()
}

fn masked_write<'ir>(
    name: &str,
    [value, address, mask]: [Value<'ir>; 3],
    bytes: i32,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let call = out.intrinsic(name).overload(value).overload(address).argument(value);
    aligned(call, address, bytes)?.argument(mask).finish()
}
