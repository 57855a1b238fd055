//! `dialect!`.

mod expand;
mod members;
mod read;

use proc_macro2::TokenStream;
use syn::parse::{ParseStream, Parser};

use crate::shared::{Errors, names};

pub(crate) fn expand(input: TokenStream) -> TokenStream {
    Errors::report(|errors| {
        let mut items = TokenStream::new();
        let each = |input: ParseStream| loop {
            let mut dialect = read::read(input, errors)?;
            check(&mut dialect, errors);
            items.extend(expand::item(&dialect));
            if input.is_empty() {
                return Ok(());
            }
        };
        let result = each.parse2(input);
        errors.take(result);
        items
    })
}

/// What depends on the members' definitions is left to the constants that the expansion holds.
fn check(dialect: &mut read::Dialect, errors: &mut Errors) {
    dialect.name.take_if(|name| !names::check_dialect(name, errors));
    let body = &mut dialect.body;
    for list in [&mut body.ops, &mut body.attrs, &mut body.types, &mut body.enums, &mut body.depends] {
        list.check(errors);
    }
    body.attach.check(errors);
    body.interfaces.check(errors);
}
