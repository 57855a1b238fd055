//! Matrices that are spread over the registers of a warp or a warpgroup.

mod fragment;
mod mma;
mod signature;
mod transfer;
mod variants;
mod wgmma;
mod wmma;

use dialect_runtime::prelude::*;
pub use mma::*;
pub use transfer::*;
pub use wgmma::*;
pub use wmma::*;

/// The sizes of a matrix product: A is `m` by `k`, and B is `k` by `n`.
#[attr(dialect = "nvvm", mnemonic = "shape", format = "< struct(params) >")]
pub struct MMAShapeAttr {
    m: i32,
    n: i32,
    k: i32,
}

impl MMAShapeAttr<'_> {
    fn sizes(self) -> Sizes {
        (self.m(), self.n(), self.k())
    }
}

/// `m`, `n` and `k`.
type Sizes = (i32, i32, i32);

fn unsupported((m, n, k): Sizes, elements: impl std::fmt::Display) -> Error {
    Error::new(format!("has no m{m}n{n}k{k} form for {elements}"))
}
