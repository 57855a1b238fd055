//! Emits an enum's type and its methods. Each is one call into the runtime, so an enum costs little to compile.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Attribute, Path, Token};

use super::Enum;
use super::cases::Case;

const DERIVES: [(&str, &str); 7] = [
    ("clone", "Clone"),
    ("marker", "Copy"),
    ("cmp", "PartialEq"),
    ("cmp", "Eq"),
    ("hash", "Hash"),
    ("cmp", "PartialOrd"),
    ("cmp", "Ord"),
];

impl Enum {
    /// The union of the values.
    pub(super) fn all_bits(&self) -> u64 {
        self.cases.iter().filter_map(|case| case.value).fold(0, |all, value| all | value)
    }

    fn has_attribute(&self, name: &str) -> bool {
        self.attributes.iter().any(|attribute| attribute.path().is_ident(name))
    }
}

impl Case {
    pub(super) fn literal(&self) -> Literal {
        Literal::u64_unsuffixed(self.value.unwrap_or(0))
    }

    /// Its attributes. One without a doc comment shows its spelling, so that `missing_docs` asks for no more.
    fn documented(&self) -> TokenStream {
        let attributes = &self.attributes;
        let has_doc = attributes.iter().any(|attribute| attribute.path().is_ident("doc"));
        let doc = (!has_doc).then(|| format!("`{}`", self.spelling)).into_iter();
        quote!(#(#[doc = #doc])* #(#attributes)*)
    }
}

pub(super) fn items(model: &Enum, tables: &TokenStream) -> TokenStream {
    let Enum { runtime, ident, cases, .. } = model;
    let derived = derived_by_user(&model.attributes);
    let wanted = |name: &str| !derived.iter().any(|derive| derive == name);
    let derives = DERIVES.iter().filter(|(_, name)| wanted(name)).map(|(module, name)| {
        let (module, name) = (quote::format_ident!("{module}"), quote::format_ident!("{name}"));
        quote!(::core::#module::#name)
    });
    let (declaration, methods) =
        if model.flags.is_some() { bit_enum(model, wanted("Default")) } else { plain(model) };
    let debug = wanted("Debug").then(|| formatter(model, &quote!(Debug), &quote!(debug)));
    let display = formatter(model, &quote!(Display), &quote!(display));
    let attributes = &model.attributes;
    let variants = cases.iter().map(|case| &case.ident);
    let spellings = cases.iter().map(|case| &case.spelling);
    quote! {
        #[derive(#(#derives),*)]
        #(#attributes)*
        #declaration

        #[allow(deprecated, dead_code, non_upper_case_globals, clippy::unreadable_literal)]
        const _: () = {
            #tables
            #methods
            #debug
            #display

            impl #ident {
                /// Every case, in the order of declaration.
                pub const ALL: &'static [Self] = &[#(Self::#variants),*];
            }

            #[automatically_derived]
            impl #runtime::__private::Enumeration for #ident {
                const ENUM: &'static #runtime::__private::EnumDef = &__ENUM;
            }

            #[automatically_derived]
            impl #runtime::__private::View<'_> for #ident {
                #[inline]
                fn read(attribute: #runtime::Attribute<'_>) -> Self {
                    __ENUM.read(attribute, Self::from_value)
                }
            }

            #[automatically_derived]
            impl ::core::str::FromStr for #ident {
                type Err = #runtime::Error;
                #[inline]
                fn from_str(text: &::core::primitive::str) -> #runtime::Result<Self> {
                    __ENUM.read_str(text, Self::from_value)
                }
            }

            #[automatically_derived]
            impl<'__c> #runtime::IntoAttr<'__c, #ident> for #ident {
                #[inline]
                fn into_attr(self, context: &'__c #runtime::Context) -> #runtime::Attribute<'__c> {
                    __ENUM.make(context, self.value())
                }
            }

            #[automatically_derived]
            impl<'__c> #runtime::IntoAttr<'__c> for #ident {
                #[inline]
                fn into_attr(self, context: &'__c #runtime::Context) -> #runtime::Attribute<'__c> {
                    __ENUM.make(context, self.value())
                }
            }

            #[automatically_derived]
            impl #runtime::strum::VariantArray for #ident {
                const VARIANTS: &'static [Self] = Self::ALL;
            }

            #[automatically_derived]
            impl #runtime::strum::VariantNames for #ident {
                const VARIANTS: &'static [&'static ::core::primitive::str] = &[#(#spellings),*];
            }

            #[automatically_derived]
            impl #runtime::strum::IntoEnumIterator for #ident {
                type Iterator = ::core::iter::Copied<::core::slice::Iter<'static, Self>>;
                #[inline]
                fn iter() -> <Self as #runtime::strum::IntoEnumIterator>::Iterator {
                    ::core::iter::Iterator::copied(Self::ALL.iter())
                }
            }
        };
    }
}

/// The last names of the paths in the user's `#[derive]`s.
fn derived_by_user(attributes: &[Attribute]) -> Vec<String> {
    let lists = attributes.iter().filter(|attribute| attribute.path().is_ident("derive"));
    let paths = lists
        .flat_map(|list| list.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated))
        .flatten();
    paths.filter_map(|path| Some(path.segments.last()?.ident.to_string())).collect()
}

fn formatter(Enum { ident, .. }: &Enum, name: &TokenStream, method: &TokenStream) -> TokenStream {
    quote! {
        #[automatically_derived]
        impl ::core::fmt::#name for #ident {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                __ENUM.#method(self.value(), formatter)
            }
        }
    }
}

/// The declaration and the methods of an enum whose value is one case.
fn plain(model: &Enum) -> (TokenStream, TokenStream) {
    let Enum { visibility, ident, cases, .. } = model;
    let variants = cases.iter().enumerate().map(|(position, case)| {
        let (attributes, name) = (case.documented(), &case.ident);
        let follows = position.checked_sub(1).map_or(Some(0), |before| cases[before].value?.checked_add(1));
        let value = (case.value != follows).then(|| case.literal()).into_iter();
        quote!(#attributes #name #(= #value)*)
    });
    // Without `repr`, a value must fit `isize` on every target.
    let repr = (model.all_bits() >> 31 != 0 && !model.has_attribute("repr")).then(|| quote!(#[repr(u64)]));
    let value = if cases.is_empty() { quote!(match self {}) } else { quote!(self as ::core::primitive::u64) };
    let declaration = quote! {
        #repr
        #[allow(clippy::unreadable_literal)]
        #visibility enum #ident { #(#variants),* }
    };
    let methods = quote! {
        impl #ident {
            /// The case as MLIR text spells it.
            #[inline]
            #[must_use]
            pub const fn as_str(self) -> &'static ::core::primitive::str {
                __ENUM.spelling(self.value())
            }

            /// The number of the case.
            #[inline]
            #[must_use]
            pub const fn value(self) -> ::core::primitive::u64 {
                #value
            }

            /// The case with this number.
            #[inline]
            #[must_use]
            pub const fn from_value(value: ::core::primitive::u64) -> ::core::option::Option<Self> {
                __ENUM.pick(Self::ALL, value)
            }
        }
    };
    (declaration, methods)
}

/// The declaration and the methods of an enum whose value is a set of cases.
fn bit_enum(model: &Enum, wants_default: bool) -> (TokenStream, TokenStream) {
    let Enum { visibility, ident, cases, .. } = model;
    let constants = cases.iter().map(|case| {
        let (attributes, name, value) = (case.documented(), &case.ident, case.literal());
        quote!(#attributes pub const #name: Self = Self { bits: #value };)
    });
    let all = Literal::u64_unsuffixed(model.all_bits());
    let default = wants_default.then(|| quote!(#[derive(::core::default::Default)]));
    let operators = [
        (quote!(BitOr), quote!(bitor), quote!(BitOrAssign), quote!(bitor_assign), quote!(|), quote!(|=)),
        (quote!(BitAnd), quote!(bitand), quote!(BitAndAssign), quote!(bitand_assign), quote!(&), quote!(&=)),
    ];
    let operators = operators.map(|(name, method, assign_name, assign_method, operator, assign)| {
        quote! {
            #[automatically_derived]
            impl ::core::ops::#name for #ident {
                type Output = Self;
                #[inline]
                fn #method(self, other: Self) -> Self {
                    Self { bits: self.bits #operator other.bits }
                }
            }

            #[automatically_derived]
            impl ::core::ops::#assign_name for #ident {
                #[inline]
                fn #assign_method(&mut self, other: Self) {
                    self.bits #assign other.bits;
                }
            }
        }
    });
    let declaration = quote!(#default #visibility struct #ident { bits: ::core::primitive::u64 });
    let methods = quote! {
        impl #ident {
            #(#constants)*

            /// The bits of the set.
            #[inline]
            #[must_use]
            pub const fn value(self) -> ::core::primitive::u64 {
                self.bits
            }

            /// The set with these bits, if each of them is a flag.
            #[inline]
            #[must_use]
            pub const fn from_value(value: ::core::primitive::u64) -> ::core::option::Option<Self> {
                match value & !__ALL_BITS {
                    0 => ::core::option::Option::Some(Self { bits: value }),
                    _ => ::core::option::Option::None,
                }
            }

            /// Whether every flag of `other` is set.
            #[inline]
            #[must_use]
            pub const fn contains(self, other: Self) -> ::core::primitive::bool {
                self.bits & other.bits == other.bits
            }

            /// Whether any flag of `other` is set.
            #[inline]
            #[must_use]
            pub const fn intersects(self, other: Self) -> ::core::primitive::bool {
                self.bits & other.bits != 0
            }

            /// Whether no flag is set.
            #[inline]
            #[must_use]
            pub const fn is_empty(self) -> ::core::primitive::bool {
                self.bits == 0
            }
        }

        const __ALL_BITS: ::core::primitive::u64 = #all;

        #(#operators)*

        #[automatically_derived]
        impl ::core::ops::Not for #ident {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self { bits: !self.bits & __ALL_BITS }
            }
        }
    };
    (declaration, methods)
}
