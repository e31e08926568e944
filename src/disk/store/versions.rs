//! One file's rows in the store.

use std::collections::BTreeSet;
use std::path::Path;

use rusqlite::{OptionalExtension, Params, Transaction};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_128;

use super::chunks::{ChunkId, Chunks};
use super::connection::{Result, StoreError};
use crate::disk::game::Game;
use crate::document::container::Container;
use crate::history::{Difference, Likeness, Lineage, Number, Origin, Version};

pub type Hash = [u8; 16];

pub fn hash(bytes: &[u8]) -> Hash {
    XxHash3_128::oneshot(bytes).to_le_bytes()
}

/// In the store, as JSON.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub last_number: Number,
    /// When the file was written, as its latest version was first seen: in nanoseconds since 1970.
    pub modified: Option<u64>,
    /// There was no file at the last look, so a new one replaces nothing.
    pub is_gone: bool,
    pub run: Option<Run>,
    /// Versions that were written over by someone who had not read them.
    pub overwritten: BTreeSet<Number>,
    pub expected: Option<Expected>,
    /// The day, since 1970, on which old versions were last cleared away.
    pub pruned: u64,
}

/// The game, as it was last seen running.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Run {
    pub game: Game,
    pub loaded: Option<Number>,
}

/// A write of ours that is under way, so that it is known for ours even if its process is killed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Expected {
    pub hash: Hash,
    pub origin: Origin,
}

pub struct Versions<'a> {
    chunks: Chunks<'a>,
    /// A change of it lasts only after `save_state`.
    pub state: State,
}

impl<'a> Versions<'a> {
    /// For a file that the store does not know, it is empty and must only be read.
    pub fn of(database: &'a Transaction<'a>, real_path: &Path) -> Result<Versions<'a>> {
        let path = real_path.as_os_str().as_encoded_bytes();
        let row = database
            .query_row("SELECT id, state FROM files WHERE path = ?", [path], |row| row.try_into());
        let (file, state): (i64, String) = row.optional()?.unwrap_or((0, "{}".into()));
        Ok(Versions { chunks: Chunks { database, file }, state: serde_json::from_str(&state)? })
    }

    pub fn to_write(database: &'a Transaction<'a>, real_path: &Path) -> Result<Versions<'a>> {
        let path = real_path.as_os_str().as_encoded_bytes();
        database.execute("INSERT OR IGNORE INTO files (path, state) VALUES (?, '{}')", [path])?;
        Versions::of(database, real_path)
    }

    fn execute(&self, sql: &str, parameters: impl Params) -> Result<usize> {
        Ok(self.chunks.database.prepare_cached(sql)?.execute(parameters)?)
    }

    pub fn save_state(&self) -> Result<()> {
        let state = serde_json::to_string(&self.state)?;
        self.execute(
            "UPDATE files SET state = ?1 WHERE id = ?2 AND state != ?1",
            (state, self.chunks.file),
        )
        .map(drop)
    }

    /// Newest first.
    pub fn latest(&self, most: usize) -> Result<Vec<Version>> {
        let sql =
            "SELECT number, time, origin FROM versions WHERE file = ? ORDER BY number DESC LIMIT ?";
        let mut select = self.chunks.database.prepare_cached(sql)?;
        let rows = select.query_map((self.chunks.file, most as i64), |row| row.try_into())?;
        rows.map(|row| {
            let (number, time, origin): (Number, u64, String) = row?;
            Ok(Version { number, time, origin: serde_json::from_str(&origin)? })
        })
        .collect()
    }

    pub fn last(&self) -> Result<Option<Version>> {
        Ok(self.latest(1)?.pop())
    }

    pub fn lineage(&self) -> Result<Lineage> {
        self.latest(i64::MAX as usize).map(Lineage::new)
    }

    fn row(&self, number: Number) -> Result<Option<(Hash, Vec<u8>)>> {
        let mut select = self
            .chunks
            .database
            .prepare_cached("SELECT hash, content FROM versions WHERE file = ? AND number = ?")?;
        Ok(select.query_row((self.chunks.file, number as i64), |row| row.try_into()).optional()?)
    }

    fn chunk_ids(&self, number: Option<Number>) -> Result<Vec<ChunkId>> {
        let row = number.map(|number| self.row(number)).transpose()?.flatten();
        self.chunks.ids(&row.map(|it| it.1).unwrap_or_default())
    }

    pub fn hash_of(&self, number: Number) -> Result<Option<Hash>> {
        Ok(self.row(number)?.map(|it| it.0))
    }

    pub fn bytes(&self, number: Number) -> Result<Option<Vec<u8>>> {
        let Some((expected, content)) = self.row(number)? else { return Ok(None) };
        let bytes = self.chunks.get(self.chunks.ids(&content)?)?;
        if hash(&bytes) == expected { Ok(Some(bytes)) } else { Err(StoreError::Damaged) }
    }

    pub fn add(&mut self, bytes: &[u8], time: u64, origin: &Origin) -> Result<Number> {
        self.state.last_number += 1;
        let (number, origin) = (self.state.last_number, serde_json::to_string(origin)?);
        let row = (self.chunks.file, number, time, origin, hash(bytes), self.chunks.put(bytes)?);
        self.execute("INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?)", row).map(|_| number)
    }

    pub fn set_origin(&self, number: Number, origin: &Origin) -> Result<()> {
        let row = (serde_json::to_string(origin)?, self.chunks.file, number);
        self.execute("UPDATE versions SET origin = ? WHERE file = ? AND number = ?", row).map(drop)
    }

    pub fn remove(&self, numbers: &[Number]) -> Result<()> {
        for number in numbers {
            self.execute(
                "DELETE FROM versions WHERE file = ? AND number = ?",
                (self.chunks.file, number),
            )?;
        }
        let mut select =
            self.chunks.database.prepare("SELECT content FROM versions WHERE file = ?")?;
        let contents = select.query_map([self.chunks.file], |row| row.get(0))?;
        self.chunks.keep_only(&contents.collect::<rusqlite::Result<Vec<_>>>()?)
    }

    /// Leaves no trace of the boards in the store's free pages either.
    pub fn forget(&mut self) -> Result<usize> {
        self.chunks.database.pragma_update(None, "secure_delete", true)?;
        let numbers = Vec::from_iter(self.lineage()?.newest_first().map(|version| version.number));
        self.state = State { last_number: self.state.last_number, ..State::default() };
        self.remove(&numbers).map(|()| numbers.len())
    }

    pub fn was_asked(&self, question: &str) -> Result<bool> {
        let mut select = self
            .chunks
            .database
            .prepare_cached("SELECT 1 FROM asked WHERE file = ? AND question = ?")?;
        Ok(select.exists((self.chunks.file, question))?)
    }

    /// `false` if it has been asked before.
    pub fn ask(&self, question: &str) -> Result<bool> {
        Ok(self
            .execute("INSERT OR IGNORE INTO asked VALUES (?, ?)", (self.chunks.file, question))?
            > 0)
    }

    /// By SQLite's `strftime`, in UTC or by the computer's clock.
    pub fn formatted(&self, format: &str, time: u64, is_local: bool) -> Result<String> {
        let mut select =
            self.chunks.database.prepare_cached("SELECT strftime(?, ?, 'unixepoch', ?)")?;
        let zone = if is_local { "localtime" } else { "+0 days" };
        Ok(select.query_row((format, time, zone), |row| row.get(0))?)
    }

    /// `None` is no file.
    pub fn difference(&self, old: Option<Number>, new: Number) -> Result<Difference> {
        let sides = [self.chunk_ids(old)?, self.chunk_ids(Some(new))?];
        let mut surplus = FxHashMap::<ChunkId, i64>::default();
        sides[0].iter().for_each(|&id| *surplus.entry(id).or_default() += 1);
        sides[1].iter().for_each(|&id| *surplus.entry(id).or_default() -= 1);
        let [old, new] =
            sides.map(|ids| self.chunks.get(ids.into_iter().filter(|id| surplus[id] != 0)));
        let (old, new) = (old?, new?);
        Ok(with_lines(&old, |old| with_lines(&new, |new| Difference::between(old, new))))
    }

    /// Of the `most` latest versions, the one that a copy most likely grew from.
    pub fn likeliest_base(&self, likeness: &Likeness, most: usize) -> Result<Option<Number>> {
        let (mut costs, mut best) = (FxHashMap::<ChunkId, i64>::default(), None);
        for Version { number, origin, .. } in self.latest(most)? {
            let mut sum = 0;
            for id in self.chunk_ids(Some(number))? {
                sum += match costs.get(&id) {
                    Some(&cost) => cost,
                    None => {
                        let cost =
                            |lines: &[&[u8]]| lines.iter().map(|line| likeness.cost(line)).sum();
                        *costs.entry(id).or_insert(with_lines(&self.chunks.get([id])?, cost))
                    }
                };
            }
            // A cut can look just like the time before the last board was added.
            let rank = (sum, origin.is_cut);
            if best.is_none_or(|(lowest, _)| rank < lowest) {
                best = Some((rank, number));
            }
        }
        Ok(best.map(|it| it.1))
    }
}

/// Binary bytes count as one damaged line.
fn with_lines<T>(bytes: &[u8], work: impl FnOnce(&[&[u8]]) -> T) -> T {
    work(&Container::open(bytes).as_ref().map_or(vec![&b"\0"[..]], Container::lines))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::record::{Board, Kind};
    use crate::sudoku::{Cell, Difficulty, Grid, generate};

    #[test]
    fn a_thousand_moves_in_ten_thousand_boards_take_under_15_megabytes() {
        let puzzle = generate(Difficulty::Easy, 1, 0, &AtomicBool::new(false)).unwrap();
        let board = |number: usize| {
            let (mut labels, mut choice) = ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], number);
            for last in (2..=9).rev() {
                labels.swap(last, 1 + choice % last);
                choice /= last;
            }
            Board::new(Grid::from_fn(|cell| labels[puzzle[cell] as usize]))
        };
        let mut lines =
            Vec::from_iter((0..10_000).map(|id| format!("{}{id}\r\n", board(id).fields())));
        let mut connection = rusqlite::Connection::open_in_memory().unwrap();
        connection.execute_batch(include_str!("1.sql")).unwrap();
        let database = connection.transaction().unwrap();
        let mut versions = Versions::to_write(&database, Path::new("sudoku.data")).unwrap();
        let open_cell = Cell::all().find(|&cell| puzzle[cell] == 0).unwrap();
        let mut last = versions.add(lines.concat().as_bytes(), 0, &Origin::default()).unwrap();
        for number in 0..1_000 {
            let id = number * 7_919 % lines.len();
            lines[id] = format!("{}{id}\r\n", board(id).with(open_cell, Kind::Entry, 1).fields());
            let origin = Origin { parents: vec![last], ..Origin::default() };
            last = versions.add(lines.concat().as_bytes(), 0, &origin).unwrap();
        }
        assert!(versions.bytes(last).unwrap().unwrap() == lines.concat().as_bytes());
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let bytes: u64 = database.query_row(size, [], |row| row.get(0)).unwrap();
        assert!(bytes < 15_000_000, "{bytes}");
    }
}
