//! LLVM's types, but for structs. Integers, floats and vectors are the builtin ones.

use dialect_runtime::interfaces::FloatEncoding;
use dialect_runtime::prelude::*;

use super::constraints::is_compatible;
use crate::dlti::TypeLayout;

/// An opaque pointer: `!llvm.ptr`, or `!llvm.ptr<3>` in another address space.
#[ty(
    dialect = "llvm",
    mnemonic = "ptr",
    format = "(< $address_space^ >)?",
    interfaces(VectorElement, TypeLayout)
)]
pub struct PointerType {
    #[default(0)]
    address_space: u32,
}

impl VectorElement for PointerType<'_> {}

/// A fixed number of elements of one type: `!llvm.array<4 x i32>`.
#[ty(
    dialect = "llvm",
    mnemonic = "array",
    format = "< $num_elements `x` custom<nested>($element_type) >",
    interfaces(TypeLayout)
)]
pub struct ArrayType {
    element_type: Member,
    num_elements: u64,
}

/// The signature of a function: `!llvm.func<i32 (ptr, ...)>`.
#[ty(
    dialect = "llvm",
    mnemonic = "func",
    format = "< custom<nested>($return_type) custom<parameters>($params, $is_variadic) >"
)]
pub struct FunctionType {
    return_type: Returned,
    params: Vec<Parameter>,
    is_variadic: bool,
}

impl<'c> FunctionType<'c> {
    /// What it returns, as the results of an op: nothing in place of void.
    pub fn result_types(self) -> Types<'c> {
        let returned = Some(self.return_type()).filter(|ty| !ty.is::<VoidType>());
        TupleType::new(self.context(), returned).types()
    }
}

/// A type that only a backend understands: `!llvm.target<"spirv.Image", i32, 0, 1>`.
#[ty(
    dialect = "llvm",
    mnemonic = "target",
    format = "< $ext_type_name (, custom<target_parameters>($type_params, $int_params)^)? >"
)]
pub struct TargetExtType {
    ext_type_name: String,
    #[default]
    type_params: Vec<AnyType>,
    #[default]
    int_params: Vec<u32>,
}

impl TargetExtType<'_> {
    /// Whether zero is a value of it.
    pub(super) fn is_spirv(self) -> bool {
        self.ext_type_name().starts_with("spirv.")
    }

    /// Whether a global can have this type.
    pub(super) fn fits_in_global(self) -> bool {
        self.is_spirv() || self.ext_type_name() == "amdgcn.named.barrier"
    }

    /// Whether it can be allocated, loaded and stored.
    pub(super) fn fits_in_memory(self) -> bool {
        self.is_spirv() || self.ext_type_name() == "aarch64.svcount"
    }
}

/// What a function without a result returns.
#[ty(dialect = "llvm")]
pub struct VoidType;

/// A value that can be neither inspected nor stored.
#[ty(dialect = "llvm")]
pub struct TokenType;

/// The type of a basic block.
#[ty(dialect = "llvm")]
pub struct LabelType;

/// The type of a metadata operand.
#[ty(dialect = "llvm")]
pub struct MetadataType;

/// A tile register of Intel's matrix extension.
#[ty(dialect = "llvm", mnemonic = "x86_amx")]
pub struct X86AMXType;

/// PowerPC's float of 128 bits, which is a pair of doubles.
#[ty(dialect = "llvm", mnemonic = "ppc_fp128", interfaces(VectorElement, FloatEncoding))]
pub struct PPCFP128Type;

impl VectorElement for PPCFP128Type<'_> {}

impl FloatEncoding for PPCFP128Type<'_> {
    fn float_kind(&self) -> FloatKind {
        FloatKind::DoubleDouble
    }
}

#[constraint(expected = "a type that an array or struct can hold")]
pub fn Member(ty: Type<'_>) -> bool {
    !ty.is::<AnyOf<(VoidType, LabelType, MetadataType, FunctionType, TokenType)>>()
}

#[constraint(expected = "a type that a function can return")]
pub fn Returned(ty: Type<'_>) -> bool {
    !ty.is::<AnyOf<(FunctionType, MetadataType, LabelType)>>()
}

#[constraint(expected = "a type that a function can take")]
pub fn Parameter(ty: Type<'_>) -> bool {
    !ty.is::<AnyOf<(VoidType, FunctionType)>>()
}

/// A type inside another LLVM type, where `!llvm.` can be left out.
pub(super) mod nested {
    use super::*;

    pub const STARTS: Starts = Starts::with("<type> <keyword>");

    pub fn parse<'c>(p: &mut Parser<'c>) -> Result<Type<'c>> {
        p.unprefixed_type("llvm")
    }

    pub fn print<'c>(p: &mut Printer<'c>, ty: Type<'c>) {
        if is_compatible(ty) && !ty.is::<PPCFP128Type>() { p.unprefixed_type(ty) } else { p.ty(ty) }
    }
}

/// `(i32, ptr, ...)`
mod parameters {
    use super::*;

    pub const STARTS: Starts = Starts::with("(");

    pub fn parse<'c>(p: &mut Parser<'c>) -> Result<(Vec<Type<'c>>, bool)> {
        let mut is_variadic = false;
        let params = p.list("(", ")", |p| {
            ensure!(!is_variadic, "expected `...` to be the last parameter");
            is_variadic = p.eat("...");
            (!is_variadic).then(|| nested::parse(p)).transpose()
        })?;
        Ok((params.into_iter().flatten().collect(), is_variadic))
    }

    pub fn print<'c>(p: &mut Printer<'c>, params: Types<'c>, is_variadic: bool) {
        p.text("(");
        p.separated(params, nested::print);
        if is_variadic {
            p.text(if params.is_empty() { "..." } else { ", ..." });
        }
        p.text(")");
    }
}

/// Types, and then integers.
mod target_parameters {
    use super::*;

    type Read<T> = Option<Vec<T>>;

    pub const STARTS: Starts = Starts::with("<type> <keyword> <number>").then_maybe(",");

    pub fn parse<'c>(p: &mut Parser<'c>) -> Result<(Read<Type<'c>>, Read<u32>)> {
        let (mut types, mut integers) = (Vec::new(), Vec::new());
        p.separated(|p| {
            if integers.is_empty() && !p.peek_any("<number>") {
                types.push(nested::parse(p)?);
            } else {
                integers.push(p.read::<u32>()?);
            }
            Ok(())
        })?;
        Ok((Some(types), Some(integers)))
    }

    pub fn print<'c>(p: &mut Printer<'c>, types: Types<'c>, integers: List<'c, u32>) {
        p.separated(types, Printer::ty);
        if !types.is_empty() && !integers.is_empty() {
            p.text(", ");
        }
        write!(p, "{integers}");
    }
}
