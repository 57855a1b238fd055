//! The types made of lists of types: functions and tuples.

use smallvec::SmallVec;

use super::view;
use crate::context::{Id, Kind};
use crate::list::Source;
use crate::{Context, IntoType, List, Type, Types};

fn ids<'c>(context: &'c Context, types: impl IntoIterator<Item: IntoType<'c>>) -> impl Iterator<Item = Id> {
    types.into_iter().map(|ty| context.id_of(ty.into_type(context)))
}

view! {
    /// The type of a function: `(i32, f32) -> i1`.
    type FunctionType, "a function type", |ty| ty.kind() == Kind::FunctionType
}

impl<'c> FunctionType<'c> {
    /// The type of a function from `inputs` to `results`. `Types::default()` is an empty list.
    // rustc cannot tell the item type of a bare `[]`, and its error quotes the parameter's line.
    pub fn new(
        context: &'c Context,
        inputs: impl IntoIterator<Item: IntoType<'c>>, // For `[]`, write `Types::default()`.
        results: impl IntoIterator<Item: IntoType<'c>>, // For `[]`, write `Types::default()`.
    ) -> Self {
        let mut all = SmallVec::<[Id; 16]>::new();
        ids(context, inputs).for_each(|id| all.push(id));
        let input_count = all.len();
        ids(context, results).for_each(|id| all.push(id));
        Self::from_ids(context, &all, input_count)
    }

    /// The node's children are the inputs and then the results; its one word counts the inputs.
    pub(crate) fn from_ids(context: &'c Context, all: &[Id], input_count: usize) -> Self {
        Self(Type(context.intern(Kind::FunctionType, all, &(input_count as u64).to_ne_bytes())))
    }

    /// The types of the arguments.
    #[inline]
    pub fn inputs(self) -> Types<'c> {
        List::new(Source::Children(self.0.context(), self.0.id()), 0..self.input_count() as u32)
    }

    /// The types of the results.
    #[inline]
    pub fn results(self) -> Types<'c> {
        let (inputs, results) = self.ids();
        let start = inputs.len() as u32;
        List::new(Source::Children(self.0.context(), self.0.id()), start..start + results.len() as u32)
    }

    /// The inputs and the results.
    #[inline]
    pub(crate) fn ids(self) -> (&'c [Id], &'c [Id]) {
        self.0.0.node().children().split_at(self.input_count())
    }

    #[inline]
    fn input_count(self) -> usize {
        self.0.0.node().words()[0] as usize
    }
}

view! {
    /// A fixed list of types: `tuple<i32, f32>`.
    type TupleType, "a tuple", |ty| ty.kind() == Kind::TupleType
}

impl<'c> TupleType<'c> {
    /// The tuple of these types.
    pub fn new(context: &'c Context, types: impl IntoIterator<Item: IntoType<'c>>) -> Self {
        let types: SmallVec<[Id; 16]> = ids(context, types).collect();
        Self(Type(context.intern(Kind::TupleType, &types, &[])))
    }

    /// The members.
    pub fn types(self) -> Types<'c> {
        List::children(self.0.0)
    }
}
