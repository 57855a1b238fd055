//! Attributes that assign the iterations of a loop to the processors of a device.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::AddressSpace;
use crate::common::{DeviceMapping, DeviceMask, bare_map};

/// What runs the iterations of one dimension of an `scf.parallel`.
#[enum_attr(int = i64, attr_class = "ProcessorEnum")]
pub enum Processor {
    #[symbol = "BlockX"]
    BlockX,
    #[symbol = "BlockY"]
    BlockY,
    #[symbol = "BlockZ"]
    BlockZ,
    #[symbol = "ThreadX"]
    ThreadX,
    #[symbol = "ThreadY"]
    ThreadY,
    #[symbol = "ThreadZ"]
    ThreadZ,
    #[symbol = "Sequential"]
    Sequential,
}

/// Assigns one dimension of an `scf.parallel` to a processor.
///
/// ```mlir
/// #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
/// ```
#[attr(dialect = "gpu", format = "< struct($processor, custom<bare_map>($map), custom<bare_map>($bound)) >")]
pub struct LoopDimMap {
    processor: Processor,
    /// From the processor's id to the iteration.
    map: AffineMap,
    /// From the number of iterations to the number of processors.
    bound: AffineMap,
}

/// An axis of the hardware, or a dimension that is cut out of the linear id.
#[enum_attr(int = i64, attr_class = "MappingIdEnum")]
pub enum MappingId {
    #[symbol = "DimX"]
    X,
    #[symbol = "DimY"]
    Y,
    #[symbol = "DimZ"]
    Z,
    #[name = "linear_dim_0"]
    #[symbol = "LinearDim0"]
    LinearDim0,
    #[name = "linear_dim_1"]
    #[symbol = "LinearDim1"]
    LinearDim1,
    #[name = "linear_dim_2"]
    #[symbol = "LinearDim2"]
    LinearDim2,
    #[name = "linear_dim_3"]
    #[symbol = "LinearDim3"]
    LinearDim3,
    #[name = "linear_dim_4"]
    #[symbol = "LinearDim4"]
    LinearDim4,
    #[name = "linear_dim_5"]
    #[symbol = "LinearDim5"]
    LinearDim5,
    #[name = "linear_dim_6"]
    #[symbol = "LinearDim6"]
    LinearDim6,
    #[name = "linear_dim_7"]
    #[symbol = "LinearDim7"]
    LinearDim7,
    #[name = "linear_dim_8"]
    #[symbol = "LinearDim8"]
    LinearDim8,
    #[name = "linear_dim_9"]
    #[symbol = "LinearDim9"]
    LinearDim9,
}

family! {
    #[attr(dialect = "gpu", mnemonic = MNEMONIC, format = "< $id >", interfaces(DeviceMapping))]
    pub struct IdMapping<MNEMONIC> {
        #[name = MNEMONIC]
        id: MappingId,
    }

    impl DeviceMapping for IdMapping<'_> {}

    /// Spreads a loop over the blocks of the grid.
    BlockMapping<"block">;
    /// Spreads a loop over groups of four warps.
    WarpgroupMapping<"warpgroup">;
    /// Spreads a loop over the warps of a block.
    WarpMapping<"warp">;
    /// Spreads a loop over the threads of a block.
    ThreadMapping<"thread">;
    /// Spreads a loop over the lanes of a warp.
    LaneMapping<"lane">;
}

/// Limits a linear mapping to the processors whose bits are set.
#[attr(dialect = "gpu", mnemonic = "mask", format = "< $mask >", interfaces(DeviceMask))]
pub struct MappingMask {
    mask: u64,
}

impl DeviceMask for MappingMask<'_> {}

/// Places a buffer in an address space.
#[attr(dialect = "gpu", mnemonic = "memory_space", format = "< $address_space >", interfaces(DeviceMapping))]
pub struct MemorySpaceMapping {
    address_space: Keyword<AddressSpace>,
}

impl DeviceMapping for MemorySpaceMapping<'_> {}
