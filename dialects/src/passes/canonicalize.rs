//! Canonicalization.

use dialect_runtime::prelude::*;

/// How much [`Canonicalize`] may change the blocks of a region.
#[enum_attr(int = i8)]
pub enum RegionSimplify {
    /// Blocks stay, even if they cannot be reached.
    #[name = "disabled"]
    Disabled,
    /// Unreachable blocks are erased.
    #[name = "normal"]
    Normal,
    /// The same as `Normal`. MLIR also merges blocks that are alike.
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
    /// Whether unreachable blocks are erased: disabled, normal or aggressive.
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
        let patterns = Patterns::canonical().retain(|name| {
            (self.enable_patterns.is_empty() || lists(&self.enable_patterns, name))
                && !lists(&self.disable_patterns, name)
        });
        patterns.apply(root, edit, options).map(drop)
    }
}
