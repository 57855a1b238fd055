//! Attributes that describe a target, and a shader's interface to its host.

use dialect_runtime::prelude::*;

use super::*;
use crate::gpu::Target;

/// A version, with capabilities and extensions: `#spirv.vce<v1.3, [Shader], [SPV_KHR_8bit_storage]>`.
#[attr(dialect = "spirv", mnemonic = "vce", format = "< $version , [ $capabilities ] , [ $extensions ] >")]
pub struct VerCapExtAttr {
    version: Keyword<Version>,
    capabilities: Vec<Keyword<Capability>>,
    extensions: Vec<Keyword<Extension>>,
}

/// All that is known of a target: `#spirv.target_env<#spirv.vce<..>, api=Vulkan, AMD:DiscreteGPU,
/// #spirv.resource_limits<>>`.
#[attr(
    dialect = "spirv",
    format = [
        "< qualified($triple) , (`api` `` = `` $client_api^ ,)?",
        "(custom<device>($vendor, $device_type, $device_id)^ ,)? qualified($limits) >",
    ],
    interfaces(Target)
)]
pub struct TargetEnvAttr {
    triple: VerCapExtAttr,
    #[default(ClientAPI::Unknown)]
    client_api: Keyword<ClientAPI>,
    #[default(Vendor::Unknown)]
    vendor: Vendor,
    #[default(DeviceType::Unknown)]
    device_type: DeviceType,
    device_id: Option<u32>,
    limits: ResourceLimitsAttr,
}

impl<'c> Target<'c> for TargetEnvAttr<'c> {}

impl<'c> TargetEnvAttr<'c> {
    /// The `spirv.target_env` of the nearest table of symbols that has one, from `op` outwards.
    pub fn around(op: Operation<'c>) -> Option<Self> {
        std::iter::successors(Some(op), |inner| inner.parent_op())
            .filter(|outer| outer.has_trait::<SymbolTable>())
            .find_map(|table| table.attribute("spirv.target_env")?.cast::<TargetEnvAttr>())
    }
}

/// `AMD:DiscreteGPU:42`, less what is unknown at its end.
mod device {
    use super::*;

    pub(super) const STARTS: Starts =
        Starts::with("AMD Apple ARM Broadcom Imagination Intel NVIDIA Qualcomm SwiftShader Unknown")
            .then_maybe(":");

    const UNKNOWN_ID: u32 = 0x7FFF_FFFF;

    pub(super) fn parse(p: &mut Parser<'_>) -> Result<(Option<Vendor>, Option<DeviceType>, Option<u32>)> {
        let vendor = p.read::<Keyword<Vendor>>()?;
        let kind = p.eat(":").then(|| p.read::<Keyword<DeviceType>>()).transpose()?;
        let id = p.eat(":").then(|| p.integer()).transpose()?;
        Ok((Some(vendor), kind, id.filter(|&id| id != UNKNOWN_ID)))
    }

    pub(super) fn print(p: &mut Printer<'_>, vendor: Vendor, kind: DeviceType, id: Option<u32>) {
        match (kind, id) {
            (DeviceType::Unknown, None) => write!(p, "{vendor}"),
            (_, None) => write!(p, "{vendor}:{kind}"),
            (_, Some(id)) => write!(p, "{vendor}:{kind}:{id}"),
        }
    }
}

/// How much of each resource a target has. The defaults are the least that Vulkan allows.
#[attr(dialect = "spirv", format = "< struct(params) >")]
pub struct ResourceLimitsAttr {
    #[default(16384)]
    max_compute_shared_memory_size: i32,
    #[default(128)]
    max_compute_workgroup_invocations: i32,
    #[default(|context| least_workgroup_size(context))]
    max_compute_workgroup_size: ArrayAttr,
    #[default(32)]
    subgroup_size: i32,
    min_subgroup_size: Option<i32>,
    max_subgroup_size: Option<i32>,
    cooperative_matrix_properties_khr: Option<ArrayAttr>,
    cooperative_matrix_properties_nv: Option<ArrayAttr>,
}

fn least_workgroup_size(context: &Context) -> ArrayAttr<'_> {
    ArrayAttr::new(context, [128, 128, 64].map(|size| IntegerAttr::new(context, I32, size)))
}

/// One matrix product that a target supports under `SPV_KHR_cooperative_matrix`.
#[attr(dialect = "spirv", mnemonic = "coop_matrix_props_khr", format = "< struct(params) >")]
pub struct CooperativeMatrixPropertiesKHRAttr {
    m_size: u32,
    n_size: u32,
    k_size: u32,
    a_type: AnyType,
    b_type: AnyType,
    c_type: AnyType,
    result_type: AnyType,
    acc_sat: bool,
    scope: Scope,
}

/// One matrix product that a target supports under `SPV_NV_cooperative_matrix`.
#[attr(dialect = "spirv", mnemonic = "coop_matrix_props_nv", format = "< struct(params) >")]
pub struct CooperativeMatrixPropertiesNVAttr {
    m_size: i32,
    n_size: i32,
    k_size: i32,
    a_type: AnyType,
    b_type: AnyType,
    c_type: AnyType,
    result_type: AnyType,
    scope: Scope,
}

/// How an entry point is to be launched.
#[attr(dialect = "spirv", mnemonic = "entry_point_abi", format = "< struct(params) >")]
pub struct EntryPointABIAttr {
    workgroup_size: Option<DenseArray<i32>>,
    subgroup_size: Option<i32>,
    target_width: Option<i32>,
}

/// Where the host binds an argument of an entry point: `#spirv.interface_var_abi<(0, 1), StorageBuffer>`.
#[attr(
    dialect = "spirv",
    mnemonic = "interface_var_abi",
    format = "< `(` $descriptor_set , $binding `)` (, $storage_class^)? >"
)]
pub struct InterfaceVarABIAttr {
    descriptor_set: u32,
    binding: u32,
    storage_class: Option<Keyword<StorageClass>>,
}

/// The name by which a linker knows a function or variable, and which side defines it.
#[attr(dialect = "spirv", format = "< struct(params) >")]
pub struct LinkageAttributesAttr {
    linkage_name: StringAttr,
    linkage_type: LinkageType,
}

/// How loads through a pointer use one level of cache.
#[attr(dialect = "spirv", mnemonic = "cache_control_load_intel", format = "< struct(params) >")]
pub struct CacheControlLoadINTELAttr {
    cache_level: u32,
    load_cache_control: Keyword<LoadCacheControl>,
}

/// How stores through a pointer use one level of cache.
#[attr(dialect = "spirv", mnemonic = "cache_control_store_intel", format = "< struct(params) >")]
pub struct CacheControlStoreINTELAttr {
    cache_level: u32,
    store_cache_control: Keyword<StoreCacheControl>,
}

/// Checks a discardable attribute whose name starts with `spirv.`.
pub(super) fn verify_attribute(site: AttrSite<'_>, name: &str, value: Attribute<'_>) -> Result<()> {
    let function = site.op().cast::<dyn FunctionLike>();
    let ty = match site {
        AttrSite::Argument(_, index) => function.and_then(|function| function.argument_types().get(index)),
        AttrSite::Result(op, index) => {
            ensure!(op.is::<GraphARMOp>(), "expected `{name}` on no result but a graph's");
            function.and_then(|function| function.result_types().get(index))
        }
        _ => None,
    };
    let (fits, expected) = match (name, ty) {
        ("spirv.entry_point_abi", None) => (value.is::<EntryPointABIAttr>(), "entry_point_abi"),
        ("spirv.target_env", None) => (value.is::<TargetEnvAttr>(), "target_env"),
        ("spirv.interface_var_abi", Some(_)) => (value.is::<InterfaceVarABIAttr>(), "interface_var_abi"),
        ("spirv.decoration", Some(_)) => (value.is::<Decoration>(), "decoration"),
        (_, None) => bail!("expected `spirv.entry_point_abi` or `spirv.target_env` on an op, found `{name}`"),
        _ => bail!("expected `spirv.interface_var_abi` or `spirv.decoration` on a value, found `{name}`"),
    };
    ensure!(fits, "expected a `#spirv.{expected}` for `{name}`, found `{value}`");
    if let (Some(ty), Some(_)) = (ty, value.cast::<InterfaceVarABIAttr>().and_then(|abi| abi.storage_class()))
    {
        let is_scalar = ty.is::<AnyOf<(IntegerType, Index, FloatType)>>();
        ensure!(is_scalar, "expected a storage class in `{name}` only for a scalar, found `{ty}`");
    }
    Ok(())
}
