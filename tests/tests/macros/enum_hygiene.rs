//! Enums, constraints, interfaces and dialects compile without the prelude and raise no lint.
#![no_implicit_prelude]
#![deny(warnings, clippy::pedantic, missing_docs, rust_2018_idioms, unused_qualifications)]

use ::dialect_runtime as renamed;
use renamed::{Dyn, bit_enum_attr, constraint, dialect, enum_attr, interface};

#[expect(dead_code, non_camel_case_types)]
mod shadows {
    pub struct Result;
    pub struct Option;
    pub struct Some;
    pub struct u64;
    pub struct str;
}
#[allow(unused_imports, clippy::wildcard_imports)]
use shadows::*;

macro_rules! define {
    ($name:ident, $dialect:literal, $mnemonic:expr, $format:expr, $first:expr, $view:ty, $($case:ident)*) => {
        /// Cases named like the items that generated code uses.
        #[enum_attr(dialect = $dialect, mnemonic = $mnemonic, format = $format, crate = renamed)]
        pub enum $name { First = $first, $($case),* }

        /// Flags with the same names.
        #[bit_enum_attr(int = i32)]
        pub enum Bits { $($case),* }

        /// A narrowed enum.
        #[constraint(expected = "any case but the first")]
        pub fn Later(case: $view) -> bool {
            case != $name::First
        }

        /// An interface.
        #[interface(attr, verify = check)]
        pub trait Weighted {
            /// Its weight.
            fn weight(&self, handle: u8) -> u8;
        }

        dialect! {
            /// A dialect.
            pub static TIDY = $dialect { attrs: [$name], enums: [Bits], attach: [Weighted for $name], crate: renamed }
        }
    };
}

define!(Word, "tidy", "word", "< $value >", 1_000_000, Word, None Some Err Output Iterator View Storage);

impl Weighted for Word {
    fn weight(&self, handle: u8) -> u8 {
        handle
    }
}

fn check(weighted: Dyn<'_, dyn Weighted>) -> renamed::Result<()> {
    if weighted.weight(1) == 1 {
        renamed::Result::Ok(())
    } else {
        renamed::Result::Err(renamed::Error::new("heavy"))
    }
}

#[::core::prelude::v1::test]
fn the_definitions_work() {
    let context = renamed::Context::new([&TIDY]);
    let word = renamed::IntoAttr::<Word>::into_attr(Word::Iterator, &context);
    ::core::assert!(word.is::<Later>() && word.is::<dyn Weighted>());
    ::core::assert_eq!((Bits::Err | Bits::Some).value(), 3);
}
