//! Writes a lowered format as an `assemblyFormat` that prints the same, or says why there is none.

mod limits;

use dialect_runtime::__private::{
    Element, EnumDef, EnumStorage, FieldDef, Group, OpDef, Role, Subject, Syntax,
};
use lazy_regex::regex_is_match;

use super::Writer;
use super::record::Record;

pub(super) struct Format<'a> {
    fields: &'static [FieldDef],
    /// What the file calls each field.
    names: &'a [String],
    op: Option<&'a OpDef>,
    refusal: Option<String>,
    /// Whether the text has a space before the next element.
    has_space: bool,
    spacing: Spacing,
}

/// What ODS remembers of the last element, from which it decides on a space.
#[derive(Clone, Copy)]
struct Spacing {
    wants_space: bool,
    after_punctuation: bool,
}

/// The elements of a format and of its groups, in order.
pub(super) fn flattened(elements: &'static [Element]) -> Vec<Element> {
    let with_inner = |element: &'static Element| match element {
        Element::Group(group) => [flattened(group.then), flattened(group.otherwise)].concat(),
        Element::Oilist(clauses) => clauses.iter().flat_map(|clause| flattened(clause.elements)).collect(),
        _ => vec![*element],
    };
    elements.iter().flat_map(with_inner).collect()
}

impl Writer<'_> {
    /// Stands in for a format that ODS cannot say, and tells whether C++ is to write it.
    pub(super) fn syntax_hook(&mut self, record: &mut Record, written: &str, reason: &str) -> bool {
        record.comment(&format!("In Rust, the format is: {written}"));
        let is_declared = self.hook(format_args!("its format, in which {reason},"), "parse` and `print");
        if is_declared {
            record.set("hasCustomAssemblyFormat", 1);
        }
        is_declared
    }
}

impl<'a> Format<'a> {
    pub(super) fn of_parameters(fields: &'static [FieldDef], names: &'a [String]) -> Self {
        let spacing = Spacing { wants_space: true, after_punctuation: false };
        Self { fields, names, op: None, refusal: None, has_space: false, spacing }
    }

    pub(super) fn of_op(op: &'a OpDef, names: &'a [String]) -> Self {
        Self { op: Some(op), ..Self::of_parameters(op.fields, names) }
    }

    pub(super) fn refuse(&mut self, reason: impl Into<String>) {
        self.refusal.get_or_insert(reason.into());
    }

    pub(super) fn write(mut self, elements: &'static [Element]) -> Result<String, String> {
        let text = self.sequence(elements, None);
        if self.op.is_some() {
            self.check_order(elements, &[]);
        }
        self.refusal.map_or(Ok(text), Err)
    }

    /// The element at `anchor` gets the `^`.
    fn sequence(&mut self, elements: &[Element], anchor: Option<usize>) -> String {
        let mut words = Vec::new();
        for (index, element) in elements.iter().enumerate() {
            if let Some(word) = self.element(element, &mut words) {
                words.push(if anchor == Some(index) { word + "^" } else { word });
            }
        }
        self.keep_space(&mut words);
        words.join(" ")
    }

    /// Writes a space that no literal or field follows.
    fn keep_space(&mut self, words: &mut Vec<String>) {
        if std::mem::take(&mut self.has_space) {
            words.push("` `".to_owned());
            self.spacing.wants_space = false;
            self.spacing.after_punctuation &= self.op.is_none();
        }
    }

    /// Makes ODS, which would write a space here or not, do as the format does.
    fn space(&mut self, would_space: bool, words: &mut Vec<String>) {
        match (std::mem::take(&mut self.has_space), would_space) {
            (true, false) => words.push("` ` ``".to_owned()),
            (false, true) => words.push("``".to_owned()),
            _ => {}
        }
    }

    fn element(&mut self, element: &Element, words: &mut Vec<String>) -> Option<String> {
        let Spacing { wants_space, after_punctuation } = self.spacing;
        match *element {
            Element::Space => {
                self.has_space = true;
                return None;
            }
            Element::Literal(text) => {
                let tight = if after_punctuation { ">)}]," } else { "<>(){}[]," };
                self.space(wants_space && !(text.len() == 1 && tight.contains(text)), words);
                let (wants_space, is_word) =
                    (!matches!(text, "<" | "(" | "{" | "["), regex_is_match!(r"^\w", text));
                self.spacing = Spacing { wants_space, after_punctuation: !is_word };
                return Some(format!("`{text}`"));
            }
            Element::Newline | Element::SetFlag(_) | Element::Group(_) | Element::Oilist(_) => {
                self.keep_space(words)
            }
            Element::AttrDict | Element::AttrDictWithKeyword | Element::PropDict => {
                self.keep_space(words);
                self.spacing.after_punctuation = false;
            }
            _ => {
                self.has_space &= !self.brings_space(element);
                self.space(wants_space || !after_punctuation, words);
                self.spacing = Spacing { wants_space: true, after_punctuation: false };
            }
        }
        Some(self.content(element))
    }

    /// Whether it is an op's attribute whose own format starts with a space, which C++ would double.
    fn brings_space(&self, element: &Element) -> bool {
        let (Element::Field(index), Some(op)) = (*element, self.op) else { return false };
        op.fields.get(usize::from(index)).is_some_and(|field| {
            let def = match field.constraint.syntax {
                Syntax::Stripped(def) | Syntax::Enum(&EnumDef { storage: EnumStorage::Attr(def), .. }) => {
                    def()
                }
                _ => return false,
            };
            field.role == Role::Attribute && def.format.first() == Some(&Element::Space)
        })
    }

    fn content(&mut self, element: &Element) -> String {
        match *element {
            Element::Space | Element::Literal(_) => String::new(),
            Element::Newline => {
                self.spacing.wants_space &= self.op.is_some();
                r"`\n`".to_owned()
            }
            Element::SetFlag(field) => {
                if self.op.is_none() {
                    self.refuse("a parameter is a flag");
                }
                self.variable(field)
            }
            Element::Field(field) => {
                self.check_syntax(field);
                self.variable(field)
            }
            Element::Qualified(field) => format!("qualified({})", self.variable(field)),
            Element::Types(of) => format!("type({})", self.subject(of)),
            Element::QualifiedTypes(of) => format!("qualified(type({}))", self.subject(of)),
            Element::FunctionalType(from, to) => {
                format!("functional-type({}, {})", self.subject(from), self.subject(to))
            }
            Element::Operands => "operands".to_owned(),
            Element::Regions => "regions".to_owned(),
            Element::Successors => "successors".to_owned(),
            Element::AttrDict => "attr-dict".to_owned(),
            Element::AttrDictWithKeyword => "attr-dict-with-keyword".to_owned(),
            Element::PropDict => "prop-dict".to_owned(),
            Element::Custom(index) => self.index_list(index).unwrap_or_else(|| {
                self.refuse("a directive is Rust code");
                String::new()
            }),
            Element::Group(group) => self.group(group),
            Element::Oilist(clauses) => {
                let clauses = clauses.iter().map(|clause| {
                    if clause.lookahead > 1 {
                        self.refuse("two clauses start alike");
                    }
                    // ODS wants a clause's keyword first, and spaces it by itself.
                    let text = self.sequence(clause.elements, None);
                    text.trim_start_matches("` ` ").trim_start_matches("`` ").to_owned()
                });
                format!("oilist({})", clauses.collect::<Vec<_>>().join(" | "))
            }
            Element::Struct(entries) => {
                let entries = entries.iter().map(|entry| {
                    let (name, field) =
                        (self.variable(entry.field), self.fields.get(usize::from(entry.field)));
                    if field.is_some_and(|field| field.name != &name[1..]) {
                        self.refuse("a key is no name in C++");
                    }
                    match entry.value {
                        [only @ (Element::Qualified(_) | Element::Custom(_))] => self.content(only),
                        _ => name,
                    }
                });
                format!("struct({})", entries.collect::<Vec<_>>().join(", "))
            }
        }
    }

    fn variable(&self, field: u16) -> String {
        format!("${}", self.names.get(usize::from(field)).map_or("value", String::as_str))
    }

    fn subject(&self, subject: Subject) -> String {
        match subject {
            Subject::Field(field) => self.variable(field),
            Subject::Operands => "operands".to_owned(),
            Subject::Results => "results".to_owned(),
        }
    }

    /// The one directive that MLIR has too. The tables do not name directives, so the written format must.
    fn index_list(&self, index: u16) -> Option<String> {
        let op =
            self.op.filter(|op| op.format_text.matches("custom<index_list>").count() == op.customs.len())?;
        let custom = op.customs.get(usize::from(index)).filter(|custom| custom.base == 0)?;
        let bound = |role| custom.binds.iter().find(|&&field| op.fields[usize::from(field)].role == role);
        let (values, constants) =
            (self.variable(*bound(Role::Operand)?), self.variable(*bound(Role::Attribute)?));
        Some(format!("custom<DynamicIndexList>({values}, {constants})"))
    }

    fn group(&mut self, group: &Group) -> String {
        let anchored = if group.inverted { group.otherwise } else { group.then };
        let position = |test: &dyn Fn(&Element) -> bool| anchored.iter().position(test);
        let anchor = match *group.anchors {
            [only] => position(&|element| {
                matches!(*element, Element::Field(field) | Element::Qualified(field) | Element::SetFlag(field)
                    if only == Subject::Field(field))
            })
            .or_else(|| {
                position(&|element| [Element::Types(only), Element::QualifiedTypes(only)].contains(element))
            }),
            _ => None,
        };
        let anchor = anchor
            .or_else(|| position(&|element| matches!(element, Element::Struct(_) | Element::Custom(_))));
        if anchor.is_none() {
            self.refuse("a group has no single anchor");
        }
        if group.lookahead > 1 {
            self.refuse("one token does not tell whether a group is there");
        }
        let first = group.then.iter().find(|element| !matches!(element, Element::Space | Element::Newline));
        let can_start = first.is_some_and(|first| match *first {
            Element::Literal(_) | Element::Struct(_) => true,
            Element::Field(field) | Element::Qualified(field) => !self.has_role(field, Role::Successor),
            _ => false,
        });
        if !can_start {
            self.refuse("a group starts with neither a literal nor a field");
        }
        let before = self.spacing;
        let then = self.sequence(group.then, anchor.filter(|_| !group.inverted));
        if self.op.is_none() {
            self.spacing = before;
        }
        match self.sequence(group.otherwise, anchor.filter(|_| group.inverted)) {
            otherwise if otherwise.is_empty() => format!("({then})?"),
            otherwise => format!("({then}) : ({otherwise})?"),
        }
    }

    fn has_role(&self, field: u16, role: Role) -> bool {
        self.fields.get(usize::from(field)).is_some_and(|field| field.role == role)
    }
}
