//! Declares types.

use std::collections::{HashMap, HashSet};

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode::*;
use dialects::spirv::{
    ArrayType, CooperativeMatrixType, Decorated, Decoration, FPEncoding, ImageType, MatrixType, Opcode,
    PointerType, RuntimeArrayType, SampledImageType, StorageClass, StructType, TensorArmType,
};

use super::Writer;
use crate::spirv::decorations;
use crate::spirv::words::word;

#[derive(Default)]
pub(super) struct Known<'ir> {
    ids: HashMap<Type<'ir>, u32>,
    /// The structs whose members are being declared, with the pointers to each that had to be promised.
    open: HashMap<Type<'ir>, Vec<[u32; 2]>>,
    /// The structs that have been made blocks because of a pointer to them.
    blocks: HashSet<u32>,
}

impl<'ir> Writer<'ir> {
    pub(super) fn ty(&mut self, ty: impl IntoType<'ir>) -> Result<u32> {
        let ty = ty.into_type(self.context);
        if let Some(&id) = self.types.ids.get(&ty) {
            return Ok(id);
        }
        let id = self.deeper(|writer| writer.new_type(ty))?;
        Ok(*self.types.ids.entry(ty).or_insert(id))
    }

    pub(super) fn type_ids(&mut self, types: impl IntoIterator<Item = Type<'ir>>) -> Result<Vec<u32>> {
        types.into_iter().map(|ty| self.ty(ty)).collect()
    }

    fn new_type(&mut self, ty: Type<'ir>) -> Result<u32> {
        if let Some(array) = ty.cast::<ArrayType>() {
            let operands = [self.ty(array.element_type())?, self.number(array.length())?];
            return self.array(OpTypeArray, &operands, array.stride());
        } else if let Some(array) = ty.cast::<RuntimeArrayType>() {
            let operands = [self.ty(array.element_type())?];
            return self.array(OpTypeRuntimeArray, &operands, array.stride());
        } else if let Some(pointer) = ty.cast::<PointerType>() {
            return self.pointer(pointer);
        } else if let Some(record) = ty.cast::<StructType>() {
            return self.record(record);
        }
        let (opcode, operands) = if ty.is::<NoneType>() {
            (OpTypeVoid, vec![])
        } else if let Some(integer) = ty.cast::<IntegerType>() {
            match integer.width() {
                1 => (OpTypeBool, vec![]),
                width => (OpTypeInt, vec![width, (integer.signedness() == Signedness::Signed).into()]),
            }
        } else if ty.is::<BF16>() {
            (OpTypeFloat, vec![16, word(FPEncoding::BFloat16KHR.value())])
        } else if let Some(float) = ty.cast::<FloatType>().filter(|_| ty.is::<AnyOf<(F16, F32, F64)>>()) {
            (OpTypeFloat, vec![float.width()])
        } else if let Some(vector) = ty.cast::<VectorType>().filter(|vector| !vector.is_scalable())
            && let &[length] = vector.shape()
        {
            (OpTypeVector, vec![self.ty(vector.element_type())?, size(length)?])
        } else if let Some(matrix) = ty.cast::<MatrixType>() {
            (OpTypeMatrix, vec![self.ty(matrix.column_type())?, matrix.columns()])
        } else if let Some(matrix) = ty.cast::<CooperativeMatrixType>() {
            let mut operands = vec![self.ty(matrix.element_type())?];
            let (scope, usage) = (word(matrix.scope().value()), word(matrix.usage().value()));
            for number in [scope, size(matrix.rows())?, size(matrix.columns())?, usage] {
                operands.push(self.number(number)?);
            }
            (OpTypeCooperativeMatrixKHR, operands)
        } else if let Some(tensor) = ty.cast::<TensorArmType>() {
            (OpTypeTensorARM, self.tensor(tensor)?)
        } else if let Some(image) = ty.cast::<ImageType>() {
            let cases = [
                image.dim().value(),
                image.depth().value(),
                image.arrayed().value(),
                image.sampling().value(),
                image.sampler_use().value(),
                image.format().value(),
            ];
            (OpTypeImage, [&[self.ty(image.element_type())?][..], &cases.map(word)].concat())
        } else if let Some(sampled) = ty.cast::<SampledImageType>() {
            (OpTypeSampledImage, vec![self.ty(sampled.image_type())?])
        } else {
            bail!("has the type `{ty}`, which SPIR-V lacks")
        };
        self.declare(opcode, None, &operands)
    }

    fn array(&mut self, opcode: Opcode, operands: &[u32], stride: Option<u32>) -> Result<u32> {
        let (id, is_new) = self.declare_variant(opcode, None, operands, stride.unwrap_or(0))?;
        if let Some(stride) = stride.filter(|_| is_new) {
            self.out.decorations.push(OpDecorate, &[id, word(Decoration::ArrayStride.value()), stride])?;
        }
        Ok(id)
    }

    fn tensor(&mut self, tensor: TensorArmType<'ir>) -> Result<Vec<u32>> {
        let mut operands = vec![self.ty(tensor.element_type())?];
        let Some(shape) = tensor.shape() else { return Ok(operands) };
        let rank = size(shape.len())?;
        operands.push(self.number(rank)?);
        if !shape.contains(&DYNAMIC) {
            let sizes = shape.iter().map(|&each| self.number(size(each)?)).collect::<Result<Vec<_>>>()?;
            let list = self.ty(ArrayType::new(self.context, rank, I32, None))?;
            operands.push(self.declare(OpConstantComposite, Some(list), &sizes)?);
        }
        Ok(operands)
    }

    fn pointer(&mut self, pointer: PointerType<'ir>) -> Result<u32> {
        let (pointee, class) = (pointer.pointee_type(), word(pointer.storage_class().value()));
        if self.types.open.contains_key(&pointee) {
            let id = self.fresh_id();
            self.out.globals.push(OpTypeForwardPointer, &[id, class])?;
            self.types.open.entry(pointee).or_default().push([id, class]);
            return Ok(id);
        }
        let target = self.ty(pointee)?;
        if let Some(record) = pointee.cast::<StructType>() {
            self.make_block(record, target, class)?;
        }
        self.declare(OpTypePointer, None, &[class, target])
    }

    /// A struct that the host fills has to be a `Block`, which its type may leave unsaid.
    fn make_block(&mut self, record: StructType<'ir>, id: u32, class: u32) -> Result<()> {
        use StorageClass::{PhysicalStorageBuffer, PushConstant, StorageBuffer, Uniform};
        let class = StorageClass::from_value(class.into());
        let is_shared = matches!(class, Some(PhysicalStorageBuffer | PushConstant | StorageBuffer | Uniform));
        let says_so =
            |each: Decorated<'_>| matches!(each.decoration, Decoration::Block | Decoration::BufferBlock);
        let is_block = record.body().is_some_and(|body| body.decorations.iter().any(says_so));
        if is_shared && !is_block && self.types.blocks.insert(id) {
            self.decorate(id, Decoration::Block, None)?;
        }
        Ok(())
    }

    fn record(&mut self, record: StructType<'ir>) -> Result<u32> {
        let ty = Type::from(record);
        ensure!(self.types.open.insert(ty, Vec::new()).is_none(), "has a struct that holds itself: `{ty}`");
        let members = self.type_ids(record.members().iter().map(|member| member.ty))?;
        let id = self.fresh_id();
        self.out.globals.push(OpTypeStruct, &[vec![id], members].concat())?;
        for [pointer, class] in self.types.open.remove(&ty).unwrap_or_default() {
            self.out.globals.push(OpTypePointer, &[pointer, class, id])?;
            self.declared.insert(vec![word(OpTypePointer.value()), 0, class, id], pointer);
            self.make_block(record, id, class)?;
        }
        if let Some(name) = record.name() {
            self.name(id, name)?;
        }
        for (index, member) in (0..).zip(record.members()) {
            let mut all: Vec<_> =
                member.offset.map(|at| vec![word(Decoration::Offset.value()), at]).into_iter().collect();
            for each in member.decorations {
                all.extend(decorations::encode(each.decoration, each.value)?);
            }
            for words in all {
                self.out.decorations.push(OpMemberDecorate, &[vec![id, index], words].concat())?;
            }
        }
        for each in record.body().map(|body| body.decorations).unwrap_or_default() {
            self.decorate(id, each.decoration, each.value)?;
        }
        Ok(id)
    }
}

pub(super) fn size(count: impl TryInto<u32> + Copy + std::fmt::Display) -> Result<u32> {
    count.try_into().map_err(|_| Error::new(format!("has the size {count}, which does not fit 32 bits")))
}
