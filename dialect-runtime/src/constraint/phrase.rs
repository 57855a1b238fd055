//! Text with a number in it, made at compile time for constraints that take one.

/// Use it as `Phrase::as_str(&const { Phrase::new("of rank ", N as i128, "") })`.
pub(crate) struct Phrase {
    bytes: [u8; 96],
    length: usize,
}

impl Phrase {
    pub(crate) const fn new(before: &str, number: i128, after: &str) -> Self {
        let empty = Self { bytes: [0; 96], length: 0 };
        let sign: &[u8] = if number < 0 { b"-" } else { b"" };
        empty.then(before.as_bytes()).then(sign).digits(number.unsigned_abs()).then(after.as_bytes())
    }

    pub(crate) const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => "",
        }
    }

    const fn digits(self, number: u128) -> Self {
        let front = if number < 10 { self } else { self.digits(number / 10) };
        front.then(&[b'0' + (number % 10) as u8])
    }

    const fn then(mut self, more: &[u8]) -> Self {
        self.bytes.split_at_mut(self.length).1.split_at_mut(more.len()).0.copy_from_slice(more);
        self.length += more.len();
        self
    }
}
