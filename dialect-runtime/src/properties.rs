//! Constraints for the fields that are marked `#[prop]`.

use std::marker::PhantomData;

use crate::definition::{ConstraintDef, EnumDef, EnumStorage, Unset};
use crate::enums::{Enumeration, keyword_constraint};
use crate::{AnyAttr, Attribute, Constraint, Context, IntoAttr};

/// The enum `E` as ODS's `EnumProp` has it: a bare case or a list of flags in a format, and an integer elsewhere.
///
/// It is read as `E`. Where `E` is a dialect's attribute, a dictionary of properties may also give that.
///
/// ```
/// use dialect_runtime::prelude::*;
/// use dialect_runtime::properties::EnumProp;
///
/// #[enum_attr(dialect = "paint", mnemonic = "hue")]
/// pub enum Hue { Red, Blue }
///
/// #[op(format = "$hue attr-dict")]
/// pub struct FillOp {
///     #[prop(named = "hue")]
///     hue: EnumProp<Hue>,
/// }
///
/// dialect! { pub static PAINT = "paint" { ops: [FillOp], attrs: [Hue] } }
///
/// let ir = Ir::parse(&Context::new([&PAINT]), r#""paint.fill"() <{hue = 1 : i32}> : () -> ()"#)?;
/// assert_eq!(ir.walk().of::<FillOp>().map(FillOp::hue).next(), Some(Hue::Blue));
/// assert!(ir.to_string().contains("paint.fill hue<blue>"));
/// # Ok::<(), Error>(())
/// ```
pub struct EnumProp<E>(PhantomData<E>);

impl<E: Enumeration> EnumProp<E> {
    const AS_INTEGER: &'static EnumDef =
        &EnumDef { storage: EnumStorage::Int(E::ENUM.int_width), ..E::ENUM.with_listed_flags() };
}

impl<E: Enumeration + Constraint> Constraint for EnumProp<E> {
    type View<'c> = E::View<'c>;
    type Storage = Self;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &keyword_constraint(Self::AS_INTEGER);
}

impl<'c, E: Enumeration + IntoAttr<'c, E>> IntoAttr<'c, EnumProp<E>> for E {
    fn into_attr(self, context: &'c Context) -> Attribute<'c> {
        let own = IntoAttr::<E>::into_attr(self, context);
        E::ENUM.value_of(own).map_or(own, |value| EnumProp::<E>::AS_INTEGER.make(context, value))
    }
}
