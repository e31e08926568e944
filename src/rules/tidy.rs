//! The safe repairs, line by line: what `fmt`, formatting and Fix All share.

use std::borrow::Cow;

use crate::document::{Edit, Text};
use crate::record::{MAX_LINE_BYTES, chars, repair};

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
        Some(new) => (new != old).then(|| Edit::rewriting(index, &old, &new)),
    }
}
