//! A unified diff. Each line's fate is known, so there is nothing to search for.

use std::io::{self, Write};

use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, group_diff_ops};

use super::terminal::{Out, harmless};

/// Each of `pieces` is a count of `old` lines and what replaces them, with line ends.
pub fn print(
    out: &mut Out,
    name: &str,
    old: &[&[u8]],
    pieces: impl Iterator<Item = (usize, Vec<Vec<u8>>)>,
) -> io::Result<()> {
    let (mut new, mut operations, mut old_index) = (Vec::<Vec<u8>>::new(), Vec::new(), 0);
    for (old_len, after) in pieces {
        let (new_index, new_len, is_same) =
            (new.len(), after.len(), after == old[old_index..old_index + old_len]);
        match operations.last_mut() {
            Some(DiffOp::Equal { len, .. }) if is_same => *len += old_len,
            _ if is_same => operations.push(DiffOp::Equal { old_index, new_index, len: old_len }),
            _ if new_len == 0 => operations.push(DiffOp::Delete { old_index, old_len, new_index }),
            _ => operations.push(DiffOp::Replace { old_index, old_len, new_index, new_len }),
        }
        new.extend(after);
        old_index += old_len;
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
            let after = added.iter().map(|line| (b"+", &**line));
            for (sign, line) in before.chain(after) {
                let end: &[u8] =
                    if line.ends_with(b"\n") { b"" } else { b"\n\\ No newline at end of file\n" };
                out.file(&[sign, line, end].concat())?;
            }
        }
    }
    Ok(())
}
