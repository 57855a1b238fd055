//! Lowers ops until none is illegal.

use std::borrow::Cow;
use std::sync::Arc;

use super::legality::{Judge, Rules, Test, Verdict};
use super::legalize::Legalizer;
use super::op_index::Class;
use super::patterns::{Agenda, name_of};
use crate::prelude::*;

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
#[derive(Clone, Default)]
#[must_use]
pub struct Conversion<'a> {
    types: TypeConverter<'a>,
    rules: Rules<'a>,
    patterns: Patterns<'a>,
    is_partial: bool,
}

impl<'a> Conversion<'a> {
    /// A conversion in which every op is legal. `Conversion::default()` is one that keeps every type.
    pub fn new(types: TypeConverter<'a>) -> Self {
        Self { types, ..Self::default() }
    }

    /// Makes each op of `dialect` illegal.
    pub fn illegal_dialect(mut self, dialect: &'static Dialect) -> Self {
        self.rules.add(Class::of::<Operation<'_>>(), Verdict::IllegalDialect(dialect));
        self
    }

    /// Makes a `T` legal if it passes `test`, and else illegal.
    pub fn legal_if<T: OpClass + ?Sized + 'a>(
        mut self,
        test: impl for<'ir> Fn(T::View<'ir>, &TypeConverter<'_>) -> bool + Send + Sync + 'a,
    ) -> Self {
        let test: Arc<Test<'a>> =
            Arc::new(move |op, types| op.cast::<T>().is_none_or(|view| test(view, types)));
        self.rules.add(Class::of::<T>(), Verdict::LegalIf(test));
        self
    }

    /// Adds a pattern that lowers a `T`. Earlier patterns are tried first.
    ///
    /// Each `T` becomes illegal, unless the latest rule about it is a [`legal_if`](Self::legal_if) that names its op.
    #[track_caller]
    pub fn lower<T: OpClass + ?Sized + 'a>(
        mut self,
        pattern: impl for<'ir> Fn(T::View<'ir>, &Lowering<'_, 'ir>) -> Result<()> + Send + Sync + 'a,
    ) -> Self {
        let name = name_of(std::any::type_name_of_val(&pattern));
        self.rules.add(Class::of::<T>(), Verdict::HasPattern { may_skip: false });
        self.patterns =
            self.patterns.add_converting::<T>(move |op, edit| pattern(op, edit).map(|()| Rewrite::Applied));
        self.named(name)
    }

    /// As [`lower`](Self::lower), for a pattern that may leave an op to the others. It undoes no `legal_if`.
    ///
    /// Nothing is rolled back, so it decides whether it applies before it changes anything.
    #[track_caller]
    pub fn try_lower<T: OpClass + ?Sized + 'a>(
        self,
        pattern: impl for<'ir> Fn(T::View<'ir>, &Lowering<'_, 'ir>) -> Result<Rewrite> + Send + Sync + 'a,
    ) -> Self {
        self.patterns(Patterns::new().add_converting::<T>(pattern))
    }

    /// Adds each of `patterns`, as [`try_lower`](Self::try_lower) does. Canonical ones make no op illegal.
    pub fn patterns(mut self, patterns: Patterns<'a>) -> Self {
        patterns
            .classes()
            .for_each(|class| self.rules.add(class.clone(), Verdict::HasPattern { may_skip: true }));
        Self { patterns: self.patterns.merge(patterns), ..self }
    }

    /// As [`Patterns::named`].
    pub fn named(self, name: impl Into<Cow<'static, str>>) -> Self {
        Self { patterns: self.patterns.named(name), ..self }
    }

    /// As [`Patterns::priority`].
    pub fn priority(self, more: i32) -> Self {
        Self { patterns: self.patterns.priority(more), ..self }
    }

    /// Adds the type rules and patterns of `other`, so that both lower in one run.
    ///
    /// An op is then illegal if either finds it so. Rules that are added afterwards count over both.
    pub fn merge(mut self, other: Self) -> Self {
        self.rules.merge(other.rules);
        Self { types: self.types.merge(other.types), patterns: self.patterns.merge(other.patterns), ..self }
    }

    /// Keeps each `T`, but converts its types as [`Lowering::retype`] does. A pattern for the op is tried first.
    pub fn retype<T: OpClass + ?Sized + 'a>(mut self) -> Self {
        self.rules.add(Class::of::<T>(), Verdict::Retyped);
        self
    }

    /// As [`retype`](Self::retype), for functions, calls, branches, ops that run their regions, and what ends those.
    pub fn retype_control_flow(mut self) -> Self {
        let class = Class::where_holds(|op| {
            let is_exit = op.has_trait::<ReturnLike>() || op.is::<dyn RegionExit<'_>>();
            let has_body = op.is::<dyn FunctionLike<'_>>() || op.is::<dyn RegionBranch<'_>>();
            is_exit || has_body || op.is::<dyn Call<'_>>() || op.is::<dyn Branch<'_>>()
        });
        self.rules.add(class, Verdict::Retyped);
        self
    }

    /// Lets an op stay if each of its patterns skips it, unless [`illegal_dialect`](Self::illegal_dialect) or
    /// [`legal_if`](Self::legal_if) forbids it. A [`merge`](Self::merge) is partial if its receiver is.
    pub fn partial(self) -> Self {
        Self { is_partial: true, ..self }
    }

    /// Lowers `root` and the ops inside it, outer ones first. What a pattern makes is lowered next, in the same order,
    /// and an op that an edit has made illegal is lowered too.
    ///
    /// # Errors
    /// The first that a pattern returns, put at its op; or one at an op that stays illegal, that has a type which
    /// cannot be converted, or whose lowering does not end.
    #[track_caller]
    pub fn apply<'ir>(&self, root: impl Into<Operation<'ir>>, edit: Editor<'ir>) -> Result<()> {
        let root = root.into();
        edit.store.own_op(root);
        let (judge, agenda) =
            (Judge::new(&self.rules, &self.types, self.is_partial), Agenda::new(&self.patterns));
        Legalizer::new(root, judge, agenda, Lowering::new(edit, &self.types)).run()
    }
}
