pub(super) fn emit(_: &super::read::Op) -> (proc_macro2::TokenStream, proc_macro2::TokenStream) {
    Default::default()
}
