//! Says what each type becomes.

use crate::Type;

type Rule<'a> = dyn for<'c> Fn(Type<'c>) -> Option<Type<'c>> + Send + Sync + 'a;

/// Says what each type becomes in a [`Conversion`](crate::Conversion). One type becomes one type.
#[derive(Default)]
pub struct TypeConverter<'a> {
    rules: Vec<Box<Rule<'a>>>,
}

impl<'a> TypeConverter<'a> {
    /// A converter that keeps every type.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a rule, which gives `None` for a type that it leaves to the others. Later rules are asked first.
    #[must_use]
    pub fn rule(mut self, rule: impl for<'c> Fn(Type<'c>) -> Option<Type<'c>> + Send + Sync + 'a) -> Self {
        self.rules.push(Box::new(rule));
        self
    }

    /// What `ty` becomes. If no rule answers, it stays, with the types inside it converted.
    pub fn convert<'c>(&self, ty: Type<'c>) -> Type<'c> {
        if self.rules.is_empty() {
            return ty;
        }
        ty.replace(|part| self.rules.iter().rev().find_map(|rule| rule(part)))
    }

    /// Whether `ty` stays as it is.
    pub fn is_legal(&self, ty: Type<'_>) -> bool {
        self.convert(ty) == ty
    }
}
