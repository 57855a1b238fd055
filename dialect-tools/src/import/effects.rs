//! What an op does to memory.

use dialect_model::table::{Arity, Role};

use super::cpp;
use super::ops::Op;
use super::records::Record;
use super::summary::Gap;

/// Each memory effect, with the trait that claims it.
const EFFECTS: [(&str, &str); 4] =
    [("Read", "Reads"), ("Write", "Writes"), ("Allocate", "Allocates"), ("Free", "Frees")];

impl Op<'_> {
    /// Claims the effects in the traits `entries`, and those on the op's arguments and results.
    pub fn set_effects(&mut self, entries: &[Record<'_>]) {
        let general = entries.iter().filter(|entry| entry.is("SideEffectsTraitBase"));
        let general: Vec<_> = general.flat_map(|entry| entry.list("effects")).collect();
        let mut anywhere: Vec<_> = general.into_iter().filter_map(|effect| self.claim(effect)).collect();
        let mut by_value = Vec::new();
        for variable in self.record.dag("arguments").into_iter().chain(self.record.dag("results")) {
            for effect in variable.record.map(|record| record.list("decorators")).unwrap_or_default() {
                let Some(kind) = self.claim(effect) else { continue };
                match self.value_named(variable.name) {
                    Some(field) => by_value.push((kind, field)),
                    None => anywhere.push(kind),
                }
            }
        }
        if !anywhere.is_empty() || !by_value.is_empty() {
            self.traits.retain(|name| name != "Pure");
        }
        // To name a value for an effect says that it falls on no other.
        by_value.retain(|(kind, _)| !anywhere.contains(kind));
        self.item.value_effects =
            by_value.into_iter().map(|(kind, field)| format!("{kind}({field})")).collect();
    }

    /// Adds the trait for `effect`, and gives its kind.
    fn claim(&mut self, effect: Record<'_>) -> Option<&'static str> {
        let name = cpp::tidy(effect.text("effect"));
        let known = EFFECTS.into_iter().find(|(kind, _)| name.strip_prefix("MemoryEffects::") == Some(kind));
        match known {
            Some((_, claim)) => self.add_trait(claim),
            None => self.item.gap(Gap::Interface, if name.is_empty() { effect.title() } else { &name }),
        }
        known.map(|(kind, _)| kind)
    }

    /// The accessor of the operands or results that have this name in TableGen.
    fn value_named(&self, name: &str) -> Option<String> {
        let field = self.item.fields.iter().find(|field| field.original == name && !name.is_empty())?;
        let is_value = matches!(field.model.role, Role::Operand | Role::Result);
        (is_value && field.model.arity != Arity::Nested).then(|| field.identifier())
    }
}
