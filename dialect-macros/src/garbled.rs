//! No input makes a macro panic: valid definitions, garbled from fixed seeds.

use fastrand::Rng;
use proc_macro2::{Group, Literal, TokenStream, TokenTree};
use quote::quote;

use crate::fields::Owner;
use crate::{attr, constraint, dialect, enums, family, interface, op, pass, rewrite};

type Macro = fn(TokenStream, TokenStream) -> TokenStream;

/// Each macro, with options and an item that it accepts.
fn definitions() -> [(Macro, TokenStream, TokenStream); 13] {
    let parameters = quote!(
        pub struct A {
            #[default(1)]
            a: u8,
            b: Vec<AnyType>,
            #[mutable]
            c: Option<String>,
        }
    );
    let attribute =
        quote!(dialect = "d", format = "< struct($a, $b) (`c` custom<f>($c)^)? >", alias = "a", verify);
    let cases = quote!(
        pub enum E {
            None = 0,
            #[name = "x"]
            A = 1 << 2,
            B,
            C = A | B,
        }
    );
    [
        (
            op::expand,
            quote!(
                name = "a",
                format = ["custom<f>($a, type($a), \"1\")", "oilist(`k` $n) $r attr-dict"],
                traits(Pure),
                fold
            ),
            quote! {
                #[same_type(a, b)]
                #[derived_type(b = f(a))]
                pub struct AOp { a: Vec<Vec<Operand<I32>>>, #[prop] n: Option<i64>, b: Res, r: Region<BlockCount<1, 2>> }
            },
        ),
        (
            op::expand_clause,
            quote!(format = "`if` $a", verify),
            quote!(
                pub struct If {
                    a: Option<Operand<I1>>,
                    f: Flag,
                }
            ),
        ),
        (
            |op, clause| {
                op::resume(
                    quote!({ format = "oilist($c) attr-dict" } { #op } { format = "`k` $n" } { #clause }),
                )
            },
            quote!(
                struct AOp {
                    c: Clause<K>,
                }
            ),
            quote!(
                struct K {
                    n: Option<u8>,
                }
            ),
        ),
        (|options, item| attr::expand(Owner::Attribute, options, item), attribute, parameters),
        (
            |options, item| attr::derive_param(quote!(#[param(#options)] #item)),
            quote!(format = "$a : $b"),
            quote!(
                struct P<'c> {
                    a: &'c str,
                    b: List<'c, Type<'c>>,
                }
            ),
        ),
        (
            |options, item| enums::expand(options, item, false),
            quote!(int = i8, rename_all = "UPPERCASE"),
            quote!(
                enum E {
                    A = 1,
                    B,
                }
            ),
        ),
        (
            |options, item| enums::expand(options, item, true),
            quote!(dialect = "d", mnemonic = "m", separator = ","),
            cases,
        ),
        (
            constraint::expand,
            quote!(expected = "wide"),
            quote!(
                pub fn Wide<const N: u32>(ty: List<'_, Type<'_>>) -> bool {
                    true
                }
            ),
        ),
        (
            interface::expand,
            quote!(ty, verify = f),
            quote!(
                pub trait I<'c>: Base<'c> {
                    fn f(&self, a: u8) -> Type<'c>;
                }
            ),
        ),
        (
            pass::expand,
            quote!(name = "p", on = FuncOp),
            quote!(
                pub struct P {
                    #[default("a")]
                    a: String,
                    b: Vec<u8>,
                }
            ),
        ),
        (
            |head, keys| dialect::expand(quote!(#head { #keys })),
            quote!(pub static D = "d"),
            quote!(ops: [A, b::B], attach: [I for A], interfaces: [J = K(1)], constant: f, allow_unknown_ops: true),
        ),
        (
            |first, rest| rewrite::expand(quote!(#first #rest)),
            quote!(#[rule(priority = 2)] zero: A { either(a, b): (x, const 0) } if x.is_used() => x,),
            quote! {
                op @ b::B { a: A { a: const n }.low, list: [x, rest @ ..], mode: Mode::X | Mode::Y, c: Some(x) }
                    => #[loc(op.loc())] A { a: const n + n: x.ty(), b: B { list: [x] }.high, result: _ },
            },
        ),
        (
            |template, members| family::expand(quote!(#template #members)),
            quote! {
                #[op(format = "$a attr-dict", traits(Pure))]
                pub struct Unary<T = I1, N = "n"> { a: Operand<T> }
                impl Unary<'_> { fn name(self) -> &'static str { N } }
            },
            quote!(AOp; BOp<I32, "b"> = "b", traits(Commutative);),
        ),
    ]
}

/// `tokens`, with about one in twenty dropped, doubled, replaced or, in a string, cut.
fn garble(rng: &mut Rng, tokens: TokenStream) -> TokenStream {
    let strays =
        quote!(, = : < > # _ "" "é" 0 99999999999999999999999 () [] {} Self Vec Option Flag r#type dyn);
    let strays: Vec<_> = strays.into_iter().collect();
    let mut garbled = TokenStream::new();
    for token in tokens {
        match (rng.u8(..60), token) {
            (0, _) => {}
            (1, token) => garbled.extend([token.clone(), token]),
            (2, _) => garbled.extend(rng.choice(&strays).cloned()),
            (_, TokenTree::Group(group)) => {
                garbled.extend([TokenTree::from(Group::new(group.delimiter(), garble(rng, group.stream())))]);
            }
            (3..20, TokenTree::Literal(literal)) => {
                let text = literal.to_string();
                let cut: String = text.trim_matches('"').chars().filter(|_| rng.u8(..12) > 0).collect();
                garbled.extend([TokenTree::from(Literal::string(&cut))]);
            }
            (_, token) => garbled.extend([token]),
        }
    }
    garbled
}

#[test]
fn no_input_makes_a_macro_panic() {
    for (expand, options, item) in definitions() {
        let output = expand(options.clone(), item.clone()).to_string();
        assert!(!output.contains("compile_error"), "{item}: {output}");
        for seed in 0..400 {
            let rng = &mut Rng::with_seed(seed);
            let (options, item) = (garble(rng, options.clone()), garble(rng, item.clone()));
            let input = format!("#[..({options})] {item}");
            let run = std::panic::AssertUnwindSafe(|| expand(options, item));
            assert!(std::panic::catch_unwind(run).is_ok_and(|output| !output.is_empty()), "{input}");
        }
    }
}
