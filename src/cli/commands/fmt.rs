//! `fmt`: the safe repairs, in place.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, group_diff_ops};

use crate::cli::input::{DEFAULT_FILE, Input};
use crate::cli::terminal::{self, Out, harmless};
use crate::cli::{Failure, Outcome, Status, write};
use crate::document::Document;
use crate::document::container::game_bytes;
use crate::rules::{Code, Severity, tidy};
use crate::words::{counted, listed};

#[derive(clap::Args)]
pub struct Arguments {
    /// The files to repair; `-` prints the repaired standard input
    #[arg(default_value = DEFAULT_FILE, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write nothing; fail if something would change
    #[arg(long)]
    check: bool,
    /// Write nothing; print what would change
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
    let input = Input::read(path)?;
    let is_dry = arguments.check || arguments.diff;
    let mut leave_whole = |failure: Failure| {
        // A filter that printed nothing would empty the caller's buffer.
        if !is_dry {
            write::save(&input, input.bytes(), out)?;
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
    let document = if is_dry { Document::new(&unwritten()) } else { Document::new(&new) };
    if !document.is_ours() {
        return leave_whole(input.not_ours());
    }
    let bytes = game_bytes(&new);
    let changes = bytes != input.bytes();
    if !is_dry {
        write::save(&input, &bytes, out)?;
    } else if arguments.diff && changes {
        diff(out, &input.name, &container.ended_lines(), &tidied)?;
    }
    out.flush()?;
    if changes {
        let repaired =
            old.iter().zip(&tidied).filter(|(old, new)| new.as_deref() != Some(**old)).count();
        let mut mended: Vec<String> =
            (repaired > 0).then(|| counted(repaired, "line")).into_iter().collect();
        mended.extend(container.diagnostics().iter().map(|fault| match fault.code {
            Code::Encoding => "the encoding".into(),
            Code::ByteOrderMark => "the byte order mark".into(),
            _ => "the line ends".into(),
        }));
        let verb = if is_dry { "would repair" } else { "repaired" };
        terminal::note(&format!("{}: {verb} {}", input.name, listed(mended)));
    }
    let is_left = |code: &Code| code.severity() == Severity::Error && *code != Code::BlankLine;
    let errors: Vec<Code> = Code::ALL.into_iter().filter(is_left).collect();
    let left = document.flagged(&errors, 0..document.line_count(), usize::MAX);
    for first in left
        .iter()
        .filter_map(|&index| document.diagnostics(index).into_iter().find(|it| is_left(&it.code)))
    {
        let place = input.place(first.line);
        terminal::note(&format!(
            "{place}: no safe repair: {} [{}]",
            first.message,
            first.code.name()
        ));
    }
    Ok(Status::problems_if(!left.is_empty() || arguments.check && changes))
}

/// A unified diff. Each line's fate is known, so there is nothing to search for.
fn diff(out: &mut Out, name: &str, old: &[&[u8]], tidied: &[Option<Cow<[u8]>>]) -> io::Result<()> {
    let mut new: Vec<Vec<u8>> = Vec::new();
    let mut operations: Vec<DiffOp> = Vec::new();
    for (old_index, (before, after)) in old.iter().zip(tidied).enumerate() {
        let new_index = new.len();
        new.extend(after.iter().map(|line| game_bytes(&[line])));
        match (new.get(new_index), operations.last_mut()) {
            (Some(after), Some(DiffOp::Equal { len, .. })) if after == before => *len += 1,
            (Some(after), _) if after == before => {
                operations.push(DiffOp::Equal { old_index, new_index, len: 1 })
            }
            (Some(_), _) => {
                operations.push(DiffOp::Replace { old_index, old_len: 1, new_index, new_len: 1 })
            }
            (None, _) => operations.push(DiffOp::Delete { old_index, old_len: 1, new_index }),
        }
    }
    writeln!(out, "--- {0}\n+++ {0}", harmless(name))?;
    for hunk in group_diff_ops(operations, 1) {
        writeln!(out, "{}", UnifiedHunkHeader::new(&hunk))?;
        for operation in hunk {
            let is_equal = matches!(operation, DiffOp::Equal { .. });
            let before = old[operation.old_range()]
                .iter()
                .map(|line| (if is_equal { b" " } else { b"-" }, *line));
            let after =
                new[operation.new_range()].iter().filter(|_| !is_equal).map(|line| (b"+", &**line));
            for (sign, line) in before.chain(after) {
                let end: &[u8] =
                    if line.ends_with(b"\n") { b"" } else { b"\n\\ No newline at end of file\n" };
                out.file(&[sign, line, end].concat())?;
            }
        }
    }
    Ok(())
}
