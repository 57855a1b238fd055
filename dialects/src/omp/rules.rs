//! Small checks that several ops and clauses make.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

pub(super) fn is_omp(op: Operation<'_>) -> bool {
    op.is_registered() && op.dialect_name() == "omp"
}

/// Whether `op` is of this dialect and does more than end a block.
pub(super) fn is_construct(op: Operation<'_>) -> bool {
    is_omp(op) && !op.has_trait::<Terminator>()
}

/// Checks that there are `found` of `what`, one for each of a clause's `variables`.
pub(super) fn one_each(what: &str, found: usize, variables: Values<'_>) -> Result<()> {
    let expected = variables.len();
    ensure!(found == expected, "expected one {what} for each of {expected} variables, found {found}");
    Ok(())
}

/// As [`one_each`], for an array that must be left out if there are no variables.
pub(super) fn one_each_or_absent(what: &str, found: Option<usize>, variables: Values<'_>) -> Result<()> {
    ensure!(
        found != Some(0) || !variables.is_empty(),
        "expected no {what} array, since there are no variables"
    );
    one_each(what, found.unwrap_or(0), variables)
}

pub(super) fn distinct(clause: &str, variables: Values<'_>) -> Result<()> {
    let mut seen = HashSet::default();
    let is_distinct = variables.iter().all(|variable| seen.insert(variable));
    ensure!(is_distinct, "expected each variable once in `{clause}`, found one twice");
    Ok(())
}

/// The `T` that `symbol` refers to. `name` is that op's name.
pub(super) fn declaration<'ir, T: OpClass + ?Sized>(
    user: Operation<'ir>,
    symbol: SymbolRef<'ir>,
    name: &str,
) -> Result<T::View<'ir>> {
    let Some(found) = user.lookup_symbol(symbol) else {
        bail!("expected `{symbol}` to name an `{name}`, found no such symbol");
    };
    let mistake =
        || Error::new(format!("expected `{symbol}` to name an `{name}`, found `{}`", found.op_name()));
    found.cast::<T>().ok_or_else(mistake)
}

/// Checks that `region`, which messages call `name`, takes `count` arguments of type `ty`.
pub(super) fn takes<'ir>(name: &str, region: Region<'ir>, count: usize, ty: Option<Type<'ir>>) -> Result<()> {
    let found = region.arguments().types();
    ensure!(found.len() == count, "expected {count} arguments in the `{name}` region, found {}", found.len());
    match ty.and_then(|ty| Some((ty, found.iter().find(|&other| other != ty)?))) {
        Some((ty, other)) => {
            bail!("expected arguments of type `{ty}` in the `{name}` region, found `{other}`")
        }
        None => Ok(()),
    }
}
