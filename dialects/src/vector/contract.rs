//! Ops that multiply two vectors and add up the products.

use dialect_runtime::prelude::*;

use super::shape::{
    Dim, NdVector, as_vector, dim_position, dims, expect_type, mask_like, mask_of, vector_of, vector_type,
};
use super::{CombiningKind, Maskable};

/// What a loop of a [`ContractionOp`] does with its steps: keep them apart, or combine them.
#[enum_attr(
    dialect = "vector",
    mnemonic = "iterator_type",
    format = "< $value >",
    attr_class = "Vector_IteratorTypeEnum",
    int_class = "Vector_IteratorType"
)]
pub enum IteratorType {
    Parallel,
    Reduction,
}

/// A nest of loops that combines products of `lhs` and `rhs` into `acc`, as a matrix product does.
///
/// `indexing_maps` say which loop runs along each dimension of the three operands.
///
/// ```mlir
/// %dot = vector.contract {
///   indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
///   iterator_types = ["reduction"]
/// } %a, %b, %zero : vector<8xf32>, vector<8xf32> into f32
/// ```
#[op(
    name = "contract",
    format = [
        "custom<loops_and_operands>($lhs, $rhs, $acc, attr-dict)",
        ": type($lhs) , type($rhs) `` custom<spare_types>() `into` type($result)",
    ],
    traits(Pure),
    interfaces(Maskable),
    verify
)]
#[same_element_type(lhs, rhs)]
#[same_type(acc, result)]
pub struct ContractionOp {
    lhs: Operand<NdVector>,
    rhs: Operand<NdVector>,
    acc: Operand,
    indexing_maps: Vec<AffineMap>,
    iterator_types: Vec<IteratorType>,
    #[default(CombiningKind::Add)]
    kind: CombiningKind,
    result: Res,
}

/// The dimension of `lhs`, `rhs` and `acc` that one loop runs along, in those that have one.
type Loop = [Option<Dim>; 3];

impl ContractionOp<'_> {
    fn loops(self) -> Result<Vec<Loop>> {
        let (maps, count) = (self.indexing_maps(), self.iterator_types().len());
        ensure!(maps.len() == 3, "expected 3 indexing maps, found {}", maps.len());
        let mut loops = vec![Loop::default(); count];
        for (side, (map, operand)) in maps.iter().zip([self.lhs(), self.rhs(), self.acc()]).enumerate() {
            let dims = operand.ty().cast::<VectorType>().map(dims).unwrap_or_default();
            ensure!(
                map.dim_count() == count && map.symbol_count() == 0 && map.results().len() == dims.len(),
                "expected a map from {count} dimension(s) and no symbol to {} result(s), found `{map}`",
                dims.len()
            );
            for (result, dim) in map.results().iter().zip(dims) {
                match dim_position(result).and_then(|position| loops.get_mut(position)?.get_mut(side)) {
                    Some(slot @ None) => *slot = Some(dim),
                    _ => bail!("expected a map to distinct dimensions, found `{map}`"),
                }
            }
        }
        Ok(loops)
    }

    fn verify(self) -> Result<()> {
        let (element, result) = (self.lhs().ty().element_or_self(), self.result().ty());
        ensure!(
            element.cast::<IntegerType>().is_none_or(IntegerType::is_signless),
            "expected signless integers, found `{element}`"
        );
        let loops = self.loops()?;
        let is_contracted = |([lhs, rhs, _], kind): (&Loop, IteratorType)| {
            lhs.is_some() && rhs.is_some() && kind == IteratorType::Reduction
        };
        let contracted = loops.iter().zip(self.iterator_types()).filter(|&each| is_contracted(each)).count();
        ensure!(contracted > 0, "expected a reduction along a dimension of both `lhs` and `rhs`");
        for (index, sides @ [lhs, rhs, _]) in loops.iter().enumerate() {
            let Some(first) = lhs.or(*rhs) else {
                bail!("expected loop {index} to run along `lhs` or `rhs`")
            };
            if let Some(other) = sides.iter().flatten().find(|dim| dim.size != first.size) {
                bail!("expected one size along loop {index}, found {first} and {other}");
            }
        }
        let is_scalar = contracted == loops.len();
        let expected = if is_scalar { "scalar" } else { "vector" };
        ensure!(result.is::<VectorType>() != is_scalar, "expected a {expected} result, found `{result}`");
        self.kind().verify_element(result.cast::<VectorType>().map_or(result, VectorType::element_type))
    }
}

impl<'ir> Maskable<'ir> for ContractionOp<'ir> {
    fn mask_type(&self) -> Option<VectorType<'ir>> {
        let dims: Option<Vec<_>> = self.loops().ok()?.into_iter().map(|[lhs, rhs, _]| rhs.or(lhs)).collect();
        mask_of(self.context(), &dims?)
    }
}

/// `{loops} %lhs, %rhs, %acc {other attributes}`, with the iterator types as strings.
mod loops_and_operands {
    use super::*;

    const MAPS: &str = "indexing_maps";
    const ITERATORS: &str = "iterator_types";
    const KIND: &str = "kind";

    pub(super) const STARTS: Starts = Starts::with("{ #").then_maybe("{");

    type Parsed<'c> = (OperandName<'c>, OperandName<'c>, OperandName<'c>, DictionaryAttr<'c>);

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let (context, mark, leading) = (p.context(), p.mark(), p.attribute()?);
        let Some(leading) = leading.cast::<DictionaryAttr>() else {
            return Err(p.error_at(mark, format!("expected a dictionary, found `{leading}`")));
        };
        let operands = p.separated(OpParser::operand)?;
        let [lhs, rhs, acc] = operands[..] else {
            return Err(p.error_at(p.op_mark(), format!("expected 3 operands, found {}", operands.len())));
        };
        let trailing = p.optional_dictionary()?;
        if let Some((name, _)) = trailing.iter().find(|(name, _)| leading.get(name).is_some()) {
            return Err(p.error_at(mark, format!("expected {name} in one dictionary, found it in both")));
        }
        let mut all: Vec<_> = leading.iter().chain(trailing.iter()).collect();
        let Some((_, iterators)) = all.iter_mut().find(|(name, _)| name.as_str() == ITERATORS) else {
            return Err(p.error_at(mark, format!("expected `{ITERATORS}` in this dictionary")));
        };
        *iterators = from_strings(*iterators).map_err(|error| p.error_at(mark, error.message()))?;
        Ok((lhs, rhs, acc, DictionaryAttr::new(context, all)))
    }

    fn from_strings(written: Attribute<'_>) -> Result<Attribute<'_>> {
        let Some(names) = written.cast::<Vec<String>>() else {
            bail!("expected an array of strings for `{ITERATORS}`, found `{written}`");
        };
        let kinds: Vec<IteratorType> = names.iter().map(str::parse).collect::<Result<_>>()?;
        Ok(IntoAttr::<ArrayOf<IteratorType>>::into_attr(kinds, written.context()))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        lhs: Value<'c>,
        rhs: Value<'c>,
        acc: Value<'c>,
        rest: AttrDict<'c>,
    ) {
        let (op, context) = (p.op(), p.context());
        let Some(contraction) = op.cast::<ContractionOp>() else { return p.fall_back() };
        let names = ArrayAttr::new(context, contraction.iterator_types().iter().map(IteratorType::as_str));
        let stored = [MAPS, KIND].into_iter().filter_map(|name| Some((name, op.attribute(name)?)));
        p.attribute(DictionaryAttr::new(context, stored.chain([(ITERATORS, names.into())])));
        p.text(" ");
        p.values([lhs, rhs, acc]);
        p.attr_dict(&rest.without(MAPS).without(ITERATORS).without(KIND));
    }
}

/// Further types, which mean nothing. Files often give the accumulator's here, and mlir-opt drops it too.
mod spare_types {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with(",").optional().then_maybe(",");

    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<()> {
        while p.eat(",") {
            p.ty()?;
        }
        Ok(())
    }

    pub(super) fn print(_: &mut OpPrinter<'_>) {}
}

/// Multiplies each element of `lhs` by each of `rhs`, or by a scalar, and combines that with `acc`.
///
/// ```mlir
/// %table = vector.outerproduct %a, %b : vector<2xf32>, vector<4xf32>
/// ```
#[op(
    name = "outerproduct",
    format = [
        "$lhs , $rhs (, $acc^)?",
        "custom<factor_types>(ref($acc), attr-dict, type($lhs), type($rhs), type($result))",
    ],
    traits(Pure),
    interfaces(Maskable),
    verify
)]
#[same_element_type(lhs, rhs, result)]
#[same_type(result, acc)]
pub struct OuterProductOp {
    lhs: Operand<NdVector>,
    rhs: Operand,
    acc: Option<Operand<NdVector>>,
    #[default(CombiningKind::Add)]
    kind: CombiningKind,
    result: Res<NdVector>,
}

impl OuterProductOp<'_> {
    fn verify(self) -> Result<()> {
        let (lhs, rhs) = (vector_type(self.lhs())?, self.rhs().ty().cast::<VectorType>());
        if let Some(factor) = [Some(lhs), rhs].into_iter().flatten().find(|factor| factor.rank() != 1) {
            bail!("expected a factor of rank 1, found `{factor}`");
        }
        if let Some(rhs) = rhs.filter(|rhs| lhs.is_scalable() && !rhs.is_scalable()) {
            bail!("expected a scalable `rhs` to go with `{lhs}`, found `{rhs}`");
        }
        let product = product_type(self.lhs().ty(), self.rhs().ty())?;
        if vector_type(self.result())?.shape() != product.shape() {
            expect_type("result", self.result(), product)?;
        }
        self.kind().verify_element(lhs.element_type())
    }
}

impl<'ir> Maskable<'ir> for OuterProductOp<'ir> {
    fn mask_type(&self) -> Option<VectorType<'ir>> {
        mask_like(self.result())
    }
}

fn product_type<'c>(lhs: Type<'c>, rhs: Type<'c>) -> Result<VectorType<'c>> {
    let factors = [Some(as_vector(lhs)?), rhs.cast::<VectorType>()].into_iter().flatten();
    let lengths: Vec<_> = factors.filter_map(|factor| dims(factor).first().copied()).collect();
    vector_of(&lengths, lhs.element_or_self())
}

/// `{attributes} : type, type`, which imply the result's type. With an `acc`, even the usual kind is written.
mod factor_types {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("{ :");

    pub(super) fn parse<'c>(
        p: &mut OpParser<'c>,
        _: Option<OperandName<'c>>,
    ) -> Result<(DictionaryAttr<'c>, Type<'c>, Type<'c>, Type<'c>)> {
        let attributes = p.optional_dictionary()?;
        p.expect(":")?;
        let lhs = p.ty()?;
        p.expect(",")?;
        let rhs = p.ty()?;
        let product = product_type(lhs, rhs).map_err(|error| p.error_at(p.op_mark(), error.message()))?;
        Ok((attributes, lhs, rhs, product.into()))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        acc: Option<Value<'c>>,
        attributes: AttrDict<'c>,
        lhs: Type<'c>,
        rhs: Type<'c>,
        result: Type<'c>,
    ) {
        if product_type(lhs, rhs).ok() != result.cast::<VectorType>() {
            return p.fall_back();
        }
        let attributes = match acc.and(p.op().attribute("kind")) {
            Some(kind) => attributes.with("kind", kind),
            None => attributes,
        };
        p.attr_dict(&attributes);
        p.text(" : ");
        p.types([lhs, rhs]);
    }
}

/// `lhs * rhs + acc` for each element, rounded once.
///
/// ```mlir
/// %r = vector.fma %a, %b, %c : vector<8xf32>
/// ```
#[op(format = "$lhs , $rhs , $acc attr-dict : type($lhs)", traits(Pure, Elementwise))]
#[same_type]
pub struct FmaOp {
    lhs: Operand<VectorOf<FloatType>>,
    rhs: Operand<VectorOf<FloatType>>,
    acc: Operand<VectorOf<FloatType>>,
    result: Res<VectorOf<FloatType>>,
}
