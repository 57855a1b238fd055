//! Strings and references to symbols.

use std::iter;

use smallvec::SmallVec;

use super::{NoneType, view};
use crate::constraint::view::View;
use crate::context::{Id, Kind};
use crate::definition::{ConstraintDef, Rule, Syntax, Unset};
use crate::{AnyAttr, Attribute, Constraint, Context, IntoAttr, IntoType, List, Starts};

view! {
    /// A string of any bytes: `"text"`.
    attr StringAttr, "a string", |attribute| attribute.kind() == Kind::String,
    syntax: Syntax::Untyped(|context| context.attribute(NoneType::ID)),
    starts: Starts::with("<string>"),
}

impl<'c> StringAttr<'c> {
    /// The string that holds `text`.
    #[inline]
    pub fn new(context: &'c Context, text: impl AsRef<[u8]>) -> Self {
        Self(context.intern(Kind::String, &[], text.as_ref()))
    }

    /// A string with a type: `"text" : i32`.
    pub fn typed(context: &'c Context, text: impl AsRef<[u8]>, ty: impl IntoType<'c>) -> Self {
        match context.id_of(ty.into_type(context)) {
            NoneType::ID => Self::new(context, text),
            ty => Self(context.intern(Kind::String, &[ty], text.as_ref())),
        }
    }

    /// The bytes, which need not be UTF-8.
    #[inline]
    pub fn as_bytes(self) -> &'c [u8] {
        self.0.node().bytes()
    }

    /// The text, with U+FFFD in place of bytes that are not UTF-8.
    pub fn as_str(self) -> &'c str {
        let mended =
            |_| Self::new(self.0.context, String::from_utf8_lossy(self.as_bytes()).as_bytes()).as_str();
        str::from_utf8(self.as_bytes()).unwrap_or_else(mended)
    }
}

impl Attribute<'_> {
    #[inline]
    pub(crate) fn is_typed_string(self) -> bool {
        let node = self.node();
        node.kind == Kind::String && !node.children().is_empty()
    }
}

impl AsRef<[u8]> for StringAttr<'_> {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<'c> View<'c> for &'c str {
    #[inline]
    fn read(attribute: Attribute<'c>) -> Self {
        StringAttr(attribute).as_str()
    }
}

impl Constraint for String {
    type View<'c> = &'c str;
    type Storage = StringAttr<'static>;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef { name: "String", ..*StringAttr::DEF };
}

/// The name of a symbol: a string that a format writes as `@name`.
#[derive(Clone, Copy, Debug)]
pub enum SymbolName {}

impl Constraint for SymbolName {
    type View<'c> = StringAttr<'c>;
    type Storage = StringAttr<'static>;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        name: "SymbolName",
        syntax: Syntax::SymbolName,
        starts: Starts::with("@"),
        ..*StringAttr::DEF
    };
}

view! {
    /// A reference to a symbol, perhaps through the tables that hold it: `@kernels::@main`.
    attr SymbolRef, "a symbol reference", |attribute| attribute.kind() == Kind::SymbolRef,
    starts: Starts::with("@"),
}

impl<'c> SymbolRef<'c> {
    /// The flat reference `@name`.
    pub fn new(context: &'c Context, name: impl AsRef<[u8]>) -> Self {
        Self(context.intern(Kind::SymbolRef, &[StringAttr::new(context, name).id], &[]))
    }

    /// The reference `@root::@inner::..`.
    pub fn nested(
        context: &'c Context,
        root: impl AsRef<[u8]>,
        inner: impl IntoIterator<Item: AsRef<[u8]>>,
    ) -> Self {
        let inner = inner.into_iter().map(|name| StringAttr::new(context, name).id);
        let path: SmallVec<[Id; 4]> = iter::once(StringAttr::new(context, root).id).chain(inner).collect();
        Self(context.intern(Kind::SymbolRef, &path, &[]))
    }

    /// The first name.
    #[inline]
    pub fn root(self) -> StringAttr<'c> {
        StringAttr(self.0.child(0))
    }

    /// The last name: that of the symbol itself.
    pub fn leaf(self) -> StringAttr<'c> {
        StringAttr(self.0.child(self.path().len() - 1))
    }

    /// Every name, from the root to the leaf.
    #[inline]
    pub fn path(self) -> List<'c, StringAttr<'c>> {
        List::children(self.0)
    }

    /// Whether it is one name alone.
    #[inline]
    pub fn is_flat(self) -> bool {
        self.path().len() == 1
    }
}

/// A reference that is one name alone: `@main`.
#[derive(Clone, Copy, Debug)]
pub enum FlatSymbolRef {}

impl Constraint for FlatSymbolRef {
    type View<'c> = SymbolRef<'c>;
    type Storage = SymbolRef<'static>;
    type Class = AnyAttr;
    type Known = Unset;
    const DEF: &'static ConstraintDef = &ConstraintDef {
        rule: Rule::Refined(SymbolRef::DEF, |attribute| SymbolRef(attribute).is_flat()),
        name: "FlatSymbolRef",
        expected: "a symbol reference without `::`",
        ..*SymbolRef::DEF
    };
}

macro_rules! stored_as_text {
    ($($value:ty: $storage:ty => $view:ident,)*) => {$(
        impl<'c> IntoAttr<'c, $storage> for $value {
            #[inline]
            fn into_attr(self, context: &'c Context) -> Attribute<'c> {
                $view::new(context, self).0
            }
        }
    )*};
}

stored_as_text! {
    &str: AnyAttr => StringAttr,
    String: AnyAttr => StringAttr,
    &str: StringAttr<'static> => StringAttr,
    String: StringAttr<'static> => StringAttr,
    &String: StringAttr<'static> => StringAttr,
    &str: SymbolRef<'static> => SymbolRef,
    String: SymbolRef<'static> => SymbolRef,
    &String: SymbolRef<'static> => SymbolRef,
    StringAttr<'_>: SymbolRef<'static> => SymbolRef,
}
