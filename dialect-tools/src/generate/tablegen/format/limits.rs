//! What an op's format can say here and cannot in ODS.

use dialect_runtime::__private::{Arity, AttrDef, Element, EnumStorage, Role, Sort, Syntax};

use super::Format;
use crate::generate::tablegen::field;
use crate::generate::tablegen::types::leader;

impl Format<'_> {
    /// Refuses an op's attribute that ODS would write in another way.
    pub(super) fn check_syntax(&mut self, index: u16) {
        let Some(field) = self.fields.get(usize::from(index)).filter(|_| self.op.is_some()) else { return };
        let is_bare = |def: fn() -> &'static AttrDef| {
            def().format.iter().all(|element| matches!(element, Element::Space | Element::Field(_)))
        };
        let differs = match (field.role, field.constraint.syntax) {
            (Role::Attribute, Syntax::Enum(def)) => {
                matches!(def.storage, EnumStorage::Attr(def) if !is_bare(def))
            }
            (Role::Attribute, Syntax::Stripped(def)) => def().sort != Sort::Attribute,
            (Role::Property, Syntax::Stripped(def)) => {
                field::enumeration(field.constraint).is_none() || !is_bare(def)
            }
            (Role::Property, Syntax::SymbolName) => true,
            _ => false,
        };
        if differs {
            self.refuse(format!("C++ writes `{}` in another way", field.name));
        }
    }

    /// Refuses the neighbours that ODS takes to be ambiguous. `after` is what can follow these elements.
    pub(super) fn check_order(&mut self, elements: &'static [Element], after: &[Element]) {
        for (index, element) in elements.iter().enumerate() {
            let next = || [starts(&elements[index + 1..]), after.to_vec()].concat();
            let reachable = || {
                let next = next();
                let end =
                    next.iter().position(|element| !is_skipped(element)).map_or(next.len(), |at| at + 1);
                next[..end].to_vec()
            };
            match *element {
                Element::Group(group) => {
                    self.check_order(group.then, &next());
                    self.check_order(group.otherwise, &next());
                }
                Element::Oilist(clauses) => {
                    clauses.iter().for_each(|clause| self.check_order(clause.elements, &next()))
                }
                Element::Field(field) | Element::Qualified(field)
                    if self.may_take_type(field)
                        && reachable()
                            .iter()
                            .any(|next| opens(next, &|first| *first == Element::Literal(":"))) =>
                {
                    self.refuse("a colon follows an attribute");
                }
                Element::AttrDict => {
                    let is_region = |first: &Element| {
                        *first == Element::Regions
                            || matches!(*first, Element::Field(field) if self.has_role(field, Role::Region))
                    };
                    if reachable().iter().any(|next| opens(next, &is_region)) {
                        self.refuse("a region follows `attr-dict`");
                    }
                }
                _ => {}
            }
        }
    }

    fn may_take_type(&self, index: u16) -> bool {
        self.fields.get(usize::from(index)).is_some_and(|field| {
            let is_open = match field.constraint.syntax {
                Syntax::Attribute => ["AnyAttr", "TypedAttr", "ElementsAttr", "IntegerAttr", "FloatAttr", ""]
                    .contains(&leader(field.constraint).name),
                _ => false,
            };
            field.role == Role::Attribute && field.arity != Arity::Flag && is_open
        })
    }
}

fn starts(elements: &[Element]) -> Vec<Element> {
    elements.iter().copied().filter(|element| !matches!(element, Element::Space | Element::Newline)).collect()
}

/// Whether the text can go on to the next element with nothing read.
fn is_skipped(element: &Element) -> bool {
    matches!(
        element,
        Element::Group(_) | Element::Oilist(_) | Element::AttrDict | Element::AttrDictWithKeyword
    )
}

fn opens(element: &Element, test: &dyn Fn(&Element) -> bool) -> bool {
    let Element::Group(group) = element else { return test(element) };
    [group.then, group.otherwise]
        .iter()
        .any(|branch| starts(branch).first().is_some_and(|first| opens(first, test)))
}
