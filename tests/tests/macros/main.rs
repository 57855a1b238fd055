//! Uses each macro as another crate does.

mod constraints;
mod enum_hygiene;
mod enums;
mod interfaces;
