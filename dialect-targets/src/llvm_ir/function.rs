//! Functions: their headers, attributes and metadata.

use std::mem::{replace, take};

use dialect_runtime::prelude::*;
use dialects::llvm::{FuncOp, Linkage, UWTableKind};

use super::Writer;
use super::attributes::{convention, memory_effects, passthrough, string_attribute};
use super::module::{Linked, comdat};
use super::text::{Joined, Piece, Quoted, alignment, commas, when};

/// What the attributes that only a function's definition names are to LLVM.
fn own_attributes(op: FuncOp<'_>, out: &mut String) -> Result<()> {
    let flags = [
        (op.convergent(), " convergent"),
        (op.no_inline(), " noinline"),
        (op.always_inline(), " alwaysinline"),
        (op.inline_hint(), " inlinehint"),
        (op.no_unwind(), " nounwind"),
        (op.will_return(), " willreturn"),
        (op.optimize_none(), " optnone"),
        (op.uwtable_kind() == Some(UWTableKind::Sync), " uwtable(sync)"),
        (op.uwtable_kind() == Some(UWTableKind::Async), " uwtable"),
    ];
    Joined(flags.map(|(is_set, text)| when(is_set, text)), "").put(out);
    let first_set =
        |choices: &[(bool, &'static str)]| choices.iter().find(|choice| choice.0).map(|choice| choice.1);
    let streaming = first_set(&[
        (op.arm_streaming(), "pstate_sm_enabled"),
        (op.arm_locally_streaming(), "pstate_sm_body"),
        (op.arm_streaming_compatible(), "pstate_sm_compatible"),
    ]);
    let storage = first_set(&[
        (op.arm_new_za(), "new_za"),
        (op.arm_in_za(), "in_za"),
        (op.arm_out_za(), "out_za"),
        (op.arm_inout_za(), "inout_za"),
        (op.arm_preserves_za(), "preserves_za"),
    ]);
    Joined([streaming, storage].map(|mode| mode.map(|mode| (" \"aarch64_", mode, "\""))), "").put(out);
    op.memory_effects().map(memory_effects).put(out);
    let bound = |bound: IntegerAttr<'_>| bound.to_u64().unwrap_or_default();
    let range = op.vscale_range().map(|range| (bound(range.min_range()), ", ", bound(range.max_range())));
    range.map(|range| (" vscale_range(", range, ")")).put(out);
    target_attributes(op, out);
    passthrough(op.passthrough(), out)
}

/// The attributes that say how to compile a function, which those that are cut out of it share.
pub(super) fn target_attributes(op: FuncOp<'_>, out: &mut String) {
    let truth = |flag: Option<bool>| flag.map(|flag| if flag { "true" } else { "false" });
    let features = op.target_features().map(|all| Joined(all.features(), ",").into_string());
    let strings = [
        ("frame-pointer", op.frame_pointer().map(|kind| kind.as_str())),
        ("target-cpu", op.target_cpu()),
        ("tune-cpu", op.tune_cpu()),
        ("target-features", features.as_deref()),
        ("reciprocal-estimates", op.reciprocal_estimates()),
        ("prefer-vector-width", op.prefer_vector_width()),
        ("no-infs-fp-math", truth(op.no_infs_fp_math())),
        ("no-nans-fp-math", truth(op.no_nans_fp_math())),
        ("no-signed-zeros-fp-math", truth(op.no_signed_zeros_fp_math())),
        ("denormal-fp-math", op.denormal_fp_math()),
        ("denormal-fp-math-f32", op.denormal_fp_math_f32()),
        ("fp-contract", op.fp_contract()),
        ("instrument-function-entry", op.instrument_function_entry()),
        ("instrument-function-exit", op.instrument_function_exit()),
    ];
    Joined(strings.map(|(key, value)| value.map(|value| string_attribute(key, value))), "").put(out);
}

impl<'ir> Writer<'ir> {
    pub(super) fn write_function(&mut self, op: FuncOp<'ir>) -> Result<()> {
        ensure!(!self.body.is_function, "is inside of a function, which LLVM IR does not allow");
        self.attach_kernel_hints(op)?;
        let subprogram = self.subprogram_of(op)?;
        if let Some(subprogram) = subprogram {
            self.attach("dbg", subprogram.node);
        }
        let decorations = take(&mut self.decorations);
        let outer = replace(&mut self.body, take(&mut self.spare_body).reused());
        self.body.place.scope = subprogram;

        let (ty, has_body) = (op.function_type(), !op.body().is_empty());
        let mut parameters = String::new();
        for (index, parameter) in ty.params().iter().enumerate() {
            let value = self.fresh(parameter)?;
            let attributes = op.arg_attrs().and_then(|all| all.get(index));
            let attributes = self.site_attributes(AttrSite::Argument(*op, index), attributes)?;
            (when(index > 0, ", "), value.ty, attributes, has_body.then_some((" ", value.text)))
                .put(&mut parameters);
            if let Some(argument) = op.body().arguments().get(index) {
                self.bind(argument, value);
            }
        }
        ty.is_variadic().then_some((when(!ty.params().is_empty(), ", "), "...")).put(&mut parameters);
        let result = self.site_attributes(AttrSite::Result(*op, 0), op.res_attrs().and_then(List::first))?;

        let metadata = decorations.metadata.replace(',', "");
        let mut header = if has_body { "\ndefine".into() } else { ("\ndeclare", &metadata).into_string() };
        let linkage = Some(op.linkage()).filter(|&linkage| linkage != Linkage::External);
        Linked { linkage, is_local: op.dso_local(), visibility: op.visibility() }.put(&mut header);
        decorations
            .convention
            .or_else(|| convention(op.c_conv()))
            .map(|keyword| (" ", keyword))
            .put(&mut header);
        (result, " ", self.spell(ty.return_type())?, " ", self.symbol(op.sym_name())?).put(&mut header);
        ("(", parameters, ")", op.unnamed_addr()).put(&mut header);
        own_attributes(op, &mut header)?;
        (decorations.attributes, op.section().map(|name| (" section ", Quoted(name)))).put(&mut header);
        op.comdat().map(|selector| (" ", comdat(selector))).put(&mut header);
        alignment(op.alignment())?.into_string().trim_start_matches(',').put(&mut header);
        op.garbage_collector().map(|name| (" gc ", Quoted(name))).put(&mut header);
        if let Some(personality) = op.personality() {
            (" personality ptr ", self.symbol(personality.root())?).put(&mut header);
        }

        if has_body {
            self.write_region(op.body(), &mut Self::write_op)?;
            self.end_function((header, metadata));
        } else {
            (header, "\n").put(&mut self.sections.functions);
        }
        self.spare_body = replace(&mut self.body, outer);
        Ok(())
    }

    /// Adds the current body to the module, under `header`.
    pub(super) fn end_function(&mut self, header: impl Piece) {
        (header, " {\n").put(&mut self.sections.functions);
        self.body.write(&mut self.sections.functions);
        self.sections.functions.push_str("}\n");
    }

    /// The attributes of an argument or a result, those of other dialects included.
    fn site_attributes(&mut self, site: AttrSite<'ir>, all: Option<DictionaryAttr<'ir>>) -> Result<String> {
        let Some(all) = all else { return Ok(String::new()) };
        self.decorations.attributes = self.parameter_attributes(all)?;
        self.translate_attributes(site, all)?;
        Ok(take(&mut self.decorations).attributes)
    }

    fn attach_kernel_hints(&mut self, op: FuncOp<'ir>) -> Result<()> {
        if let Some(count) = op.function_entry_count() {
            self.attach_tuple("prof", ("!\"function_entry_count\", i64 ", count));
        }
        if let Some(hint) = op.vec_type_hint() {
            let ty = self.spell(hint.hint())?;
            self.attach_tuple("vec_type_hint", (ty, " undef, i32 ", i32::from(hint.is_signed())));
        }
        let group = op.intel_reqd_sub_group_size();
        let sizes = [
            ("work_group_size_hint", op.work_group_size_hint()),
            ("reqd_work_group_size", op.reqd_work_group_size()),
            ("intel_reqd_sub_group_size", group.as_ref().map(std::slice::from_ref)),
        ];
        for (kind, sizes) in sizes {
            if let Some(sizes) = sizes {
                self.attach_tuple(kind, commas(sizes.iter().map(|&size| ("i32 ", size))));
            }
        }
        Ok(())
    }
}
