//! Types that need only be compatible: with each other, or with the inferred ones.

use dialect_runtime::prelude::*;

#[op(format = "attr-dict : type($result)")]
struct InputOp {
    result: Res,
}

#[op(format = "$lhs , $rhs attr-dict : type($result)")]
#[compatible_types]
struct AddOp {
    lhs: Operand,
    rhs: Operand,
    result: Res,
}

#[op(format = "$lhs , $rhs attr-dict : type($lhs) , type($rhs)")]
#[compatible_types]
#[same_type(lhs, result)]
struct MulOp {
    lhs: Operand,
    rhs: Operand,
    result: Res,
}

#[op(format = "$items attr-dict : type($items)")]
#[same_type(items)]
struct ListOp {
    items: Vec<Operand>,
}

#[op(format = "attr-dict $value", infer, compatible_results)]
struct LiteralOp {
    value: DenseElementsAttr,
    result: Res<TensorOf<F64>>,
}

impl<'ir> LiteralOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        Ok(vec![self.value().ty().into()])
    }

    fn compatible_results(self, inferred: &[Type<'ir>]) -> bool {
        self.result().ty().has_compatible_shape(inferred[0])
    }
}

dialect! { static T = "t" { ops: [InputOp, AddOp, MulOp, ListOp, LiteralOp] } }

/// The last op of `text` as it prints, or the error. What is printed must read back as the same IR.
fn printed(text: &str) -> String {
    let context = Context::new([&T]);
    let ir = match Ir::parse(&context, text) {
        Ok(ir) => ir,
        Err(error) => return error.to_string(),
    };
    let types = |ir: &Ir| -> Vec<String> {
        ir.walk().flat_map(|op| op.all_results().types()).map(|ty| ty.to_string()).collect()
    };
    let printed = ir.to_string();
    assert_eq!(types(&Ir::parse(&context, &printed).unwrap()), types(&ir));
    printed.lines().rfind(|line| line.contains("t.")).unwrap().trim().to_owned()
}

fn binary(name: &str, lhs: &str, rhs: &str, result: &str) -> String {
    printed(&format!(
        "%0 = t.input : {lhs}\n%1 = t.input : {rhs}\n%2 = \"t.{name}\"(%0, %1) : ({lhs}, {rhs}) -> {result}"
    ))
}

#[test]
fn compatible_types_are_compared_with_the_result() {
    for (lhs, rhs, result, is_valid) in [
        ("tensor<2xf32>", "tensor<?xf32>", "tensor<2xf32>", true),
        ("tensor<2xf32>", "tensor<3xf32>", "tensor<*xf32>", true),
        ("tensor<2xf32>", "tensor<3xf32>", "tensor<2xf32>", false),
        ("tensor<2xf32>", "tensor<2xf64>", "tensor<2xf32>", false),
        ("f32", "tensor<f32>", "f32", false),
        ("tensor<2xf32, 1>", "tensor<2xf32>", "tensor<2xf32>", true),
        ("tensor<2xf32, 1>", "tensor<2xf32>", "tensor<2xf32, 1>", false),
        ("tensor<?xf32, 1>", "tensor<*xf32>", "tensor<2xf32, 1>", true),
    ] {
        let found = binary("add", lhs, rhs, result);
        let wanted =
            if is_valid { "%2 = \"t.add\"" } else { "needs compatible types for `result` and `rhs`" };
        assert!(found.contains(wanted), "{found}");
    }
}

#[test]
fn the_format_is_kept_where_it_gives_every_type() {
    assert_eq!(binary("add", "f32", "f32", "f32"), "%2 = t.add %0, %1 : f32");
    let found = binary("mul", "tensor<2xf32>", "tensor<?xf32>", "tensor<2xf32>");
    assert_eq!(found, "%2 = t.mul %0, %1 : tensor<2xf32>, tensor<?xf32>");
}

#[test]
fn a_builder_infers_a_compatible_result() -> Result<()> {
    let context = Context::new([&T]);
    let mut ir = Ir::parse(&context, "%0 = t.input : tensor<?xf32>")?;
    ir.edit(|root, edit| {
        let input = root.walk().find_map(|op| op.cast::<InputOp>()).unwrap();
        let (at, value) = (edit.at_end(input.parent_block().unwrap()), input.result());
        assert_eq!(AddOp::build(at).lhs(value).rhs(value).finish().result().ty(), value.ty());
    });
    ir.verify()
}

#[test]
fn a_list_that_disagrees_with_itself_is_named_once() {
    let found = printed("%0 = t.input : i1\n%1 = t.input : i8\nt.list %0, %1 : i1, i8");
    assert!(found.contains("needs the same type for all of `items`, but has `i1` and `i8`"), "{found}");
}

#[test]
fn an_op_says_which_results_suit_the_inferred_ones() {
    let literal = |ty: &str| {
        printed(&format!("%0 = \"t.literal\"() <{{value = dense<1.0> : tensor<2xf64>}}> : () -> {ty}"))
    };
    assert!(literal("tensor<2xf64>").starts_with("%0 = t.literal dense<"));
    assert!(literal("tensor<*xf64>").ends_with(": () -> tensor<*xf64>"));
    assert!(literal("tensor<3xf64>").contains("must give `tensor<2xf64>`, but gives `tensor<3xf64>`"));
}
