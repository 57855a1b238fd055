//! The branch with many ways to go.

use dialect_runtime::prelude::*;

use crate::common::switch_cases;

/// Goes on at the block whose case equals an integer, or else at the default one.
///
/// ```mlir
/// cf.switch %key : i32, [
///   default: ^exit,
///   7: ^seven
/// ]
/// ^seven:
///   cf.br ^exit
/// ^exit:
/// ```
#[op(
    format = [
        r"$flag : type($flag) , `[` `\n`",
        "custom<switch_cases>(ref(type($flag)), $default_destination, $default_operands, type($default_operands),",
        "$case_values, $case_destinations, $case_operands, type($case_operands))",
        "`]` attr-dict",
    ],
    traits(Pure, Terminator),
    interfaces(Branch),
    verify
)]
pub struct SwitchOp {
    flag: Operand<IntegerType>,
    #[name = "defaultOperands"]
    default_operands: Vec<Operand>,
    #[name = "caseOperands"]
    #[segments = "case_operand_segments"]
    case_operands: Vec<Vec<Operand>>,
    case_values: Option<DenseElementsAttr>,
    #[name = "defaultDestination"]
    default_destination: Successor,
    #[name = "caseDestinations"]
    case_destinations: Vec<Successor>,
}

impl SwitchOp<'_> {
    fn verify(self) -> Result<()> {
        switch_cases::verify(self.flag().ty(), self.case_values(), self.case_destinations().len())
    }
}

impl<'ir> Branch<'ir> for SwitchOp<'ir> {
    fn successor_operands(&self, index: usize) -> Values<'ir> {
        match index.checked_sub(1) {
            Some(case) => self.case_operands().get(case).unwrap_or_default(),
            None => self.default_operands(),
        }
    }
}
