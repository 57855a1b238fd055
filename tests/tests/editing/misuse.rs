use std::panic::{AssertUnwindSafe, catch_unwind, set_hook, take_hook};
use std::sync::Mutex;

use super::*;

/// The file and message of each panic.
static PANICS: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());

fn erased<'ir>(root: Operation<'ir>, edit: Editor<'ir>) -> NumberOp<'ir> {
    let op = NumberOp::build(edit.before(first::<AddOp>(root))).number(5).finish();
    edit.erase(op);
    op
}

#[test]
fn misuse_panics_at_the_callers_line_and_changes_nothing() {
    type Misuse = for<'ir> fn(Operation<'ir>, Editor<'ir>);
    let misuses: [(&str, Misuse); 15] = [
        ("still uses", |root, edit| edit.erase(first::<AddOp>(root))),
        ("the root op", |root, edit| edit.erase(root)),
        ("cannot replace it", |root, edit| edit.replace(first::<AddOp>(root), [])),
        ("that it defines", |root, edit| edit.replace(first::<AddOp>(root), first::<AddOp>(root))),
        ("no operand 2", |root, edit| edit.set_operand(first::<AddOp>(root), 2, first::<AddOp>(root).lhs())),
        ("not a block's argument", |root, edit| edit.erase_argument(first::<AddOp>(root).sum())),
        ("after it had been erased", |root, edit| {
            let op = NumberOp::build(edit.before(first::<AddOp>(root))).number(5).finish();
            edit.erase(op);
            op.number();
        }),
        ("a value was used after", |root, edit| {
            let op = NumberOp::build(edit.before(first::<AddOp>(root))).number(5).finish();
            let value = op.result();
            edit.erase(op);
            first::<ShowOp>(root).set_value(edit, value);
        }),
        ("after it had been erased", |root, edit| edit.replace(first::<AddOp>(root), erased(root, edit))),
        ("after it had been erased", |root, edit| edit.replace(first::<AddOp>(root), *erased(root, edit))),
        ("after it had been erased", |root, edit| {
            edit.set_operands(first::<ShowOp>(root), erased(root, edit))
        }),
        ("after it had been erased", |root, edit| _ = edit.unused_symbol_name(erased(root, edit), "f")),
        ("after it had been erased", |root, edit| _ = Conversion::default().apply(erased(root, edit), edit)),
        ("another `Context`", |root, edit| {
            let (other, add) = (Box::leak(Box::new(Context::new([]))), first::<AddOp>(root));
            leftovers::ScopeOp::build(edit.after(add)).result(I64.into_type(other)).finish();
        }),
        ("another `Ir`", |root, edit| {
            let other = Box::leak(Box::new(parse(SUM)));
            first::<ShowOp>(root).set_value(edit, first::<AddOp>(other.root()).sum());
        }),
    ];
    let usual = take_hook();
    set_hook(Box::new(move |panic| {
        let (file, message) = (panic.location().unwrap().file(), panic.payload_as_str().unwrap_or_default());
        PANICS.lock().unwrap().push((file.to_owned(), message.to_owned()));
        usual(panic);
    }));
    for (expected, misuse) in misuses {
        let mut ir = parse(SUM);
        assert!(catch_unwind(AssertUnwindSafe(|| ir.edit(misuse))).is_err(), "{expected}");
        let panics = std::mem::take(&mut *PANICS.lock().unwrap());
        assert!(
            panics.iter().any(|(file, message)| file == file!() && message.contains(expected)),
            "{panics:?}"
        );
        assert_reads_as(&ir, SUM);
    }
}
