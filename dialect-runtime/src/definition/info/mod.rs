//! What the runtime works out from an op's table, once for each context that uses the op.

mod hooks;
mod places;
pub(crate) mod reading;
mod shape;
mod syntax;
pub(crate) mod tokens;
pub(crate) mod writing;

use std::any::{Any, TypeId};
use std::ops::Deref;
use std::sync::OnceLock;

use hooks::Hooks;
pub(crate) use places::{Layout, Passed, Place, Slot, Usual};
use shape::Shape;
use syntax::OpSyntax;

use crate::definition::{CanonicalPatterns, Extra, InterfaceImpl, OpDef, Target, TraitDef};
use crate::{Context, Dialect};

/// What an op is and does. It derefs to where its fields are kept, and `syntax` says how it is written.
pub(crate) struct OpInfo {
    /// Its number among the ops of the context.
    pub(crate) number: u32,
    pub(crate) def: &'static OpDef,
    pub(crate) dialect: &'static Dialect,
    pub(crate) dialect_name: &'static str,
    /// With the dialect's prefix.
    pub(crate) name: String,
    /// Tuples are flattened.
    pub(crate) trait_ids: Vec<TypeId>,
    pub(crate) flags: u32,
    pub(crate) terminator: Option<&'static OpDef>,
    /// Its own, then the attached ones.
    pub(crate) interfaces: Vec<InterfaceImpl>,
    /// The type of each interface's table.
    pub(crate) interface_ids: Vec<TypeId>,
    pub(crate) hooks: Hooks,
    /// Whether it has the interface `Fold`, once that has been asked.
    pub(crate) has_fold_interface: OnceLock<bool>,
    pub(crate) canonical: OnceLock<CanonicalPatterns>,
    shape: Shape,
    pub(crate) syntax: OpSyntax,
}

impl OpInfo {
    fn new(context: &Context, number: u32, dialect: &'static Dialect, def: &'static OpDef) -> Self {
        let mut traits = Vec::new();
        flatten(def.traits, &mut traits);
        let flags = traits.iter().fold(0, |flags, each| flags | each.flags);
        let own = def.extras.iter().filter_map(|extra| match *extra {
            Extra::Interface(interface) => Some(interface),
            _ => None,
        });
        let attached = context.registry().attachments().iter();
        let attached = attached.filter(|each| matches!(each.target, Target::Op(op) if std::ptr::eq(op, def)));
        let interfaces: Vec<_> = own.chain(attached.map(|each| each.interface)).collect();
        let mut info = Self {
            number,
            def,
            dialect,
            dialect_name: dialect.name(),
            name: format!("{}.{}", dialect.name(), def.name),
            flags,
            terminator: traits.iter().find_map(|each| each.terminator).map(|terminator| terminator()),
            hooks: Hooks::new(&traits, &interfaces, def),
            canonical: OnceLock::new(),
            has_fold_interface: OnceLock::new(),
            trait_ids: traits.iter().map(|each| (each.id)()).collect(),
            interface_ids: interfaces.iter().map(|each| (each.table as &dyn Any).type_id()).collect(),
            interfaces,
            shape: Shape::new(context, def, flags),
            syntax: OpSyntax::new(def),
        };
        if info.usual_slots[Usual::SymbolName as usize].is_some() {
            info.flags |= super::flag::MAY_BE_NAMED;
        }
        info.lay_out_syntax(context);
        info
    }

    #[inline]
    pub(crate) fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

impl Deref for OpInfo {
    type Target = Shape;

    #[inline]
    fn deref(&self) -> &Shape {
        &self.shape
    }
}

fn flatten(traits: &[&'static TraitDef], flat: &mut Vec<&'static TraitDef>) {
    for each in traits {
        flatten(each.members, flat);
        flat.push(each);
    }
}

impl Context {
    #[inline]
    pub(crate) fn op_info(&self, number: u32) -> &OpInfo {
        self.registry().op_info(number).unwrap_or_else(|| self.first_op_info(number))
    }

    #[cold]
    #[inline(never)]
    fn first_op_info(&self, number: u32) -> &OpInfo {
        self.registry().make_op_info(number, |dialect, def| OpInfo::new(self, number, dialect, def))
    }

    /// The op of this full name, if a loaded dialect has it.
    pub(crate) fn op_named(&self, name: &[u8]) -> Option<&OpInfo> {
        let dot = name.iter().position(|&byte| byte == b'.')?;
        Some(self.op_info(self.registry().op_named(&name[..dot], &name[dot + 1..])?))
    }

    /// The full name of an op, or its short one if no loaded dialect lists it.
    pub(crate) fn op_name(&self, def: &'static OpDef) -> &str {
        self.registry().op_defined_by(def).map_or(def.name, |number| &self.op_info(number).name)
    }
}
