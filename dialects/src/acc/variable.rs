//! What the data entry and exit ops have in common.

use dialect_runtime::prelude::*;

use super::per_device::{parse_typed_operand, print_typed_operand};
use super::types::pointee;
use super::{DataBoundsType, DataClause, DataClauseModifier, PointerLike, Variable};

/// A variable on the host, and the type of the data that it holds.
#[clause(format = "custom<host_variable>($var, type($var), $var_type)")]
pub struct HostVariable {
    var: Operand<Variable>,
    #[name = "varType"]
    var_type: AnyType,
}

impl HostVariable<'_> {
    pub(super) fn verify_type(self) -> Result<()> {
        let ty = self.var().ty();
        let names_the_pointer = is_surely_a_pointer(ty) && ty == self.var_type();
        ensure!(!names_the_pointer, "expected the pointee's type for `varType`, found the pointer's, `{ty}`");
        Ok(())
    }

    /// Also checks that the device's copy has the variable's type.
    pub(super) fn verify_mapped_to(self, device: Value<'_>) -> Result<()> {
        self.verify_type()?;
        let (expected, found) = (self.var().ty(), device.ty());
        ensure!(expected == found, "expected the host's type `{expected}` on the device, found `{found}`");
        Ok(())
    }
}

/// The device's copy of a variable, as the result of a data entry op.
#[clause(format = "custom<device_variable>($acc_var, type($acc_var))")]
pub struct DeviceVariable {
    #[name = "accVar"]
    acc_var: Operand<Variable>,
}

/// The section of an array that is meant, innermost dimension first.
#[clause(format = "`bounds` `(` $bounds `)`")]
pub struct Section {
    bounds: Vec<Operand<DataBoundsType>>,
}

/// How the source program asked for a data op.
#[clause]
pub struct Origin {
    /// Whether the op belongs to a construct with a region, and so changes the structured reference count.
    #[default(true)]
    structured: bool,
    /// Whether the compiler added the op.
    #[default(false)]
    implicit: bool,
    #[default(DataClauseModifier::None)]
    modifiers: DataClauseModifier,
    /// The variable as the clause spelled it.
    name: Option<StringAttr>,
}

impl Origin<'_> {
    pub(super) fn verify_modifiers(self, allowed: &[DataClauseModifier]) -> Result<()> {
        let allowed = allowed.iter().fold(DataClauseModifier::None, |all, &more| all | more);
        let stray = self.modifiers() & !allowed;
        ensure!(stray.is_empty(), "expected modifiers among `{allowed}`, found `{stray}`");
        Ok(())
    }
}

/// Checks that an op is one of those that the clause `found` is made of.
pub(super) fn verify_clause(found: DataClause, allowed: &[DataClause]) -> Result<()> {
    let expected = || allowed.iter().map(|clause| format!("`{clause}`")).collect::<Vec<_>>().join(" or ");
    ensure!(allowed.contains(&found), "expected the data clause {}, found `{found}`", expected());
    Ok(())
}

fn is_surely_a_pointer(ty: Type<'_>) -> bool {
    ty.is::<dyn PointerLike>() && !ty.is::<OpaqueType>()
}

/// The keywords before a pointer and before any other variable. Either is read for both.
struct Keywords {
    pointer: &'static str,
    other: &'static str,
}

impl Keywords {
    fn parse<'c>(&self, p: &mut OpParser<'c>) -> Result<(OperandName<'c>, Type<'c>)> {
        if !p.eat(self.pointer) && !p.eat(self.other) {
            return Err(p.expected(format_args!("`{}` or `{}`", self.pointer, self.other)));
        }
        p.expect("(")?;
        let variable = parse_typed_operand(p)?;
        p.expect(")").map(|()| variable)
    }

    fn print<'c>(&self, p: &mut OpPrinter<'c>, variable: Value<'c>) {
        p.text(if variable.ty().is::<dyn PointerLike>() { self.pointer } else { self.other });
        p.text("(");
        print_typed_operand(p, variable);
        p.text(")");
    }
}

/// `varPtr(%x : type)`, and `varType(type)` unless the first type implies it.
mod host_variable {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("varPtr var").then_maybe("varType");
    const KEYWORDS: Keywords = Keywords { pointer: "varPtr", other: "var" };

    fn implied(ty: Type<'_>) -> Option<Type<'_>> {
        if is_surely_a_pointer(ty) { pointee(ty) } else { Some(ty) }
    }

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(OperandName<'c>, Type<'c>, Type<'c>)> {
        let (variable, ty) = KEYWORDS.parse(p)?;
        if !p.eat("varType") {
            let implied =
                implied(ty).ok_or_else(|| p.expected(format_args!("`varType` after the opaque `{ty}`")))?;
            return Ok((variable, ty, implied));
        }
        p.expect("(")?;
        let held = p.ty()?;
        p.expect(")").map(|()| (variable, ty, held))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, variable: Value<'c>, ty: Type<'c>, held: Type<'c>) {
        KEYWORDS.print(p, variable);
        if implied(ty) != Some(held) {
            p.text(" varType(");
            p.ty(held);
            p.text(")");
        }
    }
}

/// `accPtr(%x : type)`
mod device_variable {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("accPtr accVar");
    const KEYWORDS: Keywords = Keywords { pointer: "accPtr", other: "accVar" };

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(OperandName<'c>, Type<'c>)> {
        KEYWORDS.parse(p)
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, variable: Value<'c>, _: Type<'c>) {
        KEYWORDS.print(p, variable);
    }
}
