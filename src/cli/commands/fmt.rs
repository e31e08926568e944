//! `fmt`: the safe repairs, in place.

use std::borrow::Cow;
use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::cli::diff;
use crate::cli::input::{Input, default_file, with_code};
use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::terminal::{self, Out};
use crate::document::Document;
use crate::document::container::game_bytes;
use crate::messages::say;
use crate::rules::codes::blank_line;
use crate::rules::fixes::tidy;
use crate::rules::{Analysis, Rule, Severity, report};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = default_file(), value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    check: bool,
    #[arg(long)]
    diff: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut out = Out::new();
    let statuses = arguments
        .files
        .iter()
        .map(|path| format(path, arguments, &mut out).unwrap_or_else(Failure::report));
    let status = statuses.max().unwrap_or(Status::Clean);
    out.flush()?;
    Ok(status)
}

fn format(path: &Path, arguments: &Arguments, out: &mut Out) -> Outcome {
    let is_dry = arguments.check || arguments.diff;
    let input = Input::boards_for(path, (!is_dry).then_some("fmt"))?;
    let mut leave_whole = |failure: Failure| {
        // A filter that printed nothing would empty the caller's buffer.
        if !is_dry {
            input.save(input.bytes(), out)?;
        }
        Err(failure)
    };
    let container = match input.open() {
        Ok(container) => container,
        Err(failure) => return leave_whole(failure),
    };
    let old = container.lines();
    let tidied: Vec<Option<Cow<[u8]>>> = old.par_iter().map(|line| tidy::line(line)).collect();
    let new: Vec<&[u8]> = tidied.iter().flatten().map(|line| &**line).collect();
    // Lines are named as they stand in the file that the user will open next.
    let unwritten =
        || tidied.iter().map(|line| line.as_deref().unwrap_or_default()).collect::<Vec<_>>();
    let analysis =
        Analysis::new(if is_dry { Document::new(&unwritten()) } else { Document::new(&new) });
    if !analysis.is_ours() {
        return leave_whole(input.not_ours());
    }
    let bytes = game_bytes(&new);
    let changes = bytes != input.bytes();
    if !is_dry {
        input.save(&bytes, out)?;
    } else if arguments.diff && changes {
        diff::print(out, &input.name, input.bytes(), &bytes)?;
    }
    out.flush()?;
    if changes {
        let repaired =
            old.iter().zip(&tidied).filter(|(old, new)| new.as_deref() != Some(**old)).count();
        let parts = report::of_bytes(&container)
            .into_iter()
            .map(|found| say!("repaired-bytes", code = found.rule.code));
        let mut parts: Vec<String> = parts.collect();
        if repaired > 0 {
            parts.insert(0, say!("lines", lines = repaired));
        }
        terminal::note(&say!("repaired", file = input.name, is_dry, parts));
    }
    let is_left = |rule: &Rule| rule.severity == Severity::Error && rule != &blank_line::RULE;
    let left = analysis.flagged(is_left, 0..analysis.line_count(), usize::MAX);
    for &index in &left {
        if let Some(first) = analysis.findings(index).iter().find(|found| is_left(found.rule)) {
            input.note(index, &say!("no-safe-repair", problem = with_code(first)));
        }
    }
    if !left.is_empty() {
        input.note_repair();
    }
    Ok(Status::problems_if(!left.is_empty() || arguments.check && changes))
}
