//! The structured op that spells everything out, and the ops that stand in a body.

use dialect_runtime::interfaces::{ValueEffects, signature, verify_flow};
use dialect_runtime::prelude::*;

use super::structured::{name_elements, scalar_type, tensor_types, writes_to};
use super::syntax::ins_outs;
use super::{IteratorType, Structured};
use crate::common::DestinationStyle;

/// A nest of loops, given by a map for each operand, the kind of each loop, and a body.
///
/// Outputs that are memrefs are changed in place. Each that is a tensor gives a result.
///
/// ```mlir
/// %sums = linalg.generic {
///   indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
///   iterator_types = ["parallel", "reduction"]
/// } ins(%rows : tensor<4x8xf32>) outs(%zeros : tensor<4xf32>) {
/// ^bb0(%element: f32, %sum: f32):
///   %next = arith.addf %sum, %element : f32
///   linalg.yield %next : f32
/// } -> tensor<4xf32>
/// ```
#[op(
    format = [
        "custom<description>($indexing_maps, $iterator_types, $doc, $library_call)",
        "custom<ins_outs>($inputs, type($inputs), $outputs, type($outputs))",
        "custom<Self>(attr-dict, $region, type($result_tensors))",
    ],
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
    interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects),
    names
)]
pub struct GenericOp {
    inputs: Vec<Operand>,
    outputs: Vec<Operand<ShapedType>>,
    indexing_maps: ArrayOf<AffineMap>,
    iterator_types: ArrayOf<IteratorType>,
    /// A remark for readers.
    doc: Option<StringAttr>,
    /// An external function that does the same.
    library_call: Option<StringAttr>,
    result_tensors: Vec<Res<RankedTensorType>>,
    region: Region,
}

impl<'ir> GenericOp<'ir> {
    /// Builds one from its loops, and its inputs and outputs with the map of each.
    ///
    /// `body` gets the elements of the inputs and then of the outputs, and returns the outputs' new elements.
    pub fn create<R: IntoValues<'ir>>(
        at: InsertPoint<'ir>,
        loops: &[IteratorType],
        inputs: &[(Value<'ir>, AffineMap<'ir>)],
        outputs: &[(Value<'ir>, AffineMap<'ir>)],
        body: impl FnOnce(InsertPoint<'ir>, Values<'ir>) -> R,
    ) -> Self {
        let (operands, maps): (Vec<_>, Vec<_>) = inputs.iter().chain(outputs).copied().unzip();
        let (inputs, outputs) = operands.split_at(inputs.len());
        let op = Self::build(at)
            .inputs(inputs.to_vec())
            .outputs(outputs.to_vec())
            .indexing_maps(maps)
            .iterator_types(loops)
            .result_tensors(tensor_types(outputs.iter().map(|output| output.ty())))
            .finish();
        fill_body(at, *op, body);
        op
    }

    fn names(self, names: &mut Names<'ir>) {
        name_elements(&self, names, "out");
    }

    const STARTS: Starts = Starts::with("attrs {").then_maybe("->");

    fn parse(p: &mut OpParser<'ir>) -> Result<(DictionaryAttr<'ir>, Region<'ir>, Vec<Type<'ir>>)> {
        let attributes = match p.eat("attrs") {
            true => p.expect("=").and_then(|()| p.optional_dictionary())?,
            false => DictionaryAttr::empty(p.context()),
        };
        Ok((attributes, p.region_as_written()?, crate::common::arrow_types::parse(p)?))
    }

    fn print(p: &mut OpPrinter<'ir>, attributes: AttrDict<'ir>, body: Region<'ir>, results: Types<'ir>) {
        let attributes = attributes.without("operandSegmentSizes");
        if !attributes.is_empty() {
            p.text("attrs =");
            p.attr_dict(&attributes);
            p.text(" ");
        }
        p.region_with_terminator(body);
        signature::print_results(p, results, None);
    }
}

writes_to!(GenericOp, outputs);

impl<'ir> Structured<'ir> for GenericOp<'ir> {
    fn operand_maps(&self) -> Vec<AffineMap<'ir>> {
        self.indexing_maps().to_vec()
    }

    fn loop_kinds(&self) -> Vec<IteratorType> {
        self.iterator_types().to_vec()
    }
}

/// Gives a new structured op an empty block with an argument for each operand.
pub(super) fn empty_body<'ir>(at: InsertPoint<'ir>, op: Operation<'ir>) -> Option<InsertPoint<'ir>> {
    let (edit, region) = (at.editor(), op.all_regions().first()?);
    // The op's builder may have left a block that only yields.
    edit.erase_blocks(region.blocks().collect::<Vec<_>>());
    let elements: Vec<_> = op.all_operands().types().iter().map(scalar_type).collect();
    Some(edit.at_end(edit.append_block(region, elements)).with_loc(at.loc()))
}

/// Gives a new structured op the body that yields what `body` returns.
pub(super) fn fill_body<'ir, R: IntoValues<'ir>>(
    at: InsertPoint<'ir>,
    op: Operation<'ir>,
    body: impl FnOnce(InsertPoint<'ir>, Values<'ir>) -> R,
) {
    if let Some(inside) = empty_body(at, op) {
        let yielded = body(inside, inside.block().arguments());
        YieldOp::build(inside).values(yielded.into_values()).finish();
    }
}

/// `{indexing_maps = [..], iterator_types = ["parallel"]}`, or an alias of that. Other entries join
/// `attr-dict`.
mod description {
    use super::*;

    type Text<'c> = Option<StringAttr<'c>>;

    const KEYS: [&str; 4] = ["indexing_maps", "iterator_types", "doc", "library_call"];

    pub const STARTS: Starts = Starts::with("{ #");

    pub fn parse<'c>(
        p: &mut OpParser<'c>,
    ) -> Result<(List<'c, AffineMap<'c>>, Vec<IteratorType>, Text<'c>, Text<'c>)> {
        let (mark, given) = (p.mark(), p.read::<DictionaryAttr>()?);
        let [maps, loops, doc, library_call] = KEYS.map(|key| given.get(key));
        let lacks = |what: &str| p.error_at(mark, format!("expected {what} in this dictionary"));
        let loops = loops
            .and_then(Attribute::cast::<ArrayAttr>)
            .ok_or_else(|| lacks("a list of `iterator_types`"))?;
        let loops = loops.items().iter().map(|kind| {
            let known = kind.cast::<IteratorType>().or_else(|| kind.cast::<String>()?.parse().ok());
            let message =
                || format!(r#"expected "parallel" or "reduction" in `iterator_types`, found `{kind}`"#);
            known.ok_or_else(|| p.error_at(p.mark(), message()))
        });
        let loops = loops.collect::<Result<_>>()?;
        let maps = maps.and_then(Attribute::cast::<ArrayOf<AffineMap>>);
        let maps = maps.ok_or_else(|| lacks("a list of affine `indexing_maps`"))?;
        let [doc, library_call] = [doc, library_call].map(|text| {
            let string = |text: Attribute<'c>| text.cast::<StringAttr>();
            text.map(|text| string(text).ok_or_else(|| lacks("strings for `doc` and `library_call`")))
                .transpose()
        });
        for (name, value) in given.iter().filter(|(name, _)| !KEYS.contains(&name.as_str())) {
            p.imply_attribute(name, value);
        }
        Ok((maps, loops, doc?, library_call?))
    }

    pub fn print<'c>(
        p: &mut OpPrinter<'c>,
        maps: List<'c, AffineMap<'c>>,
        loops: List<'c, IteratorType>,
        doc: Text<'c>,
        library_call: Text<'c>,
    ) {
        let context = p.context();
        let maps = ArrayAttr::new(context, maps.iter().map(Attribute::from));
        let loops = ArrayAttr::new(context, loops.iter().map(|kind| StringAttr::new(context, kind.as_str())));
        let values = [
            Some(maps.into()),
            Some(loops.into()),
            doc.map(Attribute::from),
            library_call.map(Attribute::from),
        ];
        p.attribute(DictionaryAttr::new(
            context,
            KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?))),
        ));
    }
}

/// Ends the body of a structured op, with the new element of each output.
///
/// ```mlir
/// linalg.map outs(%buffer : memref<8xf32>) (%old: f32) {
///   %zero = arith.constant 0.0 : f32
///   linalg.yield %zero : f32
/// }
/// ```
#[op(format = "$values attr-dict (: type($values)^)?", traits(Pure, ReturnLike), verify)]
pub struct YieldOp {
    values: Vec<Operand>,
}

impl<'ir> YieldOp<'ir> {
    fn verify(self) -> Result<()> {
        let outputs = holder(*self)?.destinations().types().iter().map(scalar_type);
        let expected = TupleType::new(self.context(), outputs).types();
        verify_flow(self.values().types(), "its operands", expected, "the elements of the outputs")
    }
}

/// The position of the current step along one loop of the structured op around it.
///
/// ```mlir
/// linalg.map outs(%columns : memref<4x8xindex>) (%old: index) {
///   %column = linalg.index 1 : index
///   linalg.yield %column : index
/// }
/// ```
#[op(format = "$dim attr-dict : type($result)", traits(Pure), verify)]
pub struct IndexOp {
    dim: AllOf<(i64, AtLeast<0>)>,
    result: Res<Index>,
}

impl IndexOp<'_> {
    fn verify(self) -> Result<()> {
        let (dim, loops) = (self.dim(), holder(*self)?.loop_kinds().len());
        ensure!(
            dim.unsigned_abs() < loops as u64,
            "expected one of the {loops} loop(s) around it, found loop {dim}"
        );
        Ok(())
    }
}

fn holder<'ir>(op: Operation<'ir>) -> Result<Dyn<'ir, dyn Structured<'ir>>> {
    let parent = op.parent_op().and_then(Operation::cast::<dyn Structured>);
    parent.ok_or_else(|| Error::new("must stand directly in the body of a structured op"))
}
