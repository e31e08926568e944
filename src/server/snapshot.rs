//! What a request handler is given: one file and the client's wishes, at one moment.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tower_lsp::lsp_types::Range;

use super::abilities::Abilities;
use super::buffer::Buffer;
use super::desk::SharedDesk;
use super::open_file::FileText;
use super::rater::Rater;
use super::saved::Saved;
use super::settings::Settings;
use crate::ide::keys::Journal;
use crate::render::svg::Theme;
use crate::rules::Analysis;

pub struct Snapshot<'a> {
    pub text: &'a FileText,
    pub buffer: &'a Buffer,
    pub analysis: &'a Analysis,
    pub saved: &'a Saved,
    pub journal: &'a Journal,
    pub abilities: &'a Arc<Abilities>,
    pub settings: &'a Settings,
    pub theme: Option<Theme>,
    pub rater: &'a Arc<Rater>,
    pub desk: &'a SharedDesk,
}

/// The slow part of an answer. It owns what it needs of the snapshot, so edits go on meanwhile.
/// Its flag is set once nobody awaits the result.
pub trait Work<T>: FnOnce(&AtomicBool) -> T + Send + 'static {}

impl<T, F: FnOnce(&AtomicBool) -> T + Send + 'static> Work<T> for F {}

impl Snapshot<'_> {
    pub fn visible_lines(&self, range: Range) -> impl Iterator<Item = usize> + use<> {
        /// No screen shows more, but some clients call the whole file visible.
        const MOST: usize = 2_000;
        let lines = self.buffer.lines_in(range);
        (lines.start..lines.end.min(self.analysis.line_count())).take(MOST)
    }
}
