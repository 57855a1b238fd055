//! Calls, inline assembly and exceptions.

use dialect_runtime::prelude::*;

use super::call_syntax::{call_type, convention, convention_and_tail, direct_type, target};
use super::shorthand::Dictionaries;
use super::syntax::print_typed_values;
use super::{FunctionType, *};

/// Tagged groups of operands that a call carries beside its arguments: `["deopt"(%a : i32)]`.
#[clause(
    format = [
        "custom<super::call_syntax::bundles>($op_bundle_operands, type($op_bundle_operands),",
        "$op_bundle_tags)",
    ],
    verify
)]
pub struct OperandBundles {
    #[segments = "op_bundle_sizes"]
    op_bundle_operands: Vec<Vec<Operand<LlvmType>>>,
    op_bundle_tags: Option<ArrayOf<StringAttr>>,
}

impl OperandBundles<'_> {
    fn verify(self) -> Result<()> {
        let (expected, found) = (self.op_bundle_operands().len(), self.op_bundle_tags().map_or(0, List::len));
        ensure!(expected == found, "expected {expected} bundle tag(s), found {found}");
        Ok(())
    }
}

/// Calls the function `callee`, or else the one that its first operand points to.
///
/// ```mlir
/// llvm.func @scale(f32) -> f32
/// %y = llvm.call @scale(%x) : (f32) -> f32
/// ```
#[op(
    format = [
        "custom<convention_and_tail>($c_conv, $tail_call_kind) custom<target>($callee, $callee_operands)",
        "(`vararg` `(` qualified($var_callee_type)^ `)`)? $bundles attr-dict",
        ": custom<call_type>(ref($callee), type($callee_operands), $arg_attrs, type($result), $res_attrs)",
    ],
    interfaces(Call),
    verify_symbols
)]
pub struct CallOp {
    var_callee_type: Option<FunctionType>,
    callee: Option<FlatSymbolRef>,
    callee_operands: Vec<Operand<LlvmType>>,
    fastmath: Clause<Fastmath>,
    #[name = "CConv"]
    #[default(CConv::C)]
    c_conv: CConv,
    #[name = "TailCallKind"]
    #[default(TailCallKind::None)]
    tail_call_kind: TailCallKind,
    memory_effects: Option<MemoryEffectsAttr>,
    convergent: Flag,
    no_unwind: Flag,
    will_return: Flag,
    bundles: Clause<OperandBundles>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
    no_inline: Flag,
    always_inline: Flag,
    inline_hint: Flag,
    aliasing: Clause<Aliasing>,
    result: Option<Res<LlvmType>>,
}

impl<'ir> CallOp<'ir> {
    fn verify_symbols(self) -> Result<()> {
        verify_variadic_type(&self, self.var_callee_type())?;
        let Some(callee) = self.callee() else { return verify_pointer(self.callee_operands()) };
        let ty = self.type_of(callee)?;
        let Some(ty) = ty.cast::<FunctionType>() else {
            bail!("expected `{callee}` to have a function type, found `{ty}`")
        };
        ensure!(
            !ty.is_variadic() || self.var_callee_type().is_some(),
            "expected `vararg({ty})` in a call of the variadic `{callee}`"
        );
        verify_fits(&self, ty)
    }

    fn type_of(self, callee: SymbolRef<'ir>) -> Result<Type<'ir>> {
        let symbol = self.lookup_symbol(callee);
        if let Some(function) = symbol.and_then(Operation::cast::<FuncOp>) {
            self.verify_location(function)?;
            return Ok(function.function_type().into());
        }
        match symbol.and_then(Operation::cast::<IFuncOp>) {
            Some(ifunc) => Ok(ifunc.i_func_type()),
            None => Err(wrong_symbol(callee, "an `llvm.func` or `llvm.mlir.ifunc`", symbol)),
        }
    }

    /// Inlining needs the place of the call to build the debug information of what it copies.
    fn verify_location(self, callee: FuncOp<'ir>) -> Result<()> {
        let is_lacking = !callee.is_declaration()
            && self.loc().to_attribute().kind() == LocationKind::Unknown
            && has_subprogram(*callee)
            && self.enclosing::<dyn FunctionLike>().is_some_and(|caller| has_subprogram(*caller));
        ensure!(!is_lacking, "expected a known location on a call between functions with debug information");
        Ok(())
    }
}

fn has_subprogram(function: Operation<'_>) -> bool {
    function.loc().to_attribute().walk().filter_map(Attribute::cast::<LocationAttr>).any(|location| {
        let LocationKind::Fused { metadata, .. } = location.kind() else { return false };
        metadata.is_some_and(Attribute::is::<DISubprogramAttr>)
    })
}

/// Calls a function, and goes on at `normal_dest` if it returns or at `unwind_dest` if it throws.
///
/// ```mlir
/// llvm.func @handler(...) -> i32
/// llvm.func @may_throw()
/// llvm.func @guarded() attributes {personality = @handler} {
///   llvm.invoke @may_throw() to ^done unwind ^thrown : () -> ()
/// ^thrown:
///   %error = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
///   llvm.resume %error : !llvm.struct<(ptr, i32)>
/// ^done:
///   llvm.return
/// }
/// ```
#[op(
    format = [
        "custom<convention>($c_conv) custom<target>($callee, $callee_operands)",
        "`to` $normal_dest (`(` $normal_dest_operands^ : type($normal_dest_operands) `)`)?",
        "`unwind` $unwind_dest (`(` $unwind_dest_operands^ : type($unwind_dest_operands) `)`)?",
        "(`vararg` `(` qualified($var_callee_type)^ `)`)? $bundles attr-dict",
        ": custom<call_type>(ref($callee), type($callee_operands), $arg_attrs, type($result), $res_attrs)",
    ],
    traits(Terminator),
    interfaces(Branch, Call),
    verify = verify_weights,
    verify
)]
pub struct InvokeOp {
    var_callee_type: Option<FunctionType>,
    callee: Option<FlatSymbolRef>,
    callee_operands: Vec<Operand<LlvmType>>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
    normal_dest_operands: Vec<Operand<LlvmType>>,
    unwind_dest_operands: Vec<Operand<LlvmType>>,
    branch_weights: Option<DenseArray<i32>>,
    #[name = "CConv"]
    #[default(CConv::C)]
    c_conv: CConv,
    bundles: Clause<OperandBundles>,
    result: Option<Res<LlvmType>>,
    normal_dest: Successor,
    unwind_dest: Successor,
}

impl InvokeOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            self.callee().is_some() || !self.callee_operands().is_empty(),
            "expected a `callee`, or a pointer to call"
        );
        verify_variadic_type(&self, self.var_callee_type())?;
        let lands = self.unwind_dest().first_op().is_some_and(Operation::is::<LandingpadOp>);
        ensure!(lands, "expected the block that it unwinds to to start with `llvm.landingpad`");
        Ok(())
    }
}

impl<'ir> Branch<'ir> for InvokeOp<'ir> {
    fn successor_operands(&self, index: usize) -> Values<'ir> {
        if index == 0 { self.normal_dest_operands() } else { self.unwind_dest_operands() }
    }
}

macro_rules! impl_call {
    ($($op:ident),*) => {$(
        impl<'ir> Call<'ir> for $op<'ir> {
            fn call_target(&self) -> Callee<'ir> {
                match (self.callee(), self.callee_operands().first()) {
                    (None, Some(pointer)) => Callee::Value(pointer),
                    // An op with neither does not verify. It gets a name that finds nothing.
                    (None, None) => Callee::Symbol(SymbolRef::new(self.context(), "")),
                    (Some(callee), _) => Callee::Symbol(callee),
                }
            }

            fn call_arguments(&self) -> Values<'ir> {
                self.callee_operands().slice(usize::from(self.callee().is_none())..)
            }
        }
    )*};
}

impl_call!(CallOp, InvokeOp);

fn verify_pointer(operands: Values<'_>) -> Result<()> {
    let Some(ty) = operands.types().first() else { bail!("expected a `callee`, or a pointer to call") };
    ensure!(ty.is::<PointerType>(), "expected a pointer to call, found `{ty}`");
    Ok(())
}

fn verify_variadic_type<'ir>(call: &impl Call<'ir>, ty: Option<FunctionType<'ir>>) -> Result<()> {
    let Some(ty) = ty else { return Ok(()) };
    ensure!(ty.is_variadic(), "expected a variadic type in `vararg(..)`, found `{ty}`");
    verify_fits(call, ty)
}

/// Checks the arguments and the result of a call against the type of what it calls.
fn verify_fits<'ir>(call: &impl Call<'ir>, ty: FunctionType<'ir>) -> Result<()> {
    let (expected, found) = (ty.params(), call.call_arguments().types());
    let fixed = if ty.is_variadic() { found.slice(..expected.len()) } else { found };
    ensure!(fixed == expected, "expected the arguments of `{ty}`, found `({found})`");
    let (expected, found) = (ty.result_types(), call.all_results().types());
    ensure!(expected == found, "expected the result `({expected})` of `{ty}`, found `({found})`");
    Ok(())
}

/// Calls an intrinsic by its name, for those that have no op of their own.
///
/// ```mlir
/// %ones = llvm.call_intrinsic "llvm.ctpop"(%x) : (i32) -> i32
/// ```
#[op(
    format = [
        "$intrin `(` $args `)` $bundles attr-dict",
        ": custom<direct_type>(type($args), $arg_attrs, type($result), $res_attrs)",
    ],
    verify
)]
pub struct CallIntrinsicOp {
    intrin: String,
    args: Vec<Operand<LlvmType>>,
    fastmath: Clause<Fastmath>,
    bundles: Clause<OperandBundles>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
    result: Option<Res<LlvmType>>,
}

impl CallIntrinsicOp<'_> {
    fn verify(self) -> Result<()> {
        let name = self.intrin();
        ensure!(name.starts_with("llvm."), "expected a name that starts with `llvm.`, found {name:?}");
        Ok(())
    }
}

/// Runs assembly code, whose operands and result are bound as `constraints` says.
///
/// ```mlir
/// %swapped = llvm.inline_asm "bswap $0", "=r,0" %x : (i32) -> i32
/// ```
#[op(
    format = [
        "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?",
        "(`tail_call_kind` = $tail_call_kind^)? (`asm_dialect` = $asm_dialect^)?",
        "(`operand_attrs` = $operand_attrs^)? attr-dict $asm_string , $constraints $operands",
        ": functional-type($operands, results)",
    ],
    interfaces(MemoryEffects),
    verify
)]
pub struct InlineAsmOp {
    operands: Vec<Operand<LlvmType>>,
    asm_string: String,
    constraints: String,
    has_side_effects: Flag,
    is_align_stack: Flag,
    #[default(TailCallKind::None)]
    tail_call_kind: TailCallKind,
    asm_dialect: Option<AsmDialect>,
    operand_attrs: Option<ArrayAttr>,
    res: Option<Res<LlvmType>>,
}

impl InlineAsmOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            self.tail_call_kind() != TailCallKind::MustTail,
            "expected a kind of tail call other than `musttail`"
        );
        Ok(())
    }
}

impl MemoryEffects for InlineAsmOp<'_> {
    fn own_effects(&self) -> Effects {
        if self.has_side_effects() { Effects::Read | Effects::Write } else { Effects::None }
    }
}

/// Receives an exception. Each operand is a type to catch or, if it is an array, a filter.
///
/// ```mlir
/// llvm.func @handler(...) -> i32
/// llvm.func @may_throw()
/// llvm.func @guarded() attributes {personality = @handler} {
///   llvm.invoke @may_throw() to ^done unwind ^thrown : () -> ()
/// ^thrown:
///   %error = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
///   llvm.resume %error : !llvm.struct<(ptr, i32)>
/// ^done:
///   llvm.return
/// }
/// ```
#[op(format = "(`cleanup` $cleanup^)? custom<Self>($clauses, type($clauses)) attr-dict : type($res)", verify)]
pub struct LandingpadOp {
    cleanup: Flag,
    clauses: Vec<Operand<LlvmType>>,
    res: Res<LlvmType>,
}

impl<'c> LandingpadOp<'c> {
    fn verify(self) -> Result<()> {
        let has_personality =
            self.enclosing::<FuncOp>().is_none_or(|function| function.personality().is_some());
        ensure!(has_personality, "expected its function to have a `personality`");
        ensure!(self.cleanup() || !self.clauses().is_empty(), "expected `cleanup` or at least one clause");
        match self.clauses().iter().position(|clause| !Self::is_filter(clause) && !Self::is_type_info(clause))
        {
            Some(index) => bail!("expected clause {index} to catch null or the address of a global"),
            None => Ok(()),
        }
    }

    fn is_filter(clause: Value<'_>) -> bool {
        clause.ty().is::<ArrayType>()
    }

    fn is_type_info(clause: Value<'_>) -> bool {
        let address = clause.defined_by::<BitcastOp>().map_or(clause, BitcastOp::arg);
        address.defined_by::<AddressOfOp>().is_some() || clause.defined_by::<ZeroOp>().is_some()
    }

    const STARTS: Starts = Starts::with("(").optional().then_maybe("(");

    fn parse(p: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<Type<'c>>)> {
        let (mut clauses, mut types) = (Vec::new(), Vec::new());
        while p.eat("(") {
            if !p.eat("catch") && !p.eat("filter") {
                return Err(p.expected("`catch` or `filter`"));
            }
            clauses.push(p.operand()?);
            p.expect(":")?;
            types.push(p.ty()?);
            p.expect(")")?;
        }
        Ok((clauses, types))
    }

    fn print(p: &mut OpPrinter<'c>, clauses: Values<'c>, _: Types<'c>) {
        for (index, clause) in clauses.iter().enumerate() {
            p.text(if Self::is_filter(clause) { " (filter " } else { " (catch " });
            print_typed_values(p, clauses.slice(index..=index));
            p.text(")");
        }
    }
}

/// Throws on an exception that a [`LandingpadOp`] received.
///
/// ```mlir
/// llvm.func @handler(...) -> i32
/// llvm.func @may_throw()
/// llvm.func @guarded() attributes {personality = @handler} {
///   llvm.invoke @may_throw() to ^done unwind ^thrown : () -> ()
/// ^thrown:
///   %error = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
///   llvm.resume %error : !llvm.struct<(ptr, i32)>
/// ^done:
///   llvm.return
/// }
/// ```
#[op(format = "$value attr-dict : type($value)", traits(Terminator))]
pub struct ResumeOp {
    value: Operand<LlvmType>,
}
