//! How types are spelled, in the IR and in the names of intrinsics.

use dialect_runtime::prelude::*;
use dialects::llvm::{
    ArrayType, FunctionType, LabelType, MetadataType, PPCFP128Type, PointerType, StructType, TargetExtType,
    TokenType, VoidType, X86AMXType,
};

use super::text::{Joined, Name, Piece, Quoted, address_space, commas, when};
use super::{Writer, recurse};

/// A type with its text.
pub(super) struct Spelled<'ir> {
    pub ty: Type<'ir>,
    pub text: &'ir str,
}

impl Piece for &Spelled<'_> {
    #[inline]
    fn put(self, out: &mut String) {
        out.push_str(self.text);
    }
}

/// For a type with no parameters, its keyword and its part in the name of an intrinsic.
fn keywords(ty: Type<'_>) -> Option<(&'static str, &'static str)> {
    let all = [
        (ty.is::<F32>(), ("float", "f32")),
        (ty.is::<F64>(), ("double", "f64")),
        (ty.is::<F16>(), ("half", "f16")),
        (ty.is::<BF16>(), ("bfloat", "bf16")),
        (ty.is::<F80>(), ("x86_fp80", "f80")),
        (ty.is::<F128>(), ("fp128", "f128")),
        (ty.is::<PPCFP128Type>(), ("ppc_fp128", "ppcf128")),
        (ty.is::<VoidType>(), ("void", "isVoid")),
        (ty.is::<TokenType>(), ("token", "token")),
        (ty.is::<LabelType>(), ("label", "label")),
        (ty.is::<MetadataType>(), ("metadata", "Metadata")),
        (ty.is::<X86AMXType>(), ("x86_amx", "x86amx")),
    ];
    all.into_iter().find_map(|(is, keywords)| is.then_some(keywords))
}

/// How many members a struct, an array or a vector of fixed length has.
pub(super) fn member_count(ty: Type<'_>) -> Option<u64> {
    if let Some(record) = ty.cast::<StructType>() {
        Some(record.members().len() as u64)
    } else if let Some(vector) = ty.cast::<VectorType>() {
        vector.element_count().filter(|_| !vector.is_scalable())?.try_into().ok()
    } else {
        ty.cast::<ArrayType>().map(ArrayType::num_elements)
    }
}

pub(super) fn member_type(ty: Type<'_>, index: usize) -> Result<Type<'_>> {
    let member = match ty.cast::<StructType>() {
        Some(record) => record.members().get(index),
        None => (ty.cast::<ArrayType>().map(ArrayType::element_type))
            .or_else(|| ty.cast::<VectorType>().map(VectorType::element_type)),
    };
    member.ok_or_else(|| Error::new(format!("expected a type with a member {index}, found `{ty}`")))
}

/// Whether a `call` or a `select` with this result takes fast-math flags.
pub(super) fn holds_floats(mut ty: Type<'_>) -> bool {
    if let Some(record) = ty.cast::<StructType>().filter(|record| record.name().is_none()) {
        let members = record.members();
        let Some(first) = members.first().filter(|&first| members.iter().all(|each| each == first)) else {
            return false;
        };
        ty = first;
    } else {
        while let Some(array) = ty.cast::<ArrayType>() {
            ty = array.element_type();
        }
    }
    ty.element_or_self().is::<AnyOf<(FloatType, PPCFP128Type)>>()
}

impl<'ir> Writer<'ir> {
    #[inline]
    pub(super) fn spell(&mut self, ty: impl IntoType<'ir>) -> Result<&'ir Spelled<'ir>> {
        let ty = ty.into_type(self.context);
        match self.types.get(&ty) {
            Some(spelled) => Ok(spelled),
            None => recurse(|| self.spell_anew(ty)),
        }
    }

    fn spell_all(&mut self, types: Types<'ir>) -> Result<Vec<&'ir str>> {
        types.iter().map(|ty| self.type_text(ty)).collect()
    }

    fn remember(&mut self, ty: Type<'ir>, text: impl Piece) -> &'ir Spelled<'ir> {
        let spelled = &*self.arena.alloc(Spelled { ty, text: self.keep(text) });
        self.types.insert(ty, spelled);
        spelled
    }

    fn spell_anew(&mut self, ty: Type<'ir>) -> Result<&'ir Spelled<'ir>> {
        let text = if let Some(integer) = ty.cast::<IntegerType>() {
            let width = integer.width();
            ensure!(
                (1..=1 << 23).contains(&width),
                "has the type `{ty}`, but LLVM's integers have 1 to 2^23 bits"
            );
            ("i", width).into_string()
        } else if let Some((keyword, _)) = keywords(ty) {
            keyword.into()
        } else if let Some(pointer) = ty.cast::<PointerType>() {
            ("ptr", address_space(pointer.address_space())).into_string()
        } else if let Some(array) = ty.cast::<ArrayType>() {
            ("[", array.num_elements(), " x ", self.spell(array.element_type())?, "]").into_string()
        } else if let Some((vector, &[length])) =
            ty.cast::<VectorType>().map(|vector| (vector, vector.shape()))
        {
            let element = self.spell(vector.element_type())?;
            ("<", when(vector.is_scalable(), "vscale x "), length, " x ", element, ">").into_string()
        } else if let Some(record) = ty.cast::<StructType>() {
            let Some(name) = record.name() else {
                let body = self.struct_body(record)?;
                return Ok(self.remember(ty, body));
            };
            // The name comes first, since the body may mention it. LLVM has no empty names.
            let spelled = self
                .remember(ty, ("%", Name(if name.as_bytes().is_empty() { b" " } else { name.as_bytes() })));
            let body = self.struct_body(record)?;
            (spelled, " = type ", body, "\n").put(&mut self.sections.types);
            return Ok(spelled);
        } else if let Some(function) = ty.cast::<FunctionType>() {
            let mut parameters = self.spell_all(function.params())?;
            parameters.extend(function.is_variadic().then_some("..."));
            (self.spell(function.return_type())?, " (", commas(parameters), ")").into_string()
        } else if let Some(target) = ty.cast::<TargetExtType>() {
            let types = Joined(self.spell_all(target.type_params())?.into_iter().map(|ty| (", ", ty)), "");
            let numbers = Joined(target.int_params().iter().map(|number| (", ", number)), "");
            ("target(", Quoted(target.ext_type_name()), types, numbers, ")").into_string()
        } else {
            bail!(
                "has the type `{ty}`, which LLVM IR lacks; `--convert-to-llvm` converts the types that it can"
            )
        };
        Ok(self.remember(ty, text))
    }

    fn struct_body(&mut self, record: StructType<'ir>) -> Result<String> {
        if record.is_opaque() {
            return Ok("opaque".into());
        }
        let members = commas(self.spell_all(record.members())?);
        Ok((when(record.is_packed(), "<"), "{ ", members, " }", when(record.is_packed(), ">")).into_string())
    }
}

/// A type as part of the name of an intrinsic that is overloaded on it.
pub(super) struct Mangled<'ir>(pub Type<'ir>);

impl Piece for Mangled<'_> {
    fn put(self, out: &mut String) {
        let ty = self.0;
        let all = |types: Types<'_>| recurse(|| Joined(types.iter().map(Mangled), "").into_string());
        if let Some(integer) = ty.cast::<IntegerType>() {
            ("i", integer.width()).put(out);
        } else if let Some(pointer) = ty.cast::<PointerType>() {
            ("p", pointer.address_space()).put(out);
        } else if let Some(vector) = ty.cast::<VectorType>() {
            let element = Mangled(vector.element_type());
            (when(vector.is_scalable(), "nx"), "v", vector.element_count(), element).put(out);
        } else if let Some(array) = ty.cast::<ArrayType>() {
            recurse(|| ("a", array.num_elements(), Mangled(array.element_type())).put(out));
        } else if let Some(record) = ty.cast::<StructType>() {
            match record.name() {
                Some(name) => ("s_", name.as_str(), "s").put(out),
                None => ("sl_", all(record.members()), "s").put(out),
            }
        } else if let Some(function) = ty.cast::<FunctionType>() {
            let result = Mangled(function.return_type());
            ("f_", result, all(function.params()), when(function.is_variadic(), "vararg"), "f").put(out);
        } else if let Some(target) = ty.cast::<TargetExtType>() {
            let types = Joined(target.type_params().iter().map(|ty| ("_", Mangled(ty))), "");
            let numbers = Joined(target.int_params().iter().map(|number| ("_", number)), "");
            recurse(|| ("t", target.ext_type_name(), types, numbers, "t").put(out));
        } else {
            keywords(ty).map(|(_, mangled)| mangled).put(out);
        }
    }
}
