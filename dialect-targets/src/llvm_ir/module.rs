//! The module as a whole: its sections, and how its symbols are linked.

use dialect_runtime::prelude::*;
use dialects::llvm::{Linkage, UnnamedAddr, Visibility};
use foldhash::{HashMap, HashSet};

use super::text::{Name, Piece, Quoted, commas, when};
use super::{Writer, data_layout};

/// The parts of the text, which grow side by side.
#[derive(Default)]
pub(super) struct Sections<'ir> {
    pub triple: Option<String>,
    pub data_layout: Option<String>,
    pub assembly: String,
    pub types: String,
    pub globals: String,
    pub functions: String,
    pub declarations: String,
    /// For each function in `declarations`, its symbol, and the types of its result and its parameters.
    pub declared: HashMap<String, (&'ir str, Vec<&'ir str>)>,
    /// How many functions have been cut out of others.
    #[cfg(feature = "omp")]
    pub outlined: usize,
    pub comdats: HashSet<StringAttr<'ir>>,
    /// The entries of `llvm.global_ctors` and `llvm.global_dtors`, which LLVM wants in one array each.
    pub structors: [Option<Vec<String>>; 2],
}

impl Writer<'_> {
    /// Sets the module's target triple and data layout, in place of those that its attributes give.
    pub fn set_target(&mut self, triple: Option<&str>, data_layout: Option<&str>) {
        let sections = &mut self.sections;
        sections.triple = triple.map(Into::into).or(sections.triple.take());
        sections.data_layout = data_layout.map(Into::into).or(sections.data_layout.take());
    }
}

pub(super) fn write(mut out: Writer<'_>) -> Result<String> {
    let module = out.module;
    let body =
        module.all_regions().exactly().and_then(|[region]| region.entry().filter(|_| region.has_one_block()));
    let Some(body) = body else {
        return Err(module.error("is no module: expected one region with one block"));
    };
    let string = |name| module.attribute(name)?.cast::<String>();
    out.set_target(string("llvm.target_triple"), string("llvm.data_layout"));
    out.find_debug_info(body);
    out.at(module, |out| {
        if out.sections.data_layout.is_none() {
            out.sections.data_layout = data_layout::of(module, &out.layout)?;
        }
        Ok(())
    })?;
    body.ops().try_for_each(|op| out.write_op(op))?;
    out.finish_debug_info();

    let mut sections = std::mem::take(&mut out.sections);
    for (name, entries) in ["ctors", "dtors"].into_iter().zip(sections.structors) {
        let array = entries.map(|entries| {
            let (count, list) = (entries.len(), ("[", commas(&entries), "]").into_string());
            (
                "[",
                count,
                " x { i32, ptr, ptr }] ",
                if count == 0 { "zeroinitializer".into() } else { list },
                "\n",
            )
        });
        array.map(|array| ("@llvm.global_", name, " = appending global ", array)).put(&mut sections.globals);
    }
    let mut text = String::from("source_filename = \"LLVMDialectModule\"\n");
    sections.data_layout.map(|layout| ("target datalayout = ", Quoted(layout), "\n")).put(&mut text);
    sections.triple.map(|triple| ("target triple = ", Quoted(triple), "\n")).put(&mut text);
    let paragraph = |lines: String| (when(!lines.is_empty(), "\n"), lines);
    (paragraph(sections.assembly), paragraph(sections.types), paragraph(sections.globals)).put(&mut text);
    sections.functions.insert_str(0, &text);
    let mut text = sections.functions;
    paragraph(sections.declarations).put(&mut text);
    out.nodes.write(&mut text);
    Ok(text)
}

/// The keywords that say who sees a symbol, each with a space before it.
pub(super) struct Linked {
    pub linkage: Option<Linkage>,
    pub is_local: bool,
    pub visibility: Visibility,
}

impl Piece for Linked {
    fn put(self, out: &mut String) {
        // LLVM refuses a visibility on what no other module sees.
        let has_visibility = self.visibility != Visibility::Default
            && !matches!(self.linkage, Some(Linkage::Private | Linkage::Internal));
        let linkage = self.linkage.map(|linkage| (" ", linkage.as_str()));
        (
            linkage,
            when(self.is_local, " dso_local"),
            has_visibility.then_some((" ", self.visibility.as_str())),
        )
            .put(out);
    }
}

impl Piece for UnnamedAddr {
    fn put(self, out: &mut String) {
        (when(self != Self::None, " "), self.as_str()).put(out);
    }
}

pub(super) fn comdat(selector: SymbolRef<'_>) -> impl Piece {
    ("comdat($", Name(selector.leaf()), ")")
}
