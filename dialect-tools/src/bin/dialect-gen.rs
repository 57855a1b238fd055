//! Writes Python enums, a reference, IRDL or JSON for a shipped dialect.

fn main() -> std::process::ExitCode {
    dialect_tools::Gen::new(dialects::all()).main()
}
