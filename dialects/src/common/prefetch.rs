//! What a prefetch says of its access and its cache.

use dialect_runtime::prelude::*;

/// Directives that write a `bool` as one of two keywords.
macro_rules! keyword_pairs {
    ($($name:ident: $yes:literal or $no:literal;)*) => {$(
        pub(crate) mod $name {
            use super::*;

            pub(crate) const STARTS: Starts = Starts::with(concat!($yes, " ", $no));

            pub(crate) fn parse(p: &mut OpParser<'_>) -> Result<bool> {
                if p.eat($yes) {
                    Ok(true)
                } else if p.eat($no) {
                    Ok(false)
                } else {
                    Err(p.expected(concat!("`", $yes, "` or `", $no, "`")))
                }
            }

            pub(crate) fn print(p: &mut OpPrinter<'_>, value: bool) {
                p.text(if value { $yes } else { $no });
            }
        }
    )*};
}

keyword_pairs! {
    access_kind: "write" or "read";
    cache_kind: "data" or "instr";
}
