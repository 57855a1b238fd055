//! `#[constraint]`.

mod check;
mod expand;

use darling::FromMeta;
use proc_macro2::TokenStream;
use syn::{ItemFn, ItemType, LitStr, Path, Type};

pub(crate) use self::check::base_of;
use crate::shared::options::{Options, Value, with_keys};
use crate::shared::{Errors, runtime_path, wrong_item};

with_keys!(
    #[derive(Default, FromMeta)]
    struct ConstraintOptions {
        /// What a member is, for errors.
        expected: Option<Value<LitStr>>,
        /// The constraint that it narrows, where the function's signature does not tell.
        of: Option<Value<Type>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        crate_: Option<Value<Path>>,
    }
);

pub(crate) fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    if let Ok(alias) = syn::parse2::<ItemType>(item.clone()) {
        return expand_alias(options, alias);
    }
    let Ok(function) = syn::parse2::<ItemFn>(item.clone()) else {
        return wrong_item(&item, &format!("`#[constraint]` goes on a function; {}", check::FORMS));
    };
    Errors::report(|errors| {
        let options = Options::<ConstraintOptions>::read(options, errors);
        let runtime = runtime_path(options.crate_.as_deref());
        let form = check::function(&function, &options, &runtime, errors);
        let expected = options.expected.as_deref().map(LitStr::value).unwrap_or_default();
        expand::items(function, form, &expected, &runtime)
    })
}

fn expand_alias(options: TokenStream, alias: ItemType) -> TokenStream {
    Errors::report(|errors| {
        let options = Options::<ConstraintOptions>::read(options, errors);
        check::alias(&options, errors);
        expand::alias(alias, &runtime_path(options.crate_.as_deref()))
    })
}
