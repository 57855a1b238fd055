//! Functions that run on a device.

use dialect_runtime::interfaces::{signature, verify_flow};
use dialect_runtime::prelude::*;

use super::GpuModuleOp;
use super::attribution::{self, Attributions, Dictionaries, WORKGROUP_COUNT};

/// The name of the unit attribute that marks a function, of any dialect, as one that the host can launch.
pub const KERNEL: &str = "gpu.kernel";

/// The extent of a block, a grid or a cluster along each [`Dimension`](super::Dimension).
pub type KnownSize = AllOf<(DenseArray<i32>, Length<3>)>;

/// A function that runs on a device.
///
/// ```mlir
/// gpu.module @kernels {
///   gpu.func @scale(%data: memref<?xf32>) workgroup(%tile : memref<32xf32, 3>) kernel {
///     gpu.return
///   }
/// }
/// ```
///
/// As in MLIR, its name and the [`KERNEL`] mark are discardable attributes.
#[op(
    name = "func",
    format = [
        "custom<header>(attr-dict, $function_type, $arg_attrs, $res_attrs,",
        "$workgroup_attrib_attrs, $private_attrib_attrs) $body",
    ],
    traits(Parent<GpuModuleOp>, Symbol, IsolatedFromAbove, AutomaticAllocationScope, AffineScope),
    interfaces(FunctionLike),
    verify
)]
pub struct GpuFuncOp {
    function_type: FunctionType,
    arg_attrs: Option<Vec<DictionaryAttr>>,
    res_attrs: Option<Vec<DictionaryAttr>>,
    workgroup_attrib_attrs: Option<Vec<DictionaryAttr>>,
    private_attrib_attrs: Option<Vec<DictionaryAttr>>,
    /// The size of a block in every launch of it.
    known_block_size: Option<KnownSize>,
    /// The size of the grid in every launch of it.
    known_grid_size: Option<KnownSize>,
    /// The size of a cluster in every launch of it.
    known_cluster_size: Option<KnownSize>,
    /// Its entry block takes the function's arguments, then the workgroup's buffers, then the private ones.
    body: Region<NonEmpty>,
}

impl<'ir> FunctionLike<'ir> for GpuFuncOp<'ir> {
    fn allows_extra_block_arguments(&self) -> bool {
        true
    }
}

impl<'ir> GpuFuncOp<'ir> {
    /// Builds a function with an empty entry block, which takes the arguments and then buffers of the types
    /// `workgroup` and `private`. Unlike [`build`](Self::build), it sets the name and counts the buffers.
    #[track_caller]
    pub fn create(
        at: InsertPoint<'ir>,
        name: impl AsRef<[u8]>,
        ty: FunctionType<'ir>,
        workgroup: &[Type<'ir>],
        private: &[Type<'ir>],
    ) -> Self {
        let arguments = [&ty.inputs().to_vec(), workgroup, private].concat();
        let function = Self::build(at).function_type(ty).body(arguments, |_, _| {}).finish();
        let (edit, context) = (at.editor(), at.context());
        edit.set_attribute(function, "sym_name", StringAttr::new(context, name));
        edit.set_attribute(function, WORKGROUP_COUNT, attribution::count_attribute(context, workgroup.len()));
        function
    }

    /// Its first block.
    ///
    /// # Panics
    /// If it has none, which verification refuses.
    #[track_caller]
    pub fn entry(self) -> Block<'ir> {
        self.body().entry().expect("a `gpu.func` has a block")
    }

    /// Lets the host launch it.
    #[track_caller]
    pub fn mark_as_kernel(self, edit: Editor<'ir>) {
        edit.set_attribute(self, KERNEL, UnitAttr::new(self.context()));
    }

    /// The reference by which a [`LaunchFuncOp`](super::LaunchFuncOp) names it, if it stands in a module.
    pub fn kernel_symbol(self) -> Option<SymbolRef<'ir>> {
        let module = self.parent_op()?.symbol_name()?;
        Some(SymbolRef::nested(self.context(), module, [self.symbol_name()?]))
    }

    /// Whether the host can launch it.
    pub fn is_kernel(self) -> bool {
        is_kernel(*self)
    }

    /// The values that a caller passes.
    pub fn arguments(self) -> Values<'ir> {
        self.body().arguments().slice(..self.function_type().inputs().len())
    }

    /// The buffers that the threads of a block share.
    pub fn workgroup_attributions(self) -> Values<'ir> {
        self.attributions().workgroup
    }

    /// The buffers that each thread has to itself.
    pub fn private_attributions(self) -> Values<'ir> {
        self.attributions().private
    }

    fn attributions(self) -> Attributions<'ir> {
        Attributions::of(*self, self.function_type().inputs().len())
    }

    fn verify(self) -> Result<()> {
        let results = self.function_type().results();
        ensure!(
            results.is_empty() || !self.is_kernel(),
            "expected a kernel to return nothing, found `({results})`"
        );
        self.attributions().verify()
    }
}

pub(super) fn is_kernel(function: Operation<'_>) -> bool {
    function.attribute(KERNEL).is_some_and(Attribute::is::<UnitAttr>)
}

/// All that comes before the body. It is one directive because three of its parts go into `attr-dict`.
mod header {
    use super::*;

    type Parsed<'c> = Option<Vec<DictionaryAttr<'c>>>;

    pub(super) const STARTS: Starts = Starts::with("@").then_maybe("-> workgroup private kernel attributes");

    pub(super) fn parse<'c>(
        p: &mut OpParser<'c>,
    ) -> Result<(DictionaryAttr<'c>, FunctionType<'c>, Parsed<'c>, Parsed<'c>, Parsed<'c>, Parsed<'c>)> {
        let (context, name) = (p.context(), p.symbol_name()?);
        let (mark, arguments) = (p.mark(), signature::parse_arguments(p, false)?);
        if !arguments.has_names && !arguments.types.is_empty() {
            return Err(p.error_at(mark, "expected names for the arguments: a `gpu.func` always has a body"));
        }
        let results = signature::parse_results(p)?;
        let ty = FunctionType::new(context, arguments.types, results.types);
        let workgroup = attribution::parse_list(p, "workgroup")?;
        let private = attribution::parse_list(p, "private")?;

        let count = attribution::count_attribute(context, workgroup.len());
        let mut implied = vec![("sym_name", name.into()), (WORKGROUP_COUNT, count)];
        implied.extend(p.eat("kernel").then(|| (KERNEL, UnitAttr::new(context).into())));
        let attributes = attribution::parse_dictionary(p, OpParser::dictionary_with_keyword, &implied)?;

        let if_any = |all: Vec<DictionaryAttr<'c>>| all.iter().any(|own| !own.is_empty()).then_some(all);
        Ok((attributes, ty, arguments.attributes, results.attributes, if_any(workgroup), if_any(private)))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        mut attributes: AttrDict<'c>,
        ty: FunctionType<'c>,
        arguments: Dictionaries<'c>,
        results: Dictionaries<'c>,
        workgroup: Dictionaries<'c>,
        private: Dictionaries<'c>,
    ) {
        let function = p.op();
        let Some(name) = function.symbol_name() else { return p.fall_back() };
        p.symbol_name(name);
        signature::print(p, ty, arguments, results);
        Attributions::of(function, ty.inputs().len()).print(p, [workgroup, private]);
        if is_kernel(function) {
            p.text(" kernel");
            attributes = attributes.without(KERNEL);
        }
        p.attr_dict_with_keyword(&attributes.without("sym_name").without(WORKGROUP_COUNT));
    }
}

/// Leaves a [`GpuFuncOp`] with its results.
///
/// ```mlir
/// gpu.module @device {
///   gpu.func @same(%x: f32) -> f32 {
///     gpu.return %x : f32
///   }
/// }
/// ```
#[op(
    format = "attr-dict ($operands^ : type($operands))?",
    traits(Parent<GpuFuncOp>, Pure, Terminator),
    verify
)]
pub struct ReturnOp {
    operands: Vec<Operand>,
}

impl ReturnOp<'_> {
    fn verify(self) -> Result<()> {
        let expected =
            self.enclosing::<GpuFuncOp>().map(|function| function.result_types()).unwrap_or_default();
        verify_flow(self.operands().types(), "its operands", expected, "the function's results")
    }
}
