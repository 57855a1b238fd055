//! The binary form of the builtin types. The small floats have none.

use super::reader::Reader;
use super::wire::{Buffer, Cursor, entry};
use super::writer::Writer;
use crate::builtin::{
    AffineMap, BaseMemRefType, ComplexType, FloatKind, FloatType, FunctionType, Index, IntegerType,
    MemRefType, NoneType, RankedTensorType, ShapedType, Signedness, TupleType, UnrankedMemRefType,
    UnrankedTensorType, VectorType,
};
use crate::context::Kind;
use crate::{Result, Type, Types, bail, ensure};

const INTEGER: u64 = 0;
const INDEX: u64 = 1;
const FUNCTION: u64 = 2;
/// The first of `FLOATS`.
const FLOAT: u64 = 3;
const COMPLEX: u64 = 9;
const MEMREF: u64 = 10;
const MEMREF_WITH_SPACE: u64 = 11;
const NONE: u64 = 12;
const TENSOR: u64 = 13;
const TENSOR_WITH_ENCODING: u64 = 14;
const TUPLE: u64 = 15;
const UNRANKED_MEMREF: u64 = 16;
const UNRANKED_MEMREF_WITH_SPACE: u64 = 17;
const UNRANKED_TENSOR: u64 = 18;
const VECTOR: u64 = 19;
const SCALABLE_VECTOR: u64 = 20;

const FLOATS: [FloatKind; 6] =
    [FloatKind::BF16, FloatKind::F16, FloatKind::F32, FloatKind::F64, FloatKind::F80, FloatKind::F128];
const SIGNS: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

impl<'c> Reader<'c> {
    pub(super) fn builtin_type(&mut self, input: &mut Cursor<'c>) -> Result<Type<'c>> {
        let (context, code) = (self.context, input.number()?);
        let has_detail =
            matches!(code, MEMREF_WITH_SPACE | TENSOR_WITH_ENCODING | UNRANKED_MEMREF_WITH_SPACE);
        let detail = has_detail.then(|| self.attribute(input)).transpose()?;
        let shape = |input: &mut Cursor<'c>| input.list(Cursor::signed);
        Ok(match code {
            INTEGER => {
                let packed = input.number()?;
                let (width, most) = (packed >> 2, IntegerType::MAX_WIDTH);
                ensure!(
                    width <= most.into(),
                    "expected an integer type of at most {most} bits, found {width}"
                );
                IntegerType::with_signedness(context, width as u32, *entry(&SIGNS, packed & 3, "signedness")?)
                    .into()
            }
            INDEX => Type(context.attribute(Index::ID)),
            NONE => Type(context.attribute(NoneType::ID)),
            FLOAT..COMPLEX => FloatType::new(context, FLOATS[(code - FLOAT) as usize]).into(),
            COMPLEX => ComplexType::new(context, self.ty(input)?)?.into(),
            FUNCTION => FunctionType::new(context, self.types(input)?, self.types(input)?).into(),
            TUPLE => TupleType::new(context, self.types(input)?).into(),
            MEMREF | MEMREF_WITH_SPACE => {
                let (shape, element, layout) = (shape(input)?, self.ty(input)?, self.attribute(input)?);
                MemRefType::with_layout(context, &shape, element, Some(layout), detail)?.into()
            }
            TENSOR | TENSOR_WITH_ENCODING => {
                RankedTensorType::with_encoding(context, &shape(input)?, self.ty(input)?, detail)?.into()
            }
            UNRANKED_MEMREF | UNRANKED_MEMREF_WITH_SPACE => {
                UnrankedMemRefType::new(context, self.ty(input)?, detail)?.into()
            }
            UNRANKED_TENSOR => UnrankedTensorType::new(context, self.ty(input)?)?.into(),
            VECTOR => VectorType::new(context, &shape(input)?, self.ty(input)?)?.into(),
            SCALABLE_VECTOR => {
                let scalable = input.list(|input| Ok(input.byte()? != 0))?;
                VectorType::with_scalable_dims(context, &shape(input)?, self.ty(input)?, &scalable)?.into()
            }
            _ => bail!("no builtin type has the code {code}"),
        })
    }

    fn types(&mut self, input: &mut Cursor<'c>) -> Result<Vec<Type<'c>>> {
        input.list(|input| self.ty(input))
    }
}

impl<'c> Writer<'c> {
    /// Writes the binary form of `ty`, and tells whether it has one.
    pub(super) fn builtin_type(&mut self, ty: Type<'c>, out: &mut Buffer) -> Result<bool> {
        match ty.kind() {
            Kind::IntegerType => {
                let integer = IntegerType(ty);
                out.number(INTEGER);
                out.number(integer.width() << 2 | integer.signedness() as u32);
            }
            Kind::IndexType => out.number(INDEX),
            Kind::NoneType => out.number(NONE),
            Kind::FloatType => match FLOATS.iter().position(|&kind| kind == FloatType(ty).kind()) {
                Some(place) => out.number(FLOAT + place as u64),
                None => return Ok(false),
            },
            Kind::ComplexType => {
                out.number(COMPLEX);
                self.ty(ComplexType(ty).element_type(), out)?;
            }
            Kind::FunctionType => {
                out.number(FUNCTION);
                self.types(FunctionType(ty).inputs(), out)?;
                self.types(FunctionType(ty).results(), out)?;
            }
            Kind::TupleType => {
                out.number(TUPLE);
                self.types(TupleType(ty).types(), out)?;
            }
            Kind::DialectType | Kind::OpaqueType => return Ok(false),
            _ => self.shaped_type(ty, out)?,
        }
        Ok(true)
    }

    fn shaped_type(&mut self, ty: Type<'c>, out: &mut Buffer) -> Result<()> {
        let space = || BaseMemRefType(ty).memory_space();
        // The code of the type with its detail is the next one.
        let (code, detail) = match ty.kind() {
            Kind::MemRefType => (MEMREF, space()),
            Kind::UnrankedMemRefType => (UNRANKED_MEMREF, space()),
            Kind::RankedTensorType => (TENSOR, RankedTensorType(ty).encoding()),
            Kind::UnrankedTensorType => (UNRANKED_TENSOR, None),
            _ => (if VectorType(ty).is_scalable() { SCALABLE_VECTOR } else { VECTOR }, None),
        };
        out.number(code + u64::from(detail.is_some()));
        detail.into_iter().try_for_each(|detail| self.attribute(detail, out))?;
        if code == SCALABLE_VECTOR {
            out.count(VectorType(ty).rank());
            VectorType(ty).scalable_dims().for_each(|is_scalable| out.byte(is_scalable));
        }
        if let Some(shape) = ShapedType(ty).shape() {
            out.count(shape.len());
            shape.iter().for_each(|&size| out.signed(size));
        }
        self.ty(ShapedType(ty).element_type(), out)?;
        if code == MEMREF {
            let identity = || AffineMap::identity(ty.context(), MemRefType(ty).rank()).into();
            self.attribute(MemRefType(ty).layout().unwrap_or_else(identity), out)?;
        }
        Ok(())
    }

    pub(super) fn types(&mut self, types: Types<'c>, out: &mut Buffer) -> Result<()> {
        out.count(types.len());
        types.iter().try_for_each(|ty| self.ty(ty, out))
    }
}
