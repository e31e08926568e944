//! `sudoku/merge`: another version of the file, merged into the buffer.

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{TextDocumentIdentifier, TextEdit, Url};

use super::refusal;
use crate::disk;
use crate::document::container::Container;
use crate::document::{Edit, Text, is_ours};
use crate::messages::{say, words};
use crate::play::Refusal;
use crate::play::merge::{self, MergeReport, Taken, Versions};
use crate::server::open_file::FileText;
use crate::server::snapshot::{Snapshot, Work};
use crate::server::uri::path_of;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MergeParams {
    pub text_document: TextDocumentIdentifier,
    pub theirs: Source,
    pub base: Option<Source>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Uri(Url),
    Text(String),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MergeResult {
    version: i32,
    edits: Vec<TextEdit>,
    summary: String,
    preview: String,
    notes: Vec<String>,
    their_text: String,
}

pub fn merge(
    file: &Snapshot,
    theirs: Source,
    base: Option<Source>,
) -> impl Work<Result<MergeResult>> + use<> {
    let (FileText { buffer, version, .. }, is_ours) = (file.text.clone(), file.analysis.is_ours());
    move |_| {
        if !is_ours {
            return Err(refusal(words(&Refusal::NotOurs)));
        }
        let (theirs, base) = (theirs.read()?, base.map(Source::read).transpose()?);
        let ours: Vec<_> = (0..buffer.line_count()).map(|index| buffer.line(index)).collect();
        let (ours, their_lines) = (Vec::from_iter(ours.iter().map(|line| &**line)), lines(&theirs));
        let base = base.as_deref().map(lines);
        let merged =
            merge::whole(Versions { ours: &ours, theirs: &their_lines, base: base.as_deref() });
        // Added lines go with the last of ours, which may have no line end, or may itself go.
        let mut edits = Vec::new();
        for (index, new) in merged.ours.iter().enumerate() {
            let added = if index + 1 == ours.len() { &merged.added[..] } else { &[] };
            if new.as_deref() != Some(ours[index]) || !added.is_empty() {
                let new: Vec<Vec<u8>> = new.iter().chain(added).cloned().collect();
                edits.push(Edit::replacing_lines(&buffer, index..index + 1, &new));
            }
        }
        if ours.is_empty() && !merged.added.is_empty() {
            edits.push(
                Edit::appending(&buffer, &String::from_utf8_lossy(&merged.added.join(&b'\n'))).1,
            );
        }
        let Taken { cells, boards, cleared, .. } = merged.taken;
        Ok(MergeResult {
            version,
            edits: buffer.text_edits(&edits),
            summary: words(&MergeReport { taken: merged.taken, notes: Vec::new() }),
            preview: say!("merge-preview", cells, boards, cleared),
            notes: merged.notes.iter().map(words).collect(),
            their_text: theirs,
        })
    }
}

fn lines(text: &str) -> Vec<&[u8]> {
    text.lines().map(str::as_bytes).collect()
}

impl Source {
    /// As plain text, with `\n` after each line.
    fn read(self) -> Result<String> {
        let (file, bytes) = match self {
            Source::Text(text) => (say!("earlier-version"), Ok(Some(text.into_bytes()))),
            Source::Uri(uri) => {
                let path = path_of(&uri).ok_or_else(|| refusal(say!("not-on-disk")))?;
                (path.display().to_string(), disk::read_file(&path))
            }
        };
        let refused = |cause: String| refusal(say!("merge-source", file, cause));
        let bytes = bytes.map_err(|error| refused(disk::cause(&error)))?;
        let container = bytes.as_deref().map_or(Err(Refusal::TooManyBytes), Container::open);
        let container = container.map_err(|reason| refused(words(&reason)))?;
        let lines = container.lines();
        if !is_ours(&lines) {
            return Err(refused(words(&Refusal::NotOurs)));
        }
        Ok(lines.iter().map(|line| String::from_utf8_lossy(line) + "\n").collect())
    }
}
