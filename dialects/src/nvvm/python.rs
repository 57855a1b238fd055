//! How the ops are called and built in MLIR's Python bindings.

use dialect_runtime::interfaces::PythonNames;

/// Every other field is in camel case there.
const SNAKE_CASE: &str = "a_type b_hi b_type in_param_space mask_and_clamp query_type random_bits \
    return_value_and_is_valid smem_desc src_hi src_lo thread_mask try_cancel_response";

pub(super) struct Names;

impl PythonNames for Names {
    fn class(&self, op: &str) -> Option<&'static str> {
        Some(match op.trim_start_matches("read.ptx.sreg.") {
            "aggr.smem.size" => "AggrSmemSize",
            "breakpoint" => "Breakpoint",
            "cluster.ctarank" => "ClusterId",
            "cluster.nctarank" => "ClusterDim",
            "dynamic.smem.size" => "DynamicSmemSize",
            "exit" => "Exit",
            "total.smem.size" => "TotalSmemSize",
            _ => return None,
        })
    }

    fn field(&self, op: &str, field: &str) -> Option<String> {
        Some(match (op.starts_with("mma."), field) {
            (true, "a" | "b" | "c") => format!("operand{}", field.to_uppercase()),
            (true, "metadata") => "sparseMetadata".to_owned(),
            (true, "selector") => "sparsitySelector".to_owned(),
            _ if SNAKE_CASE.split_whitespace().any(|name| name == field) => return None,
            _ => camel_case(field),
        })
    }

    fn first_arguments(&self, op: &str) -> &'static [&'static str] {
        match op {
            "mma.sync" | "mma.sp.sync" => &["shape", "b1Op", "intOverflowBehavior", "layoutA", "layoutB"],
            "mma.block_scale" | "mma.sp.block_scale" => {
                &["shape", "scaleVecSize", "blockScaleFormat", "kind"]
            }
            _ if op.starts_with("tcgen05.mma") => &["kind", "ctaGroup", "blockScale", "collectorBBuffer"],
            _ => &[],
        }
    }

    fn infers_results(&self, _op: &str) -> bool {
        false
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let mut text = words.next().unwrap_or_default().to_owned();
    for mut letters in words.map(str::chars) {
        text.extend(letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters));
    }
    text
}
