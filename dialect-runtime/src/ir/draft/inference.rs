//! Works out the types that a draft has not been given.

use dialect_model::table::{Arity, Role};

use super::{Draft, Part};
use crate::context::{Id, NONE};
use crate::definition::{Aspect, Extra, OpDef, TypeBuffer};
use crate::{Context, Error, Result, Type};

impl<'ir> Draft<'ir> {
    /// Gives types to the operands and results that have none, as far as relations and exact constraints say them.
    #[inline(always)]
    pub(crate) fn infer_types(&mut self, context: &'ir Context) -> Result<()> {
        if self.info.has_one_type && self.share_one_type() {
            return Ok(());
        }
        match self.info.value_fields.iter().filter(|&&field| self.lacks_types(field)).count() {
            0 => Ok(()),
            missing => self.infer_missing_types(context, missing),
        }
    }

    /// The commonest case, as in `arith.addi`. It tells whether just one field had its type.
    #[inline(always)]
    fn share_one_type(&mut self) -> bool {
        let fields = &self.info.value_fields;
        let (mut one, mut count) = (Part::default(), 0);
        for &field in fields {
            let types = self.spans[Self::span_index(field)].types;
            if types.after_end != 0 {
                (one, count) = (types, count + 1);
            }
        }
        if count != 1 || one.or_empty().len() != 1 {
            return false;
        }
        fields.iter().for_each(|&field| self.spans[Self::span_index(field)].types = one);
        true
    }

    /// `missing` fields lack their types.
    #[inline(never)]
    fn infer_missing_types(&mut self, context: &'ir Context, mut missing: usize) -> Result<()> {
        let (info, mut exact_are_used) = (self.info, false);
        while missing > 0 {
            let before = missing;
            for extra in &info.hooks.relations {
                match *extra {
                    Extra::Same(Aspect::Type, fields) => missing -= self.spread_type(context, fields),
                    Extra::Derived { target, source, derive } if self.awaits_derived(target) => {
                        let Some(from) = self.first_type(context, source) else { continue };
                        let (from, mut types) = (Type(context.attribute(from)), TypeBuffer::new());
                        if !derive(from, &mut types) {
                            return Err(underivable(info.def, target, source, from));
                        }
                        self.set_types(target, types.iter().map(|ty| ty.id()));
                        missing -= 1;
                    }
                    _ => {}
                }
                if missing == 0 {
                    return Ok(());
                }
            }
            // A compatible type is only a guess, so this comes after the relations that give exact ones.
            if missing == before && info.hooks.has_loose_types {
                for extra in &info.hooks.relations {
                    if let Extra::Same(Aspect::Compatible, fields) = *extra {
                        missing -= self.spread_type(context, fields);
                    }
                }
            }
            if missing < before {
                continue;
            }
            if std::mem::replace(&mut exact_are_used, true) {
                break;
            }
            for &field in &info.value_fields {
                let exact = info.places[usize::from(field)].given;
                missing -= usize::from(exact != NONE && self.fill_types(field, exact));
            }
        }
        Ok(())
    }

    /// How many values a field is known to have.
    #[inline]
    pub(super) fn value_count(&self, field: u16) -> usize {
        let place = &self.info.places[usize::from(field)];
        match place.role {
            Role::Operand => self.spans[Self::span_index(field)].items.or_empty().len(),
            role => usize::from(role == Role::Result && place.arity == Arity::One),
        }
    }

    #[inline]
    fn lacks_types(&self, field: u16) -> bool {
        !self.has_types(field)
            && (self.value_count(field) > 0 || self.info.places[usize::from(field)].is_derived)
    }

    fn awaits_derived(&self, field: u16) -> bool {
        let place = &self.info.places[usize::from(field)];
        let is_absent =
            || place.arity == Arity::Optional && place.role == Role::Operand && self.items(field).is_empty();
        !self.has_types(field) && matches!(place.role, Role::Operand | Role::Result) && !is_absent()
    }

    #[inline]
    fn has_types(&self, field: u16) -> bool {
        self.spans[Self::span_index(field)].types.after_end != 0
    }

    /// Gives `ty` to each value of `field`, and tells whether they lacked it.
    #[inline(always)]
    fn fill_types(&mut self, field: u16, ty: Id) -> bool {
        let count = if self.has_types(field) { 0 } else { self.value_count(field) };
        match count {
            0 => {}
            1 => self.set_types(field, std::iter::once(ty)),
            _ => self.set_types(field, std::iter::repeat_n(ty, count)),
        }
        count > 0
    }

    /// Gives the number of the relation's fields that it has given types to.
    #[inline(always)]
    fn spread_type(&mut self, context: &'ir Context, listed: &[u16]) -> usize {
        let fields = self.info.related_fields(listed);
        let mut filled = 0;
        for &source in fields {
            if let Some(ty) = self.first_type(context, source) {
                for &field in fields {
                    filled += usize::from(self.fill_types(field, ty));
                }
                break;
            }
        }
        filled
    }

    #[inline(always)]
    fn first_type(&self, context: &'ir Context, field: u16) -> Option<Id> {
        if self.has_types(field) {
            return self.types(field)?.first().copied();
        }
        match self.info.places[usize::from(field)].role {
            Role::Attribute | Role::Property => {
                related_type(context.optional_attribute(self.attribute(field))?).map(Type::id)
            }
            _ => None,
        }
    }
}

/// The type by which an attribute takes part in a relation: its own, or itself if it is one.
pub(crate) fn related_type(attribute: crate::Attribute<'_>) -> Option<Type<'_>> {
    attribute.as_type().or_else(|| attribute.ty())
}

#[cold]
pub(crate) fn underivable(def: &OpDef, target: u16, source: u16, from: Type<'_>) -> Error {
    let name = |field: u16| def.fields[usize::from(field)].name;
    Error::new(format!(
        "cannot derive the type of `{}` from `{from}`, the type of `{}`",
        name(target),
        name(source)
    ))
}
