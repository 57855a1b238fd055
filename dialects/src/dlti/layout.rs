//! Answers how large a type is, and how it is aligned.

use std::cell::RefCell;
use std::iter::once;

use dialect_runtime::prelude::*;
use foldhash::HashMap;

use super::{DATA_LAYOUT, DataLayoutEntryAttr, DataLayoutSpecAttr};

/// The room that a value of some type takes in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Its size in bits. That of a scalable vector is the least that it can be.
    pub bits: u64,
    /// The alignment that it must have, in bytes.
    pub alignment: u64,
    /// The alignment that it should have where there is a choice, in bytes.
    pub preferred_alignment: u64,
}

impl Layout {
    /// The layout whose preferred alignment is the required one.
    pub fn new(bits: u64, alignment: u64) -> Self {
        Self { bits, alignment, preferred_alignment: alignment }
    }

    /// Its size in bytes.
    pub fn size(self) -> u64 {
        self.bits.div_ceil(8)
    }

    /// The bytes from one element of an array to the next.
    pub fn stride(self) -> u64 {
        self.size().checked_next_multiple_of(self.alignment).unwrap_or(self.size())
    }

    /// Aligned to the power of two that its size fits in.
    fn natural(bits: u64) -> Self {
        Self::new(bits, bits.div_ceil(8).next_power_of_two())
    }

    /// The same size with the alignments of an entry: the required one, and maybe then the preferred one, in
    /// bits.
    pub(crate) fn aligned_to(self, bits: &[u64]) -> Self {
        let bytes = |bits: Option<&u64>| bits.map_or(self.alignment, |bits| (bits / 8).max(1));
        Self { alignment: bytes(bits.first()), preferred_alignment: bytes(bits.last()), ..self }
    }
}

/// The order of the bytes of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Endianness {
    /// The least significant byte comes first.
    Little,
    /// The most significant byte comes first.
    Big,
}

/// Gives a dialect's type a size and an alignment.
#[interface(ty)]
pub trait TypeLayout<'c> {
    /// Its layout, unless it has no size. `rules` has the module's entries, and the layouts of other types.
    fn layout(&self, rules: &DataLayout<'c>) -> Option<Layout>;

    /// Checks the value of an entry whose key is this type. By default any is accepted.
    ///
    /// # Errors
    /// If [`layout`](Self::layout) could make no sense of it.
    fn verify_entry(&self, _value: Attribute<'c>) -> Result<()> {
        Ok(())
    }
}

/// The numbers of an entry's value, which is written like `dense<[32, 64]> : vector<2xi64>`. There are at
/// most four.
pub(crate) fn entry_numbers(value: Attribute<'_>) -> Option<Vec<u64>> {
    let numbers = value.cast::<DenseElementsAttr>()?;
    let fits = numbers.ty().element_type().is::<I64>() && numbers.len() <= 4;
    fits.then(|| numbers.iter().map(|number| number.cast::<IntegerAttr>()?.to_u64()).collect())?
}

/// The layout rules that hold at some place in the IR. The default is that of a module without a
/// specification.
///
/// ```
/// use dialect_runtime::prelude::*;
/// use dialects::dlti::{DLTI, DataLayout};
///
/// let context = Context::new([&DLTI]);
/// let ir = Ir::parse(&context, "module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {}")?;
/// let rules = DataLayout::at(ir.root());
/// assert_eq!(rules.index_width(), 32);
/// assert_eq!(rules.of(Type::parse(&context, "vector<3xindex>")?).map(|layout| layout.size()), Some(16));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct DataLayout<'c> {
    /// Innermost first.
    specs: Vec<DataLayoutSpecAttr<'c>>,
    /// The layouts of dialects' types, which can share their parts.
    known: RefCell<HashMap<Type<'c>, Option<Layout>>>,
}

impl<'c> DataLayout<'c> {
    /// The rules of `op` and of the modules around it. An inner entry hides an outer one with the same key.
    pub fn at(op: impl Into<Operation<'c>>) -> Self {
        let op = op.into();
        Self { specs: once(op).chain(op.ancestors()).filter_map(own_spec).collect(), ..Self::default() }
    }

    /// All entries, those of the innermost module first.
    pub fn entries(&self) -> impl Iterator<Item = DataLayoutEntryAttr<'c>> {
        self.specs.iter().flat_map(|spec| spec.entries())
    }

    /// The value of the entry for exactly this type.
    pub fn entry(&self, ty: impl Into<Type<'c>>) -> Option<Attribute<'c>> {
        let key = Attribute::from(ty.into());
        self.specs.iter().find_map(|spec| spec.get(key))
    }

    /// The value of the entry with this name, such as `dlti.stack_alignment` or `dlti.alloca_memory_space`.
    pub fn property(&self, name: &str) -> Option<Attribute<'c>> {
        self.specs.iter().find_map(|spec| spec.get(StringAttr::new(spec.context(), name)))
    }

    /// The byte order, if the module gives one.
    pub fn endianness(&self) -> Option<Endianness> {
        endianness(self.property("dlti.endianness")?)
    }

    /// The bits of an `index`: 64 unless the module says otherwise.
    pub fn index_width(&self) -> u32 {
        let given = self.entries().find(|entry| entry.key().is::<Index>());
        given.and_then(|entry| entry.value().cast::<IntegerAttr>()?.to_u64()?.try_into().ok()).unwrap_or(64)
    }

    /// The layout of a number, a vector, or a type that implements [`TypeLayout`].
    ///
    /// There is none for other types, for one that holds itself, and for one of 2⁶⁴ bits or more.
    pub fn of(&self, ty: impl Into<Type<'c>>) -> Option<Layout> {
        let ty = ty.into();
        if let Some(integer) = ty.cast::<IntegerType>() {
            Some(self.of_integer(integer.width()))
        } else if ty.is::<Index>() {
            Some(self.of_integer(self.index_width()))
        } else if let Some(complex) = ty.cast::<ComplexType>() {
            let part = self.of(complex.element_type())?;
            let second = part.bits.checked_next_multiple_of(part.preferred_alignment.checked_mul(8)?)?;
            Some(Layout { bits: second.checked_add(part.bits)?, ..part })
        } else if let Some(vector) = ty.cast::<VectorType>() {
            self.of_vector(vector)
        } else if let Some(own) = ty.cast::<dyn TypeLayout>() {
            self.of_dialect_type(own)
        } else {
            let natural = Layout::natural(ty.bit_width()?.into());
            Some(self.entry(ty).and_then(entry_numbers).map_or(natural, |bits| natural.aligned_to(&bits)))
        }
    }

    /// An integer is aligned as the narrowest entry that is as wide as it, or else as the widest.
    fn of_integer(&self, width: u32) -> Layout {
        let listed = self.entries().filter_map(|entry| Some((entry.key().cast::<IntegerType>()?, entry)));
        let nearest = listed.min_by_key(|(key, _)| (key.width() < width, key.width().abs_diff(width)));
        let natural = Layout::natural(width.into());
        match nearest.and_then(|(_, entry)| entry_numbers(entry.value())) {
            Some(bits) => natural.aligned_to(&bits),
            None if width >= 64 => Layout { alignment: 4, ..natural },
            None => natural,
        }
    }

    /// Each row is padded to a power of two of elements, and each element to whole bytes.
    fn of_vector(&self, vector: VectorType<'c>) -> Option<Layout> {
        let mut sizes = vector.shape().iter().rev().map(|size| size.unsigned_abs());
        let row = sizes.next().unwrap_or(1).checked_next_power_of_two()?;
        let factors = sizes.chain([self.of(vector.element_type())?.size(), 8]);
        { factors }.try_fold(row, u64::checked_mul).map(Layout::natural)
    }

    fn of_dialect_type(&self, ty: Dyn<'c, dyn TypeLayout<'c>>) -> Option<Layout> {
        if let Some(&known) = self.known.borrow().get(&*ty) {
            return known;
        }
        // A type that holds itself meets this answer.
        self.known.borrow_mut().insert(*ty, None);
        let layout = stacker::maybe_grow(64 << 10, 1 << 20, || ty.layout(self));
        self.known.borrow_mut().insert(*ty, layout);
        layout
    }
}

/// The specification that `op` gives to what is inside it.
pub(super) fn own_spec(op: Operation<'_>) -> Option<DataLayoutSpecAttr<'_>> {
    op.has_trait::<SymbolTable>().then(|| op.attribute(DATA_LAYOUT)?.cast::<DataLayoutSpecAttr>())?
}

pub(super) fn endianness(value: Attribute<'_>) -> Option<Endianness> {
    match value.cast::<String>()? {
        "little" => Some(Endianness::Little),
        "big" => Some(Endianness::Big),
        _ => None,
    }
}
