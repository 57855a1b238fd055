//! Definitions whose plain text would be misread, each with the text that is written instead.

use dialect_runtime::prelude::*;

#[attr(dialect = "d", format = "< $high `` $low >")]
struct Digits {
    high: i32,
    low: i32,
}

#[attr(dialect = "d", format = "< $size `` `xa` >")]
struct Suffixed {
    size: i32,
}

#[attr(dialect = "d", format = "< $steps >")]
struct Steps {
    #[default([1, 2])]
    steps: Vec<i32>,
}

#[attr(dialect = "d", format = "< $steps [ $last ] >")]
struct NoSteps {
    #[default([0; 0])]
    steps: Vec<i32>,
    last: i32,
}

#[attr(dialect = "d", format = "< struct(params) >")]
struct Keyed {
    #[name = "row-count"]
    rows: i32,
}

#[attr(dialect = "d", format = "< $text >")]
struct Label {
    text: StringAttr,
}

#[op(format = "$from : : $to attr-dict")]
struct ApartOp {
    from: SymbolRef,
    to: SymbolRef,
}

#[op(format = "$from `` : `` : `` $to attr-dict")]
struct TightOp {
    from: SymbolRef,
    to: SymbolRef,
}

#[op(format = "$from `` : `` : `` $to attr-dict")]
struct PathOp {
    from: SymbolName,
    to: SymbolName,
}

#[op(format = "`{` `-` `` $value `}` attr-dict")]
struct BracedOp {
    value: AnyAttr,
}

#[op(format = "(`d.again` $again^)? attr-dict")]
struct AgainOp {
    again: Flag,
}

#[op(format = "$text attr-dict")]
struct SayOp {
    text: StringAttr,
}

#[op(format = "attr-dict")]
struct HöheOp {}

#[op(format = "attr-dict")]
struct LocOp {}

#[op(name = "3d", format = "attr-dict")]
struct SpaceOp {}

#[op(format = "$body attr-dict", default_dialect = "d", traits(NoTerminator))]
struct ScopeOp {
    body: Region,
}

#[ty(dialect = "d", format = "< custom<Self>($shape) `` $element >")]
struct Grid {
    shape: DenseArray<i64>,
    element: AnyType,
}

impl Grid<'_> {
    const STARTS: Starts = Starts::with("<number>");

    fn parse(parser: &mut Parser<'_>) -> Result<Vec<i64>> {
        parser.dimensions()
    }

    fn print(printer: &mut Printer<'_>, shape: &[i64]) {
        printer.dimensions(shape);
    }
}

#[ty(dialect = "d", format = "`tag` ($name^)?")]
struct Tagged {
    name: Option<String>,
}

#[op(format = "attr-dict : type($result)")]
struct TagOp {
    result: Res<Tagged>,
}

#[op(format = "attr-dict (`loud` $loud^)? `\\n`")]
struct LineOp {
    loud: Flag,
}

#[op(format = "attr-dict")]
struct LoudOp {}

#[ty(dialect = "d")]
struct Forgotten;

#[op(format = "attr-dict")]
struct MakeOp {
    result: Res<Forgotten>,
}

#[op(format = "attr-dict : type($result)")]
struct TypedOp {
    result: Res<Forgotten>,
}

dialect! {
    static CASES = "d" {
        ops: [ApartOp, TightOp, PathOp, BracedOp, AgainOp, SayOp, HöheOp, LocOp, SpaceOp, ScopeOp, MakeOp, TypedOp,
            TagOp, LineOp, LoudOp],
        attrs: [Digits, Suffixed, Steps, NoSteps, Keyed, Label],
        types: [Grid, Tagged],
    }
}

pub fn generic(ir: &Ir) -> String {
    let mut bytes = Vec::new();
    ir.write(&mut bytes, PrintOptions::default().generic(true)).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The ops of `source` are written as `expected`, but for spacing between lines, and both forms read back.
#[track_caller]
pub fn assert_written(dialect: &'static Dialect, source: &str, expected: &str) {
    let context = Context::new([dialect]);
    let ir = Ir::parse(&context, source).unwrap();
    let text = ir.to_string();
    let lines: Vec<_> = text.lines().map(str::trim).skip_while(|line| *line != "module {").collect();
    assert_eq!(lines.join(" ").trim_end(), format!("module {{ {expected} }}"));
    for form in [text, generic(&ir)] {
        assert_eq!(generic(&Ir::parse(&context, &form).unwrap()), generic(&ir));
    }
}

#[track_caller]
fn assert_spelled(attribute: Attribute<'_>, expected: &str) {
    assert_eq!(attribute.to_string(), expected);
    assert_eq!(Attribute::parse(attribute.context(), expected).unwrap(), attribute);
}

#[test]
fn tokens_that_would_join_get_a_space() {
    let context = Context::new([&CASES]);
    assert_spelled(*Digits::new(&context, 4, 2), "#d.digits<4 2>");
    assert_spelled(*Digits::new(&context, 4, -2), "#d.digits<4-2>");
    assert_spelled(*Suffixed::new(&context, 0), "#d.suffixed<0 xa>");
    assert_spelled(*Suffixed::new(&context, 1), "#d.suffixed<1xa>");
    assert_written(&CASES, "d.braced {- affine_map<(d0) -> (d0)>}", "d.braced{- #map}");
    assert_written(&CASES, "d.braced {- unit}", "d.braced{-unit}");
}

#[test]
fn dimensions_stay_joined_to_their_element() {
    assert_spelled(Type::from(Grid::new(&Context::new([&CASES]), [4, 8], F32)).into(), "!d.grid<4x8xf32>");
}

#[test]
fn the_end_of_an_op_does_not_take_the_next() {
    let text = r#"%0 = d.tag : !d<tagged tag> "d.h\C3\B6he"() : () -> ()"#;
    assert_written(&CASES, text, text);
    assert_written(&CASES, "d.scope { d.line d.loud }", "d.scope { line  d.loud }");
}

#[test]
fn colons_after_a_symbol_reference_do_not_extend_it() {
    assert_written(&CASES, r#""d.apart"() <{from = @a::@b, to = @c}> : () -> ()"#, "d.apart @a::@b : : @c");
    assert_written(&CASES, r#""d.tight"() <{from = @a, to = @c}> : () -> ()"#, "d.tight @a: :@c");
    assert_written(&CASES, "d.path @a::@c", "d.path @a::@c");
}

#[test]
fn an_empty_list_differs_from_its_default() {
    let context = Context::new([&CASES]);
    assert_spelled(*Steps::new(&context, [0; 0]), "#d.steps<[]>");
    assert_spelled(*Steps::new(&context, [1, 2]), "#d.steps<>");
    assert_spelled(*NoSteps::new(&context, [0; 0], 3), "#d.no_steps<[3]>");
}

#[test]
fn a_key_that_is_no_identifier_is_quoted() {
    assert_spelled(*Keyed::new(&Context::new([&CASES]), 7), r#"#d.keyed<"row-count" = 7>"#);
}

#[test]
fn a_keyword_does_not_take_the_name_of_the_next_op() {
    let plain = r#""d.again"() : () -> ()"#;
    assert_written(&CASES, &format!("{plain} {plain}"), &format!("{plain} d.again"));
    assert_written(&CASES, "d.again d.again d.again", "d.again d.again d.again");
}

#[test]
fn a_string_keeps_its_type() {
    let typed = r#""d.say"() <{text = "hi" : i8}> : () -> ()"#;
    assert_written(&CASES, typed, typed);
    let context = Context::new([&CASES]);
    let error = Label::new(&context, StringAttr::typed(&context, "hi", I8)).verify().unwrap_err();
    assert!(error.message().contains("a string with a type"), "{error}");
}

#[test]
fn names_that_would_be_misread_are_written_in_full() {
    assert_written(&CASES, r#""d.höhe"() : () -> ()"#, r#""d.h\C3\B6he"() : () -> ()"#);
    assert_written(&CASES, "d.scope { d.loc d.loc d.3d d.again }", "d.scope { d.loc d.loc d.3d again }");
}

#[test]
fn a_type_that_an_op_names_need_not_be_listed() {
    assert_written(&CASES, "%0 = d.make", "%0 = d.make");
    assert_written(&CASES, "%0 = d.typed : !d.forgotten", "%0 = d.typed : !d.forgotten");
    assert!(Ir::parse(&Context::new([&CASES]), "%0 = d.typed :").is_err());
}
