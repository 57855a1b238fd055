//! The functions of OCML.

use dialect_runtime::prelude::*;
use dialects::math::*;
use dialects::{arith, rocdl};

use super::Chipset;
use crate::device::library::{Function, functions};
use crate::llvm::rows::{Lowers, elementwise};

pub(super) fn patterns(chipset: Chipset) -> Patterns<'static> {
    let table = functions! { find:
        1 => {
            AcosOp: "acos", AcoshOp: "acosh", AsinOp: "asin", AsinhOp: "asinh", AtanOp: "atan", AtanhOp: "atanh",
            CbrtOp: "cbrt", CeilOp: "ceil", CosOp: "cos", CoshOp: "cosh", ErfOp: "erf", ErfcOp: "erfc", ExpOp: "exp",
            Exp2Op: "exp2", ExpM1Op: "expm1", FloorOp: "floor", LogOp: "log", Log10Op: "log10", Log1pOp: "log1p",
            Log2Op: "log2", RsqrtOp: "rsqrt", SinOp: "sin", SinhOp: "sinh", TanOp: "tan", TanhOp: "tanh",
        }
        2 => { Atan2Op: "atan2", FPowIOp: "pown", PowFOp: "pow", arith::RemFOp: "fmod" }
    };
    table.lower::<ClampFOp>(move |op, edit| {
        if chipset.generation < 9 || !op.result().ty().element_or_self().is::<AnyOf<(F16, F32)>>() {
            return Ok(Rewrite::Skipped);
        }
        elementwise(*op, edit, &|emit, [value, least, most], [_]| {
            Ok([rocdl::FMed3Op::build(emit.at).src0(value).src1(least).src2(most).finish().res()])
        })
    })
}

fn find<'ir>(op: Operation<'ir>, stem: &str, element: Type<'ir>) -> Option<Function<'ir>> {
    let computed = if element.is::<BF16>() { F32.into_type(op.context()) } else { element };
    // LLVM's own intrinsics are as good for these.
    let is_native = computed.is::<F32>() && matches!(stem, "exp" | "log");
    (computed.is::<AnyOf<(F16, F32, F64)>>() && !is_native)
        .then(|| (format!("__ocml_{stem}_{computed}"), computed))
}
