//! Finds, reads and writes an element of a memref.
//!
//! Where the target has no memory for a narrow integer, several of those share a word.

use dialect_runtime::prelude::*;
use dialects::spirv::{
    self, ArrayType, MemoryAccess, PointerType, RuntimeArrayType, Scope, StorageClass, StructType,
};

use super::Target;
use super::emit::{binary, bool_to_number, constant, is_bool, known, load, resize_unsigned, width};
use super::narrow::{copy_sign, keep_low, low_mask};
use super::types::static_layout;

/// An element of a memref. Making one builds nothing.
#[derive(Clone)]
pub(super) struct Element<'ir> {
    memref: Value<'ir>,
    indices: Values<'ir>,
    strides: Vec<i64>,
    offset: i64,
    holder: Holder,
    pub(super) class: StorageClass,
    /// The type of what the buffer holds.
    pub(super) word: Type<'ir>,
    /// How many elements a word holds.
    pub(super) per_word: i64,
}

/// What a converted memref points to.
#[derive(Clone, Copy)]
enum Holder {
    Struct,
    Array,
    FirstWord,
}

/// What a load or a store says about itself.
#[derive(Clone, Copy)]
pub(super) struct Hints {
    is_nontemporal: bool,
    alignment: Option<i64>,
}

impl Hints {
    pub(super) fn new(nontemporal: impl Into<Option<bool>>, alignment: Option<i64>) -> Self {
        Self { is_nontemporal: nontemporal.into() == Some(true), alignment }
    }

    /// An access through a physical pointer must state its alignment.
    fn operands(self, element: &Element<'_>) -> (Option<MemoryAccess>, Option<i32>) {
        let natural = i64::from(width(element.word) / 8);
        let needed = (element.class == StorageClass::PhysicalStorageBuffer).then_some(natural);
        let given = self.alignment.filter(|_| element.per_word == 1);
        let alignment = given.or(needed).and_then(|bytes| i32::try_from(bytes).ok());
        let flags = [
            alignment.map(|_| MemoryAccess::Aligned),
            self.is_nontemporal.then_some(MemoryAccess::Nontemporal),
        ];
        (flags.into_iter().flatten().reduce(|all, flag| all | flag), alignment)
    }
}

impl<'ir> Element<'ir> {
    /// The element at `indices`, unless its place depends on what only a descriptor would tell.
    pub(super) fn of(
        target: &Target,
        edit: &Lowering<'_, 'ir>,
        memref: Value<'ir>,
        indices: Values<'ir>,
    ) -> Option<Self> {
        let old = memref.ty().cast::<MemRefType>()?;
        let (strides, offset) = static_layout(old)?;
        let pointer = edit.ty(old).cast::<PointerType>()?;
        let pointee = pointer.pointee_type();
        let (holder, word) = match pointee.cast::<StructType>() {
            Some(buffer) => (Holder::Struct, array_element(buffer.members().first()?.ty)?),
            None => array_element(pointee).map_or((Holder::FirstWord, pointee), |word| (Holder::Array, word)),
        };
        let per_word = target.bits_in_memory(word).checked_div(target.bits_in_memory(old.element_type()))?;
        let class = pointer.storage_class();
        (per_word > 0).then_some(Self { memref, indices, strides, offset, holder, class, word, per_word })
    }

    /// Whether it can be read and written alone: it fills a word, or is an integer in one.
    pub(super) fn is_separable(&self) -> bool {
        self.per_word == 1 || self.word.is::<IntegerType>()
    }

    /// Whose accesses an atomic one must keep in order, if other threads can see the memory.
    pub(super) fn scope(&self) -> Option<Scope> {
        use StorageClass::{
            CrossWorkgroup, Generic, PhysicalStorageBuffer, StorageBuffer, Uniform, Workgroup,
        };
        match self.class {
            StorageBuffer | PhysicalStorageBuffer | Uniform | CrossWorkgroup | Generic => Some(Scope::Device),
            Workgroup => Some(Scope::Workgroup),
            _ => None,
        }
    }

    /// A pointer to its word.
    pub(super) fn pointer(&self, at: InsertPoint<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Value<'ir>> {
        self.word_at(at, edit, self.position(at, edit)?)
    }

    /// Reads it, as a value of the type `ty`.
    pub(super) fn read(
        &self,
        at: InsertPoint<'ir>,
        edit: &Lowering<'_, 'ir>,
        ty: Type<'ir>,
        hints: Hints,
    ) -> Result<Value<'ir>> {
        let position = self.position(at, edit)?;
        let word = self.load(at, self.word_at(at, edit, position)?, hints);
        if self.per_word == 1 {
            return match ty.is::<I1>() {
                true => Ok(binary!(at, INotEqualOp, word, constant(at, self.word, 0)?)),
                false => Ok(change_width(at, word, ty)),
            };
        }
        let shift = self.shift(at, position)?;
        let low =
            if known(shift) == Some(0) { word } else { binary!(at, ShiftRightArithmeticOp, word, shift) };
        let number = copy_sign(at, keep_low(at, low, self.bits())?, self.bits())?;
        match ty.is::<I1>() {
            true => Ok(binary!(at, IEqualOp, number, constant(at, self.word, 1)?)),
            false => Ok(resize_unsigned(at, number, ty)),
        }
    }

    /// Writes `value`, which is converted. Other threads may be writing the rest of its word.
    pub(super) fn write(
        &self,
        at: InsertPoint<'ir>,
        edit: &Lowering<'_, 'ir>,
        value: Value<'ir>,
        hints: Hints,
    ) -> Result<()> {
        let position = self.position(at, edit)?;
        let pointer = self.word_at(at, edit, position)?;
        let mut number = match is_bool(value) {
            true => bool_to_number(at, value, self.word, 1)?,
            false => change_width(at, value, self.word),
        };
        if self.per_word == 1 {
            self.store(at, pointer, number, hints);
            return Ok(());
        }
        if width(value.ty()) > self.bits() {
            number = keep_low(at, number, self.bits())?;
        }
        let (shift, mask) = (self.shift(at, position)?, low_mask(self.bits()));
        let others = match known(shift) {
            Some(places) => constant(at, self.word, !(mask << places))?,
            None => {
                let own = binary!(at, ShiftLeftLogicalOp, constant(at, self.word, mask)?, shift);
                spirv::NotOp::build(at).operand(own).finish().result()
            }
        };
        let own =
            if known(shift) == Some(0) { number } else { binary!(at, ShiftLeftLogicalOp, number, shift) };
        if let Some(scope) = self.scope() {
            atomic!(at, AtomicAndOp, pointer, scope, others);
            atomic!(at, AtomicOrOp, pointer, scope, own);
        } else {
            let cleared = binary!(at, BitwiseAndOp, load(at, pointer), others);
            self.store(at, pointer, binary!(at, BitwiseOrOp, cleared, own), hints);
        }
        Ok(())
    }

    pub(super) fn load(&self, at: InsertPoint<'ir>, pointer: Value<'ir>, hints: Hints) -> Value<'ir> {
        let (flags, alignment) = hints.operands(self);
        spirv::LoadOp::build(at).ptr(pointer).memory_access(flags).alignment(alignment).finish().value()
    }

    pub(super) fn store(&self, at: InsertPoint<'ir>, pointer: Value<'ir>, value: Value<'ir>, hints: Hints) {
        let (flags, alignment) = hints.operands(self);
        spirv::StoreOp::build(at)
            .ptr(pointer)
            .value(value)
            .memory_access(flags)
            .alignment(alignment)
            .finish();
    }

    fn bits(&self) -> u32 {
        width(self.word) / u32::try_from(self.per_word).unwrap_or(1)
    }

    /// How many elements lie before it.
    fn position(&self, at: InsertPoint<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Value<'ir>> {
        let ty = edit.ty(Index.into_type(at.context()));
        let mut sum = constant(at, ty, self.offset)?;
        for (index, &stride) in edit.values(self.indices).into_iter().zip(&self.strides) {
            let term = scale(at, index, stride)?;
            sum = match (known(term), known(sum)) {
                (Some(first), Some(second)) => constant(at, ty, first.wrapping_add(second))?,
                (Some(0), None) => sum,
                (None, Some(0)) => term,
                (Some(_), None) => binary!(at, IAddOp, sum, term),
                (None, _) => binary!(at, IAddOp, term, sum),
            };
        }
        Ok(sum)
    }

    fn word_at(
        &self,
        at: InsertPoint<'ir>,
        edit: &Lowering<'_, 'ir>,
        position: Value<'ir>,
    ) -> Result<Value<'ir>> {
        let (base, ty) = (edit.value(self.memref), position.ty());
        let index = match known(position) {
            _ if self.per_word == 1 => position,
            Some(position) => constant(at, ty, position / self.per_word)?,
            None => binary!(at, SDivOp, position, constant(at, ty, self.per_word)?),
        };
        let path = match self.holder {
            Holder::Struct => vec![constant(at, ty, 0)?, index],
            Holder::Array => vec![index],
            Holder::FirstWord => {
                return Ok(spirv::PtrAccessChainOp::build(at)
                    .base_ptr(base)
                    .element(index)
                    .finish()
                    .result());
            }
        };
        Ok(spirv::AccessChainOp::build(at).base_ptr(base).indices(path).finish().component_ptr())
    }

    /// How many bits lie below it in its word.
    fn shift(&self, at: InsertPoint<'ir>, position: Value<'ir>) -> Result<Value<'ir>> {
        let slot = match known(position) {
            Some(number) => constant(at, position.ty(), number.rem_euclid(self.per_word))?,
            None => binary!(at, UModOp, position, constant(at, position.ty(), self.per_word)?),
        };
        scale(at, slot, self.bits().into())
    }
}

/// The result of a new atomic update, which acquires and releases.
macro_rules! atomic {
    ($at:expr, $op:ident, $pointer:expr, $scope:expr, $value:expr) => {
        dialects::spirv::$op::build($at)
            .pointer($pointer)
            .memory_scope($scope)
            .semantics(dialects::spirv::MemorySemantics::AcquireRelease)
            .value($value)
            .finish()
            .result()
    };
}
pub(super) use atomic;

fn array_element(ty: Type<'_>) -> Option<Type<'_>> {
    let fixed = ty.cast::<ArrayType>().map(ArrayType::element_type);
    fixed.or_else(|| ty.cast::<RuntimeArrayType>().map(RuntimeArrayType::element_type))
}

fn scale<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, factor: i64) -> Result<Value<'ir>> {
    match (known(value), factor) {
        (_, 1) => Ok(value),
        (_, 0) => constant(at, value.ty(), 0),
        (Some(number), _) => constant(at, value.ty(), number.wrapping_mul(factor)),
        (None, _) => Ok(binary!(at, IMulOp, value, constant(at, value.ty(), factor)?)),
    }
}

/// A target may have a type in memory and not in registers, or the reverse.
fn change_width<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
    if value.ty() != ty && ty.element_or_self().is::<FloatType>() {
        return spirv::FConvertOp::build(at).operand(value).result(ty).finish().result();
    }
    resize_unsigned(at, value, ty)
}
