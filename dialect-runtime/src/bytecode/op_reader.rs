//! Reads ops, regions and blocks.

use std::ops::Range;

use foldhash::HashMap;

use super::attributes::expect;
use super::reader::{OpName, Reader};
use super::use_order::{self, Order};
use super::wire::{Cursor, entry};
use super::{has, section, since};
use crate::builtin::{DictionaryAttr, ModuleOp, new_module};
use crate::context::{Id, NONE};
use crate::ir::{BlockId, Ids, Name, NamedIds, OpId, Parts, Place, RegionId, Store, dictionary};
use crate::op::flag;
use crate::{Block, Op, Result, Value, Values, bail, ensure, limits};

/// Where an op's slots are in `OpReader::slots`, and its dictionary.
type Settled = (Range<usize>, Id);

struct OpReader<'c> {
    store: &'c Store,
    tables: Reader<'c>,
    /// The values of the regions that are being read, outermost first. One that is used early has a stand-in.
    values: Vec<u32>,
    /// Where the values of the innermost isolated op start.
    floor: usize,
    /// How many more values and blocks the regions may announce. Each takes at least a byte.
    room: usize,
    /// By the indices of an op's name, attributes and properties.
    settled: HashMap<(u64, u64, u64), Settled>,
    slots: Vec<Id>,
    used_early: Vec<Value<'c>>,
    /// A value has one at most.
    orders: HashMap<Value<'c>, Order<'c>>,
}

/// The region that is being read.
struct Scope {
    blocks: Vec<BlockId>,
    /// The places in `values` that are still to be defined.
    undefined: Range<usize>,
}

pub(super) fn root<'c>(
    store: &'c Store,
    tables: Reader<'c>,
    input: &mut Cursor<'c>,
) -> Result<(OpId, Vec<Place>)> {
    let mut reader = OpReader {
        store,
        tables,
        values: Vec::new(),
        floor: 0,
        room: input.rest().len(),
        settled: HashMap::default(),
        slots: Vec::new(),
        used_early: Vec::new(),
        orders: HashMap::default(),
    };
    let module = new_module(store, 0);
    reader.block(module.body().id(), &mut Scope { blocks: Vec::new(), undefined: 0..0 }, input)?;
    reader.used_early.into_iter().for_each(use_order::restore);
    let mut orders = Vec::from_iter(reader.orders);
    orders.sort_unstable_by_key(|(value, _)| value.id);
    orders.into_iter().try_for_each(|(value, order)| order.apply(value))?;
    let only = module
        .body()
        .first_op()
        .filter(|only| only.next_op().is_none() && only.has_definition(ModuleOp::DEF));
    Ok((only.inspect(|only| store.unlink_op(only.id())).unwrap_or(*module).id(), reader.tables.places))
}

impl<'c> OpReader<'c> {
    fn block(&mut self, block: BlockId, scope: &mut Scope, input: &mut Cursor<'c>) -> Result<()> {
        let (op_count, has_arguments) = input.flagged()?;
        if has_arguments {
            for _ in 0..input.count()? {
                let (ty, has_location) = self.tables.flagged_since(since::OPTIONAL_LOCATIONS, input)?;
                let ty = self.tables.type_at(ty)?;
                let has_location = has_location || self.tables.version < since::OPTIONAL_LOCATIONS;
                let location = if has_location { self.tables.raw_location(input)? } else { 0 };
                self.store.add_argument(block, ty.id(), location);
            }
            let arguments = Block::new(self.store, block).arguments();
            self.define(arguments, scope)?;
            if self.tables.version >= since::USE_ORDERS && input.byte()? != 0 {
                let orders = use_order::read(arguments.len(), input)?;
                self.orders.extend(orders.into_iter().filter_map(|order| order.among(arguments)));
            }
        }
        (0..op_count).try_for_each(|_| self.op(block, scope, input))
    }

    #[inline(always)]
    fn define(&mut self, values: Values<'c>, scope: &mut Scope) -> Result<()> {
        for value in values {
            let Some(place) = scope.undefined.next() else {
                bail!("this region has more values than it announced")
            };
            let stand_in = std::mem::replace(&mut self.values[place], value.id);
            if stand_in != NONE {
                self.store.replace_uses(stand_in, value.id);
                self.used_early.push(value);
            }
        }
        Ok(())
    }

    #[inline]
    fn operand(&mut self, input: &mut Cursor<'c>) -> Result<u32> {
        let index = input.number()?;
        if *entry(&self.values[self.floor..], index, "value")? == NONE {
            self.values[self.floor + index as usize] = self.store.values.add(1);
        }
        Ok(self.values[self.floor + index as usize])
    }

    fn op(&mut self, block: BlockId, scope: &mut Scope, input: &mut Cursor<'c>) -> Result<()> {
        let (store, name_index) = (self.store, input.number()?);
        let (name, parts) = (self.tables.op_name(name_index)?, input.byte()?);
        let location = self.tables.raw_location(input)?;
        let mut index_if = |part: u8| (parts & part != 0).then(|| input.number()).transpose();
        let (attributes, properties) = (index_if(has::ATTRIBUTES)?, index_if(has::PROPERTIES)?);
        let number = |index: Option<u64>| index.map_or(0, |index| index.saturating_add(1));
        let key = (name_index, number(attributes), number(properties));
        let (slots, attributes) = match self.settled.get(&key) {
            Some(known) => known.clone(),
            None => {
                let settled =
                    self.settle(name, self.tables.op_names[name_index as usize], attributes, properties)?;
                self.settled.entry(key).or_insert(settled).clone()
            }
        };

        let count_if =
            |part: u8, input: &mut Cursor<'c>| if parts & part == 0 { Ok(0) } else { input.count() };
        let (mut results, mut operands, mut successors) = (Ids::new(), Ids::new(), Ids::new());
        for _ in 0..count_if(has::RESULTS, input)? {
            results.push(self.tables.ty(input)?.id());
        }
        for _ in 0..count_if(has::OPERANDS, input)? {
            operands.push(self.operand(input)?);
        }
        for _ in 0..count_if(has::SUCCESSORS, input)? {
            successors.push(entry(&scope.blocks, input.number()?, "block")?.0);
        }
        let has_orders = parts & has::USE_ORDERS != 0 && self.tables.version >= since::USE_ORDERS;
        let orders = if has_orders { Some(use_order::read(results.len(), input)?) } else { None };
        let (region_count, is_isolated) =
            if parts & has::REGIONS == 0 { (0, false) } else { input.flagged()? };
        let mut regions = Ids::new();
        for _ in 0..self.claim(region_count)? {
            regions.push(store.add_region().0);
        }

        let op = store.create_op(
            name,
            &Parts {
                location,
                operands: &operands,
                regions: &regions,
                successors: &successors,
                slots: &self.slots[slots],
                attributes,
            },
        );
        ensure!(
            successors.is_empty() || op.might_have(flag::TERMINATOR),
            "only a terminator can have successors"
        );
        store.give_results(op.id(), &results);
        self.define(op.all_results(), scope)?;
        if let Some(orders) = orders {
            self.orders.extend(orders.into_iter().filter_map(|order| order.among(op.all_results())));
        }
        if !regions.is_empty() {
            self.tables.enter()?;
            limits::recurse(|| self.regions(&regions, is_isolated, input))?;
            self.tables.leave();
        }
        op.refresh_shape(true);
        store.link_op(op.id(), block, OpId::NONE);
        if op.id().0.is_multiple_of(1024) { store.check_ids_left() } else { Ok(()) }
    }

    /// The slots and the dictionary of an op with these attributes and properties.
    fn settle(
        &mut self,
        name: Name,
        written: OpName<'c>,
        attributes: Option<u64>,
        properties: Option<u64>,
    ) -> Result<Settled> {
        let (tables, context) = (&mut self.tables, &self.store.context);
        let attributes =
            attributes.map(|index| expect::<DictionaryAttr>(tables.attribute_at(index)?)).transpose()?;
        let properties = properties
            .map(|index| entry(&tables.properties, index, "set of properties").copied())
            .transpose()?;
        let Name::Registered(number) = name else {
            ensure!(
                properties.is_none() || !written.was_registered,
                "this op's properties cannot be read without its definition, in the dialect `{}`",
                written.dialect.escape_ascii()
            );
            let kept = properties.map(|input| input.whole(|input| tables.attribute(input))).transpose()?;
            let attributes = attributes.filter(|all| !all.is_empty());
            return Ok(self.keep(&[kept.map_or(NONE, |kept| kept.id)], attributes.map_or(NONE, |all| all.id)));
        };
        let info = context.op_info(number);
        let mut slots = vec![NONE; info.slots.len()];
        if let Some(input) = properties {
            tables.spend(input.rest().len() as u64)?;
            let read = if written.was_registered { Reader::properties } else { Reader::kept_properties };
            input.whole(|input| read(tables, info, input, &mut slots))?;
        }
        let mut entries: NamedIds =
            attributes.iter().flat_map(|all| all.iter()).map(|(name, value)| (name.id, value.id)).collect();
        tables.spend(size_of_val(&entries[..]) as u64)?;
        info.settle_attributes(&mut entries, &mut slots);
        Ok(self.keep(&slots, dictionary(context, &mut entries)))
    }

    fn keep(&mut self, slots: &[Id], attributes: Id) -> Settled {
        self.slots.extend_from_slice(slots);
        (self.slots.len() - slots.len()..self.slots.len(), attributes)
    }

    fn claim(&mut self, count: u64) -> Result<usize> {
        ensure!(
            count <= self.room as u64,
            "the file is too short for {count} more regions, blocks or values"
        );
        self.room -= count as usize;
        Ok(count as usize)
    }

    fn regions(&mut self, regions: &[u32], is_isolated: bool, input: &mut Cursor<'c>) -> Result<()> {
        let outer_floor = self.floor;
        if is_isolated {
            self.floor = self.values.len();
        }
        let has_section = is_isolated && self.tables.version >= since::REGION_SECTIONS;
        let mut read =
            |input: &mut Cursor<'c>| regions.iter().try_for_each(|&id| self.region(RegionId(id), input));
        if has_section { input.section_of(section::OPS)?.whole(read) } else { read(input) }?;
        self.floor = outer_floor;
        Ok(())
    }

    fn region(&mut self, region: RegionId, input: &mut Cursor<'c>) -> Result<()> {
        let block_count = self.claim(input.number()?)?;
        if block_count == 0 {
            return Ok(());
        }
        let (first, value_count) = (self.values.len(), self.claim(input.number()?)?);
        self.values.resize(first + value_count, NONE);
        let blocks = (0..block_count).map(|_| self.store.append_block(region)).collect();
        let mut scope = Scope { blocks, undefined: first..self.values.len() };
        for index in 0..block_count {
            self.block(scope.blocks[index], &mut scope, input)?;
        }
        ensure!(scope.undefined.is_empty(), "this region has fewer values than it announced");
        self.values.truncate(first);
        Ok(())
    }
}
