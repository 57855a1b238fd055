//! Writes the dialect's Python enums, reference, IRDL or JSON.

fn main() -> std::process::ExitCode {
    dialect_tools::Gen::new([&standalone::FIXED]).main()
}
