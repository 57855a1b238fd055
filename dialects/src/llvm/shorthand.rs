//! Short names for the constraints that this dialect's ops use most.

use dialect_runtime::prelude::*;

use super::{AnyFloat, LlvmScalarOrVectorOf, LlvmVectorOf, PointerType};

pub type Integers = LlvmScalarOrVectorOf<SignlessInteger>;
pub type Floats = LlvmScalarOrVectorOf<AnyFloat>;
pub type Pointers = LlvmScalarOrVectorOf<PointerType<'static>>;
pub type Bools = LlvmScalarOrVectorOf<I1>;

pub type IntegerVector = LlvmVectorOf<SignlessInteger>;
pub type FloatVector = LlvmVectorOf<FloatType<'static>>;
pub type PointerVector = LlvmVectorOf<PointerType<'static>>;
pub type Mask = LlvmVectorOf<I1>;

/// The attributes of each argument, or of each result.
pub type Dictionaries = ArrayOf<DictionaryAttr<'static>>;
