//! The binary form of one native property or parameter, which follows from its constraint.

use super::reader::Reader;
use super::wire::{Buffer, Cursor};
use super::writer::Writer;
use crate::builtin::scalar::{Scalar, ScalarBytes};
use crate::builtin::{ArrayAttr, DenseArrayAttr, IntegerAttr, NoneType, StringAttr};
use crate::context::Kind;
use crate::definition::{ConstraintDef, EnumDef, Rule, Syntax};
use crate::op::native::enumeration;
use crate::parameters::empty_array;
use crate::{Attribute, Context, Result, Type, bail, ensure};

#[derive(Clone, Copy)]
pub(super) enum Form<'c> {
    /// One byte for `i1`, and else a number.
    Integer(Type<'c>, Scalar),
    Enum(&'static EnumDef),
    String,
    /// A count, and so many integers.
    Integers(Type<'c>, Scalar),
    /// A count, and so many items.
    List(&'static ConstraintDef),
    /// The index of an attribute.
    Attribute,
    /// A count, and so many indices, each with a flag that is set.
    FlaggedAttributes,
}

impl<'c> Form<'c> {
    pub(super) fn of(context: &'c Context, constraint: &ConstraintDef) -> Self {
        if let Some(def) = enumeration(constraint) {
            return Self::Enum(def);
        }
        let integer = |ty: Attribute<'c>| {
            let is_word = |scalar: &Scalar| !matches!(scalar, Scalar::Float(_)) && scalar.width() <= 64;
            Scalar::of(Type(ty)).filter(is_word).map(|scalar| (Type(ty), scalar))
        };
        let form = match (constraint.syntax, constraint.rule) {
            (Syntax::Untyped(ty), _) if ty(context).id == NoneType::ID => Some(Self::String),
            (Syntax::Untyped(ty) | Syntax::Unsigned(ty), _) => {
                integer(ty(context)).map(|it| Self::Integer(it.0, it.1))
            }
            (Syntax::DenseArray(ty), _) => integer(ty(context)).map(|it| Self::Integers(it.0, it.1)),
            (_, Rule::Elements(_, item)) if constraint.accepts(empty_array(context)) => {
                Some(Self::List(item))
            }
            _ => None,
        };
        form.unwrap_or(Self::Attribute)
    }
}

impl<'c> Reader<'c> {
    pub(super) fn field(&mut self, form: Form<'c>, input: &mut Cursor<'c>) -> Result<Attribute<'c>> {
        let context = self.context;
        let push = |scalar: Scalar, input: &mut Cursor<'c>, bytes: &mut ScalarBytes| {
            let number = if scalar.is_bit() { input.byte().map(u64::from) } else { input.number() };
            number.map(|number| scalar.push_bytes(&number.to_le_bytes(), bytes))
        };
        let mut bytes = ScalarBytes::new();
        Ok(match form {
            Form::Integer(ty, scalar) => {
                push(scalar, input, &mut bytes).map(|()| scalar.attribute(ty, &bytes))?
            }
            Form::Enum(def) => case(context, def, input.number()?)?,
            Form::String => StringAttr::new(context, self.string(input)?).0,
            Form::Integers(ty, scalar) => {
                input.list(|input| push(scalar, input, &mut bytes))?;
                context.intern(Kind::DenseArray, &[ty.id()], &bytes)
            }
            Form::List(item) => {
                let item = Form::of(context, item);
                context.intern(Kind::Array, &input.list(|input| Ok(self.field(item, input)?.id))?, &[])
            }
            Form::Attribute => self.attribute(input)?,
            Form::FlaggedAttributes => {
                let item = |input: &mut Cursor<'c>| match self.optional_attribute(input)? {
                    Some(item) => Ok(item.id),
                    None => bail!("expected an attribute in this list, found none"),
                };
                context.intern(Kind::Array, &input.list(item)?, &[])
            }
        })
    }
}

pub(super) fn case<'c>(context: &'c Context, def: &EnumDef, value: u64) -> Result<Attribute<'c>> {
    ensure!(def.has_value(value), "`{}` has no case {value}", def.rust_name);
    Ok(def.make(context, value))
}

impl<'c> Writer<'c> {
    /// `value` meets the constraint that `form` comes from.
    pub(super) fn field(&mut self, form: Form<'c>, value: Attribute<'c>, out: &mut Buffer) -> Result<()> {
        match (form, value.kind()) {
            // C++ has the value as a signed number, and extends it.
            (Form::Integer(_, scalar), Kind::Integer) => match IntegerAttr(value) {
                integer if scalar.is_bit() => out.byte(!integer.is_zero()),
                integer => out.number(integer.to_i64().map_or(integer.words()[0], i64::cast_unsigned)),
            },
            (Form::Enum(def), _) => out.number(def.value_of(value).unwrap_or_default()),
            (Form::String, Kind::String) if !value.is_typed_string() => {
                self.string(value.node().bytes(), out)
            }
            (Form::Integers(ty, scalar), Kind::DenseArray) => {
                out.count(DenseArrayAttr(value).len());
                DenseArrayAttr(value)
                    .iter()
                    .try_for_each(|item| self.field(Form::Integer(ty, scalar), item, out))?;
            }
            (Form::List(item), Kind::Array) => {
                let (form, items) = (Form::of(self.context, item), ArrayAttr(value).items());
                out.count(items.len());
                items.iter().try_for_each(|item| self.field(form, item, out))?;
            }
            (Form::FlaggedAttributes, Kind::Array) => {
                out.count(ArrayAttr(value).items().len());
                value.parts().try_for_each(|item| self.optional_attribute(Some(item), out))?;
            }
            (Form::Attribute, _) => self.attribute(value, out)?,
            _ => bail!("cannot be written, as the bytecode of its field has no room for all of `{value}`"),
        }
        Ok(())
    }
}
