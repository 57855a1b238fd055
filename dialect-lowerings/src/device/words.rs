//! Lanes exchange words of 32 bits, so other values travel in pieces.

use dialect_runtime::prelude::*;
use dialects::llvm;

use crate::llvm::emit::Emit;

const MOST_WORDS: u32 = 1 << 16;

/// What `value` becomes if `exchange` is applied to each of its words.
pub(crate) fn word_by_word<'ir>(
    emit: Emit<'ir>,
    value: Value<'ir>,
    mut exchange: impl FnMut(Value<'ir>) -> Value<'ir>,
) -> Result<Value<'ir>> {
    let (ty, context) = (value.ty(), emit.context());
    let count = ty.cast::<VectorType>().map_or(Some(1), |it| u32::try_from(it.element_count()?).ok());
    let bits = count.zip(ty.element_or_self().bit_width()).and_then(|(count, each)| count.checked_mul(each));
    let Some(bits) = bits.filter(|bits| (1..=32 * MOST_WORDS).contains(bits)) else {
        bail!("cannot pass a value of type `{ty}` between lanes");
    };
    let (words, word) = (bits.div_ceil(32), I32.into_type(context));
    let [exact, padded] = [bits, 32 * words].map(|width| Type::from(IntegerType::new(context, width)));
    let whole = if exact == padded { value } else { emit.resize(emit.bitcast(value, exact), padded, false) };
    let whole = if words == 1 {
        exchange(emit.bitcast(whole, word))
    } else {
        let vector = emit.bitcast(whole, *VectorType::new(context, &[words.into()], word)?);
        vector_of(
            emit,
            vector.ty(),
            word,
            (0..words).map(|place| exchange(lane(emit, vector, word, place.into()))),
        )
    };
    let whole = if exact == padded { whole } else { emit.resize(emit.bitcast(whole, padded), exact, false) };
    Ok(emit.bitcast(whole, ty))
}

/// One element of `vector`, whose place is a constant of the type `index`.
pub(crate) fn lane<'ir>(emit: Emit<'ir>, vector: Value<'ir>, index: Type<'ir>, place: i64) -> Value<'ir> {
    llvm::ExtractElementOp::build(emit.at).vector(vector).position(emit.integer(index, place)).finish().res()
}

pub(crate) fn vector_of<'ir>(
    emit: Emit<'ir>,
    ty: Type<'ir>,
    index: Type<'ir>,
    elements: impl IntoIterator<Item = Value<'ir>>,
) -> Value<'ir> {
    (0..).zip(elements).fold(emit.poison(ty), |vector, (place, element)| {
        let position = emit.integer(index, place);
        llvm::InsertElementOp::build(emit.at).vector(vector).value(element).position(position).finish().res()
    })
}
