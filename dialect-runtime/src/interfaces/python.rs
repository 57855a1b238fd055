//! What a dialect tells the generators of Python bindings.

/// A dialect interface that keeps the Python API which the dialect had in ODS, where its Rust names differ.
///
/// `dialect-gen python-ops` and `python-enums` ask it. An op is named without the dialect's prefix.
pub trait PythonNames: Sync {
    /// The op's class, if that is not its Rust name.
    fn class(&self, _op: &str) -> Option<&'static str> {
        None
    }

    /// The name of a field's parameter and property, if that is not its name in MLIR.
    fn field(&self, _op: &str, _field: &str) -> Option<String> {
        None
    }

    /// The operands and attributes that the op's builder takes before its others, by their names in MLIR.
    fn first_arguments(&self, _op: &str) -> &'static [&'static str] {
        &[]
    }

    /// Whether the op's builder leaves out result types that follow from its arguments.
    fn infers_results(&self, _op: &str) -> bool {
        true
    }

    /// Second names for values of the enum that has this class.
    fn aliases(&self, _class: &str) -> &'static [(&'static str, u64)] {
        &[]
    }
}
