//! Debug information about files, functions, blocks and the things declared in them.

use dialect_runtime::prelude::*;

use super::*;

/// Any attribute that things can be declared in.
#[constraint(expected = "debug information about a scope")]
pub fn DIScopeAttr(node: Attribute<'_>) -> bool {
    node.is::<AnyOf<(DISubprogramAttr, DILexicalBlockAttr, DILexicalBlockFileAttr, DICommonBlockAttr)>>()
        || node.is::<AnyOf<(DICompileUnitAttr, DIFileAttr, DIModuleAttr, DINamespaceAttr)>>()
        || node.is::<AnyOf<(DICompositeTypeAttr, DIDerivedTypeAttr)>>()
}

/// Any attribute that describes a part of the source program.
#[constraint(expected = "debug information")]
pub fn DINodeAttr(node: Attribute<'_>) -> bool {
    node.is::<AnyOf<(DIScopeAttr, DITypeAttr, DISubrangeAttr, DIGenericSubrangeAttr, DIAnnotationAttr)>>()
        || node.is::<AnyOf<(DILocalVariableAttr, DIGlobalVariableAttr, DILabelAttr, DIImportedEntityAttr)>>()
}

/// A source file.
#[attr(dialect = "llvm", mnemonic = "di_file", format = "< $name `in` $directory >", alias = "di_file")]
pub struct DIFileAttr {
    name: String,
    directory: String,
}

/// One run of a compiler.
#[attr(
    dialect = "llvm",
    mnemonic = "di_compile_unit",
    format = "< struct(params) >",
    alias = "di_compile_unit"
)]
pub struct DICompileUnitAttr {
    id: DistinctAttr,
    #[name = "sourceLanguage"]
    source_language: DwarfLanguage,
    file: DIFileAttr,
    producer: Option<String>,
    #[name = "isOptimized"]
    is_optimized: bool,
    #[name = "emissionKind"]
    emission_kind: DIEmissionKind,
    #[default(DINameTableKind::Default)]
    #[name = "nameTableKind"]
    name_table_kind: DINameTableKind,
    #[name = "splitDebugFilename"]
    split_debug_filename: Option<String>,
}

/// A function.
#[attr(
    dialect = "llvm",
    mnemonic = "di_subprogram",
    format = "< struct(params) >",
    allow(ambiguous),
    alias = "di_subprogram"
)]
pub struct DISubprogramAttr {
    #[name = "recId"]
    rec_id: Option<DistinctAttr>,
    #[default]
    #[name = "isRecSelf"]
    is_rec_self: bool,
    id: Option<DistinctAttr>,
    #[name = "compileUnit"]
    compile_unit: Option<DICompileUnitAttr>,
    scope: Option<DIScopeAttr>,
    name: Option<String>,
    #[name = "linkageName"]
    linkage_name: Option<String>,
    file: Option<DIFileAttr>,
    #[default]
    line: u32,
    #[default]
    #[name = "scopeLine"]
    scope_line: u32,
    #[name = "subprogramFlags"]
    subprogram_flags: Option<DISubprogramFlags>,
    #[name = "type"]
    ty: Option<DISubroutineTypeAttr>,
    #[default]
    #[name = "retainedNodes"]
    retained_nodes: Vec<DINodeAttr>,
    #[default]
    annotations: Vec<DINodeAttr>,
}

/// A block of statements.
#[attr(
    dialect = "llvm",
    mnemonic = "di_lexical_block",
    format = "< struct(params) >",
    alias = "di_lexical_block"
)]
pub struct DILexicalBlockAttr {
    scope: DIScopeAttr,
    file: Option<DIFileAttr>,
    #[default]
    line: u32,
    #[default]
    column: u32,
}

/// A part of a block that is in another file, or shares its line with another part.
#[attr(
    dialect = "llvm",
    mnemonic = "di_lexical_block_file",
    format = "< struct(params) >",
    alias = "di_lexical_block_file"
)]
pub struct DILexicalBlockFileAttr {
    scope: DIScopeAttr,
    file: Option<DIFileAttr>,
    discriminator: u32,
}

/// A module of the source language.
#[attr(dialect = "llvm", mnemonic = "di_module", format = "< struct(params) >", alias = "di_module")]
pub struct DIModuleAttr {
    file: Option<DIFileAttr>,
    scope: Option<DIScopeAttr>,
    name: Option<String>,
    #[name = "configMacros"]
    config_macros: Option<String>,
    #[name = "includePath"]
    include_path: Option<String>,
    apinotes: Option<String>,
    #[default]
    line: u32,
    #[default]
    #[name = "isDecl"]
    is_decl: bool,
}

/// A namespace.
#[attr(dialect = "llvm", mnemonic = "di_namespace", format = "< struct(params) >", alias = "di_namespace")]
pub struct DINamespaceAttr {
    name: Option<String>,
    scope: Option<DIScopeAttr>,
    #[name = "exportSymbols"]
    export_symbols: bool,
}

/// A common block of Fortran.
#[attr(
    dialect = "llvm",
    mnemonic = "di_common_block",
    format = "< struct(params) >",
    alias = "di_common_block"
)]
pub struct DICommonBlockAttr {
    scope: DIScopeAttr,
    decl: Option<DIGlobalVariableAttr>,
    name: String,
    file: Option<DIFileAttr>,
    #[default]
    line: u32,
}

/// A name that is brought into a scope, as by `using`.
#[attr(
    dialect = "llvm",
    mnemonic = "di_imported_entity",
    format = "< struct(params) >",
    alias = "di_imported_entity"
)]
pub struct DIImportedEntityAttr {
    #[default(DwarfTag::DW_TAG_null)]
    tag: DwarfTag,
    scope: DIScopeAttr,
    entity: DINodeAttr,
    file: Option<DIFileAttr>,
    #[default]
    line: u32,
    name: Option<String>,
    #[default]
    elements: Vec<DINodeAttr>,
}

/// A local variable, or the parameter with the number `arg`.
#[attr(
    dialect = "llvm",
    mnemonic = "di_local_variable",
    format = [
        "< struct($scope, $name, $file, $line, $arg, $align_in_bits, $ty, custom<di_flags>($flags)) >",
    ],
    alias = "di_local_variable"
)]
pub struct DILocalVariableAttr {
    scope: DIScopeAttr,
    name: Option<String>,
    file: Option<DIFileAttr>,
    #[default]
    line: u32,
    #[default]
    arg: u32,
    #[default]
    #[name = "alignInBits"]
    align_in_bits: u32,
    #[name = "type"]
    ty: Option<DITypeAttr>,
    #[default]
    flags: DIFlags,
}

/// A global variable.
#[attr(
    dialect = "llvm",
    mnemonic = "di_global_variable",
    format = "< struct(params) >",
    alias = "di_global_variable"
)]
pub struct DIGlobalVariableAttr {
    scope: Option<DIScopeAttr>,
    name: Option<String>,
    #[name = "linkageName"]
    linkage_name: Option<String>,
    file: DIFileAttr,
    line: u32,
    #[name = "type"]
    ty: DITypeAttr,
    #[default]
    #[name = "isLocalToUnit"]
    is_local_to_unit: bool,
    #[default]
    #[name = "isDefined"]
    is_defined: bool,
    #[default]
    #[name = "alignInBits"]
    align_in_bits: u32,
}

/// A global variable, and how to find its value.
#[attr(
    dialect = "llvm",
    mnemonic = "di_global_variable_expression",
    format = "< struct(params) >",
    alias = "di_global_variable_expression"
)]
pub struct DIGlobalVariableExpressionAttr {
    var: DIGlobalVariableAttr,
    expr: Option<DIExpressionAttr>,
}

/// A label that can be jumped to.
#[attr(dialect = "llvm", mnemonic = "di_label", format = "< struct(params) >", alias = "di_label")]
pub struct DILabelAttr {
    scope: DIScopeAttr,
    name: Option<String>,
    file: Option<DIFileAttr>,
    #[default]
    line: u32,
}

/// A key and a value that the source attaches to a declaration.
#[attr(dialect = "llvm", mnemonic = "di_annotation", format = "< struct(params) >")]
pub struct DIAnnotationAttr {
    name: String,
    value: String,
}
