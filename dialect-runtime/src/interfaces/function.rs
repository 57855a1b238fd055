//! Ops that define or declare a function.

use super::verify_flow;
use crate::op::Usual;
use crate::prelude::*;

/// An op that defines a function, or declares one.
///
/// The defaults suit an op with one region and the attributes `function_type`, `arg_attrs` and `res_attrs`.
/// The verifier checks the entry block against the argument types. It has each attribute of an argument
/// or a result checked by the dialect that its name starts with.
///
/// ```
/// use dialect_runtime::interfaces::{function_body, signature, visibility};
/// use dialect_runtime::prelude::*;
///
/// #[op(
///     format = [
///         "custom<visibility>($sym_visibility) $sym_name ``",
///         "custom<signature>($function_type, $arg_attrs, $res_attrs) `` custom<function_body>(attr-dict, $body)",
///     ],
///     traits(Symbol, IsolatedFromAbove),
///     interfaces(FunctionLike)
/// )]
/// pub struct FuncOp {
///     sym_name: SymbolName,
///     sym_visibility: Option<String>,
///     function_type: FunctionType,
///     arg_attrs: Option<Vec<DictionaryAttr>>,
///     res_attrs: Option<Vec<DictionaryAttr>>,
///     body: Region,
/// }
///
/// impl<'ir> FunctionLike<'ir> for FuncOp<'ir> {}
///
/// dialect! { pub static TOY = "toy" { ops: [FuncOp] } }
///
/// let ir = Ir::parse(&Context::new([&TOY]), "toy.func private @scale(f32, i32 {toy.exact}) -> f32")?;
/// let function = ir.walk().find_map(|op| op.cast::<dyn FunctionLike>()).expect("the text has one");
/// assert!(function.is_declaration());
/// assert!(function.argument_attributes(1).get("toy.exact").is_some());
/// # Ok::<(), Error>(())
/// ```
#[interface(verify = verify_function)]
pub trait FunctionLike<'ir> {
    /// The types of its arguments.
    fn argument_types(&self) -> Types<'ir> {
        builtin_type(**self).map(FunctionType::inputs).unwrap_or_default()
    }

    /// The types of what it returns.
    fn result_types(&self) -> Types<'ir> {
        builtin_type(**self).map(FunctionType::results).unwrap_or_default()
    }

    /// The region that holds its code, unless it is a declaration.
    fn function_body(&self) -> Option<Region<'ir>> {
        self.all_regions().first().filter(|body| !body.is_empty())
    }

    /// Whether its code is elsewhere.
    fn is_declaration(&self) -> bool {
        self.function_body().is_none()
    }

    /// The attributes of the argument at `index`.
    fn argument_attributes(&self, index: usize) -> DictionaryAttr<'ir> {
        dictionary_at(**self, Usual::ArgumentAttributes, index)
    }

    /// The attributes of the result at `index`.
    fn result_attributes(&self, index: usize) -> DictionaryAttr<'ir> {
        dictionary_at(**self, Usual::ResultAttributes, index)
    }

    /// Whether its entry block may have further arguments, after the function's own.
    fn allows_extra_block_arguments(&self) -> bool {
        false
    }
}

#[inline]
fn builtin_type(function: Operation<'_>) -> Option<FunctionType<'_>> {
    function.usual_attribute(Usual::FunctionType)?.cast::<FunctionType>()
}

fn dictionaries<'ir>(function: Operation<'ir>, which: Usual) -> Option<List<'ir, DictionaryAttr<'ir>>> {
    function.usual_attribute(which)?.cast::<ArrayOf<DictionaryAttr>>()
}

fn dictionary_at<'ir>(function: Operation<'ir>, which: Usual, index: usize) -> DictionaryAttr<'ir> {
    let item =
        function.usual_attribute(which).and_then(|array| array.cast::<ArrayAttr>()?.items().get(index));
    item.and_then(Attribute::cast::<DictionaryAttr>)
        .unwrap_or_else(|| DictionaryAttr::empty(function.context()))
}

fn verify_function<'ir>(function: Dyn<'ir, dyn FunctionLike<'ir>>) -> Result<()> {
    let (op, arguments) = (*function, function.argument_types());
    verify_attributes(op, Usual::ArgumentAttributes, arguments.len(), AttrSite::Argument)?;
    verify_attributes(op, Usual::ResultAttributes, function.result_types().len(), AttrSite::Result)?;

    let Some(body) = function.function_body() else { return Ok(()) };
    let mut entry = body.arguments().types();
    if function.allows_extra_block_arguments() {
        entry = entry.slice(..arguments.len());
    }
    verify_flow(arguments, "its signature", entry, "its entry block")
}

fn verify_attributes<'ir>(
    function: Operation<'ir>,
    which: Usual,
    count: usize,
    site: fn(Operation<'ir>, usize) -> AttrSite<'ir>,
) -> Result<()> {
    let Some(dictionaries) = dictionaries(function, which) else { return Ok(()) };
    let name = which.name();
    ensure!(
        dictionaries.len() == count,
        "expected {count} item(s) in `{name}`, found {}",
        dictionaries.len()
    );
    dictionaries.iter().enumerate().try_for_each(|(index, dictionary)| {
        if let Some((key, _)) = dictionary.iter().find(|(key, _)| !key.as_bytes().contains(&b'.')) {
            bail!("expected only names with a dialect's prefix in `{name}`, found {key}");
        }
        site(function, index).verify(dictionary)
    })
}
