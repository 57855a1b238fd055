//! What a generated builder holds. A field is named by its index in the op's table.
//!
//! The generic methods only convert their arguments, so that little is compiled at each use.

use super::{IntoList, IntoOptionalAttr, IntoOptionalType, IntoOptionalValue, IntoValue, collect_groups};
use crate::builtin::DenseArray;
use crate::constraint::type_lists::IntoTypes;
use crate::definition::{Arity, GiveTypes, OpDef};
use crate::edit::Detached;
use crate::ir::{Draft, Ids};
use crate::mixed::{Mixed, split};
use crate::parameters::flag;
use crate::{Attribute, Block, InsertPoint, IntoAttr, IntoType, Operation, Type, Value};

/// An op in the making. Setting a field again replaces it; adding a region appends.
pub struct Builder<'ir> {
    at: InsertPoint<'ir>,
    draft: Box<Draft<'ir>>,
    /// Few ops have regions, and the others pay only for a word.
    regions: Option<Box<Detached<'ir>>>,
}

#[allow(clippy::return_self_not_must_use, reason = "the generated builder is `must_use`")]
impl<'ir> Builder<'ir> {
    #[track_caller]
    pub fn new(at: InsertPoint<'ir>, def: &'static OpDef) -> Self {
        Self { at, draft: Box::new(Draft::new(at.store().listed_op(def))), regions: None }
    }

    #[track_caller]
    pub fn operand(self, field: u16, value: impl IntoValue<'ir>) -> Self {
        self.with_value(field, Some(value.into_value()))
    }

    #[track_caller]
    pub fn optional_operand<Form>(self, field: u16, value: impl IntoOptionalValue<'ir, Form>) -> Self {
        self.with_value(field, value.into_optional_value())
    }

    #[track_caller]
    pub fn operands<Form>(self, field: u16, values: impl IntoList<Value<'ir>, Form>) -> Self {
        self.with_values(field, &mut values.into_list())
    }

    #[track_caller]
    pub fn operand_groups(
        self,
        field: u16,
        groups: impl IntoIterator<Item: IntoIterator<Item = Value<'ir>>>,
    ) -> Self {
        self.with_groups(field, &collect_groups(groups))
    }

    #[track_caller]
    pub fn result(self, field: u16, ty: impl IntoType<'ir>) -> Self {
        let ty = ty.into_type(self.at.context());
        self.with_types(field, &mut Some(ty).into_iter())
    }

    #[track_caller]
    pub fn optional_result<Form>(self, field: u16, ty: impl IntoOptionalType<'ir, Form>) -> Self {
        let ty = ty.into_optional_type(self.at.context());
        self.with_types(field, &mut ty.into_iter())
    }

    #[track_caller]
    pub fn results(self, field: u16, types: impl IntoIterator<Item: IntoType<'ir>>) -> Self {
        let context = self.at.context();
        self.with_types(field, &mut crate::constraint::type_lists::types(context, types))
    }

    #[track_caller]
    pub fn attribute<K: ?Sized>(self, field: u16, value: impl IntoAttr<'ir, K>) -> Self {
        let value = value.into_attr(self.at.context());
        self.with_attribute(field, Some(value))
    }

    #[track_caller]
    pub fn optional_attribute<K: ?Sized, V, Form>(
        self,
        field: u16,
        value: impl IntoOptionalAttr<'ir, K, V, Form>,
    ) -> Self {
        let value = value.into_optional_attr(self.at.context());
        self.with_attribute(field, value)
    }

    #[track_caller]
    pub fn mixed(
        self,
        values: u16,
        numbers: u16,
        entries: impl IntoIterator<Item: Into<Mixed<'ir>>>,
    ) -> Self {
        let (operands, constants) = split(entries);
        self.operands(values, operands).attribute::<DenseArray<i64>>(numbers, constants)
    }

    pub fn flag(self, field: u16, is_set: bool) -> Self {
        let value = flag(self.at.context(), is_set);
        self.with_attribute(field, value)
    }

    #[track_caller]
    pub fn successor(self, field: u16, block: Block<'ir>) -> Self {
        self.successors(field, [block])
    }

    #[track_caller]
    pub fn successors<Form>(self, field: u16, blocks: impl IntoList<Block<'ir>, Form>) -> Self {
        self.with_blocks(field, &mut blocks.into_list())
    }

    /// Adds a region of one block, which `fill` puts ops in.
    #[track_caller]
    pub fn region(
        mut self,
        field: u16,
        arguments: impl IntoTypes<'ir>,
        fill: impl FnOnce(InsertPoint<'ir>, Block<'ir>),
    ) -> Self {
        let inside = self.add_region(field, arguments.into_types(self.at.context()));
        fill(inside, inside.block());
        self
    }

    #[track_caller]
    pub fn finish(mut self) -> Operation<'ir> {
        let op = self.at.place(&mut self.draft);
        if let Some(types) = self.draft.info.hooks.default_results {
            self.give_default_results(op, types);
        }
        self.draft.recycle();
        op
    }

    /// `op` is in its block by now, so that the hook can look up symbols.
    #[track_caller]
    fn give_default_results(&self, op: Operation<'ir>, types: GiveTypes) {
        let info = self.draft.info;
        let field = info.results.fields[0];
        if self.draft.types(field).is_some() {
            return;
        }
        let types: Vec<_> = types(op).into_iter().map(|ty| op.context().id_of(ty)).collect();
        let is_list = info.def.fields[usize::from(field)].arity == Arity::Variadic;
        assert!(
            is_list || types.len() <= 1,
            "`{}` has at most one result, and its default is {}",
            info.name,
            types.len()
        );
        self.at.store().give_results(op.id(), &types);
    }

    #[track_caller]
    fn with_value(mut self, field: u16, value: Option<Value<'ir>>) -> Self {
        let first = self.draft.items.len();
        if let Some(value) = value {
            self.draft.items.push(self.at.store().own_value(value));
        }
        self.draft.close_items(field, first);
        self
    }

    #[track_caller]
    fn with_values(mut self, field: u16, values: &mut dyn Iterator<Item = Value<'ir>>) -> Self {
        let first = self.draft.items.len();
        for value in values {
            self.draft.items.push(self.at.store().own_value(value));
        }
        self.draft.close_items(field, first);
        self
    }

    #[track_caller]
    fn with_groups(mut self, field: u16, groups: &[Vec<Value<'ir>>]) -> Self {
        self.draft.set_group_sizes(self.at.context(), field, groups.iter().map(Vec::len));
        self.operands(field, groups.iter().flatten().copied())
    }

    #[track_caller]
    fn with_types(mut self, field: u16, types: &mut dyn Iterator<Item = Type<'ir>>) -> Self {
        let context = self.at.context();
        // A closure would not report the caller's line.
        let mut ids = Ids::new();
        for ty in types {
            ids.push(context.id_of(ty));
        }
        self.draft.set_types(field, ids.into_iter());
        self
    }

    #[track_caller]
    fn with_attribute(mut self, field: u16, value: Option<Attribute<'ir>>) -> Self {
        match value {
            Some(value) => self.draft.set_attribute(field, Some(self.at.context().id_of(value))),
            None => self.draft.set_attribute(field, None),
        }
        self
    }

    #[track_caller]
    fn with_blocks(mut self, field: u16, blocks: &mut dyn Iterator<Item = Block<'ir>>) -> Self {
        let first = self.draft.items.len();
        for block in blocks {
            self.draft.items.push(self.at.store().own_block(block).0);
        }
        self.draft.close_items(field, first);
        self
    }

    /// Gives the end of the new region's block.
    #[track_caller]
    fn add_region(&mut self, field: u16, arguments: Vec<Type<'ir>>) -> InsertPoint<'ir> {
        let (region, inside) = self.at.detached_region(&mut arguments.into_iter());
        self.regions.get_or_insert_with(|| Box::new(Detached::new(inside.editor()))).add(region);
        self.draft.add_region(field, region);
        inside
    }
}
