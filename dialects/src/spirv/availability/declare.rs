//! Declares which instruction each op of a dialect is.

use dialect_runtime::prelude::*;
use dialect_runtime::reflect::OpDefinition;

use super::Encoding;

/// Gives ops their opcodes, and says what they ask of a target. That is all that a binary's writer and reader need.
///
/// It implements [`Instruction`](super::Instruction) for each op, and declares a `static` that the dialect lists as
/// its [`InstructionSet`].
///
/// ```
/// use dialect_runtime::prelude::*;
/// use dialects::spirv::{Instruction, InstructionSet, instructions};
///
/// #[op(format = "$p attr-dict", traits(Pure), interfaces(Instruction))]
/// pub struct SlopeOp { p: Operand<F32>, result: Res<F32> }
///
/// #[op(format = "$degrees attr-dict", traits(Pure), interfaces(Instruction))]
/// pub struct RadiansOp { degrees: Operand<F32>, result: Res<F32> }
///
/// instructions! {
///     static OPCODES;
///     core { (capability [Shader]) => SlopeOp = 207; }
///     "GLSL.std.450" { (capability [Shader]) => RadiansOp = 11; }
/// }
///
/// dialect! { pub static SHADE = "shade" { ops: [SlopeOp, RadiansOp], interfaces: [InstructionSet = OPCODES] } }
/// ```
///
/// | Group | Each op has |
/// | --- | --- |
/// | `core` | a number, or the name of an [`Opcode`](crate::spirv::Opcode) |
/// | the name of an extended set | its number in that set |
/// | `unnumbered` | no number, since it is no single instruction |
///
/// A row starts with what its ops need. Each part is optional, and a list is a choice:
/// `(since V1_3, until V1_5, capability [Shader, Kernel], extension [SpvKhrMultiview])`. In place of that,
/// `(by function)` names a function from the op to its [`Availability`](super::Availability).
#[doc(hidden)]
#[macro_export]
macro_rules! __spirv_instructions {
    (@encoding unnumbered) => { ::core::option::Option::None };
    (@encoding core $opcode:ident) => {
        ::core::option::Option::Some($crate::spirv::Encoding::Core($crate::spirv::Opcode::$opcode))
    };
    (@encoding core $opcode:literal) => {
        ::core::option::Option::Some(match $crate::spirv::Opcode::from_value($opcode) {
            ::core::option::Option::Some(listed) => $crate::spirv::Encoding::Core(listed),
            ::core::option::Option::None => $crate::spirv::Encoding::Unlisted($opcode),
        })
    };
    (@encoding $set:literal $opcode:literal) => {
        ::core::option::Option::Some($crate::spirv::Encoding::Extended { set: $set, opcode: $opcode })
    };
    (@of $op:ident (by $function:path)) => { $function(*$op) };
    (@of $op:ident ($($needs:tt)*)) => { $crate::spirv::instructions!(@needs $($needs)*) };
    (
        @needs $(since $min:ident $(,)?)? $(until $max:ident $(,)?)?
        $(capability [$($capability:ident),*] $(,)?)? $(extension [$($extension:ident),*])?
    ) => {{
        #[allow(unused_mut, reason = "a row may need nothing")]
        let mut needs = <$crate::spirv::Availability as ::core::default::Default>::default();
        $(needs.min_version = $crate::spirv::Version::$min;)?
        $(needs.max_version = $crate::spirv::Version::$max;)?
        $(needs.capabilities.push(&[$($crate::spirv::Capability::$capability),*]);)?
        $(needs.extensions.push(&[$($crate::spirv::Extension::$extension),*]);)?
        needs
    }};
    (
        $(#[$attribute:meta])* $visibility:vis static $name:ident;
        $($set:tt { $($needs:tt => $($op:ident $(= $opcode:tt)?),*;)* })*
    ) => {
        $(#[$attribute])*
        $visibility static $name: &[$crate::spirv::Encoded] = &[$($($(
            $crate::spirv::Encoded::of::<$op<'static>>($crate::spirv::instructions!(@encoding $set $($opcode)?)),
        )*)*)*];

        $($($(impl<'ir> $crate::spirv::Instruction<'ir> for $op<'ir> {
            fn encoding(&self) -> ::core::option::Option<$crate::spirv::Encoding> {
                $crate::spirv::instructions!(@encoding $set $($opcode)?)
            }

            fn own_availability(&self) -> $crate::spirv::Availability {
                $crate::spirv::instructions!(@of self $needs)
            }
        })*)*)*
    };
}

#[doc(inline)]
pub use __spirv_instructions as instructions;

/// An op's definition, with its encoding.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Encoded {
    /// The op.
    pub op: OpDefinition,
    /// Its opcode, if it has one.
    pub encoding: Option<Encoding>,
}

impl Encoded {
    /// The op `T`, with this encoding.
    pub const fn of<T: Op>(encoding: Option<Encoding>) -> Self {
        Self { op: OpDefinition::of::<T>(), encoding }
    }
}

/// The dialect interface by which a reader of binaries finds the op for an opcode. [`instructions!`] declares one.
pub trait InstructionSet: Sync {
    /// The dialect's instructions.
    fn instructions(&self) -> &[Encoded];
}

impl InstructionSet for &[Encoded] {
    fn instructions(&self) -> &[Encoded] {
        self
    }
}
