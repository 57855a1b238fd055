//! Keeps the sizes of an op's fields true while its flat lists of operands and results change.

use std::ops::Range;

use dialect_model::table::Arity;

use super::{Editor, IntoValues};
use crate::interfaces::Branch;
use crate::list::Source;
use crate::op::{Layout, OpInfo, sizes_attribute};
use crate::{Operation, Result, Value, Values, bail, ensure};

/// The part of a flat list that belongs to one field, or to one group of a nested field.
#[derive(Clone, Copy)]
struct Part {
    field: u16,
    arity: Arity,
    length: usize,
}

impl Part {
    fn least(self) -> usize {
        usize::from(self.arity == Arity::One)
    }

    fn most(self) -> usize {
        if matches!(self.arity, Arity::One | Arity::Optional) { 1 } else { usize::MAX }
    }

    fn fits(self) -> bool {
        (self.least()..=self.most()).contains(&self.length)
    }
}

/// How an op shares out its operands, or its results.
#[derive(Clone)]
pub(crate) struct Segments<'ir> {
    info: &'ir OpInfo,
    layout: &'ir Layout,
    parts: Vec<Part>,
}

impl<'ir> Segments<'ir> {
    /// `None` unless the op can be cast.
    pub(crate) fn of_operands(op: Operation<'ir>) -> Option<Self> {
        op.readable_info().map(|info| Self::new(op, info, &info.operands, op.all_operands().len()))
    }

    pub(crate) fn of_results(op: Operation<'ir>) -> Option<Self> {
        op.readable_info().map(|info| Self::new(op, info, &info.results, op.all_results().len()))
    }

    fn new(op: Operation<'ir>, info: &'ir OpInfo, layout: &'ir Layout, count: usize) -> Self {
        let mut parts = Vec::new();
        for (&field, length) in
            layout.fields.iter().zip(layout.lengths(info, count, op.segment_sizes(layout)))
        {
            match info.places[usize::from(field)].arity {
                arity @ Arity::Nested => parts.extend(op.group_sizes(info, field).iter().map(|&size| Part {
                    field,
                    arity,
                    length: size as usize,
                })),
                arity => parts.push(Part { field, arity, length }),
            }
        }
        Self { info, layout, parts }
    }

    /// The sizes once each item has become as many as `counts` says.
    pub(crate) fn expanded(mut self, counts: impl IntoIterator<Item = usize>) -> Result<Self> {
        let mut counts = counts.into_iter();
        for part in &mut self.parts {
            part.length = counts.by_ref().take(part.length).sum();
            let name = self.info.def.fields[usize::from(part.field)].name;
            ensure!(part.fits(), "cannot hold {} values in `{name}`", part.length);
        }
        ensure!(self.can_be_stored(), "needs lists of one length, and they would differ");
        Ok(self)
    }

    fn field_length(&self, field: u16) -> usize {
        self.parts.iter().filter(|part| part.field == field).map(|part| part.length).sum()
    }

    /// Without stored sizes, the fields of variable length must be equally long.
    fn can_be_stored(&self) -> bool {
        let variable =
            self.layout.fields.iter().filter(|&&field| self.info.places[usize::from(field)].is_variable);
        let mut lengths = variable.map(|&field| self.field_length(field));
        self.layout.segments.is_some()
            || lengths.next().is_none_or(|first| lengths.all(|other| other == first))
    }

    fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.parts.iter().scan(0, |end, part| {
            *end += part.length;
            Some(*end - part.length..*end)
        })
    }

    /// The sizes once `old` has become `new`, by the rules that [`Editor::set_operands`] gives.
    fn refitted(self, op: Operation<'ir>, old: &[u32], new: &[u32]) -> Option<Self> {
        let for_branch = self.clone().fitted_to_successors(op);
        if let Some(sizes) =
            for_branch.filter(|sizes| sizes.ranges().last().is_some_and(|it| it.end == new.len()))
        {
            return Some(sizes);
        }
        let mut wanted = new.iter().peekable();
        let kept: Vec<_> = old.iter().map(|value| usize::from(wanted.next_if_eq(&value).is_some())).collect();
        if wanted.next().is_none()
            && let Ok(sizes) = self.clone().expanded(kept)
        {
            return Some(sizes);
        }
        let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        self.resized_near(same, old.len(), new.len())
    }

    /// Makes each list that a branch passes on as long as its block's arguments.
    fn fitted_to_successors(mut self, op: Operation<'ir>) -> Option<Self> {
        let (branch, ranges) = (op.cast::<dyn Branch<'_>>()?, self.ranges().collect::<Vec<_>>());
        let mut parts = self.parts.iter_mut().zip(ranges).filter(|(part, _)| part.most() > 1);
        for (index, block) in op.all_successors().iter().enumerate() {
            let passed = range_in(op, branch.successor_operands(index))?;
            parts.find(|(_, range)| *range == passed)?.0.length = block.arguments().len();
        }
        Some(self)
    }

    /// Lets the parts from the one at `place` on, and then those before it, take up the difference.
    fn resized_near(mut self, place: usize, mut count: usize, wanted: usize) -> Option<Self> {
        let first = self.ranges().position(|range| range.end >= place + usize::from(wanted < count));
        let (before, after) = self.parts.split_at_mut(first.unwrap_or_default());
        for part in after.iter_mut().chain(before.iter_mut().rev()) {
            let length = (part.length + wanted).saturating_sub(count).clamp(part.least(), part.most());
            count = count + length - std::mem::replace(&mut part.length, length);
        }
        (count == wanted).then_some(self)
    }

    /// Call `refresh_shape` afterwards.
    pub(super) fn store(&self, op: Operation<'ir>) {
        if let Some(slot) = self.layout.segments {
            let lengths = self.layout.fields.iter().map(|&field| self.field_length(field));
            op.slot_word(slot).set(sizes_attribute(op.context(), lengths).id);
        }
        for groups in self.parts.chunk_by(|a, b| a.field == b.field).filter(|it| it[0].arity == Arity::Nested)
        {
            let sizes = sizes_attribute(op.context(), groups.iter().map(|group| group.length));
            op.slot_word(self.info.places[usize::from(groups[0].field)].groups).set(sizes.id);
        }
    }
}

/// Where `part` lies among the operands of `op`, if it is a part of them.
fn range_in<'ir>(op: Operation<'ir>, part: Values<'ir>) -> Option<Range<usize>> {
    let all = op.all_operands();
    let is_part =
        matches!(part.source, Source::Operands(_)) && all.start <= part.start && part.end <= all.end;
    is_part.then(|| (part.start - all.start) as usize..(part.end - all.start) as usize)
}

impl<'ir> Editor<'ir> {
    /// Changes all operands, and keeps the sizes of segments true.
    ///
    /// If their number changes, each list that a branch passes on becomes as long as its block's arguments, where
    /// that adds up. Otherwise values that are left out leave their own fields, and any other difference goes to the
    /// first field of variable length at or after the first change. A typed op's setters name the field.
    #[track_caller]
    pub fn set_operands(self, op: impl Into<Operation<'ir>>, values: impl IntoValues<'ir>) {
        let op = op.into();
        self.store.own_op(op);
        let new = self.store.own_values(values.into_values());
        let sizes = (new.len() != op.all_operands().len())
            .then(|| Segments::of_operands(op)?.refitted(op, &op.operand_ids().collect::<Vec<_>>(), &new));
        self.set_sized_operands(op, &new, sizes.flatten().as_ref());
    }

    pub(crate) fn set_sized_operands(
        self,
        op: Operation<'ir>,
        values: &[u32],
        sizes: Option<&Segments<'ir>>,
    ) {
        self.relink_operands(op, values);
        sizes.into_iter().for_each(|sizes| sizes.store(op));
        op.refresh_shape(true);
    }

    /// Changes the values that a [`Branch`] passes to its successor at `index`, whichever field holds them.
    ///
    /// # Errors
    /// If `op` is no `Branch`, or has no field that could hold them. It is then as it was.
    ///
    /// # Panics
    /// If it has no such successor.
    #[track_caller]
    pub fn set_successor_operands(
        self,
        op: impl Into<Operation<'ir>>,
        index: usize,
        values: impl IntoValues<'ir>,
    ) -> Result<()> {
        let op = op.into();
        self.store.own_op(op);
        let values = self.store.own_values(values.into_values());
        assert!(index < op.all_successors().len(), "{op:?} has no successor {index}");
        self.pass_on(op, index, &values).map_err(|error| op.locate(error))
    }

    fn pass_on(self, op: Operation<'ir>, index: usize, values: &[u32]) -> Result<()> {
        let Some((branch, sizes)) = op.cast::<dyn Branch<'_>>().zip(Segments::of_operands(op)) else {
            bail!("does not say what it passes to its successors")
        };
        let passed = |index| range_in(op, branch.successor_operands(index));
        let Some(range) = passed(index) else {
            ensure!(values.is_empty(), "has no operands for successor {index}");
            return Ok(());
        };
        let old: Vec<_> = op.operand_ids().collect();
        let new = [&old[..range.start], values, &old[range.end..]].concat();
        if new.len() == old.len() {
            self.set_sized_operands(op, &new, None);
            return Ok(());
        }
        // Several empty lists can lie at one place. The op itself tells which is the successor's.
        let holds = |(place, part): (usize, Range<usize>)| {
            (part.start <= range.start && range.end <= part.end && sizes.parts[place].arity != Arity::One)
                .then_some(place)
        };
        let mut places: Vec<_> = sizes.ranges().enumerate().filter_map(holds).collect();
        let likely = sizes.parts.len().saturating_sub(op.all_successors().len() - index);
        places.sort_by_key(|place| place.abs_diff(likely));
        for place in places {
            let mut tried = sizes.clone();
            tried.parts[place].length = tried.parts[place].length + values.len() - range.len();
            if tried.parts[place].fits() && tried.can_be_stored() {
                self.set_sized_operands(op, &new, Some(&tried));
                if passed(index) == Some(range.start..range.start + values.len()) {
                    return Ok(());
                }
            }
        }
        self.set_sized_operands(op, &old, Some(&sizes));
        bail!("cannot pass {} value(s) to successor {index}", values.len())
    }

    /// Gives `op` new results of these types. `hand_over` gets each list, and must leave the old one unused.
    pub(crate) fn renew_results(
        self,
        op: Operation<'ir>,
        types: &[u32],
        sizes: Option<&Segments<'ir>>,
        hand_over: impl FnOnce(&[Value<'ir>], &[Value<'ir>]),
    ) {
        let old = op.all_results().to_vec();
        op.record().result_count().set(0);
        self.store.give_results(op.id(), types);
        sizes.into_iter().for_each(|sizes| sizes.store(op));
        op.refresh_shape(true);
        hand_over(&old, &op.all_results().to_vec());
        old.iter().for_each(|value| value.record().ty().set(crate::context::NONE));
        self.touch(op.id());
    }
}
