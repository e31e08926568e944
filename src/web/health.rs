//! Which file is open, what is wrong with it, and what cures that.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::app::App;
use super::collection::card;
use super::open_file::Answer;
use super::open_file::{Done, OpenFile};
use crate::disk::folders::{self, Entry};
use crate::disk::{self, game};
use crate::history::{self, Content, Origin};
use crate::ide::comparison::Comparison;
use crate::ide::thumbnail::Card;
use crate::messages::{say, words};
use crate::play::Refusal;
use crate::play::merge::{Taken, There};
use crate::record::{Board, Id};

#[derive(Deserialize)]
pub struct Seen {
    revision: Option<u64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    revision: u64,
    name: String,
    path: String,
    is_sound: bool,
    boards: usize,
    /// They stay in view for as long as they hold.
    warnings: Vec<String>,
    /// A question, which `settle` answers.
    loss: Option<String>,
    /// The file that the game reads instead.
    twin: Option<String>,
    /// What has come back since the revision that the tab had seen.
    news: Option<String>,
    last: Option<Card>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trouble {
    title: String,
    text: String,
    looked_in: Vec<String>,
    repair: Option<Comparison>,
    is_missing: bool,
}

#[derive(Deserialize)]
pub struct Decision {
    accepts: bool,
}

#[derive(Deserialize)]
pub struct Place {
    path: Option<String>,
}

#[derive(Serialize)]
pub struct Folder {
    path: String,
    parent: Option<String>,
    entries: Vec<Entry>,
    starts: Vec<Entry>,
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().into()
}

/// `None` if the tab has seen it.
pub fn status(app: &App, Seen { revision }: Seen) -> Option<Status> {
    let open = Some(&app.file).filter(|file| revision != Some(file.revision))?;
    let (file, twin, document) = (&open.name, game::twin_of(open.path()), &open.analysis);
    let warnings = [
        (!open.can_be_written).then(|| say!("cannot-be-written", file)),
        open.is_game_running.then(|| say!("game-runs-beside-page")),
        open.store_trouble.as_ref().map(|cause| say!("editor-without-history", file, cause)),
        twin.as_ref().map(|twin| say!("has-twin", file, twin)),
    ];
    let loss = open.loss.as_ref().filter(|_| open.is_sound).map(
        |&(addition, Taken { cells, boards, .. }, _)| {
            say!("offer-addition", file, is_cut = addition.is_cut, cells, boards)
        },
    );
    let rescued = open.rescue.as_ref().filter(|rescue| revision.is_none_or(|seen| seen < rescue.1));
    let news = rescued.map(|(it, _)| {
        let came_back = say!(
            "came-back",
            file,
            summary = it.written.summary,
            is_after_game = it.is_after_game,
            was_cut = it.was_cut
        );
        let notes =
            it.notes.iter().map(|note| say!("sentence", text = note.about(&There::Overwritten)));
        Vec::from_iter([came_back].into_iter().chain(notes)).join(" ")
    });
    let is_open = |&line: &usize| document.board(line).is_some_and(|board| !board.is_solved());
    let played = open.last_board.as_ref().and_then(|id| document.lines_with_id(id).find(is_open));
    let started = || {
        (0..document.line_count())
            .filter(is_open)
            .find(|&line| document.board(line).is_some_and(|it| !it.is_fresh()))
    };
    Some(Status {
        revision: open.revision,
        name: file.clone(),
        path: shown(open.path()),
        is_sound: open.is_sound,
        boards: document.line_count(),
        warnings: warnings.into_iter().flatten().collect(),
        loss,
        twin: twin.as_deref().map(shown),
        news,
        last: played
            .or_else(started)
            .or_else(|| (0..document.line_count()).find(is_open))
            .and_then(|line| card(app, line)),
    })
}

/// What there is to repair, and the boards that the history has for it. Else why there is nothing.
fn remains(file: &OpenFile) -> Result<(Content<'_>, Vec<(Board, Id)>), Refusal> {
    let bytes = file.bytes().unwrap_or_default();
    let opened = disk::open_for_repair(Some(&file.tracked), bytes);
    let refusal = match opened {
        Ok((content, earlier)) if file.bytes().is_some() || !earlier.is_empty() => {
            return Ok((content, earlier));
        }
        Ok(_) => Refusal::NotOurs,
        Err(refusal @ (Refusal::TooManyBytes | Refusal::TooManyLines)) => return Err(refusal),
        Err(refusal) => refusal,
    };
    let earlier = file.tracked.boards_before(bytes).unwrap_or_default();
    if earlier.is_empty() { Err(refusal) } else { Ok((Content::or_empty(&[]), earlier)) }
}

pub fn trouble(App { file: open, looked_in, .. }: &App) -> Trouble {
    let (file, is_missing) = (&open.name, matches!(open.bytes, Ok(None)));
    let (kind, cause, repair) = match (&open.bytes, remains(open)) {
        (Err(error), _) if error.kind() == std::io::ErrorKind::FileTooLarge => {
            ("large", words(&Refusal::TooManyBytes), None)
        }
        (Err(error), _) => ("unreadable", disk::cause(error), None),
        (_, Ok((content, earlier))) => {
            let kind = if is_missing {
                "gone"
            } else if content.is_empty() && !earlier.is_empty() {
                "emptied"
            } else {
                "damaged"
            };
            (kind, String::new(), Some(Comparison::of_repair(&content, earlier)))
        }
        _ if is_missing => ("missing", String::new(), None),
        (_, Err(Refusal::Binary)) => ("binary", String::new(), None),
        (_, Err(Refusal::NotOurs)) => ("foreign", String::new(), None),
        (_, Err(refusal)) => ("large", words(&refusal), None),
    };
    let looked_in = looked_in
        .iter()
        .filter(|_| is_missing)
        .filter_map(|path| path.parent().map(shown))
        .collect();
    Trouble {
        title: say!("trouble-title", kind, file),
        text: say!("trouble-text", kind, cause),
        looked_in,
        repair,
        is_missing,
    }
}

pub fn repair(app: &mut App) -> Answer<Done> {
    let done = app.file.change(|file| {
        let (content, earlier) = remains(file).map_err(|refusal| words(&refusal))?;
        Ok((history::repaired(&content, earlier, || {}).bytes, Origin::default()))
    })?;
    Ok(Done { message: say!("file-is-repaired"), ..done })
}

pub fn create(app: &mut App) -> Answer<Done> {
    app.file.change(|file| Ok((file.bytes().unwrap_or_default().into(), Origin::default())))
}

pub fn settle_loss(app: &mut App, Decision { accepts }: Decision) -> Answer<Option<Done>> {
    let Some(&(addition, _, version)) = app.file.loss.as_ref() else { return Ok(None) };
    let add = |file: &OpenFile| {
        let added =
            file.tracked.with_addition(file.bytes().unwrap_or_default(), addition).ok().flatten();
        Ok((added.ok_or_else(|| say!("nothing-to-bring-back"))?.bytes, Origin::default()))
    };
    let done = accepts.then(|| app.file.change(add)).transpose()?;
    let _ = app.file.tracked.ask_once_about(version);
    app.file.loss = None;
    app.file.touch();
    Ok(done)
}

/// Windows copies a path with quotes around it.
fn typed_path(text: &str) -> PathBuf {
    text.trim().trim_matches('"').into()
}

pub fn browse(app: &App, Place { path }: Place) -> Answer<Folder> {
    let start = path.as_deref().map_or(app.file.path().into(), typed_path);
    let folder = start.ancestors().find(|it| it.is_dir()).ok_or_else(|| say!("no-such-folder"))?;
    let entries =
        folders::entries(folder).map_err(|error| say!("sentence", text = disk::cause(&error)))?;
    Ok(Folder {
        path: shown(folder),
        parent: folder.parent().map(shown),
        entries,
        starts: folders::starting_points(),
    })
}

/// A folder stands for the game's file in it.
pub fn choose(app: &mut App, Place { path }: Place) -> Answer<bool> {
    let path = typed_path(&path.unwrap_or_default());
    let path = if path.is_dir() { path.join(folders::GAMES_FILE) } else { path };
    if !path.is_absolute()
        || !folders::may_hold_boards(&path)
        || !path.parent().is_some_and(Path::is_dir)
    {
        return Err(say!("no-such-folder"));
    }
    (app.file, app.looked_in) = (OpenFile::at(&path), vec![path]);
    app.file.follow();
    Ok(true)
}
