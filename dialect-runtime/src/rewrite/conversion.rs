//! Lowers ops until none is illegal.

use super::lowering::type_attributes;
use crate::prelude::*;

type Pattern<'a> = dyn for<'ir> Fn(Operation<'ir>, &Lowering<'_, 'ir>) -> Result<Rewrite> + Send + Sync + 'a;
/// Whether an op is legal, or `None` if the rule is not about it.
type Legality<'a> = dyn Fn(Operation<'_>, &TypeConverter<'_>) -> Option<bool> + Send + Sync + 'a;

/// How often an op that a pattern made may be lowered in its turn.
pub(super) const DEPTH: usize = 64;

/// Lowers ops until none is illegal, converting types on the way.
///
/// An op is legal unless a rule says otherwise, and the latest rule about it counts. Where a converted value
/// meets a user that is not converted, or the reverse, an `unrealized_conversion_cast` joins them.
///
/// ```
/// use dialect_runtime::prelude::*;
///
/// #[op(format = "attr-dict : type($result)")]
/// pub struct InputOp { result: Res<AnyType> }
///
/// #[op(format = "$input attr-dict")]
/// pub struct DoubleOp { input: Operand<Index>, result: Res<Index> }
///
/// #[op(format = "$lhs , $rhs attr-dict")]
/// pub struct AddOp { lhs: Operand<I64>, rhs: Operand<I64>, sum: Res<I64> }
///
/// dialect! { pub static CALC = "calc" { ops: [InputOp, DoubleOp, AddOp] } }
///
/// let types = TypeConverter::new().rule(|ty| ty.is::<Index>().then(|| I64.into_type(ty.context())));
/// let conversion = Conversion::new(types).retype::<InputOp>().lower::<DoubleOp>(|op, edit| {
///     let input = edit.value(op.input());
///     edit.replace(op, AddOp::build(edit.before(op)).lhs(input).rhs(input).finish());
///     Ok(())
/// });
///
/// let mut ir = Ir::parse(&Context::new([&CALC]), "%0 = calc.input : index  %1 = calc.double %0")?;
/// ir.edit(|root, edit| conversion.apply(root, edit))?;
/// assert_eq!(ir.to_string(), "module {\n  %0 = calc.input : i64\n  %1 = calc.add %0, %0\n}\n");
/// # Ok::<(), Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Conversion<'a> {
    types: TypeConverter<'a>,
    rules: Vec<Box<Legality<'a>>>,
    patterns: Vec<Box<Pattern<'a>>>,
    retyped: Vec<fn(Operation<'_>) -> bool>,
}

impl<'a> Conversion<'a> {
    /// A conversion in which every op is legal. `Conversion::default()` is one that keeps every type.
    pub fn new(types: TypeConverter<'a>) -> Self {
        Self { types, ..Self::default() }
    }

    /// Makes each op of `dialect` illegal.
    pub fn illegal_dialect(mut self, dialect: &'static Dialect) -> Self {
        self.rules.push(Box::new(|op, _| (op.dialect_name() == dialect.name()).then_some(false)));
        self
    }

    /// Makes a `T` legal if it passes `test`, and else illegal.
    pub fn legal_if<T: OpClass + ?Sized + 'a>(
        mut self,
        test: impl for<'ir> Fn(T::View<'ir>, &TypeConverter<'_>) -> bool + Send + Sync + 'a,
    ) -> Self {
        self.rules.push(Box::new(move |op, types| Some(test(op.cast::<T>()?, types))));
        self
    }

    /// Makes each `T` illegal, and adds a pattern that lowers it. Earlier patterns are tried first.
    pub fn lower<T: OpClass + ?Sized + 'a>(
        self,
        pattern: impl for<'ir> Fn(T::View<'ir>, &Lowering<'_, 'ir>) -> Result<()> + Send + Sync + 'a,
    ) -> Self {
        self.try_lower::<T>(move |op, edit| pattern(op, edit).map(|()| Rewrite::Applied))
    }

    /// As [`lower`](Self::lower), for a pattern that may leave an op to the others.
    ///
    /// Nothing is rolled back, so it decides whether it applies before it changes anything.
    pub fn try_lower<T: OpClass + ?Sized + 'a>(
        mut self,
        pattern: impl for<'ir> Fn(T::View<'ir>, &Lowering<'_, 'ir>) -> Result<Rewrite> + Send + Sync + 'a,
    ) -> Self {
        self.patterns.push(Box::new(move |op, edit| {
            op.cast::<T>().map_or(Ok(Rewrite::Skipped), |view| pattern(view, edit))
        }));
        self.legal_if::<T>(|_, _| false)
    }

    /// Keeps each `T`, but converts its operands, its results, its blocks' arguments and those of its attributes
    /// that are types. A pattern for the op is tried first.
    pub fn retype<T: OpClass + ?Sized + 'a>(self) -> Self {
        self.retype_if(|op| op.is::<T>())
    }

    /// As [`retype`](Self::retype), for functions, calls, branches, ops that run their regions, and what ends those.
    pub fn retype_control_flow(self) -> Self {
        self.retype_if(|op| {
            let is_exit = op.has_trait::<ReturnLike>() || op.is::<dyn RegionExit<'_>>();
            let has_body = op.is::<dyn FunctionLike<'_>>() || op.is::<dyn RegionBranch<'_>>();
            is_exit || has_body || op.is::<dyn Call<'_>>() || op.is::<dyn Branch<'_>>()
        })
    }

    fn retype_if(mut self, test: fn(Operation<'_>) -> bool) -> Self {
        self.rules
            .push(Box::new(move |op, types| test(op).then(|| types_of(op).all(|ty| types.is_legal(ty)))));
        self.retyped.push(test);
        self
    }

    /// Lowers `root` and the ops inside it, outer ones first, and then those that the patterns have made.
    ///
    /// # Errors
    /// The first that a pattern returns, put at its op; or one at an op that stays illegal.
    pub fn apply<'ir>(&self, root: impl Into<Operation<'ir>>, edit: Editor<'ir>) -> Result<()> {
        let (lowering, mut watch) = (Lowering::new(edit, &self.types), edit.watch());
        let mut pending: Vec<_> = root.into().walk().map(|op| (op, 0)).collect();
        let first_new = edit.store.ops.bound() as u32;
        let mut next = 0;
        while let Some(&(op, depth)) = pending.get(next) {
            next += 1;
            if op.is_erased() || self.is_legal(op) {
                continue;
            }
            op.blame(|| self.lower_op(op, &lowering, depth))?;
            let made = watch.take().into_iter().filter(|made| made.id() >= first_new);
            pending.extend(made.chain([op]).map(|op| (op, depth + 1)));
        }
        lowering.finish();
        Ok(())
    }

    fn is_legal(&self, op: Operation<'_>) -> bool {
        Lowering::is_bridge(op)
            || self.rules.iter().rev().find_map(|rule| rule(op, &self.types)).unwrap_or(true)
    }

    fn lower_op<'ir>(&self, op: Operation<'ir>, lowering: &Lowering<'_, 'ir>, depth: usize) -> Result<()> {
        ensure!(
            depth < DEPTH,
            "is still illegal after {DEPTH} lowerings: a pattern may be making what it matches"
        );
        for pattern in &self.patterns {
            if pattern(op, lowering)? == Rewrite::Applied {
                return Ok(());
            }
        }
        let has_old_types = || types_of(op).any(|ty| !self.types.is_legal(ty));
        ensure!(
            self.retyped.iter().any(|test| test(op)) && has_old_types(),
            "is illegal, and no pattern lowers it"
        );
        lowering.retype(op);
        Ok(())
    }
}

fn types_of(op: Operation<'_>) -> impl Iterator<Item = Type<'_>> {
    let arguments = op.all_regions().iter().flat_map(Region::blocks).flat_map(Block::arguments);
    let values = op.all_operands().iter().chain(op.all_results()).chain(arguments);
    values.map(Value::ty).chain(type_attributes(op).map(|(_, ty)| ty))
}
