//! The ops and the discardable attributes of `nvvm`.

mod choice;
mod copies;
mod intrinsics;
mod matrices;
mod numbers;
mod tcgen05;
mod threads;

use dialect_runtime::prelude::*;

use super::device::{integer, sizes};
use super::dispatch::Shipped;
use super::{AttributesToLlvmIr, Writer};

pub(super) const DIALECT: Shipped = Shipped {
    name: "nvvm",
    ops: &[
        intrinsics::OPS,
        threads::OPS,
        copies::OPS,
        numbers::OPS,
        matrices::OPS,
        tcgen05::OPS,
        tcgen05::DESCRIPTOR,
    ],
    attributes: Some(&Attributes),
};

struct Attributes;

impl AttributesToLlvmIr for Attributes {
    fn to_llvm_ir<'ir>(
        &self,
        site: AttrSite<'ir>,
        name: &str,
        value: Attribute<'ir>,
        out: &mut Writer<'ir>,
    ) -> Result<()> {
        if !site.op().is::<dialects::llvm::FuncOp>() {
            return Ok(());
        }
        match name {
            "nvvm.kernel" => out.set_calling_convention("ptx_kernel"),
            "nvvm.blocksareclusters" | "nvvm.grid_constant" => out.add_attribute(format_args!("\"{name}\"")),
            "nvvm.maxntid" | "nvvm.reqntid" | "nvvm.cluster_dim" => {
                let sizes = Vec::from_iter(sizes(name, value)?.iter().map(i32::to_string));
                out.add_attribute(format_args!("\"{name}\"=\"{}\"", sizes.join(",")));
            }
            "nvvm.minctasm" | "nvvm.maxnreg" | "nvvm.cluster_max_blocks" => {
                let key = name.replace("cluster_max_blocks", "maxclusterrank");
                out.add_attribute(format_args!("\"{key}\"=\"{}\"", integer(name, value)?));
            }
            _ => {}
        }
        Ok(())
    }
}
