//! Compiles a function of `scf.parallel` loops to SPIR-V, and runs it through Vulkan.

mod device;

use dialect_runtime::prelude::*;
use dialects::{func, gpu, spirv};

/// The passes that lead from loops to a `spirv.module`.
pub const PIPELINE: &str = "builtin.module(
    func.func(gpu-map-parallel-loops), convert-parallel-loops-to-gpu, lower-affine, canonicalize,
    gpu-kernel-outlining, canonicalize,
    spirv-attach-target{ver=v1.3 caps=Shader}, convert-gpu-to-spirv,
    spirv.module(spirv-lower-abi-attrs, spirv-update-vce))";

/// A buffer that the function takes. Its elements have 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buffer {
    /// How many elements it has.
    pub length: usize,
    /// Whether they are floats, and not integers.
    pub holds_floats: bool,
}

/// What the kernel finds at one binding.
#[derive(Clone, Copy, Debug)]
enum Binding {
    /// The buffer at this place among the function's.
    Buffer(usize),
    /// The bits of a number that the function computes with.
    Constant(u32),
}

/// A compiled kernel, with all that its launch said.
#[derive(Debug)]
pub struct Kernel {
    binary: Vec<u32>,
    entry_point: String,
    workgroups: [u32; 3],
    buffers: Vec<Buffer>,
    bindings: Vec<Binding>,
}

impl Kernel {
    /// Compiles a function that takes buffers and has one nest of parallel loops, with constant bounds.
    ///
    /// # Errors
    /// If `text` is no such function, or a pass fails.
    pub fn compile(text: &str) -> Result<Self> {
        let mut ir = Ir::parse(&Context::new(dialects::all()), text)?;
        let passes = PassRegistry::new()
            .add::<dialects::passes::Canonicalize>()
            .add::<gpu::KernelOutlining>()
            .add::<gpu::MapParallelLoops>();
        dialect_lowerings::register(passes).parse(PIPELINE)?.run(&mut ir)?;

        let launches: Vec<_> = ir.walk().of::<gpu::LaunchFuncOp>().collect();
        let [launch] = launches[..] else {
            bail!("expected one nest of parallel loops, found {}", launches.len())
        };
        let (Some(function), Some(module)) =
            (launch.enclosing::<func::FuncOp>(), ir.walk().of::<spirv::ModuleOp>().next())
        else {
            bail!("expected the loops to stand in a function")
        };
        let is_host_work = |op: &Operation<'_>| *op != *launch && !op.is_effect_free();
        if let Some(op) = function.body().ops().find(is_host_work) {
            return Err(op.error("stands outside the loops, and only those are run"));
        }
        let binding = |value: Value<'_>| match value.is_argument() {
            true => Ok(Binding::Buffer(value.index())),
            false => bits_of(value).map(Binding::Constant),
        };
        Ok(Self {
            binary: dialect_targets::spirv::serialize(module)?,
            entry_point: launch.kernel().leaf().as_str().to_owned(),
            workgroups: [
                bits_of(launch.grid_size_x())?,
                bits_of(launch.grid_size_y())?,
                bits_of(launch.grid_size_z())?,
            ],
            buffers: function.argument_types().iter().map(buffer).collect::<Result<_>>()?,
            bindings: launch.kernel_operands().iter().map(binding).collect::<Result<_>>()?,
        })
    }

    /// The words of its SPIR-V.
    pub fn binary(&self) -> &[u32] {
        &self.binary
    }

    /// The buffers that the function takes.
    pub fn buffers(&self) -> &[Buffer] {
        &self.buffers
    }

    /// Runs it on the first device that Vulkan offers. `contents` has the bits of each buffer, before and after.
    ///
    /// # Errors
    /// If `contents` does not fit [`buffers`](Self::buffers), or Vulkan fails or has no device.
    pub fn run(&self, contents: &mut [Vec<u32>]) -> Result<()> {
        let lengths: Vec<_> = self.buffers.iter().map(|buffer| buffer.length).collect();
        ensure!(
            contents.iter().map(Vec::len).eq(lengths.clone()),
            "expected buffers of the lengths {lengths:?}"
        );
        let words = |binding: &Binding| match *binding {
            Binding::Buffer(place) => contents[place].clone(),
            Binding::Constant(bits) => vec![bits],
        };
        let mut bound: Vec<_> = self.bindings.iter().map(words).collect();
        device::dispatch(self, &mut bound).map_err(|error| Error::new(format!("Vulkan failed: {error}")))?;
        for (binding, words) in self.bindings.iter().zip(bound) {
            if let Binding::Buffer(place) = *binding {
                contents[place] = words;
            }
        }
        Ok(())
    }
}

fn buffer(ty: Type<'_>) -> Result<Buffer> {
    let memref = ty.cast::<MemRefType>().filter(|memref| memref.layout().is_none());
    let length = memref.and_then(|memref| usize::try_from(memref.element_count()?).ok());
    match length.filter(|_| ty.element_or_self().is::<AnyOf<(I32, F32)>>()) {
        Some(length) => Ok(Buffer { length, holds_floats: ty.element_or_self().is::<F32>() }),
        None => bail!("expected a plain memref of `i32` or `f32` with a static shape, found `{ty}`"),
    }
}

fn bits_of(value: Value<'_>) -> Result<u32> {
    let integer = value.constant::<IntegerAttr>().and_then(|number| i32::try_from(number.to_i64()?).ok());
    let float = || value.constant::<f32>().map(f32::to_bits);
    let bits = integer.map(i32::cast_unsigned).or_else(float);
    bits.ok_or_else(|| {
        Error::new(format!("expected the loops to use constants of 32 bits, found a `{}`", value.ty()))
    })
}
