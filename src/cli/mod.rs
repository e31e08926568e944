//! The command line: a thin shell over `analysis`, for the terminal and the disk.

mod append;
mod boards;
mod commands;
mod input;
mod progress;
mod reports;
mod terminal;
mod write;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use commands::{check, export, fmt, generate, hint, import, rate, show, solve};

/// Checks, repairs and solves sudoku.data, the board file of Sudoku Killer.
///
/// With no command it is a language server, for an editor to start.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 when done and no error remains, 1 when problems remain, 2 when it could not run."
)]
struct Arguments {
    /// Run the language server, even on a terminal
    #[arg(long)]
    stdio: bool,
    /// Some clients add this to every server's arguments
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Report every problem, as the editor would
    Check(check::Arguments),
    /// Make the repairs that have one reading and lose no digit
    Fmt(fmt::Arguments),
    /// Draw boards
    Show(boards::Arguments),
    /// Print the file with its boards solved, or write it
    Solve(solve::Arguments),
    /// Convert other programs' puzzles to boards
    Import(import::Arguments),
    /// Print boards as puzzles for other programs
    Export(export::Arguments),
    /// Explain the next step on each board, or all of them
    Hint(hint::Arguments),
    /// Rate how hard each puzzle is
    Rate(rate::Arguments),
    /// Make new boards
    Generate(generate::Arguments),
}

/// How a command ended. The graver of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Clean,
    Problems,
    CouldNotRun,
}

impl Status {
    fn problems_if(found: bool) -> Status {
        if found { Status::Problems } else { Status::Clean }
    }
}

/// Why a command, or its work on one file, stopped.
#[derive(Debug)]
struct Failure {
    status: Status,
    message: String,
}

impl Failure {
    fn problem(message: impl Into<String>) -> Failure {
        Failure { status: Status::Problems, message: message.into() }
    }

    fn could_not_run(message: impl Into<String>) -> Failure {
        Failure { status: Status::CouldNotRun, message: message.into() }
    }

    fn report(self) -> Status {
        terminal::error(&self.message);
        self.status
    }
}

/// Files name themselves in their errors, so a bare one comes from the output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::could_not_run(format!("cannot write the output: {error}"))
    }
}

type Outcome = Result<Status, Failure>;

/// `serve` runs the language server.
pub fn run(serve: impl FnOnce() -> io::Result<ExitCode>) -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Fmt(arguments)) => fmt::run(&arguments),
        Some(Command::Show(arguments)) => show::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Import(arguments)) => import::run(&arguments),
        Some(Command::Export(arguments)) => export::run(&arguments),
        Some(Command::Hint(arguments)) => hint::run(&arguments),
        Some(Command::Rate(arguments)) => rate::run(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        None if !arguments.stdio && io::stdin().is_terminal() => {
            Arguments::command().print_long_help().map(|()| Status::Clean).map_err(Failure::from)
        }
        None => match serve() {
            Ok(status) => return status,
            Err(error) => Err(Failure::could_not_run(format!("cannot start the server: {error}"))),
        },
    };
    ExitCode::from(outcome.unwrap_or_else(Failure::report) as u8)
}
