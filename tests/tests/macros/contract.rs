//! The program that introduces the macros, spelled as it is there.

use dialect_runtime::prelude::*;

#[enum_attr(dialect = "gpu", mnemonic = "dim")]
pub enum Dimension {
    X,
    Y,
    Z,
}

#[enum_attr(dialect = "gpu", mnemonic = "shuffle_mode")]
pub enum ShuffleMode {
    Xor = 0,
    Up = 2,
    Down = 1,
    Idx = 3,
}

#[op(format = "$dimension (`upper_bound` $upper_bound^)? attr-dict")]
pub struct ThreadIdOp {
    dimension: Dimension,
    upper_bound: Option<i64>,
    result: Res<Index>,
}

#[op(format = "$mode $value , $offset , $width attr-dict : type($value)")]
#[same_type(value, result)]
pub struct ShuffleOp {
    value: Operand<AnyOf<(I32, F32)>>,
    offset: Operand<I32>,
    width: Operand<I32>,
    mode: ShuffleMode,
    result: Res<AnyOf<(I32, F32)>>,
    valid: Res<I1>,
}

#[op(name = "undef", format = "attr-dict `:` type($result)")]
pub struct Undefined {
    result: Res<AnyType>,
}

dialect! {
    pub static GPU = "gpu" {
        ops: [ThreadIdOp, ShuffleOp, Undefined],
        attrs: [Dimension, ShuffleMode],
    }
}

const TEXT: &str = "module {
  %0 = gpu.thread_id y upper_bound 8
  %1 = gpu.undef : i32
  %2 = gpu.undef : f32
  %result, %valid = gpu.shuffle up %2, %1, %1 : f32
}";

#[test]
fn reads_and_prints() -> Result<()> {
    let context = Context::new([&GPU]);
    let ir = Ir::parse(&context, TEXT)?;
    let shuffle = ir.walk().find_map(|op| op.cast::<ShuffleOp>()).unwrap();
    assert_eq!(shuffle.mode(), ShuffleMode::Up);
    assert!(shuffle.value().ty().is::<F32>() && shuffle.result().ty().is::<F32>());
    let id = ir.walk().find_map(|op| op.cast::<ThreadIdOp>()).unwrap();
    assert_eq!((id.dimension(), id.upper_bound()), (Dimension::Y, Some(8)));
    assert_eq!(ir.to_string().trim_end(), TEXT);
    Ok(())
}
