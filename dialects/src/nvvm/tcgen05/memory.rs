//! Allocating, filling and reading tensor memory.

use dialect_runtime::prelude::*;

use crate::llvm::PointerType;
use crate::nvvm::constraints::TensorPointer;
use crate::nvvm::target::{RequiresSm, requires_sm};
use crate::nvvm::{
    CTAGroupKind, Tcgen05CpMulticast, Tcgen05CpShape, Tcgen05CpSrcFormat, Tcgen05FenceKind, Tcgen05LdStShape,
    Tcgen05WaitKind,
};

type PowerOfTwoLength =
    AnyOf<(Length<2>, Length<4>, Length<8>, Length<16>, Length<32>, Length<64>, Length<128>)>;
type TensorRegisters = AnyOf<(I32, AllOf<(VectorOf<I32>, PowerOfTwoLength)>)>;

/// Allocates columns of tensor memory, and writes their address to `addr`.
///
/// ```mlir
/// nvvm.tcgen05.alloc %slot, %columns : !llvm.ptr<3>, i32
/// ```
#[op(name = "tcgen05.alloc", format = "$addr , $n_cols attr-dict : type(operands)", interfaces(RequiresSm))]
pub struct Tcgen05AllocOp {
    addr: Operand<PointerType>,
    n_cols: Operand<I32>,
    #[default(CTAGroupKind::Cta1)]
    group: CTAGroupKind,
}

/// Frees columns of tensor memory.
///
/// ```mlir
/// nvvm.tcgen05.dealloc %memory, %columns : !llvm.ptr<6>, i32
/// ```
#[op(
    name = "tcgen05.dealloc",
    format = "$taddr , $n_cols attr-dict : type(operands)",
    interfaces(RequiresSm)
)]
pub struct Tcgen05DeallocOp {
    taddr: Operand<TensorPointer>,
    n_cols: Operand<I32>,
    #[default(CTAGroupKind::Cta1)]
    group: CTAGroupKind,
}

/// Promises that the CTA allocates no more tensor memory.
///
/// ```mlir
/// nvvm.tcgen05.relinquish_alloc_permit
/// ```
#[op(name = "tcgen05.relinquish_alloc_permit", format = "attr-dict", interfaces(RequiresSm))]
pub struct Tcgen05RelinquishAllocPermitOp {
    #[default(CTAGroupKind::Cta1)]
    group: CTAGroupKind,
}

/// Orders asynchronous tensor core ops around a thread synchronization.
///
/// ```mlir
/// nvvm.tcgen05.fence #nvvm.tcgen05_fence<before>
/// ```
#[op(name = "tcgen05.fence", format = "$kind attr-dict", interfaces(RequiresSm))]
pub struct Tcgen05FenceOp {
    kind: Tcgen05FenceKind,
}

/// Waits for the thread's loads from tensor memory, or for its stores.
///
/// ```mlir
/// nvvm.tcgen05.wait #nvvm.tcgen05_wait<load>
/// ```
#[op(name = "tcgen05.wait", format = "$kind attr-dict", interfaces(RequiresSm))]
pub struct Tcgen05WaitOp {
    kind: Tcgen05WaitKind,
}

/// Arrives at an mbarrier once the thread's earlier tensor core ops are complete.
///
/// ```mlir
/// nvvm.tcgen05.commit %barrier : !llvm.ptr<3>
/// ```
#[op(
    name = "tcgen05.commit",
    format = "$addr (, `multicast_mask` = $multicast_mask^)? attr-dict : type(operands)",
    interfaces(RequiresSm)
)]
pub struct Tcgen05CommitOp {
    addr: Operand<PointerType>,
    multicast_mask: Option<Operand<I16>>,
    #[default(CTAGroupKind::Cta1)]
    group: CTAGroupKind,
}

/// Moves the rows of a matrix in tensor memory down by one.
///
/// ```mlir
/// nvvm.tcgen05.shift %memory : !llvm.ptr<6>
/// ```
#[op(name = "tcgen05.shift", format = "$taddr attr-dict : type(operands)", interfaces(RequiresSm))]
pub struct Tcgen05ShiftOp {
    taddr: Operand<TensorPointer>,
    #[default(CTAGroupKind::Cta1)]
    group: CTAGroupKind,
}

/// Starts to copy a matrix from shared memory to tensor memory.
///
/// ```mlir
/// nvvm.tcgen05.cp %memory, %descriptor {shape = #nvvm.tcgen05_cp_shape<shape_128x256b>}
/// ```
#[op(name = "tcgen05.cp", format = "$taddr , $smem_desc attr-dict", interfaces(RequiresSm), verify)]
pub struct Tcgen05CpOp {
    shape: Tcgen05CpShape,
    #[default(CTAGroupKind::Cta1)]
    group: CTAGroupKind,
    #[default(Tcgen05CpMulticast::None)]
    multicast: Tcgen05CpMulticast,
    #[name = "srcFormat"]
    src_format: Option<Tcgen05CpSrcFormat>,
    taddr: Operand<TensorPointer>,
    smem_desc: Operand<I64>,
}

impl Tcgen05CpOp<'_> {
    fn verify(self) -> Result<()> {
        use Tcgen05CpMulticast::{Warpx4, Warpx20123, Warpx20213};
        let (shape, multicast) = (self.shape(), self.multicast());
        let (fits, expected) = match shape {
            Tcgen05CpShape::Shape32x128b => (multicast == Warpx4, "`warpx4`"),
            Tcgen05CpShape::Shape64x128b => {
                (matches!(multicast, Warpx20123 | Warpx20213), "a `warpx2` pairing")
            }
            _ => (multicast == Tcgen05CpMulticast::None, "`none`"),
        };
        ensure!(fits, "expected {expected} as the multicast of `{shape}`, found `{multicast}`");
        Ok(())
    }
}

/// Starts to load registers from tensor memory.
///
/// ```mlir
/// %v = nvvm.tcgen05.ld %memory {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>
/// ```
#[op(
    name = "tcgen05.ld",
    format = "$tmem_addr (, $offset^)? (`pack` $pack^)? attr-dict : type($res)",
    interfaces(RequiresSm),
    verify
)]
pub struct Tcgen05LdOp {
    pack: Flag,
    shape: Tcgen05LdStShape,
    tmem_addr: Operand<TensorPointer>,
    offset: Option<Operand<I64>>,
    res: Res<TensorRegisters>,
}

impl Tcgen05LdOp<'_> {
    fn verify(self) -> Result<()> {
        let shape = self.shape();
        ensure!(
            self.offset().is_none() || shape == Tcgen05LdStShape::Shape16x32bx2,
            "takes no offset with `{shape}`"
        );
        verify_access(shape, self.offset(), self.res())
    }
}

/// Starts to store registers to tensor memory.
///
/// ```mlir
/// nvvm.tcgen05.st %memory, %v {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>
/// ```
#[op(
    name = "tcgen05.st",
    format = "$tmem_addr , $val (, $offset^)? (`unpack` $unpack^)? attr-dict : type($val)",
    interfaces(RequiresSm),
    verify
)]
pub struct Tcgen05StOp {
    unpack: Flag,
    shape: Tcgen05LdStShape,
    tmem_addr: Operand<TensorPointer>,
    val: Operand<TensorRegisters>,
    offset: Option<Operand<I64>>,
}

impl Tcgen05StOp<'_> {
    fn verify(self) -> Result<()> {
        verify_access(self.shape(), self.offset(), self.val())
    }
}

fn verify_access(shape: Tcgen05LdStShape, offset: Option<Value<'_>>, data: Value<'_>) -> Result<()> {
    ensure!(offset.is_some() || shape != Tcgen05LdStShape::Shape16x32bx2, "needs an offset with `{shape}`");
    let least = match shape {
        Tcgen05LdStShape::Shape16x128b => 2,
        Tcgen05LdStShape::Shape16x256b => 4,
        _ => 1,
    };
    let count = data.ty().cast::<VectorType>().and_then(VectorType::element_count).unwrap_or(1);
    ensure!(count >= least, "expected {least} or more registers for `{shape}`, found {count}");
    Ok(())
}

requires_sm! {
    Accelerated(&[100, 101]) => Tcgen05AllocOp, Tcgen05DeallocOp, Tcgen05RelinquishAllocPermitOp,
        Tcgen05FenceOp, Tcgen05WaitOp, Tcgen05CommitOp, Tcgen05CpOp, Tcgen05LdOp, Tcgen05StOp;
    Accelerated(&[100, 101, 103]) => Tcgen05ShiftOp;
}
