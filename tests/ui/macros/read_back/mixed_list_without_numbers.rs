use dialect_runtime::prelude::*;

#[op]
pub struct TileOp {
    #[mixed(static_size)]
    sizes: Vec<Operand<Index>>,
    static_sizes: DenseArray<i64>,
}

fn main() {}
