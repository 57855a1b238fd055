use dialect_runtime::prelude::*;

dialect! {
    pub static WIRE = "wire" {
        ops: [GroundOp],
        attrs: [WireValue, Pull],
        types: [BusType, LabelType],
        enums: [Edge],
    }
}

// Not translated (predicate): cad::wire::conducts($_self)
pub type Conductor = AnyType;

// Not translated (predicate): cad::wire::isBus($_self)
pub type WireBusType = BusType<'static>;

#[enum_attr(dialect = "wire", mnemonic = "level", class = "Value", attr_class = "LevelAttr", int_class = "")]
pub enum WireValue {
    #[symbol = "Low"]
    Low,
    #[symbol = "High"]
    High,
}

#[enum_attr(dialect = "wire", mnemonic = "pull", attr_class = "Wire_PullAttr", int_class = "Wire_Pull")]
pub enum Pull {
    #[symbol = "Up"]
    Up,
    #[symbol = "Down"]
    Down,
}

#[enum_attr(int = i32, attr_class = "Edge", rename_all = "PascalCase")]
pub enum Edge {
    Rising,
    Falling,
}

#[ty(dialect = "wire", mnemonic = "bus", format = "< $width >")]
pub struct BusType {
    width: u32,
}

// Not translated (syntax): custom assembly format
// The body is kept as text. Its parameters are:
//     words: String,
//     of: AnyType,
#[ty(dialect = "wire", mnemonic = "label", format = "`` custom<Verbatim>($text)")]
pub struct LabelType {
    text: StringAttr,
}

#[op]
pub struct GroundOp {
    out: Res<Conductor>,
}

// The constraints by their names in TableGen, for the modules that are imported with `--map`.
#[allow(dead_code, non_camel_case_types)]
pub mod constraints {
    pub type Conductor = super::Conductor;
    pub type BusType = super::WireBusType;
    pub type Edge = super::Edge;
}
