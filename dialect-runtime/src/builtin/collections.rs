//! Arrays and dictionaries of attributes.

use std::marker::PhantomData;

use smallvec::SmallVec;

use super::{StringAttr, view};
use crate::context::{Id, Kind};
use crate::definition::{ConstraintDef, Rule, Unset};
use crate::list::Item;
use crate::{AnyAttr, Attribute, Constraint, Context, IntoAttr, List, Starts};

view! {
    /// An array of any attributes: `[1, "two"]`.
    attr ArrayAttr, "an array", |attribute| attribute.kind() == Kind::Array, starts: Starts::with("[")
}

impl<'c> ArrayAttr<'c> {
    /// The array of `items`.
    pub fn new(context: &'c Context, items: impl IntoIterator<Item: IntoAttr<'c>>) -> Self {
        Self(array::<AnyAttr>(context, items))
    }

    /// The items in order.
    #[inline]
    pub fn items(self) -> List<'c, Attribute<'c>> {
        List::children(self.0)
    }
}

fn array<'c, K: ?Sized>(
    context: &'c Context,
    items: impl IntoIterator<Item: IntoAttr<'c, K>>,
) -> Attribute<'c> {
    let ids = items.into_iter().map(|item| context.id_of(item.into_attr(context)));
    context.intern(Kind::Array, &ids.collect::<SmallVec<[Id; 16]>>(), &[])
}

/// An array whose items all meet `T`. A format always writes it in brackets.
pub struct ArrayOf<T: ?Sized>(PhantomData<T>);

impl<T: Constraint + ?Sized> Constraint for ArrayOf<T> {
    type View<'c> = List<'c, T::View<'c>>;
    type Storage = ArrayOf<T::Storage>;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Elements(ArrayAttr::DEF, T::DEF),
        name: "",
        expected: "",
        ..*ArrayAttr::DEF
    };
}

impl<T: Constraint> Constraint for Vec<T> {
    type View<'c> = List<'c, T::View<'c>>;
    type Storage = ArrayOf<T::Storage>;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = ArrayOf::<T>::DEF;
}

impl<'c, K: ?Sized> IntoAttr<'c, ArrayOf<K>> for ArrayAttr<'c> {
    fn into_attr(self, _: &'c Context) -> Attribute<'c> {
        self.0
    }
}

impl<'c, K: ?Sized, T: IntoAttr<'c, K>> IntoAttr<'c, ArrayOf<K>> for Vec<T> {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        array::<K>(context, self)
    }
}

impl<'c, K: ?Sized, T: IntoAttr<'c, K>, const N: usize> IntoAttr<'c, ArrayOf<K>> for [T; N] {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        array::<K>(context, self)
    }
}

impl<'c, K: ?Sized, T: IntoAttr<'c, K> + Clone> IntoAttr<'c, ArrayOf<K>> for &[T] {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        array::<K>(context, self.iter().cloned())
    }
}

impl<'c, 'a, K: ?Sized, T: IntoAttr<'c, K> + Item<'a>> IntoAttr<'c, ArrayOf<K>> for List<'a, T> {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        array::<K>(context, self)
    }
}

impl<'c, T: IntoAttr<'c>> IntoAttr<'c, ArrayAttr<'static>> for Vec<T> {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        array::<AnyAttr>(context, self)
    }
}

impl<'c, T: IntoAttr<'c>, const N: usize> IntoAttr<'c, ArrayAttr<'static>> for [T; N] {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        array::<AnyAttr>(context, self)
    }
}

view! {
    /// Attributes by name, sorted by it: `{align = 4, volatile}`.
    attr DictionaryAttr, "a dictionary", |attribute| attribute.kind() == Kind::Dictionary,
    starts: Starts::with("{"),
}

impl<'c> DictionaryAttr<'c> {
    /// The dictionary of `entries`. Of two with one name, the later wins.
    pub fn new<N: AsRef<[u8]>, V: IntoAttr<'c>>(
        context: &'c Context,
        entries: impl IntoIterator<Item = (N, V)>,
    ) -> Self {
        let ids = |(name, value): (N, V)| {
            (StringAttr::new(context, name).id, context.id_of(value.into_attr(context)))
        };
        let mut entries: SmallVec<[(Id, Id); 8]> = entries.into_iter().map(ids).collect();
        Self::from_ids(context, &mut entries)
    }

    /// The dictionary `{}`.
    pub fn empty(context: &'c Context) -> Self {
        Self(context.attribute(context.empty_dictionary()))
    }

    /// Sorts `entries`. Of two with one name, the later wins.
    pub(crate) fn from_ids(context: &'c Context, entries: &mut [(Id, Id)]) -> Self {
        entries.sort_by_key(|&(name, _)| context.node(name).bytes());
        let lasts = entries.chunk_by(|one, other| one.0 == other.0).map(|same| same[same.len() - 1].into());
        let pairs: SmallVec<[[Id; 2]; 8]> = lasts.collect();
        Self(context.intern(Kind::Dictionary, pairs.as_flattened(), &[]))
    }

    fn pairs(self) -> &'c [[Id; 2]] {
        self.0.node().children().as_chunks().0
    }

    /// The attribute called `name`.
    pub fn get(self, name: impl AsRef<[u8]>) -> Option<Attribute<'c>> {
        let (context, pairs) = (self.0.context, self.pairs());
        let found = pairs.binary_search_by_key(&name.as_ref(), |&[name, _]| context.node(name).bytes());
        found.ok().map(|at| context.attribute(pairs[at][1]))
    }

    /// The entries, sorted by name.
    pub fn iter(
        self,
    ) -> impl DoubleEndedIterator<Item = (StringAttr<'c>, Attribute<'c>)> + ExactSizeIterator + Clone {
        let context = self.0.context;
        self.pairs()
            .iter()
            .map(|&[name, value]| (StringAttr(context.attribute(name)), context.attribute(value)))
    }

    /// How many entries there are.
    pub fn len(self) -> usize {
        self.pairs().len()
    }

    /// Whether there is no entry.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.id == self.0.context.empty_dictionary()
    }
}
