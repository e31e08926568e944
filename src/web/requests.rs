//! Every request of the page, each beside its handler.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::app::SharedApp;
use super::open_file::Answer;
use super::{additions, collection, health, history, playing};
use crate::document::container::MAX_FILE_BYTES;
use crate::ide::guide::guide;
use crate::messages::{language, say, words, words_of};
use crate::play::Refusal;

pub struct Call {
    pub name: String,
    pub tab: String,
    /// The path of the file that the tab shows.
    pub file: String,
    /// The name of the file that the body holds, in place of JSON.
    pub upload: String,
    pub body: Vec<u8>,
}

impl Call {
    fn params<T: DeserializeOwned>(&self) -> Answer<T> {
        serde_json::from_slice(&self.body).map_err(|error| error.to_string())
    }
}

fn reply(answer: impl Serialize) -> Answer<Vec<u8>> {
    serde_json::to_vec(&answer).map_err(|error| error.to_string())
}

pub fn answer(shared: &SharedApp, call: Call) -> Answer<Vec<u8>> {
    // These need no file, and generating must hold up no move.
    let generated = match &*call.name {
        "words" => {
            let limit =
                json!({ "bytes": MAX_FILE_BYTES, "message": words(&Refusal::TooManyBytes) });
            return reply(
                json!({ "language": language(), "page": words_of("page"), "board": words_of("board"), "limit": limit }),
            );
        }
        "guide" => return reply(guide()),
        "generate" => Some(additions::generate(call.params()?)),
        _ => None,
    };
    let app = &mut *shared.lock();
    app.turn_to(&call.tab);
    if app.file.is_stale() {
        app.file.follow();
    }
    match &*call.name {
        "status" => reply(health::status(app, call.params()?)),
        _ if call.file != app.file.path().to_string_lossy() => Err(say!("other-file-is-open")),
        "trouble" => reply(health::trouble(app)),
        "repair" => reply(health::repair(app)?),
        "create" => reply(health::create(app)?),
        "settle" => reply(health::settle_loss(app, call.params()?)?),
        "browse" => reply(health::browse(app, call.params()?)?),
        "choose" => reply(health::choose(app, call.params()?)?),
        "list" => reply(collection::list(app, call.params()?)),
        "ids" => reply(collection::ids(app, call.params()?)?),
        "arrange" => reply(collection::arrange(app, call.params()?)?),
        "print" => reply(collection::print(app, call.params()?)?),
        "export" => reply(collection::export(app, call.params()?)?),
        "play" => reply(playing::play(app, call.params()?)?),
        "draft" => reply(playing::draft(app, call.params()?)),
        "offer-draft" => reply(additions::offer_draft(app)),
        "offer-text" => reply(additions::offer_text(app, &call.upload, &call.body)?),
        "generate" => reply(generated.map(|(boards, notes)| additions::offer(app, boards, notes))),
        "add" => reply(additions::add(app)?),
        "history" => reply(history::list(app)?),
        "version" => reply(history::version(app, call.params()?)?),
        "undo" => reply(history::undo(app, call.params()?)?),
        "restore" => reply(history::restore(app, call.params()?)?),
        "offer-copy" => reply(history::offer_copy(app, &call.upload, call.body)?),
        "merge" => reply(history::merge(app)?),
        unknown => Err(say!("unknown-command", command = unknown)),
    }
}
