//! A version of the file beside the file as it is now, and the ways to restore it.

use crate::history::{BoardChange, Content, Difference, Number};
use crate::messages::{say, words};
use crate::record::{Board, Id};
use crate::render::{Picture, text};

const BOARDS_DRAWN: usize = 200;
const COLUMN_WIDTH: usize = 40;

pub struct VersionPage {
    pub title: String,
    /// For a fixed-width font.
    pub page: String,
    pub choices: Vec<RestoreChoice>,
}

pub struct RestoreChoice {
    pub title: String,
    pub detail: String,
    /// Where the page shows it.
    pub line: usize,
    /// `None` for the whole file.
    pub board: Option<Id>,
}

impl VersionPage {
    pub fn of(file: &str, number: Number, then: &[u8], now: &[u8]) -> VersionPage {
        let difference =
            Difference::between(&Content::or_empty(now).lines(), &Content::or_empty(then).lines());
        let (title, detail) = (say!("version-heading", file, number), words(&difference.summary()));
        let mut lines =
            vec![title.clone(), say!("restoring-file", is_same = now == then, summary = detail)];
        let mut choices =
            vec![RestoreChoice { title: say!("restore-file"), detail, line: 0, board: None }];
        for board in difference.boards.iter().take(BOARDS_DRAWN) {
            let BoardChange { old: now, new: then } = board;
            let id = board.ids().last().expect("a change has a board");
            lines.push(String::new());
            if then.is_some() {
                let (title, detail) = (say!("restore-board", id), words(&board.summary()));
                choices.push(RestoreChoice {
                    title,
                    detail,
                    line: lines.len(),
                    board: Some(id.clone()),
                });
            }
            let [then, now] =
                [(then, say!("board-then", id, number)), (now, say!("board-now"))].map(drawn);
            lines.extend(side_by_side(&then, &now));
        }
        if let Some(boards @ 1..) = difference.boards.len().checked_sub(BOARDS_DRAWN) {
            lines.extend([String::new(), say!("boards-not-drawn", boards)]);
        }
        VersionPage { title, page: lines.join("\n") + "\n", choices }
    }
}

fn drawn((board, heading): (&Option<(Board, Id)>, String)) -> Vec<String> {
    let Some((board, _)) = board else { return vec![heading, say!("board-absent")] };
    let picture = text::unstyled(&Picture::of(*board), words);
    [heading].into_iter().chain(picture.lines().map(String::from)).collect()
}

fn side_by_side(left: &[String], right: &[String]) -> Vec<String> {
    let row = |row: usize| {
        let [left, right] = [left, right].map(|lines| lines.get(row).map_or("", String::as_str));
        format!("{left:COLUMN_WIDTH$} {right}").trim_end().into()
    };
    (0..left.len().max(right.len())).map(row).collect()
}
