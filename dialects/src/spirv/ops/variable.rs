//! Variables, and pointers into them.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::constant::{constant_integer, is_constant, spec_constant_type};
use crate::spirv::*;

/// Memory that lasts until its function returns.
///
/// ```mlir
/// %slot = spirv.Variable : !spirv.ptr<f32, Function>
/// ```
#[op(
    name = "Variable",
    format = [
        "(`init` `(` $initializer^ `)`)? attr-dict :",
        "custom<Self>(ref($initializer), type($pointer), type($initializer), $storage_class)",
    ],
    interfaces(Instruction),
    verify
)]
pub struct VariableOp {
    storage_class: StorageClass,
    initializer: Option<Operand>,
    pointer: Res<Pointer>,
}

impl<'ir> VariableOp<'ir> {
    fn verify(self) -> Result<()> {
        let pointer = type_of::<PointerType>(self.pointer())?;
        for class in [self.storage_class(), pointer.storage_class()] {
            ensure!(
                class == StorageClass::Function,
                "expected the storage class `Function`, found `{class}`"
            );
        }
        let is_fixed = |value| is_constant(value) || value.defined_by::<AddressOfOp>().is_some();
        ensure!(
            self.initializer().is_none_or(is_fixed),
            "expected a constant or a global's address in `init`"
        );
        let has = |name: &&str| self.attribute(name).is_some();
        if let Some(name) = ["descriptor_set", "binding", "built_in"].into_iter().find(has) {
            bail!("expected no `{name}`, which is for a `spirv.GlobalVariable`");
        }
        let held = pointer.pointee_type();
        let held = held.cast::<ArrayType>().map_or(held, ArrayType::element_type);
        if storage_class(held) == Some(StorageClass::PhysicalStorageBuffer) {
            let count = ["aliased_pointer", "restrict_pointer"].into_iter().filter(has).count();
            ensure!(count == 1, "expected one of `aliased_pointer` and `restrict_pointer`, found {count}");
        }
        Ok(())
    }

    const STARTS: Starts = Starts::with("<type>");

    /// The pointer's type also tells the initializer's, and the storage class.
    fn parse(
        p: &mut OpParser<'ir>,
        initializer: Option<OperandName<'ir>>,
    ) -> Result<(Type<'ir>, Option<Type<'ir>>, StorageClass)> {
        let (mark, ty) = (p.mark(), p.ty()?);
        let class =
            storage_class(ty).ok_or_else(|| p.error_at(mark, format!("expected a pointer, found `{ty}`")))?;
        Ok((ty, initializer.and(pointee(ty)), class))
    }

    fn print(
        p: &mut OpPrinter<'ir>,
        _: Option<Value<'ir>>,
        ty: Type<'ir>,
        held: Option<Type<'ir>>,
        class: StorageClass,
    ) {
        if storage_class(ty) != Some(class) || held.is_some() && held != pointee(ty) {
            p.fall_back();
        }
        p.ty(ty);
    }
}

/// Memory that outlasts any function. The host may bind it to a resource, or fill it with a built-in value.
///
/// ```mlir
/// spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
/// ```
#[op(
    name = "GlobalVariable",
    format = [
        "$sym_name (`initializer` `(` $initializer^ `)`)? ``",
        "custom<decorations>($descriptor_set, $binding, $built_in, attr-dict) ` ` : $ty",
    ],
    traits(Symbol, InModuleScope),
    interfaces(Instruction),
    verify
)]
pub struct GlobalVariableOp {
    #[name = "type"]
    ty: GlobalPointer,
    sym_name: SymbolName,
    initializer: Option<FlatSymbolRef>,
    location: Option<i32>,
    binding: Option<i32>,
    descriptor_set: Option<i32>,
    built_in: Option<StringAttr>,
    linkage_attributes: Option<LinkageAttributesAttr>,
}

impl GlobalVariableOp<'_> {
    /// The value that fills it, if `built_in` names one. MLIR stores that as a string, and allows any.
    pub fn built_in_case(self) -> Option<BuiltIn> {
        self.built_in()?.as_str().parse().ok()
    }

    fn verify(self) -> Result<()> {
        self.initializer().map_or(Ok(()), |name| spec_constant_type(*self, name).map(drop))
    }
}

/// ` bind(0, 1) built_in("Name") {..}`, where each part may be missing. Half a binding goes into the
/// dictionary.
mod decorations {
    use super::*;

    type Parsed<'c> = (Option<i32>, Option<i32>, Option<StringAttr<'c>>, DictionaryAttr<'c>);

    pub(super) const STARTS: Starts = Starts::with("bind built_in {").optional().then_maybe("built_in {");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let (mut set, mut binding, mut built_in) = (None, None, None);
        if p.eat("bind") {
            let (mark, numbers) = (p.mark(), p.list("(", ")", |p| p.read::<i32>())?);
            let [first, second] = numbers[..] else {
                return Err(p.error_at(mark, "expected a descriptor set and a binding"));
            };
            (set, binding) = (Some(first), Some(second));
        } else if p.eat("built_in") {
            p.expect("(")?;
            built_in = Some(p.string()?);
            p.expect(")")?;
        }
        Ok((set, binding, built_in, p.optional_dictionary()?))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        set: Option<i32>,
        binding: Option<i32>,
        built_in: Option<StringAttr<'c>>,
        mut attributes: AttrDict<'c>,
    ) {
        let number = |value: i32| IntegerAttr::new(p.context(), I32, value.into());
        match (set, binding) {
            (Some(set), Some(binding)) => write!(p, " bind({set}, {binding})"),
            (Some(set), None) => attributes = attributes.with("descriptor_set", number(set)),
            (None, Some(binding)) => attributes = attributes.with("binding", number(binding)),
            (None, None) => {}
        }
        match built_in {
            // The parser takes a binding or a built-in, and not both.
            Some(name) if set.and(binding).is_some() => attributes = attributes.with("built_in", name),
            Some(name) => {
                p.text(" built_in(");
                p.attribute(name);
                p.text(")");
            }
            None => {}
        }
        p.attr_dict(&attributes);
    }
}

/// The pointer to a global variable.
///
/// ```mlir
/// spirv.GlobalVariable @total : !spirv.ptr<f32, Workgroup>
/// spirv.func @main() "None" {
///   %p = spirv.mlir.addressof @total : !spirv.ptr<f32, Workgroup>
///   spirv.Return
/// }
/// ```
#[op(
    name = "mlir.addressof",
    format = "$variable attr-dict : type($pointer)",
    traits(Pure, InFunctionScope),
    interfaces(Instruction),
    verify,
    names
)]
pub struct AddressOfOp {
    variable: FlatSymbolRef,
    pointer: Res<Pointer>,
}

impl<'ir> AddressOfOp<'ir> {
    fn verify(self) -> Result<()> {
        let name = self.variable();
        let Some(global) = self.lookup_symbol(name).and_then(Operation::cast::<GlobalVariableOp>) else {
            bail!("expected `{name}` to name a `spirv.GlobalVariable`")
        };
        expect_type("the result", global.ty(), self.pointer().ty())
    }

    fn names(self, names: &mut Names<'ir>) {
        names.value(self.pointer(), format_args!("{}_addr", self.variable().root().as_str()));
    }
}

/// A pointer to one part of a composite, at any depth.
///
/// ```mlir
/// %item = spirv.AccessChain %list[%i]
///     : !spirv.ptr<!spirv.array<4 x f32>, Function>, i32 -> !spirv.ptr<f32, Function>
/// ```
#[op(
    name = "AccessChain",
    format = "$base_ptr [ $indices ] attr-dict : type($base_ptr) , type($indices) -> type(results)",
    traits(Pure),
    interfaces(Instruction),
    infer
)]
pub struct AccessChainOp {
    base_ptr: Operand<Pointer>,
    indices: Vec<Operand<Integer>>,
    component_ptr: Res<Pointer>,
}

family! {
    /// ```mlir
    /// %q = spirv.{name} %p[%step]
    ///     : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>
    /// ```
    #[op(
        format = [
            "$base_ptr [ $element ($indices^)? ] attr-dict : type($base_ptr) , type($element)",
            "(, type($indices)^)? -> type($result)",
        ],
        traits(Pure),
        interfaces(Instruction),
        infer
    )]
    pub struct PointerChain {
        base_ptr: Operand<Pointer>,
        element: Operand<Integer>,
        indices: Vec<Operand<Integer>>,
        result: Res<Pointer>,
    }

    /// Steps over `element` objects, and then points to a part as [`AccessChainOp`] does.
    PtrAccessChainOp = "PtrAccessChain";
    /// A [`PtrAccessChainOp`] that promises to stay inside the base object.
    InBoundsPtrAccessChainOp = "InBoundsPtrAccessChain";
}

macro_rules! chains {
    ($($name:ident),*) => {$(
        impl<'ir> $name<'ir> {
            fn infer(self) -> Result<Vec<Type<'ir>>> {
                Ok(vec![pointer_to_part(self.base_ptr(), self.indices())?])
            }
        }
    )*};
}

chains!(AccessChainOp, PtrAccessChainOp, InBoundsPtrAccessChainOp);

fn pointer_to_part<'ir>(base: Value<'ir>, indices: Values<'ir>) -> Result<Type<'ir>> {
    let base = type_of::<PointerType>(base)?;
    let part = indices.iter().try_fold(base.pointee_type(), |ty, index| {
        match (Parts::of(ty)?, constant_integer(index)) {
            (Parts::Alike(part, _), _) => Ok(part),
            (members, Some(index)) => members.get(index),
            (_, None) => bail!("expected an integer `spirv.Constant` as the index into `{ty}`"),
        }
    })?;
    Ok(PointerType::new(base.context(), part, base.storage_class()).into())
}
