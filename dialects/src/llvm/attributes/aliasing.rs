//! What is known about memory accesses: scopes, groups and type-based alias analysis.

use dialect_runtime::prelude::*;

/// The aliasing facts that an op which touches memory can carry.
#[clause]
pub struct Aliasing {
    access_groups: Option<ArrayOf<AccessGroupAttr>>,
    alias_scopes: Option<ArrayOf<AliasScopeAttr>>,
    noalias_scopes: Option<ArrayOf<AliasScopeAttr>>,
    tbaa: Option<ArrayOf<TBAATagAttr>>,
}

/// A family of alias scopes.
#[attr(
    dialect = "llvm",
    mnemonic = "alias_scope_domain",
    format = "< struct(params) >",
    alias = "alias_scope_domain"
)]
pub struct AliasScopeDomainAttr {
    id: AnyAttr,
    description: Option<String>,
}

/// A set of accesses that others can declare not to alias.
#[attr(dialect = "llvm", mnemonic = "alias_scope", format = "< struct(params) >", alias = "alias_scope")]
pub struct AliasScopeAttr {
    id: AnyOf<(StringAttr, DistinctAttr)>,
    domain: AliasScopeDomainAttr,
    description: Option<String>,
}

/// A set of accesses that a loop can declare to be parallel.
#[attr(dialect = "llvm", mnemonic = "access_group", format = "< struct(params) >", alias = "access_group")]
pub struct AccessGroupAttr {
    id: DistinctAttr,
}

/// The root of a tree of types.
#[attr(dialect = "llvm", mnemonic = "tbaa_root", format = "(< struct(params)^ >)?", alias = "tbaa_root")]
pub struct TBAARootAttr {
    id: Option<String>,
}

/// A root or a type descriptor.
pub type TBAANodeAttr = AnyOf<(TBAARootAttr<'static>, TBAATypeDescriptorAttr<'static>)>;

/// A member of a type, or the parent of a scalar one, and its offset.
#[attr(dialect = "llvm", mnemonic = "tbaa_member", format = "< params >")]
pub struct TBAAMemberAttr {
    type_desc: TBAANodeAttr,
    offset: i64,
}

/// A type of the source language, described by its members.
#[attr(
    dialect = "llvm",
    mnemonic = "tbaa_type_desc",
    format = "< struct($id, custom<braced>($members)) >",
    alias = "tbaa_type_desc"
)]
pub struct TBAATypeDescriptorAttr {
    id: String,
    members: Vec<TBAAMemberAttr>,
}

/// `{<#root, 0>, ..}`
mod braced {
    use super::*;

    pub const STARTS: Starts = Starts::with("{");

    pub fn parse<'c>(p: &mut Parser<'c>) -> Result<Vec<TBAAMemberAttr<'c>>> {
        p.expect("{")?;
        let members = p.separated(Parser::read::<TBAAMemberAttr>)?;
        p.expect("}").map(|()| members)
    }

    pub fn print<'c>(p: &mut Printer<'c>, members: List<'c, TBAAMemberAttr<'c>>) {
        p.text("{");
        p.separated(members, Printer::write::<TBAAMemberAttr>);
        p.text("}");
    }
}

/// Says which member of which type an access touches.
#[attr(dialect = "llvm", mnemonic = "tbaa_tag", format = "< struct(params) >", alias = "tbaa_tag")]
pub struct TBAATagAttr {
    base_type: TBAATypeDescriptorAttr,
    access_type: TBAATypeDescriptorAttr,
    offset: i64,
    #[default]
    constant: bool,
}

/// A tag that relaxes the memory model between ops that do not share it.
#[attr(dialect = "llvm", mnemonic = "mmra_tag", format = "< $prefix `` : `` $suffix >", alias = "mmra_tag")]
pub struct MMRATagAttr {
    prefix: String,
    suffix: String,
}

/// How many bytes can be read through a pointer.
#[attr(dialect = "llvm", mnemonic = "dereferenceable", format = "< struct(params) >")]
pub struct DereferenceableAttr {
    bytes: u64,
    #[default]
    #[name = "mayBeNull"]
    may_be_null: bool,
}
