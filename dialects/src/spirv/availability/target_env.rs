//! Tells what a target allows.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

use crate::spirv::Extension::*;
use crate::spirv::*;

/// The extensions that each version made part of the core.
const ABSORBED: [(Version, &[Extension]); 4] = [
    (
        Version::V1_3,
        &[
            SpvKhr16bitStorage,
            SpvKhrDeviceGroup,
            SpvKhrMultiview,
            SpvKhrShaderDrawParameters,
            SpvKhrStorageBufferStorageClass,
            SpvKhrVariablePointers,
        ],
    ),
    (
        Version::V1_4,
        &[
            SpvGoogleDecorateString,
            SpvGoogleHlslFunctionality1,
            SpvKhrFloatControls,
            SpvKhrNoIntegerWrapDecoration,
        ],
    ),
    (
        Version::V1_5,
        &[
            SpvExtDescriptorIndexing,
            SpvExtPhysicalStorageBuffer,
            SpvExtShaderViewportIndexLayer,
            SpvKhr8bitStorage,
            SpvKhrPhysicalStorageBuffer,
            SpvKhrVulkanMemoryModel,
        ],
    ),
    (
        Version::V1_6,
        &[
            SpvExtDemoteToHelperInvocation,
            SpvKhrIntegerDotProduct,
            SpvKhrNonSemanticInfo,
            SpvKhrTerminateInvocation,
        ],
    ),
];

/// What a `#spirv.target_env` offers, with the capabilities and extensions that it implies.
///
/// ```
/// use dialects::spirv::{Capability, TargetEnv};
///
/// let least = TargetEnv::default();
/// assert!(least.has_capability(Capability::Matrix));
/// assert!(!least.has_capability(Capability::Int64));
/// ```
#[derive(Clone, Debug)]
pub struct TargetEnv {
    version: Version,
    capabilities: HashSet<Capability>,
    extensions: HashSet<Extension>,
}

/// The target that is assumed where none is given: version 1.0 with `Shader`.
impl Default for TargetEnv {
    fn default() -> Self {
        Self::offering(Version::V1_0, [Capability::Shader], [])
    }
}

impl TargetEnv {
    /// What the attribute offers.
    pub fn new(target: TargetEnvAttr<'_>) -> Self {
        let triple = target.triple();
        Self::offering(triple.version(), triple.capabilities(), triple.extensions())
    }

    /// What [`TargetEnvAttr::around`] finds, or else the default.
    pub fn around(op: Operation<'_>) -> Self {
        TargetEnvAttr::around(op).map_or_else(Self::default, Self::new)
    }

    fn offering(
        version: Version,
        capabilities: impl IntoIterator<Item = Capability>,
        extensions: impl IntoIterator<Item = Extension>,
    ) -> Self {
        let absorbed = ABSORBED.iter().filter(|(since, _)| *since <= version).flat_map(|(_, all)| *all);
        let with_implied = |capability: Capability| capability.all_implied().into_iter().chain([capability]);
        Self {
            version,
            capabilities: capabilities.into_iter().flat_map(with_implied).collect(),
            extensions: extensions.into_iter().chain(absorbed.copied()).collect(),
        }
    }

    /// Its version of SPIR-V.
    pub fn version(&self) -> Version {
        self.version
    }

    /// Whether it lists this capability, or one that implies it.
    pub fn has_capability(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    /// Whether it lists this extension, or its version includes it.
    pub fn has_extension(&self, extension: Extension) -> bool {
        self.extensions.contains(&extension)
    }

    /// Whether it offers all that is needed.
    pub fn allows(&self, needs: &Availability) -> bool {
        (needs.min_version..=needs.max_version).contains(&self.version)
            && needs.capabilities.iter().all(|choice| choice.iter().any(|&each| self.has_capability(each)))
            && needs.extensions.iter().all(|choice| choice.iter().any(|&each| self.has_extension(each)))
    }

    /// Whether `ty` is one of SPIR-V's types, and is allowed as a value or else in this class of storage.
    pub fn allows_type<'c>(&self, ty: impl Into<Type<'c>>, storage: Option<StorageClass>) -> bool {
        let ty = ty.into();
        ty.is::<SpirvType>() && self.allows(&Availability::of_type(ty, storage))
    }

    /// Whether `op` is an [`Instruction`] that is allowed, with the types of its operands, results or variable.
    pub fn allows_op(&self, op: Operation<'_>) -> bool {
        let variable = op.cast::<GlobalVariableOp>().map(GlobalVariableOp::ty);
        let mut types = op.all_operands().types().iter().chain(op.all_results().types()).chain(variable);
        op.cast::<dyn Instruction>().is_some_and(|instruction| self.allows(&instruction.availability()))
            && types.all(|ty| self.allows_type(ty, None))
    }
}
