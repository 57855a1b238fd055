//! The `vcix` dialect: SiFive's instructions for a coprocessor of RISC-V's vector unit.
//!
//! Its ops are nothing but intrinsics, so it is defined beside their translation, as a user's dialect would be.

use dialect_runtime::prelude::*;
use dialects::llvm::{AnyVector, LLVM};

use super::{LlvmValue, ToLlvmIr, Writer};

dialect! {
    /// The `vcix` dialect.
    pub static VCIX = "vcix" { ops: [BinaryOp, BinaryImmOp], depends: [LLVM] }
}

/// A number whose type is that of the machine's registers.
type Word = AllOf<(IntegerAttr<'static>, AnyOf<(i32, i64)>)>;

/// An instruction on a vector and a second operand. Without `vl`, it takes all lanes of a vector of fixed length.
///
/// ```mlir
/// llvm.func @apply(%v: vector<8xi32>, %x: f32) {
///   %0 = "vcix.v.sv"(%v, %x) <{opcode = 2 : i64}> : (vector<8xi32>, f32) -> vector<8xi32>
///   llvm.return
/// }
/// ```
#[op(name = "v.sv", interfaces(ToLlvmIr))]
struct BinaryOp {
    opcode: Word,
    vs2: Operand<AnyVector>,
    #[name = "op"]
    second: Operand<AnyOf<(AnyVector, I64, I32, F16, F32, F64)>>,
    vl: Option<Operand<AnyOf<(I64, I32)>>>,
    res: Res<AnyVector>,
}

/// An instruction on a vector and a constant. Without `vl`, it takes all lanes of a vector of fixed length.
///
/// ```mlir
/// llvm.func @apply(%v: vector<8xi32>) {
///   %0 = "vcix.v.iv"(%v) <{opcode = 2 : i64, imm = 7 : i64}> : (vector<8xi32>) -> vector<8xi32>
///   llvm.return
/// }
/// ```
#[op(name = "v.iv", interfaces(ToLlvmIr))]
struct BinaryImmOp {
    opcode: Word,
    vs2: Operand<AnyVector>,
    imm: Word,
    vl: Option<Operand<AnyOf<(I64, I32)>>>,
    res: Res<AnyVector>,
}

impl<'ir> ToLlvmIr<'ir> for BinaryOp<'ir> {
    fn to_llvm_ir(&self, out: &mut Writer<'ir>) -> Result<()> {
        let second = out.value(self.second())?;
        let form = match second.ty() {
            ty if ty.is::<VectorType>() => "vv",
            ty if ty.is::<IntegerType>() => "xv",
            _ => "fv",
        };
        call(form, self.opcode(), [self.res(), self.vs2()], second, self.vl(), out)
    }
}

impl<'ir> ToLlvmIr<'ir> for BinaryImmOp<'ir> {
    fn to_llvm_ir(&self, out: &mut Writer<'ir>) -> Result<()> {
        let second = out.constant(self.imm(), self.opcode().ty())?;
        call("iv", self.opcode(), [self.res(), self.vs2()], second, self.vl(), out)
    }
}

fn call<'ir>(
    form: &str,
    opcode: IntegerAttr<'ir>,
    [result, vector]: [Value<'ir>; 2],
    second: LlvmValue<'ir>,
    length: Option<Value<'ir>>,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let word = opcode.ty();
    let lanes =
        result.ty().cast::<VectorType>().filter(|ty| !ty.is_scalable()).and_then(VectorType::element_count);
    let length = match (length, lanes) {
        (Some(length), _) => out.value(length)?,
        (None, Some(lanes)) => out.constant(IntegerAttr::new(word.context(), word, lanes), word)?,
        (None, None) => bail!("expected the operand `vl` for a scalable vector"),
    };
    let call = out.intrinsic(&format!("llvm.riscv.sf.vc.v.{form}.se"));
    let call = call.overload(result).overload(word).overload(vector).overload(second).overload(length);
    call.argument(opcode).argument(vector).argument([second, length]).finish()
}
