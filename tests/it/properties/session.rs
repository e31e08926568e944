//! Random moves on the boards of one file, against a model that keeps every position whole.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;
use sudoku_lsp::record::{Board, Kind};
use sudoku_lsp::sudoku::Cell;

use super::config;
use crate::support::boards::*;
use crate::support::command::Folder;
use crate::support::view::View;

#[derive(Clone, Debug)]
enum Intent {
    InCell(&'static str, Cell, u8),
    Plain(&'static str),
    Turn(usize),
    Renumber,
    RestartIn(&'static str),
}

#[derive(Clone, PartialEq)]
struct Position {
    board: Board,
    marks: BTreeSet<(&'static str, Cell, u8)>,
}

struct Model {
    id: usize,
    positions: Vec<Position>,
    at: usize,
}

impl Position {
    fn fits(&self, cell: Cell, digit: u8) -> bool {
        let state = self.board.state();
        state[cell] == 0 && cell.peers().iter().all(|peer| state[peer] != digit)
    }

    fn in_view(&self, pencil: &str) -> Vec<String> {
        let shown = self.marks.iter().filter(|it| it.0 == pencil && self.fits(it.1, it.2));
        shown.map(|(_, cell, digit)| format!("{cell}={digit}")).collect()
    }

    fn wrong(&self) -> Vec<Cell> {
        let solution = grid(SOLUTION);
        self.board.played().iter().filter(|&it| self.board.state()[it] != solution[it]).collect()
    }
}

impl Model {
    fn new(id: usize) -> Model {
        Model { id, positions: vec![Position { board: fresh(), marks: BTreeSet::new() }], at: 0 }
    }

    fn now(&self) -> &Position {
        &self.positions[self.at]
    }

    fn before_the_first_mistake(&self) -> Position {
        let content = |it: &Position, cell| (it.board.kind(cell), it.board.state()[cell]);
        let last_without = |cell| {
            let lacks = |it: &Position| content(it, cell) != content(self.now(), cell);
            self.positions[..self.at].iter().rposition(lacks).unwrap()
        };
        let wrong = self.now().wrong();
        let first = wrong.iter().copied().map(last_without).min().unwrap_or(self.at);
        let mut then = self.positions[first].clone();
        // The same mistake may have been made twice.
        for cell in wrong {
            if then.board.state()[cell] == self.now().board.state()[cell] {
                then.board.set(cell, Kind::Empty, 0);
            }
        }
        then
    }

    fn make(&mut self, kind: &'static str, cell: Cell, digit: u8) {
        let mut next = self.now().clone();
        let is_given = next.board.kind(cell) == Kind::Given;
        match kind {
            "undo" => return self.at = self.at.saturating_sub(1),
            "redo" => return self.at = (self.at + 1).min(self.positions.len() - 1),
            "enter" if !is_given && next.board.state()[cell] != digit => {
                next.board.set(cell, Kind::Entry, digit)
            }
            "reveal" if !is_given => next.board.set(cell, Kind::Hint, digit),
            "note" | "strike" if digit == 0 && next.board.state()[cell] == 0 => {
                next.marks.retain(|it| (it.0, it.1) != (kind, cell))
            }
            "note" | "strike" if next.fits(cell, digit) => {
                next.marks = &next.marks ^ &[(kind, cell, digit)].into()
            }
            "reset" => next = self.positions[0].clone(),
            "clearHints" => Cell::all()
                .filter(|&it| self.now().board.kind(it) == Kind::Hint)
                .for_each(|it| next.board.set(it, Kind::Empty, 0)),
            "rewind" => next = self.before_the_first_mistake(),
            _ => {}
        }
        if next != *self.now() {
            self.at += 1;
            self.positions.splice(self.at.., [next]);
        }
    }
}

fn any_intent() -> impl Strategy<Value = Intent> {
    // Few cells, which see each other, so that the moves meet.
    let cells = select(["r1c1", "r1c2", "r1c3", "r2c2", "r2c3", "r5c4"].map(cell).to_vec());
    let (in_cell, digits) = (
        select(&["enter", "enter", "reveal", "note", "strike"][..]),
        select(&[0, 1, 2, 3, 5, 9][..]),
    );
    let plain = &[
        "undo",
        "undo",
        "undo",
        "redo",
        "redo",
        "rewind",
        "clearHints",
        "reset",
        "check",
        "nudge",
    ];
    prop_oneof![
        40 => (in_cell, cells, digits).prop_map(|(kind, cell, digit)| Intent::InCell(kind, cell, digit)),
        30 => select(&plain[..]).prop_map(Intent::Plain),
        4 => (0..3usize).prop_map(Intent::Turn),
        2 => Just(Intent::Renumber),
        1 => select(&["vscode", "neovim"][..]).prop_map(Intent::RestartIn),
    ]
}

fn text_of(models: &[Model]) -> String {
    file(&Vec::from_iter(models.iter().map(|it| line(it.now().board, it.id))))
}

proptest! {
    #![proptest_config(config(12))]

    /// All three boards are one puzzle, which is when their marks are likeliest to be mixed up.
    #[test]
    fn moves_and_restarts_do_what_the_model_does(intents in prop::collection::vec(any_intent(), 1..300)) {
        let (mut models, mut shown) = ([1, 2, 3].map(Model::new), 0);
        let folder = Folder::with(text_of(&models));
        let mut view = View::beside(&folder, "vscode", shown);
        for (intent, free_id) in intents.into_iter().zip(4..) {
            match intent {
                Intent::InCell(kind, cell, digit) => {
                    view.make(json!({ "kind": kind, "cell": cell.index(), "digit": digit }));
                    models[shown].make(kind, cell, digit);
                }
                Intent::Plain("check") => {
                    view.press("check");
                    view.press("check");
                    let exposed = Cell::all().filter(|it| view.cell(&it.to_string())["wrong"] == true);
                    prop_assert_eq!(Vec::from_iter(exposed), models[shown].now().wrong());
                }
                Intent::Plain(kind) => {
                    view.press(kind);
                    models[shown].make(kind, Cell::new(0), 0);
                }
                Intent::Turn(line) => {
                    shown = line;
                    view.go_to(shown);
                }
                Intent::Renumber => {
                    models[shown].id = free_id;
                    view.editor.set_text(&text_of(&models));
                    view.go_to(shown);
                }
                Intent::RestartIn(editor) => {
                    view.editor.save(&folder);
                    view.look(None);
                    view = View::beside(&folder, editor, shown);
                }
            }
            let model = &models[shown];
            prop_assert_eq!(&view.editor.text, &text_of(&models));
            prop_assert_eq!(view.marks("notes"), model.now().in_view("note"));
            prop_assert_eq!(view.marks("struck"), model.now().in_view("strike"));
            prop_assert_eq!(&view.board["canUndo"], model.at > 0);
            prop_assert_eq!(&view.board["canRedo"], model.at + 1 < model.positions.len());
        }
    }
}
