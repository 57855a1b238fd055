//! Turns memory spaces into storage classes.

use dialect_runtime::prelude::*;
use dialects::gpu::AddressSpace;
use dialects::spirv::{self, Capability, StorageClass, TargetEnvAttr};

use super::{Options, Target};

/// Whose numbering of memory spaces counts.
#[enum_attr(int = i8)]
#[non_exhaustive]
pub enum ClientApi {
    /// Vulkan's, where the default space is `StorageBuffer`.
    #[name = "vulkan"]
    Vulkan,
    /// OpenCL's, where it is `CrossWorkgroup`.
    #[name = "opencl"]
    OpenCl,
}

/// Gives each memref a SPIR-V storage class as its memory space.
#[pass(name = "map-memref-spirv-storage-class", depends(spirv::SPIRV), label = "MapMemRefStorageClass")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapMemRefStorageClass {
    /// Whose numbering counts, vulkan or opencl, unless a target environment tells.
    #[default(ClientApi::Vulkan)]
    pub client_api: ClientApi,
}

impl MapMemRefStorageClass {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let api = match TargetEnvAttr::around(root).map(|env| Target::new(env, Options::default())) {
            Some(target) if target.has(Capability::Kernel) => ClientApi::OpenCl,
            Some(target) if target.has(Capability::Shader) => ClientApi::Vulkan,
            _ => self.client_api,
        };
        api.map_memory_spaces(root, edit)
    }
}

impl ClientApi {
    fn storage_class(self, space: Option<Attribute<'_>>) -> Option<StorageClass> {
        use StorageClass::*;
        let number = match space.map(|space| (space, space.cast::<AddressSpace>())) {
            None | Some((_, Some(AddressSpace::Global))) => 0,
            Some((_, Some(AddressSpace::Workgroup))) => 3,
            Some((_, Some(AddressSpace::Private))) => 6,
            Some((space, None)) if space.is::<StorageClass>() => return space.cast::<StorageClass>(),
            Some((space, None)) => space.cast::<IntegerAttr>()?.to_i64()?,
        };
        Some(match (self, number) {
            (Self::Vulkan, 0) => StorageBuffer,
            (Self::OpenCl, 0) => CrossWorkgroup,
            (_, 1) => Generic,
            (_, 3) => Workgroup,
            (Self::Vulkan, 4) => Uniform,
            (_, 5) => Private,
            (_, 6) => Function,
            (Self::Vulkan, 7) => PushConstant,
            (Self::Vulkan, 8) | (Self::OpenCl, 4) => UniformConstant,
            (Self::Vulkan, 9) => Input,
            (Self::Vulkan, 10) => Output,
            (Self::Vulkan, 11) => PhysicalStorageBuffer,
            (Self::Vulkan, 12) | (Self::OpenCl, 7) => Image,
            _ => return None,
        })
    }

    pub(super) fn map_memory_spaces<'ir>(self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        for op in root.walk() {
            let mapped = |old| self.mapped(old).map_err(|error| op.error(error.message()));
            for (name, old) in op.all_attributes().collect::<Vec<_>>() {
                let new = mapped(old)?;
                if new != old {
                    edit.set_attribute(op, name, new);
                }
            }
            let arguments = op.all_regions().iter().flat_map(Region::blocks).flat_map(Block::arguments);
            for value in op.all_results().iter().chain(arguments) {
                if let Some(new) =
                    mapped(value.ty().into())?.cast::<AnyType>().filter(|&new| new != value.ty())
                {
                    edit.set_type(value, new);
                }
            }
        }
        Ok(())
    }

    /// `whole`, with each memref in it mapped.
    fn mapped(self, whole: Attribute<'_>) -> Result<Attribute<'_>> {
        let mut failure = None;
        let new = whole.replace(|part| {
            let new = self.memref(part.cast::<BaseMemRefType>()?);
            Some(new.map_err(|error| failure = Some(error)).map_or(part, Attribute::from))
        });
        failure.map_or(Ok(new), Err)
    }

    fn memref(self, old: BaseMemRefType<'_>) -> Result<Type<'_>> {
        let Some(class) = self.storage_class(old.memory_space()) else {
            bail!("has the type `{old}`, whose memory space is no storage class of {self}")
        };
        let element = self.mapped(old.element_type().into())?.cast::<AnyType>().unwrap_or(old.element_type());
        let context = element.context();
        let space = Some(IntoAttr::<AnyAttr>::into_attr(class, context));
        Ok(match Type::from(old).cast::<MemRefType>() {
            Some(old) => MemRefType::with_layout(context, old.shape(), element, old.layout(), space)?.into(),
            None => UnrankedMemRefType::new(context, element, space)?.into(),
        })
    }
}
