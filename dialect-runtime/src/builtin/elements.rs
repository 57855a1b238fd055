//! Constants of shaped types: dense, sparse and kept in a resource.

use std::borrow::Cow;

use super::scalar::{Scalar, ScalarBytes, low_bits};
use super::{DenseElement, ShapedType, StringAttr, view};
use crate::context::{Id, Kind};
use crate::{Attribute, Context, IntoAttr, IntoType, List, Result, Starts, Type, bail, ensure};

view! {
    /// Any constant of a shaped type: dense, sparse or kept in a resource.
    attr ElementsAttr, "a constant of a shaped type", |attribute| matches!(
        attribute.kind(),
        Kind::DenseElements | Kind::DenseStrings | Kind::SparseElements | Kind::DenseResource
    ),
    starts: Starts::with("dense sparse dense_resource")
}

view! {
    /// A number for each element of a shaped type: `dense<[1, 2]> : tensor<2xi32>`.
    ///
    /// If all are equal it is a *splat*, and just one is stored.
    attr DenseElementsAttr, "dense elements", |attribute| attribute.kind() == Kind::DenseElements,
    starts: Starts::with("dense")
}

view! {
    /// A string for each element of a shaped type whose elements are not numbers.
    attr DenseStringsAttr, "dense strings", |attribute| attribute.kind() == Kind::DenseStrings,
    starts: Starts::with("dense")
}

view! {
    /// The elements that are not zero, with their places: `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`.
    attr SparseElementsAttr, "sparse elements", |attribute| attribute.kind() == Kind::SparseElements,
    starts: Starts::with("sparse")
}

view! {
    /// Elements that are kept in the file's metadata, under a key: `dense_resource<weights> : tensor<8xf32>`.
    attr DenseResourceAttr, "a dense resource", |attribute| attribute.kind() == Kind::DenseResource,
    starts: Starts::with("dense_resource")
}

/// How an element that is a number or a complex number is stored.
#[derive(Clone, Copy)]
pub(crate) struct ElementLayout<'c> {
    /// The type of the number, or of each part.
    pub(crate) part_type: Type<'c>,
    pub(crate) scalar: Scalar,
    /// One, or two for a complex number.
    pub(crate) parts: usize,
}

impl<'c> ElementLayout<'c> {
    pub(crate) fn of(element: Type<'c>) -> Option<Self> {
        let (part_type, parts) =
            if element.kind() == Kind::ComplexType { (Type(element.0.child(0)), 2) } else { (element, 1) };
        Some(Self { part_type, scalar: Scalar::of(part_type)?, parts })
    }

    pub(crate) fn size(self) -> usize {
        self.scalar.size() * self.parts
    }

    /// Whether the hexadecimal form holds eight elements in a byte.
    pub(crate) fn is_packed(self) -> bool {
        self.parts == 1 && self.scalar.is_bit()
    }
}

/// The number of elements in a static shape. It saturates.
pub(crate) fn count_of(shape: &[i64]) -> usize {
    shape.iter().fold(1, |count, &size| count.saturating_mul(usize::try_from(size).unwrap_or(usize::MAX)))
}

/// The type of a constant, and its shape.
pub(crate) fn static_type(ty: Type<'_>) -> Result<(ShapedType<'_>, &[i64])> {
    let Some(shaped) = ty.cast::<ShapedType>() else {
        bail!("expected a shaped type such as a tensor or a vector for these elements, found `{ty}`")
    };
    match shaped.shape() {
        Some(shape) if shaped.has_static_shape() => Ok((shaped, shape)),
        _ => bail!("expected a type with a static shape for these elements, found `{ty}`"),
    }
}

/// The checked type of a constant that is given `count` elements.
#[track_caller]
fn type_for<'c>(context: &'c Context, ty: impl IntoType<'c>, count: usize) -> Result<ShapedType<'c>> {
    let (ty, shape) = static_type(Type(context.attribute(context.id_of(ty.into_type(context)))))?;
    let all = count_of(shape);
    ensure!(count == 1 || count == all, "expected {all} elements for `{ty}`, or one for all, found {count}");
    Ok(ty)
}

macro_rules! shaped_attrs {
    ($($name:ident),*) => {$(
        impl<'c> $name<'c> {
            /// Its type.
            pub fn ty(self) -> ShapedType<'c> {
                ShapedType(Type(self.0.child(0)))
            }
        }
    )*};
}

shaped_attrs!(ElementsAttr, DenseElementsAttr, DenseStringsAttr, SparseElementsAttr, DenseResourceAttr);

macro_rules! stored_as_elements {
    ($($name:ident),*) => {$(
        impl<'c> IntoAttr<'c, ElementsAttr<'static>> for $name<'c> {
            fn into_attr(self, _: &'c Context) -> Attribute<'c> {
                self.0
            }
        }
    )*};
}

stored_as_elements!(DenseElementsAttr, DenseStringsAttr, SparseElementsAttr, DenseResourceAttr);

impl<'c> DenseElementsAttr<'c> {
    /// The constant with these elements in row-major order. A single one stands for all.
    ///
    /// Each is an integer or float attribute of the element type, or an array of two for a complex number.
    ///
    /// # Errors
    /// If `ty` has no static shape, or the elements do not fit it.
    #[track_caller]
    pub fn new(
        context: &'c Context,
        ty: impl IntoType<'c>,
        elements: impl IntoIterator<Item = impl IntoAttr<'c>>,
    ) -> Result<Self> {
        let elements: Vec<_> = elements.into_iter().map(|element| element.into_attr(context)).collect();
        let ty = type_for(context, ty, elements.len())?;
        let element_type = ty.element_type();
        let Some(layout) = ElementLayout::of(element_type) else {
            bail!("expected a type whose elements are numbers, found `{ty}`")
        };
        let mut data = ScalarBytes::new();
        for element in elements {
            let own = [context.id_of(element)];
            let parts = if element.kind() == Kind::Array { element.node().children() } else { &own };
            let fits = |&id: &Id| {
                let node = context.node(id);
                matches!(node.kind, Kind::Integer | Kind::Float) && node.children() == [layout.part_type.id()]
            };
            ensure!(
                parts.len() == layout.parts && parts.iter().all(fits),
                "expected an element of type `{element_type}`, found `{element}`"
            );
            for &part in parts {
                layout.scalar.push_bytes(context.node(part).bytes(), &mut data);
            }
        }
        Ok(Self::intern(ty, layout, &data))
    }

    /// The constant with these values in row-major order. A single one stands for all.
    ///
    /// # Errors
    /// If `ty` has no static shape, its element type is not the one of `T`, or the count is wrong.
    #[track_caller]
    pub fn from_slice<T: DenseElement>(
        context: &'c Context,
        ty: impl IntoType<'c>,
        values: &[T],
    ) -> Result<Self> {
        let ty = type_for(context, ty, values.len())?;
        match ElementLayout::of(ty.element_type()) {
            Some(layout) if ty.element_type().id() == T::TYPE => {
                Ok(Self::intern(ty, layout, T::as_bytes(values)))
            }
            _ => bail!("expected a type with `{}` elements, found `{ty}`", context.attribute(T::TYPE)),
        }
    }

    /// `data` holds one element or all of them.
    pub(crate) fn intern(ty: ShapedType<'c>, layout: ElementLayout<'c>, data: &[u8]) -> Self {
        let first = data.get(..layout.size()).unwrap_or(data);
        let is_splat = data[first.len()..] == data[..data.len() - first.len()];
        Self(ty.context().intern(Kind::DenseElements, &[ty.id()], if is_splat { first } else { data }))
    }

    /// The constant of `count` elements whose data, as files have it, is `data`.
    pub(crate) fn from_packed(
        ty: ShapedType<'c>,
        layout: ElementLayout<'c>,
        count: usize,
        mut data: Cow<'_, [u8]>,
    ) -> Result<Self> {
        let found = data.len();
        if !layout.is_packed() {
            let (one, all) = (layout.size(), count.saturating_mul(layout.size()));
            ensure!(
                found == one || found == all,
                "expected {all} bytes for `{ty}`, or {one} for a splat, found {found}"
            );
            if layout.scalar.width() as usize != 8 * layout.scalar.size() {
                data.to_mut()
                    .chunks_exact_mut(layout.scalar.size())
                    .for_each(|number| layout.scalar.mask(number));
            }
        } else if let [byte @ (0 | 0xff)] = data[..] {
            data = vec![byte & 1].into();
        } else {
            let all = count.div_ceil(8);
            ensure!(
                found == all,
                "expected {all} bytes for `{ty}`, with eight elements in each, found {found}"
            );
            data = (0..count).map(|index| data[index / 8] >> (index % 8) & 1).collect();
        }
        Ok(Self::intern(ty, layout, &data))
    }

    /// Its data as files have it, with eight bits in a byte.
    pub(crate) fn packed(self) -> Cow<'c, [u8]> {
        let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
        match self.0.node().bytes() {
            data if !self.layout().is_some_and(ElementLayout::is_packed) => data.into(),
            &[splat] => vec![splat * 0xff].into(),
            data => data.chunks(8).map(pack).collect(),
        }
    }

    /// How many elements its type has, or `usize::MAX` if that has more.
    pub fn len(self) -> usize {
        self.ty().shape().map_or(0, count_of)
    }

    /// Whether its type has no element.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Whether one stored element stands for all.
    pub fn is_splat(self) -> bool {
        self.layout().is_some_and(|layout| layout.size() == self.0.node().bytes().len())
    }

    /// The element that stands for all, if it is a splat.
    pub fn splat_value(self) -> Option<Attribute<'c>> {
        self.is_splat().then(|| self.stored(0))?
    }

    /// The element at `index` in row-major order: an integer or float attribute, or an array of two if complex.
    pub fn get(self, index: usize) -> Option<Attribute<'c>> {
        (index < self.len()).then(|| self.stored(if self.is_splat() { 0 } else { index }))?
    }

    /// Every element, as [`get`](Self::get) gives it. A splat is repeated, so this can be very long.
    pub fn iter(self) -> impl Iterator<Item = Attribute<'c>> + Clone {
        (0..self.len()).map_while(move |index| self.get(index))
    }

    /// The stored values, if the element type is the one of `T`. A splat has just one.
    pub fn as_slice<T: DenseElement>(self) -> Option<&'c [T]> {
        (self.ty().element_type().id() == T::TYPE).then(|| T::from_bytes(self.0.node().bytes()))?
    }

    fn layout(self) -> Option<ElementLayout<'c>> {
        ElementLayout::of(self.ty().element_type())
    }

    fn stored(self, index: usize) -> Option<Attribute<'c>> {
        let layout = self.layout()?;
        let bytes = self.0.node().bytes().chunks_exact(layout.size()).nth(index)?;
        let part = |bytes| layout.scalar.attribute(layout.part_type, bytes);
        Some(match bytes.split_at(layout.scalar.size()) {
            (number, []) => part(number),
            (real, imaginary) => {
                self.context().intern(Kind::Array, &[part(real).id, part(imaginary).id], &[])
            }
        })
    }
}

impl<'c> DenseStringsAttr<'c> {
    /// The constant with these strings in row-major order. A single one stands for all.
    ///
    /// # Errors
    /// If `ty` has no static shape, its elements are numbers, or the count is wrong.
    #[track_caller]
    pub fn new(
        context: &'c Context,
        ty: impl IntoType<'c>,
        strings: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Result<Self> {
        let mut children: Vec<Id> =
            strings.into_iter().map(|text| StringAttr::new(context, text).id).collect();
        let ty = type_for(context, ty, children.len())?;
        let holds_numbers = ElementLayout::of(ty.element_type()).is_some();
        ensure!(!holds_numbers, "expected a type whose elements are not numbers, found `{ty}`");
        if children.windows(2).all(|pair| pair[0] == pair[1]) {
            children.truncate(1);
        }
        children.insert(0, ty.id());
        Ok(Self(context.intern(Kind::DenseStrings, &children, &[])))
    }

    /// The stored strings in row-major order. If all are equal there is just one.
    pub fn strings(self) -> List<'c, StringAttr<'c>> {
        List::children(self.0).slice(1..)
    }
}

impl<'c> SparseElementsAttr<'c> {
    /// The constant that has each of `values` at the place in the same row of `indices`.
    ///
    /// # Errors
    /// Unless `values` are dense, with shape `N` and the element type of `ty`, and `indices` are `i64`s with
    /// shape `N x rank` that lie inside `ty`. For rank one, the shape `N` will do.
    #[track_caller]
    pub fn new(
        context: &'c Context,
        ty: impl IntoType<'c>,
        indices: DenseElementsAttr<'c>,
        values: impl IntoAttr<'c, ElementsAttr<'static>>,
    ) -> Result<Self> {
        let (ty, shape) = static_type(ty.into_type(context))?;
        let (values, rank) = (values.into_attr(context), shape.len());
        let is_dense = matches!(values.kind(), Kind::DenseElements | Kind::DenseStrings);
        let value_type = is_dense.then(|| ElementsAttr(values).ty());
        let Some(&[count]) =
            value_type.filter(|of| of.element_type() == ty.element_type()).and_then(ShapedType::shape)
        else {
            bail!("expected a flat list of `{}` values, found `{values}`", ty.element_type())
        };
        let found = indices.ty().shape().unwrap_or_default();
        let fits = found == [count, rank as i64] || (rank == 1 && found == [count]);
        ensure!(
            fits && indices.as_slice::<i64>().is_some(),
            "expected `i64` indices of shape [{count}, {rank}], a row for each value, found `{}`",
            indices.ty()
        );
        let stored = indices.node().bytes().as_chunks::<8>().0;
        let checked = if indices.is_splat() && count > 0 { rank } else { indices.len() };
        let places = stored.iter().cycle().map(|bytes| low_bits(bytes) as i64);
        for (at, (index, &size)) in places.zip(shape.iter().cycle()).take(checked).enumerate() {
            ensure!(
                (0..size).contains(&index),
                "expected an index below {size} in dimension {} of `{ty}`, found {index} for value #{}",
                at % rank,
                at / rank
            );
        }
        let children = [context.id_of(ty), context.id_of(indices), context.id_of(values)];
        Ok(Self(context.intern(Kind::SparseElements, &children, &[])))
    }

    /// The place of each value, one in a row.
    pub fn indices(self) -> DenseElementsAttr<'c> {
        DenseElementsAttr(self.0.child(1))
    }

    /// The values, which are dense numbers or dense strings.
    pub fn values(self) -> ElementsAttr<'c> {
        ElementsAttr(self.0.child(2))
    }
}

impl<'c> DenseResourceAttr<'c> {
    /// A reference to the resource named `key`.
    #[track_caller]
    pub fn new(context: &'c Context, ty: ShapedType<'c>, key: impl AsRef<[u8]>) -> Self {
        Self(context.intern(Kind::DenseResource, &[context.id_of(ty)], key.as_ref()))
    }

    /// The name of the resource.
    pub fn key(self) -> &'c [u8] {
        self.0.node().bytes()
    }
}
