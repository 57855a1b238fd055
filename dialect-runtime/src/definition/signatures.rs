//! The types of the hooks that the tables point to.
//!
//! They name types of higher floors. A table only stores a hook: the floor that owns those types calls it.

use crate::{
    AttrSite, Attribute, Editor, Folded, InsertPoint, Names, OpParser, OpPrinter, Operation, Parser, Printer,
    Result, Rewrite, Type, Value,
};

pub type OpCheck = fn(Operation<'_>) -> Result<()>;
pub type AttributeCheck = for<'ir> fn(AttrSite<'ir>, &str, Attribute<'ir>) -> Result<()>;
pub type MakeConstant = for<'ir> fn(InsertPoint<'ir>, Attribute<'ir>, Type<'ir>) -> Option<Value<'ir>>;
/// A clause's verifier. It takes the index of the clause's first field.
pub type ClauseCheck = fn(Operation<'_>, u16) -> Result<()>;
pub type Infer = for<'ir> fn(Operation<'ir>) -> Result<Vec<Type<'ir>>>;
pub type GiveTypes = for<'ir> fn(Operation<'ir>) -> Vec<Type<'ir>>;
pub type GiveNames = for<'ir> fn(Operation<'ir>, &mut Names<'ir>);
pub type Fold = for<'ir> fn(Operation<'ir>) -> Option<Folded<'ir>>;
pub type Canonicalize = for<'ir> fn(Operation<'ir>, Editor<'ir>) -> Result<Rewrite>;
pub type ParseInOp = for<'c> fn(&mut OpParser<'c>, u16) -> Result<()>;
pub type PrintInOp = for<'c> fn(&mut OpPrinter<'c>, Operation<'c>, u16);
pub type ParseInAttr = for<'c> fn(&mut Parser<'c>, &mut [Option<Attribute<'c>>]) -> Result<()>;
pub type PrintInAttr = for<'c> fn(&mut Printer<'c>, Attribute<'c>);
pub type AcceptResults = for<'ir> fn(Operation<'ir>, &[Type<'ir>]) -> bool;
pub(crate) type CanonicalPatterns = Vec<crate::rewrite::Candidate<'static>>;
