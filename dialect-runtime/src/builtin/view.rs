//! The one way to declare a view of a builtin type or attribute.

/// Declares `pub struct Name<'c>(Type<'c>)` or `(Attribute<'c>)`, with its conversions and its constraint.
///
/// ```text
/// view! { /** Docs. */ type VectorType, "a vector", |ty| ty.kind() == Kind::VectorType }
/// view! { /** Docs. */ attr ArrayAttr, "an array", |a| a.kind() == Kind::Array, starts: Starts::with("[") }
/// ```
///
/// What follows the test overrides fields of the constraint's table.
macro_rules! view {
    ($(#[$doc:meta])* type $name:ident, $($rest:tt)*) => {
        $crate::builtin::view!(@both $(#[$doc])* $name, Type, AnyType, $($rest)*);

        impl<'c> $crate::IntoType<'c> for $name<'c> {
            #[inline]
            fn into_type(self, _: &'c $crate::Context) -> $crate::Type<'c> {
                self.0
            }
        }

        impl<'c> From<$name<'c>> for $crate::Type<'c> {
            #[inline]
            fn from(view: $name<'c>) -> Self {
                view.0
            }
        }
    };
    ($(#[$doc:meta])* attr $name:ident, $($rest:tt)*) => {
        $crate::builtin::view!(@both $(#[$doc])* $name, Attribute, AnyAttr, $($rest)*);

        impl<'c> $crate::IntoAttr<'c> for $name<'c> {
            #[inline]
            fn into_attr(self, _: &'c $crate::Context) -> $crate::Attribute<'c> {
                self.0
            }
        }
    };
    (@both $(#[$doc:meta])* $name:ident, $handle:ident, $class:ident, $expected:literal, $test:expr
        $(, $key:ident: $value:expr)* $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name<'c>(pub(crate) $crate::$handle<'c>);

        impl $crate::Constraint for $name<'_> {
            type View<'c> = $name<'c>;
            type Storage = $name<'static>;
            type Class = $crate::$class;
            type Known = $crate::definition::Unset;
            const DEF: &'static $crate::definition::ConstraintDef = &$crate::definition::ConstraintDef {
                rule: $crate::definition::Rule::Kind($test),
                name: stringify!($name),
                expected: $expected,
                $($key: $value,)*
                ..*<$crate::$class as $crate::Constraint>::DEF
            };
        }

        impl<'c> $crate::constraint::view::View<'c> for $name<'c> {
            #[inline]
            fn read(attribute: $crate::Attribute<'c>) -> Self {
                Self($crate::constraint::view::View::read(attribute))
            }
        }

        impl<'c> $crate::IntoAttr<'c, $name<'static>> for $name<'c> {
            #[inline]
            fn into_attr(self, _: &'c $crate::Context) -> $crate::Attribute<'c> {
                self.into()
            }
        }

        impl<'c> From<$name<'c>> for $crate::Attribute<'c> {
            #[inline]
            #[allow(clippy::useless_conversion)]
            fn from(view: $name<'c>) -> Self {
                view.0.into()
            }
        }

        impl<'c> std::ops::Deref for $name<'c> {
            type Target = $crate::$handle<'c>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl std::fmt::Display for $name<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, f)
            }
        }

        impl std::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, f)
            }
        }
    };
}

pub(crate) use view;
