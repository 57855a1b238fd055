//! Writes a field as its constraint says, and a dialect's attribute or type as its format does.

use dialect_model::table::Group;

use super::dialect_parser::{body_end, may_close_early};
use crate::builtin::NoneType;
use crate::context::Kind;
use crate::definition::{Arity, AttrDef, ConstraintDef, Detail, Element, Sort, Subject, Syntax};
use crate::{Attribute, Constraint, IntoAttr, List, Printer, Type};

impl<'c> Printer<'c> {
    /// Writes what a format writes for a field of type `C`: `p.write::<Dimension>(dimension)`.
    pub fn write<C: Constraint + ?Sized>(&mut self, value: impl IntoAttr<'c, C::Storage>) {
        self.parameter(C::DEF, value.into_attr(self.context));
    }

    /// Writes a dialect's type by its mnemonic and body, without `!dialect.`; and any other type in full.
    pub fn unprefixed_type(&mut self, ty: impl Into<Type<'c>>) {
        let ty = ty.into();
        let Some(def) = ty.0.node().def else { return self.ty(ty) };
        if !self.collects_unprefixed(ty) && !self.abridges(ty.0) {
            self.text(def.mnemonic);
            self.body(def, ty.0);
        }
    }

    /// Whether `ty`, whose body is being written, is also being written further out. Then its name must do.
    pub fn is_nested_in(&self, ty: impl Into<Type<'c>>) -> bool {
        self.is_reentered(ty.into().0)
    }

    fn is_reentered(&self, owner: Attribute<'c>) -> bool {
        self.state.open_bodies.split_last().is_some_and(|(_, outer)| outer.contains(&owner.id))
    }

    /// Writes an op's field in its constraint's syntax. A value that the syntax cannot say is written in full.
    #[inline]
    pub(crate) fn field(&mut self, constraint: &ConstraintDef, value: Attribute<'c>) {
        match constraint.syntax {
            Syntax::Type if value.id as usize <= crate::builtin::COMMON_SPELLINGS.len() => {
                self.ty(Type(value))
            }
            _ => self.uncommon_field(constraint, value),
        }
    }

    fn uncommon_field(&mut self, constraint: &ConstraintDef, value: Attribute<'c>) {
        let node = value.node();
        match constraint.syntax {
            Syntax::Type if node.kind.is_type() => self.ty(Type(value)),
            Syntax::Untyped(_) | Syntax::Unsigned(_) => self.attribute_without_type(value),
            Syntax::SymbolName if node.kind == Kind::String => self.symbol_name(node.bytes()),
            Syntax::Enum(def) => def.print(self, value),
            Syntax::DenseArray(_) if node.kind == Kind::DenseArray => self.dense_array_body(value),
            Syntax::Stripped(def) if node.def.is_some_and(|own| std::ptr::eq(own, def())) => {
                self.stripped(def(), value);
            }
            _ => self.attribute(value),
        }
    }

    /// Writes a field in full, as `qualified(..)` does.
    pub(crate) fn qualified_field(&mut self, value: Attribute<'c>) {
        match value.as_type() {
            Some(ty) => self.ty(ty),
            None => self.attribute(value),
        }
    }

    fn parameter(&mut self, constraint: &ConstraintDef, value: Attribute<'c>) {
        match constraint.syntax {
            Syntax::Unsigned(_) if value.kind() == Kind::Integer => self.unsigned_attr(value),
            _ => self.field(constraint, value),
        }
    }

    fn stripped(&mut self, def: &'static AttrDef, value: Attribute<'c>) {
        if self.alias(value) {
            return;
        }
        if value.ty().is_some_and(|ty| ty.id() != NoneType::ID) {
            return self.attribute(value);
        }
        let start = self.out.len();
        self.body(def, value);
        // A body that is empty, or starts as the full form does, would not be read as a body.
        let lead = self.out.get(start..).and_then(|body| body.trim_ascii_start().first());
        if matches!((def.sort, lead), (Sort::Attribute, None | Some(b'#')) | (Sort::Type, None | Some(b'!')))
        {
            self.prefix_body(def, start);
        } else if self.state.open_bodies.is_empty()
            && self.out.get(start.saturating_sub(1)..=start) == Some(b"  ")
        {
            // Inside another attribute the doubled space stays: it is part of MLIR's generic form.
            self.out.remove(start);
        }
    }

    /// Puts `#dialect.mnemonic` before the body that was written from `start` on.
    fn prefix_body(&mut self, def: &AttrDef, start: usize) {
        let body = self.out.split_off(start);
        self.prefixed(def.is_type(), def.dialect.as_bytes(), true, |printer| {
            printer.text(def.mnemonic);
            printer.bytes(&body);
        });
    }

    /// Writes a dialect's attribute or type in full, but for a self type.
    pub(super) fn defined(&mut self, def: &'static AttrDef, value: Attribute<'c>) {
        if def.sort == Sort::Param {
            return self.body(def, value);
        }
        self.prefixed(def.is_type(), def.dialect.as_bytes(), may_close_early(def.format), |printer| {
            printer.text(def.mnemonic);
            printer.state.mnemonic_end = Some(printer.out.len());
            printer.body(def, value);
            printer.state.mnemonic_end = None;
        });
    }

    /// Writes `#dialect.text` if `write` gives a name with at most one pair of angle brackets, else `#dialect<text>`.
    pub(super) fn prefixed(
        &mut self,
        is_type: bool,
        dialect: &[u8],
        may_close_early: bool,
        write: impl FnOnce(&mut Self),
    ) {
        self.bytes(if is_type { b"!" } else { b"#" });
        self.bytes(dialect);
        let dot = self.out.len();
        self.bytes(b".");
        write(self);
        let text = &self.out[dot + 1..];
        let name = text
            .iter()
            .take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_'))
            .count();
        let is_simple = text.first().is_some_and(u8::is_ascii_alphabetic)
            && match text[name..] {
                [] => true,
                [b'<', .., b'>'] => {
                    !may_close_early || body_end(text, 0, name + 1).is_ok_and(|end| end == text.len())
                }
                _ => false,
            };
        if !is_simple {
            self.out[dot] = b'<';
            self.literal(">");
        }
    }

    fn body(&mut self, def: &'static AttrDef, owner: Attribute<'c>) {
        self.state.open_bodies.push(owner.id);
        self.nested(|printer| printer.elements(def, def.format, owner, &mut None));
        self.state.open_bodies.pop();
    }

    /// `directive_end` is where the last directive stopped writing.
    fn elements(
        &mut self,
        def: &'static AttrDef,
        elements: &[Element],
        owner: Attribute<'c>,
        directive_end: &mut Option<usize>,
    ) {
        for &element in elements {
            let seam = self.seam(Some(self.out.len()) == *directive_end);
            match (element, def.enumeration) {
                (Element::Literal(token), _) => self.literal(token),
                (Element::Space, _) => self.bytes(b" "),
                (Element::Newline, _) => self.newline(),
                (Element::Field(_) | Element::Qualified(_), Some(cases)) => cases.print(self, owner),
                (Element::Field(index), None) => self.items(def, index, owner, Self::parameter),
                (Element::Qualified(index), None) => {
                    self.items(def, index, owner, |printer, _, value| printer.qualified_field(value));
                }
                (Element::Custom(index), _) => {
                    (def.customs[usize::from(index)].print)(self, owner);
                    self.keep_apart(seam);
                    *directive_end = Some(self.out.len());
                    continue;
                }
                (Element::Group(group), _) => {
                    let is_set = |&anchor: &Subject| matches!(anchor, Subject::Field(index) if self.is_set(def, index, owner));
                    let takes_then = group.anchors.iter().any(is_set) != group.inverted;
                    let mut branch = if takes_then { group.then } else { group.otherwise };
                    if takes_then && let Some(at) = self.leading_empty_list(def, group, owner) {
                        self.elements(def, &branch[..at], owner, directive_end);
                        self.bytes(b"[]");
                        branch = &branch[at + 1..];
                    }
                    self.elements(def, branch, owner, directive_end);
                    continue;
                }
                (Element::Struct(entries), _) => {
                    let mut separator: &[u8] = b"";
                    for entry in entries {
                        let field = &def.fields[usize::from(entry.field)];
                        if field.is_required() || self.is_set(def, entry.field, owner) {
                            self.bytes(std::mem::replace(&mut separator, b", "));
                            self.keyword_or_string(field.name);
                            self.bytes(b" = ");
                            self.elements(def, entry.value, owner, directive_end);
                        }
                    }
                }
                _ => {}
            }
            self.keep_apart(seam);
        }
    }

    /// The place in `group` of the list that it starts with, if that is empty and its default is not.
    #[inline]
    fn leading_empty_list(&self, def: &AttrDef, group: &Group, owner: Attribute<'c>) -> Option<usize> {
        let (at, index) = def.leading_list_with_full_default(self.context, group)?;
        crate::parameters::optional_param(owner, index)?.node().children().is_empty().then_some(at)
    }

    /// Writes a parameter, or each of its items if it is a list without brackets.
    fn items(
        &mut self,
        def: &AttrDef,
        index: u16,
        owner: Attribute<'c>,
        write: fn(&mut Self, &ConstraintDef, Attribute<'c>),
    ) {
        let field = &def.fields[usize::from(index)];
        match self.shown_parameter(def, index, owner) {
            Some(array) if field.arity == Arity::Variadic && array.kind() == Kind::Array => {
                self.separated(List::children(array), |printer, item| {
                    write(printer, field.item_constraint(), item)
                });
            }
            Some(value) => write(self, field.constraint, value),
            None => {}
        }
    }

    /// A parameter, unless it is a mutable body that is already being written.
    fn shown_parameter(&self, def: &AttrDef, index: u16, owner: Attribute<'c>) -> Option<Attribute<'c>> {
        crate::parameters::optional_param(owner, index)
            .filter(|_| def.mutable != Some(index) || !self.is_reentered(owner))
    }

    /// Whether a parameter is present and differs from what leaving it out would give.
    fn is_set(&self, def: &AttrDef, index: u16, owner: Attribute<'c>) -> bool {
        let Some(field) = def.fields.get(usize::from(index)) else { return def.enumeration.is_some() };
        self.shown_parameter(def, index, owner).is_some_and(|value| match field.detail {
            Detail::Default(default) => value != default(self.context),
            _ if def.mutable == Some(index) => true,
            _ => field.arity != Arity::Variadic || !value.node().children().is_empty(),
        })
    }
}
