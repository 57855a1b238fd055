use dialect_runtime::prelude::*;

use crate::enums::Mode;

#[constraint(expected = "`up` or `down`")]
fn Vertical(mode: Mode) -> bool {
    matches!(mode, Mode::Up | Mode::Down)
}

#[constraint(expected = "`up`", of = Vertical)]
fn Rising(mode: Mode) -> bool {
    mode != Mode::Down
}

#[constraint(expected = "a mode with the given number")]
fn Numbered<const N: u64>(mode: Mode) -> bool {
    mode.value() == N
}

#[constraint(expected = "another type")]
fn Unlike<C: Constraint>(ty: Type<'_>) -> bool {
    !ty.is::<C>()
}

#[constraint]
fn Word<'c>(context: &'c Context) -> Type<'c> {
    I32.into_type(context)
}

type Either<A, B> = AnyOf<(A, B)>;

#[constraint(of = Either<I32, F32>, expected = "anything")]
fn Listed(_: Type<'_>) -> bool {
    true
}

#[test]
fn an_option_can_hold_a_comma_in_angle_brackets() {
    let context = Context::new([]);
    assert!(F32.into_type(&context).is::<Listed>() && !I1.into_type(&context).is::<Listed>());
}

#[test]
fn a_test_sees_only_members_of_its_base() {
    let context = Context::new([]);
    let [xor, up, down] =
        [Mode::Xor, Mode::Up, Mode::Down].map(|mode| IntoAttr::<Mode>::into_attr(mode, &context));
    assert_eq!([xor, up, down].map(Attribute::cast::<Vertical>), [None, Some(Mode::Up), Some(Mode::Down)]);
    assert_eq!([xor, up, down].map(Attribute::is::<Rising>), [false, true, false]);
    assert!(!I32.into_type(&context).is::<Vertical>());
    assert!(up.is::<Numbered<2>>() && !up.is::<Numbered<1>>());
}

#[test]
fn an_exact_type_is_a_value_too() {
    let context = Context::new([]);
    assert_eq!(Word.into_type(&context), I32.into_type(&context));
    assert!(I32.into_type(&context).is::<Word>());
    assert!(I64.into_type(&context).is::<Unlike<Word>>());
}

#[constraint]
fn Lanes<const N: u8>(context: &Context) -> Type<'_> {
    Type::parse(context, &format!("vector<{N}xf32>")).unwrap()
}

#[op]
struct PairOp {
    result: Res<AnyOf<(Lanes<2>, Lanes<4>)>>,
}

dialect! { static LANES = "lanes" { ops: [PairOp] } }

#[test]
fn an_error_shows_exact_types_as_mlir_spells_them() {
    let error = Ir::parse(&Context::new([&LANES]), "%0 = \"lanes.pair\"() : () -> f32").err().unwrap();
    assert!(
        error.to_string().contains("must be `vector<2xf32>` or `vector<4xf32>`, but is `f32`"),
        "{error}"
    );
}
