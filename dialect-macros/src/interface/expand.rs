//! Emits an interface's trait, its table of function pointers, and the impls that join them.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{FnArg, Lifetime, PathArguments, TraitItem, TraitItemFn, parse_quote};

use super::{Interface, Subject};
use crate::shared::constraint::{ConstraintImpl, checked_once};

/// The names that the parts of the expansion share.
struct Names<'a> {
    interface: &'a Interface,
    private: TokenStream,
    /// The IR's lifetime.
    ir: Lifetime,
    /// `Operation`, `Type` or `Attribute`.
    handle: TokenStream,
    /// The trait, with the IR's lifetime.
    bound: TokenStream,
    /// `dyn Trait`, for any lifetimes.
    object: TokenStream,
}

pub(super) fn items(mut interface: Interface) -> TokenStream {
    let runtime = interface.runtime.clone();
    let handle = match interface.subject {
        Subject::Op => quote!(#runtime::Operation),
        Subject::Type => quote!(#runtime::Type),
        Subject::Attribute => quote!(#runtime::Attribute),
    };
    let ident = interface.item.ident.clone();
    if let Some(ir) = &interface.lifetime {
        interface.item.colon_token.get_or_insert_default();
        interface.item.supertraits.push(parse_quote!(::core::ops::Deref<Target = #handle<#ir>>));
    }
    let ir = interface.lifetime.clone().unwrap_or_else(|| Lifetime::new("'any_ir", Span::call_site()));
    let (bound, object) = match &interface.lifetime {
        Some(_) => (quote!(#ident<#ir>), quote!(dyn #ident<'_> + '_)),
        None => (quote!(#ident), quote!(dyn #ident + '_)),
    };
    let names =
        Names { interface: &interface, private: quote!(#runtime::__private), ir, handle, bound, object };
    let impls = names.can_be_dyn().then(|| {
        [names.base_aliases(), names.table(), names.dispatch(), names.implemented(), names.constraint()]
    });
    let impls: TokenStream = impls.into_iter().flatten().collect();
    interface.item.items.push(parse_quote! {
        #[doc(hidden)]
        #[allow(dead_code, clippy::all, clippy::pedantic)]
        fn listed_in_traits() -> ::core::marker::PhantomData<#runtime::Pure>
        where
            Self: ::core::marker::Sized,
            for<'never> (): #runtime::generated::advice::NoInterface,
        {
            ::core::marker::PhantomData
        }
    });
    let item = &interface.item;
    quote! {
        #item

        #[allow(deprecated, dead_code, clippy::type_complexity, clippy::elidable_lifetime_names)]
        const _: () = { #impls };
    }
}

impl Names<'_> {
    /// False after a mistake that no stub can hide. Only the trait is emitted then.
    fn can_be_dyn(&self) -> bool {
        let Interface { item, lifetime, .. } = self.interface;
        item.unsafety.is_none()
            && item.generics.params.len() == usize::from(lifetime.is_some())
            && item.items.iter().all(|item| matches!(item, TraitItem::Fn(_)))
    }

    /// An alias of `dyn Base` for each base interface.
    fn bases(&self) -> impl Iterator<Item = Ident> {
        (0..self.interface.bases.len()).map(|index| format_ident!("__Base{index}"))
    }

    fn base_aliases(&self) -> TokenStream {
        let runtime = &self.interface.runtime;
        let aliases = self.interface.bases.iter().zip(self.bases()).map(|(base, alias)| {
            let mut base = base.clone();
            if let Some(last) = base.segments.last_mut().filter(|last| !last.arguments.is_none()) {
                last.arguments = PathArguments::AngleBracketed(parse_quote!(<'static>));
            }
            let object = quote_spanned!(base.span()=> dyn #base);
            let checked =
                checked_once(&self.private, &object, &quote!(<#object as #runtime::Interface>::Table));
            quote!(type #alias = #checked;)
        });
        aliases.collect()
    }

    /// The table: a pointer for each method, then the table of each base.
    fn table(&self) -> TokenStream {
        let Self { private, ir, handle, object, .. } = self;
        let Interface { runtime, methods, .. } = self.interface;
        let pointers = methods.iter().map(|method| {
            let (lifetimes, output) =
                (method.sig.generics.lifetimes().map(|named| &named.lifetime), &method.sig.output);
            let types = argument_types(method);
            quote!(for<#ir #(, #lifetimes)*> fn(#handle<#ir> #(, #types)*) #output)
        });
        let fields = (0..).map(field);
        let tables: Vec<_> = self.bases().map(|base| quote!(<#base as #runtime::Interface>::Table)).collect();
        let base_fields: Vec<_> = (methods.len()..).take(tables.len()).map(field).collect();
        quote! {
            pub struct __Table { #(#fields: #pointers,)* #(#base_fields: &'static #tables,)* }

            #[automatically_derived]
            impl #runtime::Interface for #object {
                type Handle<'__a> = #handle<'__a>;
                type Table = __Table;
            }

            #[automatically_derived]
            impl #private::Extends<__Table> for #object {
                #[inline]
                fn base(table: &'static __Table) -> &'static __Table {
                    table
                }
            }

            #(#[automatically_derived]
            impl #private::Extends<#tables> for #object {
                #[inline]
                fn base(table: &'static __Table) -> &'static #tables {
                    table.#base_fields
                }
            })*
        }
    }

    /// The trait's impl for `Dyn` of it, and of every interface that extends it.
    fn dispatch(&self) -> TokenStream {
        let Self { private, ir, handle, bound, .. } = self;
        let Interface { runtime, methods, bases, .. } = self.interface;
        let methods = methods.iter().enumerate().map(|(index, method)| {
            let (ident, generics, output) = (&method.sig.ident, &method.sig.generics, &method.sig.output);
            let lifetime = method.sig.receiver().and_then(super::methods::receiver_lifetime);
            let (field, names, types) = (field(index), argument_names(method), argument_types(method));
            quote! {
                #[inline]
                fn #ident #generics(&#lifetime self #(, #names: #types)*) #output {
                    (<AnyInterface as #private::Extends<__Table>>::base(self.__table).#field)(self.__handle #(, #names)*)
                }
            }
        });
        quote! {
            #[automatically_derived]
            impl<#ir, AnyInterface> #bound for #runtime::Dyn<#ir, AnyInterface>
            where
                AnyInterface: #private::Extends<__Table> + #runtime::Interface<Handle<#ir> = #handle<#ir>> + ?::core::marker::Sized,
                #(Self: #bases,)*
            {
                #(#methods)*
            }
        }
    }

    /// The table of any type that implements the trait.
    fn implemented(&self) -> TokenStream {
        let Self { private, ir, bound, object, .. } = self;
        let Interface { runtime, methods, item, .. } = self.interface;
        let (ident, name) = (&item.ident, item.ident.to_string());
        let (kind, view, target) = match self.interface.subject {
            Subject::Op => (quote!(Op), quote!(op_view), quote!(Op(<Implementor as #runtime::Op>::DEF))),
            _ => (
                quote!(Constraint),
                quote!(member_view),
                quote!(Members(<Implementor as #runtime::Constraint>::DEF)),
            ),
        };
        let pointers = methods.iter().enumerate().map(|(index, method)| {
            let (field, method, names) = (field(index), &method.sig.ident, argument_names(method));
            quote!(#field: |handle #(, #names)*| #ident::#method(&#private::#view::<Implementor>(handle) #(, #names)*))
        });
        let bases: Vec<_> = self.bases().collect();
        let base_fields = (methods.len()..).map(field);
        let own = quote!(<Self as #runtime::ImplementedBy<Implementor>>);
        let check = |verify: &syn::Expr, handle: TokenStream| {
            let view = quote!(#runtime::Dyn::<dyn #ident> { __handle: #handle, __table: #own::TABLE });
            let call = quote_spanned!(verify.span()=> (#verify)(#view));
            quote!(|handle| #call)
        };
        let verify = if self.interface.subject == Subject::Op {
            let [before, after] = [&self.interface.verify, &self.interface.verify_regions].map(|verify| {
                let check = verify.as_ref().map(|verify| check(verify, quote!(handle)));
                check.map_or(quote!(None), |check| quote!(Some(#check)))
            });
            quote!(Op { verify: ::core::option::Option::#before, verify_regions: ::core::option::Option::#after })
        } else {
            let check = self
                .interface
                .verify
                .as_ref()
                .map(|verify| check(verify, quote!(#private::View::read(handle))));
            check.map_or(quote!(None), |check| quote!(Attribute(#check)))
        };
        quote! {
            #[automatically_derived]
            #[allow(elided_lifetimes_in_paths, unused_parens)]
            impl<Implementor: #runtime::#kind> #runtime::ImplementedBy<Implementor> for #object
            where
                for<#ir> <Implementor as #runtime::#kind>::View<#ir>: #bound,
                #(#bases: #runtime::ImplementedBy<Implementor>,)*
            {
                const TABLE: &'static __Table = &__Table {
                    #(#pointers,)*
                    #(#base_fields: <#bases as #runtime::ImplementedBy<Implementor>>::TABLE,)*
                };
                const IMPL: #private::InterfaceImpl =
                    #private::InterfaceImpl { name: #name, table: #own::TABLE, verify: #private::InterfaceCheck::#verify };
                const TARGET: #private::Target = #private::Target::#target;
            }
        }
    }

    /// Lets an op be cast to `dyn Trait`.
    fn op_class(&self) -> TokenStream {
        let Self { private, object, .. } = self;
        let Interface { runtime, item, lifetime, .. } = self.interface;
        let (ident, argument) = (&item.ident, lifetime.as_ref().map(|_| quote!(<'__c>)));
        let description = format!("an op that implements `{ident}`");
        quote! {
            #[automatically_derived]
            impl #runtime::OpClass for #object {
                type View<'__c> = #runtime::Dyn<'__c, dyn #ident #argument>;

                #[inline]
                fn try_view(op: #runtime::Operation<'_>) -> ::core::option::Option<Self::View<'_>> {
                    #private::interface_table(op).map(|table| #runtime::Dyn { __handle: op, __table: table })
                }

                fn describe(_: &#runtime::Context) -> #private::String {
                    ::core::convert::From::from(#description)
                }
            }
        }
    }

    /// Makes `dyn Trait` the constraint that its implementors meet.
    fn constraint(&self) -> TokenStream {
        let Self { private, object, .. } = self;
        let Interface { runtime, subject, item, lifetime, .. } = self.interface;
        let (class, what) = match subject {
            Subject::Op => return self.op_class(),
            Subject::Type => (quote!(#runtime::AnyType), "a type"),
            Subject::Attribute => (quote!(#runtime::AnyAttr), "an attribute"),
        };
        let (ident, name) = (&item.ident, item.ident.to_string());
        let expected = format!("{what} that implements `{name}`");
        let argument = lifetime.as_ref().map(|_| quote!(<'__c>));
        let constraint = ConstraintImpl {
            runtime,
            target: object.clone(),
            view: quote!(#runtime::Dyn<'__c, dyn #ident #argument>),
            storage: class.clone(),
            is_type: *subject == Subject::Type,
            is_exact: false,
            fields: quote! {
                rule: #private::Rule::Interface(::core::any::TypeId::of::<__Table>),
                name: #name,
                expected: #expected,
                syntax: <#class as #runtime::Constraint>::DEF.syntax,
                starts: <#class as #runtime::Constraint>::DEF.starts,
                build: ::core::option::Option::None,
            },
        };
        constraint.emit()
    }
}

fn field(index: usize) -> Ident {
    format_ident!("slot{index}")
}

fn argument_types(method: &TraitItemFn) -> Vec<&syn::Type> {
    let types = method.sig.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(typed) => Some(&*typed.ty),
        FnArg::Receiver(_) => None,
    });
    types.collect()
}

fn argument_names(method: &TraitItemFn) -> Vec<Ident> {
    (0..argument_types(method).len()).map(|index| format_ident!("argument{index}")).collect()
}
