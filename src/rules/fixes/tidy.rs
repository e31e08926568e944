//! The safe repairs, line by line: what `fmt`, formatting and Fix All share.

use std::borrow::Cow;

use crate::document::{Edit, Text};
use crate::play::Refusal;
use crate::record::{MAX_LINE_BYTES, chars, repair};
use crate::rules::action::{Action, Change};

pub static FIX_ALL: Action = Action {
    id: "fix-all",
    kind: "source.fixAll.sudoku",
    rank: 8,
    run: |target| {
        Ok(Change::safe(&FIX_ALL, edit(target.text, target.index).ok_or(Refusal::NoSafeRepair)?))
    },
    choices: None,
};

/// The line after its safe repairs; `None` when it is to be removed.
pub fn line(bytes: &[u8]) -> Option<Cow<'_, [u8]>> {
    if bytes.len() <= MAX_LINE_BYTES && chars::is_blank(bytes) {
        return None;
    }
    Some(repair::safe(bytes).map_or(Cow::Borrowed(bytes), |mended| Cow::Owned(mended.line())))
}

pub fn edit(text: &dyn Text, index: usize) -> Option<Edit> {
    let old = text.line(index);
    match line(&old) {
        None => Some(Edit::deleting(index)),
        Some(new) if new == old => None,
        Some(new) => Some(Edit::rewriting(index, &old, &new)),
    }
}
