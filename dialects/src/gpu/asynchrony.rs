//! Ordering the work that the host hands to a device.

use dialect_runtime::prelude::*;

/// Stands for work that the device has been given and may not have finished.
#[ty(dialect = "gpu", mnemonic = "async.token")]
pub struct AsyncToken;

/// What an op waits for, and whether the host waits for the op: `async [%a, %b]`.
///
/// The dependencies are an op's first operands and the token is its last result, so the clause is declared
/// after the op's other results and before its other operands.
#[clause(format = "custom<async_list>(type($async_token), $async_dependencies)", rename_all = "camelCase")]
pub struct Async {
    /// The work that must finish before the op starts.
    async_dependencies: Vec<Operand<AsyncToken>>,
    /// Stands for the op's own work. If there is none, the host waits for that work.
    async_token: Option<Res<AsyncToken>>,
}

mod async_list {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("async [").optional().then_maybe("[");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Option<Type<'c>>, Vec<OperandName<'c>>)> {
        ensure!(
            !p.peek("async") || p.named_result_count() > 0,
            "expected a name for the token of an `async` op"
        );
        let token = p.eat("async").then(|| AsyncToken.into_type(p.context()));
        let dependencies = if p.peek("[") { p.list("[", "]", OpParser::operand)? } else { Vec::new() };
        Ok((token, dependencies))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, token: Option<Type<'c>>, dependencies: Values<'c>) {
        if token.is_some() {
            p.text("async");
        }
        if !dependencies.is_empty() {
            p.text(if token.is_some() { " [" } else { "[" });
            p.values(dependencies);
            p.text("]");
        }
    }
}

/// An op that has the [`Async`] clause.
#[interface]
pub trait AsyncOp<'ir> {
    /// Its dependencies and its token.
    fn async_clause(&self) -> Async<'ir>;
}

/// Implements [`AsyncOp`] for ops whose clause is called `ordering`.
macro_rules! async_ops {
    ($($op:ident),* $(,)?) => {$(
        impl<'ir> $crate::gpu::AsyncOp<'ir> for $op<'ir> {
            fn async_clause(&self) -> $crate::gpu::Async<'ir> {
                self.ordering()
            }
        }
    )*};
}
pub(super) use async_ops;

/// Waits for its dependencies. With `async`, it joins them into one token instead.
///
/// ```mlir
/// %both = gpu.wait async [%first, %second]
/// gpu.wait [%both]
/// ```
#[op(format = "$ordering attr-dict", interfaces(AsyncOp))]
pub struct WaitOp {
    ordering: Clause<Async>,
}

async_ops!(WaitOp);
