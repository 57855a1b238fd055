//! The directive for the end of an `mma` op: `{..} : (A, B, C)`, with one type for all registers of a matrix.
//!
//! The dictionary leaves out the element types that the registers imply.

use dialect_runtime::prelude::*;

use super::fragment::Register;
use crate::llvm::StructType;
use crate::nvvm::MMATypes;

pub(super) const STARTS: Starts = Starts::with("{ :");

const ELEMENT_TYPES: [&str; 2] = ["multiplicandAPtxType", "multiplicandBPtxType"];

/// The ops differ in what they make of attributes that the text leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Dense,
    Sparse,
    Scaled,
    SparseScaled,
}

impl Form {
    fn assumed(self, register: Type<'_>) -> Option<MMATypes> {
        implied(register).or((self == Self::Dense && register.is::<IntegerType>()).then_some(MMATypes::S32))
    }

    fn needs_element_types(self) -> bool {
        matches!(self, Self::Dense | Self::Sparse)
    }
}

fn implied(register: Type<'_>) -> Option<MMATypes> {
    let register = register.cast::<StructType>().map_or(Some(register), |ty| ty.members().first())?;
    match Register::of(register) {
        Some(Register::HalfPair) => Some(MMATypes::F16),
        Some(Register::Float) => Some(MMATypes::Tf32),
        Some(Register::Double) => Some(MMATypes::F64),
        _ => register.is::<F16>().then_some(MMATypes::F16),
    }
}

type Parsed<'c> = (DictionaryAttr<'c>, Vec<Type<'c>>, Vec<Type<'c>>, Vec<Type<'c>>);

pub(super) fn parse<'c>(
    p: &mut OpParser<'c>,
    form: Form,
    a: Vec<OperandName<'c>>,
    b: Vec<OperandName<'c>>,
    c: Vec<OperandName<'c>>,
) -> Result<Parsed<'c>> {
    let (context, written) = (p.context(), p.optional_dictionary()?);
    p.expect(":")?;
    let types = p.list("(", ")", |p| p.ty())?;
    let [a_type, b_type, c_type] = types[..] else {
        return Err(
            p.error_at(p.op_mark(), format!("expected 3 types, for A, B and C, found {}", types.len()))
        );
    };

    let mut entries: Vec<_> = written.iter().collect();
    let mut add = |name, value| entries.push((StringAttr::new(context, name), value));
    for (name, register) in
        ELEMENT_TYPES.into_iter().zip(types).filter(|(name, _)| written.get(name).is_none())
    {
        if let Some(elements) = form.assumed(register) {
            add(name, IntoAttr::<MMATypes>::into_attr(elements, context));
        } else if form.needs_element_types() {
            return Err(
                p.error_at(p.op_mark(), format!("expected `{name}`, which `{register}` does not imply"))
            );
        }
    }
    if form == Form::SparseScaled && written.get("orderedMetadata").is_none() {
        add("orderedMetadata", UnitAttr::new(context).into());
    }
    Ok((
        DictionaryAttr::new(context, entries),
        vec![a_type; a.len()],
        vec![b_type; b.len()],
        vec![c_type; c.len()],
    ))
}

#[allow(clippy::too_many_arguments, reason = "a directive takes one for each of its arguments in the format")]
pub(super) fn print<'c>(
    p: &mut OpPrinter<'c>,
    form: Form,
    _: Values<'c>,
    _: Values<'c>,
    _: Values<'c>,
    mut dictionary: AttrDict<'c>,
    a: Types<'c>,
    b: Types<'c>,
    c: Types<'c>,
) {
    let common = |types: Types<'c>| types.first().filter(|&first| types.iter().all(|ty| ty == first));
    let (Some(a), Some(b), Some(c)) = (common(a), common(b), common(c)) else { return p.fall_back() };
    for (name, register) in ELEMENT_TYPES.into_iter().zip([a, b]) {
        match p.op().attribute(name).and_then(Attribute::cast::<MMATypes>) {
            None if form.needs_element_types() || form.assumed(register).is_some() => p.fall_back(),
            stored if stored == implied(register) => dictionary = dictionary.without(name),
            _ => {}
        }
    }
    p.attr_dict(&dictionary);
    p.text(" : (");
    p.types([a, b, c]);
    p.text(")");
}
