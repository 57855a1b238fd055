//! Declares ops as intrinsics.

/// Implements [`ToLlvmIr`](crate::llvm_ir::ToLlvmIr) for ops that are one call of an intrinsic.
///
/// A row gives ops with the names of their intrinsics, and after `=>` what holds for all of them:
///
/// | Option | Meaning |
/// | --- | --- |
/// | `overloads(res, lhs, pair[0])` | The fields whose types end the name, in order. `[0]` takes a struct's member, or one of a list. |
/// | `arguments(rhs, lhs, mode as i32, false)` | Fields and literals to pass, as [`Arguments`](crate::llvm_ir::Arguments) says. Without it, the operands are passed in order. |
/// | `named_by(kind)` | The fields whose text takes the place of each `{}` in the name. |
///
/// The op names `ToLlvmIr` in its `interfaces`. What the call returns, and what else it takes from the op, is as for
/// [`Call::finish`](crate::llvm_ir::Call::finish).
///
/// ```
/// use dialect_runtime::prelude::*;
/// use dialect_targets::llvm_ir::{self, ToLlvmIr};
///
/// #[op(format = "$input attr-dict : type($res)", interfaces(ToLlvmIr))]
/// #[same_type]
/// pub struct LeadingZerosOp { input: Operand, res: Res }
///
/// llvm_ir::intrinsics! {
///     LeadingZerosOp = "llvm.ctlz" => overloads(input) arguments(input, false);
/// }
///
/// dialect! { pub static BITS = "bits" { ops: [LeadingZerosOp] } }
///
/// let text = "llvm.func @f(%x: i16) -> i16 {
///     %0 = bits.leading_zeros %x : i16
///     llvm.return %0 : i16
/// }";
/// let ir = Ir::parse(&Context::new([&BITS, &dialects::llvm::LLVM]), text)?;
/// assert!(llvm_ir::translate(&ir)?.contains("call i16 @llvm.ctlz.i16(i16 %v0, i1 false)"));
/// # Ok::<(), Error>(())
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __llvm_intrinsics {
    ($($($op:ident = $name:literal),+ $(=> $($key:ident $value:tt)+)?;)*) => {
        $($crate::__llvm_intrinsics!(@row [$($op $name)+] [$($($key $value)+)?]);)*
    };
    (@row [$($op:ident $name:literal)+] $options:tt) => {$(
        impl<'ir> $crate::llvm_ir::ToLlvmIr<'ir> for $op<'ir> {
            fn to_llvm_ir(&self, out: &mut $crate::llvm_ir::Writer<'ir>) -> $crate::llvm_ir::__private::Result<()> {
                let op = *self;
                // A row may pass only literals.
                let _ = op;
                $crate::__llvm_intrinsics!(@options op out [$name] [] [.argument(op.all_operands())] $options)
            }
        }
    )+};
    (@options $op:ident $out:ident [$($name:tt)*] [$($overloads:tt)*] [$($arguments:tt)*] []) => {
        $out.intrinsic($($name)*) $($overloads)* $($arguments)*.finish()
    };
    (@options $op:ident $out:ident [$name:literal] $overloads:tt $arguments:tt
        [named_by($($field:ident),+ $(,)?) $($rest:tt)*]) => {
        $crate::__llvm_intrinsics!(
            @options $op $out [&::std::format!($name, $($op.$field()),+)] $overloads $arguments [$($rest)*]
        )
    };
    (@options $op:ident $out:ident $name:tt [] $arguments:tt
        [overloads($($field:ident $([$member:literal])?),* $(,)?) $($rest:tt)*]) => {
        $crate::__llvm_intrinsics!(
            @options $op $out $name [$(.overload(($op.$field() $(, $member)?)))*] $arguments [$($rest)*]
        )
    };
    (@options $op:ident $out:ident $name:tt $overloads:tt $arguments:tt
        [arguments($($item:tt $(as $ty:ty)?),* $(,)?) $($rest:tt)*]) => {
        $crate::__llvm_intrinsics!(
            @options $op $out $name $overloads
            [$(.argument($crate::__llvm_intrinsics!(@argument $op $item) $(as $ty)?))*] [$($rest)*]
        )
    };
    (@options $op:ident $out:ident $name:tt $overloads:tt $arguments:tt [$key:ident $($rest:tt)*]) => {
        ::core::compile_error!(::core::concat!(
            "expected one each of `overloads(..)`, `arguments(..)` and `named_by(..)` with a list of fields, found `",
            ::core::stringify!($key),
            "`"
        ))
    };
    (@argument $op:ident $literal:literal) => { $literal };
    (@argument $op:ident $field:ident) => { $op.$field() };
}
