//! An op's relations and hooks, sorted by when they run.

use crate::definition::{
    AcceptResults, Aspect, Detail, Extra, Fold, GiveNames, GiveTypes, Infer, InterfaceCheck, InterfaceImpl,
    OpCheck, OpDef, Role, TraitDef,
};

#[derive(Default)]
pub(crate) struct Hooks {
    /// `Same` and `Derived`.
    pub(crate) relations: Vec<Extra>,
    /// Whether the relations hold of any op whose operands and results have one type.
    pub(crate) allows_one_type: bool,
    /// The region fields that bound their blocks, with the least and the most.
    pub(crate) block_counts: Vec<(u16, u32, u32)>,
    /// `Verify` and `VerifyClause`: those of traits, of interfaces, and then its own.
    pub(crate) before_regions: Vec<Extra>,
    pub(crate) after_regions: Vec<OpCheck>,
    pub(crate) symbols: Vec<OpCheck>,
    pub(crate) infer: Option<Infer>,
    pub(crate) compatible_results: Option<AcceptResults>,
    pub(crate) default_results: Option<GiveTypes>,
    /// A valid op can have other types than a parser would infer for it.
    pub(crate) has_loose_types: bool,
    pub(crate) names: Option<GiveNames>,
    pub(crate) fold: Option<Fold>,
}

impl Hooks {
    pub(super) fn new(traits: &[&TraitDef], interfaces: &[InterfaceImpl], def: &OpDef) -> Self {
        let mut hooks = Self::default();
        for (field, def) in (0..).zip(def.fields) {
            if let Detail::Blocks(least, most) = def.detail {
                hooks.block_counts.push((field, least, most));
            }
        }
        let of_interfaces = interfaces.iter().filter_map(|interface| match interface.verify {
            InterfaceCheck::Op { verify, verify_regions } => Some((verify, verify_regions)),
            _ => None,
        });
        for (before, after) in
            traits.iter().map(|each| (each.verify, each.verify_regions)).chain(of_interfaces)
        {
            hooks.before_regions.extend(before.map(Extra::Verify));
            hooks.after_regions.extend(after);
        }
        for &extra in def.extras {
            hooks.has_loose_types |=
                matches!(extra, Extra::Same(Aspect::Compatible, _) | Extra::CompatibleResults(_));
            match extra {
                Extra::Same(..) | Extra::Derived { .. } => hooks.relations.push(extra),
                Extra::Verify(_) | Extra::VerifyClause(..) => hooks.before_regions.push(extra),
                Extra::VerifyRegions(check) => hooks.after_regions.push(check),
                Extra::VerifySymbols(check) => hooks.symbols.push(check),
                Extra::Infer(infer) => hooks.infer = Some(infer),
                Extra::CompatibleResults(accepts) => hooks.compatible_results = Some(accepts),
                Extra::DefaultResults(types) => hooks.default_results = Some(types),
                Extra::Names(names) => hooks.names = Some(names),
                Extra::Fold(fold) => hooks.fold = Some(fold),
                _ => {}
            }
        }
        let is_value =
            |&field: &u16| matches!(def.fields[usize::from(field)].role, Role::Operand | Role::Result);
        let joins_values =
            |relation: &Extra| matches!(relation, Extra::Same(_, fields) if fields.iter().all(is_value));
        hooks.allows_one_type = hooks.relations.iter().all(joins_values);
        hooks
    }
}
