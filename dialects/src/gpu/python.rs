//! The classes whose capitals differ in MLIR's Python bindings.

use dialect_runtime::interfaces::PythonNames;

pub(super) struct Names;

impl PythonNames for Names {
    fn class(&self, op: &str) -> Option<&'static str> {
        Some(match op {
            "create_coo_aos" => "CreateCooAoSOp",
            "func" => "GPUFuncOp",
            "module" => "GPUModuleOp",
            "sddmm" => "SDDMMOp",
            "sddmm_buffer_size" => "SDDMMBufferSizeOp",
            "spgemm_copy" => "SpGEMMCopyOp",
            "spgemm_create_descr" => "SpGEMMCreateDescrOp",
            "spgemm_destroy_descr" => "SpGEMMDestroyDescrOp",
            "spgemm_work_estimation_or_compute" => "SpGEMMWorkEstimationOrComputeOp",
            "spmat_get_size" => "SpMatGetSizeOp",
            "spmm" => "SpMMOp",
            "spmm_buffer_size" => "SpMMBufferSizeOp",
            "spmv" => "SpMVOp",
            "spmv_buffer_size" => "SpMVBufferSizeOp",
            _ => return None,
        })
    }
}
