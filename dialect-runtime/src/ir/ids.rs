//! The numbers of ops, blocks and regions, each a type of its own.

/// What a word of a record can be read as.
pub(crate) trait InWord: Copy {
    fn from_raw(raw: u32) -> Self;
    fn into_raw(self) -> u32;
}

impl InWord for u32 {
    #[inline]
    fn from_raw(raw: u32) -> Self {
        raw
    }

    #[inline]
    fn into_raw(self) -> u32 {
        self
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub(crate) u32);

        impl $name {
            pub(crate) const NONE: Self = Self(0);
        }

        impl InWord for $name {
            #[inline]
            fn from_raw(raw: u32) -> Self {
                Self(raw)
            }

            #[inline]
            fn into_raw(self) -> u32 {
                self.0
            }
        }
    )*};
}

ids! {
    /// An op's place in its store.
    OpId;
    /// A block's place in its store.
    BlockId;
    /// A region's place in its store.
    RegionId;
}
