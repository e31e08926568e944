//! All that the page's server remembers.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use indexmap::IndexMap;

use super::open_file::OpenFile;
use crate::disk::folders;
use crate::document::Ratings;
use crate::ide::collection::Study;
use crate::ide::session::{Notebook, Session};
use crate::record::Board;

/// Each reload is a new tab.
const MOST_TABS: usize = 32;

#[derive(Clone)]
pub struct SharedApp(Arc<Mutex<App>>);

pub struct App {
    pub file: OpenFile,
    pub looked_in: Vec<PathBuf>,
    pub ratings: Ratings,
    /// The one whose request is being answered is the last.
    tabs: IndexMap<String, Tab>,
}

#[derive(Default)]
pub struct Tab {
    pub session: Session,
    /// The puzzle that is being typed in, and is not yet in the file.
    pub draft: Option<(Session, Board, Notebook)>,
    /// What the user has been shown, and may now accept.
    pub additions: Vec<Board>,
    pub copy: Vec<u8>,
}

impl SharedApp {
    pub fn looking_for(file: Option<PathBuf>) -> SharedApp {
        let looked_in = file.map_or_else(folders::usual_places, |file| {
            vec![std::path::absolute(&file).unwrap_or(file)]
        });
        let path = looked_in.iter().find(|path| path.exists()).or(looked_in.first());
        let file = OpenFile::at(path.map_or(folders::GAMES_FILE.as_ref(), PathBuf::as_path));
        SharedApp(Arc::new(
            App { file, looked_in, ratings: Ratings::default(), tabs: IndexMap::new() }.into(),
        ))
    }

    pub fn lock(&self) -> MutexGuard<'_, App> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// Makes it the one that `tab` gives.
    pub fn turn_to(&mut self, name: &str) {
        let tab = self.tabs.shift_remove(name).unwrap_or_default();
        self.tabs.drain(..self.tabs.len().saturating_sub(MOST_TABS));
        self.tabs.insert(name.into(), tab);
    }

    pub fn tab(&mut self) -> &mut Tab {
        self.tabs.last_mut().expect("each request turns to its tab").1
    }

    pub fn study<'a>(&'a self, has_time: &'a (dyn Fn(usize) -> bool + Sync)) -> Study<'a> {
        Study { document: &self.file.analysis, ratings: &self.ratings, has_time }
    }
}
