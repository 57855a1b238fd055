//! Canonicalization.

use dialect_runtime::prelude::*;

mod block_arguments;
mod block_merging;

/// How much [`Canonicalize`] may change the blocks of a region.
#[enum_attr(int = i8)]
#[non_exhaustive]
pub enum RegionSimplify {
    /// Blocks stay, even if they cannot be reached.
    #[name = "disabled"]
    Disabled,
    /// Unreachable blocks are erased, and so are arguments that nothing needs.
    #[name = "normal"]
    Normal,
    /// Blocks that are alike are merged too, and an argument that is always one value is replaced by it.
    #[name = "aggressive"]
    Aggressive,
}

/// Folds ops, applies their canonical patterns and erases what is dead, until nothing changes.
#[pass(label = "Canonicalizer")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Canonicalize {
    /// The names of patterns to leave out.
    pub disable_patterns: Vec<String>,
    /// The names of the only patterns to apply, if any are given.
    pub enable_patterns: Vec<String>,
    /// The most rounds over all ops, or -1 for as many as it takes.
    #[default(-1)]
    pub max_iterations: i64,
    /// The most rewrites in one round, or -1 for any number.
    #[default(-1)]
    pub max_num_rewrites: i64,
    /// How much blocks are changed: disabled, normal or aggressive.
    #[default(RegionSimplify::Normal)]
    pub region_simplify: RegionSimplify,
    /// Fail if the last round that is allowed still changes something.
    pub test_convergence: bool,
    /// Start each round at the first op, and not at the last.
    #[default(true)]
    pub top_down: bool,
}

impl Canonicalize {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let options = RewriteOptions::default()
            .max_rounds(self.max_iterations.try_into().ok())
            .max_rewrites_per_round(self.max_num_rewrites.try_into().ok())
            .simplify_regions(self.region_simplify != RegionSimplify::Disabled)
            .must_converge(self.test_convergence)
            .top_down(self.top_down);
        let lists = |names: &[String], name: &str| names.iter().any(|each| each == name);
        let mut patterns = Patterns::canonical().add::<UnrealizedConversionCastOp>(drop_round_trip);
        if !(self.enable_patterns.is_empty() && self.disable_patterns.is_empty()) {
            patterns = patterns.retain(|name| {
                (self.enable_patterns.is_empty() || lists(&self.enable_patterns, name))
                    && !lists(&self.disable_patterns, name)
            });
        }
        for _ in 0..u64::try_from(self.max_iterations).unwrap_or(u64::MAX) {
            patterns.apply(root, edit, options)?;
            if !self.simplify_regions(root, edit)? {
                break;
            }
        }
        Ok(())
    }

    /// Tells whether anything changed.
    fn simplify_regions<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<bool> {
        let mut changed = false;
        let regions = root.walk().post_order().flat_map(Operation::all_regions);
        for region in Vec::from_iter(regions.filter(|region| region.blocks().nth(1).is_some())) {
            changed |= self.region_simplify != RegionSimplify::Disabled
                && block_arguments::erase_dead(region, edit)?;
            if self.region_simplify == RegionSimplify::Aggressive {
                changed |=
                    block_merging::merge_alike(region, edit)? | block_arguments::forward_common(region, edit);
            }
        }
        Ok(changed)
    }
}

/// A cast to the types that its inputs have, or had before the cast that gave them, does nothing.
fn drop_round_trip<'ir>(cast: UnrealizedConversionCastOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let earlier = cast.inputs().first().and_then(Value::defined_by::<UnrealizedConversionCastOp>);
    let earlier =
        earlier.filter(|earlier| earlier.outputs() == cast.inputs()).map(|earlier| earlier.inputs());
    let fits = |values: &Values<'ir>| {
        values.types() == cast.outputs().types()
            && values.iter().all(|value| value.defining_op() != Some(*cast))
    };
    let Some(original) = [cast.inputs()].into_iter().chain(earlier).find(fits) else {
        return Ok(Rewrite::Skipped);
    };
    edit.replace(cast, original);
    Ok(Rewrite::Applied)
}
