// One of each construct that once gave a module which did not compile, or which refused valid IR.

include "Wire.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Board : Dialect {
  let name = "board";
  let cppNamespace = "::cad::board";
  let dependentDialects = ["::cad::wire::WireDialect", "mlir::func::FuncDialect", "::cad::heat::HeatDialect"];
}
class Board_Op<string name, string format = "", list<Trait> traits = []> : Op<Board, name, traits> {
  let assemblyFormat = format;
}

let cppNamespace = "::cad::board" in {
def Side : I32Enum<"Side", "", [I32EnumCase<"Top", 0, "top">, I32EnumCase<"Both", 1, "+">]>;
def Metal : I64Enum<"Metal", "", [I64EnumCase<"Tin", 0, "tin">, I64EnumCase<"Gold", 1, "gold">]>;
def Finish : I32Enum<"Finish", "", [I32EnumCase<"Matt", 0, "matt">]>;
def Nothing : I32EnumAttr<"Nothing", "", []>;
def Layers : I32BitEnum<"Layers", "", [
    I32BitEnumCaseBit<"Silk", 0, "silk">, I32BitEnumCaseBit<"Mask", 1, "mask">,
    BitEnumCaseGroup<"Hidden", [I32BitEnumCaseBit<"Core", 5>, I32BitEnumCaseBit<"Glue", 6>]>]> {
  let separator = ", ";
}
}
def SideAttr : EnumAttr<Board, Side, "side"> { let assemblyFormat = "`` $value"; }
def MetalAttr : EnumAttr<Board, Metal, "metal">;
def FinishAttr : EnumAttr<Board, Finish, "finish"> { let assemblyFormat = "`<` custom<Gloss>($value) `>`"; }

def Pitch : AttrDef<Board, "Pitch", [TypedAttrInterface]> {
  let mnemonic = "pitch";
  let parameters = (ins "unsigned":$microns, AttributeSelfTypeParameter<"">:$type);
  let hasCustomAssemblyFormat = 1;
}
def Chain : AttrDef<Board, "Chain"> {
  let mnemonic = "chain";
  let parameters = (ins "int":$link, OptionalParameter<"ChainAttr">:$rest);
  let assemblyFormat = "`<` $link `>` (`then` $rest^)?";
}
def Grid : TypeDef<Board, "Grid", [ShapedTypeInterface]> { let mnemonic = "pin.grid"; let genMnemonicAlias = 1; }
def Twin : TypeDef<Board, "Twin"> { let mnemonic = "pin.grid"; }

def Board_DrillOp : Board_Op<"drill", "$pitch attr-dict `:` type($hole)"> {
  let arguments = (ins Pitch:$pitch);
  let results = (outs AnyType:$hole);
}
def Board_FlipOp : Board_Op<"flip", "$side $finish attr-dict", [HasParent<"mlir::ModuleOp">]> {
  let arguments = (ins SideAttr:$side, FinishAttr:$finish);
}
def Board_ModuleOp : Board_Op<"module", "$body attr-dict", [RegionKindInterface, NoTerminator]> {
  let regions = (region SizedRegion<1>:$body);
  let extraClassDeclaration = [{
    static ::mlir::RegionKind getRegionKind(unsigned index) { return ::mlir::RegionKind::Graph; }
  }];
}
def Board_SheetOp : Board_Op<"sheet", "", [DeclareOpInterfaceMethods<RegionKindInterface>]> {
  let regions = (region SizedRegion<2>:$body);
}
def Board_LatchOp : Board_Op<"latch", "$edge $level $in attr-dict `:` type($in) `->` type($out)"> {
  let arguments = (ins Edge:$edge, DefaultValuedAttr<LevelAttr, "Value::High">:$level, BusType:$in);
  let results = (outs Conductor:$out);
}

def Board_PlateOp : Board_Op<"plate", "$metal $layers attr-dict"> {
  let arguments = (ins NamedEnumProp<Metal, "metal">:$metal, EnumProp<Layers>:$layers);
}
def Board_CoatOp : Board_Op<"coat", "prop-dict attr-dict"> {
  let arguments = (ins EnumPropWithAttrForm<Metal, MetalAttr>:$metal);
}
def Board_PrintOp : Board_Op<"print", "(`on` $layers^)? attr-dict"> {
  let arguments = (ins DefaultValuedProp<EnumProp<Layers>, "Layers::Silk | Layers::Mask">:$layers);
}

def Board_CutOp : Board_Op<"cut", [{
    custom<DynamicIndexList>($at, $fixedAt)
    custom<DynamicIndexList>($size, $fixedSize, "{}", "::mlir::AsmParser::Delimiter::Paren")
    (`,` `most` $most^)? (`,` `least` $least^)? oilist(`rough` | `depth` $depth) attr-dict
  }], [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<Index>:$at, Variadic<Index>:$size, DenseI64ArrayAttr:$fixedAt,
                       DenseI64ArrayAttr:$fixedSize, OptionalAttr<I32Attr>:$most, OptionalAttr<I32Attr>:$least,
                       OptionalAttr<I32Attr>:$depth);
}
def Board_MergeOp : Board_Op<"merge", "$a `,` $b attr-dict `:` type($a)", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnyTensor:$a, AnyTensor:$b);
  let results = (outs AnyTensor:$both);
}
def Board_MeasureOp : Board_Op<"measure"> { let arguments = (ins AnyShaped:$part); }

def Board_EtchOp : Board_Op<"etch"> {
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$mask, Arg<Optional<AnyMemRef>, "", [MemWrite]>:$copper,
                       AnyAttrOf<[TypeAttr, StrAttr]>:$acid);
}

def Board_ClashOp : Board_Op<"clash"> {
  let arguments = (ins I1:$pinCount, I32Attr:$pin_count, I1:$set_pin, I1:$pin, I1:$self, UnitAttr:$build,
                       Type<CPred<"::llvm::cast<::mlir::ShapedType>($_self).getNumElements() == 4">>:$quad,
                       DefaultValuedAttr<F32Attr, "1e300">:$huge, OptionalAttr<Nothing>:$nothing);
}
def Board_AgainOp : Board_Op<"clash">;
def Board_DashOp : Board_Op<"cut-out">;
