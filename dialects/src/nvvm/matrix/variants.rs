//! The shapes and element types that `mma.sync` and `mma.sp.sync` exist for.

use super::Sizes;
use super::fragment::Fragment;
use super::fragment::Register::{Double, Float, HalfPair, Word};
use crate::nvvm::MMATypes::{self, B1, Bf16, E2m1, E2m3, E3m2, E4m3, E5m2, F16, F64, S4, S8, Tf32, U4, U8};

/// The registers that one instruction takes.
pub(super) struct Variant {
    pub(super) a: Fragment,
    pub(super) b: Fragment,
    /// The choices for C, and for the result.
    pub(super) accumulators: &'static [Fragment],
}

impl Variant {
    pub(super) fn find(sizes: Sizes, elements: MMATypes, is_sparse: bool) -> Option<Self> {
        match sizes {
            _ if is_sparse && elements == B1 => None,
            (8, 8, k) => Self::eight_rows(k, elements),
            (16, 8, k) => Self::sixteen_rows(k, elements, is_sparse),
            _ => None,
        }
    }

    fn eight_rows(k: i32, elements: MMATypes) -> Option<Self> {
        let (input, accumulators): (_, &[_]) = match (elements, k) {
            (F16, 4) => (Fragment(2, HalfPair), &[Fragment(4, HalfPair), Fragment(8, Float)]),
            (F64, 4) => (Fragment(1, Double), &[Fragment(2, Double)]),
            (S8 | U8, 16) | (S4 | U4, 32) | (B1, 128) => (Fragment(1, Word), &[Fragment(2, Word)]),
            _ => return None,
        };
        Some(Self { a: input, b: input, accumulators })
    }

    fn sixteen_rows(k: i32, elements: MMATypes, is_sparse: bool) -> Option<Self> {
        const FLOATS: &[Fragment] = &[Fragment(4, Float)];
        const HALVES_OR_FLOATS: &[Fragment] = &[Fragment(2, HalfPair), Fragment(4, Float)];
        const INTEGERS: &[Fragment] = &[Fragment(4, Word)];
        // One register of B covers `depth` of `k`.
        let (depth, register, accumulators) = match elements {
            Tf32 => (4, Word, FLOATS),
            Bf16 => (8, Word, FLOATS),
            F16 => (8, HalfPair, HALVES_OR_FLOATS),
            S8 | U8 => (16, Word, INTEGERS),
            S4 | U4 => (32, Word, INTEGERS),
            B1 => (128, Word, INTEGERS),
            E4m3 | E5m2 | E3m2 | E2m3 | E2m1 if is_sparse && k == 64 => (32, Word, HALVES_OR_FLOATS),
            _ => return None,
        };
        // A has twice as many elements as B, but a sparse one stores only half of them.
        let counts: [(u8, u8); 2] = if is_sparse { [(2, 2), (4, 4)] } else { [(2, 1), (4, 2)] };
        let (a, b) = counts.into_iter().find(|&(_, b)| i32::from(b) * depth == k)?;
        Some(Self { a: Fragment(a.into(), register), b: Fragment(b.into(), register), accumulators })
    }
}
