//! `#[interface]`.

mod check;
mod expand;
mod methods;

use darling::FromMeta;
use proc_macro2::TokenStream;
use syn::{Expr, ItemTrait, Lifetime, Path};

use crate::shared::options::{Flag, Options, Value, with_keys};
use crate::shared::{Errors, wrong_item};

with_keys!(
    #[derive(Default, FromMeta)]
    struct InterfaceOptions {
        /// Ops implement it, which is the default.
        op: Flag,
        /// Types implement it.
        ty: Flag,
        /// Attributes implement it.
        attr: Flag,
        /// A check that runs for each implementor.
        verify: Option<Value<Expr>>,
        /// A check that runs after an op's nested ops are verified.
        verify_regions: Option<Value<Expr>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        crate_: Option<Value<Path>>,
    }
);

/// What implements an interface.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Op,
    Type,
    Attribute,
}

struct Interface {
    runtime: TokenStream,
    subject: Subject,
    verify: Option<Expr>,
    verify_regions: Option<Expr>,
    item: ItemTrait,
    /// The trait's lifetime, which is that of the IR.
    lifetime: Option<Lifetime>,
    /// The supertraits that are interfaces.
    bases: Vec<Path>,
    methods: Vec<syn::TraitItemFn>,
}

pub(crate) fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    let Ok(parsed) = syn::parse2::<ItemTrait>(item.clone()) else {
        return wrong_item(&item, "`#[interface]` goes on a trait; an `impl` of one needs no attribute");
    };
    Errors::report(|errors| {
        let options = Options::read(options, errors);
        let interface = check::interface(&options, parsed, errors);
        expand::items(interface)
    })
}
