//! Buffers that live as long as the program.

use dialect_runtime::prelude::*;

use super::Alignment;

/// Defines a global buffer, or declares one that is defined elsewhere.
///
/// ```mlir
/// memref.global "private" constant @primes : memref<3xi32> = dense<[2, 3, 5]>
/// ```
#[op(
    format = [
        "($sym_visibility^)? (`constant` $constant^)? $sym_name :",
        "custom<type_and_value>($ty, $initial_value) attr-dict",
    ],
    traits(Symbol),
    verify
)]
pub struct GlobalOp {
    sym_name: SymbolName,
    sym_visibility: Option<String>,
    #[name = "type"]
    ty: AllOf<(MemRefType, StaticShape)>,
    /// The elements, or `unit` for a buffer that starts uninitialized. A declaration has neither.
    initial_value: Option<AnyOf<(ElementsAttr, UnitAttr)>>,
    constant: Flag,
    alignment: Option<Alignment>,
}

impl GlobalOp<'_> {
    fn verify(self) -> Result<()> {
        let Some(elements) = self.initial_value().and_then(Attribute::cast::<ElementsAttr>) else {
            return Ok(());
        };
        let (ty, found) = (self.ty(), elements.ty());
        ensure!(
            found.element_type() == ty.element_type() && found.shape() == Some(ty.shape()),
            "expected an initial value with the shape and elements of `{ty}`, found `{found}`"
        );
        Ok(())
    }
}

/// `memref<2xf32>`, then perhaps `= uninitialized` or `= dense<..>`, whose type is left out.
mod type_and_value {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<type>").then_maybe("=");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(MemRefType<'c>, Option<Attribute<'c>>)> {
        let ty = p.read::<AllOf<(MemRefType, StaticShape)>>()?;
        if !p.eat("=") {
            return Ok((ty, None));
        }
        if p.eat("uninitialized") {
            return Ok((ty, Some(UnitAttr::new(p.context()).into())));
        }
        let (mark, tensor) = (p.mark(), tensor_like(ty)?);
        let value = p.attribute_of(tensor)?;
        if !value.is::<ElementsAttr>() {
            return Err(p.error_at(mark, format!("expected elements or `uninitialized`, found `{value}`")));
        }
        Ok((ty, Some(value)))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, ty: MemRefType<'c>, value: Option<Attribute<'c>>) {
        p.ty(ty);
        match value {
            None => {}
            Some(value) if value.is::<UnitAttr>() => p.text(" = uninitialized"),
            Some(value) if value.ty() == tensor_like(ty).ok() => {
                p.text(" = ");
                p.attribute_without_type(value);
            }
            Some(_) => p.fall_back(),
        }
    }

    fn tensor_like(ty: MemRefType<'_>) -> Result<Type<'_>> {
        RankedTensorType::new(ty.context(), ty.shape(), ty.element_type()).map(Into::into)
    }
}

/// Gives the buffer of a [`GlobalOp`].
///
/// ```mlir
/// memref.global @counter : memref<i32>
/// %buffer = memref.get_global @counter : memref<i32>
/// ```
#[op(format = "$name : type($result) attr-dict", traits(Pure), verify_symbols)]
pub struct GetGlobalOp {
    name: FlatSymbolRef,
    result: Res<AllOf<(MemRefType, StaticShape)>>,
}

impl<'ir> GetGlobalOp<'ir> {
    /// The global that it names, if there is one.
    pub fn global(self) -> Option<GlobalOp<'ir>> {
        self.lookup_symbol(self.name())?.cast::<GlobalOp>()
    }

    fn verify_symbols(self) -> Result<()> {
        let (name, found) = (self.name(), self.result().ty());
        let Some(global) = self.global() else { bail!("expected `{name}` to name a `memref.global`") };
        ensure!(
            found == global.ty().into(),
            "expected `{}`, the type of `{name}`, found `{found}`",
            global.ty()
        );
        Ok(())
    }
}
