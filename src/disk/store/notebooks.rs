//! The store's rows of marks and undo steps.

use std::path::Path;

use rusqlite::Transaction;

use super::connection::{Result, StoreError};
use crate::ide::session::{Filed, Mark, Marks, Notebook, Pencil};
use crate::record::Id;
use crate::sudoku::{Cell, Grid};

/// One file's notebooks.
pub struct Shelf<'a> {
    pub database: &'a Transaction<'a>,
    pub file: &'a str,
}

/// Where a notebook is stored. SQLite gives a deleted row's number to another, so its time is part of that.
#[derive(Clone, Copy)]
pub struct Row {
    number: i64,
    time: i64,
}

impl Shelf<'_> {
    /// Those with this id or these givens, and then this very board's in files that have been renamed.
    pub fn related(&self, id: &Id, givens: &Grid) -> Result<[Vec<(Filed, Row)>; 2]> {
        let mut select = self.database.prepare_cached(
            "SELECT rowid, file, id, givens, time, copies FROM notebooks
             WHERE file = ?1 AND id = ?2 OR givens = ?3 AND (file = ?1 OR id = ?2)",
        )?;
        let rows = select
            .query_map((self.file, id.to_string(), givens.to_string()), |it| it.try_into())?;
        let [mut own, mut renamed] = [Vec::new(), Vec::new()];
        for row in rows {
            let (number, file, id, givens, time, copies): (_, String, String, String, _, String) =
                row?;
            let (id, givens) =
                Id::parse(id.as_bytes()).zip(Grid::parse(&givens)).ok_or(StoreError::Damaged)?;
            let copies = serde_json::from_str(&copies)?;
            let found = (Filed { id, givens, time, copies }, Row { number, time });
            // Without its folder, it may only be on a drive that is unplugged.
            let is_gone = |path: &Path| !path.exists() && path.parent().is_some_and(Path::exists);
            if file == self.file {
                own.push(found);
            } else if is_gone(Path::new(&file)) {
                renamed.push(found);
            }
        }
        Ok([own, renamed])
    }

    pub fn read(&self, row: Row) -> Result<Notebook> {
        let mut select =
            self.database.prepare_cached("SELECT notebook FROM notebooks WHERE rowid = ?")?;
        Ok(serde_json::from_str(&select.query_row([row.number], |it| it.get::<_, String>(0))?)?)
    }

    /// It moves out of the row that it was `read_from`, or a second board could take it for its own.
    pub fn write(&self, filed: &Filed, read_from: Option<Row>, notebook: &Notebook) -> Result<()> {
        let (id, givens) = (filed.id.to_string(), filed.givens.to_string());
        let [copies, notebook] =
            [serde_json::to_string(&filed.copies)?, serde_json::to_string(notebook)?];
        self.database
            .prepare_cached("DELETE FROM notebooks WHERE rowid = ? AND time = ?")?
            .execute(read_from.map(|row| (row.number, row.time)).unwrap_or_default())?;
        self.database
            .prepare_cached("INSERT OR REPLACE INTO notebooks VALUES (?, ?, ?, ?, ?, ?)")?
            .execute((self.file, id, givens, filed.time, copies, notebook))?;
        Ok(())
    }

    pub fn former_marks(&self, givens: &Grid) -> Result<Marks> {
        let mut select = self
            .database
            .prepare_cached("SELECT cell, digit FROM former_marks WHERE givens = ?")?;
        let rows = select.query_map([givens.to_string()], |row| <(u8, u8)>::try_from(row))?;
        let mark = |row: rusqlite::Result<(u8, u8)>| {
            let (cell, digit) = row?;
            Ok(Mark(Pencil::Struck, Cell::try_from(cell).or(Err(StoreError::Damaged))?, digit))
        };
        rows.map(mark).collect()
    }
}

pub fn add_former_marks(database: &Transaction, givens: &Grid, marks: &Marks) -> Result<()> {
    let mut insert =
        database.prepare_cached("INSERT OR IGNORE INTO former_marks VALUES (?, ?, ?)")?;
    for Mark(_, cell, digit) in marks {
        insert.execute((givens.to_string(), cell.index(), digit))?;
    }
    Ok(())
}
