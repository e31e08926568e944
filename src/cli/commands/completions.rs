//! `completions`: a script that teaches a shell our commands and flags.

use clap_complete::Shell;

use crate::cli::outcome::{Outcome, Status};
use crate::cli::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    shell: Shell,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments, mut program: clap::Command) -> Outcome {
    let mut script = Vec::new();
    // Windows PowerShell reads a script file without this mark in the system's code page.
    if arguments.shell == Shell::PowerShell && arguments.output.path().is_some() {
        script.extend("\u{feff}".bytes());
    }
    clap_complete::generate(arguments.shell, &mut program, env!("CARGO_PKG_NAME"), &mut script);
    arguments.output.put(&[], &script)?;
    Ok(Status::Clean)
}
