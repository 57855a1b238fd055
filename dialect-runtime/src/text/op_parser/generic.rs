//! Reads the generic form of an op.

use super::{Frame, OpParser};
use crate::builtin::{DictionaryAttr, FunctionType, StringAttr};
use crate::context::{Id, NONE};
use crate::ir::{Ids, Name, NamedIds, Parts, dictionary, raw_offset};
use crate::op::OpInfo;
use crate::op::native;
use crate::{Context, Mark, Operation, Result};

impl<'c> OpParser<'c> {
    pub(super) fn generic_op(&mut self) -> Result<Operation<'c>> {
        let (context, mark) = (self.context, self.mark());
        let name = self.generic_name()?;
        let info = name.ok();

        self.frame.operands.clear();
        self.list("(", ")", |parser| parser.kept_operand().map(drop))?;
        let mut successors = Ids::new();
        if self.peek("[") {
            if info.is_some_and(|info| !info.has(crate::op::flag::TERMINATOR)) {
                return Err(self.error_at(self.mark(), "only a terminator can have successors"));
            }
            self.advance();
            successors.extend(self.separated(Self::successor)?.into_iter().map(|block| block.id().0));
            self.expect("]")?;
        }
        let mut slots = std::mem::take(&mut self.draft().slots);
        slots.clear();
        slots.resize(info.map_or(1, |info| info.slots.len()), NONE);
        if self.eat("<") {
            match info {
                Some(info) => self.properties(info, mark, &mut slots)?,
                None => slots[0] = self.attribute()?.id,
            }
            self.expect(">")?;
        }
        let mut regions = Ids::new();
        if self.eat("(") {
            self.separated(|parser| parser.region_with(&[]).map(|region| regions.push(region.id().0)))?;
            self.expect(")")?;
        }
        let mut attributes = std::mem::take(&mut self.draft().attributes);
        attributes.clear();
        if self.peek("{") {
            self.named_attributes(&mut attributes)?;
        }
        self.expect(":")?;

        let type_mark = self.mark();
        let (inputs, results) = self.signature()?.ids();
        let Frame { operands, values, .. } = &mut *self.frame;
        if inputs.len() != operands.len() {
            let message =
                format!("the op has {} operand(s), but this type has {}", operands.len(), inputs.len());
            return Err(self.error_at(type_mark, message));
        }
        values.clear();
        for (operand, &ty) in operands.iter().zip(inputs) {
            values.push(self.values.resolve(&self.tokens, self.store, operand, ty)?);
        }

        if let Some(info) = info {
            self.settle_generic(info, mark, &mut attributes, &mut slots);
            // Sizes that are left out are all zero, which fits an op without any such value.
            for (layout, is_empty) in
                [(&info.operands, inputs.is_empty()), (&info.results, results.is_empty())]
            {
                if let Some(slot) =
                    layout.segments.map(usize::from).filter(|&slot| is_empty && slots[slot] == NONE)
                {
                    slots[slot] = crate::op::sizes_attribute(context, layout.fields.iter().map(|_| 0)).id;
                }
            }
        }
        let parts = Parts {
            location: raw_offset(mark.0),
            operands: &self.frame.values,
            regions: &regions,
            successors: &successors,
            slots: &slots,
            attributes: dictionary(context, &mut attributes),
        };
        let op = self
            .store
            .create_op(name.map_or_else(Name::Unregistered, |info| Name::Registered(info.number)), &parts);
        self.store.give_results(op.id(), results);
        info.into_iter().for_each(|info| op.note_shape(info, true));
        (self.frame.draft.slots, self.frame.draft.attributes) = (slots, attributes);
        Ok(op)
    }

    /// Reads an op's quoted name. It gives the op's definition, or else the id of the name.
    #[inline]
    fn generic_name(&mut self) -> Result<Result<&'c OpInfo, Id>> {
        let (mark, quoted) = (self.mark(), self.spelling());
        if let Some(known) = self.generic_names.get(quoted) {
            self.advance();
            return Ok(known);
        }
        let name = self.take_text();
        let found = match self.context.op_named(&name) {
            Some(info) => Ok(info),
            None => {
                Err(self.check_unregistered(mark, &name).map(|()| StringAttr::new(self.context, name).id)?)
            }
        };
        self.generic_names.insert(quoted, found);
        Ok(found)
    }

    /// Moves the inherent ones among `attributes` to the slots that no property has filled.
    #[inline]
    fn settle_generic(&mut self, info: &OpInfo, mark: Mark, attributes: &mut NamedIds, slots: &mut [Id]) {
        if attributes.is_empty() {
            return info.settle_attributes(attributes, slots);
        }
        let properties = Ids::from_slice(slots);
        info.settle_attributes(attributes, slots);
        for (index, &property) in properties.iter().enumerate().filter(|&(_, &id)| id != NONE) {
            if std::mem::replace(&mut slots[index], property) != property {
                let name = info.slots[index].name;
                self.warn(
                    mark,
                    format!("`{name}` is both a property and an attribute; the property is kept"),
                );
            }
        }
    }

    fn check_unregistered(&self, mark: Mark, name: &[u8]) -> Result<()> {
        if name.is_empty() || name.contains(&0) {
            return Err(self.error_at(mark, "an op's name must not be empty or hold a null byte"));
        }
        let dot = memchr::memchr(b'.', name);
        let (dialect, short) = dot.map_or((name, &[][..]), |dot| (&name[..dot], &name[dot + 1..]));
        if self.context.keeps_unknown_op(name) {
            Ok(())
        } else {
            Err(self.error_at(mark, unknown_op(self.context, dialect, short, false)))
        }
    }

    /// Reads the dictionary inside `<..>` into an op's slots. `op` is the place of the op's name.
    pub(super) fn properties(&mut self, info: &OpInfo, op: Mark, slots: &mut [Id]) -> Result<()> {
        let (mark, mut entries) = (self.mark(), std::mem::take(&mut self.spare_entries));
        if self.peek("{") {
            self.named_attributes(&mut entries)?;
        } else {
            let Some(aliased) = self.attribute()?.cast::<DictionaryAttr>() else {
                return Err(
                    self.error_at(op, format!("the properties of `{}` must be a dictionary", info.name))
                );
            };
            entries.extend(aliased.iter().map(|(name, value)| (name.id, value.id)));
        }
        if info.slots.is_empty() {
            return Err(self.error_at(op, format!("`{}` has no properties", info.name)));
        }
        for (name, value) in entries.drain(..) {
            let name = StringAttr(self.context.attribute(name));
            let slot = info.slot_of(name.id);
            let value = slot.map_or(value, |slot| native::stored(info, slot, self.context.attribute(value)));
            let dropped = match slot {
                Some(slot) if std::mem::replace(&mut slots[usize::from(slot)], value) == NONE => continue,
                Some(_) => "was given the property twice; the last is kept:",
                None => "has no such property, so it is dropped:",
            };
            self.warn(mark, format!("`{}` {dropped} {name}", info.name));
        }
        self.spare_entries = entries;
        Ok(())
    }

    /// Reads the function type that gives an op's operand and result types.
    #[inline]
    pub(super) fn signature(&mut self) -> Result<FunctionType<'c>> {
        if self.peek("(") {
            return self.remembered_signature();
        }
        let (mark, ty) = (self.mark(), self.ty()?);
        let function = ty.cast::<FunctionType>();
        function.ok_or_else(|| self.error_at(mark, format!("expected a function type, found `{ty}`")))
    }
}

/// Says why no op has this name, and which was perhaps meant.
#[cold]
pub(super) fn unknown_op(context: &Context, dialect: &[u8], short: &[u8], is_custom: bool) -> String {
    let [dialect, short] = [dialect, short].map(String::from_utf8_lossy);
    let same_elsewhere =
        || context.dialects().find(|other| other.def().ops.iter().any(|op| op.name == short));
    match context.dialect(&dialect) {
        Some(known) => {
            let names = known.def().ops.iter().map(|op| op.name);
            let close = dialect_model::closest(&short, names).map(|name| format!("{dialect}.{name}"));
            let meant = close.or_else(|| same_elsewhere().map(|other| format!("{}.{short}", other.name())));
            let hint = meant.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
            format!("the `{dialect}` dialect has no op `{short}`{hint}")
        }
        None if dialect.is_empty() => match same_elsewhere() {
            Some(other) => {
                format!("`{short}` needs its dialect's prefix here; did you mean `{}.{short}`?", other.name())
            }
            None => format!("expected an op, found `{short}`"),
        },
        None if is_custom => {
            format!("the `{dialect}` dialect is not loaded, so only its generic form can be read")
        }
        None => format!(
            "the `{dialect}` dialect is not loaded; load it, or allow unregistered dialects \
             (`--allow-unregistered-dialect`)"
        ),
    }
}
