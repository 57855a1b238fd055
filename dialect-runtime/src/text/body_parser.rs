//! Reads a field as its constraint says, and the body of an attribute or type as its format does.

use dialect_model::starts;
use dialect_model::table::{Entry, Group};
use smallvec::{SmallVec, smallvec};

use super::lexer::{self, TokenKind};
use crate::builtin::{NoneType, UnitAttr};
use crate::context::{Id, Kind};
use crate::definition::info::tokens::starts_with_literals;
use crate::definition::{Arity, AttrDef, ConstraintDef, Detail, Element, FieldDef, Rule, Sort, Syntax};
use crate::{Attribute, Constraint, Context, Mark, Parser, Result, Type};

/// The parameters read so far, one slot for each field. An enum attribute's only slot holds the attribute itself.
pub(super) type Slots<'c> = SmallVec<[Option<Attribute<'c>>; 8]>;

impl<'c> Parser<'c> {
    /// Reads what a format reads for a field of type `C`: `p.read::<Dimension>()`.
    ///
    /// # Errors
    /// If the text is malformed, or its value does not meet `C`.
    pub fn read<C: Constraint + ?Sized>(&mut self) -> Result<C::View<'c>> {
        let mark = self.mark();
        let value = self.field(C::DEF)?;
        value.cast::<C>().ok_or_else(|| self.error_at(mark, format!("expected {}, found `{value}`", C::DEF)))
    }

    /// Reads a field in its constraint's syntax. It does not check the constraint's rule.
    pub(crate) fn field(&mut self, constraint: &ConstraintDef) -> Result<Attribute<'c>> {
        let context = self.context;
        match constraint.syntax {
            Syntax::Attribute => match constraint.rule {
                // A `Param` has no full form, so only its constraint can tell how to read it.
                Rule::Elements(_, item) if item.holds_param() => {
                    let items = self.list("[", "]", |parser| Ok(parser.field(item)?.id))?;
                    Ok(context.intern(Kind::Array, &items, &[]))
                }
                _ => self.attribute_in_format(),
            },
            Syntax::Type => Ok(self.ty()?.0),
            Syntax::Untyped(ty) | Syntax::Unsigned(ty) => self.attribute_of(Type(ty(context))),
            Syntax::SymbolName => Ok(self.symbol_name()?.0),
            Syntax::Enum(def) => def.parse(self),
            Syntax::DenseArray(_) if self.token.kind == TokenKind::Hash => self.extended_field(),
            Syntax::DenseArray(element) => self.dense_array_body(Type(element(context))),
            Syntax::Stripped(def) => match (def().sort, self.token.kind) {
                (Sort::Attribute, TokenKind::Hash) => self.extended_field(),
                (Sort::Type, TokenKind::Bang) => Ok(self.ty()?.0),
                // Such a one is always written in full, so nothing at all must not pass for it.
                (Sort::Type, _) if def().format.is_empty() => Ok(self.ty()?.0),
                (Sort::Attribute, _) if def().format.is_empty() => self.attribute(),
                _ => self.stripped(def()),
            },
        }
    }

    /// Reads a field in full, as `qualified(..)` does. It does not check the constraint's rule.
    pub(crate) fn qualified_field(&mut self, constraint: &ConstraintDef) -> Result<Attribute<'c>> {
        match constraint.syntax {
            _ if constraint.is_type => Ok(self.ty()?.0),
            _ if constraint.holds_param() => self.field(constraint),
            Syntax::Stripped(_) | Syntax::Enum(_) if self.token.kind == TokenKind::Hash => {
                self.extended_field()
            }
            _ => self.attribute_in_format(),
        }
    }

    #[inline]
    fn attribute_in_format(&mut self) -> Result<Attribute<'c>> {
        if self.token.kind == TokenKind::Symbol { self.symbol_ref(true) } else { self.attribute() }
    }

    /// Whether the first `count` literals of `elements` come next.
    #[inline(never)]
    pub(super) fn peek_literals(&self, elements: &[Element], count: u8) -> bool {
        starts_with_literals(self.text, self.token.start, elements, count) == Some(true)
    }

    /// Reads a body that has no `#dialect.mnemonic` before it.
    pub(super) fn stripped(&mut self, def: &'static AttrDef) -> Result<Attribute<'c>> {
        let mark = self.mark();
        self.file.enclosed_body = None;
        let slots = self.nested(|parser| parser.parameters(def))?;
        self.assemble(def, slots, None, mark)
    }

    pub(super) fn parameters(&mut self, def: &'static AttrDef) -> Result<Slots<'c>> {
        let mut slots = smallvec![None; def.fields.len().max(1)];
        self.elements(def, def.format, &mut slots)?;
        Ok(slots)
    }

    /// Makes and verifies the attribute or type whose body starts at `mark`.
    pub(super) fn assemble(
        &self,
        def: &'static AttrDef,
        mut slots: Slots<'c>,
        self_type: Option<Type<'c>>,
        mark: Mark,
    ) -> Result<Attribute<'c>> {
        let context = self.context;
        if let Some(enumeration) = def.enumeration {
            return slots[0]
                .ok_or_else(|| self.error_at(mark, format!("expected {}", enumeration.choices())));
        }
        let mut body = None;
        for ((index, field), slot) in (0..).zip(def.fields).zip(&mut slots) {
            let has_default = matches!(field.detail, Detail::Default(_));
            if def.mutable == Some(index) {
                body = *slot;
            } else if def.self_type == Some(index) {
                let fallback =
                    (!has_default && field.arity == Arity::One).then(|| context.attribute(NoneType::ID));
                *slot = self_type.map(Attribute::from).or(*slot).or(fallback);
            } else if field.arity == Arity::Variadic && !has_default {
                slot.get_or_insert_with(|| context.intern(Kind::Array, &[], &[]));
            }
        }
        let made = crate::parameters::make(context, def, &slots);
        let verdict =
            body.map_or(Ok(()), |body| crate::parameters::set_body(made, body)).and_then(|()| made.verify());
        verdict.map(|()| made).map_err(|error| self.locate(error, mark))
    }

    fn elements(&mut self, def: &'static AttrDef, elements: &[Element], slots: &mut Slots<'c>) -> Result<()> {
        for &element in elements {
            match (element, def.enumeration) {
                (Element::Literal(token), _) => self.expect(token)?,
                (Element::Field(_) | Element::Qualified(_), Some(cases)) => {
                    slots[0] = Some(cases.parse(self)?)
                }
                (Element::Field(index) | Element::Qualified(index), None) => {
                    let (index, is_qualified) =
                        (usize::from(index), matches!(element, Element::Qualified(_)));
                    slots[index] = Some(self.parameter(def, &def.fields[index], is_qualified)?);
                }
                (Element::SetFlag(index), _) => {
                    slots[usize::from(index)] = Some(UnitAttr::new(self.context).0)
                }
                (Element::Custom(index), _) => {
                    let parse = def.customs[usize::from(index)].parse;
                    parse(self, slots).map_err(|error| self.locate(error, self.mark()))?;
                }
                (Element::Group(group), _) => self.group(def, group, slots)?,
                (Element::Struct(entries), _) => self.pairs(def, entries, slots)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn group(&mut self, def: &'static AttrDef, group: &Group, slots: &mut Slots<'c>) -> Result<()> {
        if self.peek("[")
            && self.second_is(b"]")
            && let Some((at, index)) = def.leading_list_with_full_default(self.context, group)
        {
            self.advance();
            self.advance();
            slots[usize::from(index)] = Some(crate::parameters::empty_array(self.context));
            return self.elements(def, &group.then[at + 1..], slots);
        }
        let is_present = match group.lookahead {
            1 => self.starts_elements(def, group.then),
            count => self.peek_literals(group.then, count),
        };
        self.elements(def, if is_present { group.then } else { group.otherwise }, slots)
    }

    fn parameter(&mut self, def: &AttrDef, field: &FieldDef, is_qualified: bool) -> Result<Attribute<'c>> {
        let constraint = field.item_constraint();
        let item = |parser: &mut Self| {
            let mark = parser.mark();
            let value =
                if is_qualified { parser.qualified_field(constraint) } else { parser.field(constraint) }?;
            if constraint.can_read(value) {
                return Ok(value);
            }
            let (name, owner) = (field.name, def.full_name());
            Err(parser
                .error_at(mark, format!("expected {constraint} for `{name}` of `{owner}`, found `{value}`")))
        };
        if field.arity != Arity::Variadic {
            return item(self);
        }
        let mut items = SmallVec::<[Id; 16]>::new();
        if self.peek_any(starts::first(field.starts(is_qualified))) {
            self.separated(|parser| item(parser).map(|value| items.push(value.id)))?;
        }
        Ok(self.context.intern(Kind::Array, &items, &[]))
    }

    /// Whether the next token can start the first of `elements` that takes text.
    fn starts_elements(&self, def: &AttrDef, elements: &[Element]) -> bool {
        let starts = |&element: &Element| match (element, def.enumeration) {
            (Element::Literal(token), _) => Some(self.peek(token)),
            (Element::Field(_) | Element::Qualified(_), Some(cases)) => {
                Some(self.peek_any(starts::first(cases.starts())))
            }
            (Element::Field(index) | Element::Qualified(index), None) => {
                let field = def.fields[usize::from(index)].starts(matches!(element, Element::Qualified(_)));
                Some(self.peek_any(starts::first(field)))
            }
            (Element::Custom(index), _) => {
                Some(self.peek_any(starts::first(def.customs[usize::from(index)].starts)))
            }
            (Element::Group(group), _) => {
                Some(self.starts_elements(def, group.then) || self.starts_elements(def, group.otherwise))
            }
            (Element::Struct(entries), _) => Some(self.next_key(def, entries).is_some()),
            _ => None,
        };
        elements.iter().find_map(starts).unwrap_or(false)
    }

    fn next_key(&self, def: &AttrDef, entries: &[Entry]) -> Option<usize> {
        let key = |entry: &Entry| def.fields[usize::from(entry.field)].name;
        if let (TokenKind::String, [_, quoted @ .., _]) = (self.token.kind, self.spelling()) {
            let name = lexer::unescape(quoted);
            return entries
                .iter()
                .position(|entry| key(entry).as_bytes() == &*name && !lexer::is_word(&name));
        }
        entries.iter().position(|entry| self.token.kind == TokenKind::Word && self.peek(key(entry)))
    }

    /// Reads `key = value` pairs in any order.
    fn pairs(&mut self, def: &'static AttrDef, entries: &[Entry], slots: &mut Slots<'c>) -> Result<()> {
        let field = |entry: &Entry| &def.fields[usize::from(entry.field)];
        let mut seen: SmallVec<[bool; 32]> = smallvec![false; entries.len()];
        let mut has_next = entries.iter().any(|entry| field(entry).is_required())
            || self.next_key(def, entries).is_some()
            || (self.token.kind == TokenKind::Word && self.second_is(b"="));
        while has_next {
            let Some(at) = self.next_key(def, entries).filter(|&at| !seen[at]) else {
                let open = entries.iter().zip(&seen).filter(|(_, seen)| !**seen);
                let keys: Vec<_> = open.map(|(entry, _)| format!("`{}`", field(entry).name)).collect();
                let what =
                    format!("a parameter of `{}` not given yet ({})", def.full_name(), keys.join(", "));
                return Err(self.unexpected(what));
            };
            seen[at] = true;
            self.advance();
            self.expect("=")?;
            self.elements(def, entries[at].value, slots)?;
            has_next = seen.contains(&false) && self.eat(",");
        }
        match entries.iter().zip(seen).find(|(entry, seen)| !seen && field(entry).is_required()) {
            Some((entry, _)) => {
                Err(self.expected(format!("the parameter `{}` of `{}`", field(entry).name, def.full_name())))
            }
            None => Ok(()),
        }
    }
}

impl AttrDef {
    /// The place in `group` and the field of the list that it starts with, if that list's default has items.
    /// When it is empty, such a list is written `[]`, or nothing would show that the group is there.
    #[inline]
    pub(super) fn leading_list_with_full_default(
        &self,
        context: &Context,
        group: &Group,
    ) -> Option<(usize, u16)> {
        let at =
            group.then.iter().position(|element| !matches!(element, Element::Space | Element::Newline))?;
        let (Element::Field(index) | Element::Qualified(index)) = group.then[at] else { return None };
        match *self.fields.get(usize::from(index))? {
            FieldDef { arity: Arity::Variadic, detail: Detail::Default(default), .. } => {
                (!default(context).node().children().is_empty()).then_some((at, index))
            }
            _ => None,
        }
    }

    /// The name of a parameter of `owner` that is a string with a type, which the format has no place for.
    #[inline]
    pub(crate) fn parameter_that_loses_a_type(&self, owner: Attribute<'_>) -> Option<&'static str> {
        let is_bare = |field: &FieldDef| {
            matches!(field.item_constraint().syntax, Syntax::Untyped(_) | Syntax::SymbolName)
        };
        self.fields.iter().any(is_bare).then(|| self.loses_string_type(owner, self.format))?
    }

    fn loses_string_type(&self, owner: Attribute<'_>, elements: &[Element]) -> Option<&'static str> {
        let within = |elements| self.loses_string_type(owner, elements);
        elements.iter().find_map(|element| match *element {
            Element::Field(index) => {
                let (field, value) =
                    (self.fields.get(usize::from(index))?, crate::parameters::optional_param(owner, index)?);
                let loses = |item| field.item_constraint().loses_type_of(item);
                let is_list = field.arity == Arity::Variadic;
                (loses(value)
                    || is_list
                        && value.node().children().iter().any(|&id| loses(owner.context.attribute(id))))
                .then_some(field.name)
            }
            Element::Group(group) => within(group.then).or_else(|| within(group.otherwise)),
            Element::Struct(entries) => entries.iter().find_map(|entry| within(entry.value)),
            _ => None,
        })
    }
}

impl ConstraintDef {
    /// Whether `value` is a string with a type, and this constraint's syntax writes the string alone.
    #[inline]
    pub(crate) fn loses_type_of(&self, value: Attribute<'_>) -> bool {
        matches!(self.syntax, Syntax::Untyped(_) | Syntax::SymbolName) && value.is_typed_string()
    }
}
