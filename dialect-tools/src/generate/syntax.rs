//! Writes a lowered format out again: as text in ODS's grammar, and as a JSON tree.

use dialect_runtime::__private::{Element, FieldDef, OpCustom, Subject};
use serde_json::{Value, json};

use super::definition::field_name;

/// What the indices in a format refer to.
#[derive(Clone, Copy)]
pub(super) struct Syntax {
    pub fields: &'static [FieldDef],
    /// Empty for an attribute or a type, whose tables do not say what a directive reads.
    pub customs: &'static [OpCustom],
}

impl Syntax {
    pub(super) fn text(self, format: &[Element]) -> String {
        let parts: Vec<_> = format.iter().filter_map(|element| self.element_text(element)).collect();
        parts.join(" ")
    }

    fn element_text(self, element: &Element) -> Option<String> {
        let variable = |field: u16| format!("${}", field_name(self.fields, field));
        let subject = |subject| match subject {
            Subject::Field(field) => variable(field),
            Subject::Operands => "operands".to_owned(),
            Subject::Results => "results".to_owned(),
        };
        Some(match *element {
            Element::Space | Element::Newline | Element::SetFlag(_) => return None,
            Element::Literal(text) => format!("`{text}`"),
            Element::Field(field) => variable(field),
            Element::Qualified(field) => format!("qualified({})", variable(field)),
            Element::Types(of) => format!("type({})", subject(of)),
            Element::QualifiedTypes(of) => format!("qualified(type({}))", subject(of)),
            Element::FunctionalType(from, to) => {
                format!("functional-type({}, {})", subject(from), subject(to))
            }
            Element::Operands => "operands".to_owned(),
            Element::Regions => "regions".to_owned(),
            Element::Successors => "successors".to_owned(),
            Element::AttrDict => "attr-dict".to_owned(),
            Element::AttrDictWithKeyword => "attr-dict-with-keyword".to_owned(),
            Element::PropDict => "prop-dict".to_owned(),
            Element::Custom(index) => {
                format!("custom({})", self.read_by(index).map(variable).collect::<Vec<_>>().join(", "))
            }
            Element::Group(group) => match self.text(group.otherwise) {
                otherwise if otherwise.is_empty() => format!("({})?", self.text(group.then)),
                otherwise => format!("({}) : ({otherwise})?", self.text(group.then)),
            },
            Element::Oilist(clauses) => {
                let clauses: Vec<_> = clauses.iter().map(|clause| self.text(clause.elements)).collect();
                format!("oilist(\n    {}\n)", clauses.join("\n  | "))
            }
            Element::Struct(entries) => {
                let entries: Vec<_> = entries.iter().map(|entry| self.text(entry.value)).collect();
                format!("struct({})", entries.join(", "))
            }
        })
    }

    fn read_by(self, custom: u16) -> impl Iterator<Item = u16> {
        let custom = self.customs.get(usize::from(custom)).into_iter();
        custom.flat_map(|custom| custom.binds.iter().map(|field| custom.base.saturating_add(*field)))
    }

    pub(super) fn tree(self, format: &[Element]) -> Value {
        format.iter().map(|element| self.element_tree(element)).collect()
    }

    fn element_tree(self, element: &Element) -> Value {
        let subject = |subject: &Subject| match *subject {
            Subject::Field(field) => json!(field),
            Subject::Operands => json!("operands"),
            Subject::Results => json!("results"),
        };
        let subjects = |subjects: &[Subject]| subjects.iter().map(subject).collect::<Value>();
        match element {
            Element::Literal(text) => json!({"kind": "literal", "text": text}),
            Element::Space => json!({"kind": "space"}),
            Element::Newline => json!({"kind": "newline"}),
            Element::Field(field) => json!({"kind": "field", "field": field, "qualified": false}),
            Element::Qualified(field) => json!({"kind": "field", "field": field, "qualified": true}),
            Element::SetFlag(field) => json!({"kind": "set_flag", "field": field}),
            Element::Types(of) => json!({"kind": "types", "of": subject(of), "qualified": false}),
            Element::QualifiedTypes(of) => json!({"kind": "types", "of": subject(of), "qualified": true}),
            Element::FunctionalType(from, to) => {
                json!({"kind": "functional_type", "inputs": subject(from), "results": subject(to)})
            }
            Element::Operands => json!({"kind": "operands"}),
            Element::Regions => json!({"kind": "regions"}),
            Element::Successors => json!({"kind": "successors"}),
            Element::AttrDict => json!({"kind": "attr_dict", "keyword": false}),
            Element::AttrDictWithKeyword => json!({"kind": "attr_dict", "keyword": true}),
            Element::PropDict => json!({"kind": "prop_dict"}),
            Element::Custom(index) => {
                json!({"kind": "custom", "fields": self.read_by(*index).collect::<Value>()})
            }
            Element::Group(group) => json!({
                "kind": "group",
                "anchors": subjects(group.anchors),
                "inverted": group.inverted,
                "then": self.tree(group.then),
                "else": self.tree(group.otherwise),
            }),
            Element::Oilist(clauses) => {
                let clauses = clauses
                    .iter()
                    .map(|clause| json!({"anchors": subjects(clause.anchors), "syntax": self.tree(clause.elements)}));
                json!({"kind": "oilist", "clauses": clauses.collect::<Value>()})
            }
            Element::Struct(entries) => {
                let entries = entries
                    .iter()
                    .map(|entry| json!({"field": entry.field, "syntax": self.tree(entry.value)}));
                json!({"kind": "struct", "entries": entries.collect::<Value>()})
            }
        }
    }
}
