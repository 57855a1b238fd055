//! The ops and the discardable attributes of the `llvm` dialect.

mod calls;
mod globals;
mod instructions;
mod intrinsics;
mod memory;

use dialect_runtime::prelude::*;
use dialects::llvm::DependentLibrariesAttr;

use super::dispatch::Shipped;
use super::metadata::string;
use super::text::{Piece, Quoted};
use super::{AttributesToLlvmIr, Writer};

pub(super) const DIALECT: Shipped = Shipped {
    name: "llvm",
    ops: &[instructions::OPS, memory::OPS, calls::OPS, globals::OPS, intrinsics::PLAIN, intrinsics::SPECIAL],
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
        let unfit = |expected| Error::new(format!("expected {expected} for `{name}`, found `{value}`"));
        let strings = || value.cast::<ArrayOf<StringAttr>>().ok_or_else(|| unfit("a list of strings"));
        match name {
            "llvm.mmra" => out.attach_relaxations(value)?,
            _ if site.op() != out.module => {}
            "llvm.ident" | "llvm.commandline" => {
                let node = out.tuple(string(value.cast::<StringAttr>().ok_or_else(|| unfit("a string"))?));
                out.add_named_metadata(name, node);
            }
            "llvm.module_asm" => {
                for line in strings()?.iter().flat_map(|text| text.as_bytes().split(|&byte| byte == b'\n')) {
                    ("module asm ", Quoted(line), "\n").put(&mut out.sections.assembly);
                }
            }
            "llvm.dependent_libraries" => {
                let libraries = match value.cast::<DependentLibrariesAttr>() {
                    Some(libraries) => libraries.libs().to_vec(),
                    None => strings()?.iter().map(StringAttr::as_str).collect(),
                };
                for library in libraries {
                    let node = out.tuple(string(library));
                    out.add_named_metadata("llvm.dependent-libraries", node);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
