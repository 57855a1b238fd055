//! The directives that take arguments, and `params`.

use std::ops::Range;

use super::{Part, Resolver};
use crate::grammar::{Form, Syntax};
use crate::table::{Role, Subject};
use crate::tree::{Group, Item, Node};
use crate::{Argument, Directive, Target};

impl Resolver<'_, '_> {
    pub(super) fn call(
        &mut self,
        name: &str,
        arguments: &[Syntax<'_>],
        range: &Range<usize>,
    ) -> Option<Item> {
        self.refuse_anchors(arguments)?;
        if matches!(name, "type" | "functional-type") {
            self.require_op(name, range)?;
        }
        match (name, arguments) {
            ("type", [subject]) => Some(Item::Types { subject: self.bind_types(subject)?, qualified: false }),
            ("functional-type", [inputs, results]) => {
                let (inputs, results) = (self.bind_types(inputs), self.bind_types(results));
                Some(Item::FunctionalType(inputs?, results?))
            }
            ("qualified", [inner]) => self.qualified(inner),
            ("struct", _) if self.definition.has_op_format() => {
                let help = "in an op, write each key as a literal, or use `oilist` or `prop-dict`";
                self.give_up(range, "`struct` is for attributes and types", help)
            }
            ("struct", [_, ..]) => self.pairs(arguments),
            ("ref", _) => self.give_up(
                range,
                "`ref` can only be an argument of `custom`",
                "remove `ref`, or this element",
            ),
            _ => {
                let (count, example) = match name {
                    "functional-type" => ("two arguments", "operands, results"),
                    "struct" => ("at least one argument", "params"),
                    _ => ("one argument", "$x"),
                };
                let what = format!("`{name}` takes {count}, found {}", arguments.len());
                self.give_up(range, what, format!("write it as in `{name}({example})`"))
            }
        }
    }

    fn refuse_anchors(&mut self, arguments: &[Syntax<'_>]) -> Option<()> {
        let Some(anchor) = arguments.iter().find_map(|argument| argument.anchor.as_ref()) else {
            return Some(());
        };
        self.give_up(anchor, "an argument cannot be an anchor", "put the `^` after the directive's `)`")
    }

    fn subject(&mut self, syntax: &Syntax<'_>) -> Option<Subject> {
        let range = &syntax.range;
        let help = "name an operand or a result as in `$x`, or write `operands` or `results`";
        match syntax.form {
            Form::Word(word @ ("operands" | "results")) => {
                self.require_whole_op(word, range)?;
                Some(if word == "operands" { Subject::Operands } else { Subject::Results })
            }
            Form::Variable(name) => {
                let field = self.lookup(name, range)?;
                if self.scope().field(field).is_value() {
                    return Some(Subject::Field(field));
                }
                let what =
                    format!("expected an operand or a result, found {}", self.definition.describe(field));
                self.give_up(
                    range,
                    what,
                    "declare it as `Operand<..>` or `Res<..>`, or print the attribute itself, without `type`",
                )
            }
            Form::Word(word) => {
                let fields =
                    self.visible().into_iter().map(|(_, name)| format!("${name}")).collect::<Vec<_>>();
                let names = fields.iter().map(String::as_str).chain(["operands", "results"]);
                let as_field = fields.iter().find(|name| name[1..] == *word).map(String::as_str);
                let meant = as_field.or_else(|| crate::closest(word, names));
                let help = meant.map_or(help.to_owned(), |meant| format!("did you mean `{meant}`?"));
                self.give_up(range, format!("expected an operand or a result, found `{word}`"), help)
            }
            _ => self.give_up(range, "expected an operand or a result", help),
        }
    }

    fn bind_types(&mut self, syntax: &Syntax<'_>) -> Option<Subject> {
        let subject = self.subject(syntax)?;
        self.bind(&self.types_of(subject), &syntax.range)?;
        Some(subject)
    }

    fn qualified(&mut self, inner: &Syntax<'_>) -> Option<Item> {
        let item = match &inner.form {
            Form::Variable(name) => Some(self.variable(name, &inner.range, true)?),
            Form::Call(name @ "type", arguments) => Some(self.call(name, arguments, &inner.range)?),
            _ => None,
        };
        match item {
            Some(Item::Types { subject, .. }) => Some(Item::Types { subject, qualified: true }),
            Some(Item::Field { field, .. }) if self.scope().field(field).is_attribute() => item,
            _ => self.give_up(
                &inner.range,
                "`qualified` takes an attribute, a parameter or `type(..)`",
                "for the type of a value, write `qualified(type($x))`",
            ),
        }
    }

    pub(super) fn custom(
        &mut self,
        path: &str,
        range: &Range<usize>,
        arguments: &[Syntax<'_>],
    ) -> Option<Item> {
        self.refuse_anchors(arguments)?;
        let arguments: Vec<_> = arguments.iter().map(|argument| self.argument(argument, false)).collect();
        let arguments = arguments.into_iter().collect::<Option<_>>()?;
        let Ok(number) = u16::try_from(self.directives.len()) else {
            return self.give_up(range, "the format has too many custom directives", "merge some of them");
        };
        let index = self.directives.iter().filter(|directive| directive.site.clause == self.clause).count();
        self.directives.push(Directive { path: path.to_owned(), arguments, site: self.site(range), index });
        Some(Item::Custom(number))
    }

    fn argument(&mut self, syntax: &Syntax<'_>, is_ref: bool) -> Option<Argument> {
        let range = &syntax.range;
        if let Form::Call(_, inner) = &syntax.form {
            self.refuse_anchors(inner)?;
        }
        let is_op = self.definition.has_op_format();
        let (target, parts) = match &syntax.form {
            Form::Quoted(text) if !is_ref => {
                let target = Target::Expression(text.replace("\\\"", "\"").replace("\\\\", "\\"));
                return Some(Argument { target, is_ref: true });
            }
            Form::Variable(name) if !is_ref => {
                return Some(Argument {
                    target: Target::Field(self.bind_field(name, range)?.into()),
                    is_ref,
                });
            }
            Form::Variable(name) => {
                let field = self.lookup(name, range)?;
                if self.bindings.has_operand_list && self.scope().field(field).role == Role::Operand {
                    let what = format!("`operands` reads one list, so `ref` cannot single out `{name}`");
                    return self.refuse(
                        range,
                        what,
                        "write `ref(operands)`, or print each operand by its name",
                    );
                }
                (Target::Field(field.into()), vec![Part::Value(field)])
            }
            Form::Call("ref", inner) if !is_ref && inner.len() == 1 => return self.argument(&inner[0], true),
            Form::Call("qualified", inner) if inner.len() == 1 => return self.argument(&inner[0], is_ref),
            Form::Call("type", inner) if is_op && inner.len() == 1 => {
                let subject = self.subject(&inner[0])?;
                (Target::Types(subject), self.types_of(subject))
            }
            Form::Word(word @ ("operands" | "attr-dict" | "prop-dict")) if is_op => {
                self.require_whole_op(word, range)?;
                match *word {
                    "operands" => (Target::Operands, self.all(Role::Operand)),
                    "attr-dict" => (Target::AttrDict, vec![Part::AttrDict]),
                    _ => (Target::PropDict, vec![Part::PropDict]),
                }
            }
            _ => {
                let what =
                    format!("{} cannot be an argument of `custom`", self.report.quote(&self.site(range)));
                let help = if is_op {
                    "pass `$field`, `type(..)`, `operands`, `attr-dict`, `prop-dict`, or `ref(..)` of one of these"
                } else {
                    "pass `$parameter` or `ref($parameter)`"
                };
                return self.give_up(range, what, help);
            }
        };
        if is_ref { self.require_bound(&parts, range) } else { self.bind(&parts, range) }?;
        Some(Argument { target, is_ref })
    }

    /// Every parameter, each as a node at `range`.
    fn each_parameter(&mut self, range: &Range<usize>) -> Option<Vec<(u16, Node)>> {
        let fields = self.definition.numbered().filter(|(_, field)| !field.self_type);
        let fields: Vec<_> = fields.map(|(index, _)| index).collect();
        self.bind(&fields.iter().copied().map(Part::Value).collect::<Vec<_>>(), range)?;
        let node = |field| Node { item: Item::Field { field, qualified: false }, site: self.site(range) };
        Some(fields.into_iter().map(|field| (field, node(field))).collect())
    }

    /// `params`, spelled out: an optional parameter shares a group with the comma that it needs.
    pub(super) fn params(&mut self, range: &Range<usize>) -> Vec<Node> {
        let site = self.site(range);
        let node = |item| Node { item, site: site.clone() };
        let Some(parameters) = self.each_parameter(range) else { return vec![node(Item::Invalid)] };
        let is_optional = |parameter: &Node| self.scope().is_implicit_group(parameter, &[]);
        let first_required =
            parameters.iter().position(|(_, parameter)| !is_optional(parameter)).unwrap_or(0);
        let mut nodes = Vec::new();
        for (at, (field, parameter)) in parameters.into_iter().enumerate() {
            let (comma, is_optional) = (node(Item::Literal(",".to_owned())), is_optional(&parameter));
            let then = match at.cmp(&first_required) {
                std::cmp::Ordering::Less => vec![parameter, comma, node(Item::Space)],
                std::cmp::Ordering::Equal => vec![parameter],
                std::cmp::Ordering::Greater => vec![comma, parameter],
            };
            if is_optional {
                let anchors = vec![Subject::Field(field)];
                nodes.push(node(Item::Group(Group {
                    anchors,
                    inverted: false,
                    then,
                    otherwise: Vec::new(),
                })));
            } else {
                nodes.extend(then);
            }
        }
        nodes
    }

    fn pairs(&mut self, arguments: &[Syntax<'_>]) -> Option<Item> {
        if let [Syntax { form: Form::Word("params"), range, .. }] = arguments {
            return self.each_parameter(range).map(Item::Struct);
        }
        let pairs: Vec<_> = arguments.iter().map(|argument| self.pair(argument)).collect();
        pairs.into_iter().collect::<Option<_>>().map(Item::Struct)
    }

    fn pair(&mut self, syntax: &Syntax<'_>) -> Option<(u16, Node)> {
        let help = "write `struct(params)`, or list parameters as in `struct($a, custom<path>($b))`";
        if !matches!(syntax.form, Form::Variable(_) | Form::Custom { .. } | Form::Call("qualified", _)) {
            return self.give_up(
                &syntax.range,
                "expected a parameter or a custom directive in `struct`",
                help,
            );
        }
        let nodes = self.element(syntax);
        let node = nodes.first().filter(|node| !matches!(node.item, Item::Invalid))?;
        let is_single = !matches!(&syntax.form, Form::Custom { arguments, .. } if arguments.len() != 1);
        match self.scope().printed(&nodes)[..] {
            [Subject::Field(field)] if is_single => Some((field, node.clone())),
            _ => self.refuse(
                &syntax.range,
                "a custom directive in `struct` takes one parameter, which is its key",
                help,
            ),
        }
    }
}
