//! Vectors and tensors, and what they share with memrefs.
//!
//! A node's first child is the element type, and its words are the shape. A vector with scalable
//! dimensions has one more child: a string with a byte for each dimension.

use super::{BaseMemRefType, MemRefType, UnrankedMemRefType, view};
use crate::context::{Kind, NONE};
use crate::{Attribute, Context, IntoType, Result, Type, bail, ensure, interface};

/// A size, stride or offset that is known only at run time, written `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// Marks a dialect's type as one that a vector can hold.
#[interface(ty)]
pub trait VectorElement {}

/// Makes a dialect's type a [`ShapedType`]: it can be the type of `dense<..>`, and relations see its shape.
#[interface(ty)]
pub trait Shaped<'c> {
    /// The size of each dimension, unless it is unranked.
    fn sizes(&self) -> Option<&'c [i64]>;

    /// The type of each element.
    fn element(&self) -> Type<'c>;
}

#[inline]
pub(super) fn shape_of(ty: Type<'_>) -> Option<&[i64]> {
    match ty.kind() {
        Kind::UnrankedTensorType | Kind::UnrankedMemRefType => None,
        Kind::DialectType => ty.cast::<dyn Shaped>()?.sizes(),
        _ => Some(bytemuck::cast_slice(ty.0.node().words())),
    }
}

#[inline]
pub(super) fn element_of(ty: Type<'_>) -> Type<'_> {
    match ty.kind() {
        Kind::DialectType => ty.cast::<dyn Shaped>().map_or(ty, |shaped| shaped.element()),
        _ => Type(ty.0.child(0)),
    }
}

/// Gives shaped views their accessors, and their conversions to wider views.
macro_rules! shaped {
    (ranked $name:ident $(: $($wider:ident),*)?) => {
        $crate::builtin::shaped_types::shaped!(@all $name $($($wider)*)?);

        impl<'c> $name<'c> {
            /// The size of each dimension.
            #[inline]
            pub fn shape(self) -> &'c [i64] {
                bytemuck::cast_slice(self.0.0.node().words())
            }

            /// The number of dimensions.
            #[inline]
            pub fn rank(self) -> usize {
                self.shape().len()
            }

            /// Whether no size is [`DYNAMIC`](crate::builtin::DYNAMIC).
            pub fn has_static_shape(self) -> bool {
                ShapedType(self.0).has_static_shape()
            }

            /// The product of the sizes, if all are static and it fits.
            pub fn element_count(self) -> Option<i64> {
                ShapedType(self.0).element_count()
            }
        }
    };
    (either $name:ident $(: $($wider:ident),*)?) => {
        $crate::builtin::shaped_types::shaped!(@all $name $($($wider)*)?);

        impl<'c> $name<'c> {
            /// The size of each dimension, unless it is unranked.
            #[inline]
            pub fn shape(self) -> Option<&'c [i64]> {
                $crate::builtin::shaped_types::shape_of(self.0)
            }

            /// The number of dimensions, unless it is unranked.
            pub fn rank(self) -> Option<usize> {
                self.shape().map(<[i64]>::len)
            }

            /// Whether it is ranked and no size is [`DYNAMIC`](crate::builtin::DYNAMIC).
            pub fn has_static_shape(self) -> bool {
                self.shape().is_some_and(|shape| !shape.contains(&DYNAMIC))
            }

            /// The product of the sizes, if the shape is static and the product fits.
            pub fn element_count(self) -> Option<i64> {
                match self.shape()? {
                    shape if shape.contains(&DYNAMIC) => None,
                    shape if shape.contains(&0) => Some(0),
                    shape => shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size)),
                }
            }
        }
    };
    (unranked $name:ident: $($wider:ident),*) => {
        $crate::builtin::shaped_types::shaped!(@all $name $($wider)*);
    };
    (@all $name:ident $($wider:ident)*) => {
        impl<'c> $name<'c> {
            /// The type of each element.
            #[inline]
            pub fn element_type(self) -> Type<'c> {
                $crate::builtin::shaped_types::element_of(self.0)
            }
        }

        $(impl<'c> From<$name<'c>> for $wider<'c> {
            #[inline]
            fn from(view: $name<'c>) -> Self {
                Self(view.0)
            }
        })*
    };
}
pub(super) use shaped;

view! {
    /// A vector, a tensor, a memref, or a dialect's type that is [`Shaped`].
    type ShapedType, "a vector, tensor or memref",
    |ty| (Kind::VectorType..=Kind::UnrankedMemRefType).contains(&ty.kind())
        || (ty.kind() == Kind::DialectType && ty.is::<dyn Shaped>())
}
shaped!(either ShapedType);

impl<'c> ShapedType<'c> {
    /// The same container, of another element type.
    ///
    /// # Errors
    /// If it cannot hold `element`.
    pub fn with_element_type(self, element: impl IntoType<'c>) -> Result<Self> {
        let context = self.context();
        self.rebuild(self.shape(), element.into_type(context))
    }

    /// The same container, with another shape. A vector's dimensions stay scalable if its rank stays.
    ///
    /// # Errors
    /// If it cannot have these sizes, or if they do not suit a memref's layout.
    pub fn with_shape(self, shape: &[i64]) -> Result<Self> {
        self.rebuild(Some(shape), self.element_type())
    }

    fn rebuild(self, shape: Option<&[i64]>, element: Type<'c>) -> Result<Self> {
        ensure!(self.kind() != Kind::DialectType, "expected a vector, tensor or memref, found `{self}`");
        let (context, detail) = (self.context(), self.0.0.optional_child(1));
        let space = || BaseMemRefType(self.0).memory_space();
        Ok(match (self.kind(), shape) {
            (Kind::VectorType, Some(shape)) => {
                let vector = VectorType(self.0);
                let keeps = vector.rank() == shape.len();
                let scalable: Vec<_> = vector.scalable_dims().filter(|_| keeps).collect();
                VectorType::with_scalable_dims(context, shape, element, &scalable)?.into()
            }
            (Kind::RankedTensorType | Kind::UnrankedTensorType, Some(shape)) => {
                RankedTensorType::with_encoding(context, shape, element, detail)?.into()
            }
            (Kind::UnrankedTensorType, None) => UnrankedTensorType::new(context, element)?.into(),
            (_, Some(shape)) => MemRefType::with_layout(context, shape, element, detail, space())?.into(),
            (_, None) => UnrankedMemRefType::new(context, element, space())?.into(),
        })
    }
}

view! {
    /// A vector: `vector<2x4xf32>`, or `vector<[4]xf32>` with a scalable dimension.
    type VectorType, "a vector", |ty| ty.kind() == Kind::VectorType
}
shaped!(ranked VectorType: ShapedType);

impl<'c> VectorType<'c> {
    /// A vector of fixed sizes.
    ///
    /// # Errors
    /// If a size is not positive, or if `element` is no integer, index, float or [`VectorElement`].
    pub fn new(context: &'c Context, shape: &[i64], element: impl IntoType<'c>) -> Result<Self> {
        Self::with_scalable_dims(context, shape, element, &[])
    }

    /// A vector whose dimensions are scalable where `scalable` says so. If that is empty, none is.
    ///
    /// # Errors
    /// As for [`new`](Self::new), and if `scalable` has another length than `shape`.
    pub fn with_scalable_dims(
        context: &'c Context,
        shape: &[i64],
        element: impl IntoType<'c>,
        scalable: &[bool],
    ) -> Result<Self> {
        let element = element.into_type(context);
        ensure!(
            is_scalar(element) || element.kind() == Kind::OpaqueType || element.is::<dyn VectorElement>(),
            "expected an integer, index or float type for a vector's elements, found `{element}`"
        );
        match shape.iter().find(|&&size| size <= 0) {
            Some(&DYNAMIC) => bail!("expected a static size for a vector's dimension, found `?`"),
            Some(size) => bail!("expected a positive size for a vector's dimension, found {size}"),
            None => {}
        }
        let (rank, flags) = (shape.len(), scalable.len());
        ensure!(
            flags == 0 || flags == rank,
            "expected a scalable flag for each of {rank} sizes, found {flags}"
        );
        let element = context.id_of(element);
        let children: &[_] = if scalable.contains(&true) {
            &[element, context.intern(Kind::String, &[], bytemuck::cast_slice(scalable)).id]
        } else {
            &[element]
        };
        Ok(Self(Type(context.intern(Kind::VectorType, children, bytemuck::cast_slice(shape)))))
    }

    /// For each dimension, whether its size is multiplied by a factor known at run time.
    pub fn scalable_dims(
        self,
    ) -> impl ExactSizeIterator<Item = bool> + DoubleEndedIterator + Clone + use<'c> {
        let flags = self.0.0.optional_child(1).map_or(&[][..], |flags| flags.node().bytes());
        (0..self.rank()).map(move |index| flags.get(index) == Some(&1))
    }

    /// Whether any dimension is scalable.
    pub fn is_scalable(self) -> bool {
        self.0.0.optional_child(1).is_some()
    }
}

view! {
    /// A tensor, ranked or not.
    type TensorType, "a tensor", |ty| matches!(ty.kind(), Kind::RankedTensorType | Kind::UnrankedTensorType)
}
shaped!(either TensorType: ShapedType);

view! {
    /// A tensor of known rank: `tensor<4x?xf32>`.
    type RankedTensorType, "a ranked tensor", |ty| ty.kind() == Kind::RankedTensorType
}
shaped!(ranked RankedTensorType: TensorType, ShapedType);

impl<'c> RankedTensorType<'c> {
    /// A tensor without an encoding.
    ///
    /// # Errors
    /// If a size is negative and not [`DYNAMIC`], or if a tensor cannot hold `element`.
    pub fn new(context: &'c Context, shape: &[i64], element: impl IntoType<'c>) -> Result<Self> {
        Self::with_encoding(context, shape, element, None)
    }

    /// A tensor with an attribute that says how it is stored.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_encoding(
        context: &'c Context,
        shape: &[i64],
        element: impl IntoType<'c>,
        encoding: Option<Attribute<'c>>,
    ) -> Result<Self> {
        check_sizes(shape)?;
        let element = context.id_of(tensor_element(element.into_type(context))?);
        let children = [element, encoding.map_or(NONE, |encoding| context.id_of(encoding))];
        Ok(Self(Type(context.intern(Kind::RankedTensorType, &children, bytemuck::cast_slice(shape)))))
    }

    /// The attribute that says how it is stored.
    pub fn encoding(self) -> Option<Attribute<'c>> {
        self.0.0.optional_child(1)
    }
}

view! {
    /// A tensor of unknown rank: `tensor<*xf32>`.
    type UnrankedTensorType, "an unranked tensor", |ty| ty.kind() == Kind::UnrankedTensorType
}
shaped!(unranked UnrankedTensorType: TensorType, ShapedType);

impl<'c> UnrankedTensorType<'c> {
    /// The unranked tensor of `element`.
    ///
    /// # Errors
    /// If a tensor cannot hold `element`.
    pub fn new(context: &'c Context, element: impl IntoType<'c>) -> Result<Self> {
        let element = context.id_of(tensor_element(element.into_type(context))?);
        Ok(Self(Type(context.intern(Kind::UnrankedTensorType, &[element], &[]))))
    }
}

impl<'c> Type<'c> {
    /// The element type of a vector, tensor or memref; any other type as it is.
    #[inline]
    #[must_use]
    pub fn element_or_self(self) -> Self {
        self.cast::<ShapedType>().map_or(self, ShapedType::element_type)
    }

    /// Whether both could have one shape at run time, or neither has a shape.
    ///
    /// A scalable vector agrees only with another.
    pub fn has_compatible_shape(self, other: impl Into<Type<'c>>) -> bool {
        let shape = |ty: Type<'c>| ty.cast::<ShapedType>().map(ShapedType::shape);
        let is_scalable = |ty: Type<'c>| ty.cast::<VectorType>().is_some_and(VectorType::is_scalable);
        let other = other.into();
        match (shape(self), shape(other)) {
            _ if is_scalable(self) != is_scalable(other) => false,
            (Some(Some(ours)), Some(Some(theirs))) => {
                let agree = |(&a, &b): (&i64, &i64)| a == b || a == DYNAMIC || b == DYNAMIC;
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(agree)
            }
            (ours, theirs) => ours.is_some() == theirs.is_some(),
        }
    }
}

pub(super) fn is_scalar(ty: Type<'_>) -> bool {
    matches!(ty.kind(), Kind::IntegerType | Kind::IndexType | Kind::FloatType)
}

pub(super) fn check_sizes(shape: &[i64]) -> Result<()> {
    match shape.iter().find(|&&size| size < 0 && size != DYNAMIC) {
        Some(size) => bail!("expected a size that is dynamic or at least 0, found {size}"),
        None => Ok(()),
    }
}

pub(crate) fn tensor_element(ty: Type<'_>) -> Result<Type<'_>> {
    ensure!(
        is_scalar(ty)
            || matches!(
                ty.kind(),
                Kind::ComplexType | Kind::VectorType | Kind::OpaqueType | Kind::DialectType
            ),
        "expected a number, a vector or a dialect's type for a tensor's elements, found `{ty}`"
    );
    Ok(ty)
}
