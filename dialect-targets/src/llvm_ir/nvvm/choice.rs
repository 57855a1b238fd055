//! For ops whose intrinsic depends on their attributes, on their types, and on which operands they have.

use std::fmt::{Display, Write};

use dialect_runtime::prelude::*;
use dialects::llvm::{PointerType, StructType};
use dialects::nvvm::MemorySpace;

use crate::llvm_ir::device::{bind_as, cast};
use crate::llvm_ir::{LlvmValue, Writer};

pub(super) const SHARED: u32 = MemorySpace::Shared as u32;

/// Translates the ops of each row to the [`Intrinsic`] that follows, and lists them in `OPS`.
macro_rules! chosen {
    (|$this:ident| $($($op:ident)|+ => $choice:expr,)*) => {
        $crate::llvm_ir::dispatch::translations! {
            pub(super) const OPS;
            $($($op),+ => |$this, out| { let choice: Intrinsic<'_> = $choice; choice.write(*$this, out) };)*
        }
    };
}
pub(super) use chosen;

/// A call whose name and arguments grow side by side.
pub(super) struct Intrinsic<'ir> {
    name: String,
    arguments: Vec<Argument<'ir>>,
    /// What it returns, if that need not be the op's result.
    returned: Option<Returned>,
}

#[derive(Clone, Copy)]
pub(super) enum Argument<'ir> {
    Value(Value<'ir>),
    Number {
        width: u32,
        value: i64,
    },
    /// A pointer, cast to this address space.
    InSpace(Value<'ir>, u32),
    /// A vector or a narrower integer, as an integer of this width.
    Bits(Value<'ir>, u32),
    IsNonZero(Value<'ir>),
}

#[derive(Clone, Copy)]
pub(super) enum Returned {
    /// An integer of this width, which is cast to the result if the op has one.
    Bits(u32),
    /// An `i32` and an `i1`, which is the result.
    LaneAndFlag,
}

impl<'ir> From<Value<'ir>> for Argument<'ir> {
    fn from(value: Value<'ir>) -> Self {
        Self::Value(value)
    }
}

pub(super) fn space_of(pointer: Value<'_>) -> u32 {
    pointer.ty().cast::<PointerType>().map_or(0, PointerType::address_space)
}

/// No intrinsic takes a predicate, and to drop it would run the op in every thread.
pub(super) fn unpredicated<'ir>(
    predicate: Option<Value<'ir>>,
    call: Intrinsic<'ir>,
) -> Result<Intrinsic<'ir>> {
    ensure!(predicate.is_none(), "has no intrinsic that takes a predicate; branch around the op instead");
    Ok(call)
}

impl<'ir> Intrinsic<'ir> {
    pub(super) fn named(start: &str) -> Self {
        Self { name: format!("llvm.nvvm.{start}"), arguments: Vec::new(), returned: None }
    }

    /// Adds a dot and `part` to the name.
    pub(super) fn part(mut self, part: impl Display) -> Self {
        _ = write!(self.name, ".{part}");
        self
    }

    pub(super) fn parts(self, parts: impl IntoIterator<Item: Display>) -> Self {
        parts.into_iter().fold(self, Self::part)
    }

    pub(super) fn part_if(self, condition: bool, part: impl Display) -> Self {
        self.parts(condition.then_some(part))
    }

    pub(super) fn shared_if(self, pointer: Value<'ir>) -> Self {
        self.part_if(space_of(pointer) == SHARED, "shared")
    }

    pub(super) fn with(mut self, arguments: impl IntoIterator<Item: Into<Argument<'ir>>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// Passes all operands of `op`.
    pub(super) fn on(self, op: impl Into<Operation<'ir>>) -> Self {
        self.with(op.into().all_operands())
    }

    pub(super) fn number(self, width: u32, value: i64) -> Self {
        self.with([Argument::Number { width, value }])
    }

    pub(super) fn flag(self, is_set: bool) -> Self {
        self.number(1, is_set.into())
    }

    pub(super) fn or_number(self, operand: Option<Value<'ir>>, width: u32, value: i64) -> Self {
        self.with([operand.map_or(Argument::Number { width, value }, Argument::Value)])
    }

    pub(super) fn giving(self, returned: Returned) -> Self {
        Self { returned: Some(returned), ..self }
    }

    pub(super) fn write(self, op: Operation<'ir>, out: &mut Writer<'ir>) -> Result<()> {
        let (context, result) = (op.context(), op.all_results().first());
        let arguments =
            self.arguments.iter().map(|argument| argument.write(context, out)).collect::<Result<Vec<_>>>()?;
        let call = out.intrinsic(&self.name).argument(arguments);
        let returned = match self.returned {
            None => return call.finish(),
            Some(Returned::Bits(width)) => call.returning(IntegerType::new(context, width))?,
            Some(Returned::LaneAndFlag) => {
                let both = call.returning(StructType::literal(
                    context,
                    [32, 1].map(|width| IntegerType::new(context, width)),
                ))?;
                out.instruction(I1, format_args!("extractvalue {both}, 1"))?
            }
        };
        bind_as(result, returned, out)
    }
}

impl<'ir> Argument<'ir> {
    fn write(self, context: &'ir Context, out: &mut Writer<'ir>) -> Result<LlvmValue<'ir>> {
        match self {
            Self::Value(value) => out.value(value),
            Self::Number { width, value } => {
                let ty = IntegerType::new(context, width);
                out.constant(IntegerAttr::new(context, ty, value), ty)
            }
            Self::InSpace(pointer, space) => {
                cast(out.value(pointer)?, *PointerType::new(context, space), out)
            }
            Self::Bits(value, width) => cast(out.value(value)?, IntegerType::new(context, width).into(), out),
            Self::IsNonZero(value) => {
                let value = out.value(value)?;
                out.instruction(I1, format_args!("icmp ne {value}, 0"))
            }
        }
    }
}
