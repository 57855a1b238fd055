//! What each builtin type becomes.

use std::collections::HashSet;

use dialect_runtime::prelude::*;
use dialects::dlti::DataLayout;
use dialects::llvm::{self, ArrayType, PointerType, StructBody, StructType};

/// What all patterns of one lowering to `llvm` must agree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The width of the integer that `index` becomes.
    pub index_bitwidth: u32,
    /// Whether functions take and return a memref as one pointer. Its shape, strides and offset must be static.
    pub use_bare_pointers: bool,
    /// Whether `memref.alloc` calls `aligned_alloc`, and not `malloc`.
    pub use_aligned_alloc: bool,
    /// Whether the heap is reached through `_mlir_memref_to_llvm_alloc` and its like, which the user supplies.
    pub use_generic_functions: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            index_bitwidth: 64,
            use_bare_pointers: false,
            use_aligned_alloc: false,
            use_generic_functions: false,
        }
    }
}

impl Options {
    /// The defaults for lowering `root`. An `index_bitwidth` of 0 stands for that of the data layout there.
    ///
    /// # Errors
    /// If no integer has that width.
    pub fn at<'ir>(root: impl Into<Operation<'ir>>, index_bitwidth: u32) -> Result<Self> {
        let width = if index_bitwidth == 0 { DataLayout::at(root).index_width() } else { index_bitwidth };
        ensure!(
            (1..=IntegerType::MAX_WIDTH).contains(&width),
            "expected an index of 1 to {} bits, found {width}",
            IntegerType::MAX_WIDTH
        );
        Ok(Self { index_bitwidth: width, ..Self::default() })
    }
}

/// The rules for builtin types and for those of `llvm`. Any other type is refused, unless a later rule takes it.
///
/// A memref's memory space must be a number. [`address_space_rules`] maps others.
pub fn type_rules(options: &Options) -> TypeConverter<'static> {
    let index_bitwidth = options.index_bitwidth.min(IntegerType::MAX_WIDTH);
    TypeConverter::new()
        .try_rule(move |ty, types| lowered(ty, types, index_bitwidth).map(|new| Some(vec![new])))
}

/// Rules that put a memref in the address space that `number` gives for its memory space. Merge them after
/// [`type_rules`].
pub fn address_space_rules<'a>(
    number: impl Fn(Attribute<'_>) -> Option<u32> + Send + Sync + 'a,
) -> TypeConverter<'a> {
    TypeConverter::new().try_rule(move |ty, types| {
        let (Some(memref), context) = (ty.cast::<BaseMemRefType>(), ty.context()) else { return Ok(None) };
        let named = memref.memory_space().filter(|space| !space.is::<IntegerAttr>());
        let Some(number) = named.and_then(&number) else { return Ok(None) };
        let (element, space) =
            (memref.element_type(), Some(IntegerAttr::new(context, I64, number.into()).into()));
        let numbered = match ty.cast::<MemRefType>() {
            Some(ranked) => {
                *MemRefType::with_layout(context, ranked.shape(), element, ranked.layout(), space)?
            }
            None => *UnrankedMemRefType::new(context, element, space)?,
        };
        types.try_convert(numbered).map(Some)
    })
}

fn lowered<'c>(ty: Type<'c>, types: &TypeConverter<'_>, index_bitwidth: u32) -> Result<Type<'c>> {
    let context = ty.context();
    let integer = |width| Type::from(IntegerType::new(context, width));
    Ok(if llvm::is_compatible(ty) {
        ty
    } else if ty.is::<Index>() {
        integer(index_bitwidth)
    } else if let Some(signed) = ty.cast::<IntegerType>() {
        integer(signed.width())
    } else if let Some(small) = ty.cast::<FloatType>().filter(|float| float.width() <= 8) {
        integer(small.width())
    } else if let Some(complex) = ty.cast::<ComplexType>() {
        StructType::literal(context, [one_type(types, complex.element_type())?; 2]).into()
    } else if ty.is::<FunctionType>() {
        PointerType::new(context, 0).into()
    } else if let Some(vector) = ty.cast::<VectorType>() {
        rows_of(vector, types)?
    } else if let Some(memref) = ty.cast::<BaseMemRefType>() {
        descriptor_of(memref, types)?
    } else if let Some(record) = ty.cast::<StructType>() {
        struct_of(record, types)?
    } else if let Some(array) = ty.cast::<ArrayType>() {
        ArrayType::new(context, one_type(types, array.element_type())?, array.num_elements()).into()
    } else if let Some(function) = ty.cast::<llvm::FunctionType>() {
        let (returned, params) =
            (one_type(types, function.return_type())?, types.try_convert_all(function.params())?);
        llvm::FunctionType::new(context, returned, params.as_slice(), function.is_variadic()).into()
    } else {
        bail!("LLVM has no such type")
    })
}

pub(super) fn one_type<'c>(types: &TypeConverter<'_>, ty: Type<'c>) -> Result<Type<'c>> {
    match types.try_convert(ty)?[..] {
        [one] => Ok(one),
        ref others => bail!("needs one type for `{ty}`, which becomes {}", others.len()),
    }
}

/// LLVM's vectors have one dimension, so the others become arrays.
fn rows_of<'c>(vector: VectorType<'c>, types: &TypeConverter<'_>) -> Result<Type<'c>> {
    let (context, element) = (vector.context(), one_type(types, vector.element_type())?);
    let (&length, outer) = vector.shape().split_last().unwrap_or((&1, &[]));
    ensure!(
        !vector.scalable_dims().take(outer.len()).any(|is| is),
        "only its last dimension may be scalable"
    );
    let row = VectorType::with_scalable_dims(context, &[length], element, &[vector.is_scalable()])?;
    Ok(nested_arrays(outer, row.into()))
}

pub(super) fn nested_arrays<'c>(shape: &[i64], element: Type<'c>) -> Type<'c> {
    let wrap = |inner, size: &i64| ArrayType::new(element.context(), inner, size.unsigned_abs()).into();
    shape.iter().rev().fold(element, wrap)
}

fn descriptor_of<'c>(memref: BaseMemRefType<'c>, types: &TypeConverter<'_>) -> Result<Type<'c>> {
    let context = memref.context();
    one_type(types, memref.element_type())?;
    let space = memref.memory_space().map_or(Some(0), |space| space.cast::<IntegerAttr>()?.to_u64());
    let Some(space) = space.and_then(|space| u32::try_from(space).ok()) else {
        bail!("its memory space is not the number of an address space")
    };
    let index = one_type(types, Index.into_type(context))?;
    let Some(ranked) = memref.cast::<MemRefType>() else {
        return Ok(StructType::literal(context, [index, PointerType::new(context, 0).into()]).into());
    };
    ensure!(ranked.strides_and_offset().is_some(), "its layout is not strided");
    let (pointer, list) =
        (PointerType::new(context, space), ArrayType::new(context, index, ranked.rank() as u64));
    let members = [pointer.into(), pointer.into(), index, list.into(), list.into()];
    Ok(StructType::literal(context, &members[..if ranked.rank() == 0 { 3 } else { 5 }]).into())
}

fn struct_of<'c>(record: StructType<'c>, types: &TypeConverter<'_>) -> Result<Type<'c>> {
    let context = record.context();
    let renamed =
        |name: StringAttr<'c>| StructType::identified(context, [b"_Converted.", name.as_bytes()].concat());
    let body = |old: StructType<'c>, members: Vec<Type<'c>>| -> Result<_> {
        Ok(StructBody {
            is_packed: old.is_packed(),
            ..StructBody::new(context, types.try_convert_all(members)?)
        })
    };
    let Some(name) = record.name() else {
        return Ok(StructType::new(context, None, Some(body(record, record.members().to_vec())?)).into());
    };
    // Named structs can hold each other, so each gets its new name before its members are converted.
    let (mut pending, mut seen) = (vec![(record, name)], HashSet::from([name]));
    while let Some((old, name)) = pending.pop() {
        let mut rename = |inner: Type<'c>| {
            let named = inner.cast::<StructType>()?;
            let name = named.name()?;
            if llvm::is_compatible(inner) {
                return Some(inner);
            }
            pending.extend(seen.insert(name).then_some((named, name)));
            Some(renamed(name).into())
        };
        let members = old.members().iter().map(|member| member.replace(&mut rename)).collect();
        renamed(name).set_named_body(body(old, members)?)?;
    }
    Ok(renamed(name).into())
}
