//! A unified diff of two versions.

use std::io::{self, Write};

use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, group_diff_ops};

use super::terminal::{Out, harmless};
use crate::document::container::Container;
use crate::history::{Piece, pieces};

/// Prints nothing if they are the same.
pub fn print(out: &mut Out, name: &str, old: &[u8], new: &[u8]) -> io::Result<()> {
    if old == new {
        return Ok(());
    }
    let files = [old, new].map(Container::open);
    let [old, new] =
        files.each_ref().map(|file| file.as_ref().map_or(Vec::new(), Container::ended_lines));
    let mut operations = Vec::new();
    for Piece { old: before, new: after } in pieces(&old, &new) {
        let (old_index, old_len, new_index, new_len) =
            (before.start, before.len(), after.start, after.len());
        let is_same = old[before] == new[after];
        match operations.last_mut() {
            Some(DiffOp::Equal { len, .. }) if is_same => *len += old_len,
            _ if is_same => operations.push(DiffOp::Equal { old_index, new_index, len: old_len }),
            _ if old_len == 0 => operations.push(DiffOp::Insert { old_index, new_index, new_len }),
            _ if new_len == 0 => operations.push(DiffOp::Delete { old_index, old_len, new_index }),
            _ => operations.push(DiffOp::Replace { old_index, old_len, new_index, new_len }),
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
            let added = if is_equal { &[] } else { &new[operation.new_range()] };
            let after = added.iter().map(|line| (b"+", *line));
            for (sign, line) in before.chain(after) {
                let end: &[u8] =
                    if line.ends_with(b"\n") { b"" } else { b"\n\\ No newline at end of file\n" };
                out.file(&[sign, line, end].concat())?;
            }
        }
    }
    Ok(())
}
