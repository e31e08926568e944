//! The keys of an editor that has no plugin, and says only that something was typed.
//!
//! Such an editor drops an answer when more was typed before it arrived. So keys are kept from the last
//! moment that their line was sound, and each answer mends all of them.

use super::Keystroke;
use crate::document::Point;
use crate::record::Record;

/// More than anyone types while an editor is busy.
const MOST_KEYS: usize = 256;

#[derive(Default)]
pub struct Journal(Vec<Keystroke>);

impl Journal {
    /// `old` is the line before the change.
    pub fn note(&mut self, old: &[u8], change: Keystroke) {
        // A digit over a hint leaves a sound line, and still has its mend to come.
        let is_digit = |text: &str| matches!(text.as_bytes(), [b'1'..=b'9']);
        let mut earlier = self.0.iter().filter(|key| key.start.line == change.start.line);
        if Record::parse(old).is_sound()
            && !earlier.all(|key| is_digit(&key.removed) && is_digit(&key.inserted))
        {
            self.0.retain(|earlier| earlier.start.line != change.start.line);
        }
        if self.0.len() == MOST_KEYS {
            self.0.clear();
        }
        self.0.push(change);
    }

    /// The keys on the line of `cursor`, which now reads `line`.
    pub fn keys_at(&self, cursor: Point, line: &[u8]) -> Vec<Keystroke> {
        let mut keys: Vec<Keystroke> =
            self.0.iter().filter(|key| key.start.line == cursor.line).cloned().collect();
        // Some editors report a key typed beside its like at the wrong end of the run. The cursor knows.
        if let Some(last) = keys.last_mut()
            && let ("", &[key], Some(at)) =
                (&*last.removed, last.inserted.as_bytes(), cursor.byte.checked_sub(1))
            && let Some(run) = line.get(at.min(last.start.byte)..=at.max(last.start.byte))
            && run.iter().all(|&byte| byte == key)
        {
            last.start.byte = at;
        }
        keys
    }
}
