//! Constants. An initializer must be one, so instructions on constants are worked out here.

mod elements;
mod fold;
mod scalars;

use dialect_runtime::constant::{self, FloatValue, IntValue};
use dialect_runtime::prelude::*;
use dialects::llvm::{ArrayType, PointerType, PoisonAttr, StructType, UndefAttr, ZeroAttr};

use super::text::{Piece, Quoted, commas};
use super::types::{member_count, member_type};
use super::{LlvmValue, Writer, recurse};
use elements::Source;

/// The most members that a constant may have written out one by one.
const MOST_MEMBERS: u64 = 1 << 28;
/// In a function, the most members that an aggregate may have for a change of one to give a constant.
const MOST_FOLDED_MEMBERS: u64 = 1 << 12;

#[derive(Clone, Copy)]
pub(super) enum Constant<'ir> {
    Int(IntValue<'ir>),
    Float(FloatValue),
    /// That of a type other than a number.
    Zero,
    Undef,
    Poison,
    /// A vector with the same value throughout.
    Splat(LlvmValue<'ir>),
    List(&'ir [LlvmValue<'ir>]),
    /// The numbers of an attribute, from this index on.
    Elements(Source<'ir>, usize),
    /// An aggregate with the member at a position replaced. It has no text, so that a chain of these takes linear time.
    Changed(LlvmValue<'ir>, &'ir [usize], LlvmValue<'ir>),
    /// One that only the linker can work out, such as an address.
    Expression,
}

/// What stands before and after the members of a constant of type `ty`.
fn brackets(ty: Type<'_>) -> (&'static str, &'static str) {
    match ty.cast::<StructType>() {
        Some(record) if record.is_packed() => ("<{ ", " }>"),
        Some(_) => ("{ ", " }"),
        None if ty.is::<VectorType>() => ("<", ">"),
        None => ("[", "]"),
    }
}

/// How many members a constant of type `ty` lists.
fn listed_count(ty: Type<'_>) -> Result<usize> {
    match member_count(ty) {
        Some(count) if count <= MOST_MEMBERS => Ok(count as usize),
        Some(count) => {
            bail!("has a constant with {count} members to write out, but the limit is {MOST_MEMBERS}")
        }
        None => bail!("expected a struct, an array or a vector of fixed length for a constant, found `{ty}`"),
    }
}

impl<'ir> Writer<'ir> {
    /// The constant of type `ty` that an attribute gives, as in `llvm.mlir.constant`.
    ///
    /// # Errors
    /// If the attribute is no constant of that type.
    pub fn constant(
        &mut self,
        value: impl Into<Attribute<'ir>>,
        ty: impl IntoType<'ir>,
    ) -> Result<LlvmValue<'ir>> {
        let key = (value.into(), ty.into_type(self.context));
        if let Some(&known) = self.constants.get(&key) {
            return Ok(known);
        }
        let made = recurse(|| self.constant_anew(key.0, key.1))?;
        self.constants.insert(key, made);
        Ok(made)
    }

    fn constant_anew(&mut self, value: Attribute<'ir>, ty: Type<'ir>) -> Result<LlvmValue<'ir>> {
        if value.is::<ZeroAttr>() {
            self.zero(ty)
        } else if value.is::<UndefAttr>() {
            self.undef(ty)
        } else if value.is::<PoisonAttr>() {
            self.poison(ty)
        } else if let Some(number) = scalars::read(value) {
            let scalar = self.number(ty.element_or_self(), scalars::fit(number, ty.element_or_self())?)?;
            if ty.is::<VectorType>() { self.splat(ty, scalar) } else { Ok(scalar) }
        } else if let Some(elements) = value.cast::<ElementsAttr>() {
            self.elements(elements, ty)
        } else if let Some(text) = value.cast::<StringAttr>() {
            let bytes = text.as_bytes();
            let expected = ArrayType::new(self.context, I8, bytes.len() as u64);
            ensure!(ty == *expected, "expected `{expected}` for this string, found `{ty}`");
            self.made(ty, ("c", Quoted(bytes)), Constant::Elements(self.bytes(bytes), 0))
        } else if let Some(symbol) = value.cast::<FlatSymbolRef>().filter(|_| ty.is::<PointerType>()) {
            ensure!(
                self.module.lookup_symbol(symbol).is_some(),
                "names `{symbol}`, which the module does not have"
            );
            let name = self.symbol(symbol.root())?;
            self.expression(ty, name)
        } else if let Some(items) = value.cast::<ArrayAttr>().map(ArrayAttr::items) {
            ensure!(
                items.len() == listed_count(ty)?,
                "expected one item for each member of `{ty}`, found `{value}`"
            );
            let member = |(index, item)| self.constant(item, member_type(ty, index)?);
            let members = items.iter().enumerate().map(member).collect::<Result<Vec<_>>>()?;
            self.list(ty, &members)
        } else {
            bail!("expected a constant of type `{ty}`, found `{value}`")
        }
    }

    fn made(&mut self, ty: Type<'ir>, text: impl Piece, constant: Constant<'ir>) -> Result<LlvmValue<'ir>> {
        Ok(LlvmValue {
            ty: self.spell(ty)?,
            text: self.keep(text),
            constant: Some(self.arena.alloc(constant)),
        })
    }

    pub(super) fn expression(&mut self, ty: impl IntoType<'ir>, text: impl Piece) -> Result<LlvmValue<'ir>> {
        self.made(ty.into_type(self.context), text, Constant::Expression)
    }

    pub(super) fn integer(&mut self, ty: impl IntoType<'ir>, value: i64) -> Result<LlvmValue<'ir>> {
        let ty = ty.into_type(self.context);
        ensure!(
            ty.is::<IntegerType>(),
            "expected an integer type, found `{ty}`; `--convert-to-llvm` converts `index`"
        );
        self.constant(IntegerAttr::new(self.context, ty, value), ty)
    }

    /// An `Int` or a `Float` that fits `ty`.
    fn number(&mut self, ty: Type<'ir>, number: Constant<'ir>) -> Result<LlvmValue<'ir>> {
        self.made(ty, scalars::Number(number, ty), number)
    }

    pub(super) fn undef(&mut self, ty: Type<'ir>) -> Result<LlvmValue<'ir>> {
        Ok(LlvmValue { ty: self.spell(ty)?, text: "undef", constant: Some(&Constant::Undef) })
    }

    pub(super) fn poison(&mut self, ty: Type<'ir>) -> Result<LlvmValue<'ir>> {
        Ok(LlvmValue { ty: self.spell(ty)?, text: "poison", constant: Some(&Constant::Poison) })
    }

    pub(super) fn zero(&mut self, ty: Type<'ir>) -> Result<LlvmValue<'ir>> {
        if let Some(kind) = FloatValue::kind_of(ty).filter(|_| !ty.is::<ShapedType>()) {
            return self.number(ty, Constant::Float(FloatValue::from_bits(kind, 0)));
        }
        if ty.is::<IntegerType>() {
            return self.integer(ty, 0);
        }
        let text = if ty.is::<PointerType>() { "null" } else { "zeroinitializer" };
        Ok(LlvmValue { ty: self.spell(ty)?, text, constant: Some(&Constant::Zero) })
    }

    fn splat(&mut self, ty: Type<'ir>, item: LlvmValue<'ir>) -> Result<LlvmValue<'ir>> {
        match item.constant {
            Some(Constant::Undef) => self.undef(ty),
            Some(Constant::Poison) => self.poison(ty),
            _ if item.is_zero() => self.zero(ty),
            _ => self.made(ty, ("splat (", item, ")"), Constant::Splat(item)),
        }
    }

    fn list(&mut self, ty: Type<'ir>, members: &[LlvmValue<'ir>]) -> Result<LlvmValue<'ir>> {
        if members.iter().all(|member| member.is_zero()) {
            return self.zero(ty);
        }
        let (open, close) = brackets(ty);
        let text = (open, commas(members.iter().copied()), close);
        self.made(ty, text, Constant::List(self.arena.alloc_slice_copy(members)))
    }

    /// A member of an aggregate or a vector, if that is a constant whose members are known.
    fn member(&mut self, whole: LlvmValue<'ir>, index: usize) -> Result<Option<LlvmValue<'ir>>> {
        let ty = member_type(whole.ty(), index)?;
        Ok(match whole.constant.copied() {
            Some(Constant::Zero) => Some(self.zero(ty)?),
            Some(Constant::Undef) => Some(self.undef(ty)?),
            Some(Constant::Poison) => Some(self.poison(ty)?),
            Some(Constant::Splat(item)) => Some(item),
            Some(Constant::List(members)) => members.get(index).copied(),
            Some(Constant::Elements(source, first)) => Some(self.element_member(source, first, ty, index)?),
            _ => None,
        })
    }

    /// The member of a constant at `position`.
    pub(super) fn fold_extraction(
        &mut self,
        whole: LlvmValue<'ir>,
        position: impl IntoIterator<Item = usize>,
    ) -> Result<Option<LlvmValue<'ir>>> {
        let mut part = whole.constant.map(|_| whole);
        for index in position {
            let Some(outer) = part else { break };
            part = self.member(outer, index)?;
        }
        Ok(part)
    }

    /// The constant `whole`, which may be unsettled, with the constant `item` at `position`. It is unsettled too.
    pub(super) fn fold_insertion(
        &mut self,
        whole: LlvmValue<'ir>,
        position: impl ExactSizeIterator<Item = usize>,
        item: LlvmValue<'ir>,
    ) -> Result<Option<LlvmValue<'ir>>> {
        if item.constant.is_none() || matches!(whole.constant, None | Some(Constant::Expression)) {
            return Ok(None);
        }
        let position = &*self.arena.alloc_slice_fill_iter(position);
        let limit = if self.body.is_function { MOST_FOLDED_MEMBERS } else { u64::MAX };
        let mut ty = whole.ty();
        for &index in position {
            if member_count(ty).is_none_or(|count| count > limit || index as u64 >= count) {
                return Ok(None);
            }
            ty = member_type(ty, index)?;
        }
        let changed = self.arena.alloc(Constant::Changed(whole, position, item));
        Ok(Some(LlvmValue { ty: whole.ty, text: "", constant: Some(changed) }))
    }

    /// Works out a chain of insertions.
    pub(super) fn settle(&mut self, mut value: LlvmValue<'ir>) -> Result<LlvmValue<'ir>> {
        let mut changes = Vec::new();
        while let Some(&Constant::Changed(before, position, item)) = value.constant {
            changes.push((position, item));
            value = before;
        }
        changes.reverse();
        self.apply(value, &mut changes)
    }

    fn apply(
        &mut self,
        mut whole: LlvmValue<'ir>,
        mut changes: &mut [(&'ir [usize], LlvmValue<'ir>)],
    ) -> Result<LlvmValue<'ir>> {
        if let Some(last) = changes.iter().rposition(|(position, _)| position.is_empty()) {
            whole = changes[last].1;
            changes = &mut changes[last + 1..];
        }
        if changes.is_empty() {
            return Ok(whole);
        }
        changes.sort_by_key(|(position, _)| position[0]);
        let mut members = Vec::new();
        for index in 0..listed_count(whole.ty())? {
            let count = changes.iter().take_while(|(position, _)| position[0] == index).count();
            let own;
            (own, changes) = changes.split_at_mut(count);
            own.iter_mut().for_each(|(position, _)| *position = &position[1..]);
            let Some(member) = self.member(whole, index)? else {
                bail!("changes a member of a constant that has none")
            };
            members.push(recurse(|| self.apply(member, own))?);
        }
        self.list(whole.ty(), &members)
    }
}

impl<'ir> LlvmValue<'ir> {
    fn is_zero(self) -> bool {
        self.constant.is_some_and(|&constant| scalars::is_zero(constant))
    }

    pub(super) fn as_integer(self) -> Option<IntValue<'ir>> {
        match self.constant? {
            Constant::Int(number) => Some(*number),
            _ => None,
        }
    }
}

/// The words of an integer, the least significant first.
fn words<'ir>(number: IntValue<'ir>, ty: Type<'ir>) -> &'ir [u64] {
    constant::splat(ty, number).and_then(Attribute::cast::<IntegerAttr>).map_or(&[], IntegerAttr::words)
}
