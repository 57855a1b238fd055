//! The static tables that the macros emit and the runtime interprets.

use std::any::{Any, TypeId};
use std::borrow::Cow;

use dialect_model::table::{Arity, Element, Role};

use super::signatures::*;
use crate::{Attribute, Context, Dialect, Result, Starts, Type};

/// In place of a field's index: `operands`.
pub const ALL_OPERANDS: u16 = u16::MAX;
/// In place of a field's index: `results`.
pub const ALL_RESULTS: u16 = u16::MAX - 1;

/// Makes a fixed type or attribute.
pub type Build = for<'c> fn(&'c Context) -> Attribute<'c>;
pub type Test = fn(Attribute<'_>) -> bool;

#[derive(Clone, Copy)]
pub struct ConstraintDef {
    pub rule: Rule,
    /// The Rust name, or empty for a combination.
    pub name: &'static str,
    /// What a member is, such as "a vector". When empty, the rule or else the name says it.
    pub expected: &'static str,
    pub syntax: Syntax,
    /// How `syntax` starts.
    pub starts: Starts,
    /// Makes the only member.
    pub build: Option<Build>,
    pub is_type: bool,
}

#[derive(Clone, Copy)]
pub enum Rule {
    Any,
    /// One of the types that every context interns first, by id.
    Common(u32),
    /// Equal to what `build` makes.
    Exact,
    /// A test that the view relies on.
    Kind(Test),
    /// Made from this definition. It is a function because definitions can refer to each other.
    Defined(fn() -> &'static AttrDef),
    /// An integer attribute that holds a case of this enum.
    Enum(&'static EnumDef),
    /// Implements the interface whose table has this type.
    Interface(fn() -> TypeId),
    /// Meets the base, and then the test.
    Refined(&'static ConstraintDef, Test),
    /// An integer attribute that is no less than this.
    AtLeast(i64),
    /// An integer attribute that is no more than this.
    AtMost(i64),
    AnyOf(&'static [&'static ConstraintDef]),
    AllOf(&'static [&'static ConstraintDef]),
    Not(&'static ConstraintDef),
    /// A container whose elements meet the second constraint.
    Elements(&'static ConstraintDef, &'static ConstraintDef),
}

/// How a field is written in a format.
#[derive(Clone, Copy)]
pub enum Syntax {
    /// In full.
    Attribute,
    Type,
    /// Without its `: type`, which is this one.
    Untyped(Build),
    /// As `Untyped`, but a parameter prints it unsigned.
    Unsigned(Build),
    /// `@name`, stored as a string.
    SymbolName,
    /// The body alone.
    Stripped(fn() -> &'static AttrDef),
    /// The bare case.
    Enum(&'static EnumDef),
    /// `[1, 2]`, with this element type.
    DenseArray(Build),
}

#[derive(Clone, Copy)]
pub struct FieldDef {
    /// The name in MLIR.
    pub name: &'static str,
    pub role: Role,
    /// A field with `#[default]` is `One` if it is always stored, else `Optional`. `Vec<T>` is `One` in an op
    /// and `Variadic` in an attribute or type; either way its constraint is that of `Vec<T>`.
    pub arity: Arity,
    /// For a region, a successor or a flag, that of `AnyAttr`.
    pub constraint: &'static ConstraintDef,
    pub detail: Detail,
}

#[derive(Clone, Copy)]
pub enum Detail {
    None,
    /// An attribute's default.
    Default(Build),
    /// The name of the attribute that holds the group sizes of a nested operand.
    Segments(&'static str),
    /// The result's SSA name is the field's name.
    NamesResult,
    /// The least and the most blocks of a region.
    Blocks(u32, u32),
}

pub struct OpDef {
    /// The name without the dialect's prefix.
    pub name: &'static str,
    pub rust_name: &'static str,
    pub doc: &'static str,
    pub fields: &'static [FieldDef],
    /// The format as written, for documentation.
    pub format_text: &'static str,
    /// `None` where the op has only the generic form.
    pub format: Option<&'static [Element]>,
    pub customs: &'static [OpCustom],
    pub traits: &'static [&'static TraitDef],
    /// What few ops have, so that the rest pay nothing for it.
    pub extras: &'static [Extra],
}

#[derive(Clone, Copy)]
pub enum Extra {
    /// These fields agree. An empty list is every operand and result. An attribute counts by its type.
    Same(Aspect, &'static [u16]),
    /// The types of `target` are what `derive` pushes for the type of `source`. It returns false if none fit.
    Derived {
        target: u16,
        source: u16,
        derive: for<'c> fn(Type<'c>, &mut super::TypeBuffer<'c>) -> bool,
    },
    Interface(InterfaceImpl),
    Verify(OpCheck),
    /// Which clause the op has, and the index of its first field.
    Clause(fn() -> std::any::TypeId, u16),
    /// A clause's verifier, and the index of the clause's first field.
    VerifyClause(ClauseCheck, u16),
    VerifyRegions(OpCheck),
    VerifySymbols(OpCheck),
    Infer(Infer),
    /// Whether the op's results will do, given the inferred types, which differ from theirs.
    CompatibleResults(AcceptResults),
    /// The types that a builder gives the op's one result field, a list or an option, if it is told none.
    DefaultResults(GiveTypes),
    /// A custom directive writes the types of this field. Only ops whose types can differ from the inferred say so.
    DirectiveTypes(u16),
    Names(GiveNames),
    Fold(Fold),
    /// A pattern's name, and the pattern.
    Canonicalize(&'static str, Canonicalize),
    DefaultDialect(&'static str),
    /// The format has waived a check, so the printer checks each instance.
    Waived,
    /// A field's doc comment.
    FieldDoc(u16, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Type,
    /// The element type, the encoding, and what is known of the shape.
    Compatible,
    Shape,
    ElementType,
    Rank,
    ElementCount,
}

/// A custom directive in an op's format. Its glue adds `base` to every field index, so a clause can own it.
#[derive(Clone, Copy)]
pub struct OpCustom {
    pub starts: Starts,
    pub base: u16,
    /// The fields, counted from `base`, that it reads: those that are not under `ref` or `type`.
    pub binds: &'static [u16],
    pub parse: ParseInOp,
    pub print: PrintInOp,
}

#[derive(Clone, Copy)]
pub struct AttrCustom {
    pub starts: Starts,
    /// `parse` fills in the slots of the parameters that it reads. There is one slot for each field.
    pub parse: ParseInAttr,
    pub print: PrintInAttr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Attribute,
    Type,
    /// A `derive(Param)` struct: it has no dialect or mnemonic, and only a body.
    Param,
}

pub type AliasHook = fn(Attribute<'_>) -> Option<Cow<'static, str>>;

/// An attribute or type. Its node has one child for each field; the mutable one stays absent there.
pub struct AttrDef {
    pub sort: Sort,
    pub dialect: &'static str,
    pub mnemonic: &'static str,
    pub rust_name: &'static str,
    pub doc: &'static str,
    pub fields: &'static [FieldDef],
    pub format_text: &'static str,
    pub format: &'static [Element],
    pub customs: &'static [AttrCustom],
    /// An enum attribute has no fields: its node holds the value as one word, and `Field(0)` is the case.
    pub enumeration: Option<&'static EnumDef>,
    pub self_type: Option<u16>,
    pub mutable: Option<u16>,
    pub verify: Option<fn(Attribute<'_>) -> Result<()>>,
    pub alias: Option<AliasHook>,
    pub interfaces: &'static [InterfaceImpl],
}

impl AttrDef {
    /// A base for struct update syntax.
    pub const EMPTY: Self = Self {
        sort: Sort::Attribute,
        dialect: "",
        mnemonic: "",
        rust_name: "",
        doc: "",
        fields: &[],
        format_text: "",
        format: &[],
        customs: &[],
        enumeration: None,
        self_type: None,
        mutable: None,
        verify: None,
        alias: None,
        interfaces: &[],
    };

    pub const fn is_type(&self) -> bool {
        matches!(self.sort, Sort::Type)
    }

    /// Such as `#gpu.dim`.
    pub fn full_name(&self) -> String {
        match self.sort {
            Sort::Attribute => format!("#{}.{}", self.dialect, self.mnemonic),
            Sort::Type => format!("!{}.{}", self.dialect, self.mnemonic),
            Sort::Param => self.rust_name.to_owned(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct EnumDef {
    pub rust_name: &'static str,
    /// The names that ODS gives the enum and its attribute.
    pub class: &'static str,
    pub attr_class: &'static str,
    /// The name and width that ODS gives the value as an integer attribute, if `attr_class` names another.
    pub int_class: Option<&'static str>,
    pub int_width: u32,
    pub doc: &'static str,
    /// In declaration order.
    pub cases: &'static [Case],
    /// The positions of the cases, sorted for binary search.
    pub by_spelling: &'static [u16],
    pub by_value: &'static [u16],
    /// The Rust names of the cases, separated by spaces.
    pub variants: &'static str,
    /// What a printed value can start with, as for `Starts::with`.
    pub first_tokens: &'static str,
    pub flags: Option<Flags>,
    pub storage: EnumStorage,
}

pub struct Case {
    pub spelling: &'static str,
    /// The name that ODS gives the case.
    pub symbol: &'static str,
    pub value: u64,
}

/// How a bit enum is written.
#[derive(Clone, Copy)]
pub struct Flags {
    pub separator: &'static str,
    pub groups_first: bool,
    pub quoted: bool,
    /// A set is one token, as ODS writes an integer enum in an op's format.
    pub one_token: bool,
    /// The union of the flags.
    pub all: u64,
}

#[derive(Clone, Copy)]
pub enum EnumStorage {
    /// A signless integer attribute of this width.
    Int(u32),
    Attr(fn() -> &'static AttrDef),
}

pub struct TraitDef {
    pub id: fn() -> TypeId,
    pub name: fn() -> &'static str,
    /// The traits that the runtime itself acts on, as bits. It covers `members`.
    pub flags: u32,
    pub verify: Option<OpCheck>,
    pub verify_regions: Option<OpCheck>,
    /// The op that `ImplicitTerminator` names.
    pub terminator: Option<fn() -> &'static OpDef>,
    /// The traits in a tuple.
    pub members: &'static [&'static TraitDef],
}

/// One implementation of an interface.
#[derive(Clone, Copy)]
pub struct InterfaceImpl {
    pub name: &'static str,
    /// The function pointers. The table's type is the interface's identity.
    pub table: &'static (dyn Any + Sync),
    pub verify: InterfaceCheck,
}

#[derive(Clone, Copy)]
pub enum InterfaceCheck {
    None,
    Op { verify: Option<OpCheck>, verify_regions: Option<OpCheck> },
    Attribute(fn(Attribute<'_>) -> Result<()>),
}

/// An interface that a dialect gives to a definition from elsewhere.
pub struct Attachment {
    pub target: Target,
    pub interface: InterfaceImpl,
}

#[derive(Clone, Copy)]
pub enum Target {
    Op(&'static OpDef),
    /// Every type or attribute that meets this.
    Members(&'static ConstraintDef),
}

pub struct DialectDef {
    pub name: &'static str,
    pub doc: &'static str,
    pub ops: &'static [&'static OpDef],
    pub attrs: &'static [&'static AttrDef],
    pub types: &'static [&'static AttrDef],
    /// The enums that are stored as integers.
    pub enums: &'static [&'static EnumDef],
    pub depends: &'static [fn() -> &'static Dialect],
    pub attachments: &'static [Attachment],
    /// Each is a `&'static dyn Trait`.
    pub interfaces: &'static [&'static (dyn Any + Sync)],
    pub verify_attribute: Option<AttributeCheck>,
    pub constant: Option<MakeConstant>,
    pub allow_unknown_ops: bool,
    pub allow_unknown_types: bool,
}

pub const fn dialect(def: DialectDef) -> Dialect {
    Dialect(def)
}

pub const fn dialect_def(dialect: &Dialect) -> &DialectDef {
    &dialect.0
}
