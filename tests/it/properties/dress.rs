//! Known puzzles, written as people and programs write them.

use proptest::prelude::*;
use proptest::sample::select;
use sudoku_lsp::sudoku::{Cell, Grid};

/// The text of each cell, row by row. Damage leaves more or fewer than nine of either.
pub type Rows = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// What stands between two cells, and between two rows.
    Line(&'static str, &'static str),
    /// What stands between two cells.
    Typed(&'static str),
    Framed {
        bar: &'static str,
        rule: &'static str,
        space: &'static str,
    },
    Sheet {
        delimiter: &'static str,
        has_labels: bool,
    },
    Program {
        brackets: [char; 2],
        comment: &'static str,
    },
    CellALine,
    Json {
        is_flat: bool,
        is_pretty: bool,
        depth: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Dress {
    pub layout: Layout,
    blank: &'static str,
    title: Option<&'static str>,
    pub has_blank_lines: bool,
    line_end: &'static str,
}

fn layout() -> impl Strategy<Value = (Layout, &'static str)> {
    let marks = || select(vec!["0", ".", "x", "_", "*", "-", "?"]);
    let lines = select(vec![("", ""), ("", " "), ("", "/"), (" ", " "), (",", ","), (";", ";")]);
    let rules =
        select(vec!["+-------+-------+-------+", "–––––––––––", "├───┼───┼───┤", "==========="]);
    let framed = (select(vec!["|", "│", "║"]), rules, select(vec!["", " "]))
        .prop_map(|(bar, rule, space)| Layout::Framed { bar, rule, space });
    let sheet = (select(vec![",", ";", "\t"]), any::<bool>())
        .prop_map(|(delimiter, has_labels)| Layout::Sheet { delimiter, has_labels });
    let program =
        (select(vec![['[', ']'], ['{', '}'], ['(', ')']]), select(vec!["", " # a row", " // 2"]))
            .prop_map(|(brackets, comment)| Layout::Program { brackets, comment });
    let json = (any::<bool>(), any::<bool>(), 0..4usize)
        .prop_map(|(is_flat, is_pretty, depth)| Layout::Json { is_flat, is_pretty, depth });
    prop_oneof![
        (lines.prop_map(|(cells, rows)| Layout::Line(cells, rows)), marks()),
        (select(vec!["", " ", "  ", ", ", " & "]).prop_map(Layout::Typed), marks()),
        (framed, select(vec![" ", ".", "0", "·"])),
        (sheet, select(vec!["", "", "0", "x"])),
        (program, select(vec!["0", "None", "-1", "''", "'.'"])),
        (Just(Layout::CellALine), select(vec!["0", "."])),
        (json, select(vec!["0", "null", "\"\"", "\".\"", "\" \""])),
    ]
}

pub fn dress() -> impl Strategy<Value = Dress> {
    let titles = select(vec!["Puzzle", "# Sudoku", "Łamigłówka z 2024-05-09, nr", "// No."]);
    (layout(), prop::option::of(titles), any::<bool>(), select(vec!["\n", "\r\n", "\r"])).prop_map(
        |((layout, blank), title, has_blank_lines, line_end)| Dress {
            layout,
            blank,
            title,
            has_blank_lines,
            line_end,
        },
    )
}

impl Dress {
    pub fn rows(&self, grid: &Grid) -> Rows {
        let text = |cell| if grid[cell] == 0 { self.blank.into() } else { grid[cell].to_string() };
        (0..9).map(|row| (0..9).map(|column| text(Cell::at(row, column))).collect()).collect()
    }

    /// Whether something stands between two grids, so that damage to one cannot shift the next.
    pub fn parts_grids(&self) -> bool {
        let is_parted =
            matches!(self.layout, Layout::Line(..) | Layout::Json { .. } | Layout::Program { .. });
        is_parted || self.title.is_some() || self.has_blank_lines
    }

    pub fn write(&self, grids: &[Rows]) -> String {
        if let Layout::Json { is_flat, is_pretty, depth } = self.layout {
            return json(grids, is_flat, is_pretty, depth).replace('\n', self.line_end);
        }
        let mut text = String::new();
        for (index, rows) in grids.iter().enumerate() {
            if let Some(title) = self.title {
                text += &format!("{title} {}\n", index + 1);
            }
            text += &self.grid(rows);
            text += if self.has_blank_lines { "\n\n" } else { "\n" };
        }
        text.replace('\n', self.line_end)
    }

    fn grid(&self, rows: &Rows) -> String {
        let each = |write: &dyn Fn(usize, &[String]) -> String, between: &str| {
            Vec::from_iter(rows.iter().enumerate().map(|(index, row)| write(index, row)))
                .join(between)
        };
        match self.layout {
            Layout::Line(cells, rows) => each(&|_, row| row.join(cells), rows),
            Layout::Typed(cells) => each(&|_, row| row.join(cells), "\n"),
            Layout::CellALine => each(&|_, row| row.join("\n"), "\n"),
            Layout::Framed { bar, rule, space } => {
                let write = |index: usize, row: &[String]| {
                    let boxes =
                        row.chunks(3).map(|it| format!("{space}{}{space}{bar}", it.join(space)));
                    let above =
                        if index.is_multiple_of(3) { format!("{rule}\n") } else { String::new() };
                    format!("{above}{bar}{}", String::from_iter(boxes))
                };
                format!("{}\n{rule}", each(&write, "\n"))
            }
            Layout::Sheet { delimiter, has_labels: false } => {
                each(&|_, row| row.join(delimiter), "\n")
            }
            Layout::Sheet { delimiter: it, .. } => {
                each(&|index, row| format!("\"Row{it} {}\"{it}{}", index + 1, row.join(it)), "\n")
            }
            Layout::Program { brackets: [open, close], comment } => {
                let write =
                    |_, row: &[String]| format!("{open}{}{close},{comment}", row.join(", "));
                format!("grid2 = {open}{}\n{close}", each(&write, "\n    "))
            }
            Layout::Json { .. } => unreachable!("JSON is written whole"),
        }
    }
}

fn json(grids: &[Rows], is_flat: bool, is_pretty: bool, depth: usize) -> String {
    let cell = |text: &String| serde_json::from_str(text).unwrap_or(serde_json::json!(text));
    let grid = |(index, rows): (usize, &Rows)| {
        let rows: Vec<Vec<serde_json::Value>> =
            rows.iter().map(|row| row.iter().map(cell).collect()).collect();
        let grid = if is_flat { serde_json::json!(rows.concat()) } else { serde_json::json!(rows) };
        if depth.is_multiple_of(2) {
            grid
        } else {
            serde_json::json!({ "id": index, "size": [9, 9], "grid": grid })
        }
    };
    let mut value: serde_json::Value = grids.iter().enumerate().map(grid).collect();
    for level in 0..depth {
        value = serde_json::json!({ "name": "Volume 2", "level": level, "items": value });
    }
    if is_pretty { format!("{value:#}") } else { value.to_string() }
}
