//! Puts an op's expansion together.

use proc_macro2::TokenStream;
use quote::quote;

use super::read::Op;
use super::{accessors, builder};
use crate::fields::{Handle, scoped};

/// All but the view's struct.
pub(super) fn op(op: &Op) -> TokenStream {
    let (item, ident) = (&op.item, &op.item.ident);
    let (markers, impls) = (item.marker_uses(), item.view_impls(Handle::Operation));
    let table = op.table();
    let accessors = accessors::all(&op.layout, Handle::Operation);
    let (build, builder) = builder::emit(op);
    let items = quote! {
        #markers #table #impls #builder
        impl<'ir> #ident<'ir> { #build #accessors }
    };
    scoped(&op.runtime, &items)
}
