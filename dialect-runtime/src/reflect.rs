//! An op's definition as data, for code that treats ops of any kind by their fields, such as a binary format.
//!
//! ```
//! use dialect_runtime::prelude::*;
//! use dialect_runtime::reflect::{FieldKind, OpDefinition};
//!
//! #[op(format = "$input $places attr-dict")]
//! pub struct RotateOp { input: Operand<I32>, places: i32, result: Res<I32> }
//!
//! let fields = OpDefinition::of::<RotateOp>().fields().map(|field| (field.name(), field.kind()));
//! let expected = [("input", FieldKind::Operand), ("places", FieldKind::Attribute), ("result", FieldKind::Result)];
//! assert!(fields.eq(expected));
//! ```

use std::fmt;

use crate::definition::{Arity, ConstraintDef, EnumDef, FieldDef, OpDef, Role, Rule};
use crate::{Attribute, Context, Op, Operation, Values};

/// What `#[op]` declares.
#[derive(Clone, Copy)]
pub struct OpDefinition(&'static OpDef);

impl OpDefinition {
    /// The definition of the op `T`.
    pub const fn of<T: Op>() -> Self {
        Self(T::DEF)
    }

    /// The definition of `op`, if it is registered and has all its fields.
    pub fn behind(op: Operation<'_>) -> Option<Self> {
        op.readable_info().map(|info| Self(info.def))
    }

    /// The op's full name. It lacks its dialect's prefix if `context` has no dialect that lists it.
    pub fn name(self, context: &Context) -> &str {
        context.op_name(self.0)
    }

    /// Its fields, in the order of their declaration. A clause's fields stand in its place.
    pub fn fields(self) -> impl Iterator<Item = Field> + Clone {
        (0..).zip(self.0.fields).map(move |(index, def)| Field { op: self.0, index, def })
    }
}

impl fmt::Debug for OpDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.rust_name)
    }
}

/// What a [`Field`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldKind {
    /// Operands.
    Operand,
    /// Results.
    Result,
    /// An attribute or a property.
    Attribute,
    /// Regions.
    Region,
    /// Successors.
    Successor,
}

/// One field of an [`OpDefinition`].
#[derive(Clone, Copy)]
pub struct Field {
    op: &'static OpDef,
    index: u16,
    def: &'static FieldDef,
}

impl Field {
    /// Its name in MLIR.
    pub fn name(self) -> &'static str {
        self.def.name
    }

    /// What it holds.
    pub fn kind(self) -> FieldKind {
        match self.def.role {
            Role::Operand => FieldKind::Operand,
            Role::Result => FieldKind::Result,
            Role::Attribute | Role::Property => FieldKind::Attribute,
            Role::Region => FieldKind::Region,
            Role::Successor => FieldKind::Successor,
        }
    }

    /// Whether it always holds just one item. An array is one attribute.
    pub fn is_required(self) -> bool {
        self.def.arity == Arity::One
    }

    /// Whether it can hold several operands, results, regions or successors.
    pub fn is_list(self) -> bool {
        matches!(self.def.arity, Arity::Variadic | Arity::Nested)
    }

    /// Whether it is an attribute that holds a type.
    pub fn holds_type(self) -> bool {
        self.kind() == FieldKind::Attribute && self.def.constraint.is_type
    }

    /// Whether `attribute` is of the kind that it holds. The verifier may have finer rules.
    pub fn can_hold(self, attribute: Attribute<'_>) -> bool {
        self.def.constraint.can_read(attribute)
    }

    /// Its operands or results in `op`. There are none if `op` has another definition.
    pub fn values(self, op: Operation<'_>) -> Values<'_> {
        let holds_values = matches!(self.kind(), FieldKind::Operand | FieldKind::Result);
        match op.readable_info() {
            Some(info) if holds_values && op.is_defined_by(self.op) => op.field_items(info, self.index),
            _ => Values::default(),
        }
    }

    /// Its attribute in `op`. There is none if `op` has another definition.
    pub fn attribute(self, op: Operation<'_>) -> Option<Attribute<'_>> {
        let is_own = self.kind() == FieldKind::Attribute && op.is_defined_by(self.op);
        op.field_attribute(op.readable_info().filter(|_| is_own)?, self.index)
    }

    /// The enum whose cases it holds, if it holds any.
    pub fn enumeration(self) -> Option<EnumDefinition> {
        enum_in(self.def.constraint).map(EnumDefinition)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

fn enum_in(constraint: &'static ConstraintDef) -> Option<&'static EnumDef> {
    match constraint.rule {
        Rule::Enum(def) => Some(def),
        Rule::Defined(def) => def().enumeration,
        Rule::Refined(base, _) | Rule::AllOf(&[base, ..]) => enum_in(base),
        _ => None,
    }
}

/// What `#[enum_attr]` or `#[bit_enum_attr]` declares.
#[derive(Clone, Copy)]
pub struct EnumDefinition(&'static EnumDef);

impl EnumDefinition {
    /// The attribute of the case or the flags with this value, if the enum has such.
    pub fn attribute(self, context: &Context, value: u64) -> Option<Attribute<'_>> {
        self.0.has_value(value).then(|| self.0.make(context, value))
    }

    /// The value in `attribute`, if that is one of this enum.
    pub fn value(self, attribute: Attribute<'_>) -> Option<u64> {
        self.0.value_of(attribute)
    }
}

impl fmt::Debug for EnumDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.rust_name)
    }
}
