use dialect_runtime::prelude::*;
use dialects::arith;

// Not translated (syntax): ShadeType
dialect! {
    /// Lamps and their light.
    pub static LAMP = "lamp" {
        ops: [LevelOp, BrighterOp, WireOp],
        types: [BulbType, StripType],
        enums: [Tint],
        depends: [arith::ARITH],
        allow_unknown_types: true,
    }
}

pub type Float = AnyOf<(FloatType<'static>, VectorType<'static>)>;

// Not translated (predicate): isa<lamp::ShadeType>($_self)
pub type Shade = AnyType;

// Not translated (predicate): lamp::isGlowing($_self)
pub type Glowing = AnyType;

// Not translated (predicate): isa<grid::SocketType>($_self)
pub type Socket = AnyType;

fn level_type_of_bulb_type(ty: Type<'_>) -> Option<Type<'_>> {
    Some(ty.cast::<BulbType>()?.level_type())
}

fn i1_of_same_shape(ty: Type<'_>) -> Option<Type<'_>> {
    let Some(shaped) = ty.cast::<ShapedType>() else {
        return Some(I1.into_type(ty.context()));
    };
    Some(shaped.with_element_type(I1).ok()?.into())
}

#[enum_attr(int = i32, attr_class = "Tint")]
pub enum Tint {
    #[symbol = "Warm"]
    Warm = 1,
    #[symbol = "DayLight"]
    DayLight = 4,
}

#[ty(dialect = "lamp", mnemonic = "bulb", format = "< $level_type , $watts >")]
pub struct BulbType {
    level_type: AnyType,
    watts: u32,
}

// Not translated (syntax): custom assembly format
// The body is kept as text. Its parameters are:
//     shape: Vec<i64>,
#[ty(dialect = "lamp", mnemonic = "strip", format = "`` custom<Verbatim>($text)")]
pub struct StripType {
    text: StringAttr,
}

/// Reads how bright a bulb is.
#[op(rename_all = "camelCase", format = "$bulb (`as` $tint^)? attr-dict : type($bulb)", traits(Pure))]
#[derived_type(level = level_type_of_bulb_type(bulb))]
pub struct LevelOp {
    bulb: Operand<BulbType>,
    #[default(Tint::Warm)]
    tint: Tint,
    #[default(16)]
    sample_count: i32,
    level: Res<Float>,
}

#[op(format = "$level `fastmath` `` $fastmath attr-dict : type($level)")]
#[derived_type(result = i1_of_same_shape(level))]
pub struct BrighterOp {
    level: Operand<Float>,
    fastmath: arith::FastMathFlags,
    result: Res<AnyType>,
}

// Not translated (syntax): custom<Wiring>
// Not translated (verifier): hasVerifier
// format = "custom<wiring>($strip, $shade, $source, $socket) attr-dict"
#[op]
pub struct WireOp {
    strip: Operand<StripType>,
    shade: Operand<Shade>,
    source: Operand<Glowing>,
    socket: Operand<Socket>,
}

// The constraints by their names in TableGen, for the modules that are imported with `--map`.
#[allow(dead_code, non_camel_case_types)]
pub mod constraints {
    pub type AnyType = super::AnyType;
    pub type Float = super::Float;
    pub type Glowing = super::Glowing;
    pub type Shade = super::Shade;
    pub type I32Attr = i32;
}
