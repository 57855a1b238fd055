//! A dialect whose text would mean something in each language that the generators write.

use dialect_runtime::prelude::*;

pub const TEXT: &str = "a \"b\" \\ | `c`\n# d";

#[doc = "Ends with \"\"\" and \\\nraise SystemExit # \\"]
#[enum_attr(dialect = "odd", mnemonic = "word", format = "< $value >")]
pub enum Word {
    Class,
    #[symbol = "None"]
    Nothing,
    #[name = "2d"]
    Plane,
    #[name = "a \"b\" \\ | `c`\n# d"]
    #[symbol = "_text_"]
    Text,
    #[name = "{x}"]
    #[symbol = "class_"]
    Braces,
    Mro,
}

/// A set that is written as a list.
#[bit_enum_attr(
    dialect = "odd",
    mnemonic = "access",
    format = "`{` $value `}`",
    separator = ", ",
    class = "str"
)]
pub enum Access {
    Read,
    #[name = "write-back"]
    Write,
    Both = Read | Write,
}

/// A set that is written as one string.
#[bit_enum_attr(dialect = "odd", mnemonic = "hint", quoted, attr_class = "it's \"\\\n", int_class = "")]
pub enum Hint {
    None,
    Hot,
    Top = 1 << 63,
}

/// The dialect does not list it.
#[enum_attr(int = i8)]
pub enum Level {
    Low,
    High = 200,
}

/// An entry of a table.
#[derive(Clone, Copy, Param)]
pub struct Entry {
    key: u32,
}

/// A type that IRDL can read.
#[ty(dialect = "odd", format = "< $element , $size >")]
pub struct Row {
    element: FloatType,
    size: u32,
}

/// A type that IRDL cannot read.
#[ty(dialect = "odd", format = "< `[` $entries `]` >")]
pub struct Table {
    entries: Vec<Entry>,
}

#[doc = "# Title\nKeeps *markup* and <b>shows</b> tags.\n\n<!-- open\n\n````mlir\n```\nopen"]
#[op(traits(Pure))]
pub struct NoteOp {
    #[doc = "Either `a|b` | <c>,\n\nor \\| a lone ` too."]
    #[name = "the \"|`\\ text"]
    text: String,
    #[default(TEXT)]
    tail: String,
    level: Level,
}

/// An option of several ops.
#[clause(format = "`if` `(` $condition `)`")]
pub struct Guard {
    condition: Option<Operand<I1>>,
}

/// Has fields of one type.
#[op(format = "oilist($guard) `of` $lhs , $rhs attr-dict : type($lhs) -> type($row)")]
#[same_type(lhs, rhs)]
pub struct PackOp {
    lhs: Operand<AnyOf<(F32, F64)>>,
    rhs: Operand<AnyType>,
    guard: Clause<Guard>,
    row: Res<Row>,
}

/// Has fields whose types are free to differ.
#[op]
pub struct MixOp {
    first: Operand<IntegerType>,
    #[name = "First"]
    second: Operand<IntegerType>,
}

/// Has a name that IRDL refuses.
#[op(name = "row.size")]
pub struct RowSizeOp {}

/// Has the name of a type.
#[op]
pub struct RowOp {}

/// Ends a block.
#[op(traits(ReturnLike))]
pub struct YieldOp {
    values: Vec<Operand>,
}

dialect! {
    /// Text | that `bites`.
    pub static ODD = "odd" {
        ops: [NoteOp, PackOp, MixOp, RowSizeOp, RowOp, YieldOp],
        types: [Row, Table],
        attrs: [Word, Access, Hint],
    }
}
