//! What a dialect or a pass commonly names, for `use dialect_runtime::prelude::*`.
//!
//! A name that two glob imports both offer cannot be used, so a new name here could break a program. This list
//! therefore changes only with the major version, and new items are imported by name from the crate's root,
//! [`builtin`](crate::builtin) or [`interfaces`](crate::interfaces). It holds no module and no function.

// The macros.
#[doc(no_inline)]
pub use dialect_macros::{
    Param, attr, bit_enum_attr, clause, constraint, dialect, enum_attr, interface, op, pass, ty,
};

#[doc(hidden)]
pub use crate::{derived_type, same_element_count, same_element_type, same_rank, same_shape, same_type};

// Errors.
#[doc(no_inline)]
pub use crate::{Error, Result, bail, ensure};

// IR.
#[doc(no_inline)]
pub use crate::{
    AttrSite, Attribute, Block, Context, Dialect, Dominance, Dyn, IntoAttr, IntoType, IntoTypes, IntoValues,
    Ir, List, Location, Op, OpClass, Operation, Region, Type, Types, Value, Values, Visibility,
};

// Fields and constraints.
#[doc(no_inline)]
pub use crate::{
    AllOf, AnyAttr, AnyOf, AnyOp, AnyType, AtMostOneBlock, BaseMemRefOf, BlockCount, Clause, ComplexOf,
    Constraint, Keyword, Length, Like, MemRefOf, NonEmpty, Not, Operand, Rank, RankedTensorOf, Res,
    ScalarOrVectorOf, ShapedOf, StaticShape, Successor, TensorOf, TupleOf, VectorOf,
};

// Op traits.
#[doc(no_inline)]
pub use crate::{
    AffineScope, AutomaticAllocationScope, Commutative, ConstantLike, Elementwise, GraphRegions,
    ImplicitTerminator, IsolatedFromAbove, LoopLike, NoRegionArguments, NoTerminator, OpTrait,
    OperandSegments, OptionalSymbol, Parent, Pure, RecursiveEffects, ResultSegments, ReturnLike,
    SameVariadicOperandSize, SameVariadicResultSize, SingleBlock, Symbol, SymbolTable, Terminator,
};

// Interfaces.
#[doc(no_inline)]
pub use crate::interfaces::{
    Allocates, Branch, Call, Callee, Effects, FlowPoint, Frees, FunctionLike, MemoryEffects, Reads,
    RegionBranch, RegionExit, Writes, YieldsResults,
};

// Custom syntax.
#[doc(no_inline)]
pub use crate::{
    Argument, AttrDict, Mark, Names, OpParser, OpPrinter, OperandName, Parser, PrintOptions, Printer, Starts,
    Verbatim,
};

// Editing and passes.
#[doc(no_inline)]
pub use crate::{
    Conversion, Editor, Folded, InsertPoint, Lowering, Mapping, Pass, PassRegistry, Patterns, Pipeline,
    Rewrite, RewriteOptions, TypeConverter,
};

// Builtin types.
#[doc(no_inline)]
pub use crate::builtin::{
    BF16, BaseMemRefType, ComplexType, DYNAMIC, F4E2M1FN, F6E2M3FN, F6E3M2FN, F8E3M4, F8E4M3, F8E4M3B11FNUZ,
    F8E4M3FN, F8E4M3FNUZ, F8E5M2, F8E5M2FNUZ, F8E8M0FNU, F16, F32, F64, F80, F128, FloatKind, FloatType,
    FunctionType, I1, I4, I8, I16, I32, I64, I128, Index, Int, IntegerType, MemRefElement, MemRefType,
    NoneType, OpaqueType, RankedTensorType, Shaped, ShapedType, Si8, Si16, Si32, Si64, SignedInteger,
    Signedness, SignlessInteger, TF32, TensorType, TupleType, Ui8, Ui16, Ui32, Ui64, UnrankedMemRefType,
    UnrankedTensorType, UnsignedInteger, VectorElement, VectorType,
};

// Builtin attributes.
#[doc(no_inline)]
pub use crate::builtin::{
    AffineExpr, AffineExprKind, AffineMap, AffineOperator, ArrayAttr, ArrayOf, AtLeast, AtMost, DenseArray,
    DenseArrayAttr, DenseElementsAttr, DenseResourceAttr, DenseStringsAttr, DictionaryAttr, DistinctAttr,
    ElementsAttr, Flag, FlatSymbolRef, FloatAttr, IndexAttr, IntAttr, IntegerAttr, IntegerSet, LocationAttr,
    LocationKind, MemRefLayout, OpaqueAttr, SparseElementsAttr, StridedLayout, StringAttr, SymbolName,
    SymbolRef, TypedAttr, UnitAttr,
};

// Builtin ops.
#[doc(no_inline)]
pub use crate::builtin::{ModuleOp, UnrealizedConversionCastOp};
