//! The options of `#[attr]`, `#[ty]` and `#[derive(Param)]`.

use darling::FromMeta;
use proc_macro2::Ident;
use syn::{ExprPath, LitStr, Meta, Path};

use crate::shared::options::{Format, Hook, List, Value, refusal, with_keys};

with_keys!(
    #[derive(Default, FromMeta)]
    pub(super) struct AttrOptions {
        /// The name of the dialect that lists it.
        pub(super) dialect: Option<Value<LitStr>>,
        /// The name after `#dialect.` or `!dialect.`.
        pub(super) mnemonic: Option<Value<LitStr>>,
        /// The syntax after the mnemonic.
        pub(super) format: Option<Format>,
        /// Checks that run once the parameters meet their constraints.
        #[darling(multiple)]
        pub(super) verify: Vec<Hook>,
        /// How it is named at the top of a file.
        pub(super) alias: Option<Alias>,
        /// The `#[interface]` traits that the view implements.
        #[darling(multiple)]
        pub(super) interfaces: Vec<List<Path>>,
        /// The checks of the format that are waived.
        pub(super) allow: Option<List<Ident>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        pub(super) crate_: Option<Value<Path>>,
    }
);

with_keys!(
    #[derive(Default, FromMeta)]
    pub(super) struct ParamOptions {
        /// The syntax. Without it, commas separate the fields.
        pub(super) format: Option<Format>,
        /// Checks that run once the fields meet their constraints.
        #[darling(multiple)]
        pub(super) verify: Vec<Hook>,
        /// The checks of the format that are waived.
        pub(super) allow: Option<List<Ident>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        pub(super) crate_: Option<Value<Path>>,
    }
);

#[derive(Clone)]
pub(super) enum Alias {
    Fixed(LitStr),
    Computed(ExprPath),
}

impl FromMeta for Alias {
    fn from_meta(item: &Meta) -> darling::Result<Self> {
        let message = "expected a name or a function\nhelp: write `alias = \"map\"` or `alias = Self::alias`";
        Value::from_meta(item)
            .map(|Value(name)| Self::Fixed(name))
            .or_else(|_| Hook::from_meta(item).map(|Hook(path)| Self::Computed(path)))
            .map_err(|_| refusal(item, message))
    }
}
