//! Looks up the names in a format and checks that each element stands where it may.

mod arguments;
mod bindings;
mod groups;

use std::ops::Range;

pub(crate) use bindings::{Bindings, Part};

use crate::grammar::{self, Form, Syntax};
use crate::lexer::{PUNCTUATION, is_keyword};
use crate::mistake::Complaint;
use crate::report::Report;
use crate::table::Role;
use crate::tree::{Item, Node, Scope};
use crate::{Definition, Directive, Site, closest};

const OP_WORDS: [&str; 7] =
    ["attr-dict", "attr-dict-with-keyword", "prop-dict", "operands", "results", "regions", "successors"];

pub(crate) struct Resolved {
    pub(crate) nodes: Vec<Node>,
    pub(crate) directives: Vec<Directive>,
    pub(crate) bindings: Bindings,
}

pub(crate) fn resolve<'a>(definition: &'a Definition, format: &str, report: &mut Report<'a>) -> Resolved {
    let bindings = Bindings::default();
    let mut resolver = Resolver { definition, report, clause: None, directives: Vec::new(), bindings };
    let nodes = resolver.format(format);
    Resolved { nodes, directives: resolver.directives, bindings: resolver.bindings }
}

/// The methods that return an `Option` give `None` after they have reported a mistake.
struct Resolver<'a, 'r> {
    definition: &'a Definition,
    report: &'r mut Report<'a>,
    /// The clause whose format is being read.
    clause: Option<usize>,
    directives: Vec<Directive>,
    bindings: Bindings,
}

impl Resolver<'_, '_> {
    fn scope(&self) -> Scope<'_> {
        Scope { definition: self.definition, directives: &self.directives }
    }

    fn site(&self, range: &Range<usize>) -> Site {
        Site { clause: self.clause, range: range.clone() }
    }

    fn refuse<T>(
        &mut self,
        range: &Range<usize>,
        what: impl Into<String>,
        help: impl Into<String>,
    ) -> Option<T> {
        self.report.at(&self.site(range), Complaint::new(what, help));
        None
    }

    /// Refuses an element whose meaning is unclear, so that nothing can be said to be missing.
    fn give_up<T>(
        &mut self,
        range: &Range<usize>,
        what: impl Into<String>,
        help: impl Into<String>,
    ) -> Option<T> {
        self.bindings.is_unclear = true;
        self.refuse(range, what, help)
    }

    fn format(&mut self, text: &str) -> Vec<Node> {
        match grammar::parse(text) {
            Ok(elements) => self.sequence(&elements),
            Err((range, complaint)) => {
                self.give_up::<()>(&range, complaint.what, complaint.help);
                vec![Node { item: Item::Invalid, site: self.site(&range) }]
            }
        }
    }

    /// Elements that are not directly in a group.
    fn sequence(&mut self, elements: &[Syntax<'_>]) -> Vec<Node> {
        let mut nodes = Vec::new();
        for element in elements {
            if let Some(anchor) = &element.anchor {
                let what = "`^` marks the anchor of an optional group, but this is in none";
                self.refuse::<()>(anchor, what, "wrap the optional part as in `($x^)?`, or remove the `^`");
                self.element(element);
                nodes.push(Node { item: Item::Invalid, site: self.site(&element.range) });
            } else {
                nodes.extend(self.element(element));
            }
        }
        nodes
    }

    fn element(&mut self, syntax: &Syntax<'_>) -> Vec<Node> {
        let range = &syntax.range;
        let item = match &syntax.form {
            Form::Variable(name) => match self.clause_named(name) {
                Some(clause) => return self.splice(clause, range),
                None => return self.whole_variable(name, range),
            },
            Form::Word("params") if !self.definition.has_op_format() => return self.params(range),
            Form::Literal(text) => self.literal(text, range),
            Form::Quoted(text) => self.refuse(
                range,
                "a quoted string can only be an argument of `custom`",
                format!("to print a keyword, put it in backticks: `{text}`"),
            ),
            Form::Word(word) => self.word(word, range),
            Form::Call(name, arguments) => self.call(name, arguments, range),
            Form::Custom { path, path_range, arguments } => self.custom(path, path_range, arguments),
            Form::Group { then, otherwise } => self.group(then, otherwise, range),
            Form::Oilist(clauses) => self.oilist(clauses, range),
        };
        vec![Node { item: item.unwrap_or(Item::Invalid), site: self.site(range) }]
    }

    fn clause_named(&self, name: &str) -> Option<usize> {
        self.definition
            .clauses
            .iter()
            .position(|clause| clause.name == name)
            .filter(|_| self.clause.is_none())
    }

    fn splice(&mut self, index: usize, range: &Range<usize>) -> Vec<Node> {
        let clause = &self.definition.clauses[index];
        if self.bindings.clauses.contains(&index) {
            self.refuse::<()>(
                range,
                format!("clause `{}` is in the format twice", clause.name),
                "remove one",
            );
        } else if let Some(format) = &clause.format {
            self.bindings.clauses.push(index);
            self.clause = Some(index);
            let nodes = self.format(format);
            self.clause = None;
            return nodes;
        } else {
            let help = format!(
                "give the clause a `format`, or name its fields one by one: `${}.field`",
                clause.name
            );
            self.give_up::<()>(range, format!("clause `{}` has no format", clause.name), help);
        }
        vec![Node { item: Item::Invalid, site: self.site(range) }]
    }

    fn literal(&mut self, text: &str, range: &Range<usize>) -> Option<Item> {
        match text {
            "" => Some(Item::NoSpace),
            " " => Some(Item::Space),
            "\\n" | "\n" => Some(Item::Newline),
            _ if is_keyword(text) || PUNCTUATION.contains(&text) => Some(Item::Literal(text.to_owned())),
            _ => {
                let what = format!("expected one keyword or punctuation mark, found `{text}`");
                if text.contains('$') || text.contains("-dict") {
                    return self.give_up(
                        range,
                        what,
                        "fields and directives go outside backticks; is one missing?",
                    );
                }
                let marks = PUNCTUATION.join(" ");
                self.refuse(range, what, format!("give each token its own backticks; the marks are {marks}"))
            }
        }
    }

    /// The fields that the format being read can name, with those names.
    fn visible(&self) -> Vec<(u16, String)> {
        let fields = self.definition.numbered();
        match self.clause {
            Some(clause) => {
                let own = fields
                    .filter(|(at, _)| self.definition.clauses[clause].fields.contains(&usize::from(*at)));
                own.map(|(at, field)| (at, field.name.clone())).collect()
            }
            None => fields.map(|(at, _)| (at, self.definition.path(at))).collect(),
        }
    }

    fn lookup(&mut self, name: &str, range: &Range<usize>) -> Option<u16> {
        let field = self.lookup_any(name, range)?;
        if self.scope().field(field).self_type {
            let what = format!("`{name}` is the self type, which is printed after the attribute as `: type`");
            return self.refuse(range, what, "remove it from the format");
        }
        Some(field)
    }

    /// As `lookup`, but it finds the self type too, which a directive may give for text that has no `: type`.
    fn lookup_any(&mut self, name: &str, range: &Range<usize>) -> Option<u16> {
        let visible = self.visible();
        if let Some(&(field, _)) = visible.iter().find(|(_, known)| known == name) {
            return Some(field);
        }
        if self.clause_named(name).is_some() {
            let what = format!("expected a field, found the clause `{name}`");
            return self.give_up(range, what, format!("name one of its fields: `${name}.field`"));
        }
        let what = format!("there is no field `{name}`");
        let clauses = self.definition.clauses.iter().filter(|_| self.clause.is_none());
        let names =
            visible.iter().map(|(_, name)| name.as_str()).chain(clauses.map(|clause| clause.name.as_str()));
        let in_clause = names.clone().find(|known| known.split_once('.').is_some_and(|(_, own)| own == name));
        let help = match in_clause.or_else(|| closest(name, names.clone())) {
            Some(meant) => {
                let help = format!("did you mean `${meant}`?");
                if let Some(&(field, _)) = visible.iter().find(|(_, known)| known == meant) {
                    self.bindings.excused.push(field);
                    return self.refuse(range, what, help);
                }
                help
            }
            None if self.definition.has_op_format() && OP_WORDS.contains(&name) => {
                format!("did you mean the directive `{name}`, without `$`?")
            }
            None if visible.is_empty() => "declare it in the struct".to_owned(),
            None => format!("the fields are `{}`", names.collect::<Vec<_>>().join("`, `")),
        };
        self.give_up(range, what, help)
    }

    /// A field that is printed here.
    fn bind_field(&mut self, name: &str, range: &Range<usize>) -> Option<u16> {
        let field = self.lookup_any(name, range)?;
        if self.scope().field(field).role == Role::Result {
            self.bindings.excused.push(field);
            let what = format!("`{name}` is a result, and a format can print only its type");
            return self.refuse(range, what, format!("write `type(${name})`"));
        }
        self.bind(&[Part::Value(field)], range)?;
        Some(field)
    }

    fn variable(&mut self, name: &str, range: &Range<usize>, qualified: bool) -> Option<Item> {
        self.lookup(name, range)?;
        Some(Item::Field { field: self.bind_field(name, range)?, qualified })
    }

    /// `$name`, with the keyword and brackets of a named property.
    fn whole_variable(&mut self, name: &str, range: &Range<usize>) -> Vec<Node> {
        let item = self.variable(name, range, false).unwrap_or(Item::Invalid);
        let keyword = match item {
            Item::Field { field, .. } => self.scope().field(field).named.as_deref(),
            _ => None,
        };
        let literal = |text: &str| Item::Literal(text.to_owned());
        let items = match keyword {
            Some(keyword) => vec![literal(keyword), literal("<"), item, literal(">"), Item::EndOfField],
            None => vec![item],
        };
        items.into_iter().map(|item| Node { item, site: self.site(range) }).collect()
    }

    fn word(&mut self, word: &str, range: &Range<usize>) -> Option<Item> {
        if !OP_WORDS.contains(&word) {
            return self.unknown_word(word, range);
        }
        self.require_op(word, range)?;
        let (item, parts) = match word {
            "attr-dict" => (Item::AttrDict { keyword: false }, vec![Part::AttrDict]),
            "attr-dict-with-keyword" => (Item::AttrDict { keyword: true }, vec![Part::AttrDict]),
            "prop-dict" => (Item::PropDict, vec![Part::PropDict]),
            "operands" => (Item::Operands, self.all(Role::Operand)),
            "regions" => (Item::Regions, self.all(Role::Region)),
            "successors" => (Item::Successors, self.all(Role::Successor)),
            _ => {
                return self.give_up(
                    range,
                    "a format can print only the types of results",
                    "write `type(results)`",
                );
            }
        };
        self.require_whole_op(word, range)?;
        self.bind(&parts, range)?;
        self.bindings.has_operand_list |= word == "operands";
        Some(item)
    }

    fn unknown_word<T>(&mut self, word: &str, range: &Range<usize>) -> Option<T> {
        let words: &[&str] = if self.definition.has_op_format() { &OP_WORDS } else { &["params"] };
        let what = format!("there is no directive `{word}`");
        let as_keyword = format!("to print a keyword, put it in backticks: `{word}`");
        if word == "params" {
            self.give_up(
                range,
                "`params` is for attributes and types",
                "name each field of the op, as in `$x`",
            )
        } else if let Some((field, _)) = self.visible().into_iter().find(|(_, name)| name == word) {
            self.bindings.excused.push(field);
            self.refuse(range, what, format!("did you mean the field `${word}`? Or, {as_keyword}"))
        } else if let Some(meant) = closest(word, words.iter().copied()) {
            self.give_up(range, what, format!("did you mean `{meant}`?"))
        } else if is_keyword(word) {
            self.refuse(range, what, as_keyword)
        } else {
            let all = [words, &grammar::CALLS].concat().join("`, `");
            self.give_up(range, what, format!("the directives are `{all}`"))
        }
    }

    fn require_op(&mut self, directive: &str, range: &Range<usize>) -> Option<()> {
        if self.definition.has_op_format() {
            return Some(());
        }
        let help = "the format of an attribute or type has literals, `$name`, `params`, `struct`, `qualified`, \
            `custom` and optional groups";
        self.give_up(range, format!("`{directive}` is for ops only"), help)
    }

    /// A clause does not know which other fields its op has.
    fn require_whole_op(&mut self, directive: &str, range: &Range<usize>) -> Option<()> {
        if self.definition.kind != crate::Kind::Clause {
            return Some(());
        }
        let what = format!("`{directive}` speaks of the whole op, so a clause cannot use it");
        self.give_up(range, what, "move it to the op's format, or name the clause's own fields")
    }
}
