//! LLVM 22's IR, as text.
