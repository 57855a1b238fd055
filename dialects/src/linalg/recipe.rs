//! The body that a named op implies, as a plan that can be built or compared with a block.

use std::iter::zip;

use dialect_runtime::prelude::*;

use super::{ElementwiseKind as Kind, TypeFn, YieldOp};
use crate::arith::{FastMathFlags, IntegerOverflowFlags};

/// An argument of the body, or the result of a step.
#[derive(Clone, Copy)]
pub(super) struct Scalar<'c> {
    /// The arguments are numbered first.
    number: usize,
    pub ty: Type<'c>,
}

struct Step<'c> {
    op: &'static str,
    operands: Vec<usize>,
    attribute: Option<(&'static str, Attribute<'c>)>,
    ty: Type<'c>,
}

/// The ops of a body, in order. Each has one result.
pub(super) struct Recipe<'c> {
    context: &'c Context,
    arguments: Vec<Type<'c>>,
    steps: Vec<Step<'c>>,
    yielded: usize,
}

impl<'c> Recipe<'c> {
    /// The body that `compute` describes, for arguments of these types.
    pub fn new(
        context: &'c Context,
        arguments: Vec<Type<'c>>,
        compute: impl FnOnce(&mut Self, &[Scalar<'c>]) -> Result<Scalar<'c>>,
    ) -> Result<Self> {
        let scalars: Vec<_> =
            arguments.iter().enumerate().map(|(number, &ty)| Scalar { number, ty }).collect();
        let mut recipe = Self { context, arguments, steps: Vec::new(), yielded: 0 };
        recipe.yielded = compute(&mut recipe, &scalars)?.number;
        Ok(recipe)
    }

    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Fills the block of `at`, which has the arguments.
    pub fn build(&self, at: InsertPoint<'c>) -> Result<()> {
        let mut values = at.block().arguments().to_vec();
        for step in &self.steps {
            let mut op = at.generic_op(step.op).operands(step.operands_among(&values)).results([step.ty]);
            if let Some((name, value)) = step.attribute {
                op = op.attribute(name, value);
            }
            values.extend(op.finish()?.all_results());
        }
        YieldOp::build(at).values([values[self.yielded]]).finish();
        Ok(())
    }

    /// Gives the parser's op this body. As in MLIR, it has locations only if its arguments `stand_for` operands.
    pub fn imply(&self, p: &mut OpParser<'c>, stand_for: &[OperandName<'c>]) -> Result<Region<'c>> {
        let (region, block) = p.implied_region(self.arguments.as_slice(), stand_for);
        let (at, unlocated) = (p.at_end(block), block.arguments().first().filter(|_| stand_for.is_empty()));
        self.build(unlocated.map_or(at, |argument| at.with_loc(argument.loc()))).map(|()| region)
    }

    /// Whether `body` is just what [`build`](Self::build) would make.
    pub fn describes(&self, body: Region<'c>) -> bool {
        let (mut values, mut ops) = (body.arguments().to_vec(), body.ops());
        if !body.arguments().types().iter().eq(self.arguments.iter().copied()) {
            return false;
        }
        for step in &self.steps {
            let Some(op) = ops.next().filter(|&op| step.describes(op, &values)) else { return false };
            values.extend(op.all_results());
        }
        ops.next().is_some_and(|end| yields_only(end, values[self.yielded]))
    }

    fn step(&mut self, op: &'static str, operands: &[Scalar<'c>], ty: Type<'c>) -> Scalar<'c> {
        let operands = operands.iter().map(|operand| operand.number).collect();
        self.steps.push(Step { op, operands, attribute: None, ty });
        Scalar { number: self.arguments.len() + self.steps.len() - 1, ty }
    }

    fn source(
        &mut self,
        op: &'static str,
        name: &'static str,
        value: Attribute<'c>,
        ty: Type<'c>,
    ) -> Scalar<'c> {
        self.steps.push(Step { op, operands: Vec::new(), attribute: Some((name, value)), ty });
        Scalar { number: self.arguments.len() + self.steps.len() - 1, ty }
    }

    pub fn float(&mut self, value: f64, ty: Type<'c>) -> Scalar<'c> {
        self.source("arith.constant", "value", FloatAttr::new(self.context, ty, value).into(), ty)
    }

    /// An `i64` constant, converted to `ty`.
    pub fn integer(&mut self, value: i64, ty: Type<'c>) -> Result<Scalar<'c>> {
        let wide = IntegerAttr::new(self.context, I64, value);
        let constant = self.source("arith.constant", "value", wide.into(), wide.ty());
        self.cast(TypeFn::CastSigned, constant, ty)
    }

    /// The counter of a loop, converted to `ty`.
    pub fn counter(&mut self, position: i64, ty: Type<'c>) -> Result<Scalar<'c>> {
        let position = IntegerAttr::new(self.context, I64, position).into();
        let counter = self.source("linalg.index", "dim", position, Index.into_type(self.context));
        self.cast(TypeFn::CastSigned, counter, ty)
    }

    /// Converts between numbers. As in MLIR, one that cannot be converted is left as it is, for its user to
    /// refuse.
    pub fn cast(&mut self, cast: TypeFn, value: Scalar<'c>, to: Type<'c>) -> Result<Scalar<'c>> {
        use Class::{Bool, Complex, Float, Integer};
        let by_sign = |signed, unsigned| if cast == TypeFn::CastSigned { signed } else { unsigned };
        let (from_width, to_width) = (value.ty.bit_width(), to.bit_width());
        let op = match (Class::of(value.ty), Class::of(to)) {
            _ if value.ty == to => return Ok(value),
            (None, Some(Integer | Bool)) if value.ty.is::<Index>() => "arith.index_cast",
            (Some(Float), Some(Integer | Bool)) => by_sign("arith.fptosi", "arith.fptoui"),
            (Some(Integer | Bool), Some(Float)) => by_sign("arith.sitofp", "arith.uitofp"),
            (Some(Integer | Bool), Some(Integer)) if from_width < to_width => {
                by_sign("arith.extsi", "arith.extui")
            }
            (Some(Integer), Some(Integer | Bool)) if from_width > to_width => "arith.trunci",
            (Some(Float), Some(Float)) if from_width < to_width => "arith.extf",
            (Some(Float), Some(Float)) if from_width > to_width => "arith.truncf",
            (Some(_), Some(Complex)) => return self.cast_to_complex(cast, value, to),
            _ => return Ok(value),
        };
        Ok(self.step(op, &[value], to))
    }

    fn cast_to_complex(&mut self, cast: TypeFn, value: Scalar<'c>, to: Type<'c>) -> Result<Scalar<'c>> {
        let part_of = |ty: Type<'c>| ty.cast::<ComplexType>().map(ComplexType::element_type);
        let Some(part) = part_of(to).filter(|part| part.is::<FloatType>()) else {
            bail!("cannot convert `{}` to `{to}`", value.ty);
        };
        let parts = match part_of(value.ty) {
            Some(old) => {
                let [real, imaginary] = ["complex.re", "complex.im"].map(|op| self.step(op, &[value], old));
                [self.cast(cast, real, part)?, self.cast(cast, imaginary, part)?]
            }
            None => [self.cast(cast, value, part)?, self.float(0.0, part)],
        };
        Ok(self.step("complex.create", &parts, to))
    }

    /// Applies a function to as many scalars as it takes, with the op that suits their type.
    pub fn apply(&mut self, kind: Kind, operands: &[Scalar<'c>]) -> Result<Scalar<'c>> {
        match (kind, operands) {
            (Kind::Select, &[_, chosen, _]) => return Ok(self.step("arith.select", operands, chosen.ty)),
            (Kind::Square, &[x]) if x.ty.is::<FloatType>() => return self.apply(Kind::Mul, &[x, x]),
            (Kind::Reciprocal, &[x]) if x.ty.is::<FloatType>() => {
                let one = self.float(1.0, x.ty);
                return self.apply(Kind::Div, &[one, x]);
            }
            _ => {}
        }
        let first = operands.first().map(|first| first.ty);
        let op = first.and_then(|ty| Class::of(ty)?.op_for(kind));
        match first.zip(op).filter(|&(ty, _)| operands.iter().all(|other| other.ty == ty)) {
            Some((ty, op)) => Ok(self.step(op, operands, ty)),
            None => {
                let types: Vec<_> = operands.iter().map(|operand| format!("`{}`", operand.ty)).collect();
                bail!("cannot apply `{kind}` to {}", types.join(" and "))
            }
        }
    }
}

impl<'c> Step<'c> {
    fn operands_among(&self, values: &[Value<'c>]) -> Vec<Value<'c>> {
        self.operands.iter().map(|&number| values[number]).collect()
    }

    fn describes(&self, op: Operation<'c>, values: &[Value<'c>]) -> bool {
        let is_implied = |(name, value): (StringAttr<'c>, Attribute<'c>)| {
            self.attribute == Some((name.as_str(), value))
                || value.cast::<FastMathFlags>().is_some_and(FastMathFlags::is_empty)
                || value.cast::<IntegerOverflowFlags>().is_some_and(IntegerOverflowFlags::is_empty)
        };
        op.op_name() == self.op
            && op.all_operands().len() == self.operands.len()
            && zip(op.all_operands(), &self.operands).all(|(operand, &number)| operand == values[number])
            && op.all_results().types().iter().eq([self.ty])
            && op.discardable_attributes().is_empty()
            && op.inherent_attributes().all(is_implied)
    }
}

/// Whether `end` is a plain `linalg.yield` of `value`.
pub(super) fn yields_only<'c>(end: Operation<'c>, value: Value<'c>) -> bool {
    end.is::<YieldOp>() && end.all_operands().iter().eq([value]) && end.discardable_attributes().is_empty()
}

/// The sorts of numbers, which each have ops of their own.
#[derive(Clone, Copy)]
enum Class {
    Bool,
    Integer,
    Float,
    Complex,
}

impl Class {
    fn of(ty: Type<'_>) -> Option<Self> {
        match ty.cast::<IntegerType>() {
            Some(integer) => Some(if integer.width() == 1 { Self::Bool } else { Self::Integer }),
            None if ty.is::<FloatType>() => Some(Self::Float),
            None => ty.is::<ComplexType>().then_some(Self::Complex),
        }
    }

    fn op_for(self, kind: Kind) -> Option<&'static str> {
        use Class::{Bool, Complex, Float, Integer};
        Some(match (kind, self) {
            (Kind::Exp, Float) => "math.exp",
            (Kind::Log, Float) => "math.log",
            (Kind::Abs, Float) => "math.absf",
            (Kind::Ceil, Float) => "math.ceil",
            (Kind::Floor, Float) => "math.floor",
            (Kind::Negf, Float) => "arith.negf",
            (Kind::Round, Float) => "math.round",
            (Kind::Sqrt, Float) => "math.sqrt",
            (Kind::Rsqrt, Float) => "math.rsqrt",
            (Kind::Tanh, Float) => "math.tanh",
            (Kind::Erf, Float) => "math.erf",
            (Kind::Powf, Float) => "math.powf",
            (Kind::Add, Bool) => "arith.ori",
            (Kind::Add, Integer) => "arith.addi",
            (Kind::Add, Float) => "arith.addf",
            (Kind::Add, Complex) => "complex.add",
            (Kind::Sub, Integer) => "arith.subi",
            (Kind::Sub, Float) => "arith.subf",
            (Kind::Sub, Complex) => "complex.sub",
            (Kind::Mul, Bool) => "arith.andi",
            (Kind::Mul, Integer) => "arith.muli",
            (Kind::Mul, Float) => "arith.mulf",
            (Kind::Mul, Complex) => "complex.mul",
            (Kind::Div, Integer) => "arith.divsi",
            (Kind::Div, Float) => "arith.divf",
            (Kind::Div, Complex) => "complex.div",
            (Kind::DivUnsigned, Integer) => "arith.divui",
            (Kind::MaxSigned, Bool | Integer) => "arith.maxsi",
            (Kind::MaxSigned, Float) => "arith.maximumf",
            (Kind::MinSigned, Bool | Integer) => "arith.minsi",
            (Kind::MinSigned, Float) => "arith.minimumf",
            (Kind::MaxUnsigned, Integer) => "arith.maxui",
            (Kind::MinUnsigned, Integer) => "arith.minui",
            _ => return None,
        })
    }
}
