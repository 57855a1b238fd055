//! Writes the body of an `irdl.operation`.

use dialect_runtime::__private::{Arity, Aspect, Detail, Extra, FieldDef, InterfaceCheck, OpDef, Role, Rule};
use dialect_runtime::{OpTrait, Terminator};

use super::constraint::Constraint;
use super::{Body, string};
use crate::generate::definition::{self, Relation, is_value};

impl Body<'_> {
    pub(super) fn op(&mut self, op: &OpDef) {
        let variables = self.value_variables(op);
        let attributes: Vec<_> = with_roles(op, &[Role::Attribute, Role::Property]).collect();
        let checked: Vec<_> = attributes.iter().filter_map(|field| self.attribute(field)).collect();
        let regions: Vec<_> =
            with_roles(op, &[Role::Region]).filter_map(|field| self.region(field)).collect();
        let mut has_properties = !attributes.is_empty();
        for (role, open) in [(Role::Operand, "operands("), (Role::Result, "results(")] {
            let fields = op.fields.iter().zip(&variables).filter(|(field, _)| field.role == role);
            let entries: Vec<_> = fields.map(|(field, variable)| self.value(field, variable)).collect();
            self.list(open, &entries, ")");
            has_properties |= with_roles(op, &[role]).filter(|field| field.arity != Arity::One).count() > 1;
        }
        self.list("attributes {", &checked, "}");
        self.list("regions(", &regions, ")");
        if has_properties {
            self.warn(
                "IRDL has no properties: MLIR takes its attributes and segment sizes in `{..}`, not `<{..}>`; print with `--print-properties-as-attributes`",
            );
        }
        if with_roles(op, &[Role::Successor]).next().is_some() {
            self.warn("IRDL has no successors");
        }
        self.warn_of_code(op);
    }

    /// The variable of each operand and result field, by index. Fields of one type share theirs.
    fn value_variables(&mut self, op: &OpDef) -> Vec<String> {
        let mut groups: Vec<usize> = (0..op.fields.len()).collect();
        let mut is_uniform = vec![false; groups.len()];
        for relation in definition::relations(op) {
            let mut is_expressed = false;
            if let Relation::Same(Aspect::Type, fields) = &relation {
                let values: Vec<_> = fields.iter().filter(|&&index| is_value(&op.fields[index])).collect();
                let merged: Vec<_> = values.iter().map(|&&index| groups[index]).collect();
                let first = merged.iter().copied().min().unwrap_or_default();
                groups.iter_mut().filter(|group| merged.contains(group)).for_each(|group| *group = first);
                values.iter().for_each(|&&index| is_uniform[index] = true);
                is_expressed = values.len() == fields.len();
            }
            if !is_expressed {
                let rule = relation.describe(op, |name| format!("`{name}`"));
                self.warn(format_args!("it is not checked that {rule}"));
            }
        }

        let mut variables: Vec<String> = Vec::new();
        for (index, field) in op.fields.iter().enumerate() {
            if !is_value(field) || groups[index] < index {
                variables.push(variables.get(groups[index]).cloned().unwrap_or_default());
                continue;
            }
            let members = op.fields.iter().zip(&groups).filter(|(_, group)| **group == index);
            let constraint = Constraint::all_of(members.map(|(field, _)| self.translate(field)));
            let is_list = matches!(field.arity, Arity::Variadic | Arity::Nested);
            if is_list && !is_uniform[index] && field.constraint.build.is_none() {
                self.warn(format_args!("IRDL refuses values of different types in `{}`", field.name));
            }
            variables.push(self.variable(&constraint));
        }
        variables
    }

    fn value(&mut self, field: &FieldDef, variable: &str) -> String {
        if field.arity == Arity::Nested {
            self.warn(format_args!("the groups of `{}` are not checked", field.name));
        }
        let arity = match field.arity {
            Arity::One => "",
            Arity::Optional | Arity::Flag => "optional ",
            Arity::Variadic | Arity::Nested => "variadic ",
        };
        format!("{}: {arity}{variable}", self.label(field))
    }

    fn attribute(&mut self, field: &FieldDef) -> Option<String> {
        let name = field.name;
        if matches!(field.constraint.rule, Rule::Defined(def) if def().enumeration.is_some()) {
            self.warn(format_args!("`{name}` is left out: IRDL has no enum attributes"));
        } else if field.arity != Arity::One || matches!(field.detail, Detail::Default(_)) {
            self.warn(format_args!("`{name}` is left out: IRDL has no optional attributes"));
        } else {
            let constraint = self.translate(field);
            return Some(format!("{} = {}", string(name), self.variable(&constraint)));
        }
        None
    }

    fn region(&mut self, field: &FieldDef) -> Option<String> {
        let size = match (field.arity, field.detail) {
            (Arity::Variadic, _) => {
                self.warn(format_args!("`{}` is left out: IRDL has no lists of regions", field.name));
                return None;
            }
            (Arity::One, Detail::Blocks(least, most)) if least == most => format!(" with size {least}"),
            (_, Detail::Blocks(..)) => {
                self.warn(format_args!("the number of blocks in `{}` is not checked", field.name));
                String::new()
            }
            _ => String::new(),
        };
        Some(format!("{}: {}", self.label(field), self.define(&format!("region{size}"))))
    }

    /// Warns of the rules that are Rust code, or that the runtime keeps.
    fn warn_of_code(&mut self, op: &OpDef) {
        for def in definition::traits(op).into_iter().filter(|def| def.has_rule()) {
            if (def.id)() == (Terminator::DEF.id)() {
                self.warn(
                    "IRDL has no terminators: MLIR refuses a block that needs one and ends with this op",
                );
            } else {
                self.warn(format_args!("the trait `{}` is lost", definition::trait_name(def)));
            }
        }
        let is_verifier = |extra: &Extra| match extra {
            Extra::Interface(interface) => !matches!(
                interface.verify,
                InterfaceCheck::None | InterfaceCheck::Op { verify: None, verify_regions: None }
            ),
            Extra::Verify(_) | Extra::VerifyClause(..) | Extra::VerifyRegions(_) => true,
            Extra::VerifySymbols(_) | Extra::Infer(_) => true,
            _ => false,
        };
        if op.extras.iter().any(is_verifier) {
            self.warn("its verifier is not run");
        }
    }
}

fn with_roles<'a>(op: &OpDef, roles: &'a [Role]) -> impl Iterator<Item = &'static FieldDef> + use<'a> {
    op.fields.iter().filter(|field| roles.contains(&field.role))
}
