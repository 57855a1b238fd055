//! Turns TableGen's constraint and predicate records into constraints.

use lazy_regex::regex;

use super::constraint::Constraint::{self, AllOf, AnyOf, Apply, Unknown};
use super::constraint::{Meaning, Parameter};
use super::module::Module;
use super::records::Record;
use super::{cpp, names};

/// A constraint that is written in more characters than this keeps its TableGen name.
const LONGEST_INLINE: usize = 20;
/// Only a damaged dump nests deeper.
const MAX_DEPTH: usize = 64;

impl<'r> Module<'r> {
    /// The constraint of a type or attribute record, ready to be written.
    pub fn constraint(&mut self, record: Record<'r>) -> Constraint {
        if let Some(known) = self.translated.get(record.name) {
            return known.clone();
        }
        let widest = Constraint::builtin(if record.is("TypeConstraint") { "AnyType" } else { "AnyAttr" });
        // A record that names itself finds this.
        self.translated.insert(record.name, widest.clone());
        let constraint = match self.meaning(record) {
            any if any.is_any() && !record.text("storageType").ends_with("::TypeAttr") => widest,
            Unknown(cpp) if !record.is_anonymous() => {
                let widest = self.stored_class(record).unwrap_or(widest);
                self.name_after(record, Meaning::Placeholder { cpp, widest })
            }
            constraint => match self.with_placeholders(constraint, &widest) {
                long if long.to_string().len() > LONGEST_INLINE
                    && !record.is_anonymous()
                    && !long.parts().is_empty() =>
                {
                    self.name_after(record, Meaning::Alias(long))
                }
                short => short,
            },
        };
        if record.title().ends_with("Of")
            && record.title() != "AnyTypeOf"
            && let Some(&first) = record.list("allowedTypes").first()
        {
            let name = format!(
                "{}{}",
                names::without_prefix(record.title(), self.name),
                self.constraint(first).describe()
            );
            self.suggestions.entry(constraint.clone()).or_insert(name);
        }
        let constraint = self.shared(record, constraint);
        self.translated.insert(record.name, constraint.clone());
        constraint
    }

    /// The dialect's type or attribute that C++ casts every member of `record` to. Formats drop its prefix.
    fn stored_class(&mut self, record: Record<'r>) -> Option<Constraint> {
        let is_type = record.is("TypeConstraint");
        let class = cpp::tidy(record.text(if is_type { "cppType" } else { "storageType" }));
        self.defined_class(&class).filter(|class| class.is_on_types() == is_type && !class.is_exact())
    }

    fn name_after(&mut self, record: Record<'r>, meaning: Meaning) -> Constraint {
        let name = names::type_name(names::without_prefix(record.title(), self.name));
        self.declare(&name, record.text("summary"), meaning)
    }

    fn meaning(&mut self, record: Record<'r>) -> Constraint {
        if record.is("AttrOrTypeDef") || record.is("EnumInfo") || record.is("EnumAttrInfo") {
            return self.defined(record).unwrap_or_else(|| self.own_predicate(record));
        }
        if record.is("ConfinedAttr") {
            let base = record.record("baseAttr").map(|base| self.constraint(base));
            let limits = record.list("attrConstraints").into_iter().map(|limit| self.own_predicate(limit));
            return Constraint::all_of(base.into_iter().chain(limits).collect());
        }
        if let Some(base) = record.record("baseAttr") {
            return self.constraint(base);
        }
        if let Some(element) = record.record("elementAttr") {
            return Constraint::apply("ArrayOf", self.constraint(element));
        }
        // A type attribute stands for its type, and so would be taken for a choice that admits anything.
        let mut choices = record.list("allowedAttributes");
        if choices.iter().any(|choice| choice.name == "TypeAttr") && (2..=8).contains(&choices.len()) {
            choices.sort_by_key(|choice| choice.text("storageType").ends_with("::TypeAttr"));
            return AnyOf(choices.into_iter().map(|choice| self.constraint(choice)).collect());
        }
        match record.name {
            "SymbolNameAttr" => return Constraint::builtin("SymbolName"),
            "IndexAttr" => return Constraint::builtin("IndexAttr"),
            _ => {}
        }
        let constraint = self.own_predicate(record);
        if constraint.is_exact() { constraint } else { self.buildable(record).unwrap_or(constraint) }
    }

    fn own_predicate(&mut self, record: Record<'r>) -> Constraint {
        match record.record("predicate") {
            Some(predicate) => self.predicate(predicate, 0),
            None => Constraint::builtin("AnyType"),
        }
    }

    fn predicate(&mut self, predicate: Record<'r>, depth: usize) -> Constraint {
        if predicate.is("CPred") || depth > MAX_DEPTH {
            return self.condition(predicate.text("predExpr"));
        }
        let kind = predicate.record("kind").map_or("", |kind| kind.name);
        let children =
            predicate.list("children").into_iter().map(|child| match self.owners.get(child.name) {
                // An `And` must see the container that it constrains, not a name for it.
                Some(&owner) if kind != "PredCombinerAnd" => self.constraint(owner),
                _ => self.predicate(child, depth + 1),
            });
        let children: Vec<_> = children.collect();
        match kind {
            "PredCombinerOr" => Constraint::any_of(children),
            "PredCombinerAnd" => Constraint::all_of(children),
            "PredCombinerNot" => Constraint::all_of(children).negated(),
            "PredCombinerSubstLeaves" => {
                self.about(&cpp::tidy(predicate.text("replacement")), Constraint::all_of(children))
            }
            _ => {
                let (prefix, suffix) =
                    (cpp::tidy(predicate.text("prefix")), cpp::tidy(predicate.text("suffix")));
                let inner = Constraint::all_of(children);
                if let Some(argument) = suffix.strip_prefix("; }") {
                    self.about(&cpp::tidy(argument), inner)
                } else if regex!(r"^all_of\(cast<(ArrayAttr|TupleType)>\(\$_self\)(\.getTypes\(\))?,")
                    .is_match(&prefix)
                {
                    Constraint::apply("Element", inner)
                } else {
                    Unknown(format!("{prefix} {inner} {suffix}"))
                }
            }
        }
    }

    /// The exact type that a record's `builderCall` makes.
    fn buildable(&mut self, record: Record<'r>) -> Option<Constraint> {
        let mut uses = Vec::new();
        let (view, body) = self.built(&cpp::tidy(record.text("builderCall")), &mut uses)?;
        if view.is_exact() {
            return Some(view);
        }
        let meaning = Meaning::Exact { view: view.clone(), body: body.clone(), uses };
        if !record.is_anonymous() {
            return Some(self.name_after(record, meaning));
        }
        let arguments = regex!(r"\b([A-Z]*\d+\w*|Index)\b").find_iter(&body).map(|word| word.as_str());
        let name = view.describe().replace("Type", "") + &arguments.collect::<Vec<_>>().join("x");
        Some(self.declare(&name, record.text("summary"), meaning))
    }

    /// The class of the type that `call` builds, and a Rust expression for it.
    fn built(&mut self, call: &str, uses: &mut Vec<Constraint>) -> Option<(Constraint, String)> {
        if let Some(ty) = self.exact_type(call) {
            return Some((ty.clone(), ty.to_string().replace('<', "::<")));
        }
        let found = regex!(r"^(?:\$_builder\.getType<([\w:]+)>|([\w:]+)::get)\((.*)\)$").captures(call)?;
        let class = self.class(found.get(1).or(found.get(2))?.as_str())?;
        let mut values = vec!["context".to_owned()];
        let mut kinds = Vec::new();
        for argument in cpp::split(&found[3], ",") {
            if regex!(r"^\d{1,9}$").is_match(argument) {
                values.push(argument.to_owned());
                kinds.push("number");
            } else if let Some(shape) = regex!(r"^\{((?: ?[1-9]\d{0,8},?)*)\}$").captures(argument) {
                values.push(format!("&[{}]", shape[1].trim()));
                kinds.push("shape");
            } else if !argument.is_empty() && argument != "$_builder.getContext()" {
                let (ty, value) = self.built(&cpp::tidy(argument), uses)?;
                uses.push(ty);
                values.push(value);
                kinds.push("type");
            }
        }
        let kind = |parameter: &Parameter| match parameter {
            Parameter { is_number: true, .. } => "number",
            Parameter { is_type: true, is_list: false, .. } => "type",
            _ => "other",
        };
        let takes = match &class {
            Constraint::Defined(defined) if defined.is_type => {
                defined.parameters.as_ref()?.iter().map(kind).collect()
            }
            _ if class.is("VectorType RankedTensorType") => vec!["shape", "type"],
            _ if class.is("ComplexType") => vec!["type"],
            _ => return None,
        };
        let check = if matches!(class, Constraint::Builtin(_)) { ".expect(\"valid\")" } else { "" };
        let body = format!("{class}::new({}){check}", values.join(", "));
        (kinds == takes).then_some((class, body))
    }

    /// Gives each piece of C++ in `constraint` a name that stands for `widest`.
    pub fn with_placeholders(&mut self, constraint: Constraint, widest: &Constraint) -> Constraint {
        let mut each = |members: Vec<_>| {
            members.into_iter().map(|member| self.with_placeholders(member, widest)).collect()
        };
        match constraint {
            AnyOf(members) => AnyOf(each(members)),
            AllOf(members) => AllOf(each(members)),
            Apply("Element", inner) => self.with_placeholders(Apply("ShapedOf", inner), widest),
            Apply(name, inner) => Constraint::apply(name, self.with_placeholders(*inner, widest)),
            Unknown(cpp) => {
                let name = placeholder_name(&cpp);
                self.declare(&name, "", Meaning::Placeholder { cpp, widest: widest.clone() })
            }
            known => known,
        }
    }

    /// `inner`, said of the C++ expression `subject`.
    fn about(&mut self, subject: &str, inner: Constraint) -> Constraint {
        let element = regex!(
            r"^cast<(Shaped|Vector|Complex|MemRef|Tensor|RankedTensor)Type>\(\$_self\)\.getElementType\(\)$"
        );
        if let Some(found) = element.captures(subject) {
            let container = Constraint::Builtin(format!("{}Type", &found[1]));
            let own = container.holding(&inner).filter(|_| !container.is("ShapedType") && !inner.is_any());
            own.unwrap_or(Constraint::apply("Element", inner))
        } else if regex!(r"^(\w+|cast<TypeAttr>\(\$_self\)\.getValue\(\))$").is_match(subject)
            || inner.is_any()
        {
            inner
        } else if subject == "getElementTypeOrSelf($_self)" {
            Constraint::any_of(vec![inner.clone(), Constraint::apply("ShapedOf", inner)])
        } else {
            self.part_test(subject, &inner).unwrap_or_else(|| Unknown(format!("{subject} is {inner}")))
        }
    }
}

/// A name from the first telling words of `cpp`.
fn placeholder_name(cpp: &str) -> String {
    if let Some(found) =
        regex!(r"^isa<([\w:]+)>\(\$_self\)(?:$| && .*getElementType\(\) is (\w+))").captures(cpp)
    {
        let class = names::type_name(cpp::unqualified(&found[1]));
        return found.get(2).map_or(class.clone(), |element| {
            format!("{}Of{}", class.replace("Type", ""), element.as_str().replace("AnyOf", ""))
        });
    }
    let words = regex!(r"[\w:]+").find_iter(cpp).map(|word| cpp::unqualified(word.as_str()));
    let words = words.filter(|word| !names::is_listed("isa cast dyn_cast _self is getValue getType", word));
    let words =
        words.map(|word| names::camel(word.strip_prefix("is").or(word.strip_prefix("get")).unwrap_or(word)));
    let name: String = words.take(2).collect();
    names::type_name(&if cpp.starts_with('!') { format!("Not{name}") } else { name })
}
