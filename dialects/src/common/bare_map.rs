//! The directive `custom<bare_map>($map)`: an affine map without `affine_map<..>` around it.

use dialect_runtime::prelude::*;

pub(crate) const STARTS: Starts = Starts::with("(");

pub(crate) fn parse<'c>(p: &mut Parser<'c>) -> Result<AffineMap<'c>> {
    p.affine_map_body()
}

pub(crate) fn print<'c>(p: &mut Printer<'c>, map: AffineMap<'c>) {
    p.affine_map_body(map);
}
