//! `sudoku/merge`: another version of the file, merged into the buffer.

use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{TextEdit, Url};

use super::call::refusal;
use crate::disk::{self, TrackedFile};
use crate::history::{self, Content, Rewritten};
use crate::messages::{say, words};
use crate::play::Refusal;
use crate::play::merge::{Purpose, There};
use crate::server::open_file::FileText;
use crate::server::snapshot::{Snapshot, Work};
use crate::server::uri::path_of;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MergeParams {
    theirs: Source,
    base: Option<Base>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Source {
    Uri(Url),
    Text(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Base {
    Auto,
    #[serde(untagged)]
    Given(Source),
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
    MergeParams { theirs, base }: MergeParams,
) -> impl Work<Result<MergeResult>> + use<> {
    let FileText { buffer, version, uri, .. } = file.text.clone();
    move |cancelled| {
        let (text, theirs) = (buffer.bytes(), theirs.read()?);
        let ours = Content::open(&text).map_err(|reason| refusal(words(&reason)))?;
        let files = [&ours, &theirs.open()?];
        let Rewritten { bytes, report } = match (base, path_of(&uri)) {
            (Some(Base::Auto), Some(path)) => {
                TrackedFile::at(&path).merge_copy(files, Purpose::Combine, cancelled).0
            }
            (base, _) => {
                let base =
                    if let Some(Base::Given(base)) = base { Some(base.read()?) } else { None };
                let content = base.as_ref().map(Version::open).transpose()?;
                history::merged(files, content.as_ref(), Purpose::Combine, cancelled).map_err(
                    |unrelated| {
                        let file = if unrelated.is_to_ours {
                            say!("this-file")
                        } else {
                            theirs.name.clone()
                        };
                        refusal(say!(
                            "unrelated-base",
                            base = base.as_ref().map(|it| &it.name),
                            file
                        ))
                    },
                )?
            }
        };
        let there = if theirs.is_file { There::File(theirs.name.clone()) } else { There::Unnamed };
        Ok(MergeResult {
            version,
            edits: buffer.edits_to(&Content::or_empty(&bytes).lines()),
            summary: say!("merge-summary", taken = report.taken),
            preview: words(&report.taken.preview()),
            notes: report.notes.iter().map(|note| words(&note.about(&there))).collect(),
            their_text: files[1]
                .lines()
                .iter()
                .map(|line| String::from_utf8_lossy(line) + "\n")
                .collect(),
        })
    }
}

struct Version {
    name: String,
    is_file: bool,
    /// `None` past the size limit.
    bytes: Option<Vec<u8>>,
}

impl Source {
    fn read(self) -> Result<Version> {
        let uri = match self {
            Source::Text(text) => {
                return Ok(Version {
                    name: say!("earlier-version"),
                    is_file: false,
                    bytes: Some(text.into()),
                });
            }
            Source::Uri(uri) => uri,
        };
        let path = path_of(&uri).ok_or_else(|| refusal(say!("not-on-disk")))?;
        let bytes = disk::read_file(&path).map_err(|error| {
            refusal(say!("merge-source", file = path, cause = disk::cause(&error)))
        })?;
        Ok(Version {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            is_file: true,
            bytes,
        })
    }
}

impl Version {
    fn open(&self) -> Result<Content<'_>> {
        let content = self.bytes.as_deref().map_or(Err(Refusal::TooManyBytes), Content::open);
        content.map_err(|cause| refusal(say!("merge-source", file = self.name, cause)))
    }
}
