//! An op's traits: those that the runtime ships, and interfaces.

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
    Scalarizable Vectorizable Tensorizable InferTypeOpAdaptor InferShapedTypeOpAdaptor FirstAttrDerivedResultType";

/// MLIR's traits that only passes look at.
const FOR_PASSES: &str = "MemRefsNormalizable IsIdempotent IsInvolution";

/// The longest tuple that `AnyOp` takes.
const MAX_PARENTS: usize = 16;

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
    /// `RegionKindInterface`, whose answer is a C++ function.
    fn set_region_kind(&mut self, entries: &[Record<'_>]) {
        let code =
            [self.record.text("extraClassDeclaration"), self.record.text("extraClassDefinition")].join(" ");
        let kind = regex!(r"getRegionKind\s*\([^)]*\)\s*\{\s*return\s+[\w:]*RegionKind::(\w+)\s*;\s*\}")
            .captures(&code);
        let has = |name: &str| entries.iter().any(|entry| entry.name == name);
        let is_graph = match kind {
            _ if has("HasOnlyGraphRegion") => true,
            Some(kind) if !code.contains("hasSSADominance") => &kind[1] == "Graph",
            // A graph admits all that a region of one block does, so that is the safe guess.
            _ => {
                self.item.gap(Gap::Trait, "getRegionKind (see `GraphRegions`)");
                let mut regions = self.item.fields.iter().filter(|field| field.model.role == Role::Region);
                has("SingleBlock")
                    || has("NoTerminator")
                    || regions.all(|region| region.constraint.is("SingleBlock AtMostOneBlock"))
            }
        };
        if is_graph {
            self.add_trait("GraphRegions");
        }
    }

    pub fn add_trait(&mut self, name: &str) {
        if !name.is_empty() && self.traits.iter().all(|known| known != name) {
            self.traits.push(name.to_owned());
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
                Some(shipped) => op.add_trait(&shipped),
                None if name == "RegionKindInterface" => op.set_region_kind(&entries),
                None if name == "InferTypeOpInterface" => op.item.gap(Gap::Inference, "inferReturnTypes"),
                None if entry.is("SideEffectsTraitBase") => {}
                None if entry.has("cppInterfaceName") => self.implement(entry, &mut op.item),
                None if entry.is("PredTrait") => op.item.gap(Gap::Predicate, describe(entry)),
                None if is_listed(FOR_PASSES, name) => op.item.gap(Gap::Code, name),
                None => op.item.gap(Gap::Trait, describe(entry)),
            }
        }
        if op.traits.iter().any(|name| name.starts_with("ImplicitTerminator")) {
            op.traits.retain(|name| name != "SingleBlock");
        }
        if op.compares_in_cpp() {
            op.item.gap(Gap::Inference, "isCompatibleReturnTypes (see `compatible_results`)");
        }
        for (equal, stored) in
            [("SameVariadicOperandSize", "OperandSegments"), ("SameVariadicResultSize", "ResultSegments")]
        {
            if op.traits.iter().any(|name| name == stored) && op.traits.iter().any(|name| name == equal) {
                op.traits.retain(|name| name != equal);
                op.item.gap(Gap::Trait, equal);
            }
        }
        op.set_effects(&entries);
        op.item.is_speculatable = entries.iter().any(|entry| entry.name.ends_with("SpeculatableImplTrait"));
        op.item.is_pure = op.traits.iter().any(|name| name == "Pure");
        let code =
            format!("{} {}", op.record.text("extraClassDeclaration"), op.record.text("extraClassDefinition"));
        let default_dialect = regex!(r#"getDefaultDialect\(\)\s*\{\s*return\s*("\w+")"#).captures(&code);
        default_dialect.map(|found| format!("default_dialect = {}", &found[1])).into_iter().collect()
    }

    /// The runtime's trait for `entry`. It is empty if the macros need none.
    fn shipped_trait(&mut self, op: &Op<'r>, entry: Record<'r>, name: &str) -> Option<String> {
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
                let pattern = regex!(r"^(?:[\w:]*::)?(HasParent|SingleBlockImplicitTerminator)<(.*)>::Impl$");
                let found = pattern.captures(entry.text("trait"))?;
                let ops =
                    found[2].split(',').map(|class| self.named_op(class)).collect::<Option<Vec<_>>>()?;
                if ops.len() > MAX_PARENTS {
                    return None;
                }
                return Some(match (&found[1], &ops[..]) {
                    ("HasParent", [parent]) => format!("Parent<{parent}>"),
                    ("HasParent", parents) => format!("Parent<AnyOp<({})>>", parents.join(", ")),
                    _ => format!("ImplicitTerminator<{}>", ops.join(", ")),
                });
            }
        };
        Some(shipped.to_owned())
    }

    /// The Rust path of the op that a trait names by its C++ class.
    fn named_op(&mut self, written: &str) -> Option<String> {
        let class = cpp::tidy(written);
        let is_builtin = written.trim().trim_start_matches("::") == "mlir::ModuleOp";
        if let Some(own) = self.op_class(&class).filter(|_| !is_builtin) {
            return Some(own.to_owned());
        }
        match class.as_str() {
            // The module may have a `ModuleOp` of its own.
            "ModuleOp" => Some("dialect_runtime::builtin::ModuleOp".to_owned()),
            "func::FuncOp" if self.name != "func" => {
                self.named_dialects.insert("func");
                Some(class)
            }
            _ => None,
        }
    }

    /// Implements the interface if the module declares it, and marks it otherwise.
    pub fn implement(&self, interface: Record<'r>, item: &mut Item) {
        let name = interface.text("cppInterfaceName");
        let stem = name.strip_suffix("TypeInterface").or(name.strip_suffix("AttrInterface"));
        if let Some(marker @ ("VectorElement" | "MemRefElement" | "MemRefLayout")) = stem
            && item.keyword == "struct"
        {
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
