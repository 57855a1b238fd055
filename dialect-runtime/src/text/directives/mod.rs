//! The custom directives that the runtime offers. Their public paths are in `interfaces` and `mixed`.

pub mod function_body;
pub mod index_list;
pub mod signature;
pub mod visibility;
