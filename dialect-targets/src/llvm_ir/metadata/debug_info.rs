//! The nodes that describe the source program to a debugger.

use dialect_runtime::prelude::*;
use dialects::llvm::*;
use foldhash::HashMap;

use super::locations::Locations;
use super::{Metadata, string};
use crate::llvm_ir::text::{Piece, Quoted, commas, when};
use crate::llvm_ir::{Writer, recurse};

#[derive(Default)]
pub(in crate::llvm_ir) struct DebugInfo<'ir> {
    pub(super) locations: Locations<'ir>,
    /// The node that each `recId` or `id` stands for.
    identified: HashMap<DistinctAttr<'ir>, Identified<'ir>>,
    /// The scope of each node that has one. That of a subprogram is its compile unit.
    pub(super) parents: HashMap<Metadata, Metadata>,
    /// Each compile unit, with its global variables.
    units: std::collections::BTreeMap<Metadata, Vec<Metadata>>,
}

#[derive(Clone, Copy)]
struct Identified<'ir> {
    node: Metadata,
    name: Option<&'ir str>,
    is_complete: bool,
}

/// The fields of a node, each with a comma before it.
struct Fields<'w, 'ir> {
    out: &'w mut Writer<'ir>,
    text: String,
    parent: Option<Metadata>,
}

impl<'ir> Fields<'_, 'ir> {
    fn set(&mut self, key: &str, value: impl Piece) -> &mut Self {
        (", ", key, ": ", value).put(&mut self.text);
        self
    }

    fn maybe(&mut self, key: &str, value: Option<impl Piece>) -> &mut Self {
        match value {
            Some(value) => self.set(key, value),
            None => self,
        }
    }

    fn number(&mut self, key: &str, value: impl Into<u64>) -> &mut Self {
        self.maybe(key, Some(value.into()).filter(|&number| number != 0))
    }

    fn string(&mut self, key: &str, value: impl Into<Option<&'ir str>>) -> &mut Self {
        self.maybe(key, value.into().filter(|text| !text.is_empty()).map(Quoted))
    }

    /// A field that is written even if it is `null`.
    fn link(&mut self, key: &str, value: Option<impl Into<Attribute<'ir>>>) -> Result<&mut Self> {
        let text = self.out.debug_operand(value.map(Into::into))?;
        Ok(self.set(key, text))
    }

    fn node(&mut self, key: &str, value: Option<impl Into<Attribute<'ir>>>) -> Result<&mut Self> {
        if value.is_some() { self.link(key, value) } else { Ok(self) }
    }

    fn scope(&mut self, scope: impl Into<Option<Attribute<'ir>>>) -> Result<&mut Self> {
        let scope = scope.into();
        self.parent = scope.map(|scope| self.out.debug_node(scope)).transpose()?;
        self.link("scope", scope)
    }

    fn source(&mut self, file: impl Into<Option<DIFileAttr<'ir>>>, line: u32) -> Result<&mut Self> {
        Ok(self.node("file", file.into())?.number("line", line))
    }

    fn tuple(&mut self, key: &str, items: List<'ir, Attribute<'ir>>) -> Result<&mut Self> {
        let items =
            items.iter().map(|item| self.out.debug_operand(Some(item))).collect::<Result<Vec<_>>>()?;
        let tuple = self.out.tuple(commas(items));
        Ok(self.set(key, tuple))
    }

    fn list(&mut self, key: &str, items: List<'ir, Attribute<'ir>>) -> Result<&mut Self> {
        if items.is_empty() { Ok(self) } else { self.tuple(key, items) }
    }

    fn bounds(&mut self, bounds: [Option<Attribute<'ir>>; 4]) -> Result<()> {
        let keys = ["count", "lowerBound", "upperBound", "stride"];
        keys.into_iter().zip(bounds).try_for_each(|(key, bound)| self.node(key, bound).map(drop))
    }

    /// Sets the fields of a type, and gives its kind.
    fn of_type(&mut self, node: Attribute<'ir>) -> Result<Option<&'static str>> {
        Ok(Some(if let Some(it) = node.cast::<DIDerivedTypeAttr>() {
            self.set("tag", it.tag().as_str()).string("name", it.name()).link("baseType", it.base_type())?;
            self.number("size", it.size_in_bits()).number("align", it.align_in_bits());
            self.number("offset", it.offset_in_bits()).maybe("dwarfAddressSpace", it.dwarf_address_space());
            self.node("extraData", it.extra_data())?;
            // The attribute has no flags, and LLVM accepts a variable here only as a static member.
            self.maybe("flags", (it.tag() == DwarfTag::DW_TAG_variable).then_some("DIFlagStaticMember"));
            "!DIDerivedType"
        } else if let Some(it) = node.cast::<DIBasicTypeAttr>() {
            self.set("tag", it.tag().as_str()).string("name", it.name()).number("size", it.size_in_bits());
            self.maybe("encoding", it.encoding().map(DwarfEncoding::as_str));
            "!DIBasicType"
        } else if let Some(it) = node.cast::<DICompositeTypeAttr>() {
            self.set("tag", it.tag().as_str()).string("name", it.name()).scope(it.scope())?;
            self.source(it.file(), it.line())?.node("baseType", it.base_type())?;
            self.number("size", it.size_in_bits()).number("align", it.align_in_bits());
            self.number("flags", it.flags().value()).list("elements", it.elements())?;
            self.node("dataLocation", it.data_location())?.node("associated", it.associated())?;
            self.node("allocated", it.allocated())?.node("rank", it.rank())?;
            let has_identity = matches!(
                it.tag(),
                DwarfTag::DW_TAG_class_type
                    | DwarfTag::DW_TAG_enumeration_type
                    | DwarfTag::DW_TAG_structure_type
                    | DwarfTag::DW_TAG_union_type
            );
            if has_identity { "distinct !DICompositeType" } else { "!DICompositeType" }
        } else if let Some(it) = node.cast::<DISubroutineTypeAttr>() {
            self.maybe("cc", it.calling_convention().map(DwarfCallingConvention::as_str))
                .tuple("types", it.types())?;
            "!DISubroutineType"
        } else if let Some(it) = node.cast::<DIStringTypeAttr>() {
            self.set("tag", it.tag().as_str())
                .string("name", it.name())
                .node("stringLength", it.string_length())?;
            self.node("stringLengthExpression", it.string_length_exp())?;
            self.node("stringLocationExpression", it.string_location_exp())?;
            self.number("size", it.size_in_bits()).number("align", it.align_in_bits());
            self.maybe("encoding", it.encoding().map(DwarfEncoding::as_str));
            "!DIStringType"
        } else if let Some(it) = node.cast::<DISubrangeAttr>() {
            self.bounds([it.count(), it.lower_bound(), it.upper_bound(), it.stride()])?;
            "!DISubrange"
        } else if let Some(it) = node.cast::<DIGenericSubrangeAttr>() {
            self.bounds([it.count(), Some(it.lower_bound()), it.upper_bound(), Some(it.stride())])?;
            "!DIGenericSubrange"
        } else {
            return Ok(None);
        }))
    }

    /// Sets the fields of a scope, and gives its kind.
    fn of_scope(&mut self, node: Attribute<'ir>) -> Result<Option<&'static str>> {
        Ok(Some(if let Some(it) = node.cast::<DIFileAttr>() {
            self.set("filename", Quoted(it.name())).set("directory", Quoted(it.directory()));
            "!DIFile"
        } else if let Some(it) = node.cast::<DICompileUnitAttr>() {
            self.set("language", it.source_language().as_str()).link("file", Some(it.file()))?;
            self.string("producer", it.producer()).set("isOptimized", it.is_optimized());
            self.string("splitDebugFilename", it.split_debug_filename());
            self.set("emissionKind", it.emission_kind().value())
                .number("nameTableKind", it.name_table_kind().value());
            "distinct !DICompileUnit"
        } else if let Some(it) = node.cast::<DISubprogramAttr>() {
            let flags = it.subprogram_flags().unwrap_or_default();
            self.string("name", it.name()).string("linkageName", it.linkage_name()).scope(it.scope())?;
            self.source(it.file(), it.line())?.node("type", it.ty())?.number("scopeLine", it.scope_line());
            self.set("spFlags", flags.value()).node("unit", it.compile_unit())?;
            self.list("retainedNodes", it.retained_nodes())?.list("annotations", it.annotations())?;
            self.parent = it.compile_unit().map(|unit| self.out.debug_node(unit)).transpose()?;
            if flags.contains(DISubprogramFlags::Definition) {
                "distinct !DISubprogram"
            } else {
                "!DISubprogram"
            }
        } else if let Some(it) = node.cast::<DILexicalBlockAttr>() {
            self.scope(it.scope())?.source(it.file(), it.line())?.number("column", column(it.column()));
            "distinct !DILexicalBlock"
        } else if let Some(it) = node.cast::<DILexicalBlockFileAttr>() {
            self.scope(it.scope())?.node("file", it.file())?.set("discriminator", it.discriminator());
            "distinct !DILexicalBlockFile"
        } else if let Some(it) = node.cast::<DIModuleAttr>() {
            self.scope(it.scope())?.set("name", Quoted(it.name().unwrap_or_default()));
            self.string("configMacros", it.config_macros()).string("includePath", it.include_path());
            self.string("apinotes", it.apinotes()).source(it.file(), it.line())?.set("isDecl", it.is_decl());
            "!DIModule"
        } else if let Some(it) = node.cast::<DINamespaceAttr>() {
            self.string("name", it.name()).scope(it.scope())?.set("exportSymbols", it.export_symbols());
            "!DINamespace"
        } else if let Some(it) = node.cast::<DICommonBlockAttr>() {
            self.scope(it.scope())?
                .node("declaration", it.decl())?
                .string("name", it.name())
                .source(it.file(), it.line())?;
            "!DICommonBlock"
        } else {
            return Ok(None);
        }))
    }

    /// Sets the fields of what is neither a type nor a scope, and gives its kind.
    fn of_entity(&mut self, node: Attribute<'ir>) -> Result<&'static str> {
        Ok(if let Some(it) = node.cast::<DILocalVariableAttr>() {
            ensure!(
                it.arg() <= u16::MAX.into(),
                "expected at most 65535 as `arg` in debug information, found {}",
                it.arg()
            );
            self.string("name", it.name())
                .number("arg", it.arg())
                .scope(it.scope())?
                .source(it.file(), it.line())?;
            self.node("type", it.ty())?
                .number("flags", it.flags().value())
                .number("align", it.align_in_bits());
            "!DILocalVariable"
        } else if let Some(it) = node.cast::<DIGlobalVariableAttr>() {
            self.string("name", it.name()).string("linkageName", it.linkage_name()).scope(it.scope())?;
            self.source(it.file(), it.line())?
                .link("type", Some(it.ty()))?
                .set("isLocal", it.is_local_to_unit());
            self.set("isDefinition", it.is_defined()).number("align", it.align_in_bits());
            "distinct !DIGlobalVariable"
        } else if let Some(it) = node.cast::<DIGlobalVariableExpressionAttr>() {
            self.parent = Some(self.out.debug_node(it.var())?);
            self.link("var", Some(it.var()))?.set("expr", expression(it.expr()));
            "!DIGlobalVariableExpression"
        } else if let Some(it) = node.cast::<DILabelAttr>() {
            self.scope(it.scope())?.set("name", Quoted(it.name().unwrap_or_default()));
            self.link("file", it.file())?.set("line", it.line());
            "!DILabel"
        } else if let Some(it) = node.cast::<DIImportedEntityAttr>() {
            self.set("tag", it.tag().as_str()).string("name", it.name()).scope(it.scope())?;
            self.link("entity", Some(it.entity()))?
                .source(it.file(), it.line())?
                .list("elements", it.elements())?;
            "!DIImportedEntity"
        } else {
            bail!("expected debug information that LLVM has a node for, found `{node}`")
        })
    }
}

/// LLVM keeps a column in 16 bits, and 0 is an unknown one.
pub(super) fn column(column: u32) -> u32 {
    if column > u16::MAX.into() { 0 } else { column }
}

/// `!DIExpression(..)`. LLVM allows one fragment, so a fragment of a fragment becomes one.
pub(in crate::llvm_ir) fn expression(expression: Option<DIExpressionAttr<'_>>) -> String {
    const FRAGMENT: DwarfOperation = DwarfOperation::DW_OP_LLVM_fragment;
    let mut steps: Vec<(DwarfOperation, Vec<u64>)> = Vec::new();
    for step in expression.into_iter().flat_map(DIExpressionAttr::operations) {
        let arguments = step.arguments().to_vec();
        match (steps.last_mut(), step.opcode(), &arguments[..]) {
            (Some((FRAGMENT, inner)), FRAGMENT, &[offset, _]) if inner.len() == 2 => {
                inner[0] = inner[0].wrapping_add(offset);
            }
            (_, opcode, _) => steps.push((opcode, arguments)),
        }
    }
    let step = |(opcode, arguments): (DwarfOperation, Vec<u64>)| {
        (opcode.as_str(), when(!arguments.is_empty(), ", "), commas(arguments))
    };
    ("!DIExpression(", commas(steps.into_iter().map(step)), ")").into_string()
}

/// What makes a node the same as another with other contents, its name, and whether it only refers to that one.
fn identity(node: Attribute<'_>) -> Option<(DistinctAttr<'_>, Option<&str>, bool)> {
    if let Some(it) = node.cast::<DICompositeTypeAttr>() {
        Some((it.rec_id()?, it.name(), it.is_rec_self()))
    } else if let Some(it) = node.cast::<DISubprogramAttr>() {
        Some((it.rec_id().or(it.id())?, it.name(), it.is_rec_self()))
    } else {
        node.cast::<DICompileUnitAttr>().map(|it| (it.id(), None, false))
    }
}

impl<'ir> Writer<'ir> {
    fn debug_operand(&mut self, value: Option<Attribute<'ir>>) -> Result<String> {
        let Some(value) = value.filter(|value| !value.is::<DINullTypeAttr>()) else {
            return Ok("null".into());
        };
        if let Some(steps) = value.cast::<DIExpressionAttr>() {
            Ok(expression(Some(steps)))
        } else if value.is::<IntegerAttr>() {
            Ok(self.constant(value, I64)?.text.into())
        } else {
            Ok(self.debug_node(value)?.into_string())
        }
    }

    pub(in crate::llvm_ir) fn debug_node(&mut self, node: impl Into<Attribute<'ir>>) -> Result<Metadata> {
        let node = node.into();
        if let Some(&known) = self.nodes.by_attribute.get(&node) {
            return Ok(known);
        }
        let made = recurse(|| self.debug_node_anew(node))?;
        self.nodes.by_attribute.insert(node, made);
        Ok(made)
    }

    fn debug_node_anew(&mut self, node: Attribute<'ir>) -> Result<Metadata> {
        if let Some(it) = node.cast::<DIAnnotationAttr>() {
            return Ok(self.tuple((string(it.name()), ", ", string(it.value()))));
        }
        let mut reserved = None;
        if let Some((id, name, is_reference)) = identity(node) {
            match self.debug.identified.get(&id) {
                Some(known) if is_reference || !known.is_complete || known.name == name => {
                    return Ok(known.node);
                }
                _ => ensure!(
                    !is_reference,
                    "has debug information that refers to `{id}`, but is not inside of that"
                ),
            }
            let entry = Identified { node: self.nodes.add(""), name, is_complete: false };
            self.debug.identified.insert(id, entry);
            reserved = Some((id, entry));
        }
        let mut fields = Fields { out: self, text: String::new(), parent: None };
        let kind = match fields.of_type(node)? {
            Some(kind) => kind,
            None => fields.of_scope(node)?.map_or_else(|| fields.of_entity(node), Ok)?,
        };
        let Fields { text, parent, .. } = fields;
        let text = (kind, "(", text.trim_start_matches(", "), ")");
        let made = match reserved {
            Some((id, entry)) => {
                self.nodes.all[entry.node.0] = self.keep(text);
                self.debug.identified.insert(id, Identified { is_complete: true, ..entry });
                entry.node
            }
            None => self.node(text),
        };
        self.debug.parents.extend(parent.map(|parent| (made, parent)));
        if node.is::<DICompileUnitAttr>() {
            self.debug.units.insert(made, Vec::new());
        }
        Ok(made)
    }

    /// The node and the scopes around it, from the inside out.
    pub(super) fn scopes_around(&self, node: Metadata) -> impl Iterator<Item = Metadata> {
        // Recursive nodes can be each other's scopes.
        std::iter::successors(Some(node), |node| self.debug.parents.get(node).copied())
            .take(self.debug.parents.len() + 1)
    }

    pub(in crate::llvm_ir) fn attach_global_variable(
        &mut self,
        variable: DIGlobalVariableExpressionAttr<'ir>,
    ) -> Result<()> {
        let node = self.debug_node(variable)?;
        self.attach("dbg", node);
        let unit = self.scopes_around(node).find(|scope| self.debug.units.contains_key(scope));
        if let Some(globals) = unit.and_then(|unit| self.debug.units.get_mut(&unit)) {
            globals.push(node);
        }
        Ok(())
    }

    /// Lists the compile units, each with its globals, and says which version of debug information this is.
    pub(in crate::llvm_ir) fn finish_debug_info(&mut self) {
        for (unit, globals) in std::mem::take(&mut self.debug.units) {
            self.add_named_metadata("llvm.dbg.cu", unit);
            if let Some(fields) = self.nodes.all[unit.0].strip_suffix(')').filter(|_| !globals.is_empty()) {
                let globals = self.tuple(commas(globals));
                self.nodes.all[unit.0] = self.keep((fields, ", globals: ", globals, ")"));
            }
        }
        self.add_module_flag(ModFlagBehavior::Warning, "Debug Info Version", "i32 3");
        if self
            .sections
            .triple
            .as_ref()
            .is_some_and(|triple| triple.contains("windows") && triple.contains("msvc"))
        {
            self.add_module_flag(ModFlagBehavior::Warning, "CodeView", "i32 1");
        }
    }
}
