//! Finds what writes an op, and what translates a dialect's attributes.

use dialect_runtime::prelude::*;

use super::{AttributesToLlvmIr, ToLlvmIr, Writer, llvm};

/// Writes an op, or gives `None` for one of another kind.
pub(super) type Translator = for<'ir> fn(Operation<'ir>, &mut Writer<'ir>) -> Option<Result<()>>;

/// What a shipped dialect cannot list among its interfaces, since it is defined below this crate.
pub(super) struct Shipped {
    pub name: &'static str,
    pub ops: &'static [&'static [Translator]],
    pub attributes: Option<&'static dyn AttributesToLlvmIr>,
}

const SHIPPED: &[Shipped] = &[
    llvm::DIALECT,
    #[cfg(feature = "nvvm")]
    super::nvvm::DIALECT,
    #[cfg(feature = "rocdl")]
    super::rocdl::DIALECT,
    #[cfg(feature = "omp")]
    super::openmp::DIALECT,
];

/// The passes that take the ops of a dialect on their way to `llvm`.
const LOWERINGS: &[(&str, &str)] = &[
    ("affine.", "--lower-affine"),
    ("arith.", "--convert-arith-to-llvm"),
    ("builtin.unrealized_conversion_cast", "--reconcile-unrealized-casts"),
    ("cf.", "--convert-cf-to-llvm"),
    ("func.", "--convert-func-to-llvm"),
    ("gpu.launch_func", "mlir-opt --gpu-to-llvm"),
    ("gpu.launch", "--gpu-kernel-outlining"),
    ("gpu.", "--convert-gpu-to-nvvm` or `--convert-gpu-to-rocdl"),
    ("index.", "--convert-index-to-llvm"),
    ("linalg.", "--convert-linalg-to-loops"),
    ("math.", "--convert-math-to-llvm"),
    ("memref.collapse_shape", "--expand-strided-metadata"),
    ("memref.expand_shape", "--expand-strided-metadata"),
    ("memref.subview", "--expand-strided-metadata"),
    ("memref.", "--finalize-memref-to-llvm"),
    ("nvvm.", "mlir-opt --convert-nvvm-to-llvm"),
    ("scf.", "--convert-scf-to-cf"),
    ("ub.", "--convert-ub-to-llvm"),
    ("vector.", "--convert-to-llvm"),
];

fn untranslatable(op: Operation<'_>) -> Error {
    let name = op.op_name();
    Error::new(match LOWERINGS.iter().find(|(prefix, _)| name.starts_with(prefix)) {
        Some((_, pass)) => format!("has no form in LLVM IR; lower it first with `{pass}`"),
        None => "has no form in LLVM IR, and no shipped pass lowers it; give it patterns for `--convert-to-llvm`, \
                 or implement `ToLlvmIr` for it"
            .into(),
    })
}

fn shipped(dialect: &str) -> Option<&'static Shipped> {
    SHIPPED.iter().find(|shipped| shipped.name == dialect)
}

const THROUGH_INTERFACE: Translator = |op, out| Some(op.cast::<dyn ToLlvmIr>()?.to_llvm_ir(out));

/// A nested module is a unit of its own.
const NESTED_MODULE: Translator =
    |op, _| ["builtin.module", "gpu.module"].contains(&op.op_name()).then_some(Ok(()));

impl<'ir> Writer<'ir> {
    pub(super) fn write_op(&mut self, op: Operation<'ir>) -> Result<()> {
        self.at(op, |out| {
            out.dispatch(op)?;
            ensure!(
                out.body.is_function || out.body.text.is_empty(),
                "is no constant that LLVM IR can have outside of a function"
            );
            Ok(())
        })
    }

    /// Calls `write` with the location and the decorations of `op`, and puts an error at that op.
    #[inline]
    pub(super) fn at<R>(
        &mut self,
        op: Operation<'ir>,
        write: impl FnOnce(&mut Self) -> Result<R>,
    ) -> Result<R> {
        self.op = op;
        self.decorations.clear();
        let written = (self.locate(op.loc()))
            .and_then(|()| self.translate_attributes(AttrSite::Op(op), op.discardable_attributes()))
            .and_then(|()| write(self));
        written.map_err(|error| {
            let is_located =
                std::mem::replace(&mut self.is_error_located, true) || error.position().is_some();
            if is_located { error } else { op.error(error.message()) }
        })
    }

    fn dispatch(&mut self, op: Operation<'ir>) -> Result<()> {
        let kind = op.op_name().as_ptr().addr();
        if let Some(written) = self.translators.get(&kind).copied().and_then(|known| known(op, self)) {
            return written;
        }
        let shipped =
            shipped(op.dialect_name()).into_iter().flat_map(|dialect| dialect.ops).copied().flatten();
        for &translator in [THROUGH_INTERFACE, NESTED_MODULE].iter().chain(shipped) {
            if let Some(written) = translator(op, self) {
                self.translators.insert(kind, translator);
                return written;
            }
        }
        Err(untranslatable(op))
    }

    #[inline]
    pub(super) fn translate_attributes(
        &mut self,
        site: AttrSite<'ir>,
        all: DictionaryAttr<'ir>,
    ) -> Result<()> {
        for (name, value) in all.iter() {
            let Some((dialect, _)) = name.as_str().split_once('.') else { continue };
            let own = self.context.dialect(dialect).and_then(Dialect::interface::<dyn AttributesToLlvmIr>);
            if let Some(translation) = own.or_else(|| shipped(dialect)?.attributes) {
                translation.to_llvm_ir(site, name.as_str(), value, self)?;
            }
        }
        Ok(())
    }
}

/// The [`Translator`]s of ops that implement [`ToLlvmIr`].
macro_rules! translators {
    ($($op:ident),* $(,)?) => {
        &[$(|op, out| Some($crate::llvm_ir::ToLlvmIr::to_llvm_ir(&op.cast::<$op>()?, out))),*]
    };
}

/// Implements [`ToLlvmIr`] for the ops of each row, and lists them in a constant.
macro_rules! translations {
    ($visibility:vis const $list:ident; $($($op:ident),+ => |$this:pat_param, $out:pat_param| $body:expr;)*) => {
        $($(impl<'ir> $crate::llvm_ir::ToLlvmIr<'ir> for $op<'ir> {
            fn to_llvm_ir(&self, $out: &mut $crate::llvm_ir::Writer<'ir>) -> dialect_runtime::Result<()> {
                let $this = *self;
                $body
            }
        })+)*
        $visibility const $list: &[$crate::llvm_ir::dispatch::Translator] =
            $crate::llvm_ir::dispatch::translators![$($($op),+),*];
    };
}

/// [`intrinsics!`](super::intrinsics), which also lists the ops in a constant.
macro_rules! listed_intrinsics {
    ($visibility:vis const $list:ident; $($($op:ident = $name:literal),+ $(=> $($key:ident $value:tt)+)?;)*) => {
        $crate::llvm_ir::intrinsics! { $($($op = $name),+ $(=> $($key $value)+)?;)* }
        $visibility const $list: &[$crate::llvm_ir::dispatch::Translator] =
            $crate::llvm_ir::dispatch::translators![$($($op),+),*];
    };
}

pub(super) use {listed_intrinsics, translations, translators};
