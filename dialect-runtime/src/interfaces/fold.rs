//! Works out what an op gives, or where it goes, without running it.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::context::{Id, NONE};
use crate::op::flag;
use crate::prelude::*;

/// What an op's `fold` hook found its results to be. A [`Value`] or an attribute converts to it with `into`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Folded<'ir> {
    /// A value that already exists.
    Value(Value<'ir>),
    /// A constant. The `constant` hook of the op's dialect makes an op of it.
    Constant(Attribute<'ir>),
    /// One of the others for each result.
    Each(Vec<Folded<'ir>>),
}

impl<'ir> From<Value<'ir>> for Folded<'ir> {
    fn from(value: Value<'ir>) -> Self {
        Self::Value(value)
    }
}

impl<'ir, T: Into<Attribute<'ir>>> From<T> for Folded<'ir> {
    fn from(constant: T) -> Self {
        Self::Constant(constant.into())
    }
}

impl Folded<'_> {
    /// What it says of each result.
    pub fn into_parts(self) -> Vec<Self> {
        match self {
            Self::Each(parts) => parts,
            one => vec![one],
        }
    }
}

/// The `fold` hook as an interface, which a dialect can `attach` to an op from elsewhere. The op's own hook is
/// asked first.
#[interface]
pub trait Fold<'ir> {
    /// What its results are. It changes nothing, and reads its operands with [`Value::constant`].
    fn folded(&self) -> Option<Folded<'ir>>;
}

/// Where a [`Choice`] sends control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way<'ir> {
    /// To the successor at this index.
    Successor(usize),
    /// Into a region of a [`RegionBranch`], or out of that op.
    Flow(FlowPoint<'ir>),
}

/// A [`Branch`], a [`RegionBranch`] or a [`RegionExit`] that can tell from constant operands where control goes next.
#[interface]
pub trait Choice<'ir> {
    /// The one way that control takes, if that is certain. It reads its operands with [`Value::constant`].
    fn chosen_way(&self) -> Option<Way<'ir>>;
}

/// An operand, by the address of its `Ir` and its id, and the constant that it is taken to be.
type Supposed = Vec<((usize, u32), Id)>;

thread_local! {
    // The hooks get only their op, so this is how each of them sees what its caller supplies.
    static SUPPOSED: RefCell<Supposed> = const { RefCell::new(Vec::new()) };
}

/// Puts back what was supposed before, also after a panic.
struct Restore<'ir>(Supposed, &'ir AtomicU32);

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        self.1.fetch_sub(1, Relaxed);
        SUPPOSED.set(std::mem::take(&mut self.0));
    }
}

impl<'ir> Operation<'ir> {
    /// What its `fold` hook finds. Nothing is changed.
    #[track_caller]
    pub fn try_fold(self) -> Option<Folded<'ir>> {
        let info = self.readable_info()?;
        if !info.has_fold_interface.get_or_init(|| self.is::<dyn Fold<'_>>()) {
            return info.hooks.fold?(self);
        }
        info.hooks.fold.and_then(|fold| fold(self)).or_else(|| self.cast::<dyn Fold<'_>>()?.folded())
    }

    /// What it would fold to if its operands were these constants. `None` stands for an operand that is not known.
    #[track_caller]
    pub fn try_fold_with(self, constants: &[Option<Attribute<'ir>>]) -> Option<Folded<'ir>> {
        let _restore = self.suppose(constants);
        self.try_fold()
    }

    /// Where a [`Choice`] would send control if its operands were these constants.
    #[track_caller]
    pub fn chosen_way_with(self, constants: &[Option<Attribute<'ir>>]) -> Option<Way<'ir>> {
        let choice = self.cast::<dyn Choice<'_>>()?;
        let _restore = self.suppose(constants);
        choice.chosen_way()
    }

    #[inline(never)]
    fn held_constant(self) -> Option<Attribute<'ir>> {
        match self.try_fold()? {
            Folded::Constant(constant) => Some(constant),
            _ => None,
        }
    }

    #[track_caller]
    fn suppose(self, constants: &[Option<Attribute<'ir>>]) -> Restore<'ir> {
        let mut supposed = Supposed::new();
        for (index, operand) in self.all_operands().iter().enumerate() {
            match constants.get(index) {
                Some(&Some(constant)) => supposed.push((operand.address(), self.context().id_of(constant))),
                _ => supposed.push((operand.address(), NONE)),
            }
        }
        self.store.suppositions.fetch_add(1, Relaxed);
        Restore(SUPPOSED.replace(supposed), &self.store.suppositions)
    }
}

impl<'ir> Value<'ir> {
    /// The constant that it is, if a [`ConstantLike`] op defines it and it meets `C`: `value.constant::<IntegerAttr>()`.
    ///
    /// The attribute need not have the value's type, so arithmetic should go through [`constant`](crate::constant).
    /// While [`Operation::try_fold_with`] asks a hook, the op's operands are the constants that it was given.
    #[track_caller]
    pub fn constant<C: Constraint + ?Sized>(self) -> Option<C::View<'ir>> {
        self.any_constant()?.cast::<C>()
    }

    #[track_caller]
    fn any_constant(self) -> Option<Attribute<'ir>> {
        if self.store.suppositions.load(Relaxed) == 0 {
            self.written_constant()
        } else {
            self.supposed_constant()
        }
    }

    #[inline(never)]
    #[track_caller]
    fn supposed_constant(self) -> Option<Attribute<'ir>> {
        match SUPPOSED.with_borrow(|all| all.iter().find(|it| it.0 == self.address()).map(|it| it.1)) {
            Some(id) => self.ty().context().optional_attribute(id),
            None => self.written_constant(),
        }
    }

    /// What the [`ConstantLike`] op that defines it holds.
    #[inline]
    pub(crate) fn written_constant(self) -> Option<Attribute<'ir>> {
        self.defining_op().filter(|op| op.has(flag::CONSTANT_LIKE))?.held_constant()
    }

    fn address(self) -> (usize, u32) {
        (std::ptr::from_ref(self.store).addr(), self.id)
    }
}
