use dialect_runtime::prelude::*;

#[ty(dialect = "demo")]
pub struct StructType {}
type Tensor = TensorOf<F64>;
type Data = AnyOf<(Tensor, StructType)>;
#[op]
pub struct UseOp { value: Operand<Data> }

fn main() {}
