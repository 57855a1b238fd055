//! Every macro, on public items, with the runtime renamed in `Cargo.toml` and without the prelude.
#![no_implicit_prelude]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, clippy::pedantic)]

use ::ods::builtin::{IntegerType, ModuleOp};
use ::ods::{Clause, Editor, Operand, Param, Res};

/// Not the standard one.
pub struct Result;
/// Not the standard one.
pub struct Option;

/// An enum.
#[::ods::enum_attr(dialect = "own", mnemonic = "side")]
pub enum Side {
    /// A case.
    Left,
}

/// A bit enum.
#[::ods::bit_enum_attr(int = i32)]
pub enum Access {
    /// A flag.
    Read,
}

/// A parameter.
#[derive(::core::clone::Clone, ::core::marker::Copy, Param)]
pub struct Range {
    low: u8,
    high: u8,
}

/// An attribute.
#[::ods::attr(dialect = "own", format = "< $range >")]
pub struct Bounds {
    range: Range,
}

/// A type.
#[::ods::ty(dialect = "own")]
pub struct Token;

/// A constraint.
#[::ods::constraint(expected = "a narrow integer")]
pub fn Narrow(ty: IntegerType<'_>) -> bool {
    ty.width() < 32
}

/// An interface.
#[::ods::interface]
pub trait Costly {
    /// A method.
    fn cost(&self) -> u8;
}

/// An interface that extends another.
#[::ods::interface]
pub trait Cheap: Costly {}

/// A clause.
#[::ods::clause(format = "`in` $bounds")]
pub struct Within {
    bounds: ::core::option::Option<Bounds>,
}

/// An op.
#[::ods::op(
    format = "$side $access [ ($inputs^ : type($inputs))? ] oilist($within) attr-dict",
    interfaces(Costly, Cheap)
)]
pub struct WaitOp {
    side: Side,
    access: Access,
    inputs: ::std::vec::Vec<Operand<Narrow>>,
    within: Clause<Within>,
    done: Res<Token>,
}

impl Costly for WaitOp<'_> {
    fn cost(&self) -> u8 {
        self.within().bounds().map_or(0, |bounds| bounds.range().high)
    }
}

impl Cheap for WaitOp<'_> {}

::ods::dialect! {
    /// A dialect.
    pub static OWN = "own" { ops: [WaitOp], attrs: [Side, Bounds], types: [Token], enums: [Access] }
}

/// A pass.
#[::ods::pass(on = ModuleOp)]
pub struct CheckCost {
    #[default(4)]
    limit: u8,
}

impl CheckCost {
    fn run(&self, root: ModuleOp<'_>, _: Editor<'_>) -> ::ods::Result<()> {
        for op in root.walk().of::<dyn Cheap>() {
            ::ods::ensure!(op.cost() <= self.limit, "costs too much");
        }
        ::ods::Result::Ok(())
    }
}

#[::core::prelude::v1::test]
fn the_definitions_work() {
    let context = ::ods::Context::new([&OWN]);
    let mut ir = ::ods::Ir::parse(&context, "%0 = own.wait left read [] in <1, 6>").unwrap();
    let passes = ::ods::PassRegistry::new().add::<CheckCost>();
    let mut run = |pipeline| passes.parse(pipeline).unwrap().run(&mut ir).is_ok();
    ::core::assert!(run("builtin.module(check-cost{limit=6})") && !run("builtin.module(check-cost)"));
}
