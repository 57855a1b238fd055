//! Text that several ops have.

/// `ins(%a, %b : f32, f32) outs(%c : memref<f32>)`, either half of which may be missing.
pub(super) mod ins_outs {
    use dialect_runtime::prelude::*;

    type Names<'c> = Vec<OperandName<'c>>;

    pub const STARTS: Starts = Starts::with("ins outs").then_maybe("outs");

    pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Names<'c>, Vec<Type<'c>>, Names<'c>, Vec<Type<'c>>)> {
        let ((inputs, input_types), (outputs, output_types)) = (half(p, "ins")?, half(p, "outs")?);
        Ok((inputs, input_types, outputs, output_types))
    }

    fn half<'c>(p: &mut OpParser<'c>, keyword: &str) -> Result<(Names<'c>, Vec<Type<'c>>)> {
        if !p.eat(keyword) {
            return Ok(Default::default());
        }
        p.expect("(")?;
        let (mark, operands) = (p.mark(), p.operands()?);
        p.expect(":")?;
        let types = p.types()?;
        if operands.len() != types.len() {
            return Err(
                p.error_at(mark, format!("expected {} type(s), found {}", operands.len(), types.len()))
            );
        }
        p.expect(")").map(|()| (operands, types))
    }

    pub fn print<'c>(
        p: &mut OpPrinter<'c>,
        inputs: Values<'c>,
        _: Types<'c>,
        outputs: Values<'c>,
        _: Types<'c>,
    ) {
        if inputs.is_empty() && outputs.is_empty() {
            p.fall_back();
        }
        for (opening, values) in [(" ins(", inputs), (" outs(", outputs)] {
            if !values.is_empty() {
                p.text(opening);
                p.values(values);
                p.text(" : ");
                p.types(values.types());
                p.text(")");
            }
        }
    }
}
