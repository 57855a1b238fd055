//! Pieces of text that go straight into a buffer, which `format!` would make several times slower.

use std::fmt::{self, Write};

/// Text. A tuple is its members in order, and `None` is nothing.
pub(super) trait Piece: Sized {
    fn put(self, out: &mut String);

    fn into_string(self) -> String {
        let mut text = String::new();
        self.put(&mut text);
        text
    }
}

impl Piece for &str {
    #[inline]
    fn put(self, out: &mut String) {
        out.push_str(self);
    }
}

impl Piece for &String {
    fn put(self, out: &mut String) {
        out.push_str(self);
    }
}

impl Piece for String {
    fn put(self, out: &mut String) {
        out.push_str(&self);
    }
}

impl Piece for bool {
    fn put(self, out: &mut String) {
        out.push_str(if self { "true" } else { "false" });
    }
}

impl Piece for fmt::Arguments<'_> {
    fn put(self, out: &mut String) {
        // A string takes all that it is given.
        let _ = out.write_fmt(self);
    }
}

impl<T: Piece> Piece for Option<T> {
    #[inline]
    fn put(self, out: &mut String) {
        if let Some(piece) = self {
            piece.put(out);
        }
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Piece for $number {
            fn put(self, out: &mut String) {
                out.push_str(itoa::Buffer::new().format(self));
            }
        }
    )*};
}

numbers!(i32 u32 i64 u64 usize);

macro_rules! tuples {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: Piece, $($rest: Piece),+> Piece for ($first, $($rest),+) {
            #[inline]
            #[allow(non_snake_case)]
            fn put(self, out: &mut String) {
                let ($first, $($rest),+) = self;
                $first.put(out);
                $($rest.put(out);)+
            }
        }
        tuples!($($rest)+);
    };
}

tuples!(A B C D E F G H I J K L);

/// Pieces with a separator between them.
pub(super) struct Joined<I>(pub I, pub &'static str);

impl<I: IntoIterator<Item: Piece>> Piece for Joined<I> {
    fn put(self, out: &mut String) {
        for (index, piece) in self.0.into_iter().enumerate() {
            ((index > 0).then_some(self.1), piece).put(out);
        }
    }
}

pub(super) fn commas<I: IntoIterator<Item: Piece>>(pieces: I) -> Joined<I> {
    Joined(pieces, ", ")
}

/// `text` if `condition` holds.
pub(super) fn when(condition: bool, text: &str) -> &str {
    if condition { text } else { "" }
}

/// Bytes as a string in quotes.
pub(super) struct Quoted<T>(pub T);

impl<T: AsRef<[u8]>> Piece for Quoted<T> {
    fn put(self, out: &mut String) {
        out.push('"');
        for &byte in self.0.as_ref() {
            if (b' '..=b'~').contains(&byte) && !b"\"\\".contains(&byte) {
                out.push(byte.into());
            } else {
                format_args!("\\{byte:02X}").put(out);
            }
        }
        out.push('"');
    }
}

/// What follows `@`, `%` or `$`: in quotes unless it is an identifier.
pub(super) struct Name<T>(pub T);

impl<T: AsRef<[u8]>> Piece for Name<T> {
    fn put(self, out: &mut String) {
        let bytes = self.0.as_ref();
        let is_plain = bytes.first().is_some_and(|first| !first.is_ascii_digit())
            && bytes.iter().all(|byte| byte.is_ascii_alphanumeric() || b"._".contains(byte));
        match str::from_utf8(bytes) {
            Ok(name) if is_plain => out.push_str(name),
            _ => Quoted(bytes).put(out),
        }
    }
}

/// ` addrspace(N)`, unless that is the default one.
pub(super) fn address_space(space: u32) -> impl Piece {
    (space != 0).then_some((" addrspace(", space, ")"))
}

/// `, align N`, if there is an alignment.
pub(super) fn alignment(bytes: Option<i64>) -> dialect_runtime::Result<impl Piece> {
    let Some(bytes) = bytes.filter(|&bytes| bytes != 0) else { return Ok(None) };
    dialect_runtime::ensure!(
        bytes.count_ones() == 1 && (1..=1 << 32).contains(&bytes),
        "expected an alignment that is a power of two up to 2^32, found {bytes}"
    );
    Ok(Some((", align ", bytes)))
}
