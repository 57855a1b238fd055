//! Calls of `libomp`, and the globals that they need.

use dialect_runtime::prelude::*;
use dialects::llvm::PointerType;

use crate::llvm_ir::text::{Name, Piece};
use crate::llvm_ir::{Call, LlvmValue, Writer};

impl<'ir> Writer<'ir> {
    pub(super) fn pointer_type(&self) -> Type<'ir> {
        PointerType::new(self.context, 0).into()
    }

    pub(super) fn null(&mut self) -> Result<LlvmValue<'ir>> {
        self.zero(self.pointer_type())
    }

    /// The address of the global `name`, which gets this definition unless the module has one.
    pub(super) fn shared_global(&mut self, name: &str, definition: impl Piece) -> Result<LlvmValue<'ir>> {
        let symbol = self.keep(("@", Name(name)));
        let is_new = self.sections.declared.insert(name.into(), (symbol, Vec::new())).is_none();
        if is_new && self.module.own_symbol(StringAttr::new(self.context, name)).is_none() {
            (symbol, " = ", definition, "\n").put(&mut self.sections.globals);
        }
        self.expression(self.pointer_type(), symbol)
    }

    /// The lock of the critical sections called `name`, which other compilers' code shares.
    pub(super) fn lock(&mut self, name: &str) -> Result<LlvmValue<'ir>> {
        self.shared_global(
            &format!(".gomp_critical_user_{name}.var"),
            "common global [8 x i32] zeroinitializer, align 8",
        )
    }

    /// The `ident_t` that says where a call comes from.
    pub(super) fn source_place(&mut self) -> Result<LlvmValue<'ir>> {
        let bits = self.layout.of(self.pointer_type()).map(|layout| layout.bits);
        ensure!(bits == Some(64), "needs `libomp`, whose calls are written only for pointers of 64 bits");
        let text =
            self.shared_global(".omp.source", r#"private constant [23 x i8] c";unknown;unknown;0;0;;\00""#)?;
        self.shared_global(
            ".omp.ident",
            ("private constant { i32, i32, i32, i32, ptr } { i32 0, i32 2, i32 0, i32 22, ", text, " }"),
        )
    }

    /// Starts a call of `__kmpc_{name}`, with the place as its first argument.
    pub(super) fn runtime_without_thread(&mut self, name: &str) -> Result<Call<'_, 'ir>> {
        let place = self.source_place()?;
        Ok(self.intrinsic(&format!("__kmpc_{name}")).argument(place))
    }

    pub(super) fn thread(&mut self) -> Result<LlvmValue<'ir>> {
        if let Some(known) = self.body.open.thread {
            return Ok(known);
        }
        // Tasks are tied, so one call at the function's start serves all of it.
        let start = self.body.text.len();
        let thread = self.runtime_without_thread("global_thread_num")?.returning(I32)?;
        self.hoist(start);
        self.body.open.thread = Some(thread);
        Ok(thread)
    }

    /// Starts a call of `__kmpc_{name}`, with the place and the thread as its first arguments.
    pub(super) fn runtime(&mut self, name: &str) -> Result<Call<'_, 'ir>> {
        let thread = self.thread()?;
        Ok(self.runtime_without_thread(name)?.argument(thread))
    }

    /// Moves the instructions from `start` on to the start of the function.
    pub(super) fn hoist(&mut self, start: usize) {
        self.body.prologue.push_str(&self.body.text[start..]);
        self.body.text.truncate(start);
    }

    /// Room for a `ty` in the function's frame.
    pub(super) fn slot(&mut self, ty: impl IntoType<'ir>) -> Result<LlvmValue<'ir>> {
        let (start, ty) = (self.body.text.len(), self.spell(ty)?);
        let slot = self.compute(self.pointer_type(), ("alloca ", ty))?;
        self.hoist(start);
        Ok(slot)
    }

    pub(super) fn load(&mut self, ty: impl IntoType<'ir>, address: LlvmValue<'ir>) -> Result<LlvmValue<'ir>> {
        let ty = self.spell(ty)?;
        self.compute(ty.ty, ("load ", ty, ", ", address))
    }

    pub(super) fn store(&mut self, value: impl Piece, address: LlvmValue<'ir>) {
        self.line(("store ", value, ", ", address));
    }

    /// The address of a member of the struct or array `ty` at `base`.
    pub(super) fn field(
        &mut self,
        ty: Type<'ir>,
        base: LlvmValue<'ir>,
        index: usize,
    ) -> Result<LlvmValue<'ir>> {
        let ty = self.spell(ty)?;
        self.compute(base.ty(), ("getelementptr inbounds ", ty, ", ", base, ", i32 0, i32 ", index))
    }

    /// The bytes that a `ty` takes, as LLVM counts them.
    pub(super) fn size_of(&mut self, ty: Type<'ir>) -> Result<LlvmValue<'ir>> {
        let ty = self.spell(ty)?;
        self.expression(I64, ("ptrtoint (ptr getelementptr (", ty, ", ptr null, i32 1) to i64)"))
    }

    /// A signed integer, or an `i1`, as one of type `ty`.
    pub(super) fn resized(
        &mut self,
        value: LlvmValue<'ir>,
        ty: impl IntoType<'ir>,
    ) -> Result<LlvmValue<'ir>> {
        let (from, ty) = (value.ty(), self.spell(ty)?);
        ensure!(from.is::<IntegerType>(), "expected an integer, found a value of type `{from}`");
        let opcode = match from.bit_width() {
            width if width > ty.ty.bit_width() => "trunc",
            Some(1) => "zext",
            _ => "sext",
        };
        match self.fold_cast(opcode, value, ty.ty)? {
            Some(same) => Ok(same),
            None => self.compute(ty.ty, (opcode, " ", value, " to ", ty)),
        }
    }

    /// The operand of a clause as an integer of type `ty`, or else `default`.
    pub(super) fn operand_or(
        &mut self,
        operand: Option<Value<'ir>>,
        default: i64,
        ty: impl IntoType<'ir>,
    ) -> Result<LlvmValue<'ir>> {
        match operand {
            Some(operand) => self.value(operand).and_then(|value| self.resized(value, ty)),
            None => self.integer(ty, default),
        }
    }

    /// An instruction on two integers, such as `add`. The second has no type.
    pub(super) fn apply_to(
        &mut self,
        opcode: &str,
        lhs: LlvmValue<'ir>,
        rhs: &str,
    ) -> Result<LlvmValue<'ir>> {
        self.compute(lhs.ty(), (opcode, " ", lhs, ", ", rhs))
    }

    pub(super) fn test(&mut self, predicate: &str, lhs: LlvmValue<'ir>, rhs: &str) -> Result<LlvmValue<'ir>> {
        self.compute(I1, ("icmp ", predicate, " ", lhs, ", ", rhs))
    }

    pub(super) fn choose(
        &mut self,
        condition: LlvmValue<'ir>,
        yes: LlvmValue<'ir>,
        no: &str,
    ) -> Result<LlvmValue<'ir>> {
        self.compute(yes.ty(), ("select ", condition, ", ", yes, ", ", yes.ty, " ", no))
    }

    /// The smaller of two unsigned integers.
    pub(super) fn least(&mut self, a: LlvmValue<'ir>, b: LlvmValue<'ir>) -> Result<LlvmValue<'ir>> {
        let is_less = self.test("ult", a, b.text)?;
        self.choose(is_less, a, b.text)
    }
}
