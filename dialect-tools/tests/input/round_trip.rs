//! Random builtin types and attributes, from fixed seeds, print as text that reads back as the same value.

use dialect_runtime::prelude::*;
use fastrand::Rng;

const FLOATS: [(&str, u32); 12] = [
    ("f4E2M1FN", 4),
    ("f6E3M2FN", 6),
    ("f8E5M2", 8),
    ("f8E4M3FN", 8),
    ("f8E4M3FNUZ", 8),
    ("f8E8M0FNU", 8),
    ("bf16", 16),
    ("f16", 16),
    ("tf32", 19),
    ("f32", 32),
    ("f64", 64),
    ("f128", 128),
];

/// Writes random text that is valid.
struct Writer(Rng);

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    fn list(&mut self, count: usize, mut item: impl FnMut(&mut Self) -> String) -> String {
        (0..count).map(|_| item(self)).collect::<Vec<_>>().join(", ")
    }

    fn few(&mut self, item: impl FnMut(&mut Self) -> String) -> String {
        let count = self.0.usize(..4);
        self.list(count, item)
    }

    fn bytes(&mut self) -> Vec<u8> {
        let byte = |p: &mut Self| if p.0.bool() { p.0.u8(..) } else { p.pick(b"ab0_.$ \"\\\n") };
        (0..self.0.usize(..6)).map(|_| byte(self)).collect()
    }

    fn string(&mut self) -> String {
        format!("\"{}\"", self.bytes().iter().map(|byte| format!("\\{byte:02x}")).collect::<String>())
    }

    /// A number type and its width.
    fn scalar(&mut self) -> (String, u32) {
        let ((float, bits), width) = (self.pick(&FLOATS), self.0.u32(1..=128));
        if self.0.bool() {
            (float.into(), bits)
        } else {
            (format!("{}{width}", self.pick(&["i", "ui"])), width)
        }
    }

    fn bits(&mut self, width: u32) -> String {
        format!("{:#X}", self.0.u128(..) >> (128 - width))
    }

    fn shape(&mut self, sizes: &[&str]) -> String {
        (0..self.0.usize(..3)).map(|_| self.pick(sizes)).collect()
    }

    fn ty(&mut self, depth: u32) -> String {
        let (scalar, sizes) = (self.scalar().0, ["0x", "3x", "?x"]);
        let inner = |p: &mut Self| p.few(|p| p.ty(depth - 1));
        match self.0.u8(..if depth == 0 { 5 } else { 8 }) {
            0 => scalar,
            1 => self.pick(&["index", "none", "si7", "f80", "!t.plain", "!t<\"a>\">"]).into(),
            2 => format!("complex<{scalar}>"),
            3 => format!("vector<{}{scalar}>", self.shape(&["2x", "[4]x"])),
            4 => format!("memref<{}{scalar}, {}>", self.shape(&sizes), self.0.u8(..3)),
            5 => format!("tensor<{}{scalar}, {}>", self.shape(&sizes), self.attribute(depth - 1)),
            6 => format!("tuple<{}>", inner(self)),
            _ => format!("({}) -> ({})", inner(self), inner(self)),
        }
    }

    fn location(&mut self, depth: u32) -> String {
        let inner = |p: &mut Self| p.location(depth - 1);
        match self.0.u8(..if depth == 0 { 2 } else { 5 }) {
            0 => "unknown".into(),
            1 => format!("{}:1:{} to {}:2", self.string(), self.0.u8(..3), self.0.u8(..3)),
            2 => format!("{}({})", self.string(), inner(self)),
            3 => format!("callsite({} at {})", inner(self), inner(self)),
            _ => format!("fused{}[{}]", self.pick(&["", "<1>"]), self.few(inner)),
        }
    }

    fn affine(&mut self, depth: u32) -> String {
        let inner = |p: &mut Self| p.affine(depth - 1);
        match self.0.u8(..if depth == 0 { 1 } else { 3 }) {
            0 => self.pick(&["d0", "d1", "s0", "3", "-2"]).into(),
            1 => format!("({} {} {})", inner(self), self.pick(&["+", "-"]), inner(self)),
            _ => {
                let operator = self.pick(&["*", "floordiv", "ceildiv", "mod"]);
                format!("({} {operator} {})", inner(self), self.pick(&["s0", "2", "4", "-1"]))
            }
        }
    }

    fn attribute(&mut self, depth: u32) -> String {
        let ((scalar, width), count) = (self.scalar(), self.pick(&[1, 2, 5, 101]));
        match self.0.u8(..if depth == 0 { 7 } else { 11 }) {
            0 => format!("{} : {scalar}", self.bits(width)),
            1 => {
                format!("{}.{}e{} : {}", self.0.i16(..), self.0.u32(..), self.0.i8(..), self.pick(&FLOATS).0)
            }
            2 => format!("dense<[{}]> : tensor<{count}x{scalar}>", self.list(count, |p| p.bits(width))),
            3 => {
                format!("array<{}: {}>", self.pick(&["i32", "ui32", "f32"]), self.list(count, |p| p.bits(32)))
            }
            4 => self.string(),
            5 => format!("@{}::@{}", self.string(), self.string()),
            6 => format!("strided<[{}], offset: ?>", self.few(|p| p.0.i32(..).to_string())),
            7 => format!("loc({})", self.location(depth)),
            8 => self.ty(depth - 1),
            9 => format!("[{}]", self.few(|p| p.attribute(depth - 1))),
            _ => format!("{{flag, \"k{} = {}}}", &self.string()[1..], self.attribute(depth - 1)),
        }
    }
}

fn assert_round_trips(write: impl Fn(&mut Writer) -> String) {
    let context = Context::new([]).allow_unregistered(true);
    for seed in 0..2_000 {
        let value = Attribute::parse(&context, &write(&mut Writer(Rng::with_seed(seed)))).unwrap();
        assert_eq!(Attribute::parse(&context, &value.to_string()), Ok(value), "seed {seed}");
    }
}

#[test]
fn types() {
    assert_round_trips(|writer| writer.ty(3));
}

#[test]
fn attributes() {
    assert_round_trips(|writer| writer.attribute(2));
}

/// As in MLIR, `a + (b + c)` may read back as `(a + b) + c`. Its text and its value stay.
#[test]
fn affine_maps_keep_their_text_and_value() {
    let context = Context::new([]);
    let read = |text: &str| Attribute::parse(&context, text).unwrap().cast::<AffineMap>().unwrap();
    let value = |map: AffineMap<'_>| map.results().first().unwrap().evaluate(&[17, -5], &[3]);
    for seed in 0..5_000 {
        let map = read(&format!("affine_map<(d0, d1)[s0] -> ({})>", Writer(Rng::with_seed(seed)).affine(4)));
        let again = read(&map.to_string());
        assert_eq!((again.to_string(), value(again)), (map.to_string(), value(map)), "seed {seed}");
    }
}

#[test]
fn strings_keep_any_bytes() {
    let (context, mut writer) = (Context::new([]), Writer(Rng::with_seed(0)));
    for _ in 0..2_000 {
        let bytes = writer.bytes();
        let text = Attribute::from(StringAttr::new(&context, &bytes)).to_string();
        assert!(text.is_ascii());
        assert_eq!(
            Attribute::parse(&context, &text).unwrap().cast::<StringAttr>().unwrap().as_bytes(),
            bytes
        );
    }
}

#[cfg(feature = "affine")]
#[test]
fn an_empty_region_gives_the_loop_around_it_no_aliases() {
    let test = "affine.if affine_set<(d0) : (d0 - 3 >= 0)>(%i) {}";
    let output = crate::printed(&[], &format!("affine.for %i = 0 to 9 {{ {test} {test} }}"));
    assert!(output.starts_with("#set = ") && !output.contains("#map"), "{output}");
}
