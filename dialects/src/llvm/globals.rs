//! What a module holds beside functions: variables, aliases, comdats and notes to the linker.

use dialect_runtime::prelude::*;

use super::syntax::{eat_case, print_case};
use super::{Visibility, *};

/// The keywords that a global or an alias starts with.
#[clause(format = "custom<modifiers>($linkage, $visibility, $thread_local, $unnamed_addr)")]
pub struct Linking {
    linkage: Linkage,
    #[name = "visibility_"]
    #[default(Visibility::Default)]
    visibility: Visibility,
    #[name = "thread_local_"]
    thread_local: Flag,
    unnamed_addr: Option<UnnamedAddr>,
}

mod modifiers {
    use super::{Visibility, *};

    pub const STARTS: Starts = Starts::with(
        "private internal available_externally linkonce weak common appending extern_weak linkonce_odr \
         weak_odr external hidden protected thread_local unnamed_addr local_unnamed_addr",
    )
    .optional();

    pub fn parse(p: &mut OpParser<'_>) -> Result<(Linkage, Option<Visibility>, bool, Option<UnnamedAddr>)> {
        let linkage = eat_case(p).unwrap_or(Linkage::External);
        Ok((linkage, eat_case(p), p.eat("thread_local"), eat_case(p).or(Some(UnnamedAddr::None))))
    }

    pub fn print(
        p: &mut OpPrinter<'_>,
        linkage: Linkage,
        visibility: Visibility,
        thread_local: bool,
        unnamed_addr: Option<UnnamedAddr>,
    ) {
        p.text(linkage.as_str());
        print_case(p, visibility, Visibility::Default);
        p.text(if thread_local { " thread_local" } else { "" });
        print_case(p, unnamed_addr.unwrap_or(UnnamedAddr::None), UnnamedAddr::None);
    }
}

/// A variable that lasts as long as the program. It starts as `value`, or as what its initializer returns.
///
/// ```mlir
/// llvm.mlir.global private constant @greeting("hello\00")
/// llvm.mlir.global @counter(0 : i32) : i32
/// ```
#[op(
    name = "mlir.global",
    format = [
        "$linking (`constant` $constant^)? $sym_name `(` ($value^)? `)` (`comdat` `(` $comdat^ `)`)?",
        "`` custom<Self>(ref($value), attr-dict, $global_type, $initializer)",
    ],
    traits(IsolatedFromAbove, Symbol),
    verify = verify_in_module,
    verify,
    verify_regions
)]
pub struct GlobalOp {
    global_type: GlobalType,
    constant: Flag,
    sym_name: SymbolName,
    linking: Clause<Linking>,
    dso_local: Flag,
    externally_initialized: Flag,
    value: Option<AnyAttr>,
    alignment: Option<i64>,
    #[default]
    addr_space: AllOf<(i32, AtLeast<0>)>,
    section: Option<String>,
    comdat: Option<SymbolRef>,
    dbg_exprs: Option<ArrayOf<DIGlobalVariableExpressionAttr>>,
    target_specific_attrs: Option<ArrayAttr>,
    initializer: Region<AtMostOneBlock>,
}

/// A type that a global or an alias can have.
#[constraint(expected = "a type that a global can have")]
pub fn GlobalType(ty: Type<'_>) -> bool {
    ty.is::<LlvmType>() && !ty.is::<AnyOf<(VoidType, TokenType, MetadataType, LabelType)>>()
        || ty.is::<dyn PointerElement>()
}

impl<'c> GlobalOp<'c> {
    fn verify(self) -> Result<()> {
        let (ty, value) = (self.global_type(), self.value());
        if let Some(text) = value.and_then(Attribute::cast::<StringAttr>) {
            verify_string_type(text, ty)?;
        }
        if let Some(target) = ty.cast::<TargetExtType>() {
            ensure!(target.fits_in_global(), "expected a type that a global can have, found `{ty}`");
            ensure!(value.is_none(), "expected no value for a global of type `{ty}`");
        }
        match (self.linking().linkage(), value) {
            (Linkage::Common, Some(value)) => {
                ensure!(is_zero(value), "expected zero for `common` linkage, found `{value}`")
            }
            (Linkage::Appending, _) => {
                ensure!(ty.is::<ArrayType>(), "expected an array for `appending` linkage, found `{ty}`")
            }
            _ => {}
        }
        verify_comdat(*self, self.comdat())?;
        let alignment = self.alignment().map_or(1, i64::cast_unsigned);
        ensure!(
            alignment.is_power_of_two(),
            "expected an alignment that is a power of two, found {alignment}"
        );
        Ok(())
    }

    fn verify_regions(self) -> Result<()> {
        if self.initializer().is_empty() {
            return Ok(());
        }
        let (expected, found) = (self.global_type(), initial_value(self.initializer())?.ty());
        ensure!(expected == found, "expected its initializer to return `{expected}`, found `{found}`");
        verify_no_effects(self.initializer())?;
        ensure!(self.value().is_none(), "expected a value or an initializer, found both");
        Ok(())
    }

    const STARTS: Starts = Starts::with("{ :").optional().then_maybe("{ :");

    /// Reads the attributes, and then the type and the initializer, which a string needs neither of.
    fn parse(
        p: &mut OpParser<'c>,
        value: Option<Attribute<'c>>,
    ) -> Result<(DictionaryAttr<'c>, Type<'c>, Region<'c>)> {
        let attributes = p.optional_dictionary()?;
        if p.eat(":") {
            return Ok((attributes, p.ty()?, if p.peek("{") { p.region()? } else { p.empty_region() }));
        }
        match value.and_then(Attribute::cast::<StringAttr>) {
            Some(text) => Ok((attributes, string_type(text), p.empty_region())),
            None => Err(p.error_at(p.op_mark(), "expected `: type`, which only a string can do without")),
        }
    }

    fn print(
        p: &mut OpPrinter<'c>,
        value: Option<Attribute<'c>>,
        attributes: AttrDict<'c>,
        ty: Type<'c>,
        initializer: Region<'c>,
    ) {
        // MLIR writes the address space even where it is the default.
        match p.op().attribute("addr_space") {
            Some(space) => p.attr_dict(&attributes.with("addr_space", space)),
            None => p.attr_dict(&attributes),
        }
        if !value.is_some_and(Attribute::is::<StringAttr>) {
            p.text(" : ");
            p.ty(ty);
        }
        if !initializer.is_empty() {
            p.text(" ");
            p.region(initializer);
        }
    }
}

fn is_zero(value: Attribute<'_>) -> bool {
    if let Some(elements) = value.cast::<DenseElementsAttr>() {
        return elements.splat_value().map_or_else(|| elements.iter().all(is_zero), is_zero);
    }
    value.cast::<IntegerAttr>().is_some_and(IntegerAttr::is_zero)
        || value.cast::<FloatAttr>().is_some_and(|float| float.to_f64() == 0.0)
        || value.cast::<ArrayAttr>().is_some_and(|array| array.items().iter().all(is_zero))
        || value.cast::<SparseElementsAttr>().is_some_and(|sparse| is_zero(sparse.values().into()))
}

/// What the initializer of a global or an alias returns.
pub(super) fn initial_value(initializer: Region<'_>) -> Result<Value<'_>> {
    let value = initializer.entry().and_then(|block| block.last_op()?.cast::<ReturnOp>()?.arg());
    value.ok_or_else(|| Error::new("expected its initializer to end with an `llvm.return` of a value"))
}

fn verify_no_effects(initializer: Region<'_>) -> Result<()> {
    match initializer.ops().find(|op| !op.is_effect_free() || op.has_trait::<RecursiveEffects>()) {
        Some(op) => Err(op.error("may have side effects, so it cannot be in an initializer")),
        None => Ok(()),
    }
}

fn verify_linkage(linkage: Linkage, unfit: &[Linkage]) -> Result<()> {
    ensure!(!unfit.contains(&linkage), "expected a linkage that it can have, found `{linkage}`");
    Ok(())
}

/// A second name for the address that its initializer returns.
///
/// ```mlir
/// llvm.mlir.global @counter(0 : i32) : i32
/// llvm.mlir.alias external @tally : i32 {
///   %p = llvm.mlir.addressof @counter : !llvm.ptr
///   llvm.return %p : !llvm.ptr
/// }
/// ```
#[op(
    name = "mlir.alias",
    format = "$linking $sym_name attr-dict : $alias_type $initializer",
    traits(IsolatedFromAbove, Symbol),
    verify,
    verify_regions
)]
pub struct AliasOp {
    alias_type: GlobalType,
    sym_name: SymbolName,
    linking: Clause<Linking>,
    dso_local: Flag,
    initializer: Region<SingleBlock>,
}

impl AliasOp<'_> {
    fn verify(self) -> Result<()> {
        verify_linkage(self.linking().linkage(), &[Linkage::Appending, Linkage::Common, Linkage::ExternWeak])
    }

    fn verify_regions(self) -> Result<()> {
        let ty = initial_value(self.initializer())?.ty();
        ensure!(ty.is::<PointerType>(), "expected its initializer to return a pointer, found `{ty}`");
        verify_no_effects(self.initializer())
    }
}

/// A function whose address `resolver` picks when the program is loaded.
///
/// ```mlir
/// llvm.func @plain_draw()
/// llvm.func @pick() -> !llvm.ptr {
///   %p = llvm.mlir.addressof @plain_draw : !llvm.ptr
///   llvm.return %p : !llvm.ptr
/// }
/// llvm.mlir.ifunc external @draw : !llvm.func<void ()>, !llvm.ptr @pick
/// ```
#[op(
    name = "mlir.ifunc",
    format = [
        "custom<Self>($linkage, $visibility, $unnamed_addr) $sym_name",
        ": $i_func_type , $resolver_type $resolver attr-dict",
    ],
    traits(IsolatedFromAbove, Symbol),
    verify,
    verify_symbols
)]
pub struct IFuncOp {
    sym_name: SymbolName,
    i_func_type: AnyType,
    resolver: FlatSymbolRef,
    resolver_type: AnyType,
    linkage: Linkage,
    dso_local: Flag,
    #[default]
    address_space: AllOf<(i32, AtLeast<0>)>,
    #[default(UnnamedAddr::None)]
    unnamed_addr: UnnamedAddr,
    #[name = "visibility_"]
    #[default(Visibility::Default)]
    visibility: Visibility,
}

impl IFuncOp<'_> {
    fn verify(self) -> Result<()> {
        use Linkage::{Appending, AvailableExternally, Common, ExternWeak};
        verify_linkage(self.linkage(), &[Appending, AvailableExternally, Common, ExternWeak])
    }

    fn verify_symbols(self) -> Result<()> {
        let (mut name, mut followed) = (self.resolver(), foldhash::HashSet::default());
        while let Some(alias) = module_symbol(*self, name).and_then(Operation::cast::<AliasOp>) {
            ensure!(
                followed.insert(name),
                "expected a function as its resolver, found aliases that form a cycle"
            );
            // Where an alias computes its address, there is no telling what it stands for.
            let Some(address) = initial_value(alias.initializer())?.defined_by::<AddressOfOp>() else {
                return Ok(());
            };
            name = address.global_name();
        }
        let resolver = module_function(*self, name)?;
        ensure!(
            !resolver.is_declaration() && resolver.linkage() != Linkage::AvailableExternally,
            "expected the resolver `{name}` to be defined in this module"
        );
        let returned = resolver.function_type().return_type();
        ensure!(
            returned.is::<PointerType>(),
            "expected the resolver to return a pointer, found `{returned}`"
        );
        let expected = PointerType::new(self.context(), self.address_space().cast_unsigned());
        let found = self.resolver_type();
        ensure!(found == expected.into(), "expected `{expected}` as the resolver's type, found `{found}`");
        Ok(())
    }

    const STARTS: Starts = Starts::with("<keyword>").optional();

    fn parse(p: &mut OpParser<'_>) -> Result<(Linkage, Option<Visibility>, Option<UnnamedAddr>)> {
        Ok((eat_case(p).unwrap_or(Linkage::External), eat_case(p), eat_case(p)))
    }

    fn print(p: &mut OpPrinter<'_>, linkage: Linkage, visibility: Visibility, unnamed_addr: UnnamedAddr) {
        modifiers::print(p, linkage, visibility, false, Some(unnamed_addr));
    }
}

/// The functions that run before `main`, in the order of their priorities.
///
/// ```mlir
/// llvm.func @start() {
///   llvm.return
/// }
/// llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
/// ```
#[op(
    name = "mlir.global_ctors",
    format = "`ctors` = $ctors , `priorities` = $priorities , `data` = $data attr-dict",
    verify,
    verify_symbols
)]
pub struct GlobalCtorsOp {
    ctors: ArrayOf<FlatSymbolRef>,
    priorities: ArrayOf<i32>,
    data: ArrayOf<AnyOf<(FlatSymbolRef, ZeroAttr)>>,
}

/// The functions that run after `main`, in the order of their priorities.
///
/// ```mlir
/// llvm.func @stop() {
///   llvm.return
/// }
/// llvm.mlir.global_dtors dtors = [@stop], priorities = [0 : i32], data = [#llvm.zero]
/// ```
#[op(
    name = "mlir.global_dtors",
    format = "`dtors` = $dtors , `priorities` = $priorities , `data` = $data attr-dict",
    verify,
    verify_symbols
)]
pub struct GlobalDtorsOp {
    dtors: ArrayOf<FlatSymbolRef>,
    priorities: ArrayOf<i32>,
    data: ArrayOf<AnyOf<(FlatSymbolRef, ZeroAttr)>>,
}

macro_rules! verify_function_list {
    ($($op:ident.$functions:ident),*) => {$(
        impl $op<'_> {
            fn verify(self) -> Result<()> {
                let count = self.$functions().len();
                let (priorities, data) = (self.priorities().len(), self.data().len());
                ensure!(
                    priorities == count && data == count,
                    "expected {count} item(s) in `priorities` and in `data`, found {priorities} and {data}"
                );
                Ok(())
            }

            fn verify_symbols(self) -> Result<()> {
                self.$functions().iter().try_for_each(|name| verify_defined(*self, name))
            }
        }
    )*};
}

verify_function_list!(GlobalCtorsOp.ctors, GlobalDtorsOp.dtors);

fn verify_defined<'ir>(user: Operation<'ir>, name: SymbolRef<'ir>) -> Result<()> {
    let function = as_function(name, user.lookup_symbol(name))?;
    ensure!(!function.is_declaration(), "expected `{name}` to have a body");
    Ok(())
}

/// A table of [`ComdatSelectorOp`]s.
///
/// ```mlir
/// llvm.comdat @groups {
///   llvm.comdat_selector @inline_draw any
/// }
/// ```
#[op(
    format = "$sym_name $body attr-dict",
    traits(NoTerminator, NoRegionArguments, SymbolTable, Symbol),
    verify_regions
)]
pub struct ComdatOp {
    sym_name: SymbolName,
    body: Region<SingleBlock>,
}

impl ComdatOp<'_> {
    fn verify_regions(self) -> Result<()> {
        match self.body().ops().find(|op| !op.is::<ComdatSelectorOp>()) {
            Some(op) => Err(op.error("cannot be in `llvm.comdat`, which holds only `llvm.comdat_selector`s")),
            None => Ok(()),
        }
    }
}

/// Names a group of sections of which the linker keeps one copy, and says how it chooses.
///
/// ```mlir
/// llvm.comdat @groups {
///   llvm.comdat_selector @inline_draw any
/// }
/// ```
#[op(format = "$sym_name $comdat attr-dict", traits(Symbol))]
pub struct ComdatSelectorOp {
    sym_name: SymbolName,
    comdat: Comdat,
}

pub(super) fn verify_comdat<'ir>(user: Operation<'ir>, comdat: Option<SymbolRef<'ir>>) -> Result<()> {
    let Some(name) = comdat else { return Ok(()) };
    match user.lookup_symbol(name) {
        Some(symbol) if symbol.is::<ComdatSelectorOp>() => Ok(()),
        other => Err(wrong_symbol(name, "an `llvm.comdat_selector`", other)),
    }
}

/// Arguments for the linker's command line.
///
/// ```mlir
/// llvm.linker_options ["-lm"]
/// ```
#[op(format = "$options attr-dict", verify = verify_in_module)]
pub struct LinkerOptionsOp {
    options: ArrayOf<String>,
}

/// Facts about the module that linking has to reconcile.
///
/// ```mlir
/// llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
/// ```
#[op(format = "$flags attr-dict", verify = verify_in_module)]
pub struct ModuleFlagsOp {
    flags: ArrayOf<ModuleFlagAttr>,
}
