//! Writes an op's traits, and declares its hooks.

use dialect_runtime::__private::{Arity, Extra, OpDef, Role, TraitDef, dialect_def};
use lazy_regex::regex_captures;

use super::op::Op;
use super::record::{Record, list, string};
use super::{Hooks, Writer};
use crate::generate::definition;

/// The runtime's traits that ODS has under the same name.
const SAME_NAME: &str = "Terminator ReturnLike IsolatedFromAbove NoTerminator SingleBlock NoRegionArguments \
    SymbolTable Symbol Pure Commutative Elementwise AutomaticAllocationScope AffineScope \
    SameVariadicOperandSize SameVariadicResultSize";

impl Writer<'_> {
    pub(super) fn traits(&mut self, op: &mut Op) {
        let mut effects = Vec::new();
        for def in definition::traits(op.def) {
            let name = definition::trait_name(def);
            let known = if (def.name)().starts_with("dialect_runtime::") { name.as_str() } else { "" };
            let effect = [("Reads", "Read"), ("Writes", "Write"), ("Allocates", "Alloc"), ("Frees", "Free")];
            match effect.iter().find(|effect| effect.0 == known) {
                Some((_, effect)) => effects.push(format!("Mem{effect}")),
                None => match self.counterpart(op, def, known) {
                    Some(counterpart) => op.traits.push(counterpart),
                    None => self.warn(format_args!("the trait `{name}` is left out")),
                },
            }
        }
        if !effects.is_empty() {
            op.traits.push(format!("MemoryEffects<{}>", list(&effects)));
        }
        for (role, kind) in [(Role::Operand, "Operand"), (Role::Result, "Result")] {
            let lists = op.def.fields.iter().filter(|field| field.role == role && field.arity != Arity::One);
            let sized = [format!("AttrSized{kind}Segments"), format!("SameVariadic{kind}Size")];
            if lists.count() > 1 && !sized.iter().any(|known| op.traits.contains(known)) {
                op.traits.extend(sized.into_iter().next());
            }
        }
        for interface in definition::interfaces(op.def) {
            self.warn(format_args!("the interface `{interface}` is left out"));
        }
    }

    fn counterpart(&self, op: &mut Op, def: &TraitDef, name: &str) -> Option<String> {
        if let Some(terminator) = def.terminator {
            return Some(format!("SingleBlockImplicitTerminator<{}>", string(self.own_op(terminator())?)));
        }
        if let Some((_, parents)) = regex_captures!(r"^Parent<(?:AnyOp<\()?([\w, ]+?),?(?:\)>)?>$", name) {
            let parents: Option<Vec<_>> =
                parents.split(", ").map(|parent| self.op_called(parent).map(string)).collect();
            return Some(match parents?.as_slice() {
                [only] => format!("HasParent<{only}>"),
                several => format!("ParentOneOf<{}>", list(several)),
            });
        }
        let counterpart = match name {
            // MLIR relies on a constant to fold.
            "ConstantLike" if self.hooks == Hooks::Declared => name,
            "RecursiveEffects" => "RecursiveMemoryEffects",
            "GraphRegions" => "RegionKindInterface, HasOnlyGraphRegion",
            "OperandSegments" => "AttrSizedOperandSegments",
            "ResultSegments" => "AttrSizedResultSegments",
            "OptionalSymbol" => {
                op.declarations.push("bool isOptionalSymbol() { return true; }".to_owned());
                "Symbol"
            }
            _ => SAME_NAME.split(' ').find(|same| *same == name)?,
        };
        Some(counterpart.to_owned())
    }

    /// The class of an op of this dialect.
    pub(super) fn own_op(&self, op: &OpDef) -> Option<&str> {
        let is_same = |own: &&OpDef| (own.name, own.rust_name, own.doc) == (op.name, op.rust_name, op.doc);
        self.definition
            .dialect
            .ops
            .iter()
            .any(is_same)
            .then(|| self.op_classes.get(op.name))?
            .map(String::as_str)
    }

    /// The class of the op with this Rust name, unless an op of another dialect has that name too.
    fn op_called(&self, rust_name: &str) -> Option<&str> {
        let all = self.definition.context().dialects().flat_map(|dialect| dialect_def(dialect).ops);
        match all.filter(|op| op.rust_name == rust_name).collect::<Vec<_>>().as_slice() {
            [only] => self.own_op(only),
            _ => None,
        }
    }

    pub(super) fn op_hooks(&mut self, op: &mut Op, record: &mut Record) {
        let mut declared = Vec::new();
        for extra in op.def.extras {
            let (what, function, declaration) = match extra {
                Extra::Verify(_) | Extra::VerifyClause(..) => ("its verifier", "verify", "hasVerifier"),
                Extra::VerifyRegions(_) => ("its verifier of regions", "verifyRegions", "hasRegionVerifier"),
                Extra::Fold(_) => ("its folder", "fold", "hasFolder"),
                Extra::Canonicalize(..) => {
                    ("its canonicalization", "getCanonicalizationPatterns", "hasCanonicalizer")
                }
                Extra::VerifySymbols(_) => {
                    ("its verifier of symbols", "verifySymbolUses", "SymbolUserOpInterface")
                }
                Extra::Infer(_) => ("its type inference", "inferReturnTypes", "InferTypeOpInterface"),
                Extra::Names(_) => ("its naming of values", "getAsmResultNames", "OpAsmOpInterface"),
                Extra::CompatibleResults(_) => {
                    ("its comparison of result types", "isCompatibleReturnTypes", "")
                }
                Extra::DefaultDialect(name) => {
                    op.declarations.push(format!(
                        "static ::llvm::StringRef getDefaultDialect() {{ return {}; }}",
                        string(name)
                    ));
                    op.traits.push("OpAsmOpInterface".to_owned());
                    continue;
                }
                _ => continue,
            };
            if declared.contains(&function) || !self.hook(what, function) {
                continue;
            }
            declared.push(function);
            match declaration {
                "" => op
                    .declarations
                    .push(format!("static bool {function}(::mlir::TypeRange, ::mlir::TypeRange);")),
                field if field.starts_with("has") => record.set(field, 1),
                interface => {
                    op.traits.push(format!("DeclareOpInterfaceMethods<{interface}, [\"{function}\"]>"))
                }
            }
        }
        op.infers_results = declared.contains(&"inferReturnTypes");
        if declared.contains(&"getAsmResultNames") {
            op.traits.retain(|name| name != "OpAsmOpInterface");
        }
    }
}
