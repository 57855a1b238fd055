//! Uses each macro as another crate does.

mod attributes;
mod builders;
mod clauses;
mod compatible;
mod constraints;
mod contract;
mod enum_hygiene;
mod enums;
mod families;
mod interfaces;
mod names;
mod op_hygiene;
mod ops;
mod typed;
