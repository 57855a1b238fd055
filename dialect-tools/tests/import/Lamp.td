// A dialect for the importer's tests. It declares the few classes that it needs, which keeps its dump small:
//   llvm-tblgen --dump-json Lamp.td -o lamp.json

class Trait;
class Dialect { string name; string cppNamespace; string summary; }
class CPred<string cpp> { string predExpr = cpp; }
class Constraint<string cpp> { CPred predicate = CPred<cpp>; }
class TypeConstraint<string cpp> : Constraint<cpp>;
class Attr<string cpp> : Constraint<cpp>;
class DefaultValuedAttr<Attr base, string value> { Attr baseAttr = base; string defaultValue = value; }
class TypesMatchWith<string from, string to, string cpp> : Trait {
  string lhs = from;
  string rhs = to;
  string transformer = cpp;
}
class MemoryEffects : Trait { list<CPred> effects = []; }
class EnumCase<string name, int number, string text> { string symbol = name; int value = number; string str = text; }
class EnumInfo<string name, list<EnumCase> cases> : Attr<"true"> {
  string className = name;
  string cppNamespace = "::lamp";
  string underlyingType = "uint32_t";
  list<EnumCase> enumerants = cases;
}

def ins;
def outs;
def Lamp : Dialect { let name = "lamp"; let cppNamespace = "::lamp"; let summary = "Lamps and their light."; }
def Arith : Dialect { let name = "arith"; let cppNamespace = "::mlir::arith"; let summary = ""; }
def Grid : Dialect { let name = "grid"; let cppNamespace = "::grid"; let summary = ""; }

class AttrOrTypeDef<Dialect owner, string name, string cpp> {
  Dialect dialect = owner;
  string mnemonic = name;
  string cppClassName = cpp;
  dag parameters = (ins);
  string assemblyFormat = "";
  bit hasCustomAssemblyFormat = 0;
}
class TypeDef<Dialect owner, string name, string cpp>
    : AttrOrTypeDef<owner, name, cpp>, TypeConstraint<"::llvm::isa<::" # owner.name # "::" # cpp # ">($_self)">;
class Op<string name> {
  Dialect opDialect = Lamp;
  string opName = name;
  string summary = "";
  dag arguments = (ins);
  dag results = (outs);
  string assemblyFormat = "";
  list<Trait> traits = [];
  bit hasVerifier = 0;
}

def AnyType : TypeConstraint<"true">;
def Float : TypeConstraint<"::llvm::isa<::mlir::FloatType, ::mlir::VectorType>($_self)">;
def Glowing : TypeConstraint<"::lamp::isGlowing($_self)">;
def Shade : TypeConstraint<"::llvm::isa<::lamp::ShadeType>($_self)">;
def I32Attr : Attr<"::llvm::cast<::mlir::IntegerAttr>($_self).getType().isSignlessInteger(32)">;
def Pure : MemoryEffects;

def Tint : EnumInfo<"Tint", [EnumCase<"Warm", 1, "warm">, EnumCase<"DayLight", 4, "day_light">]>;
def FastMath : AttrOrTypeDef<Arith, "fastmath", "FastMathFlagsAttr">;
def Socket : TypeDef<Grid, "socket", "SocketType">;

def Bulb : TypeDef<Lamp, "bulb", "BulbType"> {
  let parameters = (ins "::mlir::Type":$levelType, "unsigned":$watts);
  let assemblyFormat = "`<` $levelType `,` $watts `>`";
}
def Strip : TypeDef<Lamp, "strip", "StripType"> {
  let parameters = (ins "::llvm::ArrayRef<int64_t>":$shape);
  let hasCustomAssemblyFormat = 1;
}

def Lamp_LevelOp : Op<"level"> {
  let summary = "Reads how bright a bulb is.";
  let arguments = (ins Bulb:$bulb, DefaultValuedAttr<Tint, "Tint::Warm">:$tint,
                       DefaultValuedAttr<I32Attr, "0x10">:$sampleCount);
  let results = (outs Float:$level);
  let assemblyFormat = "$bulb (`as` $tint^)? attr-dict `:` type($bulb)";
  let traits = [Pure, TypesMatchWith<"bulb", "level", "::llvm::cast<BulbType>($_self).getLevelType()">];
}
def Lamp_BrighterOp : Op<"brighter"> {
  let arguments = (ins Float:$level, FastMath:$fastmath);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$level `fastmath` `` $fastmath attr-dict `:` type($level)";
  let traits = [TypesMatchWith<"level", "result", "::getI1SameShape($_self)">];
}
def Lamp_WireOp : Op<"wire"> {
  let arguments = (ins Strip:$strip, Shade:$shade, Glowing:$source, Socket:$socket);
  let assemblyFormat = "custom<Wiring>($strip, $shade, $source, $socket) attr-dict";
  let hasVerifier = 1;
}
