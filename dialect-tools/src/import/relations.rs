//! The traits that relate the types of an op's fields.

use std::collections::HashSet;

use dialect_model::DerivedType;
use dialect_model::table::{Arity, Role};
use heck::ToSnakeCase;

use super::cpp;
use super::module::Module;
use super::ops::Op;
use super::records::Record;
use super::summary::Gap;

impl Op<'_> {
    fn with_roles(&self, roles: &[Role]) -> Vec<usize> {
        let fields = &self.item.fields;
        (0..fields.len()).filter(|&at| roles.contains(&fields[at].model.role)).collect()
    }

    /// The field that has a type, and this name in TableGen.
    fn typed_field(&self, name: &str) -> Option<usize> {
        self.item.fields.iter().position(|field| {
            let has_type = !matches!(field.model.role, Role::Region | Role::Successor);
            field.original == name && has_type && field.model.arity != Arity::Flag
        })
    }

    fn relate(&mut self, relation: &str, mut members: Vec<usize>) {
        let (fields, values) = (&self.item.fields, self.with_roles(&[Role::Operand, Role::Result]));
        let mut seen = HashSet::new();
        members.retain(|&at| seen.insert(at));
        let is_single = |&at: &usize| matches!(fields[at].model.arity, Arity::One | Arity::Optional);
        if members.len() < 2 && members.iter().all(is_single) {
            return;
        }
        let names: Vec<_> = members.iter().map(|&at| fields[at].identifier()).collect();
        let covers_all = values.iter().all(|at| members.contains(at)) && values.len() == members.len();
        let text = if covers_all { relation.to_owned() } else { format!("{relation}({})", names.join(", ")) };
        if !self.item.relations.contains(&text) {
            self.item.relations.push(text);
            let gives_types = matches!(relation, "same_type" | "compatible_types");
            self.definition.same_types.extend(gives_types.then_some(members));
        }
    }

    /// `SameOperandsAndResultType` lets shapes differ in what is known of them. But where TableGen goes on to infer
    /// the results from an operand, they must have just its type.
    fn relate_operands_and_results(&mut self) {
        let (fields, values) = (&self.item.fields, self.with_roles(&[Role::Operand, Role::Result]));
        if values.iter().all(|&at| fields[at].constraint.is_scalar()) {
            return self.relate("same_type", values);
        }
        let is_one = |at: &usize| fields[*at].model.arity == Arity::One;
        let (source, results) =
            (self.with_roles(&[Role::Operand]).into_iter().find(is_one), self.with_roles(&[Role::Result]));
        let is_inferred = self.record.has_sibling("InferTypeOpInterface") && results.iter().all(is_one);
        let mut equal: Vec<_> = source.into_iter().chain(results).collect();
        if !is_inferred || source.is_none() || self.infers_in_cpp() {
            equal.clear();
        }
        if equal.len() < values.len() {
            self.relate("compatible_types", values);
        }
        self.relate("same_type", equal);
    }

    fn infers_in_cpp(&self) -> bool {
        let is_inference = |entry: &Record<'_>| entry.text("cppInterfaceName") == "InferTypeOpInterface";
        super::traits::flatten(self.record).iter().any(is_inference) || self.compares_in_cpp()
    }

    /// Whether its class says which result types are as good as the inferred ones.
    pub fn compares_in_cpp(&self) -> bool {
        let declares = |record: &Record<'_>| {
            ["extraClassDeclaration", "extraConcreteClassDeclaration"]
                .iter()
                .any(|field| record.text(field).contains("isCompatibleReturnTypes"))
        };
        let overrides = |entry: &Record<'_>| {
            entry.texts("alwaysOverriddenMethods").contains(&"isCompatibleReturnTypes")
                || !entry.has("cppInterfaceName") && declares(entry)
        };
        declares(&self.record) || super::traits::flatten(self.record).iter().any(overrides)
    }
}

impl<'r> Module<'r> {
    /// Translates the trait `entry`, whose class is `name`, if it is a relation that is understood.
    pub fn relation(&mut self, op: &mut Op<'r>, entry: Record<'r>, name: &str) -> Option<()> {
        let (operands, values) =
            (op.with_roles(&[Role::Operand]), op.with_roles(&[Role::Operand, Role::Result]));
        let listed =
            || entry.texts("values").into_iter().map(|name| op.typed_field(name)).collect::<Option<Vec<_>>>();
        let (relation, members) = match name {
            "SameOperandsAndResultType" => {
                op.relate_operands_and_results();
                return Some(());
            }
            "SameOperandsAndResultShape" => ("same_shape", values),
            "SameOperandsAndResultElementType" => ("same_element_type", values),
            "SameOperandsAndResultRank" => ("same_rank", values),
            "SameTypeOperands" => ("same_type", operands),
            "SameOperandsShape" => ("same_shape", operands),
            "SameOperandsElementType" => ("same_element_type", operands),
            _ if entry.is("AllTypesMatch") => ("same_type", listed()?),
            _ if entry.is("AllShapesMatch") => ("same_shape", listed()?),
            _ if entry.is("AllElementTypesMatch") => ("same_element_type", listed()?),
            _ if entry.is("AllRanksMatch") => ("same_rank", listed()?),
            _ if entry.is("AllElementCountsMatch") => ("same_element_count", listed()?),
            _ if entry.is("TypesMatchWith") => return self.types_match_with(op, entry),
            _ => return None,
        };
        op.relate(relation, members);
        Some(())
    }

    fn types_match_with(&mut self, op: &mut Op<'r>, entry: Record<'r>) -> Option<()> {
        let (source, target) = (op.typed_field(entry.text("lhs"))?, op.typed_field(entry.text("rhs"))?);
        let code = cpp::tidy(entry.text("transformer"));
        if code == "$_self" || code == "cast<Type>($_self)" {
            op.relate("same_type", vec![source, target]);
        } else {
            self.derived_type(op, DerivedType { target, source }, &code)?;
        }
        // The format needs the relation, so it stays even if MLIR's test is a looser one.
        let test = entry.record("predicate").map_or("", |predicate| predicate.text("predExpr"));
        if !test.is_empty() && !test.contains("equal_to<>()(") && !test.contains("llvm::equal(") {
            op.item.gap(Gap::Predicate, format!("the comparison in {}", super::traits::describe(entry)));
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
            || op.definition.derived_types.contains(&rule)
        {
            return None;
        }
        if let Some(known) = self.functions.iter().find(|known| known.lines == function.lines) {
            function = known.clone();
        } else {
            let own = format!("{}_{}", op.item.name.trim_end_matches("Op").to_snake_case(), target.name);
            let own = own.trim_matches('_').replace("__", "_") + "_type";
            function.name =
                self.names.claim(if function.name.is_empty() { &own } else { &function.name }, &own);
            self.functions.push(function.clone());
        }
        let (target, source) = (target.identifier(), source.identifier());
        op.item.relations.push(format!("derived_type({target} = {}({source}))", function.name));
        op.definition.derived_types.push(rule);
        Some(())
    }
}
