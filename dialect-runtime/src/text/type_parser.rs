//! Reads builtin types.

use smallvec::SmallVec;

use super::lexer::TokenKind;
use crate::builtin::{
    ComplexType, DYNAMIC, FunctionType, IntegerType, MemRefType, RankedTensorType, Signedness, StridedLayout,
    UnrankedMemRefType, UnrankedTensorType, VectorType, common_type, is_layout, memref_element,
    tensor_element,
};
use crate::context::{Id, Kind};
use crate::{Attribute, Mark, Parser, Result, Type};

type Shape = SmallVec<[i64; 8]>;
type Ids = SmallVec<[Id; 16]>;

impl<'c> Parser<'c> {
    /// Reads a type.
    ///
    /// # Errors
    /// If no well-formed type is next.
    pub fn ty(&mut self) -> Result<Type<'c>> {
        if let Some(id) = common_type(self.spelling()) {
            self.advance();
            return Ok(Type(self.context.attribute(id)));
        }
        self.remembering(|parser| parser.uncommon_type().map(Attribute::from)).map(Type)
    }

    fn uncommon_type(&mut self) -> Result<Type<'c>> {
        let spelling = self.spelling();
        if self.token.kind == TokenKind::Bang {
            return self.extended_type();
        }
        let read: fn(&mut Self, Mark) -> Result<Type<'c>> = match spelling {
            b"(" => return self.function_type().map(Type::from),
            b"vector" => Self::vector_body,
            b"memref" => Self::memref_body,
            b"tensor" => Self::tensor_body,
            b"complex" => Self::complex_body,
            b"tuple" => Self::tuple_body,
            _ => return self.integer_type(),
        };
        let start = self.mark();
        self.nested(|p| {
            p.advance();
            p.expect("<")?;
            read(p, start)
        })
    }

    /// Reads one or more types, separated by commas.
    ///
    /// # Errors
    /// If a type is missing or ill-formed.
    pub fn types(&mut self) -> Result<Vec<Type<'c>>> {
        self.separated(Self::ty)
    }

    /// Reads `(inputs) -> results`.
    ///
    /// # Errors
    /// If no well-formed function type is next.
    pub fn function_type(&mut self) -> Result<FunctionType<'c>> {
        self.nested(Self::signature_parts)
    }

    /// As `function_type`, for the type of an op, which is no level of nesting.
    pub(super) fn signature_parts(&mut self) -> Result<FunctionType<'c>> {
        let mut ids = Ids::new();
        self.expect("(")?;
        self.type_ids_until(")", &mut ids)?;
        let input_count = ids.len();
        self.expect("->")?;
        if self.eat("(") {
            self.type_ids_until(")", &mut ids)?;
        } else {
            ids.push(self.ty()?.id());
        }
        Ok(FunctionType::from_ids(self.context, &ids, input_count))
    }

    /// Reads what follows an arrow: one type, or any number in parentheses.
    ///
    /// # Errors
    /// If a type is missing or ill-formed.
    pub fn result_types(&mut self) -> Result<Vec<Type<'c>>> {
        if self.peek("(") { self.list("(", ")", Self::ty) } else { Ok(vec![self.ty()?]) }
    }

    /// Reads any number of sizes, each with an `x` after it: `4x?x`. A `?` is [`DYNAMIC`].
    ///
    /// # Errors
    /// If a size is too large or lacks its `x`.
    pub fn dimensions(&mut self) -> Result<Vec<i64>> {
        self.shape().map(SmallVec::into_vec)
    }

    /// As [`dimensions`](Self::dimensions), but `*x` stands for an unknown rank, and gives `None`.
    ///
    /// # Errors
    /// If a size is too large or lacks its `x`.
    pub fn dimensions_if_ranked(&mut self) -> Result<Option<Vec<i64>>> {
        Ok(self.shape_if_ranked()?.map(SmallVec::into_vec))
    }

    /// Reads `strided<[..], offset: ..>`.
    pub(crate) fn strided_layout(&mut self) -> Result<StridedLayout<'c>> {
        self.expect("strided")?;
        self.expect("<")?;
        let strides = self.list("[", "]", Self::stride)?;
        let mut offset = 0;
        if self.eat(",") {
            if !self.eat("offset") {
                return Err(self.expected("`offset`"));
            }
            self.expect(":")?;
            offset = self.stride()?;
        }
        self.expect(">")?;
        Ok(StridedLayout::new(self.context, &strides, offset))
    }

    fn stride(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let sign = if self.eat("-") { -1 } else { 1 };
        if self.token.kind != TokenKind::Integer {
            return Err(self.unexpected("an integer or `?`"));
        }
        Ok(sign * self.magnitude()?)
    }

    /// Reads the integer token that is next, which must fit an `i64`.
    pub(super) fn magnitude(&mut self) -> Result<i64> {
        let value = match self.spelling() {
            [b'0', b'x', digits @ ..] => self.in_range(digits, 16),
            digits => self.in_range(digits, 10),
        }?;
        self.advance();
        Ok(value)
    }

    fn in_range(&self, digits: &[u8], radix: u32) -> Result<i64> {
        digits_value(digits, radix)
            .ok_or_else(|| self.unexpected(format_args!("a number of at most {}", i64::MAX)))
    }

    fn integer_type(&mut self) -> Result<Type<'c>> {
        let (signedness, digits) = match self.spelling() {
            [b'i', digits @ ..] => (Signedness::Signless, digits),
            [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
            [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
            _ => return Err(self.expected("a type")),
        };
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(self.expected("a type"));
        }
        const MOST: u32 = IntegerType::MAX_WIDTH;
        let Some(width @ ..=MOST) = digits_value(digits, 10).and_then(|width| u32::try_from(width).ok())
        else {
            return Err(self.unexpected(format_args!("an integer type of at most {MOST} bits")));
        };
        self.advance();
        Ok(IntegerType::with_signedness(self.context, width, signedness).into())
    }

    fn type_ids_until(&mut self, close: &str, ids: &mut Ids) -> Result<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            ids.push(self.ty()?.id());
            if !self.eat(",") {
                return self.expect(close);
            }
        }
    }

    fn tuple_body(&mut self, _: Mark) -> Result<Type<'c>> {
        let mut ids = Ids::new();
        self.type_ids_until(">", &mut ids)?;
        Ok(Type(self.context.intern(Kind::TupleType, &ids, &[])))
    }

    fn complex_body(&mut self, _: Mark) -> Result<Type<'c>> {
        let (at_element, element) = (self.mark(), self.ty()?);
        self.expect(">")?;
        self.made_at(at_element, ComplexType::new(self.context, element))
    }

    fn vector_body(&mut self, start: Mark) -> Result<Type<'c>> {
        let (mut shape, mut scalable) = (Shape::new(), SmallVec::<[bool; 8]>::new());
        while self.token.kind == TokenKind::Integer || self.peek("[") {
            let is_scalable = self.eat("[");
            if self.token.kind != TokenKind::Integer {
                return Err(self.unexpected("the size of a scalable dimension"));
            }
            let (size, mut end) = self.size()?;
            if is_scalable {
                self.resume_at(end);
                if !self.peek("]") {
                    return Err(self.expected("`]`"));
                }
                end = self.token.end;
            }
            self.times_sign(end)?;
            shape.push(size);
            scalable.push(is_scalable);
        }
        if self.peek("?") || self.peek("*") {
            return Err(self.expected("a static size or a vector's element type"));
        }
        let element = self.ty()?;
        self.expect(">")?;
        self.made_at(start, VectorType::with_scalable_dims(self.context, &shape, element, &scalable))
    }

    fn tensor_body(&mut self, start: Mark) -> Result<Type<'c>> {
        let shape = self.shape_if_ranked()?;
        let (at_element, element) = (self.mark(), self.ty()?);
        let encoding = if self.eat(",") && !self.peek(">") { Some(self.attribute()?) } else { None };
        self.expect(">")?;
        self.made_at(at_element, tensor_element(element))?;
        match (shape, encoding) {
            (Some(shape), _) => {
                self.made_at(start, RankedTensorType::with_encoding(self.context, &shape, element, encoding))
            }
            (None, None) => self.made_at(start, UnrankedTensorType::new(self.context, element)),
            (None, Some(_)) => Err(self.error_at(self.mark(), "only a ranked tensor can have an encoding")),
        }
    }

    fn memref_body(&mut self, start: Mark) -> Result<Type<'c>> {
        let shape = self.shape_if_ranked()?;
        let (at_element, element) = (self.mark(), self.ty()?);
        self.made_at(at_element, memref_element(element))?;
        let (layout, space) = self.layout_and_space(shape.is_some())?;
        self.expect(">")?;
        match shape {
            Some(shape) => {
                self.made_at(start, MemRefType::with_layout(self.context, &shape, element, layout, space))
            }
            None => self.made_at(start, UnrankedMemRefType::new(self.context, element, space)),
        }
    }

    fn layout_and_space(
        &mut self,
        is_ranked: bool,
    ) -> Result<(Option<Attribute<'c>>, Option<Attribute<'c>>)> {
        let (mut layout, mut space) = (None, None::<Attribute<'c>>);
        while self.eat(",") {
            let (mark, attribute) = (self.mark(), self.attribute()?);
            let fault = match (is_layout(attribute), space) {
                (false, None) => {
                    space = Some(attribute);
                    continue;
                }
                // Only its place tells that an attribute of a dialect that is not loaded is a layout.
                (false, Some(first))
                    if is_ranked && layout.is_none() && first.is::<crate::builtin::OpaqueAttr>() =>
                {
                    layout = space.replace(attribute);
                    continue;
                }
                (true, None) if is_ranked => {
                    if let Some(earlier) = layout.replace(attribute) {
                        self.warn(mark, format!("a memref has one layout, so this one replaces `{earlier}`"));
                    }
                    continue;
                }
                (false, Some(_)) => "a memref has one memory space, and this is a second",
                (true, Some(_)) if is_ranked => "a memref's layout must come before its memory space",
                (true, _) => "only a ranked memref can have a layout",
            };
            return Err(self.error_at(self.mark(), fault));
        }
        Ok((layout, space))
    }

    fn made_at(&self, mark: Mark, made: Result<impl Into<Type<'c>>>) -> Result<Type<'c>> {
        made.map(Into::into).map_err(|error| self.locate(error, mark))
    }

    fn shape_if_ranked(&mut self) -> Result<Option<Shape>> {
        if self.peek("*") { self.times_sign(self.token.end).map(|()| None) } else { self.shape().map(Some) }
    }

    fn shape(&mut self) -> Result<Shape> {
        let mut shape = Shape::new();
        loop {
            let (size, end) = match self.token.kind {
                TokenKind::Integer => self.size()?,
                _ if self.peek("?") => (DYNAMIC, self.token.end),
                _ => return Ok(shape),
            };
            self.times_sign(end)?;
            shape.push(size);
        }
    }

    /// The size that the next token starts with, and where it ends. `0xf32` is no hex number here.
    fn size(&self) -> Result<(i64, u32)> {
        match self.spelling() {
            [b'0', b'x', ..] => Ok((0, self.token.start + 1)),
            digits => Ok((self.in_range(digits, 10)?, self.token.end)),
        }
    }

    /// Reads the `x` after a size that ends at `end`.
    fn times_sign(&mut self, mut end: u32) -> Result<()> {
        // Lexing from the `x` would scan the rest of the shape as one word, once for each size.
        if self.text.get(end as usize) != Some(&b'x') {
            self.resume_at(end);
            if !self.spelling().starts_with(b"x") {
                return Err(self.expected("`x` after a size"));
            }
            end = self.token.start;
        }
        self.resume_at(end + 1);
        Ok(())
    }
}

fn digits_value(digits: &[u8], radix: u32) -> Option<i64> {
    i64::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()
}
