//! Constants, and those that the host can set before a module runs.

use dialect_runtime::prelude::*;

use crate::spirv::directives::{no_attributes, symbols};
use crate::spirv::*;
use crate::ub::{Poison, UB};

/// A value that is known now.
///
/// ```mlir
/// %answer = spirv.Constant 42 : i32
/// ```
#[op(
    name = "Constant",
    format = "custom<Self>($value, type($constant)) custom<no_attributes>(attr-dict)",
    traits(Pure, ConstantLike),
    interfaces(Instruction),
    verify,
    names,
    fold
)]
pub struct ConstantOp {
    value: AnyAttr,
    constant: Res<SpirvType>,
}

impl<'ir> ConstantOp<'ir> {
    fn verify(self) -> Result<()> {
        verify_value(self.value(), self.constant().ty())
    }

    fn fold(self) -> Option<Folded<'ir>> {
        Some(Folded::Constant(self.value()))
    }

    fn names(self, names: &mut Names<'ir>) {
        let (result, ty) = (self.constant(), self.constant().ty());
        let name = match (self.value().cast::<IntegerAttr>(), ty.cast::<VectorType>()) {
            (Some(bit), _) if bit.width() == 1 => (!bit.is_zero()).to_string(),
            (Some(number), _) => format!("cst{}_{ty}", number.to_i128().unwrap_or_default()),
            (_, Some(vector)) => {
                format!("cst_vec_{}x{}", vector.shape().first().unwrap_or(&1), vector.element_type())
            }
            _ if ty.is::<FloatType>() => format!("cst_{ty}"),
            _ => "cst".to_owned(),
        };
        names.value(result, name);
    }

    const STARTS: Starts = Starts::with("<attribute>").then_maybe(":");

    fn parse(p: &mut OpParser<'ir>) -> Result<(Attribute<'ir>, Type<'ir>)> {
        let value = p.attribute()?;
        if let Some(ty) = implied_type(value).filter(|ty| !(ty.is::<Tensor>() && p.peek(":"))) {
            return Ok((value, ty));
        }
        p.expect(":")?;
        Ok((value, p.ty()?))
    }

    fn print(p: &mut OpPrinter<'ir>, value: Attribute<'ir>, ty: Type<'ir>) {
        p.attribute(value);
        match implied_type(value) {
            Some(implied) if implied == ty => {}
            Some(implied) if !implied.is::<Tensor>() => p.fall_back(),
            _ => {
                p.text(" : ");
                p.ty(ty);
            }
        }
    }
}

/// The type of a constant, if its value says it. A builtin tensor only lays out the elements of an array.
fn implied_type(value: Attribute<'_>) -> Option<Type<'_>> {
    value.ty().filter(|ty| !ty.is::<AnyOf<(NoneType, TensorType)>>())
}

fn verify_value<'c>(value: Attribute<'c>, ty: Type<'c>) -> Result<()> {
    if ty.is::<Cooperative>() {
        let is_splat = value.cast::<DenseElementsAttr>().is_some_and(DenseElementsAttr::is_splat);
        ensure!(is_splat, "expected one number for a whole cooperative matrix, found `{value}`");
    }
    if let Some(items) = value.cast::<ArrayAttr>() {
        let Some(array) = ty.cast::<ArrayType>() else {
            bail!("expected an array type for a list, found `{ty}`")
        };
        return items.items().iter().try_for_each(|item| verify_value(item, array.element_type()));
    }
    let is_numeric = value.is::<AnyOf<(IntegerAttr, FloatAttr, DenseElementsAttr, SparseElementsAttr)>>();
    let Some(own) = value.ty().filter(|_| is_numeric) else {
        bail!("expected a number, dense elements or a list, found `{value}`")
    };
    match own.cast::<ShapedType>() {
        Some(shaped) if ty.is::<ArrayType>() => verify_flattened(shaped, ty),
        _ => expect_type("the value", ty, own),
    }
}

/// Checks that elements of the type `given` fill nested arrays.
fn verify_flattened<'c>(given: ShapedType<'c>, arrays: Type<'c>) -> Result<()> {
    let (mut element, mut count) = (arrays, 1i64);
    while let Some(array) = element.cast::<ArrayType>() {
        (element, count) = (array.element_type(), count.saturating_mul(array.length().into()));
    }
    ensure!(element.is::<AnyOf<(IntegerType, FloatType)>>(), "expected arrays of scalars, found `{arrays}`");
    expect_type("each element", element, given.element_type())?;
    ensure!(given.element_count() == Some(count), "expected {count} elements, found `{given}`");
    Ok(())
}

/// Builds the constant that an op has folded to, if SPIR-V can say it.
pub(in crate::spirv) fn materialize<'ir>(
    at: InsertPoint<'ir>,
    value: Attribute<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    if value.is::<dyn Poison>() {
        return at.constant(&UB, value, ty);
    }
    let is_legal = ty.is::<SpirvType>() && verify_value(value, ty).is_ok();
    is_legal.then(|| ConstantOp::build(at).value(value).constant(ty).finish().constant())
}

/// The number in a value that is an integer `spirv.Constant`.
pub(super) fn constant_integer(value: Value<'_>) -> Option<i64> {
    value.defined_by::<ConstantOp>()?.value().cast::<IntegerAttr>()?.to_i64()
}

/// Whether a value is a constant, or a reference to a specialization constant.
pub(super) fn is_constant(value: Value<'_>) -> bool {
    value.defining_op().is_some_and(|op| op.is::<ConstantOp>() || op.is::<ReferenceOfOp>())
}

/// A composite constant whose parts all have one value.
///
/// ```mlir
/// %ones = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<4xi32>
/// ```
#[op(
    name = "EXT.ConstantCompositeReplicate",
    format = "` ` [ $value ] : type($replicated_constant) attr-dict",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct EXTConstantCompositeReplicateOp {
    value: AnyAttr,
    replicated_constant: Res<Composite>,
}

impl EXTConstantCompositeReplicateOp<'_> {
    fn verify(self) -> Result<()> {
        let (value, whole) = (self.value(), self.replicated_constant().ty());
        let Some(ty) = type_of_literal(value) else {
            bail!("expected a value that has a type, found `{value}`")
        };
        // An identified struct can be its own first member.
        let mut seen = vec![whole];
        let mut part = Parts::of(whole)?.get(0)?;
        while part != ty {
            seen.push(part);
            match Parts::of(part).and_then(|parts| parts.get(0)) {
                Ok(inner) if !seen.contains(&inner) => part = inner,
                _ => bail!("expected a value of the type of a part of `{whole}`, found `{ty}`"),
            }
        }
        Ok(())
    }
}

/// The type of an attribute, where a list counts as an array of what its first item is.
fn type_of_literal(value: Attribute<'_>) -> Option<Type<'_>> {
    let Some(items) = value.cast::<ArrayAttr>().map(ArrayAttr::items) else { return value.ty() };
    let (length, element) = (u32::try_from(items.len()).ok()?, type_of_literal(items.first()?)?);
    Some(ArrayType::new(value.context(), length, element, None).into())
}

/// Any value of a type.
///
/// ```mlir
/// %any = spirv.Undef : f32
/// ```
#[op(name = "Undef", format = "attr-dict : type($result)", traits(Pure), interfaces(Instruction))]
pub struct UndefOp {
    result: Res<SpirvType>,
}

/// A scalar that the host can set, by the number in its attribute `spec_id`.
///
/// ```mlir
/// spirv.SpecConstant @radius spec_id(0) = 3 : i32
/// ```
#[op(
    name = "SpecConstant",
    format = "$sym_name `` custom<spec_id>(attr-dict) ` ` = $default_value",
    traits(Symbol, InModuleScope),
    interfaces(Instruction),
    verify
)]
pub struct SpecConstantOp {
    sym_name: SymbolName,
    default_value: TypedAttr,
}

impl SpecConstantOp<'_> {
    fn verify(self) -> Result<()> {
        if let Some(id) = spec_id::of(*self) {
            ensure!(!id.is_negative(), "expected a `spec_id` of at least 0, found `{id}`");
        }
        let value = self.default_value();
        let is_scalar = value.is::<AnyOf<(IntegerAttr, FloatAttr)>>() && value.ty().is::<Scalar>();
        ensure!(is_scalar, "expected a boolean, or a number of a width that SPIR-V has, found `{value}`");
        Ok(())
    }
}

/// ` spec_id(3)`, or nothing. It is a discardable attribute, and the only one that the syntax has room for.
mod spec_id {
    use super::*;

    const NAME: &str = "spec_id";

    pub(super) const STARTS: Starts = Starts::with(NAME).optional();

    pub(super) fn of(op: Operation<'_>) -> Option<IntegerAttr<'_>> {
        op.attribute(NAME)?.cast::<IntegerAttr>()
    }

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<DictionaryAttr<'c>> {
        if !p.eat(NAME) {
            return no_attributes::parse(p);
        }
        p.expect("(")?;
        let id = p.read::<IntegerAttr>()?;
        p.expect(")")?;
        Ok(DictionaryAttr::new(p.context(), [(NAME, id)]))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, attributes: AttrDict<'c>) {
        let Some(id) = of(p.op()) else { return no_attributes::print(p, attributes) };
        p.text(" spec_id(");
        if id.ty().is::<I64>() {
            p.integer(id)
        } else {
            p.attribute(id)
        }
        p.text(")");
        no_attributes::print(p, attributes.without(NAME));
    }
}

/// A composite of specialization constants.
///
/// ```mlir
/// spirv.SpecConstant @radius = 3 : i32
/// spirv.SpecConstantComposite @window (@radius, @radius) : vector<2xi32>
/// ```
#[op(
    name = "SpecConstantComposite",
    format = "$sym_name ` ` `(` custom<symbols>($constituents) `)` : $ty custom<no_attributes>(attr-dict)",
    traits(Symbol, InModuleScope),
    interfaces(Instruction),
    verify
)]
pub struct SpecConstantCompositeOp {
    #[name = "type"]
    ty: AnyType,
    sym_name: SymbolName,
    constituents: Vec<SymbolRef>,
}

impl SpecConstantCompositeOp<'_> {
    fn verify(self) -> Result<()> {
        let types = self.constituents().iter().map(|name| scalar_type(*self, name));
        Parts::of(self.ty())?.expect(types.collect::<Result<Vec<_>>>()?.into_iter())
    }
}

/// A composite whose parts are all one specialization constant.
///
/// ```mlir
/// spirv.SpecConstant @radius = 3 : i32
/// spirv.EXT.SpecConstantCompositeReplicate @cube (@radius) : vector<3xi32>
/// ```
#[op(
    name = "EXT.SpecConstantCompositeReplicate",
    format = "$sym_name ` ` `(` $constituent `)` : $ty custom<no_attributes>(attr-dict)",
    traits(Symbol, InModuleScope),
    interfaces(Instruction),
    verify
)]
pub struct EXTSpecConstantCompositeReplicateOp {
    #[name = "type"]
    ty: AnyType,
    sym_name: SymbolName,
    constituent: SymbolRef,
}

impl EXTSpecConstantCompositeReplicateOp<'_> {
    fn verify(self) -> Result<()> {
        expect_type("the constituent", Parts::of(self.ty())?.get(0)?, scalar_type(*self, self.constituent())?)
    }
}

/// The type of the `spirv.SpecConstant` called `name`.
fn scalar_type<'ir>(user: Operation<'ir>, name: SymbolRef<'ir>) -> Result<Type<'ir>> {
    match user.lookup_symbol(name).and_then(Operation::cast::<SpecConstantOp>) {
        Some(constant) => Ok(constant.default_value().ty()),
        None => bail!("expected `{name}` to name a specialization constant"),
    }
}

/// The type of the scalar or composite specialization constant called `name`.
pub(super) fn spec_constant_type<'ir>(user: Operation<'ir>, name: SymbolRef<'ir>) -> Result<Type<'ir>> {
    let composite = user.lookup_symbol(name).and_then(Operation::cast::<SpecConstantCompositeOp>);
    composite.map_or_else(|| scalar_type(user, name), |composite| Ok(composite.ty()))
}

/// The value of a specialization constant.
///
/// ```mlir
/// spirv.SpecConstant @radius = 3 : i32
/// spirv.func @main() "None" {
///   %r = spirv.mlir.referenceof @radius : i32
///   spirv.Return
/// }
/// ```
#[op(
    name = "mlir.referenceof",
    format = "$spec_const attr-dict : type($reference)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct ReferenceOfOp {
    spec_const: FlatSymbolRef,
    reference: Res<SpirvType>,
}

impl ReferenceOfOp<'_> {
    fn verify(self) -> Result<()> {
        expect_type("the result", spec_constant_type(*self, self.spec_const())?, self.reference().ty())
    }
}

/// One op on constants, which is computed once the host has set them.
///
/// ```mlir
/// %two = spirv.Constant 2 : i32
/// %four = spirv.SpecConstantOperation wraps "spirv.IAdd"(%two, %two) : (i32, i32) -> i32
/// ```
#[op(
    name = "SpecConstantOperation",
    format = "`wraps` custom<Self>($body, type($result)) attr-dict",
    traits(Pure, InFunctionScope, ImplicitTerminator<YieldOp>),
    interfaces(Instruction),
    verify_regions
)]
pub struct SpecConstantOperationOp {
    result: Res<AnyType>,
    body: Region<SingleBlock>,
}

impl<'ir> SpecConstantOperationOp<'ir> {
    fn verify_regions(self) -> Result<()> {
        let ops: Vec<_> = self.body().ops().collect();
        let [op, _] = ops[..] else { bail!("expected one op and a yield, found {} op(s)", ops.len()) };
        let name = op.op_name();
        ensure!(
            op.has_trait::<UsableInSpecConstantOp>(),
            "expected an op that works on constants, found `{name}`"
        );
        let is_known = |value| is_constant(value) || value.defined_by::<SpecConstantOperationOp>().is_some();
        ensure!(op.all_operands().iter().all(is_known), "expected only constants as operands of `{name}`");
        Ok(())
    }

    const STARTS: Starts = Starts::with("<string>");

    fn parse(p: &mut OpParser<'ir>) -> Result<(Region<'ir>, Type<'ir>)> {
        let (mark, body) = (p.mark(), p.wrapped_op()?);
        let ty = Self::wrapped_type(body).ok_or_else(|| p.error_at(mark, "expected an op with a result"))?;
        Ok((body, ty))
    }

    fn print(p: &mut OpPrinter<'ir>, body: Region<'ir>, ty: Type<'ir>) {
        if Self::wrapped_type(body) == Some(ty) { p.wrapped_op(body) } else { p.fall_back() }
    }

    fn wrapped_type(body: Region<'ir>) -> Option<Type<'ir>> {
        body.ops().next()?.all_results().types().first()
    }
}

/// Gives the result of a `spirv.SpecConstantOperation`.
///
/// ```mlir
/// %two = spirv.Constant 2 : i32
/// %four = "spirv.SpecConstantOperation"() ({
///   %sum = spirv.IAdd %two, %two : i32
///   spirv.mlir.yield %sum : i32
/// }) : () -> i32
/// ```
#[op(
    name = "mlir.yield",
    format = "attr-dict $operand : type($operand)",
    traits(Pure, Terminator, Parent<SpecConstantOperationOp>),
    interfaces(Instruction)
)]
pub struct YieldOp {
    operand: Operand,
}
