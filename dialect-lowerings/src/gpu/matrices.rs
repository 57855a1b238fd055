//! Computes on `!gpu.mma_matrix` values what was computed on two-dimensional vectors.

use std::collections::{HashMap, HashSet};
use std::iter::{successors, zip};

use dialect_runtime::prelude::*;
use dialects::arith::{self, ConstantOp, ExtSIOp, ExtUIOp};
use dialects::gpu::{self, MmaElementwiseKind, MmaMatrixType, MmaOperand};
use dialects::scf::{self, ForOp};
use dialects::vector::{BroadcastOp, CombiningKind, ContractionOp, TransferReadOp, TransferWriteOp};

use super::transposes::{self, ON_ROWS};

/// Turns transfers, contractions and elementwise ops on matrices into `gpu.subgroup_mma` ops.
///
/// Ops that vectors connect are converted only if each is of a kind that can be. The old ops stay, but for the
/// writes, until `canonicalize` erases them.
#[pass(name = "convert-vector-to-gpu", depends(arith::ARITH, gpu::GPU))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertVectorToGpu {}

impl ConvertVectorToGpu {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        transposes::patterns().apply(root, edit, RewriteOptions::default())?;
        let places: HashMap<_, _> = zip(root.walk(), 0_usize..).collect();
        let (mut seen, mut plan) = (HashSet::new(), Vec::new());
        let mut types = HashMap::new();
        for seed in root.walk().filter(|&op| matches!(Step::of(op), Some(Step::Product | Step::Each(_)))) {
            let mut group = connected(seed, &mut seen);
            group.sort_by_key(|op| places.get(op));
            let Some(steps) = group.iter().map(|&op| Some((op, Step::of(op)?))).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let typed = Vec::from_iter(
                steps.iter().copied().filter(|&(op, step)| step.assign(op, &mut types).is_some()),
            );
            // A loop stops carrying its vectors, so nothing may still need them.
            if typed.len() == steps.len() || !group.iter().any(|op| op.is::<ForOp>()) {
                plan.extend(typed);
            }
        }
        let mut converter = Converter { edit, types, matrices: HashMap::new() };
        plan.into_iter().for_each(|(op, step)| converter.convert(op, step));
        Ok(())
    }
}

fn is_vector(value: &Value<'_>) -> bool {
    value.ty().is::<VectorType>()
}

/// The ops, not yet `seen`, that vectors connect to `seed`.
fn connected<'ir>(seed: Operation<'ir>, seen: &mut HashSet<Operation<'ir>>) -> Vec<Operation<'ir>> {
    let (mut group, mut pending, mut followed) = (Vec::new(), vec![seed], HashSet::new());
    while let Some(op) = pending.pop() {
        if !seen.insert(op) {
            continue;
        }
        group.push(op);
        let body = op.cast::<ForOp>().and_then(|it| it.region().entry());
        pending.extend(body.and_then(Block::terminator));
        pending.extend(op.parent_op().filter(|_| op.is::<scf::YieldOp>()));
        let arguments = body.map(Block::arguments).unwrap_or_default();
        for value in op.all_operands().iter().chain(op.all_results()).chain(arguments) {
            if is_vector(&value) && followed.insert(value) {
                let carrier = || value.parent_block()?.parent_op().filter(|owner| owner.is::<ForOp>());
                pending.extend(value.users().chain(value.defining_op().or_else(carrier)));
            }
        }
    }
    group
}

/// What an op is to matrices.
#[derive(Clone, Copy)]
enum Step<'ir> {
    Load {
        read: TransferReadOp<'ir>,
        stride: i64,
        transpose: bool,
    },
    Store {
        write: TransferWriteOp<'ir>,
        stride: i64,
    },
    Product,
    Each(MmaElementwiseKind),
    Splat(Attribute<'ir>),
    Broadcast,
    /// It widens integers that were just read, which the product does itself.
    Widening,
    Loop(ForOp<'ir>),
    Yield,
}

impl<'ir> Step<'ir> {
    fn of(op: Operation<'ir>) -> Option<Self> {
        if let Some(read) = op.cast::<TransferReadOp>() {
            let (stride, transpose) = layout(read.base(), read.permutation_map())?;
            let is_signless_byte =
                read.vector().ty().element_or_self().is::<I8>() && signed_element(read).is_none();
            (transposes::is_plain(read) && !is_signless_byte).then_some(Self::Load {
                read,
                stride,
                transpose,
            })
        } else if let Some(write) = op.cast::<TransferWriteOp>() {
            let (stride, transpose) = layout(write.base(), write.permutation_map())?;
            let is_plain = write.mask().is_none() && write.in_bounds().iter().all(|inside| inside);
            (is_plain && !transpose).then_some(Self::Store { write, stride })
        } else if let Some(product) = op.cast::<ContractionOp>() {
            (transposes::loops_of(product)? == ON_ROWS && product.kind() == CombiningKind::Add)
                .then_some(Self::Product)
        } else if let Some(constant) = op.cast::<ConstantOp>() {
            Attribute::from(constant.value()).cast::<DenseElementsAttr>()?.splat_value().map(Self::Splat)
        } else if let Some(broadcast) = op.cast::<BroadcastOp>() {
            (!is_vector(&broadcast.source())).then_some(Self::Broadcast)
        } else if op.is::<ExtSIOp>() || op.is::<ExtUIOp>() {
            op.all_operands().first()?.defined_by::<TransferReadOp>()?;
            op.all_results().first()?.users().all(|user| user.is::<ContractionOp>()).then_some(Self::Widening)
        } else if op.is::<scf::YieldOp>() {
            op.parent_op()?.is::<ForOp>().then_some(Self::Yield)
        } else {
            op.cast::<ForOp>().map(Self::Loop).or_else(|| elementwise_kind(op).map(Self::Each))
        }
    }

    /// Notes the types of the matrices that stand for the vectors of `op`, if it can be converted.
    fn assign(self, op: Operation<'ir>, types: &mut HashMap<Value<'ir>, MmaMatrixType<'ir>>) -> Option<()> {
        let of_all = |values: Values<'ir>| -> Option<Vec<_>> {
            values.iter().filter(is_vector).map(|value| types.get(&value).copied()).collect()
        };
        let (operands, result) = (of_all(op.all_operands())?, op.all_results().first());
        let ty = match (self, &operands[..]) {
            (Self::Load { read, .. }, _) => matrix_type(result?, signed_element(read), role(result?))?,
            (Self::Splat(_) | Self::Broadcast, _) => {
                matrix_type(result?, None, role(result?)).filter(|ty| !ty.element_type().is::<F64>())?
            }
            (Self::Product, &[a, b, c]) => {
                let has_roles = [a, b, c].map(MmaMatrixType::operand)
                    == [MmaOperand::AOp, MmaOperand::BOp, MmaOperand::COp];
                let has_elements = [a, b].iter().all(|&it| Type::from(it).is::<gpu::MmaFactor>())
                    && Type::from(c).is::<gpu::MmaAccumulator>();
                (has_roles && has_elements).then_some(c)?
            }
            (Self::Each(_), [first, rest @ ..]) if rest.iter().all(|other| other == first) => {
                matrix_type(result?, None, first.operand())?
            }
            (Self::Widening, &[narrow]) => narrow,
            (Self::Store { .. }, [matrix]) => return (matrix.operand() == MmaOperand::COp).then_some(()),
            (Self::Yield, _) => return (of_all(op.parent_op()?.all_results())? == operands).then_some(()),
            (Self::Loop(it), _) => {
                for carried in [it.results(), it.region().arguments()] {
                    types.extend(zip(carried.iter().filter(is_vector), operands.iter().copied()));
                }
                return Some(());
            }
            _ => return None,
        };
        types.insert(result?, ty);
        Some(())
    }
}

fn elementwise_kind(op: Operation<'_>) -> Option<MmaElementwiseKind> {
    use MmaElementwiseKind::*;
    op.all_results().first().filter(is_vector)?;
    Some(match op.op_name().strip_prefix("arith.")? {
        "addf" => AddF,
        "subf" => SubF,
        "mulf" => MulF,
        "divf" => DivF,
        "maximumf" => MaxF,
        "minimumf" => MinF,
        "negf" => NegateF,
        "extf" => ExtF,
        "addi" => AddI,
        "subi" => SubI,
        "muli" => MulI,
        "divsi" => DivS,
        "divui" => DivU,
        _ => return None,
    })
}

/// The distance between rows, and whether they are the matrix's columns, for a transfer that the hardware can do.
fn layout(buffer: Value<'_>, map: AffineMap<'_>) -> Option<(i64, bool)> {
    buffer.ty().is::<gpu::MmaMemRef>().then_some(())?;
    let buffer = buffer.ty().cast::<MemRefType>().filter(|ty| !ty.element_type().is::<VectorType>())?;
    let (strides, _) = buffer.strides_and_offset()?;
    let stride =
        Some(strides.iter().rev().nth(1).copied().unwrap_or(0)).filter(|&stride| stride != DYNAMIC)?;
    let from_end = |index: AffineExpr<'_>| index.as_dim().map(|dim| map.dim_count() - dim);
    match map.results().exactly()?.map(from_end) {
        [Some(2), Some(1)] => Some((stride, false)),
        [Some(1), Some(2)] => Some((stride, true)),
        [None, Some(1)] => Some((0, false)),
        [Some(1), None] => Some((0, true)),
        _ => None,
    }
}

fn only_user(value: Value<'_>) -> Option<Operation<'_>> {
    let mut users = value.users();
    users.next().filter(|_| users.next().is_none())
}

/// The type of what `read` gives, with the sign that its one user takes it to have.
fn signed_element(read: TransferReadOp<'_>) -> Option<Type<'_>> {
    let user = only_user(read.vector())?;
    let sign = if user.is::<ExtSIOp>() {
        Signedness::Signed
    } else {
        user.cast::<ExtUIOp>().map(|_| Signedness::Unsigned)?
    };
    let width = read.vector().ty().element_or_self().bit_width()?;
    Some(IntegerType::with_signedness(read.context(), width, sign).into())
}

/// The operand of a product that `vector` becomes, perhaps by way of elementwise ops.
fn role(vector: Value<'_>) -> MmaOperand {
    let later = successors(Some(vector), |&it| {
        only_user(it).filter(|op| op.has_trait::<Elementwise>())?.all_results().first()
    });
    let last = later.last().unwrap_or(vector);
    let mut factors = last.uses().filter(|it| it.user().is::<ContractionOp>());
    factors
        .find_map(|it| [MmaOperand::AOp, MmaOperand::BOp].get(it.index()).copied())
        .unwrap_or(MmaOperand::COp)
}

fn matrix_type<'ir>(
    vector: Value<'ir>,
    element: Option<Type<'ir>>,
    role: MmaOperand,
) -> Option<MmaMatrixType<'ir>> {
    let ty = vector.ty().cast::<VectorType>().filter(|ty| !ty.is_scalable())?;
    let (&[rows, columns], element) = (ty.shape(), element.unwrap_or(ty.element_type())) else { return None };
    let is_supported = element.is::<AnyOf<(F16, F32, F64, Si8, Ui8, I32)>>();
    is_supported.then(|| MmaMatrixType::new(ty.context(), rows, columns, element, role))
}

struct Converter<'ir> {
    edit: Editor<'ir>,
    types: HashMap<Value<'ir>, MmaMatrixType<'ir>>,
    matrices: HashMap<Value<'ir>, Value<'ir>>,
}

impl<'ir> Converter<'ir> {
    fn convert(&mut self, op: Operation<'ir>, step: Step<'ir>) {
        let (edit, at) = (self.edit, self.edit.before(op));
        let operands =
            Vec::from_iter(op.all_operands().iter().filter_map(|it| self.matrices.get(&it).copied()));
        let result = op.all_results().first();
        let fill =
            |value, ty| gpu::SubgroupMmaConstantMatrixOp::build(at).value(value).res(ty).finish().res();
        let index = |value| IntegerAttr::new(edit.context(), Index, value);
        let matrix = match (step, &operands[..], result.and_then(|it| self.types.get(&it).copied())) {
            (Step::Load { read, stride, transpose }, _, Some(ty)) => {
                let load =
                    gpu::SubgroupMmaLoadMatrixOp::build(at).src_memref(read.base()).indices(read.indices());
                Some(load.lead_dimension(index(stride)).transpose(transpose).res(ty).finish().res())
            }
            (Step::Splat(value), _, Some(ty)) => {
                at.constant(&arith::ARITH, value, ty.element_type()).map(|it| fill(it, ty))
            }
            (Step::Broadcast, _, Some(ty)) => op.all_operands().first().map(|it| fill(it, ty)),
            (Step::Product, &[a, b, c], _) => {
                Some(gpu::SubgroupMmaComputeOp::build(at).a(a).b(b).c(c).finish().res())
            }
            (Step::Each(kind), _, Some(ty)) => Some(
                gpu::SubgroupMmaElementwiseOp::build(at).args(operands).op_type(kind).res(ty).finish().res(),
            ),
            (Step::Widening, &[narrow], _) => Some(narrow),
            (Step::Store { write, stride }, &[matrix], _) => {
                let store = gpu::SubgroupMmaStoreMatrixOp::build(at).src(matrix).dst_memref(write.base());
                store.indices(write.indices()).lead_dimension(index(stride)).finish();
                return edit.erase(write);
            }
            (Step::Loop(old), ..) => return self.carry(old, operands),
            (Step::Yield, ..) => {
                let initial = op.enclosing::<ForOp>().map(ForOp::init_args).unwrap_or_default();
                let kept = zip(op.all_operands(), initial)
                    .map(|(next, first)| if is_vector(&next) { first } else { next });
                return edit.set_operands(op, Vec::from_iter(kept.chain(operands)));
            }
            _ => None,
        };
        self.matrices.extend(result.zip(matrix));
    }

    /// Replaces `old` with a loop that also carries a matrix for each vector.
    fn carry(&mut self, old: ForOp<'ir>, initial: Vec<Value<'ir>>) {
        let (edit, count) = (self.edit, old.results().len());
        let types =
            Vec::from_iter(old.region().arguments().iter().chain(initial.iter().copied()).map(Value::ty));
        let new = ForOp::build(edit.before(old))
            .lower_bound(old.lower_bound())
            .upper_bound(old.upper_bound())
            .step(old.step())
            .init_args([old.init_args().to_vec(), initial].concat())
            .unsigned_cmp(old.unsigned_cmp())
            .region(types, |at, block| {
                old.region()
                    .blocks()
                    .for_each(|body| at.inline_block(body, block.arguments().slice(..=count)));
            })
            .finish();
        old.discardable_attributes().iter().for_each(|(name, value)| edit.set_attribute(new, name, value));
        edit.replace(old, new.results().slice(..count));
        for carried in [new.results(), new.region().arguments().slice(1..)] {
            self.matrices
                .extend(zip(carried.slice(..count).iter().filter(is_vector), carried.slice(count..)));
        }
    }
}
