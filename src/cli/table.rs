//! Columns that line up, whatever the length of a language's words.

use std::io::{self, Write};

use super::terminal::Out;

/// A longer text pushes only its own row out of line.
const WIDEST: usize = 24;

pub enum Align {
    Left,
    Right,
}

pub struct Table(Vec<(Align, usize)>);

impl Table {
    pub fn new(columns: impl IntoIterator<Item = Align>) -> Table {
        Table(columns.into_iter().map(|align| (align, 0)).collect())
    }

    /// Makes room in `column` for `text`.
    pub fn fit(&mut self, column: usize, text: &str) {
        let width = &mut self.0[column].1;
        *width = text.chars().count().min(WIDEST).max(*width);
    }

    pub fn fit_row(&mut self, row: &[String]) {
        row.iter().enumerate().for_each(|(column, text)| self.fit(column, text));
    }

    pub fn print(&self, out: &mut Out, row: &[String]) -> io::Result<()> {
        let cells = row.iter().zip(&self.0).map(|(text, (align, width))| match align {
            Align::Left => format!("{text:<width$}"),
            Align::Right => format!("{text:>width$}"),
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    }
}
