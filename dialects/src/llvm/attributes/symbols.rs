//! Attributes of functions, globals and their parameters, and those that stand for constants.

use dialect_runtime::prelude::*;

use crate::llvm::syntax::{print_signed, wrapping_integer};
use crate::llvm::{Comdat, ModRefInfo};

/// A [`Comdat`] as an attribute of its own.
#[attr(dialect = "llvm", mnemonic = "comdat", format = "$comdat")]
pub struct ComdatAttr {
    comdat: Comdat,
}

/// An address space, as the memory space of another dialect's type.
#[attr(dialect = "llvm", mnemonic = "address_space", format = "< $address_space >")]
pub struct AddressSpaceAttr {
    address_space: u32,
}

/// What a function may do to each kind of memory.
#[attr(dialect = "llvm", mnemonic = "memory_effects", format = "< struct(params) >")]
pub struct MemoryEffectsAttr {
    other: ModRefInfo,
    #[name = "argMem"]
    arg_mem: ModRefInfo,
    #[name = "inaccessibleMem"]
    inaccessible_mem: ModRefInfo,
    #[name = "errnoMem"]
    errno_mem: ModRefInfo,
    #[name = "targetMem0"]
    target_mem0: ModRefInfo,
    #[name = "targetMem1"]
    target_mem1: ModRefInfo,
}

/// The bounds of the factor that scales vectors.
#[attr(dialect = "llvm", mnemonic = "vscale_range", format = "< struct(params) >")]
pub struct VScaleRangeAttr {
    #[name = "minRange"]
    min_range: IntegerAttr,
    #[name = "maxRange"]
    max_range: IntegerAttr,
}

/// The type that an OpenCL kernel mostly computes with.
#[attr(dialect = "llvm", mnemonic = "vec_type_hint", format = "< struct(params) >")]
pub struct VecTypeHintAttr {
    hint: AnyType,
    #[default]
    is_signed: bool,
}

/// Marks a kernel's argument as a buffer that its workgroup shares.
#[attr(
    dialect = "llvm",
    mnemonic = "mlir.workgroup_attribution",
    format = "< $num_elements , $element_type >"
)]
pub struct WorkgroupAttributionAttr {
    num_elements: IntegerAttr,
    element_type: AnyType,
}

/// The machine that a module is compiled for.
#[attr(dialect = "llvm", mnemonic = "target", format = "< struct($triple, $chip, $features) >")]
pub struct TargetAttr {
    triple: String,
    chip: String,
    features: Option<TargetFeaturesAttr>,
}

/// Features of the target that are switched on or off: `<["+sse", "-avx"]>`.
#[attr(dialect = "llvm", mnemonic = "target_features", format = "< [ $features ] >")]
pub struct TargetFeaturesAttr {
    features: Vec<TargetFeature>,
}

/// One of the features in a [`TargetFeaturesAttr`].
#[constraint(expected = "a feature that starts with `+` or `-` and has no comma")]
pub fn TargetFeature(feature: &str) -> bool {
    feature.starts_with(['+', '-']) && !feature.contains(',')
}

/// The integers from `lower` up to but without `upper`, which may wrap around: `<i32, 0, 64>`.
#[attr(dialect = "llvm", mnemonic = "constant_range", format = "< custom<Self>($lower, $upper) >", verify)]
pub struct ConstantRangeAttr {
    lower: IntegerAttr,
    upper: IntegerAttr,
}

impl<'c> ConstantRangeAttr<'c> {
    fn verify(self) -> Result<()> {
        let (lower, upper) = (self.lower().ty(), self.upper().ty());
        ensure!(
            lower == upper && lower.is::<SignlessInteger>(),
            "expected bounds of one signless type, found `{lower}` and `{upper}`"
        );
        Ok(())
    }

    const STARTS: Starts = Starts::with("<type>");

    fn parse(p: &mut Parser<'c>) -> Result<(IntegerAttr<'c>, IntegerAttr<'c>)> {
        let ty = IntegerType::new(p.context(), p.read::<IntegerType>()?.width()).into();
        let mut bound = || p.expect(",").and_then(|()| wrapping_integer(p, ty));
        Ok((bound()?, bound()?))
    }

    fn print(p: &mut Printer<'c>, lower: IntegerAttr<'c>, upper: IntegerAttr<'c>) {
        p.ty(lower.ty());
        for bound in [lower, upper] {
            p.text(", ");
            print_signed(p, bound);
        }
    }
}

/// An arbitrary value.
#[attr(dialect = "llvm", mnemonic = "undef")]
pub struct UndefAttr;

/// A value whose use is undefined behavior.
#[attr(dialect = "llvm", mnemonic = "poison")]
pub struct PoisonAttr;

/// The value of any type whose bits are all zero.
#[attr(dialect = "llvm", mnemonic = "zero")]
pub struct ZeroAttr;

/// The address of a function that acts as `sym` and is in this shared object.
#[attr(dialect = "llvm", mnemonic = "dso_local_equivalent", format = "$sym")]
pub struct DSOLocalEquivalentAttr {
    sym: FlatSymbolRef,
}

/// Identifies a block within its function.
#[attr(dialect = "llvm", mnemonic = "blocktag", format = "< struct(params) >")]
pub struct BlockTagAttr {
    id: u32,
}

/// The address of a tagged block.
#[attr(dialect = "llvm", mnemonic = "blockaddress", format = "< struct(params) >")]
pub struct BlockAddressAttr {
    function: FlatSymbolRef,
    tag: BlockTagAttr,
}
