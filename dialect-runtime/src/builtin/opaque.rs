//! Types and attributes of dialects that are not loaded, kept as text.
//!
//! A node's first child is the dialect's name, and its bytes are the text after that name.
//! `kept_text` says how it holds the symbols that the text names.

use super::{StringAttr, view};
use crate::Starts;
use crate::context::Kind;

view! {
    /// A type of a dialect that is not loaded: `!other.pointer<3>`.
    type OpaqueType, "a type of an unregistered dialect", |ty| ty.kind() == Kind::OpaqueType,
    starts: Starts::with("!"),
}

impl<'c> OpaqueType<'c> {
    /// The text after the dialect's name: `pointer<3>`.
    pub fn body(self) -> &'c [u8] {
        self.0.0.node().bytes()
    }
}

view! {
    /// An attribute of a dialect that is not loaded: `#other.mode<fast>`.
    attr OpaqueAttr, "an attribute of an unregistered dialect", |attribute| attribute.kind() == Kind::OpaqueAttr,
    starts: Starts::with("#").then_maybe(":"),
}

impl<'c> OpaqueAttr<'c> {
    /// The text after the dialect's name: `mode<fast>`.
    pub fn body(self) -> &'c [u8] {
        self.0.node().bytes()
    }
}

impl<'c> crate::Attribute<'c> {
    /// The name of the dialect that defines it, loaded or not.
    pub fn dialect_name(self) -> &'c str {
        match (self.kind(), self.node().def) {
            (_, Some(def)) => def.dialect,
            (Kind::OpaqueAttr | Kind::OpaqueType, _) => StringAttr(self.child(0)).as_str(),
            _ => "builtin",
        }
    }
}

impl<'c> crate::Type<'c> {
    /// The name of the dialect that defines it, loaded or not.
    pub fn dialect_name(self) -> &'c str {
        self.0.dialect_name()
    }
}
