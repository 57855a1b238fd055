//! Facts about a whole module.

use dialect_runtime::prelude::*;

use crate::llvm::{ModFlagBehavior, ProfileSummaryFormatKind};

/// A key, its value, and what linking does if two modules have the key.
#[attr(dialect = "llvm", mnemonic = "mlir.module_flag", format = "< $behavior , $key , $value >", verify)]
pub struct ModuleFlagAttr {
    behavior: ModFlagBehavior,
    key: String,
    value: AnyAttr,
}

impl ModuleFlagAttr<'_> {
    fn verify(self) -> Result<()> {
        let (key, value) = (self.key(), self.value());
        let (fits, expected) = match key {
            "CG Profile" => {
                (value.is::<ArrayOf<ModuleFlagCGProfileEntryAttr>>(), "an array of `#llvm.cgprofile_entry`")
            }
            "ProfileSummary" => (value.is::<ModuleFlagProfileSummaryAttr>(), "a `#llvm.profile_summary`"),
            _ => (value.is::<AnyOf<(IntegerAttr, StringAttr)>>(), "an integer or a string"),
        };
        ensure!(fits, "expected {expected} for the module flag {key:?}, found `{value}`");
        Ok(())
    }
}

/// How often one function called another.
#[attr(dialect = "llvm", mnemonic = "cgprofile_entry", format = "< struct(params) >")]
pub struct ModuleFlagCGProfileEntryAttr {
    from: Option<FlatSymbolRef>,
    to: Option<FlatSymbolRef>,
    count: u64,
}

/// The totals of a profile.
#[attr(dialect = "llvm", mnemonic = "profile_summary", format = "< struct(params) >")]
pub struct ModuleFlagProfileSummaryAttr {
    format: ProfileSummaryFormatKind,
    total_count: u64,
    max_count: u64,
    max_internal_count: u64,
    max_function_count: u64,
    num_counts: u64,
    num_functions: u64,
    is_partial_profile: Option<u64>,
    partial_profile_ratio: Option<FloatAttr>,
    detailed_summary: Vec<ModuleFlagProfileSummaryDetailedAttr>,
}

/// How many counters make up one percentile of a profile.
#[attr(dialect = "llvm", mnemonic = "profile_summary_detailed", format = "< struct(params) >")]
pub struct ModuleFlagProfileSummaryDetailedAttr {
    cut_off: u32,
    min_count: u64,
    num_counts: u32,
}

/// The libraries that a module must be linked with.
#[attr(dialect = "llvm", mnemonic = "dependent_libraries", format = "< $libs >")]
pub struct DependentLibrariesAttr {
    #[default]
    libs: Vec<String>,
}
