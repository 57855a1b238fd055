//! Op traits: properties that an op claims, and the rules that come with them.

use std::any::{TypeId, type_name};
use std::marker::PhantomData;

use crate::builtin::ShapedType;
use crate::definition::flag;
use crate::definition::{OpDef, TraitDef};
use crate::{Op, OpClass, Operation, Result, Type, bail, ensure};

/// A property that ops claim in `traits(..)`. Its checks run by themselves when such an op is verified.
///
/// A tuple of traits is a trait, so a `type` alias can name a set of them.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op trait",
    note = "implement `OpTrait` for it; an interface belongs in `interfaces(..)`"
)]
pub trait OpTrait: 'static {
    /// Checks an op after its fields and before the ops inside it.
    ///
    /// # Errors
    /// If the op breaks the trait's rule.
    fn verify(_op: Operation<'_>) -> Result<()> {
        Ok(())
    }

    /// Checks an op after the ops inside it.
    ///
    /// # Errors
    /// If the op breaks the trait's rule.
    fn verify_regions(_op: Operation<'_>) -> Result<()> {
        Ok(())
    }

    #[doc(hidden)]
    const DEF: &'static TraitDef = &TraitDef {
        verify: Some(Self::verify),
        verify_regions: Some(Self::verify_regions),
        ..plain::<Self>(0)
    };
}

pub(crate) const fn plain<T: ?Sized + 'static>(flags: u32) -> TraitDef {
    let (id, name) = (TypeId::of::<T>, type_name::<T>);
    TraitDef { id, name, flags, verify: None, verify_regions: None, terminator: None, members: &[] }
}

macro_rules! traits {
    ($($(#[$doc:meta])* $name:ident $(= $flag:ident)? $({ $($key:ident: $value:expr),* })?;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub enum $name {}

        impl OpTrait for $name {
            const DEF: &'static TraitDef = &TraitDef { $($($key: $value,)*)? ..plain::<Self>(0 $(| flag::$flag)?) };
        }
    )*};
}

traits! {
    /// The op ends its block.
    Terminator = TERMINATOR { verify: Some(is_last) };
    /// A [`Terminator`] that hands its operands to the op around it.
    ReturnLike = TERMINATOR { members: &[Terminator::DEF] };
    /// Nothing in the op's regions uses a value from outside them.
    IsolatedFromAbove = ISOLATED;
    /// A region of one block needs no terminator.
    NoTerminator = NO_TERMINATOR;
    /// Each region has at most one block, and `{}` reads as an empty block.
    /// In `Region<SingleBlock>`, that region has exactly one.
    SingleBlock = SINGLE_BLOCK { verify: Some(has_single_blocks) };
    /// No region has arguments.
    NoRegionArguments { verify: Some(has_no_region_arguments) };
    /// Each region is a graph: one block, in which a value can be used before it is defined.
    GraphRegions = GRAPH_REGIONS;
    /// The op's one block holds symbols, each with a name of its own.
    SymbolTable = SYMBOL_TABLE;
    /// The op defines the symbol in its `sym_name`.
    Symbol { verify: Some(crate::ir::verify_symbol) };
    /// The op is a [`Symbol`] if it has a `sym_name`.
    OptionalSymbol { verify: Some(|op| op.symbol_name().map_or(Ok(()), |_| crate::ir::verify_symbol(op))) };
    /// The op has no effect on memory, so it can be merged with its twin or dropped when unused.
    Pure = PURE;
    /// The op's effects include those of the ops inside it.
    RecursiveEffects = RECURSIVE_EFFECTS;
    /// The order of the operands does not matter.
    Commutative = COMMUTATIVE;
    /// The op has no operands, and its one result is the attribute that it folds to.
    ConstantLike = CONSTANT_LIKE;
    /// The op works on scalars, or element by element on vectors or tensors of one shape.
    Elementwise { verify: Some(is_elementwise) };
    /// Memory that is allocated automatically inside the op is freed when control leaves it.
    AutomaticAllocationScope;
    /// Values defined at the top of the op's regions are symbols to affine maps.
    AffineScope;
    /// The op is a loop: it can run its regions many times.
    LoopLike;
    /// The op stores `operandSegmentSizes`, even with fewer than two operand fields of variable length.
    OperandSegments = OPERAND_SEGMENTS;
    /// The op stores `resultSegmentSizes`, even with fewer than two result fields of variable length.
    ResultSegments = RESULT_SEGMENTS;
    /// The operand fields of variable length are equally long, so no sizes are stored.
    SameVariadicOperandSize = SAME_OPERAND_SIZE;
    /// The result fields of variable length are equally long, so no sizes are stored.
    SameVariadicResultSize = SAME_RESULT_SIZE;
}

/// The op stands directly inside a `T`.
pub struct Parent<T: ?Sized>(PhantomData<T>);

impl<T: OpClass + ?Sized + 'static> OpTrait for Parent<T> {
    fn verify(op: Operation<'_>) -> Result<()> {
        let inside = op.parent_op().is_some_and(Operation::is::<T>);
        ensure!(inside, "must stand directly inside {}", T::describe(op.context()));
        Ok(())
    }
}

/// Each region has at most one block, which ends with a `T`. The text may leave out a `T` that holds nothing.
pub struct ImplicitTerminator<T>(PhantomData<T>);

impl<T: Op + 'static> OpTrait for ImplicitTerminator<T> {
    const DEF: &'static TraitDef = &TraitDef {
        verify_regions: Some(|op| ends_with(op, T::DEF)),
        terminator: Some(|| T::DEF),
        members: &[SingleBlock::DEF],
        ..plain::<Self>(flag::SINGLE_BLOCK)
    };
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: OpTrait, $($rest: OpTrait),*> OpTrait for ($first, $($rest,)*) {
            const DEF: &'static TraitDef = &TraitDef {
                members: &[$first::DEF, $($rest::DEF),*],
                ..plain::<Self>($first::DEF.flags $(| $rest::DEF.flags)*)
            };
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L);

fn is_last(op: Operation<'_>) -> Result<()> {
    ensure!(op.next_op().is_none(), "is a terminator, so nothing can follow it in its block");
    Ok(())
}

fn has_single_blocks(op: Operation<'_>) -> Result<()> {
    for (index, region) in op.all_regions().iter().enumerate() {
        ensure!(
            region.has_one_block() || region.is_empty(),
            "region {index} must not have more than one block"
        );
    }
    Ok(())
}

fn has_no_region_arguments(op: Operation<'_>) -> Result<()> {
    for (index, region) in op.all_regions().iter().enumerate() {
        ensure!(region.arguments().is_empty(), "region {index} must not have arguments");
    }
    Ok(())
}

fn ends_with(op: Operation<'_>, terminator: &'static OpDef) -> Result<()> {
    let mut last_ops = op.all_regions().iter().filter_map(|region| region.entry()?.last_op());
    match last_ops.find(|last| !last.is_defined_by(terminator)) {
        Some(last) => bail!(
            "must end its regions with `{}`, but one ends with `{}`",
            op.context().op_name(terminator),
            last.op_name()
        ),
        None => Ok(()),
    }
}

fn is_elementwise(op: Operation<'_>) -> Result<()> {
    use crate::builtin::is_common;
    if op.result_type_ids().all(is_common) && op.operand_type_ids().all(is_common) {
        return Ok(());
    }
    has_one_shape(op)
}

#[inline(never)]
fn has_one_shape(op: Operation<'_>) -> Result<()> {
    use crate::context::Kind::{RankedTensorType, UnrankedTensorType, VectorType};
    let mappable = |ty: &Type<'_>| matches!(ty.kind(), VectorType | RankedTensorType | UnrankedTensorType);
    let (operands, results) = (op.all_operands().types(), op.all_results().types());
    let Some(first) = operands.iter().find(mappable) else {
        let shaped = results.iter().find(mappable);
        return shaped.map_or(Ok(()), |ty| bail!("has only scalar operands, so it cannot give `{ty}`"));
    };
    ensure!(!results.is_empty(), "has the operand type `{first}`, so it needs a result of that shape");
    if let Some(scalar) = results.iter().find(|ty| !mappable(ty)) {
        bail!("has the operand type `{first}`, so it cannot give the scalar `{scalar}`");
    }
    let shaped = || operands.iter().chain(results).filter(mappable);
    for other in shaped().filter(|&other| other != first) {
        let alike = other.kind() == first.kind() && other.is::<ShapedType>();
        ensure!(
            alike && shaped().all(|third| third.has_compatible_shape(other)),
            "needs vectors or tensors of one kind and shape, but has `{first}` and `{other}`"
        );
    }
    Ok(())
}
