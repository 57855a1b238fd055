//! The functions and strings that lowered code refers to.

use dialect_runtime::prelude::*;
use dialects::llvm::{self, ArrayType, GEPOp, Linkage, PointerType, VoidType};

use super::emit::Emit;

/// The symbol table around `at`, and the start of its body.
fn table_around(at: InsertPoint<'_>) -> Result<(Operation<'_>, InsertPoint<'_>)> {
    let mut holders = std::iter::successors(at.block().parent_op(), |op| op.parent_op());
    let table = holders.find(|op| op.has_trait::<SymbolTable>());
    let found =
        table.and_then(|table| Some((table, at.editor().at_start(table.all_regions().first()?.entry()?))));
    found.ok_or_else(|| Error::new("needs a module around it, to hold what it refers to"))
}

/// Declares an `llvm.func` in the symbol table around `at`, unless that has the function already.
///
/// # Errors
/// If the name is taken by an `llvm.func` of another type, or by something that is no function.
pub fn declare_function<'ir>(
    at: InsertPoint<'ir>,
    name: &str,
    ty: llvm::FunctionType<'ir>,
) -> Result<SymbolRef<'ir>> {
    let ((table, start), symbol) = (table_around(at)?, SymbolRef::new(at.context(), name));
    let Some(taken) = table.own_symbol(symbol.root()) else {
        llvm::FuncOp::build(start).sym_name(name).function_type(ty).finish();
        return Ok(symbol);
    };
    // Another kind of function may yet be lowered. The verifier then checks the call.
    match taken.cast::<llvm::FuncOp>().map_or(taken.is::<dyn FunctionLike>(), |it| it.function_type() == ty) {
        true => Ok(symbol),
        false => Err(Error::new(format!("needs `{symbol}` to be a function of type `{ty}`"))
            .note(taken.loc(), "the name is taken here")),
    }
}

/// The address of a new private global that holds `text` and a zero byte. A number is added to `name` if it is taken.
///
/// # Errors
/// If there is no symbol table around `at`.
pub fn string_constant<'ir>(at: InsertPoint<'ir>, name: &str, text: impl AsRef<[u8]>) -> Result<Value<'ir>> {
    let ((table, start), context) = (table_around(at)?, at.context());
    let bytes: Vec<_> = text.as_ref().iter().chain(&[0]).map(|byte| byte.cast_signed()).collect();
    let value = DenseElementsAttr::from_slice(
        context,
        RankedTensorType::new(context, &[bytes.len() as i64], I8)?,
        &bytes,
    )?;
    let (ty, pointer) = (*ArrayType::new(context, I8, bytes.len() as u64), PointerType::new(context, 0));
    let name = at.editor().unused_symbol_name(table, name);
    let global =
        llvm::GlobalOp::build(start.with_loc(at.loc())).sym_name(name).global_type(Attribute::from(ty));
    global.linkage(Linkage::Private).constant(true).value(Attribute::from(value)).finish();
    let address =
        llvm::AddressOfOp::build(at).global_name(SymbolRef::new(context, name)).res(pointer).finish();
    Ok(GEPOp::build(at).base(address).elem_type(ty).raw_constant_indices([0]).res(pointer).finish().res())
}

impl<'ir> Emit<'ir> {
    /// Declares and calls a function that returns nothing.
    pub(crate) fn run(self, name: &str, arguments: &[Value<'ir>]) -> Result<()> {
        self.declare_and_call(name, arguments, None).map(drop)
    }

    /// Declares and calls a function that returns a value.
    pub(crate) fn ask(self, name: &str, arguments: &[Value<'ir>], result: Type<'ir>) -> Result<Value<'ir>> {
        let value = self.declare_and_call(name, arguments, Some(result))?;
        value.ok_or_else(|| Error::new(format!("needs a result from `@{name}`")))
    }

    fn declare_and_call(
        self,
        name: &str,
        arguments: &[Value<'ir>],
        result: Option<Type<'ir>>,
    ) -> Result<Option<Value<'ir>>> {
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty()).collect();
        let callee = declare_function(self.at, name, function_type(self.context(), &types, result, false))?;
        Ok(self.call(callee, arguments, result).result())
    }
}

pub(crate) fn function_type<'c>(
    context: &'c Context,
    arguments: &[Type<'c>],
    result: Option<Type<'c>>,
    is_variadic: bool,
) -> llvm::FunctionType<'c> {
    llvm::FunctionType::new(
        context,
        result.unwrap_or_else(|| VoidType.into_type(context)),
        arguments,
        is_variadic,
    )
}
