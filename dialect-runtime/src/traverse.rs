//! Walks, rebuilds and verifies what is nested in a type or attribute.

use std::iter;
use std::sync::atomic::Ordering::{Acquire, Relaxed, SeqCst};

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::context::{Id, Key, Kind, NONE, holds};
use crate::definition::{Arity, AttrDef, InterfaceCheck, Target};
use crate::{Attribute, Result, Type, bail, limits};

impl<'c> Attribute<'c> {
    /// Itself and every attribute and type inside it, each once, outer ones first.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        self.walk_within(|inner| inner.kind() != Kind::AffineExpr)
    }

    /// As `walk`, but it neither yields nor enters what `wanted` refuses.
    pub(crate) fn walk_within(self, wanted: impl Fn(Self) -> bool) -> impl Iterator<Item = Self> {
        // Most walks are short, and then allocate nothing.
        let (mut pending, mut few, mut more) =
            (SmallVec::<[Self; 8]>::from_elem(self, 1), SmallVec::<[Id; 16]>::new(), None::<HashSet<Id>>);
        let mut is_new = move |id| {
            if few.contains(&id) {
                return false;
            }
            if few.len() == few.inline_size() {
                return more.get_or_insert_default().insert(id);
            }
            few.push(id);
            true
        };
        iter::from_fn(move || {
            let next = iter::from_fn(|| pending.pop()).find(|&next| wanted(next) && is_new(next.id))?;
            pending.extend(next.parts().rev());
            Some(next)
        })
    }

    /// The children that are present, then the mutable body.
    pub(crate) fn parts(self) -> impl DoubleEndedIterator<Item = Self> {
        let node = self.node();
        let ids = node.children().iter().copied().chain([node.body.load(Acquire)]);
        ids.filter_map(|id| self.context.optional_attribute(id))
    }

    /// A copy in which each part for which `with` gives a replacement has been swapped, itself included.
    ///
    /// `with` sees outer parts first, and does not see inside a replacement. Names, the types of constants and
    /// mutable bodies are not offered. A replacement that cannot stand in a place, such as a number for an
    /// element type, leaves that place as it was. Of text that is kept as it is written, only the symbols are offered.
    #[must_use]
    pub fn replace(self, mut with: impl FnMut(Self) -> Option<Self>) -> Self {
        self.replaced(&mut with, &mut HashMap::default())
    }

    fn replaced(self, with: &mut dyn FnMut(Self) -> Option<Self>, done: &mut HashMap<Id, Self>) -> Self {
        if let Some(&known) = done.get(&self.id) {
            return known;
        }
        let result = with(self).unwrap_or_else(|| {
            let node = self.node();
            let mut children = node.children().to_vec();
            for (index, id) in children.iter_mut().enumerate() {
                if *id != NONE && self.offers(index) {
                    let old = self.context.attribute(*id);
                    let new = limits::recurse(|| old.replaced(with, done));
                    if self.can_hold(index, old, new) {
                        *id = self.context.id_of(new);
                    }
                }
            }
            if children == node.children() {
                return self;
            }
            self.context.intern_key(Key {
                kind: node.kind,
                def: node.def,
                children: &children,
                bytes: &self.bytes_with(&children),
            })
        });
        done.insert(self.id, result);
        result
    }

    fn offers(self, index: usize) -> bool {
        match self.kind() {
            _ if self.is_kept_reference(index) => true,
            Kind::Dictionary | Kind::NameLoc | Kind::OpaqueAttr => index % 2 == 1,
            Kind::OpaqueType => false,
            Kind::Array | Kind::Distinct | Kind::DialectAttr | Kind::CallSiteLoc | Kind::FusedLoc => true,
            kind => kind.is_type(),
        }
    }

    fn can_hold(self, index: usize, old: Self, new: Self) -> bool {
        match (self.kind(), self.node().def) {
            _ if self.is_kept_reference(index) => new.kind() == Kind::SymbolRef,
            (_, Some(def)) => def.fields.get(index).is_some_and(|field| field.constraint.can_read(new)),
            (Kind::Array | Kind::Dictionary | Kind::Distinct, _) => true,
            (Kind::FusedLoc, _) if index == 0 => true,
            (kind, _) if kind.is_location() => new.kind().is_location(),
            _ => new.kind().is_type() || !old.kind().is_type(),
        }
    }

    /// Checks every dialect attribute and type in it against the rules of its definition.
    ///
    /// # Errors
    /// The first rule that is broken. The error has no place.
    #[inline]
    pub fn verify(self) -> Result<()> {
        if self.node().verified.load(Relaxed) { Ok(()) } else { self.verify_within(&mut HashSet::default()) }
    }

    /// `seen` ends cycles. Only what holds a mutable body can lie on one.
    fn verify_within(self, seen: &mut HashSet<Id>) -> Result<()> {
        let node = self.node();
        let is_mutable = node.holds & holds::MUTABLE != 0;
        if node.verified.load(Relaxed) || (is_mutable && !seen.insert(self.id)) {
            return Ok(());
        }
        let body = node.body.load(Acquire);
        limits::recurse(|| self.parts().try_for_each(|part| part.verify_within(seen)))?;
        if let Some(def) = node.def {
            self.verify_defined(def)?;
        }
        // Setting a body takes this back, and another thread may have set one meanwhile.
        node.verified.store(true, SeqCst);
        if node.body.load(SeqCst) != body {
            node.verified.store(false, SeqCst);
        }
        Ok(())
    }

    /// Checks that each parameter is there and meets its constraint.
    pub(crate) fn verify_parameters(self, def: &AttrDef) -> Result<()> {
        for (index, field) in (0..).zip(def.fields) {
            let (name, constraint) = (field.name, field.constraint);
            match crate::parameters::optional_param(self, index) {
                Some(value) if !constraint.accepts(value) => {
                    bail!(
                        "parameter `{name}` of `{}` must be {}, but is `{value}`",
                        def.full_name(),
                        constraint.described(value.context)
                    )
                }
                None if matches!(field.arity, Arity::One | Arity::Variadic) && def.mutable != Some(index) => {
                    bail!("`{}` needs the parameter `{name}`: {constraint}", def.full_name())
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn verify_defined(self, def: &'static AttrDef) -> Result<()> {
        self.verify_parameters(def)?;
        if let Some(name) = def.parameter_that_loses_a_type(self) {
            bail!(
                "parameter `{name}` of `{}` is a string with a type, which its format cannot write",
                def.full_name()
            );
        }
        let attached = self.context.registry().attachments().iter().filter_map(|attached| {
            matches!(attached.target, Target::Members(members) if members.accepts(self))
                .then_some(&attached.interface)
        });
        let of_interfaces =
            def.interfaces.iter().chain(attached).filter_map(|interface| match interface.verify {
                InterfaceCheck::Attribute(check) => Some(check),
                _ => None,
            });
        def.verify.into_iter().chain(of_interfaces).try_for_each(|check| check(self)).map_err(|mut error| {
            let first = &mut error.diagnostics_mut()[0];
            first.message = format!("`{}` {}", def.full_name(), first.message);
            error
        })
    }
}

impl<'c> Type<'c> {
    /// Itself and every type and attribute inside it, each once, outer ones first.
    pub fn walk(self) -> impl Iterator<Item = Attribute<'c>> {
        self.0.walk()
    }

    /// As [`Attribute::replace`], for the types in it.
    #[must_use]
    pub fn replace(self, mut with: impl FnMut(Self) -> Option<Self>) -> Self {
        Self(self.0.replace(|part| Some(with(part.as_type()?)?.0)))
    }

    /// As [`Attribute::verify`].
    ///
    /// # Errors
    /// The first rule that is broken. The error has no place.
    #[inline]
    pub fn verify(self) -> Result<()> {
        self.0.verify()
    }
}
