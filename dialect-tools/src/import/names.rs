//! Rust names for TableGen's.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};
use lazy_regex::regex;

use super::constraint::{BUILTIN_SCALARS, BUILTIN_VIEWS};

/// Names that the module takes from the preludes, and so must not define.
const IMPORTED: &str = "Operand Res Region Successor Clause Option Vec Some None Ok Err Result Self Box Default \
    Type Attribute Value Block Context Operation Dialect Keyword Flag Verbatim AnyOf AllOf AnyOp Not Like Rank \
    Length Int IntAttr AtLeast AtMost ArrayOf DenseArray VectorOf TensorOf RankedTensorOf MemRefOf ComplexOf \
    TupleOf ScalarOrVectorOf SingleBlock AtMostOneBlock NonEmpty Terminator ReturnLike IsolatedFromAbove \
    NoTerminator ImplicitTerminator NoRegionArguments GraphRegions SymbolTable Symbol OptionalSymbol Parent Pure \
    RecursiveEffects Commutative ConstantLike Elementwise AutomaticAllocationScope AffineScope ShapedOf \
    BaseMemRefOf AnyType AnyAttr SignlessInteger SignedInteger UnsignedInteger StaticShape IndexAttr String SymbolName \
    FlatSymbolRef Reads Writes Allocates Frees LoopLike OperandSegments ResultSegments SameVariadicOperandSize \
    SameVariadicResultSize IntoType Into Iterator TryFrom VectorElement MemRefElement MemRefLayout BlockCount \
    EnumProp ValueEffects DialectSpeculation PureOps";

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait \
    true try type typeof unsafe unsized use virtual where while yield";

/// Names that cannot be raw identifiers, or that the macros give to methods of their own.
const NOT_FOR_FIELDS: &str = "self super crate new build finish";

pub(super) fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The names that are taken in one scope.
#[derive(Default)]
pub(super) struct Names(HashSet<String>);

impl Names {
    pub fn of_module() -> Self {
        let lists = [IMPORTED, BUILTIN_SCALARS, BUILTIN_VIEWS];
        Self(lists.iter().flat_map(|list| list.split(' ')).map(str::to_owned).collect())
    }

    pub fn of_fields() -> Self {
        Self(NOT_FOR_FIELDS.split(' ').map(str::to_owned).collect())
    }

    /// Takes `name`, or else `second_choice`, with a number if need be.
    pub fn claim(&mut self, name: &str, second_choice: &str) -> String {
        let numbered = (2..).map(|number: u64| format!("{second_choice}{number}"));
        let mut candidates = [name.to_owned(), second_choice.to_owned()].into_iter().chain(numbered);
        candidates.find(|candidate| self.0.insert(candidate.clone())).unwrap_or_default()
    }

    /// Takes the snake-case form of `name`, or of `unnamed` if it is empty.
    pub fn claim_field(&mut self, name: &str, unnamed: &str) -> String {
        let name = starting_with_letter(ascii(name).to_snake_case(), unnamed);
        // A field also takes the name of its setter.
        let numbered = (2..).map(|number: u64| format!("{name}_{number}"));
        let mut candidates = [name.clone(), format!("{name}_")].into_iter().chain(numbered);
        let is_free = |name: &String| !self.0.contains(name) && !self.0.contains(&format!("set_{name}"));
        let name = candidates.find(is_free).unwrap_or_default();
        self.0.extend([format!("set_{name}"), name.clone()]);
        name
    }
}

pub(super) fn is_dialect_name(name: &str) -> bool {
    regex!("^[A-Za-z_][A-Za-z0-9_$]*$").is_match(name)
}

pub(super) fn is_mnemonic(name: &str) -> bool {
    regex!("^[A-Za-z_][A-Za-z0-9_$.]*$").is_match(name)
}

pub(super) fn is_op_name(name: &str) -> bool {
    regex!("^[A-Za-z0-9_$.]+$").is_match(name)
}

pub(super) fn ascii(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

fn starting_with_letter(name: String, prefix: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name } else { format!("{prefix}{name}") }
}

/// `name` as the name of a type. One that Rust accepts is kept as it is.
pub(super) fn type_name(name: &str) -> String {
    if regex!("^[A-Z][A-Za-z0-9]*$").is_match(name) { name.to_owned() } else { camel(name) }
}

pub(super) fn camel(name: &str) -> String {
    starting_with_letter(ascii(name).to_upper_camel_case(), "V")
}

/// `name` without the dialect's name in front, as in `LLVMPointerType` or `SPIRV_Float`.
pub(super) fn without_prefix<'a>(name: &'a str, dialect: &str) -> &'a str {
    let rest = name.split_at_checked(dialect.len()).filter(|(start, _)| start.eq_ignore_ascii_case(dialect));
    let rest = rest.map(|(_, rest)| rest.trim_start_matches('_'));
    rest.filter(|rest| rest.starts_with(char::is_uppercase) && !is_listed("Type Attr Op", rest))
        .unwrap_or(name)
}

pub(super) fn identifier(name: &str) -> String {
    if is_listed(KEYWORDS, name) { format!("r#{name}") } else { name.to_owned() }
}

/// The name that a dialect's module is known by.
pub(super) fn module_name(dialect: &str) -> String {
    identifier(&starting_with_letter(ascii(dialect).to_lowercase(), "d"))
}

/// The name of a dialect's `static`.
pub(super) fn static_name(dialect: &str) -> String {
    starting_with_letter(ascii(dialect).to_uppercase(), "D")
}
