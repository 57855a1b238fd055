//! Structs, which are the only types that can refer to themselves.

use dialect_runtime::prelude::*;

use super::types::{Member, nested};
use crate::dlti::TypeLayout;

/// A sequence of members.
///
/// A literal struct, `!llvm.struct<(i32, ptr)>`, equals any other with the same members. An identified one,
/// `!llvm.struct<"node", (i32, ptr)>`, is known by its name and gets its body once, with `set_named_body`.
#[ty(
    dialect = "llvm",
    mnemonic = "struct",
    format = "< custom<Self>($name, $literal_body, $named_body) >",
    interfaces(TypeLayout),
    verify
)]
pub struct StructType {
    name: Option<StringAttr>,
    literal_body: Option<StructBody>,
    #[mutable]
    named_body: Option<StructBody>,
}

/// What is inside a struct.
#[derive(Clone, Copy, Debug, PartialEq, Param)]
#[param(format = "$is_opaque , $is_packed , [ $members ]")]
pub struct StructBody<'c> {
    /// Whether the members are declared to be unknown.
    pub is_opaque: bool,
    /// Whether there is no padding between members.
    pub is_packed: bool,
    /// The types of the members.
    pub members: List<'c, Type<'c>>,
}

impl<'c> StructBody<'c> {
    /// An unpacked body with these members.
    pub fn new(context: &'c Context, members: impl IntoIterator<Item: IntoType<'c>>) -> Self {
        Self { is_opaque: false, is_packed: false, members: TupleType::new(context, members).types() }
    }

    fn parse(p: &mut Parser<'c>) -> Result<Self> {
        let is_packed = p.eat("packed");
        let members = p.list("(", ")", |p| {
            let (mark, member) = (p.mark(), nested::parse(p)?);
            check_member(member).map(|()| member).map_err(|error| p.error_at(mark, error.message()))
        })?;
        Ok(Self { is_packed, ..Self::new(p.context(), members) })
    }
}

fn check_member(member: Type<'_>) -> Result<()> {
    ensure!(member.is::<Member>(), "expected a type that a struct can hold, found `{member}`");
    Ok(())
}

impl<'c> StructType<'c> {
    /// The unpacked literal struct with these members.
    pub fn literal(context: &'c Context, members: impl IntoIterator<Item: IntoType<'c>>) -> Self {
        Self::new(context, None, Some(StructBody::new(context, members)))
    }

    /// The struct with this name. It is opaque until it gets a body.
    pub fn identified(context: &'c Context, name: impl AsRef<[u8]>) -> Self {
        Self::new(context, Some(StringAttr::new(context, name)), None)
    }

    /// The types of its members. An opaque struct has none.
    pub fn members(self) -> Types<'c> {
        self.body().map(|body| body.members).unwrap_or_default()
    }

    /// Whether its members are unknown.
    pub fn is_opaque(self) -> bool {
        self.body().is_none_or(|body| body.is_opaque)
    }

    /// Whether there is no padding between its members.
    pub fn is_packed(self) -> bool {
        self.body().is_some_and(|body| body.is_packed)
    }

    fn body(self) -> Option<StructBody<'c>> {
        self.literal_body().or_else(|| self.named_body())
    }

    fn verify(self) -> Result<()> {
        ensure!(
            self.name().is_some() != self.literal_body().is_some(),
            "expected a struct to have either a name or a literal body"
        );
        ensure!(self.name().is_some() || !self.is_opaque(), "expected an opaque struct to have a name");
        self.members().iter().try_for_each(check_member)
    }

    const STARTS: Starts = Starts::with("<string> packed (");

    fn parse(p: &mut Parser<'c>) -> Result<(Option<StringAttr<'c>>, Body<'c>, Body<'c>)> {
        if !p.peek_any("<string>") {
            ensure!(!p.peek("opaque"), "expected an opaque struct to have a name");
            return Ok((None, Some(StructBody::parse(p)?), None));
        }
        let name = p.string()?;
        let this = Self::identified(p.context(), name);
        if p.peek(">") {
            ensure!(p.is_defining(this), "expected a body: {name} alone is allowed only inside that struct");
        } else {
            p.expect(",")?;
            this.define(p, name)?;
        }
        Ok((Some(name), None, None))
    }

    fn define(self, p: &mut Parser<'c>, name: StringAttr<'c>) -> Result<()> {
        let mark = p.mark();
        let body = match (p.eat("opaque"), p.is_defining(self)) {
            (true, true) => return Ok(()),
            (true, false) => StructBody { is_opaque: true, is_packed: false, members: Types::default() },
            (false, true) => bail!("expected no body for {name} inside that struct's own body"),
            (false, false) => p.while_defining(self, StructBody::parse)?,
        };
        self.set_named_body(body).map_err(|error| p.error_at(mark, error.message()))
    }

    fn print(p: &mut Printer<'c>, name: Option<StringAttr<'c>>, literal: Body<'c>, named: Body<'c>) {
        if let Some(name) = name {
            p.string(name);
            if p.is_nested_in(Self::identified(p.context(), name)) {
                return;
            }
            p.text(", ");
        }
        let Some(body) = literal.or(named).filter(|body| !body.is_opaque) else { return p.text("opaque") };
        p.text(if body.is_packed { "packed (" } else { "(" });
        p.separated(body.members, nested::print);
        p.text(")");
    }
}

type Body<'c> = Option<StructBody<'c>>;
