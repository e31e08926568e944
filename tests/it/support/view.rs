//! A board view: it sends moves, applies their edits, and keeps the board that came back.

use serde_json::{Value, json};
use sudoku_lsp::sudoku::Cell;

use super::boards::{cell, file};
use super::command::Folder;
use super::editor::{Editor, at};
use super::syncing::client;

pub struct View {
    pub editor: Editor,
    pub anchor: Value,
    pub board: Value,
}

impl View {
    /// Of a text that has no file.
    pub fn on(lines: &[String], line: usize) -> View {
        View::in_editor(Editor::opened("vscode", &file(lines)), line)
    }

    /// Of the folder's file, in a new server with the folder's store.
    pub fn beside(folder: &Folder, name: &str, line: usize) -> View {
        let mut editor = Editor::beside(folder, client(name, false));
        editor.open(&folder.text());
        View::in_editor(editor, line)
    }

    pub fn in_editor(editor: Editor, line: usize) -> View {
        let mut view = View { editor, anchor: Value::Null, board: Value::Null };
        view.go_to(line);
        view
    }

    pub fn go_to(&mut self, line: usize) {
        self.board = self.editor.query("sudoku/board", json!({ "position": at(line, 0) }));
        self.anchor = self.board["anchor"].clone();
    }

    pub fn look(&mut self, step: Option<i8>) -> Value {
        let params = json!({ "anchor": self.anchor, "step": step });
        self.board = self.editor.query("sudoku/board", params);
        self.anchor = self.board["anchor"].clone();
        self.board.clone()
    }

    /// Returns the message.
    pub fn send(&mut self, method: &str, params: Value) -> String {
        let mut played = self.editor.query(method, params);
        assert_eq!(played["version"], self.editor.version);
        self.editor.apply_edits(&played["edits"]);
        (self.anchor, self.board) = (played["anchor"].take(), played["board"].take());
        played["message"].as_str().unwrap_or_default().into()
    }

    pub fn make(&mut self, made: Value) -> String {
        let position = at(self.board["line"].as_u64().unwrap_or(0) as usize, 0);
        self.send(
            "sudoku/play",
            json!({ "anchor": self.anchor, "position": position, "move": made }),
        )
    }

    /// A move that has no fields.
    pub fn press(&mut self, kind: &str) -> String {
        self.make(json!({ "kind": kind }))
    }

    pub fn play(&mut self, kind: &str, name: &str, digit: u8) -> String {
        self.make(json!({ "kind": kind, "cell": cell(name).index(), "digit": digit }))
    }

    /// Digits and spaces, with `<` for Backspace. Returns the last message.
    pub fn type_keys(&mut self, keys: &str) -> String {
        let key = |key| match key {
            b'<' => self.press("backspace"),
            _ => self.make(json!({ "kind": "type", "digit": key & 15 })),
        };
        keys.bytes().map(key).collect::<Vec<_>>().pop().unwrap()
    }

    pub fn take_offer(&mut self) -> String {
        self.make(self.board["offer"]["move"].clone())
    }

    pub fn cell(&self, name: &str) -> &Value {
        &self.board["cells"][cell(name).index()]
    }

    /// Each of the `notes`, or of the `struck`, as "r1c2=5".
    pub fn marks(&self, kind: &str) -> Vec<String> {
        let marked = |cell: Cell| {
            let digits = self.board["cells"][cell.index()][kind].as_array().unwrap();
            digits.iter().map(move |digit| format!("{cell}={digit}"))
        };
        Cell::all().flat_map(marked).collect()
    }
}
