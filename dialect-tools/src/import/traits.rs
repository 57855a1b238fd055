//! An op's traits: those that the runtime ships, relations between types, and interfaces.

use std::collections::HashSet;

use dialect_model::DerivedType;
use dialect_model::table::{Arity, Role};
use heck::ToSnakeCase;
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
    Scalarizable Vectorizable Tensorizable InferTypeOpAdaptor InferShapedTypeOpAdaptor FirstAttrDerivedResultType";

/// MLIR's traits that only passes look at.
const FOR_PASSES: &str = "MemRefsNormalizable IsIdempotent IsInvolution";

/// Each memory effect, with the trait that claims it.
const EFFECTS: [(&str, &str); 4] =
    [("Read", "Reads"), ("Write", "Writes"), ("Allocate", "Allocates"), ("Free", "Frees")];

/// MLIR's interfaces whose methods are C++, with the runtime's interface for the same job.
const COUNTERPARTS: [(&str, &str); 6] = [
    ("BranchOpInterface", "Branch"),
    ("CallOpInterface", "Call"),
    ("FunctionOpInterface", "FunctionLike"),
    ("MemoryEffectOpInterface", "MemoryEffects"),
    ("RegionBranchOpInterface", "RegionBranch"),
    ("RegionBranchTerminatorOpInterface", "RegionExit"),
];

impl Op<'_> {
    fn add_effect(&mut self, effect: Record<'_>) {
        let name = cpp::tidy(effect.text("effect"));
        match EFFECTS.into_iter().find(|(known, _)| name.strip_prefix("MemoryEffects::") == Some(known)) {
            Some((_, claim)) if self.traits.iter().any(|known| known == claim) => {}
            Some((_, claim)) => self.traits.push(claim.to_owned()),
            None => self.item.gap(Gap::Interface, if name.is_empty() { effect.title() } else { &name }),
        }
    }
}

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
                None if entry.is("SideEffectsTraitBase") => {
                    entry.list("effects").into_iter().for_each(|effect| op.add_effect(effect));
                }
                None if entry.has("cppInterfaceName") => self.implement(entry, &mut op.item),
                None if entry.is("PredTrait") => op.item.gap(Gap::Predicate, describe(entry)),
                None if is_listed(FOR_PASSES, name) => op.item.gap(Gap::Code, name),
                None => op.item.gap(Gap::Trait, describe(entry)),
            }
        }
        let variables = op.record.dag("arguments").into_iter().chain(op.record.dag("results"));
        for decorator in
            variables.filter_map(|variable| variable.record).flat_map(|variable| variable.list("decorators"))
        {
            op.add_effect(decorator);
        }
        if op.traits.iter().any(|name| EFFECTS.iter().any(|(_, effect)| effect == name)) {
            op.traits.retain(|name| name != "Pure");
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
            _ if entry.is("MemoryEffects") && entry.list("effects").is_empty() => "Pure",
            "LoopLikeOpInterface" => "LoopLike",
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
                    .map(str::trim)
                    .map(|class| {
                        self.op_class(class).or((class == "ModuleOp").then_some("builtin::ModuleOp"))
                    })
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
        let mut seen = HashSet::new();
        let members: Vec<_> = members.into_iter().filter(|&at| seen.insert(at)).collect();
        let names: Vec<_> = members.iter().map(|&at| fields[at].identifier()).collect();
        if names.len() < 2
            && members.iter().all(|&at| matches!(fields[at].model.arity, Arity::One | Arity::Optional))
        {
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
        let mut function = self.transform(code)?;
        let (source, target) = (op.item.fields.get(rule.source)?, op.item.fields.get(rule.target)?);
        let is_list = |arity| matches!(arity, Arity::Variadic | Arity::Nested);
        if target.is_attribute()
            || rule.source == rule.target
            || is_list(source.model.arity)
            || is_list(target.model.arity) != function.is_list
        {
            return None;
        }
        if let Some(known) = self.functions.iter().find(|known| known.lines == function.lines) {
            function = known.clone();
        } else {
            let own = format!("{}_{}", op.item.name.trim_end_matches("Op").to_snake_case(), target.name);
            function.name =
                self.names.claim(if function.name.is_empty() { &own } else { &function.name }, &own);
            self.functions.push(function.clone());
        }
        let function = function.name;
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
        if let Some(marker @ ("VectorElement" | "MemRefElement")) = name.strip_suffix("TypeInterface") {
            return item
                .interfaces
                .extend((!item.interfaces.iter().any(|known| known == marker)).then(|| marker.to_owned()));
        }
        let is_own = cpp::tidy(interface.text("cppNamespace")) == self.namespace;
        match self.interfaces.get(name).filter(|_| is_own && item.keyword == "struct") {
            Some(own) if item.interfaces.contains(own) => {}
            Some(own) => item.interfaces.push(own.clone()),
            None => match COUNTERPARTS.into_iter().find(|(known, _)| *known == name) {
                Some((_, ours)) => item.gap(Gap::Interface, format!("{name} (see `{ours}`)")),
                None => item.gap(Gap::Interface, name),
            },
        }
        if interface.has("verify") {
            item.gap(Gap::Verifier, format!("that of {name}"));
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
