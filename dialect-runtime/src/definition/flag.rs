//! The traits that the runtime acts on, as the bits of `TraitDef::flags`.

pub(crate) const TERMINATOR: u32 = 1;
pub(crate) const ISOLATED: u32 = 1 << 1;
pub(crate) const NO_TERMINATOR: u32 = 1 << 2;
pub(crate) const SINGLE_BLOCK: u32 = 1 << 3;
pub(crate) const GRAPH_REGIONS: u32 = 1 << 4;
pub(crate) const SYMBOL_TABLE: u32 = 1 << 5;
pub(crate) const OPERAND_SEGMENTS: u32 = 1 << 6;
pub(crate) const RESULT_SEGMENTS: u32 = 1 << 7;
pub(crate) const SAME_OPERAND_SIZE: u32 = 1 << 8;
pub(crate) const SAME_RESULT_SIZE: u32 = 1 << 9;
pub(crate) const PURE: u32 = 1 << 10;
pub(crate) const RECURSIVE_EFFECTS: u32 = 1 << 11;
pub(crate) const COMMUTATIVE: u32 = 1 << 12;
pub(crate) const CONSTANT_LIKE: u32 = 1 << 13;
pub(crate) const READS: u32 = 1 << 14;
pub(crate) const WRITES: u32 = 1 << 15;
pub(crate) const ALLOCATES: u32 = 1 << 16;
pub(crate) const FREES: u32 = 1 << 17;
/// No trait, but that the op has a slot for `sym_name`.
pub(crate) const MAY_BE_NAMED: u32 = 1 << 18;

/// The flags that the verifier goes by. The others only inform passes.
const RULES: u32 = PURE - 1;

impl super::TraitDef {
    /// Whether an op can fail verification because of this trait, or pass it only thanks to it.
    pub fn has_rule(&self) -> bool {
        self.flags & RULES != 0 || self.verify.is_some() || self.verify_regions.is_some()
    }
}
