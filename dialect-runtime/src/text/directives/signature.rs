//! The directive `custom<signature>($function_type, $arg_attrs, $res_attrs)`, and its parts.
//!
//! The text is `(%a: i32 {my.flag}) -> (f32 {my.flag})`, without the names in a declaration. The names become
//! the arguments of the next region. Both attribute fields are `Option<Vec<DictionaryAttr>>`.
//! [`FunctionLike`] has an example.

use crate::prelude::*;

/// The attributes of each argument, or of each result.
type Dictionaries<'c> = Option<List<'c, DictionaryAttr<'c>>>;

/// One side of a signature, as it was read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Side<'c> {
    /// The type of each argument or result.
    pub types: Vec<Type<'c>>,
    /// The attributes of each, unless all have none.
    pub attributes: Option<Vec<DictionaryAttr<'c>>>,
    /// Whether `...` ends the list.
    pub is_variadic: bool,
    /// Whether the list names its arguments.
    pub has_names: bool,
}

impl<'c> Side<'c> {
    fn push(&mut self, ty: Type<'c>, attributes: DictionaryAttr<'c>) {
        if !attributes.is_empty() && self.attributes.is_none() {
            self.attributes = Some(vec![DictionaryAttr::empty(ty.context()); self.types.len()]);
        }
        self.attributes.iter_mut().for_each(|all| all.push(attributes));
        self.types.push(ty);
    }
}

/// What the text starts with.
pub const STARTS: Starts = Starts::with("(").then_maybe("->");

/// Reads a signature. It gives the type, and the attributes of the arguments and of the results.
///
/// # Errors
/// If the text is not a signature.
#[allow(clippy::type_complexity)]
pub fn parse<'c>(
    p: &mut OpParser<'c>,
) -> Result<(FunctionType<'c>, Option<Vec<DictionaryAttr<'c>>>, Option<Vec<DictionaryAttr<'c>>>)> {
    let (arguments, results) = (parse_arguments(p, false)?, parse_results(p)?);
    let ty = FunctionType::new(p.context(), arguments.types, results.types);
    Ok((ty, arguments.attributes, results.attributes))
}

/// Writes a signature.
pub fn print<'c>(
    p: &mut OpPrinter<'c>,
    ty: FunctionType<'c>,
    argument_attributes: Dictionaries<'c>,
    result_attributes: Dictionaries<'c>,
) {
    print_arguments(p, ty.inputs(), argument_attributes, false);
    print_results(p, ty.results(), result_attributes);
}

/// Reads `(%a: i32 {..}, ..)` and binds the names, or reads `(i32 {..}, ..)`.
///
/// # Errors
/// If the text is neither, or ends with `...` although that is not allowed.
pub fn parse_arguments<'c>(p: &mut OpParser<'c>, allow_variadic: bool) -> Result<Side<'c>> {
    let mut side = Side::default();
    p.list("(", ")", |p| {
        ensure!(!side.is_variadic, "expected `...` to be the last argument");
        if allow_variadic && p.eat("...") {
            side.is_variadic = true;
            return Ok(());
        }
        let is_named = p.peek_any("%");
        ensure!(
            side.types.is_empty() || side.has_names == is_named,
            "expected names for all arguments or for none"
        );
        side.has_names = is_named;
        if is_named {
            let (argument, ty, attributes) = p.argument_with_attributes()?;
            p.bind(argument, ty);
            side.push(ty, attributes);
        } else {
            side.push(p.ty()?, p.optional_dictionary()?);
            // A declaration has no value that could keep the location.
            p.skip_location()?;
        }
        Ok(())
    })?;
    Ok(side)
}

/// Reads `-> f32`, `-> (f32 {..}, ..)` or nothing.
///
/// # Errors
/// If neither form follows the arrow.
pub fn parse_results<'c>(p: &mut OpParser<'c>) -> Result<Side<'c>> {
    let mut side = Side::default();
    if !p.eat("->") {
        return Ok(side);
    }
    if p.peek("(") {
        p.list("(", ")", |p| {
            side.push(p.ty()?, p.optional_dictionary()?);
            Ok(())
        })?;
    } else {
        side.types.push(p.ty()?);
    }
    Ok(side)
}

/// Writes what [`parse_arguments`] reads. The names are those of the op's first region, if it has a block.
pub fn print_arguments<'c>(
    p: &mut OpPrinter<'c>,
    types: Types<'c>,
    attributes: Dictionaries<'c>,
    is_variadic: bool,
) {
    p.text("(");
    match p.op().all_regions().first().and_then(Region::entry) {
        Some(entry) => {
            let named = entry.arguments().slice(..types.len());
            if named.types() != types || !can_be_written(attributes, types) {
                p.fall_back();
            }
            p.separated(named.iter().enumerate(), |p, (index, argument)| {
                p.argument_with_attributes(argument, attributes.and_then(|all| all.get(index)));
            });
        }
        None => print_types(p, types, attributes),
    }
    if is_variadic {
        p.text(if types.is_empty() { "..." } else { ", ..." });
    }
    p.text(")");
}

/// Writes a space and what [`parse_results`] reads, unless there is no result.
pub fn print_results<'c>(p: &mut OpPrinter<'c>, types: Types<'c>, attributes: Dictionaries<'c>) {
    let is_bare = attributes.is_none_or(|all| all.iter().all(DictionaryAttr::is_empty));
    let (open, close) = match types.exactly() {
        _ if types.is_empty() => ("", ""),
        Some([only]) if is_bare && !only.is::<FunctionType>() => (" -> ", ""),
        _ => (" -> (", ")"),
    };
    p.text(open);
    print_types(p, types, attributes);
    p.text(close);
}

fn print_types<'c>(p: &mut OpPrinter<'c>, types: Types<'c>, attributes: Dictionaries<'c>) {
    if !can_be_written(attributes, types) {
        p.fall_back();
    }
    p.separated(types.iter().enumerate(), |p, (index, ty)| {
        p.ty(ty);
        if let Some(attributes) = attributes.and_then(|all| all.get(index)).filter(|own| !own.is_empty()) {
            p.text(" ");
            p.attribute(attributes);
        }
    });
}

/// An array of empty dictionaries reads back as no array, which means the same.
fn can_be_written(attributes: Dictionaries<'_>, types: Types<'_>) -> bool {
    attributes.is_none_or(|all| all.len() == types.len() || all.iter().all(DictionaryAttr::is_empty))
}
