//! `#[interface]`.

mod expand;
mod methods;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Expr, GenericParam, ItemTrait, Lifetime, Path, TypeParamBound};

use crate::shared::options::Options;
use crate::shared::{Errors, wrong_item};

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
    let Ok(mut parsed) = syn::parse2::<ItemTrait>(item.clone()) else {
        return wrong_item(&item, "`#[interface]` goes on a trait; an `impl` of one needs no attribute");
    };
    let mut errors = Errors::default();
    let options =
        Options::read(options, &["op", "ty", "attr", "verify", "verify_regions", "crate"], &mut errors);
    let interface = Interface {
        runtime: options.runtime(&mut errors),
        subject: subject(&options, &mut errors),
        verify: options.value("verify", "check_call", &mut errors),
        verify_regions: options.value("verify_regions", "check_flow", &mut errors),
        lifetime: lifetime(&parsed, &mut errors),
        bases: bases(&mut parsed, &mut errors),
        methods: methods::tabled(&mut parsed.items, &mut errors),
        item: parsed,
    };
    if interface.verify_regions.is_some() && interface.subject != Subject::Op {
        errors.on(options.key("verify_regions"), "only an op has regions; write `verify`");
    }
    let items = expand::items(interface);
    quote!(#errors #items)
}

fn subject(options: &Options, errors: &mut Errors) -> Subject {
    let all = [("op", Subject::Op), ("ty", Subject::Type), ("attr", Subject::Attribute)];
    let given: Vec<_> = all.into_iter().filter(|(key, _)| options.flag(key, errors)).collect();
    if let [(first, _), (second, _), ..] = given[..] {
        let mend = "keep one, and declare a second trait for the other";
        errors.on(
            options.key(second),
            format!("an interface cannot be for both `{first}` and `{second}`; {mend}"),
        );
    }
    given.first().map_or(Subject::Op, |(_, subject)| *subject)
}

fn lifetime(item: &ItemTrait, errors: &mut Errors) -> Option<Lifetime> {
    let lifetime = item.generics.lifetimes().next().map(|parameter| parameter.lifetime.clone());
    let extra: Option<&GenericParam> = item.generics.params.iter().nth(usize::from(lifetime.is_some()));
    if let Some(extra) = extra {
        errors.on(extra, "an interface has no parameter but one lifetime, that of the IR; remove this one");
    }
    if let Some(keyword) = &item.unsafety {
        errors.on(keyword, "an interface cannot be `unsafe`; remove the keyword");
    }
    lifetime
}

/// The supertraits that are interfaces. Those that a `dyn` cannot have are reported and dropped.
fn bases(item: &mut ItemTrait, errors: &mut Errors) -> Vec<Path> {
    let mut bases = Vec::new();
    let supertraits = std::mem::take(&mut item.supertraits).into_iter().filter(|bound| {
        let TypeParamBound::Trait(syn::TraitBound { path, .. }) = bound else {
            errors.on(bound, "an interface's supertraits are other interfaces; remove this bound");
            return false;
        };
        let name = path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        match name.as_str() {
            "Debug" | "Display" | "Deref" | "Send" | "Sync" => {}
            "Sized" | "Clone" | "Copy" | "PartialEq" | "Eq" | "Hash" | "Default" | "Into" | "Op" => {
                errors.on(
                    path,
                    format!("an interface is used as `dyn`, so it cannot require `{name}`; remove it"),
                );
                return false;
            }
            _ => bases.push(path.clone()),
        }
        true
    });
    item.supertraits = supertraits.collect();
    bases
}
