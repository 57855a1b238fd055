//! Converts the types of blocks, functions and ops that stay.

use super::type_converter::Parts;
use crate::edit::Segments;
use crate::op::Usual;
use crate::prelude::*;

impl<'ir> Lowering<'_, 'ir> {
    /// Converts the arguments of each block in `region`, as [`convert_block`](Self::convert_block) does.
    #[track_caller]
    pub fn convert_arguments(&self, region: Region<'ir>) {
        self.store.own_region(region);
        self.or_fail_later(region.blocks().try_for_each(|block| self.convert_block(block)));
    }

    /// Gives `block` an argument for each type that those of its arguments become. Branches to it stay as they are.
    ///
    /// # Errors
    /// If a type cannot be converted. The block is then as it was.
    #[track_caller]
    pub fn convert_block(&self, block: Block<'ir>) -> Result<()> {
        self.store.own_block(block);
        let (old, mut kept) = (block.arguments().to_vec(), Vec::new());
        for (&argument, types) in old.iter().zip(self.parts_of(block.arguments().types())?) {
            if let [ty] = types[..] {
                self.convert_in_place(argument, ty);
                kept.push(argument);
            } else {
                let first = kept.len();
                kept.extend(types.iter().map(|&ty| self.add_argument_like(block, ty, argument)));
                self.hand_over(argument, &kept[first..]);
            }
        }
        if kept != old {
            self.keep_arguments(block, &kept);
        }
        Ok(())
    }

    /// Changes the arguments of `block` by a calling convention that is not the converter's.
    ///
    /// `types` has a list for each argument: the types of those that take its place. `join` gets the start of the
    /// block, an old argument and those new ones, and builds the values that the old one becomes. So a descriptor
    /// can arrive as its fields, or be loaded from a global.
    ///
    /// # Errors
    /// The first that `join` returns.
    ///
    /// # Panics
    /// Unless `types` has one list for each argument, and `join` does without the old argument.
    #[track_caller]
    pub fn replace_arguments(
        &self,
        block: Block<'ir>,
        types: impl IntoIterator<Item = Vec<Type<'ir>>>,
        mut join: impl FnMut(InsertPoint<'ir>, Value<'ir>, &[Value<'ir>]) -> Result<Vec<Value<'ir>>>,
    ) -> Result<()> {
        let (start, old, lists) = (self.at_start(block), block.arguments().to_vec(), Vec::from_iter(types));
        assert!(
            old.len() == lists.len(),
            "the block has {} argument(s), but {} list(s) are given",
            old.len(),
            lists.len()
        );
        let mut kept = Vec::new();
        for (argument, types) in old.into_iter().zip(lists) {
            let first = kept.len();
            kept.extend(types.into_iter().map(|ty| self.add_argument_like(block, ty, argument)));
            let latest_use = argument.uses().next();
            let joined = join(start.with_loc(argument.loc()), argument, &kept[first..])?;
            let is_free = argument.uses().next() == latest_use && !joined.contains(&argument);
            assert!(is_free, "{argument:?} is being replaced, so it cannot stand in for itself");
            self.store.own_values(joined.iter().copied());
            self.hand_over(argument, &joined);
        }
        self.keep_arguments(block, &kept);
        Ok(())
    }

    /// Converts a function's type and its entry block. The attributes of an argument or a result go to each that it
    /// becomes.
    ///
    /// # Errors
    /// If a type cannot be converted. The function is then as it was.
    #[track_caller]
    pub fn convert_signature(&self, function: impl Into<Operation<'ir>>) -> Result<()> {
        let function = function.into();
        self.store.own_op(function);
        let attributes = self.converted_attributes(function)?;
        function
            .all_regions()
            .first()
            .and_then(Region::entry)
            .map_or(Ok(()), |entry| self.convert_block(entry))?;
        attributes.into_iter().for_each(|(name, value)| self.set_attribute(function, name, value));
        Ok(())
    }

    /// Keeps `op`, but converts its operands, its results, its blocks' arguments and those of its attributes that are
    /// types. Each field grows or shrinks with what its values become.
    ///
    /// # Errors
    /// If a type cannot be converted, or a field cannot hold that many values. The op is then as it was.
    #[track_caller]
    pub fn retype(&self, op: impl Into<Operation<'ir>>) -> Result<()> {
        let op = op.into();
        self.store.own_op(op);
        let operands = self.parts_of(op.all_operands().types())?;
        let results = self.parts_of(op.all_results().types())?;
        let operand_sizes = resized(&operands, || Segments::of_operands(op))?;
        let result_sizes = resized(&results, || Segments::of_results(op))?;
        let attributes = self.converted_attributes(op)?;
        blocks_of(op).try_for_each(|block| self.parts_of(block.arguments().types()).map(drop))?;

        let values = self.store.own_values(self.values(op.all_operands()));
        self.set_sized_operands(op, &values, operand_sizes.as_ref());
        if are_single(&results) {
            op.all_results()
                .iter()
                .zip(&results)
                .for_each(|(result, ty)| self.convert_in_place(result, ty[0]));
        } else {
            let types: Vec<_> = results.iter().flatten().map(|ty| ty.id()).collect();
            self.renew_results(op, &types, result_sizes.as_ref(), |old, mut new| {
                for (&result, types) in old.iter().zip(&results) {
                    self.hand_over(result, new.split_off(..types.len()).unwrap_or_default());
                }
            });
        }
        attributes.into_iter().for_each(|(name, value)| self.set_attribute(op, name, value));
        blocks_of(op).try_for_each(|block| self.convert_block(block))
    }

    fn parts_of(&self, types: Types<'ir>) -> Result<Vec<Parts<'ir>>> {
        types.iter().map(|ty| self.types.parts(ty)).collect()
    }

    fn convert_in_place(&self, value: Value<'ir>, ty: Type<'ir>) {
        let old = value.ty();
        if old != ty {
            self.set_type(value, ty);
            self.bridges.borrow_mut().hand_over(value, old, &[value]);
        }
    }

    /// The new values of the attributes that are types, and of those that describe each argument or result.
    fn converted_attributes(&self, op: Operation<'ir>) -> Result<Vec<(StringAttr<'ir>, Attribute<'ir>)>> {
        let mut changes = Vec::new();
        for (name, ty) in type_attributes(op) {
            changes.push((name, self.types.one(ty)?.into()));
        }
        let (arguments, results) = match (op.cast::<dyn FunctionLike<'_>>(), op.cast::<dyn Call<'_>>()) {
            (Some(function), _) => (function.argument_types(), function.result_types()),
            (_, Some(call)) => (call.call_arguments().types(), op.all_results().types()),
            _ => return Ok(changes),
        };
        for (which, types) in [(Usual::ArgumentAttributes, arguments), (Usual::ResultAttributes, results)] {
            let Some(each) = op.usual_attribute(which).and_then(Attribute::cast::<ArrayAttr<'_>>) else {
                continue;
            };
            let items = each.items().iter().zip(self.parts_of(types)?);
            let items = items.flat_map(|(item, parts)| std::iter::repeat_n(item, parts.len()));
            changes.push((
                StringAttr::new(op.context(), which.name()),
                ArrayAttr::new(op.context(), items).into(),
            ));
        }
        Ok(changes)
    }
}

fn are_single(parts: &[Parts<'_>]) -> bool {
    parts.iter().all(|types| types.len() == 1)
}

/// The sizes of the fields once each value has become its parts, if they change.
fn resized<'ir>(
    parts: &[Parts<'ir>],
    sizes: impl FnOnce() -> Option<Segments<'ir>>,
) -> Result<Option<Segments<'ir>>> {
    let sizes = if are_single(parts) { None } else { sizes() };
    sizes.map(|sizes| sizes.expanded(parts.iter().map(|types| types.len()))).transpose()
}

fn blocks_of(op: Operation<'_>) -> impl Iterator<Item = Block<'_>> {
    op.all_regions().iter().flat_map(Region::blocks)
}

/// The inherent attributes that are types, such as a function's.
fn type_attributes(op: Operation<'_>) -> impl Iterator<Item = (StringAttr<'_>, Type<'_>)> {
    op.inherent_attributes().filter_map(|(name, value)| Some((name, value.as_type()?)))
}

impl TypeConverter<'_> {
    /// Whether each type that [`Lowering::retype`] would convert in `op` stays as it is.
    #[track_caller]
    pub fn has_legal_types<'ir>(&self, op: impl Into<Operation<'ir>>) -> bool {
        let op = op.into();
        let values =
            op.all_operands().iter().chain(op.all_results()).chain(blocks_of(op).flat_map(Block::arguments));
        values.map(Value::ty).chain(type_attributes(op).map(|(_, ty)| ty)).all(|ty| self.is_legal(ty))
    }
}
