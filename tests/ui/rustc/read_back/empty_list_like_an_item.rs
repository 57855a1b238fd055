use dialect_runtime::prelude::*;

#[attr(dialect = "demo", format = "< $rows >")]
pub struct Table {
    #[default([[1], [2]])]
    rows: Vec<DenseArray<i64>>,
}

fn main() {}
