//! Decorations, which an op has as attributes with their names in snake case.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use dialect_runtime::prelude::*;
use dialects::spirv::{
    BuiltIn, CacheControlLoadINTELAttr, CacheControlStoreINTELAttr, Decoration, FPFastMathMode,
    FPRoundingMode, LinkageAttributesAttr, LinkageType, LoadCacheControl, StoreCacheControl,
};

use super::words::{Operands, literal, string, word};

/// What follows a decoration's own number.
#[derive(Clone, Copy, PartialEq)]
enum Argument {
    None,
    Number,
    BuiltIn,
    FastMath,
    Rounding,
    Linkage,
    LoadCache,
    StoreCache,
    /// Ids, strings or lists, for which the dialect has no attribute.
    Other,
}

fn argument(decoration: Decoration) -> Argument {
    use Decoration as D;
    match decoration {
        D::Alignment
        | D::ArrayStride
        | D::BankwidthINTEL
        | D::Binding
        | D::BufferLocationINTEL
        | D::CacheSizeINTEL
        | D::Component
        | D::DescriptorSet
        | D::ForcePow2DepthINTEL
        | D::FuncParamAttr
        | D::FuncParamIOKindINTEL
        | D::GlobalVariableOffsetINTEL
        | D::Index
        | D::InputAttachmentIndex
        | D::IOPipeStorageINTEL
        | D::Location
        | D::MatrixStride
        | D::MaxByteOffset
        | D::MaxPrivateCopiesINTEL
        | D::MaxReplicatesINTEL
        | D::NumbanksINTEL
        | D::Offset
        | D::PrefetchINTEL
        | D::SecondaryViewportRelativeNV
        | D::SIMTCallINTEL
        | D::SpecId
        | D::Stream
        | D::XfbBuffer
        | D::XfbStride => Argument::Number,
        D::BuiltIn => Argument::BuiltIn,
        D::FPFastMathMode => Argument::FastMath,
        D::FPRoundingMode => Argument::Rounding,
        D::LinkageAttributes => Argument::Linkage,
        D::CacheControlLoadINTEL => Argument::LoadCache,
        D::CacheControlStoreINTEL => Argument::StoreCache,
        D::AliasScopeINTEL
        | D::AlignmentId
        | D::BankBitsINTEL
        | D::ClobberINTEL
        | D::CounterBuffer
        | D::FunctionDenormModeINTEL
        | D::FunctionFloatingPointModeINTEL
        | D::FunctionRoundingModeINTEL
        | D::MaxByteOffsetId
        | D::MemoryINTEL
        | D::MergeINTEL
        | D::NoAliasINTEL
        | D::UniformId
        | D::UserSemantic
        | D::UserTypeGOOGLE => Argument::Other,
        _ => Argument::None,
    }
}

/// `fp_fast_math_mode` for `FPFastMathMode`.
fn attribute_name(decoration: Decoration) -> String {
    let (letters, mut name) = (decoration.as_str().as_bytes(), String::new());
    for (index, letter) in letters.iter().enumerate() {
        let follows_word = index > 0 && !letters[index - 1].is_ascii_uppercase();
        let starts_word = index > 0 && letters.get(index + 1).is_some_and(u8::is_ascii_lowercase);
        if letter.is_ascii_uppercase() && (follows_word || starts_word) {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase().into());
    }
    name
}

/// The decoration that an attribute of this name stands for.
pub(super) fn named(name: &str) -> Option<Decoration> {
    static BY_NAME: LazyLock<HashMap<String, Decoration>> =
        LazyLock::new(|| Decoration::ALL.iter().map(|&each| (attribute_name(each), each)).collect());
    BY_NAME.get(name).copied()
}

/// The words of each decoration that an attribute stands for, from the decoration's number on.
pub(super) fn encode(decoration: Decoration, value: Option<Attribute<'_>>) -> Result<Vec<Vec<u32>>> {
    let kind = argument(decoration);
    ensure!(kind != Argument::Other, "cannot write the decoration `{decoration}`");
    let number = word(decoration.value());
    let Some(value) = value.filter(|value| !value.is::<UnitAttr>()) else {
        ensure!(kind == Argument::None, "expected a value for the decoration `{decoration}`");
        return Ok(vec![vec![number]]);
    };
    let values = match value.cast::<ArrayAttr>() {
        Some(list) if repeats(kind) => list.items().to_vec(),
        _ => vec![value],
    };
    let one = |value| match encode_argument(kind, value) {
        Some(words) => Ok([vec![number], words].concat()),
        None => bail!("cannot write `{value}` as the value of the decoration `{decoration}`"),
    };
    values.into_iter().map(one).collect()
}

fn repeats(kind: Argument) -> bool {
    matches!(kind, Argument::LoadCache | Argument::StoreCache)
}

fn encode_argument(kind: Argument, value: Attribute<'_>) -> Option<Vec<u32>> {
    Some(match kind {
        Argument::BuiltIn if let Some(name) = value.cast::<StringAttr>() => {
            vec![word(name.as_str().parse::<BuiltIn>().ok()?.value())]
        }
        Argument::Number | Argument::BuiltIn => vec![literal(value).ok()?],
        Argument::FastMath => vec![word(value.cast::<FPFastMathMode>()?.value())],
        Argument::Rounding => vec![word(value.cast::<FPRoundingMode>()?.value())],
        Argument::Linkage => {
            let linkage = value.cast::<LinkageAttributesAttr>()?;
            [string(linkage.linkage_name()).ok()?, vec![word(linkage.linkage_type().value())]].concat()
        }
        Argument::LoadCache => {
            let control = value.cast::<CacheControlLoadINTELAttr>()?;
            vec![control.cache_level(), word(control.load_cache_control().value())]
        }
        Argument::StoreCache => {
            let control = value.cast::<CacheControlStoreINTELAttr>()?;
            vec![control.cache_level(), word(control.store_cache_control().value())]
        }
        Argument::None | Argument::Other => return None,
    })
}

/// A decoration with its value, which is a unit if it has none.
pub(super) type Decoded<'c> = (Decoration, Attribute<'c>);

/// Reads a decoration from its number on.
pub(super) fn decode<'c>(context: &'c Context, words: &mut Operands<'_>) -> Result<Decoded<'c>> {
    let decoration = words.case(Decoration::from_value)?;
    let value = match argument(decoration) {
        Argument::None => UnitAttr::new(context).into(),
        Argument::Number => IntegerAttr::new(context, I32, words.word()?.into()).into(),
        Argument::BuiltIn => StringAttr::new(context, words.case(BuiltIn::from_value)?.as_str()).into(),
        Argument::FastMath => attribute(context, words.case(FPFastMathMode::from_value)?),
        Argument::Rounding => attribute(context, words.case(FPRoundingMode::from_value)?),
        Argument::Linkage => {
            let name = StringAttr::new(context, words.string()?);
            LinkageAttributesAttr::new(context, name, words.case(LinkageType::from_value)?).into()
        }
        Argument::LoadCache => {
            CacheControlLoadINTELAttr::new(context, words.word()?, words.case(LoadCacheControl::from_value)?)
                .into()
        }
        Argument::StoreCache => CacheControlStoreINTELAttr::new(
            context,
            words.word()?,
            words.case(StoreCacheControl::from_value)?,
        )
        .into(),
        Argument::Other => bail!("the dialect has no attribute for the decoration `{decoration}`"),
    };
    Ok((decoration, value))
}

fn attribute<'c>(context: &'c Context, value: impl IntoAttr<'c>) -> Attribute<'c> {
    value.into_attr(context)
}

/// The attributes that stand for the decorations of one id.
pub(super) fn attributes<'c>(context: &'c Context, all: Vec<Decoded<'c>>) -> Vec<(String, Attribute<'c>)> {
    let mut grouped = BTreeMap::<_, Vec<_>>::new();
    all.into_iter().for_each(|(decoration, value)| grouped.entry(decoration).or_default().push(value));
    let merge = |(decoration, values): (Decoration, Vec<Attribute<'c>>)| match values[..] {
        [.., last] if !repeats(argument(decoration)) => (attribute_name(decoration), last),
        _ => (attribute_name(decoration), ArrayAttr::new(context, values).into()),
    };
    grouped.into_iter().map(merge).collect()
}
