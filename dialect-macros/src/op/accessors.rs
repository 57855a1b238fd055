use super::layout::Layout;
pub(super) fn all(_: &Layout, _: crate::fields::Handle) -> proc_macro2::TokenStream {
    Default::default()
}
