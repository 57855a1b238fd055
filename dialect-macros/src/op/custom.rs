pub(super) fn glue(
    _: &crate::fields::paths::Custom<'_>,
    _: &super::layout::Layout,
) -> proc_macro2::TokenStream {
    Default::default()
}
