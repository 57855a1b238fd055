//! Declares ops that differ only in their names.

/// Takes the options, relations and fields that the ops share, and then `Name = "mnemonic";` for each.
macro_rules! family {
    (#[op $options:tt] $(#$relation:tt)* struct $fields:tt $($members:tt)*) => {
        family!(@each $options [$(#$relation)*] $fields $($members)*);
    };
    (@each $options:tt $relations:tt $fields:tt $($(#$doc:tt)* $op:ident = $name:literal;)*) => {
        $(family!(@one $options $relations $fields [$(#$doc)*] $op $name);)*
    };
    (@one ($($option:tt)*) [$($relation:tt)*] $fields:tt [$($doc:tt)*] $op:ident $name:literal) => {
        $($doc)*
        #[op(name = $name, $($option)*)]
        $($relation)*
        pub struct $op $fields
    };
}

pub(super) use family;
