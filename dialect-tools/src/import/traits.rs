//! An op's traits: those that the runtime ships, relations between types, and interfaces.

use dialect_model::DerivedType;
use dialect_model::table::{Arity, Role};
use lazy_regex::regex;

use super::cpp;
use super::item::Item;
use super::module::Module;
use super::names::{self, is_listed};
use super::ops::Op;
use super::records::Record;
use super::summary::Gap;

/// Traits that the runtime has under the same name.
const SAME_NAME: &str = "Terminator ReturnLike IsolatedFromAbove NoTerminator SingleBlock NoRegionArguments \
    SymbolTable Commutative ConstantLike Elementwise AutomaticAllocationScope AffineScope \
    SameVariadicOperandSize SameVariadicResultSize";

/// Traits that say nothing beyond `Pure`, `RecursiveEffects`, `Elementwise` or `GraphRegions`.
const IMPLIED: &str = "ConditionallySpeculatable AlwaysSpeculatableImplTrait RecursivelySpeculatableImplTrait \
    Scalarizable Vectorizable Tensorizable InferTypeOpAdaptor";

/// The C++ that derives one type from another, with the name and body of a Rust function that does the same.
const TRANSFORMS: [(&str, &str, &str); 5] = [
    (
        r"^cast<(Shaped|Vector|MemRef|Tensor|RankedTensor|BaseMemRef)Type>\(\$_self\)\.getElementType\(\)$",
        "element_type_of",
        "Option<Type<'_>> {\n    Some(ty.cast::<ShapedType>()?.element_type())",
    ),
    (
        r"^cast<ComplexType>\(\$_self\)\.getElementType\(\)$",
        "part_type_of",
        "Option<Type<'_>> {\n    Some(ty.cast::<ComplexType>()?.element_type())",
    ),
    (
        r"^getElementTypeOrSelf\(\$_self\)$",
        "element_or_self",
        "Option<Type<'_>> {\n    Some(ty.element_or_self())",
    ),
    (
        r"^(\w+::)*(getI1SameShape|getUnaryOpResultType)\(\$_self\)$",
        "i1_of_same_shape",
        "Option<Type<'_>> {\n    let i1 = I1.into_type(ty.context());\n    let shaped = ty.cast::<ShapedType>();\n    \
         Some(shaped.map_or(i1, |shaped| shaped.with_element_type(i1).into()))",
    ),
    (
        r"^cast<FunctionType>\(\$_self\)\.getInputs\(\)$",
        "inputs_of",
        "Option<Types<'_>> {\n    Some(ty.cast::<FunctionType>()?.inputs())",
    ),
];

/// The traits of `record`, with lists opened and implied traits added.
pub(super) fn flatten(record: Record<'_>) -> Vec<Record<'_>> {
    let mut seen: Vec<Record<'_>> = Vec::new();
    let mut pending: Vec<_> = record.list("traits").into_iter().rev().collect();
    while let Some(entry) = pending.pop() {
        if seen.iter().all(|earlier| earlier.name != entry.name) {
            pending.extend(entry.list("traits").into_iter().chain(entry.list("baseInterfaces")).rev());
            seen.push(entry);
        }
    }
    seen.retain(|entry| !entry.is("TraitList"));
    seen
}

/// What a comment calls a trait.
pub(super) fn describe(entry: Record<'_>) -> String {
    if entry.is("PredTrait") {
        format!("{:?}", cpp::tidy(entry.text("summary")))
    } else if entry.is_anonymous() && entry.has("trait") {
        cpp::tidy(entry.text("trait")).replace("::Impl", "")
    } else {
        entry.title().to_owned()
    }
}

impl<'r> Module<'r> {
    /// Translates the traits, and returns the options that they call for.
    pub fn op_traits(&mut self, op: &mut Op<'r>) -> Vec<String> {
        let entries = flatten(op.record);
        for &entry in &entries {
            let name = match entry.text("cppInterfaceName") {
                "" if entry.has("trait") => cpp::unqualified(entry.text("trait").trim_end_matches("::Impl")),
                "" => entry.title(),
                interface => interface,
            };
            if is_listed(IMPLIED, name) || self.relation(op, entry, name).is_some() {
                continue;
            }
            match self.shipped_trait(op, entry, name) {
                Some(shipped) if shipped.is_empty() || op.traits.contains(&shipped) => {}
                Some(shipped) => op.traits.push(shipped),
                None if name == "InferTypeOpInterface" => op.item.gap(Gap::Inference, "inferReturnTypes"),
                None if entry.is("MemoryEffects") || entry.is("SideEffectsTraitBase") => {
                    let effects: Vec<_> = entry
                        .list("effects")
                        .into_iter()
                        .map(|effect| cpp::unqualified(effect.text("effect")))
                        .collect();
                    op.item.gap(Gap::Interface, format!("MemoryEffects<{}>", effects.join(", ")));
                }
                None if entry.has("cppInterfaceName") => self.implement(entry, &mut op.item),
                None if entry.is("PredTrait") => op.item.gap(Gap::Predicate, describe(entry)),
                None => op.item.gap(Gap::Trait, describe(entry)),
            }
        }
        let code =
            format!("{} {}", op.record.text("extraClassDeclaration"), op.record.text("extraClassDefinition"));
        let default_dialect = regex!(r#"getDefaultDialect\(\)\s*\{\s*return\s*("\w+")"#).captures(&code);
        default_dialect.map(|found| format!("default_dialect = {}", &found[1])).into_iter().collect()
    }

    /// The runtime's trait for `entry`. It is empty if the macros need none.
    fn shipped_trait(&self, op: &Op<'r>, entry: Record<'r>, name: &str) -> Option<String> {
        let segments = |role, forced| {
            let varying = op
                .item
                .fields
                .iter()
                .filter(|field| field.model.role == role && field.model.arity != Arity::One);
            if varying.count() < 2 { forced } else { "" }
        };
        let shipped = match name {
            _ if entry.name == "NoMemoryEffect" => "Pure",
            _ if is_listed(SAME_NAME, name) => name,
            "IsTerminator" => "Terminator",
            "IsCommutative" => "Commutative",
            "IsIsolatedFromAbove" => "IsolatedFromAbove",
            "HasRecursiveMemoryEffects" => "RecursiveEffects",
            "HasOnlyGraphRegion" => "GraphRegions",
            "AttrSizedOperandSegments" => segments(Role::Operand, "OperandSegments"),
            "AttrSizedResultSegments" => segments(Role::Result, "ResultSegments"),
            "SymbolOpInterface" => {
                let symbol = op.item.fields.iter().find(|field| field.original == "sym_name");
                if symbol.is_some_and(|field| field.model.arity == Arity::One) {
                    "Symbol"
                } else {
                    "OptionalSymbol"
                }
            }
            _ => {
                let code = cpp::tidy(entry.text("trait"));
                let found =
                    regex!(r"^(HasParent|SingleBlockImplicitTerminator)<(.*)>::Impl$").captures(&code)?;
                let ops = found[2]
                    .split(',')
                    .map(|class| self.op_class(class.trim()))
                    .collect::<Option<Vec<_>>>()?;
                return Some(match (&found[1], &ops[..]) {
                    ("HasParent", [parent]) => format!("Parent<{parent}>"),
                    ("HasParent", parents) => format!("Parent<AnyOp<({})>>", parents.join(", ")),
                    _ => format!("ImplicitTerminator<{}>", ops.join(", ")),
                });
            }
        };
        Some(shipped.to_owned())
    }

    fn relation(&mut self, op: &mut Op<'r>, entry: Record<'r>, name: &str) -> Option<()> {
        let fields = &op.item.fields;
        let position = |name: &str| fields.iter().position(|field| field.original == name);
        let with_roles = |roles: &[Role]| -> Vec<usize> {
            (0..fields.len()).filter(|&at| roles.contains(&fields[at].model.role)).collect()
        };
        let (operands, values) = (with_roles(&[Role::Operand]), with_roles(&[Role::Operand, Role::Result]));
        let listed = || entry.texts("values").into_iter().map(position).collect::<Option<Vec<_>>>();
        let (relation, members) = match name {
            "SameOperandsAndResultType" => ("same_type", values.clone()),
            "SameOperandsAndResultShape" => ("same_shape", values.clone()),
            "SameOperandsAndResultElementType" => ("same_element_type", values.clone()),
            "SameOperandsAndResultRank" => ("same_rank", values.clone()),
            "SameTypeOperands" => ("same_type", operands),
            "SameOperandsShape" => ("same_shape", operands),
            "SameOperandsElementType" => ("same_element_type", operands),
            _ if entry.is("AllTypesMatch") => ("same_type", listed()?),
            _ if entry.is("AllShapesMatch") => ("same_shape", listed()?),
            _ if entry.is("AllElementTypesMatch") => ("same_element_type", listed()?),
            _ if entry.is("AllRanksMatch") => ("same_rank", listed()?),
            _ if entry.is("AllElementCountsMatch") => ("same_element_count", listed()?),
            _ if entry.is("TypesMatchWith") => {
                let (source, target) = (position(entry.text("lhs"))?, position(entry.text("rhs"))?);
                let code = cpp::tidy(entry.text("transformer"));
                if code != "$_self" && code != "cast<Type>($_self)" {
                    return self.derived_type(op, DerivedType { target, source }, &code);
                }
                ("same_type", vec![source, target])
            }
            _ => return None,
        };
        let names: Vec<_> = members.iter().map(|&at| fields[at].identifier()).collect();
        if names.len() < 2 && members.iter().all(|&at| fields[at].model.arity == Arity::One) {
            return Some(());
        }
        let covers_all = values.iter().all(|at| members.contains(at)) && values.len() == members.len();
        let text = if covers_all { relation.to_owned() } else { format!("{relation}({})", names.join(", ")) };
        if !op.item.relations.contains(&text) {
            op.item.relations.push(text);
            op.definition.same_types.extend((relation == "same_type").then_some(members));
        }
        Some(())
    }

    fn derived_type(&mut self, op: &mut Op<'r>, rule: DerivedType, code: &str) -> Option<()> {
        let matches =
            |pattern: &str| lazy_regex::Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(code));
        let (_, function, body) = TRANSFORMS.into_iter().find(|(pattern, ..)| matches(pattern))?;
        let (source, target) = (op.item.fields.get(rule.source)?, op.item.fields.get(rule.target)?);
        let is_list = |arity| matches!(arity, Arity::Variadic | Arity::Nested);
        if source.is_attribute()
            || target.is_attribute()
            || is_list(source.model.arity)
            || is_list(target.model.arity) != body.starts_with("Option<Types")
        {
            return None;
        }
        self.functions.insert(function, format!("fn {function}(ty: Type<'_>) -> {body}\n}}"));
        op.item.relations.push(format!(
            "derived_type({} = {function}({}))",
            target.identifier(),
            source.identifier()
        ));
        op.definition.derived_types.push(rule);
        Some(())
    }

    /// Implements the interface if the module declares it, and marks it otherwise.
    pub fn implement(&self, interface: Record<'r>, item: &mut Item) {
        let name = interface.text("cppInterfaceName");
        let is_own = cpp::tidy(interface.text("cppNamespace")) == self.namespace;
        match self.interfaces.get(name).filter(|_| is_own && item.keyword == "struct") {
            Some(own) if item.interfaces.contains(own) => {}
            Some(own) => item.interfaces.push(own.clone()),
            None => item.gap(Gap::Interface, name),
        }
    }

    pub fn interface_item(&self, record: Record<'r>, name: &str) -> Item {
        let mut item = self.item(record, name, "interface", "trait");
        let kind = [("TypeInterface", "ty"), ("AttrInterface", "attr")]
            .into_iter()
            .find(|(class, _)| record.is(class));
        item.options.extend(kind.map(|(_, option)| option.to_owned()));
        if record.has("verify") {
            item.gap(Gap::Verifier, "verify");
        }
        let methods = record.list("methods");
        if !methods.is_empty() {
            item.gap(Gap::Interface, "the methods below");
        }
        for method in methods {
            let receiver = (!method.is("StaticInterfaceMethod")).then(|| "&self".to_owned());
            let arguments = method.dag("arguments").into_iter().map(|argument| {
                format!(
                    "{}: {}",
                    names::Names::default().claim_field(argument.name, "value"),
                    cpp::tidy(argument.text)
                )
            });
            let arguments = receiver.into_iter().chain(arguments).collect::<Vec<_>>().join(", ");
            let name = names::Names::default().claim_field(method.text("name"), "method");
            let result = match cpp::tidy(method.text("returnType")) {
                void if void == "void" => String::new(),
                ty => format!(" -> {ty}"),
            };
            item.lines.push(format!("// fn {name}({arguments}){result};"));
        }
        item
    }
}
