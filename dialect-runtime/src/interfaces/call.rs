//! Ops that call a function.

use crate::prelude::*;

/// What a [`Call`] calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee<'ir> {
    /// The function of this name.
    Symbol(SymbolRef<'ir>),
    /// The function that this value holds at run time.
    Value(Value<'ir>),
}

/// An op that calls a function.
#[interface]
pub trait Call<'ir> {
    /// What it calls.
    fn call_target(&self) -> Callee<'ir>;

    /// The values that it passes. By default these are all its operands.
    fn call_arguments(&self) -> Values<'ir> {
        self.all_operands()
    }

    /// The function that it calls, if it names one that exists.
    fn called_function(&self) -> Option<Dyn<'ir, dyn FunctionLike<'ir>>> {
        match self.call_target() {
            Callee::Symbol(symbol) => self.lookup_symbol(symbol)?.cast::<dyn FunctionLike>(),
            Callee::Value(_) => None,
        }
    }
}
