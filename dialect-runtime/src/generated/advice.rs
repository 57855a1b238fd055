//! Items that exist so that rustc words a user's mistake in our terms. Errors name them, so they are not in
//! `__private`, but they are no more stable.
#![allow(missing_docs)]

use std::marker::PhantomData;

use crate::OpTrait;
use crate::definition::TraitDef;

/// `Name::listed_in_traits` resolves for every type, and `#[interface]` makes it resolve for its trait too.
///
/// Written as a type, an interface in `traits(..)` would only get rustc's advice to add `dyn`.
pub trait ListedInTraits {
    fn listed_in_traits() -> PhantomData<Self> {
        PhantomData
    }
}

impl<T: ?Sized> ListedInTraits for T {}

/// What an interface's `listed_in_traits` demands. Nothing implements it.
#[diagnostic::on_unimplemented(
    message = "this is an interface, not a trait",
    label = "move it to `interfaces(..)`"
)]
pub trait NoInterface {}

pub const fn listed_trait<T: OpTrait + ?Sized>(_: fn() -> PhantomData<T>) -> &'static TraitDef {
    T::DEF
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `verify`: add `fn verify(self) -> Result<()>` to `impl {Self}`",
    label = "this option calls it; `verify = path` calls another function"
)]
pub trait HasVerify {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `verify_regions`: add `fn verify_regions(self) -> Result<()>` to `impl {Self}`",
    label = "this option calls it; `verify_regions = path` calls another function"
)]
pub trait HasVerifyRegions {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `verify_symbols`: add `fn verify_symbols(self) -> Result<()>` to `impl {Self}`",
    label = "this option calls it; `verify_symbols = path` calls another function"
)]
pub trait HasVerifySymbols {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `infer`: add `fn infer(self) -> Result<Vec<Type<'ir>>>` to its `impl<'ir>`",
    label = "this option calls it; `infer = path` calls another function"
)]
pub trait HasInfer {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `compatible_results`: add `fn compatible_results(self, inferred: &[Type<'ir>]) -> bool` to its `impl<'ir>`",
    label = "this option calls it; `compatible_results = path` calls another function"
)]
pub trait HasCompatibleResults {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `default_results`: add `fn default_results(self) -> Types<'ir>` to its `impl<'ir>`",
    label = "this option calls it; `default_results = path` calls another function"
)]
pub trait HasDefaultResults {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `names`: add `fn names(self, names: &mut Names<'ir>)` to its `impl<'ir>`",
    label = "this option calls it; `names = path` calls another function"
)]
pub trait HasNames {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `fold`: add `fn fold(self) -> Option<Folded<'ir>>` to its `impl<'ir>`",
    label = "this option calls it; `fold = path` calls another function"
)]
pub trait HasFold {}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no method `alias`: add `fn alias(self) -> Option<String>` to `impl {Self}`",
    label = "this option calls it; `alias = path` calls another function"
)]
pub trait HasAlias {}

macro_rules! hooks {
    ($($hook:ident: $provider:ident if $demand:ident;)*) => {
        $(
            pub trait $provider {
                fn $hook() {}
            }

            impl<T: $demand> $provider for T {}
        )*

        /// A function for each hook, which no type has. With these in scope, rustc says how to write a missing hook.
        pub mod missing_hooks {
            pub use super::{$($provider as _),*};
        }
    };
}

hooks! {
    verify: VerifyHook if HasVerify;
    verify_regions: VerifyRegionsHook if HasVerifyRegions;
    verify_symbols: VerifySymbolsHook if HasVerifySymbols;
    infer: InferHook if HasInfer;
    compatible_results: CompatibleResultsHook if HasCompatibleResults;
    default_results: DefaultResultsHook if HasDefaultResults;
    names: NamesHook if HasNames;
    fold: FoldHook if HasFold;
    alias: AliasHook if HasAlias;
}
