//! Dialect types whose values are floats.

use crate::builtin::FloatKind;
use crate::interface;

/// Lets a dialect's type be that of a float attribute or of dense elements, as in `1.5 : !llvm.ppc_fp128`.
#[interface(ty)]
pub trait FloatEncoding {
    /// How its values are encoded.
    fn float_kind(&self) -> FloatKind;
}
