//! `sudoku/convertFile` and `sudoku/fileEncoding`: the bytes on disk, which no text edit can reach.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::Url;

use super::call::{WholeFile, refusal};
use crate::disk::{self, TrackedFile};
use crate::document::container::{Container, game_bytes};
use crate::history::{Author, Origin};
use crate::messages::{say, words};
use crate::play::Refusal;
use crate::record::text::Encoding;
use crate::server::session::{Session, in_background};
use crate::server::uri::path_of;

pub async fn convert(session: &Arc<Session>, uri: Url) -> Result<()> {
    let path = path_of(&uri).ok_or_else(|| refusal(say!("not-on-disk")))?;
    let file = PathBuf::from(path.file_name().unwrap_or_default());
    let rewritten = in_background(move |_| rewrite(&path)).await?;
    rewritten.map_err(|cause| refusal(say!("not-converted", file, cause)))?;
    if session.file(&uri).is_some() {
        session.update(uri, |_| true, |file| file.saved.read());
    }
    Ok(())
}

fn rewrite(path: &Path) -> std::result::Result<(), String> {
    let _lock = disk::lock_for_writing(path);
    let old = disk::read_file(path).map_err(|error| disk::cause(&error))?;
    let old = old.ok_or_else(|| words(&Refusal::TooManyBytes))?;
    let container = Container::open(&old).map_err(|refusal| words(&refusal))?;
    let new = game_bytes(&container.lines());
    if new == old {
        return Ok(());
    }
    // With the save just before it, it is one change.
    let file = TrackedFile::at(path);
    let last = file.look(None).ok().and_then(|look| look.version);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let continues =
        last.is_some_and(|it| it.origin.by == Author::Editor && now.abs_diff(it.time) < 5);
    let origin = Origin { by: Author::Editor, continues, ..Origin::default() };
    file.write(Some(&old), &new, origin).map(drop).map_err(|error| disk::cause(&error))
}

pub fn encoding(uri: &Url, _: WholeFile) -> Option<&'static str> {
    let bytes = disk::read_file(&path_of(uri)?).ok()??;
    Some(match Container::open(&bytes).ok()?.encoding() {
        Encoding::Plain | Encoding::Utf8WithMark => "utf-8",
        Encoding::Utf16Le => "utf-16le",
        Encoding::Utf16Be => "utf-16be",
    })
}
