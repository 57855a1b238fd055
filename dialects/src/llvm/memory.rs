//! Allocation, addresses, loads, stores and atomics.

use dialect_runtime::prelude::*;

use super::shorthand::{Integers, Pointers};
use super::*;
use crate::dlti::DataLayout;

/// Allocates `array_size` elements on the stack, until the function returns.
///
/// ```mlir
/// %p = llvm.alloca %count x f32 {alignment = 16} : (i32) -> !llvm.ptr
/// ```
#[op(
    format = [
        "(`inalloca` $inalloca^)? $array_size `x` $elem_type `` custom<Self>(attr-dict)",
        ": functional-type($array_size, $res)",
    ],
    traits(Allocates),
    verify
)]
pub struct AllocaOp {
    array_size: Operand<SignlessInteger>,
    alignment: Option<i64>,
    elem_type: AnyType,
    inalloca: Flag,
    res: Res<PointerType>,
}

impl<'c> AllocaOp<'c> {
    fn verify(self) -> Result<()> {
        let ty = self.elem_type();
        let fits = ty.cast::<TargetExtType>().is_none_or(TargetExtType::fits_in_memory);
        ensure!(fits, "expected a type that can be kept in memory, found `{ty}`");
        Ok(())
    }

    const STARTS: Starts = Starts::with("{").optional();

    /// In this syntax, an alignment of zero means none.
    fn parse(p: &mut OpParser<'c>) -> Result<DictionaryAttr<'c>> {
        let given = p.optional_dictionary()?;
        let kept = given.iter().filter(|(name, value)| {
            name.as_bytes() != b"alignment" || !value.cast::<IntegerAttr>().is_some_and(IntegerAttr::is_zero)
        });
        Ok(DictionaryAttr::new(p.context(), kept))
    }

    fn print(p: &mut OpPrinter<'c>, attributes: AttrDict<'c>) {
        if p.op().cast::<Self>().is_some_and(|alloca| alloca.alignment() == Some(0)) {
            p.fall_back();
        }
        p.attr_dict(&attributes);
    }
}

/// Computes the address of an element.
///
/// The first index steps over whole `elem_type`s, and the rest go inside one.
///
/// ```mlir
/// %field = llvm.getelementptr inbounds %records[%i, 1]
///     : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, f32)>
/// ```
#[op(
    name = "getelementptr",
    format = [
        "($no_wrap_flags^)? $base [ custom<Self>($dynamic_indices, $raw_constant_indices) ] attr-dict",
        ": functional-type(operands, results) , $elem_type",
    ],
    traits(Pure),
    verify,
    fold
)]
pub struct GEPOp {
    base: Operand<Pointers>,
    dynamic_indices: Vec<Operand<Integers>>,
    #[name = "rawConstantIndices"]
    raw_constant_indices: DenseArray<i32>,
    elem_type: AnyType,
    #[prop]
    #[name = "noWrapFlags"]
    #[default]
    no_wrap_flags: Keyword<GEPNoWrapFlags>,
    res: Res<Pointers>,
}

impl<'c> GEPOp<'c> {
    /// Stands in `raw_constant_indices` for the next of `dynamic_indices`.
    pub const DYNAMIC_INDEX: i32 = i32::MIN;

    fn verify(self) -> Result<()> {
        let indices = self.raw_constant_indices();
        let expected = indices.iter().filter(|&&index| index == Self::DYNAMIC_INDEX).count();
        let found = self.dynamic_indices().len();
        ensure!(expected == found, "expected {expected} dynamic index(es), found {found}");
        ensure!(
            self.no_wrap_flags() != GEPNoWrapFlags::InboundsFlag,
            "expected `inbounds`, found `inbounds_flag`, which is only a part of it"
        );
        indices.iter().skip(1).try_fold(self.elem_type(), Self::step_into).map(drop)
    }

    fn step_into(ty: Type<'c>, &index: &i32) -> Result<Type<'c>> {
        if let Some(array) = ty.cast::<ArrayType>() {
            return Ok(array.element_type());
        }
        if let Some(vector) = ty.cast::<VectorType>() {
            return Ok(vector.element_type());
        }
        ensure!(
            index != Self::DYNAMIC_INDEX || !ty.is::<StructType>(),
            "expected a constant index into `{ty}`"
        );
        member_type(ty, index.into())
    }

    const STARTS: Starts = Starts::with("% <number> true false").then_maybe(",");

    fn parse(p: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<i32>)> {
        let mut dynamic = Vec::new();
        let indices = p.separated(|p| {
            if !p.peek_any("%") {
                return p.integer();
            }
            dynamic.push(p.operand()?);
            Ok(Self::DYNAMIC_INDEX)
        })?;
        Ok((dynamic, indices))
    }

    fn print(p: &mut OpPrinter<'c>, dynamic: Values<'c>, indices: &[i32]) {
        if indices.is_empty() {
            p.fall_back();
        }
        let mut dynamic = dynamic.iter();
        p.separated(indices, |p, &index| {
            match (index == Self::DYNAMIC_INDEX).then(|| dynamic.next()).flatten() {
                Some(value) => p.value(value),
                None => write!(p, "{index}"),
            }
        });
    }
}

/// Whether a load or a store is atomic, and with respect to which threads.
#[clause(format = "(`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?")]
pub struct Atomicity {
    #[default(AtomicOrdering::NotAtomic)]
    ordering: AtomicOrdering,
    syncscope: Option<String>,
}

impl<'ir> Atomicity<'ir> {
    /// `unfit` is the ordering that only an access in the other direction can have.
    fn verify_access(self, ty: Type<'ir>, alignment: Option<i64>, unfit: AtomicOrdering) -> Result<()> {
        let ordering = self.ordering();
        if ordering == AtomicOrdering::NotAtomic {
            ensure!(self.syncscope().is_none(), "expected no `syncscope` on an access that is not atomic");
            return Ok(());
        }
        verify_atomic_type(*self, ty)?;
        verify_ordering_is_not(ordering, [unfit, AtomicOrdering::AcqRel])?;
        ensure!(alignment.is_some(), "expected an `alignment` on an atomic access");
        Ok(())
    }

    /// An access that is volatile or synchronizes may touch any memory.
    fn effects_of_access(self, is_volatile: bool, plain: Effects) -> Effects {
        if is_volatile || self.ordering() > AtomicOrdering::Unordered {
            Effects::Read | Effects::Write
        } else {
            plain
        }
    }
}

fn verify_atomic_type<'ir>(access: Operation<'ir>, ty: Type<'ir>) -> Result<()> {
    let layout = DataLayout::at(access).of(ty);
    let has_fit_width = layout.is_some_and(|layout| layout.bits >= 8 && layout.bits.is_power_of_two());
    ensure!(
        ty.is::<AnyOf<(IntegerType, AnyFloat, PointerType)>>() && has_fit_width,
        "expected a pointer or a number of 8, 16, 32, .. bits for an atomic access, found `{ty}`"
    );
    Ok(())
}

fn verify_ordering_is_not(ordering: AtomicOrdering, unfit: [AtomicOrdering; 2]) -> Result<()> {
    let [first, second] = unfit;
    ensure!(
        !unfit.contains(&ordering),
        "expected an ordering other than `{first}` and `{second}`, found `{ordering}`"
    );
    Ok(())
}

fn verify_ordering_at_least(ordering: AtomicOrdering, least: AtomicOrdering) -> Result<()> {
    ensure!(ordering >= least, "expected an ordering at least as strong as `{least}`, found `{ordering}`");
    Ok(())
}

pub(super) fn verify_dereferenceable(op: Operation<'_>) -> Result<()> {
    let is_claimed = op.attribute("dereferenceable").is_some();
    match op.all_results().types().first().filter(|ty| is_claimed && !ty.is::<PointerType>()) {
        Some(ty) => bail!("expected a `dereferenceable` result to be a pointer, found `{ty}`"),
        None => Ok(()),
    }
}

/// Reads a value from memory.
///
/// ```mlir
/// %x = llvm.load %p : !llvm.ptr -> f32
/// ```
#[op(
    format = [
        "(`volatile` $volatile^)? $addr $atomicity (`invariant` $invariant^)?",
        "(`invariant_group` $invariant_group^)? (`dereferenceable` `` $dereferenceable^)? attr-dict",
        ": qualified(type($addr)) -> type($res)",
    ],
    allow(lossy),
    interfaces(MemoryEffects),
    verify = verify_dereferenceable,
    verify
)]
pub struct LoadOp {
    addr: Operand<PointerType>,
    alignment: Option<i64>,
    #[name = "volatile_"]
    volatile: Flag,
    nontemporal: Flag,
    invariant: Flag,
    #[name = "invariantGroup"]
    invariant_group: Flag,
    atomicity: Clause<Atomicity>,
    dereferenceable: Option<DereferenceableAttr>,
    aliasing: Clause<Aliasing>,
    res: Res<Loadable>,
}

impl LoadOp<'_> {
    fn verify(self) -> Result<()> {
        self.atomicity().verify_access(self.res().ty(), self.alignment(), AtomicOrdering::Release)
    }
}

impl MemoryEffects for LoadOp<'_> {
    fn own_effects(&self) -> Effects {
        self.atomicity().effects_of_access(self.volatile(), Effects::Read)
    }
}

/// Writes a value to memory.
///
/// ```mlir
/// llvm.store %x, %p : f32, !llvm.ptr
/// ```
#[op(
    format = [
        "(`volatile` $volatile^)? $value , $addr $atomicity (`invariant_group` $invariant_group^)? attr-dict",
        ": type($value) , qualified(type($addr))",
    ],
    allow(lossy),
    interfaces(MemoryEffects),
    verify
)]
pub struct StoreOp {
    value: Operand<Loadable>,
    addr: Operand<PointerType>,
    alignment: Option<i64>,
    #[name = "volatile_"]
    volatile: Flag,
    nontemporal: Flag,
    #[name = "invariantGroup"]
    invariant_group: Flag,
    atomicity: Clause<Atomicity>,
    aliasing: Clause<Aliasing>,
}

impl StoreOp<'_> {
    fn verify(self) -> Result<()> {
        self.atomicity().verify_access(self.value().ty(), self.alignment(), AtomicOrdering::Acquire)
    }
}

impl MemoryEffects for StoreOp<'_> {
    fn own_effects(&self) -> Effects {
        self.atomicity().effects_of_access(self.volatile(), Effects::Write)
    }
}

/// Combines a value with the one in memory in one step, and gives the old one.
///
/// ```mlir
/// %old = llvm.atomicrmw add %p, %step monotonic : !llvm.ptr, i32
/// ```
#[op(
    name = "atomicrmw",
    format = [
        "(`volatile` $volatile^)? $bin_op $ptr , $val (`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict",
        ": qualified(type($ptr)) , type($val)",
    ],
    verify
)]
#[same_type(val, res)]
pub struct AtomicRMWOp {
    bin_op: AtomicBinOp,
    ptr: Operand<PointerType>,
    val: Operand<LlvmType>,
    ordering: AtomicOrdering,
    syncscope: Option<String>,
    alignment: Option<i64>,
    #[name = "volatile_"]
    volatile: Flag,
    aliasing: Clause<Aliasing>,
    res: Res<LlvmType>,
}

impl AtomicRMWOp<'_> {
    fn verify(self) -> Result<()> {
        use AtomicBinOp::{Fadd, Fmax, Fmaximum, Fmin, Fminimum, Fsub, Xchg};
        let (kind, ty) = (self.bin_op(), self.val().ty());
        match kind {
            Xchg => verify_atomic_type(*self, ty)?,
            Fadd | Fsub | Fmax | Fmin | Fmaximum | Fminimum => ensure!(
                ty.is::<LlvmScalarOrVectorOf<AnyFloat>>() && !is_scalable(ty),
                "expected a float or a fixed vector of floats for `{kind}`, found `{ty}`"
            ),
            _ => ensure!(
                ty.is::<AnyOf<(I8, I16, I32, I64)>>(),
                "expected an integer of 8, 16, 32 or 64 bits for `{kind}`, found `{ty}`"
            ),
        }
        verify_ordering_at_least(self.ordering(), AtomicOrdering::Monotonic)
    }
}

/// Stores `val` if memory holds `cmp`, in one step. It gives the old value, and whether it stored.
///
/// ```mlir
/// %outcome = llvm.cmpxchg %p, %expected, %new acq_rel monotonic : !llvm.ptr, i32
/// ```
#[op(
    name = "cmpxchg",
    format = [
        "(`weak` $weak^)? (`volatile` $volatile^)? $ptr , $cmp , $val (`syncscope` `(` $syncscope^ `)`)?",
        "$success_ordering $failure_ordering attr-dict : qualified(type($ptr)) , type($val)",
    ],
    verify
)]
#[same_type(val, cmp)]
#[derived_type(res = paired_with_bool(val))]
pub struct AtomicCmpXchgOp {
    ptr: Operand<PointerType>,
    cmp: Operand<AnyOf<(SignlessInteger, PointerType)>>,
    val: Operand<AnyOf<(SignlessInteger, PointerType)>>,
    success_ordering: AtomicOrdering,
    failure_ordering: AtomicOrdering,
    syncscope: Option<String>,
    alignment: Option<i64>,
    weak: Flag,
    #[name = "volatile_"]
    volatile: Flag,
    aliasing: Clause<Aliasing>,
    res: Res<StructType>,
}

fn paired_with_bool(ty: Type<'_>) -> Option<Type<'_>> {
    Some(StructType::literal(ty.context(), [ty, I1.into_type(ty.context())]).into())
}

impl AtomicCmpXchgOp<'_> {
    fn verify(self) -> Result<()> {
        let (success, failure) = (self.success_ordering(), self.failure_ordering());
        verify_atomic_type(*self, self.val().ty())?;
        verify_ordering_at_least(success.min(failure), AtomicOrdering::Monotonic)?;
        verify_ordering_is_not(failure, [AtomicOrdering::Release, AtomicOrdering::AcqRel])
    }
}

/// Orders the accesses before it against those after it.
///
/// ```mlir
/// llvm.fence syncscope("agent") acquire
/// ```
#[op(format = "(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict", verify)]
pub struct FenceOp {
    ordering: AtomicOrdering,
    syncscope: Option<String>,
}

impl FenceOp<'_> {
    fn verify(self) -> Result<()> {
        verify_ordering_at_least(self.ordering(), AtomicOrdering::Acquire)
    }
}

/// Takes the next value from a list of variadic arguments.
///
/// ```mlir
/// %next = llvm.va_arg %list : (!llvm.ptr) -> i32
/// ```
#[op(format = "$arg attr-dict : functional-type($arg, $res)")]
pub struct VaArgOp {
    arg: Operand<PointerType>,
    res: Res<LlvmType>,
}
