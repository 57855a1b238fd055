//! Finds the symbols of a module, and takes their addresses.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

use super::*;

/// Whether an op can stand for an LLVM module, as `builtin.module` and `gpu.module` do.
fn is_module(op: Operation<'_>) -> bool {
    op.has_trait::<SymbolTable>() && op.has_trait::<IsolatedFromAbove>()
}

pub(super) fn verify_in_module(op: Operation<'_>) -> Result<()> {
    ensure!(
        op.parent_op().is_none_or(|parent| is_module(parent) || !parent.is_registered()),
        "must stand directly inside a module"
    );
    Ok(())
}

/// The symbol `name` of the module that `user` is in.
pub(super) fn module_symbol<'ir>(user: Operation<'ir>, name: SymbolRef<'ir>) -> Option<Operation<'ir>> {
    user.ancestors().find(|&op| is_module(op))?.own_symbol(name.root())
}

pub(super) fn module_function<'ir>(user: Operation<'ir>, name: SymbolRef<'ir>) -> Result<FuncOp<'ir>> {
    as_function(name, module_symbol(user, name))
}

pub(super) fn as_function<'ir>(name: SymbolRef<'ir>, symbol: Option<Operation<'ir>>) -> Result<FuncOp<'ir>> {
    symbol.and_then(Operation::cast::<FuncOp>).ok_or_else(|| wrong_symbol(name, "an `llvm.func`", symbol))
}

pub(super) fn wrong_symbol(name: SymbolRef<'_>, expected: &str, found: Option<Operation<'_>>) -> Error {
    let found = found.map_or_else(|| "no such symbol".to_owned(), |op| format!("`{}`", op.op_name()));
    Error::new(format!("expected `{name}` to be {expected}, found {found}"))
}

/// The address of a global, an alias or a function.
///
/// ```mlir
/// llvm.mlir.global @counter(0 : i32) : i32
/// %p = llvm.mlir.addressof @counter : !llvm.ptr
/// ```
#[op(
    name = "mlir.addressof",
    format = "$global_name attr-dict : qualified(type($res))",
    traits(Pure, ConstantLike),
    verify_symbols,
    fold
)]
pub struct AddressOfOp {
    global_name: FlatSymbolRef,
    res: Res<PointerType>,
}

impl<'ir> AddressOfOp<'ir> {
    fn verify_symbols(self) -> Result<()> {
        let (name, found) = (self.global_name(), self.res().ty());
        let symbol = module_symbol(*self, name);
        let expected = if let Some(global) = symbol.and_then(Operation::cast::<GlobalOp>) {
            PointerType::new(self.context(), global.addr_space().cast_unsigned()).into()
        } else if let Some(alias) = symbol.and_then(Operation::cast::<AliasOp>) {
            initial_value(alias.initializer())?.ty()
        } else if symbol.is_some_and(Operation::is::<AnyOp<(FuncOp, IFuncOp)>>) {
            found
        } else {
            return Err(wrong_symbol(name, "an LLVM global, alias or function", symbol));
        };
        ensure!(expected == found, "expected `{expected}` for the address of `{name}`, found `{found}`");
        Ok(())
    }

    fn fold(self) -> Option<Folded<'ir>> {
        Some(Attribute::from(self.global_name()).into())
    }
}

/// The address of a function that acts as the named one, and is in this shared object.
///
/// ```mlir
/// llvm.func @draw()
/// %p = llvm.dso_local_equivalent @draw : !llvm.ptr
/// ```
#[op(
    name = "dso_local_equivalent",
    format = "$function_name attr-dict : qualified(type($res))",
    traits(Pure, ConstantLike),
    verify_symbols,
    fold
)]
pub struct DSOLocalEquivalentOp {
    function_name: FlatSymbolRef,
    res: Res<PointerType>,
}

impl<'ir> DSOLocalEquivalentOp<'ir> {
    fn verify_symbols(self) -> Result<()> {
        let name = self.function_name();
        let Some(alias) = module_symbol(*self, name).and_then(Operation::cast::<AliasOp>) else {
            let linkage = module_function(*self, name)?.linkage();
            ensure!(
                linkage != Linkage::ExternWeak,
                "expected `{name}` to have a linkage other than `extern_weak`"
            );
            return Ok(());
        };
        let mut targets = alias
            .initializer()
            .walk()
            .of::<AddressOfOp>()
            .filter_map(|address| module_symbol(*address, address.global_name()));
        ensure!(
            !targets.any(Operation::is::<GlobalOp>),
            "expected `{name}` to be an alias of a function, found one of a variable"
        );
        Ok(())
    }

    fn fold(self) -> Option<Folded<'ir>> {
        Some(Attribute::from(DSOLocalEquivalentAttr::new(self.context(), self.function_name())).into())
    }
}

/// The address of the block that has a [`BlockTagOp`].
///
/// ```mlir
/// llvm.func @jump() {
///   %target = llvm.blockaddress <function = @jump, tag = <id = 0>> : !llvm.ptr
///   llvm.indirectbr %target : !llvm.ptr, [^end]
/// ^end:
///   llvm.blocktag <id = 0>
///   llvm.return
/// }
/// ```
#[op(
    name = "blockaddress",
    format = "$block_addr attr-dict : qualified(type($res))",
    traits(Pure, ConstantLike),
    verify,
    fold
)]
pub struct BlockAddressOp {
    block_addr: BlockAddressAttr,
    res: Res<PointerType>,
}

/// The tags in a function, which all addresses into it share.
struct BlockTags(HashSet<u32>);

impl<'ir> BlockAddressOp<'ir> {
    fn verify(self) -> Result<()> {
        let (name, tag) = (self.block_addr().function(), self.block_addr().tag());
        let function = module_function(*self, name)?;
        let tags = function.recall::<BlockTags>().unwrap_or_else(|| {
            function.remember(BlockTags(function.walk().of::<BlockTagOp>().map(|op| op.tag().id()).collect()))
        });
        ensure!(tags.0.contains(&tag.id()), "expected `{name}` to have a block with the tag {}", tag.id());
        Ok(())
    }

    fn fold(self) -> Option<Folded<'ir>> {
        Some(Attribute::from(self.block_addr()).into())
    }
}
