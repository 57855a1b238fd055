//! Works out the types that a draft has not been given.

use dialect_model::table::{Arity, Role};

use super::Draft;
use crate::context::{Id, NONE};
use crate::definition::{Aspect, Extra, OpDef, TypeBuffer};
use crate::{Context, Error, Result, Type};

impl<'ir> Draft<'ir> {
    /// Gives types to the operands and results that have none, as far as relations and exact constraints say them.
    #[inline(always)]
    pub(crate) fn infer_types(&mut self, context: &'ir Context) -> Result<()> {
        let any_lacks = self.info.value_fields.iter().any(|&field| self.lacks_types(field));
        if any_lacks { self.infer_missing_types(context) } else { Ok(()) }
    }

    #[inline(never)]
    fn infer_missing_types(&mut self, context: &'ir Context) -> Result<()> {
        let info = self.info;
        let values = || info.value_fields.iter().copied();
        // Most ops have this one relation, and need no search.
        if let [Extra::Same(Aspect::Type | Aspect::Compatible, fields)] = info.hooks.relations[..] {
            self.spread_type(context, info.related_fields(fields).iter().copied());
        }
        let mut exact_are_used = false;
        while values().any(|field| self.lacks_types(field)) {
            let before = self.types.len();
            for extra in &info.hooks.relations {
                match *extra {
                    Extra::Same(Aspect::Type, fields) => {
                        self.spread_type(context, info.related_fields(fields).iter().copied())
                    }
                    Extra::Derived { target, source, derive } if self.awaits_derived(target) => {
                        let Some(from) = self.first_type(context, source) else { continue };
                        let mut types = TypeBuffer::new();
                        if !derive(from, &mut types) {
                            return Err(underivable(info.def, target, source, from));
                        }
                        self.set_types(target, types.iter().map(|ty| ty.id()));
                    }
                    _ => {}
                }
            }
            if self.types.len() == before && info.hooks.has_loose_types {
                self.spread_compatible_types(context);
            }
            if self.types.len() > before {
                continue;
            }
            if std::mem::replace(&mut exact_are_used, true) {
                break;
            }
            for field in values() {
                let exact = info.places[usize::from(field)].given;
                if exact != NONE {
                    self.fill_types(field, exact);
                }
            }
        }
        Ok(())
    }

    /// A compatible type is only a guess, so this comes after the relations that give exact ones.
    fn spread_compatible_types(&mut self, context: &'ir Context) {
        let info = self.info;
        for extra in &info.hooks.relations {
            if let Extra::Same(Aspect::Compatible, fields) = *extra {
                self.spread_type(context, info.related_fields(fields).iter().copied());
            }
        }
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
        self.spans[Self::span_index(field)].types.after_end == 0
            && (self.value_count(field) > 0 || self.info.places[usize::from(field)].is_derived)
    }

    fn awaits_derived(&self, field: u16) -> bool {
        let def = &self.info.def.fields[usize::from(field)];
        let is_absent =
            def.arity == Arity::Optional && def.role == Role::Operand && self.items(field).is_empty();
        matches!(def.role, Role::Operand | Role::Result) && self.types(field).is_none() && !is_absent
    }

    #[inline(always)]
    fn fill_types(&mut self, field: u16, ty: Id) {
        let count = self.value_count(field);
        if count > 0 && self.types(field).is_none() {
            self.set_types(field, std::iter::repeat_n(ty, count));
        }
    }

    #[inline]
    fn spread_type(&mut self, context: &'ir Context, fields: impl Iterator<Item = u16> + Clone) {
        if let Some(ty) = fields.clone().find_map(|field| self.first_type(context, field)) {
            fields.for_each(|field| self.fill_types(field, ty.id()));
        }
    }

    #[inline(always)]
    fn first_type(&self, context: &'ir Context, field: u16) -> Option<Type<'ir>> {
        match self.info.places[usize::from(field)].role {
            Role::Attribute | Role::Property => {
                related_type(context.optional_attribute(self.attribute(field))?)
            }
            _ => Some(Type(context.attribute(*self.types(field)?.first()?))),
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
