//! What `sudoku/sync` takes and gives.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tower_lsp::lsp_types::{TextEdit, Url};

use crate::disk::Addition;
use crate::history::Number;
use crate::messages::words;
use crate::play::merge::{MergeNote, There};
use crate::server::open_file::FileText;

/// For the follower of a file.
pub enum Message {
    Opened(FileText),
    Changed(FileText),
    Saved(FileText),
    Closed(FileText),
    Sync {
        event: Event,
        text: Option<FileText>,
        dirty: bool,
        has_file: bool,
        reply: oneshot::Sender<Result<Synced, String>>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    Look,
    WillSave,
    WillAutoSave,
    Undo,
    SavedForGame,
    Applied,
    Change(Change),
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    Undo {
        change: Option<Number>,
    },
    Restore {
        to: Number,
        #[serde(skip_serializing_if = "Option::is_none")]
        ids: Option<String>,
    },
    Repair,
    AddToFile(Addition),
    AddToText(Addition),
    MergeCopy {
        path: PathBuf,
    },
}

#[derive(Default, Serialize)]
pub struct Synced {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<i32>,
    pub edits: Vec<TextEdit>,
    pub reload: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameStatus>,
    pub notices: Vec<Notice>,
}

#[derive(Serialize)]
pub struct GameStatus {
    pub text: String,
    pub detail: String,
}

#[derive(Serialize)]
pub struct Notice {
    pub kind: &'static str,
    pub warning: bool,
    pub text: String,
    pub details: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub button: Option<Button>,
}

#[derive(Serialize)]
pub struct Button {
    pub title: String,
    #[serde(flatten)]
    pub does: Does,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Does {
    Change(Change),
    Open(Url),
    Command(&'static str),
}

impl Notice {
    pub fn new(kind: &'static str, text: String) -> Notice {
        Notice { kind, warning: false, text, details: Vec::new(), button: None }
    }

    pub fn warning(kind: &'static str, text: String) -> Notice {
        Notice { warning: true, ..Notice::new(kind, text) }
    }

    pub fn with_button(self, title: String, does: Does) -> Notice {
        Notice { button: Some(Button { title, does }), ..self }
    }

    pub fn with_notes(mut self, notes: &[MergeNote], there: &There) -> Notice {
        self.details.extend(notes.iter().map(|note| words(&note.about(there))));
        self
    }
}
