//! Says what each type becomes.

use std::cell::RefCell;
use std::ptr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use foldhash::{HashMap, HashSet};
use smallvec::{SmallVec, smallvec};

use crate::context::Id;
use crate::limits;
use crate::prelude::*;

type Rule<'a> =
    dyn for<'c> Fn(Type<'c>, &TypeConverter<'_>) -> Result<Option<Vec<Type<'c>>>> + Send + Sync + 'a;
type ToOld<'a> =
    dyn for<'ir> Fn(InsertPoint<'ir>, &[Value<'ir>], Type<'ir>) -> Option<Value<'ir>> + Send + Sync + 'a;
type ToNew<'a> =
    dyn for<'ir> Fn(InsertPoint<'ir>, Value<'ir>, &[Type<'ir>]) -> Option<Vec<Value<'ir>>> + Send + Sync + 'a;

/// What one type becomes.
pub(super) type Parts<'c> = SmallVec<[Type<'c>; 2]>;

/// Says what each type becomes in a [`Conversion`]: one type, several or none.
///
/// Its answers are remembered, so a rule must give the same each time that it is asked about a type.
#[derive(Default)]
pub struct TypeConverter<'a> {
    rules: Vec<Arc<Rule<'a>>>,
    to_old: Vec<Arc<ToOld<'a>>>,
    to_new: Vec<Arc<ToNew<'a>>>,
    memory: Memory,
}

#[derive(Default)]
struct Memory {
    answers: RwLock<Option<Answers>>,
    /// Some types of the first context that become one, which need no lock. Each is above what it becomes.
    recent: OnceLock<(Context, [AtomicU64; 32])>,
}

/// Those for the context that was asked about last. Holding it keeps another from taking its address.
struct Answers {
    context: Context,
    known: HashMap<Id, Result<SmallVec<[Id; 2]>>>,
}

thread_local! {
    static IN_HAND: RefCell<HashSet<(usize, usize)>> = RefCell::default();
}

/// Marks a type while this thread converts it. It holds the addresses of the converter and of the type's node.
struct InHand((usize, usize));

impl InHand {
    /// `None` if the type is marked already.
    fn mark(converter: &TypeConverter<'_>, ty: Type<'_>) -> Option<Self> {
        let key = (ptr::from_ref(converter).addr(), ptr::from_ref(ty.0.node()).addr());
        IN_HAND.with_borrow_mut(|all| all.insert(key)).then(|| Self(key))
    }
}

impl Drop for InHand {
    fn drop(&mut self) {
        IN_HAND.with_borrow_mut(|all| all.remove(&self.0));
    }
}

impl Clone for TypeConverter<'_> {
    fn clone(&self) -> Self {
        let (rules, to_old, to_new) = (self.rules.clone(), self.to_old.clone(), self.to_new.clone());
        Self { rules, to_old, to_new, memory: Memory::default() }
    }
}

impl<'a> TypeConverter<'a> {
    /// A converter that keeps every type.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a rule, which gives `None` for a type that it leaves to the others. Later rules are asked first.
    #[must_use]
    pub fn rule(self, rule: impl for<'c> Fn(Type<'c>) -> Option<Type<'c>> + Send + Sync + 'a) -> Self {
        self.try_rule(move |ty, _| Ok(rule(ty).map(|new| vec![new])))
    }

    /// As [`rule`](Self::rule), for one that gives any number of types, or an error for a type that cannot be
    /// converted. It gets the whole converter, for the types inside the one in hand. If those lead back to that
    /// type, as a mutable body can, the converter gives an error for it.
    #[must_use]
    pub fn try_rule(
        mut self,
        rule: impl for<'c> Fn(Type<'c>, &TypeConverter<'_>) -> Result<Option<Vec<Type<'c>>>> + Send + Sync + 'a,
    ) -> Self {
        self.rules.push(Arc::new(rule));
        Self { memory: Memory::default(), ..self }
    }

    /// Adds a hook that builds a value of an old type from what it has become, for a user that is not converted.
    ///
    /// The hooks run at the end, later ones first, for each cast that is still needed. One that gives `None` must
    /// build nothing, and if all do, the cast stays. What they build is not lowered.
    #[must_use]
    pub fn materialize_source(
        mut self,
        hook: impl for<'ir> Fn(InsertPoint<'ir>, &[Value<'ir>], Type<'ir>) -> Option<Value<'ir>>
        + Send
        + Sync
        + 'a,
    ) -> Self {
        self.to_old.push(Arc::new(hook));
        self
    }

    /// As [`materialize_source`](Self::materialize_source), for values of the new types from one that is not converted.
    #[must_use]
    pub fn materialize_target(
        mut self,
        hook: impl for<'ir> Fn(InsertPoint<'ir>, Value<'ir>, &[Type<'ir>]) -> Option<Vec<Value<'ir>>>
        + Send
        + Sync
        + 'a,
    ) -> Self {
        self.to_new.push(Arc::new(hook));
        self
    }

    /// Adds the rules and hooks of `other`, which are then asked first.
    #[must_use]
    pub fn merge(mut self, other: Self) -> Self {
        self.rules.extend(other.rules);
        self.to_old.extend(other.to_old);
        self.to_new.extend(other.to_new);
        Self { memory: Memory::default(), ..self }
    }

    /// What `ty` becomes. If no rule answers, it stays, with the types inside it converted.
    ///
    /// A type that does not become exactly one is given back as it is: [`try_convert`](Self::try_convert) tells more.
    pub fn convert<'c>(&self, ty: Type<'c>) -> Type<'c> {
        self.one(ty).unwrap_or(ty)
    }

    /// The types that `ty` becomes. In a function type or a tuple, each type gives way to all that it becomes.
    ///
    /// # Errors
    /// If a rule gives one, or if a type that does not become exactly one stands inside any other kind of type.
    pub fn try_convert<'c>(&self, ty: Type<'c>) -> Result<Vec<Type<'c>>> {
        self.parts(ty).map(SmallVec::into_vec)
    }

    /// The types that each of `types` becomes, in one list.
    ///
    /// # Errors
    /// As [`try_convert`](Self::try_convert).
    pub fn try_convert_all<'c>(&self, types: impl IntoIterator<Item = Type<'c>>) -> Result<Vec<Type<'c>>> {
        let mut all = Vec::new();
        for ty in types {
            all.extend(self.parts(ty)?);
        }
        Ok(all)
    }

    /// Whether `ty` stays as it is.
    pub fn is_legal(&self, ty: Type<'_>) -> bool {
        self.parts(ty).is_ok_and(|parts| parts[..] == [ty])
    }

    pub(super) fn one<'c>(&self, ty: Type<'c>) -> Result<Type<'c>> {
        let context = ty.context();
        let (first, recent) = self.memory.recent.get_or_init(|| (context.clone(), Default::default()));
        let entry = first.is_same(context).then(|| &recent[ty.id() as usize % recent.len()]);
        if let Some(known) = entry.map(|it| it.load(Relaxed)).filter(|known| (known >> 32) as Id == ty.id()) {
            return Ok(Type(context.attribute(known as Id)));
        }
        match self.parts(ty)?[..] {
            [one] => {
                entry.inspect(|it| it.store(u64::from(ty.id()) << 32 | u64::from(one.id()), Relaxed));
                Ok(one)
            }
            ref others => bail!("needs one type for `{ty}`, which becomes {}", others.len()),
        }
    }

    pub(super) fn parts<'c>(&self, ty: Type<'c>) -> Result<Parts<'c>> {
        if self.rules.is_empty() {
            return Ok(smallvec![ty]);
        }
        let context = ty.context();
        let is_current = |answers: &Answers| answers.context.is_same(context);
        let known = {
            let answers = self.memory.answers.read().unwrap_or_else(PoisonError::into_inner);
            answers.as_ref().filter(|it| is_current(it)).and_then(|it| it.known.get(&ty.id()).cloned())
        };
        let ids = known.unwrap_or_else(|| {
            let found = limits::recurse(|| self.work_out(ty));
            let ids = found.map(|parts| parts.into_iter().map(|part| context.id_of(part)).collect());
            let mut answers = self.memory.answers.write().unwrap_or_else(PoisonError::into_inner);
            answers.take_if(|it| !is_current(it));
            let fresh = || Answers { context: context.clone(), known: HashMap::default() };
            answers.get_or_insert_with(fresh).known.insert(ty.id(), ids.clone());
            ids
        });
        Ok(ids?.into_iter().map(|id| Type(context.attribute(id))).collect())
    }

    fn work_out<'c>(&self, ty: Type<'c>) -> Result<Vec<Type<'c>>> {
        let Some(_mark) = InHand::mark(self, ty) else { bail!("{REFUSAL} `{ty}`: it contains itself") };
        for rule in self.rules.iter().rev() {
            match rule(ty, self) {
                Ok(None) => {}
                Ok(Some(types)) => return Ok(types),
                Err(error) if error.message().starts_with(REFUSAL) => return Err(error),
                Err(error) => bail!("{REFUSAL} `{ty}`: {}", error.message()),
            }
        }
        if let Some(function) = ty.cast::<FunctionType<'_>>() {
            let (inputs, results) =
                (self.try_convert_all(function.inputs())?, self.try_convert_all(function.results())?);
            return Ok(vec![FunctionType::new(ty.context(), inputs, results).into()]);
        }
        if let Some(tuple) = ty.cast::<TupleType<'_>>() {
            return Ok(vec![TupleType::new(ty.context(), self.try_convert_all(tuple.types())?).into()]);
        }
        let mut failure = None;
        let new = ty.replace(|inner| {
            let converted = (inner != ty).then(|| self.one(inner))?;
            Some(converted.map_err(|error| failure.get_or_insert(error)).unwrap_or(inner))
        });
        failure.map_or(Ok(vec![new]), Err)
    }

    pub(super) fn build_old<'ir>(
        &self,
        at: InsertPoint<'ir>,
        new: &[Value<'ir>],
        ty: Type<'ir>,
    ) -> Option<Value<'ir>> {
        self.to_old.iter().rev().find_map(|hook| hook(at, new, ty))
    }

    pub(super) fn build_new<'ir>(
        &self,
        at: InsertPoint<'ir>,
        old: Value<'ir>,
        types: &[Type<'ir>],
    ) -> Option<Vec<Value<'ir>>> {
        self.to_new.iter().rev().find_map(|hook| hook(at, old, types))
    }
}

/// How the message about a type that a rule refuses starts. Only the innermost such type is named.
const REFUSAL: &str = "cannot convert the type";
