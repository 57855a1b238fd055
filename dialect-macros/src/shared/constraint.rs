//! Emits `impl Constraint`, and the impls by which `dialect!` and interfaces find a definition.

use proc_macro2::TokenStream;
use quote::quote;

/// The parts of an `impl Constraint`. The lifetime `'__c` is in scope in `view`.
pub(crate) struct ConstraintImpl<'a> {
    pub(crate) runtime: &'a TokenStream,
    /// The implementing type, with `'_` for any lifetime.
    pub(crate) target: TokenStream,
    pub(crate) view: TokenStream,
    pub(crate) storage: TokenStream,
    pub(crate) is_type: bool,
    /// It has exactly one member.
    pub(crate) is_exact: bool,
    /// The fields of its `ConstraintDef` but `is_type`, each followed by a comma.
    pub(crate) fields: TokenStream,
}

impl ConstraintImpl<'_> {
    pub(crate) fn emit(&self) -> TokenStream {
        let Self { runtime, target, view, storage, is_type, fields, .. } = self;
        let class = if self.is_type { quote!(AnyType) } else { quote!(AnyAttr) };
        let known = if self.is_exact { quote!(Set) } else { quote!(Unset) };
        quote! {
            #[automatically_derived]
            impl #runtime::Constraint for #target {
                type View<'__c> = #view;
                type Storage = #storage;
                type Class = #runtime::#class;
                type Known = #runtime::__private::#known;
                const DEF: &'static #runtime::__private::ConstraintDef =
                    &#runtime::__private::ConstraintDef { #fields is_type: #is_type };
            }
        }
    }
}

/// `ty`, provided that the type `probe` exists. If not, the compiler says so once and keeps quiet about each use.
pub(crate) fn checked_once(private: &TokenStream, ty: &TokenStream, probe: &TokenStream) -> TokenStream {
    quote!(<#ty as #private::After<{ let _: #probe; true }>>::Type)
}

/// Lets `dialect!` list `target`. `member` is a variant of `Member`: `Attr(&DEF)`, `Enum(&DEF)` or, in a stub, `Unknown`.
pub(crate) fn listed(runtime: &TokenStream, target: &TokenStream, member: &TokenStream) -> TokenStream {
    quote! {
        #[automatically_derived]
        impl #runtime::DialectMember for #target {
            const MEMBER: #runtime::__private::Member = #runtime::__private::Member::#member;
        }
    }
}

/// The `InterfaceImpl` by which `target` implements `interface`. Lifetimes may be left out of both.
pub(crate) fn interface_impl(
    runtime: &TokenStream,
    interface: &syn::Path,
    target: &TokenStream,
) -> TokenStream {
    implemented(runtime, interface, target, "IMPL")
}

/// A constant of `ImplementedBy`. If `target` lacks the impl, the error is at `interface`.
pub(crate) fn implemented(
    runtime: &TokenStream,
    interface: &syn::Path,
    target: &TokenStream,
    constant: &str,
) -> TokenStream {
    let span = syn::spanned::Spanned::span(interface);
    let constant = syn::Ident::new(constant, span);
    quote::quote_spanned!(span=> <dyn #interface as #runtime::ImplementedBy<#target>>::#constant)
}
