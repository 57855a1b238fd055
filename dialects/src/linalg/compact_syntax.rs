//! The text of maps, reductions, transposes and broadcasts, in which the outputs imply the types of the
//! results.

use dialect_runtime::prelude::*;

use super::formulas::Formula;
use super::recipe::{Recipe, yields_only};
use super::structured::{scalar_type, tensor_types};
use super::syntax::ins_outs;
use super::{Structured, TypeFn, YieldOp};
use crate::arith::FastMathFlags;
use crate::common::DestinationStyle;

/// What sets the text of one of these ops apart.
#[derive(Clone, Copy)]
pub(super) struct Syntax {
    /// The attribute that follows the operands, as in `dimensions = [0, 2]`.
    pub list: Option<&'static str>,
    pub body: Body,
}

/// Which body is too plain to be written out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Body {
    /// The one that yields the input. There is no way to write another.
    Implied,
    /// One op on the inputs, which is written as `{ name {attributes} }`.
    OfInputs,
    /// One op on the last init and then the rest, which is written in the same way.
    InitFirst,
}

impl Body {
    fn operands<'c>(self, elements: Values<'c>) -> Vec<Value<'c>> {
        let mut operands = elements.to_vec();
        if let Some(init) = operands.pop().filter(|_| self == Self::InitFirst) {
            operands.insert(0, init);
        }
        operands
    }

    /// The op that the short form names, if `body` is no more than that.
    fn only_op(self, body: Region<'_>) -> Option<Operation<'_>> {
        let op =
            body.ops().next().filter(|op| op.all_regions().is_empty() && !op.all_operands().is_empty())?;
        let [result] = op.all_results().exactly()?;
        (yields_only(op.next_op()?, result) && op.all_operands().to_vec() == self.operands(body.arguments()))
            .then_some(op)
    }
}

/// The operands, their types, the types of the results, the attributes and the body.
type Parts<'c> = (Vec<OperandName<'c>>, Vec<Type<'c>>, Vec<Type<'c>>, DictionaryAttr<'c>, Region<'c>);

pub const STARTS: Starts = Starts::with("{ ins outs").then_maybe("{");

pub(super) fn parse<'c>(p: &mut OpParser<'c>, syntax: Syntax) -> Result<Parts<'c>> {
    let short = (syntax.body != Body::Implied && p.eat("{")).then(|| {
        let named = (p.keyword()?, p.optional_dictionary()?);
        p.expect("}").map(|()| named)
    });
    let (short, early) = (short.transpose()?, p.optional_dictionary()?);
    let (inputs, input_types, outputs, output_types) = ins_outs::parse(p)?;
    let Some(yielded) = output_types.last().copied().map(scalar_type) else {
        return Err(p.error_at(p.op_mark(), "expected `outs(..)` among its operands"));
    };
    if let Some(name) = syntax.list {
        p.expect(name).and_then(|()| p.expect("="))?;
        let list = p.list("[", "]", |p| p.integer::<i64>())?;
        p.imply_attribute(name, DenseArrayAttr::new(p.context(), &list));
    }
    let attributes = DictionaryAttr::new(p.context(), early.iter().chain(p.optional_dictionary()?.iter()));

    let (results, types) = (tensor_types(output_types.iter().copied()), [input_types, output_types].concat());
    let operands = [inputs, outputs].concat();
    let body = if let Some((name, attributes)) = short {
        let (region, block) =
            p.implied_region(types.iter().copied().map(scalar_type).collect::<Vec<_>>(), &[]);
        let at = p.at_end(block);
        let op = at.generic_op(name).operands(syntax.body.operands(block.arguments())).results([yielded]);
        let op = attributes.iter().fold(op, |op, (name, value)| op.attribute(name, value)).finish()?;
        YieldOp::build(at).values(op.all_results()).finish();
        region
    } else if syntax.body == Body::Implied {
        copying(p.context(), &types)
            .map_err(|error| p.error_at(p.op_mark(), error.message()))?
            .imply(p, &operands)?
    } else {
        p.list("(", ")", OpParser::typed_argument)?
            .into_iter()
            .for_each(|(argument, ty)| p.bind(argument, ty));
        p.region_as_written()?
    };
    Ok((operands, types, results, attributes, body))
}

pub(super) fn print<'c>(
    p: &mut OpPrinter<'c>,
    syntax: Syntax,
    _: Values<'c>,
    types: Types<'c>,
    _: Types<'c>,
    mut attributes: AttrDict<'c>,
    body: Region<'c>,
) {
    let Some(op) = p.op().cast::<dyn Structured>() else { return p.fall_back() };
    let short = syntax.body.only_op(body).filter(|_| syntax.body != Body::Implied);
    if let Some(only) = short {
        write!(p, "{{ {} ", only.op_name());
        let shown = only.all_attributes().filter(|&(name, value)| {
            name.as_str() != "fastmath" || !value.cast::<FastMathFlags>().is_some_and(FastMathFlags::is_empty)
        });
        let shown = DictionaryAttr::new(p.context(), shown);
        if !shown.is_empty() {
            p.attribute(shown);
        }
        p.text(" }");
    }
    let (inputs, outputs) = (op.sources(), op.destinations());
    ins_outs::print(p, inputs, inputs.types(), outputs, outputs.types());
    if let Some(name) = syntax.list {
        let list = op.attribute(name).and_then(Attribute::cast::<DenseArray<i64>>).unwrap_or_default();
        write!(p, " {name} = {list:?}");
        attributes = attributes.without(name);
    }
    p.attr_dict(&attributes);
    if syntax.body == Body::Implied {
        if !copying(p.context(), &types.to_vec()).is_ok_and(|recipe| recipe.describes(body)) {
            p.fall_back();
        }
    } else if short.is_none() {
        p.indented(|p| {
            p.newline();
            p.text("(");
            p.separated(body.arguments(), OpPrinter::typed_argument);
            p.text(") ");
            p.region_with_terminator(body);
        });
    }
}

fn copying<'c>(context: &'c Context, operands: &[Type<'c>]) -> Result<Recipe<'c>> {
    Formula::Identity.recipe(context, operands.iter().copied().map(scalar_type).collect(), TypeFn::CastSigned)
}
