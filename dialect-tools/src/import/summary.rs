//! Counts what was imported and what was left out.

use std::collections::BTreeMap;
use std::fmt;

/// A kind of C++ that cannot be translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Syntax,
    Verifier,
    Predicate,
    Inference,
    Default,
    Trait,
    Interface,
    Folder,
    Code,
}

impl Gap {
    pub const ALL: [Self; 9] = [
        Self::Syntax,
        Self::Verifier,
        Self::Predicate,
        Self::Inference,
        Self::Default,
        Self::Trait,
        Self::Interface,
        Self::Folder,
        Self::Code,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::Verifier => "verifier",
            Self::Predicate => "predicate",
            Self::Inference => "type inference",
            Self::Default => "default value",
            Self::Trait => "trait",
            Self::Interface => "interface",
            Self::Folder => "folder",
            Self::Code => "other C++",
        }
    }

    /// Whether reading, printing or verifying differs without it.
    pub fn changes_behaviour(self) -> bool {
        self <= Self::Trait
    }
}

/// What an import holds and what it leaves out. `Display` gives the report that `dialect-import` prints.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The name of the dialect.
    pub dialect: String,
    /// The number of ops.
    pub ops: usize,
    /// The ops that have the syntax they had. The others have the generic form only.
    pub ops_with_syntax: usize,
    /// The ops that need no hand-written code to be read, printed and verified as they were.
    pub complete_ops: usize,
    /// The number of enums.
    pub enums: usize,
    /// The number of attributes, other than enums.
    pub attributes: usize,
    /// The number of types.
    pub types: usize,
    /// The number of interfaces that became trait skeletons.
    pub interfaces: usize,
    /// How many pieces of C++ were left out, by the kind that their comments name.
    pub untranslated: BTreeMap<&'static str, usize>,
    /// The Rust paths of the other dialects that the module uses.
    pub dependencies: Vec<String>,
    /// The dialects whose types or attributes it needs, but that are neither shipped nor mapped.
    pub missing: Vec<String>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            dialect, ops, ops_with_syntax, complete_ops, enums, attributes, types, interfaces, ..
        } = self;
        writeln!(
            f,
            "{dialect}: ops {ops}, enums {enums}, attributes {attributes}, types {types}, interfaces {interfaces}"
        )?;
        writeln!(f, "  ops that keep their syntax: {ops_with_syntax} of {ops}")?;
        writeln!(f, "  ops that need no hand-written code: {complete_ops} of {ops}")?;
        if !self.dependencies.is_empty() {
            writeln!(f, "  uses: {}", self.dependencies.join(", "))?;
        }
        for name in &self.missing {
            writeln!(f, "  lacks the dialect `{name}`: import it, and add --map {name}=PATH")?;
        }
        if !self.untranslated.is_empty() {
            let total: usize = self.untranslated.values().sum();
            writeln!(f, "  pieces of C++ marked `// Not translated`: {total}")?;
        }
        self.untranslated.iter().try_for_each(|(kind, count)| writeln!(f, "    {kind}: {count}"))
    }
}
