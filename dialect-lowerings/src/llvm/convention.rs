//! How functions take and return their values.

use dialect_runtime::prelude::*;
use dialects::llvm::StructType;

use super::descriptor::{Descriptor, is_static};
use super::emit::Emit;
use super::types::{Options, one_type};
use super::unranked::UnrankedDescriptor;

/// How a memref crosses a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Convention {
    /// As the fields of its descriptor, and back as the whole descriptor.
    Descriptors,
    /// As one pointer, both ways.
    BarePointers,
}

impl Convention {
    /// That of `function`, if it is known.
    pub(crate) fn of(function: Option<Operation<'_>>, options: &Options) -> Self {
        let is_marked =
            || function.is_some_and(|it| it.discardable_attributes().get("llvm.bareptr").is_some());
        if options.use_bare_pointers || is_marked() { Self::BarePointers } else { Self::Descriptors }
    }

    /// The arguments that take the place of one of the type `ty`.
    pub(crate) fn argument_types<'c>(self, ty: Type<'c>, types: &TypeConverter<'_>) -> Result<Vec<Type<'c>>> {
        if !ty.is::<BaseMemRefType>() {
            return types.try_convert(ty);
        }
        let members = one_type(types, ty)?.cast::<StructType>().map(StructType::members).unwrap_or_default();
        let Some(ranked) = ty.cast::<MemRefType>() else {
            ensure!(self == Self::Descriptors, "cannot pass the unranked `{ty}` as a bare pointer");
            return Ok(members.to_vec());
        };
        let [pointer, _, index, ..] = members.to_vec()[..] else {
            bail!("expected `{ty}` to become a descriptor")
        };
        if self == Self::Descriptors {
            return Ok([vec![pointer; 2], vec![index; 1 + 2 * ranked.rank()]].concat());
        }
        ensure!(is_static(ranked), "cannot pass `{ty}` as a bare pointer, since it is not static");
        Ok(vec![pointer])
    }

    fn returned_types<'c>(self, ty: Type<'c>, types: &TypeConverter<'_>) -> Result<Vec<Type<'c>>> {
        if self == Self::BarePointers { self.argument_types(ty, types) } else { types.try_convert(ty) }
    }

    /// What a function with these results returns: nothing, one value, or a struct of several.
    pub(crate) fn result_type<'c>(
        self,
        results: Types<'c>,
        types: &TypeConverter<'_>,
    ) -> Result<Option<Type<'c>>> {
        let lists = results.iter().map(|ty| self.returned_types(ty, types)).collect::<Result<Vec<_>>>()?;
        Ok(match lists.concat()[..] {
            [] => None,
            [one] => Some(one),
            ref several @ [first, ..] => Some(StructType::literal(first.context(), several).into()),
        })
    }

    /// Builds what a value of the type `ty` becomes from the arguments that it arrives as.
    pub(crate) fn receive<'ir>(
        self,
        at: InsertPoint<'ir>,
        edit: &Lowering<'_, 'ir>,
        ty: Type<'ir>,
        arguments: &[Value<'ir>],
    ) -> Result<Vec<Value<'ir>>> {
        Ok(match (ty.cast::<MemRefType>(), arguments) {
            (Some(ty), &[pointer]) if self == Self::BarePointers => {
                vec![Descriptor::from_pointer(at, edit, ty, pointer)?.value()]
            }
            (Some(ty), fields) => vec![Descriptor::blank(at, edit, ty)?.with_fields(fields).value()],
            (None, fields) if ty.is::<UnrankedMemRefType>() => {
                vec![Emit::new(at, edit).aggregate(edit.ty(ty), fields.iter().copied())]
            }
            (None, others) => others.to_vec(),
        })
    }

    /// The arguments that `value` is passed as. It is what a value of the type `ty` has become.
    pub(crate) fn pass<'ir>(
        self,
        emit: Emit<'ir>,
        edit: &Lowering<'_, 'ir>,
        ty: Type<'ir>,
        value: Value<'ir>,
    ) -> Result<Vec<Value<'ir>>> {
        if ty.is::<UnrankedMemRefType>() {
            return Ok(vec![emit.extract(value, &[0]), emit.extract(value, &[1])]);
        }
        let Some(ty) = ty.cast::<MemRefType>() else { return Ok(vec![value]) };
        let descriptor = Descriptor::with_value(emit.at, edit, ty, |_, _| value)?;
        Ok(if self == Self::BarePointers { vec![descriptor.aligned()] } else { descriptor.fields() })
    }

    /// Builds what is returned for the old `values`, which is of the type that [`result_type`](Self::result_type) gives.
    pub(crate) fn pack<'ir>(
        self,
        emit: Emit<'ir>,
        edit: &Lowering<'_, 'ir>,
        values: Values<'ir>,
    ) -> Result<Option<Value<'ir>>> {
        let mut all = Vec::new();
        for value in values {
            if value.ty().is::<UnrankedMemRefType>() {
                all.push(UnrankedDescriptor::of(emit.at, edit, value)?.on_heap()?);
            } else if self == Self::BarePointers && value.ty().is::<MemRefType>() {
                // The caller must be able to free it.
                all.push(Descriptor::of(emit.at, edit, value)?.allocated());
            } else {
                all.extend(edit.values(value));
            }
        }
        if all.len() <= 1 {
            return Ok(all.pop());
        }
        let ty = StructType::literal(emit.context(), all.iter().map(|value| value.ty()));
        Ok(Some(emit.aggregate(ty.into(), all)))
    }

    /// The reverse of [`pack`](Self::pack), with a list of values for each of the old types.
    pub(super) fn unpack<'ir>(
        self,
        emit: Emit<'ir>,
        edit: &Lowering<'_, 'ir>,
        types: Types<'ir>,
        returned: Option<Value<'ir>>,
    ) -> Result<Vec<Vec<Value<'ir>>>> {
        let counts = types.iter().map(|ty| Ok(self.returned_types(ty, edit.converter())?.len()));
        let counts = counts.collect::<Result<Vec<_>>>()?;
        let is_alone = counts.iter().sum::<usize>() == 1;
        let mut members = (0..)
            .map_while(|place| returned.map(|it| if is_alone { it } else { emit.extract(it, &[place]) }));
        let lists = types.iter().zip(counts).map(|(ty, count)| {
            match members.by_ref().take(count).collect::<Vec<_>>()[..] {
                ref pointer if self == Self::BarePointers => self.receive(emit.at, edit, ty, pointer),
                [value] if ty.is::<UnrankedMemRefType>() => {
                    Ok(vec![UnrankedDescriptor::new(emit, edit, ty, value)?.on_stack()?])
                }
                ref others => Ok(others.to_vec()),
            }
        });
        lists.collect()
    }
}

/// The attributes of the new arguments. Those of an old argument are kept only if it stays one.
pub(crate) fn spread_attributes<'c>(
    old: impl IntoIterator<Item = DictionaryAttr<'c>>,
    arguments: &[Vec<Type<'c>>],
    types: &TypeConverter<'_>,
) -> Vec<DictionaryAttr<'c>> {
    let each = old.into_iter().zip(arguments).flat_map(|(attributes, new)| {
        let kept = attributes.iter().filter(|_| new.len() == 1).map(|(name, value)| {
            let pointee = value.cast::<AnyType>().filter(|_| name.as_bytes().starts_with(b"llvm."));
            (name, pointee.map_or(value, |ty| types.convert(ty).into()))
        });
        std::iter::repeat_n(DictionaryAttr::new(attributes.context(), kept), new.len())
    });
    each.collect()
}
