//! The constraints that generated fields have, each with some of its members.

use dialect_runtime::__private::{Build, ConstraintDef};
use dialect_runtime::prelude::*;
use dialect_runtime::properties::EnumProp;

#[enum_attr(dialect = "v", mnemonic = "side")]
enum Side {
    Low,
    To,
    #[name = "2d"]
    Plane,
}

#[enum_attr(int = i32)]
enum Order {
    High,
    Index,
    #[name = "not.set yet"]
    Open,
    #[name = "v.next"]
    Following,
}

#[bit_enum_attr(dialect = "v", mnemonic = "access", separator = ", ")]
enum Access {
    None,
    Read,
    Write,
}

#[bit_enum_attr(int = i32)]
enum Lanes {
    Even,
    Odd,
}

#[derive(Clone, Copy, Param)]
#[param(format = "$first (`to` $last^)?")]
struct Range {
    first: i64,
    last: Option<i64>,
}

#[attr(dialect = "v", format = "$range")]
struct Extent {
    range: Range,
}

#[attr(dialect = "v", format = "(< $size^ >)?")]
struct Auto {
    size: Option<u8>,
}

#[attr(dialect = "v", format = "< $bits >")]
struct Literal {
    bits: u8,
    #[self_type]
    ty: AnyType,
}

#[ty(dialect = "v", format = "< $element >")]
struct Boxed {
    element: AnyType,
}

#[ty(dialect = "v")]
struct Token;

/// Its directive is lent to generated ops.
#[clause(format = "custom<Self>($count)")]
pub struct Times {
    count: Option<i64>,
}

impl Times<'_> {
    const STARTS: Starts = Starts::with("*").optional();

    fn parse(parser: &mut OpParser<'_>) -> Result<Option<i64>> {
        parser.eat("*").then(|| parser.integer()).transpose()
    }

    fn print(printer: &mut OpPrinter<'_>, count: Option<i64>) {
        count.into_iter().for_each(|count| write!(printer, "*{count}"));
    }
}

/// `dialect!` lists neither this nor the next two.
#[ty(dialect = "v")]
struct Unlisted;

#[attr(dialect = "v", format = "< $shade >")]
struct Hidden {
    shade: Shade,
}

#[enum_attr(dialect = "v", mnemonic = "shade")]
enum Shade {
    Dark,
    Next,
}

/// Ops to come after a generated one. Their names are also keywords of formats, or no identifiers.
macro_rules! neighbours {
    ($($op:ident $name:literal)*) => {
        $(#[op(name = $name, format = "attr-dict")] struct $op {})*

        pub const NEIGHBOURS: &[&str] = &["\"v.größe\"() : () -> ()", $(concat!("\"v.", $name, "\"() : () -> ()")),*];

        dialect! {
            pub static VALUES = "v" {
                ops: [InOwnOp, InGeneratedOp, GrößeOp, $($op),*],
                attrs: [Side, Access, Extent, Auto, Literal],
                types: [Boxed, Token],
                enums: [Order, Lanes],
            }
        }
    };
}

neighbours! {
    NextOp "next" ToOp "to" LowOp "low" IndexOp "index" UnitOp "unit" AttributesOp "attributes"
    LocOp "loc" PlaneOp "2d"
}

#[op(format = "attr-dict")]
struct GrößeOp {}

#[op(format = "$body attr-dict", default_dialect = "v")]
struct InOwnOp {
    body: Region,
}

#[op(format = "$body attr-dict", default_dialect = "g")]
struct InGeneratedOp {
    body: Region,
}

/// A constraint, and the text of some members.
#[derive(Clone, Copy)]
pub struct Class {
    pub name: &'static str,
    pub one: &'static ConstraintDef,
    /// The constraint of a `Vec` of it.
    pub array: &'static ConstraintDef,
    pub members: &'static [&'static str],
    /// Makes the first member.
    pub default: Build,
    /// Makes an array of the first member.
    pub default_array: Build,
}

macro_rules! classes {
    ($($ty:ty: [$first:literal $(, $rest:literal)*],)*) => {
        &[$(Class {
            name: stringify!($ty),
            one: <$ty as Constraint>::DEF,
            array: <Vec<$ty> as Constraint>::DEF,
            members: &[$first $(, $rest)*],
            default: |context| Attribute::parse(context, $first).unwrap(),
            default_array: |context| Attribute::parse(context, concat!("[", $first, "]")).unwrap(),
        }),*]
    };
}

pub const TYPES: &[Class] = classes! {
    AnyType: ["i32", "index", "() -> i32", "(i1) -> (() -> f32)", "!v.token", "!v.boxed<f32>", "vector<2xf32>"],
    I32: ["i32"],
    Boxed: ["!v.boxed<i32>", "!v.boxed<!v.token>"],
    Token: ["!v.token"],
    Unlisted: ["!v.unlisted"],
    FunctionType: ["() -> ()", "(i32) -> !v.token"],
};

/// The first is that of the field of [`Times`].
pub const ATTRIBUTES: &[Class] = classes! {
    i64: ["1", "0", "-7"],
    u8: ["1 : i8", "-1 : i8"],
    bool: ["true", "false"],
    f32: ["1.5 : f32", "-0.0 : f32", "0x7FC00000 : f32"],
    String: [r#""a""#, r#""""#, r#""q\22 > \0A""#, r#""typed" : i32"#],
    SymbolName: [r#""main""#, r#""two words""#, r#""typed" : i32"#],
    SymbolRef: ["@a", "@a::@b"],
    AnyAttr: ["unit", "3", "2 : i8", r#""s""#, "[1]", "{k}", "@a", "i32", "#v.auto", "#v<side low>", "#v.literal<1>"],
    TypedAttr: ["3", "1.0 : f32", "true", "#v.literal<1> : i8", "dense<1> : vector<2xi8>"],
    IntegerAttr: ["3", "2 : index", "true"],
    DictionaryAttr: ["{k = 1}", "{}"],
    Vec<i32>: ["[1 : i32, 2 : i32]", "[]"],
    DenseArray<i64>: ["array<i64: 1, -2>", "array<i64>"],
    AffineMap: ["affine_map<(d0) -> (d0)>", "affine_map<() -> ()>"],
    Side: ["#v<side low>", "#v<side to>", r#"#v<side "2d">"#],
    Order: ["0 : i32", "1 : i32", "2 : i32", "3 : i32"],
    Access: ["#v<access none>", "#v<access read>", "#v<access read, write>"],
    Lanes: ["1 : i32", "0 : i32", "3 : i32"],
    EnumProp<Lanes>: ["1 : i32", "0 : i32", "3 : i32"],
    EnumProp<Side>: ["0 : i32", "1 : i32", "2 : i32"],
    Hidden: ["#v.hidden<#v<shade dark>>", "#v.hidden<#v<shade next>>"],
    Extent: ["#v<extent 1>", "#v<extent -1 to 2>"],
    Auto: ["#v.auto<4>", "#v.auto"],
    Literal: ["#v.literal<1>", "#v.literal<2> : f32"],
};
