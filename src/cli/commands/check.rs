//! `check`: every diagnostic of each file.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::cli::input::{DEFAULT_FILE, Input};
use crate::cli::reports::{Format, Reporter};
use crate::cli::terminal::{Out, harmless};
use crate::cli::{Failure, Outcome, Status};
use crate::document::Text;
use crate::rules::{Code, Severity, report, whole_file};
use crate::words::{counted, listed};

#[derive(clap::Args)]
pub struct Arguments {
    /// The files to check; `-` is standard input
    #[arg(default_value = DEFAULT_FILE, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to print the problems
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (mut out, mut reporter) = (Out::new(), Reporter::new(arguments.format));
    let mut status = Status::Clean;
    for path in &arguments.files {
        status = status
            .max(check(path, arguments, &mut reporter, &mut out).unwrap_or_else(Failure::report));
    }
    reporter.finish(&mut out)?;
    out.flush()?;
    Ok(status)
}

fn check(path: &Path, arguments: &Arguments, reporter: &mut Reporter, out: &mut Out) -> Outcome {
    let input = Input::read(path)?;
    let container = match input.container() {
        Ok(container) => container,
        Err(refusal) => {
            reporter.report(out, &input.name, &refusal.diagnostic(), b"")?;
            return Ok(Status::Problems);
        }
    };
    let (lines, of_file) = (container.lines(), container.diagnostics());
    let document = whole_file::check(&lines);
    let count = |severity| -> usize {
        Code::ALL
            .into_iter()
            .filter(|code| code.severity() == severity)
            .map(|code| document.count(code))
            .sum()
    };
    let (errors, warnings) = (count(Severity::Error) + of_file.len(), count(Severity::Warning));
    for diagnostic in report::in_full(&document, of_file) {
        reporter.report(out, &input.name, &diagnostic, &lines.line(diagnostic.line))?;
        if out.is_closed() {
            break;
        }
    }
    if arguments.format == Format::Text {
        let tally =
            [(errors, "error"), (warnings, "warning"), (count(Severity::Information), "note")];
        let found = listed(
            tally
                .into_iter()
                .filter(|(count, _)| *count > 0)
                .map(|(count, noun)| counted(count, noun)),
        );
        let (name, lines) = (harmless(&input.name), lines.len());
        match found.as_str() {
            "" => writeln!(out, "{name}: {}, no problems", counted(lines, "board"))?,
            found => writeln!(out, "{name}: {found} in {}", counted(lines, "line"))?,
        }
    }
    out.flush()?;
    Ok(Status::problems_if(errors > 0 || arguments.strict && warnings > 0))
}
