//! The ops and the discardable attributes of `rocdl`.

mod conversions;
mod intrinsics;
mod matrices;

use dialect_runtime::prelude::*;
use dialects::llvm::{ConstantRangeAttr, FuncOp};
use dialects::rocdl::*;

use super::attributes::string_attribute;
use super::device::{bind_as, integer, sizes, unfit};
use super::dispatch::{Shipped, translations};
use super::text::Piece;
use super::{AttributesToLlvmIr, Writer};

pub(super) const DIALECT: Shipped = Shipped {
    name: "rocdl",
    ops: &[OPS, intrinsics::OPS, conversions::OPS, matrices::OPS],
    attributes: Some(&Attributes),
};

translations! {
    const OPS;
    BarrierOp => |_, out| {
        out.statement("fence syncscope(\"workgroup\") release");
        out.intrinsic("llvm.amdgcn.s.barrier").returning_nothing()?;
        out.statement("fence syncscope(\"workgroup\") acquire");
        Ok(())
    };
    BlockDimXOp, BlockDimYOp, BlockDimZOp => |op, out| ask_size("__ockl_get_local_size", op.res(), op.range(), out);
    GridDimXOp, GridDimYOp, GridDimZOp => |op, out| ask_size("__ockl_get_num_groups", op.res(), op.range(), out);
    // The intrinsics give the old value, which the ops drop.
    RawBufferAtomicFAddOp, RawBufferAtomicFMaxOp, RawBufferAtomicSMaxOp, RawBufferAtomicUMinOp,
    RawPtrBufferAtomicFAddOp, RawPtrBufferAtomicFMaxOp, RawPtrBufferAtomicSMaxOp, RawPtrBufferAtomicUMinOp => |op, out| {
        out.attach_alias_info(*op);
        let call = out.intrinsic(&op.op_name().replace("rocdl", "llvm.amdgcn")).overload(op.vdata());
        call.argument(op.all_operands()).returning(op.vdata().ty()).map(drop)
    };
}

/// The device library knows the sizes of a launch, as `i64`s.
fn ask_size<'ir>(
    function: &str,
    size: Value<'ir>,
    range: Option<ConstantRangeAttr<'ir>>,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let name = size.defining_op().map_or("", Operation::op_name);
    let dimension = i32::from(name.ends_with('y')) + 2 * i32::from(name.ends_with('z'));
    let bounds = range
        .and_then(|range| range.lower().to_u64().zip(range.upper().to_u64()))
        .filter(|(start, end)| start < end);
    let promise = bounds.map(|(start, end)| format!(" range(i64 {start}, {end})")).unwrap_or_default();
    let promise = out.keep(promise);
    let mut call = out.intrinsic(function).argument(dimension);
    call.result_attributes = promise;
    let answer = call.returning(I64)?;
    bind_as(Some(size), answer, out)
}

const GROUP_SIZE: &str = "amdgpu-flat-work-group-size";
const UNIFORM: &str = "uniform-work-group-size";

struct Attributes;

impl AttributesToLlvmIr for Attributes {
    fn to_llvm_ir<'ir>(
        &self,
        site: AttrSite<'ir>,
        name: &str,
        value: Attribute<'ir>,
        out: &mut Writer<'ir>,
    ) -> Result<()> {
        let (AttrSite::Op(op), short) = (site, name.trim_start_matches("rocdl.")) else { return Ok(()) };
        let truth = || {
            value
                .cast::<bool>()
                .map(|flag| flag.to_string())
                .ok_or_else(|| unfit("`true` or `false`", name, value))
        };
        let function = || {
            op.cast::<FuncOp>()
                .ok_or_else(|| Error::new(format!("cannot have `{name}`, which is for an `llvm.func`")))
        };
        let (key, text) = match short {
            "kernel" => return function().map(|kernel| mark_kernel(kernel, out)),
            "reqd_work_group_size" => {
                let sizes = Vec::from_iter(sizes(name, value)?.iter().map(|size| format!("i32 {size}")));
                let node = out.metadata(sizes.join(", "));
                return function().map(|_| out.attach(short, node));
            }
            "last_use" | "no_remote_memory" | "no_fine_grained_memory" | "ignore_denormal_mode" => {
                let node = out.metadata("");
                out.attach(&format!("amdgpu.{}", short.replace('_', ".")), node);
                return Ok(());
            }
            "flat_work_group_size" => {
                (GROUP_SIZE, value.cast::<String>().ok_or_else(|| unfit("a string", name, value))?.to_owned())
            }
            "max_flat_work_group_size" => (GROUP_SIZE, format!("1,{}", integer(name, value)?)),
            "waves_per_eu" => ("amdgpu-waves-per-eu", integer(name, value)?.to_string()),
            "uniform_work_group_size" => (UNIFORM, truth()?),
            "unsafe_fp_atomics" => ("amdgpu-unsafe-fp-atomics", truth()?),
            _ => return Ok(()),
        };
        function().map(|_| add(key, &text, out))
    }
}

/// A kernel's workgroups are all alike and have at most 256 threads, unless it says otherwise.
fn mark_kernel<'ir>(kernel: FuncOp<'ir>, out: &mut Writer<'ir>) {
    out.set_calling_convention("amdgpu_kernel");
    let defaults: [(_, _, &[_]); 2] = [
        (GROUP_SIZE, "1,256", &["rocdl.flat_work_group_size", "rocdl.max_flat_work_group_size"]),
        (UNIFORM, "true", &["rocdl.uniform_work_group_size"]),
    ];
    for (key, text, overrides) in defaults {
        let mut pairs = kernel
            .passthrough()
            .into_iter()
            .flat_map(ArrayAttr::items)
            .filter_map(Attribute::cast::<ArrayOf<String>>);
        if !pairs.any(|pair| pair.first() == Some(key))
            && overrides.iter().all(|name| kernel.attribute(name).is_none())
        {
            add(key, text, out);
        }
    }
}

fn add(key: &str, text: &str, out: &mut Writer<'_>) {
    out.add_attribute(string_attribute(key, text).into_string().trim_start());
}
