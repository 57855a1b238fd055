//! Functions.

use dialect_runtime::interfaces::{signature, verify_flow};
use dialect_runtime::prelude::*;
use foldhash::HashSet;

use super::shorthand::Dictionaries;
use super::syntax::{eat_case, print_case};
use super::{FunctionType, Visibility, *};

/// Defines a function, or declares one if it has no body.
///
/// ```mlir
/// llvm.func internal @twice(%x: i32) -> i32 {
///   %sum = llvm.add %x, %x : i32
///   llvm.return %sum : i32
/// }
/// ```
#[op(
    format = [
        "custom<modifiers>($linkage, $visibility, $unnamed_addr, $c_conv) $sym_name",
        "`` custom<llvm_signature>($function_type, $arg_attrs, $res_attrs)",
        "(`vscale_range` `(` custom<bounds>($vscale_range)^ `)`)? (`comdat` `(` $comdat^ `)`)?",
        "attr-dict-with-keyword ($body^)?",
    ],
    traits(AffineScope, AutomaticAllocationScope, IsolatedFromAbove, Symbol),
    interfaces(FunctionLike),
    verify,
    verify_regions
)]
pub struct FuncOp {
    sym_name: SymbolName,
    sym_visibility: Option<String>,
    function_type: FunctionType,
    #[default(Linkage::External)]
    linkage: Linkage,
    dso_local: Flag,
    #[name = "CConv"]
    #[default(CConv::C)]
    c_conv: CConv,
    comdat: Option<SymbolRef>,
    convergent: Flag,
    personality: Option<FlatSymbolRef>,
    #[name = "garbageCollector"]
    garbage_collector: Option<String>,
    passthrough: Option<ArrayAttr>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
    function_entry_count: Option<i64>,
    memory_effects: Option<MemoryEffectsAttr>,
    #[name = "visibility_"]
    #[default(Visibility::Default)]
    visibility: Visibility,
    arm_streaming: Flag,
    arm_locally_streaming: Flag,
    arm_streaming_compatible: Flag,
    arm_new_za: Flag,
    arm_in_za: Flag,
    arm_out_za: Flag,
    arm_inout_za: Flag,
    arm_preserves_za: Flag,
    section: Option<String>,
    unnamed_addr: Option<UnnamedAddr>,
    alignment: Option<i64>,
    vscale_range: Option<VScaleRangeAttr>,
    frame_pointer: Option<FramePointerKind>,
    target_cpu: Option<String>,
    tune_cpu: Option<String>,
    reciprocal_estimates: Option<String>,
    prefer_vector_width: Option<String>,
    target_features: Option<TargetFeaturesAttr>,
    no_infs_fp_math: Option<bool>,
    no_nans_fp_math: Option<bool>,
    no_signed_zeros_fp_math: Option<bool>,
    denormal_fp_math: Option<String>,
    denormal_fp_math_f32: Option<String>,
    fp_contract: Option<String>,
    instrument_function_entry: Option<String>,
    instrument_function_exit: Option<String>,
    no_inline: Flag,
    always_inline: Flag,
    inline_hint: Flag,
    no_unwind: Flag,
    will_return: Flag,
    optimize_none: Flag,
    vec_type_hint: Option<VecTypeHintAttr>,
    work_group_size_hint: Option<DenseArray<i32>>,
    reqd_work_group_size: Option<DenseArray<i32>>,
    intel_reqd_sub_group_size: Option<i32>,
    uwtable_kind: Option<UWTableKind>,
    body: Region,
}

impl<'ir> FunctionLike<'ir> for FuncOp<'ir> {
    fn argument_types(&self) -> Types<'ir> {
        self.function_type().params()
    }

    fn result_types(&self) -> Types<'ir> {
        self.function_type().result_types()
    }
}

impl FuncOp<'_> {
    fn verify(self) -> Result<()> {
        let linkage = self.linkage();
        ensure!(linkage != Linkage::Common, "expected a linkage other than `common`");
        verify_comdat(*self, self.comdat())?;
        if self.is_declaration() {
            ensure!(
                matches!(linkage, Linkage::External | Linkage::ExternWeak),
                "expected `external` or `extern_weak` linkage on a declaration, found `{linkage}`"
            );
            return Ok(());
        }
        ensure!(
            !(self.no_inline() && self.always_inline()),
            "expected `no_inline` or `always_inline`, found both"
        );
        ensure!(self.no_inline() || !self.optimize_none(), "expected `no_inline` along with `optimize_none`");
        // Most bodies have none of these, and one walk tells.
        if self.body().walk().of::<AnyOp<(LandingpadOp, ResumeOp, BlockTagOp)>>().next().is_none() {
            return Ok(());
        }
        self.verify_exception_types()?;
        self.verify_block_tags()
    }

    fn verify_exception_types(self) -> Result<()> {
        let mut types = self.body().walk().filter_map(|op| {
            let received = op.cast::<LandingpadOp>().map(LandingpadOp::res);
            received.or_else(|| op.cast::<ResumeOp>().map(ResumeOp::value)).map(Value::ty)
        });
        let Some(first) = types.next() else { return Ok(()) };
        match types.find(|&ty| ty != first) {
            Some(other) => bail!("expected one type for all its exceptions, found `{first}` and `{other}`"),
            None => Ok(()),
        }
    }

    fn verify_block_tags(self) -> Result<()> {
        let mut seen = HashSet::default();
        match self.body().walk().of::<BlockTagOp>().find(|op| !seen.insert(op.tag().id())) {
            Some(op) => Err(op.error(format!("the tag {} is already used in this function", op.tag().id()))),
            None => Ok(()),
        }
    }

    fn verify_regions(self) -> Result<()> {
        verify_compatible(self.body().arguments().types())
    }
}

fn verify_compatible<'c>(types: impl IntoIterator<Item = Type<'c>>) -> Result<()> {
    match types.into_iter().find(|&ty| !is_compatible(ty)) {
        Some(ty) => bail!("expected LLVM-compatible types in the signature, found `{ty}`"),
        None => Ok(()),
    }
}

/// The keywords before a function's name, any of which may be missing.
mod modifiers {
    use super::{Visibility, *};

    type Read = (Option<Linkage>, Option<Visibility>, Option<UnnamedAddr>, Option<CConv>);

    pub const STARTS: Starts = Starts::with("<keyword>").optional();

    pub fn parse(p: &mut OpParser<'_>) -> Result<Read> {
        Ok((eat_case(p), eat_case(p), eat_case(p).or(Some(UnnamedAddr::None)), eat_case(p)))
    }

    pub fn print(
        p: &mut OpPrinter<'_>,
        linkage: Linkage,
        visibility: Visibility,
        unnamed_addr: Option<UnnamedAddr>,
        c_conv: CConv,
    ) {
        print_case(p, linkage, Linkage::External);
        print_case(p, visibility, Visibility::Default);
        print_case(p, unnamed_addr.unwrap_or(UnnamedAddr::None), UnnamedAddr::None);
        print_case(p, c_conv, CConv::C);
    }
}

/// `(%a: i32, ...) -> f32`
mod llvm_signature {
    use super::{FunctionType, *};

    type Read<'c> = Option<Vec<DictionaryAttr<'c>>>;
    type Written<'c> = Option<List<'c, DictionaryAttr<'c>>>;

    pub const STARTS: Starts = signature::STARTS;

    pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<(FunctionType<'c>, Read<'c>, Read<'c>)> {
        let (arguments, results) = (signature::parse_arguments(p, true)?, signature::parse_results(p)?);
        let ty = function_type(p.context(), &arguments, &results.types)
            .map_err(|error| p.error_at(p.op_mark(), error.message()))?;
        Ok((ty, arguments.attributes, results.attributes))
    }

    fn function_type<'c>(
        context: &'c Context,
        arguments: &signature::Side<'c>,
        results: &[Type<'c>],
    ) -> Result<FunctionType<'c>> {
        ensure!(results.len() <= 1, "expected at most one result, found {}", results.len());
        verify_compatible(arguments.types.iter().chain(results).copied())?;
        let returned = results.first().copied().unwrap_or_else(|| VoidType.into_type(context));
        let ty = FunctionType::new(context, returned, arguments.types.as_slice(), arguments.is_variadic);
        ty.verify().map(|()| ty)
    }

    pub fn print<'c>(
        p: &mut OpPrinter<'c>,
        ty: FunctionType<'c>,
        arguments: Written<'c>,
        results: Written<'c>,
    ) {
        if !is_compatible(ty.into()) {
            p.fall_back();
        }
        signature::print_arguments(p, ty.params(), arguments, ty.is_variadic());
        signature::print_results(p, ty.result_types(), results);
    }
}

/// `1, 16`
mod bounds {
    use super::*;

    pub const STARTS: Starts = Starts::with("<number>");

    pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<Option<VScaleRangeAttr<'c>>> {
        let ty = I32.into_type(p.context());
        let least = p.integer_of(ty)?;
        p.expect(",")?;
        Ok(Some(VScaleRangeAttr::new(p.context(), least, p.integer_of(ty)?)))
    }

    pub fn print<'c>(p: &mut OpPrinter<'c>, range: Option<VScaleRangeAttr<'c>>) {
        let bounds = range.into_iter().flat_map(|range| [range.min_range(), range.max_range()]);
        p.separated(bounds, |p, bound| {
            if !bound.ty().is::<I32>() {
                p.fall_back();
            }
            p.attribute_without_type(bound);
        });
    }
}

/// Leaves a function, or ends the initializer of a global.
///
/// ```mlir
/// llvm.func internal @twice(%x: i32) -> i32 {
///   %sum = llvm.add %x, %x : i32
///   llvm.return %sum : i32
/// }
/// ```
#[op(format = "attr-dict ($arg^ : type($arg))?", traits(Pure, ReturnLike), verify)]
pub struct ReturnOp {
    arg: Option<Operand<LlvmType>>,
}

impl ReturnOp<'_> {
    fn verify(self) -> Result<()> {
        let Some(function) = self.enclosing::<FuncOp>() else { return Ok(()) };
        verify_flow(
            self.all_operands().types(),
            "its operands",
            function.result_types(),
            "the function's result",
        )
        .map_err(|error| error.note(function.loc(), "the function is here"))
    }
}
