//! Reads constants of shaped types.

use smallvec::SmallVec;

use super::lexer::{self, Token, TokenKind};
use super::number_parser::Literal;
use crate::builtin::elements::{ElementLayout, count_of, static_type};
use crate::builtin::scalar::ScalarBytes;
use crate::builtin::{
    DenseElementsAttr, DenseResourceAttr, DenseStringsAttr, I64, RankedTensorType, ShapedType,
    SparseElementsAttr,
};
use crate::{Attribute, IntoType, Mark, Parser, Result, Type, ensure};

/// The elements of a constant, as they were written. Their type comes later.
#[derive(Default)]
struct Contents {
    /// Literals, each with the count of short integers that follow it in its list. Those take no memory.
    runs: SmallVec<[(Literal, u32); 16]>,
    /// The count of all literals. A complex number has two.
    count: usize,
    /// The length of the lists at each depth, or `UNSEEN`. Empty if there is no list.
    shape: SmallVec<[i64; 4]>,
    /// The depth of the innermost lists, once one has been seen.
    rank: Option<usize>,
    /// The count of pairs among the elements.
    pairs: usize,
}

const UNSEEN: i64 = -1;

impl Contents {
    /// Calls `visit` with each literal of `text`, in order.
    #[inline(always)]
    fn for_each(&self, text: &[u8], mut visit: impl FnMut(Literal) -> Result<()>) -> Result<()> {
        for &(mut literal, followers) in &self.runs {
            for remaining in (0..=followers).rev() {
                visit(literal)?;
                if remaining > 0
                    && let Some((token, negative)) = lexer::listed_integer_at(text, literal.token.end)
                {
                    literal = Literal { token, negative };
                }
            }
        }
        Ok(())
    }
}

impl<'c> Parser<'c> {
    /// Reads `dense<..>` from its keyword on, and then its type unless `ty` is given.
    pub(crate) fn dense_elements_attr(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let mark = self.mark();
        self.expect("dense")?;
        self.expect("<")?;
        let mut contents = Contents::default();
        if !self.peek(">") {
            self.contents(&mut contents, 0)?;
        }
        self.expect(">")?;
        let ty = self.elements_type(ty)?;
        self.dense(&contents, ty).map_err(|error| self.locate(error, mark))
    }

    /// Reads `sparse<..>` from its keyword on, and then its type unless `ty` is given.
    pub(crate) fn sparse_attr(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let mark = self.mark();
        self.expect("sparse")?;
        self.expect("<")?;
        let (mut indices, mut values) = (Contents::default(), Contents::default());
        let mut marks = [mark; 2];
        if !self.peek(">") {
            if self.token.kind == TokenKind::String {
                return Err(self.unexpected("a list of indices"));
            }
            marks[0] = self.mark();
            self.contents(&mut indices, 0)?;
            self.expect(",")?;
            marks[1] = self.mark();
            self.contents(&mut values, 0)?;
        }
        self.expect(">")?;
        let ty = self.elements_type(ty)?;
        let (ty, shape) = static_type(ty).map_err(|error| self.locate(error, mark))?;

        // A lone index stands for one row, and a lone value for as many as there are rows.
        let rows = indices.shape.first().copied().unwrap_or((indices.count > 0).into());
        let index_type = I64.into_type(self.context);
        let indices = self.sparse_part(&indices, &[rows, shape.len() as i64], index_type, marks[0])?;
        let values = self.sparse_part(&values, &[rows], ty.element_type(), marks[1])?;
        let sparse = SparseElementsAttr::new(self.context, ty, DenseElementsAttr(indices), values);
        Ok(sparse.map_err(|error| self.locate(error, mark))?.0)
    }

    /// Reads `dense_resource<key>` from its keyword on, and then its type unless `ty` is given.
    pub(crate) fn dense_resource_attr(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let start = self.mark();
        self.expect("dense_resource")?;
        self.expect("<")?;
        let key = self.resource_key()?;
        self.expect(">")?;
        let mark = if ty.is_some() { start } else { self.mark() };
        let ty = self.elements_type(ty)?;
        let Some(shaped) = ty.cast::<ShapedType>() else {
            return Err(self.error_at(mark, format!("expected a shaped type for a resource, found `{ty}`")));
        };
        Ok(DenseResourceAttr::new(self.context, shaped, key).0)
    }

    fn elements_type(&mut self, given: Option<Type<'c>>) -> Result<Type<'c>> {
        given.map_or_else(|| self.expect(":").and_then(|()| self.ty()), Ok)
    }

    fn sparse_part(
        &mut self,
        contents: &Contents,
        splat_shape: &[i64],
        element: Type<'c>,
        mark: Mark,
    ) -> Result<Attribute<'c>> {
        let shape = if contents.shape.is_empty() { splat_shape } else { &contents.shape };
        RankedTensorType::new(self.context, shape, element)
            .and_then(|ty| self.dense(contents, ty.into()))
            .map_err(|error| self.locate(error, mark))
    }

    /// Reads an element or a list, inside `depth` lists.
    #[inline]
    fn contents(&mut self, contents: &mut Contents, depth: usize) -> Result<()> {
        if self.peek("[") {
            return self.nested(|parser| parser.element_list(contents, depth));
        }
        if self.eat("(") {
            self.element_part(contents)?;
            self.expect(",")?;
            self.element_part(contents)?;
            self.expect(")")?;
            contents.pairs += 1;
        } else {
            self.element_part(contents)?;
        }
        self.innermost(contents, depth)
    }

    #[inline(always)]
    fn element_part(&mut self, contents: &mut Contents) -> Result<()> {
        let token = self.token;
        let literal = if token.kind == TokenKind::String {
            self.advance();
            Literal { token, negative: false }
        } else {
            self.element_literal("a number, `true`, `false` or a string")?
        };
        contents.runs.push((literal, 0));
        contents.count += 1;
        Ok(())
    }

    /// Passes the short integers that follow an element of a list, but for the last, and counts them.
    #[inline(always)]
    fn following_integers(&mut self, contents: &mut Contents) -> u32 {
        let Some((last, followers)) = contents.runs.last_mut() else { return 0 };
        // After a pair or a list, the last literal is further back.
        let mut end = self.previous_end;
        if last.token.end != end {
            return 0;
        }
        while let Some((token, _)) = lexer::listed_integer_at(self.text, end) {
            (end, *followers) = (token.end, *followers + 1);
        }
        if *followers > 0 {
            contents.count += *followers as usize;
            self.resume_at(end);
        }
        *followers
    }

    fn element_list(&mut self, contents: &mut Contents, depth: usize) -> Result<()> {
        if contents.shape.len() == depth {
            contents.shape.push(UNSEEN);
        }
        let mut length = 0;
        self.list("[", "]", |parser| {
            parser.contents(contents, depth + 1)?;
            length += 1 + i64::from(parser.following_integers(contents));
            Ok(())
        })?;
        if length == 0 {
            self.innermost(contents, depth + 1)?;
        }
        match std::mem::replace(&mut contents.shape[depth], length) {
            before if before == UNSEEN || before == length => Ok(()),
            before => {
                let message =
                    format!("expected a list of length {before} like those before, found length {length}");
                Err(self.error_at(self.mark(), message))
            }
        }
    }

    /// Notes that the lists go no deeper than `depth` here.
    #[inline]
    fn innermost(&self, contents: &mut Contents, depth: usize) -> Result<()> {
        match *contents.rank.get_or_insert(depth) {
            rank if rank == depth => Ok(()),
            rank => {
                let message = format!(
                    "expected an element at list depth {rank} like those before, found depth {depth}"
                );
                Err(self.error_at(self.mark(), message))
            }
        }
    }

    /// The constant of type `ty`. An error about the whole has no place yet.
    fn dense(&mut self, contents: &Contents, ty: Type<'c>) -> Result<Attribute<'c>> {
        let (ty, shape) = static_type(ty)?;
        let (written, count) = (&contents.shape[..], count_of(shape));
        ensure!(
            written.is_empty() || written == shape,
            "expected elements of shape {shape:?} for `{ty}`, found shape {written:?}"
        );
        ensure!(contents.count > 0 || count == 0, "expected elements for `{ty}`, found none");
        let element = ty.element_type();
        let layout = ElementLayout::of(element);
        if let (Some(layout), [], [(lone, _)]) = (layout, written, &contents.runs[..])
            && lone.token.kind == TokenKind::String
        {
            return self.dense_from_hex(lone.token, ty, layout, count);
        }

        let elements = contents.count - contents.pairs;
        if layout.is_some_and(|layout| layout.parts == 2) {
            ensure!(
                contents.pairs == elements,
                "expected a pair such as `(1, 2)` for each `{element}`, found a lone number"
            );
        } else {
            ensure!(contents.pairs == 0, "expected elements of type `{element}`, found a complex number");
        }
        let Some(layout) = layout else { return self.dense_strings(contents, ty) };
        let (mut data, size) = (ScalarBytes::new(), layout.scalar.size());
        if size > size_of::<u128>() {
            contents.for_each(self.text, |literal| {
                self.push_number(literal, layout.scalar, layout.part_type, &mut data)
            })?;
        } else {
            // Each number is written whole, and the next one covers what is too much.
            data = ScalarBytes::from_elem(0, contents.count * size + size_of::<u128>());
            let (bytes, mut at) = (data.as_mut_slice(), 0);
            contents.for_each(self.text, |literal| {
                let bits = self.number_bits(literal, layout.scalar, layout.part_type)?.to_le_bytes();
                bytes[at..][..bits.len()].copy_from_slice(&bits);
                at += size;
                Ok(())
            })?;
            data.truncate(at);
        }
        Ok(DenseElementsAttr::intern(ty, layout, &data).0)
    }

    fn dense_strings(&self, contents: &Contents, ty: ShapedType<'c>) -> Result<Attribute<'c>> {
        let mut strings = Vec::new();
        contents.for_each(self.text, |literal| {
            let [b'"', body @ .., _] = self.spelling_of(literal.token) else {
                return Err(
                    self.bad_literal(literal, format!("a string, as `{}` is no number", ty.element_type()))
                );
            };
            strings.push(lexer::unescape(body));
            Ok(())
        })?;
        Ok(DenseStringsAttr::new(self.context, ty, strings)?.0)
    }

    fn dense_from_hex(
        &self,
        token: Token,
        ty: ShapedType<'c>,
        layout: ElementLayout<'c>,
        count: usize,
    ) -> Result<Attribute<'c>> {
        DenseElementsAttr::from_packed(ty, layout, count, self.hex_bytes(token)?.into()).map(Attribute::from)
    }

    /// The bytes that a token such as `"0x01FF"` stands for.
    pub(super) fn hex_bytes(&self, token: Token) -> Result<Vec<u8>> {
        match self.spelling_of(token) {
            [b'"', body @ .., _] if body.starts_with(b"0x") => const_hex::decode(body).ok(),
            _ => None,
        }
        .ok_or_else(|| {
            self.bad_literal(
                Literal { token, negative: false },
                "a string of `0x` and pairs of hexadecimal digits",
            )
        })
    }
}
