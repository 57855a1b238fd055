//! Runs the kernel in a file on buffers that count up from zero, and prints how each of them then starts.

use std::process::ExitCode;

use vulkan::{Buffer, Kernel};

fn main() -> ExitCode {
    let [_, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        eprintln!("usage: run-kernel FILE.mlir");
        return ExitCode::FAILURE;
    };
    run(path)
        .inspect_err(|error| eprintln!("{path}: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(path: &str) -> Result<(), Box<dyn std::error::Error>> {
    let kernel = Kernel::compile(&std::fs::read_to_string(path)?)?;
    let counting = |buffer: &Buffer| {
        (0..)
            .take(buffer.length)
            .map(|n| if buffer.holds_floats { (n as f32).to_bits() } else { n })
            .collect()
    };
    let mut contents: Vec<Vec<u32>> = kernel.buffers().iter().map(counting).collect();
    kernel.run(&mut contents)?;
    for (buffer, words) in kernel.buffers().iter().zip(contents) {
        let show = |&bits: &u32| match buffer.holds_floats {
            true => f32::from_bits(bits).to_string(),
            false => bits.cast_signed().to_string(),
        };
        println!("{}", words.iter().take(8).map(show).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}
