//! `sudoku/sync`, `sudoku/history` and `sudoku/version`.

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::Url;

use super::call::{WholeFile, refusal};
use crate::disk::{self, Listed, PlanError, Row, TrackedFile};
use crate::history::Number;
use crate::ide::version_page::{RestoreChoice, VersionPage};
use crate::messages::say;
use crate::server::history::{Change, Event, Message, Synced};
use crate::server::progress::{self, Button};
use crate::server::session::Session;
use crate::server::uri::path_of;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SyncParams {
    #[serde(default)]
    dirty: bool,
    #[serde(default)]
    has_file: bool,
    event: Event,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct VersionParams {
    number: Number,
}

#[derive(Serialize)]
pub struct History {
    versions: Vec<TitledRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

#[derive(Serialize)]
struct TitledRow {
    #[serde(flatten)]
    row: Row,
    title: String,
}

#[derive(Serialize)]
pub struct Version {
    title: String,
    page: String,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    title: String,
    detail: String,
    line: usize,
    change: Change,
}

pub async fn sync(
    session: &Session,
    uri: Url,
    SyncParams { dirty, has_file, event }: SyncParams,
) -> Result<Synced> {
    let (uri, (reply, answer)) = (&uri, oneshot::channel());
    let is_repair = matches!(event, Event::Change(Change::Repair));
    let mut unsent = Some((event, reply));
    let mut send = |text| {
        if let Some((event, reply)) = unsent.take() {
            session.followers.send(uri, Message::Sync { event, text, dirty, has_file, reply });
        }
    };
    // Sent under the file's lock, it keeps its place among the edits.
    session.with_snapshot(uri, |file| send(Some(file.text.clone()))).await;
    send(None);
    let synced = async { answer.await.map_err(|_| Error::internal_error())?.map_err(refusal) };
    match is_repair {
        true => progress::showing(session, say!("repairing"), Button::None, synced).await,
        false => synced.await,
    }
}

fn tracked(uri: &Url) -> Result<(TrackedFile, String)> {
    let path = path_of(uri).ok_or_else(|| refusal(say!("not-on-disk")))?;
    Ok((TrackedFile::at(&path), path.file_name().unwrap_or_default().to_string_lossy().into()))
}

pub fn history(uri: &Url, _: WholeFile) -> Result<History> {
    let (file, name) = tracked(uri)?;
    let listed = file.list(None).map_err(|cause| refusal(say!("cannot-read-history", cause)))?;
    let titled = |it: &Listed| {
        let title =
            say!("version-title", number = it.number, time = it.local_time, author = it.author());
        TitledRow { row: it.row(), title }
    };
    let message = listed.is_empty().then(|| say!("no-history", file = name, is_of_boards = false));
    Ok(History { versions: listed.iter().map(titled).collect(), message })
}

pub fn version(uri: &Url, VersionParams { number }: VersionParams) -> Result<Version> {
    let (file, name) = tracked(uri)?;
    let then = file
        .bytes_of(number)
        .map_err(PlanError::from)
        .and_then(|it| it.ok_or(PlanError::NoSuchVersion(number)));
    let then = then.map_err(|cause| refusal(say!("cannot-go-back", file = name, cause)))?;
    let now = disk::read_file(&file.path).ok().flatten().unwrap_or_default();
    let VersionPage { title, page, choices } = VersionPage::of(&name, number, &then, &now);
    let choice = |RestoreChoice { title, detail, line, board }| {
        let change = Change::Restore { to: number, ids: board.map(|id| id.to_string()) };
        Choice { title, detail, line, change }
    };
    Ok(Version { title, page, choices: choices.into_iter().map(choice).collect() })
}
