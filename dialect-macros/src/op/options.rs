//! The options of `#[op]` and `#[clause]`.

use darling::FromMeta;
use proc_macro2::Ident;
use syn::{ExprPath, LitStr, Path, Type};

use crate::shared::options::{Format, Hook, List, Value, with_keys};

with_keys!(
    #[derive(Default, FromMeta)]
    pub(super) struct OpOptions {
        /// The name after the dialect's.
        pub(super) name: Option<Value<LitStr>>,
        /// The syntax. Without it the op has only the generic form.
        pub(super) format: Option<Format>,
        /// Types that implement `OpTrait`.
        #[darling(multiple)]
        pub(super) traits: Vec<List<Type>>,
        /// The `#[interface]` traits that the view implements.
        #[darling(multiple)]
        pub(super) interfaces: Vec<List<Path>>,
        /// The dialect whose ops drop their prefix in the op's regions.
        pub(super) default_dialect: Option<Value<LitStr>>,
        /// Checks that run once the fields meet their constraints.
        #[darling(multiple)]
        verify: Vec<Hook>,
        /// Checks that run after the nested ops are verified.
        #[darling(multiple)]
        verify_regions: Vec<Hook>,
        /// Checks that run with the enclosing symbol table.
        #[darling(multiple)]
        verify_symbols: Vec<Hook>,
        /// Gives the result types.
        infer: Option<Hook>,
        /// Says whether results that differ from the inferred types will do.
        compatible_results: Option<Hook>,
        /// Gives a builder the types of a list of results, if it is told none.
        default_results: Option<Hook>,
        /// Names results, blocks and their arguments.
        names: Option<Hook>,
        /// Gives a value or a constant that can replace the op.
        fold: Option<Hook>,
        /// The op's canonical patterns.
        #[darling(multiple)]
        canonicalize: Vec<List<ExprPath>>,
        /// The checks of the format that are waived.
        pub(super) allow: Option<List<Ident>>,
        /// How MLIR spells the fields.
        pub(super) rename_all: Option<Value<LitStr>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        pub(super) crate_: Option<Value<Path>>,
    }
);

with_keys!(
    #[derive(Default, FromMeta)]
    pub(super) struct ClauseOptions {
        /// The syntax, which an op's format takes in.
        pub(super) format: Option<Format>,
        /// Checks that run for each op that has the clause.
        #[darling(multiple)]
        pub(super) verify: Vec<Hook>,
        /// How MLIR spells the fields.
        pub(super) rename_all: Option<Value<LitStr>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        pub(super) crate_: Option<Value<Path>>,
    }
);

impl OpOptions {
    /// Each function, after the option that names it.
    pub(super) fn hooks(&self) -> Vec<(&'static str, ExprPath)> {
        let hooks = [
            ("verify", self.verify.as_slice()),
            ("verify_regions", &self.verify_regions),
            ("verify_symbols", &self.verify_symbols),
            ("infer", self.infer.as_slice()),
            ("compatible_results", self.compatible_results.as_slice()),
            ("default_results", self.default_results.as_slice()),
            ("names", self.names.as_slice()),
            ("fold", self.fold.as_slice()),
        ];
        let hooks = hooks
            .into_iter()
            .flat_map(|(option, given)| given.iter().map(move |hook| (option, hook.0.clone())));
        hooks.chain(List::joined(&self.canonicalize).into_iter().map(|path| ("canonicalize", path))).collect()
    }
}
