//! The command line: a thin shell over the core, for the terminal and the disk.

mod append;
mod boards;
mod changing;
mod commands;
mod diff;
mod help;
mod input;
mod outcome;
mod output;
mod progress;
mod reports;
mod table;
mod terminal;
mod values;
mod write;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, Parser, Subcommand};

use crate::messages::{self, say};
use commands::{
    arrange, check, completions, explain, export, fmt, generate, hint, history, import, list,
    merge, open, rate, repair, show, solve, undo,
};
use outcome::{Failure, Status};
use reports::{Format, ListFormat};

#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[arg(long)]
    stdio: bool,
    // Some clients add this to every server's arguments
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<String>,
    #[arg(long, global = true, value_parser = PossibleValuesParser::new(messages::languages()))]
    language: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Open(open::Arguments),
    Check(check::Arguments),
    Fmt(fmt::Arguments),
    Repair(repair::Arguments),
    Merge(merge::Arguments),
    History(history::Arguments),
    Undo(undo::Undo),
    Restore(undo::Restore),
    List(list::Arguments),
    Show(boards::Arguments),
    Solve(changing::Arguments),
    Remove(changing::Arguments),
    Reset(arrange::Reset),
    Sort(arrange::Sort),
    Import(import::Arguments),
    Export(export::Arguments),
    Hint(hint::Arguments),
    Rate(rate::Arguments),
    Generate(generate::Arguments),
    Explain(explain::Arguments),
    Completions(completions::Arguments),
}

impl Command {
    /// Such output stays English, so that a script works on any computer.
    fn is_for_programs(&self) -> bool {
        match self {
            Command::Check(arguments) => arguments.format != Format::Text,
            Command::List(list::Arguments { format, .. })
            | Command::History(history::Arguments { format, .. })
            | Command::Hint(hint::Arguments { format, .. })
            | Command::Rate(rate::Arguments { format, .. }) => *format != ListFormat::Text,
            _ => false,
        }
    }
}

pub fn run() -> ExitCode {
    ExitCode::from(match parse().and_then(execute) {
        Ok(status) => status,
        Err(failure) => failure.report() as u8,
    })
}

/// Windows leaves wildcards to the program.
fn parse() -> Result<Arguments, Failure> {
    let mut words = values::with_lists_joined(wild::args_os());
    if is_double_click(&words) {
        words.truncate(2);
        words.insert(1, "open".into());
    }
    let error = match Arguments::try_parse_from(&words) {
        Ok(arguments) => return Ok(arguments),
        Err(error) => error,
    };
    // The help is put into words only when it is shown, and the parse stopped short of the language.
    let pieces =
        |word: &OsString| word.to_string_lossy().split('=').map(String::from).collect::<Vec<_>>();
    let mut rest = words.iter().flat_map(pieces).skip_while(|word| word != "--language");
    messages::speak(rest.nth(1).as_deref());
    let described = help::described(Arguments::command()).try_get_matches_from(&words);
    Err(help::complaint(described.err().unwrap_or(error)))
}

/// Or files that are dropped on the program. An editor gives it a pipe, and a shell shares its console.
#[cfg(windows)]
fn is_double_click(words: &[OsString]) -> bool {
    let is_dropped = |word: &OsString| std::path::Path::new(word).is_absolute();
    words[1..].iter().all(is_dropped)
        && io::stdin().is_terminal()
        && crate::windows::is_alone_in_console()
}

#[cfg(not(windows))]
fn is_double_click(_: &[OsString]) -> bool {
    false
}

/// The exit status.
fn execute(arguments: Arguments) -> Result<u8, Failure> {
    let is_for_programs = arguments.command.as_ref().is_some_and(Command::is_for_programs);
    messages::speak(arguments.language.as_deref().or(is_for_programs.then_some("en")));
    let outcome = match arguments.command {
        Some(_) if arguments.stdio => Err(Failure::could_not_run(say!("stdio-with-command"))),
        Some(Command::Open(arguments)) => open::run(&arguments),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Fmt(arguments)) => fmt::run(&arguments),
        Some(Command::Repair(arguments)) => repair::run(&arguments),
        Some(Command::Merge(arguments)) => merge::run(&arguments),
        Some(Command::History(arguments)) => history::run(&arguments),
        Some(Command::Undo(arguments)) => undo::undo(&arguments),
        Some(Command::Restore(arguments)) => undo::restore(&arguments),
        Some(Command::List(arguments)) => list::run(&arguments),
        Some(Command::Show(arguments)) => show::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Remove(arguments)) => arrange::remove(&arguments),
        Some(Command::Reset(arguments)) => arrange::reset(&arguments),
        Some(Command::Sort(arguments)) => arrange::sort(&arguments),
        Some(Command::Import(arguments)) => import::run(&arguments),
        Some(Command::Export(arguments)) => export::run(&arguments),
        Some(Command::Hint(arguments)) => hint::run(&arguments),
        Some(Command::Rate(arguments)) => rate::run(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Explain(arguments)) => explain::run(&arguments),
        Some(Command::Completions(arguments)) => {
            completions::run(&arguments, help::described(Arguments::command()))
        }
        None if !arguments.stdio && io::stdin().is_terminal() => {
            help::described(Arguments::command()).print_long_help()?;
            Ok(Status::Clean)
        }
        None => {
            let failure = |error: io::Error| {
                Failure::could_not_run(say!("cannot-serve", cause = error.to_string()))
            };
            return crate::server::run(arguments.language).map_err(failure);
        }
    };
    Ok(outcome? as u8)
}
