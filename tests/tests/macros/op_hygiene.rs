//! The macros on structs, where the user's names and lints are as unhelpful as they can be.
#![no_implicit_prelude]
#![deny(warnings, missing_docs, unused, clippy::pedantic)]

use ::dialect_runtime::builtin::{Flag, I32};
use ::dialect_runtime::{Clause, Operand, Param, Res, attr, clause, dialect, op, ty};

#[allow(dead_code, non_camel_case_types)]
mod traps {
    pub struct Result;
    pub struct Some;
    pub struct None;
    pub struct Ok;
    pub struct Default;
    pub struct u16;
    pub struct Type;
}
#[allow(unused_imports, clippy::wildcard_imports)]
use traps::*;

mod mark {
    use ::dialect_runtime::{Parser, Printer, Result, Starts};

    pub const STARTS: Starts = Starts::with("mark").optional();

    #[allow(clippy::unnecessary_wraps)]
    pub fn parse(parser: &mut Parser<'_>) -> Result<bool> {
        Result::Ok(parser.eat("mark"))
    }

    pub fn print(printer: &mut Printer<'_>, is_set: bool) {
        printer.text(if is_set { "mark" } else { "" });
    }
}

macro_rules! family {
    ($op:ident, $clause:ident, $attr:ident, $field:ident: $ty:ty, $format:expr, $default:expr, $hook:ident) => {
        #[derive(::core::clone::Clone, ::core::marker::Copy, Param)]
        struct Extent {
            $field: $ty,
        }

        #[attr(dialect = "strict", format = "< $context custom<mark>($value) >", $hook)]
        struct $attr {
            context: Extent,
            value: Flag,
        }

        impl $attr<'_> {
            fn $hook(self) -> ::dialect_runtime::Result<()> {
                ::dialect_runtime::ensure!(self.context().$field > 0, "expected an extent");
                ::dialect_runtime::Result::Ok(())
            }
        }

        #[clause(format = "custom<mark>($edit)")]
        struct $clause {
            edit: Flag,
        }

        #[op(format = [$format, concat!("$clause ", "attr-dict")])]
        struct $op {
            value: Operand<I32>,
            #[default($default)]
            $field: ::core::option::Option<$ty>,
            at: ::core::option::Option<$attr>,
            clause: Clause<$clause>,
        }
    };
}

family!(UseOp, Marked, Bound, size: i64, "$value", 2 + 2, verify);

#[ty(dialect = "strict")]
struct Handle;

#[op(format = "attr-dict")]
struct MakeOp {
    value: Res<I32>,
    handle: Res<Handle>,
}

dialect! { static STRICT = "strict" { ops: [UseOp, MakeOp], attrs: [Bound], types: [Handle] } }

#[test]
fn the_definitions_work() {
    use ::core::iter::Iterator;

    let context = ::dialect_runtime::Context::new([&STRICT]);
    let text = "%0, %1 = strict.make\nstrict.use %0 mark {at = #strict.bound<3 mark>}";
    let ir = ::dialect_runtime::Ir::parse(&context, text).unwrap();
    let op = ir.walk().find_map(|op| op.cast::<UseOp>()).unwrap();
    ::core::assert!(op.clause().edit() && op.size() == 4 && op.at().unwrap().context().size == 3);
}
