//! The command line: a thin shell over the core, for the terminal and the disk.

mod append;
mod boards;
mod commands;
mod diff;
mod input;
mod outcome;
mod output;
mod progress;
mod reports;
mod table;
mod terminal;
mod write;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::messages::{message, say};
use commands::{
    check, export, fmt, generate, hint, import, list, merge, rate, repair, show, solve,
};
use outcome::{Failure, Status};

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[arg(long)]
    stdio: bool,
    // Some clients add this to every server's arguments
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Arguments),
    Fmt(fmt::Arguments),
    Repair(repair::Arguments),
    Merge(merge::Arguments),
    List(list::Arguments),
    Show(boards::Arguments),
    Solve(solve::Arguments),
    Import(import::Arguments),
    Export(export::Arguments),
    Hint(hint::Arguments),
    Rate(rate::Arguments),
    Generate(generate::Arguments),
}

/// Each command has the message `help-COMMAND`, and its arguments `help-COMMAND-NAME` or `help-any-NAME`.
fn described() -> clap::Command {
    let help = |of: &str| message(&format!("help-{of}"), &[]);
    let program = Arguments::command().about(say!("about")).long_about(say!("about-in-full"));
    let program = program.mut_arg("stdio", |flag| flag.help(say!("stdio")));
    program.after_help(say!("exit-status")).mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        command.about(help(&name).unwrap_or_default()).mut_args(|argument| {
            let [own, shared] =
                [&name, "any"].map(|owner| format!("{owner}-{}", argument.get_id()));
            argument.help(help(&own).or_else(|| help(&shared)).unwrap_or_default())
        })
    })
}

pub fn run() -> ExitCode {
    // The help is put into words only when it is shown.
    let arguments = Arguments::try_parse()
        .unwrap_or_else(|error| described().try_get_matches().err().unwrap_or(error).exit());
    let outcome = match arguments.command {
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Fmt(arguments)) => fmt::run(&arguments),
        Some(Command::Repair(arguments)) => repair::run(&arguments),
        Some(Command::Merge(arguments)) => merge::run(&arguments),
        Some(Command::List(arguments)) => list::run(&arguments),
        Some(Command::Show(arguments)) => show::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Import(arguments)) => import::run(&arguments),
        Some(Command::Export(arguments)) => export::run(&arguments),
        Some(Command::Hint(arguments)) => hint::run(&arguments),
        Some(Command::Rate(arguments)) => rate::run(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        None if !arguments.stdio && io::stdin().is_terminal() => {
            described().print_long_help().map(|()| Status::Clean).map_err(Failure::from)
        }
        None => match crate::server::run() {
            Ok(status) => return status,
            Err(error) => {
                Err(Failure::could_not_run(say!("cannot-serve", cause = error.to_string())))
            }
        },
    };
    ExitCode::from(outcome.unwrap_or_else(Failure::report) as u8)
}
