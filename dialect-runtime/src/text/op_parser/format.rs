//! Reads an op by interpreting its format.

use dialect_model::starts;
use dialect_model::table::{Arity, Element, Role, Subject};

use super::{Frame, OpParser, OperandName};
use crate::constraint::view::View;
use crate::context::NONE;
use crate::definition::info::reading::Action;
use crate::definition::info::tokens::{first_tokens, subject_field};
use crate::definition::{ALL_OPERANDS, ALL_RESULTS};
use crate::ir::Ids;
use crate::op::OpInfo;
use crate::text::lexer::TokenKind;
use crate::{Attribute, Mark, Operation, Result, bail, ensure};

impl<'c> OpParser<'c> {
    pub(super) fn formatted(&mut self, info: &'c OpInfo) -> Result<()> {
        let mut at = 0;
        while let Some(step) = info.syntax.reading.get(at) {
            if !step.leads.may_have(self.token.lead) {
                at = step.otherwise as usize;
                continue;
            }
            at += 1;
            match step.action {
                Action::Mark(mark) => self.expect_mark(mark)?,
                Action::Operand(field) => self.one_operand(field)?,
                Action::Items(field, role, arity) => self.items(field, role, arity)?,
                Action::Custom(custom) => (custom.parse)(self, custom.base)?,
                Action::Type(field) => {
                    let (mark, ty) = (self.mark(), self.ty()?);
                    self.set_type(info, field, mark, ty.0)?;
                }
                Action::Attribute { field, is_qualified, may_be_missing } => {
                    self.attribute_field(info, field, is_qualified, may_be_missing)?;
                }
                Action::Test(elements) if !self.comes_next(info, elements) => at = step.otherwise as usize,
                Action::TestAhead(elements, count) if !self.peek_literals(elements, count) => {
                    at = step.otherwise as usize;
                }
                Action::TestCase(elements)
                    if self.token.kind != TokenKind::String && !self.comes_next(info, elements) =>
                {
                    at = step.otherwise as usize;
                }
                Action::Test(_) | Action::TestAhead(..) | Action::TestCase(_) | Action::Nothing => {}
                Action::Once => self.start_clause(at)?,
                Action::Other(element) => self.element(info, element)?,
            }
        }
        Ok(())
    }

    /// Reads an element that has no step of its own.
    #[inline(never)]
    fn element(&mut self, info: &'c OpInfo, element: &Element) -> Result<()> {
        match *element {
            Element::Literal(token) => self.expect(token)?,
            Element::Field(field) | Element::Qualified(field) => {
                let groups = self.groups(Self::operands)?;
                self.put_operand_groups(field, &groups);
            }
            Element::SetFlag(field) => {
                let unit = crate::builtin::UnitAttr::new(self.context).id;
                self.draft().set_attribute(field, Some(unit));
            }
            Element::Types(subject) => return self.types_of(info, subject, false),
            Element::QualifiedTypes(subject) => return self.types_of(info, subject, true),
            Element::FunctionalType(inputs, results) => {
                let types = self.signature()?.ids();
                self.draft().set_types(subject_field(inputs), types.0.iter().copied());
                self.draft().set_types(subject_field(results), types.1.iter().copied());
            }
            Element::Operands => return self.items(ALL_OPERANDS, Role::Operand, Arity::Variadic),
            Element::Regions => return self.shared_items(info, Role::Region),
            Element::Successors => return self.shared_items(info, Role::Successor),
            Element::AttrDict if self.peek("{") => return self.attr_dict(),
            Element::AttrDictWithKeyword if self.eat("attributes") => return self.attr_dict(),
            Element::PropDict if self.eat("<") => {
                let mut slots = std::mem::take(&mut self.draft().slots);
                let read = self.properties(info, self.op_mark(), &mut slots);
                self.draft().slots = slots;
                read.and_then(|()| self.expect(">"))?;
            }
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn comes_next(&self, info: &OpInfo, elements: &[Element]) -> bool {
        match elements {
            [Element::Literal(token), ..] | [Element::Space, Element::Literal(token), ..] => self.peek(token),
            _ => self.peek_any(first_tokens(info, elements)),
        }
    }

    #[inline(never)]
    fn start_clause(&mut self, step: usize) -> Result<()> {
        if self.frame.clauses.contains(&step) {
            bail!("the `{}` clause is given twice", String::from_utf8_lossy(self.spelling()));
        }
        self.frame.clauses.push(step);
        Ok(())
    }

    #[inline(never)]
    fn attr_dict(&mut self) -> Result<()> {
        let mut attributes = std::mem::take(&mut self.draft().attributes);
        let mark = self.mark();
        self.named_attributes(&mut attributes)?;
        let (context, info) = (self.context, self.draft().info);
        // mlir-opt reports an unfit value at its dictionary, which may be lines below the op's name.
        let unfit = attributes.iter().find_map(|&(name, value)| {
            let slot = &info.slots[usize::from(info.slot_of(name)?)];
            let (def, value) = (&info.def.fields[usize::from(slot.field?)], context.attribute(value));
            (!slot.is_property
                && !info.accepts(context, slot.field?, value.id)
                && !def.constraint.accepts(value))
            .then(|| def.mismatch(value))
        });
        if let Some(error) = unfit {
            return Err(self.error_at(mark, format!("`{}` {}", info.name, error.message())));
        }
        let draft = self.draft();
        let repeated = attributes.iter().find_map(|&(name, _)| {
            let slot = usize::from(draft.info.slot_of(name)?);
            (draft.slots[slot] != NONE && !draft.info.slots[slot].is_property)
                .then(|| draft.info.slots[slot].name)
        });
        draft.attributes = attributes;
        if let Some(name) = repeated {
            self.warn(mark, format!("`{name}` was already given; the value in this dictionary is kept"));
        }
        Ok(())
    }

    #[inline(never)]
    fn attribute_field(
        &mut self,
        info: &OpInfo,
        field: u16,
        is_qualified: bool,
        may_be_missing: bool,
    ) -> Result<()> {
        let def = &info.def.fields[usize::from(field)];
        if may_be_missing && !self.peek_any(starts::first(def.starts(is_qualified))) {
            return Ok(());
        }
        let mark = self.mark();
        let value =
            if is_qualified { self.qualified_field(def.constraint) } else { self.field(def.constraint) }?;
        if !info.accepts(value.context, field, value.id) && !def.constraint.can_read(value) {
            return Err(self.locate(def.mismatch(value), mark));
        }
        self.draft().set_attribute(field, Some(value.id));
        Ok(())
    }

    /// Reads `(a, b), (), (c)`, or nothing.
    fn groups<T>(&mut self, mut inside: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        if !self.peek("(") {
            return Ok(Vec::new());
        }
        self.separated(|parser| {
            parser.expect("(")?;
            let group = inside(parser)?;
            parser.expect(")").map(|()| group)
        })
    }

    /// Reads the operands, regions or successors of a field.
    #[inline]
    fn items(&mut self, field: u16, role: Role, arity: Arity) -> Result<()> {
        let first = self.draft().items.len();
        let is_next = |parser: &Self| match role {
            Role::Operand => parser.token.kind == TokenKind::Value,
            Role::Region => parser.peek("{"),
            _ => parser.token.kind == TokenKind::Block,
        };
        let mut reads_one = arity == Arity::One || is_next(self);
        while reads_one {
            let item = match role {
                Role::Operand => self.kept_operand()?,
                Role::Region => self.region()?.id().0,
                _ => self.successor()?.id().0,
            };
            self.draft().items.push(item);
            reads_one = arity == Arity::Variadic && self.eat(",");
        }
        self.draft().close_items(field, first);
        Ok(())
    }

    /// Reads `regions` or `successors`, and shares them out among the fields.
    #[inline(never)]
    fn shared_items(&mut self, info: &OpInfo, role: Role) -> Result<()> {
        let layout = if role == Role::Region { &info.regions } else { &info.successors };
        let Some(&first) = layout.fields.first() else { return Ok(()) };
        self.items(first, role, Arity::Variadic)?;
        let draft = self.draft();
        let all = Ids::from_slice(draft.items(first));
        let fixed = layout.fields.len() - usize::from(layout.variable);
        let fits = all.len() == fixed || all.len() > fixed && layout.variable > 0;
        ensure!(fits, "`{}` takes {fixed} of these, but has {}", info.name, all.len());
        for &field in &layout.fields {
            draft.set_items(field, all[layout.range(info, field, all.len(), &[])].iter().copied());
        }
        Ok(())
    }

    /// Gives a field of one value the type that was read at `mark`.
    #[inline(always)]
    fn set_type(&mut self, info: &OpInfo, field: u16, mark: Mark, ty: Attribute<'c>) -> Result<()> {
        if !info.accepts(self.context, field, ty.id) {
            self.check_readable(info, field, mark, ty)?;
        }
        self.draft().set_types(field, std::iter::once(ty.id));
        Ok(())
    }

    #[cold]
    fn check_readable(&self, info: &OpInfo, field: u16, mark: Mark, ty: Attribute<'c>) -> Result<()> {
        let def = &info.def.fields[usize::from(field)];
        if def.constraint.can_read(ty) {
            return Ok(());
        }
        Err(self.error_at(mark, format!("`{}` {}", info.name, def.mismatch(ty).message())))
    }

    #[inline(never)]
    fn types_of(&mut self, info: &OpInfo, subject: Subject, is_qualified: bool) -> Result<()> {
        let field = subject_field(subject);
        let place = info.places.get(usize::from(field));
        if place.is_some_and(|place| place.arity == Arity::One) {
            if is_qualified {
                let ty = self.ty()?;
                self.draft().set_types(field, std::iter::once(ty.id()));
                return Ok(());
            }
            let (mark, ty) = (self.mark(), self.field(info.def.fields[usize::from(field)].constraint)?);
            return self.set_type(info, field, mark, ty);
        }
        let mut types = Ids::new();
        let mut list = |parser: &mut Self, most_one: bool| {
            let mut reads_one = starts::starts_type(parser.spelling());
            while reads_one {
                types.push(parser.ty()?.id());
                reads_one = !most_one && parser.eat(",");
            }
            Ok(())
        };
        match place.map(|place| place.arity) {
            Some(Arity::Nested) => drop(self.groups(|parser| list(parser, false))?),
            Some(arity) => list(self, arity == Arity::Optional)?,
            None => list(self, false)?,
        }
        self.draft().set_types(field, types.iter().copied());
        Ok(())
    }

    #[inline]
    fn one_operand(&mut self, field: u16) -> Result<()> {
        let operand = self.kept_operand()?;
        self.draft().set_items(field, std::iter::once(operand));
        Ok(())
    }

    /// Reads an operand into the frame, and gives its index there.
    #[inline(always)]
    pub(super) fn kept_operand(&mut self) -> Result<u32> {
        let operand = self.operand()?;
        self.frame.operands.push(operand);
        Ok(self.frame.operands.len() as u32 - 1)
    }

    pub(crate) fn put_operands(&mut self, field: u16, names: &[OperandName<'c>]) {
        let frame = &mut *self.frame;
        let first = frame.operands.len() as u32;
        frame.operands.extend_from_slice(names);
        frame.draft.set_items(field, first..frame.operands.len() as u32);
    }

    pub(crate) fn put_operand_groups(&mut self, field: u16, groups: &[Vec<OperandName<'c>>]) {
        self.put_operands(field, &groups.concat());
        let context = self.context;
        self.draft().set_group_sizes(context, field, groups.iter().map(Vec::len));
    }

    pub(crate) fn parsed_operands(&mut self, field: u16) -> Vec<OperandName<'c>> {
        let frame = &mut *self.frame;
        frame.draft.items(field).iter().map(|&index| frame.operands[index as usize]).collect()
    }

    /// Cuts `items` into groups as long as those that a nested operand was read in.
    pub(crate) fn in_groups<T>(&mut self, field: u16, items: Vec<T>) -> Vec<Vec<T>> {
        let (context, draft) = (self.context, self.draft());
        let slot = draft.slots[usize::from(draft.info.places[usize::from(field)].groups)];
        let sizes: &[i32] = context.optional_attribute(slot).map_or(&[], View::read);
        let mut items = items.into_iter();
        sizes.iter().map(|&size| items.by_ref().take(size as usize).collect()).collect()
    }

    /// Works out the types that the text left out, finds the operands' values, and makes the op.
    pub(super) fn finish_custom_op(&mut self, info: &'c OpInfo, location: u32) -> Result<Operation<'c>> {
        let (store, Frame { draft, operands, values, .. }) = (self.store, &mut *self.frame);
        draft.settle_attributes();
        let is_flat = draft.has_flat_lists();
        if is_flat {
            draft.share_out(&store.context);
        }
        draft.infer_types(&store.context)?;

        // A flat list is checked as a whole, since its parts may not fit the fields.
        let is_whole =
            is_flat && draft.item_range(ALL_OPERANDS).is_some() && draft.types(ALL_OPERANDS).is_some();
        values.clear();
        for &field in if is_whole { &[ALL_OPERANDS][..] } else { &info.operands.fields } {
            let (names, types) = draft.items_and_types(field);
            if names.len() != types.len() {
                let name = info.def.fields.get(usize::from(field)).map(|def| format!(" for `{}`", def.name));
                bail!(
                    "has {} operand(s){}, but {} type(s)",
                    names.len(),
                    name.unwrap_or_default(),
                    types.len()
                );
            }
            for (&name, &ty) in names.iter().zip(types) {
                values.push(self.values.resolve(&self.tokens, store, &operands[name as usize], ty)?);
            }
        }
        if is_flat {
            for (given, noun) in [
                (draft.item_range(ALL_OPERANDS).map(|all| all.len()), "operand"),
                (draft.types(ALL_OPERANDS).map(<[_]>::len), "operand type"),
            ] {
                ensure!(given.is_none_or(|given| given == values.len()), "has the wrong number of {noun}s");
            }
        }
        for &field in &info.results.fields {
            let count = draft.types(field).map_or(1, <[_]>::len);
            ensure!(
                count == 1
                    || info.places[usize::from(field)].arity != Arity::One
                    || draft.types(ALL_RESULTS).is_some(),
                "needs one type for `{}`, but has {count}",
                info.def.fields[usize::from(field)].name
            );
        }
        draft.create(store, location, values)
    }
}
