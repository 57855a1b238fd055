//! Renaming symbols between other edits.

use super::*;

fn symbol<'ir>(table: Operation<'ir>, name: &str) -> Operation<'ir> {
    table.own_symbol(StringAttr::new(table.context(), name)).unwrap()
}

#[test]
fn a_rename_finds_the_references_that_edits_have_made_since_the_last() {
    let mut ir = parse(
        r#"module @a {}  module @b { module @a {}  "x.moved"() {to = @a} : () -> () }
           "x.edited"() : () -> ()  "x.nested"() {to = @b::@a} : () -> ()"#,
    );
    ir.edit(|root, edit| {
        edit.rename_symbol(symbol(root, "b"), "table");
        let (end, to) = (edit.at_end(first::<ModuleOp>(root).body()), SymbolRef::new(edit.context(), "a"));
        edit.set_attribute(named(root, "x.edited"), "to", to);
        let made = end.generic_op("x.made").attribute("to", to).finish().unwrap();
        end.clone_op(made, &mut Mapping::new());
        end.move_op(named(root, "x.moved"));
        edit.rename_symbol(symbol(root, "a"), "outer");
        edit.rename_symbol(symbol(symbol(root, "table"), "a"), "inner");
    });
    assert_reads_as(
        &ir,
        r#"module @outer {}  module @table { module @inner {} }
           "x.edited"() {to = @outer} : () -> ()  "x.nested"() {to = @table::@inner} : () -> ()
           "x.made"() {to = @outer} : () -> ()  "x.made"() {to = @outer} : () -> ()
           "x.moved"() {to = @outer} : () -> ()"#,
    );
}

#[test]
fn a_rename_reaches_types_and_unregistered_holders() {
    let text = |name: &str| {
        format!(
            r#"module @{name} {{}}
               %0 = "x.make"() ({{ ^a(%a: tensor<i8, @{name}>): "x.use"() {{to = @{name}}} : () -> () }}) : () -> !x.of<@{name}>"#
        )
        .replace("tensor<i8", "tensor<2xi8")
    };
    let mut ir = parse(&text("old"));
    ir.edit(|root, edit| edit.rename_symbol(symbol(root, "old"), "new"));
    assert_reads_as(&ir, &text("new"));
}

#[test]
fn a_rename_is_right_after_more_edits_than_the_index_follows() {
    let mut ir = parse(r#"module @a {}  "x.use"() : () -> ()"#);
    ir.edit(|root, edit| {
        edit.rename_symbol(symbol(root, "a"), "b");
        (0..3000).for_each(|_| {
            edit.set_attribute(named(root, "x.use"), "to", SymbolRef::new(edit.context(), "b"))
        });
        edit.rename_symbol(symbol(root, "b"), "c");
    });
    assert_reads_as(&ir, r#"module @c {}  "x.use"() {to = @c} : () -> ()"#);
}
