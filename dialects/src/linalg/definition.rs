//! How a named op is declared, and how its maps, its body, its text and its builder follow from that.

use std::iter::repeat_n;

use dialect_runtime::interfaces::signature;
use dialect_runtime::prelude::*;

use super::formulas::Formula;
use super::recipe::Recipe;
use super::structured::{picking, scalar_type, shape, tensor_types};
use super::{ElementwiseKind, IteratorType, NOTED_MAPS, Structured, TypeFn};

pub(super) const MAPS: &str = "indexing_maps";
const SEGMENTS: &str = "operandSegmentSizes";

/// Finds an attribute of an op, which may not exist yet.
pub(super) type Attributes<'a, 'c> = &'a dyn Fn(&str) -> Option<Attribute<'c>>;

/// The loops of a named op, and how they index its operands.
///
/// A pattern such as `mnk: m k, k n -> m n` names the loops in order, and then has the indices of each
/// operand. A scalar is `()`. The n-th sum `h+p` of an operand stands for
/// `h * strides[n] + p * dilations[n]`. The loops that the output lacks are reductions.
#[derive(Clone, Copy)]
pub(super) enum Loops {
    /// One for each dimension of the output. An input has the same indices, or is a scalar.
    Pointwise,
    /// This pattern.
    Fixed(&'static str),
    /// This pattern, unless the op has other `indexing_maps`.
    Usually(&'static str),
    /// One for each dimension of the output. The op has `indexing_maps`, which its text may leave out.
    UsuallyPointwise,
    /// The op has `indexing_maps`, and the loops that the last leaves out are reductions.
    Given,
}

/// All that sets one named op apart from another.
#[derive(Clone, Copy)]
pub(super) struct Definition {
    pub loops: Loops,
    /// Without one, the op applies the function in its `kind`.
    pub formula: Option<Formula>,
}

impl Definition {
    pub const fn new(loops: Loops, formula: Formula) -> Self {
        Self { loops, formula: Some(formula) }
    }

    pub fn operand_maps<'ir>(self, op: &dyn Structured<'ir>) -> Vec<AffineMap<'ir>> {
        let (context, given) = (op.context(), given_maps(&|name| op.attribute(name)));
        match self.loops {
            Loops::Pointwise => {
                let loops = output_rank(op);
                let indices = |operand| 0..if shape(operand).is_empty() { 0 } else { loops };
                op.all_operands().iter().map(|operand| picking(context, loops, indices(operand))).collect()
            }
            Loops::Fixed(pattern) => pattern_maps(context, pattern, &|name| op.attribute(name)),
            Loops::Usually(pattern) => given.unwrap_or_else(|| pattern_maps(context, pattern, &|_| None)),
            Loops::UsuallyPointwise | Loops::Given => given.unwrap_or_default(),
        }
    }

    pub fn loop_kinds(self, op: &dyn Structured<'_>) -> Vec<IteratorType> {
        let kind = |is_kept| if is_kept { IteratorType::Parallel } else { IteratorType::Reduction };
        match self.loops {
            Loops::Pointwise | Loops::UsuallyPointwise => vec![IteratorType::Parallel; output_rank(op)],
            Loops::Fixed(pattern) | Loops::Usually(pattern) => {
                let (loops, mut operands) = split_pattern(pattern);
                let output = operands.next_back().unwrap_or_default();
                loops.chars().map(|name| kind(output.contains(name))).collect()
            }
            Loops::Given => op.operand_maps().last().map_or_else(Vec::new, |output| {
                let kept = output.used_dims();
                (0..output.dim_count()).map(|position| kind(kept.binary_search(&position).is_ok())).collect()
            }),
        }
    }

    /// The attribute that an op has though its text does not say so. MLIR notes the maps of a fixed pattern.
    fn implied_maps<'c>(
        self,
        context: &'c Context,
        attributes: Attributes<'_, 'c>,
        operands: &[Type<'c>],
    ) -> Option<(&'static str, Attribute<'c>)> {
        let (name, maps) = match self.loops {
            Loops::Fixed(pattern) => (NOTED_MAPS, pattern_maps(context, pattern, attributes)),
            Loops::Usually(pattern) => (MAPS, pattern_maps(context, pattern, attributes)),
            Loops::UsuallyPointwise => {
                let rank = operands.last()?.cast::<ShapedType>()?.rank()?;
                (MAPS, repeat_n(AffineMap::identity(context, rank), operands.len()).collect())
            }
            Loops::Pointwise | Loops::Given => return None,
        };
        Some((name, ArrayAttr::new(context, maps.into_iter().map(Attribute::from)).into()))
    }

    fn formula(self, attributes: Attributes<'_, '_>) -> Result<Formula> {
        let chosen = || attributes("kind")?.cast::<ElementwiseKind>().map(Formula::Apply);
        self.formula
            .or_else(chosen)
            .ok_or_else(|| Error::new("expected a `#linalg.elementwise_kind` as its `kind`"))
    }

    fn recipe<'c>(
        self,
        context: &'c Context,
        attributes: Attributes<'_, 'c>,
        operands: &[Type<'c>],
    ) -> Result<Recipe<'c>> {
        let cast = attributes("cast").and_then(Attribute::cast::<TypeFn>).unwrap_or(TypeFn::CastSigned);
        self.formula(attributes)?.recipe(context, operands.iter().copied().map(scalar_type).collect(), cast)
    }

    /// Completes an op that has its operands and attributes. If they imply no body, it is erased.
    pub fn complete<'ir>(self, at: InsertPoint<'ir>, op: Operation<'ir>) -> Result<()> {
        let (edit, attributes) = (at.editor(), |name: &str| op.attribute(name));
        let operands = op.all_operands().types().to_vec();
        if let Some((MAPS, maps)) = self.implied_maps(op.context(), &attributes, &operands)
            && op.attribute(MAPS).is_none()
        {
            edit.set_attribute(op, MAPS, maps);
        }
        let built = self.recipe(op.context(), &attributes, &operands).and_then(|recipe| {
            super::generic::empty_body(at, op).map_or(Ok(()), |inside| recipe.build(inside))
        });
        built.map_err(|error| op.error(error.message())).inspect_err(|_| edit.erase(op))
    }
}

/// Implements the interfaces of a named op by its [`Definition`].
macro_rules! derive_from {
    ($op:ident, $definition:expr) => {
        impl $op<'_> {
            const DEFINITION: Definition = $definition;
        }

        impl<'ir> Structured<'ir> for $op<'ir> {
            fn operand_maps(&self) -> Vec<AffineMap<'ir>> {
                Self::DEFINITION.operand_maps(self)
            }

            fn loop_kinds(&self) -> Vec<IteratorType> {
                Self::DEFINITION.loop_kinds(self)
            }
        }

        writes_to!($op, outputs);
    };
}
pub(super) use derive_from;

/// The results of a named op with this output.
pub(super) fn results_for(output: Value<'_>) -> Vec<Type<'_>> {
    tensor_types([output.ty()])
}

fn output_rank(op: &dyn Structured<'_>) -> usize {
    op.destinations().first().map_or(0, |output| shape(output).len())
}

fn given_maps<'c>(attributes: Attributes<'_, 'c>) -> Option<Vec<AffineMap<'c>>> {
    attributes(MAPS)?.cast::<ArrayOf<AffineMap>>().map(List::to_vec)
}

/// The names of the loops, and the indices of each operand.
fn split_pattern(pattern: &str) -> (&str, impl DoubleEndedIterator<Item = &str>) {
    let (loops, operands) = pattern.split_once(':').unwrap_or_default();
    (loops, operands.split([',', '>']))
}

pub(super) fn pattern_maps<'c>(
    context: &'c Context,
    pattern: &str,
    attributes: Attributes<'_, 'c>,
) -> Vec<AffineMap<'c>> {
    let (loops, operands) = split_pattern(pattern);
    let all_loops = AffineMap::identity(context, loops.len());
    let counter = |name: &str| Some(AffineExpr::dim(context, loops.find(name)?));
    let scaled = |name: &str, factors: &str, position| {
        let factor = attributes(factors).and_then(|all| all.cast::<DenseElementsAttr>()?.get(position));
        let factor = factor.and_then(|factor| factor.cast::<IntegerAttr>()?.to_i64()).unwrap_or(1);
        Some(counter(name)? * AffineExpr::constant(context, factor))
    };
    let map = |indices: &str| {
        let mut windows = 0..;
        all_loops.with_results(indices.split_whitespace().filter_map(|index| match index.split_once('+') {
            Some((place, offset)) => {
                let window = windows.next()?;
                Some(scaled(place, "strides", window)? + scaled(offset, "dilations", window)?)
            }
            None => counter(index),
        }))
    };
    operands.map(map).collect()
}

/// What comes before the operands: `kind=..` and `indexing_maps = [..]` if the op has those, and the other
/// attributes.
pub(super) mod settings {
    use super::*;

    pub const STARTS: Starts = Starts::with("kind indexing_maps < {").optional();

    pub fn parse<'c>(p: &mut OpParser<'c>, definition: Definition) -> Result<DictionaryAttr<'c>> {
        let (needs_kind, needs_maps) =
            (definition.formula.is_none(), matches!(definition.loops, Loops::Given));
        let has_maps = !matches!(definition.loops, Loops::Pointwise | Loops::Fixed(_));
        let mut entries = Vec::new();
        for (name, is_allowed, is_needed) in [("kind", needs_kind, needs_kind), (MAPS, has_maps, needs_maps)]
        {
            if is_allowed && p.eat(name) {
                p.expect("=")?;
                entries.push((StringAttr::new(p.context(), name), p.attribute()?));
            } else if is_needed {
                return Err(p.error_at(p.mark(), format!("expected `{name} =`")));
            }
        }
        if p.eat("<") {
            entries.extend(p.dictionary()?.iter());
            p.expect(">")?;
        }
        entries.extend(p.optional_dictionary()?.iter());
        Ok(DictionaryAttr::new(
            p.context(),
            entries.into_iter().filter(|(name, _)| name.as_str() != SEGMENTS),
        ))
    }

    pub fn print<'c>(p: &mut OpPrinter<'c>, definition: Definition, attributes: AttrDict<'c>) {
        let (op, mut attributes) = (p.op(), attributes.without(SEGMENTS).without(NOTED_MAPS));
        if let Some(kind) = op.attribute("kind").filter(|_| definition.formula.is_none()) {
            p.text("kind=");
            p.attribute(kind);
            attributes = attributes.without("kind");
        }
        if let Some((_, maps)) = op.inherent_attributes().find(|(name, _)| name.as_str() == MAPS) {
            let operands = op.all_operands().types().to_vec();
            if definition.implied_maps(op.context(), &|_| None, &operands) != Some((MAPS, maps)) {
                p.text(" indexing_maps = ");
                p.attribute(maps);
            }
            attributes = attributes.without(MAPS);
        }
        p.attr_dict(&attributes);
    }
}

/// What comes after the operands: maybe more attributes, and the types of the results. It also gives the
/// body.
pub(super) mod implied_body {
    use super::*;

    pub const STARTS: Starts = Starts::with("{ ->").optional().then_maybe("->");

    pub fn parse<'c>(
        p: &mut OpParser<'c>,
        definition: Definition,
        early: DictionaryAttr<'c>,
        inputs: Vec<Type<'c>>,
        outputs: Vec<Type<'c>>,
    ) -> Result<(Vec<Type<'c>>, Region<'c>)> {
        let (context, late) = (p.context(), p.optional_dictionary()?);
        late.iter().for_each(|(name, value)| p.imply_attribute(name, value));
        let results = crate::common::arrow_types::parse(p)?;

        let (attributes, operands) =
            (|name: &str| late.get(name).or_else(|| early.get(name)), [inputs, outputs].concat());
        if let Some((name, maps)) = definition.implied_maps(context, &attributes, &operands)
            && attributes(name).is_none()
        {
            p.imply_attribute(name, maps);
        }
        // Operands that are missing were expected here.
        let is_miscounted =
            definition.formula(&attributes).is_ok_and(|formula| formula.input_count() + 1 != operands.len());
        let mark = if is_miscounted { p.mark() } else { p.op_mark() };
        let recipe = definition.recipe(context, &attributes, &operands);
        Ok((results, recipe.map_err(|error| p.error_at(mark, error.message()))?.imply(p, &[])?))
    }

    pub fn print<'c>(
        p: &mut OpPrinter<'c>,
        definition: Definition,
        _: AttrDict<'c>,
        _: Types<'c>,
        _: Types<'c>,
        results: Types<'c>,
        body: Region<'c>,
    ) {
        let op = p.op();
        let recipe =
            definition.recipe(op.context(), &|name| op.attribute(name), &op.all_operands().types().to_vec());
        if !recipe.is_ok_and(|recipe| recipe.describes(body)) {
            p.fall_back();
        }
        signature::print_results(p, results, None);
    }
}
