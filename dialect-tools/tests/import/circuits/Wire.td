// A dialect that another is built on. `Board.td` uses its types and its constraints.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Wire : Dialect { let name = "wire"; let cppNamespace = "::cad::wire"; }

def Conductor : DialectType<Wire, CPred<"::cad::wire::conducts($_self)">, "a conductor">;
// Its class and its name are those of the type below.
def BusType : DialectType<Wire, CPred<"::cad::wire::isBus($_self)">, "a bus", "::cad::wire::BusType">;

def BusImpl : TypeDef<Wire, "Bus"> {
  let mnemonic = "bus";
  let parameters = (ins "unsigned":$width);
  let assemblyFormat = "`<` $width `>`";
}
def Label : TypeDef<Wire, "Label"> {
  let mnemonic = "label";
  let parameters = (ins "::mlir::StringAttr":$words, "::mlir::Type":$of);
  let hasCustomAssemblyFormat = 1;
}

let cppNamespace = "::cad::wire" in {
def Edge : I32EnumAttr<"Edge", "", [I32EnumAttrCase<"Rising", 0>, I32EnumAttrCase<"Falling", 1>]>;
// Rust's name for it is taken.
def Level : I32Enum<"Value", "", [I32EnumCase<"Low", 0, "low">, I32EnumCase<"High", 1, "high">]>;
}
def LevelAttr : EnumAttr<Wire, Level, "level">;
// In Python both records are keys of builders.
def Wire_Pull : I32EnumAttr<"Pull", "", [I32EnumAttrCase<"Up", 0, "up">, I32EnumAttrCase<"Down", 1, "down">]> {
  let genSpecializedAttr = 0;
}
def Wire_PullAttr : EnumAttr<Wire, Wire_Pull, "pull">;

def Wire_GroundOp : Op<Wire, "ground"> { let results = (outs Conductor:$out); }
