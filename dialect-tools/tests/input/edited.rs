//! The verifier remembers that an op's types fit. Each edit that can change that must make it look again.

use dialect_runtime::prelude::*;
use dialects::arith::AddIOp;

const TEXT: &str = "func.func @f(%a: i32, %b: i64) { %0 = arith.addi %a, %a : i32 return }";

#[test]
fn an_edit_of_verified_ir_is_checked() {
    type Edit = for<'ir> fn(AddIOp<'ir>, Value<'ir>, Editor<'ir>);
    let edits: [Edit; 7] = [
        |add, wide, edit| add.set_lhs(edit, wide),
        |add, wide, edit| edit.set_operand(add, 1, wide),
        |add, wide, edit| edit.set_operands(add, [add.lhs(), wide]),
        |add, wide, edit| edit.replace_uses_if(add.lhs(), wide, |_| true),
        |add, _, edit| edit.set_type(add.result(), I64),
        |add, _, edit| edit.set_type(add.lhs(), I64),
        |add, wide, edit| edit.set_attribute(add, "overflowFlags", Attribute::from(wide.ty())),
    ];
    for (index, change) in edits.into_iter().enumerate() {
        let mut ir = Ir::parse(&Context::new(dialects::all()), TEXT).unwrap();
        ir.edit(|root, edit| {
            let add = root.walk().of::<AddIOp>().next().unwrap();
            change(add, add.parent_block().unwrap().arguments().get(1).unwrap(), edit);
            let error = add.verify_op().expect_err(&format!("edit {index}"));
            assert!(error.message().starts_with("`arith.addi` "), "{error}");
        });
    }
}
