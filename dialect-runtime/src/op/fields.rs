//! Finds a field's part of an op, and checks that an op has the shape that its fields describe.

use std::ops::Range;

use dialect_model::table::{Arity, Role};
use smallvec::SmallVec;

use super::{Layout, OpInfo};
use crate::builtin::DenseArray;
use crate::context::NONE;
use crate::definition::{Detail, FieldDef};
use crate::{Attribute, Context, Error, List, Operation, Result, Value, Values, bail, ensure};

/// Adding up this many sizes is quicker than looking up their sum.
const FEW_GROUPS: usize = 64;

/// Segment or group sizes, as they are stored.
pub(crate) fn sizes_attribute(context: &Context, sizes: impl Iterator<Item = usize>) -> Attribute<'_> {
    let sizes: SmallVec<[i32; 16]> = sizes.map(|size| size as i32).collect();
    crate::parameters::store::<DenseArray<i32>>(context, sizes.as_slice())
}

#[inline]
pub(super) fn are_sizes(attribute: Attribute<'_>) -> bool {
    attribute.cast::<DenseArray<i32>>().is_some_and(|all| all.iter().all(|&size| size >= 0))
}

fn total(sizes: &[i32]) -> usize {
    sizes.iter().map(|&size| size.max(0) as usize).sum()
}

impl FieldDef {
    #[cold]
    pub(crate) fn mismatch(&self, found: Attribute<'_>) -> Error {
        let noun = match self.role {
            Role::Operand => "operand",
            Role::Result => "result",
            _ => "attribute",
        };
        Error::new(format!(
            "{noun} `{}` must be {}, but is `{found}`",
            self.name,
            self.constraint.described(found.context)
        ))
    }
}

impl Layout {
    /// How many of `count` items each field has.
    #[inline]
    pub(crate) fn lengths(
        &self,
        info: &OpInfo,
        count: usize,
        segments: &[i32],
    ) -> impl Iterator<Item = usize> {
        let variable = usize::from(self.variable);
        let shared = (count + variable).saturating_sub(self.fields.len());
        let length = if variable > 1 { shared / variable } else { shared };
        self.fields.iter().enumerate().map(move |(index, &field)| match segments.get(index) {
            Some(&size) => size.max(0) as usize,
            None if info.places[usize::from(field)].is_variable => length,
            None => 1,
        })
    }

    /// The part of a list of `count` items that belongs to `field`, which is in this layout.
    #[inline]
    pub(crate) fn range(&self, info: &OpInfo, field: u16, count: usize, segments: &[i32]) -> Range<usize> {
        let place = &info.places[usize::from(field)];
        let index = usize::from(place.index);
        if self.segments.is_some() {
            let start = total(segments.get(..index).unwrap_or_default());
            return start..start + segments.get(index).map_or(0, |&size| size.max(0) as usize);
        }
        let variable = usize::from(self.variable);
        let shared = (count + variable).saturating_sub(self.fields.len());
        let length = if variable > 1 { shared / variable } else { shared };
        let before = usize::from(place.variable_before);
        let start = index - before + before * length;
        start..start + if place.is_variable { length } else { 1 }
    }
}

impl<'ir> Operation<'ir> {
    #[inline]
    pub(crate) fn field_attribute(self, info: &OpInfo, field: u16) -> Option<Attribute<'ir>> {
        self.slot(info.places[usize::from(field)].index)
    }

    /// The operand or result of a field that always has the same place. The op has the right shape.
    #[inline(always)]
    pub(crate) fn fixed_value(self, info: &OpInfo, field: u16) -> Option<Value<'ir>> {
        let place = Some(&info.places[usize::from(field)]).filter(|place| place.is_fixed)?;
        let id = match place.role {
            Role::Operand => {
                self.store.use_at(self.words.operands().get() + u32::from(place.index)).target().get()
            }
            // While results are being inferred, there are none.
            Role::Result if self.words.result_count().get() > 0 => {
                self.words.results().get() + u32::from(place.index)
            }
            _ => return None,
        };
        Some(Value::new(self.store, id))
    }

    /// The operands, results, regions or successors of a field.
    #[inline(always)]
    pub(crate) fn field_items<T>(self, info: &OpInfo, field: u16) -> List<'ir, T> {
        let (layout, all): (_, List<'ir, T>) = match info.places[usize::from(field)].role {
            Role::Operand => (&info.operands, self.all_operands().read_as()),
            Role::Result => (&info.results, self.all_results().read_as()),
            Role::Region => (&info.regions, self.all_regions().read_as()),
            _ => (&info.successors, self.all_successors().read_as()),
        };
        if layout.fields.len() == 1 || all.is_empty() {
            return all;
        }
        all.slice(self.field_range(info, layout, field, all.len()))
    }

    fn field_range(self, info: &OpInfo, layout: &Layout, field: u16, count: usize) -> Range<usize> {
        layout.range(info, field, count, self.segment_sizes(layout))
    }

    #[inline(always)]
    pub(crate) fn segment_sizes(self, layout: &Layout) -> &'ir [i32] {
        if let Some(slot) = layout.segments { self.sizes(slot) } else { &[] }
    }

    pub(crate) fn group_sizes(self, info: &OpInfo, field: u16) -> &'ir [i32] {
        self.sizes(info.places[usize::from(field)].groups)
    }

    /// One group of a nested operand field.
    pub(crate) fn group(self, field: u16, index: usize) -> Values<'ir> {
        let info = self.typed_info();
        let sizes = self.group_sizes(info, field);
        let start = if index <= FEW_GROUPS {
            total(&sizes[..index])
        } else {
            let id = self.slot_word(info.places[usize::from(field)].groups).get();
            self.context().sum_of_first(index, id, sizes)
        };
        self.field_items(info, field).slice(start..start + total(&sizes[index..=index]))
    }

    /// The sizes in a slot, which `check_shape` has passed.
    #[inline(always)]
    pub(crate) fn sizes(self, slot: u16) -> &'ir [i32] {
        match self.slot(slot) {
            Some(sizes) => bytemuck::try_cast_slice(sizes.node().bytes()).unwrap_or_default(),
            None => &[],
        }
    }

    /// Checks all that the typed accessors rely on. The results may be left out while they are being inferred.
    pub(crate) fn check_shape(self, info: &OpInfo, with_results: bool) -> Result<()> {
        self.check_attributes(info).and_then(|()| self.check_counts(info, with_results))
    }

    #[inline(never)]
    pub(crate) fn check_attributes(self, info: &OpInfo) -> Result<()> {
        let context = self.context();
        for (slot, id) in info.slots.iter().zip(self.slot_ids(info.slots.len())) {
            let passes = || slot.field.is_some_and(|field| info.accepts(context, field, id));
            if id == NONE && !slot.is_required || id != NONE && passes() {
                continue;
            }
            let field = slot.field.map(|field| &info.def.fields[usize::from(field)]);
            match (context.optional_attribute(id), field) {
                (Some(found), Some(field)) if !field.constraint.can_read(found) => {
                    return Err(field.mismatch(found));
                }
                (Some(found), None) => {
                    ensure!(
                        are_sizes(found),
                        "`{}` must be an `array<i32>` of sizes, but is `{found}`",
                        slot.name
                    );
                }
                (None, _) => {
                    bail!("needs the attribute `{}`", slot.name)
                }
                _ => {}
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn check_counts(self, info: &OpInfo, with_results: bool) -> Result<()> {
        self.check_count(info, &info.operands, self.all_operands().len(), "operand")?;
        if with_results {
            self.check_count(info, &info.results, self.all_results().len(), "result")?;
        }
        self.check_count(info, &info.regions, self.all_regions().len(), "region")?;
        self.check_count(info, &info.successors, self.all_successors().len(), "successor")
    }

    #[inline(always)]
    fn check_count(self, info: &OpInfo, layout: &Layout, count: usize, noun: &str) -> Result<()> {
        if layout.sure_counts.contains(&(count as u32)) {
            return Ok(());
        }
        self.check_lengths(info, layout, count, noun)
    }

    #[inline(never)]
    fn check_lengths(self, info: &OpInfo, layout: &Layout, count: usize, noun: &str) -> Result<()> {
        let (fields, variable) = (layout.fields.len(), usize::from(layout.variable));
        let fixed = fields - variable;
        let plural = if fixed == 1 { "" } else { "s" };
        let sizes = self.segment_sizes(layout);
        if layout.segments.is_some() {
            ensure!(sizes.len() == fields, "needs {fields} {noun} segment sizes, but has {}", sizes.len());
            let sum = total(sizes);
            ensure!(sum == count, "has {count} {noun}s, but its segment sizes add up to {sum}");
        } else {
            ensure!(variable > 0, "takes {fixed} {noun}{plural}, but has {count}");
            ensure!(count >= fixed, "takes at least {fixed} {noun}{plural}, but has {count}");
            ensure!(
                (count - fixed).is_multiple_of(variable),
                "has {count} {noun}s, which its lists cannot share equally"
            );
        }
        for (&field, length) in layout.fields.iter().zip(layout.lengths(info, count, sizes)) {
            let def = &info.def.fields[usize::from(field)];
            let name = def.name;
            match (def.arity, def.detail) {
                (Arity::One, _) => ensure!(length == 1, "`{name}` takes one {noun}, but has {length}"),
                (Arity::Optional, _) => {
                    ensure!(length <= 1, "`{name}` takes at most one {noun}, but has {length}")
                }
                (_, Detail::Segments(groups)) => {
                    let sum = total(self.group_sizes(info, field));
                    ensure!(sum == length, "`{name}` has {length} {noun}s, but `{groups}` adds up to {sum}");
                }
                _ => {}
            }
        }
        Ok(())
    }
}
