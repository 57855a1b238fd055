//! Reads attributes.

/// What the parser remembers across a file.
#[derive(Default)]
pub(crate) struct FileState<'c>(std::marker::PhantomData<&'c ()>);
