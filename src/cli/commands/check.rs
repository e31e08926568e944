//! `check`: every diagnostic of each file.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use crate::cli::input::{Input, default_file};
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::reports::{Format, Reporter};
use crate::cli::terminal::{self, Out, harmless};
use crate::document::Document;
use crate::messages::say;
use crate::rules::{Analysis, Severity, report};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = default_file(), value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "text")]
    pub format: Format,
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
    if status == Status::Problems && arguments.format == Format::Text && io::stdout().is_terminal()
    {
        terminal::note(&say!("see-explain"));
    }
    Ok(status)
}

fn check(path: &Path, arguments: &Arguments, reporter: &mut Reporter, out: &mut Out) -> Outcome {
    let input = Input::boards(path)?;
    let container = match input.container() {
        Ok(container) => container,
        Err(refusal) => {
            reporter.is_ours = true;
            reporter.report(out, &input.name, std::iter::once(report::of_refusal(refusal)), &[])?;
            return Ok(Status::Problems);
        }
    };
    let (lines, of_file) = (container.lines(), report::of_bytes(&container));
    let mut document = Document::new(&lines);
    document.judge_all();
    let analysis = Analysis::new(document);
    reporter.is_ours = analysis.is_ours();
    let count = |severity| analysis.count(|rule| rule.severity == severity);
    let (errors, warnings) = (count(Severity::Error) + of_file.len(), count(Severity::Warning));
    reporter.report(out, &input.name, report::in_full(&analysis, of_file), &lines)?;
    if arguments.format == Format::Text {
        let tally =
            [("error", errors), ("warning", warnings), ("note", count(Severity::Information))];
        let found = tally.into_iter().filter(|(_, count)| *count > 0);
        let found: Vec<String> = found.map(|(kind, count)| say!("tally", kind, count)).collect();
        writeln!(
            out,
            "{}",
            say!("checked", file = harmless(&input.name), found, lines = lines.len())
        )?;
    }
    out.flush()?;
    Ok(Status::problems_if(errors > 0 || arguments.strict && warnings > 0))
}
