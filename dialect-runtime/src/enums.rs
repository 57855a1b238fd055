//! Stores, reads and writes the cases of enums.

use crate::__private::{EnumDef, EnumStorage};
use crate::Attribute;
use crate::context::Kind;

impl EnumDef {
    /// The value that `attribute` holds, if it is a case or a set of flags of this enum.
    pub fn value_of(&self, attribute: Attribute<'_>) -> Option<u64> {
        let node = attribute.node();
        match self.storage {
            EnumStorage::Attr(def) => std::ptr::eq(node.def?, def()).then(|| node.words()[0]),
            EnumStorage::Int(width) => {
                let signless = [u64::from(width), 0];
                let stored = node.kind == Kind::Integer && attribute.child(0).node().words() == signless;
                let known = |&value: &u64| match self.flags {
                    Some(_) => value & !self.cases.iter().fold(0, |all, case| all | case.value) == 0,
                    None => self.cases.iter().any(|case| case.value == value),
                };
                stored.then(|| node.words()[0]).filter(known)
            }
        }
    }
}
