//! Where MLIR's bytecode differs from what the fields say.

use dialect_runtime::bytecode::Encodings;

pub(super) struct ImageEncodings;

impl Encodings for ImageEncodings {
    fn required_attributes(&self) -> &'static [(&'static str, &'static str)] {
        // It shares its clause with the ops that can do without.
        &[("ImageSampleExplicitLod", "image_operands")]
    }
}
