//! What the code generated for passes calls.

use std::fmt::Display;
use std::str::FromStr;

use crate::pass::text::{quote, split, unquote};
use crate::{Editor, Error, OpClass, Operation, Result, bail};

/// Runs on `op` if it is a `T`.
pub fn run_pass<'ir, P, T: OpClass + ?Sized>(
    pass: &P,
    op: Operation<'ir>,
    edit: Editor<'ir>,
    run: fn(&P, T::View<'ir>, Editor<'ir>) -> Result<()>,
) -> Result<()> {
    op.cast::<T>().map_or(Ok(()), |view| run(pass, view, edit))
}

/// The values of an option. Its own `option_text` hides that of [`NoOptionText`] if they can be displayed.
pub struct OptionValues<'a, T> {
    pub values: &'a [T],
    pub is_list: bool,
}

impl<T: Display> OptionValues<'_, T> {
    pub fn option_text(&self) -> Option<String> {
        let texts: Vec<_> = self.values.iter().map(|value| quote(value.to_string())).collect();
        let text = (!texts.is_empty()).then(|| texts.join(","))?;
        Some(if self.is_list { format!("{{{text}}}") } else { text })
    }
}

pub trait NoOptionText {
    fn option_text(&self) -> Option<String> {
        None
    }
}

impl<T> NoOptionText for OptionValues<'_, T> {}

/// What the option of a pass can be.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the option of a pass",
    note = "implement `FromStr` for it, with an error that implements `Display`"
)]
pub trait OptionValue: Sized {
    /// Reads one value, which may be in quotes or braces.
    ///
    /// # Errors
    /// That of its `FromStr`.
    fn read(text: &str) -> Result<Self>;
}

#[diagnostic::do_not_recommend]
impl<T: FromStr<Err: Display>> OptionValue for T {
    fn read(text: &str) -> Result<Self> {
        unquote(text).parse().map_err(|cause: T::Err| Error::new(cause.to_string()))
    }
}

/// `OptionValue::read`. As a bound on the functions below, the trait would put their names in compile errors.
type Reader<T> = fn(&str) -> Result<T>;

pub fn read_option<T>(option: &mut T, text: &str, read: Reader<T>) -> Result<()> {
    read(text).map(|value| *option = value)
}

pub fn read_optional_option<T>(option: &mut Option<T>, text: &str, read: Reader<T>) -> Result<()> {
    read(text).map(|value| *option = Some(value))
}

pub fn read_list_option<T>(option: &mut Vec<T>, text: &str, read: Reader<T>) -> Result<()> {
    let items = split(if text.starts_with('{') { unquote(text) } else { text }, |c| c == ',')?;
    *option = items.into_iter().map(read).collect::<Result<_>>()?;
    Ok(())
}

pub fn read_switch(option: &mut bool, text: &str) -> Result<()> {
    *option = match unquote(text).to_ascii_lowercase().as_str() {
        "" | "true" | "1" => true,
        "false" | "0" => false,
        _ => bail!("expected `true` or `false`"),
    };
    Ok(())
}
