//! The casts that join what is converted to what is not, while a conversion runs.

use std::iter::successors;

use foldhash::HashMap;

use crate::ir::OpId;
use crate::prelude::*;

/// How many casts in a row are looked through. In a graph region they can form a ring.
const LONGEST_CHAIN: usize = 64;

type Cast<'ir> = UnrealizedConversionCastOp<'ir>;

#[derive(Clone, Copy)]
enum Direction {
    ToOld,
    ToNew,
}

pub(super) struct Bridges<'ir> {
    edit: Editor<'ir>,
    in_order: Vec<Cast<'ir>>,
    directions: HashMap<OpId, Direction>,
    /// The last cast of each value to its new types.
    converted: HashMap<u32, OpId>,
}

impl<'ir> Bridges<'ir> {
    pub(super) fn new(edit: Editor<'ir>) -> Self {
        Self { edit, in_order: Vec::new(), directions: HashMap::default(), converted: HashMap::default() }
    }

    pub(super) fn contains(&self, op: Operation<'ir>) -> bool {
        self.in_order.first().is_some_and(|cast| cast.words.name().get() == op.words.name().get())
            && self.directions.contains_key(&op.id())
    }

    /// `old` as values of these types. `lowered` is about to go, so it cannot serve.
    pub(super) fn cast_to_new(
        &mut self,
        old: Value<'ir>,
        types: &[Type<'ir>],
        lowered: Option<Operation<'ir>>,
    ) -> Vec<Value<'ir>> {
        let next = old.defining_op().map_or_else(|| old.parent_block()?.first_op(), Operation::next_op);
        let next = next.filter(|&op| Some(op) != lowered).and_then(Operation::cast::<Cast<'_>>);
        let casts = self
            .converted
            .get(&old.id)
            .map(|&id| Cast::wrap(Operation::new(old.store, id)))
            .into_iter()
            .chain(next);
        let casts = casts
            .filter(|it| !it.is_erased() && it.inputs() == [old] && it.parent_block() == old.parent_block());
        let mut known = sources(&[old]).into_iter().chain(casts.map(|cast| cast.outputs().to_vec()));
        known.find(|values| have_types(values, types)).unwrap_or_else(|| {
            let cast = self.build(self.edit.after_value(old), &[old], types, Direction::ToNew);
            self.converted.insert(old.id, cast.id());
            cast.outputs().to_vec()
        })
    }

    /// Makes the users of `old` use `new`, as a value of the type `ty`. `new` may be `old` itself, in its new type.
    pub(super) fn hand_over(&mut self, old: Value<'ir>, ty: Type<'ir>, new: &[Value<'ir>]) {
        let edit = self.edit;
        if have_types(new, &[ty]) {
            return edit.replace_uses(old, new[0]);
        }
        let uses: Vec<_> = old.uses().collect();
        let place = match new {
            [] => old.parent_block().map(|block| edit.at_start(block).with_loc(old.loc())),
            _ => last_defined(new).map(|last| edit.after_value(last)),
        };
        let mut shared = None;
        for each in uses {
            let mut build = |at| self.build(at, new, &[ty], Direction::ToOld);
            // Without one place that follows all of the values, each user gets a cast of its own.
            let cast = match place {
                Some(at) => *shared.get_or_insert_with(|| build(at)),
                None => build(edit.before(each.user())),
            };
            cast.outputs().iter().for_each(|joined| edit.set_operand(each.user(), each.index(), joined));
        }
    }

    fn build(
        &mut self,
        at: InsertPoint<'ir>,
        inputs: &[Value<'ir>],
        types: &[Type<'ir>],
        to: Direction,
    ) -> Cast<'ir> {
        let cast = Cast::build(at).inputs(inputs.iter().copied()).outputs(types.iter().copied()).finish();
        self.in_order.push(cast);
        self.directions.insert(cast.id(), to);
        cast
    }

    /// Takes out the casts that lead back to where they started or lead nowhere, and offers the rest to the hooks.
    pub(super) fn finish(self, types: &TypeConverter<'_>) -> Result<()> {
        for cast in self.live() {
            let (outputs, wanted) = (cast.outputs().to_vec(), cast.outputs().types().to_vec());
            let earlier = successors(Some(cast.inputs().to_vec()), |values| sources(values));
            if let Some(source) =
                earlier.take(LONGEST_CHAIN).find(|it| *it != outputs && have_types(it, &wanted))
            {
                outputs.into_iter().zip(source).for_each(|(old, new)| self.edit.replace_uses(old, new));
            }
        }
        self.erase_unused();
        self.live().try_for_each(|cast| cast.blame(|| self.materialize(cast, types)))?;
        self.erase_unused();
        Ok(())
    }

    fn live(&self) -> impl Iterator<Item = Cast<'ir>> {
        self.in_order.iter().copied().filter(|cast| !cast.is_erased())
    }

    fn erase_unused(&self) {
        let mut pending: Vec<_> = self.live().map(|cast| *cast).collect();
        while let Some(cast) = pending.pop() {
            if !cast.is_erased() && !cast.has_used_results() {
                pending.extend(
                    cast.all_operands().iter().filter_map(Value::defining_op).filter(|&op| self.contains(op)),
                );
                self.edit.erase(cast);
            }
        }
    }

    fn materialize(&self, cast: Cast<'ir>, types: &TypeConverter<'_>) -> Result<()> {
        let (at, inputs, wanted) = (self.edit.before(cast), cast.inputs().to_vec(), cast.outputs().types());
        let built = match (self.directions.get(&cast.id()), &inputs[..], wanted.exactly()) {
            (Some(Direction::ToOld), _, Some([ty])) => {
                types.build_old(at, &inputs, ty).map(|value| vec![value])
            }
            (Some(Direction::ToNew), &[old], _) => types.build_new(at, old, &wanted.to_vec()),
            _ => None,
        };
        let Some(values) = built else { return Ok(()) };
        let found: Vec<_> = values.iter().map(|value| value.ty()).collect();
        ensure!(
            found == wanted.to_vec(),
            "is to give `({wanted})`, but a materialization hook built `{found:?}`"
        );
        self.edit.replace(cast, values);
        Ok(())
    }
}

pub(super) fn have_types<'ir>(values: &[Value<'ir>], types: &[Type<'ir>]) -> bool {
    values.iter().map(|value| value.ty()).eq(types.iter().copied())
}

/// What a cast takes, if `values` are all that it gives.
fn sources<'ir>(values: &[Value<'ir>]) -> Option<Vec<Value<'ir>>> {
    let cast = values.first()?.defined_by::<Cast<'_>>()?;
    cast.outputs().iter().eq(values.iter().copied()).then(|| cast.inputs().to_vec())
}

/// The one of `values` at which all of them can be used, if that shows without a look at the branches, which a
/// pattern may be halfway through changing.
fn last_defined<'ir>(values: &[Value<'ir>]) -> Option<Value<'ir>> {
    let last =
        values.iter().copied().reduce(|last, next| if is_visible_after(last, next) { next } else { last })?;
    values.iter().all(|&value| is_visible_after(value, last)).then_some(last)
}

fn is_visible_after<'ir>(value: Value<'ir>, later: Value<'ir>) -> bool {
    let Some((home, block)) = value.parent_block().zip(later.parent_block()) else { return false };
    if home == block {
        return value
            .defining_op()
            .is_none_or(|op| later.defining_op().is_some_and(|it| it == op || op.is_before(it)));
    }
    let peer = block.holders().find(|holder| holder.parent_region() == home.parent_region());
    match peer {
        Some(peer) if peer.parent_block() == Some(home) => {
            value.defining_op().is_none_or(|op| op.is_before(peer))
        }
        _ => home.is_entry() && (peer.is_some() || block.parent_region() == home.parent_region()),
    }
}
