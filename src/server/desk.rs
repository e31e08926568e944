//! A file's board session, and when a move counts as made: once the client has applied its edits.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tower_lsp::lsp_types::Url;

use super::uri::path_of;
use crate::disk::{FormerMarks, Notebooks};
use crate::document::Document;
use crate::ide::session::{Made, Notebook, Played, Session};
use crate::messages::say;
use crate::record::{Board, Id};
use crate::sudoku::Grid;

/// It outlasts the file's closing, which is how Neovim reloads one.
pub struct Desk {
    uri: Url,
    former: Arc<FormerMarks>,
    /// Opened with the first board.
    notebooks: RefCell<Option<Notebooks>>,
    pub session: Session,
    awaited: Option<(Session, Vec<Made>)>,
    /// The last move with edits, and what it replaced.
    last: Option<(Made, Session, Notebook)>,
}

#[derive(Clone)]
pub struct SharedDesk(Arc<Mutex<Desk>>);

impl SharedDesk {
    pub fn new(uri: Url, former: Arc<FormerMarks>) -> SharedDesk {
        let (notebooks, session) = Default::default();
        SharedDesk(Arc::new(
            Desk { uri, former, notebooks, session, awaited: None, last: None }.into(),
        ))
    }

    pub fn lock(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn has(document: &Document, id: &Id, board: &Board) -> bool {
    document.lines_with_id(id).any(|line| document.board(line).as_ref() == Some(board))
}

impl Desk {
    fn with_notebooks<T>(&self, work: impl FnOnce(&mut Notebooks) -> T) -> T {
        let open = || Notebooks::of(path_of(&self.uri).as_deref(), self.former.clone());
        work(self.notebooks.borrow_mut().get_or_insert_with(open))
    }

    pub fn notebook(&self, id: &Id, givens: &Grid, document: &Document) -> Notebook {
        self.with_notebooks(|notebooks| notebooks.read(id, givens, document))
    }

    pub fn warning(&self) -> Option<String> {
        Some(say!("marks-not-kept", cause = self.with_notebooks(|it| it.trouble.clone())?))
    }

    /// A client that learns only by trying that its file is read-only takes the edits back, and asks again.
    pub fn begin_move(&mut self, is_read_only: bool, document: &Document) {
        self.awaited = None;
        if let Some((Made { id, before, after, .. }, session, notebook)) = self.last.take()
            && is_read_only
            && !has(document, &id, &after)
        {
            let board = [(&id, after.givens(), before.givens())];
            self.with_notebooks(|it| it.change(document, &board, |_, it| *it = notebook.clone()));
            self.session = session;
        }
    }

    pub fn keep(&mut self, Played { session, edits, made, .. }: &Played, document: &Document) {
        let made = Vec::from_iter(made.clone());
        if edits.is_empty() || made.is_empty() {
            self.make(session.clone(), &made, document);
        } else {
            self.awaited = Some((session.clone(), made));
        }
    }

    /// For the code action, which clears the marks as the move does.
    pub fn await_reset(&mut self, lines: impl IntoIterator<Item = usize>, document: &Document) {
        let reset = |line| Made::reset(document, line);
        self.awaited = Some((self.session.clone(), lines.into_iter().filter_map(reset).collect()));
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// After each change of the text.
    pub fn follow(&mut self, document: &Document) {
        let Some((session, made)) = self.awaited.take() else { return };
        let ends = || made.first().into_iter().chain(made.last());
        let is_overtaken = |Made { id, before, after, .. }: &Made| {
            let mut boards = document.lines_with_id(id).filter_map(|line| document.board(line));
            boards.any(|board| board != *before && board != *after)
        };
        if ends().all(|it| has(document, &it.id, &it.after)) {
            self.last = made.first().map(|first| {
                let notebook = self.notebook(&first.id, first.before.givens(), document);
                (first.clone(), self.session.clone(), notebook)
            });
            self.make(session, &made, document);
        } else if !ends().any(is_overtaken) {
            self.awaited = Some((session, made));
        }
    }

    fn make(&mut self, session: Session, made: &[Made], document: &Document) {
        self.session = session;
        if !made.is_empty() {
            self.with_notebooks(|notebooks| notebooks.write(made, document));
        }
    }
}
