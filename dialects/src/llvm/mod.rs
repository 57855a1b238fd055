//! The `llvm` dialect: LLVM IR's instructions, intrinsics, types and metadata.

mod constraints;
mod struct_type;
mod types;

pub use constraints::*;
use dialect_runtime::dialect;
pub use struct_type::{StructBody, StructType};
pub use types::{
    ArrayType, FunctionType, LabelType, MetadataType, PPCFP128Type, PointerType, TargetExtType, TokenType,
    VoidType, X86AMXType,
};

dialect! {
    /// The `llvm` dialect.
    pub static LLVM = "llvm" {
        types: [
            ArrayType, FunctionType, LabelType, MetadataType, PointerType, PPCFP128Type, StructType,
            TargetExtType, TokenType, VoidType, X86AMXType,
        ],
    }
}
