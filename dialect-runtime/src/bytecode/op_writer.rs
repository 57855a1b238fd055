//! Writes ops, regions and blocks.

use foldhash::HashMap;

use super::builtin_attributes::write_file_place;
use super::wire::Buffer;
use super::writer::Writer;
use super::{has, section, use_order};
use crate::builtin::StringAttr;
use crate::context::Kind;
use crate::op::flag;
use crate::{Block, Location, Operation, Region, Result, limits};

struct OpWriter<'w, 'c> {
    tables: &'w mut Writer<'c>,
    /// By id: the place of each op in the file, from 1, and the index of each value and block.
    ranks: Vec<u32>,
    values: Vec<u32>,
    blocks: Vec<u32>,
    /// The index of the attribute for each offset in the text that was read, and of that file's name.
    offsets: HashMap<u32, u32>,
    file_name: Option<u32>,
    /// Likewise for each place that bytecode has listed, plus 1.
    places: Vec<u32>,
    /// By an op's slots and the index of its name, that of its properties.
    properties: HashMap<Vec<u32>, Option<u32>>,
    key: Vec<u32>,
    /// The same for ops with one slot.
    lone_properties: HashMap<u64, Option<u32>>,
    scratch: Buffer,
}

pub(super) fn root<'c>(tables: &mut Writer<'c>, root: Operation<'c>, out: &mut Buffer) -> Result<()> {
    let store = root.store;
    let mut ranks = vec![0; store.ops.bound()];
    rank_ops_inside(root, &mut ranks);
    let (values, blocks) = (vec![0; store.values.bound()], vec![0; store.blocks.bound()]);
    let (places, (offsets, properties, key, lone_properties, scratch)) =
        (vec![0; store.places.len()], Default::default());
    out.flagged(1_u32, false);
    OpWriter {
        tables,
        ranks,
        values,
        blocks,
        offsets,
        file_name: None,
        places,
        properties,
        key,
        lone_properties,
        scratch,
    }
    .op(root, 0, out)
}

/// Numbers the ops that can use the values inside `holder`. Those inside isolated ops wait until they are written,
/// so that they are fetched from memory once.
fn rank_ops_inside(holder: Operation<'_>, ranks: &mut [u32]) {
    let (mut walk, mut rank) = (holder.walk(), 0);
    while let Some(op) = walk.next() {
        if op != holder {
            rank += 1;
            ranks[op.id().0 as usize] = rank;
            if op.is_isolated() {
                walk.skip_regions();
            }
        }
    }
}

impl<'c> OpWriter<'_, 'c> {
    /// The values of its regions are numbered from `next_value`.
    fn op(&mut self, op: Operation<'c>, next_value: u32, out: &mut Buffer) -> Result<()> {
        self.head(op, out).map_err(|error| op.locate(error))?;
        let (regions, is_isolated) = (op.all_regions(), op.has(flag::ISOLATED));
        if regions.is_empty() {
            return Ok(());
        }
        out.flagged(regions.len() as u64, is_isolated);
        let length = is_isolated.then(|| out.open_section(section::OPS));
        if is_isolated && op.parent_block().is_some() {
            rank_ops_inside(op, &mut self.ranks);
        }
        let first_value = if is_isolated { 0 } else { next_value };
        let write = || regions.iter().try_for_each(|region| self.region(region, first_value, out));
        limits::recurse(write).map_err(|error| op.locate(error))?;
        length.into_iter().for_each(|length| out.close_section(length));
        Ok(())
    }

    fn head(&mut self, op: Operation<'c>, out: &mut Buffer) -> Result<()> {
        let name = self.tables.op_name(op);
        out.number(name);
        let (parts_at, mut parts) = (out.0.len(), 0);
        out.byte(0);
        out.number(self.location(op.loc())?);
        if let Some(attributes) = op.dictionary() {
            parts |= has::ATTRIBUTES;
            self.tables.attribute(attributes, out)?;
        }
        if let Some(properties) = self.properties(op, name)? {
            parts |= has::PROPERTIES;
            out.number(properties);
        }
        let (results, operands, successors) = (op.all_results(), op.operand_ids(), op.all_successors());
        if !results.is_empty() {
            parts |= has::RESULTS;
            self.tables.types(results.types(), out)?;
        }
        if operands.len() > 0 {
            parts |= has::OPERANDS;
            out.count(operands.len());
            operands.for_each(|value| out.number(self.values[value as usize]));
        }
        if !successors.is_empty() {
            parts |= has::SUCCESSORS;
            out.count(successors.len());
            successors.iter().for_each(|block| out.number(self.blocks[block.id().0 as usize]));
        }
        if use_order::write(results, &self.ranks, out) {
            parts |= has::USE_ORDERS;
        }
        out.0[parts_at] = parts | if op.all_regions().is_empty() { 0 } else { has::REGIONS };
        Ok(())
    }

    /// The index of the properties of `op`, if it has any. `name` is that of its name.
    fn properties(&mut self, op: Operation<'c>, name: u32) -> Result<Option<u32>> {
        let mut slots = op.slot_ids(op.slot_count().into());
        match slots.len() {
            0 => return Ok(None),
            // The commonest case, which needs no list as a key.
            1 => {
                let key = u64::from(name) << 32 | u64::from(slots.next().unwrap_or_default());
                if let Some(&known) = self.lone_properties.get(&key) {
                    return Ok(known);
                }
                let index = self.new_properties(op)?;
                return Ok(*self.lone_properties.entry(key).or_insert(index));
            }
            _ => {}
        }
        self.key.clear();
        self.key.extend(slots.chain([name]));
        if let Some(&known) = self.properties.get(&self.key) {
            return Ok(known);
        }
        let index = self.new_properties(op)?;
        Ok(*self.properties.entry(self.key.clone()).or_insert(index))
    }

    fn new_properties(&mut self, op: Operation<'c>) -> Result<Option<u32>> {
        self.scratch.0.clear();
        let has_any = self.tables.properties(op, &mut self.scratch)?;
        Ok(has_any.then(|| self.tables.properties.of(&self.scratch.0)))
    }

    /// The index of its attribute. A place in the file that was read gets one without being made a node.
    fn location(&mut self, location: Location<'c>) -> Result<u32> {
        if let Some((file, line, column)) = location.listed_place() {
            let place = location.raw as usize - 1;
            if self.places[place] == 0 {
                let file = self.tables.attribute_index(file.0)?;
                self.places[place] = self.add_place(file, (line, column)) + 1;
            }
            return Ok(self.places[place] - 1);
        }
        if location.raw == 0 || location.stored_attribute().is_some() {
            return self.tables.attribute_index(location.to_attribute().0);
        }
        if let Some(&known) = self.offsets.get(&location.raw) {
            return Ok(known);
        }
        let (context, lines) = (&location.store.context, &location.store.lines);
        let name = || StringAttr::new(context, lines.file()).0;
        let file = self.file_name.map_or_else(|| self.tables.attribute_index(name()), Ok)?;
        self.file_name = Some(file);
        let index = self.add_place(file, lines.line_and_column(location.raw - 1));
        Ok(*self.offsets.entry(location.raw).or_insert(index))
    }

    fn add_place(&mut self, file: u32, place: (u32, u32)) -> u32 {
        self.scratch.0.clear();
        write_file_place(file, place, &mut self.scratch);
        self.tables.add_builtin(&self.scratch)
    }

    fn region(&mut self, region: Region<'c>, first_value: u32, out: &mut Buffer) -> Result<()> {
        let (mut block_count, mut next_value) = (0_u32, first_value);
        for block in region.blocks() {
            self.blocks[block.id().0 as usize] = block_count;
            block_count += 1;
            let mut number = |value: crate::Value<'_>| {
                self.values[value.id as usize] = next_value;
                next_value += 1;
            };
            block.arguments().iter().for_each(&mut number);
            block.ops().for_each(|op| op.all_results().iter().for_each(&mut number));
        }
        out.number(block_count);
        if block_count > 0 {
            out.number(next_value - first_value);
        }
        region.blocks().try_for_each(|block| self.block(block, next_value, out))
    }

    fn block(&mut self, block: Block<'c>, next_value: u32, out: &mut Buffer) -> Result<()> {
        let arguments = block.arguments();
        out.flagged(block.ops().count() as u64, !arguments.is_empty());
        if !arguments.is_empty() {
            out.count(arguments.len());
            for argument in arguments {
                let location = argument.loc();
                let is_known = location
                    .stored_attribute()
                    .map_or(location.raw != 0, |it| it.0.kind() != Kind::UnknownLoc);
                out.flagged(self.tables.type_index(argument.ty())?, is_known);
                if is_known {
                    out.number(self.location(location)?);
                }
            }
            out.byte(has::USE_ORDERS);
            if !use_order::write(arguments, &self.ranks, out) {
                out.0.pop();
                out.byte(0);
            }
        }
        block.ops().try_for_each(|op| self.op(op, next_value, out))
    }
}
