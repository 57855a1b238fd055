//! Undefined behaviour.

use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps};
use dialect_runtime::prelude::*;

dialect! {
    /// The `ub` dialect.
    pub static UB = "ub" {
        ops: [PoisonOp, UnreachableOp],
        attrs: [PoisonAttr],
        constant: build_poison,
        interfaces: [DialectSpeculation = PureOps, Inlining = Freely],
    }
}

/// Marks an attribute that stands for a value that is poisoned, wholly or in part.
#[interface(attr)]
pub trait Poison {}

/// A value that is poisoned throughout.
#[attr(dialect = "ub", interfaces(Poison))]
pub struct PoisonAttr;

impl Poison for PoisonAttr<'_> {}

/// A value whose use may be undefined behaviour.
///
/// ```mlir
/// %any = ub.poison : i32
/// ```
#[op(format = "attr-dict (< $value^ >)? : type($result)", traits(ConstantLike, Pure), fold)]
pub struct PoisonOp {
    #[default(PoisonAttr)]
    value: AllOf<(AnyAttr, dyn Poison)>,
    result: Res,
}

impl<'ir> PoisonOp<'ir> {
    fn fold(self) -> Option<Folded<'ir>> {
        Some(Folded::Constant(self.value()))
    }
}

/// Ends a block that control never reaches.
///
/// ```mlir
/// func.func @never() {
///   ub.unreachable
/// }
/// ```
#[op(format = "attr-dict", traits(Terminator))]
pub struct UnreachableOp;

fn build_poison<'ir>(at: InsertPoint<'ir>, value: Attribute<'ir>, ty: Type<'ir>) -> Option<Value<'ir>> {
    value.is::<dyn Poison>().then(|| PoisonOp::build(at).value(value).result(ty).finish().result())
}
