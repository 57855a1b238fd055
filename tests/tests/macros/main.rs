//! Uses each macro as another crate does.

mod attributes;
mod constraints;
mod enum_hygiene;
mod enums;
mod interfaces;
