//! `family!`.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

family! {
    #[op(format = ["$field", WORD, "attr-dict : type($result)"], verify,)]
    #[same_type]
    struct Bounded<T, WORD = "", LIMITS = { 1, 2 }> {
        #[name = "input"]
        field: Operand<T>,
        #[default(1)]
        step: i64,
        result: Res<T>,
    }

    impl Bounded<'_> {
        fn verify(self) -> Result<()> {
            ensure!([LIMITS].contains(&self.step()), "expected a step among {:?}", [LIMITS]);
            Ok(())
        }
    }

    NextOp<I32>;
    LeapOp<AnyOf<(F32, F64)>, "`far`", { 8 }> = "leap.far", traits(Pure);
}

family! {
    #[attr(dialect = "steps", format = "< struct(params) >")]
    struct Pair<FIRST> {
        FIRST: i32,
        end: i32,
    }

    Span<start> = "range";
}

dialect! { static STEPS = "steps" { ops: [NextOp, LeapOp], attrs: [Span] } }

fn read(text: &str) -> Result<Ir> {
    Ir::parse(&Context::new([&STEPS]), text)
}

#[test]
fn each_member_has_its_own_arguments_and_options() {
    let ir = read("%0 = steps.next %0 : i32\n%1 = steps.leap.far %1 far {step = 8} : f64").unwrap();
    assert!(!ir.walk().of::<NextOp>().next().unwrap().has_trait::<Pure>());
    assert!(ir.walk().of::<LeapOp>().next().unwrap().has_trait::<Pure>());
    assert!(read("%0 = steps.next %0 : f32").is_err());
    let error = read("%0 = steps.next %0 {step = 8} : i32").unwrap_err();
    assert!(error.message().contains("expected a step among [1, 2]"), "{error}");
}

#[test]
fn a_parameter_can_name_a_field_of_an_attribute() {
    let context = Context::new([&STEPS]);
    let span = Span::new(&context, 1, 5);
    assert_eq!((span.start(), span.to_string().as_str()), (1, "#steps.range<start = 1, end = 5>"));
}
