//! The functions of libdevice.

use dialect_runtime::prelude::*;
use dialects::arith::{self, FastMathFlags};
use dialects::math::*;

use crate::device::library::{Function, each_element, float_as, functions};
use crate::llvm::emit::Emit;
use crate::llvm::rows::Lowers;

/// Those that have a faster form for `f32`, which `afn` allows.
const APPROXIMATE: [&str; 9] = ["cos", "exp", "log", "log10", "log2", "pow", "sin", "sincos", "tan"];

pub(super) fn patterns() -> Patterns<'static> {
    let table = functions! { find:
        1 => {
            AbsIOp: "abs", AbsFOp: "fabs", AcosOp: "acos", AcoshOp: "acosh", AsinOp: "asin", AsinhOp: "asinh",
            AtanOp: "atan", AtanhOp: "atanh", CbrtOp: "cbrt", CeilOp: "ceil", CosOp: "cos", CoshOp: "cosh",
            ErfOp: "erf", ErfcOp: "erfc", ExpOp: "exp", Exp2Op: "exp2", ExpM1Op: "expm1", FloorOp: "floor",
            IsFiniteOp: "isfinite", IsInfOp: "isinf", IsNaNOp: "isnan", LogOp: "log", Log10Op: "log10",
            Log1pOp: "log1p", Log2Op: "log2", RoundOp: "round", RoundEvenOp: "rint", RsqrtOp: "rsqrt", SinOp: "sin",
            SinhOp: "sinh", SqrtOp: "sqrt", TanOp: "tan", TanhOp: "tanh",
        }
        2 => {
            Atan2Op: "atan2", CopySignOp: "copysign", FPowIOp: "powi", PowFOp: "pow", arith::MaxNumFOp: "fmax",
            arith::MinNumFOp: "fmin", arith::RemFOp: "fmod",
        }
        3 => { FmaOp: "fma" }
    };
    table.lower::<SincosOp>(sincos)
}

fn find<'ir>(op: Operation<'ir>, stem: &str, element: Type<'ir>) -> Option<Function<'ir>> {
    let flags = op.attribute("fastmath").and_then(Attribute::cast::<FastMathFlags>);
    let is_fast =
        flags.is_some_and(|flags| flags.contains(FastMathFlags::Afn)) && APPROXIMATE.contains(&stem);
    let single = F32.into_type(op.context());
    let computed = if element.is::<AnyOf<(F16, BF16)>>() { single } else { element };
    let name = match stem {
        "abs" if computed.is::<I32>() => "abs".to_owned(),
        "isfinite" | "isinf" | "isnan" if computed.is::<F64>() => format!("{stem}d"),
        _ if computed.is::<F64>() => stem.to_owned(),
        _ if computed != single => return None,
        "isfinite" => "finitef".to_owned(),
        _ if is_fast => format!("fast_{stem}f"),
        _ => format!("{stem}f"),
    };
    Some((format!("__nv_{name}"), computed))
}

/// The results come back through two slots. Those are made once, and not in each turn of a loop.
fn sincos<'ir>(op: SincosOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let frame = op.enclosing::<dyn FunctionLike>().and_then(|function| function.function_body()?.entry());
    let (Some(frame), Some((name, computed))) =
        (frame, find(*op, "sincos", op.operand().ty().element_or_self()))
    else {
        return Ok(Rewrite::Skipped);
    };
    each_element::<1, 2>(*op, edit, |emit, [angle], [ty, _]| {
        let start = Emit::new(edit.at_start(frame).with_loc(op.loc()), edit);
        let slots = [(); 2].map(|()| start.alloca(computed, start.integer(I32, 1)));
        emit.run(&name, &[float_as(emit, angle, computed), slots[0], slots[1]])?;
        Ok(slots.map(|slot| float_as(emit, emit.load(computed, slot), ty)))
    })
}
