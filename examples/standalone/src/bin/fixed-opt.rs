//! The dialect's own `opt`.

use dialect_tools::Opt;
use standalone::{FIXED, LowerFixed, ReportCost};

fn main() -> std::process::ExitCode {
    Opt::new(dialects::all().chain([&FIXED])).pass::<LowerFixed>().pass::<ReportCost>().main()
}
