//! Runs a set of patterns as a pass does: it folds, lowers, and checks what comes out against the target.

use std::collections::HashSet;
use std::fmt::Display;

use dialect_runtime::prelude::*;
use dialects::arith::{BitcastOp, SelectOp};
use dialects::spirv::{Availability, GlobalVariableOp, Instruction, SPIRV};

use super::Target;

/// While a conversion runs, this attribute is on the ops that every pattern has skipped. `Conversion::partial`
/// cannot stand in for it, since that keeps no op which the `legal_if` has handed to the patterns.
const SKIPPED: &str = "skipped_by_spirv_patterns";

/// Which ops are lowered.
#[derive(Clone, Copy)]
pub(super) enum Scope<'a> {
    /// All, since they stand in a `spirv.module`.
    Everything,
    /// All of one dialect.
    AllOf(&'static Dialect),
    /// Those of these dialects that the patterns and the target can take. The others stay.
    SomeOf(&'a [&'static Dialect]),
}

impl Scope<'_> {
    fn covers(self, op: Operation<'_>) -> bool {
        match self {
            Self::Everything => op.dialect_name() != SPIRV.name() && !op.is::<UnrealizedConversionCastOp>(),
            Self::AllOf(dialect) => op.dialect_name() == dialect.name(),
            Self::SomeOf(dialects) => dialects.iter().any(|dialect| op.dialect_name() == dialect.name()),
        }
    }
}

impl Target {
    pub(super) fn lower<'ir>(
        &self,
        root: Operation<'ir>,
        edit: Editor<'ir>,
        patterns: Patterns<'_>,
        scope: Scope<'_>,
    ) -> Result<()> {
        let types = self.type_rules();
        let covered = || root.walk().filter(|&op| scope.covers(op));
        // Users come first, so that each op is folded once, with the operands that it was written with.
        covered().collect::<Vec<_>>().into_iter().rev().for_each(|op| fold(op, edit));

        if !matches!(scope, Scope::SomeOf(_)) {
            covered()
                .try_for_each(|op| check_types(op, &types).map_err(|error| op.error(error.message())))?;
            let conversion = Conversion::new(types).legal_if::<Operation<'_>>(move |op, _| !scope.covers(op));
            return conversion.patterns(patterns).apply(root, edit);
        }
        let outcome = Conversion::new(types)
            .legal_if::<Operation<'_>>(move |op, types| {
                !scope.covers(op) || op.attribute(SKIPPED).is_some() || !self.can_take(op, types)
            })
            .patterns(patterns)
            .try_lower::<Operation<'_>>(|op, edit| {
                edit.set_attribute(op, SKIPPED, UnitAttr::new(edit.context()));
                Ok(Rewrite::Applied)
            })
            .apply(root, edit);
        covered().for_each(|op| edit.remove_attribute(op, SKIPPED));
        outcome
    }

    fn can_take(&self, op: Operation<'_>, types: &TypeConverter<'_>) -> bool {
        check_types(op, types).is_ok()
            && types_of(op)
                .all(|ty| op.has_trait::<ConstantLike>() || self.env.allows_type(types.convert(ty), None))
    }

    /// Fails at the first `spirv` op in `root` that asks for more than the target has.
    pub(super) fn check(&self, root: Operation<'_>) -> Result<()> {
        let mut seen = HashSet::new();
        for op in root.walk().of::<dyn Instruction>() {
            if let Some(lack) = self.lack(&op.availability()) {
                return Err(op.error(format!("needs {lack}, which the target lacks")));
            }
            let variable = op.cast::<GlobalVariableOp>().map(GlobalVariableOp::ty);
            for ty in types_of(*op).chain(variable).filter(|&ty| seen.insert(ty)) {
                if let Some(lack) = self.lack(&Availability::of_type(ty, None)) {
                    return Err(op.error(format!("needs {lack} for `{ty}`, which the target lacks")));
                }
            }
        }
        Ok(())
    }

    fn lack(&self, needs: &Availability) -> Option<String> {
        fn unmet<T: Copy + Display>(kind: &str, all: &[&[T]], has: impl Fn(T) -> bool) -> Option<String> {
            let choice = all.iter().find(|choice| !choice.iter().any(|&each| has(each)))?;
            let names: Vec<_> = choice.iter().map(|each| format!("`{each}`")).collect();
            Some(format!("the {kind} {}", names.join(" or ")))
        }
        if self.env.allows(needs) {
            return None;
        }
        unmet("capability", &needs.capabilities, |each| self.has(each))
            .or_else(|| unmet("extension", &needs.extensions, |each| self.env.has_extension(each)))
            .or_else(|| Some(format!("a version from {} to {}", needs.min_version, needs.max_version)))
    }
}

fn types_of(op: Operation<'_>) -> impl Iterator<Item = Type<'_>> {
    op.all_operands().types().iter().chain(op.all_results().types())
}

fn fold<'ir>(op: Operation<'ir>, edit: Editor<'ir>) {
    if op.is_erased() || edit.fold(op) == Rewrite::Applied || !op.has_trait::<Commutative>() {
        return;
    }
    let is_constant = |value: Value<'_>| value.constant::<AnyAttr>().is_some();
    if let Some([lhs, rhs]) =
        op.all_operands().exactly().filter(|&[lhs, rhs]| is_constant(lhs) && !is_constant(rhs))
    {
        edit.set_operands(op, [rhs, lhs]);
    }
}

/// Each type must have a counterpart, and arithmetic needs one that still holds the same kind of number.
fn check_types(op: Operation<'_>, types: &TypeConverter<'_>) -> Result<()> {
    let computes = op.has_trait::<Elementwise>() && !op.is::<BitcastOp>();
    for old in types_of(op) {
        // A constant of one element becomes a scalar, whatever its type.
        let is_single = old.cast::<ShapedType>().is_some_and(|shaped| shaped.element_count() == Some(1));
        if is_single && op.has_trait::<ConstantLike>() {
            continue;
        }
        let [old_is_float, new_is_float] =
            [old, types.convert(old)].map(|ty| ty.element_or_self().is::<FloatType>());
        types.try_convert(old)?;
        let is_number = !old.is::<TensorType>() && (old_is_float == new_is_float || op.is::<SelectOp>());
        ensure!(is_number || !computes, "cannot compute with `{old}` in SPIR-V");
    }
    Ok(())
}
