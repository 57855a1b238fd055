//! Device code that has been compiled.

use dialect_runtime::prelude::*;

use super::{AnyTarget, OffloadingHandler};

/// What a [`GpuModuleOp`](super::GpuModuleOp) becomes: an object for each of its targets.
///
/// ```mlir
/// gpu.binary @kernels [#gpu.object<#nvvm.target, assembly = "...">]
/// ```
#[op(format = "$sym_name custom<handler>($offloading_handler) attr-dict $objects", traits(Symbol), verify)]
pub struct BinaryOp {
    sym_name: SymbolName,
    #[name = "offloadingHandler"]
    offloading_handler: Option<dyn OffloadingHandler>,
    objects: Vec<Object>,
}

impl BinaryOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(!self.objects().is_empty(), "expected at least one object");
        Ok(())
    }
}

/// `<#handler>`. Nothing stands for a bare `#gpu.select_object`.
mod handler {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<").optional();

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Option<Attribute<'c>>> {
        if !p.eat("<") {
            return Ok(Some(SelectObject::new(p.context(), None).into()));
        }
        let handler = p.attribute()?;
        p.expect(">").map(|()| Some(handler))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, handler: Option<Dyn<'c, dyn OffloadingHandler>>) {
        let Some(handler) = handler else { return };
        if handler.cast::<SelectObject>().is_none_or(|select| select.target().is_some()) {
            p.text("<");
            p.attribute(*handler);
            p.text(">");
        }
    }
}

/// The handler that embeds one object of a binary: by default the first.
#[attr(dialect = "gpu", format = "(`<` $target^ `>`)?", interfaces(OffloadingHandler), verify)]
pub struct SelectObject {
    /// The object's position, or its target.
    target: Option<AnyAttr>,
}

impl OffloadingHandler for SelectObject<'_> {}

impl SelectObject<'_> {
    fn verify(self) -> Result<()> {
        let Some(choice) = self.target() else { return Ok(()) };
        let is_position = choice.cast::<IntegerAttr>().is_some_and(|position| !position.is_negative());
        ensure!(
            is_position || choice.is::<AnyTarget>(),
            "expected a position or a GPU target, found `{choice}`"
        );
        Ok(())
    }
}

/// How far an [`Object`] has been compiled.
#[enum_attr(int = i32, attr_class = "GPU_CompilationTargetEnum")]
pub enum CompilationTarget {
    /// To a form that is not yet the device's own, such as LLVM bitcode.
    #[symbol = "Offload"]
    Offload = 1,
    /// To the device's assembly language.
    #[symbol = "Assembly"]
    Assembly,
    /// To machine code for one device.
    #[name = "bin"]
    #[symbol = "Binary"]
    Binary,
    /// To a bundle that serves several devices.
    #[symbol = "Fatbin"]
    Fatbin,
}

/// The code for one target.
#[attr(
    dialect = "gpu",
    format = [
        "`<` $target , (`properties` = $properties^ ,)? (`kernels` = $kernels^ ,)?",
        "custom<contents>($format, $object) `>`",
    ]
)]
pub struct Object {
    target: AnyTarget,
    format: CompilationTarget,
    object: StringAttr,
    properties: Option<DictionaryAttr>,
    kernels: Option<KernelTable>,
}

/// `assembly = "..."`, or the string alone for a `fatbin`.
mod contents {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("offload assembly bin fatbin <string>");

    pub(super) fn parse<'c>(p: &mut Parser<'c>) -> Result<(CompilationTarget, StringAttr<'c>)> {
        let mut format = CompilationTarget::Fatbin;
        if p.peek_keyword().is_some() {
            format = p.read::<CompilationTarget>()?;
            p.expect("=")?;
        }
        Ok((format, p.read::<StringAttr>()?))
    }

    pub(super) fn print<'c>(p: &mut Printer<'c>, format: CompilationTarget, object: StringAttr<'c>) {
        if format != CompilationTarget::Fatbin {
            write!(p, "{format} = ");
        }
        p.attribute(object);
    }
}

/// What is known about one compiled kernel.
#[attr(
    dialect = "gpu",
    format = "`<` $name , $function_type (, struct($arg_attrs, $metadata)^)? `>`",
    verify
)]
pub struct KernelMetadata {
    name: StringAttr,
    function_type: AnyType,
    arg_attrs: Option<ArrayOf<DictionaryAttr>>,
    metadata: Option<DictionaryAttr>,
}

impl KernelMetadata<'_> {
    fn verify(self) -> Result<()> {
        ensure!(!self.name().as_bytes().is_empty(), "expected a name for the kernel, found an empty string");
        Ok(())
    }
}

/// The kernels of an [`Object`], in the order of their names.
#[attr(dialect = "gpu", format = "`<` custom<sorted_kernels>($kernels) `>`", verify)]
pub struct KernelTable {
    #[name = "kernel_table"]
    kernels: Vec<KernelMetadata>,
}

impl KernelTable<'_> {
    fn verify(self) -> Result<()> {
        let names = || self.kernels().iter().map(KernelMetadata::name);
        for (name, next) in names().zip(names().skip(1)) {
            ensure!(
                name.as_bytes() < next.as_bytes(),
                "expected distinct names in order, found {next} after {name}"
            );
        }
        Ok(())
    }
}

/// `[#a, #b]` in any order, or nothing.
mod sorted_kernels {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("[").optional();

    pub(super) fn parse<'c>(p: &mut Parser<'c>) -> Result<Vec<KernelMetadata<'c>>> {
        if !p.eat("[") {
            return Ok(Vec::new());
        }
        let mut kernels = p.separated(Parser::read::<KernelMetadata>)?;
        p.expect("]")?;
        kernels.sort_by_key(|kernel| kernel.name().as_bytes());
        Ok(kernels)
    }

    pub(super) fn print<'c>(p: &mut Printer<'c>, kernels: List<'c, KernelMetadata<'c>>) {
        if !kernels.is_empty() {
            p.text("[");
            p.separated(kernels, Printer::attribute);
            p.text("]");
        }
    }
}
