//! Lookahead, names in directives, mixed lists and enum properties, each on a definition of its own.

use dialect_runtime::mixed::{Mixed, index_list};
use dialect_runtime::prelude::*;
use dialect_runtime::properties::EnumProp;

use crate::cases::{assert_written, generic};

#[op(format = "$start (, `most` = $most^)? (, `least` = $least^)? attr-dict")]
struct LimitOp {
    start: i64,
    most: Option<i64>,
    least: Option<i64>,
}

#[attr(dialect = "e", format = "< $start (, `most` $most^)? (, `least` $least^)? >")]
struct Limits {
    start: i64,
    most: Option<i64>,
    least: Option<i64>,
}

#[op(format = "oilist(`legacy` | `no` `wait` $no_wait | `no` `sync` [ $no_sync ]) attr-dict")]
struct RunOp {
    no_wait: Option<i64>,
    no_sync: Option<i64>,
}

/// Its name is that of its result, unless `name ".."` gives another.
#[op(format = "custom<Self>($name) attr-dict", names)]
struct WireOp {
    name: String,
    wire: Res<I1>,
}

impl<'ir> WireOp<'ir> {
    const STARTS: Starts = Starts::with("name").optional();

    fn parse(parser: &mut OpParser<'ir>) -> Result<&'ir str> {
        if parser.eat("name") {
            Ok(parser.string()?.as_str())
        } else {
            Ok(parser.result_name(0).unwrap_or_default())
        }
    }

    fn print(printer: &mut OpPrinter<'ir>, name: &str) {
        let wire = printer.op().all_results().first();
        if wire.and_then(|wire| printer.value_name(wire)).as_deref() != Some(name) {
            printer.text("name ");
            printer.string(name);
        }
    }

    fn names(self, names: &mut Names<'ir>) {
        names.value(self.wire(), self.name());
    }
}

/// It keeps the names of its ports, and then those of its results.
#[op(format = "custom<Self>($labels, $body) attr-dict : type($outputs)", traits(NoTerminator), names)]
struct UnitOp {
    labels: Vec<String>,
    outputs: Vec<Res>,
    body: Region,
}

impl<'ir> UnitOp<'ir> {
    const STARTS: Starts = Starts::with("(");

    fn parse(parser: &mut OpParser<'ir>) -> Result<(Vec<&'ir str>, Region<'ir>)> {
        let mut labels = parser.list("(", ")", |parser| {
            let (port, ty) = parser.typed_argument()?;
            parser.bind(port, ty);
            Ok(port.name())
        })?;
        let body = parser.region()?;
        labels.extend((0..).map_while(|index| parser.result_name(index)));
        Ok((labels, body))
    }

    fn print(printer: &mut OpPrinter<'ir>, _: List<'ir, &'ir str>, body: Region<'ir>) {
        printer.text("(");
        printer.separated(body.arguments(), OpPrinter::typed_argument);
        printer.text(") ");
        printer.region(body);
    }

    fn names(self, names: &mut Names<'ir>) {
        let values = self.body().arguments().iter().chain(self.outputs());
        values.zip(self.labels()).for_each(|(value, label)| names.value(value, label));
    }
}

#[op(format = "custom<index_list::scalable>($sizes, $static_sizes, $scalable) attr-dict")]
struct TileOp {
    #[mixed(static_sizes)]
    sizes: Vec<Operand<I1>>,
    static_sizes: DenseArray<i64>,
    scalable: DenseArray<bool>,
}

#[enum_attr(dialect = "e", mnemonic = "tone")]
enum Tone {
    Warm,
    Cold,
}

#[bit_enum_attr(int = i8, separator = ", ")]
enum Halves {
    Front,
    Back,
}

#[op(format = "$tone ($halves^)? `(` `)` attr-dict")]
struct NamedOp {
    #[prop(named = "tone")]
    tone: EnumProp<Tone>,
    #[prop(named = "halves")]
    #[default]
    halves: EnumProp<Halves>,
}

#[op(format = "prop-dict attr-dict")]
struct StoredOp {
    #[prop]
    as_attribute: Keyword<Tone>,
    #[prop]
    as_integer: EnumProp<Tone>,
}

#[op(format = "$halves attr-dict")]
struct HalvesOp {
    #[prop]
    halves: EnumProp<Halves>,
}

#[op(format = "($tone^)? (`times` $times^)? attr-dict `end`")]
struct PaintOp {
    tone: Option<Keyword<Tone>>,
    #[default(1)]
    times: Option<i64>,
}

dialect! {
    static GRAMMAR = "e" {
        ops: [LimitOp, RunOp, WireOp, UnitOp, TileOp, NamedOp, StoredOp, HalvesOp, PaintOp],
        attrs: [Limits, Tone],
        enums: [Halves],
    }
}

#[track_caller]
fn assert_kept(text: &str) {
    assert_written(&GRAMMAR, text, text);
}

#[test]
fn groups_may_share_their_first_token() {
    let context = Context::new([&GRAMMAR]);
    for rest in ["", ", most = 2", ", least = 3", ", most = 2, least = 3"] {
        assert_kept(&format!("e.limit 1{rest}"));
        let attribute = format!("#e.limits<1{}>", rest.replace(" =", ""));
        assert_eq!(Attribute::parse(&context, &attribute).unwrap().to_string(), attribute);
    }
    let error = Ir::parse(&context, "e.limit 1, most 2").unwrap_err();
    assert_eq!(error.message(), "expected `=`, found `2`");
}

#[test]
fn a_clause_without_a_field_is_only_read() {
    assert_written(&GRAMMAR, "e.run no sync[2] legacy no wait 1", "e.run no wait 1 no sync[2]");
    assert!(Ir::parse(&Context::new([&GRAMMAR]), "e.run legacy legacy").is_err());
}

#[test]
fn a_directive_reads_and_checks_the_name_of_a_result() {
    assert_kept("%clock = e.wire");
    assert_written(&GRAMMAR, r#"%a = e.wire %b = e.wire name "a""#, r#"%a = e.wire %a_0 = e.wire name "a""#);
    assert_written(&GRAMMAR, r#"%0 = e.wire name "x y""#, r#"%x_y = e.wire name "x y""#);
}

#[test]
fn a_directive_reads_the_names_of_arguments_and_of_several_results() {
    assert_kept("%out = e.unit (%reset: i1) { %inner = e.wire } : i1");
    let context = Context::new([&GRAMMAR]);
    let text = "%top = e.unit () { %a:2, %b = e.unit (%in: i1) { %w = e.wire } : i1, i1, i1 } : i1";
    let ir = Ir::parse(&context, text).unwrap();
    let mut labels: Vec<_> = ir.walk().of::<UnitOp>().map(|unit| unit.labels().to_vec()).collect();
    labels.sort();
    assert_eq!(labels, [vec!["in", "a", "a", "b"], vec!["top"]]);
}

#[test]
fn a_mixed_list_is_read_built_and_set_as_one() {
    assert_kept("%n = e.wire e.tile [4, [%n], [8]]");
    let context = Context::new([&GRAMMAR]);
    let mut ir = Ir::parse(&context, "%n = e.wire e.tile [4, %n]").unwrap();
    ir.edit(|root, edit| {
        let tile = root.walk().of::<TileOp>().next().unwrap();
        let n = tile.sizes().first().unwrap();
        assert_eq!(tile.mixed_sizes().to_vec(), [Mixed::Constant(4), Mixed::Value(n)]);
        TileOp::build(edit.after(tile)).mixed_sizes(tile.mixed_sizes()).scalable([true, false]).finish();
        tile.set_mixed_sizes(edit, [n, n]);
    });
    assert!(ir.to_string().contains("e.tile [%n, %n]\n  e.tile [[4], %n]"), "{ir}");
    assert!(Ir::parse(&context, "e.tile [-9223372036854775808]").is_err());
}

#[test]
fn enum_properties_are_written_as_in_ods() {
    assert_kept("e.named tone<cold>()");
    assert_kept("e.named tone<warm> halves<front, back>()");
    assert_kept("e.halves front, back");
    let stored = "e.stored <{as_attribute = #e<tone cold>, as_integer = 1 : i32}>";
    assert_kept(stored);
    assert_written(&GRAMMAR, "e.stored <{as_attribute = 1, as_integer = #e<tone cold>}>", stored);

    let context = Context::new([&GRAMMAR]);
    assert!(Ir::parse(&context, "e.stored <{as_attribute = 2, as_integer = 0}>").is_err());
    let mut ir = Ir::parse(&context, "e.named tone<warm>()").unwrap();
    ir.edit(|root, edit| root.walk().of::<NamedOp>().next().unwrap().set_tone(edit, Tone::Cold));
    assert!(generic(&ir).contains("<{halves = 0 : i8, tone = 1 : i32}>"));
}

#[test]
fn an_optional_case_may_be_quoted() {
    let ir = Ir::parse(&Context::new([&GRAMMAR]), r#"e.paint "cold" times 1 end"#).unwrap();
    assert!(ir.to_string().contains("e.paint cold times 1 end"), "{ir}");
}
