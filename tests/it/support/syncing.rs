//! What an editor does with a file on disk, and what a plugin does with `sudoku/sync`.

use std::process::Stdio;

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use super::command::Folder;
use super::editor::{Editor, initialize_params};

pub fn client(name: &str, syncs: bool) -> Value {
    let mut params = initialize_params(name);
    params["capabilities"]["experimental"] = json!({ "sudoku": { "sync": syncs } });
    params
}

pub fn kinds(notices: &[Value]) -> Vec<&str> {
    notices.iter().map(|notice| notice["kind"].as_str().unwrap()).collect()
}

impl Editor {
    /// For the folder's sudoku.data, which is not yet open, and with the folder's store.
    pub fn beside(folder: &Folder, params: Value) -> Editor {
        let mut server = folder.command("");
        server.stderr(Stdio::inherit());
        let mut editor = Editor::start_with(server, params);
        editor.uri = Url::from_file_path(folder.path("sudoku.data")).unwrap().into();
        editor
    }

    /// With the file open, as a plugin that has had nothing to say.
    #[track_caller]
    pub fn following(folder: &Folder, name: &str) -> Editor {
        let mut editor = Editor::beside(folder, client(name, true));
        editor.open(&folder.text());
        assert_eq!(editor.look(folder), Vec::<Value>::new());
        editor
    }

    pub fn set_text(&mut self, text: &str) {
        (self.text, self.version) = (text.into(), self.version + 1);
        let document = json!({ "uri": self.uri, "version": self.version });
        let change = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
        self.notify("textDocument/didChange", change);
    }

    /// As the editor takes a whole new text, when it reloads or undoes that.
    pub fn load(&mut self, text: &str) {
        if self.is_neovim {
            self.tell("textDocument/didClose");
            self.open(text);
        } else {
            self.set_text(text);
        }
    }

    pub fn tell(&mut self, method: &str) {
        self.notify(method, json!({ "textDocument": { "uri": self.uri } }));
    }

    pub fn save(&mut self, folder: &Folder) {
        folder.replace(&self.text);
        self.tell("textDocument/didSave");
    }

    /// Does as the answer says, and returns the notices.
    pub fn sync(&mut self, folder: &Folder, event: Value, dirty: bool) -> Vec<Value> {
        let answer = self.query("sudoku/sync", json!({ "event": event, "dirty": dirty }));
        let mut notices = answer["notices"].as_array().unwrap().clone();
        if answer["edits"] != json!([]) {
            assert_eq!(answer["version"], self.version);
            self.apply_edits(&answer["edits"]);
            notices.extend(self.sync(folder, json!("applied"), true));
        } else if answer["reload"] == true {
            assert!(!dirty, "a reload would drop unsaved edits");
            self.load(&folder.text());
            notices.extend(self.sync(folder, json!("look"), false));
        }
        notices
    }

    pub fn look(&mut self, folder: &Folder) -> Vec<Value> {
        self.sync(folder, json!("look"), false)
    }

    /// `event` is `willSave` or `willAutoSave`.
    pub fn save_in_sync(&mut self, folder: &Folder, event: &str) -> Vec<Value> {
        let mut notices = self.sync(folder, json!(event), true);
        self.save(folder);
        notices.extend(self.look(folder));
        notices
    }

    pub fn press(&mut self, folder: &Folder, notice: &Value, dirty: bool) -> Vec<Value> {
        self.sync(folder, json!({ "change": notice["button"]["change"] }), dirty)
    }
}
