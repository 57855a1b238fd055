include "mlir/Dialect/LLVMIR/LLVMOpBase.td"

def Bits_Dialect : Dialect {
  let name = "bits";
  let cppNamespace = "::bits";
}

def Bits_LeadingZerosOp : LLVM_IntrOpBase<Bits_Dialect, "leading_zeros", "ctlz", [], [0], [], 1,
    0, 0, 0, 0, 0, [1], ["zeroIsPoison"]> {
  let arguments = (ins AnyInteger:$input, I1Attr:$zeroIsPoison);
  let assemblyFormat = "$input attr-dict `:` functional-type(operands, results)";
}

def Bits_CheckedSumOp : LLVM_IntrOpBase<Bits_Dialect, "checked_sum", "uadd_with_overflow", [0], [], [], 2> {
  let arguments = (ins AnyInteger:$lhs, AnyInteger:$rhs);
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
}

def Bits_PowerOp : LLVM_IntrOpBase<Bits_Dialect, "power", "powi", [], [0, 1], [], 1> {
  let arguments = (ins Variadic<AnyType>:$args);
  let assemblyFormat = "$args attr-dict `:` functional-type($args, results)";
}

def Bits_PromiseOp : LLVM_OpBase<Bits_Dialect, "promise"> {
  let arguments = (ins I1:$fact);
  let assemblyFormat = "$fact attr-dict";
  let llvmBuilder = [{ createIntrinsicCall(builder, llvm::Intrinsic::assume, {$fact}); }];
}

def Bits_StopOp : LLVM_OpBase<Bits_Dialect, "stop"> {
  let assemblyFormat = "attr-dict";
  let llvmBuilder = [{ createIntrinsicCall(builder, chosenElsewhere); }];
}
