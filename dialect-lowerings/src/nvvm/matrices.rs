//! The `gpu.subgroup_mma` ops as WMMA. A matrix becomes the registers that one lane holds of it.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::gpu::{self, MmaElementwiseKind, MmaMatrixType, MmaOperand};
use dialects::llvm::{self, FCmpPredicate, StructType};
use dialects::nvvm::{MMAFrag, MMALayout, MMATypes, WMMALoadOp, WMMAMmaOp, WMMAStoreOp};

use crate::device::words::vector_of;
use crate::llvm::Descriptor;
use crate::llvm::emit::Emit;

/// The sizes `[m, n, k]` of the products that WMMA has, by the type of their factors.
const OF_NARROW: &[[i32; 3]] = &[[16, 16, 16], [32, 8, 16], [8, 32, 16]];
const OF_TF32: &[[i32; 3]] = &[[16, 16, 8]];
const OF_F64: &[[i32; 3]] = &[[8, 8, 4]];

/// A matrix as WMMA sees it.
#[derive(Clone, Copy)]
struct Fragment<'c> {
    role: MMAFrag,
    elements: MMATypes,
    sizes: [i32; 3],
    count: i32,
    register: Type<'c>,
}

impl<'c> Fragment<'c> {
    fn of(ty: Type<'c>) -> Result<Self> {
        let found = ty.cast::<MmaMatrixType>().and_then(Self::find);
        found.ok_or_else(|| Error::new(format!("WMMA has no matrix of the size and the elements of `{ty}`")))
    }

    fn find(matrix: MmaMatrixType<'c>) -> Option<Self> {
        use MMAFrag::{A, B, C};
        let (context, element) = (matrix.context(), matrix.element_type());
        let (role, rows, columns) = match matrix.operand() {
            MmaOperand::AOp => (A, 0, 2),
            MmaOperand::BOp => (B, 2, 1),
            MmaOperand::COp => (C, 0, 1),
        };
        let (word, pair) = (I32.into_type(context), *VectorType::new(context, &[2], F16).ok()?);
        // A lane has a 32nd of the bytes, four to a word.
        let bytes = i32::try_from(matrix.rows().checked_mul(matrix.columns())? / 128).ok()?;
        let (elements, products, count, register) = match role {
            A | B if element.is::<F16>() => (MMATypes::F16, OF_NARROW, 8, pair),
            A | B if element.is::<Si8>() => (MMATypes::S8, OF_NARROW, bytes, word),
            A | B if element.is::<Ui8>() => (MMATypes::U8, OF_NARROW, bytes, word),
            A | B if element.is::<F32>() => (MMATypes::Tf32, OF_TF32, 4, word),
            A | B if element.is::<F64>() => (MMATypes::F64, OF_F64, 1, element),
            C if element.is::<F16>() => (MMATypes::F16, OF_NARROW, 4, pair),
            C if element.is::<I32>() => (MMATypes::S32, OF_NARROW, 8, word),
            C if element.is::<F32>() => (MMATypes::F32, OF_NARROW, 8, element),
            C if element.is::<F64>() => (MMATypes::F64, OF_F64, 2, element),
            _ => return None,
        };
        let fits = |sizes: &&[i32; 3]| {
            [sizes[rows], sizes[columns]].map(i64::from) == [matrix.rows(), matrix.columns()]
        };
        Some(Self { role, elements, sizes: *products.iter().find(fits)?, count, register })
    }

    /// A lone double is not wrapped in a struct.
    fn is_bare(self) -> bool {
        self.count == 1 && self.register.is::<F64>()
    }

    fn ty(self) -> Type<'c> {
        let registers = (0..self.count).map(|_| self.register);
        if self.is_bare() { self.register } else { *StructType::literal(self.register.context(), registers) }
    }

    fn join(self, emit: Emit<'c>, registers: Vec<Value<'c>>) -> Value<'c> {
        match registers[..] {
            [only] if self.is_bare() => only,
            _ => emit.aggregate(self.ty(), registers),
        }
    }

    /// Arithmetic needs registers whose type is that of the elements.
    fn for_arithmetic(ty: Type<'c>) -> Result<Self> {
        let fragment = Self::of(ty)?;
        let is_packed = matches!(fragment.elements, MMATypes::S8 | MMATypes::U8 | MMATypes::Tf32);
        ensure!(!is_packed, "cannot reach the elements of `{ty}`, which WMMA packs into words");
        Ok(fragment)
    }
}

pub(super) fn type_rules() -> TypeConverter<'static> {
    TypeConverter::new()
        .try_rule(|ty, _| ty.is::<MmaMatrixType>().then(|| Ok(vec![Fragment::of(ty)?.ty()])).transpose())
}

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        gpu::SubgroupMmaLoadMatrixOp { src_memref, indices, lead_dimension, transpose, res } => {
            let Fragment { role, elements, sizes: [m, n, k], .. } = Fragment::of(Value::ty(res))?;
            WMMALoadOp {
                ptr: address(at, edit, src_memref, indices)?,
                stride: stride(Emit::new(at, edit), lead_dimension)?,
                m: m, n: n, k: k, layout: layout(transpose), eltype: elements, frag: role, res: _,
            }
        },
        gpu::SubgroupMmaStoreMatrixOp { src, dst_memref, indices, lead_dimension, transpose } => {
            let Fragment { elements, sizes: [m, n, k], .. } = Fragment::of(Value::ty(src))?;
            WMMAStoreOp {
                ptr: address(at, edit, dst_memref, indices)?,
                args: registers(at, edit, src)?,
                stride: stride(Emit::new(at, edit), lead_dimension)?,
                m: m, n: n, k: k, layout: layout(transpose), eltype: elements,
            }
        },
        gpu::SubgroupMmaComputeOp { a, b, c, a_transpose, b_transpose } => {
            let Fragment { elements, sizes: [m, n, k], .. } = Fragment::of(Value::ty(a))?;
            ensure!(Fragment::of(Value::ty(b))?.elements == elements, "needs factors of one element type for WMMA");
            WMMAMmaOp {
                args: [registers(at, edit, a)?, registers(at, edit, b)?, registers(at, edit, c)?].concat(),
                m: m, n: n, k: k, layout_a: layout(a_transpose), layout_b: layout(b_transpose),
                eltype_a: elements, eltype_b: Fragment::of(Value::ty(c))?.elements, res: _,
            }
        },
        gpu::SubgroupMmaConstantMatrixOp { value, res } => {
            let (emit, fragment) = (Emit::new(at, edit), Fragment::for_arithmetic(Value::ty(res))?);
            let register = match fragment.register.is::<VectorType>() {
                true => vector_of(emit, fragment.register, I32.into_type(at.context()), [edit.value(value); 2]),
                false => edit.value(value),
            };
            fragment.join(emit, (0..fragment.count).map(|_| register).collect())
        },
        op @ gpu::SubgroupMmaElementwiseOp { .. } => elementwise(op, at, edit)?,
    }
}

fn layout(is_transposed: bool) -> MMALayout {
    if is_transposed { MMALayout::Col } else { MMALayout::Row }
}

fn stride(emit: Emit<'_>, elements: i64) -> Result<Value<'_>> {
    ensure!(
        i32::try_from(elements).is_ok(),
        "needs a leading dimension that fits in 32 bits, found {elements}"
    );
    Ok(emit.constant(IntegerAttr::new(emit.context(), Index, elements), I32.into_type(emit.context())))
}

fn address<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    buffer: Value<'ir>,
    indices: Values<'ir>,
) -> Result<Value<'ir>> {
    Ok(Descriptor::of(at, edit, buffer)?.element_address(&edit.values(indices)))
}

fn registers<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    matrix: Value<'ir>,
) -> Result<Vec<Value<'ir>>> {
    let (fragment, emit, whole) = (Fragment::of(matrix.ty())?, Emit::new(at, edit), edit.value(matrix));
    let each = (0..fragment.count).map(|place| emit.extract(whole, &[place.into()]));
    Ok(if fragment.is_bare() { vec![whole] } else { each.collect() })
}

fn elementwise<'ir>(
    op: gpu::SubgroupMmaElementwiseOp<'ir>,
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
) -> Result<Value<'ir>> {
    let (emit, ty) = (Emit::new(at, edit), op.res().ty());
    let fragment = Fragment::for_arithmetic(ty)?;
    ensure!(
        op.args().types().iter().all(|it| it == ty),
        "cannot change the type of a matrix, whose layout WMMA keeps secret"
    );
    let operands = op.args().iter().map(|it| registers(at, edit, it)).collect::<Result<Vec<_>>>()?;
    let results = (0..fragment.count as usize).map(|place| {
        compute(emit, op.op_type(), &Vec::from_iter(operands.iter().map(|all| all[place]))).ok_or_else(|| {
            Error::new(format!("cannot apply `{}` to {} of `{ty}`", op.op_type(), operands.len()))
        })
    });
    Ok(fragment.join(emit, results.collect::<Result<_>>()?))
}

fn compute<'ir>(emit: Emit<'ir>, kind: MmaElementwiseKind, operands: &[Value<'ir>]) -> Option<Value<'ir>> {
    use MmaElementwiseKind::*;
    const FLOATS: bool = true;
    const INTEGERS: bool = false;
    let (at, ty) = (emit.at, operands.first()?.ty());
    let compare = |predicate, a, b| llvm::FCmpOp::build(at).predicate(predicate).lhs(a).rhs(b).finish().res();
    let extreme = |predicate, a, b| {
        let nan = emit.constant(FloatAttr::new(emit.context(), ty.element_or_self(), f64::NAN), ty);
        emit.select(compare(FCmpPredicate::Uno, a, b), nan, emit.select(compare(predicate, a, b), a, b))
    };
    Some(match (kind, ty.element_or_self().is::<FloatType>(), operands) {
        (AddF, FLOATS, &[a, b]) => llvm::FAddOp::build(at).lhs(a).rhs(b).finish().res(),
        (SubF, FLOATS, &[a, b]) => llvm::FSubOp::build(at).lhs(a).rhs(b).finish().res(),
        (MulF, FLOATS, &[a, b]) => llvm::FMulOp::build(at).lhs(a).rhs(b).finish().res(),
        (DivF, FLOATS, &[a, b]) => llvm::FDivOp::build(at).lhs(a).rhs(b).finish().res(),
        (MaxF, FLOATS, &[a, b]) => extreme(FCmpPredicate::Ogt, a, b),
        (MinF, FLOATS, &[a, b]) => extreme(FCmpPredicate::Olt, a, b),
        (NegateF, FLOATS, &[a]) => llvm::FNegOp::build(at).operand(a).finish().res(),
        (AddI, INTEGERS, &[a, b]) => emit.add(a, b),
        (SubI, INTEGERS, &[a, b]) => emit.sub(a, b),
        (MulI, INTEGERS, &[a, b]) => emit.mul(a, b),
        (DivS, INTEGERS, &[a, b]) => emit.sdiv(a, b),
        (DivU, INTEGERS, &[a, b]) => emit.udiv(a, b),
        (NegateS, INTEGERS, &[a]) => emit.sub(emit.integer(ty, 0), a),
        _ => return None,
    })
}
