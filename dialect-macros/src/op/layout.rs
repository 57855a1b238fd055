//! An op's fields in one flat list, with those of its clauses spliced in.

use proc_macro2::Span;
use syn::Path;

use super::clause::Clause;
use crate::fields::Field;

/// The fields as the runtime's table has them.
pub(super) struct Layout {
    pub(super) slots: Vec<Slot>,
    pub(super) clauses: Vec<UsedClause>,
    /// Every field and clause is known and sound, so a format or a relation can be checked against them.
    pub(super) is_whole: bool,
}

/// One field of the table.
pub(super) struct Slot {
    pub(super) field: Field,
    /// `field`, or `clause.field`.
    pub(super) path: String,
    /// The op's own field that it comes from.
    pub(super) span: Span,
    /// Which of the op's clauses it is from, and its place there.
    pub(super) origin: Option<(usize, usize)>,
}

/// A `Clause<X>` field.
pub(super) struct UsedClause {
    pub(super) field: Field,
    pub(super) ty: Path,
    /// The slot of its first field.
    pub(super) base: usize,
    pub(super) clause: Clause,
}

impl Layout {
    /// `clauses` has the definition of each clause among `fields`, in order.
    pub(super) fn new(fields: &[Field], clauses: Vec<Clause>) -> Self {
        let mut layout = Self { slots: Vec::new(), clauses: Vec::new(), is_whole: true };
        let mut clauses = clauses.into_iter();
        for field in fields {
            let span = field.ident.span();
            let Some(ty) = field.shape.clause.clone() else {
                layout.slots.push(Slot { field: field.clone(), path: field.name(), span, origin: None });
                continue;
            };
            let Some(clause) = clauses.next() else {
                layout.is_whole = false;
                continue;
            };
            let base = layout.slots.len();
            for (index, inner) in clause.item.fields.iter().enumerate() {
                let path = format!("{}.{}", field.name(), inner.name());
                let origin = Some((layout.clauses.len(), index));
                layout.slots.push(Slot { field: inner.seen_from(&ty, index, span), path, span, origin });
            }
            layout.is_whole &= clause.is_sound;
            layout.clauses.push(UsedClause { field: field.clone(), ty, base, clause });
        }
        layout
    }

    /// The slots that `wanted` holds for.
    pub(super) fn indices(&self, wanted: impl Fn(&Field) -> bool) -> Vec<usize> {
        self.slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| wanted(&slot.field))
            .map(|(index, _)| index)
            .collect()
    }

    /// The fields and clauses as the format checker sees them.
    pub(super) fn to_model(&self, kind: dialect_model::Kind) -> dialect_model::Definition {
        let clauses = self.clauses.iter().map(|used| dialect_model::Clause {
            name: used.field.name(),
            fields: used.base..used.base + used.clause.item.fields.len(),
            format: used.clause.format.as_ref().map(|format| format.as_str().to_owned()),
        });
        dialect_model::Definition {
            kind,
            fields: self.slots.iter().map(|slot| slot.field.to_model()).collect(),
            clauses: clauses.collect(),
            ..Default::default()
        }
    }
}
