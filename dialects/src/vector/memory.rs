//! Loads and stores of whole vectors, with and without a mask.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::Maskable;
use super::shape::{
    Alignment, FixedVector, Mask, NdVector, expect_type, mask_like, vector_type, verify_indices,
};

/// Reads a vector whose first element is at `indices`.
///
/// ```mlir
/// %v = vector.load %buffer[%i] : memref<?xf32>, vector<8xf32>
/// ```
#[op(format = "$base [ $indices ] attr-dict : type($base) , type($result)", traits(Reads), verify)]
pub struct LoadOp {
    base: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    #[default(false)]
    nontemporal: Option<bool>,
    alignment: Option<Alignment>,
    result: Res<VectorType>,
}

impl LoadOp<'_> {
    fn verify(self) -> Result<()> {
        verify_plain_access(self.base(), self.indices(), self.result())
    }
}

/// Writes a vector so that its first element is at `indices`.
///
/// ```mlir
/// vector.store %v, %buffer[%i] : memref<?xf32>, vector<8xf32>
/// ```
#[op(
    format = "$value_to_store , $base [ $indices ] attr-dict : type($base) , type($value_to_store)",
    traits(Writes),
    verify
)]
pub struct StoreOp {
    #[name = "valueToStore"]
    value_to_store: Operand<VectorType>,
    base: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    #[default(false)]
    nontemporal: Option<bool>,
    alignment: Option<Alignment>,
}

impl StoreOp<'_> {
    fn verify(self) -> Result<()> {
        verify_plain_access(self.base(), self.indices(), self.value_to_store())
    }
}

fn verify_plain_access<'ir>(base: Value<'ir>, indices: Values<'ir>, data: Value<'ir>) -> Result<()> {
    let Some(memref) = base.ty().cast::<MemRefType>() else {
        bail!("expected a memref, found `{}`", base.ty())
    };
    let (vector, element) = (vector_type(data)?, memref.element_type());
    let is_one_element = !vector.is_scalable() && vector.element_count() == Some(1);
    let has_dense_rows =
        || memref.strides_and_offset().is_some_and(|(strides, _)| matches!(strides[..], [] | [.., 1]));
    ensure!(is_one_element || has_dense_rows(), "expected a last stride of 1, found `{memref}`");
    ensure!(
        vector.rank() <= memref.rank(),
        "expected a vector of rank {} or less, found `{vector}`",
        memref.rank()
    );
    if element.is::<VectorType>() {
        expect_type("vector", data, element)?;
    } else {
        ensure!(vector.element_type() == element, "expected a vector of `{element}`, found `{vector}`");
    }
    verify_indices(base, indices)
}

family! {
    /// ```mlir
    /// %v = vector.{name} %base[%i], %mask, %others
    ///     : memref<?xf32>, vector<8xi1>, vector<8xf32> into vector<8xf32>
    /// ```
    #[op(
        format = [
            "$base [ $indices ] , $mask , $pass_thru attr-dict",
            ": type($base) , type($mask) , type($pass_thru) `into` type($result)",
        ],
        traits(Reads),
        verify
    )]
    #[same_element_type(base, result)]
    #[same_type(pass_thru, result)]
    pub struct MaskedRead<MASK, FITS> {
        base: Operand<MemRefType>,
        indices: Vec<Operand<Index>>,
        mask: Operand<MASK>,
        pass_thru: Operand<NdVector>,
        alignment: Option<Alignment>,
        result: Res<NdVector>,
    }

    impl MaskedRead<'_> {
        fn verify(self) -> Result<()> {
            verify_indices(self.base(), self.indices())?;
            FITS("mask", self.mask(), self.result())
        }
    }

    /// Reads the lanes that the mask selects, and takes the others from `pass_thru`.
    MaskedLoadOp<Mask, verify_same_sizes> = "maskedload";
    /// Spreads adjacent elements of memory over the selected lanes, and takes the others from `pass_thru`.
    ExpandLoadOp<AllOf<(Mask, FixedVector)>, verify_same_length> = "expandload";
}

family! {
    /// ```mlir
    /// vector.{name} %base[%i], %mask, %v : memref<?xf32>, vector<8xi1>, vector<8xf32>
    /// ```
    #[op(
        format = [
            "$base [ $indices ] , $mask , $value_to_store attr-dict",
            ": type($base) , type($mask) , type($value_to_store)",
        ],
        traits(Writes),
        verify
    )]
    #[same_element_type(base, value_to_store)]
    pub struct MaskedWrite<MASK, FITS> {
        base: Operand<MemRefType>,
        indices: Vec<Operand<Index>>,
        mask: Operand<MASK>,
        #[name = "valueToStore"]
        value_to_store: Operand<NdVector>,
        alignment: Option<Alignment>,
    }

    impl MaskedWrite<'_> {
        fn verify(self) -> Result<()> {
            verify_indices(self.base(), self.indices())?;
            FITS("mask", self.mask(), self.value_to_store())
        }
    }

    /// Writes the lanes that the mask selects.
    MaskedStoreOp<Mask, verify_same_sizes> = "maskedstore";
    /// Packs the selected lanes into adjacent elements of memory.
    CompressStoreOp<AllOf<(Mask, FixedVector)>, verify_same_length> = "compressstore";
}

/// Reads each selected lane from its own distance past `offsets`, and takes the others from `pass_thru`.
///
/// ```mlir
/// %v = vector.gather %buffer[%i] [%places], %mask, %others
///     : memref<?xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32> into vector<8xf32>
/// ```
#[op(
    format = [
        "$base [ $offsets ] [ $indices ] , $mask , $pass_thru attr-dict",
        ": type($base) , type($indices) , type($mask) , type($pass_thru) `into` type($result)",
    ],
    traits(Reads),
    interfaces(Maskable),
    verify
)]
#[same_element_type(base, result)]
#[same_type(pass_thru, result)]
pub struct GatherOp {
    base: Operand<AnyOf<(MemRefType, RankedTensorType)>>,
    offsets: Vec<Operand<Index>>,
    indices: Operand<VectorOf<AnyOf<(IntegerType, Index)>>>,
    mask: Operand<Mask>,
    pass_thru: Operand<NdVector>,
    alignment: Option<Alignment>,
    result: Res<NdVector>,
}

impl GatherOp<'_> {
    fn verify(self) -> Result<()> {
        verify_indices(self.base(), self.offsets())?;
        verify_same_sizes("index vector", self.indices(), self.result())?;
        verify_same_sizes("mask", self.mask(), self.result())
    }
}

impl<'ir> Maskable<'ir> for GatherOp<'ir> {
    fn mask_type(&self) -> Option<VectorType<'ir>> {
        mask_like(self.indices())
    }
}

/// Writes each selected lane at its own distance past `offsets`. For a tensor it gives the changed copy.
///
/// ```mlir
/// vector.scatter %buffer[%i] [%places], %mask, %v
///     : memref<?xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32>
/// ```
#[op(
    format = [
        "$base [ $offsets ] [ $indices ] , $mask , $value_to_store attr-dict",
        ": type($base) , type($indices) , type($mask) , type($value_to_store) (-> type($result)^)?",
    ],
    traits(Writes),
    verify,
    default_results
)]
#[same_element_type(base, value_to_store)]
pub struct ScatterOp {
    base: Operand<AnyOf<(MemRefType, RankedTensorType)>>,
    offsets: Vec<Operand<Index>>,
    indices: Operand<VectorOf<AnyOf<(IntegerType, Index)>>>,
    mask: Operand<Mask>,
    #[name = "valueToStore"]
    value_to_store: Operand<NdVector>,
    alignment: Option<Alignment>,
    result: Option<Res<RankedTensorType>>,
}

impl<'ir> ScatterOp<'ir> {
    fn verify(self) -> Result<()> {
        verify_indices(self.base(), self.offsets())?;
        verify_same_sizes("index vector", self.indices(), self.value_to_store())?;
        verify_same_sizes("mask", self.mask(), self.value_to_store())
    }

    fn default_results(self) -> Vec<Type<'ir>> {
        Vec::from_iter(self.base().ty().cast::<RankedTensorType>().map(Type::from))
    }
}

fn verify_same_sizes(name: &str, lanes: Value<'_>, data: Value<'_>) -> Result<()> {
    let (lanes, data) = (vector_type(lanes)?, vector_type(data)?);
    ensure!(
        lanes.shape() == data.shape(),
        "expected the {name} to have the shape of `{data}`, found `{lanes}`"
    );
    Ok(())
}

fn verify_same_length(name: &str, lanes: Value<'_>, data: Value<'_>) -> Result<()> {
    let (lanes, data) = (vector_type(lanes)?, vector_type(data)?);
    ensure!(
        lanes.shape().first() == data.shape().first(),
        "expected the {name} to be as long as `{data}`, found `{lanes}`"
    );
    Ok(())
}
