//! Structs, with the layout and decorations of their members.

use dialect_runtime::prelude::*;

use super::Decoration;

/// A sequence of members: `!spirv.struct<(f32 [0], i32 [4, NonWritable]), Block>`.
///
/// A literal struct equals any other with the same body. An identified one, `!spirv.struct<node, (..)>`, is
/// known by its name, can refer to itself, and gets its body once, with `set_named_body`.
#[ty(dialect = "spirv", format = "< custom<Self>($name, $literal_body, $named_body) >", verify)]
pub struct StructType {
    name: Option<String>,
    literal_body: Option<StructBody>,
    #[mutable]
    named_body: Option<StructBody>,
}

/// What is inside a struct.
#[derive(Clone, Copy, Debug, PartialEq, Param)]
#[param(format = "`(` $members `)` (, $decorations^)?", verify)]
pub struct StructBody<'c> {
    /// The members, in order.
    pub members: List<'c, Member<'c>>,
    /// The decorations of the struct as a whole.
    pub decorations: List<'c, Decorated<'c>>,
}

/// One member of a struct.
#[derive(Clone, Copy, Debug, PartialEq, Param)]
#[param(format = "$ty `` custom<layout>($offset, $decorations)")]
pub struct Member<'c> {
    /// Its type.
    pub ty: Type<'c>,
    /// How many bytes into the struct it starts. All members have an offset, or none does.
    pub offset: Option<u32>,
    /// Its other decorations.
    pub decorations: List<'c, Decorated<'c>>,
}

/// A decoration in a struct: `NonWritable`, or `MatrixStride=16`.
#[derive(Clone, Copy, Debug, PartialEq, Param)]
#[param(format = "custom<decorated>($decoration, $value)")]
pub struct Decorated<'c> {
    /// Which decoration it is.
    pub decoration: Decoration,
    /// Its argument, if it has one.
    pub value: Option<Attribute<'c>>,
}

type Body<'c> = Option<StructBody<'c>>;

impl<'c> StructType<'c> {
    /// The literal struct of these types, with no offsets and no decorations.
    pub fn literal(context: &'c Context, types: impl IntoIterator<Item: IntoType<'c>>) -> Self {
        let plain = |ty| Member { ty, offset: None, decorations: List::default() };
        let members = types.into_iter().map(|ty| plain(ty.into_type(context)));
        Self::new(context, None, Some(StructBody::new(context, members, [])))
    }

    /// The struct with this name.
    pub fn identified(context: &'c Context, name: &'c str) -> Self {
        Self::new(context, Some(name), None)
    }

    /// Its members. An identified struct has none until it gets a body.
    pub fn members(self) -> List<'c, Member<'c>> {
        self.body().map(|body| body.members).unwrap_or_default()
    }

    /// Its body, whether it is literal or identified.
    pub fn body(self) -> Option<StructBody<'c>> {
        self.literal_body().or_else(|| self.named_body())
    }

    fn verify(self) -> Result<()> {
        let is_literal = self.literal_body().is_some();
        ensure!(self.name().is_some() != is_literal, "expected a struct to have a name or a literal body");
        Ok(())
    }

    const STARTS: Starts = Starts::with("<keyword> (");

    fn parse(p: &mut Parser<'c>) -> Result<(Option<&'c str>, Body<'c>, Body<'c>)> {
        if p.peek_keyword().is_none() {
            return Ok((None, Some(p.read::<StructBody>()?.sorted(p.context())), None));
        }
        let name = p.keyword()?;
        let this = Self::identified(p.context(), name);
        match (p.is_defining(this), p.eat(",")) {
            (true, false) => Ok((Some(name), None, None)),
            (true, true) => bail!("expected no body for `{name}` inside that struct's own body"),
            (false, false) => bail!("expected a body: `{name}` alone is allowed only inside that struct"),
            (false, true) => {
                Ok((Some(name), None, Some(p.while_defining(this, |p| p.read::<StructBody>())?)))
            }
        }
    }

    fn print(p: &mut Printer<'c>, name: Option<&'c str>, literal: Body<'c>, named: Body<'c>) {
        if let Some(name) = name {
            p.text(name);
            if p.is_nested_in(Self::identified(p.context(), name)) {
                return;
            }
            p.text(", ");
        }
        match literal.or(named) {
            Some(body) => p.write::<StructBody>(body),
            None => p.text("()"),
        }
    }
}

impl<'c> StructBody<'c> {
    /// A body with these members and decorations.
    pub fn new(
        context: &'c Context,
        members: impl IntoIterator<Item = Member<'c>>,
        decorations: impl IntoIterator<Item = Decorated<'c>>,
    ) -> Self {
        Self {
            members: list::<Member>(context, members),
            decorations: list::<Decorated>(context, decorations),
        }
    }

    /// With its decorations in one order, so that literal structs that differ only in that are equal.
    fn sorted(self, context: &'c Context) -> Self {
        let sort = |decorations: List<'c, Decorated<'c>>| {
            let mut all = decorations.to_vec();
            all.sort_by_key(|each| each.decoration.value());
            all
        };
        let members = self.members.iter().map(|old| Member::new(old.ty, old.offset, sort(old.decorations)));
        Self::new(context, members, sort(self.decorations))
    }

    fn verify(self) -> Result<()> {
        let placed = self.members.iter().filter(|member| member.offset.is_some()).count();
        let count = self.members.len();
        ensure!(placed == 0 || placed == count, "expected an offset for all {count} members, found {placed}");
        ensure!(count > 0 || self.decorations.is_empty(), "expected no decorations on an empty struct");
        Ok(())
    }
}

impl<'c> Member<'c> {
    /// A member with these decorations.
    pub fn new(
        ty: Type<'c>,
        offset: Option<u32>,
        decorations: impl IntoIterator<Item = Decorated<'c>>,
    ) -> Self {
        Self { ty, offset, decorations: list::<Decorated>(ty.context(), decorations) }
    }
}

fn list<'c, C: Constraint>(
    context: &'c Context,
    items: impl IntoIterator<Item: IntoAttr<'c, C::Storage>>,
) -> List<'c, C::View<'c>> {
    let array = ArrayAttr::new(context, items.into_iter().map(|item| item.into_attr(context)));
    Attribute::from(array).cast::<ArrayOf<C>>().unwrap_or_default()
}

/// ` [4, NonWritable]`, where either part or the whole may be missing.
mod layout {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("[").optional();

    pub(super) fn parse<'c>(p: &mut Parser<'c>) -> Result<(Option<u32>, Vec<Decorated<'c>>)> {
        let (mut offset, mut decorations) = (None, Vec::new());
        if p.peek("[") {
            p.list("[", "]", |p| {
                if offset.is_none() && decorations.is_empty() && p.peek_any("<number>") {
                    offset = Some(p.integer()?);
                } else {
                    decorations.push(p.read::<Decorated>()?);
                }
                Ok(())
            })?;
        }
        Ok((offset, decorations))
    }

    pub(super) fn print<'c>(p: &mut Printer<'c>, offset: Option<u32>, decorations: List<'c, Decorated<'c>>) {
        match offset {
            Some(offset) => write!(p, " [{offset}{}", if decorations.is_empty() { "" } else { ", " }),
            None if decorations.is_empty() => return,
            None => p.text(" ["),
        }
        p.separated(decorations, |p, each| p.write::<Decorated>(each));
        p.text("]");
    }
}

mod decorated {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<keyword>").then_maybe("= :");

    pub(super) fn parse<'c>(p: &mut Parser<'c>) -> Result<(Decoration, Option<Attribute<'c>>)> {
        let decoration = p.read::<Keyword<Decoration>>()?;
        let value = p.eat("=").then(|| p.attribute()).transpose()?;
        Ok((decoration, value.filter(|value| !value.is::<UnitAttr>())))
    }

    pub(super) fn print<'c>(p: &mut Printer<'c>, decoration: Decoration, value: Option<Attribute<'c>>) {
        p.text(decoration.as_str());
        let Some(value) = value else { return };
        p.text("=");
        // A bare number reads back as an `i64` or an `f64`, so any other type has to be written.
        let is_bare = value.is::<i64>() || value.cast::<f64>().is_some_and(f64::is_finite);
        if is_bare { p.attribute_without_type(value) } else { p.attribute(value) }
    }
}
