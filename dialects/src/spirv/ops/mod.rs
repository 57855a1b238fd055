//! The ops, by topic.

/// Defines ops that differ only in name, documentation and a few traits. The braces hold what they share.
macro_rules! family {
    ($shared:tt $($(#[$doc:meta])* $name:ident = $text:literal $(: $($more:ident),*)?;)*) => {$(
        family!(@one $shared $(#[$doc])* $name $text $($($more)*)?);
    )*};
    (@one
        {
            #[op(traits($($traits:ident),*), $($options:tt)*)]
            $(#[$($relation:tt)*])*
            struct $fields:tt
        }
        $(#[$doc:meta])* $name:ident $text:literal $($more:ident)*
    ) => {
        $(#[$doc])*
        #[op(name = $text, traits($($traits,)* $($more),*), interfaces(Instruction), $($options)*)]
        $(#[$($relation)*])*
        pub struct $name $fields
    };
}

/// Ops with no effects, whose one operand and result are of one type.
macro_rules! unary {
    ($ty:ty: $($ops:tt)*) => {
        family! {
            {
                #[op(traits(Pure), format = "$operand : type($operand) attr-dict")]
                #[same_type]
                struct { operand: Operand<$ty>, result: Res<$ty> }
            }
            $($ops)*
        }
    };
}

/// Ops with no effects, whose named operands and result are all of one type.
macro_rules! uniform {
    (($($operand:ident),*) $ty:ty: $($ops:tt)*) => {
        family! {
            {
                #[op(traits(Pure), format = "operands attr-dict : type($result)")]
                #[same_type]
                struct { $($operand: Operand<$ty>,)* result: Res<$ty> }
            }
            $($ops)*
        }
    };
}

mod arithmetic;
mod atomic;
mod bit;
mod cast;
mod composite;
mod constant;
mod control_flow;
mod function;
mod glsl;
mod graph;
mod group;
mod image;
mod logical;
mod matrix;
mod memory;
mod module;
mod open_cl;
mod pipeline;
mod variable;

pub use arithmetic::*;
pub use atomic::*;
pub use bit::*;
pub use cast::*;
pub use composite::*;
pub use constant::*;
pub use control_flow::*;
pub use function::*;
pub use glsl::*;
pub use graph::*;
pub use group::*;
pub use image::*;
pub use logical::*;
pub use matrix::*;
pub use memory::*;
pub use module::*;
pub use open_cl::*;
pub use pipeline::*;
pub use variable::*;
