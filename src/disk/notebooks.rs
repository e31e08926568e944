//! The notebooks of one file's boards: in the store, or in memory while that cannot take them.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::former_marks::FormerMarks;
use super::replace::real_path;
use super::store::{Result, Row, Shelf, Store, StoreError};
use crate::document::Document;
use crate::ide::session::{Filed, Made, Notebook, copies_of, own_notebook};
use crate::record::Id;
use crate::sudoku::Grid;

pub struct Notebooks {
    /// The real path; `None` for a text that has no file.
    file: Option<String>,
    store: Store,
    former: Arc<FormerMarks>,
    unstored: Vec<(Filed, Notebook)>,
    /// Why the last write did not reach the store.
    pub trouble: Option<StoreError>,
}

/// A board's notebook, and whether it is stored under what is now true of the board.
struct Found {
    notebook: Notebook,
    is_filed_rightly: bool,
    time: i64,
    row: Option<Row>,
}

impl Notebooks {
    pub fn of(path: Option<&Path>, former: Arc<FormerMarks>) -> Notebooks {
        let file = path.map(|path| real_path(path).to_string_lossy().into());
        let store = Store::of_user().kept_open();
        Notebooks { file, store, former, unstored: Vec::new(), trouble: None }
    }

    pub fn read(&mut self, id: &Id, givens: &Grid, document: &Document) -> Notebook {
        self.former.all();
        let stored = self.store.exists().then(|| {
            self.store.read(|database| {
                let file = self.file.as_deref().unwrap_or_default();
                self.find(Some(&Shelf { database, file }), id, givens, document)
            })
        });
        let found = match stored.transpose() {
            Ok(Some(found)) => Ok(found),
            unread => {
                self.trouble = unread.err().or(self.trouble.take());
                self.find(None, id, givens, document)
            }
        };
        let Found { notebook, is_filed_rightly, .. } = found.expect("memory does not fail");
        if !is_filed_rightly {
            self.change(document, &[(id, givens, givens)], |_, _| {});
        }
        notebook
    }

    pub fn write(&mut self, made: &[Made], document: &Document) {
        let boards =
            Vec::from_iter(made.iter().map(|it| (&it.id, it.before.givens(), it.after.givens())));
        self.change(document, &boards, |index, notebook| {
            notebook.write(&made[index].entry, &mut made[index].before.clone());
        });
    }

    /// Each board comes with its id, and its givens before and after. Reading and writing are one
    /// transaction, so that what another door writes meanwhile stays.
    pub fn change(
        &mut self,
        document: &Document,
        boards: &[(&Id, &Grid, &Grid)],
        change: impl Fn(usize, &mut Notebook),
    ) {
        self.former.all();
        let changed = |shelf: Option<&Shelf>, index: usize| {
            let (id, before, after) = boards[index];
            let Found { mut notebook, time, row, .. } = self.find(shelf, id, before, document)?;
            change(index, &mut notebook);
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as i64;
            let (copies, time) = (copies_of(id, after, document), now.max(time + 1));
            Ok((Filed { id: id.clone(), givens: *after, copies, time }, row, notebook))
        };
        let all = |shelf: Option<&Shelf>| -> Result<Vec<_>> {
            (0..boards.len()).map(|index| changed(shelf, index)).collect()
        };
        let stored = self.file.as_deref().map(|file| {
            self.store.write(|database| {
                let shelf = Shelf { database, file };
                let mut written = all(Some(&shelf))?.into_iter();
                written.try_for_each(|(filed, row, notebook)| shelf.write(&filed, row, &notebook))
            })
        });
        if !matches!(stored, Some(Ok(()))) {
            // A store that cannot be written may still be read.
            let file = self.file.as_deref().unwrap_or_default();
            let read = self
                .store
                .exists()
                .then(|| self.store.read(|database| all(Some(&Shelf { database, file }))));
            let kept = read
                .and_then(Result::ok)
                .map_or_else(|| all(None), Ok)
                .expect("memory does not fail");
            let is_replaced =
                |it: &Filed| boards.iter().any(|board| (board.0, board.1) == (&it.id, &it.givens));
            self.unstored.retain(|(filed, _)| !is_replaced(filed));
            self.unstored.extend(kept.into_iter().map(|(filed, _, notebook)| (filed, notebook)));
        }
        self.trouble = stored.and_then(Result::err);
    }

    fn find(
        &self,
        shelf: Option<&Shelf>,
        id: &Id,
        givens: &Grid,
        document: &Document,
    ) -> Result<Found> {
        let unstored = own_notebook(
            self.unstored.iter().map(|it| (it.0.clone(), &it.1)),
            id,
            givens,
            document,
        );
        let (mut latest, mut is_renamed) = (unstored.map(|it| (it.0, it.1.clone())), false);
        let mut row = None;
        if let Some(shelf) = shelf.filter(|_| self.file.is_some()) {
            let [own, renamed] =
                shelf.related(id, givens)?.map(|it| own_notebook(it, id, givens, document));
            is_renamed = own.is_none() && latest.is_none();
            let is_later =
                |(stored, _): &(Filed, _)| latest.as_ref().is_none_or(|it| it.0.time < stored.time);
            // A file that is gone may come back, so its own rows stay.
            row = own.as_ref().map(|it| it.1);
            if let Some((filed, row)) = own.or(renamed).filter(is_later) {
                latest = Some((filed, shelf.read(row)?));
            }
        }
        let is_right = |(filed, _): &(Filed, _)| {
            let copies = copies_of(id, givens, document);
            !is_renamed && (&filed.id, &filed.givens, &filed.copies) == (id, givens, &copies)
        };
        let (is_filed_rightly, time) =
            latest.as_ref().map_or((true, 0), |it| (is_right(it), it.0.time));
        let mut notebook = latest.map(|it| it.1).unwrap_or_default();
        let stored = shelf.map(|shelf| shelf.former_marks(givens)).transpose()?;
        for former in stored.iter().chain(self.former.all().get(givens)) {
            notebook.take_over(former);
        }
        Ok(Found { notebook, is_filed_rightly, time, row })
    }
}
