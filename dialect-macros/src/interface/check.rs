//! The rules for an interface's options, parameters and supertraits.

use syn::{GenericParam, ItemTrait, Lifetime, Path, TypeParamBound};

use super::{Interface, InterfaceOptions, Subject, methods};
use crate::shared::options::Options;
use crate::shared::{Errors, runtime_path};

/// Reports what a `dyn` cannot have, and gives the interface without it.
pub(super) fn interface(
    options: &Options<InterfaceOptions>,
    mut item: ItemTrait,
    errors: &mut Errors,
) -> Interface {
    Interface {
        runtime: runtime_path(options.crate_.as_deref()),
        subject: subject(options, errors),
        verify: options.verify.as_deref().cloned(),
        verify_regions: options.verify_regions.as_deref().cloned(),
        lifetime: lifetime(&item, errors),
        bases: bases(&mut item, errors),
        methods: methods::tabled(&mut item.items, errors),
        item,
    }
}

fn subject(options: &Options<InterfaceOptions>, errors: &mut Errors) -> Subject {
    let all = [
        ("op", options.op, Subject::Op),
        ("ty", options.ty, Subject::Type),
        ("attr", options.attr, Subject::Attribute),
    ];
    let given: Vec<_> = all.into_iter().filter(|(_, flag, _)| flag.0).collect();
    if let [(first, ..), (second, ..), ..] = given[..] {
        let mend = "keep one, and declare a second trait for the other";
        errors.on(
            options.key(second),
            format!("an interface cannot be for both `{first}` and `{second}`; {mend}"),
        );
    }
    let subject = given.first().map_or(Subject::Op, |&(.., subject)| subject);
    if options.verify_regions.is_some() && subject != Subject::Op {
        errors.on(options.key("verify_regions"), "only an op has regions; write `verify`");
    }
    subject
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
