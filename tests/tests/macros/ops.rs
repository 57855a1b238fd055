//! `#[op]`: every shape of field, through accessors, builders, setters and custom directives.

use dialect_runtime::prelude::*;

#[op(format = "attr-dict : type($result)")]
pub struct SourceOp {
    result: Res,
}

#[op(traits(NoTerminator))]
struct ShapesOp {
    one: Operand<I32>,
    maybe: Option<Operand>,
    many: Vec<Operand<I32>>,
    groups: Vec<Vec<Operand>>,
    #[name = "rowCount"]
    rows: u32,
    r#type: Option<AnyType>,
    label: Option<String>,
    #[default(7)]
    stored: i64,
    #[default(9)]
    implied: Option<i64>,
    #[default]
    sizes: Vec<i32>,
    #[prop]
    fast: Flag,
    exact: Res<I1>,
    token: Option<Res>,
    rest: Vec<Res>,
    body: Region<SingleBlock>,
    cleanup: Option<Region>,
    cases: Vec<Region>,
}

fn flag_for(ty: Type<'_>) -> Option<Type<'_>> {
    ty.is::<I32>().then(|| I1.into_type(ty.context()))
}

#[op(format = "$lhs , $rhs attr-dict : type($lhs)", verify, verify = has_parent)]
#[same_type(lhs, rhs)]
#[derived_type(result = flag_for(lhs))]
struct CompareOp {
    lhs: Operand,
    rhs: Operand,
    result: Res,
}

impl CompareOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.lhs() != self.rhs(), "expected two different values");
        Ok(())
    }
}

fn has_parent(op: Operation<'_>) -> Result<()> {
    ensure!(op.parent_op().is_some(), "expected a parent");
    Ok(())
}

#[op(format = "$element attr-dict", infer)]
struct ZeroOp {
    element: AnyType,
    result: Res,
}

impl<'ir> ZeroOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        Ok(vec![self.element()])
    }
}

/// `[%a : i32, %b : f32]`, then `all` if `count` is their number.
mod typed_list {
    use dialect_runtime::prelude::*;

    pub const STARTS: Starts = Starts::with("[");

    pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<Type<'c>>)> {
        let (mut names, mut types) = (Vec::new(), Vec::new());
        p.expect("[")?;
        while !p.eat("]") {
            names.push(p.operand()?);
            p.expect(":")?;
            types.push(p.ty()?);
            p.eat(",");
        }
        Ok((names, types))
    }

    pub fn print<'c>(p: &mut OpPrinter<'c>, values: Values<'c>, types: Types<'c>) {
        p.text("[");
        for (index, (value, ty)) in values.iter().zip(types).enumerate() {
            p.text(if index == 0 { "" } else { ", " });
            p.value(value);
            write!(p, " : {ty}");
        }
        p.text("]");
    }
}

#[op(format = "custom<typed_list>($items, type($items)) custom<Self>(ref($items), $count) attr-dict")]
struct PackOp {
    items: Vec<Operand>,
    count: Option<u64>,
}

impl PackOp<'_> {
    const STARTS: Starts = Starts::with("counted").optional();

    fn parse<'c>(p: &mut OpParser<'c>, items: Vec<OperandName<'c>>) -> Result<Option<u64>> {
        Ok(p.eat("counted").then_some(items.len() as u64))
    }

    fn print<'c>(p: &mut OpPrinter<'c>, _: Values<'c>, count: Option<u64>) {
        p.text(if count.is_some() { "counted" } else { "" });
    }
}

#[op(format = "$target [ $others ] attr-dict", traits(Terminator))]
struct JumpOp {
    target: Successor,
    others: Vec<Successor>,
}

dialect! {
    pub static TEST = "test" { ops: [SourceOp, ShapesOp, CompareOp, ZeroOp, PackOp, JumpOp] }
}

#[test]
fn a_directive_reads_and_prints_its_fields() -> Result<()> {
    let context = Context::new([&TEST]);
    let ir = Ir::parse(&context, "%0 = test.zero f32\ntest.pack [%0 : f32, %0 : f32] counted")?;
    let pack = ir.walk().find_map(|op| op.cast::<PackOp>()).unwrap();
    assert_eq!((pack.items().len(), pack.count()), (2, Some(2)));
    assert!(ir.to_string().contains("test.pack [%0 : f32, %0 : f32] counted\n"), "{ir}");
    Ok(())
}

#[test]
fn hooks_and_relations_run() {
    let context = Context::new([&TEST]);
    let compare = |ty: &str, rhs: &str| {
        let text = format!("%a = test.zero {ty}\n%b = test.zero {ty}\n%c = test.compare %a, {rhs} : {ty}");
        Ir::parse(&context, &text).map_err(|error| error.to_string())
    };
    let ir = compare("i32", "%b").unwrap();
    assert!(ir.walk().find_map(|op| op.cast::<CompareOp>()).unwrap().result().ty().is::<I1>());
    assert!(compare("i32", "%a").err().unwrap().contains("two different values"));
    assert!(compare("f32", "%b").is_err());
}

#[test]
fn accessors_give_what_the_builder_and_the_setters_took() -> Result<()> {
    let context = Context::new([&TEST]);
    let mut ir = Ir::parse(&context, "%0 = test.source : i32")?;
    ir.edit(|root, edit| {
        let source = root.walk().find_map(|op| op.cast::<SourceOp>()).unwrap();
        let (at, a) = (edit.at_end(source.parent_block().unwrap()), source.result());
        let b = ZeroOp::build(at).element(I32).finish().result();
        assert!(CompareOp::build(at).rhs(b).lhs(a).finish().result().ty().is::<I1>());

        let op = ShapesOp::build(at)
            .one(a)
            .many([a, b])
            .groups([vec![a], vec![], vec![b, a]])
            .rows(3)
            .label("first")
            .fast(true)
            .token(F32)
            .rest([I32, I32])
            .body((Index, F32), |at, block| {
                ZeroOp::build(at).element(block.arguments().types().last().unwrap()).finish();
            })
            .cases([], |_, _| {})
            .cases([I1], |_, _| {})
            .finish();
        assert_eq!((op.one(), op.maybe(), op.many().to_vec()), (a, None, vec![a, b]));
        assert_eq!(op.groups().iter().map(List::len).collect::<Vec<_>>(), [1, 0, 2]);
        assert_eq!((op.rows(), op.r#type(), op.label(), op.fast()), (3, None, Some("first"), true));
        assert_eq!((op.stored(), op.implied(), op.sizes().len()), (7, 9, 0));
        assert!(op.exact().ty().is::<I1>() && op.token().unwrap().ty().is::<F32>());
        assert_eq!((op.rest().len(), op.cases().len(), op.cleanup().is_some()), (2, 2, false));

        op.set_one(edit, b);
        op.set_maybe(edit, a);
        op.set_many(edit, []);
        op.set_groups(edit, [[b]]);
        op.set_label(edit, None);
        op.set_type(edit, F32);
        op.set_implied(edit, Some(1));
        op.set_sizes(edit, [4, 5]);
        op.set_fast(edit, false);
        assert_eq!((op.one(), op.maybe(), op.many().len(), op.groups().len()), (b, Some(a), 0, 1));
        assert_eq!((op.label(), op.implied(), op.fast()), (None, 1, false));
        assert!(op.r#type().unwrap().is::<F32>() && op.sizes() == [4, 5]);
    });
    ir.verify()?;
    assert!(ir.to_string().contains("rowCount = 3"), "{ir}");
    Ok(())
}
