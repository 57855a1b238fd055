//! The algebra of affine expressions, maps and sets, checked against plain evaluation.

use dialect_runtime::builtin::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use dialect_runtime::builtin::{AffineExpr, AffineMap, IntegerSet};
use dialect_runtime::{Attribute, Context};
use fastrand::Rng;

const DIMS: usize = 3;
const SYMBOLS: usize = 2;

fn map<'c>(context: &'c Context, body: &str) -> AffineMap<'c> {
    Attribute::parse(context, &format!("affine_map<{body}>")).unwrap().cast::<AffineMap>().unwrap()
}

fn random_expr<'c>(context: &'c Context, rng: &mut Rng, depth: u32) -> AffineExpr<'c> {
    let symbol = AffineExpr::symbol(context, rng.usize(..SYMBOLS));
    if depth == 0 {
        let dim = AffineExpr::dim(context, rng.usize(..DIMS));
        return [dim, dim, symbol, AffineExpr::constant(context, rng.i64(-9..10))][rng.usize(..4)];
    }
    let operator = [Add, Add, Add, Mul, Mul, Mod, FloorDiv, CeilDiv][rng.usize(..8)];
    let rhs = match operator {
        Add => {
            let depth = rng.u32(..depth);
            random_expr(context, rng, depth)
        }
        _ if rng.u8(..4) == 0 => symbol,
        Mul => AffineExpr::constant(context, rng.i64(-8..9)),
        _ => AffineExpr::constant(context, rng.i64(1..9)),
    };
    AffineExpr::binary(operator, random_expr(context, rng, depth - 1), rhs)
}

fn random_map<'c>(context: &'c Context, rng: &mut Rng) -> AffineMap<'c> {
    let results = [1, 3, 5].map(|depth| random_expr(context, rng, depth));
    AffineMap::new(context, DIMS, SYMBOLS, results).unwrap()
}

/// Symbols are positive, since they may divide.
fn random_point(rng: &mut Rng) -> ([i64; DIMS], [i64; SYMBOLS]) {
    (std::array::from_fn(|_| rng.i64(-40..40)), std::array::from_fn(|_| rng.i64(1..9)))
}

#[test]
fn simplifying_keeps_the_value() {
    let (context, mut rng) = (Context::new([]), Rng::with_seed(1));
    let mut changed = 0;
    for _ in 0..3000 {
        let map = random_map(&context, &mut rng);
        let simple = map.simplify();
        changed += usize::from(simple != map);
        for _ in 0..4 {
            let (dims, symbols) = random_point(&mut rng);
            let expected = map.evaluate(&dims, &symbols).unwrap();
            assert_eq!(simple.evaluate(&dims, &symbols), Some(expected), "{map} became {simple}");
        }
    }
    assert!(changed > 1000, "only {changed} maps changed");
}

#[test]
fn a_composition_applies_one_map_after_the_other() {
    let (context, mut rng) = (Context::new([]), Rng::with_seed(2));
    for _ in 0..500 {
        let (outer, inner) = (random_map(&context, &mut rng), random_map(&context, &mut rng));
        let ((dims, inner_symbols), (_, outer_symbols)) = (random_point(&mut rng), random_point(&mut rng));
        let expected =
            outer.evaluate(&inner.evaluate(&dims, &inner_symbols).unwrap(), &outer_symbols).unwrap();
        let found = outer.compose(inner).unwrap().evaluate(&dims, &[outer_symbols, inner_symbols].concat());
        assert_eq!(found, Some(expected), "{outer} after {inner}");
    }
    assert!(AffineMap::identity(&context, 2).compose(AffineMap::identity(&context, 3)).is_err());
}

#[test]
fn dropping_unused_inputs_keeps_the_value() {
    let (context, mut rng) = (Context::new([]), Rng::with_seed(3));
    for _ in 0..500 {
        let map = AffineMap::new(&context, DIMS, SYMBOLS, [random_expr(&context, &mut rng, 2)]).unwrap();
        let (dims, symbols) = random_point(&mut rng);
        let kept_dims: Vec<_> = map.used_dims().iter().map(|&at| dims[at]).collect();
        let kept_symbols: Vec<_> = map.used_symbols().iter().map(|&at| symbols[at]).collect();
        let small = map.drop_unused_dims().drop_unused_symbols();
        assert_eq!((small.dim_count(), small.symbol_count()), (kept_dims.len(), kept_symbols.len()));
        assert_eq!(small.evaluate(&kept_dims, &kept_symbols), map.evaluate(&dims, &symbols));
    }
}

#[test]
fn flattening_finds_what_building_does_not() {
    let context = Context::new([]);
    for (given, expected) in [
        ("d1 + d0 + 3 - d1 + d0", "d0 * 2 + 3"),
        ("(d0 * 6 + d1 * 9) ceildiv 12", "(d0 * 2 + d1 * 3) ceildiv 4"),
        ("d0 mod 4 + d1 + (d0 floordiv 4) * 4", "d0 + d1"),
        ("(d0 - d0 mod 8) mod 4", "0"),
        ("(d0 * s0 + s0 * 3) floordiv s0", "d0 + 3"),
        ("(d0 * s0 + s0) mod s0", "0"),
        ("(d0 + d1 - (d0 + d1) mod s0) mod s0", "0"),
        ("d1 * s0 + d0 - d1 * s0", "d0"),
        ("(d1 + d0 + d1) floordiv -2", "(d1 + d0 + d1) floordiv -2"),
    ] {
        let [given, expected] =
            [given, expected].map(|body| map(&context, &format!("(d0, d1)[s0] -> ({body})")));
        assert_eq!(given.simplify(), expected);
    }
}

#[test]
fn permutations_have_inverses() {
    let context = Context::new([]);
    let rotation = AffineMap::permutation(&context, &[1, 2, 0]).unwrap();
    assert!(rotation.inverse_permutation().unwrap().compose(rotation).unwrap().is_identity());
    assert!(AffineMap::permutation(&context, &[0, 0]).is_err());
    assert!(AffineMap::permutation(&context, &[2, 0]).is_err());

    let operands = ["(m, n, k) -> (m, k)", "(m, n, k) -> (k, n)"].map(|body| map(&context, body));
    assert!(operands[0].is_projected_permutation());
    assert_eq!(operands[0].inverse_permutation(), None);
    let all = AffineMap::concat(&context, operands);
    assert!(!all.is_projected_permutation());
    assert_eq!(all.inverse_permutation().unwrap().as_projection(), Some(vec![0, 3, 1]));
}

#[test]
fn sets_change_through_their_expressions() {
    let context = Context::new([]);
    let text = "affine_set<(d0, d1) : (d0 - d1 >= 0, d0 mod 2 == 0)>";
    let set = Attribute::parse(&context, text).unwrap().cast::<IntegerSet>().unwrap();
    let contains = |set: IntegerSet<'_>, dims| set.contains(dims, &[]);
    assert_eq!(
        [&[4, 3][..], &[3, 3], &[2, 3], &[2]].map(|dims| contains(set, dims)),
        [Some(true), Some(false), Some(false), None]
    );
    let doubled = set.expressions().compose(map(&context, "(d0) -> (d0 * 2, d0 + 1)")).unwrap();
    let doubled = set.with_expressions(doubled).unwrap().simplify();
    assert_eq!(doubled.to_string(), "affine_set<(d0) : (d0 - 1 >= 0, 0 == 0)>");
}

#[test]
fn huge_expressions_and_numbers_are_safe() {
    let context = Context::new([]);
    let [x, y] = [0, 1].map(|position| AffineExpr::dim(&context, position));
    let long = (0..30_000).fold(x, |sum, step| sum + [y, x][step % 2]);
    assert_eq!(long.simplify(), x * 15_001 + y * 15_000);
    assert_eq!(long.substitute(&[y, x], &[]).evaluate(&[0, 1], &[]), Some(15_001));

    // As a tree, this has 2^200 leaves.
    let shared = (0..200).fold(x, |inner, _| inner % 5 + inner.floor_div(AffineExpr::constant(&context, 3)));
    assert_eq!(shared.shift(1, 0).evaluate(&[0, 77], &[]), shared.evaluate(&[77], &[]));
    assert!(shared.simplify().uses(x));

    let overflowing = (x + y) * i64::MAX + x;
    assert_eq!(overflowing.simplify(), overflowing);
    assert_eq!(((x * i64::MIN + y) % i64::MAX).simplify().evaluate(&[0, 5], &[]), Some(5));
    let wide = AffineMap::new(&context, usize::MAX, usize::MAX, [y]).unwrap();
    assert_eq!(wide.inverse_permutation(), None);
    assert!(wide.drop_unused_dims().drop_unused_symbols().is_identity());
}
