//! `#[attr]`, `#[ty]` and `#[derive(Param)]`.

use dialect_runtime::prelude::*;

#[enum_attr(dialect = "demo", mnemonic = "unit")]
enum Unit {
    Thread,
    Block,
}

#[attr(dialect = "demo", format = "< struct(params) >", verify)]
struct Mapping {
    unit: Unit,
    #[default(1)]
    #[name = "stepSize"]
    step: u32,
    label: Option<String>,
    #[default]
    sizes: Vec<i64>,
}

impl Mapping<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.step() > 0, "expected a step above zero");
        Ok(())
    }
}

#[attr(dialect = "demo")]
struct AutoAttr;

#[attr(dialect = "demo", format = "< $value (`exact` $exact^)? >")]
struct Typed {
    value: i64,
    exact: Flag,
    #[self_type]
    ty: AnyType,
}

#[ty(dialect = "demo", mnemonic = "async.token")]
struct Token;

#[ty(dialect = "demo", format = "< $element , $guard >")]
struct GuardedType {
    #[default(|context| I32.into_type(context))]
    element: AnyType,
    guard: Token,
}

#[derive(Clone, Copy, Debug, PartialEq, Param)]
#[param(format = "$name : $ty (= $start^)?")]
struct Member<'c> {
    name: &'c str,
    ty: Type<'c>,
    start: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Param)]
struct Pair {
    low: u8,
    high: u8,
}

#[ty(dialect = "demo", format = "< $name (`(` $members^ `)`)? >")]
struct Record {
    name: String,
    #[mutable]
    members: Option<Vec<Member>>,
}

#[attr(dialect = "demo", format = "< $pair custom<Self>(ref($pair), $steps) >")]
struct Span {
    pair: Pair,
    steps: Option<u8>,
}

impl Span<'_> {
    const STARTS: Starts = Starts::with("every").optional();

    fn parse(parser: &mut Parser<'_>, pair: Pair) -> Result<Option<u8>> {
        Ok(parser.eat("every").then(|| pair.high.saturating_sub(pair.low)))
    }

    fn print(printer: &mut Printer<'_>, _: Pair, steps: Option<u8>) {
        if steps.is_some() {
            printer.text("every");
        }
    }
}

dialect! {
    static DEMO = "demo" {
        attrs: [Unit, Mapping, AutoAttr, Typed, Span],
        types: [Token, GuardedType, Record],
    }
}

#[test]
fn accessors_give_what_new_took() {
    let context = Context::new([&DEMO]);
    let mapping = Mapping::new(&context, Unit::Block, 4, Some("outer"), [2, 3]);
    assert_eq!((mapping.unit(), mapping.step(), mapping.label()), (Unit::Block, 4, Some("outer")));
    assert_eq!(mapping.sizes(), [2, 3]);
    assert_eq!(mapping, Mapping::new(&context, Unit::Block, 4, Some("outer"), vec![2, 3]));
    assert_ne!(mapping, Mapping::new(&context, Unit::Block, 4, None, [2, 3]));
    assert_eq!(
        mapping.to_string(),
        r#"#demo.mapping<unit =  block, stepSize = 4, label = "outer", sizes = 2, 3>"#
    );
    assert!(mapping.is::<Mapping>() && !mapping.is::<Typed>());

    let typed = Typed::new(&context, -1, true, F32);
    assert!(typed.exact() && typed.value() == -1 && typed.ty().is::<F32>());
}

#[test]
fn a_definition_without_fields_is_a_value() {
    let context = Context::new([&DEMO]);
    let guarded = GuardedType::new(&context, F32, Token);
    assert_eq!(guarded.guard(), Token::new(&context));
    assert_eq!(Token.into_type(&context), Token::new(&context).into());
    assert!(IntoAttr::<AutoAttr>::into_attr(AutoAttr, &context).is::<AutoAttr>());
}

#[test]
fn a_mutable_parameter_is_set_once() {
    let context = Context::new([&DEMO]);
    let record = Record::new(&context, "node");
    assert_eq!(record.members(), None);
    let next = Member { name: "next", ty: record.into(), start: Some(8) };
    record.set_members([next]).unwrap();
    assert_eq!(Record::new(&context, "node").members().unwrap(), [next]);
    assert!(record.set_members([next, next]).is_err());
}

#[constraint(expected = "a record with members")]
fn HasMembers(record: Record<'_>) -> bool {
    record.members().is_some()
}

#[test]
fn a_verdict_follows_a_mutable_parameter_that_is_set_after_it() {
    let context = Context::new([&DEMO]);
    let record = Record::new(&context, "late");
    let holder: Type<'_> = TupleType::new(&context, [record]).into();
    assert!(!holder.is::<TupleOf<HasMembers>>());
    record.set_members([Member { name: "next", ty: holder, start: None }]).unwrap();
    assert!(holder.is::<TupleOf<HasMembers>>());
}

#[test]
fn a_parameter_struct_is_read_back() {
    let context = Context::new([&DEMO]);
    let pair = Pair { low: 1, high: 200 };
    assert_eq!(Span::new(&context, pair, None).pair(), pair);
}
