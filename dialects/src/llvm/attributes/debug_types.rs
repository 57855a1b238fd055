//! Debug information about the types of the source language.

use dialect_runtime::prelude::*;

use super::*;

/// Any attribute that describes a type.
#[constraint(expected = "debug information about a type")]
pub fn DITypeAttr(node: Attribute<'_>) -> bool {
    node.is::<AnyOf<(
        DINullTypeAttr,
        DIBasicTypeAttr,
        DICompositeTypeAttr,
        DIDerivedTypeAttr,
        DIStringTypeAttr,
        DISubroutineTypeAttr,
    )>>()
}

/// No type, as for the result of a function that returns nothing.
#[attr(dialect = "llvm", mnemonic = "di_null_type", alias = "di_null_type")]
pub struct DINullTypeAttr;

/// A type without parts, such as `int`.
#[attr(dialect = "llvm", mnemonic = "di_basic_type", format = "< struct(params) >", alias = "di_basic_type")]
pub struct DIBasicTypeAttr {
    #[default(DwarfTag::DW_TAG_null)]
    tag: DwarfTag,
    name: String,
    #[default]
    #[name = "sizeInBits"]
    size_in_bits: u64,
    encoding: Option<DwarfEncoding>,
}

/// A struct, union, enum or array. One that contains itself does so through a copy with `isRecSelf`.
#[attr(
    dialect = "llvm",
    mnemonic = "di_composite_type",
    format = [
        "< struct($rec_id, $is_rec_self, $tag, $name, $file, $line, $scope, $base_type,",
        "custom<di_flags>($flags), $size_in_bits, $align_in_bits, $data_location, $rank, $allocated,",
        "$associated, $elements) >",
    ],
    alias = "di_composite_type"
)]
pub struct DICompositeTypeAttr {
    #[name = "recId"]
    rec_id: Option<DistinctAttr>,
    #[default]
    #[name = "isRecSelf"]
    is_rec_self: bool,
    #[default(DwarfTag::DW_TAG_null)]
    tag: DwarfTag,
    name: Option<String>,
    file: Option<DIFileAttr>,
    #[default]
    line: u32,
    scope: Option<DIScopeAttr>,
    #[name = "baseType"]
    base_type: Option<DITypeAttr>,
    #[default]
    flags: DIFlags,
    #[default]
    #[name = "sizeInBits"]
    size_in_bits: u64,
    #[default]
    #[name = "alignInBits"]
    align_in_bits: u64,
    #[name = "dataLocation"]
    data_location: Option<DIExpressionAttr>,
    rank: Option<DIExpressionAttr>,
    allocated: Option<DIExpressionAttr>,
    associated: Option<DIExpressionAttr>,
    #[default]
    elements: Vec<DINodeAttr>,
}

/// A type made from another, such as a pointer or a typedef; or a member of a struct.
#[attr(
    dialect = "llvm",
    mnemonic = "di_derived_type",
    format = "< struct(params) >",
    alias = "di_derived_type"
)]
pub struct DIDerivedTypeAttr {
    #[default(DwarfTag::DW_TAG_null)]
    tag: DwarfTag,
    name: Option<String>,
    #[name = "baseType"]
    base_type: Option<DITypeAttr>,
    #[default]
    #[name = "sizeInBits"]
    size_in_bits: u64,
    #[default]
    #[name = "alignInBits"]
    align_in_bits: u32,
    #[default]
    #[name = "offsetInBits"]
    offset_in_bits: u64,
    #[name = "dwarfAddressSpace"]
    dwarf_address_space: Option<u32>,
    #[name = "extraData"]
    extra_data: Option<DINodeAttr>,
}

/// A string type, whose length may be known only at run time.
#[attr(
    dialect = "llvm",
    mnemonic = "di_string_type",
    format = "< struct(params) >",
    alias = "di_string_type"
)]
pub struct DIStringTypeAttr {
    #[default(DwarfTag::DW_TAG_null)]
    tag: DwarfTag,
    name: String,
    #[default]
    #[name = "sizeInBits"]
    size_in_bits: u64,
    #[default]
    #[name = "alignInBits"]
    align_in_bits: u32,
    #[name = "stringLength"]
    string_length: Option<AnyOf<(DILocalVariableAttr, DIGlobalVariableAttr)>>,
    #[name = "stringLengthExp"]
    string_length_exp: Option<DIExpressionAttr>,
    #[name = "stringLocationExp"]
    string_location_exp: Option<DIExpressionAttr>,
    encoding: Option<DwarfEncoding>,
}

/// The type of a function: its result, and then its parameters.
#[attr(
    dialect = "llvm",
    mnemonic = "di_subroutine_type",
    format = "< struct(params) >",
    alias = "di_subroutine_type"
)]
pub struct DISubroutineTypeAttr {
    #[name = "callingConvention"]
    calling_convention: Option<DwarfCallingConvention>,
    #[default]
    types: Vec<DITypeAttr>,
}

/// The bounds of one dimension of an array.
#[attr(dialect = "llvm", mnemonic = "di_subrange", format = "< struct(params) >")]
pub struct DISubrangeAttr {
    count: Option<AnyAttr>,
    #[name = "lowerBound"]
    lower_bound: Option<AnyAttr>,
    #[name = "upperBound"]
    upper_bound: Option<AnyAttr>,
    stride: Option<AnyAttr>,
}

/// The bounds of each dimension of an array whose rank is known only at run time.
#[attr(dialect = "llvm", mnemonic = "di_generic_subrange", format = "< struct(params) >")]
pub struct DIGenericSubrangeAttr {
    count: Option<AnyAttr>,
    #[name = "lowerBound"]
    lower_bound: AnyAttr,
    #[name = "upperBound"]
    upper_bound: Option<AnyAttr>,
    stride: AnyAttr,
}
