//! `#[typed]`, and aliases of constraints that leave their lifetimes out.

use dialect_runtime::prelude::*;

#[ty(dialect = "t", format = "< $members >")]
pub struct RecordType {
    members: Vec<AnyType>,
}

#[constraint]
type Data = AnyOf<(TensorOf<F64>, RecordType)>;

#[constraint]
type OrRecord<C> = AnyOf<(C, RecordType)>;

#[op(format = "attr-dict : type($result)")]
struct InputOp {
    result: Res<OrRecord<Data>>,
}

#[clause]
struct Spare {
    #[typed]
    spare: Option<Operand<RecordType>>,
}

#[op(format = "$record attr-dict : type(operands)", infer)]
struct HeadOp {
    #[typed]
    record: Operand<RecordType>,
    result: Res<Data>,
}

impl<'ir> HeadOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        Ok(self.record_type().members().iter().take(1).collect())
    }
}

#[op]
struct JoinOp {
    #[typed]
    parts: Vec<Operand<RankedTensorType>>,
    extra: Clause<Spare>,
    #[typed]
    result: Res<RecordType>,
}

dialect! { static T = "t" { ops: [InputOp, HeadOp, JoinOp], types: [RecordType] } }

#[test]
fn a_typed_field_gives_its_constraints_view() -> Result<()> {
    let text = "%0 = t.input : !t.record<tensor<2x3xf64>>\n%1 = t.head %0 : !t.record<tensor<2x3xf64>>";
    let mut ir = Ir::parse(&Context::new([&T]), text)?;
    ir.edit(|root, edit| {
        let head = root.walk().find_map(|op| op.cast::<HeadOp>()).unwrap();
        let record: RecordType<'_> = head.record_type();
        let join = JoinOp::build(edit.after(head)).parts([head, head]).result(record).finish();
        assert_eq!(join.parts_types().map(|part| part.rank()).collect::<Vec<_>>(), [2, 2]);
        assert_eq!((join.result_type(), join.extra().spare_type()), (record, None));
        join.extra().set_spare(edit, head.record());
        assert_eq!(join.extra().spare_type(), Some(record));
    });
    ir.verify()
}

#[test]
fn infer_never_meets_an_operand_of_another_type() {
    let text = "%0 = t.input : tensor<f64>\n%1 = t.head %0 : tensor<f64>";
    let generic = "%0 = t.input : tensor<f64>\n%1 = \"t.head\"(%0) : (tensor<f64>) -> tensor<f64>";
    for text in [text, generic] {
        let error = Ir::parse(&Context::new([&T]), text).err().unwrap().to_string();
        assert!(error.contains("record"), "{error}");
    }
}

#[test]
fn an_alias_is_the_constraint_that_it_names() {
    let context = Context::new([&T]);
    assert!(RecordType::new(&context, [I1]).is::<Data>());
    assert!(!I1.into_type(&context).is::<Data>());
}
