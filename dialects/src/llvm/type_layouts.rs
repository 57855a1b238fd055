//! The sizes and alignments of pointers, arrays and structs.

use dialect_runtime::prelude::*;

use super::{ArrayType, PointerType, StructType};
use crate::dlti::{DataLayout, Layout, TypeLayout, entry_numbers, verify_alignments};

impl<'c> PointerType<'c> {
    /// The bits of an offset from it.
    pub fn index_width(self, rules: &DataLayout<'c>) -> u64 {
        match self.numbers(rules).as_deref() {
            Some(&[_, _, _, width] | &[width, ..]) => width,
            _ => 64,
        }
    }

    /// Its size, its two alignments and maybe its index width. An address space without an entry is like the first.
    fn numbers(self, rules: &DataLayout<'c>) -> Option<Vec<u64>> {
        entry_numbers(rules.entry(self).or_else(|| rules.entry(Self::new(self.context(), 0)))?)
    }
}

impl<'c> TypeLayout<'c> for PointerType<'c> {
    fn layout(&self, rules: &DataLayout<'c>) -> Option<Layout> {
        Some(match self.numbers(rules).as_deref() {
            Some(&[bits, required, preferred, ..]) => Layout::new(bits, 1).aligned_to(&[required, preferred]),
            _ => Layout::new(64, 8),
        })
    }

    fn verify_entry(&self, value: Attribute<'c>) -> Result<()> {
        match entry_numbers(value).as_deref() {
            Some(&[_, required, preferred, ..]) => verify_alignments(**self, &[required, preferred]),
            _ => bail!("expected 3 or 4 dense `i64` numbers for `{self}`, found `{value}`"),
        }
    }
}

impl<'c> TypeLayout<'c> for ArrayType<'c> {
    fn layout(&self, rules: &DataLayout<'c>) -> Option<Layout> {
        let element = rules.of(self.element_type())?;
        Some(Layout { bits: element.stride().checked_mul(self.num_elements())?.checked_mul(8)?, ..element })
    }
}

impl<'c> TypeLayout<'c> for StructType<'c> {
    fn layout(&self, rules: &DataLayout<'c>) -> Option<Layout> {
        if self.is_opaque() {
            return None;
        }
        let (mut end, mut strictest) = (0_u64, 1);
        for member in self.members() {
            let member = rules.of(member)?;
            let alignment = if self.is_packed() { 1 } else { member.alignment };
            end = end.checked_next_multiple_of(alignment)?.checked_add(member.size())?;
            strictest = strictest.max(member.alignment);
        }
        let bits =
            end.checked_next_multiple_of(if self.is_packed() { 1 } else { strictest })?.checked_mul(8)?;

        // The entry of the empty struct gives the least alignment of all structs.
        let entry = rules.entries().find(|entry| entry.key().is::<StructType>());
        let numbers = entry.and_then(|entry| entry_numbers(entry.value())).unwrap_or_default();
        let least = Layout::new(0, 1).aligned_to(&numbers);
        Some(Layout {
            bits,
            alignment: if self.is_packed() { 1 } else { strictest.max(least.alignment) },
            preferred_alignment: strictest.max(least.preferred_alignment),
        })
    }

    fn verify_entry(&self, value: Attribute<'c>) -> Result<()> {
        ensure!(
            self.name().is_none() && self.members().is_empty(),
            "expected `!llvm.struct<()>`, which stands for all structs, found `{self}`"
        );
        match entry_numbers(value).as_deref() {
            Some(alignments @ ([_] | [_, _])) => verify_alignments(**self, alignments),
            _ => bail!("expected 1 or 2 dense `i64` alignments for structs, found `{value}`"),
        }
    }
}
