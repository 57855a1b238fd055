//! Works out how long a text will be, before it is written. A shared part is visited once.

use foldhash::HashMap;

use crate::context::{Id, is_long};
use crate::{Attribute, Operation, Printer, Result, Type, limits};

/// What the use of an alias is taken to be long.
const ALIAS: u64 = 8;

impl Attribute<'_> {
    pub(super) fn length_without_long_parts(self) -> usize {
        let short = self.parts().filter(|part| !is_long(part.id));
        self.node().own_length() + short.map(|part| usize::from(part.node().length)).sum::<usize>()
    }
}

/// The rough lengths of types and attributes, as one printer writes them.
pub(super) struct Lengths<'a, 'c> {
    printer: &'a Printer<'c>,
    known: HashMap<Id, u64>,
    /// The length if each part were written once.
    distinct: u64,
    /// The length of the definitions of the aliases that were met.
    definitions: u64,
}

impl<'a, 'c> Lengths<'a, 'c> {
    pub(super) fn new(printer: &'a Printer<'c>) -> Self {
        Self { printer, known: HashMap::default(), distinct: 0, definitions: 0 }
    }

    /// The length of one mention of `value`.
    pub(super) fn of(&mut self, value: Attribute<'c>) -> u64 {
        if !is_long(value.id) {
            return if self.printer.has_alias(value) { ALIAS } else { value.node().length.into() };
        }
        if let Some(&known) = self.known.get(&value.id) {
            return known;
        }
        // A recursive type is only named inside its own body.
        self.known.insert(value.id, ALIAS);
        self.distinct += value.length_without_long_parts() as u64;
        let own = value.node().own_length() as u64;
        let mut length =
            limits::recurse(|| value.parts().map(|part| self.of(part)).fold(own, u64::saturating_add));
        if self.printer.has_alias(value) {
            self.definitions = self.definitions.saturating_add(std::mem::replace(&mut length, ALIAS));
        }
        self.known.insert(value.id, length);
        length
    }

    /// The length of the long types, attributes and locations that `op` writes.
    fn of_op(&mut self, op: Operation<'c>, with_locations: bool) -> u64 {
        let mut length = 0_u64;
        let mut add = |id: Id| {
            if is_long(id) {
                length = length.saturating_add(self.of(op.context().attribute(id)));
            }
        };
        op.operand_type_ids().chain(op.result_type_ids()).for_each(&mut add);
        op.slot_ids(op.slot_count().into()).chain([op.words.attributes().get()]).for_each(&mut add);
        for block in op.all_regions().iter().flat_map(|region| region.blocks()) {
            block.arguments().types().iter().map(Type::id).for_each(&mut add);
            let located = block.arguments().iter().filter(|_| with_locations);
            located.filter_map(|argument| argument.loc().stored_attribute()).for_each(|it| add(it.id));
        }
        op.loc().stored_attribute().filter(|_| with_locations).into_iter().for_each(|it| add(it.id));
        length
    }
}

impl<'c> Printer<'c> {
    /// Refuses to write `root` if shared parts would make its text explode. The aliases have been chosen.
    /// An op that has `false` in `needs_care` holds nothing long.
    pub(super) fn check_length(
        &self,
        root: Operation<'c>,
        needs_care: &[bool],
        with_locations: bool,
    ) -> Result<()> {
        if !self.context.has_long_nodes() {
            return Ok(());
        }
        let (mut lengths, mut total) = (Lengths::new(self), 0_u64);
        let file_size = root.store.lines.file_size();
        let mut walk = root.walk();
        while let Some(op) = walk.next() {
            if needs_care.get(op.id().0 as usize) == Some(&false) {
                walk.skip_regions();
                continue;
            }
            total = total.saturating_add(lengths.of_op(op, with_locations));
            let mut limit = limits::expansion(file_size.max(lengths.distinct));
            if file_size == 0 {
                limit = limit.max(limits::FILE_SIZE as u64);
            }
            if total.saturating_add(lengths.definitions) > limit {
                let limit = if file_size == 0 { "2 GiB".to_owned() } else { limits::expansion_in_words() };
                return Err(op.error(format!(
                    "cannot be written, as the parts that its types, attributes and locations share would make \
                     too much text: the limit is {limit}"
                )));
            }
        }
        Ok(())
    }
}
