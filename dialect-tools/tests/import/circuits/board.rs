use super::wire;
use dialect_runtime::interfaces::{DialectSpeculation, PureOps};
use dialect_runtime::interfaces::{ValueEffects, value_effects};
use dialect_runtime::mixed::index_list;
use dialect_runtime::prelude::*;
use dialect_runtime::properties::EnumProp;
use dialects::func;

// Not translated (syntax): NothingAttr, TwinType, the op "clash", whose name is taken or cannot be written, the op "cut-out", whose name is taken or cannot be written
// Not translated (other C++): loading the dialect `heat`
dialect! {
    pub static BOARD = "board" {
        ops: [
            DrillOp, FlipOp, ModuleOp, SheetOp, LatchOp, PlateOp, CoatOp, PrintOp, CutOp, MergeOp,
            MeasureOp, EtchOp, ClashOp,
        ],
        attrs: [Side, Metal, FinishAttr, PitchAttr, ChainAttr],
        types: [GridType],
        enums: [Finish, Layers],
        depends: [func::FUNC, wire::WIRE],
        interfaces: [DialectSpeculation = PureOps],
        allow_unknown_ops: true,
        allow_unknown_types: true,
    }
}

// Not translated (predicate): isa<cad::board::NothingAttr>($_self)
pub type Nothing = AnyAttr;

// Not translated (other C++): a `` of the format that would join two words
#[enum_attr(dialect = "board", mnemonic = "side", int_class = "")]
pub enum Side {
    #[symbol = "Top"]
    Top,
    #[name = "+"]
    #[symbol = "Both"]
    Both,
}

#[enum_attr(dialect = "board", mnemonic = "metal", int_type = i64, int_class = "")]
pub enum Metal {
    #[symbol = "Tin"]
    Tin,
    #[symbol = "Gold"]
    Gold,
}

#[enum_attr(int = i32, attr_class = "Finish")]
pub enum Finish {
    #[symbol = "Matt"]
    Matt,
}

// Not translated (other C++): case `Hidden`, which repeats another or would not read back
#[bit_enum_attr(int = i32, separator = ", ", attr_class = "Layers")]
pub enum Layers {
    #[symbol = "Silk"]
    Silk = 1,
    #[symbol = "Mask"]
    Mask = 2,
}

// Not translated (syntax): custom<Gloss>
// format = "< custom<gloss>($value) >"
// The body is kept as text. Its parameters are:
//     value: Finish,
#[attr(dialect = "board", mnemonic = "finish", format = "`` custom<Verbatim>($text)")]
pub struct FinishAttr {
    text: StringAttr,
}

// Not translated (syntax): custom assembly format
// Not translated (interface): TypedAttr
// The body is kept as text. Its parameters are:
//     microns: u32,
//     #[self_type] r#type: AnyType,
#[attr(dialect = "board", mnemonic = "pitch", format = "`` custom<Verbatim>($text)")]
pub struct PitchAttr {
    text: StringAttr,
    #[self_type]
    r#type: AnyType,
}

// Not translated (syntax): the format starts or ends with a value of its own kind
// format = "< $link > (`then` $rest^)?"
// The body is kept as text. Its parameters are:
//     link: i32,
//     rest: Option<ChainAttr>,
#[attr(dialect = "board", mnemonic = "chain", format = "`` custom<Verbatim>($text)")]
pub struct ChainAttr {
    text: StringAttr,
}

// Not translated (interface): ShapedType
#[ty(dialect = "board", mnemonic = "pin.grid", alias = "pin_grid")]
pub struct GridType;

#[op(format = "$pitch attr-dict : type($hole)", allow(ambiguous))]
pub struct DrillOp {
    pitch: PitchAttr,
    hole: Res<AnyType>,
}

#[op(
    rename_all = "camelCase",
    format = "$side $finish_ attr-dict",
    traits(Parent<dialect_runtime::builtin::ModuleOp>)
)]
pub struct FlipOp {
    side: Side,
    finish_: FinishAttr,
}

// Not translated (other C++): extraClassDeclaration
#[op(format = "$body attr-dict", traits(GraphRegions, NoTerminator))]
pub struct ModuleOp {
    body: Region<SingleBlock>,
}

// Not translated (trait): getRegionKind (see `GraphRegions`)
#[op]
pub struct SheetOp {
    body: Region<BlockCount<2>>,
}

#[op(format = "$edge $level $in attr-dict : type($in) -> type($out)")]
pub struct LatchOp {
    edge: wire::constraints::Edge,
    #[default(wire::WireValue::High)]
    level: wire::WireValue,
    r#in: Operand<wire::constraints::BusType>,
    out: Res<wire::constraints::Conductor>,
}

// Not translated (predicate): `layers` takes only part of `Layers`
#[op(format = "$metal $layers attr-dict")]
pub struct PlateOp {
    #[prop(named = "metal")]
    metal: EnumProp<Metal>,
    #[prop]
    layers: EnumProp<Layers>,
}

#[op(format = "prop-dict attr-dict")]
pub struct CoatOp {
    #[prop]
    metal: EnumProp<Metal>,
}

// Not translated (predicate): `layers` takes only part of `Layers`
#[op(format = "(`on` $layers^)? attr-dict")]
pub struct PrintOp {
    #[prop]
    #[default(Layers::Silk | Layers::Mask)]
    layers: EnumProp<Layers>,
}

#[op(
    rename_all = "camelCase",
    format = [
        "custom<index_list>($at, $fixed_at) custom<index_list::in_parentheses>($size,",
        "$fixed_size) (, `most` $most^)? (, `least` $least^)? oilist(`rough` | `depth` $depth)",
        "attr-dict",
    ]
)]
pub struct CutOp {
    #[mixed(fixed_at)]
    at: Vec<Operand<Index>>,
    #[mixed(fixed_size)]
    size: Vec<Operand<Index>>,
    fixed_at: DenseArray<i64>,
    fixed_size: DenseArray<i64>,
    most: Option<i32>,
    least: Option<i32>,
    depth: Option<i32>,
}

#[op(format = "$a , $b attr-dict : type($a)", traits(Pure))]
#[compatible_types]
#[same_type(a, both)]
pub struct MergeOp {
    a: Operand<TensorType>,
    b: Operand<TensorType>,
    both: Res<TensorType>,
}

// Not translated (predicate): `part` also takes `GridType`
#[op]
pub struct MeasureOp {
    part: Operand<ShapedType>,
}

#[op(traits(Reads, Writes), interfaces(ValueEffects))]
pub struct EtchOp {
    mask: Operand<MemRefType>,
    copper: Option<Operand<MemRefType>>,
    acid: AnyOf<(String, AnyType)>,
}

value_effects! { EtchOp: Read(mask), Write(copper); }

// Not translated (default value): huge = 1e300
#[op]
pub struct ClashOp {
    pin_count_: Operand<I1>,
    pin_count: i32,
    set_pin: Operand<I1>,
    pin_: Operand<I1>,
    self_: Operand<I1>,
    #[name = "build"]
    build_: Flag,
    quad: Operand<AllOf<(AnyType, Length<4>)>>,
    huge: Option<f32>,
    nothing: Option<Nothing>,
}
