//! Sizes and alignments, of the shipped types and of a user's.

#![cfg(feature = "llvm")]

use dialect_runtime::prelude::*;
use dialects::dlti::{DataLayout, Endianness, Layout, TypeLayout};
use dialects::llvm::PointerType;

/// A value and a byte that says whether it is there.
#[ty(dialect = "demo", format = "< $payload >", interfaces(TypeLayout))]
struct Maybe {
    payload: AnyType,
}

impl<'c> TypeLayout<'c> for Maybe<'c> {
    fn layout(&self, rules: &DataLayout<'c>) -> Option<Layout> {
        rules.of(self.payload()).map(|payload| Layout { bits: payload.bits + 8, ..payload })
    }
}

dialect! { static DEMO = "demo" { types: [Maybe] } }

fn module(entries: &str) -> Ir {
    let context = Context::new(dialects::all().chain([&DEMO]));
    Ir::parse(&context, &format!("module attributes {{dlti.dl_spec = #dlti.dl_spec<{entries}>}} {{}}"))
        .unwrap()
}

/// The size and the two alignments, in bytes.
fn measure(ir: &Ir, ty: &str) -> Option<[u64; 3]> {
    let layout = DataLayout::at(ir.root()).of(Type::parse(ir.context(), ty).unwrap())?;
    Some([layout.size(), layout.alignment, layout.preferred_alignment])
}

#[test]
fn types_have_default_layouts() {
    let ir = module("");
    for (ty, expected) in [
        ("i1", Some([1, 1, 1])),
        ("i24", Some([3, 4, 4])),
        ("index", Some([8, 4, 8])),
        ("f80", Some([10, 16, 16])),
        ("complex<f80>", Some([26, 16, 16])),
        ("vector<2x3xf32>", Some([32, 32, 32])),
        ("!llvm.ppc_fp128", Some([16, 16, 16])),
        ("!llvm.array<3 x i24>", Some([12, 4, 4])),
        ("!llvm.struct<(i8, ptr, i16)>", Some([24, 8, 8])),
        ("!llvm.struct<packed (i8, ptr)>", Some([9, 1, 8])),
        ("!llvm.array<2 x !demo.maybe<f32>>", Some([16, 4, 4])),
        ("tensor<2xf32>", None),
        (r#"!llvm.struct<"endless", (i8, struct<"endless">)>"#, None),
        ("!llvm.array<4611686018427387904 x i32>", None),
    ] {
        assert_eq!(measure(&ir, ty), expected, "{ty}");
    }
}

#[test]
fn entries_change_them() {
    let ir = module(
        r#"index = 16, i16 = dense<[8, 16]> : vector<2xi64>, i64 = dense<64> : vector<1xi64>,
           !llvm.ptr = dense<[32, 32, 64, 24]> : vector<4xi64>, !llvm.ptr<1> = dense<16> : vector<3xi64>,
           !llvm.struct<()> = dense<[16, 64]> : vector<2xi64>, "dlti.endianness" = "big""#,
    );
    for (ty, expected) in [
        ("index", [2, 1, 2]),
        ("i17", [3, 8, 8]),
        ("i256", [32, 8, 8]),
        ("!llvm.ptr<1>", [2, 2, 2]),
        ("!llvm.ptr<7>", [4, 4, 8]),
        ("!llvm.struct<(i16)>", [2, 2, 8]),
        ("!demo.maybe<index>", [3, 1, 2]),
    ] {
        assert_eq!(measure(&ir, ty), Some(expected), "{ty}");
    }
    let rules = DataLayout::at(ir.root());
    assert_eq!(rules.endianness(), Some(Endianness::Big));
    assert_eq!([0, 1].map(|space| PointerType::new(ir.context(), space).index_width(&rules)), [24, 16]);
}
