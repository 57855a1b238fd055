//! The ops of the `builtin` dialect.

use crate::context::NONE;
use crate::ir::{Name, Parts, Store};
use crate::prelude::*;

/// Holds other ops, and is the root of every [`Ir`].
///
/// ```mlir
/// module @library attributes {build.team = "graphics"} {
///   func.func private @draw()
/// }
/// ```
#[op(
    format = "($sym_name^)? attr-dict-with-keyword $body_region",
    traits(IsolatedFromAbove, NoRegionArguments, SymbolTable, OptionalSymbol, AffineScope),
    traits(NoTerminator, SingleBlock, GraphRegions),
    default_dialect = "builtin",
    verify
)]
pub struct ModuleOp {
    /// Its name, if it is a symbol.
    sym_name: Option<SymbolName>,
    /// Who can refer to it.
    sym_visibility: Option<StringAttr>,
    /// The region that holds [`body`](Self::body).
    body_region: Region<SingleBlock>,
}

impl<'ir> ModuleOp<'ir> {
    /// Its one block.
    ///
    /// # Panics
    /// If it has none, which verification refuses.
    #[track_caller]
    pub fn body(self) -> Block<'ir> {
        self.body_region().entry().expect("a module has one block")
    }

    fn verify(self) -> Result<()> {
        let attributes = self.discardable_attributes();
        if let Some((name, _)) = attributes.iter().find(|(name, _)| !name.as_bytes().contains(&b'.')) {
            bail!("takes only attributes whose names start with a dialect's, unlike {name}");
        }
        let mut layouts = attributes.iter().filter(|&(_, value)| is_data_layout(value));
        if let (Some((first, _)), Some((second, _))) = (layouts.next(), layouts.next()) {
            // `mlir-opt` reports this too, and carries on.
            self.warn(format_args!("should have at most one data layout, but has {first} and {second}"));
        }
        Ok(())
    }
}

/// Data layouts belong to the `dlti` dialect, which is known here only by its text.
fn is_data_layout(attribute: Attribute<'_>) -> bool {
    attribute.dialect_name() == "dlti" && attribute.to_string().starts_with("#dlti.dl_spec<")
}

/// Stands for a conversion between types that a later step is to carry out or cancel.
///
/// ```mlir
/// %wide = builtin.unrealized_conversion_cast %n : index to i64
/// ```
#[op(format = "($inputs^ : type($inputs))? `to` type($outputs) attr-dict", traits(Pure), verify)]
pub struct UnrealizedConversionCastOp {
    /// The values in their old types.
    inputs: Vec<Operand>,
    /// The values in their new types.
    outputs: Vec<Res>,
}

impl UnrealizedConversionCastOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(!self.outputs().is_empty(), "needs at least one result");
        Ok(())
    }
}

dialect! {
    /// The dialect that every context has.
    pub static BUILTIN = "builtin" {
        ops: [ModuleOp, UnrealizedConversionCastOp],
    }
}

/// A module with one empty block, in no block itself.
pub(crate) fn new_module(store: &Store, location: u32) -> ModuleOp<'_> {
    let info = store.listed_op(ModuleOp::DEF);
    let region = store.add_region();
    store.append_block(region);
    let parts = Parts {
        location,
        operands: &[],
        regions: &[region.0],
        successors: &[],
        slots: &[NONE; 2],
        attributes: NONE,
    };
    let op = store.create_op(Name::Registered(info.number), &parts);
    op.refresh_shape(true);
    ModuleOp::wrap(op)
}
