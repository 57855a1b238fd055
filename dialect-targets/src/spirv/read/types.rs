//! Reads the declarations of types.

use std::collections::{BTreeMap, HashSet};

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode::*;
use dialects::spirv::{
    ArrayType, BuiltIn, CooperativeMatrixType, CooperativeMatrixUseKHR, Decorated, Decoration, Dim,
    FPEncoding, ImageArrayedInfo, ImageDepthInfo, ImageFormat, ImageSamplerUseInfo, ImageSamplingInfo,
    ImageType, MatrixType, Member, Opcode, PointerType, RuntimeArrayType, SampledImageType, Scope,
    StorageClass, StructBody, StructType, TensorArmType,
};

use super::{Global, Reader};
use crate::spirv::MAX_DEPTH;
use crate::spirv::decorations::Decoded;
use crate::spirv::words::{Operands, case, literal};

#[derive(Default)]
pub(super) struct Structs<'ir> {
    names: HashSet<String>,
    /// The structs that a forward pointer has promised, with that pointer's offset.
    promised: BTreeMap<u32, (StructType<'ir>, usize)>,
    forward_pointers: HashSet<u32>,
    /// The types that were declared while a struct was promised. They grow when it gets its body.
    growing: Vec<u32>,
}

impl<'ir, 'b> Reader<'ir, 'b> {
    /// Tells whether the instruction declares a type.
    pub(super) fn declare_type(&mut self, mut words: Operands<'b>) -> Result<bool> {
        let Some(opcode) = words.opcode().filter(|opcode| opcode.as_str().starts_with("OpType")) else {
            return Ok(false);
        };
        let id = words.word()?;
        if opcode == OpTypePointer && self.structs.forward_pointers.remove(&id) {
            return Ok(true);
        }
        self.expect_new(id)?;
        let ty = self.new_type(opcode, id, &mut words)?;
        words.end()?;
        self.budget.weigh(id)?;
        if self.structs.promised.is_empty() {
            self.structs.growing.clear();
        } else {
            self.structs.growing.push(id);
        }
        ty.verify()?;
        self.define(id, Global::Type(ty)).map(|()| true)
    }

    /// The next operand, which is a type inside the type `whole`.
    fn part(&mut self, whole: u32, words: &mut Operands<'b>) -> Result<Type<'ir>> {
        let id = words.word()?;
        self.budget.spelling(whole).parts.push(id);
        self.ty(id)
    }

    fn all_parts(&mut self, whole: u32, words: &mut Operands<'b>) -> Result<Vec<Type<'ir>>> {
        (0..words.rest.len()).map(|_| self.part(whole, words)).collect()
    }

    fn new_type(&mut self, opcode: Opcode, id: u32, words: &mut Operands<'b>) -> Result<Type<'ir>> {
        let context = self.context;
        Ok(match opcode {
            OpTypeVoid => NoneType.into_type(context),
            OpTypeBool => I1.into_type(context),
            OpTypeInt => {
                let (width, is_signed) = (words.word()?, words.word()? == 1);
                ensure!(
                    (2..=64).contains(&width),
                    "expected an integer of 2 to 64 bits, found one of {width}"
                );
                let signedness = if is_signed { Signedness::Signed } else { Signedness::Signless };
                IntegerType::with_signedness(context, width, signedness).into()
            }
            OpTypeFloat => match (
                words.word()?,
                (!words.is_empty()).then(|| words.case(FPEncoding::from_value)).transpose()?,
            ) {
                (16, Some(FPEncoding::BFloat16KHR)) => BF16.into_type(context),
                (16, None) => F16.into_type(context),
                (32, None) => F32.into_type(context),
                (64, None) => F64.into_type(context),
                (width, _) => bail!("the dialect has no such float of {width} bits"),
            },
            OpTypeVector => {
                let element = self.part(id, words)?;
                VectorType::new(context, &[words.word()?.into()], element)?.into()
            }
            OpTypeMatrix => {
                let Some(column) = self.part(id, words)?.cast::<VectorType>() else {
                    bail!("expected vectors as columns")
                };
                MatrixType::new(context, words.word()?, column).into()
            }
            OpTypeArray => {
                let (element, length) = (self.part(id, words)?, self.number(words.word()?)?);
                ArrayType::new(context, length, element, self.stride(id)).into()
            }
            OpTypeRuntimeArray => {
                RuntimeArrayType::new(context, self.part(id, words)?, self.stride(id)).into()
            }
            OpTypePointer => {
                let class = words.case(StorageClass::from_value)?;
                PointerType::new(context, self.part(id, words)?, class).into()
            }
            OpTypeForwardPointer => self.forward_pointer(id, words.case(StorageClass::from_value)?)?,
            OpTypeStruct => {
                let members = self.all_parts(id, words)?;
                self.record(id, members)?.into()
            }
            OpTypeFunction => {
                let result = Some(self.part(id, words)?).filter(|ty| !ty.is::<NoneType>());
                FunctionType::new(context, self.all_parts(id, words)?, result).into()
            }
            OpTypeGraphARM => {
                let (count, types) = (words.word()?, self.all_parts(id, words)?);
                let Some((inputs, outputs)) = types.split_at_checked(count as usize) else {
                    bail!("expected the types of {count} inputs, found {}", types.len())
                };
                FunctionType::new(context, inputs.iter().copied(), outputs.iter().copied()).into()
            }
            OpTypeImage => ImageType::new(
                context,
                self.part(id, words)?,
                words.case(Dim::from_value)?,
                words.case(ImageDepthInfo::from_value)?,
                words.case(ImageArrayedInfo::from_value)?,
                words.case(ImageSamplingInfo::from_value)?,
                words.case(ImageSamplerUseInfo::from_value)?,
                words.case(ImageFormat::from_value)?,
            )
            .into(),
            OpTypeSampledImage => {
                let Some(image) = self.part(id, words)?.cast::<ImageType>() else {
                    bail!("expected an image to sample")
                };
                SampledImageType::new(context, image).into()
            }
            OpTypeCooperativeMatrixKHR => {
                let element = self.part(id, words)?;
                let [scope, rows, columns, usage] = [(); 4].map(|()| self.number(words.word()?));
                let (scope, usage) =
                    (case(scope?, Scope::from_value)?, case(usage?, CooperativeMatrixUseKHR::from_value)?);
                CooperativeMatrixType::new(context, [rows?.into(), columns?.into()], element, scope, usage)
                    .into()
            }
            OpTypeTensorARM => {
                let element = self.part(id, words)?;
                let stored =
                    self.shape(words)?.map(|sizes| Attribute::from(DenseArrayAttr::new(context, &sizes)));
                let shape = stored.and_then(Attribute::cast::<DenseArray<i64>>);
                TensorArmType::new(context, shape, element).into()
            }
            _ => bail!("the dialect has no type for `{opcode}`"),
        })
    }

    fn stride(&mut self, id: u32) -> Option<u32> {
        let all = self.preamble.decorations.remove(&id)?;
        all.into_iter()
            .find(|&(decoration, _)| decoration == Decoration::ArrayStride)
            .and_then(|(_, value)| literal(value).ok())
    }

    fn shape(&self, words: &mut Operands<'b>) -> Result<Option<Vec<i64>>> {
        if words.is_empty() {
            return Ok(None);
        }
        let rank = self.number(words.word()?)? as usize;
        ensure!(rank <= MAX_DEPTH, "expected at most {MAX_DEPTH} dimensions, found {rank}");
        if words.is_empty() {
            return Ok(Some(vec![DYNAMIC; rank]));
        }
        let sizes = match self.global(words.word()?)? {
            Global::Constant(value, _) => value.cast::<ArrayAttr>().map(ArrayAttr::items),
            _ => None,
        };
        let Some(sizes) = sizes.filter(|all| all.len() == rank) else {
            bail!("expected a constant array of {rank} sizes")
        };
        sizes.iter().map(|size| literal(size).map(i64::from)).collect::<Result<_>>().map(Some)
    }

    /// Only a struct with a name can hold a pointer to itself.
    fn forward_pointer(&mut self, id: u32, class: StorageClass) -> Result<Type<'ir>> {
        let Some(&target) = self.preamble.pointees.get(&id) else {
            bail!("no `OpTypePointer` declares %{id}")
        };
        self.structs.forward_pointers.insert(id);
        self.budget.spelling(id).parts.push(target);
        let pointee = match (self.ty(target), self.structs.promised.get(&target)) {
            (Ok(declared), _) => declared,
            (_, Some(&(promised, _))) => promised.into(),
            _ => {
                let name = self.preamble.names.remove(&target).unwrap_or_default();
                let promised = self.identified(target, &name, |_| true);
                self.structs.promised.insert(target, (promised, self.offset));
                promised.into()
            }
        };
        Ok(PointerType::new(self.context, pointee, class).into())
    }

    pub(super) fn expect_structs_complete(&mut self) -> Result<()> {
        let Some((id, &(_, offset))) = self.structs.promised.first_key_value() else { return Ok(()) };
        self.offset = offset;
        bail!("expected a struct as %{id}, which this forward pointer points to")
    }

    /// A struct whose name is near to `wanted`, but is a keyword that no other struct of the binary has.
    fn identified(
        &mut self,
        id: u32,
        wanted: &[u8],
        will_do: impl Fn(StructType<'ir>) -> bool,
    ) -> StructType<'ir> {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
        let mut name: String =
            wanted.iter().map(|byte| if is_plain(byte) { char::from(*byte) } else { '_' }).collect();
        if !name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_') {
            name.insert_str(0, &format!("spirv_struct_{id}"));
        }
        loop {
            let record = StructType::identified(self.context, StringAttr::new(self.context, &name).as_str());
            if self.structs.names.insert(name.clone()) && will_do(record) {
                self.budget.spelling(id).own += name.len() / 8;
                return record;
            }
            name.push_str(&format!("_{id}"));
        }
    }

    fn record(&mut self, id: u32, types: Vec<Type<'ir>>) -> Result<StructType<'ir>> {
        let mut members = Vec::new();
        for (index, ty) in (0..).zip(types) {
            let all = self.preamble.member_decorations.remove(&(id, index)).unwrap_or_default();
            let (offsets, others): (Vec<_>, _) =
                all.into_iter().partition(|(each, _)| *each == Decoration::Offset);
            let offset = offsets.last().map(|&(_, offset)| literal(offset)).transpose()?;
            members.push(Member::new(ty, offset, self.in_struct(id, others)));
        }
        // The dialect keeps no decoration on an empty struct.
        let own = self.preamble.decorations.remove(&id).filter(|_| !members.is_empty()).unwrap_or_default();
        let body = StructBody::new(self.context, members, self.in_struct(id, own));
        let record = match (self.structs.promised.remove(&id), self.preamble.names.remove(&id)) {
            (Some((promised, _)), _) => {
                self.structs.growing.iter().try_for_each(|&each| self.budget.weigh(each))?;
                promised
            }
            (_, Some(name)) if !name.is_empty() => {
                self.identified(id, &name, |record| record.named_body().is_none_or(|old| old == body))
            }
            _ => return Ok(StructType::new(self.context, None, Some(body))),
        };
        // A body stays in the context for good, so it is checked before it is set.
        self.budget.weigh(id)?;
        Type::from(StructType::new(self.context, None, Some(body))).verify()?;
        record.set_named_body(body).map(|()| record)
    }

    /// A struct's text has its decorations in order, and has bare numbers for their values.
    fn in_struct(&mut self, id: u32, mut all: Vec<Decoded<'ir>>) -> Vec<Decorated<'ir>> {
        self.budget.spelling(id).own += all.len();
        all.sort_by_key(|(decoration, _)| decoration.value());
        let respell = |(decoration, value): Decoded<'ir>| {
            let built_in = value.cast::<StringAttr>().and_then(|name| name.as_str().parse::<BuiltIn>().ok());
            let value = match built_in
                .map(|case| case.value().cast_signed())
                .or(literal(value).ok().map(i64::from))
            {
                Some(number) => Some(IntegerAttr::new(self.context, I64, number).into()),
                None => Some(value).filter(|value| !value.is::<UnitAttr>()),
            };
            Decorated { decoration, value }
        };
        all.into_iter().map(respell).collect()
    }
}
