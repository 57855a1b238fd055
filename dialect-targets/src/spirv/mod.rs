//! SPIR-V binaries.
