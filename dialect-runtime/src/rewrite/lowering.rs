//! What a conversion's patterns work with.

use std::cell::RefCell;

use crate::prelude::*;

/// The editor of a [`Conversion`]'s pattern. It derefs to [`Editor`].
///
/// The op's accessors give its operands in their old types, and [`value`](Self::value) gives the converted ones.
pub struct Lowering<'a, 'ir> {
    edit: Editor<'ir>,
    types: &'a TypeConverter<'a>,
    /// The casts that join what is converted to what is not.
    bridges: RefCell<Vec<UnrealizedConversionCastOp<'ir>>>,
}

impl<'ir> std::ops::Deref for Lowering<'_, 'ir> {
    type Target = Editor<'ir>;

    fn deref(&self) -> &Editor<'ir> {
        &self.edit
    }
}

impl<'a, 'ir> Lowering<'a, 'ir> {
    pub(super) fn new(edit: Editor<'ir>, types: &'a TypeConverter<'a>) -> Self {
        Self { edit, types, bridges: RefCell::default() }
    }

    /// What `ty` becomes.
    pub fn ty(&self, ty: impl Into<Type<'ir>>) -> Type<'ir> {
        self.types.convert(ty.into())
    }

    /// `old` in its converted type.
    #[track_caller]
    pub fn value(&self, old: Value<'ir>) -> Value<'ir> {
        let ty = self.ty(old.ty());
        if ty == old.ty() {
            return old;
        }
        let cast_by = |user: Operation<'ir>| {
            user.cast::<UnrealizedConversionCastOp<'_>>().filter(|cast| cast.inputs() == [old])
        };
        let next = old.defining_op().map_or_else(|| old.parent_block()?.first_op(), Operation::next_op);
        let known = cast_source(old)
            .into_iter()
            .chain(next.and_then(cast_by).and_then(|cast| cast.outputs().first()));
        known.into_iter().find(|value| value.ty() == ty).unwrap_or_else(|| self.bridge(old, ty))
    }

    /// Each of `old` in its converted type.
    #[track_caller]
    pub fn values(&self, old: impl IntoValues<'ir>) -> Vec<Value<'ir>> {
        old.into_values().map(|value| self.value(value)).collect()
    }

    /// As [`Editor::replace`], but users that are not converted yet go on seeing the old types.
    #[track_caller]
    pub fn replace(&self, op: impl Into<Operation<'ir>>, with: impl IntoValues<'ir>) {
        let (op, mut values) = (op.into(), Vec::from_iter(with.into_values()));
        for (old, new) in op.all_results().iter().zip(&mut values) {
            if old.ty() != new.ty() && old.is_used() {
                *new = self.bridge(*new, old.ty());
            }
        }
        self.edit.replace(op, values);
    }

    /// Converts the arguments of each block in `region`.
    #[track_caller]
    pub fn convert_arguments(&self, region: Region<'ir>) {
        region.blocks().flat_map(Block::arguments).for_each(|argument| self.convert_in_place(argument));
    }

    /// Converts each type that `op` has, and keeps the op.
    pub(super) fn retype(&self, op: Operation<'ir>) {
        self.set_operands(op, self.values(op.all_operands()));
        op.all_results().iter().for_each(|result| self.convert_in_place(result));
        op.all_regions().iter().for_each(|region| self.convert_arguments(region));
        for (name, ty) in type_attributes(op).collect::<Vec<_>>() {
            self.set_attribute(op, name, self.ty(ty));
        }
    }

    fn convert_in_place(&self, value: Value<'ir>) {
        let (old, new) = (value.ty(), self.ty(value.ty()));
        if old != new {
            self.set_type(value, new);
            let bridged = self.bridge(value, old);
            self.replace_uses_if(value, bridged, |each| Some(each.user()) != bridged.defining_op());
        }
    }

    fn bridge(&self, value: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
        let cast =
            UnrealizedConversionCastOp::build(self.after_value(value)).inputs([value]).outputs([ty]).finish();
        self.bridges.borrow_mut().push(cast);
        cast.outputs().first().expect("the cast has one result")
    }

    pub(super) fn is_bridge(op: Operation<'_>) -> bool {
        op.is::<UnrealizedConversionCastOp<'_>>()
    }

    /// Takes out the bridges that lead back to where they started, and those that lead nowhere.
    pub(super) fn finish(self) {
        let mut bridges = self.bridges.take();
        for cast in bridges.iter().filter(|cast| !cast.is_erased()) {
            let Some(([input], [output])) = cast.inputs().exactly().zip(cast.outputs().exactly()) else {
                continue;
            };
            let sources = std::iter::successors(Some(input), |&value| cast_source(value))
                .take(super::conversion::DEPTH);
            if let Some(source) =
                sources.filter(|&source| source != output).find(|source| source.ty() == output.ty())
            {
                self.replace_uses(output, source);
            }
        }
        // Erasing one can leave another unused.
        let mut count = usize::MAX;
        while bridges.len() < std::mem::replace(&mut count, bridges.len()) {
            let unused = bridges.iter().rev().filter(|cast| !cast.is_erased() && !cast.has_used_results());
            unused.for_each(|&cast| self.erase(cast));
            bridges.retain(|cast| !cast.is_erased());
        }
    }
}

/// What a cast of one value to `value` takes.
fn cast_source(value: Value<'_>) -> Option<Value<'_>> {
    let cast =
        value.defined_by::<UnrealizedConversionCastOp<'_>>().filter(|cast| cast.outputs().len() == 1)?;
    cast.inputs().exactly().map(|[input]| input)
}

/// The inherent attributes that are types, such as a function's.
pub(super) fn type_attributes(op: Operation<'_>) -> impl Iterator<Item = (StringAttr<'_>, Type<'_>)> {
    op.inherent_attributes().filter_map(|(name, value)| Some((name, value.as_type()?)))
}
