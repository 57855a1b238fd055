//! Reads `#[pass]`.

use darling::FromMeta;
use heck::ToKebabCase;
use proc_macro2::TokenStream;
use syn::ext::IdentExt;
use syn::{Field, ItemStruct, LitStr, Path, Type};

use crate::shared::Errors;
use crate::shared::options::{DefaultValue, Flag, Keys, List, Options, Value, with_keys};

with_keys!(
    #[derive(Default, FromMeta)]
    pub(super) struct PassOptions {
        /// The name in pipelines, which is also its flag.
        pub(super) name: Option<Value<LitStr>>,
        /// The ops that it runs on.
        pub(super) on: Option<Value<Type>>,
        /// The dialects whose ops it makes.
        pub(super) depends: Option<List<Path>>,
        /// Whether it must see its ops one after another.
        pub(super) one_thread: Flag,
        /// What reports call it.
        pub(super) label: Option<Value<LitStr>>,
        /// The path of the runtime.
        #[darling(rename = "crate")]
        pub(super) crate_: Option<Value<Path>>,
    }
);

with_keys!(
    #[derive(Default, FromMeta)]
    pub(super) struct FieldAttributes {
        /// The value when the pipeline gives none.
        pub(super) default: Option<DefaultValue>,
    }
);

pub(super) struct Pass {
    pub(super) options: Options<PassOptions>,
    /// The struct, less the attributes that are ours.
    pub(super) item: ItemStruct,
    /// Those attributes, for each field.
    pub(super) attributes: Vec<Options<FieldAttributes>>,
}

pub(super) fn pass(options: TokenStream, mut item: ItemStruct, errors: &mut Errors) -> Pass {
    let options = Options::read(options, errors);
    let attributes = item.fields.iter_mut().map(|field| take_attributes(field, errors)).collect();
    Pass { options, item, attributes }
}

fn take_attributes(field: &mut Field, errors: &mut Errors) -> Options<FieldAttributes> {
    let ours = field
        .attrs
        .extract_if(.., |attribute| FieldAttributes::keys().any(|key| attribute.path().is_ident(key)));
    Options::of_attributes(&Vec::from_iter(ours), errors)
}

impl Pass {
    pub(super) fn name(&self) -> String {
        self.options.name.as_deref().map(LitStr::value).unwrap_or_else(|| {
            let name = self.item.ident.unraw().to_string();
            name.strip_suffix("Pass").filter(|rest| !rest.is_empty()).unwrap_or(&name).to_kebab_case()
        })
    }
}
