//! What is known about an access to memory: scopes, access groups, types and tags.

use dialect_runtime::prelude::*;
use dialects::llvm::{
    AccessGroupAttr, AliasScopeAttr, Aliasing, DereferenceableAttr, MMRATagAttr, TBAARootAttr, TBAATagAttr,
    TBAATypeDescriptorAttr,
};

use super::{Metadata, string};
use crate::llvm_ir::Writer;
use crate::llvm_ir::text::{Joined, Piece, commas, when};

impl<'ir> Writer<'ir> {
    pub(in crate::llvm_ir) fn attach_aliasing(&mut self, clause: Aliasing<'ir>) {
        let groups: Vec<_> =
            clause.access_groups().into_iter().flatten().map(|group| self.access_group(group)).collect();
        self.attach_one_or_all("llvm.access.group", &groups);
        self.attach_scopes_and_tags([clause.alias_scopes(), clause.noalias_scopes()], clause.tbaa());
    }

    /// For an op that has the attributes of the clause, but not the clause.
    pub(in crate::llvm_ir) fn attach_alias_info(&mut self, op: Operation<'ir>) {
        let scopes = ["alias_scopes", "noalias_scopes"]
            .map(|name| op.attribute(name)?.cast::<ArrayOf<AliasScopeAttr>>());
        self.attach_scopes_and_tags(
            scopes,
            op.attribute("tbaa").and_then(Attribute::cast::<ArrayOf<TBAATagAttr>>),
        );
    }

    fn attach_scopes_and_tags(
        &mut self,
        [own, others]: [Option<List<'ir, AliasScopeAttr<'ir>>>; 2],
        tags: Option<List<'ir, TBAATagAttr<'ir>>>,
    ) {
        for (kind, scopes) in [("alias.scope", own), ("noalias", others)] {
            if let Some(scopes) = scopes.filter(|scopes| !scopes.is_empty()) {
                let list = self.alias_scopes(scopes);
                self.attach(kind, list);
            }
        }
        let Some(tags) = tags.filter(|tags| !tags.is_empty()) else { return };
        match tags.exactly() {
            Some([tag]) => {
                let node = self.access_tag(tag);
                self.attach("tbaa", node);
            }
            None => self.op.warn("has several TBAA tags, which are left out, since LLVM IR takes one"),
        }
    }

    fn attach_one_or_all(&mut self, kind: &str, nodes: &[Metadata]) {
        match *nodes {
            [] => {}
            [only] => self.attach(kind, only),
            _ => self.attach_tuple(kind, commas(nodes.iter().copied())),
        }
    }

    pub(super) fn access_group(&mut self, group: AccessGroupAttr<'ir>) -> Metadata {
        self.node_of(group, |out| out.distinct("!{}"))
    }

    /// A node that a string names, or else that only its address does.
    fn identified(&mut self, id: Option<&str>, items: impl Piece) -> Metadata {
        match id {
            Some(id) => self.tuple((string(id), items)),
            None => self.self_referring(items),
        }
    }

    pub(in crate::llvm_ir) fn alias_scopes(
        &mut self,
        scopes: impl IntoIterator<Item = AliasScopeAttr<'ir>>,
    ) -> Metadata {
        let described = |text: Option<&'ir str>| text.map(|text| (", ", string(text)));
        let node = |scope: AliasScopeAttr<'ir>| {
            self.node_of(scope, |out| {
                let domain = scope.domain();
                let domain = out.node_of(domain, |out| {
                    out.identified(domain.id().cast::<String>(), described(domain.description()))
                });
                out.identified(scope.id().cast::<String>(), (", ", domain, described(scope.description())))
            })
        };
        let nodes: Vec<_> = scopes.into_iter().map(node).collect();
        self.tuple(commas(nodes))
    }

    fn access_tag(&mut self, tag: TBAATagAttr<'ir>) -> Metadata {
        self.node_of(tag, |out| {
            let types = [tag.base_type(), tag.access_type()].map(|ty| out.access_type(ty.into()));
            out.tuple((commas(types), ", i64 ", tag.offset(), when(tag.constant(), ", i64 1")))
        })
    }

    fn access_type(&mut self, ty: Attribute<'ir>) -> Metadata {
        self.node_of(ty, |out| match ty.cast::<TBAATypeDescriptorAttr>() {
            Some(descriptor) => {
                let members = descriptor.members().iter();
                let members: Vec<_> = members
                    .map(|member| (", ", out.access_type(member.type_desc()), ", i64 ", member.offset()))
                    .collect();
                out.tuple((string(descriptor.id()), Joined(members, "")))
            }
            None => out.identified(
                ty.cast::<TBAARootAttr>().and_then(TBAARootAttr::id).filter(|id| !id.is_empty()),
                "",
            ),
        })
    }

    pub(in crate::llvm_ir) fn attach_dereferenceable(&mut self, promise: Option<DereferenceableAttr<'ir>>) {
        if let Some(promise) = promise {
            let kind = if promise.may_be_null() { "dereferenceable_or_null" } else { "dereferenceable" };
            self.attach_tuple(kind, ("i64 ", promise.bytes()));
        }
    }

    /// `llvm.mmra`: the tags that relax the memory model.
    pub(in crate::llvm_ir) fn attach_relaxations(&mut self, value: Attribute<'ir>) -> Result<()> {
        let list = value.cast::<ArrayOf<MMRATagAttr>>().map(List::to_vec);
        let Some(tags) = list.or_else(|| Some(vec![value.cast::<MMRATagAttr>()?])) else {
            bail!("expected an `#llvm.mmra_tag` or a list of them for `llvm.mmra`, found `{value}`")
        };
        let nodes: Vec<_> =
            tags.iter().map(|tag| self.tuple((string(tag.prefix()), ", ", string(tag.suffix())))).collect();
        self.attach_one_or_all("mmra", &nodes);
        Ok(())
    }
}
