//! A dialect from another crate joins `convert-to-llvm`.

#![cfg(feature = "lowerings")]

use dialect_lowerings::llvm::{
    ConvertToLlvm, Options, ToLlvm, UnrankedDescriptor, address_space_rules, patterns, string_constant,
    type_rules,
};
use dialect_runtime::prelude::*;
use dialects::{arith, func, llvm, memref};

/// Two bounds, which are lowered as two values.
#[ty(dialect = "shelf")]
pub struct SpanType;

/// How many places a span has.
#[op(format = "$span attr-dict")]
pub struct LengthOp {
    span: Operand<SpanType>,
    result: Res<Index>,
}

/// Shows a buffer under a title.
#[op(format = "$title , $buffer attr-dict : type($buffer)")]
pub struct ShowOp {
    title: String,
    buffer: Operand<BaseMemRefType>,
}

fn to_llvm(options: &Options) -> Conversion<'static> {
    let width = options.index_bitwidth;
    let types = TypeConverter::new()
        .try_rule(move |ty, _| {
            Ok(ty.is::<SpanType>().then(|| vec![*IntegerType::new(ty.context(), width); 2]))
        })
        .merge(address_space_rules(|space| (space.cast::<String>() == Some("near")).then_some(3)));
    Conversion::new(types)
        .lower::<LengthOp>(|op, edit| {
            let [start, end] = edit.values(op.span())[..] else { bail!("expected two bounds") };
            edit.replace(op, arith::SubIOp::build(edit.before(op)).lhs(end).rhs(start).finish());
            Ok(())
        })
        .lower::<ShowOp>(|op, edit| {
            let at = edit.before(op);
            let buffer = UnrankedDescriptor::of(at, edit, op.buffer())?;
            let arguments = [string_constant(at, "title", op.title())?, buffer.rank(), buffer.ranked()];
            llvm::CallOp::build(at)
                .callee(SymbolRef::new(op.context(), "show"))
                .callee_operands(arguments)
                .finish();
            edit.erase(op);
            Ok(())
        })
}

dialect! {
    /// A user's dialect.
    pub static SHELF = "shelf" {
        ops: [LengthOp, ShowOp],
        types: [SpanType],
        depends: [arith::ARITH],
        interfaces: [ToLlvm = to_llvm],
    }
}

const PROGRAM: &str = r#"
    llvm.func @show(!llvm.ptr, i32, !llvm.ptr)
    func.func private @whole() -> !shelf.span
    func.func @last(%books: memref<?xf32, "near">) -> f32 {
      shelf.show "books", %books : memref<?xf32, "near">
      %span = call @whole() : () -> !shelf.span
      %length = shelf.length %span
      %book = memref.load %books[%length] : memref<?xf32, "near">
      return %book : f32
    }"#;

fn lowered(dialects: &[&str]) -> Result<Ir> {
    let mut ir = Ir::parse(&Context::new([&SHELF, &func::FUNC, &llvm::LLVM, &memref::MEMREF]), PROGRAM)?;
    let mut pass = ConvertToLlvm::default();
    (pass.index_bitwidth, pass.filter_dialects) = (32, dialects.iter().map(|&name| name.into()).collect());
    Pipeline::new().then(pass).run(&mut ir).map(|()| ir)
}

#[test]
fn its_ops_types_and_memory_spaces_are_lowered_with_the_shipped_ones() {
    let ir = lowered(&[]).unwrap();
    let text = ir.to_string();
    assert!(ir.walk().skip(1).all(|op| op.dialect_name() == "llvm"), "{text}");
    for expected in [
        "llvm.func @whole() -> !llvm.struct<(i32, i32)>",
        "llvm.func @last(%arg0: !llvm.ptr<3>, %arg1: !llvm.ptr<3>, %arg2: i32, %arg3: i32, %arg4: i32) -> f32",
        "@title(dense<[98, 111, 111, 107, 115, 0]>",
        "llvm.sub",
    ] {
        assert!(text.contains(expected), "no `{expected}` in {text}");
    }
}

#[test]
fn dialects_can_be_chosen() {
    let text = lowered(&["shelf"]).unwrap().to_string();
    assert!(
        text.contains("arith.subi") && text.contains("memref.load") && !text.contains("shelf.length"),
        "{text}"
    );
    let error = lowered(&["scf"]).unwrap_err();
    assert!(error.message().contains("no loaded dialect `scf`"), "{error}");
}

#[test]
fn only_a_partial_conversion_keeps_what_its_patterns_skip() {
    let outcome = |conversion: Conversion<'_>| {
        let text = "%0 = arith.constant dense<1> : tensor<2xi8>  %1 = arith.constant 1 : i8";
        let mut ir = Ir::parse(&Context::new([&arith::ARITH, &llvm::LLVM]), text).unwrap();
        ir.edit(|root, edit| conversion.apply(root, edit))
            .map(|()| ir.walk().of::<arith::ConstantOp>().count())
            .ok()
    };
    let whole = Conversion::new(type_rules(&Options::default())).patterns(patterns::arith());
    assert_eq!(outcome(whole.clone()), None);
    assert_eq!(outcome(whole.clone().partial()), Some(1));
    assert_eq!(outcome(whole.partial().illegal_dialect(&arith::ARITH)), None);
}

#[test]
fn a_struct_whose_new_name_leads_back_to_it_is_refused() {
    let context = Context::new([&llvm::LLVM]);
    let text = r#"!llvm.struct<"_Converted.a", (struct<"a", (struct<"a">, index)>)>"#;
    let error =
        type_rules(&Options::default()).try_convert(Type::parse(&context, text).unwrap()).unwrap_err();
    assert!(error.message().ends_with("it contains itself"), "{error}");
}
