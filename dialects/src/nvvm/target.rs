//! The compilation target, and the chips that ops need.

use std::fmt;

use dialect_runtime::prelude::*;

use crate::gpu::{GpuModuleOp, Target};

/// The chip and the options that a `gpu.module` is compiled for: `#nvvm.target<chip = "sm_90a">`.
#[attr(dialect = "nvvm", mnemonic = "target", format = "(< struct(params)^ >)?", interfaces(Target), verify)]
pub struct TargetAttr {
    #[default(2)]
    #[name = "O"]
    opt_level: i32,
    #[default("nvptx64-nvidia-cuda")]
    triple: String,
    #[default("sm_50")]
    chip: String,
    #[default("")]
    features: String,
    flags: Option<DictionaryAttr>,
    link: Option<ArrayAttr>,
    #[default(true)]
    #[name = "verifyTarget"]
    verify_target: bool,
}

impl TargetAttr<'_> {
    fn verify(self) -> Result<()> {
        let level = self.opt_level();
        ensure!((0..=3).contains(&level), "expected `O` to be from 0 to 3, found {level}");
        ensure!(!self.triple().is_empty(), "expected a `triple`, found an empty string");
        ensure!(!self.chip().is_empty(), "expected a `chip`, found an empty string");
        if let Some(file) =
            self.link().into_iter().flat_map(ArrayAttr::items).find(|file| !file.is::<String>())
        {
            bail!("expected `link` to list file names, found `{file}`");
        }
        Ok(())
    }
}

impl<'ir> Target<'ir> for TargetAttr<'ir> {
    fn verify_module(&self, module: GpuModuleOp<'ir>) -> Result<()> {
        if !self.verify_target() {
            return Ok(());
        }
        let chip = self.chip();
        ensure!(
            SmRequirement::AtLeast(20).is_met_by(chip),
            "expected a chip of sm_20 or later, found `{chip}`"
        );
        for op in module.walk().post_order().of::<dyn RequiresSm>() {
            let required = op.required_sm();
            if !required.is_met_by(chip) {
                return Err(op.error(format!("needs {required}, but the target is {chip}")));
            }
        }
        Ok(())
    }
}

/// The chips that can run an op, by the number in a name such as `sm_90`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SmRequirement {
    /// This version and all later ones.
    AtLeast(u32),
    /// Only these versions, with the features that later chips drop: `sm_90a`.
    Accelerated(&'static [u32]),
}

impl SmRequirement {
    /// Whether the chip of this name is among them.
    pub fn is_met_by(self, chip: &str) -> bool {
        let digits = chip.get(3..).and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
        digits.and_then(|digits| digits.parse().ok()).is_some_and(|version| match self {
            Self::AtLeast(first) => version >= first,
            Self::Accelerated(versions) => chip.ends_with('a') && versions.contains(&version),
        })
    }
}

impl fmt::Display for SmRequirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtLeast(first) => write!(f, "sm_{first} or later"),
            Self::Accelerated(versions) => {
                let chips: Vec<_> = versions.iter().map(|version| format!("sm_{version}a")).collect();
                f.write_str(&chips.join(" or "))
            }
        }
    }
}

/// An op that only some chips can run. A `gpu.module` checks it against each of its [`TargetAttr`]s.
#[interface]
pub trait RequiresSm {
    /// The chips that can run it.
    fn required_sm(&self) -> SmRequirement;
}

macro_rules! requires_sm {
    ($($case:ident($versions:expr) => $($op:ident),+;)+) => {$($(
        impl RequiresSm for $op<'_> {
            fn required_sm(&self) -> $crate::nvvm::SmRequirement {
                $crate::nvvm::SmRequirement::$case($versions)
            }
        }
    )+)+};
}

pub(super) use requires_sm;
