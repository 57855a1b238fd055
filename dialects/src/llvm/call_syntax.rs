//! The directives of the ops that call something.

use dialect_runtime::interfaces::signature;
use dialect_runtime::prelude::*;

use super::syntax::{eat_case, print_case, print_typed_values, typed_operands};

/// A calling convention, or nothing for that of C.
pub mod convention {
    use super::*;
    use crate::llvm::CConv;

    pub const STARTS: Starts = Starts::with("<keyword>").optional();

    pub fn parse(p: &mut OpParser<'_>) -> Result<Option<CConv>> {
        Ok(eat_case(p))
    }

    pub fn print(p: &mut OpPrinter<'_>, c_conv: CConv) {
        print_case(p, c_conv, CConv::C);
    }
}

/// A calling convention and a kind of tail call, either of which may be missing.
pub mod convention_and_tail {
    use super::*;
    use crate::llvm::{CConv, TailCallKind};

    pub const STARTS: Starts = convention::STARTS;

    pub fn parse(p: &mut OpParser<'_>) -> Result<(Option<CConv>, Option<TailCallKind>)> {
        Ok((eat_case(p), eat_case(p)))
    }

    pub fn print(p: &mut OpPrinter<'_>, c_conv: CConv, tail: TailCallKind) {
        convention::print(p, c_conv);
        print_case(p, tail, TailCallKind::None);
    }
}

/// `@function(%a, %b)` or `%pointer(%a, %b)`. The pointer is the first of the operands.
pub mod target {
    use super::*;

    pub const STARTS: Starts = Starts::with("@ % #");

    pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Option<SymbolRef<'c>>, Vec<OperandName<'c>>)> {
        let (callee, mut operands) = match p.peek_any("%") {
            true => (None, vec![p.operand()?]),
            false => (Some(p.read::<SymbolRef>()?), Vec::new()),
        };
        operands.extend(p.list("(", ")", OpParser::operand)?);
        Ok((callee, operands))
    }

    pub fn print<'c>(p: &mut OpPrinter<'c>, callee: Option<SymbolRef<'c>>, operands: Values<'c>) {
        match (callee, operands.first()) {
            (Some(callee), _) => p.symbol_name(callee.root()),
            (None, Some(pointer)) => p.value(pointer),
            (None, None) => p.fall_back(),
        }
        p.text("(");
        p.values(operands.slice(usize::from(callee.is_none())..));
        p.text(")");
    }
}

/// `["tag"(%a : i32), ..]`
pub mod bundles {
    use super::*;

    type Read<'c> = (Vec<Vec<OperandName<'c>>>, Vec<Vec<Type<'c>>>, Option<Vec<StringAttr<'c>>>);

    pub const STARTS: Starts = Starts::with("[").optional();

    pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<Read<'c>> {
        if !p.peek("[") {
            return Ok(Read::default());
        }
        let bundles = p.list("[", "]", |p| {
            let tag = p.string()?;
            p.expect("(")?;
            Ok((tag, if p.eat(")") { Default::default() } else { typed_operands(p)? }))
        })?;
        let (tags, (operands, types)): (Vec<_>, _) = bundles.into_iter().unzip();
        Ok((operands, types, (!tags.is_empty()).then_some(tags)))
    }

    pub fn print<'c>(
        p: &mut OpPrinter<'c>,
        operands: List<'c, Values<'c>>,
        _: List<'c, Types<'c>>,
        tags: Option<List<'c, StringAttr<'c>>>,
    ) {
        let Some(tags) = tags.filter(|tags| !tags.is_empty()) else { return };
        p.text("[");
        p.separated(tags.iter().zip(operands), |p, (tag, operands)| {
            p.string(tag);
            p.text("(");
            print_typed_values(p, operands);
            p.text(")");
        });
        p.text("]");
    }
}

type Written<'c> = Option<List<'c, DictionaryAttr<'c>>>;
type Read<'c> = Option<Vec<DictionaryAttr<'c>>>;
type Signature<'c> = (Vec<Type<'c>>, Read<'c>, Option<Type<'c>>, Read<'c>);

/// `(i32 {llvm.signext}, f32) -> f32`
pub mod direct_type {
    use super::*;
    use crate::llvm::VoidType;

    pub const STARTS: Starts = Starts::with("(");

    pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<Signature<'c>> {
        let mark = p.mark();
        let arguments = p.list("(", ")", |p| Ok((p.ty()?, p.optional_dictionary()?)))?;
        let (types, attributes): (_, Vec<_>) = arguments.into_iter().unzip();
        let attributes = attributes.iter().any(|each| !each.is_empty()).then_some(attributes);
        if !p.peek("->") {
            return Err(p.expected("`->`"));
        }
        let results = signature::parse_results(p)?;
        if results.types.len() > 1 || results.types.iter().any(|ty| ty.is::<VoidType>()) {
            return Err(p.error_at(mark, "expected no result, or one that is not void"));
        }
        Ok((types, attributes, results.types.first().copied(), results.attributes))
    }

    pub fn print<'c>(
        p: &mut OpPrinter<'c>,
        arguments: Types<'c>,
        argument_attributes: Written<'c>,
        result: Option<Type<'c>>,
        result_attributes: Written<'c>,
    ) {
        signature::print_arguments(p, arguments, argument_attributes, false);
        signature::print_results(p, p.op().all_results().types(), result_attributes);
        if result.is_none() {
            p.text(" -> ()");
        }
    }
}

/// A [`direct_type`], after the type of the pointer if there is no `callee`.
pub mod call_type {
    use super::*;

    pub const STARTS: Starts = Starts::with("<type>");

    pub fn parse<'c>(p: &mut OpParser<'c>, callee: Option<SymbolRef<'c>>) -> Result<Signature<'c>> {
        if callee.is_some() {
            return direct_type::parse(p);
        }
        let pointer = p.ty()?;
        p.expect(",")?;
        let mut signature = direct_type::parse(p)?;
        signature.0.insert(0, pointer);
        Ok(signature)
    }

    pub fn print<'c>(
        p: &mut OpPrinter<'c>,
        callee: Option<SymbolRef<'c>>,
        operands: Types<'c>,
        argument_attributes: Written<'c>,
        result: Option<Type<'c>>,
        result_attributes: Written<'c>,
    ) {
        if let Some(pointer) = operands.first().filter(|_| callee.is_none()) {
            p.ty(pointer);
            p.text(", ");
        }
        let arguments = operands.slice(usize::from(callee.is_none())..);
        direct_type::print(p, arguments, argument_attributes, result, result_attributes);
    }
}
