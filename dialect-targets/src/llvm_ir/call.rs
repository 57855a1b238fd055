//! Calls of functions, of intrinsics and of inline assembly.

use std::fmt;

use dialect_runtime::prelude::*;
use dialects::llvm::{Aliasing, ConstantRangeAttr, MetadataType, OperandBundles, StructType};
use smallvec::SmallVec;

use super::attributes::fastmath_of;
use super::text::{Name, Piece, Quoted, commas, when};
use super::types::{Mangled, holds_floats, member_type};
use super::{LlvmValue, Metadata, Writer};

/// What a [`Call`] can pass: no argument, one, or several.
///
/// Operands and [`LlvmValue`]s are passed as they are. Rust's numbers, `bool` and attributes that are numbers become
/// constants of their own type. A string or a [`Metadata`] is passed as metadata. Options, lists and arrays pass each
/// of their items.
pub trait Arguments<'ir> {
    /// Adds them to `call`, through [`Call::argument`].
    fn add_to<'w>(self, call: Call<'w, 'ir>) -> Call<'w, 'ir>;
}

/// What has a type that an intrinsic can be overloaded on. A value with a number stands for that member of it.
pub trait Overload<'ir> {
    /// That type.
    ///
    /// # Errors
    /// If there is none.
    fn overloaded_type(self) -> Result<Type<'ir>>;
}

enum Callee<'ir> {
    /// One that the module need not have, which is declared on first use.
    External(String),
    Text(&'ir str),
}

#[derive(Clone, Copy)]
struct Argument<'ir> {
    value: LlvmValue<'ir>,
    attributes: &'ir str,
    is_operand: bool,
}

impl Piece for &Argument<'_> {
    fn put(self, out: &mut String) {
        (self.value.ty, self.attributes, " ", self.value.text).put(out);
    }
}

/// A call that is being put together. [`finish`](Self::finish) or [`returning`](Self::returning) writes it, and
/// reports the first thing that went wrong.
#[must_use = "nothing is written until `finish` or `returning` is called"]
pub struct Call<'w, 'ir> {
    out: &'w mut Writer<'ir>,
    callee: Callee<'ir>,
    arguments: SmallVec<[Argument<'ir>; 6]>,
    error: Option<Error>,
    /// `call`, `tail call`, `invoke` and so on.
    pub(super) keyword: &'static str,
    /// The callee's type if it is variadic.
    pub(super) signature: Option<&'ir str>,
    /// The address space of a callee that is a pointer.
    pub(super) address_space: Option<u32>,
    /// What follows the attributes: operand bundles, and the labels of an `invoke`.
    pub(super) ending: String,
    fastmath: &'static str,
    pub(super) result_attributes: &'ir str,
}

impl fmt::Debug for Call<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Call").finish_non_exhaustive()
    }
}

impl<'ir> Writer<'ir> {
    /// Starts a call of the intrinsic or external function `name`, which is declared unless the module has it.
    pub fn intrinsic(&mut self, name: &str) -> Call<'_, 'ir> {
        Call::new(self, Callee::External(name.into()))
    }

    /// Starts a call of inline assembly.
    pub fn inline_asm(&mut self, template: &str, constraints: &str, has_side_effects: bool) -> Call<'_, 'ir> {
        self.assembly(when(has_side_effects, "sideeffect "), template.as_bytes(), constraints)
    }

    pub(super) fn assembly(
        &mut self,
        keywords: impl Piece,
        template: &[u8],
        constraints: &str,
    ) -> Call<'_, 'ir> {
        let callee = self.keep(("asm ", keywords, Quoted(template), ", ", Quoted(constraints)));
        self.call(callee)
    }

    pub(super) fn call(&mut self, callee: &'ir str) -> Call<'_, 'ir> {
        Call::new(self, Callee::Text(callee))
    }

    /// `@name`, for a function that is declared unless the module has it.
    fn declare(
        &mut self,
        name: String,
        variadic: Option<&'ir str>,
        result: &'ir str,
        arguments: &[Argument<'ir>],
    ) -> Result<&'ir str> {
        let types = || std::iter::once(result).chain(arguments.iter().map(|argument| argument.value.ty.text));
        if let Some((symbol, declared)) = self.sections.declared.get(&name) {
            ensure!(
                types().eq(declared.iter().copied()),
                "calls `{name}` with other types than an op before it did; is one of its overloads missing?"
            );
            return Ok(symbol);
        }
        let symbol = self.keep(("@", Name(&name)));
        if self.module.own_symbol(StringAttr::new(self.context, &name)).is_none() {
            let listed = ("(", commas(types().skip(1)), ")").into_string();
            let parameters = variadic
                .and_then(|signature| signature.strip_prefix(result))
                .map_or(&*listed, str::trim_start);
            ("declare ", result, " ", symbol, parameters, "\n").put(&mut self.sections.declarations);
        }
        self.sections.declared.insert(name, (symbol, types().collect()));
        Ok(symbol)
    }
}

impl<'w, 'ir> Call<'w, 'ir> {
    fn new(out: &'w mut Writer<'ir>, callee: Callee<'ir>) -> Self {
        Self {
            out,
            callee,
            arguments: SmallVec::new(),
            error: None,
            keyword: "call",
            signature: None,
            address_space: None,
            ending: String::new(),
            fastmath: "",
            result_attributes: "",
        }
    }

    fn attempt(mut self, step: impl FnOnce(&mut Self) -> Result<()>) -> Self {
        if self.error.is_none() {
            self.error = step(&mut self).err();
        }
        self
    }

    fn push(self, is_operand: bool, make: impl FnOnce(&mut Writer<'ir>) -> Result<LlvmValue<'ir>>) -> Self {
        self.attempt(|call| {
            call.arguments.push(Argument { value: make(call.out)?, attributes: "", is_operand });
            Ok(())
        })
    }

    /// Adds a type to the name of the intrinsic, as in `.v4f32`.
    pub fn overload(self, typed: impl Overload<'ir>) -> Self {
        self.attempt(|call| {
            let ty = call.out.spell(typed.overloaded_type()?)?.ty;
            if let Callee::External(name) = &mut call.callee {
                (".", Mangled(ty)).put(name);
            }
            Ok(())
        })
    }

    /// Adds arguments.
    pub fn argument(self, arguments: impl Arguments<'ir>) -> Self {
        arguments.add_to(self)
    }

    /// Gives the last argument an attribute, such as `align 4`.
    pub fn with_attribute(mut self, text: impl fmt::Display) -> Self {
        if let Some(last) = self.arguments.last_mut() {
            last.attributes = self.out.keep(format_args!("{} {text}", last.attributes));
        }
        self
    }

    /// Writes the call, and binds the op's results to what it returns. Several are the members of one struct.
    ///
    /// The call takes these from the op, if it has them: the clauses `Fastmath`, `Aliasing` and `OperandBundles` of
    /// the `llvm` dialect or their attributes for aliasing, `arg_attrs` for the arguments that are operands, `res_attrs`, and a `range` that is an
    /// `#llvm.constant_range`.
    ///
    /// # Errors
    /// If a type or an argument has no form in LLVM IR.
    pub fn finish(self) -> Result<()> {
        let (op, context) = (self.out.op, self.out.context);
        let results = op.all_results();
        let ty = match results.len() {
            0 | 1 => results.first().map(Value::ty),
            _ => Some(StructType::literal(context, results.types()).into()),
        };
        let mut call = self.attempt(|call| call.decorate(op, ty));
        let Some(returned) = call.write(ty)? else { return Ok(()) };
        if let Some([result]) = results.exactly() {
            call.out.bind(result, returned);
            return Ok(());
        }
        (results.iter().enumerate())
            .try_for_each(|(index, result)| call.out.define(result, ("extractvalue ", returned, ", ", index)))
    }

    /// Writes the call as one that returns a `ty`. It takes nothing from the op, and binds nothing.
    ///
    /// # Errors
    /// If a type or an argument has no form in LLVM IR.
    pub fn returning(mut self, ty: impl IntoType<'ir>) -> Result<LlvmValue<'ir>> {
        let ty = ty.into_type(self.out.context);
        self.write(Some(ty))?.ok_or_else(|| Error::new("expected a call that has a result"))
    }

    /// Writes the call as one that returns nothing. It takes nothing from the op.
    ///
    /// # Errors
    /// If an argument has no form in LLVM IR.
    pub fn returning_nothing(mut self) -> Result<()> {
        self.write(None).map(drop)
    }

    fn decorate(&mut self, op: Operation<'ir>, result: Option<Type<'ir>>) -> Result<()> {
        let flags = fastmath_of(op);
        if !flags.is_empty() && result.is_some_and(holds_floats) {
            self.fastmath = flags;
        }
        match op.cast::<Clause<Aliasing>>() {
            Some(aliasing) => self.out.attach_aliasing(aliasing),
            None => self.out.attach_alias_info(op),
        }
        let dictionaries = |name| op.attribute(name)?.cast::<ArrayOf<DictionaryAttr>>();
        if let Some(all) = dictionaries("arg_attrs") {
            for (argument, attributes) in self.arguments.iter_mut().filter(|each| each.is_operand).zip(all) {
                let text = self.out.parameter_attributes(attributes)?;
                argument.attributes = self.out.keep((argument.attributes, text));
            }
        }
        if let Some(attributes) = dictionaries("res_attrs").and_then(List::first).filter(|_| result.is_some())
        {
            let text = self.out.parameter_attributes(attributes)?;
            self.result_attributes = self.out.keep(text);
        }
        if let Some(range) = op.attribute("range").and_then(Attribute::cast::<ConstantRangeAttr>) {
            let text = self.out.range(range)?;
            self.result_attributes = self.out.keep((self.result_attributes, text));
        }
        let Some(bundles) = op.cast::<Clause<OperandBundles>>() else { return Ok(()) };
        let mut all = Vec::new();
        for (tag, operands) in
            bundles.op_bundle_tags().unwrap_or_default().iter().zip(bundles.op_bundle_operands())
        {
            all.push((Quoted(tag), "(", commas(self.out.all_values(operands)?), ")"));
        }
        if !all.is_empty() {
            self.ending = (" [ ", commas(all), " ]", &self.ending).into_string();
        }
        Ok(())
    }

    fn write(&mut self, ty: Option<Type<'ir>>) -> Result<Option<LlvmValue<'ir>>> {
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        let out = &mut *self.out;
        let result =
            ty.filter(|ty| !ty.is::<dialects::llvm::VoidType>()).map(|ty| out.fresh(ty)).transpose()?;
        let returned = result.map_or("void", |result| result.ty.text);
        let callee = match &mut self.callee {
            Callee::External(name) => {
                out.declare(std::mem::take(name), self.signature, returned, &self.arguments)?
            }
            Callee::Text(text) => text,
        };
        let decorations = &out.decorations;
        let convention = decorations.convention.as_ref().map(|keyword| (" ", keyword));
        let space = self.address_space.map(|space| (" addrspace(", space, ")"));
        let start = (self.keyword, self.fastmath, convention, self.result_attributes, space);
        let target =
            (" ", self.signature.unwrap_or(returned), " ", callee, "(", commas(&self.arguments), ")");
        let end = (&decorations.attributes, &self.ending, &decorations.metadata);
        ("  ", result.map(|result| (result.text, " = ")), start, target, end, "\n").put(&mut out.body.text);
        Ok(result)
    }
}

macro_rules! arguments {
    ($($ty:ty => |$this:ident, $out:pat_param| $make:expr;)*) => {$(
        impl<'ir> Arguments<'ir> for $ty {
            fn add_to<'w>(self, call: Call<'w, 'ir>) -> Call<'w, 'ir> {
                let $this = self;
                call.push(false, |$out| $make)
            }
        }
    )*};
}

arguments! {
    LlvmValue<'ir> => |value, _| Ok(value);
    bool => |flag, out| out.integer(I1, flag.into());
    i8 => |number, out| out.integer(I8, number.into());
    i16 => |number, out| out.integer(I16, number.into());
    i32 => |number, out| out.integer(I32, number.into());
    i64 => |number, out| out.integer(I64, number);
    u8 => |number, out| out.integer(I8, number.into());
    u16 => |number, out| out.integer(I16, number.into());
    u32 => |number, out| out.integer(I32, number.into());
    u64 => |number, out| out.integer(I64, number.cast_signed());
    f32 => |number, out| out.constant(FloatAttr::new(out.context, F32, number.into()), F32);
    f64 => |number, out| out.constant(FloatAttr::new(out.context, F64, number), F64);
    IntegerAttr<'ir> => |number, out| out.constant(number, IntegerType::new(out.context, number.width()));
    FloatAttr<'ir> => |number, out| out.constant(number, number.ty());
    Attribute<'ir> => |value, out| match value.ty() {
        Some(ty) => out.constant(value, ty),
        None => bail!("expected a number to pass to an intrinsic, found `{value}`"),
    };
    Metadata => |node, out| out.expression(MetadataType::new(out.context), node);
    &str => |text, out| out.expression(MetadataType::new(out.context), ("!", Quoted(text)));
}

impl<'ir> Arguments<'ir> for Value<'ir> {
    fn add_to<'w>(self, call: Call<'w, 'ir>) -> Call<'w, 'ir> {
        call.push(true, |out| out.value(self))
    }
}

macro_rules! sequences {
    ($([$($generics:tt)*] $ty:ty,)*) => {$(
        impl<'ir, $($generics)*> Arguments<'ir> for $ty {
            fn add_to<'w>(self, call: Call<'w, 'ir>) -> Call<'w, 'ir> {
                self.into_iter().fold(call, Call::argument)
            }
        }
    )*};
}

sequences! {
    [] Values<'ir>,
    [T: Arguments<'ir>] Option<T>,
    [T: Arguments<'ir>] Vec<T>,
    [T: Arguments<'ir>, const N: usize] [T; N],
}

macro_rules! overloads {
    ($($ty:ty => |$this:pat_param| $find:expr;)*) => {$(
        impl<'ir> Overload<'ir> for $ty {
            fn overloaded_type(self) -> Result<Type<'ir>> {
                let $this = self;
                $find
            }
        }
    )*};
}

overloads! {
    Type<'ir> => |ty| Ok(ty);
    Value<'ir> => |value| Ok(value.ty());
    LlvmValue<'ir> => |value| Ok(value.ty());
    IntegerAttr<'ir> => |number| Ok(number.ty());
    FloatAttr<'ir> => |number| Ok(number.ty());
    (Value<'ir>, usize) => |(value, member)| member_type(value.ty(), member);
    Option<Value<'ir>> => |value| value.map(Value::ty).ok_or_else(|| Error::new("lacks a value that its intrinsic needs"));
    Values<'ir> => |values| values.first().overloaded_type();
    (Values<'ir>, usize) => |(values, place)| values.get(place).overloaded_type();
}
