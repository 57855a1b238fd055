//! How an op's fields lie in its instruction. Writing and reading both follow this.

use std::collections::hash_map::{Entry, HashMap};
use std::rc::Rc;

use dialect_runtime::prelude::*;
use dialect_runtime::reflect::{EnumDefinition, Field, FieldKind, OpDefinition};
use dialects::spirv::{CooperativeMatrixLayoutKHR, MemoryAccess, MemorySemantics, Scope};

/// The enums that an instruction gives as the id of a constant, so that they can be specialized.
type GivenById = AnyOf<(Scope, MemorySemantics, CooperativeMatrixLayoutKHR)>;

/// The words of one field.
#[derive(Clone, Copy)]
pub(super) enum Form<'c> {
    /// The id of each value.
    Values,
    /// The value of a case, or of a set of flags.
    Case(EnumDefinition),
    /// The id of a constant with that value.
    CaseById(EnumDefinition),
    /// The id of a type.
    Type,
    /// The id of a function or a variable.
    Symbol,
    /// A literal, which is kept in an integer of this type.
    Number(Type<'c>),
    /// A literal that is there only if the memory access before it is `Aligned`.
    Alignment(Type<'c>),
    /// Literals, to the end of the instruction.
    Numbers(Type<'c>),
    /// A literal string.
    Text,
}

pub(super) struct Layout<'c> {
    /// Whether the instruction starts with a type and a result.
    pub(super) has_result: bool,
    pub(super) fields: Vec<(Field, Form<'c>)>,
}

/// The layouts that have been worked out, by the names of their ops.
#[derive(Default)]
pub(super) struct Layouts<'c>(HashMap<&'c str, Rc<Layout<'c>>>);

impl<'c> Layouts<'c> {
    pub(super) fn get(&mut self, op: OpDefinition, context: &'c Context) -> Result<Rc<Layout<'c>>> {
        Ok(Rc::clone(match self.0.entry(op.name(context)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Rc::new(Layout::of(op, context)?)),
        }))
    }
}

impl<'c> Layout<'c> {
    fn of(op: OpDefinition, context: &'c Context) -> Result<Self> {
        let (mut has_result, mut fields) = (false, Vec::new());
        for field in op.fields() {
            let form = match field.kind() {
                FieldKind::Result if !has_result && field.is_required() => {
                    has_result = true;
                    continue;
                }
                FieldKind::Operand => Some(Form::Values),
                FieldKind::Attribute => attribute_form(field, context),
                _ => None,
            };
            let form = match (form, fields.last()) {
                (Some(Form::Number(ty)), Some(&(_, Form::Case(before))))
                    if !field.is_required() && holds::<MemoryAccess>(before, context) =>
                {
                    Form::Alignment(ty)
                }
                (Some(form), _) => form,
                (None, _) => {
                    bail!("the field `{}` of `{}` has no form in a binary", field.name(), op.name(context))
                }
            };
            fields.push((field, form));
        }
        Ok(Self { has_result, fields })
    }
}

fn attribute_form(field: Field, context: &Context) -> Option<Form<'_>> {
    if let Some(cases) = field.enumeration() {
        return Some(if holds::<GivenById>(cases, context) {
            Form::CaseById(cases)
        } else {
            Form::Case(cases)
        });
    }
    if field.holds_type() {
        return Some(Form::Type);
    }
    // A field that takes this too takes anything, and so does not say what to read.
    if field.can_hold(UnitAttr::new(context).into()) {
        return None;
    }
    let integers =
        [I32.into_type(context), Ui32.into_type(context), Si32.into_type(context), I64.into_type(context)];
    let numbers = integers.into_iter().flat_map(|ty| {
        let one = IntegerAttr::new(context, ty, 1);
        [(Form::Number(ty), one.into()), (Form::Numbers(ty), ArrayAttr::new(context, [one]).into())]
    });
    let names = [
        (Form::Symbol, SymbolRef::new(context, "a").into()),
        (Form::Text, StringAttr::new(context, "a").into()),
    ];
    numbers.chain(names).find(|&(_, sample)| field.can_hold(sample)).map(|(form, _)| form)
}

fn holds<C: Constraint>(cases: EnumDefinition, context: &Context) -> bool {
    cases.attribute(context, 0).is_some_and(Attribute::is::<C>)
}
