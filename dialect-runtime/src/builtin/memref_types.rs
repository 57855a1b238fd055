//! Memrefs and their layouts.
//!
//! A node's children are the element type, the layout and the memory space. Defaults are absent.

use super::shaped_types::{check_sizes, is_scalar, shaped};
use super::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, DYNAMIC, ShapedType, view};
use crate::context::{Id, Kind, NONE};
use crate::{Attribute, Context, IntoType, Result, Starts, Type, bail, ensure, interface};

/// Marks a dialect's type as one that a memref can hold.
#[interface(ty)]
pub trait MemRefElement {}

/// Marks a dialect's attribute as a memref's layout. Any other is taken for its memory space.
#[interface(attr)]
pub trait MemRefLayout {}

view! {
    /// A memref, ranked or not.
    type BaseMemRefType, "a memref", |ty| matches!(ty.kind(), Kind::MemRefType | Kind::UnrankedMemRefType)
}
shaped!(either BaseMemRefType: ShapedType);

impl<'c> BaseMemRefType<'c> {
    /// The memory space, unless it is the default one.
    pub fn memory_space(self) -> Option<Attribute<'c>> {
        self.0.0.optional_child(2)
    }
}

view! {
    /// A reference to memory of known rank: `memref<4x?xf32, strided<[?, 1]>, 3>`.
    type MemRefType, "a ranked memref", |ty| ty.kind() == Kind::MemRefType
}
shaped!(ranked MemRefType: BaseMemRefType, ShapedType);

impl<'c> MemRefType<'c> {
    /// A row-major memref in the default memory space.
    ///
    /// # Errors
    /// If a size is negative and not [`DYNAMIC`], or if a memref cannot hold `element`.
    pub fn new(context: &'c Context, shape: &[i64], element: impl IntoType<'c>) -> Result<Self> {
        Self::with_layout(context, shape, element, None, None)
    }

    /// A memref with a layout and a memory space. An identity map and the space 0 are the defaults.
    ///
    /// # Errors
    /// As for [`new`](Self::new), and if the layout or the memory space does not suit a memref of this rank.
    pub fn with_layout(
        context: &'c Context,
        shape: &[i64],
        element: impl IntoType<'c>,
        layout: Option<Attribute<'c>>,
        memory_space: Option<Attribute<'c>>,
    ) -> Result<Self> {
        check_sizes(shape)?;
        let children = [
            context.id_of(memref_element(element.into_type(context))?),
            layout.map_or(Ok(NONE), |layout| stored_layout(context, layout, shape.len()))?,
            memory_space.map_or(Ok(NONE), |space| stored_space(context, space))?,
        ];
        Ok(Self(Type(context.intern(Kind::MemRefType, &children, bytemuck::cast_slice(shape)))))
    }

    /// An [`AffineMap`], a [`StridedLayout`] or a [`MemRefLayout`]. `None` is the identity: row-major.
    pub fn layout(self) -> Option<Attribute<'c>> {
        self.0.0.optional_child(1)
    }

    /// The memory space, unless it is the default one.
    pub fn memory_space(self) -> Option<Attribute<'c>> {
        BaseMemRefType(self.0).memory_space()
    }

    /// The stride of each dimension and the offset, in elements, if the layout can be put so.
    /// Any of them may be [`DYNAMIC`].
    pub fn strides_and_offset(self) -> Option<(Vec<i64>, i64)> {
        let Some(layout) = self.layout() else { return Some((row_major_strides(self.shape()), 0)) };
        if let Some(strided) = layout.cast::<StridedLayout>() {
            return Some((strided.strides().to_vec(), strided.offset()));
        }
        let [address] = layout.cast::<AffineMap>()?.results().exactly()?;
        linear_form(address, self.rank())
    }
}

view! {
    /// A reference to memory of unknown rank: `memref<*xf32>`.
    type UnrankedMemRefType, "an unranked memref", |ty| ty.kind() == Kind::UnrankedMemRefType
}
shaped!(unranked UnrankedMemRefType: BaseMemRefType, ShapedType);

impl<'c> UnrankedMemRefType<'c> {
    /// The unranked memref of `element`.
    ///
    /// # Errors
    /// If a memref cannot hold `element`, or if `memory_space` cannot name one.
    pub fn new(
        context: &'c Context,
        element: impl IntoType<'c>,
        memory_space: Option<Attribute<'c>>,
    ) -> Result<Self> {
        let element = context.id_of(memref_element(element.into_type(context))?);
        let space = memory_space.map_or(Ok(NONE), |space| stored_space(context, space))?;
        Ok(Self(Type(context.intern(Kind::UnrankedMemRefType, &[element, NONE, space], &[]))))
    }

    /// The memory space, unless it is the default one.
    pub fn memory_space(self) -> Option<Attribute<'c>> {
        BaseMemRefType(self.0).memory_space()
    }
}

view! {
    /// A memref's layout as strides and an offset: `strided<[?, 1], offset: 4>`.
    attr StridedLayout, "a strided layout", |layout| layout.kind() == Kind::StridedLayout,
    starts: Starts::with("strided #")
}

impl<'c> StridedLayout<'c> {
    /// The layout with these strides and this offset, any of which may be [`DYNAMIC`].
    pub fn new(context: &'c Context, strides: &[i64], offset: i64) -> Self {
        let mut words = smallvec::SmallVec::<[i64; 8]>::from_slice(&[offset]);
        words.extend_from_slice(strides);
        Self(context.intern(Kind::StridedLayout, &[], bytemuck::cast_slice(&words)))
    }

    /// For each dimension, how many elements lie between two neighbours.
    pub fn strides(self) -> &'c [i64] {
        bytemuck::cast_slice(&self.0.node().words()[1..])
    }

    /// How many elements come before the first.
    pub fn offset(self) -> i64 {
        self.0.node().words()[0].cast_signed()
    }
}

pub(crate) fn memref_element(ty: Type<'_>) -> Result<Type<'_>> {
    ensure!(
        is_scalar(ty)
            || matches!(ty.kind(), Kind::ComplexType | Kind::VectorType | Kind::OpaqueType)
            || ty.is::<BaseMemRefType>()
            || ty.is::<dyn MemRefElement>(),
        "expected a number, a vector, a memref or a dialect's type that memory can hold \
         for a memref's elements, found `{ty}`"
    );
    Ok(ty)
}

pub(crate) fn is_layout(attribute: Attribute<'_>) -> bool {
    matches!(attribute.kind(), Kind::AffineMap | Kind::StridedLayout) || attribute.is::<dyn MemRefLayout>()
}

fn stored_layout(context: &Context, layout: Attribute<'_>, rank: usize) -> Result<Id> {
    let may_be_layout = is_layout(layout) || layout.kind() == Kind::OpaqueAttr;
    ensure!(may_be_layout, "expected an affine map or strides for a memref's layout, found `{layout}`");
    let map = layout.cast::<AffineMap>();
    let strides = layout.cast::<StridedLayout>().map(|strided| strided.strides().len());
    if let Some(found) = map.map(AffineMap::dim_count).or(strides).filter(|&found| found != rank) {
        bail!("expected a layout of rank {rank}, as the memref is, found one of rank {found}");
    }
    Ok(if map.is_some_and(AffineMap::is_identity) { NONE } else { context.id_of(layout) })
}

fn stored_space(context: &Context, space: Attribute<'_>) -> Result<Id> {
    match space.kind() {
        Kind::Integer if space.node().words().iter().all(|&word| word == 0) => Ok(NONE),
        Kind::Integer | Kind::String | Kind::Dictionary | Kind::DialectAttr | Kind::OpaqueAttr => {
            Ok(context.id_of(space))
        }
        _ => bail!(
            "expected an integer, a string, a dictionary or a dialect's attribute for a memory space, found `{space}`"
        ),
    }
}

/// Dynamic if either side is, or if the result does not fit.
fn combine(a: i64, b: i64, operation: fn(i64, i64) -> Option<i64>) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { operation(a, b).unwrap_or(DYNAMIC) }
}

fn row_major_strides(shape: &[i64]) -> Vec<i64> {
    let mut strides = vec![0; shape.len()];
    let mut running = 1;
    for (stride, &size) in strides.iter_mut().zip(shape).rev() {
        *stride = running;
        running = if size > 0 { combine(running, size, i64::checked_mul) } else { DYNAMIC };
    }
    strides
}

/// The factor of each dimension in `address`, and what is left over.
fn linear_form(address: AffineExpr<'_>, rank: usize) -> Option<(Vec<i64>, i64)> {
    let (mut strides, mut offset) = (vec![0; rank], 0);
    let value = |expr: AffineExpr<'_>| expr.as_constant().unwrap_or(DYNAMIC);
    let mut terms = vec![(address, 1)];
    while let Some((term, factor)) = terms.pop() {
        let times = |other| combine(factor, value(other), i64::checked_mul);
        match term.kind() {
            AffineExprKind::Dim(position) => {
                let stride = strides.get_mut(position)?;
                *stride = combine(*stride, factor, i64::checked_add);
            }
            AffineExprKind::Binary(AffineOperator::Add, lhs, rhs) => {
                terms.extend([(lhs, factor), (rhs, factor)]);
            }
            AffineExprKind::Binary(AffineOperator::Mul, lhs, rhs) if rhs.is_symbolic() => {
                terms.push((lhs, times(rhs)));
            }
            AffineExprKind::Binary(..) => return None,
            AffineExprKind::Constant(_) | AffineExprKind::Symbol(_) => {
                offset = combine(offset, times(term), i64::checked_add);
            }
        }
    }
    Some((strides, offset))
}
