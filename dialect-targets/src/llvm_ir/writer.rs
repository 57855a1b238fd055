//! The state of a translation, and what an op calls to write itself.

use std::fmt::{self, Display};

use bumpalo::Bump;
use dialect_runtime::prelude::*;
use dialects::dlti::DataLayout;
use foldhash::HashMap;

use super::body::Body;
use super::constants::Constant;
use super::dispatch::Translator;
use super::metadata::{DebugInfo, Metadata, Nodes};
use super::module::Sections;
use super::text::{Name, Piece};
use super::types::Spelled;

/// A value of LLVM IR: the result of an instruction, an argument or a constant.
///
/// It displays with its type, as `i32 %v7`.
#[derive(Clone, Copy)]
pub struct LlvmValue<'ir> {
    pub(super) ty: &'ir Spelled<'ir>,
    pub(super) text: &'ir str,
    pub(super) constant: Option<&'ir Constant<'ir>>,
}

impl<'ir> LlvmValue<'ir> {
    /// Its type.
    pub fn ty(self) -> Type<'ir> {
        self.ty.ty
    }

    /// Its text without the type, as `%v7` or `42`.
    pub fn untyped(self) -> &'ir str {
        self.text
    }
}

impl Piece for LlvmValue<'_> {
    #[inline]
    fn put(self, out: &mut String) {
        (self.ty, " ", self.text).put(out);
    }
}

impl Display for LlvmValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty.text, self.text)
    }
}

impl fmt::Debug for LlvmValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// What is to be added to the function, global, parameter or instructions that are being written.
#[derive(Default)]
pub(super) struct Decorations {
    /// Each has a space before it.
    pub attributes: String,
    pub convention: Option<String>,
    /// As in `, !dbg !3, !tbaa !7`.
    pub metadata: String,
}

impl Decorations {
    pub(super) fn clear(&mut self) {
        self.attributes.clear();
        self.convention = None;
        self.metadata.clear();
    }
}

/// Writes one module of LLVM IR. Each op gets it in [`ToLlvmIr::to_llvm_ir`](super::ToLlvmIr::to_llvm_ir).
///
/// Instructions are given as text, which is not checked. They get the op's debug location.
pub struct Writer<'ir> {
    pub(super) ir: &'ir Ir,
    pub(super) context: &'ir Context,
    pub(super) module: Operation<'ir>,
    pub(super) layout: DataLayout<'ir>,
    pub(super) arena: &'ir Bump,
    scratch: String,
    pub(super) types: HashMap<Type<'ir>, &'ir Spelled<'ir>>,
    pub(super) constants: HashMap<(Attribute<'ir>, Type<'ir>), LlvmValue<'ir>>,
    symbols: HashMap<StringAttr<'ir>, &'ir str>,
    /// `%v0`, `%v1` and so on, which all functions share.
    names: Vec<&'ir str>,
    /// By the address of an op's name.
    pub(super) translators: HashMap<usize, Translator>,
    /// For a function whose blocks have their address taken, the place of the block with each tag.
    pub(super) tagged_blocks: HashMap<Operation<'ir>, HashMap<u32, u32>>,
    pub(super) sections: Sections<'ir>,
    pub(super) nodes: Nodes<'ir>,
    pub(super) debug: DebugInfo<'ir>,
    /// The op that is being written.
    pub(super) op: Operation<'ir>,
    pub(super) decorations: Decorations,
    pub(super) body: Body<'ir>,
    /// That of the last function, kept for its buffers.
    pub(super) spare_body: Body<'ir>,
    /// Whether the error that is on its way out has been put at an op.
    pub(super) is_error_located: bool,
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").field("op", &self.op.op_name()).finish_non_exhaustive()
    }
}

impl<'ir> Writer<'ir> {
    pub(super) fn new(ir: &'ir Ir, module: Operation<'ir>, arena: &'ir Bump) -> Self {
        Self {
            ir,
            context: ir.context(),
            module,
            layout: DataLayout::at(module),
            arena,
            scratch: String::new(),
            types: HashMap::default(),
            constants: HashMap::default(),
            symbols: HashMap::default(),
            names: Vec::new(),
            translators: HashMap::default(),
            tagged_blocks: HashMap::default(),
            sections: Sections::default(),
            nodes: Nodes::default(),
            debug: DebugInfo::default(),
            op: module,
            decorations: Decorations::default(),
            body: Body::default(),
            spare_body: Body::default(),
            is_error_located: false,
        }
    }

    /// What an operand became.
    ///
    /// # Errors
    /// If it is not defined at this point of the function.
    #[inline]
    pub fn value(&mut self, value: Value<'ir>) -> Result<LlvmValue<'ir>> {
        let found = self.unsettled_value(value)?;
        if !matches!(found.constant, Some(Constant::Changed(..))) {
            return Ok(found);
        }
        let settled = self.settle(found)?;
        self.bind(value, settled);
        Ok(settled)
    }

    /// As `value`, but a constant that is being built member by member has no text yet.
    #[inline]
    pub(super) fn unsettled_value(&mut self, value: Value<'ir>) -> Result<LlvmValue<'ir>> {
        match self.body.values.get(&value) {
            Some(&found) => Ok(found),
            // No rule of dominance holds where control never goes.
            None if self.body.is_unreachable => self.poison(value.ty()),
            None => bail!("uses a value that is not defined before it in the same function or initializer"),
        }
    }

    pub(super) fn values<const N: usize>(&mut self, values: [Value<'ir>; N]) -> Result<[LlvmValue<'ir>; N]> {
        let Some(&first) = values.first() else { bail!("has no operands") };
        let mut found = [self.value(first)?; N];
        for (found, value) in found.iter_mut().zip(values).skip(1) {
            *found = self.value(value)?;
        }
        Ok(found)
    }

    pub(super) fn all_values(&mut self, values: Values<'ir>) -> Result<Vec<LlvmValue<'ir>>> {
        values.iter().map(|value| self.value(value)).collect()
    }

    /// Says what a result of the op became.
    #[inline]
    pub fn bind(&mut self, result: Value<'ir>, value: LlvmValue<'ir>) {
        self.body.values.insert(result, value);
    }

    /// How LLVM spells a type.
    ///
    /// # Errors
    /// If LLVM has no such type.
    pub fn type_text(&mut self, ty: impl IntoType<'ir>) -> Result<&'ir str> {
        Ok(self.spell(ty)?.text)
    }

    /// Writes an instruction that has a result of type `ty`. `text` is what follows the `=`.
    ///
    /// # Errors
    /// If LLVM has no such type.
    pub fn instruction(&mut self, ty: impl IntoType<'ir>, text: impl Display) -> Result<LlvmValue<'ir>> {
        self.compute(ty, format_args!("{text}"))
    }

    /// Writes an instruction that has no result.
    pub fn statement(&mut self, text: impl Display) {
        self.line(format_args!("{text}"));
    }

    /// Adds an attribute, such as `nounwind` or `"key"="value"`, to the op's function, global or calls. For an
    /// attribute of an argument or a result, it goes on that.
    pub fn add_attribute(&mut self, text: impl Display) {
        format_args!(" {text}").put(&mut self.decorations.attributes);
    }

    /// Gives the op's function or calls a calling convention, such as `ptx_kernel`.
    pub fn set_calling_convention(&mut self, keyword: &str) {
        self.decorations.convention = Some(keyword.into());
    }

    /// Attaches `!kind node` to the op's function or global, or to the instructions that it writes from now on.
    pub fn attach(&mut self, kind: &str, node: Metadata) {
        (", !", kind, " ", node).put(&mut self.decorations.metadata);
    }

    /// `@name`.
    ///
    /// # Errors
    /// If LLVM cannot have that name.
    pub fn symbol(&mut self, name: StringAttr<'ir>) -> Result<&'ir str> {
        if let Some(text) = self.symbols.get(&name) {
            return Ok(text);
        }
        let bytes = name.as_bytes();
        ensure!(
            !bytes.is_empty() && !bytes.contains(&0),
            "names a symbol that is empty or holds a zero byte"
        );
        let text = self.keep(("@", Name(name)));
        self.symbols.insert(name, text);
        Ok(text)
    }

    /// The text, for as long as the translation lasts.
    pub(super) fn keep(&mut self, text: impl Piece) -> &'ir str {
        self.scratch.clear();
        text.put(&mut self.scratch);
        self.arena.alloc_str(&self.scratch)
    }

    /// A value with a name that the function has not used.
    #[inline]
    pub(super) fn fresh(&mut self, ty: impl IntoType<'ir>) -> Result<LlvmValue<'ir>> {
        let number = self.body.name_count;
        self.body.name_count += 1;
        if number == self.names.len() {
            let name = self.keep(("%v", number));
            self.names.push(name);
        }
        Ok(LlvmValue { ty: self.spell(ty)?, text: self.names[number], constant: None })
    }

    #[inline]
    pub(super) fn line(&mut self, text: impl Piece) {
        ("  ", text, &self.decorations.metadata, "\n").put(&mut self.body.text);
    }

    #[inline]
    pub(super) fn compute(&mut self, ty: impl IntoType<'ir>, text: impl Piece) -> Result<LlvmValue<'ir>> {
        let result = self.fresh(ty)?;
        self.line((result.text, " = ", text));
        Ok(result)
    }

    /// Writes the instruction that gives `result`.
    #[inline]
    pub(super) fn define(&mut self, result: Value<'ir>, text: impl Piece) -> Result<()> {
        self.define_unless(None, result, text)
    }

    /// Writes the instruction that gives `result`, unless that is the constant `folded`.
    #[inline]
    pub(super) fn define_unless(
        &mut self,
        folded: Option<LlvmValue<'ir>>,
        result: Value<'ir>,
        text: impl Piece,
    ) -> Result<()> {
        let value = match folded {
            Some(constant) => constant,
            None => self.compute(result.ty(), text)?,
        };
        self.bind(result, value);
        Ok(())
    }
}
