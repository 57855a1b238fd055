//! Writes an op's rules about types as traits, and works out which types ODS can infer from them.

use dialect_runtime::__private::{Arity, Aspect, FieldDef, Role};
use heck::ToUpperCamelCase;

use super::Writer;
use super::op::Op;
use super::record::{list, phrase, string};
use super::types::leader;
use crate::generate::definition::{self, Relation, is_value};

const ALL_EQUAL: &str = "[](::mlir::Type one, ::mlir::TypeRange all) { \
    return ::llvm::all_of(all, [&](::mlir::Type each) { return each == one; }); }";

/// Whether ODS can ask the field for its one type.
fn has_type(field: &FieldDef) -> bool {
    let is_typed = ["TypedAttr", "IntegerAttr", "FloatAttr", "ElementsAttr", "DenseElementsAttr"]
        .contains(&leader(field.constraint).name);
    field.arity == Arity::One && (is_value(field) || field.role == Role::Attribute && is_typed)
}

impl Writer<'_> {
    pub(super) fn relations(&mut self, op: &mut Op) {
        // `mlir-tblgen` never finishes if two results first get their types from each other.
        let mut relations: Vec<_> = definition::relations(op.def).collect();
        relations.sort_by_key(|relation| match relation {
            Relation::Same(_, fields) => fields.iter().all(|&at| op.def.fields[at].role == Role::Result),
            Relation::Derived { .. } => false,
        });
        for relation in relations {
            let rule = relation.describe(op.def, |name| format!("`{name}`"));
            let is_checked = match relation {
                Relation::Same(Aspect::Type, fields) => op.same_type(&fields, &rule),
                Relation::Same(aspect, fields) => op.same(aspect, &fields),
                Relation::Derived { target, source } if has_type(&op.def.fields[source]) => {
                    self.derived(op, target, source, &rule);
                    true
                }
                Relation::Derived { .. } => false,
            };
            if !is_checked {
                self.warn(format_args!("it is not checked that {rule}"));
            }
        }
    }

    fn derived(&mut self, op: &mut Op, target: usize, source: usize, rule: &str) {
        let function = format!("derive{}Type", op.names[target].to_upper_camel_case());
        let function = op.functions.claim(&function);
        if !self.hook(format_args!("the rule that {rule}"), &function) {
            return;
        }
        let (class, result) = match op.def.fields[target].arity {
            Arity::One => ("TypesMatchWith", "::mlir::Type"),
            Arity::Optional => ("OptionalTypesMatchWith", "::mlir::Type"),
            _ => ("RangedTypesMatchWith", "::llvm::SmallVector<::mlir::Type>"),
        };
        op.declarations.push(format!("static {result} {function}(::mlir::Type {});", op.names[source]));
        op.tie(class, rule, source, target, &string(&format!("{}::{function}($_self)", op.class)));
    }
}

impl Op {
    fn name_list(&self, fields: &[usize]) -> String {
        list(&fields.iter().map(|&field| string(&self.names[field])).collect::<Vec<_>>())
    }

    /// A trait that gives `target` its types from the type of `source`.
    fn tie(&mut self, class: &str, rule: &str, source: usize, target: usize, how: &str) {
        let (from, to) = (string(&self.names[source]), string(&self.names[target]));
        self.traits.push(format!("{class}<{}, {from}, {to}, {how}>", phrase(rule)));
        self.is_inferred[target] |= self.is_written[source];
    }

    fn same_type(&mut self, fields: &[usize], rule: &str) -> bool {
        let defs = self.def.fields;
        let (single, others): (Vec<_>, Vec<_>) = fields.iter().partition(|&&field| has_type(&defs[field]));
        let Some(&source) = single.iter().find(|&&field| self.is_written[field]).or(single.first()) else {
            return fields.is_empty();
        };
        if single.len() > 1 {
            self.traits.push(format!("AllTypesMatch<{}>", self.name_list(&single)));
            single.iter().for_each(|&field| self.is_inferred[field] |= self.is_written[source]);
        }
        let mut is_checked = true;
        for target in others {
            match defs[target].arity {
                Arity::Optional if is_value(&defs[target]) => {
                    self.tie("OptionalTypesMatchWith", rule, source, target, "\"$_self\"");
                }
                Arity::Variadic if is_value(&defs[target]) => {
                    self.tie(
                        "TypesMatchWith",
                        rule,
                        source,
                        target,
                        &format!("\"$_self\", {}", string(ALL_EQUAL)),
                    );
                }
                _ => is_checked = false,
            }
        }
        is_checked
    }

    fn same(&mut self, aspect: Aspect, fields: &[usize]) -> bool {
        let defs = self.def.fields;
        let values = || defs.iter().enumerate().filter(|(_, field)| is_value(field));
        // ODS's traits over a whole op refuse one that has no operand or no result.
        let has = |role| values().any(|(_, field)| field.role == role && field.arity == Arity::One);
        let is_whole =
            values().all(|(index, _)| fields.contains(&index)) && has(Role::Operand) && has(Role::Result);
        let all_are =
            |classes: &[&str]| fields.iter().all(|&at| classes.contains(&leader(defs[at].constraint).name));
        let is_ranked = all_are(&["VectorType", "RankedTensorType", "MemRefType"]);
        let name = match aspect {
            Aspect::Compatible if is_whole => {
                let is_written =
                    values().any(|(index, field)| self.is_written[index] && field.arity == Arity::One);
                values().for_each(|(index, _)| self.is_inferred[index] |= is_written);
                self.traits.push("SameOperandsAndResultType".to_owned());
                return true;
            }
            _ if !fields.iter().all(|&field| has_type(&defs[field])) => return false,
            Aspect::ElementType => "AllElementTypesMatch",
            Aspect::Shape if is_ranked => "AllShapesMatch",
            Aspect::Rank if is_ranked => "AllRanksMatch",
            Aspect::ElementCount if all_are(&["VectorType"]) => "AllElementCountsMatch",
            _ => return false,
        };
        if fields.len() > 1 {
            self.traits.push(format!("{name}<{}>", self.name_list(fields)));
        }
        true
    }
}
