//! Makes a dialect's attribute or type from its parameters, and reads them.

use std::cell::RefCell;
use std::sync::atomic::Ordering::{Acquire, SeqCst};

use smallvec::SmallVec;

use crate::builtin::ArrayAttr;
use crate::context::{Id, NONE};
use crate::definition::{AttrDef, Detail};
use crate::{Attribute, Constraint, Context, Error, IntoAttr, Result};

/// The attribute or type with these parameters, one for each field. An absent one gets its default.
#[track_caller]
pub fn make<'c>(
    context: &'c Context,
    def: &'static AttrDef,
    params: &[Option<Attribute<'c>>],
) -> Attribute<'c> {
    let mut children = SmallVec::<[Id; 8]>::new();
    for (index, (field, param)) in def.fields.iter().zip(params).enumerate() {
        children.push(match (param, field.detail) {
            _ if def.mutable == Some(index as u16) => NONE,
            (Some(param), _) => context.id_of(*param),
            (None, Detail::Default(default)) => default(context).id,
            (None, _) => NONE,
        });
    }
    context.intern_defined(def, &children, &[])
}

/// A parameter that is required or has a default.
#[inline]
pub fn param(owner: Attribute<'_>, index: u16) -> Attribute<'_> {
    owner.child(index.into())
}

/// An optional parameter, a flag or the mutable parameter.
pub fn optional_param(owner: Attribute<'_>, index: u16) -> Option<Attribute<'_>> {
    let node = owner.node();
    if node.def.is_some_and(|def| def.mutable == Some(index)) {
        return owner.context.optional_attribute(node.body.load(Acquire));
    }
    owner.optional_child(index.into())
}

/// Sets the mutable parameter. Setting it again to the same value is no error.
#[track_caller]
pub fn set_body<'c>(owner: Attribute<'c>, body: Attribute<'c>) -> Result<()> {
    let id = owner.context.id_of(body);
    match owner.node().body.compare_exchange(NONE, id, SeqCst, Acquire) {
        Err(earlier) if earlier != id => Err(Error::new(format!("`{owner}` already has a different body"))),
        Err(_) => Ok(()),
        Ok(_) => {
            owner.node().verified.store(false, SeqCst);
            owner.context.verdicts().note_new_body(owner);
            NEW_BODIES.with_borrow_mut(|owners| owners.iter_mut().for_each(|owners| owners.push(owner.id)));
            Ok(())
        }
    }
}

thread_local! {
    static NEW_BODIES: RefCell<Option<Vec<Id>>> = const { RefCell::new(None) };
}

/// Also gives the types to which `work` was the first to give a body.
pub(crate) fn noting_bodies<R>(work: impl FnOnce() -> R) -> (R, Vec<Id>) {
    let outer = NEW_BODIES.replace(Some(Vec::new()));
    (work(), NEW_BODIES.replace(outer).unwrap_or_default())
}

/// Takes back a body that was set ahead of its turn.
pub(crate) fn forget_body(owner: Attribute<'_>) {
    owner.node().body.store(NONE, SeqCst);
}

/// How a flag is stored.
pub fn flag(context: &Context, set: bool) -> Option<Attribute<'_>> {
    set.then(|| context.intern(crate::context::Kind::Unit, &[], &[]))
}

/// Stores `value` as the constraint `C` does.
#[inline]
pub fn store<'c, C: Constraint + ?Sized>(
    context: &'c Context,
    value: impl IntoAttr<'c, C::Storage>,
) -> Attribute<'c> {
    value.into_attr(context)
}

/// The default of an array.
pub fn empty_array(context: &Context) -> Attribute<'_> {
    ArrayAttr::new(context, [] as [Attribute<'_>; 0]).into()
}
