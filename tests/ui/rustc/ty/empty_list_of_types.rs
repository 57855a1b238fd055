use dialect_runtime::prelude::*;

pub fn nothing(context: &Context) -> FunctionType<'_> { FunctionType::new(context, [], []) }

fn main() {}
