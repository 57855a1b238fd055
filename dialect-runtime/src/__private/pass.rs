//! What the code generated for passes calls.

use std::fmt::Display;
use std::str::FromStr;

use crate::pass::text::{split, unquote};
use crate::{Editor, Error, OpClass, Operation, Region, Result, bail};

pub struct PassDef<P: 'static> {
    pub name: &'static str,
    pub doc: &'static str,
    pub options: &'static [OptionDef<P>],
    pub run: for<'ir> fn(&P, Operation<'ir>, Editor<'ir>) -> Result<()>,
}

pub struct OptionDef<P> {
    pub name: &'static str,
    pub doc: &'static str,
    pub set: fn(&mut P, &str) -> Result<()>,
}

/// Runs on `op` if it is a `T`, and else on each `T` directly inside it.
pub fn run_pass<'ir, P, T: OpClass + ?Sized>(
    pass: &P,
    op: Operation<'ir>,
    edit: Editor<'ir>,
    run: fn(&P, T::View<'ir>, Editor<'ir>) -> Result<()>,
) -> Result<()> {
    let run_on =
        |op: Operation<'ir>| op.blame(|| op.cast::<T>().map_or(Ok(()), |view| run(pass, view, edit)));
    if op.is::<T>() {
        return run_on(op);
    }
    op.all_regions().iter().flat_map(Region::ops).try_for_each(run_on)
}

fn value<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    unquote(text).parse().map_err(|cause: T::Err| Error::new(cause.to_string()))
}

pub fn read_option<T: FromStr<Err: Display>>(option: &mut T, text: &str) -> Result<()> {
    value(text).map(|value| *option = value)
}

pub fn read_optional_option<T: FromStr<Err: Display>>(option: &mut Option<T>, text: &str) -> Result<()> {
    value(text).map(|value| *option = Some(value))
}

pub fn read_list_option<T: FromStr<Err: Display>>(option: &mut Vec<T>, text: &str) -> Result<()> {
    let items = split(if text.starts_with('{') { unquote(text) } else { text }, |c| c == ',')?;
    *option = items.into_iter().map(value).collect::<Result<_>>()?;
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
