//! The words that say what a field of an op is. `#[op]` reads them; no value has one of these types.

use std::marker::PhantomData;

use crate::AnyType;

/// An operand whose type meets `C`. In an `Option` it is optional, in a `Vec` variadic,
/// and in a `Vec<Vec<..>>` a list of groups.
pub struct Operand<C: ?Sized = AnyType>(PhantomData<C>);

/// A result whose type meets `C`. In an `Option` it is optional, and in a `Vec` variadic.
pub struct Res<C: ?Sized = AnyType>(PhantomData<C>);

/// A block that the op can branch to. In a `Vec` it is variadic.
pub enum Successor {}

/// The fields of `C`, which is declared with `#[clause]`.
pub struct Clause<C>(PhantomData<C>);

/// In `Region<AtMostOneBlock>`: the region is empty or has one block.
pub enum AtMostOneBlock {}

/// In `Region<NonEmpty>`: the region has at least one block.
pub enum NonEmpty {}

/// In `Region<BlockCount<2>>` or `Region<BlockCount<2, 4>>`: the region has that many blocks, or from two to four.
pub enum BlockCount<const LEAST: u32, const MOST: u32 = LEAST> {}
