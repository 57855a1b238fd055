//! Short ways to build the `llvm` ops that many patterns need.

use dialect_runtime::constant::{self, Number};
use dialect_runtime::prelude::*;
use dialects::llvm::{self, GEPNoWrapFlags, GEPOp, ICmpPredicate, PointerType};

/// A place for new ops, and the type that `index` becomes.
#[derive(Clone, Copy)]
pub(crate) struct Emit<'ir> {
    pub(crate) at: InsertPoint<'ir>,
    pub(crate) index: Type<'ir>,
}

macro_rules! binary {
    ($($name:ident: $op:ident),*) => {$(
        pub(crate) fn $name(self, lhs: Value<'ir>, rhs: Value<'ir>) -> Value<'ir> {
            llvm::$op::build(self.at).lhs(lhs).rhs(rhs).finish().res()
        }
    )*};
}

impl<'ir> Emit<'ir> {
    pub(crate) fn new(at: InsertPoint<'ir>, edit: &Lowering<'_, 'ir>) -> Self {
        Self { at, index: edit.ty(Index.into_type(at.context())) }
    }

    pub(crate) fn before(op: impl Into<Operation<'ir>>, edit: &Lowering<'_, 'ir>) -> Self {
        Self::new(edit.before(op), edit)
    }

    /// The end of `block`, with the same location.
    pub(crate) fn at_end(self, block: Block<'ir>) -> Self {
        Self { at: self.at.editor().at_end(block).with_loc(self.at.loc()), ..self }
    }

    pub(crate) fn context(self) -> &'ir Context {
        self.at.context()
    }

    /// The pointer type of address space 0.
    pub(crate) fn pointer(self) -> Type<'ir> {
        PointerType::new(self.context(), 0).into()
    }

    pub(crate) fn constant(self, value: impl Into<Attribute<'ir>>, ty: Type<'ir>) -> Value<'ir> {
        llvm::ConstantOp::build(self.at).value(value.into()).res(ty).finish().res()
    }

    pub(crate) fn index(self, number: i64) -> Value<'ir> {
        self.constant(IntegerAttr::new(self.context(), Index, number), self.index)
    }

    /// As [`index`](Self::index), but of 64 bits whatever the width of `index`.
    pub(crate) fn wide_index(self, number: i64) -> Value<'ir> {
        Self { index: I64.into_type(self.context()), ..self }.index(number)
    }

    pub(crate) fn integer(self, ty: impl IntoType<'ir>, number: i64) -> Value<'ir> {
        let ty = ty.into_type(self.context());
        self.constant(IntegerAttr::new(self.context(), ty, number), ty)
    }

    /// A scalar or a vector that is `number` throughout.
    pub(crate) fn splat(self, ty: Type<'ir>, number: impl Number<'ir>) -> Result<Value<'ir>> {
        Ok(self.constant(splat(ty, number)?, ty))
    }

    pub(crate) fn poison(self, ty: Type<'ir>) -> Value<'ir> {
        llvm::PoisonOp::build(self.at).res(ty).finish().res()
    }

    binary!(add: AddOp, sub: SubOp, mul: MulOp, sdiv: SDivOp, udiv: UDivOp, urem: URemOp, and: AndOp);

    pub(crate) fn compare(self, predicate: ICmpPredicate, lhs: Value<'ir>, rhs: Value<'ir>) -> Value<'ir> {
        llvm::ICmpOp::build(self.at).predicate(predicate).lhs(lhs).rhs(rhs).finish().res()
    }

    pub(crate) fn select(self, condition: Value<'ir>, then: Value<'ir>, otherwise: Value<'ir>) -> Value<'ir> {
        llvm::SelectOp::build(self.at)
            .condition(condition)
            .true_value(then)
            .false_value(otherwise)
            .finish()
            .res()
    }

    /// Integers in another width, or in the same.
    pub(crate) fn resize(self, value: Value<'ir>, ty: Type<'ir>, is_signed: bool) -> Value<'ir> {
        let [from, to] = [value.ty(), ty].map(|ty| ty.element_or_self().bit_width());
        if from == to {
            value
        } else if from > to {
            llvm::TruncOp::build(self.at).arg(value).res(ty).finish().res()
        } else if is_signed {
            llvm::SExtOp::build(self.at).arg(value).res(ty).finish().res()
        } else {
            llvm::ZExtOp::build(self.at).arg(value).res(ty).finish().res()
        }
    }

    pub(crate) fn bitcast(self, value: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
        if value.ty() == ty {
            value
        } else {
            llvm::BitcastOp::build(self.at).arg(value).res(ty).finish().res()
        }
    }

    /// A pointer in another address space, or in the same.
    pub(crate) fn in_space(self, pointer: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
        if pointer.ty() == ty {
            return pointer;
        }
        llvm::AddrSpaceCastOp::build(self.at).arg(pointer).res(ty).finish().res()
    }

    pub(crate) fn to_number(self, pointer: Value<'ir>) -> Value<'ir> {
        llvm::PtrToIntOp::build(self.at).arg(pointer).res(self.index).finish().res()
    }

    pub(crate) fn to_pointer(self, number: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
        llvm::IntToPtrOp::build(self.at).arg(number).res(ty).finish().res()
    }

    pub(crate) fn extract(self, container: Value<'ir>, position: &[i64]) -> Value<'ir> {
        if position.is_empty() {
            return container;
        }
        llvm::ExtractValueOp::build(self.at).container(container).position(position).finish().res()
    }

    pub(crate) fn insert(self, container: Value<'ir>, position: &[i64], value: Value<'ir>) -> Value<'ir> {
        if position.is_empty() {
            return value;
        }
        llvm::InsertValueOp::build(self.at)
            .container(container)
            .value(value)
            .position(position)
            .finish()
            .res()
    }

    /// The struct or array of type `ty` that has these members.
    pub(crate) fn aggregate(
        self,
        ty: Type<'ir>,
        members: impl IntoIterator<Item = Value<'ir>>,
    ) -> Value<'ir> {
        (0..)
            .zip(members)
            .fold(self.poison(ty), |whole, (place, member)| self.insert(whole, &[place], member))
    }

    /// The address `count` elements after `base`.
    pub(crate) fn advance(self, base: Value<'ir>, element: Type<'ir>, count: Value<'ir>) -> Value<'ir> {
        self.advance_with(base, element, count, GEPNoWrapFlags::None)
    }

    pub(crate) fn advance_with(
        self,
        base: Value<'ir>,
        element: Type<'ir>,
        count: Value<'ir>,
        flags: GEPNoWrapFlags,
    ) -> Value<'ir> {
        let address = GEPOp::build(self.at).base(base).elem_type(element).no_wrap_flags(flags);
        address
            .raw_constant_indices([GEPOp::DYNAMIC_INDEX])
            .dynamic_indices([count])
            .res(base.ty())
            .finish()
            .res()
    }

    /// The address that constant indices lead to.
    pub(crate) fn address(self, base: Value<'ir>, element: Type<'ir>, path: &[i32]) -> Value<'ir> {
        GEPOp::build(self.at)
            .base(base)
            .elem_type(element)
            .raw_constant_indices(path)
            .res(base.ty())
            .finish()
            .res()
    }

    /// The bytes that `count` elements take, or one, whatever the target's data layout will be.
    pub(crate) fn size_of(self, element: Type<'ir>, count: Option<Value<'ir>>) -> Value<'ir> {
        let null = llvm::ZeroOp::build(self.at).res(self.pointer()).finish().res();
        self.to_number(match count {
            Some(count) => self.advance(null, element, count),
            None => self.address(null, element, &[1]),
        })
    }

    pub(crate) fn load(self, ty: Type<'ir>, address: Value<'ir>) -> Value<'ir> {
        llvm::LoadOp::build(self.at).addr(address).res(ty).finish().res()
    }

    pub(crate) fn store(self, value: Value<'ir>, address: Value<'ir>) {
        llvm::StoreOp::build(self.at).value(value).addr(address).finish();
    }

    pub(crate) fn alloca(self, element: Type<'ir>, count: Value<'ir>) -> Value<'ir> {
        llvm::AllocaOp::build(self.at).array_size(count).elem_type(element).res(self.pointer()).finish().res()
    }

    /// The address of a copy of `value` on the stack.
    pub(crate) fn spill(self, value: Value<'ir>) -> Value<'ir> {
        let slot = self.alloca(value.ty(), self.index(1));
        self.store(value, slot);
        slot
    }

    pub(crate) fn save_stack(self) -> Value<'ir> {
        llvm::StackSaveOp::build(self.at).res(self.pointer()).finish().res()
    }

    pub(crate) fn restore_stack(self, saved: Value<'ir>) {
        llvm::StackRestoreOp::build(self.at).ptr(saved).finish();
    }

    pub(crate) fn copy_bytes(self, target: Value<'ir>, source: Value<'ir>, count: Value<'ir>) {
        llvm::MemcpyOp::build(self.at).dst(target).src(source).len(count).is_volatile(false).finish();
    }

    pub(crate) fn jump(self, block: Block<'ir>, operands: &[Value<'ir>]) {
        llvm::BrOp::build(self.at).dest(block).dest_operands(operands).finish();
    }

    pub(crate) fn call(
        self,
        callee: SymbolRef<'ir>,
        arguments: &[Value<'ir>],
        result: Option<Type<'ir>>,
    ) -> llvm::CallOp<'ir> {
        llvm::CallOp::build(self.at).callee(callee).callee_operands(arguments).result(result).finish()
    }
}

pub(super) fn splat<'c>(ty: Type<'c>, number: impl Number<'c>) -> Result<Attribute<'c>> {
    constant::splat(ty, number).ok_or_else(|| Error::new(format!("needs a constant of type `{ty}`")))
}

/// The number that `old` is, also if the constant that defines it has been lowered already.
pub(crate) fn known_number<'ir>(old: Value<'ir>, edit: &Lowering<'_, 'ir>) -> Option<i64> {
    let lowered = || edit.value(old).defined_by::<llvm::ConstantOp>()?.value().cast::<IntegerAttr>();
    old.constant::<IntegerAttr>().or_else(lowered)?.to_i64()
}
